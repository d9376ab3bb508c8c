//! Six tiles, beside a plain recursion that remembers each sorted list's targets.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use niu24::twenty_four::tiles::{TARGETS, TILES};
use niu24::twenty_four::{Hand, Rules, Solver, Steps, TileOdds};

use crate::compare;

/// A bit for each number below 1,024.
type Reached = [u64; 16];

#[derive(Default)]
struct Plain(HashMap<Vec<u32>, Reached>);

impl Plain {
    fn reach(&mut self, numbers: &[u32]) -> Reached {
        if let Some(known) = self.0.get(numbers) {
            return *known;
        }
        let mut reached = Reached::default();
        for &number in numbers.iter().filter(|&&it| it < 1024) {
            reached[number as usize / 64] |= 1 << (number % 64);
        }
        for (i, j) in (0..numbers.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let low = numbers[i];
            let high = numbers[j];
            let quotient = high.is_multiple_of(low).then(|| high / low);
            for result in [high + low, high - low, high * low]
                .into_iter()
                .chain(quotient)
                .filter(|&it| it > 0)
            {
                let mut rest = numbers.to_vec();
                rest.remove(j);
                rest[i] = result;
                rest.sort_unstable();
                reached.iter_mut().zip(self.reach(&rest)).for_each(|(word, more)| *word |= more);
            }
        }
        // Shorter lists are too many to keep, and quick to do again.
        if numbers.len() > 3 {
            self.0.insert(numbers.into(), reached);
        }
        reached
    }

    fn targets(&mut self, tiles: &[u16]) -> impl Iterator<Item = u16> + use<> {
        let reached = self.reach(&tiles.iter().map(|&it| it.into()).collect::<Vec<_>>());
        TARGETS.filter(move |&it| reached[usize::from(it) / 64] >> (it % 64) & 1 == 1)
    }
}

fn selections(size: usize) -> Vec<Vec<u16>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let extend = |tiles: Vec<u16>| {
        let next = TILES.into_iter().filter(|&tile| {
            let copies = if tile <= 10 { 2 } else { 1 };
            tiles.last() <= Some(&tile) && tiles.iter().filter(|&&it| it == tile).count() < copies
        });
        next.map(|tile| [&tiles[..], &[tile]].concat()).collect::<Vec<_>>()
    };
    selections(size - 1).into_iter().flat_map(extend).collect()
}

fn rules() -> Rules {
    Rules::default().with_any_cards(true).with_steps(Steps::Whole)
}

/// A solution, or else the nearest value, with a new solver.
fn is_solved(tiles: &[u16], target: u16) -> bool {
    let hand = Hand::new(&tiles.iter().map(|it| it.cast_signed()).collect::<Vec<_>>()).unwrap();
    let mut solver = Solver::new(rules().with_target(target.into()).unwrap());
    let is_solved = solver.first(&hand).unwrap().is_some();
    assert!(is_solved || solver.nearest(&hand).unwrap().is_some());
    is_solved
}

pub fn run() {
    println!("\n| six tiles | Niu24 | plain recursion | ratio | results |\n|---|---|---|---|---|");
    let all = selections(6);
    let table = || {
        TileOdds::count(rules(), &mut |_| {}).unwrap().odds(None, None).unwrap().hands.count()
            as usize
    };
    compare("every selection against every target", 1, Some(10_871_986), table, || {
        let mut plain = Plain::default();
        all.iter().map(|tiles| plain.targets(tiles).count()).sum()
    });
    // 947 is the hardest target, so a third of these need the nearest value too.
    let games: Vec<_> = all.iter().step_by(13).collect();
    let plain = |tiles: &[u16]| Plain::default().targets(tiles).any(|it| it == 947);
    let count = |solves: &dyn Fn(&[u16]) -> bool| games.iter().filter(|it| solves(it)).count();
    compare(
        "1,019 single games for 947",
        3,
        None,
        || count(&|it| is_solved(it, 947)),
        || count(&plain),
    );
    let slowest = |solves: &dyn Fn(&[u16]) -> bool| {
        let time = |tiles| {
            let start = Instant::now();
            solves(tiles);
            start.elapsed()
        };
        games.iter().map(|it| time(it).min(time(it))).max().unwrap_or(Duration::ZERO)
    };
    let ours = slowest(&|it| is_solved(it, 947));
    let peer = slowest(&plain);
    println!(
        "| the slowest of them | {ours:.1?} | {peer:.1?} | {:.1}× | |",
        peer.div_duration_f64(ours)
    );
}
