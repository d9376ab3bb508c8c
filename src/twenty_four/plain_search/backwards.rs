//! Works back from a goal to the values that could lead to it.

use arrayvec::ArrayVec;

use crate::twenty_four::bounded::Bounded;
use crate::twenty_four::{Op, Rules};

/// Lists each value that roots and factorials alone take to the goal, with those steps and their
/// results. For 24 these are 24 itself, 576, 4, 16 and so on.
pub fn sources(goal: Bounded, rules: Rules) -> Vec<(Bounded, Vec<(Op, Bounded)>)> {
    let mut found = Vec::new();
    found.extend(rules.allows_step(goal.to_value()).then_some((goal, Vec::new())));
    let mut done = 0;
    while let Some((value, steps)) = found.get(done).cloned() {
        let square = value.power(2).ok().filter(|_| value.num > 0 && rules.ops.has(Op::Root));
        let factorials = (0..).map(Bounded::whole).map_while(|number| {
            let factorial = number.apply(Op::Fact, number).ok()?;
            (rules.ops.has(Op::Fact) && value.den == 1 && factorial.num <= value.num)
                .then_some((number, factorial))
        });
        let numbers = factorials.filter(|it| it.1 == value).map(|(number, _)| (Op::Fact, number));
        for (op, before) in numbers.chain(square.map(|square| (Op::Root, square))) {
            if before != value {
                found.push((before, [&[(op, value)], &steps[..]].concat()));
            }
        }
        done += 1;
    }
    found
}

/// Returns the values among which the other operand of a step must be. The result is `None` if
/// almost any may do, as in `0 × x = 0` and `x ^ 0 = 1`.
pub fn other_operands(
    known: Bounded,
    op: Op,
    known_leads: bool,
    goal: Bounded,
) -> Option<ArrayVec<Bounded, 2>> {
    let is_unit = |it: Bounded| it.num.abs() == it.den;
    let is_open = match (op, known_leads) {
        (Op::Mul | Op::Div, true) => known.num == 0 && goal.num == 0,
        (Op::Pow, true) => (known.num == 0 && goal.num == 0) || (is_unit(known) && is_unit(goal)),
        (Op::Pow, false) => known.num == 0 && goal == Bounded::whole(1),
        _ => false,
    };
    (!is_open).then(|| match (op, known_leads) {
        (Op::Pow, true) => exponents(known, goal),
        (Op::Pow, false) => bases(known, goal),
        (Op::Sub | Op::Div, true) => known.apply(op, goal).into_iter().collect(),
        _ => goal.apply(op.inverted_if(!op.is_inverse()), known).into_iter().collect(),
    })
}

/// A power's larger part, numerator or denominator, is the same power of the base's larger part.
fn exponents(base: Bounded, goal: Bounded) -> ArrayVec<Bounded, 2> {
    let [base, goal] = [base, goal].map(|it| it.num.abs().max(it.den));
    let exponent = goal.checked_ilog(base).filter(|&it| base.pow(it) == goal).map(i64::from);
    exponent.into_iter().flat_map(|it| [it, -it]).map(Bounded::whole).collect()
}

fn bases(exponent: Bounded, goal: Bounded) -> ArrayVec<Bounded, 2> {
    if exponent.den != 1 || exponent.num == 0 {
        return ArrayVec::new();
    }
    // Both signs are tried, and from the 64th root on only 0 and 1 come out.
    let size = Bounded { num: goal.num.abs(), ..goal };
    let root = size.root(exponent.num.abs().min(64) as u32);
    let base = root.and_then(|root| root.power(exponent.num.signum()).ok());
    base.into_iter().flat_map(|base| [base, Bounded { num: -base.num, ..base }]).collect()
}
