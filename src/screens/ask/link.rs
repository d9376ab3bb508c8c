//! The sentence in a link. Its form is told by the parameter that it has.

use super::{Ask, Form, Given, Sentence, Standing};
use crate::link::{CARDS, Choice, Expected, Link, Number, OUTCOME, Reader};
use crate::parts::simulation::Topic;

impl Choice for Given {
    const PARAM: &str = "given";
    const NAMES: &[(Self, &str)] = &[
        (Self::Repeat, "repeat"),
        (Self::NoRepeat, "no-repeat"),
        (Self::TenCard, "ten-card"),
        (Self::Cards, "cards"),
    ];
}

impl Choice for Standing {
    const PARAM: &str = "total";
    const NAMES: &[(Self, &str)] =
        &[(Self::Ahead, "ahead"), (Self::Level, "level"), (Self::Down, "down")];
}

impl Form {
    pub(super) fn all(is_niu: bool) -> impl Iterator<Item = Self> {
        [Self::Given, Self::InARow, Self::InAll].into_iter().chain(is_niu.then_some(Self::Total))
    }

    fn param(self) -> &'static str {
        match self {
            Self::Given => Given::PARAM,
            Self::InARow => Number::Streak.param(),
            Self::InAll => Number::Times.param(),
            Self::Total => Standing::PARAM,
        }
    }
}

impl Sentence {
    /// Takes a number that is in its range, or the usual one for `None`.
    pub(super) fn set(&mut self, number: Number, value: Option<i128>, is_niu: bool) {
        let usual = Self::usual(is_niu);
        let value = value.filter(|it| number.range().contains(it));
        match number {
            Number::Streak | Number::Times => {
                self.times = value.map_or(usual.times, |it| it as u16)
            }
            Number::Deals => self.deals = value.map_or(usual.deals, |it| it as u16),
            Number::Points => self.points_down = value.map_or(usual.points_down, |it| it as u32),
            _ => {}
        }
    }
}

impl Ask {
    /// An outcome or cards alone ask about one deal. A link with neither asks nothing.
    pub(super) fn read_sentence(&self, reader: &mut Reader<'_>) -> Option<Sentence> {
        let link = reader.link();
        let has = |name| link.get(name).is_some();
        let mut forms = Form::all(self.is_niu).filter(|form| has(form.param()));
        let form = forms.next().or((has(OUTCOME) || has(CARDS)).then_some(Form::Given))?;
        for other in forms {
            reader.read(other.param(), |_| None::<()>, Expected::OneQuestion);
        }
        let mut sentence = Sentence { form, ..Sentence::usual(self.is_niu) };
        let numbers: &[_] = match form {
            Form::Given => &[],
            Form::InARow => &[Number::Streak, Number::Deals],
            Form::InAll => &[Number::Times, Number::Deals],
            Form::Total => &[Number::Points, Number::Deals],
        };
        for &number in numbers {
            sentence.set(number, reader.number(number), self.is_niu);
        }
        if form == Form::Given {
            sentence.given = reader.choice().unwrap_or(Given::Cards);
        }
        if sentence.names_cards() {
            sentence.cards.read(link.get(CARDS).unwrap_or_default(), self.reading());
        } else {
            reader.read(CARDS, |_| None::<()>, Expected::OneQuestion);
        }
        if form == Form::Total {
            sentence.standing = reader.choice().unwrap_or(sentence.standing);
            return Some(sentence);
        }
        let keys: Vec<_> = self.topics().into_iter().map(Topic::key).collect();
        let names: Vec<_> = keys.iter().map(String::as_str).collect();
        if let Some(place) = reader.one_of(OUTCOME, &names) {
            sentence.outcome = names[place].into();
        }
        Some(sentence)
    }

    pub(super) fn topics(&self) -> Vec<Topic> {
        self.game().map_or(Topic::OF_24.into(), |game| Topic::all_of(&game))
    }

    pub(super) fn write_sentence(&self, link: Link, sentence: &Sentence) -> Link {
        let Sentence { form, given, times, deals, standing, points_down, .. } = *sentence;
        let outcome = self.game().map_or(sentence.outcome.clone(), |it| sentence.topic(&it).key());
        let link = match form {
            Form::Given => {
                let cards = sentence.names_cards().then(|| sentence.cards.param(self.reading()));
                let cards = cards.filter(|it| !it.is_empty());
                return link
                    .with(OUTCOME, outcome)
                    .with(form.param(), given.name())
                    .with_some(CARDS, cards);
            }
            Form::InARow | Form::InAll => link.with(OUTCOME, outcome).with(form.param(), times),
            Form::Total => link.with(form.param(), standing.name()).with_some(
                Number::Points.param(),
                (standing == Standing::Down).then_some(points_down),
            ),
        };
        link.with(Number::Deals.param(), deals)
    }
}
