//! Rounds that the app deals.

use std::collections::BTreeSet;

use niu24::book::{BookEdit, Presence, Settlement, Succession};
use niu24::niu::{HandType, Jokers, Seating, Ties, Variant};
use niu24::screens::score::{Action, Dealt, Remark, Score, Stage, Way};

use crate::browser::{Profile, Tab};
use crate::dice::Dice;
use crate::family::{book, edit, start, visit_with};

fn dealt(tab: &Tab) -> &Dealt {
    tab.screen::<Score>().dealt.as_ref().expect("a dealt round")
}

fn dealing(rules: &str, names: &str) -> Tab {
    let mut tab = start(rules, names);
    tab.act(Action::Way(Way::Dealing));
    tab
}

fn play_out(tab: &mut Tab) {
    for _ in 0..30 {
        tab.act(Action::Proceed);
    }
    assert!(dealt(tab).is_over());
}

#[test]
fn no_card_is_dealt_twice_and_the_points_are_the_judges() {
    let mut dice = Dice::new(1);
    let mut hands = BTreeSet::new();
    for seed in 0..30 {
        let rules = dice.choice::<Variant>().rules().with_ties(dice.choice::<Ties>());
        let rules = rules.with_jokers(dice.choice::<Jokers>()).with_valid_row(dice.flag());
        let seats = 2 + dice.below(7);
        let mut tab = Tab::open(&Profile::default(), "#/niu/score?rules=forty", seed);
        tab.finish_work();
        (0..seats).for_each(|_| tab.act(Action::AddPlayer(String::new())));
        tab.act(Action::Way(Way::Dealing));
        edit(&mut tab, BookEdit::Rules(rules.clone()));
        edit(&mut tab, BookEdit::Succession(dice.choice()));
        for place in 0..5 {
            tab.act(Action::NextRound);
            play_out(&mut tab);
            let round = &book(&tab).rounds[place];
            let mut deck = rules.cards();
            for card in round.cards.concat() {
                deck.remove(deck.iter().position(|&it| it == card).expect("a card that is left"));
            }
            assert_eq!(deck.len(), rules.card_count() - 5 * seats);
            let table = Seating::new(rules.clone(), &round.cards).unwrap();
            let table = table.with_banker(round.banker).unwrap();
            for seat in (0..seats).filter(|&seat| seat != round.banker) {
                assert_eq!(round.points()[seat], i64::from(table.duel(seat).unwrap().points));
            }
            hands.insert(format!("{:?}", round.cards));
        }
    }
    assert_eq!(hands.len(), 150);
}

#[test]
fn each_looks_in_private_and_the_bankers_hand_is_turned_last() {
    let mut tab = dealing("standard", "a b c");
    tab.act(Action::Banker(1));
    tab.act(Action::NextRound);
    for seat in 0..3 {
        for stage in [Stage::Passing(seat), Stage::Looking(seat)] {
            assert_eq!((dealt(&tab).stage, dealt(&tab).round.has_cards()), (stage, false));
            tab.act(Action::Proceed);
        }
    }
    let held = dealt(&tab).held(1).to_vec();
    for seat in [0, 2, 1] {
        assert!(book(&tab).rounds.is_empty());
        tab.reload();
        tab.finish_work();
        tab.act(Action::NextRound);
        tab.act(Action::Proceed);
        assert_eq!(dealt(&tab).last_turned().unwrap().0, seat);
    }
    tab.act(Action::Proceed);
    assert_eq!((book(&tab).rounds.len(), book(&tab).rounds[0].cards_of(1)), (1, &held[..]));
}

#[test]
fn bids_come_after_four_cards_and_the_first_of_the_highest_takes_the_bank() {
    let mut tab = dealing("standard", "a b c");
    edit(&mut tab, BookEdit::HasStakes(true));
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    for (bids, banker, stakes) in
        [([1, 3, 3], 1, [1, 3, 1]), ([2, 0, 2], 2, [1, 1, 2]), ([0, 0, 0], 0, [1, 1, 1])]
    {
        tab.act(Action::NextRound);
        for (seat, bid) in bids.into_iter().enumerate() {
            tab.act(Action::Proceed);
            assert_eq!(dealt(&tab).held(seat).len(), 4);
            tab.act(Action::Bid(bid));
        }
        play_out(&mut tab);
        let round = book(&tab).rounds.last().unwrap();
        assert_eq!(round.banker, banker);
        assert_eq!(round.plays.iter().map(|it| it.stake).collect::<Vec<_>>(), stakes);
    }
}

#[test]
fn a_computer_player_bids_only_where_its_own_four_cards_do_better_as_banker() {
    let mut tab = visit_with(Variant::Forty, "#/niu/score");
    tab.act(Action::PlayAlone);
    play_out(&mut tab);
    edit(&mut tab, BookEdit::HasStakes(true));
    let mut bids = BTreeSet::new();
    for _ in 0..8 {
        tab.act(Action::NextRound);
        for seat in 1..4 {
            let own = dealt(&tab).held(seat).to_vec();
            let points = |seats: [_; 2]| {
                let table = Seating::new(Variant::Forty.rules(), &seats).unwrap();
                table.against_banker(1, &mut |_| {}).unwrap().total_points
            };
            let as_player = points([Vec::new(), own.clone()]);
            let as_banker = -3 * points([own, Vec::new()]);
            let bid = dealt(&tab).bids.as_ref().unwrap()[seat].unwrap();
            assert_eq!(bid > 0, as_banker > as_player);
            bids.insert(bid);
        }
        tab.act(Action::Bid(0));
        play_out(&mut tab);
    }
    assert!(bids.contains(&0) && bids.contains(&Dealt::MOST_BID));
}

#[test]
fn a_learner_names_their_own_hand_first_and_a_wrong_name_costs_nothing() {
    let mut tab = visit_with(Variant::Standard, "#/niu/score");
    tab.act(Action::PlayAlone);
    tab.act(Action::FindOwnNiu(true));
    (0..9).for_each(|_| tab.act(Action::Proceed));
    assert_eq!(dealt(&tab).stage, Stage::Turning(3));
    tab.act(Action::Hand(HandType::FiveSmall));
    let (_, hand) = dealt(&tab).last_turned().unwrap();
    assert_ne!(hand.hand_type(), HandType::FiveSmall);
    assert_eq!(book(&tab).rounds[0].plays[0].hand, Some(hand.hand_type()));
}

#[test]
fn a_deck_that_is_too_small_deals_nothing() {
    let mut tab = dealing("forty", "a b c d e f g h i");
    tab.act(Action::NextRound);
    assert!(tab.screen::<Score>().dealt.is_none());
    edit(&mut tab, BookEdit::Presence(0, Presence::SittingOut));
    tab.act(Action::NextRound);
    assert_eq!(dealt(&tab).round.plays.len(), 8);
}

#[test]
fn a_dealt_round_never_reaches_another_book() {
    let mut tab = dealing("standard", "a b");
    tab.act(Action::NextRound);
    tab.act(Action::NewBook);
    (0..9).for_each(|_| tab.act(Action::Proceed));
    assert!(book(&tab).rounds.is_empty());
}

#[test]
fn a_banker_who_is_outbid_has_their_own_stake_again() {
    let mut tab = dealing("standard", "a b");
    edit(&mut tab, BookEdit::HasStakes(true));
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    tab.act(Action::Stake(1, 5));
    for _ in 0..2 {
        tab.act(Action::NextRound);
        for action in [Action::Proceed, Action::Bid(2), Action::Proceed, Action::Bid(0)] {
            tab.act(action);
        }
        play_out(&mut tab);
    }
    assert_eq!(book(&tab).rounds[1].plays.iter().map(|it| it.stake).collect::<Vec<_>>(), [2, 5]);
}

#[test]
fn a_dealt_round_waits_for_a_correction_and_computers_are_dealt_to_on_the_next_visit() {
    let mut tab = visit_with(Variant::Standard, "#/niu/score");
    tab.act(Action::PlayAlone);
    play_out(&mut tab);
    tab.act(Action::NextRound);
    let held = dealt(&tab).held(0).to_vec();
    for action in [
        Action::Correct(0),
        Action::Proceed,
        Action::Save,
        Action::Way(Way::Cards),
        Action::Way(Way::Dealing),
    ] {
        tab.act(action);
    }
    assert_eq!((dealt(&tab).held(0), dealt(&tab).stage), (&held[..], Stage::Turning(0)));
    let later = tab.beside("#/niu/score");
    assert_eq!(later.screen::<Score>().way(book(&later)), Way::Dealing);
}

#[test]
fn a_deal_is_void_when_its_table_changes_but_not_for_a_latecomer() {
    for (edit, is_void) in [
        (BookEdit::Join("Mia".into()), false),
        (BookEdit::Presence(1, Presence::Left), true),
        (BookEdit::Banker(2), true),
        (BookEdit::Settlement(Settlement::EveryPair), true),
        (BookEdit::Rules(Variant::Forty.rules()), true),
    ] {
        let mut tab = visit_with(Variant::Standard, "#/niu/score");
        tab.act(Action::PlayAlone);
        tab.act(Action::Edit(edit.clone()));
        let score = tab.screen::<Score>();
        assert_eq!(score.dealt.is_none(), is_void, "{edit:?}");
        assert_eq!(score.remark == Some(Remark::DealTakenBack), is_void, "{edit:?}");
    }
}
