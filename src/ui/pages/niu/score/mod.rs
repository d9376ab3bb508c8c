//! `#/niu/score`: the score book.

mod books;
mod entry;
mod history;
mod players;
mod progress;

use niu24::model::niu::score::{Book, BookEdit, Ledger, ScoreAction};
use niu24::model::{Action, App, Fold};

use super::rules_bar::{linked_rules, rules_bar};
use crate::ui::components::{button, error, notice, opener};
use crate::ui::element::El;
use crate::ui::text::Lang;

const ACT: fn(ScoreAction) -> Action = Action::Score;

fn edit(edit: BookEdit) -> Action {
    ACT(ScoreAction::Edit(edit))
}

/// The open book, with all that its parts are drawn from.
#[derive(Clone, Copy)]
struct Open<'a> {
    app: &'a App,
    lang: Lang,
    book: &'a Book,
    ledger: &'a Ledger,
}

impl Open<'_> {
    fn name(self, player: usize) -> String {
        self.lang.player_name(self.book, player)
    }
}

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, shelf) = (&app.screens.score, &app.world.records.shelf);
    let book = shelf.book();
    let open = Open { app, lang, book, ledger: &Ledger::of(book) };
    let can_play = book.playing().len() > 1 || book.correcting().is_some();
    let is_setting_up = !can_play || app.world.is_open(Fold::Players);
    let felt = el!(
        "div.felt.niu.rows",
        rules_bar(
            opener(el!("button", lang.players()), Fold::Players, app)
                .enabled_if(can_play)
                .test_id("players"),
            app,
            lang
        ),
        screen.lacks_linked_book.then(|| error(lang.book_not_here(), None)),
        shelf.opened_elsewhere().map(|place| el!(
            "div.notice",
            el!("p", lang.other_book_is_in_use()),
            button(lang.open_it(), ACT(ScoreAction::OpenBook(place)))
        )),
        if is_setting_up { players::view(open).into() } else { entry::view(open) },
    );
    let has_rounds = !book.rounds.is_empty();
    el!(
        "div.split",
        el!(
            "div.stack",
            felt,
            shelf.is_unsaved().then(|| error(lang.book_not_saved(), None)),
            (!book.unreadable.is_empty())
                .then(|| notice(lang.unreadable_rounds(book.unreadable.len()))),
            linked_rules(app, lang),
            (!is_setting_up).then(|| books::tools(open)),
            books::list(open),
        ),
        el!(
            "div.stack.result",
            (has_rounds || book.just_removed().is_some()).then(|| history::view(open)),
            has_rounds.then(|| nodes![progress::chart(open), progress::luck(open)]),
        ),
    )
}
