//! The sentence, with a control in each of its gaps.

use yew::prelude::*;

use super::{Action, Ask, Form, Given, Sentence, Standing};
use crate::link::{Lang, Number};
use crate::parts::simulation::Topic;
use crate::questions::Condition;
use crate::widgets::{Field, NumberField, SLOTS, Select, options, use_lang, with_markup};
use crate::world::Snapshot;

#[derive(PartialEq, Properties)]
pub struct SentenceFormProps {
    pub state: Snapshot<Ask>,
    pub sentence: Sentence,
    pub act: Callback<Action>,
}

impl Form {
    pub(super) fn name(self, lang: Lang) -> String {
        match self {
            Self::Given => lang.form_given(),
            Self::InARow => lang.form_in_a_row(),
            Self::InAll => lang.form_in_all(),
            Self::Total => lang.form_total(),
        }
    }
}

#[component]
pub fn SentenceForm(props: &SentenceFormProps) -> Html {
    let lang = use_lang();
    let SentenceFormProps { state, sentence, act } = props;
    let number = |number: Number, value: u32| {
        let on_set = act.reform(move |value| Action::Number(number, value));
        html! { <NumberField {number} value={i128::from(value)} {on_set} /> }
    };
    let topics: Vec<_> =
        state.topics().into_iter().map(|it| (it, lang.outcome_asked(it))).collect();
    let chosen = state.game().map_or(Topic::Solvable, |game| sentence.topic(&game));
    let outcome = html! { <Select<Topic> label={lang.outcome()} options={topics} {chosen} on_choose={act.reform(Action::Outcome)} /> };
    let deals = number(Number::Deals, sentence.deals.into());
    let times = |kind| number(kind, sentence.times.into());
    let [first, second, third] = SLOTS;
    let (words, gaps) = match (sentence.form, sentence.standing) {
        (Form::Given, _) => (lang.ask_given(first, second), vec![outcome, given(props, lang)]),
        (Form::InARow, _) => {
            (lang.ask_in_a_row(first, second, third), vec![outcome, times(Number::Streak), deals])
        }
        (Form::InAll, _) => {
            (lang.ask_in_all(first, second, third), vec![outcome, times(Number::Times), deals])
        }
        (Form::Total, Standing::Down) => {
            let points = number(Number::Points, sentence.points_down);
            (lang.ask_down(first, second, third), vec![standing(props, lang), points, deals])
        }
        (Form::Total, _) => (lang.ask_total(first, second), vec![standing(props, lang), deals]),
    };
    html! { <div class="sentence unseen-labels">{with_markup(words, &gaps)}</div> }
}

fn given(SentenceFormProps { state, sentence, act }: &SentenceFormProps, lang: Lang) -> Html {
    let words = |given| match given {
        Given::Repeat => lang.condition(&Condition::Repeat),
        Given::NoRepeat => lang.condition(&Condition::NoRepeat),
        Given::TenCard => lang.condition(&Condition::TenCard),
        Given::Cards => lang.these_cards(),
    };
    let unread = sentence.cards.error().map(|it| lang.unread(&it, state.reading()));
    let too_many =
        sentence.has_too_many_cards().then(|| lang.name_fewer_cards(Condition::MOST_CARDS));
    let suits = (sentence.names_suits() && !state.is_niu).then(|| lang.name_no_suits());
    html! {
        <>
            <Select<Given> label={lang.condition_label()} options={options(words)} chosen={sentence.given} on_choose={act.reform(Action::Given)} />
            if sentence.names_cards() {
                <Field
                    name="cards"
                    test_id="cards-input"
                    label={lang.named_cards()}
                    value={sentence.cards.text()}
                    placeholder={lang.named_cards_example()}
                    problem={unread.or(too_many).or(suits)}
                    on_apply={act.reform(Action::Cards)}
                />
            }
        </>
    }
}

fn standing(SentenceFormProps { sentence, act, .. }: &SentenceFormProps, lang: Lang) -> Html {
    let words = |standing| match standing {
        Standing::Level => lang.standing_level(),
        Standing::Ahead => lang.standing_ahead(),
        Standing::Down => lang.standing_down(),
    };
    html! { <Select<Standing> label={lang.standing_label()} options={options(words)} chosen={sentence.standing} on_choose={act.reform(Action::Standing)} /> }
}
