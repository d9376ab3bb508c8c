//! Cuts a typed hand into words, one for each card.

use super::word::Word;
use super::{
    MAX_TEXT_CHARS, ReadError, is_minus, read_integer, take_chinese_number, to_half_width,
    without_closing_stop,
};

/// Splits `2 3 6 9 = 36` into its cards and the target that it states.
///
/// The readers pass over the target, so a caller that has one in force must heed this one.
pub fn split_target(text: &str) -> (&str, Option<i128>) {
    let split_at = |equals: &&str| {
        let (cards, target) = text.split_once(*equals)?;
        let target = without_closing_stop(target).trim_start();
        let mut rest = target;
        let target = match take_chinese_number(&mut rest) {
            Some(number) if rest.is_empty() => number.into(),
            _ => read_integer(target)?,
        };
        (!cards.chars().all(is_separator)).then_some((cards, Some(target)))
    };
    ["=", "＝", "等于", "等於"].iter().find_map(split_at).unwrap_or((text, None))
}

/// Returns the part of the text that has the cards.
pub fn without_ending(text: &str) -> Result<&str, ReadError> {
    if text.chars().nth(MAX_TEXT_CHARS).is_some() {
        return Err(ReadError::TooLong);
    }
    Ok(without_closing_stop(split_target(text).0))
}

pub fn words(text: &str) -> Result<Vec<Word>, ReadError> {
    let text = without_ending(text)?;
    let marks: [fn(char) -> bool; 3] =
        [|c| to_half_width(c) == '.', |c| to_half_width(c) == '/', is_minus];
    let marked = marks.into_iter().find_map(|is_mark| between_marks(text, is_mark));
    Ok(marked.unwrap_or_else(|| between_separators(text)))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;、､。｡+&和与與()[]{}【】\"'“”‘’".contains(to_half_width(c))
}

pub fn between_separators(text: &str) -> Vec<Word> {
    let names_something = |word: &Word| !["", "AND"].contains(&word.plain.as_str());
    let words: Vec<_> = text.split(is_separator).map(Word::new).filter(names_something).collect();
    // `黑桃 3 红桃 3` is clear only when every card has its suit on the same side.
    let suits_stand_at = |side: usize| {
        words
            .chunks(2)
            .all(|pair| pair.len() == 2 && pair[side].is_suit() && !pair[1 - side].is_suit())
    };
    if suits_stand_at(0) || suits_stand_at(1) {
        let join = |pair: &[Word]| Word::new(&(pair[0].typed.clone() + &pair[1].typed));
        return words.chunks(2).map(join).collect();
    }
    words
}

/// Cuts `2.3.6.9` or `2 - 3 - 6 - 9` into words.
///
/// These marks also write decimals, fractions and negative numbers. So one separates only if it
/// stands between every two cards, and could not be part of a number as in `1.5` or `2 -3 -6`.
fn between_marks(text: &str, is_mark: fn(char) -> bool) -> Option<Vec<Word>> {
    let parts: Vec<_> = text.split(is_mark).collect();
    let mut words = Vec::new();
    for part in &parts {
        let [word] = <[Word; 1]>::try_from(between_separators(part)).ok()?;
        if matches!(word.card(), Err(ReadError::UnknownToken(_))) {
            return None;
        }
        words.push(word);
    }
    let is_digit = |c| to_half_width(c).is_ascii_digit();
    let opens_a_number =
        |pair: &[&str]| pair[0].ends_with(is_separator) && pair[1].starts_with(is_digit);
    let is_one_number = match parts[..] {
        [left, right] => left.ends_with(is_digit) && right.starts_with(is_digit),
        _ => false,
    };
    (!is_one_number && !parts.windows(2).any(opens_a_number)).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stated_target_is_handed_over() {
        assert_eq!(split_target("2 3 6 9 = 36。"), ("2 3 6 9 ", Some(36)));
        assert_eq!(split_target("1 4＝−3"), ("1 4", Some(-3)));
        assert_eq!(split_target("四 六等于二十四"), ("四 六", Some(24)));
        assert_eq!(split_target("2 3 = 6 9"), ("2 3 = 6 9", None));
    }
}
