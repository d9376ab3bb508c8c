//! All wording, in English and Chinese side by side. A missing translation does not compile.

/// Makes a method of [`Lang`] from each `name(arguments) => "English", "中文";`.
/// Both are format strings, which may use the arguments and any names bound after `where`.
macro_rules! texts {
    ($($name:ident($($argument:ident: $kind:ty),*) $(where $($bound:ident = $value:expr),+)? => $en:literal, $zh:literal;)*) => {
        impl Lang {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                $($(let $bound = $value;)+)?
                text!(self, $en, $zh, [$($argument)* $($($bound)+)?])
            })*
        }
    };
}

/// Texts with nothing to fill in are stored as one, which halves the addresses in the download.
macro_rules! text {
    ($lang:expr, $en:literal, $zh:literal, []) => {
        $lang.half(concat!($en, "\0", $zh))
    };
    ($lang:expr, $en:literal, $zh:literal, $names:tt) => {
        say!($lang, $en, $zh)
    };
}

/// One of two format strings.
macro_rules! say {
    ($lang:expr, $en:literal, $zh:literal) => {
        $lang.write(format_args!($en), format_args!($zh))
    };
}

mod cards;
mod common;
mod find_niu;
mod games;
mod lesson;
mod mistakes;
mod niu;
mod niu_rules;
mod niu_table;
mod practice;
mod reading;
mod rounds;
mod score_book;
mod simulation;
mod twenty_four;

use std::fmt::Arguments;

use niu24::link::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::English => Self::En,
            Language::Chinese => Self::Zh,
        }
    }
}

impl Lang {
    fn pick<T>(self, en: T, zh: T) -> T {
        if self == Self::En { en } else { zh }
    }

    #[inline(never)]
    fn write(self, en: Arguments<'_>, zh: Arguments<'_>) -> String {
        std::fmt::format(*self.pick(&en, &zh))
    }

    #[inline(never)]
    fn half(self, both: &str) -> String {
        both.split('\0').nth(self.pick(0, 1)).unwrap_or_default().into()
    }

    pub fn other(self) -> Self {
        self.pick(Self::Zh, Self::En)
    }

    /// For `lang` attributes.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-Hans")
    }

    pub fn own_name(self) -> &'static str {
        self.pick("English", "中文")
    }
}

/// The ending of an English plural.
fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
