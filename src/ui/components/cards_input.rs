use niu24::cards::{ReadError, TypedCard, read_numbers, read_playing_cards, read_spaced_numbers};
use yew::prelude::*;

use super::{TextField, error};
use crate::ui::text::{Lang, use_lang};

/// Which game's cards a text holds.
#[derive(Clone, Copy, PartialEq)]
pub enum ReadCards {
    /// With how many are expected if they are typed without separators.
    Numbers(usize),
    /// Any few numbers, of which one alone may have several digits.
    Some,
    Playing,
}

impl ReadCards {
    pub fn read(self, text: &str) -> Result<Vec<TypedCard>, ReadError> {
        match self {
            Self::Numbers(expected) => read_numbers(text, expected),
            Self::Some => read_spaced_numbers(text),
            Self::Playing => read_playing_cards(text),
        }
    }

    pub fn explain(self, error: &ReadError, lang: Lang) -> String {
        lang.read_error(error, self == Self::Playing)
    }
}

#[derive(PartialEq, Properties)]
pub struct CardsInputProps {
    pub label: String,
    pub reading: ReadCards,
    /// The cards in the link, as it spells them.
    pub param: String,
    pub on_cards: Callback<Vec<TypedCard>>,
    /// What the page finds wrong with the cards in the link. Text that cannot be read comes first.
    #[prop_or_default]
    pub problem: Option<Html>,
}

/// What a person typed, and what the link held once it was dealt with.
#[derive(Clone, PartialEq)]
struct Typed {
    text: String,
    cards: Result<Vec<TypedCard>, ReadError>,
    link_before: String,
}

/// A field for typing cards. The text stays as typed until the cards change some other way.
#[component]
pub fn CardsInput(
    CardsInputProps { label, reading, param, on_cards, problem }: &CardsInputProps,
) -> Html {
    let (lang, reading) = (use_lang(), *reading);
    let typed = use_mut_ref(|| None::<Typed>);
    let redraw = use_force_update();
    let in_link = reading.read(param);
    typed.borrow_mut().take_if(|typed| typed.link_before != *param && typed.cards != in_link);
    if let Some(typed) = typed.borrow_mut().as_mut() {
        typed.link_before.clone_from(param);
    }
    let (text, unread) = match (typed.borrow().clone(), in_link) {
        (Some(typed), _) => (typed.text, typed.cards.err()),
        (None, Ok(cards)) => {
            (cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), None)
        }
        (None, Err(error)) => (param.clone(), Some(error)),
    };
    let (param, on_cards) = (param.clone(), on_cards.clone());
    let on_apply = Callback::from(move |text: String| {
        let cards = reading.read(&text);
        typed.replace(Some(Typed { text, cards: cards.clone(), link_before: param.clone() }));
        redraw.force_update();
        if let Ok(cards) = cards {
            on_cards.emit(cards);
        }
    });
    let problem =
        unread.map(|it| error(reading.explain(&it, lang), Html::default())).or(problem.clone());
    let example = match reading {
        ReadCards::Numbers(_) => lang.numbers_example(),
        ReadCards::Some => lang.some_cards_example(),
        ReadCards::Playing => lang.niu_example(),
    };
    html! {
        <>
            <TextField
                label={label.clone()}
                {text}
                {on_apply}
                button={lang.apply()}
                placeholder={example}
                test_id="cards-input"
                is_invalid={problem.is_some()}
            />
            { for problem }
        </>
    }
}
