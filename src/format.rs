//! Writes numbers as both languages write them.

use crate::cards::Chance;

/// Writes a number with its thousands apart: `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn count(number: usize) -> String {
    grouped(number as u128)
}

/// Writes `22,615/28,561`, which may break after its stroke.
pub fn ratio(chance: Chance) -> String {
    format!("{}/\u{200B}{}", grouped(chance.count()), grouped(chance.total()))
}

/// Writes a percentage with `decimals` decimals, and more if it would otherwise read as 0% or 100%.
///
/// 360/658,008 with two decimals is `0.055%`. The digits come by long division, so they are exact.
pub fn percent(chance: Chance, decimals: usize) -> String {
    let count = chance.count();
    let total = chance.total();
    let nearer_end = count.min(total - count);
    if nearer_end == 0 {
        return if count == 0 { "0%" } else { "100%" }.into();
    }
    let mut scaled = count * 100 / total;
    let mut remainder = count * 100 % total;
    let mut places = 0;
    // Two significant digits of the distance from 0% or 100% must show.
    while places < decimals || nearer_end * 10u128.pow(places as u32 + 1) < total {
        scaled = scaled * 10 + remainder * 10 / total;
        remainder = remainder * 10 % total;
        places += 1;
    }
    with_point(scaled + u128::from(2 * remainder >= total), places) + "%"
}

/// Writes an estimate from 0 to 1 as [`percent`] would.
pub fn share(share: f64, decimals: usize) -> String {
    const TOTAL: u128 = 1 << 60;
    percent(Chance::new((share.clamp(0.0, 1.0) * TOTAL as f64) as u128, TOTAL), decimals)
}

/// Writes the distance between two probabilities in percentage points.
pub fn points(gap: f64) -> String {
    share(gap, 1).trim_end_matches('%').into()
}

fn with_point(scaled: u128, places: usize) -> String {
    let mut digits = format!("{scaled:0width$}", width = places + 1);
    if places > 0 {
        digits.insert(digits.len() - places, '.');
    }
    digits
}

/// Writes so many decimals. A half rounds away from zero, and what rounds to zero has no sign.
pub fn decimal(number: f64, places: usize) -> String {
    let scale = 10f64.powi(places as i32);
    let size = (number.abs() * scale).round() / scale;
    let sign = if number < 0.0 && size > 0.0 { "−" } else { "" };
    format!("{sign}{size:.places$}")
}

/// Writes as [`decimal`] does, with a plus sign too.
pub fn signed(number: f64, places: usize) -> String {
    let text = decimal(number, places);
    if number > 0.0 && text.contains(|c| ('1'..='9').contains(&c)) {
        format!("+{text}")
    } else {
        text
    }
}

/// Writes a whole number with its sign: `+1,250`, `0`, `−3`.
pub fn whole_signed(number: i64) -> String {
    let sign = match number {
        ..0 => "−",
        0 => "",
        1.. => "+",
    };
    format!("{sign}{}", grouped(number.unsigned_abs()))
}

/// Writes a number with a true minus sign.
pub fn number(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

/// Returns the N of "1 in N", for a chance rarer than 1%.
pub fn one_in(chance: Chance) -> Option<String> {
    let count = chance.count();
    let total = chance.total();
    (count > 0 && count * 100 < total).then(|| grouped((total + count / 2) / count))
}

/// Writes `10³²`.
pub fn ten_to_the(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = exponent.to_string();
    "10".chars().chain(digits.bytes().map(|it| RAISED[usize::from(it - b'0')])).collect()
}

/// Writes a time as a clock shows it: `1:05`.
pub fn clock(milliseconds: f64) -> String {
    let seconds = (milliseconds / 1000.0) as u64;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Cuts a user's text to fit in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

pub fn shortened(text: &str, most_chars: usize) -> String {
    let start: String = text.chars().take(most_chars).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_0_or_100_only_if_it_is() {
        for (count, total, expected) in [
            (22_615, 28_561, "79.18%"),
            (360, 658_008, "0.055%"),
            (815_730_720, 815_730_721, "99.99999988%"),
            (1, 10u128.pow(21), "0.00000000000000000010%"),
            (0, 5, "0%"),
            (5, 5, "100%"),
        ] {
            assert_eq!(percent(Chance::new(count, total), 2), expected);
        }
    }

    #[test]
    fn a_half_rounds_away_from_zero() {
        assert_eq!([decimal(1.25, 1), decimal(-2.5, 0), decimal(-0.04, 1)], ["1.3", "−3", "0.0"]);
        assert_eq!(decimal(22_615.0 / 28_561.0, 14), "0.79181401211442");
    }

    #[test]
    fn other_numbers() {
        assert_eq!(one_in(Chance::new(360, 658_008)).as_deref(), Some("1,828"));
        assert_eq!([signed(0.004, 2), signed(-0.004, 2), signed(1.5, 1)], ["0.00", "0.00", "+1.5"]);
        assert_eq!([clock(65_400.0), clock(3_600_000.0)], ["1:05", "1:00:00"]);
    }
}
