//! The table is the open book's while it has a seat for each who is playing. It then has their
//! names, follows the book's banker and rules, and can enter its round there.

use std::rc::Rc;

use super::Table;
use super::state::BookTerms;
use crate::book::{Book, BookEdit, PlacedRound, Player, Round, Tiebreak};
use crate::cards::TypedCard;
use crate::link::paths;
use crate::niu::{HouseRules, Seating, Ties};
use crate::settings::{RuleSet, RulesAction};
use crate::world::{Spot, World};

/// Why the score book cannot take the table's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// So many are playing, which is not the number of seats.
    OtherPlayers(usize),
    OtherRules,
    /// A round is half entered, or being corrected.
    OpenRound,
    BookFull,
    ShelfFull,
}

fn bankers_seat(book: &Book) -> usize {
    book.playing().iter().position(|&player| player == book.banker()).unwrap_or(0)
}

fn same_ranks(a: &[TypedCard], b: &[TypedCard]) -> bool {
    a.iter().map(|it| it.number()).eq(b.iter().map(|it| it.number()))
}

impl Table {
    /// Gives the open book if its players are at these seats.
    pub fn book<'a>(&self, world: &'a World) -> Option<&'a Book> {
        world.shelf.book().filter(|book| book.playing().len() == self.seats().len())
    }

    pub fn has_books_rules(&self, world: &World) -> bool {
        self.book(world).is_some_and(|book| *book.rules == self.rules.get())
    }

    fn seats_like(&self, hands: &[Vec<TypedCard>]) -> usize {
        let pairs = self.seats().iter().zip(hands);
        if hands.len() == self.seats().len() {
            pairs.filter(|(seat, hand)| same_ranks(seat.entry.cards(), hand)).count()
        } else {
            0
        }
    }

    /// Gives the place of the round that this table went into the book as, while it is still there.
    pub fn scored_place(&self, world: &World) -> Option<usize> {
        let scored = self.scored.as_ref()?;
        world.shelf.book()?.rounds.iter().rposition(|round| round.cards == *scored)
    }

    /// Says whether the book has this very round. If a card has changed since, Score it corrects it.
    pub fn is_scored(&self, world: &World) -> bool {
        let Some(book) = world.shelf.book() else { return false };
        match self.round_for_book(world) {
            Some((Some(place), round)) => book.rounds[place] == round,
            _ => self.is_scored_without_cards(book),
        }
    }

    fn is_scored_without_cards(&self, book: &Book) -> bool {
        let is_this_table = |hands: &Vec<_>| self.seats_like(hands) == self.seats().len();
        let has_these_hands = |round: &Round| {
            let types = self.showdown().seats.iter().map(|it| it.hand.map(|it| it.hand_type()));
            round.cards.is_empty() && round.plays.iter().map(|play| play.hand).eq(types)
        };
        self.scored_without_cards.iter().any(is_this_table)
            && book.rounds.iter().any(has_these_hands)
    }

    pub fn obstacle(&self, world: &World) -> Option<Obstacle> {
        let Some(book) = world.shelf.book() else {
            return world.shelf.is_full().then_some(Obstacle::ShelfFull);
        };
        let is_open =
            book.draft.as_ref().is_some_and(Round::has_begun) || book.correction.is_some();
        match self.scored_place(world) {
            Some(_) if self.is_scored(world) => None,
            Some(place) if *book.rounds[place].rules != self.rules.get() => {
                Some(Obstacle::OtherRules)
            }
            Some(_) => book.correction.is_some().then_some(Obstacle::OpenRound),
            None if self.book(world).is_none() => {
                Some(Obstacle::OtherPlayers(book.playing().len()))
            }
            None if !self.has_books_rules(world) => Some(Obstacle::OtherRules),
            None if book.is_full() => Some(Obstacle::BookFull),
            None => is_open.then_some(Obstacle::OpenRound),
        }
    }

    /// Gives the round as the book would take it, with its place if it is there already.
    pub fn round_for_book(&self, world: &World) -> Option<(Option<usize>, Round)> {
        let table = self.table()?;
        let place = self.scored_place(world);
        let mut round = match place {
            Some(place) => world.shelf.book()?.rounds[place].clone(),
            None => self
                .book(world)
                .and_then(|book| Some(book.next_round(*book.playing().get(table.banker())?)))?,
        };
        if round.plays.len() != table.seat_count() {
            return None;
        }
        let players: Vec<_> = round.plays.iter().map(|play| play.player).collect();
        round.banker = players[table.banker()];
        if *round.rules != *table.rules() {
            round.rules = Rc::new(table.rules().clone());
        }
        // What the book was told of the very same cards still holds.
        if place.is_some() && self.seats_like(&round.cards) == players.len() {
            return Some((place, round));
        }
        round.cards = table.seats().to_vec();
        for (play, seat) in round.plays.iter_mut().zip(&self.showdown().seats) {
            play.hand = if seat.is_name_unsure { None } else { seat.hand.map(|it| it.hand_type()) };
        }
        // The book gives the banker their ties itself, if it has a banker.
        let rules = table.rules().clone();
        let rules = if rules.ties() == Ties::Banker { rules.with_ties(Ties::Draw) } else { rules };
        let by_cards = Seating::new(rules, table.seats()).ok()?;
        let pairs = (0..players.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let ties = pairs.filter(|&(a, b)| round.plays[a].hand == round.plays[b].hand);
        round.tiebreaks = ties
            .filter_map(|(a, b)| {
                Some(Tiebreak::new(players[a], by_cards.compare(a, b)?, players[b]))
            })
            .collect();
        Some((place, round))
    }

    /// Gives the round where the book has stakes or no banker, and so gives other points than the table.
    pub fn round_with_books_points(&self, world: &World) -> Option<Round> {
        let (_, round) = self.round_for_book(world).filter(|_| self.obstacle(world).is_none())?;
        (!round.has_banker() || round.plays.iter().any(|play| play.stake > 1)).then_some(round)
    }

    /// Without a book, it begins one with a player for each seat.
    pub(super) fn score(&mut self, world: &mut World) {
        if !self.table().is_some_and(Seating::is_complete)
            || self.is_scored(world)
            || world.shelf.is_loading()
        {
            return;
        }
        if self.obstacle(world).is_some() {
            return world.scroll_to(Spot::Element(".obstacle"));
        }
        if world.shelf.book().is_none() {
            let players = vec![Player::default(); self.seats().len()];
            world.begin_book(Book { players, rules: Rc::new(self.rules.get()), ..Book::default() });
        }
        let Some((place, round)) = self.round_for_book(world) else { return };
        world.shelf.edit(match place {
            Some(place) => BookEdit::Correction(Some(PlacedRound { place, round: round.clone() })),
            None => BookEdit::Banker(round.banker),
        });
        if let Some(edit) = world.shelf.book().map(|book| book.saving(round)) {
            world.shelf.edit(edit);
        }
        self.lay_for(self.seat_count());
        self.undo = None;
        self.take_books_banker(world);
        world.show(paths::SCORE);
    }

    pub(super) fn take_books_banker(&mut self, world: &World) {
        if let Some(book) = self.book(world) {
            self.banker = bankers_seat(book);
        }
    }

    pub(super) fn seat_the_players(&mut self, world: &World) {
        if let Some(book) = world.shelf.book().filter(|book| book.playing().len() > 1) {
            if book.playing().len() != self.seats().len() {
                self.lay_for(book.playing().len());
            }
            self.rules.open(Some((*book.rules).clone()), world);
            self.take_books_banker(world);
        }
    }

    /// A choice or an edit goes to the book, if the rules are the book's.
    pub(super) fn change_rules(&mut self, action: RulesAction<HouseRules>, world: &mut World) {
        let rules = match action {
            RulesAction::Choose(rules) if self.has_books_rules(world) => rules,
            RulesAction::Edit(edit) if self.has_books_rules(world) => self.rules.get().edited(edit),
            action => return self.rules.act(action, world),
        };
        self.rules.open(Some(rules.clone()), world);
        world.shelf.edit(BookEdit::Rules(rules));
        world.mark_history_entry();
    }

    fn terms(&self, world: &World) -> Option<BookTerms> {
        let book = world.shelf.book()?;
        Some(BookTerms {
            id: world.shelf.open_id()?,
            playing: book.playing().len(),
            bankers_seat: bankers_seat(book),
            rules: (*book.rules).clone(),
            is_seated: self.book(world).is_some(),
        })
    }

    pub(super) fn note_terms(&mut self, world: &World) {
        self.terms_seen = self.terms(world);
    }

    /// A link's banker and rules stand, whatever the book's are. Its cards may be a round of the
    /// book, as after Back.
    pub(super) fn find_linked_round(&mut self, world: &World) {
        let rounds = world.shelf.book().into_iter().flat_map(|book| book.rounds.iter());
        let same = rounds.rev().find(|round| {
            !round.cards.is_empty() && self.seats_like(&round.cards) == round.cards.len()
        });
        let similar = self.scored.take().filter(|hands| self.seats_like(hands) > 0);
        self.scored = same.map(|round| round.cards.clone()).or(similar);
    }

    /// Follows whatever has changed in the book since the table last looked.
    pub(super) fn follow_book(&mut self, world: &World) {
        // With no hand left of the round that was scored, this is the next one.
        if self.scored.as_ref().is_some_and(|hands| self.seats_like(hands) == 0) {
            self.scored = None;
            self.take_books_banker(world);
        }
        let Some(now) = self.terms(world) else { return };
        let seen = self.terms_seen.take();
        if seen.as_ref() == Some(&now) || self.scored_place(world).is_some() {
            return;
        }
        let has_other_players =
            seen.as_ref().is_none_or(|seen| (seen.id, seen.playing) != (now.id, now.playing));
        if has_other_players && !self.has_real_cards() && now.playing > 1 {
            self.lay_for(now.playing);
        }
        let has_other_rules = seen.is_some_and(|seen| !seen.is_seated || seen.rules != now.rules);
        if self.book(world).is_some() && (has_other_players || has_other_rules) {
            self.rules.open(Some(now.rules), world);
        }
        self.take_books_banker(world);
    }
}
