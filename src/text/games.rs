//! Named games, other rules and piles, and six tiles.

use crate::link::{AnyCards, DealSettings, Large, NamedGame, Pile, Practice};
use crate::twenty_four::{Faces, Op, Rules, Steps};

use crate::link::Lang;

/// `+ −`
pub(super) fn op_list(rules: Rules) -> String {
    rules.ops().into_iter().map(|op| op.symbol().to_string()).collect::<Vec<_>>().join(" ")
}

/// Whether difficulty comes from the model that was fitted to players' times.
fn is_fitted(rules: Rules, deal: DealSettings) -> bool {
    deal.pile == Pile::Cards && rules.has_classic_moves()
}

impl Lang {
    pub fn named_game(self, game: NamedGame) -> String {
        match game {
            NamedGame::Classic => self.game_classic(),
            NamedGame::School => self.game_school(),
            NamedGame::FirstSums => self.game_first_sums(),
            NamedGame::MakeTen => self.game_make_ten(),
            NamedGame::SixTiles => self.game_six_tiles(),
            NamedGame::SignedNumbers => self.game_signed_numbers(),
        }
    }

    pub fn use_option(self, AnyCards(is_any): AnyCards) -> String {
        if is_any { self.use_any() } else { self.use_every_one() }
    }

    pub fn pile_option(self, pile: Pile) -> String {
        match pile {
            Pile::Cards => self.pile_cards(),
            Pile::Tiles => self.named_game(NamedGame::SixTiles),
            Pile::Digits => self.pile_digits(),
        }
    }

    pub fn large_option(self, Large(large): Large) -> String {
        large.map_or_else(|| self.any_large(), |count| self.large_count(count))
    }

    pub fn numbers_example(self, deal: DealSettings) -> String {
        self.example(match deal.pile {
            Pile::Tiles => "100 25 6 3 3 1 = 952",
            Pile::Cards | Pile::Digits if deal.size == 3 => "4 7 1",
            Pile::Cards | Pile::Digits => "3 3 8 8",
        })
    }

    pub fn answer_example(self, rules: Rules) -> String {
        let binary: Vec<_> = rules.ops().into_iter().filter(|op| !op.is_unary()).collect();
        self.example(match binary[..] {
            [Op::Add, _, Op::Mul, ..] if rules.is_signed() => "(1+2+3)×(−4)".into(),
            [Op::Add, _, Op::Mul, ..] => "(1+2+3)×4".into(),
            [first, .., last] | [first @ last] => format!("8{}4{}2", first.symbol(), last.symbol()),
            [] => "4".into(),
        })
    }

    /// The usual target may have words of its own, as in 算 24 点.
    pub fn make(self, target: i32) -> String {
        if target == Rules::default().target() {
            self.make_24(target)
        } else {
            self.make_other(target)
        }
    }

    pub fn take_points(self, points: u32) -> String {
        if points == 0 { self.settle() } else { self.take(points) }
    }

    /// The game in one sentence, for the first screen, and on a line of its own what letters count.
    pub fn short_rules(self, rules: Rules, has_letters: bool) -> String {
        let ops = op_list(rules);
        let task =
            if rules.uses_any_cards() { self.rules_use_any(ops) } else { self.rules_use_each(ops) };
        let task = if rules.is_signed() {
            self.sentences(task, self.red_cards_are_negative())
        } else {
            task
        };
        if has_letters {
            format!("{task}\n{}", self.faces_count(self.faces_option(rules.faces())))
        } else {
            task
        }
    }

    pub fn instructions(self, rules: Rules) -> String {
        self.sheet_instructions(rules, false)
    }

    pub fn sheet_instructions(self, rules: Rules, draws_target: bool) -> String {
        let tools = match rules.ops()[..] {
            [Op::Add] | [Op::Add, Op::Sub] => self.ops_alone(op_list(rules)),
            _ => self.ops_and_brackets(op_list(rules)),
        };
        let mut sentences = vec![match (rules.uses_any_cards(), draws_target) {
            (true, true) => self.drawn_task_with_any(tools),
            (true, false) => self.task_with_any(tools, rules.target()),
            (false, true) => self.drawn_task_with_each(tools),
            (false, false) => self.task_with_each(tools, rules.target()),
        }];
        if rules.faces() != Faces::Rank {
            sentences.push(self.faces_all_count(self.faces_option(rules.faces())));
        }
        if rules.is_signed() {
            sentences.push(self.red_cards_are_negative());
            sentences.extend((rules.steps() == Steps::Whole).then(|| self.no_fractions()));
        } else if rules.steps() == Steps::Whole {
            let can_divide = rules.ops().contains(&Op::Div);
            sentences.push(if can_divide {
                self.no_fractions_or_negatives()
            } else {
                self.no_negatives()
            });
        }
        self.paragraph(&sentences)
    }

    pub fn difficulty_help(self, rules: Rules, deal: DealSettings) -> String {
        match is_fitted(rules, deal) {
            true => self.difficulty_by_times(),
            false => self.difficulty_by_operators(),
        }
    }

    pub fn level_help(self, Practice { rules, deal, .. }: Practice) -> String {
        match deal.pile {
            Pile::Tiles => self.levels_of_tiles(),
            Pile::Cards if is_fitted(rules, deal) => self.levels_by_times(),
            Pile::Cards | Pile::Digits => self.difficulty_help(rules, deal),
        }
    }

    /// `target` is `None` if it is drawn.
    pub fn tiles_question(self, is_solvable: bool, target: Option<i32>) -> String {
        match (is_solvable, target) {
            (true, Some(target)) => self.tiles_make(target),
            (true, None) => self.tiles_make_drawn(),
            (false, Some(target)) => self.tiles_cannot_make(target),
            (false, None) => self.tiles_cannot_make_drawn(),
        }
    }
}
