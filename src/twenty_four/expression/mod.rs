mod print;
mod stored;

use super::bounded::Bounded;
use super::fraction::Wide;
use super::{Hand, NoResult, Op, Value};

const MAX_TOKENS: usize = 2 * Hand::MAX_SIZE - 1;
/// Tokens from here up are operators; those below are cards.
const FIRST_OP: i16 = 1024;
const FIRST_EXTRA_OP: i16 = FIRST_OP + Op::ALL.len() as i16;

/// An arithmetic expression over card values.
///
/// It prints in ASCII (`8/(3-8/3)`), or with `{:#}` as a person writes it (`8 ÷ (3 − 8 ÷ 3)`).
/// Different trees print differently: `1+2+3` is not `1+(2+3)`. Shorter expressions sort first.
/// The other operators print as `2^3`, `sqrt(9)` or `√9`, and `4!`, and a negative card as `(-6)`.
/// JSON holds it as its ASCII text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Expr {
    len: u8,
    /// The tokens are in postfix order: `8/(3-8/3)` is `8 3 8 3 / - /`. They are kept inline, so
    /// that the solver copies expressions without allocating.
    tokens: [i16; MAX_TOKENS],
}

/// One operation in working an expression out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The first operand.
    pub left: Value,
    /// The operator between them.
    pub op: Op,
    /// The second operand. A root or a factorial has its one operand here again.
    pub right: Value,
    /// The result of the operation.
    pub result: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Card(i16),
    Op(Op),
}

/// The top of an expression's tree.
pub(super) enum Node {
    Card(i16),
    /// A root or a factorial has its one operand on both sides.
    Join(Expr, Op, Expr),
}

impl Expr {
    pub(super) fn card(value: i16) -> Self {
        Self::from_raw(&[value])
    }

    #[must_use]
    #[inline]
    pub(super) fn join(self, op: Op, right: Self) -> Self {
        // Copies of a fixed length are the quickest, and what follows the last token is zeros.
        let mut tokens = [0; 2 * MAX_TOKENS];
        tokens[..MAX_TOKENS].copy_from_slice(&self.tokens);
        tokens[self.len()..][..MAX_TOKENS].copy_from_slice(&right.tokens);
        tokens[self.len() + right.len()] = FIRST_OP + op as i16;
        Self { len: self.len + right.len + 1, tokens: std::array::from_fn(|place| tokens[place]) }
    }

    /// Takes any operator, and gives `None` if there is no room for it. A root or a factorial
    /// makes no use of `right`.
    pub(super) fn checked_join(self, op: Op, right: Self) -> Option<Self> {
        let right = if op.is_unary() { Self::from_raw(&[]) } else { right };
        (self.len() + right.len() < MAX_TOKENS).then(|| self.join(op, right))
    }

    /// Replaces the subexpression `s` that ends at token `end` with `s op right`.
    #[must_use]
    pub(super) fn join_at(self, end: usize, op: Op, right: Self) -> Self {
        let mut joined = self;
        let op_place = end + 1 + right.len();
        joined.len += right.len + 1;
        joined.tokens[end + 1..op_place].copy_from_slice(right.raw());
        joined.tokens[op_place] = FIRST_OP + op as i16;
        let after = &self.raw()[end + 1..];
        joined.tokens[op_place + 1..][..after.len()].copy_from_slice(after);
        joined
    }

    fn from_raw(raw: &[i16]) -> Self {
        let mut tokens = [0; MAX_TOKENS];
        tokens[..raw.len()].copy_from_slice(raw);
        Self { len: raw.len() as u8, tokens }
    }

    fn raw(&self) -> &[i16] {
        &self.tokens[..self.len()]
    }

    /// Returns the number of cards and operators.
    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token> {
        self.raw().iter().map(|&raw| decode(raw))
    }

    pub(super) fn ops(&self) -> impl Iterator<Item = Op> {
        self.raw().iter().filter_map(|&raw| last_op(&[raw]))
    }

    /// Says whether it has any of [`Op::EXTRA`].
    #[inline]
    pub fn has_extra_ops(&self) -> bool {
        self.tokens.into_iter().fold(0, i16::max) >= FIRST_EXTRA_OP
    }

    #[inline]
    pub(super) fn has_negative_cards(&self) -> bool {
        self.tokens.into_iter().fold(0, i16::min) < 0
    }

    pub(super) fn last_op(&self) -> Option<Op> {
        last_op(self.raw())
    }

    pub(super) fn node(&self) -> Node {
        match split(self.raw()) {
            Some((left, op, right)) => Node::Join(Self::from_raw(left), op, Self::from_raw(right)),
            None => Node::Card(self.tokens[0]),
        }
    }

    /// Returns the card values, from left to right.
    pub fn cards(&self) -> impl Iterator<Item = i16> {
        self.raw().iter().copied().filter(|&raw| raw < FIRST_OP)
    }

    /// Returns the operations in the order they are worked out, up to any that has no result.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.each_step(|left, op, right, result| {
            let [left, right, result] = [left, right, result].map(Wide::to_value);
            steps.push(Step { left, op, right, result });
        });
        steps
    }

    /// Works the expression out. The result is `None` if some step has none.
    pub fn value(&self) -> Option<Value> {
        self.checked_value().ok()
    }

    pub(super) fn checked_value(&self) -> Result<Value, NoResult> {
        self.work_out(|_, _, _, _| {}).map(Wide::to_value)
    }

    /// Works the expression out, showing `visit` each step's operands, operator and result.
    pub(super) fn each_step(&self, visit: impl FnMut(Wide, Op, Wide, Wide)) -> Option<Wide> {
        self.work_out(visit).ok()
    }

    fn work_out(&self, mut visit: impl FnMut(Wide, Op, Wide, Wide)) -> Result<Wide, NoResult> {
        let is_bounded = self.has_extra_ops();
        let mut stack = [Wide::whole(0); Hand::MAX_SIZE];
        let mut depth = 0;
        for token in self.tokens() {
            let value = match token {
                Token::Card(card) => Wide::whole(card.into()),
                Token::Op(op) => {
                    let right = stack[depth - 1];
                    depth -= if op.is_unary() { 1 } else { 2 };
                    let left = stack[depth];
                    let result = match op {
                        _ if is_bounded => apply_within_bound(left, op, right)?,
                        Op::Div if right.is_zero() => return Err(NoResult::ZeroDivisor),
                        _ => left.apply(op, right),
                    };
                    visit(left, op, right, result);
                    result
                }
            };
            stack[depth] = value;
            depth += 1;
        }
        Ok(stack[0])
    }
}

#[cold]
fn apply_within_bound(left: Wide, op: Op, right: Wide) -> Result<Wide, NoResult> {
    Ok(Bounded::new(left)?.apply(op, Bounded::new(right)?)?.widen())
}

#[inline]
fn decode(raw: i16) -> Token {
    let op = usize::try_from(raw - FIRST_OP);
    op.map_or(Token::Card(raw), |op| Token::Op(Op::ALL_AND_EXTRA[op]))
}

fn last_op(raw: &[i16]) -> Option<Op> {
    match decode(*raw.last()?) {
        Token::Op(op) => Some(op),
        Token::Card(_) => None,
    }
}

fn split(raw: &[i16]) -> Option<(&[i16], Op, &[i16])> {
    let op = last_op(raw)?;
    let operands = &raw[..raw.len() - 1];
    if op.is_unary() {
        return Some((operands, op, operands));
    }
    let mut missing = 1;
    let start = operands.iter().rposition(|&token| {
        missing += last_op(&[token]).map_or(-1, |op| i32::from(!op.is_unary()));
        missing == 0
    })?;
    Some((&operands[..start], op, &operands[start..]))
}
