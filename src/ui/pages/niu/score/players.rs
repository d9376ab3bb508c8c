//! Who is playing, and how rounds are settled.

use niu24::link::Choice;
use niu24::model::niu::score::{Book, BookEdit, Presence, Settlement};
use niu24::model::{Field, Fold};

use super::{Open, edit};
use crate::ui::components::{button, checkbox, choice, error, opener, select, text_field};
use crate::ui::element::{El, each};
use crate::ui::pages::niu::rules_bar::larger_deck_offer;

pub fn view(open: Open<'_>) -> El {
    let Open { app, lang, book, .. } = open;
    let has_banker = book.settlement == Settlement::Banker;
    let for_banker = || {
        nodes![
            choice(
                lang.succession(),
                book.succession,
                |it| lang.succession_option(it),
                |it| edit(BookEdit::Succession(it))
            ),
            checkbox(lang.use_stakes(), book.has_stakes, |it| edit(BookEdit::HasStakes(it))),
        ]
    };
    let comes_back = |player: usize| {
        button(lang.rejoin(&open.name(player)), edit(BookEdit::Presence(player, Presence::Playing)))
    };
    let present = book.present();
    let gone = book
        .listed()
        .into_iter()
        .filter(|it| !present.contains(it) && present.len() < Book::MOST_PLAYERS);
    let can_play = book.playing().len() > 1;
    let start = el!(
        "button.primary",
        if book.rounds.is_empty() { lang.start_scoring() } else { lang.done() }
    )
    .enabled_if(can_play);
    el!(
        "div.drawer",
        el!("h2", lang.who_is_playing()),
        name_field(Field::NewName, lang.new_name(), Some(lang.add()), None, open),
        app.screens.score.is_shelf_full.then(|| error(lang.shelf_is_full(), None)),
        el!(
            "ol.players",
            each(present.iter().enumerate().map(|(place, &player)| row(place, player, open)))
        ),
        el!("div.buttons", each(gone.map(comes_back))),
        (!can_play).then(|| el!("p.muted", lang.needs_two_players())),
        book.rounds.is_empty().then(|| larger_deck_offer(&app.world, lang)),
        el!(
            "div.fields.long",
            choice(
                lang.settlement(),
                book.settlement,
                |it| lang.settlement_option(it),
                |it| edit(BookEdit::Settlement(it))
            ),
            has_banker.then(for_banker),
        )
        .class_if("absent", present.is_empty()),
        (!present.is_empty()).then(|| opener(start, Fold::Players, app).test_id("start-scoring")),
    )
}

fn name_field(
    field: Field,
    label: String,
    button: Option<String>,
    player: Option<usize>,
    open: Open<'_>,
) -> El {
    let Open { app, lang, book, .. } = open;
    let problem = book.name_problem(&app.text(field), player).filter(|_| app.was_typed(field));
    let placeholder = player.map_or_else(|| lang.name_is_optional(), |it| lang.numbered_player(it));
    let dress = |input: El| {
        input.attr("placeholder", &placeholder).test_id(if player.is_some() {
            "name"
        } else {
            "new-name"
        })
    };
    text_field(
        field,
        label,
        button,
        problem.map(|it| error(lang.name_problem(it), None)),
        &dress,
        app,
    )
}

fn row(place: usize, player: usize, open: Open<'_>) -> El {
    let Open { lang, book, .. } = open;
    let option = |presence| (lang.presence(presence), edit(BookEdit::Presence(player, presence)));
    let chosen = Presence::all().position(|it| it == book.players[player].presence).unwrap_or(0);
    el!(
        "li",
        name_field(Field::Name(place), lang.numbered_player(player), None, Some(player), open),
        select(open.name(player), Presence::all().map(option).collect(), chosen),
    )
    .key(player.to_string())
}
