//! `#/24/play`: deals puzzles and keeps the score.

use std::cell::RefCell;

use niu24::jobs::ListHands;
use niu24::link::{Named, Page, number_cards_param};
use niu24::twenty_four::{Board, Catalogue, Hand, Level};
use yew::prelude::*;

use super::game::Score;
use super::game_view::GameView;
use super::puzzles::{Choice, level_setting, rule_fields};
use crate::ui::browser::random_seed;
use crate::ui::components::*;
use crate::ui::format::decimal;
use crate::ui::navigation::{use_completed_link, use_navigator};
use crate::ui::pages::link_to;
use crate::ui::preferences::Preferences;
use crate::ui::scores::Scores;
use crate::ui::text::use_lang;
use crate::ui::workers::use_job;

thread_local! {
    /// The hands played since the app was opened, the latest last.
    static PLAYED: RefCell<Vec<Hand>> = RefCell::default();
}

/// Cards for a hand not played yet; or, with `true`, for the one played longest ago.
fn next_puzzle(
    choice: Choice,
    catalogue: &Catalogue,
    with_unsolvable: bool,
) -> Option<(String, bool)> {
    let hands =
        choice.shuffled(catalogue, with_unsolvable, random_seed()).into_iter().map(|it| it.hand);
    let last_played =
        |hand: &Hand| PLAYED.with_borrow(|played| played.iter().rposition(|it| it == hand));
    let hand = hands
        .clone()
        .find(|hand| last_played(hand).is_none())
        .or_else(|| hands.min_by_key(last_played))?;
    Some((number_cards_param(&choice.cards(hand, random_seed())), last_played(&hand).is_some()))
}

#[component]
pub fn PlayPage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let mut reader = navigator.link.reader();
    let (choice, with_unsolvable) = (Choice::read(&mut reader), reader.switch("unsolvable"));
    let (report, job) = use_job(Some(ListHands(choice.rules, choice.deal)));
    let catalogue = report.as_deref().and_then(|report| report.as_ref().ok());

    let given = navigator.link.get("cards").map(str::to_owned);
    let repeated = use_mut_ref(|| None::<String>);
    let param = use_memo((given, choice, with_unsolvable, catalogue.is_some()), |(given, ..)| {
        given.clone().or_else(|| {
            let (cards, is_repeat) = next_puzzle(choice, catalogue?, with_unsolvable)?;
            repeated.replace(is_repeat.then(|| cards.clone()));
            Some(cards)
        })
    });
    use_completed_link(
        param.iter().fold(navigator.link.clone(), |link, cards| link.with("cards", cards)),
    );

    let reading = ReadCards::Numbers(choice.deal.size());
    let puzzle = param.as_deref().map(|param| {
        let cards = reading.read(param).map_err(|it| reading.explain(&it, lang))?;
        let values: Vec<_> =
            cards.iter().map(|card| choice.rules.faces().value(card.number())).collect();
        let checked =
            Hand::new(&values).and_then(|hand| Ok((hand, Board::new(&values, choice.rules)?)));
        checked.map(|(hand, board)| (cards, hand, board)).map_err(|it| lang.puzzle_error(it))
    });
    let hand = puzzle.as_ref().and_then(|puzzle| Some(puzzle.as_ref().ok()?.1));
    use_effect_with(hand, |&hand| PLAYED.with_borrow_mut(|played| played.extend(hand)));

    let level =
        catalogue.and_then(|it| it.entries.iter().find(|entry| Some(entry.hand) == hand)?.level);
    let kind = kind_of_puzzle(choice, hand, choice.level.and(level));
    let (scores, is_saved) = (use_state(Scores::load), use_state(|| true));
    let keep = {
        let (scores, is_saved) = (scores.setter(), is_saved.setter());
        Callback::from(move |next: Scores| {
            is_saved.set(next.save());
            scores.set(next);
        })
    };
    let on_score = keep.reform({
        let (scores, kind) = ((*scores).clone(), kind.clone());
        move |score| {
            let mut scores = scores.clone();
            match score {
                Score::Win { milliseconds } => scores.add_win(&kind, milliseconds),
                Score::StreakEnds => scores.streak = 0,
            }
            scores
        }
    });
    let shows_timer = use_state(|| !Preferences::load().hide_timer);
    let show_timer = {
        let setter = shows_timer.setter();
        Callback::from(move |shows: bool| {
            Preferences::update(|it| it.hide_timer = !shows);
            setter.set(shows);
        })
    };

    let on_deal = navigator.edit(|link, ()| link.without(&["cards"]));
    // A change of settings deals again.
    let mut dealer = navigator.clone();
    dealer.link = dealer.link.without(&["cards"]);
    let best_time =
        scores.best_time(&kind).map(|ms| lang.seconds(decimal(f64::from(ms) / 1000.0, 1)));
    html! {
        <div class="stack">
            <Errors link={reader.errors()} />
            if param.is_some() && *repeated.borrow() == *param {
                <p class="notice" data-testid="all-played">{ lang.all_played() }</p>
            }
            { match puzzle {
                Some(Ok((cards, hand, board))) => html! {
                    <GameView {cards} {hand} {board} may_be_unsolvable={with_unsolvable} shows_timer={*shows_timer} {on_score} {on_deal} />
                },
                Some(Err(message)) => error(message, deal_button(lang, on_deal)),
                None if catalogue.is_some() => error(lang.no_hand_fits(), Html::default()),
                None => html! { <div class="split"><div class="felt game">{ card_row(&[], choice.deal.size(), lang) }</div></div> },
            } }
            <JobStatus {job} label={lang.grading()} />
            <div class="halves">
                <div class="panel">
                    <div class="fields">
                        { level_setting(&dealer, lang) }
                        <a href={link_to(&navigator.link, Page::Worksheet).to_string()}>{ lang.make_worksheet() }</a>
                    </div>
                    { switch_setting(&dealer, "unsolvable", lang.deal_unsolvable()) }
                </div>
                <div class="panel">
                    <dl class="scores">
                        <div><dt>{ lang.streak() }</dt><dd data-testid="streak">{ scores.streak }</dd></div>
                        <div><dt>{ lang.best_streak() }</dt><dd>{ scores.best_streak }</dd></div>
                        <div><dt>{ lang.best_time() }</dt><dd data-testid="best-time">{ best_time.unwrap_or("—".into()) }</dd></div>
                    </dl>
                    <p class="muted">{ if *is_saved { lang.streak_help() } else { lang.scores_not_saved() } }</p>
                    <div class="buttons spread">
                        { checkbox(lang.show_timer(), *shows_timer, show_timer) }
                        { button("quiet", lang.clear_scores(), keep.reform(|()| Scores::default())) }
                    </div>
                </div>
            </div>
            { folded(lang.rules(), lang.rules_summary(choice.rules), rule_fields(&dealer, lang)) }
        </div>
    }
}

/// Best times are kept apart for each set of rules, hand size and level. This is part of the stored format.
fn kind_of_puzzle(
    Choice { rules, .. }: Choice,
    hand: Option<Hand>,
    level: Option<Level>,
) -> String {
    let size = hand.map_or(0, |hand| hand.size());
    format!(
        "{} {} {} {size} {}",
        rules.target(),
        rules.faces().name(),
        rules.steps().name(),
        level.name()
    )
}
