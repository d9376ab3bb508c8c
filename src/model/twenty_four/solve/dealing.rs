//! The hands that Solve deals: any at all for Deal, and an easy one to begin with.

use super::SolveScreen;
use crate::cards::TypedCard;
use crate::link::{DealSettings, Pile, Practice};
use crate::model::settings::usual_deal;
use crate::model::twenty_four::puzzles::Supply;
use crate::model::{DealEdit, PracticeEdit, Status, World};
use crate::simulation::shuffle;
use crate::twenty_four::tiles::draw_tiles;
use crate::twenty_four::{Level, Solver};

/// Among so many easy hands there is one with a face card, to show what that is worth.
const HANDS_TO_CHOOSE_FROM: usize = 40;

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
        let with_face = questions
            .iter()
            .find(|it| it.cards.iter().filter(|card| card.number() > 10).count() == 1);
        if let Some(question) = with_face.or(questions.first()) {
            self.entry.set(question.cards.clone());
            (self.has_cards, self.drawn_target) = (true, Some(question.target));
        }
        !self.has_cards
            && supply.state(world).job.is_some_and(|job| matches!(job.status, Status::Working(_)))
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
            self.deal_hand(world);
            self.has_cards = true;
        }
    }

    fn deal_hand(&mut self, world: &mut World) {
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
                shuffle(&mut numbers, world.random_seed());
            }
            Pile::Tiles => numbers = draw_tiles(self.deal.large.0, world.random_seed()).0,
        }
        self.entry.set(
            numbers
                .into_iter()
                .take(self.size())
                .filter_map(|number| TypedCard::new(number, None))
                .collect(),
        );
    }
}
