use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::book::{Book, BookEdit, NameProblem, PlacedRound, Round};
use crate::niu::{HandType, HouseRules};
use crate::settings::{InForce, RuleSet, RulesAction};
use crate::store::{BookId, ChangeKind};
use crate::world::{Spot, World};

pub const PLAYERS_PANEL: &str = "players";
const ACTIVE_PLAYER: Spot = Spot::Element(".row[aria-pressed=true]");

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<HouseRules>),
    Edit(BookEdit),

    TypeName(String),
    AddPlayer(String),
    /// Opens the list of players, or closes it and adds a name that is still in its field.
    ShowPlayers(bool),

    /// Points the keypad at a player.
    Select(usize),
    /// The hand that completes a new round also records it, and so does the last answer to a tie.
    Hand(HandType),
    /// Names the highest of the players in the open question, or `None` if their hands are equal.
    Highest(Option<usize>),
    /// Takes back the last hand of the open round.
    Back,
    Banker(usize),
    Stake(usize, u8),
    Correct(usize),
    Save,
    Turn(usize),

    /// Begins one with the players and settings of the open one.
    NewBook,
    OpenBook(BookId),
    DeleteBook(BookId),
    RestoreBook(BookId),
    Export,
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
    ShelfFull,
}

/// A link that waits for the shelf to be read.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Wanted {
    pub book: Option<u32>,
    pub names_rules: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Score {
    /// The first book takes a copy of these. An open book has its own.
    pub first_rules: InForce<HouseRules>,
    pub new_name: String,
    pub name_problem: Option<NameProblem>,
    pub(super) selected: Option<usize>,
    pub(super) page: usize,
    pub remark: Option<Remark>,
    pub(super) wanted: Option<Wanted>,
}

impl Score {
    pub fn asks_for_deck(&self, world: &World) -> bool {
        !self.first_rules.is_named() && world.shelf.entries().is_empty()
    }

    /// Gives the player whose hand the next tap names.
    pub fn turn(&self, round: &Round) -> Option<usize> {
        let waiting = round.plays.iter().find(|play| play.hand.is_none());
        self.selected.and_then(|it| round.play(it)).or(waiting).map(|play| play.player)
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
            Action::Hand(hand) => return self.enter_hand(hand, world),
            Action::Back => return self.take_back_hand(world),
            Action::Edit(edit) => self.edit(edit, world),
            Action::AddPlayer(name) => self.add_player(name, world),
            Action::ShowPlayers(shows) => self.show_players(shows, world),
            Action::Select(player) => self.selected = Some(player),
            Action::Highest(highest) => self.enter(world, |book, round| {
                if let Some(question) = book.question(round) {
                    round.answer(&question, highest);
                }
            }),
            Action::Banker(player)
                if world.shelf.book().is_some_and(|book| book.correction.is_some()) =>
            {
                self.change_round(world, |round| {
                    round.banker = round.play(player).map_or(round.banker, |it| it.player)
                });
            }
            Action::Banker(player) => self.edit(BookEdit::Banker(player), world),
            Action::Stake(player, stake) => {
                self.change_round(world, |round| round.set_stake(player, stake))
            }
            Action::Correct(place) => {
                let round = world.shelf.book().and_then(|book| book.rounds.get(place).cloned());
                self.edit(
                    BookEdit::Correction(round.map(|round| PlacedRound { place, round })),
                    world,
                );
                world.page.set_panel(None);
                world.scroll_to(Spot::Top);
            }
            Action::Save => {
                if let Some(edit) = world.shelf.book().map(|book| book.saving(book.open_round())) {
                    self.edit(edit, world);
                }
            }
            Action::NewBook => self.begin_sequel(world),
            Action::OpenBook(id) => self.open(id, world),
            Action::DeleteBook(id) => world.shelf.change(id, ChangeKind::Delete(world.time.utc_ms)),
            Action::RestoreBook(_) if world.shelf.is_full() => {
                self.remark = Some(Remark::ShelfFull)
            }
            Action::RestoreBook(id) => {
                world.shelf.change(id, ChangeKind::Restore);
                self.open(id, world);
            }
            Action::Export => {
                if let Some(rows) = world.shelf.book().map(Book::csv_rows) {
                    world.save_csv("niu24-score-book.csv", Book::CSV_HEADER, rows);
                }
            }
        }
        world.drop_double_tap();
    }

    fn edit(&mut self, edit: BookEdit, world: &mut World) {
        if matches!(edit, BookEdit::Join(_) | BookEdit::Presence(..)) {
            world.page.set_panel(Some(PLAYERS_PANEL));
        }
        world.shelf.edit(edit);
        self.selected = None;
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

    /// The first player begins a book. A name that will not do stays in the field.
    fn add_player(&mut self, name: String, world: &mut World) {
        self.name_problem =
            world.shelf.book().unwrap_or(&Book::default()).name_problem(&name, None);
        self.new_name = name;
        if self.name_problem.is_some() || world.shelf.is_loading() {
            return;
        }
        if world.shelf.book().is_none() {
            self.begin(Book { rules: Rc::new(self.first_rules.get()), ..Book::default() }, world);
        }
        if world.shelf.book().is_some() {
            let name = std::mem::take(&mut self.new_name);
            self.edit(BookEdit::Join(name), world);
        }
    }

    fn show_players(&mut self, shows: bool, world: &mut World) {
        if !shows && !self.new_name.trim().is_empty() {
            self.add_player(self.new_name.clone(), world);
            if self.name_problem.is_some() {
                return world.scroll_to(Spot::Refusal);
            }
        }
        world.page.set_panel(shows.then_some(PLAYERS_PANEL));
        world.scroll_to(Spot::Top);
    }

    fn change_round(&mut self, world: &mut World, change: impl FnOnce(&mut Round)) {
        let Some(book) = world.shelf.book() else { return };
        let mut round = book.open_round();
        change(&mut round);
        self.edit(book.keeping(round), world);
    }

    /// A new round is recorded as soon as it is whole. A correction waits for Save.
    fn enter(&mut self, world: &mut World, change: impl FnOnce(&Book, &mut Round)) {
        let Some(book) = world.shelf.book() else { return };
        let mut round = book.open_round();
        change(book, &mut round);
        self.edit(
            if book.correction.is_some() { book.keeping(round) } else { book.saving(round) },
            world,
        );
    }

    fn enter_hand(&mut self, hand: HandType, world: &mut World) {
        let Some(round) = world.shelf.book().map(Book::open_round) else { return };
        let Some(player) = self.turn(&round) else { return };
        // Within a round, two players may well have the same hand, so only the last tap is guarded.
        if round.plays.iter().filter(|play| play.hand.is_none()).count() < 2 {
            world.drop_double_tap();
        }
        self.enter(world, |_, round| round.set_hand(player, Some(hand)));
        world.scroll_to(ACTIVE_PLAYER);
    }

    fn take_back_hand(&mut self, world: &mut World) {
        let Some(round) = world.shelf.book().map(Book::open_round) else { return };
        let entered: Vec<_> =
            round.plays.iter().filter(|play| play.hand.is_some()).map(|play| play.player).collect();
        if let Some(player) =
            self.selected.filter(|it| entered.contains(it)).or(entered.last().copied())
        {
            self.change_round(world, |round| round.set_hand(player, None));
            world.scroll_to(ACTIVE_PLAYER);
        }
    }

    fn begin_sequel(&mut self, world: &mut World) {
        let Some(book) = world.shelf.book().map(Book::sequel) else { return };
        let own = HouseRules::chosen(&world.records).filter(|own| *own != *book.rules);
        self.begin(book, world);
        if self.remark.is_none() {
            self.show_players(true, world);
            self.remark = own.map(Remark::OwnRulesDiffer);
        }
    }

    fn begin(&mut self, book: Book, world: &mut World) {
        if world.shelf.is_full() {
            return self.remark = Some(Remark::ShelfFull);
        }
        world.begin_book(book);
        self.selected = None;
        self.page = 0;
    }

    fn open(&mut self, id: BookId, world: &mut World) {
        world.open_book(id);
        world.scroll_to(Spot::Top);
        self.selected = None;
        self.page = 0;
    }
}
