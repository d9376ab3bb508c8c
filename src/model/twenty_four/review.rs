//! What a game leaves behind, on Play or in a round: mistakes, and the pace at each pattern.

use super::Game;
use super::game::Turn;
use crate::link::{CARDS, DealSettings, Link, Page, Practice};
use crate::model::records::{Miss, Trouble};
use crate::model::{Effect, Spot, World};
use crate::twenty_four::Pattern;

/// For each step that a hand takes. Four cards are very slow from a minute and a half.
const VERY_SLOW_MS: f64 = 30_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Solved,
    Helped,
    Near,
    Unsolved,
}

impl Game {
    pub fn outcome(&self) -> Outcome {
        match self.win {
            None => Outcome::Unsolved,
            Some(_) if self.had_help => Outcome::Helped,
            Some(win) if win.is_near_miss => Outcome::Near,
            Some(_) => Outcome::Solved,
        }
    }

    /// In a game of tiles.
    pub fn points(&self) -> u32 {
        match self.outcome() {
            Outcome::Solved => self.points_for(self.rules().target()),
            Outcome::Near => self.nearest.map_or(0, |it| self.points_for(it)),
            Outcome::Helped | Outcome::Unsolved => 0,
        }
    }

    fn very_slow_ms(&self) -> f64 {
        VERY_SLOW_MS * (self.hand.size() - 1) as f64
    }

    /// To this hand alone, under its rules.
    pub fn link(&self, page: Page) -> Link {
        // A hand from a link may be of another size than the deal, which then says nothing of it.
        let size = Some(self.practice.deal.size).filter(|&size| size == self.hand.size());
        let size = size.unwrap_or(DealSettings::default().size);
        let deal = DealSettings { size, ..self.practice.deal }.tidied();
        let practice = Practice { rules: self.rules(), deal, ..Practice::default() };
        Link::new(page)
            .with(CARDS, self.cards_param())
            .with_practice(practice)
            .with_drawn_target(self.rules().target())
    }

    /// A hand without a solution has nothing to teach.
    fn note_trouble(&self, trouble: Trouble, world: &mut World) {
        let Some(answer) = self.answer else { return };
        let (link, answer) = (self.link(Page::Play).to_string(), format!("{answer:#}"));
        let miss = Miss { puzzle: self.puzzle(), day: world.today(), trouble, link, answer };
        world.records.mistakes.change(move |book| book.add(&miss));
    }

    /// A hand that was not solved unaided counts as very slow.
    fn note_pace(&self, world: &mut World) {
        let least = if self.outcome() == Outcome::Solved { 0.0 } else { self.very_slow_ms() };
        let (practice, size, ms) =
            (self.practice, self.hand.size(), self.elapsed_ms.max(least) as u32);
        if let Some(pattern) = self
            .answer
            .and_then(Pattern::of)
            .filter(|_| self.is_timed && !self.scores_near_misses())
        {
            world.records.paces.change(move |paces| paces.add(practice, size, pattern, ms));
        }
    }

    pub(super) fn review(&mut self, turn: Turn, world: &mut World) {
        if turn == Turn::Helped {
            return self.note_trouble(Trouble::Helped, world);
        }
        world.outbox.push(Effect::ScrollTo(Spot::Game));
        world.drop_double_tap();
        self.note_pace(world);
        world.records.mistakes.refresh();
        let puzzle = self.puzzle();
        match self.outcome() {
            Outcome::Solved if world.records.mistakes.is_due(&puzzle, world.today()) => {
                self.is_mastered = true;
                world.records.mistakes.change(move |book| book.remove(&puzzle));
            }
            Outcome::Solved if self.elapsed_ms > self.very_slow_ms() => {
                self.note_trouble(Trouble::Slow, world)
            }
            Outcome::Helped => self.note_trouble(Trouble::Helped, world),
            Outcome::Solved | Outcome::Near | Outcome::Unsolved => {}
        }
    }

    pub(super) fn review_time_out(&self, world: &mut World) {
        if self.elapsed_ms > self.very_slow_ms() && !self.is_won() {
            self.note_trouble(Trouble::Slow, world);
        }
    }

    pub(super) fn review_skip(&self, world: &mut World) {
        self.note_pace(world);
        self.note_trouble(Trouble::Skipped, world);
    }
}
