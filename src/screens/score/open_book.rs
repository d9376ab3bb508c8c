use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Score};
use crate::book::{Book, BookEdit, Ledger};
use crate::format::whole_signed;
use crate::link::Lang;
use crate::widgets::Sends;
use crate::world::{Snapshot, World};

/// The open book, with all that its components are drawn from. Before there is one, it is blank.
#[derive(Clone, PartialEq, Properties)]
pub struct OpenBook {
    pub state: Snapshot<Score>,
    pub world: Snapshot<World>,
    pub act: Callback<Action>,
    pub lang: Lang,
    pub book: Snapshot<Book>,
    pub ledger: Snapshot<Ledger>,
}

impl OpenBook {
    pub fn name(&self, player: usize) -> String {
        self.lang.player_name(&self.book, player)
    }

    /// This is for where a long name is cut short.
    pub fn short_name(&self, player: usize) -> String {
        Some(self.book.telling_name(player))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| self.name(player))
    }

    pub fn with_total(&self, player: usize) -> String {
        format!("{} {}", self.name(player), whole_signed(self.ledger.total(player)))
    }

    pub fn editing<In>(&self, edit: BookEdit) -> Callback<In> {
        self.act.sending(Action::Edit(edit))
    }
}

/// The totals of a long book are worked out again only when its rounds or its players change.
#[hook]
pub fn use_ledger(book: &Book) -> Rc<Ledger> {
    use_memo((Snapshot::from(book.rounds.clone()), book.players.len()), |_| Ledger::of(book))
}
