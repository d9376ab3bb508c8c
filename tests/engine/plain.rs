//! Slow, obvious twins of the engine's fast paths.

use std::collections::{BTreeMap, BTreeSet};

use niu24::twenty_four::{Op, Rules, Steps, Value};

/// Every value that the ascending cards make, with its number of expression trees.
pub fn tree_counts(cards: &[i16], steps: Steps) -> BTreeMap<Value, u64> {
    tree_counts_with(cards, steps, &Op::ALL)
}

pub fn tree_counts_with(cards: &[i16], steps: Steps, ops: &[Op]) -> BTreeMap<Value, u64> {
    if let [card] = cards {
        return BTreeMap::from([(Value::from(i128::from(*card)), 1)]);
    }
    let side = |mask: u32| -> Vec<i16> {
        (0..cards.len()).filter(|i| mask >> i & 1 == 1).map(|i| cards[i]).collect()
    };
    let splits: BTreeSet<_> = (1..(1 << cards.len()) - 1).map(|it| (side(it), side(!it))).collect();
    let mut counts = BTreeMap::new();
    for (left, right) in splits {
        let rights = tree_counts_with(&right, steps, ops);
        for (a, a_count) in tree_counts_with(&left, steps, ops) {
            for (&b, b_count) in &rights {
                let quotient = (*b.numer() != 0).then(|| a / b);
                let results = [Some(a + b), Some(a - b), Some(a * b), quotient];
                for value in ops.iter().filter_map(|&op| results[op as usize]) {
                    if steps == Steps::Any || (value.is_integer() && *value.numer() >= 0) {
                        *counts.entry(value).or_default() += a_count * b_count;
                    }
                }
            }
        }
    }
    counts
}

/// As [`tree_counts`], under any rules.
pub fn counts_under(cards: &[i16], rules: Rules) -> BTreeMap<Value, u64> {
    let part = |mask: u32| -> Vec<i16> {
        (0..cards.len()).filter(|i| mask >> i & 1 == 1).map(|i| cards[i]).collect()
    };
    let parts: BTreeSet<_> = (1..1 << cards.len())
        .map(part)
        .filter(|it| rules.uses_any_cards() || it == cards)
        .collect();
    let mut counts = BTreeMap::new();
    for (value, count) in
        parts.iter().flat_map(|part| tree_counts_with(part, rules.steps(), &rules.ops()))
    {
        *counts.entry(value).or_default() += count;
    }
    counts
}

/// The value of a printed expression, and its cards in ascending order.
pub fn evaluate(text: &str) -> (Value, Vec<i16>) {
    let digits = text.split(|c: char| !c.is_ascii_digit());
    let mut cards: Vec<i16> = digits.filter_map(|card| card.parse().ok()).collect();
    cards.sort_unstable();
    (value_of(text), cards)
}

fn value_of(text: &str) -> Value {
    for operators in ["+-", "*/"] {
        let mut depth = 0;
        for (at, c) in text.char_indices().rev() {
            depth += i32::from(c == ')') - i32::from(c == '(');
            if depth == 0 && operators.contains(c) {
                let a = value_of(&text[..at]);
                let b = value_of(&text[at + 1..]);
                return match c {
                    '+' => a + b,
                    '-' => a - b,
                    '*' => a * b,
                    _ => a / b,
                };
            }
        }
    }
    text.parse().unwrap_or_else(|_| value_of(&text[1..text.len() - 1]))
}
