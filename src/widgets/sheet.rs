//! Puzzles on paper, with the answers on a page of their own.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::share::qr_picture;
use super::use_lang;
use crate::cards::TypedCard;
use crate::format::number;
use crate::link::Lang;
use crate::twenty_four::{Expr, Rules};

#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub cards: Vec<TypedCard>,
    pub rules: Rules,
    /// This says what its rules are, where they are not those of the sheet.
    pub note: Option<String>,
    pub answer: Option<Expr>,
}

impl Exercise {
    /// Numbers are easier to calculate with than letters, unless the letter is the point.
    pub(super) fn faces(&self) -> Vec<String> {
        let face = |&card: &TypedCard| match self.rules.value_of(card) {
            value if value.unsigned_abs() == card.number() => number(value),
            ..0 => format!("−{}", card.label()),
            _ => card.label(),
        };
        self.cards.iter().map(face).collect()
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct SheetProps {
    pub title: AttrValue,
    pub instructions: AttrValue,
    pub exercises: Vec<Exercise>,
    pub source: AttrValue,
    #[prop_or_default]
    pub hides_answers: bool,
    #[prop_or_default]
    pub hides_puzzles: bool,
    /// The puzzles get a QR code of this address.
    #[prop_or_default]
    pub answers_at: Option<AttrValue>,
}

impl SheetProps {
    pub(super) fn code(&self, lang: Lang) -> Option<Html> {
        let code = QrCode::encode_text(self.answers_at.as_ref()?, QrCodeEcc::Low).ok()?;
        Some(qr_picture(&code, lang.scan_for_answers()))
    }
}

#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let lang = use_lang();
    let answer = |it: &Exercise| {
        let answer = it.answer.map(|answer| format!("{answer:#}")).unwrap_or_default();
        format!("{answer} = {}", number(it.rules.target()))
    };
    html! {
        <>
            if !props.hides_puzzles {
                <section class="sheet">
                    <header>
                        <div>
                            <h2>{&props.title}</h2>
                            <p class="to-fill-in">{for lang.lines_to_fill_in().map(|it| html! { <span>{it}</span> })}</p>
                        </div>
                        if let Some(code) = props.code(lang) {
                            <figure>{code}<figcaption class="source">{lang.answers()}</figcaption></figure>
                        }
                    </header>
                    <p>{&props.instructions}</p>
                    <ol class="puzzles">{for props.exercises.iter().map(question)}</ol>
                    <p class="source">{&props.source}</p>
                </section>
            }
            if !props.hides_answers {
                <section class="sheet answers">
                    <header><h2>{lang.labelled(lang.answers(), &props.title)}</h2></header>
                    <p>{lang.answers_help()}</p>
                    <ol>
                        for exercise in &props.exercises {
                            <li>{answer(exercise)}</li>
                        }
                    </ol>
                    <p class="source">{&props.source}</p>
                </section>
            }
        </>
    }
}

fn question(exercise: &Exercise) -> Html {
    html! {
        <li data-testid="puzzle">
            <span class="tiles">
                for face in exercise.faces() {
                    <span>{face}</span>
                }
            </span>
            if let Some(note) = &exercise.note {
                <p class="source">{note}</p>
            }
            <span class="blank">{format!("= {}", number(exercise.rules.target()))}</span>
        </li>
    }
}
