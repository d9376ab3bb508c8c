//! `#/24/play`: deals puzzles and keeps the score.
//!
//! Only Skip can leave a hand that is at stake, and that ends the streak. New settings wait for the
//! next hand, and a hand left by Back or by a link comes back.

use super::game::Turn;
use super::puzzles::{Stock, Supply, next_puzzle};
use super::scoring::{Scorer, is_live, is_new};
use super::{Game, ListAction, Move};
use crate::link::{CARDS, Link, Practice, Reader, Reading};
use crate::model::records::{Puzzle, PuzzleKind, Scores};
use crate::model::screen::Screen;
use crate::model::{CardEntry, Effect, PracticeEdit, Spot, Unread, World};
use crate::twenty_four::PuzzleError;
use crate::twenty_four::tiles::{draw_tiles, is_drawable};

/// A press of Deal this soon after a deal was not meant for that hand.
const DOUBLE_TAP_MS: f64 = 700.0;
/// How many games Back and Forward find as they were left.
const MOST_EARLIER_GAMES: usize = 8;

#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Skips a hand that is not over, and brings the next.
    Deal,
    Move(Move),
    List(ListAction),
    ShowTimer(bool),
    ClearScores,
    RestoreScores,
}

/// Why a link's cards make no game.
#[derive(Clone)]
pub enum Unplayable {
    Unread(Unread),
    Hand(PuzzleError),
}

#[derive(Default)]
pub struct PlayScreen {
    game: Option<Game>,
    /// With the cards as the link had them.
    unplayable: Option<(String, Unplayable)>,
    earlier: Vec<Game>,
    pub all_were_played: bool,
    scorer: Scorer,
    last_deal: Option<f64>,
    /// Whether the next hand was asked for after a win, and so is on the clock from the start.
    is_eager: bool,
    /// Whether the hand before this one was skipped.
    has_skipped: bool,
    /// For the next draw of tiles, which is made while the present ones are played.
    next_seed: Option<u64>,
    /// As of the last event, to notice when they change.
    settings_seen: Option<Practice>,
}

impl PlayScreen {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    fn supply(&self, world: &World) -> Supply {
        Supply::first(world.settings.practice, self.next_seed.unwrap_or(0), 1)
    }

    /// The hand that was just skipped, whose answer is shown.
    pub fn skipped(&self) -> Option<&Game> {
        self.earlier.last().filter(|_| self.has_skipped)
    }

    pub fn stock(&self, world: &World) -> Stock {
        self.supply(world).state(world)
    }

    pub fn unplayable(&self) -> Option<&Unplayable> {
        self.unplayable.as_ref().map(|(_, problem)| problem)
    }

    /// Whether the hand was played, hinted at or looked up, so that solving it adds nothing.
    pub fn is_for_fun(&self, world: &World) -> bool {
        self.game().is_some_and(|game| !game.has_scored && !is_live(game, world))
    }

    /// Whether new settings wait for the hand to end.
    pub fn holds_hand(&self, world: &World) -> bool {
        self.game().is_some_and(|game| game.practice.as_set() != world.settings.practice.as_set())
    }

    /// For the level that was chosen. The hand's own would give away whether it is solvable.
    pub fn best_time(&self, world: &World) -> Option<u32> {
        let practice = self.game().map_or(world.settings.practice, |game| game.practice);
        let size = self.game().map_or(practice.deal.hand_size(), |game| game.hand.size());
        world.records.scores.best_time(&PuzzleKind::of(practice, size))
    }

    pub fn can_restore_scores(&self) -> bool {
        self.scorer.cleared.is_some()
    }

    /// The person has been told that the hand can be solved.
    pub(in crate::model) fn vouch(&mut self) {
        self.game.iter_mut().for_each(|game| game.is_dealt = true);
    }

    /// Another screen shows this puzzle's answer. For a game under way, that is help.
    pub(in crate::model) fn give_away(&mut self, puzzle: Puzzle, world: &mut World) {
        if world.records.played.is_spent(&puzzle) {
            return;
        }
        let owed = self.earlier.iter().filter(|game| game.is_owed);
        match owed.chain(&self.game).find(|game| game.puzzle() == puzzle) {
            Some(game) => self.scorer.forfeit(game, world),
            None => world.records.played.change(move |played| played.spend(&puzzle)),
        }
    }

    pub(in crate::model) fn act(&mut self, action: PlayAction, world: &mut World) {
        match action {
            PlayAction::Deal => self.deal(world),
            PlayAction::Move(next) => self.advance(|game, _| game.play(next), world),
            PlayAction::List(action) => {
                self.game.iter_mut().for_each(|game| game.list.act(action, world))
            }
            PlayAction::ShowTimer(shows) => {
                world.records.preferences.change(move |it| it.hides_timer = !shows)
            }
            PlayAction::ClearScores => self.scorer.clear(world),
            PlayAction::RestoreScores => self.scorer.restore(world),
        }
    }

    fn advance(
        &mut self,
        step: impl FnOnce(&mut Game, &mut World) -> Option<Turn>,
        world: &mut World,
    ) {
        let Some(game) = &mut self.game else { return };
        let Some(turn) = step(game, world) else { return };
        match turn {
            Turn::Won => Scorer::count_win(game, world),
            Turn::CameNear => self.scorer.count_near_miss(game, world),
            Turn::Helped => self.scorer.forfeit(game, world),
        }
        game.review(turn, world);
    }

    fn deal(&mut self, world: &mut World) {
        let is_double_tap = self.last_deal.is_some_and(|last| world.now - last < DOUBLE_TAP_MS);
        let was_won = self.game().map(Game::is_won);
        if let Some(game) = self.game.as_ref().filter(|game| !game.is_won()) {
            if is_double_tap && self.scorer.is_at_stake(game, world) {
                return;
            }
            if is_live(game, world) {
                self.scorer.forfeit(game, world);
            }
            if is_double_tap && self.has_skipped {
                // Nobody saw this hand, so the answer to show is still that of the one before.
                self.game = None;
            } else {
                game.review_skip(world);
            }
        }
        self.put_away(world);
        (self.is_eager, self.has_skipped) = (was_won == Some(true), was_won == Some(false));
        if self.is_eager {
            world.drop_double_tap();
            world.outbox.push(Effect::ScrollTo(Spot::Game));
        }
        world.mark_history_entry();
    }

    fn put_away(&mut self, world: &World) {
        if let Some(mut game) = self.game.take() {
            game.is_owed = game.is_dealt && self.scorer.is_at_stake(&game, world);
            self.earlier.push(game);
        }
        if self.earlier.len() > MOST_EARLIER_GAMES {
            self.earlier.remove(self.earlier.iter().position(|game| !game.is_owed).unwrap_or(0));
        }
        (self.unplayable, self.all_were_played) = (None, false);
        (self.is_eager, self.has_skipped) = (false, false);
    }

    fn take_earlier(&mut self, is_wanted: impl Fn(&Game) -> bool) -> Option<Game> {
        self.earlier.iter().rposition(is_wanted).map(|place| self.earlier.remove(place))
    }

    fn next_game(&mut self, world: &mut World) -> Option<Game> {
        if let Some(owed) = self.take_earlier(|game| game.is_owed && is_live(game, world)) {
            return Some(owed);
        }
        let (question, all_were_played) = next_puzzle(self.supply(world), world)?;
        self.next_seed = Some(world.random_seed());
        let mut game = Game::dealt(question, world.settings.practice)?;
        (game.has_begun, game.is_timed) = (self.is_eager, self.is_eager && is_new(&game, world));
        let puzzle = game.puzzle();
        self.has_skipped &= self.earlier.last().is_some_and(|last| last.puzzle() != puzzle);
        self.earlier.retain(|earlier| earlier.puzzle() != puzzle);
        self.all_were_played = all_were_played;
        world.records.played.change(move |played| played.deal(&puzzle));
        Some(game)
    }

    fn linked_game(
        &mut self,
        entry: &CardEntry,
        practice: Practice,
        world: &mut World,
    ) -> Result<Game, Unplayable> {
        entry.error().map_or(Ok(()), |error| Err(Unplayable::Unread(error.clone())))?;
        if let Some(mut game) =
            self.take_earlier(|game| game.cards == entry.cards() && game.rules() == practice.rules)
        {
            game.is_dealt &= game.practice == practice || self.scorer.is_at_stake(&game, world);
            if !game.is_dealt {
                (game.practice, game.is_timed) = (practice, false);
            }
            return Ok(game);
        }
        let game = Game::new(entry.cards().into(), practice).map_err(Unplayable::Hand)?;
        let puzzle = game.puzzle();
        world.records.played.change(move |played| played.meet(&puzzle));
        Ok(game)
    }

    /// Each game with what is typed for it, and the scores that can be restored.
    pub(in crate::model) fn saved(&self) -> (Vec<(Link, String)>, Option<Scores>) {
        let games =
            self.earlier.iter().chain(&self.game).map(|game| (game.saved(), game.typed.clone()));
        (games.collect(), self.scorer.cleared.clone())
    }

    /// The link then says which game is on the table.
    pub(in crate::model) fn restore(&mut self, games: &[(Link, String)], cleared: Option<Scores>) {
        self.earlier =
            games.iter().filter_map(|(link, typed)| Game::restored(link, typed)).collect();
        self.scorer.cleared = cleared;
    }
}

impl Screen for PlayScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_practice(reader);
        self.put_away(world);
        self.settings_seen = None;
        let Some(text) = reader.link().get(CARDS) else { return };
        let (reading, mut entry) =
            (Reading::Numbers(world.settings.practice.deal.hand_size()), CardEntry::default());
        if let Some(target) = entry.read(text, reading) {
            PracticeEdit::Target(target).apply(&mut world.settings.practice);
        }
        let mut practice = world.settings.practice;
        world.settings.practice = practice.as_set();
        if practice.deal.draws_target
            && reader.has_random_target()
            && !is_drawable(practice.rules.target())
        {
            PracticeEdit::Target(draw_tiles(None, world.random_seed()).1).apply(&mut practice);
        }
        match self.linked_game(&entry, practice, world) {
            Ok(game) => self.game = Some(game),
            Err(problem) => self.unplayable = Some((entry.param(reading), problem)),
        }
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let cards =
            self.game().map(Game::cards_param).or(self.unplayable.clone().map(|(cards, _)| cards));
        let rules = self.game().map_or(world.settings.rules(), Game::rules);
        let link = link
            .with_some(CARDS, cards)
            .with_practice(Practice { rules, ..world.settings.practice });
        if self.game.is_some() { link.with_drawn_target(rules.target()) } else { link }
    }

    fn catch_up(&mut self, world: &mut World) {
        self.next_seed.get_or_insert_with(|| world.random_seed());
        self.supply(world).want(world);
        let practice = world.settings.practice.as_set();
        let have_changed =
            self.settings_seen.replace(practice).is_some_and(|seen| seen != practice);
        if have_changed
            && self.game().is_none_or(|game| {
                game.practice.as_set() != practice && !self.scorer.is_at_stake(game, world)
            })
        {
            self.put_away(world);
        }
        if self.game.is_none() && self.unplayable.is_none() {
            self.game = self.next_game(world);
            self.last_deal = Some(world.now);
            self.supply(world).want(world);
        }
        self.advance(Game::catch_up, world);
    }

    fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    fn pass_time(&mut self, ms: f64) {
        self.game.iter_mut().for_each(|game| game.pass_time(ms));
    }
}
