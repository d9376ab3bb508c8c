//! Every round so far, the latest first, each to correct or take out.

use niu24::model::List;
use niu24::model::niu::score::{BookEdit, Play, ScoreAction};

use super::{ACT, Open, edit};
use crate::ui::components::{button, list_id, pager};
use crate::ui::element::{El, each};
use crate::ui::pages::niu::seat::points;

pub fn view(open: Open<'_>) -> El {
    let Open { app, lang, book, .. } = open;
    let (paging, count) = (app.screens.score.paging(book), book.rounds.len());
    let mut rows: Vec<_> = paging.shown().map(|it| round(count - 1 - it, open)).collect();
    // It stands where the round stood, so that a second tap takes out no other.
    if let Some(place) = book.just_removed() {
        let offer = el!(
            "li.notice",
            el!("p", lang.round_removed(place + 1)),
            button(lang.restore(), edit(BookEdit::Restore))
        );
        rows.insert((count - place).saturating_sub(paging.shown().start).min(rows.len()), offer);
    }
    el!(
        "section.panel",
        el!("h2", lang.rounds()).attr("id", list_id(List::Rounds)),
        el!("ol.rounds", each(rows)),
        pager(paging, &|page| ACT(ScoreAction::Turn(page)), lang),
    )
}

fn round(place: usize, open: Open<'_>) -> El {
    let Open { app, lang, book, ledger } = open;
    let round = &book.rounds[place];
    let cell = |play: &Play| {
        let mark = (round.has_banker() && play.player == round.banker)
            .then(|| el!("span.badge", lang.bank_mark()));
        let stake = (play.stake > 1).then(|| format!(" ×{}", play.stake));
        el!(
            "li",
            el!("span.name", mark, open.name(play.player)),
            el!(
                "span",
                play.hand.map(|it| lang.short_hand_type(it)),
                stake,
                " ",
                points(ledger.gain(place, play.player))
            )
        )
    };
    let differences = [
        (*round.rules != app.world.settings.house_rules).then(|| lang.under_earlier_rules()),
        (round.settlement != book.settlement).then(|| lang.settlement_option(round.settlement)),
    ];
    let title = lang.round(place + 1);
    let tool = |label: String, change| {
        el!("button.quiet", label.clone())
            .label(lang.labelled(&label, &title))
            .on_press(edit(change))
    };
    let head = el!(
        "div.round-head",
        el!(
            "h3",
            title.clone(),
            el!("small", differences.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        ),
        tool(lang.correct(), BookEdit::Correct(place)),
        tool(lang.undo_round(), BookEdit::Remove(place)),
    );
    el!("li", head, el!("ul", each(round.plays.iter().map(cell)))).test_id("round")
}
