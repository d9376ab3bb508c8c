//! Random actions for the screens of Dou Niu.

use niu24::app::App;
use niu24::book::{Book, BookEdit};
use niu24::cards::{Suit, TypedCard};
use niu24::link::Lang;
use niu24::niu::{HandType, HouseRules, PayTable, Variant};
use niu24::parts::card_entry::Key;
use niu24::parts::known_hand::HandAction;
use niu24::screens::score::{self, Way};
use niu24::screens::{find_niu, table};
use niu24::settings::{HouseEdit, RulesAction};

use crate::dice::Dice;

impl Dice {
    pub(super) fn card(&mut self) -> TypedCard {
        match 1 + self.below(14) as u16 {
            14 => TypedCard::JOKER,
            number => TypedCard::new(number, None).unwrap(),
        }
    }

    pub(super) fn house_rules(&mut self, app: &App) -> RulesAction<HouseRules> {
        let special = self.pick(HandType::SPECIAL);
        let edits = [
            HouseEdit::Deck(self.choice()),
            HouseEdit::Jokers(self.choice()),
            HouseEdit::Swap(self.flag()),
            HouseEdit::ValidTriple(self.flag()),
            HouseEdit::ValidRow(self.flag()),
            HouseEdit::PayTable(self.pick(&PayTable::ALL)),
            HouseEdit::PairOrder(self.choice()),
            HouseEdit::Ties(self.choice()),
            HouseEdit::FiveSmall(self.choice()),
            HouseEdit::Special(special, self.flag()),
            HouseEdit::Rank(special, self.below(5)),
            HouseEdit::Multiplier(self.pick(HandType::ALL), self.below(20) as u8),
        ];
        let edit = self.pick(&edits);
        let preset = self.choice::<Variant>().rules();
        self.rules_action(preset, edit, &app.world.records.house_rules)
    }

    pub(super) fn hand_action(&mut self, app: &App) -> HandAction {
        let card = self.card();
        let suit = self.pick(&Suit::ALL);
        let actions = [
            HandAction::Deal(self.pick(&[3, 5])),
            HandAction::Key(self.key()),
            HandAction::Key(Key::Card(card)),
            HandAction::Type(self.typed_cards()),
            self.pick(&[
                HandAction::Suit(card, Some(suit)),
                HandAction::AskSuit(card),
                HandAction::Undo,
            ]),
            HandAction::Rules(self.house_rules(app)),
        ];
        self.pick(&actions)
    }

    pub(super) fn table_action(&mut self, app: &App) -> table::Action {
        use table::Action;
        let seat = self.below(5);
        match self.below(12) {
            0 => self.pick(&[Action::Deal, Action::Undo, Action::RemoveLast, Action::Clear]),
            1 => self.pick(&[Action::Deal, Action::Select(seat), Action::Banker(seat)]),
            2 => Action::Seats(2 + self.below(9)),
            3 | 4 => Action::Card(self.card()),
            5 => Action::Type(seat, self.typed_cards()),
            6 => Action::Suit(seat, self.card(), self.pick(&Suit::ALL)),
            7 => Action::ChangeSuit,
            8 => Action::Rules(self.house_rules(app)),
            _ => Action::Run(self.run_action(app)),
        }
    }

    pub(super) fn find_niu_action(&mut self, app: &App) -> find_niu::Action {
        use find_niu::Action;
        match self.below(8) {
            0 => Action::Deal,
            1 => Action::Rules(self.house_rules(app)),
            2 => Action::Call(HandType::None),
            3 => Action::Call(self.pick(HandType::ALL)),
            _ => Action::Tap(self.below(6)),
        }
    }

    fn name(&mut self) -> String {
        self.pick(&["", "", "a", "b", "小明", "=1,\"2\"\n;", &"x".repeat(41)]).into()
    }

    pub fn score_action(&mut self, app: &App) -> score::Action {
        use score::Action;
        let shelf = &app.world.shelf;
        if let Some(book) = shelf.book()
            && self.below(6) > 0
        {
            let is_dealing = app.screen::<score::Score>().unwrap().way(book) == Way::Dealing;
            return match self.below(20) {
                0 => Action::Way(self.pick(&[Way::Names, Way::Names, Way::Cards, Way::Dealing])),
                1..16 if is_dealing => self.dealing_action(),
                _ => self.book_action(book),
            };
        }
        let mut actions = vec![
            Action::AddPlayer(self.name()),
            Action::TypeName(self.name()),
            Action::ShowPlayers(self.flag()),
            Action::Rules(self.house_rules(app)),
            Action::Turn(self.below(3)),
            self.pick(&[
                Action::NewBook,
                Action::Export(Lang::Zh),
                Action::SaveFile,
                Action::PlayAlone,
            ]),
        ];
        if let Some(&entry) = shelf.entries().get(self.below(4)) {
            let id = entry.id;
            actions.extend([Action::OpenBook(id), Action::DeleteBook(id), Action::RestoreBook(id)]);
        }
        self.pick(&actions)
    }

    fn dealing_action(&mut self) -> score::Action {
        use score::Action;
        match self.below(12) {
            0 => Action::FindOwnNiu(self.below(3) == 0),
            1 => Action::Hand(self.pick(HandType::ALL)),
            2 => Action::NextRound,
            3 | 4 => Action::Bid(self.below(5) as u8),
            _ => Action::Proceed,
        }
    }

    /// It is mostly what the open round waits for, so that rounds get finished.
    pub fn book_action(&mut self, book: &Book) -> score::Action {
        use score::Action;
        let round = book.open_round();
        if self.below(10) < 7 {
            let hands =
                [HandType::None, HandType::None, HandType::Niu7, HandType::Niu10, HandType::Pair];
            return match book.question(&round) {
                _ if round.plays.len() < 2 => Action::AddPlayer(self.name()),
                Some(question) => Action::Highest(question.players.get(self.below(3)).copied()),
                None if round.has_all_hands() => Action::Save,
                None if self.below(4) == 0 => Action::Card(self.card()),
                None => Action::Hand(self.pick(&hands)),
            };
        }
        let player = self.below(12);
        let place = self.below(book.rounds.len() + 2);
        let actions = [
            Action::AddPlayer(self.name()),
            Action::Edit(BookEdit::Rename(player, self.name())),
            Action::Edit(BookEdit::Presence(player, self.choice())),
            Action::Edit(BookEdit::Settlement(self.choice())),
            Action::Edit(BookEdit::Succession(self.choice())),
            Action::Edit(BookEdit::HasStakes(self.flag())),
            Action::Edit(BookEdit::Seat(player, self.below(5))),
            self.pick(&[Action::NextRound, Action::AskTiesAgain, Action::CorrectBanker(place)]),
            Action::TakesPart(player, self.flag()),
            Action::Banker(player),
            Action::Stake(player, self.below(120) as u8),
            Action::Select(player),
            Action::Hand(self.pick(HandType::ALL)),
            Action::Back,
            Action::Highest(Some(player)),
            Action::Correct(place),
            Action::Edit(BookEdit::Correction(None)),
            Action::Edit(BookEdit::Undo(place)),
            Action::Edit(BookEdit::Redo),
        ];
        self.pick(&actions)
    }
}
