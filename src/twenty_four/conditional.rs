//! Counts the deals whose hand meets a condition on its ranks.

use super::deal::Weights;
use super::progress::Progress;
use super::tiles::{TARGETS, TargetFinder};
use super::verdicts::Verdicts;
use super::{Deal, Faces, Limit, Portion, Rules, Undecided};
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
    rules.check_size(deal.size(), Limit::Counting).or(Err(Undecided))?;
    let by_rank = rules.with_faces(Faces::Rank);
    let ranks = deal.values(by_rank);
    let weights = Weights::new(deal, by_rank);
    let values = deal.values(rules);
    let value_of = |&rank: &i16| {
        let value = rank.signum() * rules.faces().value(rank.unsigned_abs()).cast_signed();
        values.partition_point(|&it| it < value) as u8
    };
    let value_kinds: Vec<_> = ranks.iter().map(value_of).collect();
    let mut target_finder = deal.draws_target().then(|| TargetFinder::new(rules));
    let targets = if deal.draws_target() { TARGETS.len() } else { 1 };
    let mut verdicts = Verdicts::<u8>::new(values, vec![rules.target()], rules);
    let possible_misses = verdicts.possible_misses(deal.size())?;

    let count = multiset_count(ranks.len(), deal.size());
    let mut progress = Progress::new(deal.size(), count, progress);
    let mut counts = [0; 2];
    let mut cards = Vec::new();
    for (done, hand) in multisets(ranks.len(), deal.size()).enumerate() {
        progress.sweep_and_tell(done, &mut verdicts)?;
        cards.clear();
        let numbers = hand.iter().map(|&it| ranks[usize::from(it)].unsigned_abs());
        cards.extend(numbers.filter_map(|number| TypedCard::new(number, None)));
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
