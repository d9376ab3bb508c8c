//! What passes between the screens on which 24 is played.

use crate::link::Page;
use crate::model::records::Puzzle;
use crate::model::twenty_four::{Game, PlayAction, RoundAction};
use crate::model::{App, PracticeEdit};
use crate::twenty_four::Pattern;

impl App {
    /// The shown screen's.
    pub fn game(&self) -> Option<&Game> {
        self.screens.get(self.page).game()
    }

    pub(super) fn play(&mut self, action: PlayAction) {
        if self.page == Page::Round {
            self.screens.round.play(action, &mut self.world);
        } else {
            self.screens.play.act(action, &mut self.world);
        }
    }

    pub(super) fn act_on_round(&mut self, action: RoundAction) {
        if !matches!(action, RoundAction::Share(_) | RoundAction::Pause | RoundAction::Start) {
            self.show(Page::Round);
        }
        self.screens.round.act(action, &mut self.world);
    }

    pub(super) fn try_hand(&mut self) {
        let solve = &self.screens.solve;
        if solve.is_dealing() {
            return;
        }
        let is_solvable =
            solve.answer(&self.world).report.and_then(|it| it.is_solvable()) == Some(true);
        let (link, is_solvable) =
            (solve.practice_link(&self.world), is_solvable || solve.is_welcome);
        self.show(Page::Play);
        self.open_link(&link);
        if is_solvable {
            self.screens.play.vouch();
        }
    }

    pub(super) fn practise(&mut self, pattern: Pattern) {
        self.world.edit_practice(PracticeEdit::Pattern(Some(pattern)));
        self.show(Page::Play);
    }

    /// The shown screen has this puzzle's answer on it.
    pub(super) fn give_away(&mut self, puzzle: Puzzle) {
        let (today, missed) = (self.world.today(), puzzle.clone());
        if self.world.records.mistakes.is_due(&puzzle, today) {
            self.world.records.mistakes.change(move |book| book.put_off(&missed, today));
        }
        self.screens.play.give_away(puzzle, &mut self.world);
    }

    /// Until the clock shows another second.
    pub(super) fn clock_wait_ms(&self) -> Option<f64> {
        let game = self.game().filter(|game| self.is_visible && game.is_running())?;
        match self.screens.round.round().filter(|_| self.page == Page::Round) {
            Some(round) => Some(1000.0 - round.elapsed_ms() % 1000.0),
            None => (!self.world.records.preferences.hides_timer)
                .then(|| 1000.0 - game.elapsed_ms % 1000.0),
        }
    }
}
