//! What the simulation counts at a table whose cards are not all known.

use std::cmp::Ordering;

use crate::jobs::Subject;
use crate::niu::{HeadToHead, Seating, TableExperiment, Ties};
use crate::parts::simulation::{Heading, Row, Section, Study, Topic, without_points};

/// `odds` gives a player's exact odds against the banker, once they are counted.
pub(super) fn study(table: &Seating, odds: &dyn Fn(usize) -> Option<HeadToHead>) -> Option<Study> {
    let duel = |seat: usize| {
        let odds = odds(seat);
        let row = |result: Ordering, exact| Row {
            topic: Topic::Duel(seat, result),
            outcomes: vec![TableExperiment::duel_outcome(seat, result)],
            exact,
        };
        let mut rows = vec![row(Ordering::Greater, odds.map(|it| it.win))];
        rows.extend(
            (table.rules().ties() == Ties::Draw)
                .then(|| row(Ordering::Equal, odds.map(|it| it.draw))),
        );
        rows.push(row(Ordering::Less, odds.map(|it| it.loss)));
        Section { heading: Heading::AgainstBanker(seat), rows }
    };
    let best = |seat| Row {
        topic: Topic::Best(seat),
        outcomes: vec![TableExperiment::best_outcome(seat)],
        exact: None,
    };
    let best =
        Section { heading: Heading::BestHand, rows: (0..table.seat_count()).map(best).collect() };
    Some(Study::new(
        Subject::Table(without_points(table, table.rules().ties())),
        table.players().map(duel).chain([best]).collect(),
        Topic::Duel(table.players().next()?, Ordering::Greater),
    ))
}
