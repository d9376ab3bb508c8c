//! The frame, links, lists and jobs.

use std::ops::RangeInclusive;

use crate::cards::MAX_TEXT_CHARS;
use crate::link::{Expected, LinkError, Number};

use crate::format::{excerpt, grouped};
use crate::link::Lang;

impl Lang {
    pub fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::TooLong => self.link_too_long(MAX_TEXT_CHARS),
            LinkError::OtherDealer => self.other_dealer(),
            LinkError::UnknownPage(path) => self.unknown_page(excerpt(path)),
            LinkError::Param { name, value, expected } => {
                let value = excerpt(value);
                let expected = self.expected(expected);
                // A parameter goes by the label of its field, if it is one that people type.
                match Number::ALL.into_iter().find(|number| number.param() == *name) {
                    Some(number) => {
                        self.bad_field_in_link(self.number_label(number), value, expected)
                    }
                    None => self.bad_parameter_in_link(name, value, expected),
                }
            }
        }
    }

    /// Joins whole sentences, and passes over empty ones.
    pub fn paragraph(self, sentences: &[String]) -> String {
        let written = sentences.iter().filter(|it| !it.is_empty()).cloned();
        written.reduce(|first, second| self.sentences(first, second)).unwrap_or_default()
    }

    /// Writes `3, 6 and 9`.
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => self.last_of_list(others.join(&self.comma()), last),
        }
    }

    pub fn number_label(self, number: Number) -> String {
        match number {
            Number::Target => self.target(),
            Number::Size | Number::PracticeSize => self.hand_size(),
            Number::Ranks => self.highest_rank(),
            Number::Puzzles => self.puzzle_count(),
            Number::Trials => self.trials(),
            Number::Seed => self.seed(),
            Number::Workers => self.workers(),
            Number::Streak => self.streak_label(),
            Number::Times => self.times_label(),
            Number::Deals => self.deals_label(),
            Number::Points => self.points_label(),
        }
    }

    pub fn number_error(self, number: Number) -> String {
        self.range_error(&self.number_label(number), number.range())
    }

    pub fn range_error(self, label: &str, range: RangeInclusive<i128>) -> String {
        self.field_takes(label, self.expected(&Expected::Integer(range)))
    }

    fn expected(self, expected: &Expected) -> String {
        match expected {
            Expected::Integer(range) if range.start() == range.end() => {
                self.expects_only(range.start().to_string())
            }
            Expected::Integer(range) => {
                let sign = if *range.start() < 0 { "−" } else { "" };
                let (low, high) =
                    (grouped(range.start().unsigned_abs()), grouped(range.end().unsigned_abs()));
                self.expects_integer(format!("{sign}{low}"), high)
            }
            Expected::OneOf(names) => {
                let names = names.join(", ");
                self.expects_one_of(names)
            }
            Expected::ListOf(names) => {
                let names = names.join(", ");
                self.expects_any_of(names)
            }
            Expected::Numbers(most) => self.expects_numbers(most.to_string()),
            Expected::WholeHand => self.expects_whole_hand(),
            Expected::Operators(names) => {
                let names = names.join(", ");
                self.expects_operators(names)
            }
            Expected::TargetOfCards => self.expects_fixed_target(),
            Expected::OnlyWithTiles => self.expects_no_large_tiles(),
            Expected::OnlyWithCards => self.expects_playing_cards(),
            Expected::Pattern => self.expects_pattern(),
            Expected::PastDay => self.expects_past_day(),
            Expected::RoundScore => self.expects_round_score(),
            Expected::Percentage => self.expects_percentage(),
            Expected::PinnedRun => self.expects_pinned_run(),
            Expected::OneQuestion => self.expects_one_question(),
            Expected::Multipliers => self.expects_multipliers(),
        }
    }
}
