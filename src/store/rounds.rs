//! The latest rounds of 24, personal bests, and the days whose puzzle was done.

use serde::{Deserialize, Serialize};

use super::{Merge, PuzzleKind, Record, add_older, keep_latest};
use crate::game::{Game, Round};
use crate::link::{Day, Large, Length, Practice, RoundPlan, RoundScore};

/// Finished rounds and unfinished ones each have so many places, and never take each other's.
const MOST_ROUNDS: usize = 8;
const MOST_BESTS: usize = 100;
const MOST_RUNS_OF_DAYS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundBest {
    pub length: Length,
    pub puzzles: PuzzleKind,
    pub ranks: u8,
    pub large: Large,
    pub score: RoundScore,
}

impl RoundBest {
    pub fn new(practice: Practice, length: Length, score: RoundScore) -> Self {
        let puzzles = PuzzleKind::of(practice, practice.deal.hand_size());
        Self { length, puzzles, ranks: practice.deal.ranks, large: practice.deal.large, score }
    }

    fn competes_with(self, other: Self) -> bool {
        Self { score: other.score, ..self } == other
    }
}

/// In each list the latest comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    pub kept: Vec<Round>,
    bests: Vec<RoundBest>,
    /// Each run of days has its first and its last here.
    days: Vec<(Day, Day)>,
}

impl Record for Rounds {
    const KEY: &str = "niu24.v2.rounds";
}

impl Merge for Rounds {
    fn merge(&mut self, other: &Self) -> usize {
        // Finished and unfinished rounds are merged apart, which would change their order.
        if self.kept.is_empty() {
            self.kept.clone_from(&other.kept);
        }
        self.merge_kept(&other.kept) + self.merge_bests(&other.bests) + self.merge_days(&other.days)
    }
}

fn touches(run: (Day, Day), first: Day, last: Day) -> bool {
    run.0 <= last.next() && first <= run.1.next()
}

/// Says whether `later` is the same sitting as `round`, played further.
fn goes_on_from(later: &Round, round: &Round) -> bool {
    let result = |game: &Game| (game.puzzle.hand(), game.ending, game.elapsed_ms);
    // The last hand may still have been on the table.
    let played = round.games.len().saturating_sub(1);
    later.plan == round.plan
        && !round.is_over()
        && later.revision > round.revision
        && later.games.len() >= round.games.len()
        && later.games[..played].iter().map(result).eq(round.games[..played].iter().map(result))
}

impl Rounds {
    fn merge_kept(&mut self, others: &[Round]) -> usize {
        let mut left_out = 0;
        // A round that has been finished since frees a place among the unfinished ones.
        for is_over in [true, false] {
            let alike = self.kept.iter().filter(|it| it.is_over() == is_over).count();
            let mut room = MOST_ROUNDS.saturating_sub(alike);
            for other in others.iter().rev().filter(|it| it.is_over() == is_over) {
                let place = self.kept.iter().position(|it| it.plan == other.plan);
                let takes_room = place.is_none() || is_over;
                match place {
                    Some(place) if !goes_on_from(other, &self.kept[place]) => continue,
                    _ if takes_room && room == 0 => left_out += 1,
                    Some(place) => self.kept[place] = other.clone(),
                    None => self.kept.insert(0, other.clone()),
                }
                room = room.saturating_sub(takes_room.into());
            }
        }
        left_out
    }

    fn merge_bests(&mut self, others: &[RoundBest]) -> usize {
        let mut missing = Vec::new();
        for &other in others {
            match self.bests.iter_mut().find(|best| best.competes_with(other)) {
                Some(best) if other.score.beats(best.score) => *best = other,
                Some(_) => {}
                None => missing.push(other),
            }
        }
        let room = MOST_BESTS.saturating_sub(self.bests.len());
        add_older(&mut self.bests, missing, room)
    }

    fn merge_days(&mut self, others: &[(Day, Day)]) -> usize {
        let mut missing = Vec::new();
        for &(first, last) in others {
            if !self.days.iter().any(|&run| touches(run, first, last)) {
                missing.push((first, last));
            } else if !self.days.iter().any(|run| run.0 <= first && last <= run.1) {
                self.add_days(first, last);
            }
        }
        let room = MOST_RUNS_OF_DAYS.saturating_sub(self.days.len());
        add_older(&mut self.days, missing, room)
    }

    pub fn find(&self, plan: RoundPlan) -> Option<&Round> {
        self.kept.iter().find(|round| round.plan == plan)
    }

    /// Gives the round that was last left half played. Today's puzzle has a button of its own.
    pub fn unfinished(&self, today: Day) -> Option<RoundPlan> {
        let begun = self.kept.iter().filter(|it| !it.is_over() && !it.games.is_empty());
        begun.map(|round| round.plan).rfind(|&plan| !plan.is_daily_of(today))
    }

    /// Today's puzzle is never dropped, since it could then be played twice.
    pub fn keep(&mut self, round: &Round, today: Day) {
        if self.find(round.plan).is_some_and(|kept| kept.revision > round.revision) {
            return;
        }
        self.kept.retain(|kept| kept.plan != round.plan);
        let is_alike = |kept: &Round| kept.is_over() == round.is_over();
        let oldest =
            self.kept.iter().position(|kept| is_alike(kept) && !kept.plan.is_daily_of(today));
        if let Some(oldest) = oldest
            && self.kept.iter().filter(|kept| is_alike(kept)).count() >= MOST_ROUNDS
        {
            self.kept.remove(oldest);
        }
        self.kept.push(round.clone());
    }

    pub fn best(&self, practice: Practice, length: Length) -> Option<RoundScore> {
        let wanted = RoundBest::new(practice, length, RoundScore::default());
        self.bests.iter().find(|best| best.competes_with(wanted)).map(|best| best.score)
    }

    pub fn add_score(&mut self, new: RoundBest) {
        let old = self.bests.extract_if(.., |best| best.competes_with(new)).next();
        self.bests.push(old.filter(|old| !new.score.beats(old.score)).unwrap_or(new));
        keep_latest(&mut self.bests, MOST_BESTS);
    }

    /// Counts the days from `first` to `last` as done.
    pub fn add_days(&mut self, first: Day, last: Day) {
        let touching = self.days.extract_if(.., |run| touches(*run, first, last));
        let joined = touching.fold((first, last), |all, run| (all.0.min(run.0), all.1.max(run.1)));
        self.days.push(joined);
        keep_latest(&mut self.days, MOST_RUNS_OF_DAYS);
    }

    pub fn has_day(&self, day: Day) -> bool {
        self.days.iter().any(|&(first, last)| (first..=last).contains(&day))
    }

    /// Counts the days in a row. Until today ends, the streak stands without today's puzzle.
    pub fn day_streak(&self, today: Day) -> u32 {
        let runs = self.days.iter().filter(|run| run.0 <= today.next() && today <= run.1.next());
        runs.map(|(first, last)| u32::from(last.0.saturating_sub(first.0)) + 1).max().unwrap_or(0)
    }
}
