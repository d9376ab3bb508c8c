//! Lists of solutions, each of which unfolds into its steps and its expressions.

use niu24::jobs::Answer;
use niu24::model::twenty_four::{ListAction, SolutionList};
use niu24::model::{Action, List, Paging};
use niu24::twenty_four::{Expr, Solution};

use crate::ui::components::{expression, list_id, pager, pattern_badge, steps, toggle};
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub struct SolutionsView<'a> {
    pub list: &'a SolutionList,
    /// The player's own solution, to be marked.
    pub found: Option<Expr>,
    pub act: fn(ListAction) -> Action,
    pub lang: Lang,
}

impl SolutionsView<'_> {
    pub fn view(&self, answer: &Answer) -> Node {
        let (Self { list, act, lang, .. }, solutions) = (self, answer.solutions());
        let paging = list.solutions(solutions.len());
        let items =
            solutions[paging.shown()].iter().map(|(solution, ways)| self.solution(*solution, ways));
        let count: usize = solutions.iter().map(|(_, ways)| ways.len()).sum();
        let every_expression = || {
            let switch = toggle(
                lang.every_expression(count),
                list.shows_every_expression,
                act(ListAction::EveryExpression),
            );
            let all = || {
                let mut ways = solutions.iter().flat_map(|(_, ways)| ways.iter().copied());
                self.expressions(
                    &mut ways,
                    list.expressions(count),
                    List::Expressions,
                    ListAction::TurnExpressions,
                )
            };
            nodes![el!("div.buttons", switch), list.shows_every_expression.then(all)]
        };
        nodes![
            (!solutions.is_empty())
                .then(|| el!("ol.solutions", each(items)).attr("id", list_id(List::Solutions))),
            pager(paging, &|page| act(ListAction::TurnSolutions(page)), *lang),
            (count > 1 && self.found.is_none()).then(every_expression),
        ]
    }

    fn solution(&self, solution: Solution, ways: &[Expr]) -> El {
        let (lang, expr, is_open) =
            (self.lang, solution.expr(), self.list.open_solution == Some(solution));
        let head = el!(
            "button",
            expression(expr),
            self.found
                .is_some_and(|found| solution.includes(found))
                .then(|| el!("span.badge.found", lang.yours())),
            pattern_badge(expr, lang),
        );
        let same_idea = || {
            let paging = self.list.same_idea(ways.len());
            let list = self.expressions(
                &mut ways.iter().copied(),
                paging,
                List::SameIdea,
                ListAction::TurnSameIdea,
            );
            nodes![el!("p.muted", lang.same_idea(ways.len())), list]
        };
        el!(
            "li",
            head.attr("aria-expanded", is_open)
                .on_press((self.act)(ListAction::Solution(solution))),
            is_open.then(|| steps(expr)),
            (is_open && ways.len() > 1).then(same_idea),
        )
        .test_id("solution")
        .attr("data-expr", expr)
    }

    fn expressions(
        &self,
        ways: &mut dyn Iterator<Item = Expr>,
        paging: Paging,
        which: List,
        turn: fn(usize) -> ListAction,
    ) -> Node {
        let item = |expr: Expr| {
            let is_open = self.list.open_expression == Some(expr);
            let head = el!("button", expression(expr))
                .attr("aria-expanded", is_open)
                .on_press((self.act)(ListAction::Expression(expr)));
            el!("li", head, is_open.then(|| steps(expr)))
                .class_if("open", is_open)
                .test_id("expression")
                .attr("data-expr", expr)
        };
        let items = ways.skip(paging.shown().start).take(paging.shown().len()).map(item);
        nodes![
            el!("ul.expressions", each(items)).attr("id", list_id(which)),
            pager(paging, &|page| (self.act)(turn(page)), self.lang)
        ]
    }
}
