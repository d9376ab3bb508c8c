use niu24::link::NamedGame;
use niu24::model::{Action, App, PracticeEdit};

use super::toggle;
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// One row of the games that people know by name.
pub fn named_games(app: &App, lang: Lang) -> El {
    let current = NamedGame::of(app.world.settings.rules(), app.deal_of(app.page));
    let choice = |game: NamedGame| {
        toggle(
            lang.named_game(game),
            current == Some(game),
            Action::EditPractice(PracticeEdit::Game(game)),
        )
        .test_id("game")
    };
    el!("div.named-games", each(NamedGame::ALL.map(choice))).role("group").label(lang.which_game())
}
