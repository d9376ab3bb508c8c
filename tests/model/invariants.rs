//! What must hold of a tab at any moment, however it came there.

use std::rc::Rc;

use niu24::jobs::{Answer, Subject};
use niu24::link::{Link, Page};
use niu24::model::App;
use niu24::model::niu::Showdown;
use niu24::model::niu::score::Ledger;
use niu24::model::simulation::Picture;
use niu24::model::twenty_four::{Game, catalogue};
use niu24::niu::Seating;
use niu24::simulation::Sampler;
use niu24::twenty_four::{Hand, Rules, Solver, judge_answer};

use crate::browser::Tab;
use crate::screen::linked;
use crate::storage::Storage;

fn check_answer(answer: Option<&Answer>, hand: Hand, rules: Rules) {
    let Some(answer) = answer else { return };
    assert_eq!(answer.is_solvable(), Some(Solver::new(rules).first(&hand).unwrap().is_some()));
    for (solution, _) in answer.solutions().iter().take(2) {
        assert!(judge_answer(&solution.expr().to_string(), &hand, rules).is_ok());
    }
}

fn check_game(game: &Game, app: &App) {
    check_answer(game.solutions(&app.world).report, game.hand, game.rules());
    let Some(hint) = game.hint(&app.world).report else { return };
    assert_eq!(hint.unwrap().is_some(), game.board.hint().unwrap().is_some());
    if let Some((left, op, right)) = hint.unwrap().and_then(|it| it.next) {
        assert!(game.board.merge(left, op, right).unwrap().hint().unwrap().is_some());
    }
}

/// No stale result is shown: each is worked out again from what the screen says it is of.
pub fn check_results(app: &App) {
    let (screens, world) = (&app.screens, &app.world);
    let (rules, house) = (world.settings.rules(), world.settings.house_rules.clone());
    let mut subject = None;
    match app.page {
        Page::Solve => match screens.solve.hand(world) {
            Some(Ok(hand)) => {
                check_answer(screens.solve.answer(world).report, hand, screens.solve.rules(world))
            }
            _ => assert!(screens.solve.answer(world).report.is_none()),
        },
        Page::Play => {
            let Some(game) = screens.play.game() else { return };
            check_game(game, app);
        }
        Page::Round => {
            let Some(round) = screens.round.round() else { return };
            round.game().inspect(|game| check_game(game, app));
            assert!(round.games.len() <= round.plan.length.hands);
            assert!(round.score().ms <= round.plan.length.minutes * 60_000);
        }
        Page::Mistakes => assert_eq!(
            screens.mistakes.hands(world).len(),
            screens.mistakes.paging(world).shown().len()
        ),
        Page::Worksheet => {
            for question in screens.worksheet.questions(world).iter().flatten().take(2) {
                let hand = Hand::from_cards(&question.cards, rules.faces()).unwrap();
                let rules = rules.with_target(question.target).unwrap();
                assert!(judge_answer(&question.answer.unwrap().to_string(), &hand, rules).is_ok());
            }
        }
        Page::Hands => {
            let has: Vec<_> = screens
                .hands
                .has
                .cards()
                .iter()
                .map(|it| rules.faces().value(it.number()))
                .collect();
            assert!(
                screens.hands.rows(world).all(|it| it.hand.contains(&has)
                    && it.hand.size() == world.settings.counted_deal.size)
            );
            assert!(
                catalogue(world.settings.counted_deal, world).is_some()
                    || screens.hands.paging().length == 0
            );
        }
        Page::Odds => {
            subject = world
                .settings
                .counted_deal
                .checked()
                .ok()
                .map(|deal| Subject::Solvable(rules, deal))
        }
        Page::NiuHand | Page::NiuOdds => {
            let screen =
                if app.page == Page::NiuHand { &screens.niu_hand } else { &screens.niu_odds };
            let table = Seating::new(house, &[screen.entry.cards().into()])
                .ok()
                .filter(|_| screen.entry.error().is_none());
            assert_eq!(screen.table(), table.as_ref());
            subject = table.filter(|_| screen.named().is_none()).map(Subject::Category);
        }
        Page::NiuTable => {
            let Some(table) = screens.table.table() else { return };
            let seats: Vec<_> =
                screens.table.seats().iter().map(|it| it.entry.cards().to_vec()).collect();
            assert_eq!(
                Ok(table),
                Seating::new(house, &seats).unwrap().with_banker(screens.table.banker()).as_ref()
            );
            let showdown = screens.table.showdown();
            assert_eq!(*showdown, Showdown::of(table));
            assert_eq!(
                showdown.seats.iter().map(|it| it.points).sum::<Option<i32>>().unwrap_or(0),
                0
            );
            assert!(!table.is_complete() || showdown.is_settled() || showdown.question.is_some());
            subject = (!table.is_complete()).then(|| Subject::Table(table.clone()));
        }
        Page::NiuScore => assert!(
            Ledger::of(world.records.shelf.book()).0.iter().all(|it| it.iter().sum::<i64>() == 0)
        ),
        Page::NiuPractice => {
            assert!(Seating::new(house, &[screens.find.cards().unwrap().into()]).is_ok())
        }
    }
    let driver = app.simulation().and_then(|it| it.driver());
    assert_eq!(driver.is_some(), subject.is_some());
    if let Some(Picture { window, curve, earlier, pinned, .. }) =
        app.simulation().and_then(|it| it.picture())
    {
        let is_inside = |&(x, y): &(f64, f64)| {
            (window.first_trial..=window.last_trial).contains(&x)
                && (window.low..window.high).contains(&y)
        };
        assert!(window.first_trial < window.last_trial && window.low < window.high, "{window:?}");
        assert!(
            earlier.iter().chain([&curve, &pinned]).flatten().all(is_inside),
            "a curve leaves {window:?}"
        );
    }
    if let Some(driver) = driver.filter(|it| (1..50_000).contains(&it.trials())) {
        let seed = app.simulation().unwrap().settings.seed.unwrap();
        assert_eq!(
            driver.run.tally().counts,
            Sampler::new(subject.unwrap().experiment(), seed).count(0..driver.trials())
        );
    }
}

/// On a device that remembers other rules.
pub fn check_link_reads_back(tab: &Tab) {
    let storage = Rc::new(Storage::default());
    storage.set("niu24.preferences", include_str!("../fixtures/preferences-1.json"));
    storage.set("niu24.practice", include_str!("../fixtures/practice-1.json"));
    let friend = Tab::open(&storage, tab.address(), 99);
    assert_eq!(linked(&friend.app), linked(&tab.app), "{}", tab.address());
    assert_eq!(friend.app.world.link_errors, [], "{}", tab.address());
    // A book stays on its device.
    let shared = |tab: &Tab| Link::parse(tab.address()).0.without("lang").without("book");
    assert_eq!(shared(&friend), shared(tab));
}
