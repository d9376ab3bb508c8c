use yew::prelude::*;

use super::{Action, NiuOdds};
use crate::link::paths;
use crate::niu::HouseRules;
use crate::parts::card_entry::Key;
use crate::parts::house_rules::RulesFold;
use crate::parts::known_hand::{
    CARDS_SHOWN_EARLY, HandAction, HandCards, HandField, HandKeypad, HandProps, HandSuitQuestion,
    hand_problem,
};
use crate::parts::niu_cards::LastCards;
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::parts::simulation::SimulationPanel;
use crate::screen::ScreenProps;
use crate::widgets::{Button, Fold, Go, Problem, Sends, use_lang};
use crate::world::Handoff;

const KNOWN_CARDS: &str = "known-cards";

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<NiuOdds>) -> Html {
    let lang = use_lang();
    let hand = &state.hand;
    let of_hand = HandProps { hand: hand.clone(), act: act.reform(Action::Hand) };
    let control = RulesProps::of(&hand.rules, world, of_hand.act.reform(HandAction::Rules));
    let press = of_hand.act.reform(HandAction::Key);
    let is_unfolded = world.page.is_unfolded(KNOWN_CARDS);
    let settings = html! {
        <>
            <RulesFold ..control.clone() />
            <Fold name={KNOWN_CARDS} title={lang.known_cards_title()} summary={hand.entry.text()}>
                <div class="stack">
                    <div class="felt compact">
                        <HandCards ..of_hand.clone() />
                        <div class="buttons">
                            <Button class="primary" test_id="deal" on_press={of_hand.act.sending(HandAction::Deal(CARDS_SHOWN_EARLY))}>{lang.deal()}</Button>
                            <Button test_id="pick" pressed={hand.entry.shows_keypad} on_press={press.sending(Key::Toggle)}>{lang.pick_cards()}</Button>
                            <Button enabled={!hand.entry.cards().is_empty()} on_press={press.sending(Key::Clear)}>{lang.clear()}</Button>
                        </div>
                        if hand.entry.shows_keypad {
                            <HandKeypad ..of_hand.clone() />
                        }
                        if hand.rules.has_grown_deck() && hand.entry.cards().iter().any(|card| card.number() > 10) {
                            <p role="status">{lang.deck_has_grown()}</p>
                        }
                        <HandSuitQuestion ..of_hand.clone() />
                    </div>
                    <HandField label={lang.known_cards()} of={of_hand.clone()} />
                    if let (Some(table), false) = (hand.table(), state.simulation.classroom.hides_exact) {
                        <div class="panel result"><LastCards table={table.clone()} endings={hand.endings().to_vec()} /></div>
                    }
                </div>
            </Fold>
            if let (Some(message), false) = (hand_problem(hand, lang), is_unfolded) {
                <Problem {message} />
            }
        </>
    };
    html! {
        <SimulationPanel
            simulation={&state.simulation}
            {world}
            act={act.reform(Action::Run)}
            has_classroom=true
            note={html! { <LinkedRules<HouseRules> ..control /> }}
            other_game={html! { <Go class="other-game" to={Handoff::Show(paths::ODDS)}>{lang.odds_of_24()}</Go> }}
            {settings}
        />
    }
}
