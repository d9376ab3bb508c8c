//! The cards, the verdict and the keypad.

use yew::prelude::*;

use super::{Action, Solve};
use crate::cards::TypedCard;
use crate::format::number;
use crate::link::{Pile, Practice};
use crate::parts::card_entry::Key;
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::parts::verdict::Verdict;
use crate::screen::ScreenProps;
use crate::twenty_four::Hand;
use crate::widgets::{
    BackKey, Button, CardRow, JobStatus, Look, RankKeys, Sends, use_lang, use_page,
};
use crate::world::{Event, Handoff};

#[component]
pub fn Felt(props: &ScreenProps<Solve>) -> Html {
    let lang = use_lang();
    let page = use_page();
    let ScreenProps { state, world, act } = props;
    let is_whole = state.hand().is_some_and(|hand| hand.is_ok());
    let cards: Vec<_> = state.entry.cards().iter().copied().take(Hand::MAX_SIZE).collect();
    let to_pick = state.cards_to_pick();
    let unknown = if is_whole { 0 } else { to_pick.max(state.size().saturating_sub(cards.len())) };
    let look = Look::of(&cards, state.hand_rules(), state.deal());
    let play =
        state.play_link(world).map(|link| page.send.sending(Event::Go(Handoff::Follow(link))));
    let work = state.answer(world);
    let is_unsolvable = work.report.is_some_and(|answer| answer.is_solvable() == Some(false));
    let task = if is_unsolvable { lang.finding_nearest() } else { lang.searching() };
    html! {
        <div class="felt solving">
            if state.deal().pile == Pile::Tiles {
                <p class="target">{if state.is_dealing() { "…".into() } else { number(state.hand_rules().target()) }}</p>
            }
            <CardRow cards={cards.clone()} {unknown} {look} />
            if let Some(job) = state.job() {
                <Verdict {job} {world} hides_answer={state.hides_answers} />
            } else {
                <div class="message">
                    if to_pick > 0 {
                        <div class="line">
                            <h2 aria-live="polite">{lang.cards_to_pick(to_pick)}</h2>
                            if cards.len() >= Hand::MIN_SIZE {
                                <Button on_press={act.sending(Action::Key(Key::Toggle))}>{lang.solve_these(cards.len())}</Button>
                            }
                        </div>
                    }
                </div>
            }
            <div class="buttons even">
                <Button class="primary" test_id="deal" on_press={act.sending(Action::Deal)}>{lang.deal()}</Button>
                <Button test_id="pick" pressed={state.entry.shows_keypad} on_press={act.sending(Action::Key(Key::Toggle))}>
                    {lang.pick_cards()}
                </Button>
                <Button test_id="try" enabled={play.is_some()} on_press={play.unwrap_or_default()}>{lang.try_it()}</Button>
            </div>
            <JobStatus job={work.state} label={task} />
            if state.entry.shows_keypad {
                <Keypad ..props.clone() />
            }
            <LinkedRules<Practice> ..RulesProps::of(&state.rules, world, act.reform(Action::Rules)) />
        </div>
    }
}

/// Any card may come any number of times.
#[component]
fn Keypad(ScreenProps { state, act, .. }: &ScreenProps<Solve>) -> Html {
    let lang = use_lang();
    let press = act.reform(Action::Key);
    let has_cards = !state.entry.cards().is_empty();
    html! {
        <div class="ranks" role="group" aria-label={lang.pick_cards()}>
            if Look::of(&[], state.hand_rules(), state.deal()) == Look::Tiles {
                for card in state.deal().numbers().into_iter().filter_map(|it| TypedCard::new(it, None)) {
                    <button data-testid="key" data-rank={card.number().to_string()} onclick={press.sending(Key::Card(card))}>
                        {card.number()}
                    </button>
                }
            } else {
                <RankKeys on_pick={press.reform(Key::Card)} />
            }
            if state.hand_rules().is_signed() {
                <Button test_id="flip-sign" label={lang.flip_sign()} enabled={has_cards} on_press={press.sending(Key::FlipSign)}>{"±"}</Button>
            }
            <BackKey enabled={has_cards} on_press={press.sending(Key::RemoveLast)} />
            <Button class="edit" enabled={has_cards} on_press={press.sending(Key::Clear)}>{lang.clear()}</Button>
        </div>
    }
}
