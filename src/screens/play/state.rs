use serde::{Deserialize, Serialize};

use crate::game::{Clock, Game, Outcome, Puzzle, Turn};
use crate::link::Practice;
use crate::parts::card_entry::CardEntry;
use crate::parts::game::{GameAction, review, review_skip};
use crate::parts::puzzle_list::PuzzleList;
use crate::parts::solutions::Unfolded;
use crate::settings::{InForce, RulesAction};
use crate::store::{PuzzleKind, Scores};
use crate::world::{Spot, World};

/// Back and Forward find so many games as they were left.
const MOST_EARLIER_GAMES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    Game(GameAction),
    Unfold(Unfolded),
    ShowTimer(bool),
    ClearScores,
    RestoreScores,
}

/// What led to the hand on the table.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Before {
    #[default]
    Nothing,
    /// The player asked for it, so it is on the clock from its deal.
    Win,
    Skip,
}

/// What the hand on the table has brought, or come with.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct News {
    pub is_best_time: bool,
    pub is_mastered: bool,
    pub all_were_played: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Play {
    pub rules: InForce<Practice>,
    pub(super) game: Option<Game>,
    /// A link gave these cards, which make no game.
    pub unplayable: Option<CardEntry>,
    earlier: Vec<Game>,
    before: Before,
    pub news: News,
    pub unfolded: Unfolded,
    /// The next draw of tiles is made from this while the present ones are played.
    next_seed: Option<u64>,
}

impl Play {
    /// A link then says which of the games is on the table.
    pub fn with_earlier_games(earlier: Vec<Game>) -> Self {
        Self { earlier, ..Self::default() }
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn puzzles(&self) -> PuzzleList {
        PuzzleList::first(self.rules.get(), self.next_seed.unwrap_or(0), 1)
    }

    /// Gives the hand that was just skipped, whose answer is shown.
    pub fn skipped(&self) -> Option<&Game> {
        if self.before == Before::Skip { self.earlier.last() } else { None }
    }

    /// This goes by the level that was chosen. The hand's own would give away whether it is solvable.
    pub fn best_time(&self, world: &World) -> Option<u32> {
        let practice = self.rules.get();
        let kind = self.game().map_or(PuzzleKind::of(practice, practice.deal.hand_size()), kind_of);
        world.records.scores.current.best_time(kind)
    }

    pub(super) fn apply(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Rules(action) => self.change_rules(|rules| rules.act(action, world)),
            Action::Game(GameAction::Next) => self.move_on(world),
            Action::Game(GameAction::Move(next)) => self.advance(|game, _| game.play(next), world),
            Action::Game(GameAction::Key(key)) => self.advance(|game, _| game.press(key), world),
            Action::Unfold(unfolded) => self.unfolded = unfolded,
            Action::ShowTimer(shows) => {
                world.records.preferences.change(move |it| it.hides_timer = !shows)
            }
            Action::ClearScores => {
                world.records.scores.change(Scores::clear);
                world.drop_double_tap();
            }
            Action::RestoreScores => {
                world.records.scores.change(Scores::restore);
                world.drop_double_tap();
            }
        }
    }

    /// Other settings bring another hand at once, and cost nothing.
    pub(super) fn change_rules(&mut self, change: impl FnOnce(&mut InForce<Practice>)) {
        let before = self.rules.get();
        change(&mut self.rules);
        if self.rules.get() != before {
            self.put_away();
        }
    }

    pub(super) fn advance(
        &mut self,
        step: impl FnOnce(&mut Game, &mut World) -> Option<Turn>,
        world: &mut World,
    ) {
        let Some(game) = &mut self.game else { return };
        let Some(turn) = step(game, world) else { return };
        match (turn, game.outcome()) {
            (Turn::Helped, _) | (_, Outcome::Near) => {
                world.records.scores.change(Scores::end_streak)
            }
            (_, Outcome::Solved) => self.news.is_best_time = count_win(game, world),
            (_, Outcome::Helped | Outcome::Unsolved) => {}
        }
        let points = game.points();
        if points > 0 {
            world.records.scores.change(move |scores| scores.current.add_tile_points(points));
        }
        self.news.is_mastered = review(game, turn, world);
    }

    fn move_on(&mut self, world: &mut World) {
        let before = match &mut self.game {
            Some(game) if game.is_over() => {
                world.scroll_to(Spot::Focus(".game"));
                // Skip is about to take the place of Next.
                world.drop_double_tap();
                Before::Win
            }
            Some(game) => {
                world.records.scores.change(Scores::end_streak);
                review_skip(game, world);
                // Its answer is about to be shown, and Back may bring the hand again.
                game.had_help = true;
                Before::Skip
            }
            None => Before::Nothing,
        };
        self.put_away();
        self.before = before;
        world.mark_history_entry();
    }

    pub(super) fn put_away(&mut self) {
        self.earlier.extend(self.game.take());
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER_GAMES));
        self.unplayable = None;
        self.before = Before::Nothing;
        self.news = News::default();
        self.unfolded = Unfolded::default();
    }

    pub(super) fn take_earlier(&mut self, puzzle: &Puzzle) -> Option<Game> {
        self.earlier.extract_if(.., |game| game.puzzle == *puzzle).last()
    }

    pub(super) fn begin(&mut self, game: Game, world: &mut World) {
        let (rules, hand) = (game.rules(), game.puzzle.hand());
        world.records.played.change(move |played| played.meet(rules, hand));
        self.game = Some(game);
    }

    pub(super) fn deal_if_needed(&mut self, world: &mut World) {
        self.next_seed.get_or_insert_with(|| world.random_seed());
        self.puzzles().want(world);
        if self.game.is_some() || self.unplayable.is_some() {
            return;
        }
        let played = world.records.played.clone();
        let Some((question, all_were_played)) = self.puzzles().least_played(&played, world) else {
            return;
        };
        // Where only one hand fits, the answer to the skipped one would be the answer to this.
        if self.skipped().is_some_and(|skipped| skipped.puzzle.is_same_as(&question.puzzle)) {
            self.before = Before::Nothing;
        }
        // A hand that has come round again sets no time.
        let is_timed = self.before == Before::Win && !all_were_played;
        let clock = if is_timed { Clock::FromDeal } else { Clock::Waiting };
        self.news.all_were_played = all_were_played;
        self.begin(Game::dealt(question.puzzle, question.answer, clock), world);
        self.next_seed = Some(world.random_seed());
        self.puzzles().want(world);
    }
}

fn kind_of(game: &Game) -> PuzzleKind {
    PuzzleKind::of(game.puzzle.practice(), game.puzzle.hand().size())
}

/// Says whether the win beat a best time.
fn count_win(game: &Game, world: &mut World) -> bool {
    let kind = kind_of(game);
    let is_timed =
        game.clock == Clock::FromDeal && game.solution().is_some() && game.elapsed_ms > 0;
    let time = is_timed.then_some(game.elapsed_ms);
    let best = world.records.scores.current.best_time(kind);
    world.records.scores.change(move |scores| {
        scores.current.add_win();
        if let Some(time) = time {
            scores.current.add_time(kind, time);
        }
    });
    time.zip(best).is_some_and(|(time, best)| time < best)
}
