//! `#/24/play`: deals puzzles and keeps the score.
//!
//! A hand is *live* while it can still add to the streak. Only Deal can skip a live hand during a
//! streak, and that ends the streak: new settings wait for the next hand, and a hand left by Back
//! or by a link comes back.

use super::game::Turn;
use super::puzzles::{catalogue, listing_job, next_puzzle};
use super::{Game, ListAction, Move};
use crate::jobs::{Answer, FindHint, Solve};
use crate::link::{CARDS, Link, Practice, Reader, Reading};
use crate::model::records::{PuzzleKind, Scores};
use crate::model::screen::Screen;
use crate::model::{CardEntry, PracticeEdit, Unread, Work, World};
use crate::twenty_four::{Hint, PuzzleError, Undecided};

/// Two presses of Deal within this time are one double tap, and not a skip.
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
    cleared_scores: Option<Scores>,
    last_deal: Option<f64>,
    /// As of the last event, to notice when they change.
    settings_seen: Option<Practice>,
}

fn is_live(game: &Game, world: &World) -> bool {
    !game.is_won() && !game.had_help && !world.records.played.is_spent(&game.puzzle())
}

fn is_at_stake(game: &Game, world: &World) -> bool {
    world.records.scores.streak > 0 && is_live(game, world)
}

fn note(game: &Game, is_spent: bool, world: &mut World) {
    let puzzle = game.puzzle();
    world.records.played.change(move |played| played.note(&puzzle, is_spent));
}

fn end_streak(world: &mut World) {
    world.records.scores.change(|scores| scores.streak = 0);
}

fn score(game: &Game, turn: Turn, world: &mut World) {
    // Another tab may have had the same hand, and its news may not have come yet.
    world.records.played.refresh();
    if !world.records.played.is_spent(&game.puzzle()) {
        match turn {
            Turn::Helped => end_streak(world),
            Turn::Won if game.had_help => {}
            Turn::Won => {
                let was_solved = game.win.is_some_and(|win| win.solution.is_some());
                let time = Some(game.elapsed_ms(world.now) as u32)
                    .filter(|&ms| ms > 0 && game.is_timed && was_solved);
                let kind = kind_by_own_level(game, world);
                world.records.scores.change(move |scores| {
                    scores.add_win();
                    time.inspect(|&time| scores.add_time(&kind, time));
                });
            }
        }
    }
    note(game, true, world);
}

/// An easy hand in a link that says `level=expert` must not set the expert's time.
fn kind_by_own_level(game: &Game, world: &World) -> PuzzleKind {
    let own_level = || {
        let entries = &catalogue(game.practice.deal, world)
            .filter(|_| game.rules() == world.settings.rules())?
            .entries;
        entries.iter().find(|entry| entry.hand == game.hand)?.level
    };
    let level =
        game.practice.level.and_then(|level| if game.is_dealt { Some(level) } else { own_level() });
    PuzzleKind::new(game.rules(), game.hand.size(), level)
}

impl PlayScreen {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn unplayable(&self) -> Option<&Unplayable> {
        self.unplayable.as_ref().map(|(_, problem)| problem)
    }

    /// Whether the hand was played or looked up before, so that solving it adds nothing.
    pub fn is_for_fun(&self, world: &World) -> bool {
        self.game().is_some_and(|game| !game.is_won() && !game.had_help && !is_live(game, world))
    }

    /// Whether new settings wait for the hand to end.
    pub fn holds_hand(&self, world: &World) -> bool {
        self.game().is_some_and(|game| game.practice != world.settings.practice)
    }

    /// For the level that was chosen. The hand's own would give away whether it is solvable.
    pub fn best_time(&self, world: &World) -> Option<u32> {
        let practice = self.game().map_or(world.settings.practice, |game| game.practice);
        let size = self.game().map_or(practice.deal.size, |game| game.hand.size());
        world.records.scores.best_time(&PuzzleKind::new(practice.rules, size, practice.level))
    }

    pub fn can_restore_scores(&self) -> bool {
        self.cleared_scores.is_some()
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

    pub(in crate::model) fn answer(&mut self, text: &str, world: &mut World) {
        self.act(PlayAction::Move(Move::Answer(text.into())), world);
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
            PlayAction::ClearScores => {
                world.records.scores.refresh();
                self.cleared_scores.get_or_insert_default().take_back(&world.records.scores);
                world.records.scores.change(|scores| *scores = Scores::default());
            }
            PlayAction::RestoreScores => {
                if let Some(cleared) = self.cleared_scores.take() {
                    world.records.scores.change(move |scores| scores.take_back(&cleared));
                }
            }
        }
    }

    fn advance(&mut self, step: impl FnOnce(&mut Game, f64) -> Option<Turn>, world: &mut World) {
        let Some(game) = &mut self.game else { return };
        let Some(turn) = step(game, world.now) else { return };
        score(game, turn, world);
        if turn == Turn::Helped {
            self.forget_cleared_streak();
        }
    }

    /// Undoing the clearing of the scores does not undo a hint or a skip that came after it.
    fn forget_cleared_streak(&mut self) {
        self.cleared_scores.iter_mut().for_each(|cleared| cleared.streak = 0);
    }

    fn deal(&mut self, world: &mut World) {
        world.records.played.refresh();
        let is_double_tap =
            self.last_deal.replace(world.now).is_some_and(|last| world.now - last < DOUBLE_TAP_MS);
        if let Some(skipped) = self.game().filter(|game| is_live(game, world)) {
            note(skipped, true, world);
            if !is_double_tap {
                end_streak(world);
                self.forget_cleared_streak();
            }
        }
        self.put_away(world);
        world.mark_history_entry();
    }

    fn put_away(&mut self, world: &World) {
        if let Some(mut game) = self.game.take() {
            game.is_owed = game.is_dealt && is_at_stake(&game, world);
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
        if let Some(owed) = self.take_earlier(|game| game.is_owed && is_at_stake(game, world)) {
            return Some(owed);
        }
        let next = next_puzzle(world)?;
        let mut game = Game::new(next.cards, world.settings.practice, world.now).ok()?;
        (game.is_dealt, game.is_timed, self.all_were_played) = (true, true, next.all_were_played);
        self.earlier.retain(|earlier| earlier.puzzle() != game.puzzle());
        note(&game, false, world);
        Some(game)
    }

    fn linked_game(&mut self, entry: &CardEntry, world: &mut World) -> Result<Game, Unplayable> {
        let practice = world.settings.practice;
        entry.error().map_or(Ok(()), |error| Err(Unplayable::Unread(error.clone())))?;
        if let Some(mut game) =
            self.take_earlier(|game| game.cards == entry.cards() && game.rules() == practice.rules)
        {
            game.is_dealt &= game.practice == practice || is_at_stake(&game, world);
            if !game.is_dealt {
                game.practice = practice;
            }
            return Ok(game);
        }
        let mut game =
            Game::new(entry.cards().into(), practice, world.now).map_err(Unplayable::Hand)?;
        world.records.played.refresh();
        game.is_timed = world.records.played.recency(&game.puzzle()).is_none();
        if game.is_timed {
            note(&game, false, world);
        }
        Ok(game)
    }

    pub(in crate::model) fn saved_games(&self) -> Vec<Link> {
        self.earlier.iter().chain(&self.game).map(Game::saved).collect()
    }

    /// The link then says which of them is on the table.
    pub(in crate::model) fn restore(&mut self, games: &[Link]) {
        self.earlier = games.iter().filter_map(Game::restored).collect();
    }
}

impl Screen for PlayScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_practice(reader);
        self.put_away(world);
        self.settings_seen = None;
        let Some(text) = reader.link().get(CARDS) else { return };
        let (reading, mut entry) =
            (Reading::Numbers(world.settings.practice.deal.size), CardEntry::default());
        if let Some(target) = entry.read(text, reading) {
            PracticeEdit::Target(target).apply(&mut world.settings.practice);
        }
        match self.linked_game(&entry, world) {
            Ok(game) => self.game = Some(game),
            Err(problem) => self.unplayable = Some((entry.param(reading), problem)),
        }
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let cards =
            self.game().map(Game::cards_param).or(self.unplayable.clone().map(|(cards, _)| cards));
        let rules = self.game().map_or(world.settings.rules(), Game::rules);
        link.with_some(CARDS, cards).with_practice(Practice { rules, ..world.settings.practice })
    }

    fn catch_up(&mut self, world: &mut World) {
        world.want(listing_job(world.settings.practice.deal, world));
        let practice = world.settings.practice;
        let have_changed =
            self.settings_seen.replace(practice).is_some_and(|seen| seen != practice);
        if have_changed
            && self.game().is_none_or(|game| game.practice != practice && !is_at_stake(game, world))
        {
            self.put_away(world);
        }
        if self.game.is_none() && self.unplayable.is_none() {
            self.game = self.next_game(world);
        }
        if let Some(is_solvable) = self.solutions(world).report.and_then(Answer::is_solvable) {
            self.advance(|game, now| game.hear_verdict(is_solvable, now), world);
        }
        world.want(self.solve_job());
        world.want(self.hint_job());
    }
}
