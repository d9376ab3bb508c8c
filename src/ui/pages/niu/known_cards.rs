//! What the niu pages share in taking cards: dealing, picking, mistakes, and asking for suits.

use std::rc::Rc;

use niu24::cards::{Card, Chance, Suit, TypedCard};
use niu24::link::niu_cards_param;
use niu24::niu::{Category, Deck, HAND_SIZE, Preset, Rules, Table, TableError};
use niu24::simulation::shuffle;
use yew::prelude::*;

use crate::ui::browser::random_seed;
use crate::ui::components::*;
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::text::{Lang, use_lang};

pub fn shuffled(cards: impl IntoIterator<Item = Card>) -> Vec<TypedCard> {
    let mut cards: Vec<_> = cards.into_iter().map(TypedCard::from).collect();
    shuffle(&mut cards, random_seed());
    cards
}

pub fn dealt_hand(rules: &Rules) -> String {
    niu_cards_param(&shuffled(rules.deck().cards())[..HAND_SIZE])
}

/// The message, with the switch to 52 cards where that would mend it.
pub fn table_error(
    problem: TableError,
    has_seats: bool,
    rules: &Rules,
    navigator: &Navigator,
    lang: Lang,
) -> Html {
    let larger = match rules {
        rules if *rules == Preset::Forty.rules() => Preset::Standard.rules(),
        rules => rules.clone().with_deck(Deck::FiftyTwo),
    };
    let switch = navigator.edit(move |link, ()| link.with_house_rules(&larger));
    let helps = matches!(problem, TableError::NotInDeck(_) | TableError::DeckTooSmall { .. });
    error(
        lang.table_error(problem, has_seats),
        html! { if helps { { button("", lang.switch_to_52(), switch) } } },
    )
}

/// Asks for the suits of a seat's cards that were given none. `cards` are the seat's as typed.
pub fn suit_question(
    question: String,
    table: &Table,
    seat: usize,
    cards: &[TypedCard],
    on_cards: &Callback<Vec<TypedCard>>,
    lang: Lang,
) -> Html {
    let given = |card: Option<Card>| {
        (0..table.seat_count())
            .flat_map(|it| table.seat(it))
            .any(|it| !it.suit_assumed && Some(it.card) == card)
    };
    let choices = |place: usize| {
        let option = |suit: Suit| {
            let mut cards = cards.to_vec();
            let card = cards[place].with_suit(Some(suit));
            cards[place] = card;
            html! {
                <button
                    class={suit.is_red().then_some("red")}
                    aria-label={lang.card_name(card)}
                    disabled={given(card.card())}
                    onclick={on_cards.reform(move |_| cards.clone())}
                >
                    { card.to_string() }
                </button>
            }
        };
        html! { <div class="suits">{ for Suit::ALL.into_iter().rev().map(option) }</div> }
    };
    // One at a time, the highest first: that one often settles the matter.
    let open = (0..cards.len()).filter(|&place| table.seat(seat)[place].suit_assumed);
    html! {
        if let Some(place) = open.max_by_key(|&place| cards[place].number()) {
            <div class="notice ask" data-testid="suit-question">
                <p>{ question }{ lang.which_suit(cards[place].label()) }</p>
                { choices(place) }
            </div>
        }
    }
}

/// One hand, from the link's `cards`.
#[derive(Clone, PartialEq)]
pub struct KnownHand {
    param: String,
    cards: Vec<TypedCard>,
    /// `None` if the cards cannot even be read.
    table: Option<Result<Table, TableError>>,
    endings: Vec<(Category, Chance)>,
    rules: Rules,
}

/// Reads the cards and counts their endings once, however often the page is drawn.
#[hook]
pub fn use_known_hand(param: &str, rules: &Rules) -> Rc<KnownHand> {
    use_memo((param.to_owned(), rules.clone()), |(param, rules)| {
        let cards = ReadCards::Playing.read(param).ok();
        let table = cards.clone().map(|cards| Table::new(rules.clone(), &[cards]));
        let endings = table.iter().flatten().flat_map(|table| table.endings(0)).collect();
        KnownHand {
            param: param.clone(),
            cards: cards.unwrap_or_default(),
            table,
            endings,
            rules: rules.clone(),
        }
    })
}

impl KnownHand {
    /// Empty if the cards are not a possible hand.
    pub fn endings(&self) -> &[(Category, Chance)] {
        &self.endings
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()?.as_ref().ok()
    }

    pub fn cards(&self) -> &[TypedCard] {
        &self.cards
    }
}

pub fn cards_setter(navigator: &Navigator) -> Callback<Vec<TypedCard>> {
    navigator.edit(|link, cards: Vec<TypedCard>| link.with("cards", niu_cards_param(&cards)))
}

#[derive(PartialEq, Properties)]
pub struct HandEntryProps {
    pub hand: Rc<KnownHand>,
    pub label: String,
    /// How many cards the Deal button deals.
    pub deals: usize,
}

/// The felt with one hand on it, and the ways to change that hand.
#[component]
pub fn HandEntry(HandEntryProps { hand, label, deals }: &HandEntryProps) -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let is_picking = use_state(|| false);
    let (on_cards, deck, deals) = (cards_setter(&navigator), hand.rules.deck(), *deals);
    let question = hand.table().and_then(|table| match table.verdict(0) {
        Some(_) => table.may_be_flush(0).then(|| (table, lang.may_be_flush())),
        None => table.suits_sway_endings().then(|| (table, lang.suits_sway_odds())),
    });
    let problem = hand.table.as_ref().and_then(|table| table.as_ref().err());
    let problem = problem.map(|&it| table_error(it, false, &hand.rules, &navigator, lang));
    html! {
        <div class="stack">
            <div class="felt">
                { seat_cards(hand.table(), 0, &hand.cards, lang) }
                <div class="buttons">
                    { deal_button(lang, on_cards.reform(move |()| shuffled(deck.cards())[..deals].to_vec())) }
                    { switch(lang.pick_cards(), &is_picking) }
                </div>
                if *is_picking {
                    { picker(&hand.cards, deck, Vec::new(), &on_cards) }
                }
            </div>
            <CardsInput label={label.clone()} reading={ReadCards::Playing} param={hand.param.clone()} on_cards={&on_cards} {problem} />
            { for question.map(|(table, question)| suit_question(question, table, 0, &hand.cards, &on_cards, lang)) }
        </div>
    }
}

pub fn picker(
    cards: &[TypedCard],
    deck: Deck,
    taken: Vec<TypedCard>,
    on_cards: &Callback<Vec<TypedCard>>,
) -> Html {
    let ranks = u16::from(deck.ranks());
    html! { <Picker cards={cards.to_vec()} most={HAND_SIZE} whole={HAND_SIZE} {ranks} {taken} {on_cards} /> }
}

/// A seat's five places. A full hand is split into the cards that make it and the rest.
pub fn seat_cards(table: Option<&Table>, seat: usize, typed: &[TypedCard], lang: Lang) -> Html {
    let unknown = HAND_SIZE.saturating_sub(typed.len());
    let Some(table) = table else { return card_row(&typed[..HAND_SIZE - unknown], unknown, lang) };
    let mut held = table.seat(seat).to_vec();
    let verdict = table.verdict(seat);
    if let Some(verdict) = verdict {
        let order = [verdict.front(), verdict.back()].concat();
        held = order
            .iter()
            .filter_map(|&card| held.iter().find(|it| it.card == card).copied())
            .collect();
    }
    html! { <div class="hand" data-front={verdict.map(|it| it.front().len().to_string())}>{ held_row(&held, unknown, lang) }</div> }
}
