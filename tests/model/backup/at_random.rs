//! Devices that are used at random, and swap their backups.

use niu24::book::Book;
use niu24::link::paths;
use niu24::screens::{play, score};
use niu24::store::{Restored, Scores};

use super::{back_up, books, empty_device, restore, stored};
use crate::browser::Tab;
use crate::dice::Dice;
use crate::family::{join, play};

fn use_at_random(tab: &mut Tab, dice: &mut Dice) {
    tab.show(paths::SCORE);
    let ids: Vec<_> = tab.world().shelf.entries().iter().map(|it| it.id).collect();
    match dice.below(12) {
        _ if ids.is_empty() => join(tab, "a b"),
        0 => tab.act(score::Action::NewBook),
        1 => tab.act(score::Action::OpenBook(dice.pick(&ids))),
        2 => tab.act(score::Action::DeleteBook(dice.pick(&ids))),
        3 => tab.act(score::Action::RestoreBook(dice.pick(&ids))),
        4 => play(tab, "niu9"),
        5 => {
            tab.reload();
            tab.finish_work();
        }
        6 | 7 => {
            tab.show(paths::PLAY);
            if dice.flag() {
                tab.win();
            }
            tab.deal();
        }
        8 => {
            tab.show(paths::PLAY);
            tab.act(dice.pick(&[play::Action::ClearScores, play::Action::RestoreScores]));
        }
        _ => play(tab, dice.pick(&["niu10 none", "niu1 niu7", "niu8 niu2"])),
    }
}

fn best_streak(tab: &Tab) -> u32 {
    let Scores { current, cleared } = &*tab.world().records.scores;
    cleared.iter().map(|it| it.best_streak).fold(current.best_streak, u32::max)
}

/// No round is undone here, so each that was ever recorded must still be in some book.
#[test]
fn three_devices_that_swap_backups_at_random_lose_nothing_and_double_nothing() {
    let mut all = Restored::default();
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let mut tabs = [1, 2, 3].map(|place| {
            let mut tab = empty_device(place);
            tab.now += place as f64 * 1e7 + place as f64 * 300.0;
            tab
        });
        let mut files = Vec::new();
        for _ in 0..200 {
            let tab = &mut tabs[dice.below(3)];
            match dice.below(6) {
                0 => files.push((back_up(tab), books(tab), tab.world().records.clone())),
                1 if !files.is_empty() => {
                    let (text, saved_books, saved) =
                        &files[files.len() - 1 - dice.below(files.len().min(4))];
                    let (own_books, own) = (books(tab), tab.world().records.clone());
                    let streak = best_streak(tab);
                    let restored = restore(tab, text).unwrap();
                    all.updated_books += restored.updated_books;
                    all.copied_books += restored.copied_books;

                    let (now, records) = (books(tab), &tab.world().records);
                    let holds = |it: &Book, old: &Book| {
                        it.started == old.started && it.rounds.starts_with(&old.rounds)
                    };
                    for (number, deleted_at, old) in &own_books {
                        let same = now.iter().find(|it| it.0 == *number).unwrap();
                        assert!(same.1 == *deleted_at && holds(&same.2, old), "seed {seed}");
                    }
                    for (.., old) in saved_books {
                        assert!(now.iter().any(|it| holds(&it.2, old)), "seed {seed}");
                    }
                    for old in [&own, saved] {
                        assert!(old.paces.0.iter().all(|it| records.paces.0.contains(it)));
                        assert!(
                            old.mistakes
                                .0
                                .iter()
                                .all(|it| records.mistakes.find(&it.puzzle).is_some())
                        );
                    }
                    assert!(best_streak(tab) >= streak.max(saved.scores.current.best_streak));

                    let before = stored(tab);
                    assert!(!restore(tab, text).unwrap().has_added(), "seed {seed}");
                    assert_eq!(stored(tab), before, "seed {seed}");
                }
                _ => use_at_random(tab, &mut dice),
            }
        }
    }
    assert!(all.updated_books > 5 && all.copied_books > 5, "{all:?}");
}
