//! With few operators most hands miss, and a search is slowest at proving a miss. Arithmetic can
//! often tell at once.
//!
//! However sums and differences are bracketed, some cards end up added and the rest taken away.
//! 1 4 9 12 add up to 26, so for 24 the cards taken away must add up to 1, and some do. Products
//! and quotients go alike: 2 3 8 8 multiply to 24 × 4², so the divisors must multiply to 4, and
//! none do.

use super::{Op, Rules, Steps};

/// Says whether all these ascending cards make the target, or `None` if it takes a search.
#[inline]
pub fn verdict(cards: &[i16], target: i32, rules: Rules) -> Option<bool> {
    if rules.is_signed() || rules.has_extra_ops() || cards.len() < 2 {
        return None;
    }
    let [add, sub, mul, div] = Op::ALL.map(|op| rules.ops.has(op));
    let is_whole = rules.steps() == Steps::Whole;
    let target = i64::from(target);
    let total: i64 = cards.iter().copied().map(i64::from).sum();
    let ones = cards.iter().filter(|&&card| card == 1).count() as i64;
    // In whole steps only a product outgrows the sum, and only a sum the highest card.
    let highest = if add { total } else { cards[cards.len() - 1].into() };
    let is_too_high = is_whole && !mul && target > highest;
    // Sums and products are at their least where every 1 multiplies and the other cards add.
    let is_too_low = !sub && !div && cards[0] > 0 && target < total - ones;
    if is_too_high || is_too_low || (target < 0 && (is_whole || !sub)) {
        return Some(false);
    }
    let balances = match (add || sub, mul || div) {
        (true, false) => sum_balances(cards, total, target, sub),
        (false, true) => product_balances(cards, target, div),
        _ => None,
    };
    // In whole steps, it takes a plus or a times to gather the cards of one side first.
    balances.filter(|&balances| !balances || !is_whole || add || mul)
}

/// Where no card or every card would be taken away, it is for the search to say.
fn sum_balances(cards: &[i16], total: i64, target: i64, subtracts: bool) -> Option<bool> {
    let excess = total - target.abs();
    if excess < 0 || excess % 2 == 1 || (excess > 0 && !subtracts) {
        return Some(false);
    }
    let with_card = |sums: u128, &card: &i16| sums | sums.unbounded_shl(card as u32);
    let sums = cards.iter().fold(1, with_card).checked_shr((excess / 2) as u32)?;
    (excess > 0).then_some(sums & 1 == 1)
}

fn product_balances(cards: &[i16], target: i64, divides: bool) -> Option<bool> {
    let product = cards.iter().try_fold(1i64, |product, &card| product.checked_mul(card.into()))?;
    if product == target {
        return None;
    }
    let square = product.checked_div(target).filter(|square| square * target == product);
    let divisor = square.and_then(|it| it.checked_isqrt().filter(|root| root * root == it));
    Some(divides && divisor.is_some_and(|it| it > 0 && some_multiply_to(cards, it)))
}

fn some_multiply_to(cards: &[i16], product: i64) -> bool {
    let Some((&last, rest)) = cards.split_last() else { return product == 1 };
    let last = i64::from(last);
    (product % last == 0 && some_multiply_to(rest, product / last))
        || some_multiply_to(&rest[..rest.partition_point(|&card| i64::from(card) < last)], product)
}
