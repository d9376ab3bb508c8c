//! Sets of puzzles that share no hand, and are about as hard as each other puzzle by puzzle.

use crate::parts::puzzle_list::Question;

/// Tiles have no difficulty in seconds, and go by the steps that they take.
fn difficulty(question: &Question) -> f64 {
    let steps = || question.answer.map_or(0, |it| it.steps().len()) as f64;
    question.seconds.map_or_else(steps, f64::ln)
}

/// The first set is the first of the candidates. For each of its puzzles, every other set gets the
/// nearest that is left. Where there are too few candidates, all sets are shorter.
pub fn matched_sets(
    mut candidates: Vec<Question>,
    size: usize,
    count: usize,
) -> Vec<Vec<Question>> {
    let mut spare = candidates.split_off(size.min(candidates.len() / count));
    let mut others: Vec<Vec<_>> = (1..count).map(|_| Vec::new()).collect();
    for (place, model) in candidates.iter().enumerate() {
        // The sets take turns at the best match.
        for turn in 0..others.len() {
            let gap = |it: &Question| (difficulty(it) - difficulty(model)).abs();
            let nearest =
                (0..spare.len()).min_by(|&a, &b| gap(&spare[a]).total_cmp(&gap(&spare[b])));
            others[(place + turn) % (count - 1)].extend(nearest.map(|it| spare.remove(it)));
        }
    }
    [candidates].into_iter().chain(others).collect()
}
