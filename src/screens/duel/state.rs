use serde::{Deserialize, Serialize};

use crate::game::{Clock, Duel, Duellist, Game, Move, Phase};
use crate::link::{Link, Practice, Reader};
use crate::parts::puzzle_list::PuzzleList;
use crate::screen::Screen;
use crate::settings::{InForce, RulesAction};
use crate::store::{Played, PlayerId};
use crate::world::{Spot, World};

const PLAYERS: &str = "players";
const GOAL: &str = "to";
/// The duel of this tab is on the table. The link does not carry it.
const PLAYING: &str = "playing";
const USUAL_GOAL: u8 = 5;
/// The computer takes so many times as long as a practised player, and some seconds to tap.
const COMPUTER_SLOWNESS: f64 = 2.5;
const COMPUTER_TAPS_MS: u32 = 4000;
/// Hands of tiles, and those without a solution, have no difficulty in seconds.
const UNGRADED_SECONDS: f64 = 15.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    Seats(u8),
    Who(usize, Who),
    /// This is in seconds.
    Handicap(usize, u8),
    Goal(u8),
    Start,
    /// Goes to the duel, or leaves it as it stands.
    Show(bool),

    Buzz(usize),
    Move(Move),
    Key(char),
    GiveUp,
    NextHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Who {
    Guest,
    Named(PlayerId),
    Computer,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Duels {
    /// A new duel takes a copy of these.
    pub rules: InForce<Practice>,
    seat_count: Option<u8>,
    goal: Option<u8>,
    chosen: [Option<Who>; Duel::MOST_SEATS],
    pub handicaps: [u8; Duel::MOST_SEATS],
    pub duel: Option<Duel>,
    /// The duel is played under these.
    pub practice: Practice,
    is_shown: bool,
    next_seed: u64,
    /// The duels of this tab have had these hands. They are in no player's records.
    met: Played,
}

impl Duels {
    pub const FEWEST_SEATS: u8 = 2;
    pub const MOST_GOAL: u8 = 50;
    /// Each seat's buzzer has one of these keys, and none is a key of the board.
    pub const BUZZER_KEYS: [char; Duel::MOST_SEATS] = ['s', 'l', 'c', 'm'];
    pub const NO_SOLUTION_KEY: char = 'n';

    pub fn seat_count(&self) -> u8 {
        self.seat_count.unwrap_or(0).clamp(Self::FEWEST_SEATS, Duel::MOST_SEATS as u8)
    }

    pub fn goal(&self) -> u8 {
        self.goal.unwrap_or(USUAL_GOAL).clamp(1, Self::MOST_GOAL)
    }

    /// The device's players fill the seats that nobody has chosen for.
    pub fn lineup(&self, world: &World) -> Vec<Who> {
        let present: Vec<_> =
            world.records.players.present().iter().map(|it| Who::Named(it.id)).collect();
        let chosen = &self.chosen[..self.seat_count().into()];
        let mut unseated = present.iter().copied().filter(|&it| !chosen.contains(&Some(it)));
        let is_here = |who: &Who| !matches!(who, Who::Named(_)) || present.contains(who);
        let who = |chosen: &Option<Who>| chosen.filter(is_here).or_else(|| unseated.next());
        chosen.iter().map(who).map(|who| who.unwrap_or(Who::Guest)).collect()
    }

    pub fn shown(&self) -> Option<&Duel> {
        self.duel.as_ref().filter(|_| self.is_shown)
    }

    pub fn puzzles(&self) -> PuzzleList {
        let practice = if self.shown().is_some() { self.practice } else { self.rules.get() };
        PuzzleList::first(practice, self.next_seed, 1)
    }

    fn start(&mut self, world: &mut World) {
        let duellist = |(who, handicap): (Who, u8)| Duellist {
            name: match who {
                Who::Named(id) => world.records.players.name_of(id).map(Into::into),
                Who::Guest | Who::Computer => None,
            },
            is_computer: who == Who::Computer,
            handicap_ms: u32::from(handicap) * 1000,
            ..Duellist::default()
        };
        let seats = self.lineup(world).into_iter().zip(self.handicaps).map(duellist).collect();
        self.duel = Some(Duel::new(seats, self.goal()));
        self.practice = self.rules.get();
        self.next_seed = world.random_seed();
        self.show(true, world);
    }

    fn show(&mut self, is_shown: bool, world: &mut World) {
        self.is_shown = is_shown && self.duel.is_some();
        world.mark_history_entry();
        world.scroll_to(Spot::Top);
        world.drop_double_tap();
    }

    /// Nobody has two seats, and the first is a person's.
    fn choose(&mut self, seat: usize, who: Who) {
        if seat < Duel::MOST_SEATS && (seat, who) != (0, Who::Computer) {
            for other in self.chosen.iter_mut().filter(|_| who != Who::Guest) {
                other.take_if(|it| *it == who);
            }
            self.chosen[seat] = Some(who);
        }
    }
}

fn press(duel: &mut Duel, key: char) {
    let key = key.to_ascii_lowercase();
    match (Duels::BUZZER_KEYS.iter().position(|&it| it == key), duel.phase) {
        (Some(seat), _) => duel.buzz(seat),
        (None, Phase::Settled(_)) if key == Game::ENTER || key == ' ' => duel.next_hand(),
        (None, _) if key == Duels::NO_SOLUTION_KEY => duel.play(Move::ClaimImpossible),
        (None, _) => duel.press(key),
    }
}

impl Screen for Duels {
    type Action = Action;

    /// A link sets up the next duel, and leaves one that is under way as it stands.
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.rules.read(reader, world);
        if !reader.link().is_bare() {
            let seats = Self::FEWEST_SEATS.into()..=Duel::MOST_SEATS as i128;
            self.seat_count = reader.integer(PLAYERS, seats).map(|it| it as u8);
            self.goal = reader.integer(GOAL, 1..=Self::MOST_GOAL.into()).map(|it| it as u8);
        }
        self.is_shown = reader.switch(PLAYING) && self.duel.is_some();
    }

    fn write(&self, link: Link, _: &World) -> Link {
        link.with_practice(self.rules.get())
            .with_count(PLAYERS, self.seat_count().into(), Self::FEWEST_SEATS.into())
            .with_count(GOAL, self.goal().into(), USUAL_GOAL.into())
            .with_switch(PLAYING, self.is_shown)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match (action, self.duel.as_mut().filter(|_| self.is_shown)) {
            (Action::Rules(action), _) => self.rules.act_for_all(action, world),
            (Action::Seats(count), _) => self.seat_count = Some(count),
            (Action::Who(seat, who), _) => self.choose(seat, who),
            (Action::Handicap(seat, seconds), _) => {
                self.handicaps.get_mut(seat).into_iter().for_each(|it| *it = seconds)
            }
            (Action::Goal(goal), _) => self.goal = Some(goal),
            (Action::Start, Some(duel)) if !duel.may_be_cleared() => {}
            (Action::Start, _) if world.stops_at_refused_field() => {}
            (Action::Start, _) => self.start(world),
            (Action::Show(is_shown), _) => self.show(is_shown, world),
            (_, None) => {}
            (Action::Buzz(seat), Some(duel)) => duel.buzz(seat),
            (Action::Move(next), Some(duel)) => duel.play(next),
            (Action::Key(key), Some(duel)) => press(duel, key),
            (Action::GiveUp, Some(duel)) => duel.give_up(),
            (Action::NextHand, Some(duel)) => duel.next_hand(),
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        self.puzzles().want(world);
        if self.shown().is_none_or(|duel| duel.game.is_some()) {
            return;
        }
        let Some((question, _)) = self.puzzles().least_played(&self.met, world) else { return };
        self.met.meet(question.puzzle.rules(), question.puzzle.hand());
        let seconds = question.seconds.unwrap_or(UNGRADED_SECONDS) * COMPUTER_SLOWNESS;
        let computer_ms = COMPUTER_TAPS_MS.saturating_add((seconds * 1000.0) as u32);
        if let Some(duel) = &mut self.duel {
            duel.deal(Game::dealt(question.puzzle, question.answer, Clock::Waiting), computer_ms);
        }
        self.next_seed = world.random_seed();
        self.puzzles().want(world);
    }

    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
        self.is_shown = false;
    }

    fn fills_window(&self) -> bool {
        self.shown().is_some()
    }

    fn pass_time(&mut self, ms: u32) {
        self.duel.iter_mut().filter(|_| self.is_shown).for_each(|duel| duel.pass_time(ms));
    }

    fn next_tick_ms(&self, _: &World) -> Option<u32> {
        let duel = self.shown()?;
        let locks = (0..duel.seats.len()).map(|seat| duel.locked_ms(seat));
        let locks = locks.filter(|&ms| ms > 0 && duel.phase == Phase::Open);
        locks.chain(duel.ms_left()).map(|ms| ms.saturating_sub(1) % 1000 + 1).min()
    }
}
