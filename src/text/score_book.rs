//! Dou Niu: the score book.

use crate::book::{Book, NameProblem, Player, Presence, Question, Settlement, Succession};
use crate::browser::local_date;
use crate::niu::HandType;
use crate::store::Shelf;

use crate::link::Lang;

impl Lang {
    pub fn numbered_player(self, player: usize) -> String {
        self.player_number(player + 1)
    }

    pub fn player_name(self, book: &Book, player: usize) -> String {
        let name = &book.players[player].name;
        let computers = |players: &[Player]| players.iter().filter(|it| it.is_computer).count();
        match computers(&book.players) {
            _ if !name.is_empty() => name.clone(),
            _ if book.players[player].is_computer => {
                self.computer_number(computers(&book.players[..=player]))
            }
            all if all > 0 && all + 1 == book.players.len() => self.only_person(),
            _ => self.numbered_player(player),
        }
    }

    pub fn book_title(self, book: &Book, rounds: usize) -> String {
        let name = if book.name.is_empty() { self.game_niu() } else { book.name.clone() };
        self.standings(rounds, name, local_date(book.started, self.tag()))
    }

    pub fn book_is_full(self) -> String {
        self.most_rounds(Book::MOST_ROUNDS)
    }

    pub fn shelf_is_full(self) -> String {
        self.most_books(Shelf::MOST_BOOKS)
    }

    pub fn name_problem(self, problem: NameProblem) -> String {
        match problem {
            NameProblem::TooLong(length) => self.name_too_long(Book::LONGEST_NAME, length),
            NameProblem::Taken => self.name_taken(),
            NameProblem::TooMany(most) => self.too_many_players(most),
        }
    }

    pub fn presence(self, presence: Presence) -> String {
        match presence {
            Presence::Playing => self.presence_playing(),
            Presence::SittingOut => self.presence_sitting_out(),
            Presence::Left => self.presence_left(),
        }
    }

    pub fn settlement_option(self, settlement: Settlement) -> String {
        match settlement {
            Settlement::Banker => self.settlement_banker(),
            Settlement::EveryPair => self.settlement_every_pair(),
            Settlement::BestTakesAll => self.settlement_best(),
        }
    }

    pub fn succession_option(self, succession: Succession) -> String {
        match succession {
            Succession::Stays => self.bank_stays(),
            Succession::Rotates => self.bank_rotates(),
            Succession::NiuTen => self.bank_goes_to_niu_ten(),
            Succession::NoNiu => self.bank_passes_on_no_niu(),
        }
    }

    pub fn tie_question(self, question: &Question) -> String {
        let name = self.hand_type(question.hand);
        match question.hand {
            HandType::Pair if question.may_be_equal => self.whose_pair(),
            _ => self.whose_tie(name),
        }
    }
}
