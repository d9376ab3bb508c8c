use std::fmt;

use serde::{Deserialize, Serialize};

use time::{Date, Month};

const DAY_MS: f64 = 86_400_000.0;
/// The Julian day of 1970-01-01.
const EPOCH: i32 = 2_440_588;

/// A date of the calendar, as days since 1970. It is written `2027-02-06`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub u16);

impl Day {
    /// `local_ms` is what the clock on the wall shows, counted from 1970.
    pub fn at(local_ms: f64) -> Self {
        Self((local_ms / DAY_MS) as u16)
    }

    pub fn read(text: &str) -> Option<Self> {
        let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        u16::try_from(date.to_julian_day() - EPOCH).ok().map(Self)
    }

    /// Gives the day on which its week began. The first day of 1970 was a Thursday.
    #[must_use]
    pub fn monday(self) -> Self {
        Self(self.0.saturating_sub((self.0 % 7 + 3) % 7))
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = Date::from_julian_day(EPOCH + i32::from(self.0)).or(Err(fmt::Error))?;
        write!(f, "{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a date")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
