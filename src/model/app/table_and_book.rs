//! The table and the score book hand rounds to each other. Seats are the book's players, in order.

use crate::link::Page;
use crate::model::App;
use crate::model::niu::score::ScoreAction;

impl App {
    pub(super) fn score_table(&mut self) {
        let (table, score) = (&self.screens.table, &mut self.screens.score);
        let settled =
            table.table().filter(|_| self.page == Page::NiuTable && table.showdown().is_settled());
        if let Some(settled) =
            settled.filter(|it| self.world.records.shelf.obstacle(it.seat_count()).is_none())
        {
            score.take_table(settled, table.showdown(), &mut self.world);
            self.lay_table();
            self.screens.table.forget_undo();
            self.show(Page::NiuScore);
        }
    }

    /// An empty table follows the bank as the book passes it on.
    pub(super) fn act_on_book(&mut self, action: ScoreAction) {
        let before = self.world.records.shelf.book().banker();
        self.screens.score.act(action, &mut self.world);
        let (book, seats) = (self.world.records.shelf.book(), self.screens.table.seats());
        if book.banker() != before
            && book.playing().len() == seats.len()
            && seats.iter().all(|seat| seat.entry.cards().is_empty())
        {
            self.lay_table();
        }
    }

    pub(super) fn seat_players(&mut self) {
        self.lay_table();
        self.show(Page::NiuTable);
    }

    fn lay_table(&mut self) {
        let book = self.world.records.shelf.book();
        let players = book.playing();
        let banker = players.iter().position(|&player| player == book.banker());
        self.screens.table.lay_for(players.len(), banker.unwrap_or(0));
    }
}
