//! A race for each hand: the first to press answers, and if they fail the others may try.

use serde::{Deserialize, Serialize};

use super::{Game, Judgement, Move};
use crate::twenty_four::Mistake;

/// The cards lie face down for so long, so that everyone is looking when they turn.
const COUNTDOWN_MS: u32 = 2000;
const ANSWER_MS_FOR_A_STEP: u32 = 4000;
/// Two presses that are closer than this are made at once.
const SAME_MOMENT_MS: u32 = 40;
/// A stray tap after the last of an answer must not take its result away.
const RESULT_STAYS_MS: u32 = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Duellist {
    pub name: Option<String>,
    pub is_computer: bool,
    /// Their buzzer is locked for so long after the cards turn.
    pub handicap_ms: u32,
    pub score: u8,
    /// Each has one try at a hand.
    pub has_tried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Countdown,
    Open,
    Answering(usize),
    /// This seat won the hand, if any did.
    Settled(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    TooSlow,
    WrongValue,
    WrongClaim,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub seats: Vec<Duellist>,
    pub goal: u8,
    /// This is `None` until the next hand has been chosen.
    pub game: Option<Game>,
    pub phase: Phase,
    pub last_failure: Option<(usize, Failure)>,
    pub hands_dealt: usize,
    phase_ms: u32,
    /// The hand has been open for so long, without the time that answers took.
    open_ms: u32,
    /// A computer player finds the answer when the hand has been open for so long.
    computer_ms: u32,
}

impl Duel {
    pub const MOST_SEATS: usize = 4;

    pub fn new(seats: Vec<Duellist>, goal: u8) -> Self {
        Self {
            seats,
            goal,
            game: None,
            phase: Phase::Countdown,
            last_failure: None,
            hands_dealt: 0,
            phase_ms: 0,
            open_ms: 0,
            computer_ms: 0,
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.score >= self.goal)
    }

    pub fn deal(&mut self, game: Game, computer_ms: u32) {
        if self.game.is_none() {
            (self.game, self.computer_ms) = (Some(game), computer_ms);
            self.hands_dealt += 1;
        }
    }

    /// Says whether the hand is over, and its result has been seen.
    pub fn may_be_cleared(&self) -> bool {
        matches!(self.phase, Phase::Settled(_)) && self.phase_ms >= RESULT_STAYS_MS
    }

    pub fn next_hand(&mut self) {
        if self.may_be_cleared() && self.winner().is_none() {
            self.seats.iter_mut().for_each(|seat| seat.has_tried = false);
            (self.game, self.last_failure, self.open_ms) = (None, None, 0);
            self.enter(Phase::Countdown);
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ms) = (phase, 0);
    }

    pub fn locked_ms(&self, seat: usize) -> u32 {
        self.seats.get(seat).map_or(0, |it| it.handicap_ms.saturating_sub(self.open_ms))
    }

    fn may_try(&self, seat: usize) -> bool {
        let is_waiting = self.seats.get(seat).is_some_and(|it| !it.has_tried && !it.is_computer);
        is_waiting && self.locked_ms(seat) == 0
    }

    pub fn may_buzz(&self, seat: usize) -> bool {
        self.phase == Phase::Open && self.may_try(seat)
    }

    /// Of two presses at once, the one who is behind goes first. Between equals it goes by turns.
    pub fn buzz(&mut self, seat: usize) {
        let claim = |seat: usize| {
            (self.seats.get(seat).map(|it| it.score), (seat + self.hands_dealt) % self.seats.len())
        };
        match self.phase {
            _ if !self.may_try(seat) => {}
            Phase::Open => self.enter(Phase::Answering(seat)),
            Phase::Answering(first)
                if self.phase_ms < SAME_MOMENT_MS && claim(seat) < claim(first) =>
            {
                self.phase = Phase::Answering(seat);
            }
            Phase::Countdown | Phase::Answering(_) | Phase::Settled(_) => {}
        }
    }

    pub fn give_up(&mut self) {
        if self.phase == Phase::Open {
            self.leave_to_computer();
        }
    }

    /// A duel has no hints and no typed answers, and a near miss is a miss.
    pub fn play(&mut self, next: Move) {
        if matches!(next, Move::Tap(_) | Move::Choose(_) | Move::Undo | Move::ClaimImpossible) {
            self.answer(|game| _ = game.play(next));
        }
    }

    pub fn press(&mut self, key: char) {
        if !key.eq_ignore_ascii_case(&'h') {
            self.answer(|game| _ = game.press(key));
        }
    }

    fn answer(&mut self, step: impl FnOnce(&mut Game)) {
        let (Phase::Answering(seat), Some(game)) = (self.phase, &mut self.game) else { return };
        step(game);
        match game.judgement() {
            Some(Judgement::Right(_)) => self.settle(Some(seat)),
            Some(Judgement::WronglyImpossible) => self.fail(seat, Failure::WrongClaim),
            Some(Judgement::Wrong(Mistake::WrongValue(_))) => self.fail(seat, Failure::WrongValue),
            // A step that the rules forbid is not made, and only costs time.
            Some(Judgement::Wrong(_) | Judgement::Pending) | None => {}
        }
    }

    fn settle(&mut self, winner: Option<usize>) {
        if let Some(seat) = winner.and_then(|seat| self.seats.get_mut(seat)) {
            seat.score = seat.score.saturating_add(1);
        }
        self.enter(Phase::Settled(winner));
    }

    fn fail(&mut self, seat: usize, failure: Failure) {
        self.seats.get_mut(seat).into_iter().for_each(|it| it.has_tried = true);
        self.last_failure = Some((seat, failure));
        self.game = self.game.as_ref().map(Game::afresh);
        if self.seats.iter().any(|it| !it.has_tried && !it.is_computer) {
            self.enter(Phase::Open);
        } else {
            self.leave_to_computer();
        }
    }

    /// Without a computer player, nobody scores.
    fn leave_to_computer(&mut self) {
        self.settle(self.quickest_computer().map(|(_, seat)| seat));
    }

    /// Gives when it finds the answer, and its seat.
    fn quickest_computer(&self) -> Option<(u32, usize)> {
        let computers = self.seats.iter().enumerate().filter(|(_, it)| it.is_computer);
        computers.map(|(seat, it)| (self.computer_ms.saturating_add(it.handicap_ms), seat)).min()
    }

    pub fn answer_ms(&self) -> u32 {
        let cards = self.game.as_ref().map_or(0, |game| game.puzzle.cards().len() as u32);
        ANSWER_MS_FOR_A_STEP * cards.saturating_sub(1)
    }

    /// Says how soon the phase ends by itself, if it does.
    pub fn ms_left(&self) -> Option<u32> {
        match self.phase {
            _ if self.game.is_none() => None,
            Phase::Countdown => Some(COUNTDOWN_MS.saturating_sub(self.phase_ms)),
            Phase::Open => self.quickest_computer().map(|(ms, _)| ms.saturating_sub(self.open_ms)),
            Phase::Answering(_) => Some(self.answer_ms().saturating_sub(self.phase_ms)),
            Phase::Settled(_) => None,
        }
    }

    /// Time that is left over from a phase is not charged to the next, which nobody has seen yet.
    pub fn pass_time(&mut self, ms: u32) {
        if self.game.is_none() {
            return;
        }
        self.phase_ms = self.phase_ms.saturating_add(ms);
        if self.phase == Phase::Open {
            self.open_ms = self.open_ms.saturating_add(ms);
        }
        match self.phase {
            _ if self.ms_left() != Some(0) => {}
            Phase::Countdown => self.enter(Phase::Open),
            Phase::Open => self.leave_to_computer(),
            Phase::Answering(seat) => self.fail(seat, Failure::TooSlow),
            Phase::Settled(_) => {}
        }
    }
}
