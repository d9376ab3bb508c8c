//! What a person sees of the shown screen, as text to compare.

use niu24::link::{Practice, paths};
use niu24::parts::card_entry::CardEntry;
use niu24::parts::known_hand::KnownHand;
use niu24::screens::every_hand::EveryHand;
use niu24::screens::find_niu::FindNiu;
use niu24::screens::niu_hand::NiuHand;
use niu24::screens::niu_odds::NiuOdds;
use niu24::screens::odds::Odds;
use niu24::screens::play::Play;
use niu24::screens::rounds::Rounds;
use niu24::screens::score::Score;
use niu24::screens::solve::Solve;
use niu24::screens::table::Table;
use niu24::screens::worksheet::Worksheet;
use niu24::store::encode;

use crate::browser::Tab;

pub const EVERY_HAND: &str = "24/hands";
pub const FIND_NIU: &str = "niu/practice";
pub const NIU_ODDS: &str = "niu/odds";
/// Random use has actions and checks for these.
pub const RANDOMLY_USED: [&str; 12] = [
    paths::SOLVE,
    paths::PLAY,
    paths::WORKSHEET,
    paths::ROUNDS,
    paths::MISTAKES,
    paths::ODDS,
    EVERY_HAND,
    paths::NIU_HAND,
    paths::TABLE,
    paths::SCORE,
    FIND_NIU,
    NIU_ODDS,
];

fn cards(entry: &CardEntry) -> String {
    format!("{:?} {}", entry.cards(), entry.error().is_some())
}

fn known_hand(hand: &KnownHand) -> String {
    format!("{:?} {}", hand.rules.get(), cards(&hand.entry))
}

fn rules_and_deal(practice: Practice) -> String {
    format!("{:?} {:?}", practice.rules, practice.deal)
}

/// Gives the part that a link is to carry.
pub fn linked(tab: &Tab) -> String {
    let path = tab.app.route().path;
    let screen = match path {
        paths::SOLVE => {
            let it = tab.screen::<Solve>();
            format!(
                "{:?} {}",
                (it.hand_rules(), it.deal(), it.hides_answers, it.hand()),
                cards(&it.entry)
            )
        }
        paths::PLAY => {
            let it = tab.screen::<Play>();
            match it.game() {
                Some(game) => format!("{:?}", game.puzzle),
                None => format!("{:?} {}", it.rules.get(), it.unplayable.is_some()),
            }
        }
        paths::ROUNDS => match tab.screen::<Rounds>().round() {
            Some(round) => format!("{:?} {:?}", round.plan, round.rival),
            None => format!("{:?}", tab.screen::<Rounds>().rules.get()),
        },
        paths::WORKSHEET => {
            let list = tab.screen::<Worksheet>().puzzles();
            format!("{:?}", (list.practice, list.seed, list.count))
        }
        paths::ODDS => rules_and_deal(tab.screen::<Odds>().rules.get()),
        EVERY_HAND => {
            let it = tab.screen::<EveryHand>();
            let query = (it.show, it.sort, it.descends);
            format!("{} {query:?} {}", rules_and_deal(it.rules.get()), cards(&it.has))
        }
        paths::NIU_HAND => {
            let it = tab.screen::<NiuHand>();
            format!("{} {}", known_hand(&it.hand), it.opponents())
        }
        NIU_ODDS => known_hand(&tab.screen::<NiuOdds>().hand),
        paths::TABLE => {
            let it = tab.screen::<Table>();
            let seats: Vec<_> = it.seats().iter().map(|seat| cards(&seat.entry)).collect();
            format!("{:?}", (it.rules.get(), seats, it.banker(), it.has_dealt_cards()))
        }
        paths::SCORE => match tab.world().shelf.open_entry() {
            Some(entry) => format!("{:?}", entry.book.rules),
            None => format!("{:?}", tab.screen::<Score>().first_rules.get()),
        },
        FIND_NIU => {
            let it = tab.screen::<FindNiu>();
            format!(
                "{:?}",
                (it.rules.get(), it.cards(), it.picked, it.finding(), it.right, it.wrong)
            )
        }
        _ => String::new(),
    };
    let simulation = tab.app.shown_screen().simulation().map(|it| {
        let settings = &it.settings;
        let run = (settings.seed, settings.limit(), settings.precision, settings.pace);
        let charted = it.charted().map(|(_, row)| row.topic);
        let classroom = (it.classroom.hides_exact, it.classroom.guess, encode(&it.classroom.pin));
        format!("{run:?} {charted:?} {classroom:?}")
    });
    format!("{path} {screen} {simulation:?}")
}

/// Gives the part that a reload is to keep: also the other screens, the games and all typed text.
pub fn kept(tab: &Tab) -> Vec<String> {
    let app = &tab.app;
    let mut parts = vec![
        linked(tab),
        format!("{:?} {:?}", app.lang(), app.world.page),
        encode(&tab.screen::<Play>().game()),
        // A round is written as the page is left, which counts as a revision.
        encode(&tab.screen::<Rounds>().round().map(|it| (it.stage, it.is_best, &it.games))),
        tab.screen::<Solve>().entry.text(),
        tab.screen::<NiuHand>().hand.entry.text(),
        tab.screen::<Score>().new_name.clone(),
        format!("{:?}", app.world.shelf.book()),
    ];
    parts.extend(app.routes().map(|route| app.link_to(route.path).to_string()));
    parts
}
