//! Where the charts lie on the screen, and which point of one is being read.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartName {
    Convergence,
    Error,
    Bars,
    ManyRuns,
    /// The odds from endless decks beside those from one.
    ByDecks,
    BySize,
    ByTarget,
    ByLarge,
    /// A score book's.
    Totals,
}

impl ChartName {
    pub const ALL: [Self; 9] = [
        Self::Convergence,
        Self::Error,
        Self::Bars,
        Self::ManyRuns,
        Self::ByDecks,
        Self::BySize,
        Self::ByTarget,
        Self::ByLarge,
        Self::Totals,
    ];

    /// Names the chart in the page and in saved files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Convergence => "chart",
            Self::Error => "error-chart",
            Self::Bars => "bar-chart",
            Self::ManyRuns => "many-runs-chart",
            Self::ByDecks => "decks-chart",
            Self::BySize => "size-chart",
            Self::ByTarget => "target-chart",
            Self::ByLarge => "large-chart",
            Self::Totals => "totals-chart",
        }
    }
}

/// Charts are drawn at their real size, so that their text is as legible on a phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub chart: ChartName,
    pub width: i32,
    pub height: i32,
    pub is_in_view: bool,
}

#[derive(Default)]
pub struct Charts {
    pub placements: Vec<Placement>,
    pub(super) cursor: Option<(ChartName, usize)>,
}

impl Charts {
    pub fn placement(&self, chart: ChartName) -> Option<Placement> {
        self.placements.iter().copied().find(|it| it.chart == chart)
    }

    pub fn cursor(&self, chart: ChartName) -> Option<usize> {
        self.cursor.filter(|(name, _)| *name == chart).map(|(_, stop)| stop)
    }
}
