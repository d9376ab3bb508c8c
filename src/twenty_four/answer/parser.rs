//! Turns symbols into postfix order, by recursive descent.

use super::lexer::{Lexeme, Symbol};
use super::{MAX_BRACKET_DEPTH, Mistake, Refusal};
use crate::twenty_four::Op;

pub enum Item<'a> {
    Number(&'a str),
    Op(Op),
}

pub struct Parsed<'a> {
    pub postfix: Vec<Item<'a>>,
    /// What follows an equals sign.
    pub claim: &'a [Lexeme],
}

struct Parser<'a> {
    rest: &'a [Lexeme],
    /// The position just past the text.
    end: usize,
    postfix: Vec<Item<'a>>,
    after_bracket: bool,
}

pub fn parse(lexemes: &[Lexeme], end: usize) -> Result<Parsed<'_>, Mistake> {
    let mut parser = Parser { rest: lexemes, end, postfix: Vec::new(), after_bracket: false };
    parser.sum(0)?;
    match parser.rest.split_first() {
        Some((next, _)) if next.symbol != Symbol::Equals => Err(next.out_of_place()),
        rest => Ok(Parsed { postfix: parser.postfix, claim: rest.map_or(&[], |(_, claim)| claim) }),
    }
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<&'a Lexeme> {
        let next = self.rest.split_off_first()?;
        self.after_bracket = matches!(next.symbol, Symbol::Close(_));
        Some(next)
    }

    fn take_op(&mut self, family: Op) -> Option<Op> {
        match self.rest.first()?.symbol {
            Symbol::Op(op) if op.family() == family => self.next().and(Some(op)),
            // `4(1+2+3)` and `(1+2+3)4` multiply.
            Symbol::Open(_) if family == Op::Mul => Some(Op::Mul),
            Symbol::Number(_) if family == Op::Mul && self.after_bracket => Some(Op::Mul),
            _ => None,
        }
    }

    fn sum(&mut self, depth: usize) -> Result<(), Mistake> {
        self.product(depth)?;
        while let Some(op) = self.take_op(Op::Add) {
            self.product(depth)?;
            self.postfix.push(Item::Op(op));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), Mistake> {
        self.operand(depth)?;
        while let Some(op) = self.take_op(Op::Mul) {
            self.operand(depth)?;
            self.postfix.push(Item::Op(op));
        }
        Ok(())
    }

    fn operand(&mut self, depth: usize) -> Result<(), Mistake> {
        let first = self.next().ok_or(Mistake::Syntax { position: self.end, found: None })?;
        match &first.symbol {
            Symbol::Number(digits) => self.postfix.push(Item::Number(digits)),
            Symbol::Open(_) if depth == MAX_BRACKET_DEPTH => return Err(Mistake::TooDeep),
            &Symbol::Open(closer) => {
                self.sum(depth + 1)?;
                match self.next().filter(|last| last.symbol != Symbol::Equals) {
                    Some(last) if last.symbol == Symbol::Close(closer) => {}
                    Some(last) => return Err(last.out_of_place()),
                    None => return Err(Mistake::Unclosed { position: first.position }),
                }
            }
            Symbol::Op(Op::Sub) => return Err(Mistake::Refused(Refusal::Negation)),
            _ => return Err(first.out_of_place()),
        }
        Ok(())
    }
}
