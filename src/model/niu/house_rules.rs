//! Changes to the house rules. A link puts its rules in force, but only an edit makes them one's own.

use crate::link::{Choice, Reader};
use crate::model::World;
use crate::model::records::Preferences;
use crate::niu::{Category, Deck, FiveSmall, Preset, Rules, Ties};

#[derive(Clone, Copy, Debug)]
pub enum HouseEdit {
    Preset(Preset),
    Deck(Deck),
    /// Makes room for J, Q and K, or for more seats.
    LargerDeck,
    Ties(Ties),
    FiveSmall(FiveSmall),
    Special(Category, bool),
    RankHigher(Category),
    RankLower(Category),
    Multiplier(Category, u8),
    /// Makes a link's rules the remembered ones.
    Keep,
    UseRemembered,
}

impl HouseEdit {
    fn applied(self, rules: Rules, remembered: &Rules) -> Rules {
        let mut specials = rules.specials().to_vec();
        let place_of = |category: Category| specials.iter().position(|&it| it == category);
        match self {
            Self::Preset(preset) => return preset.rules(),
            Self::LargerDeck if rules == Preset::Forty.rules() => return Preset::Standard.rules(),
            Self::LargerDeck => return rules.with_deck(Deck::FiftyTwo),
            Self::Deck(deck) => return rules.with_deck(deck),
            Self::Ties(ties) => return rules.with_ties(ties),
            Self::FiveSmall(definition) => return rules.with_five_small(definition),
            Self::Multiplier(category, points) => return rules.with_multiplier(category, points),
            Self::Keep => return rules,
            Self::UseRemembered => return remembered.clone(),
            Self::Special(category, is_on) => {
                specials.retain(|&it| it != category);
                // It starts where most tables rank it.
                let usual = specials
                    .iter()
                    .position(|it| it.index() < category.index())
                    .unwrap_or(specials.len());
                specials.splice(usual..usual, is_on.then_some(category));
            }
            Self::RankHigher(category) => {
                if let Some(place) = place_of(category) {
                    specials.swap(place, place.saturating_sub(1));
                }
            }
            Self::RankLower(category) => {
                if let Some(place) = place_of(category).filter(|place| place + 1 < specials.len()) {
                    specials.swap(place, place + 1);
                }
            }
        }
        rules.with_specials(&specials)
    }
}

impl World {
    pub fn has_own_house_rules(&self) -> bool {
        self.settings.house_rules == self.records.preferences.house_rules
    }

    /// The rules in force may be a link's. They replace saved rules that are only a preset, but
    /// rules that the person has put together take the edit alone.
    pub(in crate::model) fn edit_house_rules(&mut self, edit: HouseEdit) {
        self.records.preferences.refresh();
        let rules =
            edit.applied(self.settings.house_rules.clone(), &self.records.preferences.house_rules);
        self.settings.house_rules = rules.clone();
        self.records.preferences.change(move |Preferences { house_rules: saved, .. }| {
            let is_replaced =
                matches!(edit, HouseEdit::Keep) || Preset::all().any(|it| it.rules() == *saved);
            *saved = if is_replaced { rules.clone() } else { edit.applied(saved.clone(), saved) };
        });
        self.mark_history_entry();
    }

    pub(super) fn read_house_rules(&mut self, reader: &mut Reader<'_>) {
        self.settings.house_rules =
            reader.house_rules(self.records.preferences.house_rules.clone());
    }
}
