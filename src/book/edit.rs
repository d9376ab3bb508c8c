//! Everything that changes a book. Another tab may have changed it first, so each edit checks anew.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Book, PlacedRound, Player, Presence, Round, Settlement, Succession};
use crate::niu::HouseRules;

/// An undo may be a slip that is noticed only later, so this many outlast a new round.
const UNDONE_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BookEdit {
    /// Names the book.
    Name(String),
    Join(String),
    JoinComputer,
    /// Moves a player to this place among those who are present.
    Seat(usize, usize),
    Rename(usize, String),
    SwapNames(usize, usize),
    Presence(usize, Presence),
    Rules(HouseRules),
    Settlement(Settlement),
    Succession(Succession),
    HasStakes(bool),
    /// Gives this player the bank for the next round.
    Banker(usize),
    Draft(Round),
    /// Carries the whole round, so that two tabs which each record one at once keep both.
    Record(Round),
    /// Begins or drops a correction.
    Correction(Option<PlacedRound>),
    /// Goes on with the correction, unless another tab has ended it.
    CorrectionDraft(PlacedRound),
    Replace(PlacedRound),
    Undo(usize),
    Redo,
}

impl Book {
    pub fn apply(&mut self, edit: BookEdit) {
        let players = self.players.len();
        match edit {
            BookEdit::Join(name) => self.join(name.trim()),
            BookEdit::JoinComputer => {
                if self.name_problem("", None).is_none() {
                    self.players.push(Player { is_computer: true, ..Player::default() });
                }
            }
            BookEdit::Name(name) => {
                if Self::length_problem(&name).is_none() {
                    self.name = name.trim().into();
                }
            }
            BookEdit::Seat(player, place) => self.seat(player, place),
            BookEdit::Rename(player, name) => {
                if player < players && self.name_problem(&name, Some(player)).is_none() {
                    self.players[player].name = name.trim().into();
                }
            }
            BookEdit::SwapNames(one, other) => {
                if let Ok([one, other]) = self.players.get_disjoint_mut([one, other]) {
                    std::mem::swap(&mut one.name, &mut other.name);
                }
            }
            BookEdit::Presence(player, presence) => {
                let present = self.present();
                let has_room = present.contains(&player) || present.len() < Self::MOST_PLAYERS;
                if player < players && has_room {
                    self.players[player].presence = presence;
                }
            }
            BookEdit::Rules(rules) => self.rules = Rc::new(rules),
            BookEdit::Settlement(settlement) => self.settlement = settlement,
            BookEdit::Succession(succession) => self.succession = succession,
            BookEdit::HasStakes(is_on) => self.has_stakes = is_on,
            BookEdit::Banker(player) => self.chosen_banker = Some(player),
            BookEdit::Draft(round) => self.draft = round.fits(players).then_some(round),
            BookEdit::Record(round) => self.record(round),
            BookEdit::Correction(correction) => {
                self.correction = correction.filter(|it| self.has_place_for(it));
            }
            BookEdit::CorrectionDraft(draft) => {
                if self.correcting() == Some(draft.place) && self.has_place_for(&draft) {
                    self.correction = Some(draft);
                }
            }
            BookEdit::Replace(corrected) => {
                // Another tab may have undone a round, which ends the correction and moves the rest.
                if self.correcting() == Some(corrected.place) && self.has_place_for(&corrected) {
                    Rc::make_mut(&mut self.rounds)[corrected.place] = corrected.round;
                    self.correction = None;
                }
            }
            BookEdit::Undo(place) => self.undo(place),
            BookEdit::Redo => self.redo(),
        }
    }

    /// Gives the edit that keeps the open round as it now stands, unfinished.
    pub fn keeping(&self, round: Round) -> BookEdit {
        match self.correcting() {
            Some(place) => BookEdit::CorrectionDraft(PlacedRound { place, round }),
            None => BookEdit::Draft(round),
        }
    }

    /// Gives the edit that saves the open round, or keeps it if something is still missing.
    pub fn saving(&self, round: Round) -> BookEdit {
        match self.correcting() {
            _ if !self.can_save(&round) => self.keeping(round),
            Some(place) => BookEdit::Replace(PlacedRound { place, round }),
            None => BookEdit::Record(round),
        }
    }

    fn has_place_for(&self, it: &PlacedRound) -> bool {
        it.place < self.rounds.len() && it.round.fits(self.players.len())
    }

    fn join(&mut self, name: &str) {
        if self.name_problem(name, None).is_some() {
            return;
        }
        match self.named(name) {
            Some(player) => self.players[player].presence = Presence::Playing,
            None => self.players.push(Player { name: name.into(), ..Player::default() }),
        }
    }

    fn seat(&mut self, player: usize, place: usize) {
        let Some(&neighbour) = self.present().get(place) else { return };
        let mut order = self.seat_order();
        let seat_of = |player: usize| order.iter().position(|&it| it == player);
        if let Some((from, to)) = seat_of(player).zip(seat_of(neighbour)) {
            order.remove(from);
            order.insert(to, player);
            self.seating = order;
        }
    }

    fn record(&mut self, round: Round) {
        if round.fits(self.players.len()) {
            // A banker who keeps the bank gets it back after sitting out.
            let is_away = |&due: &usize| {
                self.succession == Succession::Stays
                    && self.players.get(due).is_some_and(|it| it.presence == Presence::SittingOut)
            };
            self.chosen_banker = self.due_banker().filter(is_away);
            Rc::make_mut(&mut self.rounds).push(round);
            self.draft = None;
            self.undone.drain(..self.undone.len().saturating_sub(UNDONE_KEPT));
        }
    }

    fn undo(&mut self, place: usize) {
        if place >= self.rounds.len() {
            return;
        }
        let round = Rc::make_mut(&mut self.rounds).remove(place);
        // Undoing the last round gives the bank back.
        if place == self.rounds.len() {
            self.chosen_banker = Some(round.banker);
        }
        self.undone.push(PlacedRound { place, round });
        self.correction = None;
    }

    fn redo(&mut self) {
        if self.is_full() {
            return;
        }
        let Some(PlacedRound { place, round }) = self.undone.pop() else { return };
        let place = place.min(self.rounds.len());
        if place == self.rounds.len() {
            self.chosen_banker = None;
        }
        Rc::make_mut(&mut self.rounds).insert(place, round);
        self.correction = None;
    }
}
