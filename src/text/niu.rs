//! Dou Niu: the names of hands, why a hand is what it is, and its odds.

use crate::cards::TypedCard;

use crate::niu::{HandType, HouseRules, JudgedHand, points};

use crate::link::Lang;

/// `K + Q + 10 = 30`, or `6→3 + 4 + 3 = 10` where a card counts otherwise than printed.
fn sum(cards: &[TypedCard], counts: &[u8], lang: Lang) -> String {
    let term = |(card, &count): (&TypedCard, &u8)| {
        if is_as_printed(*card, count) {
            card.label()
        } else {
            format!("{}→{count}", lang.card_label(*card))
        }
    };
    let terms: Vec<_> = cards.iter().zip(counts).map(term).collect();
    format!("{} = {}", terms.join(" + "), counts.iter().sum::<u8>()).replace(' ', "\u{A0}")
}

fn printed_count(card: TypedCard) -> u8 {
    points(card.number().min(10) as u8)
}

fn is_as_printed(card: TypedCard, count: u8) -> bool {
    !card.is_joker() && printed_count(card) == count
}

impl Lang {
    pub fn hand_type(self, hand_type: HandType) -> String {
        self.hand_name(hand_type.name())
    }

    pub(super) fn hand_type_in_sentence(self, hand_type: HandType) -> String {
        self.hand_name_in_sentence(hand_type.name())
    }

    /// For a key or a row.
    pub fn short_hand_type(self, hand_type: HandType) -> String {
        self.short_hand_name(hand_type.name())
    }

    /// Of cards at their printed values.
    pub fn plain_sum(self, cards: &[TypedCard]) -> String {
        sum(cards, &cards.iter().map(|&card| printed_count(card)).collect::<Vec<_>>(), self)
    }

    pub fn explanation(self, hand: &JudgedHand, rules: &HouseRules) -> String {
        let (counts, rank) = (hand.counts(), self.several(hand.deciding_card()));
        let front = sum(hand.front(), &counts[..hand.front().len()], self);
        match hand.hand_type() {
            split if split.needs_split() => self.split_explanation(hand, front),
            HandType::Straight => self.explain_straight(),
            HandType::Flush => self.explain_flush(),
            HandType::StraightFlush => self.explain_straight_flush(),
            HandType::ThreeKind => self.explain_three_kind(rank),
            HandType::FullHouse => self.explain_full_house(rank),
            HandType::FourKind => self.explain_four_kind(rank),
            HandType::FourFace => self.explain_four_face(),
            HandType::FiveFace => self.explain_five_face(),
            HandType::AllSmall => self.explain_all_small(),
            HandType::AllBig => self.explain_all_big(),
            HandType::FiveSmall => {
                self.labelled(self.five_small_option(rules.five_small()), &front)
            }
            _ => self.explain_no_niu(),
        }
    }

    fn split_explanation(self, hand: &JudgedHand, front: String) -> String {
        let cards = hand.cards();
        let counts = hand.counts();
        let niu = match counts[..3].iter().sum::<u8>() % 10 {
            0 => self.niu_by_sum(front),
            _ if cards[0].number() == cards[1].number() => {
                self.niu_by_triple(self.several(cards[0]))
            }
            _ => self.niu_by_row([2, 1, 0].map(|it| cards[it].label()).join("\u{A0}")),
        };
        let mut sentences = vec![match hand.hand_type() {
            HandType::Pair => self.explain_pair(niu, self.several(cards[3])),
            HandType::Tonku => self.explain_tonku(niu),
            other => {
                let back = sum(hand.back(), &counts[3..], self);
                self.explain_niu(niu, back, self.hand_type_in_sentence(other))
            }
        }];
        for (card, count) in cards.into_iter().zip(counts) {
            let note = if card.is_joker() {
                self.joker_counts(count)
            } else {
                self.card_counts_as(card.label(), count)
            };
            if !is_as_printed(card, count) && !sentences.contains(&note) {
                sentences.push(note);
            }
        }
        self.paragraph(&sentences)
    }

    pub fn endings_title(self, known: usize, total: String) -> String {
        match known {
            0 => self.every_deal(total),
            5 => self.all_five_known(),
            _ => self.possible_endings(total, known),
        }
    }
}
