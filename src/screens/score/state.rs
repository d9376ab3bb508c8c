use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Dealt;
use crate::book::{Book, BookEdit, NameProblem, PlacedRound};
use crate::cards::TypedCard;
use crate::link::Lang;
use crate::niu::{HandType, HouseRules};
use crate::settings::{InForce, RuleSet, RulesAction};
use crate::store::{BookId, ChangeKind, Unusable};
use crate::world::{Spot, World};

pub const PLAYERS_PANEL: &str = "players";
/// One person who plays alone gets so many computer players.
const COMPUTERS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<HouseRules>),
    Edit(BookEdit),
    TypeName(String),
    AddPlayer(String),
    AddComputer,
    /// Seats one person with some computer players, and deals.
    PlayAlone,
    /// Opens the list of players, or closes it and adds a name that is still in its field.
    ShowPlayers(bool),

    Way(Way),
    /// Points the keypad at a player.
    Select(usize),
    /// The hand or card that completes a new round also records it, and so does the last answer to a tie.
    Hand(HandType),
    Card(TypedCard),
    /// Names the highest of the players in the open question, or `None` if their hands are equal.
    Highest(Option<usize>),
    /// Takes back the last hand or card of the open round.
    Back,
    Banker(usize),
    Stake(usize, u8),
    /// Clears the cards of the last round away, and deals the next if the app is dealing.
    NextRound,

    /// Goes on with a dealt round: shows or hides a player's cards, or turns the next hand over.
    Proceed,
    /// A bid of 0 is a pass.
    Bid(u8),
    FindOwnNiu(bool),

    Correct(usize),
    /// Begins a correction that gives a round's bank to the player whose turn it was.
    CorrectBanker(usize),
    /// These two are for the round that is being corrected.
    TakesPart(usize, bool),
    AskTiesAgain,
    Save,
    Turn(usize),

    /// Begins one with the players and settings of the open one.
    NewBook,
    OpenBook(BookId),
    DeleteBook(BookId),
    RestoreBook(BookId),
    Export(Lang),
    SaveFile,
    /// Takes the text of a book's file, or `None` if that is too large or cannot be read.
    OpenFile(Option<Rc<str>>),
    /// Opens the book that a link has brought, or turns it down.
    TakeOffer(bool),
}

/// How a round is filled in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    #[default]
    Names,
    Cards,
    Dealing,
}

/// Something that the last link or tap has left to be said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    /// The link's book cannot be opened.
    NoSuchBook,
    /// The link has these rules, and the open book has others.
    OtherRules(HouseRules),
    /// A new book goes on under the last one's rules, and the person's own are these.
    OwnRulesDiffer(HouseRules),
    /// The round before this one has been brought back, so this one may have had the wrong banker.
    FollowsRestored(usize),
    /// The rules, the banker or the players were changed while a dealt round was being played.
    DealTakenBack,
    ShelfFull,
    BadFile(Unusable),
}

/// A link that waits for the shelf to be read.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Wanted {
    pub book: Option<u32>,
    pub names_rules: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// The first book takes a copy of these. An open book has its own.
    pub first_rules: InForce<HouseRules>,
    pub new_name: String,
    pub name_problem: Option<NameProblem>,
    pub(super) way: Way,
    /// The way, the selection and the page are those of this book.
    pub(super) shown_book: Option<BookId>,
    pub(super) selected: Option<usize>,
    /// The cards of the round that has just been entered are still on the table.
    pub(super) shows_last_cards: bool,
    pub dealt: Option<Dealt>,
    pub finds_own_niu: bool,
    pub(super) page: usize,
    pub remark: Option<Remark>,
    pub(super) wanted: Option<Wanted>,
    /// A link has brought the book with this code.
    pub offer: Option<String>,
}

impl Score {
    pub fn asks_for_deck(&self, world: &World) -> bool {
        !self.first_rules.is_named() && world.shelf.entries().is_empty()
    }

    pub fn is_mid_deal(&self) -> bool {
        self.dealt.as_ref().is_some_and(|dealt| !dealt.is_over())
    }

    /// The app does not deal over a round that is half entered or being corrected.
    pub fn way(&self, book: &Book) -> Way {
        let is_taken =
            book.correction.is_some() || book.draft.as_ref().is_some_and(|it| it.has_begun());
        if self.way == Way::Dealing && is_taken { Way::Names } else { self.way }
    }

    pub(super) fn apply(&mut self, action: Action, world: &mut World) {
        if !matches!(action, Action::TypeName(_)) {
            self.remark = None;
        }
        match action {
            Action::Rules(action) => return self.change_rules(action, world),
            Action::TypeName(name) => {
                self.new_name = name;
                return self.name_problem = None;
            }
            Action::Turn(page) => return self.page = page,
            Action::FindOwnNiu(is_on) => return self.finds_own_niu = is_on,
            Action::Proceed | Action::Bid(_) if !self.is_dealing(world) => return,
            Action::Hand(hand) if self.is_dealing(world) => self.turn_over(Some(hand), world),
            Action::Hand(hand) => return self.enter_hand(hand, world),
            Action::Card(card) => return self.enter_card(card, world),
            Action::Back => return self.take_back(world),
            Action::Proceed => return self.proceed(world),
            Action::Bid(bid) => self.dealt.iter_mut().for_each(|dealt| dealt.bid(bid)),
            Action::NextRound => self.next_round(world),
            Action::Way(way) if way == self.way => {}
            Action::Way(way) => {
                self.way = way;
                self.clear_finished_round();
            }
            Action::Edit(edit) => self.edit(edit, world),
            Action::AddPlayer(name) => self.add_player(name, world),
            Action::AddComputer => self.add_computers(1, world),
            Action::PlayAlone => self.play_alone(world),
            Action::ShowPlayers(shows) => self.show_players(shows, world),
            Action::Select(player) => self.selected = Some(player),
            Action::Highest(highest) => self.enter(world, |book, round| {
                if let Some(question) = book.question(round) {
                    round.answer(&question, highest);
                }
            }),
            Action::Banker(player) => self.give_bank(player, world),
            Action::Stake(player, stake) => {
                self.change_round(world, |round| round.set_stake(player, stake))
            }
            Action::Correct(place) => self.correct(place, world),
            Action::CorrectBanker(place) => {
                if let Some(player) = world.shelf.book().and_then(|book| book.passed_over(place)) {
                    self.correct(place, world);
                    self.give_bank(player, world);
                }
            }
            Action::TakesPart(player, does) => {
                self.change_correction(world, |it| it.set_part(player, does))
            }
            Action::AskTiesAgain => self.change_correction(world, |round| round.tiebreaks.clear()),
            Action::Save => {
                if let Some(edit) = world.shelf.book().map(|book| book.saving(book.open_round())) {
                    self.edit(edit, world);
                }
            }
            Action::NewBook => self.begin_sequel(world),
            Action::OpenBook(id) => self.open(id, world),
            Action::DeleteBook(id) => world.shelf.change(id, ChangeKind::Delete(world.time.utc_ms)),
            Action::RestoreBook(id) => self.restore(id, world),
            Action::Export(lang) => Self::export(lang, world),
            Action::SaveFile => Self::save_file(world),
            Action::OpenFile(text) => self.open_file(text.as_deref(), world),
            Action::TakeOffer(is_taken) => self.take_offer(is_taken, world),
        }
        world.drop_double_tap();
    }

    /// Any edit clears a finished round off the table.
    pub(super) fn edit(&mut self, edit: BookEdit, world: &mut World) {
        if matches!(edit, BookEdit::Join(_) | BookEdit::Presence(..)) {
            world.page.set_panel(Some(PLAYERS_PANEL));
        }
        if edit == BookEdit::Redo {
            let place = world.shelf.book().and_then(Book::last_undone);
            self.remark = place.map(|place| Remark::FollowsRestored(place.saturating_add(1)));
        }
        world.shelf.edit(edit);
        self.selected = None;
        self.clear_finished_round();
    }

    fn clear_finished_round(&mut self) {
        self.shows_last_cards = false;
        self.dealt.take_if(|dealt| dealt.is_over());
    }

    fn correct(&mut self, place: usize, world: &mut World) {
        let round = world.shelf.book().and_then(|book| book.rounds.get(place).cloned());
        self.edit(BookEdit::Correction(round.map(|round| PlacedRound { place, round })), world);
        world.page.set_panel(None);
        world.scroll_to(Spot::Top);
    }

    fn change_rules(&mut self, action: RulesAction<HouseRules>, world: &mut World) {
        match (action, world.shelf.book()) {
            (RulesAction::Choose(rules), Some(_)) => world.shelf.edit(BookEdit::Rules(rules)),
            (RulesAction::Edit(edit), Some(book)) => {
                world.shelf.edit(BookEdit::Rules(book.rules.edited(edit)))
            }
            (action, _) => self.first_rules.act(action, world),
        }
    }

    /// The first player begins a book. Says whether there now is one.
    fn has_book_for_a_player(&mut self, world: &mut World) -> bool {
        if world.shelf.book().is_none() && !world.shelf.is_loading() {
            let rules = Rc::new(self.first_rules.get());
            self.shelve(Book { started: world.time.utc_ms, rules, ..Book::default() }, world);
        }
        world.shelf.book().is_some()
    }

    /// A name that will not do stays in the field.
    fn add_player(&mut self, name: String, world: &mut World) {
        self.name_problem =
            world.shelf.book().unwrap_or(&Book::default()).name_problem(&name, None);
        self.new_name = name;
        if self.name_problem.is_none() && self.has_book_for_a_player(world) {
            let name = std::mem::take(&mut self.new_name);
            self.edit(BookEdit::Join(name), world);
        }
    }

    fn add_computers(&mut self, count: usize, world: &mut World) {
        if self.has_book_for_a_player(world) {
            (0..count).for_each(|_| world.shelf.edit(BookEdit::JoinComputer));
            world.page.set_panel(Some(PLAYERS_PANEL));
            self.way = Way::Dealing;
        }
    }

    fn play_alone(&mut self, world: &mut World) {
        if world.shelf.book().is_none_or(|book| book.playing().is_empty()) {
            self.add_player(self.new_name.clone(), world);
        }
        if world.shelf.book().is_some_and(|book| book.playing().len() == 1) {
            self.add_computers(COMPUTERS, world);
            self.show_players(false, world);
            self.next_round(world);
        }
    }

    pub(super) fn show_players(&mut self, shows: bool, world: &mut World) {
        if !shows && world.stops_at_refused_field() {
            return;
        }
        if !shows && !self.new_name.trim().is_empty() {
            self.add_player(self.new_name.clone(), world);
            if self.name_problem.is_some() {
                return world.scroll_to(Spot::Refusal);
            }
        }
        world.page.set_panel(shows.then_some(PLAYERS_PANEL));
        world.scroll_to(Spot::Top);
    }
}
