//! Numbers, expressions and probabilities, as they are set on the page.

use yew::prelude::*;

use crate::cards::Chance;
use crate::format::{number, percent, ratio};
use crate::twenty_four::{Expr, Op, Value};

#[derive(PartialEq, Properties)]
pub struct ExpressionProps {
    pub expr: Expr,
}

#[component]
pub fn Expression(ExpressionProps { expr }: &ExpressionProps) -> Html {
    html! { <span class="expr">{with_raised_exponents(&format!("{expr:#}"))}</span> }
}

/// An exponent is a number, or else is in brackets.
fn with_raised_exponents(text: &str) -> Html {
    let Some((before, rest)) = text.split_once('^') else { return text.into() };
    let mut depth = 0;
    let end = rest.find(|letter: char| {
        let is_past = depth == 0 && letter != '(' && !letter.is_ascii_digit();
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        is_past
    });
    let (exponent, after) = rest.split_at(end.unwrap_or(rest.len()));
    html! { <>{before}{raised(with_raised_exponents(exponent))}{with_raised_exponents(after)}</> }
}

/// The sign stays in the text, so that a copy or a screen reader does not take 2³ for 23.
fn raised(exponent: Html) -> Html {
    html! { <><span class="unseen">{Op::Pow.symbol()}</span><sup>{exponent}</sup></> }
}

#[derive(PartialEq, Properties)]
pub struct FractionProps {
    pub value: Value,
}

/// A value that is not whole is stacked, so that it cannot be read as one more division.
#[component]
pub fn Fraction(FractionProps { value }: &FractionProps) -> Html {
    html! {
        <span>
            if value.is_integer() {
                {number(value.numer())}
            } else {
                if *value.numer() < 0 {
                    {"−"}
                }
                <span class="fraction">
                    <span>{value.numer().unsigned_abs()}</span>
                    <span class="unseen">{"/"}</span>
                    <span>{*value.denom()}</span>
                </span>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct OperationProps {
    pub left: Value,
    pub op: Op,
    pub right: Value,
}

/// `4 − (−8)`, `2³`, `√9`, `4!`
#[component]
pub fn Operation(&OperationProps { left, op, right }: &OperationProps) -> Html {
    let operand = |value: Value| {
        let has_brackets = *value.numer() < 0 || (op.is_extra() && !value.is_integer());
        html! {
            <>{has_brackets.then_some("(")}<Fraction {value} />{has_brackets.then_some(")")}</>
        }
    };
    match op {
        Op::Root => html! { <span>{op.symbol()}{operand(left)}</span> },
        Op::Fact => html! { <span>{operand(left)}{op.symbol()}</span> },
        Op::Pow => html! { <span>{operand(left)}{raised(operand(right))}</span> },
        _ => html! { <span>{operand(left)}{format!(" {} ", op.symbol())}{operand(right)}</span> },
    }
}

#[component]
pub fn Steps(ExpressionProps { expr }: &ExpressionProps) -> Html {
    html! {
        <ol class="steps">
            for step in expr.steps() {
                <li>
                    <Operation left={step.left} op={step.op} right={step.right} />
                    {" = "}
                    <b><Fraction value={step.result} /></b>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChanceFigureProps {
    pub label: AttrValue,
    pub chance: Option<Chance>,
}

/// A headline probability, or a place for one that is still being counted.
#[component]
pub fn ChanceFigure(ChanceFigureProps { label, chance }: &ChanceFigureProps) -> Html {
    html! {
        <p>
            <span>{label}</span>
            <strong>{chance.map_or("…".into(), |chance| percent(chance, 2))}</strong>
            <span>{chance.map_or("\u{A0}".into(), ratio)}</span>
        </p>
    }
}
