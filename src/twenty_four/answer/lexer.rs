//! Cuts a typed answer into symbols, whatever keyboard it came from.

use super::{Mistake, Refusal};
use crate::cards::{is_invisible, to_half_width};
use crate::twenty_four::{Faces, Op};

#[derive(Clone, PartialEq, Eq)]
pub enum Symbol {
    /// Decimal digits, perhaps too many for any integer type.
    Number(String),
    Op(Op),
    /// Holds the bracket that closes it.
    Open(char),
    Close(char),
    Equals,
}

pub struct Lexeme {
    pub symbol: Symbol,
    pub position: usize,
    pub typed: char,
}

impl Lexeme {
    pub fn out_of_place(&self) -> Mistake {
        Mistake::Syntax { position: self.position, found: Some(self.typed) }
    }
}

pub fn lex(text: &str, faces: Faces) -> Result<Vec<Lexeme>, Mistake> {
    let mut lexemes: Vec<Lexeme> = Vec::new();
    let mut previous = ' ';
    for (position, typed) in (1..).zip(text.chars()).filter(|&(_, c)| !is_invisible(c)) {
        let plain = to_half_width(typed).to_ascii_uppercase();
        let before = std::mem::replace(&mut previous, plain);
        match lexemes.last_mut() {
            _ if plain.is_whitespace() => {}
            Some(Lexeme { symbol: Symbol::Number(digits), .. })
                if before.is_ascii_digit() && plain.is_ascii_digit() =>
            {
                digits.push(plain);
            }
            _ => {
                if let Some(refusal) = refusal(before, plain) {
                    return Err(Mistake::Refused(refusal));
                }
                let unknown = Mistake::Syntax { position, found: Some(typed) };
                lexemes.push(Lexeme {
                    symbol: symbol(plain, faces).ok_or(unknown)?,
                    position,
                    typed,
                });
            }
        }
    }
    Ok(lexemes)
}

fn refusal(before: char, c: char) -> Option<Refusal> {
    match c {
        '*' if before == '*' => Some(Refusal::Power),
        '^' | '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' => Some(Refusal::Power),
        '!' => Some(Refusal::Factorial),
        '√' => Some(Refusal::Root),
        '.' if before.is_ascii_digit() => Some(Refusal::Decimal),
        _ => None,
    }
}

fn symbol(c: char, faces: Faces) -> Option<Symbol> {
    let rank = |number: u16| Symbol::Number(faces.value(number).to_string());
    Some(match c {
        '0'..='9' => Symbol::Number(c.into()),
        'A' => rank(1),
        'T' => rank(10),
        'J' => rank(11),
        'Q' => rank(12),
        'K' => rank(13),
        '+' | '➕' => Symbol::Op(Op::Add),
        '-' | '−' | '‐'..='―' | '➖' => Symbol::Op(Op::Sub),
        '*' | 'X' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' => {
            Symbol::Op(Op::Mul)
        }
        '/' | '÷' | '∕' | '⁄' | '➗' => Symbol::Op(Op::Div),
        '(' => Symbol::Open(')'),
        '[' | '【' => Symbol::Open(']'),
        '{' | '「' => Symbol::Open('}'),
        ')' => Symbol::Close(')'),
        ']' | '】' => Symbol::Close(']'),
        '}' | '」' => Symbol::Close('}'),
        '=' => Symbol::Equals,
        _ => return None,
    })
}
