//! Playing 24, and worksheets.

use crate::format::decimal;
use crate::twenty_four::{Level, Op, Pattern};

use crate::link::Lang;

impl Lang {
    pub fn seconds_of(self, ms: f64) -> String {
        self.seconds(decimal(ms / 1000.0, 1))
    }

    pub fn level_option(self, level: Option<Level>) -> String {
        match level {
            None => self.any_level(),
            Some(Level::Easy) => self.level_easy(),
            Some(Level::Medium) => self.level_medium(),
            Some(Level::Hard) => self.level_hard(),
            Some(Level::Expert) => self.level_expert(),
        }
    }

    pub fn pattern(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Product(0, _) => "× 0".into(),
            Pattern::Product(a, b) => format!("{a} × {b}"),
            Pattern::Sum => self.pattern_sum(),
            Pattern::Difference => self.pattern_difference(),
            Pattern::Quotient => self.pattern_quotient(),
            Pattern::Fraction => self.pattern_fraction(),
        }
    }

    pub fn pattern_clue(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Product(0, _) => self.clue_zero(),
            Pattern::Product(a, b) => self.clue_product(a.to_string(), b.to_string()),
            Pattern::Sum => self.clue_sum(),
            Pattern::Difference => self.clue_difference(),
            Pattern::Quotient => self.clue_quotient(),
            Pattern::Fraction => self.clue_fraction(),
        }
    }

    pub fn op_name(self, op: Op) -> String {
        match op {
            Op::Add => self.op_add(),
            Op::Sub => self.op_subtract(),
            Op::Mul => self.op_multiply(),
            Op::Div => self.op_divide(),
            Op::Pow => self.op_power(),
            Op::Root => self.op_root(),
            Op::Fact => self.op_factorial(),
        }
    }
}
