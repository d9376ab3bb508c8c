//! Arithmetic with powers, roots and factorials. Their results have no natural end, so every value
//! on the way is held to a bound.

use num_integer::{Integer, Roots};

use super::fraction::Wide;
use super::{Op, Value};

/// With powers, roots or factorials, no numerator or denominator is above 10 to this power.
pub const BOUND_EXPONENT: u32 = 12;
const BOUND: i64 = 10i64.pow(BOUND_EXPONENT);

/// Why a step has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoResult {
    /// It divides by zero.
    #[error("it divides by zero")]
    ZeroDivisor,
    /// The exponent is a fraction.
    #[error("an exponent must be whole")]
    FractionalExponent,
    /// Zero is raised to zero or less.
    #[error("0 is raised only to a positive power")]
    PowerOfZero,
    /// No fraction has this square.
    #[error("a root must come out exactly")]
    InexactRoot,
    /// The factorial is of a fraction, or of a negative number.
    #[error("a factorial is of a whole number, zero or more")]
    NoFactorial,
    /// The result is past the bound.
    #[error("a numerator or denominator is above 10^{BOUND_EXPONENT}")]
    TooLarge,
}

/// A fraction in lowest terms, within the bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounded {
    pub num: i64,
    pub den: i64,
}

impl Bounded {
    pub const fn whole(num: i64) -> Self {
        Self { num, den: 1 }
    }

    #[inline]
    pub fn new(Wide { num, den }: Wide) -> Result<Self, NoResult> {
        // Arithmetic in 128 bits is slow, and seldom needed.
        let (num, den) = match (i64::try_from(num), i64::try_from(den)) {
            (Ok(num), Ok(1)) => (num, 1),
            (Ok(num), Ok(den)) => lowest_terms(num, den),
            _ => {
                let (num, den) = lowest_terms(num, den);
                let narrow = |part| i64::try_from(part).or(Err(NoResult::TooLarge));
                (narrow(num)?, narrow(den)?)
            }
        };
        let fits = (-BOUND..=BOUND).contains(&num) && den <= BOUND;
        if fits { Ok(Self { num, den }) } else { Err(NoResult::TooLarge) }
    }

    pub fn from_value(value: Value) -> Result<Self, NoResult> {
        Self::new(Wide { num: *value.numer(), den: *value.denom() })
    }

    pub fn widen(self) -> Wide {
        Wide { num: self.num.into(), den: self.den.into() }
    }

    pub fn to_value(self) -> Value {
        Value::new_raw(self.num.into(), self.den.into())
    }

    /// A root or a factorial makes no use of `right`.
    #[inline]
    pub fn apply(self, op: Op, right: Self) -> Result<Self, NoResult> {
        match op {
            Op::Div if right.num == 0 => Err(NoResult::ZeroDivisor),
            Op::Add | Op::Sub | Op::Mul | Op::Div => {
                Self::new(self.widen().apply(op, right.widen()))
            }
            Op::Pow if right.den != 1 => Err(NoResult::FractionalExponent),
            Op::Pow => self.power(right.num),
            Op::Root => self.root(2).ok_or(NoResult::InexactRoot),
            Op::Fact if self.den != 1 || self.num < 0 => Err(NoResult::NoFactorial),
            Op::Fact => {
                let times = |product: i64, factor| Some(product * factor).filter(|&it| it <= BOUND);
                (1..=self.num).try_fold(1, times).map(Self::whole).ok_or(NoResult::TooLarge)
            }
        }
    }

    pub fn power(self, exponent: i64) -> Result<Self, NoResult> {
        if self.num == 0 && exponent <= 0 {
            return Err(NoResult::PowerOfZero);
        }
        // Only 0, 1 and −1 stay within the bound so far out, and to them only odd or even matters.
        let times = exponent.abs().min(62 + (exponent & 1)) as u32;
        let raised = |part: i64| {
            part.checked_pow(times).filter(|it| it.unsigned_abs() <= BOUND.unsigned_abs())
        };
        let (num, den) = raised(self.num).zip(raised(self.den)).ok_or(NoResult::TooLarge)?;
        Ok(if exponent < 0 {
            Self { num: den * num.signum(), den: num.abs() }
        } else {
            Self { num, den }
        })
    }

    /// Returns the fraction of the same sign that gives this one when raised to `degree`.
    pub fn root(self, degree: u32) -> Option<Self> {
        let exact = |part: i64| Some(part.nth_root(degree)).filter(|it| it.pow(degree) == part);
        if self.num < 0 && degree.is_multiple_of(2) {
            return None;
        }
        Some(Self { num: exact(self.num)?, den: exact(self.den)? })
    }
}

fn lowest_terms<T: Integer + Copy>(num: T, den: T) -> (T, T) {
    let common = den.gcd(&(num % den));
    (num / common, den / common)
}
