//! Counts the deals whose hand meets a condition on its ranks.

use super::deal::Weights;
use super::tiles::{TARGETS, TargetFinder};
use super::verdicts::Verdicts;
use super::{Deal, Faces, Portion, Rules, Undecided};
use crate::cards::TypedCard;
use crate::cards::counting::{Multiset, multiset_count, multisets};

/// Returns how many of those deals are solvable, and how many are not.
///
/// It goes through hands by rank, and not by value, since J and Q are no repeat even where both
/// count 10.
pub(crate) fn count_deals_where(
    rules: Rules,
    deal: Deal,
    is_met: &dyn Fn(&[TypedCard]) -> bool,
    portion: Portion,
    progress: &mut dyn FnMut(f32),
) -> Result<[u128; 2], Undecided> {
    let ranks = deal.values(Faces::Rank);
    let weights = Weights::new(deal, Faces::Rank);
    let values = deal.values(rules.faces());
    let value_of = |&rank: &u16| values.partition_point(|&it| it < rules.faces().value(rank)) as u8;
    let value_kinds: Vec<_> = ranks.iter().map(value_of).collect();
    let mut target_finder = deal.draws_target().then(|| TargetFinder::new(rules));
    let targets = if deal.draws_target() { TARGETS.len() } else { 1 };
    let mut verdicts = Verdicts::<u8>::new(values, vec![rules.target()], rules);
    verdicts.sweeps_up_to = deal.size();
    let possible_misses = verdicts.possible_misses(deal.size())?;

    let count = multiset_count(ranks.len(), deal.size());
    let mut counts = [0; 2];
    let mut cards = Vec::new();
    for (done, hand) in multisets(ranks.len(), deal.size()).enumerate() {
        if done % count.div_ceil(500) == 0 {
            progress(done as f32 / count as f32);
        }
        cards.clear();
        cards.extend(hand.iter().filter_map(|&it| TypedCard::new(ranks[usize::from(it)], None)));
        if !(portion.has(&hand) && weights.can_be_dealt(&hand) && is_met(&cards)) {
            continue;
        }
        let mut kinds: Multiset = hand.iter().map(|&it| value_kinds[usize::from(it)]).collect();
        kinds.sort_unstable();
        let made = match (&mut target_finder, &possible_misses) {
            (Some(target_finder), _) => target_finder.of(&kinds)?.count(),
            (None, Some(misses)) if misses.binary_search(&kinds).is_err() => 1,
            (None, _) => verdicts.decide(&kinds)?.into(),
        };
        counts[0] += weights.of(&hand) * made as u128;
        counts[1] += weights.of(&hand) * (targets - made) as u128;
    }
    Ok(counts)
}
