//! The table and the score book hand rounds to each other. Seats are the book's players, in order.

use crate::link::Page;
use crate::model::App;

impl App {
    pub(super) fn score_table(&mut self) {
        let (table, score) = (&self.screens.table, &mut self.screens.score);
        let settled =
            table.table().filter(|_| self.page == Page::NiuTable && table.showdown().is_settled());
        if settled.is_some_and(|it| score.take_table(it, table.showdown(), &mut self.world)) {
            self.lay_table();
            self.screens.table.forget_undo();
            self.show(Page::NiuScore);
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
