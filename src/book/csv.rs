//! A book as a table for a spreadsheet.

use super::{Book, Ledger};
use crate::cards::{is_minus, to_half_width};
use crate::link::{Choice, Day, Lang, Link};
use crate::niu::HandType;

/// A spreadsheet takes `=1+1` for a formula and `3-4` for a date. After an apostrophe, it does not.
fn text_cell(text: &str) -> String {
    let plain: String = text.chars().map(to_half_width).collect();
    let is_sign = |c: char| is_minus(c) || (c.is_ascii() && !c.is_ascii_alphanumeric());
    let may_be_in_a_value = |c: char| c.is_ascii() || "年月日时時分秒".contains(c);
    let is_value =
        plain.starts_with(|c: char| c.is_ascii_digit()) && plain.chars().all(may_be_in_a_value);
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let guard = if plain.starts_with(is_sign) || is_value || is_truth { "'" } else { "" };
    format!("{guard}{text}")
}

impl Book {
    pub const CSV_HEADER: &str = "round,player,name,hand,multiplier,is_banker,stake,points,total,\
        settlement,rules,date,hand_name,cards,book";

    /// `day` is the one on which the book was begun.
    pub fn csv_rows(&self, day: Day, lang: Lang) -> Vec<Vec<String>> {
        let ledger = Ledger::of(self);
        let rounds: Vec<_> = self.rounds.iter().enumerate().collect();
        let mut rows = Vec::new();
        for same_rules in rounds.chunk_by(|a, b| a.1.rules == b.1.rules) {
            let rules = Link::default().with_house_rules(&same_rules[0].1.rules).query();
            for &(place, round) in same_rules {
                for play in &round.plays {
                    let hand = play.hand.unwrap_or(HandType::None);
                    let cards: Vec<_> =
                        round.cards_of(play.player).iter().map(ToString::to_string).collect();
                    rows.push(vec![
                        (place + 1).to_string(),
                        (play.player + 1).to_string(),
                        text_cell(&lang.player_name(self, play.player)),
                        hand.name().into(),
                        round.rules.multiplier(hand).to_string(),
                        (round.has_banker() && play.player == round.banker).to_string(),
                        play.stake.to_string(),
                        ledger.gain(place, play.player).to_string(),
                        ledger.0[place + 1][play.player].to_string(),
                        round.settlement.name().into(),
                        rules.clone(),
                        day.to_string(),
                        lang.hand_type(hand),
                        cards.join(" "),
                        text_cell(&self.name),
                    ]);
                }
            }
        }
        rows
    }
}
