//! Rewrites an expression in the one form that stands for all its rearrangements.
//!
//! Take `(2 − 5) × (1 − 9) × 1`. Its product flattens to three members. The two differences are
//! turned round to `5 − 2` and `9 − 1`, and their signs cancel. Sorting them gives the *tidy* form,
//! `(5 − 2) × (9 − 1) × 1`, and striking out the idle 1 gives the *core*, `(5 − 2) × (9 − 1)`.

use super::chain::{Chain, Member};
use crate::twenty_four::answer::work_out;
use crate::twenty_four::expression::Node;
use crate::twenty_four::fraction::Wide;
use crate::twenty_four::{Expr, Op, Rules};

/// Returns the idea behind an expression, which must not divide by zero. It has no signs on its
/// cards. With powers, roots or factorials, only order and brackets are set aside.
pub fn core(expr: Expr) -> Expr {
    if expr.has_extra_ops() { sorted(expr) } else { normalise(expr, Idle::Strike).expr }
}

fn sorted(expr: Expr) -> Expr {
    fn add_members(expr: Expr, inverted: bool, chain: &mut Chain) {
        match expr.node() {
            Node::Join(left, op, right) if op.family() == chain.family => {
                add_members(left, inverted, chain);
                add_members(right, inverted ^ op.is_inverse(), chain);
            }
            // Writing a chain makes no use of the values.
            _ => chain.members.push(Member { expr: sorted(expr), value: Wide::whole(0), inverted }),
        }
    }
    match expr.node() {
        Node::Card(_) => expr,
        Node::Join(left, op, _) if op.is_unary() => {
            sorted(left).checked_join(op, left).unwrap_or(expr)
        }
        Node::Join(base, Op::Pow, exponent) => sorted(base).join(Op::Pow, sorted(exponent)),
        Node::Join(_, op, _) => {
            let mut chain = Chain::new(op.family());
            add_members(expr, false, &mut chain);
            chain.write()
        }
    }
}

/// Writes the same cards and the same size of result as a person would, with the sign asked for.
/// The result is `None` if a negative is wanted and there is no subtraction to turn round.
pub fn tidy(expr: Expr, negative: bool) -> Option<Expr> {
    let positive = normalise(expr, Idle::Keep).expr;
    if negative { negate(positive) } else { Some(positive) }
}

/// Does what [`tidy`] does with the same sign, unless that takes an operator that the rules lack.
/// What has a negative card, a power, a root or a factorial is only put in order.
pub fn tidy_within(expr: Expr, rules: Rules) -> Expr {
    if expr.has_extra_ops() || expr.has_negative_cards() {
        return Some(sorted(expr)).filter(|&it| work_out(it, rules).is_ok()).unwrap_or(expr);
    }
    let is_negative = expr.each_step(|_, _, _, _| {}).is_some_and(Wide::is_negative);
    tidy(expr, is_negative)
        .filter(|tidied| tidied.ops().all(|op| rules.ops.has(op)))
        .unwrap_or(expr)
}

/// What becomes of cards that have no effect.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Idle {
    Keep,
    Strike,
}

/// An expression without negative steps, and whether the original was its negative.
struct Normal {
    expr: Expr,
    value: Wide,
    negated: bool,
}

fn normalise(expr: Expr, idle: Idle) -> Normal {
    let op = match expr.node() {
        Node::Card(card) => {
            let size = card.abs();
            let value = Wide::whole(size.into());
            return Normal { expr: Expr::card(size), value, negated: card < 0 };
        }
        Node::Join(_, op, _) => op,
    };
    let mut chain = Chain::new(op.family());
    let mut negated = flatten(expr, false, idle, &mut chain);
    let total = chain.total();
    if total.is_negative() {
        chain.invert();
        negated = true;
    }
    let expr = if idle == Idle::Strike { strike(chain, total.is_zero()) } else { chain.write() };
    Normal { expr, value: total.abs(), negated: negated && !total.is_zero() }
}

/// Adds the members of `expr` to the chain, and says whether that changed a product's sign.
fn flatten(expr: Expr, inverted: bool, idle: Idle, chain: &mut Chain) -> bool {
    if let Node::Join(left, op, right) = expr.node()
        && op.family() == chain.family
    {
        return flatten(left, inverted, idle, chain)
            ^ flatten(right, inverted ^ op.is_inverse(), idle, chain);
    }
    let Normal { expr, value, negated } = normalise(expr, idle);
    let is_sum = chain.family == Op::Add;
    let inverted = inverted ^ (is_sum && negated);
    // Striking can uncover a chain of the same family: `(a + b) × 1 + c`.
    if expr.last_op().map(Op::family) == Some(chain.family) && !value.is_zero() {
        flatten(expr, inverted, idle, chain);
    } else {
        chain.members.push(Member { expr, value, inverted });
    }
    negated && !is_sum
}

/// Keeps the fewest members that give the same result; of equally few, the simplest.
fn strike(mut chain: Chain, is_zero: bool) -> Expr {
    let zeros = chain.members.iter().filter(|member| member.value.is_zero());
    let only_zeros = zeros.clone().count() == chain.members.len();
    if let Some(zero) = zeros.map(|member| member.expr).min()
        && (chain.family == Op::Mul || only_zeros)
    {
        return zero;
    }
    chain.members.retain(|member| !member.value.is_zero());
    let ranked = |chain: Chain| (chain.members.len(), write_either_way(chain, is_zero));
    let shorter = chain.shortenings().into_iter().map(ranked).min();
    shorter.unwrap_or_else(|| ranked(chain)).1
}

/// A difference that is zero has no sign to say which way round it goes.
fn write_either_way(mut chain: Chain, is_zero: bool) -> Expr {
    let written = chain.clone().write();
    if !is_zero {
        return written;
    }
    chain.invert();
    written.min(chain.write())
}

/// Turns the outermost subtraction of a tidy expression round.
fn negate(expr: Expr) -> Option<Expr> {
    let mut chain = Chain::new(expr.last_op()?.family());
    flatten(expr, false, Idle::Keep, &mut chain);
    let is_sum = chain.family == Op::Add;
    if !(is_sum && chain.members.iter().any(|member| member.inverted)) {
        let (member, negative) = chain.members.iter_mut().find_map(|member| {
            let negative = negate(member.expr)?;
            Some((member, negative))
        })?;
        member.expr = negative;
        member.inverted ^= is_sum;
    }
    if is_sum {
        chain.invert();
    }
    Some(chain.write())
}
