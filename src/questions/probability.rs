use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use crate::cards::Chance;

/// A fraction with a longer denominator is rounded to so many decimal places.
const PLACES: u32 = 30;
const LONGEST: u128 = 10u128.pow(PLACES);
/// A longer fraction is not worth the time that reducing it would take.
const MOST_BITS_TO_REDUCE: u64 = 512;

/// The answer to a question, whose fraction may have thousands of digits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probability {
    /// This is 0 or 1 only if the fraction is.
    pub chance: Chance,
    pub is_rounded: bool,
    /// The rarer of yes and no can happen, but comes less than once in 10 to this power.
    pub rarity: u32,
}

impl From<Chance> for Probability {
    fn from(chance: Chance) -> Self {
        let rarer = chance.count().min(chance.total() - chance.count());
        let once_in = (chance.total() - 1).checked_div(rarer).unwrap_or(0);
        Self { chance, is_rounded: false, rarity: once_in.checked_ilog10().unwrap_or(0) }
    }
}

impl Probability {
    pub(super) fn of(count: &BigUint, total: &BigUint) -> Self {
        let rarer: BigUint = count.clone().min(total - count);
        let is_short = rarer.is_zero() || total.bits() <= MOST_BITS_TO_REDUCE;
        let divisor: BigUint = if is_short { count.gcd(total) } else { BigUint::from(1u8) };
        let reduced = |number: &BigUint| (number / &divisor).to_u128().filter(|&it| it < LONGEST);
        if let (Some(count), Some(total)) = (reduced(count), reduced(total)) {
            return Chance::new(count, total).into();
        }
        let rounded: BigUint = (count * LONGEST + total / 2u8) / total;
        let rounded = rounded.to_u128().unwrap_or(LONGEST);
        // A bit is worth just over 0.301 of a digit, so this errs on the safe side.
        let rarity = (total.bits() - rarer.bits()).saturating_sub(1) * 301 / 1000;
        Self {
            chance: Chance::new(rounded.clamp(1, LONGEST - 1), LONGEST),
            is_rounded: true,
            rarity: rarity as u32,
        }
    }

    /// Writes the fraction, or its decimals if it was rounded.
    pub fn written(self) -> String {
        if self.is_rounded {
            format!("0.{:0width$}", self.chance.count(), width = PLACES as usize)
        } else {
            self.chance.to_string()
        }
    }
}
