//! Cuts a typed answer into symbols.

use super::letters::Letter;
use super::number::Number;
use super::{Mistake, Refusal, words};
use crate::cards::{chinese_digit, take_chinese_number};
use crate::twenty_four::{Op, Rules, Value};

#[derive(Clone, PartialEq, Eq)]
pub enum Symbol {
    Number(Number),
    Op(Op),
    /// Holds the bracket that closes it.
    Open(char),
    Close(char),
    Equals,
    /// A comma or a full stop, which ends a step.
    Stop,
    /// These two are gone once the [phrases](super::phrases) are rewritten.
    Arrow,
    Link(Link),
}

/// A small word after a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    And,
    By,
    From,
    PartsOf,
    AndAFraction,
    ResultOf,
}

#[derive(Clone, PartialEq)]
pub struct Lexeme {
    pub symbol: Symbol,
    pub first_letter: Letter,
    pub after_space: bool,
}

impl Lexeme {
    pub fn out_of_place(&self) -> Mistake {
        out_of_place(self.first_letter)
    }

    pub fn number(&self) -> Option<&Number> {
        if let Symbol::Number(number) = &self.symbol { Some(number) } else { None }
    }

    /// Returns another symbol in the same place.
    pub fn with(&self, symbol: Symbol) -> Self {
        Self { symbol, ..*self }
    }

    pub fn is_stroke(&self) -> bool {
        self.first_letter.plain == '/' && !self.is_list_comma()
    }

    /// `、` is what the `/` key types on a Chinese keyboard, but it also parts the items of a list.
    pub fn is_list_comma(&self) -> bool {
        matches!(self.first_letter.typed, '、' | '､')
    }

    /// Says whether it is the target, leaving its sign aside.
    pub fn is_target(&self, rules: Rules) -> bool {
        let target = Value::from(i128::from(rules.target().abs()));
        self.number().is_some_and(|it| it.value == Some(target))
    }
}

pub fn lex(letters: &[Letter], rules: Rules) -> Result<Vec<Lexeme>, Mistake> {
    let plain: String = letters.iter().map(|letter| letter.plain).collect();
    let mut rest = plain.as_str();
    let mut place = 0;
    let mut after_space = false;
    let mut lexemes = Vec::<Lexeme>::new();
    while let Some(&first_letter) = letters.get(place) {
        let start = rest;
        let mut symbols = take_table_line(&mut rest, &mut lexemes);
        if symbols.is_empty() {
            symbols.extend(take_number(&mut rest).map(Symbol::Number));
        }
        if symbols.is_empty() {
            rest = &rest[first_letter.plain.len_utf8()..];
            match first_letter.plain {
                space if space.is_whitespace() => after_space = true,
                '!' if has_reached_target(&lexemes, rules) && !goes_on(rest) => {
                    symbols.push(Symbol::Stop)
                }
                _ => symbols.push(symbol(first_letter, rules)?),
            }
        }
        place += start[..start.len() - rest.len()].chars().count();
        let lexeme = |symbol| Lexeme { symbol, first_letter, after_space };
        if let Some(first) = symbols.first() {
            end_step_before(&lexeme(first.clone()), &mut lexemes);
        }
        let new: Vec<_> = symbols.into_iter().map(lexeme).collect();
        after_space &= new.is_empty();
        lexemes.extend(new);
    }
    Ok(lexemes)
}

/// Dictated Chinese may have no commas, as in 九减三得六六减二得四.
fn end_step_before(next: &Lexeme, lexemes: &mut Vec<Lexeme>) {
    let is_numeral = |it: &Lexeme| it.number().is_some() && !it.first_letter.plain.is_ascii();
    if let [.., equals, result] = &lexemes[..]
        && equals.symbol == Symbol::Equals
        && is_numeral(result)
        && is_numeral(next)
    {
        lexemes.push(next.with(Symbol::Stop));
    }
}

/// Takes a line of the times tables up to its product: 四六 of 四六二十四, or 二三 of 二三得六.
fn take_table_line(text: &mut &str, lexemes: &mut Vec<Lexeme>) -> Vec<Symbol> {
    let mut chars = text.chars();
    let mut digit = || chars.next().and_then(chinese_digit).filter(|&it| it > 0);
    let Some((first, second)) = digit().zip(digit()) else { return Vec::new() };
    let rest = chars.as_str().strip_prefix('=').unwrap_or(chars.as_str());
    let product = take_number(&mut { rest }).and_then(|it| it.value);
    // Straight after an equals sign, the first digit may be the result of the step before.
    let may_be_false = lexemes.last().is_none_or(|it| it.symbol != Symbol::Equals);
    if !product.is_some_and(|it| may_be_false || it == i128::from(first * second).into()) {
        return Vec::new();
    }
    // In `…，就是三八二十四` the line is a step of its own.
    if let [.., stop, equals] = &lexemes[..]
        && (&stop.symbol, &equals.symbol) == (&Symbol::Stop, &Symbol::Equals)
    {
        lexemes.pop();
    }
    *text = rest;
    let [first, second] = [first, second].map(|it| Symbol::Number(Number::new(&it.to_string())));
    vec![first, Symbol::Op(Op::Mul), second, Symbol::Equals]
}

fn take_number(text: &mut &str) -> Option<Number> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    let length = match text[whole..].strip_prefix('.').map_or(0, digits) {
        0 => whole,
        decimals => whole + 1 + decimals,
    };
    if length == 0 {
        return take_chinese_number(text).map(|number| Number::new(&number.to_string()));
    }
    let (number, rest) = text.split_at(length);
    *text = rest;
    Some(Number::new(number))
}

/// After `= 24` an exclamation mark is joy, not a factorial, unless the step [`goes_on`].
fn has_reached_target(lexemes: &[Lexeme], rules: Rules) -> bool {
    let mut earlier = lexemes.iter().rev().skip_while(|it| it.symbol == Symbol::Stop);
    earlier.next().is_some_and(|it| it.is_target(rules))
        && earlier
            .find(|it| rules.target() >= 0 || it.symbol != Symbol::Op(Op::Sub))
            .is_some_and(|it| matches!(it.symbol, Symbol::Equals | Symbol::Arrow))
}

fn goes_on(text: &str) -> bool {
    text.trim_start().starts_with(['+', '*', '/', '÷', '^', '=']) || text.starts_with('-')
}

fn symbol(letter: Letter, rules: Rules) -> Result<Symbol, Mistake> {
    let rank = |rank: u16| Symbol::Number(Number::new(&rules.faces().value(rank).to_string()));
    let extra =
        |op, refusal| rules.ops.has(op).then_some(Symbol::Op(op)).ok_or(Mistake::Refused(refusal));
    Ok(match letter.plain {
        'A' => rank(1),
        'T' => rank(10),
        'J' => rank(11),
        'Q' => rank(12),
        'K' => rank(13),
        '+' => Symbol::Op(Op::Add),
        '-' => Symbol::Op(Op::Sub),
        '*' => Symbol::Op(Op::Mul),
        '/' | '÷' => Symbol::Op(Op::Div),
        '(' => Symbol::Open(')'),
        '[' => Symbol::Open(']'),
        '{' => Symbol::Open('}'),
        ')' | ']' | '}' => Symbol::Close(letter.plain),
        '=' => Symbol::Equals,
        ',' | '.' => Symbol::Stop,
        '→' => Symbol::Arrow,
        '^' => extra(Op::Pow, Refusal::Power)?,
        '!' => extra(Op::Fact, Refusal::Factorial)?,
        '√' => extra(Op::Root, Refusal::Root)?,
        words::AND => Symbol::Link(Link::And),
        words::BY => Symbol::Link(Link::By),
        words::FROM => Symbol::Link(Link::From),
        words::PARTS_OF => Symbol::Link(Link::PartsOf),
        words::AND_A_FRACTION => Symbol::Link(Link::AndAFraction),
        words::RESULT_OF => Symbol::Link(Link::ResultOf),
        '≈' => return Err(Mistake::Approximate),
        '除' => return Err(Mistake::AmbiguousDivision),
        _ => return Err(out_of_place(letter)),
    })
}

fn out_of_place(letter: Letter) -> Mistake {
    Mistake::Syntax { position: letter.position, found: Some(letter.typed) }
}
