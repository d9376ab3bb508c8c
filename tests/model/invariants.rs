//! What must hold of a tab at any moment, however it came there.

use niu24::book::Ledger;
use niu24::game::{Clue, Game};
use niu24::jobs::{Answer, Subject};
use niu24::link::{Link, Practice, paths};
use niu24::niu::Seating;
use niu24::parts::known_hand::KnownHand;
use niu24::parts::simulation::{Picture, Simulation};
use niu24::screens::every_hand::EveryHand;
use niu24::screens::find_niu::FindNiu;
use niu24::screens::mistakes::Mistakes;
use niu24::screens::niu_hand::NiuHand;
use niu24::screens::niu_odds::NiuOdds;
use niu24::screens::odds::Odds;
use niu24::screens::play::Play;
use niu24::screens::rounds::Rounds;
use niu24::screens::solve::Solve;
use niu24::screens::table::{Showdown, Table};
use niu24::screens::worksheet::Worksheet;
use niu24::store::Storage;
use niu24::twenty_four::{Hand, Rules, Solver, judge_answer};
use niu24::world::World;

use crate::browser::{Profile, Tab};
use crate::screen::{EVERY_HAND, FIND_NIU, NIU_ODDS, linked};

/// No stale result is shown: each is worked out again from what the screen says it is of.
///
/// Like each check that it calls, it says whether the screen had a result to check.
pub fn check_results(tab: &Tab) -> bool {
    let world = tab.world();
    match tab.app.route().path {
        paths::SOLVE => check_solve(tab.screen(), world),
        paths::PLAY => tab.screen::<Play>().game().is_some_and(|game| check_game(game, world)),
        paths::ROUNDS => check_round(tab.screen(), world),
        paths::MISTAKES => check_mistakes(tab.screen(), world),
        paths::WORKSHEET => check_worksheet(tab.screen(), world),
        EVERY_HAND => check_list(tab.screen(), world),
        paths::ODDS => check_odds(tab.screen()),
        paths::NIU_HAND => check_niu_hand(tab.screen()),
        NIU_ODDS => {
            let NiuOdds { hand, simulation } = tab.screen();
            check_run(simulation, checked_table(hand).map(Subject::Category))
        }
        paths::TABLE => check_table(tab.screen()),
        paths::SCORE => world.shelf.book().is_some_and(|book| {
            assert!(Ledger::of(book).0.iter().all(|totals| totals.iter().sum::<i64>() == 0));
            !book.rounds.is_empty()
        }),
        FIND_NIU => {
            let screen = tab.screen::<FindNiu>();
            assert!(Seating::new(screen.rules.get(), &[screen.cards().unwrap().into()]).is_ok());
            screen.finding().is_some()
        }
        path => panic!("nothing checks {path}"),
    }
}

fn check_answer(answer: Option<&Answer>, hand: Hand, rules: Rules) -> bool {
    let Some(answer) = answer else { return false };
    assert_eq!(answer.is_solvable(), Some(Solver::new(rules).first(&hand).unwrap().is_some()));
    for (solution, _) in answer.solutions().iter().take(2) {
        assert!(judge_answer(&solution.expr().to_string(), &hand, rules).is_ok());
    }
    true
}

fn check_solve(screen: &Solve, world: &World) -> bool {
    let answer = screen.answer(world).report;
    let Some(Ok(hand)) = screen.hand() else {
        assert!(answer.is_none());
        return false;
    };
    check_answer(answer.as_deref(), hand, screen.hand_rules())
}

fn check_game(game: &Game, world: &World) -> bool {
    let hand = game.puzzle.hand();
    check_answer(game.solutions(world).report.as_deref(), hand, game.rules());
    if let Some(answer) = game.answer() {
        assert!(judge_answer(&answer.to_string(), &hand, game.rules()).is_ok());
    }
    let clues = game.clues_asked_for(world);
    if let Some(first) = clues.first() {
        let is_hopeless = matches!(first, Clue::NoSolution | Clue::DeadEnd);
        assert_eq!(is_hopeless, game.board().hint().unwrap().is_none());
    }
    for clue in clues {
        let Clue::Step(left, op, right) = clue else { continue };
        let board = game.board();
        let slots = |value| board.piles().filter(move |pile| pile.2 == value).map(|pile| pile.0);
        let pairs = slots(left).flat_map(|left| slots(right).map(move |right| (left, right)));
        let mut after = pairs.filter_map(|(left, right)| board.merge(left, op, right).ok());
        assert!(after.any(|board| board.hint().unwrap().is_some()), "{clue:?} leads nowhere");
    }
    true
}

fn check_round(screen: &Rounds, world: &World) -> bool {
    let Some(round) = screen.round() else { return false };
    assert!(round.games.len() <= round.plan.length.hands);
    assert!(round.score().ms <= round.plan.length.minutes * 60_000);
    round.game().is_some_and(|game| check_game(game, world))
}

fn check_mistakes(screen: &Mistakes, world: &World) -> bool {
    let hands = screen.hands(world);
    assert_eq!(hands.len(), screen.paging(world).shown().len());
    !hands.is_empty()
}

fn check_worksheet(screen: &Worksheet, world: &World) -> bool {
    let questions = screen.puzzles().questions(world).unwrap_or_default();
    for question in questions.iter().take(2) {
        let puzzle = &question.puzzle;
        assert_eq!(puzzle.practice().without_drawn_target().rules, screen.rules.get().rules);
        let answer = question.answer.unwrap().to_string();
        assert!(judge_answer(&answer, &puzzle.hand(), puzzle.rules()).is_ok());
    }
    !questions.is_empty()
}

fn check_list(screen: &EveryHand, world: &World) -> bool {
    let listing = screen.listing(world).report;
    let Some(Ok(catalogue)) = listing.as_deref() else {
        assert_eq!(screen.paging().length, 0);
        return false;
    };
    let rules = screen.rules.get().rules;
    let has: Vec<_> = screen.has.cards().iter().map(|&card| rules.value_of(card)).collect();
    assert!(
        screen.rows(catalogue).all(|it| it.hand.contains(&has) && it.hand.size() == screen.size())
    );
    screen.paging().length > 0
}

fn check_odds(screen: &Odds) -> bool {
    let Practice { rules, deal, .. } = screen.rules.get();
    check_run(&screen.simulation, deal.checked().ok().map(|deal| Subject::Solvable(rules, deal)))
}

fn checked_table(hand: &KnownHand) -> Option<Seating> {
    let table = match hand.entry.error() {
        Some(_) => None,
        None => Seating::new(hand.rules.get(), &[hand.entry.cards().into()]).ok(),
    };
    assert_eq!(hand.table(), table.as_ref());
    table
}

fn check_niu_hand(screen: &NiuHand) -> bool {
    if screen.asks_for_deck() {
        return check_run(&screen.simulation, None);
    }
    let unfinished = checked_table(&screen.hand).filter(|table| !table.is_complete());
    check_run(&screen.simulation, unfinished.map(Subject::Category));
    screen.complete().is_some()
}

fn check_table(screen: &Table) -> bool {
    let Some(table) = screen.table().filter(|_| !screen.seats().is_empty()) else {
        return check_run(&screen.simulation, None);
    };
    let seats: Vec<_> = screen.seats().iter().map(|it| it.entry.cards().to_vec()).collect();
    let seated = Seating::new(screen.rules.get(), &seats).unwrap().with_banker(screen.banker());
    assert_eq!(Ok(table), seated.as_ref());
    let showdown = screen.showdown();
    assert_eq!(*showdown, Showdown::of(table));
    assert_eq!(showdown.seats.iter().map(|it| it.points).sum::<Option<i32>>().unwrap_or(0), 0);
    assert!(!table.is_complete() || showdown.is_settled() || showdown.question.is_some());
    check_run(&screen.simulation, (!table.is_complete()).then(|| Subject::Table(table.clone())));
    showdown.is_settled()
}

fn check_run(simulation: &Simulation, subject: Option<Subject>) -> bool {
    assert_eq!(simulation.driver().is_some(), subject.is_some());
    if let Some(Picture { window, curve, earlier, pinned, .. }) = simulation.picture() {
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
    let Some(driver) = simulation.driver().filter(|it| (1..50_000).contains(&it.trials())) else {
        return false;
    };
    let seed = simulation.settings.seed.unwrap();
    assert_eq!(
        driver.run.tally().counts,
        subject.unwrap().trials(seed).unwrap().count(0..driver.trials())
    );
    true
}

/// The link is opened on a device that remembers other rules.
pub fn check_link_reads_back(tab: &Tab) {
    // While the deck is being asked for, the link is bare and means the friend's own rules.
    let link = Link::parse(tab.address()).0;
    if niu24::link::paths::is_niu(tab.app.route().path) && link.get("rules").is_none() {
        return;
    }
    let profile = Profile::default();
    profile.storage.set("niu24.preferences", include_str!("../fixtures/preferences-1.json"));
    profile.storage.set("niu24.practice", include_str!("../fixtures/practice-1.json"));
    let mut friend = Tab::open(&profile, tab.address(), 99);
    friend.finish_transactions();
    assert_eq!(linked(&friend), linked(tab), "{}", tab.address());
    assert_eq!(friend.world().link_errors, [], "{}", tab.address());
    // A book stays on its device.
    let shared = |link: Link| link.without("lang").without("book");
    assert_eq!(shared(Link::parse(friend.address()).0), shared(link));
}
