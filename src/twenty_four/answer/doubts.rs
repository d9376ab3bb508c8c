//! Some phrases can be read in two ways, and only the arithmetic can tell which was meant.
//!
//! | phrase           | one reading               | the other                      |
//! |------------------|---------------------------|--------------------------------|
//! | `= 2 2/3 * 6`    | 2, and then a new step    | a mixed number                 |
//! | `…, -3 + 1`      | the last result, less 3   | a step that begins with −3     |
//! | `24: (9-3)(6-2)` | a division                | the target as a label          |

use super::lexer::{Lexeme, Symbol};
use super::phrases::take_mixed_number;
use crate::twenty_four::{Op, Rules};

/// When a whole number and the fraction after it are one mixed number.
#[derive(Clone, Copy)]
enum Mixed {
    /// A result stays apart from a fraction that could begin the next step.
    Likeliest,
    Always,
    Never,
}

/// What a minus means at the start of a step.
#[derive(Clone, Copy)]
enum Minus {
    /// It is a sign if there is such a negative number to be had.
    Likeliest,
    GoesOn,
    Sign,
}

/// Lists the different readings, the likeliest first.
pub fn readings(lexemes: &[Lexeme], rules: Rules) -> Vec<Vec<Lexeme>> {
    let mut labelled = lexemes.to_vec();
    if let [target, colon, ..] = &mut labelled[..]
        && target.is_target(rules)
        && matches!(colon.first_letter.typed, ':' | '：')
    {
        colon.symbol = Symbol::Stop;
    }
    let mut readings = Vec::new();
    for lexemes in [&labelled, lexemes] {
        for mixed in [Mixed::Likeliest, Mixed::Always, Mixed::Never] {
            let lexemes = with_mixed_numbers(lexemes, mixed);
            for minus in [Minus::Likeliest, Minus::GoesOn, Minus::Sign] {
                let reading = running_on(&lexemes, minus, rules);
                if !readings.contains(&reading) {
                    readings.push(reading);
                }
            }
        }
    }
    readings
}

fn with_mixed_numbers(mut rest: &[Lexeme], when: Mixed) -> Vec<Lexeme> {
    let mut joined = Vec::<Lexeme>::new();
    while let Some(lexeme) = rest.split_off_first() {
        let mut after = rest;
        let mixed = take_mixed_number(lexeme, &mut after).filter(|_| {
            let is_result = joined.last().is_some_and(|it| it.symbol == Symbol::Equals);
            let goes_on = |it: &Lexeme| matches!(it.symbol, Symbol::Op(_) | Symbol::Equals);
            match when {
                Mixed::Never => false,
                _ if joined.last().is_some_and(Lexeme::is_stroke) => false,
                Mixed::Always => true,
                Mixed::Likeliest => !(is_result && after.first().is_some_and(goes_on)),
            }
        });
        if mixed.is_some() {
            rest = after;
        }
        joined.push(mixed.unwrap_or_else(|| lexeme.clone()));
    }
    joined
}

/// Makes `6/2=3, x9=27` the running chain `6/2=3x9=27`, and `9-3, x4` the product `(9-3)x4`.
fn running_on(lexemes: &[Lexeme], minus: Minus, rules: Rules) -> Vec<Lexeme> {
    let ends_side = |it: &Lexeme| matches!(it.symbol, Symbol::Stop | Symbol::Equals);
    let is_pause = |it: &Lexeme| it.symbol == Symbol::Stop || it.is_list_comma();
    let mut joined = Vec::<Lexeme>::new();
    for (place, lexeme) in lexemes.iter().enumerate() {
        let goes_on = match (&lexeme.symbol, minus) {
            _ if !joined.last().is_some_and(is_pause) => false,
            (Symbol::Op(Op::Sub), Minus::Likeliest) => !is_sign(lexemes, place, rules),
            (Symbol::Op(Op::Sub), Minus::Sign) | (Symbol::Op(Op::Root | Op::Fact), _) => false,
            (symbol, _) => matches!(symbol, Symbol::Op(_)),
        };
        let last = joined.iter().rposition(|it| !is_pause(it));
        let Some(last) = last.filter(|&last| goes_on && !ends_side(&joined[last])) else {
            joined.push(lexeme.clone());
            continue;
        };
        joined.truncate(last + 1);
        let start = joined.iter().rposition(ends_side).map_or(0, |before| before + 1);
        if start < last {
            joined.insert(start, joined[start].with(Symbol::Open(')')));
            joined.push(lexeme.with(Symbol::Close(')')));
        }
        joined.push(Lexeme { after_space: false, ..lexeme.clone() });
    }
    joined
}

fn is_sign(lexemes: &[Lexeme], place: usize, rules: Rules) -> bool {
    let [minus, number, after @ ..] = &lexemes[place..] else { return false };
    let was_a_result = lexemes[..place].windows(3).any(|it| {
        it[0].symbol == Symbol::Equals
            && it[1].symbol == minus.symbol
            && it[2].symbol == number.symbol
    });
    let stands_alone = after.first().is_none_or(|it| it.symbol == Symbol::Equals);
    let is_a_factor =
        after.first().is_some_and(|it| matches!(it.symbol, Symbol::Op(Op::Mul | Op::Div)));
    (was_a_result || is_a_factor || rules.is_signed()) && !stands_alone
}
