//! The parameters of the 24 pages.

use super::pattern::{PATTERN, read_pattern};
use super::reader::items;
use super::{Choice, DealSettings, Expected, Large, Link, Number, Pile, Practice, Reader};
use crate::twenty_four::{Decks, Faces, Level, Op, Pattern, Rules, Signs, Steps, tiles};

const UNSOLVABLE: &str = "unsolvable";
const OPS: &str = "ops";
const OP_NAMES: [&str; 7] = ["add", "sub", "mul", "div", "pow", "root", "fact"];
/// A target that is drawn with the tiles.
const RANDOM: &str = "random";
/// Beside a target that was drawn: the next deal draws another.
const DRAW: &str = "draw";

/// Whether a solution may leave cards out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyCards(pub bool);

impl Choice for AnyCards {
    const PARAM: &str = "use";
    const NAMES: &[(Self, &str)] = &[(Self(false), "all"), (Self(true), "any")];
}

impl Choice for Pile {
    const PARAM: &str = "pile";
    const NAMES: &[(Self, &str)] =
        &[(Self::Cards, "cards"), (Self::Tiles, "tiles"), (Self::Digits, "digits")];
}

impl Choice for Large {
    const PARAM: &str = "large";
    const NAMES: &[(Self, &str)] = &[
        (Self(None), "any"),
        (Self(Some(0)), "0"),
        (Self(Some(1)), "1"),
        (Self(Some(2)), "2"),
        (Self(Some(3)), "3"),
        (Self(Some(4)), "4"),
    ];
}

impl Choice for Faces {
    const PARAM: &str = "faces";
    const NAMES: &[(Self, &str)] = &[(Self::Rank, "rank"), (Self::Ten, "ten"), (Self::One, "one")];
}

impl Choice for Signs {
    const PARAM: &str = "signs";
    const NAMES: &[(Self, &str)] = &[(Self::None, "none"), (Self::Red, "red")];
}

impl Choice for Steps {
    const PARAM: &str = "steps";
    const NAMES: &[(Self, &str)] = &[(Self::Any, "any"), (Self::Whole, "whole")];
}

impl Choice for Decks {
    const PARAM: &str = "decks";
    const NAMES: &[(Self, &str)] = &[
        (Self::Endless, "endless"),
        (Self::Finite(1), "1"),
        (Self::Finite(2), "2"),
        (Self::Finite(3), "3"),
        (Self::Finite(4), "4"),
        (Self::Finite(5), "5"),
        (Self::Finite(6), "6"),
        (Self::Finite(7), "7"),
        (Self::Finite(8), "8"),
    ];
}

impl Choice for Option<Level> {
    const PARAM: &str = "level";
    const NAMES: &[(Self, &str)] = &[
        (None, "any"),
        (Some(Level::Easy), "easy"),
        (Some(Level::Medium), "medium"),
        (Some(Level::Hard), "hard"),
        (Some(Level::Expert), "expert"),
    ];
}

fn read_ops(list: &str) -> Option<Vec<Op>> {
    let op = |name: &str| {
        Some(Op::ALL_AND_EXTRA[OP_NAMES.iter().position(|it| it.eq_ignore_ascii_case(name))?])
    };
    items(list).map(op).collect::<Option<Vec<_>>>().filter(|ops| !ops.is_empty())
}

impl Reader<'_> {
    fn is_for_tiles(&self) -> bool {
        self.link().get(Pile::PARAM).and_then(Pile::named) == Some(Pile::Tiles)
    }

    /// Tiles and digits have no decks and no colours.
    fn choice_for_cards<T: Choice + Default>(&mut self) -> T {
        if self.link().get(Pile::PARAM).and_then(Pile::named).unwrap_or_default() == Pile::Cards {
            return self.choice().unwrap_or_default();
        }
        let usual = |name: &str| T::named(name).filter(|it| *it == T::default());
        self.read(T::PARAM, usual, Expected::OnlyWithCards).unwrap_or_default()
    }

    pub fn has_random_target(&self) -> bool {
        self.link()
            .get(Number::Target.param())
            .is_some_and(|it| it.trim().eq_ignore_ascii_case(RANDOM))
    }

    pub fn puzzle_rules(&mut self) -> Rules {
        let target = match self.has_random_target() {
            true if self.is_for_tiles() => None,
            true => self.read(Number::Target.param(), |_| None, Expected::TargetOfCards),
            false => self.number(Number::Target),
        };
        let ops = self.read(OPS, read_ops, Expected::Operators(OP_NAMES)).unwrap_or(Op::ALL.into());
        let rules = target.and_then(|target| Rules::default().with_target(target as i32).ok());
        let rules = rules.unwrap_or_default().with_faces(self.choice().unwrap_or_default());
        let rules = rules
            .with_steps(self.choice().unwrap_or_default())
            .with_signs(self.choice_for_cards())
            .with_any_cards(self.choice() == Some(AnyCards(true)));
        rules.with_ops(&ops).unwrap_or(rules)
    }

    /// `size` says which limit the hand has.
    pub fn deal(&mut self, size: Number) -> DealSettings {
        let (usual, pile) = (DealSettings::default(), self.choice().unwrap_or_default());
        let (size, large) = if pile == Pile::Tiles {
            self.integer(size.param(), tiles::DRAWN as i128..=tiles::DRAWN as i128);
            (None, self.choice())
        } else {
            (
                self.number(size),
                self.read(
                    Large::PARAM,
                    |it| Large::named(it).filter(|it| it.0.is_none()),
                    Expected::OnlyWithTiles,
                ),
            )
        };
        let deal = DealSettings {
            pile,
            size: size.map_or(usual.size, |size| size as usize),
            ranks: self.number(Number::Ranks).map_or(usual.ranks, |ranks| ranks as u8),
            decks: self.choice_for_cards(),
            large: large.unwrap_or_default(),
            draws_target: self.switch(DRAW) || self.has_random_target(),
        };
        deal.tidied()
    }

    pub fn practice(&mut self) -> Practice {
        Practice {
            rules: self.puzzle_rules(),
            deal: self.deal(Number::PracticeSize),
            level: self.choice().flatten(),
            pattern: self
                .read(PATTERN, read_pattern, Expected::Pattern)
                .filter(|_| !self.is_for_tiles()),
            with_unsolvable: self.switch(UNSOLVABLE),
        }
    }
}

impl Link {
    /// The target is always written, because a bare link stands for the reader's own rules.
    #[must_use]
    pub fn with_puzzle_rules(self, rules: Rules) -> Self {
        let ops: Vec<_> = rules.ops().into_iter().map(|op| OP_NAMES[op as usize]).collect();
        self.with(Number::Target.param(), rules.target())
            .with_choice(rules.faces())
            .with_choice(rules.steps())
            .with_some(OPS, (rules.ops() != Op::ALL).then(|| ops.join(",")))
            .with_choice(AnyCards(rules.uses_any_cards()))
            .with_choice(rules.signs())
    }

    /// For a screen that shows one puzzle, whose target was drawn.
    #[must_use]
    pub fn with_drawn_target(self, target: i32) -> Self {
        let is_drawn = self.get(Number::Target.param()) == Some(RANDOM);
        self.with(Number::Target.param(), target).with_switch(DRAW, is_drawn)
    }

    /// After the rules, as it may take the place of their target.
    #[must_use]
    pub fn with_deal(self, deal: DealSettings) -> Self {
        let usual = DealSettings::default();
        self.with_some(Number::Size.param(), (deal.size != usual.size).then_some(deal.size))
            .with_some(Number::Ranks.param(), (deal.ranks != usual.ranks).then_some(deal.ranks))
            .with_choice(deal.decks)
            .with_choice(deal.pile)
            .with_choice(deal.large)
            .with_some(Number::Target.param(), deal.draws_target.then_some(RANDOM))
    }

    #[must_use]
    pub fn with_practice(self, practice: Practice) -> Self {
        self.with_puzzle_rules(practice.rules)
            .with_deal(practice.deal)
            .with_choice(practice.level)
            .with_some(PATTERN, practice.pattern.map(Pattern::name))
            .with_switch(UNSOLVABLE, practice.with_unsolvable)
    }
}
