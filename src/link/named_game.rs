//! Games that people know by name. Each is only a set of rules and a deal.

use serde::{Deserialize, Serialize};

use super::{Choice, DealSettings, Pile, Practice};
use crate::twenty_four::{Op, Rules, Signs, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NamedGame {
    Classic,
    School,
    FirstSums,
    MakeTen,
    SixTiles,
    SignedNumbers,
}

impl Choice for NamedGame {
    const PARAM: &str = "game";
    const NAMES: &[(Self, &str)] = &[
        (Self::Classic, "classic"),
        (Self::School, "school"),
        (Self::FirstSums, "first-sums"),
        (Self::MakeTen, "make-ten"),
        (Self::SixTiles, "six-tiles"),
        (Self::SignedNumbers, "signed-numbers"),
    ];
}

impl NamedGame {
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::School,
        Self::FirstSums,
        Self::MakeTen,
        Self::SixTiles,
        Self::SignedNumbers,
    ];

    pub fn rules(self) -> Rules {
        let (usual, whole) = (Rules::default(), Rules::default().with_steps(Steps::Whole));
        let rules = match self {
            Self::Classic => Ok(usual),
            Self::School => Ok(whole),
            Self::FirstSums => {
                whole.with_target(10).and_then(|it| it.with_ops(&[Op::Add, Op::Sub]))
            }
            Self::MakeTen => usual.with_target(10),
            Self::SixTiles => Ok(whole.with_any_cards(true)),
            Self::SignedNumbers => Ok(usual.with_signs(Signs::Red)),
        };
        rules.unwrap_or(usual)
    }

    pub fn deal(self) -> DealSettings {
        let usual = DealSettings::default();
        match self {
            Self::Classic | Self::SignedNumbers => usual,
            Self::School => DealSettings { ranks: 10, ..usual },
            Self::FirstSums => DealSettings { size: 3, ranks: 10, ..usual },
            Self::MakeTen => DealSettings { pile: Pile::Digits, ..usual },
            Self::SixTiles => DealSettings { pile: Pile::Tiles, draws_target: true, ..usual },
        }
    }

    pub fn practice(self) -> Practice {
        Practice { rules: self.rules(), deal: self.deal(), ..Practice::default() }
    }

    /// Gives the game that these settings are, or else the one most like them.
    pub fn nearest(Practice { rules, deal, .. }: Practice) -> Self {
        Self::of(rules, deal).unwrap_or(match deal.pile {
            Pile::Tiles => Self::SixTiles,
            Pile::Digits => Self::MakeTen,
            Pile::Cards if rules.is_signed() => Self::SignedNumbers,
            Pile::Cards if !rules.ops().contains(&Op::Mul) => Self::FirstSums,
            Pile::Cards if deal.ranks <= Self::School.deal().ranks => Self::School,
            Pile::Cards => Self::Classic,
        })
    }

    /// The number of large tiles is the player's to choose.
    pub fn of(rules: Rules, deal: DealSettings) -> Option<Self> {
        let set = Practice {
            rules,
            deal: DealSettings { large: Default::default(), ..deal },
            ..Practice::default()
        }
        .without_drawn_target();
        Self::ALL.into_iter().find(|game| (game.rules(), game.deal()) == (set.rules, set.deal))
    }
}
