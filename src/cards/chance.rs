use std::fmt;

use serde::{Deserialize, Serialize};

/// An exact probability: so many equally likely deals out of so many. Never reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    count: u128,
    total: u128,
}

impl Chance {
    pub fn new(count: u128, total: u128) -> Self {
        Self { count, total }
    }

    pub fn count(self) -> u128 {
        self.count
    }

    pub fn total(self) -> u128 {
        self.total
    }

    /// For drawing and for statistics only.
    pub fn to_f64(self) -> f64 {
        self.count as f64 / self.total as f64
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.total)
    }
}
