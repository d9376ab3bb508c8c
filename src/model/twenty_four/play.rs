//! `#/24/play`: deals puzzles and keeps the score.
//!
//! Only Deal can leave a hand that is at stake, and that ends the streak. New settings wait for the
//! next hand, and a hand left by Back or by a link comes back.

use super::game::Turn;
use super::puzzles::{Stock, Supply, next_puzzle};
use super::scoring::{Scorer, is_live, is_new};
use super::{Game, ListAction, Move};
use crate::jobs::{Answer, FindHint, Solve};
use crate::link::{CARDS, Link, Practice, Reader, Reading};
use crate::model::records::{Puzzle, PuzzleKind, Scores};
use crate::model::screen::Screen;
use crate::model::{CardEntry, PracticeEdit, Unread, Work, World};
use crate::twenty_four::tiles::{draw_tiles, is_drawable};
use crate::twenty_four::{Hint, PuzzleError, Undecided};

/// A press of Deal this soon after a deal was not meant for that hand.
const DOUBLE_TAP_MS: f64 = 700.0;
/// How many games Back and Forward find as they were left.
const MOST_EARLIER_GAMES: usize = 8;

#[derive(Clone, Debug)]
pub enum PlayAction {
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
        Supply {
            seed: self.next_seed.unwrap_or(0),
            count: 1,
            may_be_unsolvable: world.settings.practice.with_unsolvable,
        }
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

    fn solve_job(&self) -> Option<Solve> {
        self.game().map(|game| Solve { hand: game.hand, rules: game.rules() })
    }

    fn hint_job(&self) -> Option<FindHint> {
        self.game().filter(|game| game.hints > 0).map(|game| FindHint(game.board.clone()))
    }

    pub fn solutions<'a>(&self, world: &'a World) -> Work<'a, Answer> {
        world.work(self.solve_job())
    }

    pub fn hint<'a>(&self, world: &'a World) -> Work<'a, Result<Option<Hint>, Undecided>> {
        world.work(self.hint_job())
    }

    /// Until the clock shows the next second.
    pub(in crate::model) fn wait_ms(&self, world: &World) -> Option<f64> {
        let game =
            self.game().filter(|game| !game.is_won() && !world.records.preferences.hides_timer)?;
        Some(1000.0 - game.elapsed_ms(world.now) % 1000.0)
    }

    pub(in crate::model) fn type_answer(&mut self, text: String) {
        if let Some(game) = &mut self.game {
            game.typed = text;
        }
    }

    pub(in crate::model) fn enter_answer(&mut self, world: &mut World) {
        self.advance(|game, now| game.play(Move::Answer(game.typed.clone()), now), world);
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
            PlayAction::Move(next) => self.advance(|game, now| game.play(next, now), world),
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

    fn advance(&mut self, step: impl FnOnce(&mut Game, f64) -> Option<Turn>, world: &mut World) {
        let Some(game) = &mut self.game else { return };
        match step(game, world.now) {
            Some(Turn::Won) => Scorer::count_win(game, world),
            Some(Turn::CameNear) => self.scorer.count_near_miss(game, world),
            Some(Turn::Helped) => self.scorer.forfeit(game, world),
            None => {}
        }
    }

    fn deal(&mut self, world: &mut World) {
        if let Some(game) = self.game.as_ref().filter(|game| is_live(game, world)) {
            let is_double_tap = self.last_deal.is_some_and(|last| world.now - last < DOUBLE_TAP_MS);
            if is_double_tap && self.scorer.is_at_stake(game, world) {
                return;
            }
            self.scorer.forfeit(game, world);
        }
        self.put_away(world);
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
    }

    fn take_earlier(&mut self, is_wanted: impl Fn(&Game) -> bool) -> Option<Game> {
        self.earlier.iter().rposition(is_wanted).map(|place| self.earlier.remove(place))
    }

    fn next_game(&mut self, world: &mut World) -> Option<Game> {
        if let Some(owed) = self.take_earlier(|game| game.is_owed && is_live(game, world)) {
            return Some(owed);
        }
        let (next, mut practice) =
            (next_puzzle(self.supply(world), world)?, world.settings.practice);
        PracticeEdit::Target(next.target).apply(&mut practice);
        self.next_seed = Some(world.random_seed());
        let mut game = Game::new(next.cards, practice, world.now).ok()?;
        (game.is_dealt, game.is_timed) = (true, is_new(&game, world));
        let puzzle = game.puzzle();
        self.earlier.retain(|earlier| earlier.puzzle() != puzzle);
        self.all_were_played = next.all_were_played;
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
                game.practice = practice;
            }
            return Ok(game);
        }
        let mut game =
            Game::new(entry.cards().into(), practice, world.now).map_err(Unplayable::Hand)?;
        game.is_timed = is_new(&game, world);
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
        if practice.deal.draws_target && !is_drawable(practice.rules.target()) {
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
        if let Some(is_solvable) = self.solutions(world).report.and_then(Answer::is_solvable) {
            self.advance(|game, now| game.hear_verdict(is_solvable, now), world);
        }
        world.want(self.solve_job());
        world.want(self.hint_job());
    }
}
