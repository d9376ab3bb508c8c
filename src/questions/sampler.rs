//! Simulates a question. Every deal of every trial is dealt and judged, also those thrown away.

use std::ops::Range;

use super::{Game, Kind, Question};
use crate::cards::TypedCard;
use crate::niu::{CategoryExperiment, Seating, TableExperiment};
use crate::simulation::{Hands, Judge, LANES, LastTrial, Trials, Words, generator};
use crate::twenty_four::SolvableExperiment;

/// A trial takes an unknown number of deals. So many trials share a random stream, and a stretch
/// that begins among them deals the earlier ones again. A trial of many deals has a stream to itself.
fn trials_to_a_stream(question: &Question) -> u64 {
    match &question.kind {
        Kind::Given(condition) if condition.named_cards().len() > 2 => 1,
        &Kind::Series { deals, .. } if usize::from(deals) > LANES => 1,
        _ => 64,
    }
}

/// An endless row of deals, which are dealt many at a time and looked at one by one.
struct Deals {
    judge: Box<dyn Judge>,
    words: Words,
    hands: Hands,
    lane: usize,
}

impl Deals {
    fn advance(&mut self) {
        self.lane += 1;
        if self.lane >= LANES {
            self.judge.shoe().deal(&mut self.words, &mut self.hands);
            self.judge.look_at(&self.hands);
            self.lane = 0;
        }
    }

    fn result(&mut self) -> Option<i32> {
        self.judge.result(&self.hands, self.lane)
    }

    fn next_result(&mut self) -> Option<i32> {
        self.advance();
        self.result()
    }

    fn cards(&self) -> Vec<TypedCard> {
        self.judge.cards(&self.hands, self.lane)
    }
}

pub struct QuestionSampler {
    question: Question,
    seed: u64,
    deals: Deals,
    /// The deals stand at the start of this trial.
    next_trial: u64,
    last: LastTrial,
}

impl QuestionSampler {
    /// The result is `None` if there can be no trial.
    pub fn new(question: Question, seed: u64) -> Option<Self> {
        let table = |rules: &_, seats| Seating::new(Clone::clone(rules), &vec![Vec::new(); seats]);
        let judge: Box<dyn Judge> = match &question.game {
            _ if !question.is_possible() => return None,
            &Game::TwentyFour(rules, deal) => Box::new(SolvableExperiment::new(rules, deal)),
            Game::Niu(rules) => Box::new(CategoryExperiment::of(&table(rules, 1).ok()?)),
            Game::AgainstBanker(rules) => Box::new(TableExperiment::of(&table(rules, 2).ok()?)),
        };
        let hands = judge.shoe().empty_hands();
        let deals = Deals { judge, words: Words::new(generator(seed, 0)), hands, lane: LANES };
        Some(Self { question, seed, deals, next_trial: 0, last: LastTrial::default() })
    }

    /// Deals one trial, and adds it to the counts.
    fn tally(&mut self, counts: &mut [u64]) {
        let Self { question, deals, last, .. } = self;
        let size = question.game.hand_size();
        let is_hit = |result: i32| question.hits.contains(&result);
        last.thrown_away = None;
        last.scores.clear();
        let answer = match &question.kind {
            Kind::Given(condition) => loop {
                deals.advance();
                let mut hand = deals.cards();
                hand.truncate(size);
                if condition.is_met_by(&hand) {
                    break deals.result().map(is_hit);
                }
                counts[Question::THROWN_AWAY] += 1;
                last.thrown_away = Some(hand);
            },
            Kind::After { earlier, times } => {
                let mut streak = 0;
                while streak < *times {
                    let goes_on = deals.next_result().is_some_and(|it| earlier.contains(&it));
                    streak = if goes_on { streak + 1 } else { 0 };
                    counts[Question::THROWN_AWAY] += 1;
                }
                deals.next_result().map(is_hit)
            }
            &Kind::Series { goal, deals: count } => {
                let scores =
                    (0..count).map(|_| Some(goal.score(deals.next_result()?, &question.hits)));
                last.scores.extend(scores.flatten());
                let is_decided = last.scores.len() == usize::from(count);
                if !is_decided {
                    last.scores.clear();
                }
                is_decided.then(|| goal.is_reached_by(goal.measure(&last.scores)))
            }
            Kind::Which(conditions) => {
                deals.advance();
                let hand = deals.cards();
                for (count, it) in counts[Question::FIRST_CONDITION..].iter_mut().zip(conditions) {
                    *count += u64::from(it.is_met_by(&hand[..size]));
                }
                None
            }
        };
        if let Some(is_yes) = answer {
            counts[if is_yes { Question::YES } else { Question::NO }] += 1;
        }
    }
}

impl Trials for QuestionSampler {
    fn count(&mut self, trials: Range<u64>) -> Vec<u64> {
        let conditions = if let Kind::Which(all) = &self.question.kind { all.len() } else { 0 };
        let mut counts = vec![0; Question::FIRST_CONDITION + conditions];
        let mut unwanted = counts.clone();
        let group = trials_to_a_stream(&self.question);
        let group_start = trials.start - trials.start % group;
        let goes_on = (group_start..=trials.start).contains(&self.next_trial);
        for trial in if goes_on { self.next_trial } else { group_start }..trials.end {
            if trial % group == 0 {
                self.deals.words = Words::new(generator(self.seed, trial / group));
                self.deals.lane = LANES;
            }
            self.tally(if trial < trials.start { &mut unwanted } else { &mut counts });
            self.next_trial = trial + 1;
        }
        counts
    }

    fn last_trial(&self) -> LastTrial {
        let cards = if self.deals.lane < LANES { self.deals.cards() } else { Vec::new() };
        LastTrial { cards, ..self.last.clone() }
    }
}
