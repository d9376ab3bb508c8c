//! `#/24`: deal, pick or type a hand, and see how it makes the target.

use niu24::cards::TypedCard;
use niu24::jobs::{Answer, Solve};
use niu24::link::{Page, number_cards_param};
use niu24::simulation::shuffle;
use niu24::twenty_four::{Deal, Hand, Rules};
use yew::prelude::*;

use super::solutions::Solutions;
use crate::ui::browser::random_seed;
use crate::ui::components::*;
use crate::ui::format::number;
use crate::ui::navigation::{use_completed_link, use_navigator};
use crate::ui::pages::link_to;
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

fn dealt(size: usize) -> String {
    let mut deck: Vec<_> =
        (0..52).filter_map(|place| TypedCard::new(place / 4 + 1, None)).collect();
    shuffle(&mut deck, random_seed());
    number_cards_param(&deck[..size])
}

#[component]
pub fn SolvePage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let mut reader = navigator.link.reader();
    let (rules, hides_answers) = (reader.puzzle_rules(), reader.switch("hide"));
    let usual_size = reader.deal(Hand::MAX_SIZE).unwrap_or_default().size();
    let given = navigator.link.get("cards").map(str::to_owned);
    let param = use_memo(given, |given| given.clone().unwrap_or_else(|| dealt(usual_size)));
    use_completed_link(navigator.link.clone().with("cards", &param));

    let is_picking = use_state(|| false);
    let read = ReadCards::Numbers(usual_size).read(&param);
    let cards = read.clone().unwrap_or_default();
    let hand = Hand::from_cards(&cards, rules.faces());
    let size = hand.map_or(usual_size, |hand| hand.size());
    let is_unfinished = read.is_err() || (*is_picking && cards.len() < Hand::MIN_SIZE);
    let shown = &cards[..cards.len().min(Hand::MAX_SIZE)];

    let set_cards = navigator
        .edit(|link, cards: Vec<TypedCard>| link.with("cards", number_cards_param(&cards)));
    let deal = navigator.edit(|link, size: usize| link.with("cards", dealt(size)));
    let sizes = (Hand::MIN_SIZE..=Hand::MAX_SIZE).map(|size| size.to_string()).collect();
    let settings = html! {
        <div class="fields">
            { puzzle_settings(&navigator, lang) }
            { select(lang.hand_size(), sizes, size - Hand::MIN_SIZE, deal.reform(|place| place + Hand::MIN_SIZE)) }
        </div>
    };
    let problem = hand
        .err()
        .filter(|_| !is_unfinished)
        .map(|it| error(lang.puzzle_error(it), Html::default()));
    let practice = link_to(&navigator.link, Page::Play).with("cards", &param);
    html! {
        <div class="split">
            <div class="stack">
                <div class="felt">
                    { card_row(shown, if hand.is_ok() { 0 } else { Deal::default().size().saturating_sub(cards.len()) }, lang) }
                    <div class="buttons">
                        { deal_button(lang, deal.reform(move |()| size)) }
                        { switch(lang.pick_cards(), &is_picking) }
                    </div>
                    if *is_picking {
                        <Picker cards={cards.clone()} most={Hand::MAX_SIZE} whole={Hand::MIN_SIZE} ranks=13 on_cards={&set_cards} />
                    }
                </div>
                <CardsInput label={lang.type_cards()} reading={ReadCards::Numbers(size)} param={(*param).clone()} on_cards={set_cards} {problem} />
                <Errors link={reader.errors()} />
            </div>
            if let Ok(hand) = hand {
                <div class="panel result">
                    <Verdict {hand} {rules} {hides_answers} />
                    <div class="buttons spread">
                        { switch_setting(&navigator, "hide", lang.hide_answers()) }
                        <a href={practice.to_string()}>{ lang.try_it_yourself() }</a>
                    </div>
                </div>
            }
            { folded(lang.rules(), lang.rules_summary(rules), settings) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct VerdictProps {
    hand: Hand,
    rules: Rules,
    hides_answers: bool,
}

#[component]
fn Verdict(&VerdictProps { hand, rules, hides_answers }: &VerdictProps) -> Html {
    let lang = use_lang();
    let (answer, job) = use_job(Some(Solve { hand, rules }));
    let target = number(rules.target());
    let (state, headline) = match answer.as_deref() {
        None if job.is_working() => ("working", lang.solving()),
        None | Some(Answer::Undecided) => ("undecided", lang.undecided()),
        Some(Answer::Unsolvable { .. }) => ("unsolvable", lang.unsolvable(target)),
        Some(Answer::Solvable { .. }) => ("solvable", lang.solvable(target)),
    };
    let (distinct, expressions) = final_counts(answer.as_deref());
    let detail = match answer.as_deref() {
        None | Some(Answer::Undecided) if state == "undecided" => lang.undecided_help().into(),
        Some(Answer::Unsolvable { .. })
            if !rules.steps().allows(i128::from(rules.target()).into()) =>
        {
            lang.negative_whole_target().into()
        }
        _ if hides_answers => Html::default(),
        Some(&Answer::Unsolvable { nearest: Some(expr) }) => html! {
            <>{ lang.nearest() }{ " " }{ expression(expr) }{ " = " }<b>{ for expr.value().map(value) }</b></>
        },
        Some(Answer::Solvable { .. }) => {
            counts_in_words(distinct, expressions, job.is_working(), lang).into()
        }
        _ => Html::default(),
    };
    html! {
        <>
            <div
                class="verdict"
                role="status"
                data-testid="verdict"
                data-state={state}
                data-distinct={distinct.map(|it| it.to_string())}
                data-expressions={expressions.map(|it| it.to_string())}
            >
                <h2>{ headline }</h2>
                <p>{ detail }</p>
            </div>
            <JobStatus {job} label={lang.searching()} />
            if let Some(answer) = answer.filter(|_| !hides_answers) {
                <Solutions key={format!("{hand} {}", lang.rules_summary(rules))} {answer} />
            }
        </>
    }
}

/// The numbers of distinct solutions and of expressions, where they are known for sure.
fn final_counts(answer: Option<&Answer>) -> (Option<usize>, Option<usize>) {
    match answer {
        Some(Answer::Unsolvable { .. }) => (Some(0), Some(0)),
        Some(Answer::Solvable { solutions, is_complete: true }) => {
            let expressions = solutions.iter().map(|(_, expressions)| expressions.len()).sum();
            (Some(solutions.len()), Some(expressions).filter(|&listed| listed > 0))
        }
        _ => (None, None),
    }
}

fn counts_in_words(
    distinct: Option<usize>,
    expressions: Option<usize>,
    is_working: bool,
    lang: Lang,
) -> String {
    match (distinct, expressions) {
        (Some(distinct), Some(expressions)) => {
            lang.solution_and_expression_counts(distinct, expressions)
        }
        (Some(distinct), None) => lang.solution_count(distinct),
        _ if is_working => lang.looking_for_more(),
        _ => lang.partial_list(),
    }
}
