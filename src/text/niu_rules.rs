//! Dou Niu: house rules, and how to play by them.

use crate::link::nearest_variant;
use crate::niu::{
    Deck, FiveSmall, HandType, HouseRules, Jokers, PairOrder, PayTable, Ties, Variant,
};

use crate::link::Lang;

impl Lang {
    pub fn variant(self, variant: Variant) -> String {
        match variant {
            Variant::Standard => self.variant_standard(),
            Variant::Plain => self.variant_plain(),
            Variant::Gnau => self.variant_gnau(),
            Variant::Cantonese => self.variant_cantonese(),
            _ => self.variant_forty(),
        }
    }

    pub fn variant_help(self, variant: Variant) -> String {
        match variant {
            Variant::Standard => self.variant_standard_help(),
            Variant::Plain => self.variant_plain_help(),
            Variant::Gnau => self.variant_gnau_help(),
            Variant::Cantonese => self.variant_cantonese_help(),
            _ => self.variant_forty_help(),
        }
    }

    /// `variant` is the one that the rules are, if any.
    pub fn rules_name(self, variant: Option<Variant>, rules: &HouseRules) -> String {
        let name = self.variant(variant.unwrap_or_else(|| nearest_variant(rules)));
        if variant.is_some() { name } else { self.variant_changed(name) }
    }

    /// The deck.
    pub fn rules_in_brief(self, rules: &HouseRules) -> String {
        let jokers = (rules.jokers() != Jokers::None).then(|| self.jokers_option(rules.jokers()));
        [self.deck_option(rules.deck())].into_iter().chain(jokers).collect::<Vec<_>>().join(" · ")
    }

    /// All that changes how often a hand comes, in parts with ` · ` between them.
    pub fn rules_in_full(self, rules: &HouseRules) -> String {
        let name = |&special: &HandType| match special {
            HandType::FiveSmall if rules.five_small() != FiveSmall::default() => {
                format!(
                    "{} ({})",
                    self.hand_type(special),
                    self.five_small_option(rules.five_small())
                )
            }
            _ => self.hand_type(special),
        };
        let specials = rules.specials().iter().map(name).collect::<Vec<_>>().join(&self.comma());
        let parts = [
            Some(self.rules_in_brief(rules)),
            rules.has_swap().then(|| self.swap_in_brief()),
            rules.has_valid_triple().then(|| self.triple_in_brief()),
            rules.has_valid_row().then(|| self.row_in_brief()),
            Some(if specials.is_empty() { self.variant(Variant::Plain) } else { specials }),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Beside its name in a list.
    pub fn special_in_brief(self, special: HandType) -> String {
        self.special_described(special.name())
    }

    pub fn deck_option(self, deck: Deck) -> String {
        match deck {
            Deck::Forty => self.deck_of_forty(),
            Deck::FiftyTwo => self.card_count(deck.size()),
        }
    }

    pub fn jokers_option(self, jokers: Jokers) -> String {
        match jokers {
            Jokers::Ten => self.jokers_ten(),
            Jokers::Wild => self.jokers_wild(),
            _ => self.jokers_none(),
        }
    }

    pub fn ties_option(self, ties: Ties) -> String {
        match ties {
            Ties::HighestCard => self.ties_highest_card(),
            Ties::Banker => self.ties_banker(),
            Ties::Draw => self.ties_draw(),
        }
    }

    pub fn pair_order_option(self, order: PairOrder) -> String {
        match order {
            PairOrder::AcesHigh => self.pairs_aces_high(),
            PairOrder::AcesLow => self.pairs_aces_low(),
            _ => self.pairs_equal(),
        }
    }

    pub fn five_small_option(self, definition: FiveSmall) -> String {
        match definition {
            FiveSmall::BelowFive => self.five_small_below_five(),
            FiveSmall::Strict => self.five_small_strict(),
            FiveSmall::UpToFive => self.five_small_up_to_five(),
            FiveSmall::SumOnly => self.five_small_sum_only(),
        }
    }

    pub fn how_cards_count(self, rules: &HouseRules) -> String {
        match rules.deck() {
            Deck::Forty => self.how_cards_count_in_forty(),
            Deck::FiftyTwo => self.how_cards_count_in_fifty_two(),
        }
    }

    pub fn how_jokers(self, jokers: Jokers) -> String {
        let counts = match jokers {
            Jokers::Wild => self.how_wild_jokers_count(),
            _ => self.how_plain_jokers_count(),
        };
        self.sentences(counts, self.how_jokers_rank())
    }

    pub fn how_to_compare(self, rules: &HouseRules) -> String {
        let mut sentences = vec![self.how_hands_compare()];
        if rules.specials().contains(&HandType::Pair) && rules.pair_order() != PairOrder::Equal {
            sentences.push(self.how_pairs_compare(self.pair_order_option(rules.pair_order())));
        }
        sentences.push(match rules.ties() {
            Ties::HighestCard => self.how_highest_card_decides(),
            Ties::Banker => self.how_banker_takes_ties(),
            Ties::Draw => self.how_ties_draw(),
        });
        self.paragraph(&sentences)
    }

    pub fn how_to_score(self, rules: &HouseRules) -> String {
        self.how_points_are_paid(self.points_of_nius(rules))
    }

    pub fn pay_table(self, table: PayTable) -> String {
        match table {
            PayTable::Flat => self.pay_flat(),
            PayTable::OwnNumber => self.pay_own_number(),
            _ => self.points_of_nius(&HouseRules::default().with_pay_table(table)),
        }
    }

    fn points_of_nius(self, rules: &HouseRules) -> String {
        let run = |run: &[HandType]| {
            let [first, last] =
                [run[0], run[run.len() - 1]].map(|it| self.hand_type_in_sentence(it));
            let names = if run.len() == 1 { first } else { self.range_of_hands(first, last) };
            format!("{names} ×{}", rules.multiplier(run[0]))
        };
        let runs = HandType::ORDINARY.chunk_by(|&a, &b| rules.multiplier(a) == rules.multiplier(b));
        runs.map(run).collect::<Vec<_>>().join(&self.comma())
    }
}
