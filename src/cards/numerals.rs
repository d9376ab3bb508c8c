//! Reads whole numbers.

use super::{is_invisible, to_half_width};

/// Reads a whole number as people type it: `-24`, `２４`, `1,000,000`, `1e6` or `10^6`.
pub fn read_integer(text: &str) -> Option<i128> {
    let visible = text.trim().chars().filter(|&c| !is_invisible(c));
    let plain = visible.map(to_half_width).collect::<String>().replace('−', "-");
    let power = |exponent: &str| 10i128.checked_pow(exponent.parse().ok()?);
    if let Some(exponent) = plain.strip_prefix("10^") {
        return power(exponent);
    }
    if let Some((digits, exponent)) = plain.split_once(['e', 'E']) {
        return digits.parse::<i128>().ok()?.checked_mul(power(exponent)?);
    }
    let groups: Vec<_> = plain.split([',', ' ', '_', '\u{A0}', '\u{202F}']).collect();
    // `2,5` may be two and a half, so only groups of three digits count as thousands.
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}
