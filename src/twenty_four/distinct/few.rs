//! Lists the cores of up to four cards, which are too few to repay the tables of a search.
//!
//! Two values make five: their sum, difference, product and two quotients. The five of a pair lie
//! side by side in SIMD lanes, and one more operand turns those into five sets of lanes, so a few
//! hundred steps try every expression. For 3 3 8 8, the pair 3 8 has 8/3 in its last lane. The
//! difference with 3 puts 1/3 there, and 8 over that is 24.
//!
//! A lane keeps only the low 16 bits of a numerator and a denominator. What equals the goal does so
//! in those bits too, and the few lanes that pass are then worked out exactly.

use wide::i16x8;

use super::cores::Cores;
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::Domain;
use crate::twenty_four::{Expr, Op};

pub const MOST_CARDS: usize = 4;

/// A place in this list is a *result*. The last has its operands the other way round.
const RESULTS: [Op; 5] = [Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Div];
/// Each result has a bit for those that its operands may be. A core subtracts last within a sum,
/// and divides last within a product.
const OPERANDS: [u32; 5] = [0b11101, 0b11101, 0b00111, 0b00111, 0b00111];
/// A card fits wherever a sum does, which is everywhere.
const CARD: usize = 0;
/// Each choice has the places of a pair, and then of the other cards. The first three serve for
/// three cards too.
const CHOICES: [(usize, usize, usize, usize); 6] =
    [(0, 1, 2, 3), (0, 2, 1, 3), (1, 2, 0, 3), (0, 3, 1, 2), (1, 3, 0, 2), (2, 3, 0, 1)];

/// Each lane holds a fraction. A difference may have the wrong sign, and goes into no sum where
/// that would matter.
#[derive(Clone, Copy)]
struct Lanes {
    num: i16x8,
    den: i16x8,
}

/// Returns the numerators and denominators of the results of two cards, the lower first.
fn pair(a: i16, b: i16) -> [[i16; 8]; 2] {
    [[a + b, b - a, a.wrapping_mul(b), a, b, 0, 0, 0], [1, 1, 1, b, a, 1, 1, 1]]
}

impl Lanes {
    fn all(num: i16, den: i16) -> Self {
        Self { num: i16x8::splat(num), den: i16x8::splat(den) }
    }

    #[inline(always)]
    fn results(self, other: Self) -> [Self; 5] {
        let ours = self.num * other.den;
        let theirs = other.num * self.den;
        let den = self.den * other.den;
        let of = |num, den| Self { num, den };
        let product = of(self.num * other.num, den);
        [
            of(ours + theirs, den),
            of(ours - theirs, den),
            product,
            of(ours, theirs),
            of(theirs, ours),
        ]
    }

    /// Returns a byte for each result with `other`, with a bit for each lane that may make the
    /// goal.
    #[inline(always)]
    fn hits(self, other: Self, goal: i16x8) -> u64 {
        let results = self.results(other);
        let mut hits = 0;
        for (result, Self { num, den }) in results.into_iter().enumerate() {
            let lanes = num.abs().simd_eq((den * goal).abs()).to_bitmask();
            hits |= u64::from(lanes) << (8 * result);
        }
        hits
    }
}

/// Returns the bits of [`Lanes::hits`] for the results that may have `operand`, each with these
/// lanes.
#[inline(always)]
fn allowed_hits(operand: usize, lanes: [u32; 5]) -> u64 {
    let bits = |result: usize| u64::from((OPERANDS[result] >> operand & 1) * lanes[result]);
    (0..RESULTS.len()).map(|result| bits(result) << (8 * result)).sum()
}

/// Lists each result and lane among the hits.
fn each_hit(mut hits: u64) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let bit = (hits != 0).then(|| hits.trailing_zeros() as usize)?;
        hits &= hits - 1;
        Some((bit / 8, bit % 8))
    })
}

pub struct FewCards {
    domain: Domain,
    /// The goal is a whole number above zero.
    goal: Narrow,
    /// These are the cards, and then the steps of the expression in hand.
    cores: Cores,
    found: Vec<Expr>,
}

impl FewCards {
    pub fn new(domain: Domain, goal: Narrow) -> Self {
        Self { domain, goal, cores: Cores::default(), found: Vec::new() }
    }

    /// Returns the cores that use all these ascending cards.
    pub fn cores(&mut self, cards: &[i16]) -> &[Expr] {
        self.found.clear();
        if cards[0] == 0 {
            return &self.found;
        }
        self.cores.reset_to(cards);
        // Of equal cards the earlier ones are taken first, so no choice comes twice.
        let is_first = |place: usize, taken: usize| {
            place == 0 || place == taken + 1 || cards[place] != cards[place - 1]
        };
        match cards.len() {
            1 => self.keep_if_solution(Some(0)),
            2 => (0..RESULTS.len()).for_each(|result| {
                let core = self.step(0, result, 1);
                self.keep_if_solution(core);
            }),
            _ => {
                for (a, b, c, d) in CHOICES.into_iter().take(if cards.len() == 3 { 3 } else { 6 }) {
                    if is_first(a, MOST_CARDS) && is_first(b, a) {
                        self.try_from_pair(cards, [a, b, c, d]);
                    }
                }
            }
        }
        &self.found
    }

    /// Tries all in which the cards at `a` and `b` are joined first.
    fn try_from_pair(&mut self, cards: &[i16], [a, b, c, d]: [usize; 4]) {
        let [num, den] = pair(cards[a], cards[b]);
        let goal = i16x8::splat(self.goal.num as i16);
        let first = Lanes { num: num.into(), den: den.into() };
        let card = |place: usize| Lanes::all(cards[place], 1);
        if cards.len() == 3 {
            for (last, lane) in each_hit(first.hits(card(c), goal) & allowed_hits(CARD, OPERANDS)) {
                let core = self.step(a, lane, b).and_then(|it| self.step(it, last, c));
                self.keep_if_solution(core);
            }
            return;
        }
        for (c, d) in [(c, d), (d, c)].into_iter().take(1 + usize::from(cards[c] != cards[d])) {
            for (second, lanes) in first.results(card(c)).into_iter().enumerate() {
                let hits = lanes.hits(card(d), goal) & allowed_hits(second, [OPERANDS[second]; 5]);
                for (last, lane) in each_hit(hits) {
                    let three = self.step(a, lane, b).and_then(|it| self.step(it, second, c));
                    let core = three.and_then(|it| self.step(it, last, d));
                    self.keep_if_solution(core);
                }
            }
        }
        if a == 0 {
            let [nums, dens] = pair(cards[c], cards[d]);
            for other in 0..RESULTS.len() {
                let hits = first.hits(Lanes::all(nums[other], dens[other]), goal);
                for (last, lane) in each_hit(hits & allowed_hits(other, OPERANDS)) {
                    let pairs = self.step(a, lane, b).zip(self.step(c, other, d));
                    let core = pairs.and_then(|(ours, theirs)| self.step(ours, last, theirs));
                    self.keep_if_solution(core);
                }
            }
        }
    }

    /// Returns the core for a result of two others, the first of which has no fewer cards.
    fn step(&mut self, first: usize, result: usize, second: usize) -> Option<usize> {
        let op = RESULTS[result];
        let is_turned = match op {
            Op::Sub => self.cores.value(first) < self.cores.value(second),
            Op::Div => result == RESULTS.len() - 1,
            _ => self.cores.is_written_before(second, first),
        };
        let (left, right) = if is_turned { (second, first) } else { (first, second) };
        let value = self.cores.value(left).apply(op, self.cores.value(right));
        if value.is_zero() || !self.domain.allows(value) {
            return None;
        }
        self.cores.add(left, op, right, value)
    }

    fn keep_if_solution(&mut self, core: Option<usize>) {
        if let Some(core) = core
            && self.cores.value(core) == self.goal
            && !self.found.contains(&self.cores.expr(core))
        {
            self.found.push(self.cores.expr(core));
        }
    }
}
