//! Which parts of a list of solutions are unfolded, and which page of each is shown.

use crate::model::{Effect, List, Paging, Spot, World};
use crate::twenty_four::{Expr, Solution};

#[derive(Clone, Copy, Debug)]
pub enum ListAction {
    /// Unfolds it, or folds it again.
    Solution(Solution),
    Expression(Expr),
    EveryExpression,
    TurnSolutions(usize),
    TurnSameIdea(usize),
    TurnExpressions(usize),
}

#[derive(Clone, Default)]
pub struct SolutionList {
    pub open_solution: Option<Solution>,
    pub open_expression: Option<Expr>,
    pub shows_every_expression: bool,
    solutions_page: usize,
    same_idea_page: usize,
    expressions_page: usize,
}

impl SolutionList {
    const SOLUTIONS_TO_A_PAGE: usize = 20;
    const EXPRESSIONS_TO_A_PAGE: usize = 60;

    pub fn solutions(&self, length: usize) -> Paging {
        Paging::new(self.solutions_page, length, Self::SOLUTIONS_TO_A_PAGE)
    }

    /// Of the open solution's expressions.
    pub fn same_idea(&self, length: usize) -> Paging {
        Paging::new(self.same_idea_page, length, Self::EXPRESSIONS_TO_A_PAGE)
    }

    pub fn expressions(&self, length: usize) -> Paging {
        Paging::new(self.expressions_page, length, Self::EXPRESSIONS_TO_A_PAGE)
    }

    pub(super) fn act(&mut self, action: ListAction, world: &mut World) {
        let mut turn = |page: &mut usize, to: usize, list: List| {
            *page = to;
            world.outbox.push(Effect::ScrollTo(Spot::List(list)));
        };
        match action {
            ListAction::Solution(solution) => {
                self.open_solution = (self.open_solution != Some(solution)).then_some(solution);
                self.same_idea_page = 0;
            }
            ListAction::Expression(expr) => {
                self.open_expression = (self.open_expression != Some(expr)).then_some(expr)
            }
            ListAction::EveryExpression => self.shows_every_expression ^= true,
            ListAction::TurnSolutions(to) => turn(&mut self.solutions_page, to, List::Solutions),
            ListAction::TurnSameIdea(to) => turn(&mut self.same_idea_page, to, List::SameIdea),
            ListAction::TurnExpressions(to) => {
                turn(&mut self.expressions_page, to, List::Expressions)
            }
        }
    }
}
