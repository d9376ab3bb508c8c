//! What comes in by `Deserialize` or `FromStr` is checked as a constructor would check it.

use niu24::cards::{
    Card, Chance, TypedCard, read_cards_and_jokers, read_numbers, read_playing_cards,
};
use niu24::niu::{self, Category, HandType, HouseRules, Preset, Seating, Table, Variant};
use niu24::twenty_four::{Board, Deal, Expr, Hand, Rules, Solver};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::support::{hand, table};

/// The value reads back, and does not with something else at `pointer`.
fn check<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    good: T,
    pointer: &str,
    bad: Value,
) {
    let mut json = to_value(&good).unwrap();
    assert_eq!(from_value::<T>(json.clone()).unwrap(), good);
    *json.pointer_mut(pointer).unwrap() = bad;
    assert!(from_value::<T>(json.clone()).is_err(), "{json}");
}

#[test]
fn impossible_values_do_not_deserialize() {
    check("KS".parse::<Card>().unwrap(), "", json!(52));
    check(TypedCard::JOKER, "/number", json!(1001));
    check(TypedCard::JOKER, "/suit", json!("Spades"));
    check(Chance::new(5, 6), "/total", json!(0));
    check(hand("3 3 8 8"), "/size", json!(11));
    check(hand("3 3 8 8"), "/values/0", json!(1000));
    check(Deal::default(), "/ranks", json!(0));
    check(Rules::default(), "/target", json!(1_000_000));
    let expr: Expr = Solver::new(Rules::default()).first(&hand("4 6")).unwrap().unwrap().expr();
    for (pointer, bad) in
        [("/len", 2), ("/len", 0), ("/len", 200), ("/tokens/2", 2000), ("/tokens/0", 1024)]
    {
        check(expr, pointer, json!(bad));
    }
    check(Board::new(&[4, 6], Rules::default()).unwrap(), "/slots", json!(vec![expr; 6]));
    check(Preset::Forty.rules(), "/specials/0", json!("Niu3"));
    check(Variant::Gnau.rules(), "/specials/0", json!("Pair"));
    check::<Table>(table(Preset::Forty.rules(), "AD 2"), "/seats/0/1/card", json!(0));
    let seating =
        Seating::new(HouseRules::default(), &[read_playing_cards("2 2").unwrap()]).unwrap();
    check(seating.clone(), "/banker", json!(1));
    check(seating, "/seats/0/0/number", json!(13));
}

#[test]
fn rules_and_tables_that_a_program_stored_still_open() {
    let rules = json!({
        "deck": "Forty", "specials": ["FourKind", "ThreeKind"], "five_small": "BelowFive", "ties": "HighestCard",
        "multipliers": [1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 5, 5, 5, 5, 5, 5, 5, 5, 5],
    });
    assert_eq!(from_value::<niu::Rules>(rules.clone()).unwrap(), Preset::Forty.rules());
    let stored = json!({ "rules": rules, "seats": [[{ "card": 7, "suit_assumed": true }]] });
    assert_eq!(to_value(table(Preset::Forty.rules(), "2")).unwrap(), stored);
}

#[test]
fn what_prints_parses() {
    for card in Variant::Plain.rules().with_jokers(niu::Jokers::Ten).cards() {
        assert_eq!(card.to_string().parse(), Ok(card));
        assert_eq!(card.to_string().parse::<Card>().ok(), card.card());
    }
    assert!(HandType::ALL.iter().all(|&it| it.name().parse() == Ok(it)));
    assert!(Category::ALL.iter().all(|&it| it.name().parse() == Ok(it)));
    assert_eq!(hand("3 3 8 12").to_string().parse(), Ok(hand("3 3 8 12")));
    assert_eq!("gnau".parse(), Ok(Variant::Gnau));
    assert!(
        "pair".parse::<Category>().is_err()
            && "K".parse::<Card>().is_err()
            && "7".parse::<Hand>().is_err()
    );
    assert_eq!([Chance::checked(5, 0), Chance::checked(7, 6)], [None, None]);
}

#[test]
fn only_the_reader_that_says_so_reads_jokers() {
    let expected = read_cards_and_jokers("joker 2 4 7 K").unwrap();
    assert!(expected[0].is_joker() && expected.len() == 5);
    for text in
        ["大王 2 4 7 K", "小王、2、4、7、K", "王247K", "🃏 2 4 7 k", "JOKER-2-4-7-K", "Joker247K"]
    {
        assert_eq!(read_cards_and_jokers(text).unwrap(), expected, "{text}");
        assert!(read_playing_cards(text).is_err() && read_numbers(text, 5).is_err(), "{text}");
    }
    assert!(read_cards_and_jokers("黑桃王 2").is_err() && read_cards_and_jokers("1000 2").is_err());
}
