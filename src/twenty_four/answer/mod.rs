//! Judges a typed answer by working it out, never by looking it up in a list.
//!
//! Text becomes [`letters`], and then symbols ([`lexer`]). [`phrases`] turns speech into plain
//! working, and [`doubts`] lists its readings. Each is cut into [`lines`] of [`side`]s. [`working`]
//! follows those with the [`piles`] that are left, and [`blame`] says what went wrong. A single
//! expression is working of one line with one side.

mod blame;
mod doubts;
mod letters;
mod lexer;
mod lines;
mod mistake;
mod no_solution;
mod number;
mod numbering;
mod parser;
mod phrases;
mod piles;
mod side;
mod term;
mod words;
mod working;

use lexer::Lexeme;
use lines::{Gaps, Line, lines};
pub use mistake::{Mistake, Refusal};
pub(crate) use no_solution::claims_no_solution;
use side::Side;
use working::Judge;

use super::{Expr, Hand, NoResult, Rules, Value};
use crate::cards::MAX_TEXT_CHARS;

/// How many brackets an answer may have within each other.
pub const MAX_BRACKET_DEPTH: usize = 50;

/// Returns the expression that `text` stands for, if it solves the hand.
///
/// The text is one expression, or working: steps, a running chain or a simplification. Where it
/// can be read in several ways, one right reading is enough.
///
/// ```
/// use niu24::twenty_four::{Hand, Mistake, Rules, judge_answer};
///
/// let hand = Hand::new(&[1, 2, 3, 4]).unwrap();
/// assert!(judge_answer("4（A + 2 + 3）= 24", &hand, Rules::default()).is_ok());
/// assert_eq!(judge_answer("2x3x4", &hand, Rules::default()), Err(Mistake::LeftOut(vec![1])));
///
/// let worked = judge_answer("1+2=3+3=6, 4*6=24", &hand, Rules::default()).unwrap();
/// assert_eq!(worked.to_string(), "4*(1+2+3)");
/// ```
///
/// # Errors
///
/// The first [`Mistake`] in the likeliest reading.
pub fn judge_answer(text: &str, hand: &Hand, rules: Rules) -> Result<Expr, Mistake> {
    let length = text.chars().take(MAX_TEXT_CHARS + 1).count();
    if length > MAX_TEXT_CHARS {
        return Err(Mistake::TooLong);
    }
    let letters = letters::plain_letters(text);
    let judge = Judge { hand, rules };
    let unnumbered = numbering::without_numbering(&letters);
    first_right(unnumbered.iter().chain([&letters]), |letters| {
        let lexemes = phrases::in_plain_working(lexer::lex(letters, rules)?)?;
        first_right(doubts::readings(&lexemes, rules), |it| judge_reading(&it, length + 1, judge))
    })
    .map_err(|mistake| stray_word(text, &mistake).unwrap_or(mistake))
}

/// Names the whole English word, where the mistake is one of its letters.
fn stray_word(text: &str, mistake: &Mistake) -> Option<Mistake> {
    let &Mistake::Syntax { position, found: Some('a'..='z' | 'A'..='Z') } = mistake else {
        return None;
    };
    let (at, _) = text.char_indices().nth(position - 1)?;
    let is_letter = |it: char| it.is_ascii_alphabetic();
    let word = &text[text[..at].trim_end_matches(is_letter).len()
        ..text.len() - text[at..].trim_start_matches(is_letter).len()];
    (word.len() > 1).then(|| Mistake::StrayWord(word.into()))
}

/// Returns the first reading's solution that is right, or else the mistake in the very first.
fn first_right<T>(
    readings: impl IntoIterator<Item = T>,
    judge: impl Fn(T) -> Result<Expr, Mistake>,
) -> Result<Expr, Mistake> {
    let mut verdicts = readings.into_iter().map(judge);
    let likeliest = verdicts.next().ok_or(Mistake::Empty)?;
    likeliest.or_else(|mistake| verdicts.find_map(Result::ok).ok_or(mistake))
}

/// `end` is the position just past the text.
fn judge_reading(lexemes: &[Lexeme], end: usize, judge: Judge<'_>) -> Result<Expr, Mistake> {
    let joined = || judge.solution(&lines(lexemes, end, Gaps::Join)?);
    let Ok(parted) = lines(lexemes, end, Gaps::EndLines) else { return joined() };
    judge.solution(&parted).or_else(|mistake| {
        // The gaps were meant to end lines if that makes a step of every line.
        let is_step = |line: &Line| line.len() > 1 && line.iter().any(Side::has_operator);
        joined().map_err(|other| if parted.iter().all(is_step) { mistake } else { other })
    })
}

/// Returns the value of an expression whose every step the rules allow.
pub(super) fn work_out(expr: Expr, rules: Rules) -> Result<Value, Mistake> {
    if let Some(op) = expr.ops().find(|&op| !rules.ops.has(op)) {
        return Err(Mistake::ForbiddenOp(op));
    }
    let value = expr.checked_value().map_err(|why| match why {
        NoResult::ZeroDivisor => Mistake::DividesByZero,
        other => Mistake::NoResult(other),
    })?;
    match expr.steps().into_iter().find(|step| !rules.allows_step(step.result)) {
        Some(step) => Err(Mistake::ForbiddenStep(Box::new(step))),
        None => Ok(value),
    }
}
