//! Files that are damaged, foreign, edited by hand or very large.

use std::rc::Rc;

use niu24::book::{Book, BookEdit, Play, Player, Round, Settlement, Tiebreak};
use niu24::niu::HandType;
use niu24::screens::score;
use niu24::store::{Backup, BookId, ChangeKind, Refusal, Shelf};
use serde_json::{Value, json};

use super::{
    back_up, device_with_a_round, edited, empty_device, full_device, restore, round_counts, stored,
};
use crate::family::{book, edit, join, play};

#[test]
fn a_bad_file_is_refused_by_its_cause_and_changes_nothing() {
    let text = back_up(&mut full_device());
    let damaged = [
        ("/version", json!(1)),
        ("/records/paces", json!(null)),
        ("/records/puzzle_rules/chosen/deal/size", json!(0)),
        ("/records/rounds/kept/0/plan/length/hands", json!(0)),
        ("/books/3/number", json!(0)),
        ("/books/3/log/rounds/0/rules", json!(9)),
        ("/books/3/log/rounds/0/banker", json!(3)),
        ("/books/3/log/rounds/0/plays/0/player", json!(3)),
        ("/books/3/book/draft/plays/0/player", json!(3)),
        ("/books/3/book/undone/0/round/plays/0/stake", json!(0)),
    ];
    let mut cases = vec![
        (" \r\n".into(), Refusal::Empty),
        ("round,player\r\n1,2\r\n".into(), Refusal::Foreign),
        ("\u{FFFD}PNG\r\n\u{1a}\n".into(), Refusal::Foreign),
        (r#"{"version":3,"books":[]}"#.into(), Refusal::Foreign),
        ("[".repeat(100_000), Refusal::Foreign),
        (text[..300].into(), Refusal::Damaged),
        (text.replace("奶奶", "\u{FFFD}\u{FFFD}"), Refusal::Damaged),
        (edited(&text, "/version", json!(3)), Refusal::Newer),
    ];
    cases.extend(damaged.map(|(at, value)| (edited(&text, at, value), Refusal::Damaged)));

    let mut tab = device_with_a_round();
    let before = stored(&tab);
    for (place, (text, refusal)) in cases.into_iter().enumerate() {
        assert_eq!(restore(&mut tab, &text), Err(refusal), "case {place}");
    }
    tab.profile.database.is_broken.set(true);
    assert_eq!(restore(&mut tab, &text), Err(Refusal::BooksOutOfReach));
    assert_eq!(stored(&tab), before);
}

#[test]
fn a_name_with_the_replacement_character_is_no_damage() {
    let mut tab = empty_device(1);
    join(&mut tab, "a \u{FFFD}");
    let mut new = empty_device(2);
    restore(&mut new, &back_up(&mut tab)).unwrap();
    assert_eq!(book(&new).players[1].name, "\u{FFFD}");
}

fn pointers_to_numbers(value: &Value, at: String) -> Vec<String> {
    let below = |name: String, value| pointers_to_numbers(value, format!("{at}/{name}"));
    match value {
        Value::Number(_) if !at.contains("multipliers") => vec![at],
        Value::Array(items) => {
            items.iter().enumerate().take(4).flat_map(|it| below(it.0.to_string(), it.1)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|it| below(it.0.clone(), it.1)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_number_that_is_edited_by_hand_makes_a_screen_panic() {
    let text = back_up(&mut full_device());
    let mut accepted = 0;
    for at in pointers_to_numbers(&serde_json::from_str(&text).unwrap(), String::new()) {
        for number in [0, 11, u32::MAX.into(), u64::MAX] {
            println!("{at} = {number}");
            let mut tab = empty_device(2);
            if restore(&mut tab, &edited(&text, &at, json!(number))).is_err() {
                continue;
            }
            accepted += 1;
            edit(&mut tab, BookEdit::Redo);
            play(&mut tab, "niu10 none niu3");
            tab.act(score::Action::Export(niu24::link::Lang::En));
            // The workers are not waited for, since an odd target may take them long.
            for route in tab.app.routes().collect::<Vec<_>>() {
                tab.follow(&format!("#/{}", route.path));
            }
            for round in tab.world().records.rounds.kept.clone() {
                tab.follow(&round.plan.link().to_string());
            }
        }
    }
    assert!(accepted > 100);
}

#[test]
fn the_largest_file_holds_a_shelf_of_the_longest_books() {
    let seats = 0..Book::MOST_PLAYERS;
    let hand = Some(HandType::StraightFlush);
    let beaten = |winner| (0..winner).map(move |loser| Tiebreak::Beats { winner, loser });
    let round = Round {
        rules: Rc::default(),
        settlement: Settlement::BestTakesAll,
        banker: 0,
        plays: seats.clone().map(|player| Play { player, hand, stake: 99 }).collect(),
        tiebreaks: seats.clone().flat_map(beaten).collect(),
        cards: vec![vec!["10S".parse().unwrap(); 5]; seats.len()],
    };
    let players = vec![Player::default(); seats.len()];
    let rounds = Rc::new(vec![round; Book::MOST_ROUNDS]);
    let book = Box::new(Book { players, rounds, ..Book::default() });
    let mut tab = full_device();
    tab.app.world.shelf.change(BookId(1), ChangeKind::Add { book, number: None });

    let text = back_up(&mut tab);
    let own_rules_in_each_round = Book::MOST_ROUNDS * 700;
    assert!(
        (text.len() + own_rules_in_each_round) * Shelf::MOST_BOOKS < Backup::MOST_BYTES as usize
    );
    let mut new = empty_device(2);
    restore(&mut new, &text).unwrap();
    assert!(round_counts(&new).contains(&Book::MOST_ROUNDS));
}
