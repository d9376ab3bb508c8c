//! Serialises an expression: as its ASCII text in JSON, and as its tokens in a binary format.

use arrayvec::ArrayVec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Expr, FIRST_OP, MAX_TOKENS};
use crate::cards::TypedCard;
use crate::twenty_four::{Hand, Op};

type Tokens = ArrayVec<i16, MAX_TOKENS>;

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            self.raw().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expr = if deserializer.is_human_readable() {
            from_text(&String::deserialize(deserializer)?)
        } else {
            from_tokens(&Tokens::deserialize(deserializer)?)
        };
        expr.ok_or_else(|| D::Error::custom("expected an expression of 1 to 10 cards up to 999"))
    }
}

fn from_tokens(tokens: &[i16]) -> Option<Expr> {
    let operands_after = |operands: usize, &token: &i16| {
        if token.unsigned_abs() <= TypedCard::MAX_NUMBER {
            return (operands < Hand::MAX_SIZE).then_some(operands + 1);
        }
        let op = Op::ALL_AND_EXTRA.get(usize::try_from(token.checked_sub(FIRST_OP)?).ok()?)?;
        operands.checked_sub(usize::from(!op.is_unary())).filter(|&left| left > 0)
    };
    (tokens.iter().try_fold(0, operands_after)? == 1).then(|| Expr::from_raw(tokens))
}

fn from_text(mut text: &str) -> Option<Expr> {
    // Each bracket is a level of recursion, and no expression prints with so many.
    if text.matches('(').count() > MAX_TOKENS {
        return None;
    }
    let expr = take_chain(&mut text, Op::Add)?;
    text.is_empty().then_some(expr)
}

/// Takes a sum of products, or a product of operands, from the front of the text.
fn take_chain(text: &mut &str, family: Op) -> Option<Expr> {
    let take_member = |text: &mut &str| match family {
        Op::Add => take_chain(text, Op::Mul),
        _ => take_power(text),
    };
    let ops = [family, family.inverted_if(true)];
    let mut chain = take_member(text)?;
    while let Some(op) = ops.into_iter().find(|op| text.starts_with(op.ascii())) {
        *text = &text[1..];
        chain = chain.checked_join(op, take_member(text)?)?;
    }
    Some(chain)
}

/// Takes an operand, with its exponent or its sign of a factorial.
fn take_power(text: &mut &str) -> Option<Expr> {
    let base = take_operand(text)?;
    if take(text, "^") {
        base.checked_join(Op::Pow, take_operand(text)?)
    } else if take(text, "!") {
        base.checked_join(Op::Fact, base)
    } else {
        Some(base)
    }
}

/// Takes a card, a root, or a sum in brackets.
fn take_operand(text: &mut &str) -> Option<Expr> {
    let closed = |inside: Option<Expr>, text: &mut &str| inside.filter(|_| take(text, ")"));
    if take(text, "(-") {
        closed(take_number(text).map(|size| Expr::card(-size)), text)
    } else if take(text, "(") {
        closed(take_chain(text, Op::Add), text)
    } else if take(text, "sqrt(") {
        let square = closed(take_chain(text, Op::Add), text)?;
        square.checked_join(Op::Root, square)
    } else {
        take_number(text).map(Expr::card)
    }
}

fn take_number(text: &mut &str) -> Option<i16> {
    let (digits, after) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = after;
    digits.parse().ok().filter(|&it| it <= TypedCard::MAX_NUMBER).map(u16::cast_signed)
}

/// Says whether the text began with this.
fn take(text: &mut &str, start: &str) -> bool {
    text.strip_prefix(start).map(|rest| *text = rest).is_some()
}
