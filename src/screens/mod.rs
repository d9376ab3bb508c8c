//! The routes. Each screen is a folder with its state, its link and its components, and knows no
//! other screen.

pub mod ask;
pub mod class;
pub mod duel;
pub mod every_hand;
pub mod find_niu;
pub mod home;
pub mod lessons;
pub mod mistakes;
pub mod niu_hand;
pub mod niu_odds;
pub mod odds;
pub mod play;
pub mod progress;
pub mod rounds;
pub mod score;
pub mod settings;
pub mod solve;
pub mod table;
pub mod worksheet;

use crate::link::{Lang, paths};
use crate::screen::{Place, Route};

/// The tabs of a place stand in this order. The first route is where the app opens.
pub fn routes() -> Vec<Route> {
    let alone = vec![
        Route::new::<home::Home, home::View>(paths::HOME, Lang::home_tab),
        Route::new::<settings::Settings, settings::View>(paths::SETTINGS, Lang::settings_title),
    ];
    let twenty_four = vec![
        Route::new::<solve::Solve, solve::View>(paths::SOLVE, Lang::solve_tab),
        Route::new::<play::Play, play::View>(paths::PLAY, Lang::play_tab),
        Route::new::<rounds::Rounds, rounds::View>(paths::ROUNDS, Lang::rounds_tab)
            .under(paths::PLAY),
        Route::new::<mistakes::Mistakes, mistakes::View>(paths::MISTAKES, Lang::mistake_book)
            .under(paths::PLAY),
        Route::new::<duel::Duels, duel::View>(paths::DUEL, Lang::duel_tab).under(paths::PLAY),
        Route::new::<class::Class, class::View>(paths::CLASS, Lang::class_tab).under(paths::PLAY),
        Route::new::<progress::Progress, progress::View>(paths::PROGRESS, Lang::progress_tab)
            .under(paths::PLAY),
        Route::new::<worksheet::Worksheet, worksheet::View>(paths::WORKSHEET, Lang::worksheets_tab),
    ];
    let niu = vec![
        Route::new::<niu_hand::NiuHand, niu_hand::View>(paths::NIU_HAND, Lang::hand_tab),
        Route::new::<score::Score, score::View>(paths::SCORE, Lang::table_tab),
        Route::new::<find_niu::FindNiu, find_niu::View>("niu/practice", Lang::learn_tab),
    ];
    let odds = vec![
        Route::new::<odds::Odds, odds::View>(paths::ODDS, Lang::simulate_tab),
        Route::new::<every_hand::EveryHand, every_hand::View>(paths::HANDS, Lang::every_hand_tab)
            .under(paths::ODDS),
        Route::new::<niu_odds::NiuOdds, niu_odds::View>(paths::NIU_ODDS, Lang::odds_of_niu)
            .under(paths::ODDS),
        Route::new::<table::Table, table::View>(paths::TABLE, Lang::cards_tab).under(paths::ODDS),
        Route::new::<lessons::Lessons, lessons::View>(paths::LESSONS, Lang::lessons_tab),
        Route::new::<ask::Ask, ask::View>(paths::ASK_NIU, Lang::ask_tab),
        Route::new::<ask::Ask, ask::View>(paths::ASK_24, Lang::ask_tab).under(paths::ASK_NIU),
    ];
    let places = [
        (None, alone),
        (Some(Place::TwentyFour), twenty_four),
        (Some(Place::Niu), niu),
        (Some(Place::Odds), odds),
    ];
    let placed =
        |(place, routes): (_, Vec<Route>)| routes.into_iter().map(move |it| Route { place, ..it });
    places.into_iter().flat_map(placed).collect()
}
