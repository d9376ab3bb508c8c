//! What a person sees of the shown screen, as text to compare.

use niu24::jobs::encode;
use niu24::link::Page;
use niu24::model::{App, CardEntry, Field};

fn cards(entry: &CardEntry) -> String {
    format!("{:?} {}", entry.cards(), entry.error().is_some())
}

/// The part that a link is to carry.
pub fn linked(app: &App) -> String {
    let (screens, world) = (&app.screens, &app.world);
    let (practice, deal, house) =
        (world.settings.practice, world.settings.counted_deal, &world.settings.house_rules);
    let page = match app.page {
        Page::Solve => {
            let it = &screens.solve;
            format!(
                "{:?} {} {:?} {} {:?}",
                it.rules(world),
                cards(&it.entry),
                it.deal,
                it.hides_answers,
                it.hand(world)
            )
        }
        Page::Play => {
            let game = screens.play.game().map(|game| (game.cards.clone(), game.rules()));
            format!(
                "{game:?} {} {:?}",
                screens.play.unplayable().is_some(),
                (practice.deal, practice.level, practice.pattern, practice.with_unsolvable)
            )
        }
        Page::Round => match screens.round.round() {
            Some(round) => format!("{:?} {:?}", round.plan, round.rival),
            None => format!("{:?}", practice.as_set()),
        },
        Page::Mistakes => String::new(),
        Page::Worksheet => {
            format!(
                "{:?} {:?} {}",
                practice.as_set(),
                screens.worksheet.seed,
                screens.worksheet.wanted()
            )
        }
        Page::Odds => format!("{:?} {deal:?}", world.rules_for(deal)),
        Page::Hands => {
            let it = &screens.hands;
            format!(
                "{:?} {deal:?} {:?} {}",
                world.rules_for(deal),
                (it.show, it.sort, it.descends),
                cards(&it.has)
            )
        }
        Page::NiuHand => format!(
            "{house:?} {} {}",
            cards(&screens.niu_hand.entry),
            screens.niu_hand.opponents(world)
        ),
        Page::NiuOdds => format!("{house:?} {}", cards(&screens.niu_odds.entry)),
        Page::NiuTable => {
            let it = &screens.table;
            format!(
                "{house:?} {:?} {} {}",
                it.seats().iter().map(|it| cards(&it.entry)).collect::<Vec<_>>(),
                it.banker(),
                it.has_dealt_cards()
            )
        }
        Page::NiuScore => format!("{house:?}"),
        Page::NiuPractice => {
            let it = &screens.find;
            format!("{house:?} {:?}", (it.cards(), it.picked, it.finding(), it.right, it.wrong))
        }
    };
    let run = app.simulation().map(|it| {
        (
            it.settings.seed,
            it.settings.limit(),
            it.settings.precision,
            it.settings.pace,
            it.charted().map(|(_, row)| row.topic),
        )
    });
    let lesson = app.simulation().map(|it| {
        (
            it.lesson.hides_exact,
            it.lesson.guess,
            it.lesson.pin.as_ref().map(|pin| encode(&(&pin.subject, pin.seed, pin.trials))),
        )
    });
    format!("{:?} {page} {run:?} {lesson:?}", app.page)
}

/// The part that a reload is to keep: also the other screens, the game so far and all typed text.
pub fn kept(app: &App) -> String {
    let game = app
        .screens
        .play
        .game()
        .map(|it| (it.board.clone(), it.hints, it.is_won(), it.elapsed_ms as u32));
    let round = app.screens.round.round().filter(|_| app.page == Page::Round).map(|it| {
        let games: Vec<_> = it
            .games
            .iter()
            .map(|it| (it.board.clone(), it.outcome(), it.hints, it.elapsed_ms as u32))
            .collect();
        (it.has_started(), it.is_over, it.is_best, games)
    });
    let is_on_page = |field: &Field| app.page == Page::NiuTable || !matches!(field, Field::Seat(_));
    let texts: Vec<_> = Field::all().filter(is_on_page).map(|field| app.text(field)).collect();
    format!(
        "{} {:?} {game:?} {round:?} {texts:?} {:?} {:?}",
        linked(app),
        Page::ALL.map(|page| app.link(page).to_string()),
        app.language(),
        app.world.records.shelf.book()
    )
}
