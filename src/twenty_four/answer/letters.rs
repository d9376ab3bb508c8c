//! Respells an answer in a few plain characters, whatever keyboard or chat it came from.
//!
//! `$\frac{6}{2}$ 乘以 ９` becomes ` (6/2)  * 9`. Each character remembers what was typed for it.

use super::words::{LEAD, SMALL_NUMBERS, SPELLINGS, TENS_FROM_TWENTY};
use crate::cards::{is_invisible, is_minus, to_half_width};

#[derive(Clone, Copy, PartialEq)]
pub struct Letter {
    pub plain: char,
    pub typed: char,
    pub position: usize,
}

pub fn plain_letters(text: &str) -> Vec<Letter> {
    let visible = (1..).zip(text.chars()).filter(|&(_, typed)| !is_invisible(typed));
    let letter = |(position, typed)| {
        let plain = if is_minus(typed) { '-' } else { to_half_width(typed).to_ascii_uppercase() };
        Letter { plain, typed, position }
    };
    let mut letters: Vec<_> = visible.map(letter).collect();
    blank_delimiters(&mut letters, r"\(", r"\)");
    blank_delimiters(&mut letters, r"\[", r"\]");
    let mut plain = Vec::new();
    respell(&letters, &mut plain);
    plain
}

/// LaTeX puts a whole equation in `\(` and `\)`, and Markdown escapes ordinary brackets the same
/// way. Only a pair with an equals sign in it cannot serve as brackets.
fn blank_delimiters(letters: &mut [Letter], opener: &str, closer: &str) {
    let mut opened = None;
    let mut has_equals = false;
    for place in 0..letters.len() {
        has_equals |= letters[place].plain == '=';
        if after(&letters[place..], opener).is_some() {
            opened = Some(place);
            has_equals = false;
        } else if after(&letters[place..], closer).is_some()
            && let Some(start) = opened.take()
            && has_equals
        {
            for blank in [start, start + 1, place, place + 1] {
                letters[blank].plain = ' ';
            }
        }
    }
}

fn respell(mut rest: &[Letter], plain: &mut Vec<Letter>) {
    while let Some((&first, others)) = rest.split_first() {
        let spelled = |plain| Letter { plain, ..first };
        rest = if let Some((numerator, denominator, rest)) = latex_fraction(rest) {
            plain.push(spelled('('));
            respell(numerator, plain);
            plain.push(spelled('/'));
            respell(denominator, plain);
            plain.push(spelled(')'));
            rest
        } else if let Some((meaning, rest)) = spelling(rest) {
            plain.extend(meaning.chars().map(spelled));
            rest
        } else {
            let escapes_next = first.plain == '\\'
                && others.first().is_some_and(|next| next.plain.is_ascii_punctuation());
            if !escapes_next {
                plain.push(first);
            }
            others
        };
    }
}

/// Returns what the first letters spell, and the letters after them.
fn spelling(letters: &[Letter]) -> Option<(String, &[Letter])> {
    if let Some(found) = english_number(letters).or_else(|| exponent(letters)) {
        return Some(found);
    }
    let (place, rest) = SPELLINGS
        .iter()
        .enumerate()
        .filter_map(|(place, (_, words))| Some((place, longest(letters, words)?.1)))
        .min_by_key(|(_, rest)| rest.len())?;
    Some(match SPELLINGS[place].0 {
        LEAD => (",".into(), longest(rest, &[":", " :"]).map_or(rest, |(_, rest)| rest)),
        meaning => (meaning.into(), rest),
    })
}

/// Returns the place of the longest word that the letters begin with, and what follows it.
fn longest<'a>(letters: &'a [Letter], words: &[&str]) -> Option<(usize, &'a [Letter])> {
    let found =
        words.iter().enumerate().filter_map(|(place, it)| Some((place, after(letters, it)?)));
    found.min_by_key(|(_, rest)| rest.len())
}

/// Spells `twenty-four` as 24, and the `sixes` of "four sixes are…" as `*6`.
fn english_number(letters: &[Letter]) -> Option<(String, &[Letter])> {
    let (number, rest) = match longest(letters, &TENS_FROM_TWENTY) {
        Some((place, rest)) => {
            let units = longest(rest, &["-", " ", ""]).and_then(|it| longest(it.1, &SMALL_NUMBERS));
            let (units, rest) = units.filter(|it| (1..10).contains(&it.0)).unwrap_or((0, rest));
            (20 + 10 * place + units, rest)
        }
        None => longest(letters, &SMALL_NUMBERS)?,
    };
    Some(match longest(rest, &["S ", "ES "]) {
        Some((_, rest)) => (format!("*{number}"), rest),
        None => (number.to_string(), rest),
    })
}

/// Spells `³` and 的3次方 as `^(3)`.
fn exponent(letters: &[Letter]) -> Option<(String, &[Letter])> {
    if let Some(rest) = after(letters, "的") {
        let (number, rest) = rest.split_at(rest.iter().take(8).position(|it| it.plain == '次')?);
        let mut plain = Vec::new();
        respell(number, &mut plain);
        let number: String = plain.iter().map(|it| it.plain).collect();
        return Some((format!("^({number})"), longest(rest, &["次方", "次幂", "次冪"])?.1));
    }
    let digit = |letter: &Letter| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..).find(|it| it.0 == letter.plain);
    let digits: String = letters.iter().map_while(digit).map(|it| it.1).collect();
    (!digits.is_empty()).then(|| (format!("^({digits})"), &letters[digits.len()..]))
}

/// Returns the two parts of `\frac{8}{3}`, and the letters after it.
fn latex_fraction(letters: &[Letter]) -> Option<(&[Letter], &[Letter], &[Letter])> {
    let rest = [r"\FRAC", r"\DFRAC", r"\TFRAC"].iter().find_map(|word| after(letters, word))?;
    let (numerator, rest) = braced(rest)?;
    let (denominator, rest) = braced(rest)?;
    Some((numerator, denominator, rest))
}

/// Splits off a group in braces. A lone number loses them, so that it can be part of a fraction.
fn braced(letters: &[Letter]) -> Option<(&[Letter], &[Letter])> {
    let inside = after(letters, "{")?;
    let mut depth = 1;
    let length = inside.iter().position(|letter| {
        depth += i32::from(letter.plain == '{') - i32::from(letter.plain == '}');
        depth == 0
    })?;
    let (group, rest) = letters.split_at(length + 2);
    let inside = &inside[..length];
    let digits = after(inside, "-").unwrap_or(inside);
    let is_number = digits.iter().all(|letter| letter.plain.is_ascii_digit());
    Some((if is_number { inside } else { group }, rest))
}

/// Returns what follows `word`, if the letters begin with it.
fn after<'a>(mut letters: &'a [Letter], word: &str) -> Option<&'a [Letter]> {
    word.chars()
        .all(|c| letters.split_off_first().is_some_and(|it| it.plain == c))
        .then_some(letters)
}
