//! Numbers, expressions and probabilities, as they are set on the page.

use niu24::cards::Chance;
use niu24::format::{number, percent, ratio};
use niu24::twenty_four::{Expr, Step, Value};

use crate::ui::element::{El, Node, each};

pub fn expression(expr: Expr) -> El {
    el!("span.expr", format!("{expr:#}"))
}

/// A fraction is stacked, so that it cannot be read as one more division.
pub fn value(value: Value) -> Node {
    if value.is_integer() {
        return number(value.numer()).into();
    }
    let (above, below) = (value.numer().unsigned_abs().to_string(), value.denom().to_string());
    nodes![
        (*value.numer() < 0).then_some("−"),
        el!("span.fraction", el!("span", above), el!("span.unseen", "/"), el!("span", below))
    ]
}

pub fn steps(expr: Expr) -> El {
    let step = |step: Step| {
        let right = if *step.right.numer() < 0 {
            nodes!["(", value(step.right), ")"]
        } else {
            value(step.right)
        };
        el!(
            "li",
            value(step.left),
            format!(" {} ", step.op.symbol()),
            right,
            " = ",
            el!("b", value(step.result))
        )
    };
    el!("ol.steps", each(expr.steps().into_iter().map(step)))
}

/// A headline probability, or a place for one that is still being counted.
pub fn figure(label: String, chance: Option<Chance>) -> El {
    let share = chance.map_or("…".into(), |chance| percent(chance, 2));
    el!(
        "p",
        el!("span", label),
        el!("strong", share),
        el!("span", chance.map_or("\u{A0}".into(), ratio))
    )
}
