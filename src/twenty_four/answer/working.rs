//! Follows working line by line, in every way that it can be read.
//!
//! The first side of a line takes its operands from the piles and leaves a result. Each later side
//! either restates that result, or runs on from it. With the cards 1 2 2 6:
//!
//! | side of `2*2 = 4*1 = 4*6 = 24` | piles after it                                           |
//! |--------------------------------|----------------------------------------------------------|
//! | `2*2`                          | 1 6 (4)                                                  |
//! | `4*1`                          | 6 (4) if it runs on, or 1 6 (4) if it only restates 4    |
//! | `4*6`                          | (24), or 1 (24)                                          |
//! | `24`                           | the same two, of which the first is a solution           |

use super::Mistake;
use super::blame::Blame;
use super::lines::Line;
use super::piles::{Piles, Start};
use super::side::Side;
use crate::twenty_four::{Expr, Hand, Rules};

/// Honest working has two or three readings. The limit keeps a text full of `+1-1` quick to judge.
const MAX_READINGS: usize = 64;

/// The piles that each reading so far has left.
#[derive(Default)]
struct Readings(Vec<Piles>);

impl Readings {
    fn add(&mut self, piles: Piles) {
        if self.0.len() < MAX_READINGS && !self.0.iter().any(|known| known.is_like(&piles)) {
            self.0.push(piles);
        }
    }

    /// Returns the piles of the reading that has used most, which is the likeliest to be what was
    /// meant.
    fn furthest(&self) -> Result<&Piles, Mistake> {
        self.0.iter().min_by_key(|piles| piles.count()).ok_or(Mistake::Empty)
    }

    fn solution(&self, rules: Rules) -> Result<Expr, Mistake> {
        match self.0.iter().find_map(|piles| piles.solution(rules).ok()) {
            Some(expr) => Ok(expr),
            None => self.furthest()?.solution(rules),
        }
    }
}

/// Whether a later side may run on from the result, or must be equal to it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LaterSides {
    RunOnOrEqual,
    Equal,
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub hand: &'a Hand,
    pub rules: Rules,
}

impl Judge<'_> {
    /// The last step may come first, and be said again at the end. Or all may come backwards.
    pub fn solution(self, lines: &[Line]) -> Result<Expr, Mistake> {
        let start = || Readings(vec![Piles::new(self.hand)]);
        let in_order = |lines: &mut dyn Iterator<Item = &Line>| {
            let mut readings = start();
            for line in lines {
                readings = self.line(&readings, line)?;
            }
            readings.solution(self.rules)
        };
        let (first, rest) = lines.split_first().ok_or(Mistake::Empty)?;
        let Some(last) = rest.last() else {
            return self
                .wrong_total(&start(), first)
                .map_or_else(|| in_order(&mut lines.iter()), Err);
        };
        in_order(&mut lines.iter()).or_else(|as_written| {
            let is_heading = first.len() == 1 && self.names_target(first);
            let is_said_again = is_heading || self.is_same_last_step(first, last);
            let at_the_end = in_order(&mut rest.iter().chain([first]));
            let moved =
                if is_said_again { at_the_end.or(in_order(&mut rest.iter())) } else { at_the_end };
            moved.or_else(|moved| {
                let came_too_soon = self.line(&start(), first).is_err()
                    && !matches!(as_written, Mistake::FalseStep { .. })
                    && (self.names_target(first) || matches!(moved, Mistake::FalseStep { .. }));
                in_order(&mut lines.iter().rev()).or(Err(if came_too_soon {
                    moved
                } else {
                    as_written
                }))
            })
        })
    }

    fn is_worth_target(self, side: &Side) -> bool {
        side.readings.iter().any(|it| it.value == Some(i128::from(self.rules.target()).into()))
    }

    fn names_target(self, line: &Line) -> bool {
        line.iter().any(|side| side.as_number().is_some() && self.is_worth_target(side))
    }

    /// Says whether the first line is true of the target, and has the same numbers as the last.
    fn is_same_last_step(self, first: &Line, last: &Line) -> bool {
        let numbers = |line: &Line| {
            let worked = line.iter().filter(|side| side.has_operator());
            let mut texts: Vec<_> = worked
                .flat_map(|side| side.readings[0].numbers())
                .map(|it| it.text.clone())
                .collect();
            texts.sort_unstable();
            texts
        };
        first.iter().all(|side| self.is_worth_target(side)) && numbers(first) == numbers(last)
    }

    /// One expression of all the cards, with a number after it, is told simply what it comes to.
    fn wrong_total(self, start: &Readings, line: &Line) -> Option<Mistake> {
        let [left, right] = &line[..] else { return None };
        let (expression, total) = if left.has_operator() { (left, right) } else { (right, left) };
        if !expression.has_operator() {
            return None;
        }
        let total = total.as_number()?;
        let readings = self.chain(start, &[expression], LaterSides::Equal).ok()?;
        match readings.solution(self.rules) {
            Ok(expr) if expr.value() != total.value => {
                Some(Mistake::WrongTotal { value: expr.value()?, claimed: total.text.clone() })
            }
            Err(wrong @ Mistake::WrongValue(_)) => Some(wrong),
            Ok(_) | Err(_) => None,
        }
    }

    fn line(self, readings: &Readings, line: &Line) -> Result<Readings, Mistake> {
        let mut sides: Vec<_> = line.iter().collect();
        let mut outcomes = Vec::new();
        if line[0].has_operator() || !line.iter().any(Side::has_operator) {
            outcomes.push(self.chain(readings, &sides, LaterSides::RunOnOrEqual));
        }
        // A result may come first, in `24=(9-3)(6-2)=6*4` or in `24=6*4=(9-3)(6-2)`.
        if line[0].as_number().is_some() {
            sides.rotate_left(1);
            outcomes.push(self.chain(readings, &sides, LaterSides::Equal));
            sides[..line.len() - 1].reverse();
            outcomes.push(self.chain(readings, &sides, LaterSides::Equal));
        }
        let mut all = Readings::default();
        let mut first_mistake = None;
        for outcome in outcomes {
            match outcome {
                Ok(readings) => readings.0.into_iter().for_each(|piles| all.add(piles)),
                Err(mistake) => first_mistake = first_mistake.or(Some(mistake)),
            }
        }
        match first_mistake {
            Some(mistake) if all.0.is_empty() => Err(mistake),
            _ => Ok(all),
        }
    }

    fn chain(
        self,
        before: &Readings,
        sides: &[&Side],
        later_sides: LaterSides,
    ) -> Result<Readings, Mistake> {
        let blame = |piles| Blame { hand: self.hand, rules: self.rules, piles };
        let mut readings = self.first_side(before, sides[0]);
        if readings.0.is_empty() {
            return Err(blame(before.furthest()?).first_side(sides[0]));
        }
        for place in 1..sides.len() {
            let next = self.later_side(&readings, sides[place], later_sides);
            if next.0.is_empty() {
                let runs_on = later_sides == LaterSides::RunOnOrEqual;
                return Err(blame(readings.furthest()?).later_side(
                    &sides[..place],
                    sides[place],
                    runs_on,
                ));
            }
            readings = next;
        }
        Ok(readings)
    }

    fn first_side(self, readings: &Readings, side: &Side) -> Readings {
        let mut next = Readings::default();
        for piles in &readings.0 {
            for term in &side.readings {
                if let Ok(after) = piles.after(term, Start::AnyPile, self.rules) {
                    next.add(after);
                }
            }
        }
        next
    }

    fn later_side(self, readings: &Readings, side: &Side, later_sides: LaterSides) -> Readings {
        let mut next = Readings::default();
        for piles in &readings.0 {
            let Some(result) = piles.latest() else { continue };
            for term in &side.readings {
                if later_sides == LaterSides::RunOnOrEqual
                    && term.starts_with(result)
                    && let Ok(after) = piles.after(term, Start::LatestResult, self.rules)
                {
                    next.add(after);
                }
            }
            if side.readings.iter().any(|term| term.value == Some(result)) {
                next.add(piles.clone());
            }
        }
        next
    }
}
