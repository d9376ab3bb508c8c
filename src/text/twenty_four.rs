//! Solving 24, its odds and its list of hands.

use crate::link::{DealSettings, Pile};
use crate::twenty_four::{BOUND_EXPONENT, Decks, Expr, Faces, Op, PuzzleError, Rules, Steps};

use super::games::op_list;
use crate::format::{grouped, number};
use crate::link::Lang;

impl Lang {
    pub fn faces_option(self, faces: Faces) -> String {
        match faces {
            Faces::Rank => self.faces_by_rank(),
            Faces::Ten => "10".into(),
            Faces::One => "1".into(),
        }
    }

    pub fn steps_option(self, steps: Steps) -> String {
        match steps {
            Steps::Any => self.steps_any(),
            Steps::Whole => self.steps_whole(),
        }
    }

    pub fn decks_option(self, decks: Decks) -> String {
        match decks {
            Decks::Endless => self.endless_decks(),
            Decks::Finite(decks) => self.deck_count(decks),
        }
    }

    pub fn solution_and_expression_counts(self, ideas: usize, ways: usize) -> String {
        self.solutions_and_expressions(self.solution_count(ideas), ways)
    }

    /// Gives the bound on values with powers, roots or factorials.
    pub fn bound(self) -> String {
        grouped(10u64.pow(BOUND_EXPONENT))
    }

    /// Adds that bound to words which say that there is no way.
    pub fn within_bound(self, words: String, rules: Rules) -> String {
        match rules.has_extra_ops() {
            true => self.sentences(words, self.no_way_within_bound(self.bound())),
            false => words,
        }
    }

    /// Names the powers, roots and factorials that an expression has.
    pub fn extra_ops_of(self, expr: Expr) -> String {
        let used = Op::EXTRA.into_iter().filter(|&op| expr.steps().iter().any(|it| it.op == op));
        let name = |op| match op {
            Op::Pow => self.powers(),
            Op::Root => self.roots(),
            _ => self.factorials(),
        };
        self.list(&used.map(name).collect::<Vec<_>>())
    }

    pub fn rules_summary(self, rules: Rules, draws_target: bool) -> String {
        let parts = [
            Some(self.target_of(if draws_target { self.drawn() } else { number(rules.target()) })),
            (rules.ops() != Op::ALL).then(|| op_list(rules)),
            rules.uses_any_cards().then(|| self.any_cards_in_brief()),
            rules.is_signed().then(|| self.red_in_brief()),
            (rules.faces() != Faces::Rank)
                .then(|| format!("J Q K = {}", self.faces_option(rules.faces()))),
            (rules.steps() == Steps::Whole).then(|| self.whole_steps_in_brief()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn deal_summary(self, deal: DealSettings) -> String {
        match deal.pile {
            Pile::Cards => format!(
                "{} · 1–{} · {}",
                self.card_count(deal.size),
                deal.ranks,
                self.decks_option(deal.decks)
            ),
            Pile::Digits => {
                format!("{} · {}", self.card_count(deal.size), self.pile_option(deal.pile))
            }
            Pile::Tiles => {
                format!("{} · {}", self.pile_option(deal.pile), self.large_option(deal.large))
            }
        }
    }

    pub fn puzzle_error(self, error: PuzzleError) -> String {
        match error {
            PuzzleError::HandSize(cards) => self.wrong_hand_size(cards),
            PuzzleError::DeckTooSmall { wanted, available } => {
                self.pile_too_small(wanted, available)
            }
            PuzzleError::TooManyCards { most, cards } => self.too_many_for_rules(most, cards),
            // Reading the link or the cards catches every other kind first.
            other => other.to_string(),
        }
    }
}
