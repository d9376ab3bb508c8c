//! Cuts working into lines, and each line into the sides of its equals signs.
//!
//! A text field turns line ends into spaces, so a space may be all that parts two lines. Between
//! two numbers it can mean nothing else. But `9-3=6 (6-2)*6=24` is two lines and `24=4 (1+2+3)` is
//! one, so the judge tries such gaps both ways.

use super::Mistake;
use super::lexer::{Lexeme, Symbol};
use super::side::Side;
use crate::twenty_four::Op;

/// A line always has at least one side.
pub type Line = Vec<Side>;

/// What to make of a place that could be the end of a line or the middle of an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gaps {
    EndLines,
    Join,
}

/// `end` is the position just past the text.
pub fn lines(lexemes: &[Lexeme], end: usize, gaps: Gaps) -> Result<Vec<Line>, Mistake> {
    let mut lines = Vec::new();
    let mut line = Line::new();
    let mut start = 0;
    for (place, lexeme) in lexemes.iter().enumerate() {
        let side = &lexemes[start..place];
        let next = lexemes.get(place + 1);
        if lexeme.symbol == Symbol::Equals {
            line.push(Side::parse(side, &lexeme.out_of_place())?);
            start = place + 1;
        } else if lexeme.symbol == Symbol::Stop {
            lines.extend(close(&mut line, side, &lexeme.out_of_place())?);
            start = place + 1;
        } else if !line.is_empty()
            && let Some(before) = side.last()
        {
            let is_list_comma = gaps == Gaps::EndLines && lexeme.is_list_comma();
            if is_list_comma || opens_line(before, lexeme, next, gaps) {
                lines.extend(close(&mut line, side, &lexeme.out_of_place())?);
                start = place + usize::from(is_list_comma);
            }
        }
    }
    let if_cut_short = Mistake::Syntax { position: end, found: None };
    lines.extend(close(&mut line, &lexemes[start..], &if_cut_short)?);
    if lines.is_empty() { Err(Mistake::Empty) } else { Ok(lines) }
}

/// Ends a line with its last side, which may be left blank as in `4*6=`.
fn close(
    line: &mut Line,
    side: &[Lexeme],
    if_cut_short: &Mistake,
) -> Result<Option<Line>, Mistake> {
    if !side.is_empty() {
        line.push(Side::parse(side, if_cut_short)?);
    }
    Ok((!line.is_empty()).then(|| std::mem::take(line)))
}

fn opens_line(before: &Lexeme, lexeme: &Lexeme, next: Option<&Lexeme>, gaps: Gaps) -> bool {
    let ends_operand =
        matches!(before.symbol, Symbol::Number(_) | Symbol::Close(_) | Symbol::Op(Op::Fact));
    let is_sign = lexeme.symbol == Symbol::Op(Op::Sub) && next.is_some_and(|it| !it.after_space);
    let starts_operand = is_sign
        || matches!(lexeme.symbol, Symbol::Number(_) | Symbol::Open(_) | Symbol::Op(Op::Root));
    let cannot_join = before.number().is_some() && lexeme.number().is_some();
    lexeme.after_space && ends_operand && starts_operand && (cannot_join || gaps == Gaps::EndLines)
}
