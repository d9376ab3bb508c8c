//! A score book: its players, its rounds, and the round in hand.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Play, Question, Round, Settlement};
use crate::link::Choice;
use crate::niu::{HandType, HouseRules, Seating};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    #[default]
    Playing,
    SittingOut,
    Left,
}

impl Choice for Presence {
    const PARAM: &str = "presence";
    const NAMES: &[(Self, &str)] =
        &[(Self::Playing, "playing"), (Self::SittingOut, "sitting-out"), (Self::Left, "left")];
}

/// Who banks the next round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Succession {
    #[default]
    Stays,
    Rotates,
    /// The best hand, if it is niu ten or better.
    NiuTen,
    /// The next player, if the banker had no niu.
    NoNiu,
}

impl Choice for Succession {
    const PARAM: &str = "succession";
    const NAMES: &[(Self, &str)] = &[
        (Self::Stays, "stays"),
        (Self::Rotates, "rotates"),
        (Self::NiuTen, "niu-ten"),
        (Self::NoNiu, "no-niu"),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Empty for one who goes by their number.
    pub name: String,
    pub presence: Presence,
    #[serde(default)]
    pub is_computer: bool,
}

/// A round apart from the list, with the place that it has or had there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedRound {
    pub place: usize,
    pub round: Round,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Book {
    /// In milliseconds since 1970.
    pub started: u64,
    #[serde(default)]
    pub name: String,
    /// Everyone who ever joined stays in the list, so that a place always means the same person.
    pub players: Vec<Player>,
    /// The players sit in this order. Any who are not in it follow, as they joined.
    #[serde(default)]
    pub seating: Vec<usize>,
    /// The rounds to come are played under these. Each earlier round has its own.
    pub rules: Rc<HouseRules>,
    pub settlement: Settlement,
    pub succession: Succession,
    pub has_stakes: bool,
    /// The rounds are stored apart, since most taps leave them as they are.
    #[serde(skip)]
    pub rounds: Rc<Vec<Round>>,
    /// This player banks the next round, in place of the one whose turn it is.
    pub chosen_banker: Option<usize>,
    /// What has been entered of the next round.
    pub draft: Option<Round>,
    /// A changed copy of an earlier round, not yet saved.
    pub correction: Option<PlacedRound>,
    /// The last of these is the first to be brought back.
    pub undone: Vec<PlacedRound>,
    /// Stored rounds that make no sense are kept as text, and not counted.
    pub unreadable: Vec<String>,
}

impl Book {
    pub const MOST_PLAYERS: usize = Seating::MAX_SEATS;
    pub const MOST_ROUNDS: usize = 2000;
    /// No real evening has so many come and go.
    const MOST_EVER_SEATED: usize = 1000;

    /// Lists everyone who ever joined, as they sit.
    pub fn seat_order(&self) -> Vec<usize> {
        let mut players: Vec<_> = (0..self.players.len()).collect();
        players.sort_by_key(|player| {
            self.seating.iter().position(|it| it == player).unwrap_or(usize::MAX)
        });
        players
    }

    fn with(&self, is_wanted: fn(Presence) -> bool) -> Vec<usize> {
        self.seat_order().into_iter().filter(|&it| is_wanted(self.players[it].presence)).collect()
    }

    pub fn playing(&self) -> Vec<usize> {
        self.with(|it| it == Presence::Playing)
    }

    /// Those who are playing or sitting out.
    pub fn present(&self) -> Vec<usize> {
        self.with(|it| it != Presence::Left)
    }

    /// Those who are present, or have played.
    pub fn listed(&self) -> Vec<usize> {
        let has_played = |player| self.rounds.iter().any(|round| round.play(player).is_some());
        self.seat_order()
            .into_iter()
            .filter(|&it| self.players[it].presence != Presence::Left || has_played(it))
            .collect()
    }

    pub fn is_full(&self) -> bool {
        self.rounds.len() >= Self::MOST_ROUNDS
    }

    pub fn correcting(&self) -> Option<usize> {
        self.correction.as_ref().map(|it| it.place)
    }

    /// Gives the place that Bring back would fill.
    pub fn last_undone(&self) -> Option<usize> {
        self.undone.last().map(|it| it.place)
    }

    /// Says whether every round is of its players, which a damaged book's may not be.
    pub fn is_sound(&self) -> bool {
        let apart = self.correction.iter().chain(&self.undone).map(|it| &it.round);
        self.rounds.iter().chain(&self.draft).chain(apart).all(|it| it.fits(self.players.len()))
    }

    /// Says whether the app could have made it. Anyone can edit a file or a link.
    pub fn could_be_made(&self) -> bool {
        let apart = self.correction.iter().chain(&self.undone).map(|it| &it.round);
        let mut rounds = self.rounds.iter().chain(&self.draft).chain(apart);
        self.is_sound()
            && self.players.len().max(self.seating.len()) <= Self::MOST_EVER_SEATED
            && self.present().len() <= Self::MOST_PLAYERS
            // Tabs that record at the same moment can take a book a little past its limit.
            && self.rounds.len() <= 2 * Self::MOST_ROUNDS
            && self.correcting().is_none_or(|place| place < self.rounds.len())
            && self.undone.iter().all(|it| it.place <= self.rounds.len() + self.undone.len())
            && rounds.all(|round| round.plays.len() <= Self::MOST_PLAYERS)
    }

    /// Gives an empty book for the same people, with the same way of scoring. Those who left can
    /// come back to it.
    pub fn sequel(&self) -> Self {
        let stays = |player: usize| match self.players[player].clone() {
            it if it.presence == Presence::Left => it,
            it => Player { presence: Presence::Playing, ..it },
        };
        Self {
            players: self.listed().into_iter().map(stays).collect(),
            rules: self.rules.clone(),
            settlement: self.settlement,
            succession: self.succession,
            has_stakes: self.has_stakes,
            ..Self::default()
        }
    }

    /// Lists everyone round the table, from this player on.
    fn round_from(&self, first: usize) -> Vec<usize> {
        let mut players = self.seat_order();
        let seat = players.iter().position(|&player| player == first).unwrap_or(0);
        players.rotate_left(seat);
        players
    }

    /// Gives the player whose turn it is to bank after this round, whether they are playing or not.
    fn successor(&self, last: &Round) -> usize {
        let table = self.round_from(last.banker);
        let had_no_niu = last.play(last.banker).is_some_and(|it| it.hand == Some(HandType::None));
        let next = match self.succession {
            _ if !last.has_banker() => None,
            Succession::Rotates => table.get(1),
            Succession::NoNiu if had_no_niu => table.get(1),
            Succession::NiuTen => {
                let best = last.unbeaten();
                let has_won =
                    |player| best.iter().any(|it| it.player == player && it.has_niu_ten());
                table.iter().find(|&&player| has_won(player))
            }
            Succession::Stays | Succession::NoNiu => None,
        };
        next.copied().unwrap_or(last.banker)
    }

    pub(super) fn due_banker(&self) -> Option<usize> {
        let begun = self.draft.as_ref().filter(|draft| draft.has_begun());
        self.chosen_banker
            .or(self.rounds.last().map(|last| self.successor(last)))
            .or(begun.map(|first| first.banker))
    }

    /// Gives the player whose turn it was to bank a round, if the banker before them kept the bank.
    pub fn passed_over(&self, place: usize) -> Option<usize> {
        let (before, round) = (self.rounds.get(place.checked_sub(1)?)?, self.rounds.get(place)?);
        let table = self.round_from(self.successor(before));
        let due = table.into_iter().find(|&player| round.play(player).is_some())?;
        (round.has_banker() && round.banker == before.banker && due != round.banker).then_some(due)
    }

    /// Gives the banker of the next round. If that one is not playing, the bank goes to the next who is.
    pub fn banker(&self) -> usize {
        let table = self.due_banker().map_or_else(|| self.seat_order(), |due| self.round_from(due));
        table.into_iter().find(|&it| self.players[it].presence == Presence::Playing).unwrap_or(0)
    }

    /// Gives the round that taps go to: one that is being corrected, or else the next.
    pub fn open_round(&self) -> Round {
        match &self.correction {
            Some(correction) => correction.round.clone(),
            None => self.next_round(self.banker()),
        }
    }

    pub fn next_round(&self, banker: usize) -> Round {
        let takes_stakes = self.has_stakes && self.settlement == Settlement::Banker;
        let play = |player: usize| {
            let entered = self.draft.as_ref().and_then(|draft| draft.play(player));
            // A stake stays from round to round, and so does a bid, but one is not the other.
            let rounds = self.draft.iter().chain(self.rounds.iter().rev().take(Self::MOST_PLAYERS));
            let in_this_role =
                rounds.filter(|it| it.has_banker() && (it.banker == player) == (banker == player));
            let stake =
                in_this_role.filter_map(|round| round.play(player)).map(|play| play.stake).next();
            Play {
                player,
                hand: entered
                    .and_then(|play| play.hand)
                    .filter(|&hand| self.rules.ranking().any(|it| it == hand)),
                stake: if takes_stakes { stake.unwrap_or(1) } else { 1 },
            }
        };
        let mut round = Round {
            rules: self.rules.clone(),
            settlement: self.settlement,
            banker,
            plays: self.playing().into_iter().map(play).collect(),
            tiebreaks: self.draft.iter().flat_map(|draft| &draft.tiebreaks).copied().collect(),
            cards: Vec::new(),
        };
        if let Some(draft) = self.draft.as_ref().filter(|draft| draft.has_cards()) {
            round.cards = round.plays.iter().map(|it| draft.cards_of(it.player).into()).collect();
            // Under other rules the same cards may be another hand.
            for player in self.playing().into_iter().filter(|_| draft.rules != self.rules) {
                if !draft.cards_of(player).is_empty() {
                    round.set_cards(player, draft.cards_of(player));
                }
            }
        }
        round
    }

    /// The tie to ask about in the open round.
    pub fn question(&self, round: &Round) -> Option<Question> {
        let is_latest = self.correcting().is_none_or(|place| place + 1 == self.rounds.len());
        round.question(self.succession == Succession::NiuTen && is_latest)
    }

    pub fn can_save(&self, round: &Round) -> bool {
        round.has_all_hands()
            && self.question(round).is_none()
            && (self.correction.is_some() || !self.is_full())
    }
}
