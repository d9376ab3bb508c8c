//! How many hands of 24 were played in each week, and how many of them were solved unaided.

use serde::{Deserialize, Serialize};

use super::{Merge, Record, keep_latest};
use crate::link::Day;

const MOST_WEEKS: usize = 104;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    pub monday: Day,
    pub hands: u32,
    pub solved: u32,
}

/// The latest comes last. A week without a hand is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weeks(pub Vec<Week>);

impl Record for Weeks {
    const KEY: &str = "niu24.v2.weeks";
}

/// Both records may count the same hands, so the larger count of a week stands.
impl Merge for Weeks {
    fn merge(&mut self, other: &Self) -> usize {
        for &theirs in &other.0 {
            let week = self.week_of(theirs.monday);
            if theirs.hands > week.hands {
                *week = theirs;
            }
        }
        keep_latest(&mut self.0, MOST_WEEKS);
        0
    }
}

impl Weeks {
    fn week_of(&mut self, monday: Day) -> &mut Week {
        let place = self.0.binary_search_by_key(&monday, |it| it.monday).unwrap_or_else(|place| {
            self.0.insert(place, Week { monday, hands: 0, solved: 0 });
            place
        });
        &mut self.0[place]
    }

    pub fn add(&mut self, day: Day, is_solved: bool) {
        let week = self.week_of(day.monday());
        week.hands = week.hands.saturating_add(1);
        week.solved = week.solved.saturating_add(is_solved.into());
        keep_latest(&mut self.0, MOST_WEEKS);
    }
}
