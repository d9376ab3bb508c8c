//! Cuts a typed hand into words.

use super::word::Word;
use super::{MAX_TEXT_CHARS, ReadError, to_half_width};

pub fn words(text: &str) -> Result<Vec<Word>, ReadError> {
    if text.chars().nth(MAX_TEXT_CHARS).is_some() {
        return Err(ReadError::TooLong);
    }
    let words: Vec<_> =
        text.split(is_separator).map(Word::new).filter(|word| !word.plain.is_empty()).collect();
    // `黑桃 3 红桃 3` is clear only when every card has its suit on the same side.
    let suits_stand_at = |side: usize| {
        words
            .chunks(2)
            .all(|pair| pair.len() == 2 && pair[side].is_suit() && !pair[1 - side].is_suit())
    };
    if suits_stand_at(0) || suits_stand_at(1) {
        let join = |pair: &[Word]| Word::new(&(pair[0].typed.clone() + &pair[1].typed));
        return Ok(words.chunks(2).map(join).collect());
    }
    Ok(words)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;、､()[]{}【】\"'“”‘’".contains(to_half_width(c))
}
