//! Thousands of random events on each screen, in two tabs, with workers that answer late, twice or
//! not at all. After every one, what must always hold is checked.

use std::collections::HashSet;
use std::rc::Rc;

use niu24::jobs::Message;
use niu24::link::Page;
use niu24::model::niu::score::Book;
use niu24::model::niu::{HandAction, TableAction};
use niu24::model::records::{Preferences, Record, Rounds, Scores, Session};
use niu24::model::twenty_four::{Judgement, Move, PlayAction};
use niu24::model::{Action, Event, Field, WorkerId};
use niu24::twenty_four::{Hand, Rules};

use crate::browser::Tab;
use crate::invariants::{check_link_reads_back, check_results};
use crate::moves::Dice;
use crate::screen::kept;

const EVENTS: usize = 5000;

/// What an event was, as far as the checks care.
#[derive(Clone, Debug)]
enum Deed {
    Act(Action),
    Typing(Field),
    Reply,
    Travel,
    Other,
}

struct Evening {
    tabs: [Tab; 2],
    dice: Dice,
    pages: &'static [Page],
    old_replies: Vec<(usize, WorkerId, Option<Message>)>,
    /// Hands that were won or given away since the app last dealt them.
    spent: HashSet<String>,
    wins: usize,
    /// How often a run had tallies to check.
    tallies: usize,
}

fn puzzle(hand: Hand, rules: Rules) -> String {
    format!("{hand} {:?}", rules.with_faces(Default::default()))
}

impl Evening {
    fn do_something(&mut self, which: usize) -> Deed {
        let (tab, dice) = (&mut self.tabs[which], &mut self.dice);
        let page = dice.pick(self.pages);
        let act = |action: Action, tab: &mut Tab| {
            tab.send(Event::Act(action.clone()));
            Deed::Act(action)
        };
        match dice.below(100) {
            0..25 => return act(dice.action(&tab.app), tab),
            25..28 => {
                return act(
                    dice.pick(&[Action::Show(page), Action::Show(page), Action::SwitchLanguage]),
                    tab,
                );
            }
            28..36 => {
                let (field, text) = dice.typing(tab.app.page);
                tab.type_in(field, &text);
                tab.send(dice.pick(&[Event::Enter(field, text), Event::Leave(field), Event::Tick]));
                return Deed::Typing(field);
            }
            36..44 if tab.app.game().is_some() => {
                if tab.game().is_won() {
                    return act(Action::Play(PlayAction::Deal), tab);
                }
                return act(Action::Play(PlayAction::Move(Move::Answer(tab.right_answer()))), tab);
            }
            44..46 => tab.follow(&dice.link(page)),
            46..49 => tab.travel(dice.pick(&[-1, -1, -2, 1])),
            49..51 => {
                tab.send(Event::StorageChanged);
                let before = kept(&tab.app);
                let is_waiting =
                    tab.app.page == Page::Play && tab.app.screens.play.game().is_none();
                tab.reload();
                self.old_replies.retain(|reply| reply.0 != which);
                assert!(
                    is_waiting || kept(&tab.app) == before,
                    "a reload changed\n{before}\nto\n{}",
                    kept(&tab.app)
                );
            }
            51..60 => {
                tab.send(dice.pick(&[Event::Tick, Event::Tick, Event::StorageChanged]));
                return Deed::Other;
            }
            _ => {
                self.hear_from_a_worker(which);
                return Deed::Reply;
            }
        }
        Deed::Travel
    }

    fn hear_from_a_worker(&mut self, which: usize) {
        let (tab, dice) = (&mut self.tabs[which], &mut self.dice);
        tab.workers
            .retain(|worker| !worker.is_dismissed || (worker.has_reply() && dice.below(3) > 0));
        if tab.workers.is_empty() {
            return;
        }
        let place = dice.below(tab.workers.len());
        let id = tab.workers[place].id;
        match dice.below(40) {
            0 => tab.send(Event::Worker(id, None)),
            1 => tab.send(Event::Worker(id, Some(Message::Report(Vec::new())))),
            2 => tab.send(Event::Act(Action::StopJob(id))),
            3..8 => {
                if let Some((_, id, reply)) = self
                    .old_replies
                    .iter()
                    .rev()
                    .filter(|it| it.0 == which)
                    .nth(dice.below(6))
                    .cloned()
                {
                    tab.send(Event::Worker(id, reply));
                    tab.send(Event::Act(Action::RetryJob(id)));
                }
            }
            _ => {
                for _ in 0..dice.pick(&[1, 1, 2, 4, 12]) {
                    let Some(reply) = tab.workers[place].next_reply() else { break };
                    self.old_replies.push((which, id, Some(reply.clone())));
                    tab.send(Event::Worker(id, Some(reply)));
                }
            }
        }
    }

    fn step(&mut self) {
        let which = usize::from(self.dice.below(4) == 0);
        let wait = self.dice.pick(&[5.0, 40.0, 40.0, 900.0]);
        self.tabs.iter_mut().for_each(|tab| tab.now += wait);
        let storage = self.tabs[0].storage.clone();
        let remembered =
            || (Preferences::load(&*storage).house_rules, storage.get("niu24.practice"));
        let (scores, choices) = (Scores::load(&*storage), remembered());
        let app = &self.tabs[which].app;
        let was_typing =
            Field::all().any(|field| field != Field::Answer && app.is_being_typed(field));
        let had_claim =
            app.screens.play.game().is_some_and(|it| it.judgement() == Some(Judgement::Pending));

        let rounds = Rounds::load(&*storage).kept;

        let deed = self.do_something(which);
        for now in Rounds::load(&*storage).kept {
            let before = rounds.iter().find(|it| it.link == now.link);
            assert!(
                before.is_none_or(|it| it.revision <= now.revision
                    && it.games.lines().count() <= now.games.lines().count()
                    && (!it.is_over || it.games == now.games)),
                "{deed:?} set a round back"
            );
        }
        let is_own_edit = was_typing
            || matches!(
                deed,
                Deed::Typing(_)
                    | Deed::Act(
                        Action::EditPractice(_)
                            | Action::EditHouseRules(_)
                            | Action::Hand(HandAction::Key(_))
                            | Action::Table(TableAction::Card(_))
                    )
            );
        assert!(is_own_edit || remembered() == choices, "{deed:?} changed what is remembered");
        self.check_scores(which, &deed, had_claim, &scores, &Scores::load(&*storage));
        self.note_hands(which);
        let tab = &self.tabs[which];
        assert_eq!(tab.address(), tab.app.link(tab.app.page).to_string(), "after {deed:?}");
        check_results(&tab.app);
        self.tallies += usize::from(
            tab.app.simulation().and_then(|it| it.driver()).is_some_and(|it| it.trials() > 0),
        );
        if self.dice.below(4) == 0 {
            check_link_reads_back(tab);
        }
    }

    /// Nothing earned is lost, and no hand scores twice.
    fn check_scores(
        &mut self,
        which: usize,
        deed: &Deed,
        had_claim: bool,
        before: &Scores,
        after: &Scores,
    ) {
        let play = if let Deed::Act(Action::Play(action)) = deed { Some(action) } else { None };
        if matches!(play, Some(PlayAction::ClearScores)) {
            return;
        }
        assert!(after.best_streak >= before.best_streak.max(after.streak), "{deed:?}");
        assert!(
            before
                .best_times
                .iter()
                .all(|(kind, time)| after.best_time(kind).is_some_and(|it| it <= *time))
        );
        let is_looking_up = matches!(self.tabs[which].app.page, Page::Solve | Page::Hands);
        let may_end_streak = had_claim
            || is_looking_up
            || matches!(deed, Deed::Typing(Field::Answer))
            || matches!(
                play,
                Some(
                    PlayAction::Deal
                        | PlayAction::Move(Move::Hint | Move::ClaimImpossible | Move::Settle)
                )
            );
        assert!(after.streak >= before.streak || may_end_streak, "{deed:?} ended the streak");
        if after.streak > before.streak && !matches!(play, Some(PlayAction::RestoreScores)) {
            let game = self.tabs[which].app.screens.play.game().unwrap();
            assert_eq!((after.streak, game.is_won()), (before.streak + 1, true));
            assert!(
                !self.spent.contains(&puzzle(game.hand, game.rules())),
                "{} scored again",
                game.hand
            );
            self.wins += 1;
        }
    }

    fn note_hands(&mut self, which: usize) {
        let tab = &self.tabs[which];
        let app = &tab.app;
        if let Some(game) = app.screens.play.game() {
            // Only a small deal runs out of hands, and then the app deals an old one as new.
            let games = Session::load(&*tab.session).games;
            let is_dealt = games.last().is_some_and(|(link, _)| link.get("dealt").is_some());
            let is_dealt_anew =
                is_dealt && game.is_fresh() && !app.world.records.played.is_spent(&game.puzzle());
            if is_dealt_anew {
                self.spent.remove(&puzzle(game.hand, game.rules()));
            } else if game.is_won() || game.hints > 0 {
                self.spent.insert(puzzle(game.hand, game.rules()));
            }
        }
        let solve = &app.screens.solve;
        if app.page == Page::Solve
            && !solve.hides_answers
            && solve.answer(&app.world).report.is_some()
        {
            self.spent
                .insert(puzzle(solve.hand(&app.world).unwrap().unwrap(), solve.rules(&app.world)));
        }
    }
}

fn evening(pages: &'static [Page], seed: u64) -> Evening {
    evening_with(pages, Dice::new(seed), seed, EVENTS)
}

fn evening_with(pages: &'static [Page], dice: Dice, seed: u64, events: usize) -> Evening {
    let storage = Rc::default();
    let tabs = [seed, seed + 1000]
        .map(|seed| Tab::open(&storage, &format!("#/{}", pages[0].path()), seed));
    let mut evening = Evening {
        tabs,
        dice,
        pages,
        old_replies: Vec::new(),
        spent: HashSet::new(),
        wins: 0,
        tallies: 0,
    };
    (0..events).for_each(|_| evening.step());
    for tab in &mut evening.tabs {
        tab.follow("#/24?cards=4,6");
        tab.finish_work();
        assert_eq!(tab.busy_workers(), 0, "work goes on that nobody looks at");
    }
    evening
}

#[test]
fn practice() {
    for seed in 1..=3 {
        assert!(evening(&[Page::Play], seed).wins > 10);
    }
}

#[test]
fn solving_and_practice() {
    assert!(evening(&[Page::Solve, Page::Play], 4).wins > 0);
}

#[test]
fn rounds_and_mistakes() {
    for seed in [15, 16] {
        let evening =
            evening(&[Page::Round, Page::Round, Page::Round, Page::Mistakes, Page::Play], seed);
        let records = &evening.tabs[0].app.world.records;
        assert!(records.rounds.kept.len() == 8 && records.mistakes.0.len() > 10);
    }
}

#[test]
fn six_tiles() {
    let mut dice = Dice::new(14);
    dice.has_tiles = true;
    evening_with(&[Page::Solve, Page::Play, Page::Play, Page::Worksheet], dice, 14, EVENTS / 2);
}

#[test]
fn lists_and_worksheets() {
    evening(&[Page::Hands, Page::Worksheet], 5);
}

#[test]
fn the_odds_of_24() {
    assert!(evening(&[Page::Odds], 6).tallies > 100);
}

#[test]
fn one_niu_hand() {
    let tallies = [7, 17].map(|seed| evening(&[Page::NiuHand, Page::NiuOdds], seed).tallies);
    assert!(tallies[0] + tallies[1] > 100);
}

#[test]
fn the_table() {
    assert!(evening(&[Page::NiuTable], 8).tallies > 20);
}

#[test]
fn the_score_book_beside_the_table() {
    let evening = evening(&[Page::NiuScore, Page::NiuScore, Page::NiuTable], 12);
    let rounds = (1..=50).map(|it| {
        Book::load_at(&*evening.tabs[0].storage, &format!("niu24.book.{it}")).rounds.len()
    });
    assert!(rounds.sum::<usize>() > 5);
}

#[test]
fn finding_the_niu() {
    evening(&[Page::NiuPractice], 13);
}

#[test]
fn all_screens_together() {
    for seed in 9..=11 {
        evening(&Page::ALL, seed);
    }
}
