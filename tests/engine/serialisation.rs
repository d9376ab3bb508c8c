//! People's records hold these values as JSON, so a change to a literal here needs a migration.
//! The same values go to workers by postcard.

use std::collections::BTreeMap;
use std::fmt::Debug;

use niu24::cards::{Card, Chance, Suit, TypedCard, read_playing_cards};
use niu24::niu::{
    Deck, FiveSmall, HandType, HouseRules, Jokers, PairOrder, Seating, Ties, Variant,
};
use niu24::twenty_four::{
    Board, Catalogue, Deal, Decks, Expr, Faces, Hand, Level, Op, Pattern, Rules, Solver, Steps,
};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::support::{classic_hands, hand, seeded};

trait Stored: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync {}
impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync> Stored for T {}

fn by_postcard<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).ok()
}

#[track_caller]
fn assert_reads_back<T: Stored>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(by_postcard::<T>(value).as_ref(), Some(value));
}

#[track_caller]
fn assert_stored_as<T: Stored>(value: T, expected: Value) {
    assert_eq!(to_value(&value).unwrap(), expected);
    assert_reads_back(&value);
}

/// The value reads back, and does not with any of `bad` at `pointer`.
#[track_caller]
fn assert_refuses<T: Stored>(good: &T, pointer: &str, bad: Value) {
    assert_reads_back(good);
    for bad in bad.as_array().unwrap() {
        let mut json = to_value(good).unwrap();
        *json.pointer_mut(pointer).unwrap() = bad.clone();
        assert!(from_value::<T>(json.clone()).is_err(), "{json}");
    }
}

fn expr(text: &str) -> Expr {
    from_value(json!(text)).unwrap()
}

#[test]
fn cards_are_stored_as_they_print() {
    let cards = ["KS", "10h", "1", "0", "250", "joker"].map(|it| it.parse::<TypedCard>().unwrap());
    assert_stored_as(cards, json!(["K♠", "10♥", "A", "0", "250", "joker"]));
    assert_stored_as(Card::new(12, Suit::Clubs).unwrap(), json!("Q♣"));
    assert_stored_as(Suit::ALL, json!(["diamonds", "clubs", "hearts", "spades"]));
    for number in 0..=TypedCard::MAX_NUMBER {
        for suit in Suit::ALL.map(Some).into_iter().chain([None]) {
            assert_reads_back(&TypedCard::new(number, suit).unwrap());
        }
    }
}

#[test]
fn house_rules_are_stored_by_name() {
    assert_stored_as(
        Variant::Gnau.rules(),
        json!({
            "deck": "fifty-two", "jokers": "none", "swaps_three_and_six": true,
            "triple_is_valid": false, "row_is_valid": false,
            "specials": ["five-face", "tonku", "pair"],
            "five_small": "below-five", "pair_order": "aces-high", "ties": "draw",
            "multipliers": {
                "none": 1, "niu1": 1, "niu2": 1, "niu3": 1, "niu4": 1, "niu5": 1, "niu6": 1,
                "niu7": 1, "niu8": 1, "niu9": 1, "niu10": 2, "straight": 5, "three-kind": 5,
                "flush": 5, "full-house": 5, "four-face": 5, "five-face": 7, "four-kind": 5,
                "five-small": 5, "straight-flush": 5, "pair": 3, "tonku": 5, "all-small": 5,
                "all-big": 5,
            },
        }),
    );
    for &hand_type in HandType::ALL {
        assert_stored_as(hand_type, json!(hand_type.name()));
    }
    for name in ["forty", "standard", "plain", "gnau", "cantonese"] {
        assert_stored_as(name.parse::<Variant>().unwrap(), json!(name));
    }
    assert_stored_as([Deck::Forty, Deck::FiftyTwo], json!(["forty", "fifty-two"]));
    assert_stored_as([Jokers::None, Jokers::Ten, Jokers::Wild], json!(["none", "ten", "wild"]));
    assert_stored_as(
        [FiveSmall::BelowFive, FiveSmall::Strict, FiveSmall::UpToFive, FiveSmall::SumOnly],
        json!(["below-five", "strict", "up-to-five", "sum-only"]),
    );
    assert_stored_as(
        [PairOrder::Equal, PairOrder::AcesHigh, PairOrder::AcesLow],
        json!(["equal", "aces-high", "aces-low"]),
    );
    assert_stored_as(
        [Ties::HighestCard, Ties::Banker, Ties::Draw],
        json!(["highest-card", "banker", "draw"]),
    );
}

#[test]
fn a_hand_that_stored_rules_do_not_name_gets_its_usual_points() {
    let mut stored = to_value(Variant::Plain.rules()).unwrap();
    stored["multipliers"] = json!({ "niu10": 9 });
    let expected = Variant::Plain.rules().with_multiplier(HandType::Niu10, 9);
    assert_eq!(from_value::<HouseRules>(stored).unwrap(), expected);
}

#[test]
fn puzzles_are_stored_by_name() {
    assert_stored_as(
        Rules::default().with_ops(&[Op::Mul, Op::Add]).unwrap(),
        json!({
            "target": 24, "faces": "rank", "steps": "any", "ops": ["add", "mul"], "any_cards": false,
            "signs": "none",
        }),
    );
    assert_stored_as(Op::ALL, json!(["add", "sub", "mul", "div"]));
    assert_stored_as([Faces::Rank, Faces::Ten, Faces::One], json!(["rank", "ten", "one"]));
    assert_stored_as([Steps::Any, Steps::Whole], json!(["any", "whole"]));
    assert_stored_as(
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert],
        json!(["easy", "medium", "hard", "expert"]),
    );
    assert_stored_as(
        [Pattern::Sum, Pattern::Difference, Pattern::Quotient, Pattern::Fraction],
        json!(["sum", "difference", "quotient", "fraction"]),
    );
    assert_stored_as(BTreeMap::from([(Pattern::Product(3, 8), 1)]), json!({ "3x8": 1 }));
    assert_stored_as([Decks::Endless, Decks::Finite(2)], json!(["endless", { "finite": 2 }]));
    assert_stored_as(
        [Deal::default(), Deal::digits(5).unwrap(), Deal::tiles(Some(2), true).unwrap()],
        json!([
            { "size": 4, "ranks": 13, "decks": "endless", "pile": "cards" },
            { "size": 5, "ranks": 10, "decks": "endless", "pile": "digits" },
            {
                "size": 6, "ranks": 14, "decks": { "finite": 1 },
                "pile": { "tiles": { "large": 2, "draws_target": true } },
            },
        ]),
    );
}

#[test]
fn hands_are_stored_as_numbers_and_expressions_as_text() {
    assert_stored_as(hand("8 3 12 3"), json!([3, 3, 8, 12]));
    let solution = Solver::new(Rules::default()).first(&hand("3 3 8 8")).unwrap().unwrap();
    assert_stored_as(solution.expr(), json!("8/(3-8/3)"));
    for text in ["0", "1+2+3", "1+(2+3)", "1/0", "999-(9-(8-(7-(6-(5-(4-(3-(2-1))))))))"] {
        assert_stored_as(expr(text), json!(text));
    }
    let board = Board::new(&[4, 6, 1], Rules::default()).unwrap().merge(0, Op::Mul, 1).unwrap();
    assert_stored_as(board, json!({ "rules": Rules::default(), "slots": [null, "4*6", "1"] }));
}

#[test]
fn every_expression_of_a_hand_reads_back() {
    let mut solver = Solver::new(Rules::default());
    for (_, expressions) in solver.expressions(&hand("1 2 3 4 12")).unwrap() {
        expressions.iter().for_each(assert_reads_back);
    }
}

#[test]
fn a_catalogue_crosses_to_the_page() {
    let catalogue = classic_hands();
    assert_eq!(by_postcard::<Catalogue>(&catalogue), Some(catalogue));
}

#[test]
fn what_a_constructor_refuses_does_not_deserialize() {
    assert_refuses(&"KS".parse::<Card>().unwrap(), "", json!(["K", "14♠", "joker", 51]));
    assert_refuses(&TypedCard::JOKER, "", json!(["1000", "joker♠", "", "2 3", 5]));
    assert_refuses(&Chance::new(5, 6), "/total", json!([0, 4]));
    assert_refuses(&hand("3 3 8 8"), "", json!([[], [3], vec![3; 11], [3, 1000], [3, -1000]]));
    assert_refuses(&Deal::default(), "/ranks", json!([0, 21]));
    assert_refuses(&Decks::Finite(1), "/finite", json!([0, 9]));
    assert_refuses(&Rules::default(), "/target", json!([1_000_000]));
    assert_refuses(&Rules::default(), "/ops", json!([[], ["mod"], [0], 15]));
    assert_refuses(&Pattern::Sum, "", json!(["", "3x", "x8", "3x8x1", "product", 1]));

    let good = expr("4*6");
    assert_refuses(&good, "", json!(["", "4*", "(4", "4)", "-4", "4 6", "4×6", "1000", "99999"]));
    assert_refuses(&good, "", json!(["1+".repeat(10) + "1", "(".repeat(100_000)]));
    let board = Board::new(&[4, 6], Rules::default()).unwrap();
    assert_refuses(&board, "/slots", json!([vec![good; 6], ["4"], ["4/0", "6"]]));

    let gnau = Variant::Gnau.rules();
    assert_refuses(&gnau, "/specials/0", json!(["niu3", "pair", "FiveFace", 16]));
    assert_refuses(&gnau, "/multipliers", json!([{ "niu11": 1 }, { "niu1": 256 }, [1, 1]]));
    let twos = read_playing_cards("2D 2").unwrap();
    let seating = Seating::new(HouseRules::default(), &[twos]).unwrap();
    assert_refuses(&seating, "/banker", json!([1]));
    assert_refuses(&seating, "/seats/0/1", json!(["K", "2♦", "joker"]));
}

#[test]
fn postcard_refuses_the_same() {
    for (number, suit) in [(1001u16, None), (1000, Some(Suit::Spades))] {
        assert_eq!(by_postcard::<TypedCard>(&(number, suit)), None);
    }
    for values in [vec![3i16], vec![3; 11], vec![3, 1000]] {
        assert_eq!(by_postcard::<Hand>(&values), None);
    }
    assert_eq!(by_postcard(&vec![4i16, 6, 1026]), Some(expr("4*6")));
    for tokens in [vec![], vec![4i16, 6], vec![4, 1024], vec![4, 6, 2000], vec![1000], vec![1; 20]]
    {
        assert_eq!(by_postcard::<Expr>(&tokens), None);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_an_expression_or_is_refused(text in r"(\(?[0-9]{1,3}\)?[-+*/×]){0,11}[0-9]\)?") {
        if let Ok(expr) = from_value::<Expr>(json!(text)) {
            assert_reads_back(&expr);
        }
    }
}
