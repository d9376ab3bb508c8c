//! Choosing puzzles, for practice and for worksheets.

use niu24::cards::TypedCard;
use niu24::link::Reader;
use niu24::simulation::shuffle;
use niu24::twenty_four::{Catalogue, Deal, Entry, Hand, Level, Rules, Solver};
use yew::prelude::*;

use crate::ui::components::{choice_setting, deal_settings, puzzle_settings};
use crate::ui::navigation::Navigator;
use crate::ui::text::Lang;

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub rules: Rules,
    pub deal: Deal,
    pub level: Option<Level>,
}

impl Choice {
    pub fn read(reader: &mut Reader<'_>) -> Self {
        Self {
            rules: reader.puzzle_rules(),
            deal: reader.deal(Solver::MAX_EXPRESSIONS_SIZE).unwrap_or_default(),
            level: reader.choice("level").flatten(),
        }
    }

    /// The hands that fit, in an order that the seed fixes.
    pub fn shuffled(self, catalogue: &Catalogue, with_unsolvable: bool, seed: u64) -> Vec<&Entry> {
        let mut entries: Vec<_> = catalogue.entries.iter().collect();
        shuffle(&mut entries, seed);
        // A level has about a quarter of the solvable hands, so it gets a quarter of the others.
        let mut turns = (0..if self.level.is_some() { 4 } else { 1 }).cycle();
        entries.retain(|entry| match entry.level {
            Some(level) => self.level.is_none_or(|wanted| wanted == level),
            None => with_unsolvable && turns.next() == Some(0),
        });
        entries
    }

    /// Cards with the hand's values, in no telling order. A 10 may come as a king if kings count 10.
    pub fn cards(self, hand: Hand, seed: u64) -> Vec<TypedCard> {
        let card = |(&value, seed): (&u16, u64)| {
            let mut ranks: Vec<u16> = (1..=self.deal.ranks().into()).collect();
            ranks.retain(|&rank| self.rules.faces().value(rank) == value);
            shuffle(&mut ranks, seed);
            TypedCard::new(*ranks.first()?, None)
        };
        let seeds = (1..).map(|place| seed.wrapping_add(place));
        let mut cards: Vec<_> = hand.values().iter().zip(seeds).filter_map(card).collect();
        shuffle(&mut cards, seed);
        cards
    }
}

pub fn level_setting(navigator: &Navigator, lang: Lang) -> Html {
    choice_setting(navigator, "level", lang.level(), |level: Option<Level>| {
        lang.level_option(level)
    })
}

pub fn rule_fields(navigator: &Navigator, lang: Lang) -> Html {
    html! { <div class="fields">{ puzzle_settings(navigator, lang) }{ deal_settings(navigator, lang, false) }</div> }
}
