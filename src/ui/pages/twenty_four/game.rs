//! The felt of a game of 24, on Play and in a round.

use niu24::link::Practice;
use niu24::model::twenty_four::{Game, Move, PlayAction};
use niu24::model::{Action, App, Field};
use niu24::twenty_four::Op;

use super::message;
use crate::ui::components::*;
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

/// What Play or a round adds to the game.
pub struct Setting<'a> {
    /// How the player stands: the streak, or the place in the round.
    pub standing: String,
    pub clock: Option<String>,
    /// On the button that follows a win.
    pub next: String,
    /// What a win has brought.
    pub gains: Vec<String>,
    pub skipped: Option<&'a Game>,
}

fn play(next: Move) -> Action {
    Action::Play(PlayAction::Move(next))
}

pub fn game_key(key: &str, app: &App) -> Option<Action> {
    let key = match key {
        "Backspace" => Game::BACK,
        "Enter" => '=',
        _ => key.parse().ok().filter(|&it| "0123456789+-*/=xXaAjJqQkKhHrR".contains(it))?,
    };
    let game = app.game().filter(|game| !game.is_won())?;
    // Enter is the focused button's, unless a number waits for it.
    (key != '=' || !game.digits.is_empty()).then(|| play(Move::Key(key)))
}

pub fn view(game: &Game, setting: &Setting<'_>, app: &App, lang: Lang) -> El {
    let Practice { level, pattern, .. } = game.practice;
    let chosen = pattern
        .map(|it| lang.pattern(it))
        .or(level.map(|_| lang.level_option(level)))
        .filter(|_| !game.may_be_unsolvable() || game.practice.with_unsolvable);
    let goal = el!(
        "div.goal",
        el!("h2", lang.make(game.rules().target()), chosen.map(|it| el!("small", it))),
        el!("span.badge", setting.standing.as_str()).test_id("stake"),
        setting.clock.as_deref().map(|time| el!("span", time).role("timer"))
    );
    let next = el!("button.primary.next", setting.next.as_str())
        .test_id("deal")
        .on_press(Action::Play(PlayAction::Deal));
    let felt = el!(
        "div.felt.game",
        goal,
        piles(game, lang),
        (!game.is_won()).then(|| controls(game, app, lang)),
        message::view(game, setting, app, lang),
        game.is_won().then(|| el!("div.buttons", next)),
    );
    let dress = |input: El| {
        input.attr("placeholder", lang.answer_example(game.rules())).test_id("answer-input")
    };
    let field =
        text_field(Field::Answer, lang.type_answer(), Some(lang.check()), None, &dress, app);
    el!(
        "div.stack.tight",
        felt.class_if("celebrates", game.solution().is_some()).attr("tabindex", -1),
        field
    )
}

/// With the cards face down, until there is a hand or the player starts.
pub fn waiting(title: String, practice: Practice, below: Node, lang: Lang) -> El {
    let cards = card_row(
        &[],
        practice.deal.hand_size(),
        Look::of(&[], practice.rules, practice.deal),
        lang,
    );
    el!("div.felt.game.waiting", el!("div.goal", el!("h2", title)), cards, below)
        .attr("tabindex", -1)
}

fn controls(game: &Game, app: &App, lang: Lang) -> Node {
    let operator = |op: Op| {
        toggle(op.symbol().into(), game.op == Some(op), play(Move::Choose(op)))
            .label(lang.op_name(op))
            .enabled_if(game.chosen.is_some())
    };
    let points = game.nearest.map_or(0, |it| game.points_for(it));
    nodes![
        el!("div.operators", each(game.rules().ops().into_iter().map(operator))),
        el!(
            "div.buttons.even",
            button(lang.undo(), play(Move::Undo)).enabled_if(game.can_undo()),
            button(lang.hint(), play(Move::Hint)).enabled_if(game.can_hint(&app.world)),
            game.may_be_unsolvable()
                .then(|| button(lang.no_solution(), play(Move::ClaimImpossible))),
            game.scores_near_misses().then(|| button(lang.take_points(points), play(Move::Settle))
                .enabled_if(game.can_settle())
                .test_id("settle")),
            button(lang.skip(), Action::Play(PlayAction::Deal)).test_id("deal"),
        ),
    ]
}

fn piles(game: &Game, lang: Lang) -> El {
    let look = Look::of(&game.cards, game.rules(), game.practice.deal);
    let slot = |(slot, face): (usize, Node)| {
        let pile = game.board.piles().find(|pile| pile.0 == slot).map(|(_, expr, _)| {
            // A new result is a new element, and so is animated.
            el!("button", merged_card(expr).map_or(face, |card| each([card.key(expr.to_string())])))
                .test_id("pile")
                .attr("aria-pressed", game.chosen == Some(slot))
                .on_press(play(Move::Tap(slot)))
        });
        el!("li", pile.unwrap_or(el!("span.card.gap"))).key(format!("{slot} {}", game.cards[slot]))
    };
    el!("ul.cards", each(faces(&game.cards, look, lang).into_iter().enumerate().map(slot)))
        .class_if("of-tiles", look == Look::Tiles)
        .attr("data-count", game.cards.len())
}
