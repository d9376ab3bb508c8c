//! The hands that Solve deals: any at all for Deal, and an easy one to begin with.

use super::SolveScreen;
use crate::cards::TypedCard;
use crate::link::{DealSettings, Pile, Practice};
use crate::model::settings::usual_deal;
use crate::model::twenty_four::puzzles::Supply;
use crate::model::{DealEdit, PracticeEdit, Status, World};
use crate::simulation::shuffle;
use crate::twenty_four::tiles::draw_tiles;
use crate::twenty_four::{Hand, Level, Op, Pattern, Rules, Solver, at_a_glance};

/// Among so many easy hands there is one with a face card, to show what that is worth.
const HANDS_TO_CHOOSE_FROM: usize = 40;
/// Enough to meet a plain hand under any rules that have a fair number of them.
const DEALS_TO_TRY: u64 = 200;

fn has_one_face_card(cards: &[TypedCard]) -> bool {
    cards.iter().filter(|card| card.number() > 10).count() == 1
}

impl SolveScreen {
    pub(in crate::model) fn welcome(world: &mut World) -> Self {
        let (deal, easy_seed) = (usual_deal(*world.records.practice), Some(world.random_seed()));
        Self { deal, is_welcome: true, hides_answers: true, easy_seed, ..Self::default() }
    }

    /// A named game is for this screen too, and brings a new hand.
    pub(in crate::model) fn follow(&mut self, edit: PracticeEdit, world: &mut World) {
        let before = self.deal;
        self.leave_welcome_unless(matches!(
            edit,
            PracticeEdit::Game(_)
                | PracticeEdit::Level(_)
                | PracticeEdit::Pattern(_)
                | PracticeEdit::WithUnsolvable(_)
        ));
        match edit {
            PracticeEdit::Game(_) => self.deal = world.settings.practice.deal,
            PracticeEdit::Deal(
                edit @ (DealEdit::Pile(_) | DealEdit::Large(_) | DealEdit::DrawsTarget(_)),
            ) => edit.apply(&mut self.deal),
            _ => return,
        }
        if (DealSettings { draws_target: before.draws_target, ..self.deal }) != before
            || self.is_welcome
        {
            self.ask_for_easy_hand(world);
        }
    }

    pub(super) fn leave_welcome_unless(&mut self, stays: bool) {
        if self.is_welcome && !stays {
            (self.is_welcome, self.hides_answers) = (false, false);
        }
    }

    pub(super) fn ask_for_easy_hand(&mut self, world: &mut World) {
        (self.has_cards, self.correcting, self.easy_seed) =
            (false, None, Some(world.random_seed()));
        self.entry.set(Vec::new());
    }

    /// Says whether the hand is still to come. If there is none to be had, any will do.
    fn awaits_easy_hand(&mut self, world: &mut World) -> bool {
        let is_graded =
            self.deal.pile == Pile::Tiles || self.size() <= Solver::MAX_EXPRESSIONS_SIZE;
        let Some(seed) = self.easy_seed.filter(|_| !self.has_cards && is_graded) else {
            return false;
        };
        if let Some(cards) = self.plain_hand(world.settings.rules(), seed) {
            self.entry.set(cards);
            self.has_cards = true;
            return false;
        }
        let practice = Practice {
            rules: world.settings.rules(),
            deal: self.deal,
            level: Some(Level::Easy),
            ..Practice::default()
        };
        let supply = Supply::first(
            practice,
            seed,
            if self.deal.pile == Pile::Tiles { 1 } else { HANDS_TO_CHOOSE_FROM },
        );
        supply.want(world);
        let questions = supply.questions(world).unwrap_or_default();
        let with_face = questions.iter().find(|it| has_one_face_card(&it.cards));
        if let Some(question) = with_face.or(questions.first()) {
            self.entry.set(question.cards.clone());
            (self.has_cards, self.drawn_target) = (true, Some(question.target));
        }
        !self.has_cards
            && supply.state(world).job.is_some_and(|job| matches!(job.status, Status::Working(_)))
    }

    /// One that comes down to a product such as 3 × 8, where the rules have products. It is found
    /// without a worker, so that the first screen need not wait for one.
    fn plain_hand(&self, rules: Rules, seed: u64) -> Option<Vec<TypedCard>> {
        let plain = [Op::Add, Op::Sub, Op::Mul];
        let has_all = plain.iter().all(|op| rules.ops().contains(op));
        let rules = rules.with_ops(&plain).ok().filter(|_| has_all).unwrap_or(rules);
        let has_face_cards = self.deal.numbers().iter().any(|&number| number > 10);
        let is_plain = |cards: &Vec<TypedCard>| {
            let hand = Hand::from_cards(cards, rules.faces()).ok();
            let solution = hand.and_then(|hand| at_a_glance(&hand, rules)?);
            let pattern = solution.and_then(|it| Pattern::of(it.expr()));
            pattern.is_some_and(|it| !has_all || matches!(it, Pattern::Product(2.., _)))
        };
        let deals = (0..DEALS_TO_TRY).map(|turn| self.dealt(seed.wrapping_add(turn << 32)));
        deals.filter(|cards| !has_face_cards || has_one_face_card(cards)).find(is_plain)
    }

    pub fn is_dealing(&self) -> bool {
        !self.has_cards
    }

    pub(super) fn deal_if_needed(&mut self, world: &mut World) {
        if self.awaits_easy_hand(world) {
            return;
        }
        self.easy_seed = None;
        if self.deal.draws_target && !(self.has_cards && self.drawn_target.is_some()) {
            self.drawn_target = Some(draw_tiles(None, world.random_seed()).1);
        }
        if !self.has_cards {
            self.entry.set(self.dealt(world.random_seed()));
            self.has_cards = true;
        }
    }

    fn dealt(&self, seed: u64) -> Vec<TypedCard> {
        let mut numbers = self.deal.numbers();
        match self.deal.pile {
            Pile::Cards | Pile::Digits => {
                // Four suits of each rank, unless that is too few. Digits come any number of times.
                let copies = if self.deal.pile == Pile::Cards && 4 * numbers.len() >= self.size() {
                    4
                } else {
                    100
                };
                numbers = numbers.repeat(copies);
                shuffle(&mut numbers, seed);
            }
            Pile::Tiles => numbers = draw_tiles(self.deal.large.0, seed).0,
        }
        numbers.into_iter().take(self.size()).filter_map(|it| TypedCard::new(it, None)).collect()
    }
}
