//! Rewrites turns of speech as plain working, in which only commas and equals signs part things.

use super::Mistake;
use super::lexer::{Lexeme, Link, Symbol};
use crate::twenty_four::Op;

/// These phrases can be read in only one way.
pub fn in_plain_working(lexemes: Vec<Lexeme>) -> Result<Vec<Lexeme>, Mistake> {
    let mut lexemes = without_links(&lexemes)?;
    open_bracketed_steps(&mut lexemes);
    let mut plain = Vec::new();
    for mut lexeme in lexemes {
        if lexeme.symbol == Symbol::Arrow {
            lexeme.symbol = if is_complete_step(&plain) { Symbol::Stop } else { Symbol::Equals };
        }
        // In `6乘4，等于24` the comma is only a breath, and in `答案是…` nothing is yet equal.
        if lexeme.symbol == Symbol::Equals {
            let is_labelled = !plain.is_empty();
            while plain.pop_if(|last: &mut Lexeme| last.symbol == Symbol::Stop).is_some() {}
            if is_labelled && plain.is_empty() {
                continue;
            }
        }
        plain.push(lexeme);
    }
    Ok(plain)
}

/// An arrow leads on to the next step after `9-3=6`, or after the target that heads the working.
fn is_complete_step(before: &[Lexeme]) -> bool {
    let side = before.rsplit(|it| it.symbol == Symbol::Equals).next().unwrap_or_default();
    let is_result = side.len() < before.len();
    let side: Vec<_> = side.iter().skip_while(|it| it.symbol == Symbol::Stop).collect();
    let has_sign = is_result && side.first().is_some_and(|it| it.symbol == Symbol::Op(Op::Sub));
    match side[usize::from(has_sign)..] {
        [lone] => lone.number().is_some(),
        [above, stroke, below] | [_, above, stroke, below] if is_result && stroke.is_stroke() => {
            let fraction = above.number().zip(below.number()).and_then(|(a, b)| a.over(b));
            fraction.is_some()
        }
        _ => false,
    }
}

/// Takes out the small words of `add 1 and 2`, `subtract 3 from 9` and 二又三分之二.
fn without_links(mut rest: &[Lexeme]) -> Result<Vec<Lexeme>, Mistake> {
    let mut plain = Vec::<Lexeme>::new();
    while let Some(lexeme) = rest.split_off_first() {
        let Symbol::Link(link) = lexeme.symbol else {
            plain.push(lexeme.clone());
            continue;
        };
        let next = rest.first().filter(|it| it.number().is_some());
        match (link, &mut plain[..], next) {
            (Link::PartsOf, [.., below], Some(above)) => {
                let fraction = above.number().zip(below.number()).and_then(|(a, b)| a.over(b));
                below.symbol = Symbol::Number(fraction.ok_or(lexeme.out_of_place())?);
                rest = &rest[1..];
            }
            (Link::AndAFraction, [.., _], Some(_)) => plain.push(lexeme.clone()),
            (Link::And | Link::By | Link::From, [earlier @ .., verb, first], Some(second))
                if is_command(earlier, verb, link) && first.number().is_some() =>
            {
                let (mut left, mut right) = (first.clone(), second.clone());
                if link == Link::From {
                    (left, right) = (right, left);
                }
                let op = std::mem::replace(verb, left);
                *first = Lexeme { after_space: false, ..op };
                plain.push(right);
                rest = &rest[1..];
            }
            (Link::ResultOf, ..) => {
                let start = start_of_last_chain(&plain).ok_or(lexeme.out_of_place())?;
                plain.insert(start, plain[start].with(Symbol::Open(')')));
                plain.push(lexeme.with(Symbol::Close(')')));
            }
            // "4 and 4 make 8"
            (Link::And, [earlier @ .., _], Some(_))
                if begins_step(earlier)
                    && rest.get(1).is_some_and(|it| it.symbol == Symbol::Equals) =>
            {
                plain.push(lexeme.with(Symbol::Op(Op::Add)));
            }
            (Link::And, ..) => plain.push(lexeme.with(Symbol::Stop)),
            (Link::By, [.., Lexeme { symbol: Symbol::Op(_), .. }], _) => {}
            _ => return Err(lexeme.out_of_place()),
        }
    }
    join_mixed_numbers(plain)
}

/// Says whether a step begins with a verb that goes with this word.
fn is_command(earlier: &[Lexeme], verb: &Lexeme, link: Link) -> bool {
    let goes_with = matches!(
        (&verb.symbol, link),
        (Symbol::Op(Op::Add | Op::Mul), Link::And)
            | (Symbol::Op(Op::Add | Op::Mul | Op::Div), Link::By)
            | (Symbol::Op(Op::Sub), Link::From)
    );
    goes_with && begins_step(earlier)
}

fn begins_step(earlier: &[Lexeme]) -> bool {
    earlier.last().is_none_or(|it| it.symbol == Symbol::Stop)
}

/// Finds where the closing run of one operator begins: at the 9 of `6*9-3`.
fn start_of_last_chain(lexemes: &[Lexeme]) -> Option<usize> {
    let mut depth = 0;
    let mut chain_op = None;
    let before = lexemes.iter().rposition(|lexeme| match lexeme.symbol {
        Symbol::Close(_) | Symbol::Open(_) => {
            depth += if matches!(lexeme.symbol, Symbol::Close(_)) { 1 } else { -1 };
            depth < 0
        }
        Symbol::Op(op) if depth == 0 && !op.is_extra() => *chain_op.get_or_insert(op) != op,
        Symbol::Stop | Symbol::Equals | Symbol::Arrow => true,
        _ => false,
    });
    chain_op.and(Some(before.map_or(0, |place| place + 1)))
}

fn join_mixed_numbers(lexemes: Vec<Lexeme>) -> Result<Vec<Lexeme>, Mistake> {
    let mut rest = &lexemes[..];
    let mut joined = Vec::<Lexeme>::new();
    while let Some(lexeme) = rest.split_off_first() {
        if lexeme.symbol == Symbol::Link(Link::AndAFraction) {
            let mixed = joined.pop().and_then(|whole| take_mixed_number(&whole, &mut rest));
            joined.push(mixed.ok_or(lexeme.out_of_place())?);
        } else {
            joined.push(lexeme.clone());
        }
    }
    Ok(joined)
}

/// Takes a fraction below 1 from the front of `rest`, and adds it to a whole number.
pub fn take_mixed_number(whole: &Lexeme, rest: &mut &[Lexeme]) -> Option<Lexeme> {
    let (fraction, length) = match rest {
        [above, stroke, below, ..] if stroke.is_stroke() && above.number()?.card().is_some() => {
            (above.number()?.over(below.number()?)?, 3)
        }
        _ => (rest.first()?.number()?.clone(), 1),
    };
    let mixed = whole.number()?.and(&fraction)?;
    *rest = &rest[length..];
    Some(whole.with(Symbol::Number(mixed)))
}

/// Brackets round an equals sign, as in `[9-3=6] [6-2=4]`, only set a step apart.
fn open_bracketed_steps(lexemes: &mut [Lexeme]) {
    let mut open = Vec::new();
    for place in 0..lexemes.len() {
        match lexemes[place].symbol {
            Symbol::Open(closer) => open.push((place, closer, false)),
            Symbol::Equals | Symbol::Arrow => {
                open.last_mut().into_iter().for_each(|it| it.2 = true)
            }
            Symbol::Close(closer) => {
                if let Some((start, expected, true)) = open.pop()
                    && expected == closer
                {
                    lexemes[start].symbol = Symbol::Stop;
                    lexemes[place].symbol = Symbol::Stop;
                }
            }
            _ => {}
        }
    }
}
