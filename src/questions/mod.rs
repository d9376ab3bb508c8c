//! Questions of one's own, each answered by counting and, apart from that, by dealing cards.
//!
//! Counting takes two steps. [`Game::count`] finds the [`Results`] of one deal. For a series of
//! deals, [`Series::answer`] then works from those alone, since every deal is freshly shuffled.

mod condition;
mod game;
mod probability;
mod question;
mod sampler;
mod series;

pub use condition::Condition;
pub use game::{Game, Results};
pub use probability::Probability;
pub use question::{Goal, Kind, Question};
pub use sampler::QuestionSampler;
pub use series::{Bar, Series, SeriesAnswer};
