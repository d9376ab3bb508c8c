//! One book on its way to another phone: as JSON in a file, or deflated in a link.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use super::transaction::StoredRounds;
use super::{Unusable, decode, encode};
use crate::book::Book;

/// This leaves a link room for its language.
const LONGEST_CODE: usize = 1950;
/// No book with more rounds has a code that short, so it is not tried.
const MOST_ROUNDS_IN_A_CODE: usize = 500;
const BEST_COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize)]
pub struct Handover {
    book: Book,
    rounds: StoredRounds,
}

impl Handover {
    /// The longest book takes about a third of this.
    pub const MOST_BYTES: u32 = 20_000_000;

    fn of(book: &Book) -> Self {
        Self { book: book.clone(), rounds: StoredRounds::of(&book.rounds) }
    }

    fn into_book(self) -> Result<Book, Unusable> {
        Ok(Book { rounds: Rc::new(self.rounds.into_rounds()?), ..self.book })
    }

    pub fn text_of(book: &Book) -> String {
        encode(&Self::of(book))
    }

    /// The result is `None` if the book is too long for a link.
    pub fn code_of(book: &Book) -> Option<String> {
        if book.rounds.len() > MOST_ROUNDS_IN_A_CODE {
            return None;
        }
        let bytes = deflate::compress_to_vec_zlib(Self::text_of(book).as_bytes(), BEST_COMPRESSION);
        Some(URL_SAFE_NO_PAD.encode(bytes)).filter(|code| code.len() <= LONGEST_CODE)
    }

    pub fn read_text(text: &str) -> Result<Book, Unusable> {
        let book = decode::<Self>(text)?.into_book()?;
        if book.could_be_made() { Ok(book) } else { Err(Unusable::Damaged) }
    }

    pub fn read_code(code: &str) -> Result<Book, Unusable> {
        let bytes = URL_SAFE_NO_PAD.decode(code.trim()).map_err(|_| Unusable::Damaged)?;
        let bytes = inflate::decompress_to_vec_zlib_with_limit(&bytes, Self::MOST_BYTES as usize);
        Self::read_text(&String::from_utf8_lossy(&bytes.map_err(|_| Unusable::Damaged)?))
    }
}

/// This is for a field that must keep a book's rounds, which a `Book` by itself leaves out.
pub(super) mod with_rounds {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Book, Handover};

    pub fn serialize<S: Serializer>(book: &Book, serializer: S) -> Result<S::Ok, S::Error> {
        Handover::of(book).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<Book>, D::Error> {
        let book = Handover::deserialize(deserializer)?.into_book();
        book.map(Box::new).map_err(|_| D::Error::custom("damaged rounds"))
    }
}
