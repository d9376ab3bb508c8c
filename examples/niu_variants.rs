//! Names a Dou Niu hand under each variant, and says how often it beats an unknown banker.
//!
//! `cargo run --example niu_variants -- 3 6 8 4 8`

use std::error::Error;

use niu24::cards::read_cards_and_jokers;
use niu24::niu::{Jokers, Seating, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    let cards = read_cards_and_jokers(&std::env::args().skip(1).collect::<Vec<_>>().join(" "))?;
    let jokers = if cards.iter().any(|card| card.is_joker()) { Jokers::Wild } else { Jokers::None };
    for variant in [Variant::Standard, Variant::Gnau, Variant::Cantonese] {
        let table =
            Seating::new(variant.rules().with_jokers(jokers), &[Vec::new(), cards.clone()])?;
        let names: Vec<_> = table.hand_types(1).into_iter().map(|it| it.name()).collect();
        let odds = table.against_banker(1, &mut |_| {}).ok_or("no such player")?;
        println!("{variant:?}: {}, wins {}", names.join(" or "), odds.win);
    }
    Ok(())
}
