//! What a message can be filled in with: text, and whole numbers.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use yew::AttrValue;

use crate::format::{grouped, number};

pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {
        $(impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                let $it = self;
                FluentValue::from($value)
            }
        })+
    };
}

arguments!(str, String, AttrValue => |text| AsRef::<str>::as_ref(text));
arguments!(char => |letter| letter.to_string());
// These are counts, and are written as 1,820. Fluent holds them as floats, so pass a seed as text.
arguments!(u8, u16, u32, u64, usize => |count| *count);
// This is a value such as a target, and is written as −1820.
arguments!(i16, i32 => |value| FluentNumber::new(
    f64::from(*value),
    FluentNumberOptions { use_grouping: false, ..Default::default() }
));

/// Writes numbers for Fluent, which by itself has neither separators nor a true minus sign.
pub fn write_number<Cache>(value: &FluentValue, _: &Cache) -> Option<String> {
    match value {
        FluentValue::Number(it) if it.options.use_grouping => Some(grouped(it.value as u64)),
        FluentValue::Number(it) => Some(number(it.value as i64)),
        _ => None,
    }
}
