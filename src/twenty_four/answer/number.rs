//! Holds numbers as an answer writes them, which may be of any size.

use crate::twenty_four::bounded::Bounded;
use crate::twenty_four::fraction::Wide;
use crate::twenty_four::{Op, Value};

/// A number is written like `8`, `4.8`, `-3`, `8/3` or `2 2/3`.
#[derive(Clone, PartialEq, Eq)]
pub struct Number {
    pub text: String,
    /// It has no value if it has too many digits to be a card or a result.
    pub value: Option<Value>,
}

impl Number {
    /// Reads digits, with a decimal point or without.
    pub fn new(text: &str) -> Self {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let decimals = decimals.trim_end_matches('0');
        let digits = ["0", whole, decimals].concat().parse().ok();
        let scale = 10i128.checked_pow(decimals.len() as u32);
        let value = digits.zip(scale).map(|(digits, scale)| Value::new(digits, scale));
        Self { text: text.into(), value }
    }

    /// Returns the card that it may stand for. 6.0 is as good as 6.
    pub fn card(&self) -> Option<i16> {
        self.value.filter(Value::is_integer)?.to_integer().try_into().ok()
    }

    pub fn negated(&self) -> Self {
        Self { text: ["-", &self.text].concat(), value: self.value.map(|value| -value) }
    }

    /// Returns the fraction `self/denominator`. Nobody writes a whole result as `12/2`, so that is
    /// none.
    pub fn over(&self, denominator: &Self) -> Option<Self> {
        let value = calculate(self.value?, Op::Div, denominator.value?)?;
        let text = [&self.text, "/", &denominator.text].concat();
        (!value.is_integer() && !text.contains('.')).then_some(Self { text, value: Some(value) })
    }

    /// Returns the mixed number of this whole one and a fraction below 1.
    pub fn and(&self, fraction: &Self) -> Option<Self> {
        let part =
            fraction.value.filter(|it| it.numer() < it.denom() && fraction.text.contains('/'))?;
        let value = calculate(self.value.filter(Value::is_integer)?, Op::Add, part);
        Some(Self { text: format!("{} {}", self.text, fraction.text), value })
    }
}

/// Works out one step, unless it has no result or its numbers are far beyond what cards can make.
pub fn calculate(left: Value, op: Op, right: Value) -> Option<Value> {
    if op.is_extra() {
        let [left, right] = [left, right].map(|it| Bounded::from_value(it).ok());
        return left?.apply(op, right?).ok().map(Bounded::to_value);
    }
    let [left, right] = [left, right].map(|it| Wide { num: *it.numer(), den: *it.denom() });
    // No result is heavier than the product of its operands' weights.
    let weight = |it: Wide| it.num.checked_abs()?.checked_add(it.den);
    weight(left)?.checked_mul(weight(right)?)?;
    (op != Op::Div || !right.is_zero()).then(|| left.apply(op, right).to_value())
}
