use serde::{Deserialize, Serialize};

/// An exact result. Ten cards up to 999 stay below 10^30, so it cannot overflow.
pub type Value = num_rational::Ratio<i128>;

/// An operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Op {
    /// `+`
    Add,
    /// `−`
    Sub,
    /// `×`
    Mul,
    /// `÷`, which is exact: `8 ÷ 3` is a fraction.
    Div,
    /// `^`, with a whole exponent. Zero is raised only to a positive one.
    Pow,
    /// `√`, a square root that comes out exactly.
    Root,
    /// `!`, of a whole number that is zero or more.
    Fact,
}

impl Op {
    /// All that the classic game has, in the order `+ − × ÷`.
    pub const ALL: [Self; 4] = [Self::Add, Self::Sub, Self::Mul, Self::Div];
    /// Other rules may allow these too.
    pub const EXTRA: [Self; 3] = [Self::Pow, Self::Root, Self::Fact];
    pub(crate) const ALL_AND_EXTRA: [Self; 7] =
        [Self::Add, Self::Sub, Self::Mul, Self::Div, Self::Pow, Self::Root, Self::Fact];

    /// Returns one of `+ − × ÷ ^ √ !`.
    pub fn symbol(self) -> char {
        ['+', '−', '×', '÷', '^', '√', '!'][self as usize]
    }

    /// Says whether it is one of [`Self::EXTRA`].
    pub fn is_extra(self) -> bool {
        Self::EXTRA.contains(&self)
    }

    /// Says whether it has only one operand. Where two are asked for, that one stands for both.
    pub fn is_unary(self) -> bool {
        matches!(self, Self::Root | Self::Fact)
    }

    /// A root has no one character, and is written `sqrt(9)`.
    pub(super) fn ascii(self) -> char {
        ['+', '-', '*', '/', '^', '√', '!'][self as usize]
    }

    /// Returns `Add` for the operators of a sum, and `Mul` for those of a product. Each of the
    /// others is a family by itself.
    #[inline]
    pub(super) fn family(self) -> Self {
        match self {
            Self::Sub => Self::Add,
            Self::Div => Self::Mul,
            other => other,
        }
    }

    /// Says whether it subtracts or divides.
    pub(super) fn is_inverse(self) -> bool {
        self != self.family()
    }

    /// Returns the operator of this sum or product that takes a member the plain or the inverted
    /// way.
    pub(super) fn inverted_if(self, inverted: bool) -> Self {
        Self::ALL[self.family() as usize + usize::from(inverted)]
    }
}

/// Some operators, at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Op>", into = "Vec<Op>")]
pub(super) struct Ops([bool; 7]);

impl TryFrom<Vec<Op>> for Ops {
    type Error = &'static str;

    fn try_from(ops: Vec<Op>) -> Result<Self, Self::Error> {
        Self::new(&ops).ok_or("the list of operators is empty")
    }
}

impl From<Ops> for Vec<Op> {
    fn from(ops: Ops) -> Self {
        Op::ALL_AND_EXTRA.into_iter().filter(|&op| ops.has(op)).collect()
    }
}

impl Default for Ops {
    fn default() -> Self {
        Self(Op::ALL_AND_EXTRA.map(|op| !op.is_extra()))
    }
}

impl Ops {
    pub fn new(ops: &[Op]) -> Option<Self> {
        (!ops.is_empty()).then(|| Self(Op::ALL_AND_EXTRA.map(|op| ops.contains(&op))))
    }

    #[inline]
    pub fn has(self, op: Op) -> bool {
        self.0[op as usize]
    }

    pub fn has_all_four(self) -> bool {
        Op::ALL.into_iter().all(|op| self.has(op))
    }

    pub fn has_extra(self) -> bool {
        Op::EXTRA.into_iter().any(|op| self.has(op))
    }
}
