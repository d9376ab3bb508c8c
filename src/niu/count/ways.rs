//! Counts, for each rank, the ways to share its cards out between two seats and everyone else.
//!
//! A set of suits is four bits, so every pair of sets can be tried. If we hold two kings and they
//! hold one, there are 6 × 2 = 12 ways. If a third seat is known to hold K♠, only 3 × 1 of them are
//! left.

use num_integer::Integer;

use super::cases::{Holding, Holdings, RANKS};
use super::suit_bit;
use crate::cards::counting::binomial;
use crate::niu::Seating;
use crate::niu::shape::{JOKER, rank_of};

#[derive(Clone, Copy, Default)]
pub struct Share {
    pub all: u8,
    /// In so many of the ways, the best suit of the rank that either seat holds is ours.
    pub ours_higher: u8,
}

/// The cards of one rank that some seats are known to hold.
#[derive(Clone, Copy, Default)]
struct Known {
    suits: usize,
    without_suit: usize,
}

impl Known {
    /// Counts the ways for these cards to be among `suits`.
    fn ways_among(self, suits: usize) -> u8 {
        let others = (suits & !self.suits).count_ones() as usize;
        if suits & self.suits == self.suits { binomial(others, self.without_suit) as u8 } else { 0 }
    }
}

pub struct RankShares {
    /// The indices are the rank, our holding and their holding.
    shares: Vec<[[Share; Holding::KINDS]; Holding::KINDS]>,
    /// The ways that the missing suits could lie.
    arrangements: i128,
}

impl RankShares {
    pub fn new(table: &Seating, ours: usize, theirs: Option<usize>) -> Self {
        let mut known = [[Known::default(); 3]; RANKS];
        for (seat, cards) in table.seats().iter().enumerate() {
            // The three parties are our seat, their seat and everyone else.
            let party = [Some(ours), theirs].iter().position(|&it| it == Some(seat)).unwrap_or(2);
            for &card in cards {
                let known = &mut known[usize::from(rank_of(card)) - 1][party];
                known.suits |= card.suit().map_or(0, suit_bit);
                known.without_suit += usize::from(card.suit().is_none());
            }
        }
        let mut ways = Self { shares: vec![Default::default(); RANKS], arrangements: 1 };
        for (rank, known) in (1..).zip(known) {
            // The jokers are two suits of a rank that no card is ever given a suit of.
            ways.add_rank(rank, if rank == JOKER { 0b11 } else { 0b1111 }, known);
        }
        ways
    }

    fn add_rank(&mut self, rank: u8, deck: usize, known @ [ours, theirs, others]: [Known; 3]) {
        let shares = &mut self.shares[usize::from(rank) - 1];
        let own_ways =
            |known: Known| std::array::from_fn::<u8, 16, _>(|suits| known.ways_among(suits));
        let our_ways = own_ways(ours);
        let their_ways = own_ways(theirs);
        let other_ways = own_ways(others);
        for (our_suits, our_ways) in our_ways.into_iter().enumerate().take(deck + 1) {
            for their_suits in (0..=deck).filter(|suits| suits & our_suits == 0) {
                let other_suits = deck & !our_suits & !their_suits;
                let ways = our_ways * their_ways[their_suits] * other_ways[other_suits];
                if ways == 0 {
                    continue;
                }
                for ours in Holding::all_satisfied_by(our_suits) {
                    for theirs in Holding::all_satisfied_by(their_suits) {
                        let share = &mut shares[ours.index()][theirs.index()];
                        share.all += ways;
                        if our_suits > their_suits {
                            share.ours_higher += ways;
                        }
                    }
                }
            }
        }
        let mut free = (deck & !(ours.suits | theirs.suits | others.suits)).count_ones() as usize;
        for Known { without_suit, .. } in known {
            self.arrangements *= binomial(free, without_suit) as i128;
            free -= without_suit;
        }
    }

    /// Returns a share for each holding of theirs, by its index. `rank` counts from 0.
    pub fn shares(&self, rank: usize, ours: Holding) -> &[Share; Holding::KINDS] {
        &self.shares[rank][ours.index()]
    }

    /// Counts the deals that give our seat these holdings, where there is no second seat.
    pub fn deals_of_one_seat(&self, holdings: &Holdings) -> i128 {
        let ways =
            |(rank, &ours)| u64::from(self.shares(rank, ours)[Holding::default().index()].all);
        holdings.iter().enumerate().map(ways).product::<u64>().into()
    }

    /// Counts each deal once instead of once for each arrangement of the missing suits, as far as
    /// those make no difference.
    pub fn divide_out_missing_suits(&self, counts: &mut [i128]) {
        let divisor = counts.iter().fold(self.arrangements, |divisor, count| divisor.gcd(count));
        counts.iter_mut().for_each(|count| *count /= divisor);
    }
}
