//! `#/24/hands`: the table of every hand.

use niu24::format::{count, decimal, grouped};
use niu24::link::{Choice, Reading};
use niu24::model::twenty_four::{HandsAction, HandsScreen, Show, Sort, listing};
use niu24::model::{Action, App, Field, List};
use niu24::twenty_four::{Catalogue, Entry};

use crate::ui::components::*;
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, world) = (&app.screens.hands, &app.world);
    let (listing, lists_all) =
        (listing(world.settings.counted_deal, world), HandsScreen::lists_all(world));
    let catalogue = listing.report.and_then(|report| report.as_ref().ok());
    let filter = (lists_all || screen.ignores_filter(world)).then(|| {
        let list = choice(
            lang.show(),
            screen.show,
            |it| show_label(it, lang),
            |it| Action::Hands(HandsAction::Show(it)),
        );
        let problem = screen
            .ignores_filter(world)
            .then(|| error(lang.filter_needs_all(show_label(screen.show, lang)), None));
        el!("div.entry", list, problem)
    });
    let too_many = screen.has_too_many(world).then(|| {
        error(
            lang.too_many_to_hold(
                screen.has.cards().len(),
                world.settings.counted_deal.hand_size(),
            ),
            None,
        )
    });
    let panel = el!(
        "div.panel",
        el!("h2", heading_of(if lists_all { screen.show } else { Show::Unsolvable }, lang)),
        el!("p", catalogue.map_or("…".into(), |catalogue| summary(catalogue, lists_all, lang))),
        el!(
            "div.filters",
            filter,
            cards_field(Field::Cards, lang.containing(), &screen.has, Reading::Few, too_many, app)
        ),
        job_status(listing.state, lang.counting(), lang),
        listing.report.is_some_and(Result::is_err).then(|| notice(lang.odds_undecided())),
        catalogue.filter(|_| screen.has.error().is_none()).map(|_| results(screen, app, lang)),
    );
    el!("div.stack", deal_panel(app, lang), panel)
}

fn heading_of(show: Show, lang: Lang) -> String {
    if show == Show::Unsolvable { lang.unsolvable_hands() } else { show_label(show, lang) }
}

fn show_label(show: Show, lang: Lang) -> String {
    match show {
        Show::All => lang.all_hands(),
        Show::Unsolvable => lang.unsolvable_row(),
        Show::Fractions => lang.need_fractions(),
        Show::Single => lang.one_solution_only(),
    }
}

fn summary(catalogue: &Catalogue, lists_all: bool, lang: Lang) -> String {
    let counts = lang.hands_summary(grouped(catalogue.hands), grouped(catalogue.unsolvable));
    let is_cut = !lists_all && (catalogue.entries.len() as u128) < catalogue.unsolvable;
    if is_cut { counts + &lang.list_cut(count(catalogue.entries.len())) } else { counts }
}

fn results(screen: &HandsScreen, app: &App, lang: Lang) -> Node {
    let paging = screen.paging();
    let rows = screen.rows(&app.world).skip(paging.shown().start).take(paging.shown().len());
    let head = el!("thead", el!("tr", each(Sort::all().map(|sort| heading(sort, screen, lang)))));
    let table =
        el!("table.hands", head, el!("tbody", each(rows.map(|entry| row(entry, app, lang)))));
    nodes![
        el!(
            "div.buttons.spread",
            el!("b", lang.hands_shown(paging.length)).role("status").test_id("hand-count"),
            button(lang.save_csv(), Action::Hands(HandsAction::Export)).test_id("export"),
        ),
        el!(
            "p.muted",
            lang.hands_help(),
            lang.difficulty_help(app.world.settings.rules(), app.world.settings.counted_deal)
        ),
        (paging.length > 0).then(|| el!("div.scrolls", table).attr("id", list_id(List::Hands))),
        pager(paging, &|page| Action::Hands(HandsAction::Turn(page)), lang),
    ]
}

fn heading(sort: Sort, screen: &HandsScreen, lang: Lang) -> El {
    let label = match sort {
        Sort::Hand => lang.hand(),
        Sort::Weight => lang.weight(),
        Sort::Distinct => lang.distinct(),
        Sort::Expressions => lang.expressions(),
        Sort::Difficulty => lang.difficulty(),
    };
    let order =
        (sort == screen.sort).then_some(if screen.descends { "descending" } else { "ascending" });
    el!("th", button(label, Action::Hands(HandsAction::Sort(sort))))
        .attr("scope", "col")
        .attr_if("aria-sort", order)
}

fn row(entry: &Entry, app: &App, lang: Lang) -> El {
    let example: Node =
        entry.example.map_or_else(|| lang.unsolvable_row().into(), |it| expression(it).into());
    let hand = nodes![el!("b", entry.hand.to_string()), el!("span", example)];
    let level = el!("small", entry.level.map(|level| lang.level_option(Some(level))));
    el!(
        "tr",
        el!("th", link(app, app.screens.solve.link_with(entry.hand, &app.world), hand))
            .attr("scope", "row"),
        el!("td", grouped(entry.weight)),
        el!("td", count(entry.distinct)),
        el!("td", grouped(entry.expressions)),
        el!("td", entry.difficulty.map_or("—".into(), |score| decimal(score, 1)), level),
    )
}
