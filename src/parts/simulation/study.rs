//! What a screen asks the simulation to deal, and which events to count.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Topic;
use crate::cards::Chance;
use crate::format::decimal;
use crate::jobs::{Subject, encode};
use crate::questions::Probability;
use crate::simulation::{ChiSquare, Estimate, Run, Tally};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub topic: Topic,
    /// The experiment's outcomes that make up the event.
    pub outcomes: Vec<usize>,
    /// `None` while it is being counted, or if it is only ever simulated.
    pub exact: Option<Chance>,
}

impl Row {
    /// Gives the estimate at each checkpoint of a run.
    pub fn estimates(&self, run: &Run) -> Vec<Estimate> {
        run.curve().filter_map(|tally| tally.estimate(&self.outcomes)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Results,
    EveryCategory,
    UsualGroups,
    AnyNiu,
    /// The one row of a question.
    Answer,
    AgainstBanker(usize),
    BestHand,
}

/// One table of rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub heading: Heading,
    pub rows: Vec<Row>,
}

impl Section {
    /// Whether every trial that is judged falls in exactly one row. Several seats can be best.
    fn is_partition(&self) -> bool {
        !matches!(self.heading, Heading::BestHand | Heading::Answer)
    }

    /// `None` until every exact value is known and there are enough trials.
    pub fn chi_square(&self, tally: &Tally) -> Option<ChiSquare> {
        let cell = |row: &Row| Some((tally.hits(&row.outcomes), row.exact?.to_f64()));
        let cells: Vec<_> = self.rows.iter().map(cell).collect::<Option<_>>()?;
        ChiSquare::test(&cells).filter(|_| self.is_partition())
    }

    /// The trials whose hand was too much for the search.
    pub fn unjudged(&self, tally: &Tally) -> u64 {
        let judged: u64 = self.rows.iter().map(|row| tally.hits(&row.outcomes)).sum();
        if self.is_partition() { tally.trials.saturating_sub(judged) } else { 0 }
    }
}

#[derive(Clone, PartialEq)]
pub struct Study {
    pub subject: Subject,
    pub sections: Vec<Section>,
    /// The row to chart unless another is chosen.
    pub featured: Topic,
    /// The chart shows this chance beside the featured one.
    pub reference: Option<(Reference, Chance)>,
    /// This takes the place of an exact value that is too near 0 or 1 to chart.
    pub extreme: Option<Probability>,
}

/// What another chance on the chart is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reference {
    /// The chance without the question's condition.
    AnyDeal,
    /// The share of the different hands, as if they were equally likely.
    EachHandOnce,
}

impl Study {
    pub fn new(subject: Subject, sections: Vec<Section>, featured: Topic) -> Self {
        Self { subject, sections, featured, reference: None, extreme: None }
    }

    /// Names saved files, as in `four-kind-3fa2c1`. The digits tell rules and questions apart.
    pub fn file_name(&self, topic: Topic) -> String {
        format!("{}-{:06x}", topic.key(), FxBuildHasher.hash_one(encode(&self.subject)) & 0xFF_FFFF)
    }

    pub(super) const CSV_HEADER: &str =
        "trials,outcome,hits,estimate,low,high,exact_count,exact_total";

    /// Each event once, with the first section that has it.
    pub fn rows(&self) -> Vec<(&Section, &Row)> {
        let mut rows: Vec<(&Section, &Row)> = Vec::new();
        for section in &self.sections {
            for row in &section.rows {
                if rows.iter().all(|(_, earlier)| earlier.topic != row.topic) {
                    rows.push((section, row));
                }
            }
        }
        rows
    }

    pub(super) fn find(&self, key: &str) -> Option<(&Section, &Row)> {
        self.rows().into_iter().find(|(_, row)| row.topic.key() == key)
    }

    pub(super) fn csv_rows(&self, run: &Run) -> Vec<Vec<String>> {
        let rows = self.rows();
        run.curve()
            .flat_map(|tally| rows.iter().filter_map(|(_, row)| csv_row(tally, row)))
            .collect()
    }
}

/// The exact value takes two columns: a spreadsheet would read `3/48` as a date.
fn csv_row(tally: &Tally, row: &Row) -> Option<Vec<String>> {
    let estimate = tally.estimate(&row.outcomes)?;
    Some(vec![
        tally.trials.to_string(),
        row.topic.key(),
        tally.hits(&row.outcomes).to_string(),
        decimal(estimate.share, 14),
        decimal(estimate.low, 14),
        decimal(estimate.high, 14),
        row.exact.map(|exact| exact.count().to_string()).unwrap_or_default(),
        row.exact.map(|exact| exact.total().to_string()).unwrap_or_default(),
    ])
}
