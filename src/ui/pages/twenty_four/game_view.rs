//! The table of a practice game, its hints and its judgement.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use niu24::cards::TypedCard;
use niu24::jobs::{Answer, FindHint, Solve};
use niu24::twenty_four::{Board, Expr, Hand, Hint, Op, Rules, Undecided, Value};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::game::{Action, Game, Judgement, Score};
use super::solutions::Solutions;
use crate::ui::browser::now;
use crate::ui::components::*;
use crate::ui::format::{clock, number};
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

#[derive(PartialEq, Properties)]
pub struct GameViewProps {
    pub cards: Vec<TypedCard>,
    pub hand: Hand,
    /// The cards as they were dealt.
    pub board: Board,
    pub may_be_unsolvable: bool,
    pub shows_timer: bool,
    pub on_score: Callback<Score>,
    pub on_deal: Callback<()>,
}

#[component]
pub fn GameView(props: &GameViewProps) -> Html {
    let (lang, hand, rules) = (use_lang(), props.hand, props.board.rules());
    let cell =
        use_memo(props.board.clone(), |board| RefCell::new(Game::new(hand, board.clone(), now())));
    let (field, redraw) = (use_node_ref(), use_force_update());
    use_effect_with((props.board.clone(), field.clone()), |(_, field)| {
        field.cast::<HtmlInputElement>().inspect(|input| input.set_value(""));
    });
    let act = {
        let (cell, on_score) = (cell.clone(), props.on_score.clone());
        Callback::from(move |action| {
            let score = cell.borrow_mut().act(action, now());
            score.inspect(|&score| on_score.emit(score));
            redraw.force_update();
        })
    };
    let game = cell.borrow();
    let (answer, solving) = use_job(Some(Solve { hand, rules }));
    let (hint, hinting) = use_job((game.hints > 0).then(|| FindHint(game.board.clone())));
    let is_solvable = answer.as_deref().and_then(|answer| match answer {
        Answer::Undecided => None,
        answer => Some(matches!(answer, Answer::Solvable { .. })),
    });

    let is_over = game.ended.is_some();
    let (on_score, on_deal) = (props.on_score.clone(), props.on_deal.clone());
    let deal = Callback::from(move |()| {
        if !is_over {
            on_score.emit(Score::StreakEnds);
        }
        on_deal.emit(());
    });
    let action = |label: String, action: Action, is_on: bool| {
        let onclick = act.reform(move |_| action.clone());
        html! { <button aria-disabled={(!is_on).to_string()} {onclick}>{ label }</button> }
    };
    html! {
        <div class="split">
            <div class="stack">
                <div class="felt game">
                    <div class="goal">
                        <h2>{ lang.make(&number(rules.target())) }</h2>
                        if props.shows_timer { <Timer started={game.started} ended={game.ended} /> }
                    </div>
                    { piles(&game, &props.cards, &act, lang) }
                    <div class="operators">{ for Op::ALL.map(|op| operator(op, &game, &act, lang)) }</div>
                    <div class="buttons">
                        { deal_button(lang, deal) }
                        { action(lang.undo(), Action::Undo, game.can_undo()) }
                        { action(lang.hint(), Action::Hint, !is_over && game.hints < Game::HINTS) }
                        if props.may_be_unsolvable || is_solvable == Some(false) {
                            { action(lang.no_solution(), Action::ClaimImpossible(is_solvable), !is_over) }
                        }
                    </div>
                </div>
                <TextField
                    label={lang.type_answer()}
                    text={String::new()}
                    on_apply={act.reform(Action::Type)}
                    button={lang.check()}
                    placeholder={lang.answer_example()}
                    test_id="answer-input"
                    node={field}
                />
            </div>
            <div class="panel result">
                <div role="status">
                    { for game.judgement.as_ref().map(|judgement| judgement_view(judgement, rules, lang)) }
                    { for hint.as_deref().map(|hint| hints(hint, &game, lang)) }
                </div>
                if game.judgement.is_none() && game.hints == 0 {
                    <h2>{ lang.how_to_play() }</h2>
                    <p>{ lang.instructions(rules) }</p>
                    <p class="muted">{ lang.tap_help() }</p>
                }
                <JobStatus job={hinting} label={lang.searching()} />
                <JobStatus job={solving} label={lang.searching()} />
                if let (&Some(Judgement::Solved(found)), Some(answer)) = (&game.judgement, answer) {
                    <h3>{ if matches!(*answer, Answer::Solvable { is_complete: true, .. }) { lang.all_solutions() } else { lang.partial_list() } }</h3>
                    <Solutions {answer} {found} />
                }
            </div>
        </div>
    }
}

fn piles(game: &Game, cards: &[TypedCard], act: &Callback<Action>, lang: Lang) -> Html {
    let (faces, piles) = (with_free_suits(cards), game.board.piles().collect::<Vec<_>>());
    let slot = |(slot, &face): (usize, &TypedCard)| {
        let pile = piles.iter().find(|pile| pile.0 == slot).map(|&(_, expr, value): &(_, Expr, Value)| {
            html! {
                <button
                    data-testid="pile"
                    aria-pressed={(game.chosen == Some(slot)).to_string()}
                    onclick={act.reform(move |_| Action::Tap(slot))}
                >
                    { if expr.cards().count() == 1 { card(face, None, lang) } else { value_card(value) } }
                </button>
            }
        });
        html! { <li key={format!("{slot} {face}")}>{ pile.unwrap_or(html! { <span class="card gap" /> }) }</li> }
    };
    html! { <ul class="cards" data-count={cards.len().to_string()}>{ for faces.iter().enumerate().map(slot) }</ul> }
}

fn operator(op: Op, game: &Game, act: &Callback<Action>, lang: Lang) -> Html {
    html! {
        <button
            aria-label={lang.op_name(op)}
            aria-pressed={(game.op == Some(op)).to_string()}
            aria-disabled={game.chosen.is_none().to_string()}
            onclick={act.reform(move |_| Action::Choose(op))}
        >
            { op.symbol() }
        </button>
    }
}

fn judgement_view(judgement: &Judgement, rules: Rules, lang: Lang) -> Html {
    let (is_right, detail) = match judgement {
        Judgement::Unjudged => return html! { <p class="notice">{ lang.cannot_judge_yet() }</p> },
        Judgement::Solved(expr) => (true, format!("{expr:#} = {}", number(rules.target()))),
        Judgement::RightlyImpossible => (true, lang.rightly_impossible()),
        Judgement::WronglyImpossible => (false, lang.wrongly_impossible()),
        Judgement::Wrong(mistake) => (false, lang.mistake(mistake, rules.target())),
    };
    html! {
        <div class="verdict" data-testid="answer-result" data-state={if is_right { "right" } else { "wrong" }}>
            <h2>{ if is_right { lang.right() } else { lang.wrong() } }</h2>
            <p>{ detail }</p>
        </div>
    }
}

fn hints(report: &Result<Option<Hint>, Undecided>, game: &Game, lang: Lang) -> Html {
    let pile = |slot| {
        game.board.piles().find(|pile| pile.0 == slot).map(|pile| value(pile.2)).unwrap_or_default()
    };
    let lines = match report {
        Err(Undecided) => vec![lang.undecided_help().into()],
        Ok(None) if game.can_undo() => vec![lang.dead_end().into()],
        Ok(None) => vec![lang.rightly_impossible().into()],
        Ok(Some(hint)) => {
            let last = hint.answer.steps().pop().map(|step| {
                html! { <>{ lang.last_step_makes() }<b>{ value(step.left) }</b>{ lang.and() }<b>{ value(step.right) }</b></> }
            });
            let next = hint.next.map(|(left, op, right)| {
                html! { <>{ lang.next_step() }<b>{ pile(left) }{ format!(" {} ", op.symbol()) }{ pile(right) }</b></> }
            });
            let answer = html! { <>{ lang.the_answer() }<b>{ expression(hint.answer) }</b></> };
            [Some(lang.still_possible().into()), last, next, Some(answer)]
                .into_iter()
                .flatten()
                .collect()
        }
    };
    let items = lines.into_iter().take(game.hints).map(|line: Html| html! { <li>{ line }</li> });
    html! { <ol class="hints" data-testid="hints">{ for items }</ol> }
}

#[derive(PartialEq, Properties)]
struct TimerProps {
    started: f64,
    ended: Option<f64>,
}

#[component]
fn Timer(&TimerProps { started, ended }: &TimerProps) -> Html {
    let redraw = use_force_update();
    use_memo((started, ended), |_| {
        ended.is_none().then(|| Interval::new(1000, move || redraw.force_update()))
    });
    html! { <span role="timer">{ clock(ended.unwrap_or_else(now) - started) }</span> }
}
