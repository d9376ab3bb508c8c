use yew::prelude::*;

use super::{Action, EveryHand, Show, Sort};
use crate::format::{count, decimal, grouped, number};
use crate::link::{Choice, Lang, Practice, Reading};
use crate::parts::puzzle_settings::CountingSettings;
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::twenty_four::{Catalogue, Entry, Limit};
use crate::widgets::{
    Button, Expression, Field, Go, JobStatus, Pager, Problem, Select, Sends, options, use_lang,
};
use crate::world::Handoff;

fn show_label(show: Show, lang: Lang) -> String {
    match show {
        Show::All => lang.all_hands(),
        Show::Unsolvable => lang.unsolvable_row(),
        Show::Fractions => lang.need_fractions(),
        Show::Single => lang.one_solution_only(),
    }
}

fn summary(catalogue: &Catalogue, lists_all: bool, lang: Lang) -> String {
    let counts = lang.hands_summary(grouped(catalogue.hands), grouped(catalogue.unsolvable));
    let is_cut = !lists_all && (catalogue.entries.len() as u128) < catalogue.unsolvable;
    if is_cut {
        lang.sentences(counts, lang.list_cut(count(catalogue.entries.len())))
    } else {
        counts
    }
}

/// Save stays in its place while a list is on its way, so that a press which applies a typed
/// setting still lands on it.
#[component]
pub fn View(props: &ScreenProps<EveryHand>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let listing = state.listing(world);
    let catalogue = listing.report.as_deref().and_then(|report| report.as_ref().ok());
    let is_listed = catalogue.is_some() && state.has.error().is_none();
    let is_of_unsolvable = !state.lists_all() || state.show == Show::Unsolvable;
    html! {
        <div class="stack">
            <CountingSettings control={control.clone()} limit={Limit::Counting} />
            <div class="panel">
                <LinkedRules<Practice> ..control.clone() />
                <h2>{if is_of_unsolvable { lang.unsolvable_hands() } else { show_label(state.show, lang) }}</h2>
                <p>{catalogue.map_or("…".into(), |it| summary(it, state.lists_all(), lang))}</p>
                <Filters ..props.clone() />
                <JobStatus job={listing.state} label={lang.counting()} />
                if listing.report.as_deref().is_some_and(Result::is_err) {
                    <p class="notice">{lang.odds_undecided()}</p>
                }
                <div class="buttons spread">
                    <b role="status" data-testid={is_listed.then_some("hand-count")}>
                        {if is_listed { lang.hands_shown(state.paging().length) } else { String::new() }}
                    </b>
                    <Button test_id="export" on_press={act.sending(Action::Export)}>{lang.save_csv()}</Button>
                </div>
                if let (Some(catalogue), true) = (catalogue, is_listed) {
                    <p class="muted">{lang.sentences(lang.hands_help(), lang.difficulty_help(control.rules.rules, control.rules.deal))}</p>
                    if state.paging().length > 0 {
                        {table(catalogue, props, lang)}
                    }
                    <Pager paging={state.paging()} list="hands" on_turn={act.reform(Action::Turn)} />
                }
            </div>
        </div>
    }
}

#[component]
fn Filters(ScreenProps { state, act, .. }: &ScreenProps<EveryHand>) -> Html {
    let lang = use_lang();
    let held = state.has.cards().len();
    let too_many = (held > state.size()).then(|| lang.too_many_to_hold(held, state.size()));
    html! {
        <div class="filters">
            if state.lists_all() || state.ignores_filter() {
                <div class="entry">
                    <Select<Show>
                        label={lang.show()}
                        options={options(|it| show_label(it, lang))}
                        chosen={state.show}
                        on_choose={act.reform(Action::Show)}
                    />
                    if state.ignores_filter() {
                        <Problem message={lang.filter_needs_all(show_label(state.show, lang), state.rules.get().rules.most_cards(Limit::Grading))} />
                    } else if state.show == Show::Single && !state.has_counts() {
                        <Problem message={lang.solutions_not_counted()} />
                    }
                </div>
            }
            <Field
                name="cards"
                test_id="cards-input"
                label={lang.containing()}
                value={if state.reading() == Reading::Few { state.has.text() } else { state.has.signed() }}
                placeholder={lang.some_cards_example()}
                button={lang.apply()}
                selects_all=true
                problem={state.has.error().map(|it| lang.unread(&it, state.reading())).or(too_many)}
                on_apply={act.reform(Action::Has)}
            />
        </div>
    }
}

fn table(
    catalogue: &Catalogue,
    ScreenProps { state, act, .. }: &ScreenProps<EveryHand>,
    lang: Lang,
) -> Html {
    let heading = |sort: Sort| {
        let label = match sort {
            Sort::Hand => lang.hand(),
            Sort::Weight => lang.weight(),
            Sort::Distinct => lang.distinct(),
            Sort::Expressions => lang.expressions(),
            Sort::Difficulty => lang.difficulty(),
        };
        let order =
            (sort == state.sort).then_some(if state.descends { "descending" } else { "ascending" });
        html! { <th scope="col" aria-sort={order}><Button on_press={act.sending(Action::Sort(sort))}>{label}</Button></th> }
    };
    let row = |entry: &Entry| {
        html! {
            <tr>
                <th scope="row">
                    <Go to={Handoff::Follow(state.solve_link(entry.hand))}>
                        <b>{number(entry.hand)}</b>
                        <span>
                            if let Some(expr) = entry.example {
                                <Expression {expr} />
                            } else {
                                {lang.unsolvable_row()}
                            }
                        </span>
                    </Go>
                </th>
                <td>{grouped(entry.weight)}</td>
                if state.has_counts() {
                    <td>{count(entry.distinct)}</td>
                    <td>{grouped(entry.expressions)}</td>
                }
                <td>
                    {entry.difficulty.map_or("—".into(), |score| decimal(score, 1))}
                    <small>{entry.level.map(|level| lang.level_option(Some(level))).unwrap_or_default()}</small>
                </td>
            </tr>
        }
    };
    let has_column =
        |sort: &Sort| state.has_counts() || !matches!(sort, Sort::Distinct | Sort::Expressions);
    let shown = state.paging().shown();
    html! {
        <div class="scrolls" id="hands">
            <table class="hands">
                <thead><tr>{for Sort::all().filter(has_column).map(heading)}</tr></thead>
                <tbody>{for state.rows(catalogue).skip(shown.start).take(shown.len()).map(row)}</tbody>
            </table>
        </div>
    }
}
