use yew::prelude::*;

use super::{Action, Advice, Progress};
use crate::format::{grouped, share};
use crate::link::paths;
use crate::parts::players::PlayerChooser;
use crate::screen::ScreenProps;
use crate::store::Paces;
use crate::widgets::{Button, LargeButton, Sends, use_lang, use_page};
use crate::world::{Event, Handoff};

const WEEKS_SHOWN: usize = 12;

#[component]
pub fn View(props: &ScreenProps<Progress>) -> Html {
    let lang = use_lang();
    let page = use_page();
    let ScreenProps { world, act, .. } = props;
    let records = &world.records;
    let name = records.players.name_of(records.player());
    let advice = Progress::advice(world);
    let words = match advice {
        Advice::Mistakes(due) => lang.advise_mistakes(due),
        Advice::Pattern(pattern) => lang.advise_pattern(lang.pattern(pattern)),
        Advice::Round => lang.advise_round(),
    };
    html! {
        <div class="split">
            <div class="stack">
                <div class="heading-row">
                    <h2 class="name">{name.map_or(lang.progress_tab(), |name| lang.progress_of(name))}</h2>
                    <PlayerChooser {world} words={lang.change_player()} />
                </div>
                <div class="felt lead-in">
                    <h2>{lang.practise_next()}</h2>
                    <p data-testid="advice">{words}</p>
                    <div class="buttons">
                        <Button class="primary" test_id="practise" on_press={act.sending(Action::Practise(advice))}>{lang.start_round()}</Button>
                    </div>
                </div>
                <ByWeek ..props.clone() />
            </div>
            <div class="stack result">
                <LargeButton
                    name={lang.mistake_book()}
                    detail={lang.book_status(records.mistakes.0.len())}
                    test_id="mistakes"
                    on_press={page.send.sending(Event::Go(Handoff::Show(paths::MISTAKES)))}
                />
                <ByPattern ..props.clone() />
            </div>
        </div>
    }
}

#[component]
fn ByWeek(ScreenProps { world, .. }: &ScreenProps<Progress>) -> Html {
    let lang = use_lang();
    let weeks = &world.records.weeks.0;
    html! {
        <section class="panel tight">
            <h2>{lang.by_week()}</h2>
            if weeks.is_empty() {
                <p class="muted">{lang.no_weeks_yet()}</p>
            } else {
                <table class="figures-table">
                    <thead><tr><th>{lang.week_from()}</th><th>{lang.hands_played()}</th><th>{lang.solved_unaided()}</th></tr></thead>
                    <tbody>
                        for week in weeks.iter().rev().take(WEEKS_SHOWN) {
                            <tr data-testid="week">
                                <th scope="row">{if week.monday == world.today().monday() { lang.this_week() } else { week.monday.to_string() }}</th>
                                <td>{grouped(week.hands)}</td>
                                <td>{format!("{} · {}", grouped(week.solved), share(f64::from(week.solved) / f64::from(week.hands.max(1)), 0))}</td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
        </section>
    }
}

#[component]
fn ByPattern(ScreenProps { world, act, .. }: &ScreenProps<Progress>) -> Html {
    let lang = use_lang();
    let paces = world.records.paces.under(Progress::practice(world));
    html! {
        <section class="panel tight">
            <h2>{lang.your_patterns()}</h2>
            <p class="muted">
                {paces.first().map_or(lang.no_patterns_yet(Paces::ENOUGH_HANDS), |it| lang.slowest_pattern(lang.pattern(it.pattern)))}
            </p>
            <ol class="hand-list" hidden={paces.is_empty()}>
                for pace in &paces {
                    <li data-testid="pace">
                        <div>
                            <b>{lang.pattern(pace.pattern)}</b>
                            <small>{lang.pace_of(lang.seconds_of(pace.median_ms.into()), pace.hands)}</small>
                        </div>
                        <Button on_press={act.sending(Action::Practise(Advice::Pattern(pace.pattern)))}>{lang.practise()}</Button>
                    </li>
                }
            </ol>
        </section>
    }
}
