//! The hand last dealt, with its verdict, so that a pupil sees what one trial is.

use super::watching::READABLE_TRIALS;
use super::{Phase, Simulation, Topic};
use crate::cards::TypedCard;
use crate::jobs::{FindOne, Subject};
use crate::link::Pace;
use crate::niu::{HAND_SIZE, HouseRules, JudgedHand};
use crate::questions::{Game, Goal, Kind, Question};
use crate::twenty_four::{Expr, Hand, Rules, Undecided};
use crate::world::World;

pub enum Trial<'a> {
    /// With the target, and a solution or that there is none once the solver has said.
    Numbers(&'a [TypedCard], i32, Option<Result<Option<Expr>, Undecided>>),
    Niu(JudgedHand),
    /// Each seat that the charted row is about, with its hand.
    Seats(Vec<(usize, JudgedHand)>),
    /// With the score of each of its deals.
    Series(Goal, &'a [i32]),
}

/// A trial's cards and rules, with the target that was drawn if one was.
fn puzzle<'a>(cards: &'a [TypedCard], subject: &Subject) -> Option<(&'a [TypedCard], Rules)> {
    let (rules, deal) = subject.of_24()?;
    let (cards, drawn) = cards.split_at_checked(deal.size())?;
    Some((cards, drawn.first().map_or(Ok(rules), |it| rules.with_target(it.number().into())).ok()?))
}

fn verdict(cards: &[TypedCard], seat: usize, rules: &HouseRules) -> Option<JudgedHand> {
    Some(JudgedHand::new(*cards.as_chunks::<HAND_SIZE>().0.get(seat)?, rules))
}

impl Simulation {
    /// Whether hands stay long enough to be read.
    pub fn is_readable(&self) -> bool {
        self.driver().is_some_and(|driver| match driver.phase {
            Phase::Running => {
                self.settings.pace == Pace::Watch && driver.trials() <= READABLE_TRIALS
            }
            Phase::Paused => true,
            Phase::Idle | Phase::Done => false,
        })
    }

    pub(super) fn trial_job(&self) -> Option<FindOne> {
        let driver = self.driver().filter(|_| self.is_readable())?;
        let (cards, rules) = puzzle(driver.run.last_cards(), &driver.plan.subject)?;
        Some(FindOne(Hand::under(rules, cards).ok()?, rules))
    }

    /// `None` before the first trial.
    pub fn last_trial(&self, world: &World) -> Option<Trial<'_>> {
        let driver = self.driver().filter(|driver| driver.trials() > 0)?;
        let cards = driver.run.last_cards();
        Some(match &driver.plan.subject {
            &Subject::Question(Question { kind: Kind::Series { goal, .. }, .. }) => {
                Trial::Series(goal, &driver.run.last_trial().scores)
            }
            Subject::Question(Question {
                game: Game::Niu(rules) | Game::AgainstBanker(rules),
                ..
            }) => Trial::Niu(verdict(cards, 0, rules)?),
            Subject::Solvable(..) | Subject::Question(_) => {
                let (cards, rules) = puzzle(cards, &driver.plan.subject)?;
                Trial::Numbers(
                    cards,
                    rules.target(),
                    world.work(self.trial_job()).report.as_deref().copied(),
                )
            }
            Subject::Category(table) => Trial::Niu(verdict(cards, 0, table.rules())?),
            Subject::Table(table) => {
                let (Topic::Duel(seat, _) | Topic::Best(seat)) = self.charted()?.1.topic else {
                    return None;
                };
                let player = if seat == table.banker() { table.players().next()? } else { seat };
                let seats = [table.banker(), player].into_iter();
                Trial::Seats(
                    seats
                        .filter_map(|seat| Some((seat, verdict(cards, seat, table.rules())?)))
                        .collect(),
                )
            }
        })
    }
}
