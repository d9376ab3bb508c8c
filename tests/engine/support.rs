use niu24::cards::read_playing_cards;
use niu24::niu::{self, Table};
use niu24::twenty_four::{Catalogue, Deal, Hand, Rules};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}

pub fn hand(text: &str) -> Hand {
    Hand::new(&text.split(' ').map(|card| card.parse().unwrap()).collect::<Vec<_>>()).unwrap()
}

pub fn target(target: i32) -> Rules {
    Rules::default().with_target(target).unwrap()
}

pub fn classic_hands() -> Catalogue {
    Catalogue::new(Rules::default(), Deal::default(), &mut |_| {}).unwrap()
}

/// Seats are separated by semicolons.
pub fn try_table(rules: niu::Rules, seats: &str) -> Result<Table, niu::TableError> {
    let seats: Vec<_> = seats.split(';').map(|seat| read_playing_cards(seat).unwrap()).collect();
    Table::new(rules, &seats)
}

pub fn table(rules: niu::Rules, seats: &str) -> Table {
    try_table(rules, seats).unwrap()
}
