//! Turns symbols into postfix order, by recursive descent, and works them out on the way.

use super::lexer::{Lexeme, Symbol};
use super::number::{Number, calculate};
use super::term::{Item, Term};
use super::{MAX_BRACKET_DEPTH, Mistake, Refusal};
use crate::twenty_four::{Op, Value};

/// Parses one reading, and counts the strokes that could write a fraction.
///
/// `fractions` has a bit for each such stroke, lowest first, which is set if it does. With
/// `0b10`, `8/3-1/3` has the operands 8, 3 and 1/3.
pub fn parse(
    lexemes: &[Lexeme],
    if_cut_short: &Mistake,
    fractions: u32,
) -> Result<(Term, u32), Mistake> {
    let mut parser = Parser {
        rest: lexemes,
        if_cut_short,
        fractions,
        strokes: 0,
        after_bracket: false,
        postfix: Vec::new(),
        text: String::new(),
    };
    let value = parser.sum(0)?;
    match parser.rest.first() {
        Some(extra) => Err(extra.out_of_place()),
        None => Ok((Term { postfix: parser.postfix, text: parser.text, value }, parser.strokes)),
    }
}

struct Parser<'a> {
    rest: &'a [Lexeme],
    if_cut_short: &'a Mistake,
    fractions: u32,
    strokes: u32,
    after_bracket: bool,
    postfix: Vec<Item>,
    text: String,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<&'a Lexeme> {
        let next = self.rest.split_off_first()?;
        self.after_bracket = matches!(next.symbol, Symbol::Close(_));
        Some(next)
    }

    fn take_op(&mut self, family: Op) -> Option<Op> {
        let op = match self.rest.first()?.symbol {
            Symbol::Op(op) if op.family() == family => self.next().and(Some(op))?,
            // `4(1+2+3)`, `(1+2+3)4` and `8√9` multiply.
            Symbol::Open(_) | Symbol::Op(Op::Root) if family == Op::Mul => Op::Mul,
            Symbol::Number(_) if family == Op::Mul && self.after_bracket => Op::Mul,
            _ => return None,
        };
        self.text.extend([' ', op.symbol(), ' ']);
        Some(op)
    }

    fn apply(&mut self, left: Option<Value>, op: Op, right: Option<Value>) -> Option<Value> {
        self.postfix.push(Item::Op(op));
        calculate(left?, op, right?)
    }

    fn sum(&mut self, depth: usize) -> Result<Option<Value>, Mistake> {
        let mut value = self.product(depth)?;
        while let Some(op) = self.take_op(Op::Add) {
            let right = self.product(depth)?;
            value = self.apply(value, op, right);
        }
        Ok(value)
    }

    fn product(&mut self, depth: usize) -> Result<Option<Value>, Mistake> {
        let mut value = self.power(depth)?;
        while let Some(op) = self.take_op(Op::Mul) {
            let right = self.power(depth)?;
            value = self.apply(value, op, right);
        }
        Ok(value)
    }

    /// `2^3^2` is `2^(3^2)`, and `√4!` is `√(4!)`. But brackets close a root: `sqrt(9)!` is `3!`.
    fn power(&mut self, depth: usize) -> Result<Option<Value>, Mistake> {
        if depth > MAX_BRACKET_DEPTH {
            return Err(Mistake::TooDeep);
        }
        let mut value = if self.take_extra(Op::Root) {
            let square = match self.rest.first().map(|it| &it.symbol) {
                Some(Symbol::Open(_)) => self.operand(depth)?,
                _ => self.power(depth + 1)?,
            };
            self.apply(square, Op::Root, square)
        } else {
            self.operand(depth)?
        };
        while self.take_extra(Op::Fact) {
            value = self.apply(value, Op::Fact, value);
        }
        if self.take_extra(Op::Pow) {
            let exponent = self.power(depth + 1)?;
            value = self.apply(value, Op::Pow, exponent);
        }
        Ok(value)
    }

    /// Says whether this operator came next.
    fn take_extra(&mut self, op: Op) -> bool {
        let is_next = self.rest.first().is_some_and(|it| it.symbol == Symbol::Op(op));
        if is_next {
            self.next();
            self.text.push(op.symbol());
        }
        is_next
    }

    fn operand(&mut self, depth: usize) -> Result<Option<Value>, Mistake> {
        let first = self.next().ok_or_else(|| self.if_cut_short.clone())?;
        match &first.symbol {
            Symbol::Number(number) => Ok(self.number(number.clone())),
            Symbol::Op(Op::Sub) => {
                let number = self.next().and_then(Lexeme::number);
                let value =
                    self.number(number.ok_or(Mistake::Refused(Refusal::Negation))?.negated());
                match self.rest.first().map(|it| &it.symbol) {
                    Some(Symbol::Op(Op::Pow | Op::Fact)) => Err(Mistake::BareNegative),
                    _ => Ok(value),
                }
            }
            Symbol::Open(_) if depth == MAX_BRACKET_DEPTH => Err(Mistake::TooDeep),
            &Symbol::Open(closer) => {
                self.text.push('(');
                let value = self.sum(depth + 1)?;
                self.text.push(')');
                match self.next() {
                    Some(last) if last.symbol == Symbol::Close(closer) => Ok(value),
                    Some(last) => Err(last.out_of_place()),
                    None => Err(Mistake::Unclosed { position: first.first_letter.position }),
                }
            }
            _ => Err(first.out_of_place()),
        }
    }

    fn number(&mut self, number: Number) -> Option<Value> {
        let number = self.take_fraction(&number).unwrap_or(number);
        let value = number.value;
        self.text.push_str(&number.text);
        self.postfix.push(Item::Number(number));
        value
    }

    fn take_fraction(&mut self, numerator: &Number) -> Option<Number> {
        let [stroke, denominator, rest @ ..] = self.rest else { return None };
        if stroke.first_letter.plain != '/' {
            return None;
        }
        let fraction = numerator.over(denominator.number()?)?;
        let is_chosen = self.fractions & 1 == 1;
        self.fractions >>= 1;
        self.strokes += 1;
        if !is_chosen {
            return None;
        }
        self.rest = rest;
        Some(fraction)
    }
}
