//! Handing a book on, and the books that the device keeps.

use niu24::format::whole_signed;
use niu24::model::niu::score::{Cover, ScoreAction};
use niu24::model::{Action, Fold};

use super::{ACT, Open};
use crate::ui::browser::local_date;
use crate::ui::components::{button, error, folded};
use crate::ui::element::{El, each};

/// The standings, best first.
fn as_text(open: Open<'_>) -> String {
    let Open { lang, book, ledger, .. } = open;
    let (mut players, mut lines) =
        (book.listed(), vec![lang.standings(local_date(book.started, lang), book.rounds.len())]);
    while let Some(best) = (0..players.len()).min_by_key(|&it| -ledger.total(players[it])) {
        let player = players.remove(best);
        lines.push(format!("{} {}", open.name(player), whole_signed(ledger.total(player))));
    }
    lines.join("\n")
}

pub fn tools(open: Open<'_>) -> El {
    let Open { app, lang, book, ledger } = open;
    let resting = book.listed().into_iter().filter(|player| !book.playing().contains(player));
    let resting: Vec<_> =
        resting.map(|it| format!("{} {}", open.name(it), whole_signed(ledger.total(it)))).collect();
    let outcome = |was_copied: bool| {
        el!(
            "div.notice",
            el!("p", if was_copied { lang.copied() } else { lang.copy_by_hand() }),
            el!("p.copyable", as_text(open)).test_id("copied")
        )
    };
    el!(
        "div.stack",
        (!resting.is_empty())
            .then(|| el!("p", lang.not_playing(resting.join(lang.comma()))).test_id("resting")),
        el!(
            "div.buttons.even",
            button(lang.enter_cards(), Action::SeatPlayers).test_id("to-table"),
            button(lang.copy_text(), ACT(ScoreAction::Copy(as_text(open)))).test_id("copy"),
            button(lang.save_book(), ACT(ScoreAction::Export))
                .attr_if("disabled", book.rounds.is_empty().then_some(""))
                .test_id("export"),
        ),
        el!("div.live", app.screens.score.was_copied(&as_text(open)).map(outcome)).role("status"),
    )
}

pub fn list(open: Open<'_>) -> El {
    let Open { app, lang, book, .. } = open;
    let screen = &app.screens.score;
    let line = |Cover { place, book, rounds }: &Cover| {
        let names: Vec<_> =
            book.present().into_iter().map(|it| lang.player_name(book, it)).collect();
        let title = lang.standings(local_date(book.started, lang), *rounds);
        el!(
            "li",
            el!("button", el!("b", title.clone()), el!("small", names.join(lang.comma())))
                .attr("aria-pressed", app.world.records.shelf.open_place() == Some(*place))
                .on_press(ACT(ScoreAction::OpenBook(*place))),
            el!("button.quiet", lang.delete())
                .label(lang.labelled(&lang.delete(), &title))
                .on_press(ACT(ScoreAction::DeleteBook(*place))),
        )
        .test_id("book")
    };
    let content = || {
        let mut lines: Vec<_> = screen.covers.iter().map(line).collect();
        // It stands where the book stood, so that a second tap deletes no other.
        if let Some(deleted) = screen.deleted() {
            let offer = el!(
                "li.notice",
                el!("p", lang.book_deleted()),
                button(lang.restore(), ACT(ScoreAction::RestoreBook))
            );
            lines.insert(
                screen.covers.iter().filter(|it| it.book.started > deleted.started).count(),
                offer,
            );
        }
        el!(
            "div.stack",
            (!book.players.is_empty()).then(|| button(lang.new_book(), ACT(ScoreAction::NewBook))),
            screen.is_shelf_full.then(|| error(lang.shelf_is_full(), None)),
            el!("ul.books", each(lines)),
            el!("p.muted", lang.books_help()),
        )
        .into()
    };
    folded(Fold::Books, lang.books(), lang.books_summary(), &content, app)
}
