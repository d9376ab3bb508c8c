//! The paths that one screen links to from another. A screen that only its tab leads to needs no
//! line here.

pub const HOME: &str = "";
pub const SOLVE: &str = "24";
pub const PLAY: &str = "24/play";
pub const ROUNDS: &str = "24/round";
pub const MISTAKES: &str = "24/mistakes";
pub const DUEL: &str = "24/duel";
pub const CLASS: &str = "24/class";
pub const PROGRESS: &str = "24/progress";
pub const WORKSHEET: &str = "24/worksheet";
pub const ODDS: &str = "24/odds";
pub const HANDS: &str = "24/hands";
pub const ASK_24: &str = "24/ask";
pub const NIU_HAND: &str = "niu";
pub const TABLE: &str = "niu/table";
pub const SCORE: &str = "niu/score";
pub const NIU_ODDS: &str = "niu/odds";
pub const ASK_NIU: &str = "niu/ask";
pub const LESSONS: &str = "lessons";
pub const SETTINGS: &str = "settings";

pub fn is_niu(path: &str) -> bool {
    path.starts_with(NIU_HAND)
}
