//! The rules of a duel, and its screen.

use niu24::game::{Clock, Duel, Duellist, Failure, Game, Move, Phase, Puzzle};
use niu24::link::{Practice, paths};
use niu24::screens::duel::{Action, Duels, Who};
use niu24::twenty_four::{Op, Solver};
use niu24::world::{Event, PlayerEvent};

use crate::browser::Tab;
use crate::dice::Dice;

const SOLVABLE: [u16; 4] = [1, 2, 3, 4];
const UNSOLVABLE: [u16; 4] = [1, 1, 1, 1];

fn game(cards: [u16; 4]) -> Game {
    let cards = cards.iter().map(|it| it.to_string().parse().unwrap()).collect();
    let puzzle = Puzzle::new(cards, Practice::default()).unwrap();
    let answer = Solver::new(puzzle.rules()).first(&puzzle.hand()).unwrap().map(|it| it.expr());
    Game::dealt(puzzle, answer, Clock::Waiting)
}

fn open(seats: Vec<Duellist>, cards: [u16; 4]) -> Duel {
    let mut duel = Duel::new(seats, 3);
    duel.deal(game(cards), 9000);
    duel.pass_time(2000);
    duel
}

fn people(count: usize) -> Vec<Duellist> {
    vec![Duellist::default(); count]
}

fn keys(duel: &mut Duel, keys: &str) {
    keys.chars().for_each(|key| duel.press(key));
}

fn scores(duel: &Duel) -> Vec<u8> {
    duel.seats.iter().map(|it| it.score).collect()
}

#[test]
fn each_who_fails_makes_way_for_the_others_on_a_clean_board() {
    let mut duel = open(people(4), SOLVABLE);
    duel.buzz(0);
    keys(&mut duel, "1+2+3+4");
    assert_eq!(duel.last_failure, Some((0, Failure::WrongValue)));
    duel.buzz(0);
    duel.buzz(1);
    duel.play(Move::ClaimImpossible);
    assert_eq!(duel.last_failure, Some((1, Failure::WrongClaim)));
    duel.buzz(2);
    keys(&mut duel, "1+2");
    duel.pass_time(duel.answer_ms());
    assert_eq!(duel.last_failure, Some((2, Failure::TooSlow)));
    duel.buzz(3);
    keys(&mut duel, "h1*2*3*4");
    assert_eq!((duel.phase, scores(&duel)), (Phase::Settled(Some(3)), vec![0, 0, 0, 1]));
}

#[test]
fn no_solution_wins_a_hand_that_has_none() {
    let mut duel = open(people(2), UNSOLVABLE);
    duel.buzz(1);
    duel.play(Move::ClaimImpossible);
    assert_eq!(scores(&duel), [0, 1]);
}

#[test]
fn a_press_before_the_cards_turn_or_within_a_handicap_does_nothing() {
    let seats = vec![Duellist { handicap_ms: 3000, ..Duellist::default() }, Duellist::default()];
    let mut duel = Duel::new(seats, 3);
    duel.deal(game(SOLVABLE), 0);
    duel.buzz(1);
    duel.pass_time(60_000);
    duel.pass_time(2999);
    duel.buzz(0);
    assert_eq!(duel.phase, Phase::Open);
    duel.pass_time(1);
    duel.buzz(0);
    assert_eq!(duel.phase, Phase::Answering(0));
}

#[test]
fn of_two_presses_at_once_the_one_who_is_behind_goes_first_whichever_is_heard_first() {
    let answerer = |order: [usize; 2], lead: u8, gap_ms| {
        let mut duel = open(people(2), SOLVABLE);
        duel.seats[1].score = lead;
        duel.buzz(order[0]);
        duel.pass_time(gap_ms);
        duel.buzz(order[1]);
        duel.phase
    };
    assert_eq!([answerer([0, 1], 1, 0), answerer([1, 0], 1, 10)], [Phase::Answering(0); 2]);
    assert_eq!(answerer([0, 1], 0, 0), answerer([1, 0], 0, 0));
    assert_eq!(answerer([1, 0], 1, 100), Phase::Answering(1));
}

#[test]
fn the_computer_thinks_only_while_the_hand_is_open() {
    let seats = vec![Duellist::default(), Duellist { is_computer: true, ..Duellist::default() }];
    let mut duel = open(seats, SOLVABLE);
    duel.buzz(1);
    duel.pass_time(8999);
    let mut answered = duel.clone();
    answered.buzz(0);
    answered.pass_time(5000);
    keys(&mut answered, "1*2*3*4");
    duel.pass_time(1);
    assert_eq!([scores(&answered), scores(&duel)], [[1, 0], [0, 1]]);
}

#[test]
fn whatever_is_pressed_each_hand_scores_at_most_once_and_one_player_wins() {
    let (mut wins, mut steals) = (0, 0);
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut seats = people(2 + dice.below(3));
        seats[1].is_computer = dice.below(4) == 0;
        seats[0].handicap_ms = dice.pick(&[0, 3000]);
        let mut duel = Duel::new(seats, 3);
        let mut before_hand = 0;
        for _ in 0..1500 {
            let before = duel.clone();
            if duel.game.is_none() {
                before_hand = scores(&duel).iter().sum();
                duel.deal(game(dice.pick(&[SOLVABLE, UNSOLVABLE])), 9000);
            }
            match dice.below(12) {
                0..3 => duel.buzz(dice.below(5)),
                3 | 4 => duel.pass_time(dice.pick(&[0, 20, 900, 5000])),
                5 => duel.play(Move::Tap(dice.below(5))),
                6 => duel.play(Move::Choose(dice.pick(&Op::ALL))),
                7 => duel.play(dice.pick(&[Move::Undo, Move::ClaimImpossible, Move::Hint])),
                8 => keys(&mut duel, "1*2*3*4"),
                9 if dice.below(5) == 0 => duel.give_up(),
                _ => duel.next_hand(),
            }
            assert!(scores(&duel).iter().sum::<u8>() <= before_hand + 1);
            for (seat, (now, then)) in duel.seats.iter().zip(&before.seats).enumerate() {
                if now.score != then.score {
                    assert_eq!((now.score, before.winner()), (then.score + 1, None));
                    assert!(now.is_computer || before.phase == Phase::Answering(seat));
                    assert!(!then.has_tried);
                    steals += usize::from(duel.last_failure.is_some());
                }
            }
        }
        wins += usize::from(duel.winner().is_some());
    }
    assert!(wins > 190 && steals > 50, "{wins} {steals}");
}

fn duel(tab: &Tab) -> &Duel {
    tab.screen::<Duels>().duel.as_ref().unwrap()
}

#[test]
fn a_reload_a_visit_elsewhere_and_a_link_leave_the_duel_as_it_stood() {
    let mut tab = Tab::visit("#/24/duel");
    tab.act(Action::Start);
    (0..2).for_each(|_| tab.after_a_while(Event::Tick));
    tab.act(Action::Key('L'));
    let before = duel(&tab).clone();
    assert_eq!(before.phase, Phase::Answering(1));
    tab.reload();
    assert_eq!(tab.screen::<Duels>().shown(), Some(&before));
    tab.travel(-1);
    tab.show(paths::NIU_HAND);
    tab.follow("#/24/duel?target=10&players=3");
    tab.now += 60_000.0;
    tab.act(Action::Show(true));
    assert_eq!((duel(&tab).phase, &duel(&tab).game), (before.phase, &before.game));
}

#[test]
fn the_devices_players_take_the_seats_and_nobody_takes_two() {
    let mut tab = Tab::visit("#/24/duel?players=3");
    for name in ["Mia", "Tom"] {
        tab.after_a_while(Event::Player(PlayerEvent::Add(name.into())));
    }
    let tom = tab.world().records.players.list[1].id;
    tab.act(Action::Who(0, Who::Named(tom)));
    tab.act(Action::Who(2, Who::Computer));
    tab.act(Action::Start);
    let seats: Vec<_> =
        duel(&tab).seats.iter().map(|it| (it.name.as_deref(), it.is_computer)).collect();
    assert_eq!(seats, [(Some("Tom"), false), (Some("Mia"), false), (None, true)]);
}
