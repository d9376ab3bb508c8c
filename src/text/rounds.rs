//! Rounds of 24, the daily puzzle, the mistake book and the player's patterns.

use crate::format::clock;
use crate::game::Outcome;
use crate::link::{Length, NamedGame, Practice, RoundPlan, RoundScore, Source};
use crate::store::Trouble;

use crate::link::Lang;

impl Lang {
    pub fn round_title(self, plan: RoundPlan) -> String {
        match plan.source {
            Source::Daily(_) | Source::DailyOf(..) => self.daily(),
            Source::Mistakes(_) => self.mistake_book(),
            Source::Seeded(..) if plan.length.is_race() => self.race_title(plan.length.minutes),
            Source::Seeded(..) => self.sprint_title(plan.length.hands),
        }
    }

    /// Which hands the round has.
    pub fn round_game(self, plan: RoundPlan) -> String {
        let practice = match plan.source {
            Source::Daily(day) => return day.to_string(),
            Source::DailyOf(game, day) => return format!("{} · {day}", self.named_game(game)),
            Source::Mistakes(_) => return self.hand_count(plan.length.hands),
            Source::Seeded(practice, _) => practice,
        };
        self.which_hands(practice)
    }

    /// Names the game, the level and the pattern.
    pub fn which_hands(self, practice: Practice) -> String {
        let named = NamedGame::of(practice.rules, practice.deal).map(|game| self.named_game(game));
        let parts = [
            named.or_else(|| Some(self.rules_summary(practice.rules, practice.deal.draws_target))),
            practice.level.map(|_| self.level_option(practice.level)),
            practice.pattern.map(|it| self.pattern(it)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn round_aim(self, length: Length) -> String {
        if length.is_race() { self.race_aim() } else { self.sprint_aim() }
    }

    pub fn round_task(self, plan: RoundPlan) -> String {
        let Length { hands, minutes } = plan.length;
        match plan.source {
            Source::Daily(_) | Source::DailyOf(..) => self.daily_task(),
            _ if plan.length.is_race() => self.race_task(minutes),
            Source::Seeded(..) | Source::Mistakes(_) => self.sprint_task(hands),
        }
    }

    pub fn so_far(self, points: u32, are_tile_points: bool) -> String {
        if are_tile_points { self.points_so_far(points) } else { self.solved_so_far(points) }
    }

    pub fn round_score(self, RoundScore { points, ms }: RoundScore, plan: RoundPlan) -> String {
        let (time, hands) = (clock(ms.into()), plan.length.hands);
        match (plan.length.is_race(), plan.counts_tile_points()) {
            (true, true) => self.points_won(points),
            (true, false) => self.so_far(points, false),
            (false, true) => self.points_in_time(points, time),
            (false, false) => self.solved_in_time(points, hands, time),
        }
    }

    pub fn against_rival(self, has_won: bool, has_lost: bool, theirs: String) -> String {
        match (has_won, has_lost) {
            (true, _) => self.beat_rival(theirs),
            (_, true) => self.lost_to_rival(theirs),
            _ => self.level_with_rival(),
        }
    }

    pub fn daily_status(self, is_done: bool, streak: u32) -> String {
        match (is_done, streak) {
            (false, 0) => self.daily_invitation(),
            (true, 0) => self.daily_done(),
            (false, _) => self.daily_waiting(self.day_streak(streak)),
            (true, _) => format!("✓ {}", self.day_streak(streak)),
        }
    }

    pub fn past_day(self, was_on_time: bool) -> String {
        match was_on_time {
            true => self.new_daily(),
            false => self.earlier_daily(),
        }
    }

    pub fn lines_to_fill_in(self) -> [String; 4] {
        [self.line_name(), self.line_class(), self.line_date(), self.line_score()]
    }

    pub fn book_status(self, hands: usize) -> String {
        if hands == 0 { self.no_mistakes_yet() } else { self.hand_count(hands) }
    }

    pub fn outcome_of_hand(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Solved => self.hand_solved(),
            Outcome::Helped => self.hand_helped(),
            Outcome::Near => self.hand_near(),
            Outcome::Unsolved => self.hand_unsolved(),
        }
    }

    pub fn trouble(self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Skipped => self.trouble_skipped(),
            Trouble::Helped => self.trouble_helped(),
            Trouble::WrongClaim => self.trouble_wrong_claim(),
            Trouble::Slow => self.trouble_slow(),
        }
    }
}
