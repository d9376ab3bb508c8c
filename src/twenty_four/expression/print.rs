//! Prints an expression with no more brackets than its tree needs.

use std::fmt;

use super::{Expr, Node, Token, decode};
use crate::twenty_four::Op;

/// An expression's text. Postfix tokens are read from the end, so it is written from the end too.
struct Text {
    /// There is room for ten cards of three digits, with their operators, spaces and brackets.
    bytes: [u8; 96],
    start: usize,
    is_for_people: bool,
}

impl Text {
    fn prepend(&mut self, byte: u8) {
        self.start -= 1;
        self.bytes[self.start] = byte;
    }

    /// Takes the last operand off `raw`. `bracketed` has a bit for each operator that needs them
    /// there.
    fn prepend_operand(&mut self, raw: &mut &[i16], bracketed: u8) {
        const SUMS: u8 = 0b0011;
        const ALL: u8 = 0b1111;
        match raw.split_off_last().map(|&token| decode(token)) {
            Some(Token::Op(op)) => {
                let has_brackets = bracketed >> op as u8 & 1 == 1;
                let (left, right) = if op.family() == Op::Mul { (SUMS, ALL) } else { (0, SUMS) };
                if has_brackets {
                    self.prepend(b')');
                }
                self.prepend_operand(raw, right);
                self.prepend_operator(op);
                self.prepend_operand(raw, left);
                if has_brackets {
                    self.prepend(b'(');
                }
            }
            Some(Token::Card(mut card)) => loop {
                self.prepend(b'0' + (card % 10) as u8);
                card /= 10;
                if card == 0 {
                    break;
                }
            },
            None => {}
        }
    }

    fn prepend_operator(&mut self, op: Op) {
        if !self.is_for_people {
            return self.prepend(op.ascii() as u8);
        }
        self.prepend(b' ');
        op.symbol().encode_utf8(&mut [0; 4]).bytes().rev().for_each(|byte| self.prepend(byte));
        self.prepend(b' ');
    }
}

/// Writes any expression, in a slower way. Only a lone card goes without brackets under a power, a
/// root or a factorial, so that nobody need know which of them binds most tightly.
fn written(expr: Expr, is_for_people: bool) -> String {
    let (left, op, right) = match expr.node() {
        Node::Card(card @ 0..) => return card.to_string(),
        Node::Card(card) => return format!("({}{})", if is_for_people { '−' } else { '-' }, -card),
        Node::Join(left, op, right) => (left, op, right),
    };
    let operand = |operand: Expr, is_right: bool| {
        let has_brackets =
            operand.last_op().is_some_and(|inner| match (op.family(), inner.family()) {
                (Op::Add, Op::Add) | (Op::Mul, Op::Mul) => is_right,
                (Op::Mul, Op::Add) => true,
                _ => op.is_extra(),
            });
        let text = written(operand, is_for_people);
        if has_brackets { format!("({text})") } else { text }
    };
    match op {
        Op::Fact => format!("{}!", operand(left, false)),
        Op::Root if is_for_people => format!("√{}", operand(left, false)),
        Op::Root => format!("sqrt({})", written(left, false)),
        _ if is_for_people && op != Op::Pow => {
            format!("{} {} {}", operand(left, false), op.symbol(), operand(right, true))
        }
        _ => format!("{}{}{}", operand(left, false), op.ascii(), operand(right, true)),
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_extra_ops() || self.has_negative_cards() {
            return f.pad(&written(*self, f.alternate()));
        }
        let mut text = Text { bytes: [0; 96], start: 96, is_for_people: f.alternate() };
        text.prepend_operand(&mut self.raw(), 0);
        f.pad(str::from_utf8(&text.bytes[text.start..]).or(Err(fmt::Error))?)
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
