//! Judges a typed answer by working it out, never by looking it up in a list.

mod lexer;
mod mistake;
mod parser;

use lexer::{Lexeme, Symbol};
pub use mistake::{Mistake, Refusal};
use parser::Item;

use super::{Expr, Hand, Op, Rules, Value};
use crate::cards::MAX_TEXT_CHARS;

pub const MAX_BRACKET_DEPTH: usize = 50;

/// The expression that `text` stands for, if it solves the hand.
///
/// ```
/// use niu24::twenty_four::{Hand, Mistake, Rules, judge_answer};
///
/// let hand = Hand::new(&[1, 2, 3, 4]).unwrap();
/// assert!(judge_answer("4（A + 2 + 3）= 24", &hand, Rules::default()).is_ok());
/// assert_eq!(judge_answer("2x3x4", &hand, Rules::default()), Err(Mistake::LeftOut(vec![1])));
/// ```
pub fn judge_answer(text: &str, hand: &Hand, rules: Rules) -> Result<Expr, Mistake> {
    let length = text.chars().take(MAX_TEXT_CHARS + 1).count();
    if length > MAX_TEXT_CHARS {
        return Err(Mistake::TooLong);
    }
    let lexemes = lexer::lex(text, rules.faces())?;
    if lexemes.is_empty() {
        return Err(Mistake::Empty);
    }
    let parsed = parser::parse(&lexemes, length + 1)?;
    // Checking the cards first keeps the arithmetic within what ten cards can make.
    let expr = with_cards_of(hand, &parsed.postfix)?;
    let value = work_out(expr, rules)?;
    if value != Value::from(i128::from(rules.target())) {
        return Err(Mistake::WrongValue(value));
    }
    check_claim(parsed.claim, rules.target())?;
    Ok(expr)
}

/// The value of an expression whose every step the rules allow.
pub(super) fn work_out(expr: Expr, rules: Rules) -> Result<Value, Mistake> {
    let value = expr.value().ok_or(Mistake::DividesByZero)?;
    match expr.steps().into_iter().find(|step| !rules.steps().allows(step.result)) {
        Some(step) => Err(Mistake::ForbiddenStep(Box::new(step))),
        None => Ok(value),
    }
}

/// Builds the expression, if it uses each card of the hand exactly once.
fn with_cards_of(hand: &Hand, postfix: &[Item<'_>]) -> Result<Expr, Mistake> {
    let mut used = Vec::new();
    for item in postfix {
        let &Item::Number(digits) = item else { continue };
        match digits.parse().ok().filter(|value| hand.values().contains(value)) {
            Some(value) => used.push(value),
            None if joins_cards(digits, hand.values()) => {
                return Err(Mistake::JoinedDigits(digits.into()));
            }
            None => return Err(Mistake::NotInHand(digits.into())),
        }
    }
    let mut left = hand.values().to_vec();
    for &value in &used {
        let copies = |values: &[u16]| values.iter().filter(|&&it| it == value).count();
        let Some(place) = left.iter().position(|&it| it == value) else {
            return Err(Mistake::UsedTooOften {
                value,
                used: copies(&used),
                held: copies(hand.values()),
            });
        };
        left.remove(place);
    }
    if !left.is_empty() {
        return Err(Mistake::LeftOut(left));
    }
    let (mut cards, mut stack) = (used.into_iter().map(Expr::card), Vec::<Expr>::new());
    for item in postfix {
        let expr = match item {
            Item::Number(_) => cards.next(),
            Item::Op(op) => stack.pop().zip(stack.pop()).map(|(right, left)| left.join(*op, right)),
        };
        stack.extend(expr);
    }
    stack.pop().ok_or(Mistake::Empty)
}

/// Whether the digits spell some of the ascending `cards`, one after another.
fn joins_cards(digits: &str, cards: &[u16]) -> bool {
    let first_of_its_value = |&place: &usize| place == 0 || cards[place] != cards[place - 1];
    digits.is_empty()
        || (0..cards.len()).filter(first_of_its_value).any(|place| {
            let others = [&cards[..place], &cards[place + 1..]].concat();
            digits
                .strip_prefix(&cards[place].to_string())
                .is_some_and(|rest| joins_cards(rest, &others))
        })
}

/// After an equals sign comes nothing, or the target.
fn check_claim(claim: &[Lexeme], target: i32) -> Result<(), Mistake> {
    let minus = (target < 0).then_some(Symbol::Op(Op::Sub));
    let expected = minus.into_iter().chain([Symbol::Number(target.unsigned_abs().to_string())]);
    match claim.first() {
        Some(first) if !claim.iter().map(|it| it.symbol.clone()).eq(expected) => {
            Err(first.out_of_place())
        }
        _ => Ok(()),
    }
}
