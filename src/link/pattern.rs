//! The names of patterns, in links and in records.

use crate::twenty_four::Pattern;

pub(super) const PATTERN: &str = "pattern";

pub fn pattern_name(pattern: Pattern) -> String {
    match pattern {
        Pattern::Product(a, b) => format!("{a}x{b}"),
        Pattern::Sum => "sum".into(),
        Pattern::Difference => "difference".into(),
        Pattern::Quotient => "quotient".into(),
        Pattern::Fraction => "fraction".into(),
    }
}

pub fn read_pattern(name: &str) -> Option<Pattern> {
    let name = name.trim().to_ascii_lowercase();
    let product = name
        .split_once(['x', '*', '×'])
        .and_then(|(a, b)| a.parse::<u32>().ok().zip(b.parse().ok()));
    let mut others =
        [Pattern::Sum, Pattern::Difference, Pattern::Quotient, Pattern::Fraction].into_iter();
    product
        .map(|(a, b)| Pattern::Product(a.min(b), a.max(b)))
        .or_else(|| others.find(|&it| pattern_name(it) == name))
}
