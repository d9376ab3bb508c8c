//! A whole lesson on one sheet of paper. Its answers are at the foot, to be folded away.

use yew::prelude::*;

use super::charts::runs_chart;
use super::course::streaks::EVENING;
use super::course::{NO_NIU, OnHandout, Picture, chance, one_deal};
use super::pictures::{all_orders, table};
use super::{Lessons, Place, Words};
use crate::browser::address_of;
use crate::link::Lang;
use crate::widgets::chart::PaperChart;
use crate::widgets::{use_lang, use_page};
use crate::world::{Snapshot, World};

#[derive(PartialEq, Properties)]
pub struct HandoutProps {
    pub state: Snapshot<Lessons>,
    pub world: Snapshot<World>,
}

#[component]
pub fn Handout(props: &HandoutProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    let HandoutProps { state, world } = props;
    let Some((place, lesson, _)) = state.current() else { return html! { <div hidden=true /> } };
    let all = (lesson.script)(world, lang).unwrap_or_default();
    let [game, script @ .., point] = &all[..] else { return html! { <div hidden=true /> } };
    let is_for_pupil = matches!(lesson.handout, OnHandout::Grid);
    html! {
        <article class="handout print-only" data-testid="handout">
            <header>
                <h2>{lang.numbered(place.lesson + 1, (lesson.title)(world, lang))}</h2>
                <p>{lang.name_and_date()}</p>
            </header>
            <p>{&game.answer}</p>
            <ol>{for script.iter().map(|words| question(words, lang))}</ol>
            if is_for_pupil {
                {picture(lesson.handout, props, lang)}
            }
            <footer>
                <h3>{lang.fold_here()}</h3>
                <ol>
                    for Words { choices, answer, .. } in script {
                        <li>
                            if let Some(choices) = choices {
                                <b>{&choices.names[choices.right]}</b><br />
                            }
                            {answer}
                        </li>
                    }
                </ol>
                <p><b>{&point.answer}</b></p>
                if !is_for_pupil {
                    {picture(lesson.handout, props, lang)}
                }
                <p class="source">{address_of(&Place { step: 0, ..place }.link(&page.address))}</p>
            </footer>
        </article>
    }
}

fn question(Words { question, choices, .. }: &Words, lang: Lang) -> Html {
    html! {
        <li>
            <p>{question}</p>
            <p class="boxes">
                if let Some(choices) = choices {
                    for name in &choices.names {
                        <span>{format!("☐ {name}")}</span>
                    }
                } else {
                    <span>{lang.my_guess()}</span>
                }
            </p>
        </li>
    }
}

fn picture(shown: OnHandout, HandoutProps { state, world }: &HandoutProps, lang: Lang) -> Html {
    match shown {
        OnHandout::Picture(Picture::Orders) => all_orders(true, lang),
        OnHandout::Picture(Picture::Table(part)) => table(part, true, world, lang),
        OnHandout::Picture(picture) => {
            let runs = world.work(state.runs_of_handout()).report.unwrap_or_default();
            let exact = chance(&one_deal(NO_NIU), world);
            html! {
                if let Some(chart) = exact.and_then(|exact| runs_chart(picture, &runs, true, exact, lang)) {
                    <PaperChart chart={Snapshot::new(chart)} />
                }
            }
        }
        OnHandout::Grid => html! {
            <>
                <p>{lang.deal_your_own(EVENING)}</p>
                <ol class="own-deals">{for (1..=EVENING).map(|deal| html! { <li>{deal}</li> })}</ol>
            </>
        },
    }
}
