//! These fractions are for the hot loops. They skip the greatest common divisor, which is most of
//! the cost of exact arithmetic.
//!
//! Call `|numerator| + denominator` a fraction's weight. No operation gives a result heavier than
//! the product of its operands' weights, so ten cards up to 999 and a target up to 999,999 stay
//! within 10^36 even unreduced: [`Wide`] cannot overflow.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use num_traits::{PrimInt, Signed};

use super::{Op, Value};

/// A fraction that need not be in lowest terms. The denominator is positive.
#[derive(Clone, Copy, Debug)]
pub struct Fraction<T> {
    pub num: T,
    pub den: T,
}

pub type Wide = Fraction<i128>;
pub type Narrow = Fraction<i64>;

impl<T: PrimInt + Signed> Fraction<T> {
    pub fn whole(num: T) -> Self {
        Self { num, den: T::one() }
    }

    pub fn is_zero(self) -> bool {
        self.num.is_zero()
    }

    pub fn is_negative(self) -> bool {
        self.num.is_negative()
    }

    pub fn abs(self) -> Self {
        Self { num: self.num.abs(), ..self }
    }

    #[inline]
    fn apply_plainly(self, op: Op, other: Self) -> Self {
        let (num, den) = match op {
            Op::Add => (self.num * other.den + other.num * self.den, self.den * other.den),
            Op::Sub => (self.num * other.den - other.num * self.den, self.den * other.den),
            Op::Mul => (self.num * other.num, self.den * other.den),
            // The other operators are worked out by `Bounded`, and never come here.
            _ => (self.num * other.den, self.den * other.num),
        };
        if den.is_negative() { Self { num: -num, den: -den } } else { Self { num, den } }
    }
}

impl Wide {
    /// The caller rules out division by zero.
    #[inline]
    pub fn apply(self, op: Op, other: Self) -> Self {
        match self.small().zip(other.small()) {
            Some((left, right)) => left.apply(op, right).widen(),
            None => self.apply_widely(op, other),
        }
    }

    #[cold]
    fn apply_widely(self, op: Op, other: Self) -> Self {
        self.apply_plainly(op, other)
    }

    pub fn to_value(self) -> Value {
        Value::new(self.num, self.den)
    }

    /// Arithmetic in 128 bits is slow, above all in wasm, and hardly ever needed.
    #[inline]
    fn small(self) -> Option<Narrow> {
        let bits = (self.num.abs() | self.den) as u128;
        (bits < 1 << 31).then_some(Narrow { num: self.num as i64, den: self.den as i64 })
    }

    #[inline]
    pub fn is_whole(self) -> bool {
        self.small().map_or_else(|| self.num % self.den == 0, |it| it.num % it.den == 0)
    }

    #[inline]
    pub fn to_f64(self) -> f64 {
        let slowly = || self.num as f64 / self.den as f64;
        self.small().map_or_else(slowly, |it| it.num as f64 / it.den as f64)
    }
}

impl Narrow {
    /// The caller rules out division by zero and overflow.
    #[inline]
    pub fn apply(self, op: Op, other: Self) -> Self {
        self.apply_plainly(op, other)
    }

    pub fn widen(self) -> Wide {
        Wide { num: self.num.into(), den: self.den.into() }
    }

    pub fn from_value(value: Value) -> Option<Self> {
        // One spare bit keeps the sum of two cross products inside an `i128`.
        let fit = |n: i128| (n.unsigned_abs() < 1 << 62).then_some(n as i64);
        Some(Self { num: fit(*value.numer())?, den: fit(*value.denom())? })
    }

    /// Returns the weight of the fraction as it is written.
    #[inline]
    pub fn weight(self) -> u64 {
        self.num.unsigned_abs() + self.den.unsigned_abs()
    }

    /// Returns the weight of the fraction in lowest terms.
    #[inline]
    pub fn least_weight(self) -> u64 {
        // Denominators are small, so Euclid's way beats the library's binary one.
        let (mut common, mut rest) = (self.den, self.num % self.den);
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        self.weight() / common.unsigned_abs()
    }

    /// Says whether it is so small that no operation on two such fractions overflows.
    #[inline]
    fn is_small(self) -> bool {
        (self.num.abs() | self.den) < 1 << 31
    }

    /// Applies an operator, unless the result does not fit even in lowest terms.
    #[inline]
    pub fn checked(self, op: Op, other: Self) -> Option<Self> {
        if self.is_small() & other.is_small() {
            Some(self.apply(op, other))
        } else {
            self.checked_wide(op, other)
        }
    }

    #[cold]
    fn checked_wide(self, op: Op, other: Self) -> Option<Self> {
        let Wide { num, den } = self.widen().apply(op, other.widen());
        Self::from_value(Value::new_raw(num, den))
            .or_else(|| Self::from_value(Value::new(num, den)))
    }
}

impl Ord for Narrow {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.is_small() & other.is_small() {
            (self.num * other.den).cmp(&(other.num * self.den))
        } else {
            self.widen().apply(Op::Sub, other.widen()).num.cmp(&0)
        }
    }
}

impl PartialOrd for Narrow {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Narrow {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Narrow {}

impl Narrow {
    /// Hashes the size of the value, however the fraction is written. 1/3, 2/6 and −1/3 all have
    /// the fixed-point quotient 715,827,882, whose bits are then mixed.
    #[inline]
    pub fn fingerprint(self) -> u32 {
        if self.is_small() {
            return small_fingerprint(self.num, self.den);
        }
        let quotient =
            (u128::from(self.num.unsigned_abs()) << 31) / u128::from(self.den.unsigned_abs());
        mix(quotient as u64)
    }
}

/// Returns the fingerprint of `num / den`, where `num` has at most 32 bits and `den` is not zero.
#[inline]
pub fn small_fingerprint(num: i64, den: i64) -> u32 {
    mix((num.unsigned_abs() << 31) / den.unsigned_abs())
}

fn mix(bits: u64) -> u32 {
    ((bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32
}

impl Hash for Narrow {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.fingerprint());
    }
}
