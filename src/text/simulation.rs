//! The simulation and its charts.

use crate::jobs::Subject;
use crate::link::HalfWidth;

use crate::questions::{Game, Question};
use crate::simulation::ChiSquare;

use crate::format::{decimal, points, share};
use crate::link::Lang;

impl Lang {
    /// What is dealt, and under which rules, in parts with ` · ` between them.
    pub fn subject(self, subject: &Subject) -> String {
        let house_rules = |rules| self.rules_in_full(rules);
        match subject {
            Subject::Solvable(rules, deal)
            | Subject::Question(Question { game: Game::TwentyFour(rules, deal), .. }) => {
                format!(
                    "{} · {}",
                    self.deal_summary((*deal).into()),
                    self.rules_summary(*rules, deal.draws_target())
                )
            }
            Subject::Question(Question {
                game: Game::Niu(rules) | Game::AgainstBanker(rules),
                ..
            }) => house_rules(rules),
            Subject::Category(table) if table.seat(0).is_empty() => house_rules(table.rules()),
            Subject::Category(table) => {
                let cards: Vec<_> = table.seat(0).iter().map(ToString::to_string).collect();
                format!("{} · {}", house_rules(table.rules()), self.holding(cards.join(" ")))
            }
            Subject::Table(table) => {
                format!("{} · {}", house_rules(table.rules()), self.seat_count(table.seat_count()))
            }
        }
    }

    pub fn precision(self, width: Option<HalfWidth>) -> String {
        let percent = |HalfWidth(width)| {
            format!("±{}%", decimal(width * 100.0, 3).trim_end_matches('0').trim_end_matches('.'))
        };
        width.map_or_else(|| self.no_precision(), percent)
    }

    /// A short label for 10 to this power.
    pub fn power_of_ten(self, exponent: i32) -> String {
        self.short_power_of_ten(exponent.clamp(0, 12) as usize)
    }

    /// Writes the distance between two probabilities.
    pub fn gap(self, gap: f64) -> String {
        self.percentage_points(points(gap))
    }

    pub fn speed(self, per_second: f64) -> String {
        if per_second < 1e6 {
            return self.deals_a_second(per_second as u64);
        }
        // English counts in millions and Chinese in ten thousands. Either shows the hundred thousands.
        let zeros: u8 = self.zeros_of_many().parse().unwrap_or(0);
        let amount = per_second / 10f64.powi(zeros.into());
        self.many_deals_a_second(decimal(amount, zeros.saturating_sub(5).into()))
    }

    pub fn chi_square_result(self, test: &ChiSquare) -> String {
        // The test is an approximation, so its extremes are not worth more digits.
        let how_often = match test.p_value {
            ..0.001 => self.under_a_thousandth(),
            0.99.. => self.nearly_always(),
            p => share(p, 0),
        };
        self.chi_square(decimal(test.statistic, 1), test.degrees_of_freedom, how_often)
    }
}
