//! What a page asks the simulation to show.

use niu24::cards::Chance;
use niu24::simulation::{ChiSquare, Tally};

/// An event to count.
#[derive(Clone, PartialEq)]
pub struct Row {
    /// Names the row in links, tests and CSV.
    pub key: String,
    pub label: String,
    /// The experiment's outcomes that make up the event.
    pub outcomes: Vec<usize>,
    pub exact: Option<Chance>,
}

/// One table of rows.
#[derive(Clone, PartialEq)]
pub struct Section {
    pub title: String,
    pub rows: Vec<Row>,
    /// Whether every trial falls in exactly one row.
    pub is_partition: bool,
    /// How many of the first rows carry the test id `outcome`.
    pub tagged_rows: usize,
}

impl Section {
    /// `None` until every exact value is known and there are enough trials.
    pub fn chi_square(&self, tally: &Tally) -> Option<ChiSquare> {
        let cell = |row: &Row| Some((tally.hits(&row.outcomes), row.exact?.to_f64()));
        let cells: Vec<_> = self.rows.iter().map(cell).collect::<Option<_>>()?;
        ChiSquare::test(&cells).filter(|_| self.is_partition)
    }
}

/// How many decimals of a percentage a run of this length can say something about.
pub fn decimals_for(trials: u64) -> usize {
    (trials.max(1).ilog10() as usize).div_ceil(2).saturating_sub(1).max(2)
}
