//! What every link has: a page, and perhaps a language.

use super::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Solve,
    Play,
    Round,
    Mistakes,
    Worksheet,
    Odds,
    Hands,
    NiuHand,
    NiuOdds,
    NiuTable,
    NiuScore,
    NiuPractice,
}

impl Page {
    pub const ALL: [Self; 12] = [
        Self::Solve,
        Self::Play,
        Self::Round,
        Self::Mistakes,
        Self::Worksheet,
        Self::Odds,
        Self::Hands,
        Self::NiuHand,
        Self::NiuOdds,
        Self::NiuTable,
        Self::NiuScore,
        Self::NiuPractice,
    ];

    pub fn path(self) -> &'static str {
        match self {
            Self::Solve => "24",
            Self::Play => "24/play",
            Self::Round => "24/round",
            Self::Mistakes => "24/mistakes",
            Self::Worksheet => "24/worksheet",
            Self::Odds => "24/odds",
            Self::Hands => "24/hands",
            Self::NiuHand => "niu",
            Self::NiuOdds => "niu/odds",
            Self::NiuTable => "niu/table",
            Self::NiuScore => "niu/score",
            Self::NiuPractice => "niu/practice",
        }
    }

    pub fn at(path: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|page| page.path().eq_ignore_ascii_case(path.trim()))
    }

    pub fn is_niu(self) -> bool {
        self.path().starts_with(Self::NiuHand.path())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }
}

impl Choice for Language {
    const PARAM: &str = "lang";
    const NAMES: &[(Self, &str)] = &[(Self::English, "en"), (Self::Chinese, "zh")];
}
