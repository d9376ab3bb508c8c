//! Jobs that count exactly.

use serde::{Deserialize, Serialize};

use super::{AnyReport, Context, Job, Joiner};
use crate::cards::Chance;
use crate::cards::counting::multiset_count;
use crate::niu::{HeadToHead, Seating};
use crate::twenty_four::{
    Catalogue, Census, Deal, Hand, Limit, Odds, Partial, Rules, TileOdds, Undecided,
    odds_by_target_of,
};

/// For one target, smaller hands take a moment or one sweep, which each worker would repeat.
pub(super) fn repays_sharing(deal: Deal) -> bool {
    deal.size() > 7
}

pub(super) fn join<Report: Partial + 'static>(a: AnyReport, b: AnyReport) -> Option<AnyReport> {
    Some(Box::new(a.downcast::<Report>().ok()?.and(*b.downcast().ok()?)))
}

/// Not for a drawn target, whose odds come from [`CountTiles`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountOdds(pub Rules, pub Deal);

impl Job for CountOdds {
    type Report = Result<Odds, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let mut census = Census::new(self.0, self.1, worker.portion);
        let odds = census.odds(self.1, &mut |share| worker.progress(share), &mut |_, _| {});
        worker.report(&odds);
    }

    fn joiner(&self) -> Option<Joiner> {
        repays_sharing(self.1).then_some(join::<Self::Report>)
    }
}

/// The odds for each hand size that the deal's deck can serve.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OddsBySize(pub Rules, pub Deal);

impl Job for OddsBySize {
    type Report = Vec<(usize, Result<Chance, Undecided>)>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let Self(rules, deal) = self;
        let (mut census, mut by_size) = (Census::new(rules, deal, worker.portion), Vec::new());
        let sized = |size| deal.with_size(size);
        let deals: Vec<_> =
            (Hand::MIN_SIZE..=rules.most_cards(Limit::Counting)).filter_map(sized).collect();
        let hands = |deal: &Deal| multiset_count(deal.ranks().into(), deal.size()) as f32;
        let (mut done, all) = (0.0, deals.iter().map(hands).sum::<f32>());
        for deal in deals {
            let mut progress = |share| worker.progress((done + share * hands(&deal)) / all);
            let odds = census.odds(deal, &mut progress, &mut |_, _| {});
            done += hands(&deal);
            by_size.push((deal.size(), odds.map(|odds| odds.deals)));
            worker.report(&by_size);
        }
    }

    fn joiner(&self) -> Option<Joiner> {
        Some(join::<Self::Report>)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OddsByTarget(pub Rules, pub Deal);

impl Job for OddsByTarget {
    type Report = Result<Vec<Chance>, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let odds =
            odds_by_target_of(worker.portion, self.0, self.1, &mut |share| worker.progress(share));
        worker.report(&odds);
    }

    fn joiner(&self) -> Option<Joiner> {
        (self.1.size() > 5).then_some(join::<Self::Report>)
    }
}

/// It covers every target and every number of large tiles.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountTiles(pub Rules);

impl Job for CountTiles {
    type Report = Result<TileOdds, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let odds =
            TileOdds::of_portion(worker.portion, self.0, &mut |share| worker.progress(share));
        worker.report(&odds);
    }

    fn joiner(&self) -> Option<Joiner> {
        Some(join::<Self::Report>)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListHands(pub Rules, pub Deal);

impl Job for ListHands {
    type Report = Result<Catalogue, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let catalogue = Catalogue::of_portion(worker.portion, self.0, self.1, &mut |share| {
            worker.progress(share)
        });
        worker.report(&catalogue);
    }

    fn joiner(&self) -> Option<Joiner> {
        repays_sharing(self.1).then_some(join::<Self::Report>)
    }
}

/// Each player's odds against the banker, in seat order.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountDuels(pub Seating);

impl Job for CountDuels {
    type Report = Vec<HeadToHead>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let table = self.0;
        let players: Vec<_> = table.players().collect();
        let mut odds: Vec<HeadToHead> = Vec::new();
        for (done, &seat) in players.iter().enumerate() {
            // Seats of which nothing is known all have the same odds.
            let twin =
                players[..done].iter().position(|&earlier| table.seat(earlier) == table.seat(seat));
            let mut progress =
                |share| worker.progress((done as f32 + share) / players.len() as f32);
            let known = twin.map(|twin| odds[twin]);
            odds.extend(known.or_else(|| table.against_banker(seat, &mut progress)));
            worker.report(&odds);
        }
    }
}
