//! Stored records: each released version opens whole, and a failed write loses nothing.

use std::rc::Rc;

use niu24::link::{Day, Language, Length, Number, Page, Practice, RoundScore};
use niu24::model::niu::TableAction;
use niu24::model::records::{
    Mistakes, Paces, Played, Preferences, Puzzle, PuzzleKind, Record, Rounds, Scores,
};
use niu24::model::twenty_four::PlayAction;
use niu24::model::{Action, Field};
use niu24::niu::{HandType, Ties, Variant};
use niu24::twenty_four::{Faces, Hand, Level, Rules, Steps};
use serde_json::Value as Json;

use crate::browser::Tab;
use crate::storage::Storage;

/// Also checks that writing it back loses nothing.
fn opened<R: Record>(fixture: &str) -> R {
    let storage = Storage::default();
    storage.set(R::KEY, fixture);
    let record = R::load(&storage);
    assert!(record.save(&storage));
    assert_eq!(
        storage.get(R::KEY).unwrap().parse::<Json>().unwrap(),
        fixture.parse::<Json>().unwrap()
    );
    record
}

fn unusual_rules() -> Rules {
    Rules::default().with_target(36).unwrap().with_faces(Faces::Ten).with_steps(Steps::Whole)
}

#[test]
fn preferences_of_version_1() {
    let house_rules =
        Variant::Standard.rules().with_ties(Ties::Banker).with_multiplier(HandType::Niu10, 4);
    let expected = Preferences {
        language: Some(Language::Chinese),
        house_rules,
        own_mix: None,
        hides_timer: true,
    };
    assert_eq!(opened::<Preferences>(include_str!("../fixtures/preferences-1.json")), expected);
}

#[test]
fn scores_of_version_1() {
    let scores: Scores = opened(include_str!("../fixtures/scores-1.json"));
    assert_eq!((scores.streak, scores.best_streak), (4, 9));
    assert_eq!(scores.best_time(&PuzzleKind::new(Rules::default(), 4, None)), Some(100));
    assert_eq!(
        scores.best_time(&PuzzleKind::new(unusual_rules(), 5, Some(Level::Expert))),
        Some(48_250)
    );
}

#[test]
fn practice_of_version_1() {
    let it: Practice = opened(include_str!("../fixtures/practice-1.json"));
    assert_eq!(
        (it.rules, it.deal.size, it.deal.ranks, it.level, it.with_unsolvable),
        (unusual_rules(), 3, 10, Some(Level::Hard), true)
    );
}

#[test]
fn played_of_version_1() {
    let played: Played = opened(include_str!("../fixtures/played-1.json"));
    let [won, open] = [[1, 2, 3, 4], [3, 3, 8, 8]]
        .map(|it| Puzzle::new(Rules::default(), Hand::new(&it).unwrap()));
    assert_eq!(
        (played.is_spent(&won), played.is_spent(&open), played.recency(&open)),
        (true, false, Some(1))
    );
}

#[test]
fn rounds_of_version_1() {
    let fixture = include_str!("../fixtures/rounds-1.json");
    let (rounds, mut tab): (Rounds, _) = (opened(fixture), Tab::visit(""));
    assert_eq!(
        rounds.best(Practice::default(), Length::TEN_HANDS),
        Some(RoundScore { points: 9, ms: 83_400 })
    );
    assert_eq!(rounds.day_streak(tab.app.world.today()), 4);
    tab.storage.set(Rounds::KEY, fixture);
    tab = tab.beside(&rounds.kept[0].link);
    assert_eq!(crate::rounds::round(&tab).score(), RoundScore { points: 1, ms: 5000 });
    assert_eq!(
        (tab.game().board.piles().count(), tab.app.text(Field::Answer)),
        (3, "8/(3-".into())
    );
}

#[test]
fn mistakes_and_paces_of_version_1() {
    let book: Mistakes = opened(include_str!("../fixtures/mistakes-1.json"));
    let puzzle = Puzzle::new(Rules::default(), Hand::new(&[3, 3, 8, 8]).unwrap());
    assert!(book.is_due(&puzzle, Day::read("2001-09-09").unwrap()));
    let paces: Paces = opened(include_str!("../fixtures/paces-1.json"));
    assert_eq!(
        paces.under(Practice::default()).iter().map(|it| it.median_ms).collect::<Vec<_>>(),
        [9000, 4000]
    );
}

#[test]
fn session_of_version_1() {
    let mut tab = Tab::visit("");
    tab.session.set("niu24.session", include_str!("../fixtures/session-1.json"));
    tab.history[0] = "#/24/play?cards=8,3,3,8&target=24".into();
    tab.reload();
    assert_eq!(
        (tab.game().board.piles().count(), tab.app.text(Field::Answer)),
        (3, "8/(3-".into())
    );
    assert_eq!(
        (
            tab.app.screens.solve.cards_to_pick(),
            tab.app.is_being_typed(Field::Number(Number::Target))
        ),
        (2, true)
    );
    tab.act(Action::Play(PlayAction::RestoreScores));
    assert_eq!((tab.scores().streak, tab.scores().best_streak), (2, 5));
    tab.show(Page::NiuTable);
    tab.act(Action::Table(TableAction::Seats(3)));
    assert_eq!(
        (tab.param("seats").unwrap(), tab.app.language()),
        ("KS,QH;2S;9S,9H".into(), Language::Chinese)
    );
}

#[test]
fn a_damaged_record_counts_as_empty() {
    let damaged_session = r##"{"version":1,"links":"#/x\n#/24/odds?n=99","games":"#/24/play?cards=1,2&merges=999/-*&started=1&hints=0","typed 24 seat99":"x"}"##;
    for json in [
        "",
        "[null]",
        r#"{"version":1,"streak":"#,
        r#"{"version":1,"streak":"x","hands":7,"settings":true}"#,
        damaged_session,
    ] {
        let mut tab = Tab::visit("#/24/play");
        ["preferences", "practice", "scores", "played"]
            .iter()
            .for_each(|name| tab.storage.set(&format!("niu24.{name}"), json));
        tab.session.set("niu24.session", json);
        tab.reload();
        tab.win();
        assert_eq!(
            (Scores::load(&*tab.storage).streak, tab.app.shows_storage_notice()),
            (1, false),
            "{json}"
        );
    }
}

#[test]
fn a_newer_record_is_left_alone_and_that_is_said() {
    let (storage, newer) = (Rc::new(Storage::default()), r#"{"version":2,"streak":{"now":7}}"#);
    storage.set(Scores::KEY, newer);
    let mut tab = Tab::open(&storage, "#/24/play?cards=4,6", 1);
    tab.win();
    assert_eq!((tab.scores().streak, tab.app.shows_storage_notice()), (1, true));
    assert_eq!(storage.get(Scores::KEY).unwrap(), newer);
}

#[test]
fn a_win_that_could_not_be_written_is_written_later_beside_another_tabs() {
    let mut tab = Tab::visit("#/24/play");
    tab.storage.is_full.set(true);
    tab.win();
    assert_eq!((tab.scores().streak, tab.app.shows_storage_notice()), (1, true));
    tab.storage.is_full.set(false);
    tab.beside("#/24/play?cards=4,6").win();
    tab.deal();
    tab.win();
    let stored = Scores::load(&*tab.storage);
    assert_eq!(
        (stored.streak, stored.best_times.len(), tab.app.shows_storage_notice()),
        (3, 1, false)
    );
}
