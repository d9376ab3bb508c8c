//! Lists of solutions, each of which unfolds into its steps and its expressions.

use std::rc::Rc;

use niu24::jobs::Answer;
use niu24::twenty_four::{Expr, Solution};
use yew::prelude::*;

use crate::ui::components::{expression, steps, switch, use_paging};
use crate::ui::text::use_lang;

#[derive(Properties)]
pub struct SolutionsProps {
    pub answer: Rc<Answer>,
    /// The player's own solution, to be marked.
    #[prop_or_default]
    pub found: Option<Expr>,
}

impl PartialEq for SolutionsProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.answer, &other.answer) && self.found == other.found
    }
}

#[component]
pub fn Solutions(SolutionsProps { answer, found }: &SolutionsProps) -> Html {
    let lang = use_lang();
    let solutions = match &**answer {
        Answer::Solvable { solutions, .. } => solutions.as_slice(),
        _ => &[],
    };
    let (open, lists_all) = (use_state(|| None::<Solution>), use_state(|| false));
    let (shown, pager) = use_paging(String::new(), solutions.len(), 20);
    let item = |(solution, expressions): &(Solution, Vec<Expr>)| {
        let (expr, is_open) = (solution.expr(), *open == Some(*solution));
        let (open, next) = (open.setter(), (!is_open).then_some(*solution));
        html! {
            <li data-testid="solution" data-expr={expr.to_string()}>
                <button aria-expanded={is_open.to_string()} onclick={move |_| open.set(next)}>
                    { expression(expr) }
                    if found.is_some_and(|found| solution.includes(found)) {
                        <span class="badge found">{ lang.yours() }</span>
                    }
                    if solution.needs_fractions() {
                        <span class="badge">{ lang.with_fractions() }</span>
                    }
                </button>
                if is_open {
                    { steps(expr) }
                    if expressions.len() > 1 {
                        <p class="muted">{ lang.same_idea(expressions.len()) }</p>
                        <Expressions list={expressions.clone()} />
                    }
                }
            </li>
        }
    };
    let expression_count: usize = solutions.iter().map(|(_, expressions)| expressions.len()).sum();
    html! {
        <>
            if !solutions.is_empty() {
                <ol class="solutions">{ for solutions[shown].iter().map(item) }</ol>
                { pager }
            }
            if expression_count > 1 && found.is_none() {
                <div class="buttons">{ switch(lang.every_expression(expression_count), &lists_all) }</div>
                if *lists_all {
                    <Expressions list={solutions.iter().flat_map(|it| it.1.iter().copied()).collect::<Vec<_>>()} />
                }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ExpressionsProps {
    list: Vec<Expr>,
}

#[component]
fn Expressions(ExpressionsProps { list }: &ExpressionsProps) -> Html {
    let open = use_state(|| None::<Expr>);
    let (shown, pager) = use_paging(String::new(), list.len(), 60);
    let item = |&expr: &Expr| {
        let is_open = *open == Some(expr);
        let open = open.setter();
        html! {
            <li class={is_open.then_some("open")} data-testid="expression" data-expr={expr.to_string()}>
                <button aria-expanded={is_open.to_string()} onclick={move |_| open.set((!is_open).then_some(expr))}>
                    { expression(expr) }
                </button>
                if is_open { { steps(expr) } }
            </li>
        }
    };
    html! { <><ul class="expressions">{ for list[shown].iter().map(item) }</ul>{ pager }</> }
}
