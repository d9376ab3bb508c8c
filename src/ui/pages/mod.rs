//! One view for each route.

mod niu;
mod twenty_four;

use niu24::link::Page;
use niu24::model::App;

pub use twenty_four::game::game_key;

use super::element::El;
use super::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    match app.page {
        Page::Solve => twenty_four::solve::view(app, lang),
        Page::Play => twenty_four::play::view(app, lang),
        Page::Round => twenty_four::round::view(app, lang),
        Page::Mistakes => twenty_four::mistakes::view(app, lang),
        Page::Worksheet => twenty_four::worksheet::view(app, lang),
        Page::Odds => twenty_four::odds::view(app, lang),
        Page::Hands => twenty_four::hands::view(app, lang),
        Page::NiuHand => niu::hand::view(app, lang),
        Page::NiuOdds => niu::hand::odds_view(app, lang),
        Page::NiuTable => niu::table::view(app, lang),
        Page::NiuScore => niu::score::view(app, lang),
        Page::NiuPractice => niu::find::view(app, lang),
    }
}
