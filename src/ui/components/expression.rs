//! Expressions, their steps, and fractions.

use niu24::twenty_four::{Expr, Step, Value};
use yew::prelude::*;

use crate::ui::format::number;

pub fn expression(expr: Expr) -> Html {
    html! { <span class="expr">{ format!("{expr:#}") }</span> }
}

/// A fraction is stacked, so that it cannot be read as one more division.
pub fn value(value: Value) -> Html {
    if value.is_integer() {
        return number(value.numer()).into();
    }
    html! {
        <>
            if *value.numer() < 0 { { "−" } }
            <span class="fraction">
                <span>{ value.numer().unsigned_abs() }</span>
                <span class="unseen">{ "/" }</span>
                <span>{ *value.denom() }</span>
            </span>
        </>
    }
}

pub fn steps(expr: Expr) -> Html {
    let step = |step: Step| {
        let is_negative = *step.right.numer() < 0;
        html! {
            <li>
                { value(step.left) }{ format!(" {} ", step.op.symbol()) }
                if is_negative { { "(" }{ value(step.right) }{ ")" } } else { { value(step.right) } }
                { " = " }<b>{ value(step.result) }</b>
            </li>
        }
    };
    html! { <ol class="steps">{ for expr.steps().into_iter().map(step) }</ol> }
}
