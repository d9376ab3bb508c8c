//! The round in hand: a row for each player, and under them the keys or the question of a tie.

use niu24::format::whole_signed;
use niu24::model::niu::score::{BookEdit, Play, Question, Round, ScoreAction};

use super::{ACT, Open, edit};
use crate::ui::components::{back_key, button, select};
use crate::ui::element::{El, Node, each};
use crate::ui::pages::niu::hand_keys::hand_keys;
use crate::ui::pages::niu::seat::{bank_button, points};

pub fn view(open: Open<'_>) -> Node {
    let Open { app, lang, book, .. } = open;
    let round = book.open_round(&app.world.settings.house_rules);
    let turn = app.screens.score.turn(&round);
    let question = book.question(&round).filter(|_| turn.is_none());
    let has_begun = round.plays.iter().any(|play| play.hand.is_some());
    let keys = hand_keys(
        &round.rules,
        turn.is_some() && question.is_none(),
        &|it| ACT(ScoreAction::Hand(it)),
        lang,
    );
    let back = || back_key(ACT(ScoreAction::Back), has_begun, lang);
    // The keys stay under the question, unseen, so that the dock keeps its height.
    let pad = el!(
        "div.pad",
        el!("div.ranks.names.fills-row", keys, back())
            .class_if("covered", question.is_some())
            .role("group")
            .label(lang.name_the_hand()),
        question
            .as_ref()
            .map(|question| el!("div.tie", choices(question, open), back()).test_id("tie")),
    );
    nodes![
        el!(
            "ol.seats",
            each(round.plays.iter().map(|play| row(play, &round, turn, has_begun, open)))
        ),
        el!("div.dock", line(&round, turn, question.as_ref(), has_begun, open), pad),
    ]
}

/// Until the next round is begun, the rows go on showing the last one.
fn row(play: &Play, round: &Round, turn: Option<usize>, has_begun: bool, open: Open<'_>) -> El {
    let (Open { lang, book, ledger, .. }, player) = (open, play.player);
    let (name, is_banker) = (open.name(player), round.banker == player);
    let last = book
        .rounds
        .last()
        .filter(|_| !has_begun && book.correcting().is_none())
        .and_then(|last| last.play(player)?.hand);
    let hand = match last {
        Some(hand) => el!(
            "span.last",
            lang.short_hand_type(hand),
            gain(ledger.gain(book.rounds.len() - 1, player))
        ),
        None => {
            let place =
                round.plays.iter().position(|it| it == play).filter(|_| book.can_save(round));
            el!(
                "b",
                play.hand.map(|it| lang.short_hand_type(it)),
                place.map(|it| gain(round.points()[it]))
            )
        }
    };
    let main = el!(
        "button.row",
        el!("span.name", name.clone()),
        hand,
        el!(
            "span.total",
            el!("small", lang.total()),
            points(ledger.total(player)).test_id("total")
        )
    );
    let stake = || {
        let option = |stake: u8| (format!("×{stake}"), edit(BookEdit::Stake(player, stake)));
        let label = if is_banker { lang.bid_of(&name) } else { lang.stake_of(&name) };
        select(label, (1..=Round::MOST_STAKE).map(option).collect(), usize::from(play.stake) - 1)
    };
    let has_stakes =
        round.has_banker() && (book.has_stakes || round.plays.iter().any(|it| it.stake > 1));
    el!(
        "li",
        round.has_banker().then(|| bank_button(
            &name,
            is_banker,
            edit(BookEdit::Banker(player)),
            lang
        )),
        main.attr("aria-pressed", turn == Some(player)).on_press(ACT(ScoreAction::Select(player))),
        has_stakes.then(stake),
    )
    .test_id("player")
}

/// Nought has a sign too, or "Niu 9 0" would read as one number.
fn gain(points: i64) -> El {
    el!("span", if points == 0 { " ±" } else { " " }, whole_signed(points))
        .class_if("lost", points < 0)
}

fn choices(question: &Question, open: Open<'_>) -> Node {
    let choice = |&player: &usize| button(open.name(player), edit(BookEdit::Highest(Some(player))));
    let equal =
        question.may_be_equal.then(|| button(open.lang.same_pair(), edit(BookEdit::Highest(None))));
    each(question.players.iter().map(choice).chain(equal))
}

/// Above the keys: what to do next.
fn line(
    round: &Round,
    turn: Option<usize>,
    question: Option<&Question>,
    has_begun: bool,
    open: Open<'_>,
) -> El {
    let Open { lang, book, .. } = open;
    let (count, correcting) = (book.rounds.len(), book.correcting());
    let title =
        correcting.map_or_else(|| lang.round(count + 1), |place| lang.correcting(place + 1));
    let is_full = book.is_full() && correcting.is_none();
    let help = match (question, turn) {
        _ if is_full => lang.book_is_full(),
        (Some(question), _) => lang.tie_question(question),
        (None, Some(player)) => lang.whose_hand(open.name(player)),
        (None, None) if correcting.is_some() => lang.correction_help(),
        (None, None) => String::new(),
    };
    let save = || {
        button(lang.save(), edit(BookEdit::Save))
            .class_if("primary", true)
            .enabled_if(book.can_save(round))
    };
    let offer = if correcting.is_some() {
        nodes![button(lang.cancel(), edit(BookEdit::CancelCorrection)), save()]
    } else if is_full {
        button(lang.new_book(), ACT(ScoreAction::NewBook)).into()
    } else if has_begun {
        book.can_save(round).then(save).into()
    } else if book.just_removed() == Some(count) {
        button(lang.restore_round(count + 1), edit(BookEdit::Restore)).into()
    } else {
        count
            .checked_sub(1)
            .map(|last| button(lang.correct_last(), edit(BookEdit::Correct(last))))
            .into()
    };
    // Beside Cancel and Save, a tie's question needs both lines.
    let has_title = question.is_none() || correcting.is_none();
    el!(
        "div.line",
        el!("p", has_title.then(|| el!("small", title)), el!("b", help))
            .class_if("two-lines", has_title)
            .role("status")
            .test_id("prompt"),
        offer
    )
}
