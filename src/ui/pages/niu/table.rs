//! `#/niu/table`: several seats, and who wins.

use niu24::model::niu::{TableAction, TableScreen, order};
use niu24::model::{Action, App};
use niu24::niu::Table;

use super::known_cards::table_error;
use super::rules_editor::rules_editor;
use super::seat;
use crate::ui::components::*;
use crate::ui::element::{El, each};
use crate::ui::simulation::{Surroundings, simulation_panel};
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let screen = &app.screens.table;
    let count = |count: usize| (count.to_string(), Action::Table(TableAction::Seats(count)));
    let counts = (TableScreen::FEWEST_SEATS..=Table::MAX_SEATS).map(count).collect();
    let seats = screen.seats().iter().enumerate().take(Table::MAX_SEATS);
    let felt = el!(
        "div.felt.table",
        el!(
            "div.buttons",
            deal_button(Action::Table(TableAction::Deal), lang),
            button(lang.deal_the_rest(), Action::Table(TableAction::DealTheRest))
                .enabled_if(screen.can_deal_the_rest()),
            button(lang.clear(), Action::Table(TableAction::Clear)),
            select(lang.seats(), counts, screen.seat_count() - TableScreen::FEWEST_SEATS),
        ),
        screen
            .problem()
            .filter(|_| screen.seat_of_problem().is_none())
            .map(|it| table_error(it, true, lang)),
        el!("ol.seats", each(seats.map(|(place, entry)| seat::view(place, entry, app, lang)))),
        job_status(screen.duels(&app.world).state, lang.counting(), lang),
        el!("p", screen.table().and_then(order).map(|order| in_words(&order, lang))).role("status"),
    );
    el!(
        "div.stack",
        felt,
        rules_editor(app, lang),
        screen.simulation.study().map(|_| simulation_panel(Surroundings::default(), app, lang))
    )
}

fn in_words(order: &[Vec<usize>], lang: Lang) -> String {
    let names = |seats: &Vec<usize>| {
        seats.iter().map(|&seat| lang.seat_name(seat)).collect::<Vec<_>>().join(" / ")
    };
    lang.labelled(&lang.order(), &order.iter().map(names).collect::<Vec<_>>().join(" > "))
}
