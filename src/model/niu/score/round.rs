//! One round: who held what, which ties need a question, and the points.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::link::Choice;
use crate::niu::{HandType, HouseRules, Ties};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub player: usize,
    /// `None` while the round is being entered.
    pub hand: Option<HandType>,
    /// The banker's is the bid.
    pub stake: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub rules: Rc<HouseRules>,
    pub settlement: Settlement,
    pub banker: usize,
    pub plays: Vec<Play>,
    /// Where two players have the same type of hand: how the first's stands to the second's.
    pub answers: Vec<(usize, Ordering, usize)>,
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

    /// What was said of a player's ties holds only for the hand that they had then.
    pub(super) fn set_hand(&mut self, player: usize, hand: Option<HandType>) {
        if let Some(play) = self.plays.iter_mut().find(|it| it.player == player && it.hand != hand)
        {
            play.hand = hand;
            self.forget_answers(player);
        }
    }

    pub(super) fn forget_answers(&mut self, player: usize) {
        self.answers.retain(|&(a, _, b)| a != player && b != player);
    }

    /// `None` if only the cards can tell, and nobody has said.
    fn compare(&self, a: &Play, b: &Play) -> Option<Ordering> {
        let (rules, hand) = (&self.rules, a.hand?);
        if hand != b.hand? || a.player == b.player {
            return Some(rules.level(hand).cmp(&rules.level(b.hand?)));
        }
        let answer =
            self.answers.iter().find_map(|&(first, order, second)| match (first, second) {
                pair if pair == (a.player, b.player) => Some(order),
                pair if pair == (b.player, a.player) => Some(order.reverse()),
                _ => None,
            });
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
        let (all, unbeaten): (Vec<_>, _) =
            (self.plays.iter().filter(|_| self.has_all_hands()).collect(), self.unbeaten());
        let among = |plays: &[&Play], rivals: &[&Play], matters: &dyn Fn(&Play) -> bool| {
            plays
                .iter()
                .filter(|play| matters(play))
                .find_map(|play| self.question_for(play, rivals))
        };
        let pays = |play: &Play| self.has_all_hands() && self.multiplier(play) > 0;
        match self.settlement {
            Settlement::Banker => among(&all, &[self.play(self.banker)?], &pays).or_else(|| {
                among(&unbeaten, &unbeaten, &|play| {
                    passes_to_niu_ten && self.has_all_hands() && play.has_niu_ten()
                })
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
