//! The hands that Solve deals: any at all for Deal, and an easy one to begin with.

use super::Solve;
use super::state::Source;
use crate::cards::{Suit, TypedCard};
use crate::link::{Pile, Practice};
use crate::parts::puzzle_list::{PuzzleList, Question};
use crate::simulation::shuffle;
use crate::twenty_four::tiles::draw_tiles;
use crate::twenty_four::{Level, Limit, Pattern};
use crate::world::{Status, World};

/// Among so many easy hands there is one that shows the game well.
const HANDS_TO_CHOOSE_FROM: usize = 100;

/// The best first hand comes down to a product such as 3 × 8, and has one face card, to show what
/// that is worth.
fn merit(question: &Question) -> (bool, bool) {
    let faces = question.puzzle.cards().iter().filter(|card| card.number() > 10).count();
    (matches!(question.answer.and_then(Pattern::of), Some(Pattern::Product(2.., _))), faces == 1)
}

impl Solve {
    pub(super) fn deal_if_needed(&mut self, world: &mut World) {
        if let Source::EasyToCome(seed) = self.source {
            self.deal_easy_hand(seed, world);
        }
        if self.source == Source::AnyToCome {
            self.entry.set(self.any_hand(world.random_seed()));
            self.source = Source::Dealt;
            self.drawn_target = None;
        }
        if self.deal().draws_target && self.drawn_target.is_none() && !self.is_dealing() {
            self.drawn_target = Some(draw_tiles(None, world.random_seed()).1);
        }
    }

    /// If there is no easy hand to be had, any will do.
    fn deal_easy_hand(&mut self, seed: u64, world: &mut World) {
        let deal = self.deal();
        let is_of_tiles = deal.pile == Pile::Tiles;
        if !is_of_tiles && self.size() > self.hand_rules().most_cards(Limit::Grading) {
            self.source = Source::AnyToCome;
            return;
        }
        let practice = Practice {
            rules: self.rules.get().rules,
            deal,
            level: Some(Level::Easy),
            ..Practice::default()
        };
        let list =
            PuzzleList::first(practice, seed, if is_of_tiles { 1 } else { HANDS_TO_CHOOSE_FROM });
        list.want(world);
        if let Some(best) = list.questions(world).into_iter().flatten().max_by_key(merit) {
            self.entry.set(best.puzzle.cards().into());
            self.drawn_target = deal.draws_target.then(|| best.puzzle.rules().target());
            self.source = Source::Dealt;
        } else if !list.job(world).is_some_and(|job| matches!(job.status, Status::Working(_))) {
            self.source = Source::AnyToCome;
        }
    }

    fn any_hand(&self, seed: u64) -> Vec<TypedCard> {
        let deal = self.deal();
        if deal.pile == Pile::Tiles {
            let tiles = draw_tiles(deal.large.0, seed).0;
            return tiles.into_iter().filter_map(|it| TypedCard::new(it, None)).collect();
        }
        let red = self.hand_rules().is_signed().then_some(Suit::Hearts);
        let of_colours = |number| [None, red].map(|suit| TypedCard::new(number, suit));
        let cards: Vec<_> = deal.numbers().into_iter().flat_map(of_colours).flatten().collect();
        // There are two suits of each colour, unless that is too few. Digits never run out.
        let is_deck = deal.pile == Pile::Cards && 2 * cards.len() >= self.size();
        let mut cards = cards.repeat(if is_deck { 2 } else { 50 });
        shuffle(&mut cards, seed);
        cards.truncate(self.size());
        cards
    }
}
