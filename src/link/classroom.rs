//! What a class does with a simulation: a hidden answer, a guess, a pinned run and presenting.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CARDS, Expected, HIDE, Link, Number, Reader, Reading, paths, without_drawn_target};
use crate::cards::to_half_width;
use crate::format::decimal;
use crate::jobs::Subject;
use crate::niu::{HouseRules, Seating};

pub const GUESS: &str = "guess";
const PIN: &str = "pin";
const PRESENT: &str = "present";

/// A probability, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess(u32);

impl Guess {
    const CERTAIN: u32 = 1_000_000;
    /// Of a percentage.
    const DECIMALS: usize = 4;

    pub fn percent(percent: u32) -> Self {
        Self(percent.min(100) * (Self::CERTAIN / 100))
    }

    /// Reads a percentage, such as `60`, `0.055%` or `６０％`.
    pub fn read(text: &str) -> Option<Self> {
        let plain: String = text.trim().chars().map(to_half_width).collect();
        let number = plain.trim_end_matches('%').trim_end();
        let (whole, decimals) = number.split_once(['.', ',', '。']).unwrap_or((number, ""));
        let digits = format!("{whole}{decimals:0<width$}", width = Self::DECIMALS);
        let is_number = number.contains(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|it| it.is_ascii_digit());
        let millionths = digits
            .parse()
            .ok()
            .filter(|&it| is_number && decimals.len() <= Self::DECIMALS && it <= Self::CERTAIN);
        millionths.map(Self)
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::CERTAIN)
    }
}

/// As a percentage, without the sign.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            decimal(self.share() * 100.0, Self::DECIMALS)
                .trim_end_matches('0')
                .trim_end_matches('.'),
        )
    }
}

/// All that it takes to deal a run again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PinnedRun {
    pub subject: Subject,
    pub seed: u64,
    pub trials: u64,
}

impl PinnedRun {
    /// From the parameters of a link to that run, on the same page.
    fn read(query: &str, is_niu: bool) -> Option<Self> {
        let (link, _) = Link::parse(&format!("?{query}"));
        let mut reader = link.reader();
        let subject = if is_niu {
            let cards = Reading::Playing.read(link.get(CARDS).unwrap_or_default()).ok()?;
            Subject::Category(
                Seating::new(reader.house_rules(HouseRules::default()), &[cards]).ok()?,
            )
        } else {
            let (rules, deal) = (reader.puzzle_rules(), reader.deal(Number::Size));
            Subject::Solvable(without_drawn_target(rules, deal), deal.checked().ok()?)
        };
        let (seed, trials) = (reader.seed()?, reader.number(Number::Trials)? as u64);
        reader.errors().is_empty().then_some(Self { subject, seed, trials })
    }

    fn query(&self) -> Option<String> {
        let link = match &self.subject {
            Subject::Question(_) => return None,
            Subject::Solvable(rules, deal) => {
                Link::default().with_puzzle_rules(*rules).with_deal((*deal).into())
            }
            Subject::Category(table) | Subject::Table(table) => {
                let cards = Some(Reading::Playing.write(table.seat(0))).filter(|it| !it.is_empty());
                Link::default().with_house_rules(table.rules()).with_some(CARDS, cards)
            }
        };
        Some(
            link.with(Number::Seed.param(), self.seed)
                .with(Number::Trials.param(), self.trials)
                .query(),
        )
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Classroom {
    pub hides_exact: bool,
    pub guess: Option<Guess>,
    pub pin: Option<PinnedRun>,
    pub is_presenting: bool,
}

impl Reader<'_> {
    pub fn classroom(&mut self) -> Classroom {
        let is_niu = paths::is_niu(self.link().path());
        Classroom {
            hides_exact: self.switch(HIDE),
            guess: self.read(GUESS, Guess::read, Expected::Percentage),
            pin: self.read(PIN, |query| PinnedRun::read(query, is_niu), Expected::PinnedRun),
            is_presenting: self.switch(PRESENT),
        }
    }
}

impl Link {
    #[must_use]
    pub fn with_classroom(self, classroom: &Classroom) -> Self {
        self.with_switch(HIDE, classroom.hides_exact)
            .with_some(GUESS, classroom.guess)
            .with_some(PIN, classroom.pin.as_ref().and_then(PinnedRun::query))
            .with_switch(PRESENT, classroom.is_presenting)
    }
}
