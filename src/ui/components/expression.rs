//! Numbers, expressions and probabilities, as they are set on the page.

use niu24::cards::Chance;
use niu24::format::{number, percent, ratio};
use niu24::twenty_four::{Expr, Op, Pattern, Step, Value};

use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub fn expression(expr: Expr) -> El {
    el!("span.expr", format!("{expr:#}"))
}

pub fn pattern_badge(solution: Expr, lang: Lang) -> Option<El> {
    Pattern::of(solution).map(|it| el!("span.badge", lang.pattern(it)).test_id("pattern"))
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

/// `4 − (−8)`
pub fn operation(left: Value, op: Op, right: Value) -> Node {
    let right = if *right.numer() < 0 { nodes!["(", value(right), ")"] } else { value(right) };
    nodes![value(left), format!(" {} ", op.symbol()), right]
}

pub fn steps(expr: Expr) -> El {
    let step = |it: Step| {
        el!("li", operation(it.left, it.op, it.right), " = ", el!("b", value(it.result)))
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
