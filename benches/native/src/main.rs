//! Times the solver beside `inrust`, on one thread. Each side starts cold and ends with strings.

mod tiles;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use inrust::calc24::{DynProg, Rational, calc24_coll, calc24_first};
use niu24::twenty_four::{Deal, Decks, Hand, Rules, Solution, Solver, odds};

const SEVEN_CARDS: [i16; 7] = [1, 2, 3, 4, 5, 6, 7];

fn main() {
    let seven = [SEVEN_CARDS.to_vec()];
    if let Some(side) = env::args().nth(1) {
        let found = if side == "ours" { our_solutions(&seven) } else { peer_solutions(&seven) };
        assert!(found > 0);
        return println!("{}", peak_memory().unwrap_or_else(|| "not measured".into()));
    }
    let fours = hands(4);
    let fives = hands(5);
    println!("| task | Niu24 | inrust 0.3.8 | ratio | results |\n|---|---|---|---|---|");
    let peer = || peer_solutions(&fours);
    compare("distinct solutions of all 1,820 hands", 51, Some(3017), our_fours, peer);
    compare("the same, asked one hand at a time", 51, Some(3017), || our_solutions(&fours), peer);
    let unshared = || fours.chunks(1).map(our_solutions).sum();
    compare("the same, with a new solver for each", 51, Some(3017), unshared, peer);
    // The two conventions differ beyond four cards, so the counts do.
    let ours = || our_solutions(&seven);
    let peer = || peer_solutions(&seven);
    compare("distinct solutions, 1 2 3 4 5 6 7", 7, None, ours, peer);
    compare("deciding all 6,188 five-card hands", 3, Some(6104), our_fives, || {
        peer_solvable(&fives)
    });
    println!("| peak memory, 1 2 3 4 5 6 7 | {} | {} | | |", memory_of("ours"), memory_of("peer"));
    tiles::run();
}

fn hands(size: usize) -> Vec<Vec<i16>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let extend = |hand: Vec<i16>| {
        (*hand.last().unwrap_or(&1)..=13).map(move |card| [&hand[..], &[card]].concat())
    };
    hands(size - 1).into_iter().flat_map(extend).collect()
}

fn our_solutions(hands: &[Vec<i16>]) -> usize {
    let mut solver = Solver::new(Rules::default());
    hands.iter().map(|it| write_out(&solver.solutions(&Hand::new(it).unwrap()).unwrap())).sum()
}

fn our_fours() -> usize {
    let by_hand =
        Solver::new(Rules::default()).solutions_of_deal(Deal::default()).unwrap().unwrap();
    by_hand.values().map(|solutions| write_out(solutions)).sum()
}

fn write_out(solutions: &[Solution]) -> usize {
    let texts: Vec<_> = solutions.iter().map(|it| it.expr().to_string()).collect();
    std::hint::black_box(texts).len()
}

fn our_fives() -> usize {
    let deal = Deal::new(5, 13, Decks::Endless).unwrap();
    odds(Rules::default(), deal, &mut |_| {}).unwrap().hands.count() as usize
}

fn rationals(hand: &[i16]) -> Vec<Rational> {
    hand.iter().map(|&card| i32::from(card).into()).collect()
}

fn peer_solutions(hands: &[Vec<i16>]) -> usize {
    hands.iter().map(|hand| calc24_coll(&24.into(), &rationals(hand), DynProg).len()).sum()
}

fn peer_solvable(hands: &[Vec<i16>]) -> usize {
    hands.iter().filter(|it| !calc24_first(&24.into(), &rationals(it), DynProg).is_empty()).count()
}

/// Prints the median of each side over alternating rounds.
fn compare(
    task: &str,
    rounds: usize,
    expected: Option<usize>,
    ours: impl Fn() -> usize,
    peer: impl Fn() -> usize,
) {
    let time = |run: &dyn Fn() -> usize| {
        let start = Instant::now();
        let result = run();
        (start.elapsed(), result)
    };
    let median = |mut runs: Vec<(Duration, usize)>| *runs.select_nth_unstable(rounds / 2).1;
    let (ours, peer) = (0..rounds).map(|_| (time(&ours), time(&peer))).unzip();
    let (ours, our_count) = median(ours);
    let (peer, peer_count) = median(peer);
    assert_eq!(our_count, expected.unwrap_or(our_count), "{task}");
    let ratio = peer.div_duration_f64(ours);
    println!("| {task} | {ours:.1?} | {peer:.1?} | {ratio:.1}× | {our_count} and {peer_count} |");
}

/// Runs one side in a process of its own, so that the peak is that side's alone.
fn memory_of(side: &str) -> String {
    let output = Command::new(env::current_exe().unwrap()).arg(side).output().unwrap();
    assert!(output.status.success());
    String::from_utf8_lossy(&output.stdout).trim().into()
}

fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(format!("{} MB", line.split_whitespace().next()?.parse::<u64>().ok()? / 1024))
}
