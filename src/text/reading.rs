//! Why typed cards cannot be read.

use crate::cards::{MAX_TEXT_CHARS, ReadError, names_a_joker, read_signed_numbers};
use crate::link::{Reading, Unread};

use crate::format::excerpt;
use crate::link::Lang;

impl Lang {
    pub fn unread(self, problem: &Unread, reading: Reading) -> String {
        match problem {
            Unread::Text(error) => self.read_error(error, reading),
            Unread::TooMany(cards) => self.too_many_typed(cards),
        }
    }

    fn read_error(self, error: &ReadError, reading: Reading) -> String {
        let ranks_only = reading == Reading::Playing;
        let accepted = if ranks_only { self.accepted_cards() } else { self.accepted_numbers() };
        match error {
            ReadError::TooLong => self.text_too_long(MAX_TEXT_CHARS),
            ReadError::UnknownToken(token) if names_a_joker(token) && !ranks_only => {
                self.no_jokers()
            }
            ReadError::UnknownToken(token)
                if matches!(reading, Reading::Numbers(_))
                    && read_signed_numbers(token, 1).is_ok() =>
            {
                self.sentences(self.not_a_card(excerpt(token)), self.negative_needs_rule())
            }
            ReadError::UnknownToken(token) => {
                self.sentences(self.not_a_card(excerpt(token)), accepted)
            }
            ReadError::OutOfRange(token) => {
                self.sentences(self.out_of_range(excerpt(token)), accepted)
            }
            ReadError::NeedsSpaces(token) => self.needs_spaces(excerpt(token)),
        }
    }
}
