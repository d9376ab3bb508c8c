use std::rc::Rc;

use yew::prelude::*;

use super::{Action, FindNiu, Finding};
use crate::browser::find;
use crate::link::Lang;
use crate::niu::JudgedHand;
use crate::parts::house_rules::{DeckQuestion, HowToPlay, RulesBar};
use crate::parts::niu_cards::FiveCards;
use crate::parts::rule_sets::RulesProps;
use crate::screen::ScreenProps;
use crate::widgets::{Button, HandKeys, Sends, use_lang};

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<FindNiu>) -> Html {
    let lang = use_lang();
    let finding = state.finding();
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let show_guide = |()| find(".guide").into_iter().for_each(|guide| guide.scroll_into_view());
    html! {
        <div class="split">
            // The guide differs by the deck. Practice need not wait for the answer.
            if !state.rules.is_named() {
                <div class="across"><DeckQuestion ..control.clone() /></div>
            }
            <div class="felt niu">
                <RulesBar {control}><Button class="to-guide opens-guide" on_press={show_guide}>{lang.how_to_play_niu()}</Button></RulesBar>
                if let Some((Finding::Right(hand), _) | (_, hand)) = finding {
                    <FiveCards cards={hand.cards().to_vec()} front={hand.front().len()} />
                } else if let Some(cards) = state.cards() {
                    <FiveCards cards={cards.to_vec()} pressed={state.picked} on_tap={act.reform(|(place, _)| Action::Tap(place))} />
                }
                <div class="answer tall" role="status">
                    {finding.map_or_else(|| prompt(state, lang), |(finding, best)| verdict(finding, best, state, lang))}
                </div>
                <div class="ranks names" role="group" aria-label={lang.name_the_hand()}>
                    <HandKeys rules={Rc::new(state.rules.get())} enabled={finding.is_none()} on_call={act.reform(Action::Call)} />
                </div>
                <div class="buttons even">
                    <p data-testid="tally">{lang.found_so_far(state.right, state.right.saturating_add(state.wrong))}</p>
                    <Button class={classes!(finding.map(|_| "primary"))} test_id="deal" on_press={act.sending(Action::Deal)}>
                        {if finding.is_some() { lang.next_hand() } else { lang.skip_hand() }}
                    </Button>
                </div>
            </div>
            <div class="panel guide"><HowToPlay rules={state.rules.get()} /></div>
        </div>
    }
}

fn prompt(state: &FindNiu, lang: Lang) -> Html {
    let help = match state.picked_cards().len() {
        3 => lang.now_name_it(),
        _ if state.lacks_three => lang.pick_three_first(),
        _ => lang.find_help(),
    };
    html! {
        <div>
            <h2 class="small">{lang.find_the_niu()}</h2>
            <p class={classes!(state.lacks_three.then_some("urgent"))}>{help}</p>
        </div>
    }
}

fn verdict(finding: Finding, best: JudgedHand, state: &FindNiu, lang: Lang) -> Html {
    let mut name = lang.hand_type(best.hand_type());
    let called = state.call().map(|it| lang.hand_type(it)).unwrap_or_default();
    let (shown, slip) = match finding {
        Finding::Right(hand) => (hand, None),
        Finding::NoThree => {
            (best, Some(lang.no_valid_three(lang.plain_sum(&state.picked_cards()))))
        }
        Finding::Misnamed(_) => (best, Some(lang.right_three_wrong_name(called))),
        Finding::NotTheBest(theirs) if theirs.hand_type() == best.hand_type() => {
            name = lang.higher_pair();
            (best, Some(lang.can_make_higher_pair()))
        }
        Finding::NotTheBest(theirs) => {
            (best, Some(lang.can_do_better(lang.hand_type(theirs.hand_type()))))
        }
        Finding::OtherHand => (best, Some(lang.you_called(called))),
    };
    html! {
        <div data-testid="answer-result" data-state={if slip.is_none() { "right" } else { "wrong" }}>
            <h2 class="small">{if slip.is_none() { lang.found_it(name) } else { lang.it_is(name) }}</h2>
            if let Some(words) = &slip {
                <p class="urgent">{words}</p>
            }
            <p>{lang.explanation(&shown, &state.rules.get())}</p>
        </div>
    }
}
