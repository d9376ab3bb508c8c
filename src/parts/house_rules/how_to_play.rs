//! The game in pictures, by the rules in force. The judge reads every example.

use yew::prelude::*;

use crate::cards::read_cards_and_jokers;
use crate::niu::{HouseRules, Jokers, JudgedHand, Seating};
use crate::parts::niu_cards::FiveCards;
use crate::widgets::use_lang;

#[derive(PartialEq, Properties)]
pub struct HowToPlayProps {
    pub rules: HouseRules,
}

fn judged(cards: &str, rules: &HouseRules) -> Option<JudgedHand> {
    Seating::new(rules.clone(), &[read_cards_and_jokers(cards).ok()?]).ok()?.hand(0)
}

#[component]
pub fn HowToPlay(HowToPlayProps { rules }: &HowToPlayProps) -> Html {
    let lang = use_lang();
    let examples = use_memo(rules.clone(), |rules| {
        let table = Seating::new(rules.clone(), &[Vec::new()]);
        table
            .iter()
            .flat_map(Seating::examples)
            .map(|cards| JudgedHand::new(cards, rules))
            .collect::<Vec<_>>()
    });
    let picture = |hand: &JudgedHand| {
        let hand_type = hand.hand_type();
        html! {
            <figure class="example" data-category={hand_type.name()}>
                <FiveCards cards={hand.cards().to_vec()} front={hand.front().len()} />
                <figcaption>
                    <b>{format!("{} ×{} ", lang.hand_type(hand_type), rules.multiplier(hand_type))}</b>
                    {lang.explanation(hand, rules)}
                </figcaption>
            </figure>
        }
    };
    let step = |words: String, cards: &str| html! { <li><p>{words}</p>{for judged(cards, rules).iter().map(picture)}</li> };
    let specials = rules
        .specials()
        .iter()
        .filter_map(|&special| examples.iter().find(|it| it.hand_type() == special));
    html! {
        <section class="stack" data-testid="how-to-play">
            <h2>{lang.how_to_play_niu()}</h2>
            <ol class="how">
                <li><p>{lang.how_cards_count(rules)}</p></li>
                {step(lang.how_niu_is_made(), "AH 9S 10D 8C 7H")}
                {step(lang.how_niu_ten_is_made(), "5S 7H 8D 9C AD")}
                {step(lang.how_no_niu(), "AH 2S 4D 9C 2H")}
                if rules.has_swap() {
                    {step(lang.how_swap(), "6S 2H 5D 10C 8H")}
                }
                if rules.has_valid_triple() {
                    {step(lang.how_triple(), "7S 7H 7D 2C 5H")}
                }
                if rules.has_valid_row() {
                    {step(lang.how_row(), "4S 5H 6D 2C 2H")}
                }
                if rules.jokers() != Jokers::None {
                    {step(lang.how_jokers(rules.jokers()), "joker 2S 8H 7D AC")}
                }
                if !rules.specials().is_empty() {
                    <li><p>{lang.how_specials()}</p>{for specials.map(picture)}</li>
                }
                <li><p>{lang.how_the_bank_works()}</p></li>
                <li><p>{lang.how_to_compare(rules)}</p></li>
                <li><p>{lang.how_to_score(rules)}</p></li>
                <li><p>{lang.how_bids_work()}</p></li>
            </ol>
        </section>
    }
}
