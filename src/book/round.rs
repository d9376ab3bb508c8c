//! One round: who held what, which ties need a question, and the points.

use std::cmp::Ordering;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::cards::TypedCard;
use crate::link::Choice;
use crate::niu::{HandType, HouseRules, Seating, Ties};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Settlement {
    /// Each duel pays the winner's multiplier, times the player's stake and the banker's bid.
    #[default]
    Banker,
    /// Each two players settle at the winner's multiplier.
    EveryPair,
    /// The best hand collects its multiplier from everyone. Hands that share the top each do.
    BestTakesAll,
}

impl Choice for Settlement {
    const PARAM: &str = "settlement";
    const NAMES: &[(Self, &str)] = &[
        (Self::Banker, "banker"),
        (Self::EveryPair, "every-pair"),
        (Self::BestTakesAll, "best-takes-all"),
    ];
}

/// One player's part in a round. Players are named by their places in the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub player: usize,
    /// `None` while the round is being entered.
    pub hand: Option<HandType>,
    /// The banker's is the bid.
    pub stake: u8,
}

/// What was said of two players who hold the same type of hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tiebreak {
    Beats { winner: usize, loser: usize },
    Equal(usize, usize),
}

impl Tiebreak {
    /// `order` is how the first player's hand stands to the second's.
    pub fn new(first: usize, order: Ordering, second: usize) -> Self {
        match order {
            Ordering::Greater => Self::Beats { winner: first, loser: second },
            Ordering::Less => Self::Beats { winner: second, loser: first },
            Ordering::Equal => Self::Equal(first, second),
        }
    }

    pub(super) fn players(self) -> [usize; 2] {
        match self {
            Self::Beats { winner, loser } => [winner, loser],
            Self::Equal(first, second) => [first, second],
        }
    }

    /// Gives `None` if it is about other players.
    fn order(self, first: usize, second: usize) -> Option<Ordering> {
        let order =
            if matches!(self, Self::Equal(..)) { Ordering::Equal } else { Ordering::Greater };
        match self.players() {
            players if players == [first, second] => Some(order),
            players if players == [second, first] => Some(order.reverse()),
            _ => None,
        }
    }
}

/// In storage, `Rules` is a place in a list of rules, which the rounds of a book share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round<Rules = Rc<HouseRules>> {
    pub rules: Rules,
    pub settlement: Settlement,
    pub banker: usize,
    pub plays: Vec<Play>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tiebreaks: Vec<Tiebreak>,
    /// If any cards are known, each play has its own here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Vec<TypedCard>>,
}

impl<Rules> Round<Rules> {
    pub fn with_rules<Other>(self, rules: Other) -> Round<Other> {
        let Self { settlement, banker, plays, tiebreaks, cards, .. } = self;
        Round { rules, settlement, banker, plays, tiebreaks, cards }
    }
}

/// Which of some players, who hold the same type of hand, has the highest.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub hand: HandType,
    pub players: Vec<usize>,
    /// Then there are only two.
    pub may_be_equal: bool,
}

impl Round {
    pub const MOST_STAKE: u8 = 99;

    pub fn play(&self, player: usize) -> Option<&Play> {
        self.plays.iter().find(|play| play.player == player)
    }

    pub fn has_banker(&self) -> bool {
        self.settlement == Settlement::Banker
    }

    pub fn has_all_hands(&self) -> bool {
        self.plays.len() > 1 && self.plays.iter().all(|play| play.hand.is_some())
    }

    /// Says whether nothing that changes the points is missing.
    pub fn is_decided(&self) -> bool {
        self.has_all_hands() && self.question(false).is_none()
    }

    pub fn has_begun(&self) -> bool {
        self.has_cards() || self.plays.iter().any(|play| play.hand.is_some())
    }

    /// Says whether it could be a round of a book with so many players.
    pub fn fits(&self, players: usize) -> bool {
        let is_sound =
            |play: &Play| play.player < players && (1..=Self::MOST_STAKE).contains(&play.stake);
        self.banker < players && self.plays.iter().all(is_sound)
    }

    /// Adds a player with no hand, or takes one out. If the banker goes, the first has the bank.
    pub fn set_part(&mut self, player: usize, takes_part: bool) {
        let mut players: Vec<_> = self.plays.iter().map(|play| play.player).collect();
        players.retain(|&it| it != player);
        if takes_part && self.play(player).is_none() && players.len() < Seating::MAX_SEATS {
            self.plays.push(Play { player, hand: None, stake: 1 });
        } else if !takes_part && players.len() > 1 {
            self.tiebreaks.retain(|it| !it.players().contains(&player));
            if let Some(bid) =
                self.play(player).filter(|_| player == self.banker).map(|it| it.stake)
            {
                self.give_bank(players[0], bid, 1);
            }
            self.sit_as(&players);
        }
    }

    /// Puts the plays in this order, with their cards, and leaves out those of other players.
    pub fn sit_as(&mut self, players: &[usize]) {
        let plays: Vec<_> = players.iter().filter_map(|&it| self.play(it)).copied().collect();
        if self.has_cards() {
            self.cards = plays.iter().map(|play| self.cards_of(play.player).into()).collect();
        }
        self.plays = plays;
    }

    pub fn set_stake(&mut self, player: usize, stake: u8) {
        if let Some(play) = self.plays.iter_mut().find(|play| play.player == player) {
            play.stake = stake.clamp(1, Self::MOST_STAKE);
        }
    }

    /// A bid is no stake, so the player who loses the bank is given `stake` in its place.
    pub fn give_bank(&mut self, player: usize, bid: u8, stake: u8) {
        if self.play(player).is_some() {
            self.set_stake(self.banker, stake);
            self.banker = player;
            self.set_stake(player, bid);
        }
    }

    /// `highest` is one of the question's players, or `None` if their hands are equal.
    pub fn answer(&mut self, question: &Question, highest: Option<usize>) {
        let (first, order) = match highest {
            Some(player) if question.players.contains(&player) => (player, Ordering::Greater),
            None if question.may_be_equal => (question.players[0], Ordering::Equal),
            Some(_) | None => return,
        };
        for &other in question.players.iter().filter(|&&it| it != first) {
            self.tiebreaks.retain(|it| it.order(first, other).is_none());
            self.tiebreaks.push(Tiebreak::new(first, order, other));
        }
    }

    /// `None` if only the cards can tell, and nobody has said.
    fn compare(&self, a: &Play, b: &Play) -> Option<Ordering> {
        let rules = &self.rules;
        let hand = a.hand?;
        if hand != b.hand? || a.player == b.player {
            return Some(rules.level(hand).cmp(&rules.level(b.hand?)));
        }
        let answer = self.tiebreaks.iter().find_map(|it| it.order(a.player, b.player));
        let by_cards = if rules.cards_tell_apart(hand) { answer? } else { Ordering::Equal };
        let edge = |play: &Play| {
            self.has_banker() && rules.ties() == Ties::Banker && play.player == self.banker
        };
        Some(by_cards.then(edge(a).cmp(&edge(b))))
    }

    fn multiplier(&self, play: &Play) -> i64 {
        play.hand.map_or(0, |hand| self.rules.multiplier(hand).into())
    }

    /// Those whom nobody is known to beat.
    pub(super) fn unbeaten(&self) -> Vec<&Play> {
        let is_unbeaten =
            |a: &&Play| self.plays.iter().all(|b| self.compare(a, b) != Some(Ordering::Less));
        self.plays.iter().filter(is_unbeaten).collect()
    }

    fn question_for(&self, play: &Play, rivals: &[&Play]) -> Option<Question> {
        let may_be_equal = self.rules.ties() != Ties::HighestCard;
        let open = rivals.iter().filter(|rival| self.compare(play, rival).is_none());
        let open: Vec<_> =
            open.take(if may_be_equal { 1 } else { usize::MAX }).map(|it| it.player).collect();
        let players = self
            .plays
            .iter()
            .map(|it| it.player)
            .filter(|it| *it == play.player || open.contains(it));
        (!open.is_empty()).then_some(Question {
            hand: play.hand?,
            players: players.collect(),
            may_be_equal,
        })
    }

    /// The next tie that changes someone's points, or the bank if that `passes_to_niu_ten`.
    pub fn question(&self, passes_to_niu_ten: bool) -> Option<Question> {
        if !self.has_all_hands() {
            return None;
        }
        let all: Vec<_> = self.plays.iter().collect();
        let unbeaten = self.unbeaten();
        let among = |plays: &[&Play], rivals: &[&Play], matters: &dyn Fn(&Play) -> bool| {
            plays
                .iter()
                .filter(|play| matters(play))
                .find_map(|play| self.question_for(play, rivals))
        };
        let pays = |play: &Play| self.multiplier(play) > 0;
        match self.settlement {
            Settlement::Banker => among(&all, &[self.play(self.banker)?], &pays).or_else(|| {
                among(&unbeaten, &unbeaten, &|play| passes_to_niu_ten && play.has_niu_ten())
            }),
            Settlement::EveryPair => among(&all, &all, &pays),
            Settlement::BestTakesAll => among(&unbeaten, &unbeaten, &pays),
        }
    }

    /// For each of the plays.
    pub fn points(&self) -> Vec<i64> {
        let mut points = vec![0; self.plays.len()];
        let best =
            if self.settlement == Settlement::BestTakesAll { self.unbeaten() } else { Vec::new() };
        for (first, winner) in self.plays.iter().enumerate() {
            for (second, loser) in self.plays.iter().enumerate() {
                let stakes = match self.settlement {
                    Settlement::Banker if [winner.player, loser.player].contains(&self.banker) => {
                        i64::from(winner.stake) * i64::from(loser.stake)
                    }
                    Settlement::Banker => 0,
                    Settlement::EveryPair => 1,
                    Settlement::BestTakesAll => {
                        (best.contains(&winner) && !best.contains(&loser)).into()
                    }
                };
                if stakes > 0
                    && (!best.is_empty() || self.compare(winner, loser) == Some(Ordering::Greater))
                {
                    points[first] += stakes * self.multiplier(winner);
                    points[second] -= stakes * self.multiplier(winner);
                }
            }
        }
        points
    }
}

impl Play {
    /// Or better.
    pub(super) fn has_niu_ten(&self) -> bool {
        self.hand.is_some_and(|hand| hand == HandType::Niu10 || hand.is_special())
    }
}
