//! Whatever is done to a book, its rounds sum to zero and it is stored whole.

use std::cmp::Ordering;

use niu24::link::Choice;
use niu24::model::niu::score::{Book, BookEdit, Round, Settlement};
use niu24::model::records::Record;
use niu24::niu::{HandType, HouseRules, Ties, Variant};

use crate::moves::Dice;
use crate::storage::Storage;

/// Each round is recorded under the book's own questions, answered from secret cards.
fn points_by_cards(round: &Round, cards: &[usize]) -> Vec<i64> {
    let level =
        |place: usize| round.rules.ranking().position(|it| Some(it) == round.plays[place].hand);
    let order = |a: usize, b: usize| level(b).cmp(&level(a)).then(cards[a].cmp(&cards[b]));
    let pays = |place: usize| i64::from(round.rules.multiplier(round.plays[place].hand.unwrap()));
    let places = || 0..round.plays.len();
    let best = places().max_by(|&a, &b| order(a, b)).unwrap();
    let gain = |a: usize, b: usize| match round.settlement {
        Settlement::Banker if round.banker != a && round.banker != b => 0,
        Settlement::BestTakesAll if best != a && best != b => 0,
        _ => match order(a, b) {
            Ordering::Greater => pays(a),
            Ordering::Less => -pays(b),
            Ordering::Equal => 0,
        },
    };
    places().map(|a| places().map(|b| gain(a, b)).sum()).collect()
}

#[test]
fn the_questions_are_enough_to_settle_as_the_cards_would() {
    let (mut dice, rules) = (Dice::new(1), Variant::Standard.rules());
    for _ in 0..2000 {
        let (mut book, count) = (Book::default(), 2 + dice.below(9));
        (0..count).for_each(|_| book.apply(&BookEdit::Join(String::new()), &rules));
        for edit in [
            BookEdit::Settlement(dice.choice()),
            BookEdit::Succession(dice.choice()),
            BookEdit::Banker(dice.below(count)),
        ] {
            book.apply(&edit, &rules);
        }
        let cards: Vec<_> = (0..count).map(|place| dice.below(1000) * 10 + place).collect();
        for player in 0..count {
            book.apply(
                &BookEdit::Hand(
                    player,
                    Some(dice.pick(&[HandType::None, HandType::Niu7, HandType::Niu10])),
                ),
                &rules,
            );
        }
        while let Some(question) = book.question(&book.open_round(&rules)) {
            book.apply(
                &BookEdit::Highest(question.players.into_iter().max_by_key(|&it| cards[it])),
                &rules,
            );
        }
        assert_eq!(book.rounds[0].points(), points_by_cards(&book.rounds[0], &cards));
    }
}

#[test]
fn every_round_sums_to_zero_and_a_book_loads_as_it_was_saved() {
    let mut settled = [0; 3];
    for seed in 0..30 {
        let (mut dice, mut book, mut rules) =
            (Dice::new(seed), Book::default(), HouseRules::default());
        let storage = Storage::default();
        for _ in 0..1000 {
            if dice.below(40) == 0 {
                rules = dice
                    .choice::<Variant>()
                    .rules()
                    .with_ties(dice.choice::<Ties>())
                    .with_multiplier(HandType::None, dice.pick(&[0, 1, 255]));
            }
            let edit = dice.book_edit(&book, &rules);
            book.apply(&edit, &rules);
            assert!(book.save(&storage) && Book::load(&storage) == book, "after {edit:?}");
            assert!(book.present().len() <= Book::MOST_PLAYERS);
        }
        for round in &book.rounds {
            assert_eq!((round.points().iter().sum::<i64>(), round.question(false)), (0, None));
            settled[Settlement::all().position(|it| it == round.settlement).unwrap()] += 1;
        }
    }
    assert!(settled.iter().all(|&rounds| rounds > 100), "{settled:?}");
}
