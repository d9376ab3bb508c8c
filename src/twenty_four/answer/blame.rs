//! Names the mistake in a side that has no right reading.

use super::number::Number;
use super::piles::{Fault, Piles, Start};
use super::side::Side;
use super::term::Term;
use super::{Mistake, Refusal};
use crate::twenty_four::{Hand, Rules, Value};

/// This is where the working stood when it came to the side that is wrong.
pub struct Blame<'a> {
    pub hand: &'a Hand,
    pub rules: Rules,
    pub piles: &'a Piles,
}

impl Blame<'_> {
    /// Names the mistake in the side that opens a line.
    pub fn first_side(&self, side: &Side) -> Mistake {
        self.least_fault(side, None).unwrap_or(Mistake::Empty)
    }

    /// Names the mistake in a side that follows the `earlier` ones of its line.
    pub fn later_side(&self, earlier: &[&Side], side: &Side, line_runs_on: bool) -> Mistake {
        let Some(value) = self.piles.latest() else { return Mistake::Empty };
        let may_run_on = line_runs_on && self.piles.count() > 1 && side.has_operator();
        if may_run_on && let Some(mistake) = self.least_fault(side, Some(value)) {
            return mistake;
        }
        // In `9-3=5*4` the claim is 5 if there is a 4 to go on with, and otherwise 5 × 4.
        let runs_on = |term: &&Term| {
            may_run_on && self.piles.after(term, Start::LatestResult, self.rules).is_ok()
        };
        let first_operand = side.readings.iter().rfind(runs_on).and_then(|it| it.numbers().next());
        let claimed = match (side.as_number(), first_operand) {
            (Some(number), _) => &number.text,
            (None, Some(first)) => &first.text,
            (None, None) => &side.readings[0].text,
        };
        let terms = earlier.iter().flat_map(|side| &side.readings);
        let worked = terms.rev().find(|term| !term.is_number() && term.value == Some(value));
        let worked = worked.map_or_else(|| value.to_string(), |term| term.text.clone());
        Mistake::FalseStep { worked, value, claimed: claimed.clone() }
    }

    /// Names the mistake in the reading that lacks the fewest operands, of those that run on from
    /// `result`.
    fn least_fault(&self, side: &Side, result: Option<Value>) -> Option<Mistake> {
        let start = if result.is_some() { Start::LatestResult } else { Start::AnyPile };
        let terms =
            side.readings.iter().filter(|term| result.is_none_or(|it| term.starts_with(it)));
        let faults =
            terms.filter_map(|term| Some((term, self.piles.after(term, start, self.rules).err()?)));
        let (term, fault) = faults.min_by_key(|(_, fault)| match fault {
            Fault::Missing(numbers) => numbers.len(),
            Fault::Forbidden(_) => 0,
        })?;
        Some(match fault {
            Fault::Missing(numbers) => {
                let hand = self.hand.values();
                let not_held =
                    numbers.iter().find(|it| it.card().is_none_or(|it| !hand.contains(&it)));
                self.missing(not_held.or(numbers.first())?, term)
            }
            Fault::Forbidden(mistake) => mistake,
        })
    }

    /// Says why no pile is left for this number.
    fn missing(&self, number: &Number, term: &Term) -> Mistake {
        let (piles, hand) = (self.piles, self.hand.values());
        let mut steps = piles.results.iter().flat_map(|(_, expr)| expr.steps());
        if let Some(step) = steps.find(|step| Some(step.result) == number.value) {
            return Mistake::UsedUp(step.result);
        }
        let opposite = number.card().filter(|card| !hand.contains(card)).and_then(i16::checked_neg);
        if let Some(card) = opposite.filter(|it| self.rules.is_signed() && piles.cards.contains(it))
        {
            return Mistake::WrongSign(card);
        }
        let text = &number.text;
        match number.card().filter(|card| hand.contains(card)) {
            Some(value) => {
                let copies = |cards: &[i16]| cards.iter().filter(|&&card| card == value).count();
                let here = term.numbers().filter(|it| it.card() == Some(value)).count();
                let held = copies(hand);
                Mistake::UsedTooOften { value, used: held - copies(&piles.cards) + here, held }
            }
            None if text.starts_with('-') && !self.rules.is_signed() => {
                Mistake::Refused(Refusal::Negation)
            }
            None if text.contains('.') && number.card().is_none() => {
                Mistake::Refused(Refusal::Decimal)
            }
            None if joins_cards(text, hand) => Mistake::JoinedDigits(text.clone()),
            None => Mistake::NotInHand(text.clone()),
        }
    }
}

/// Says whether the digits spell some of the ascending `cards`, one after another.
fn joins_cards(digits: &str, cards: &[i16]) -> bool {
    let first_of_its_value = |&place: &usize| place == 0 || cards[place] != cards[place - 1];
    digits.is_empty()
        || (0..cards.len()).filter(first_of_its_value).any(|place| {
            let others = [&cards[..place], &cards[place + 1..]].concat();
            digits
                .strip_prefix(&cards[place].to_string())
                .is_some_and(|rest| joins_cards(rest, &others))
        })
}
