//! A hundred independent runs, each as an interval, to show what a confidence means.

use super::Simulation;
use crate::jobs::ManyRuns;
use crate::link::{Choice, Confidence, SampleSize};
use crate::simulation::{Estimate, Z_95};
use crate::world::{JobState, World};

/// With fewer hits or misses expected in a run, intervals miss at only roughly their stated rate.
const FEWEST_EXPECTED: f64 = 10.0;
/// The usual sample size is the smallest in which so many are expected.
const USUALLY_EXPECTED: f64 = 50.0;

pub struct Intervals {
    pub exact: f64,
    pub sample_size: u64,
    /// Empty until the runs are dealt.
    pub estimates: Vec<Estimate>,
    pub misses: usize,
    pub expected_misses: u64,
    pub is_rough: bool,
    pub job: Option<JobState>,
}

impl Confidence {
    pub fn expected_misses(self) -> u64 {
        ManyRuns::RUNS * u64::from(100 - self.0) / 100
    }

    /// The normal quantile that leaves the rest in the two tails.
    fn quantile(self) -> f64 {
        match self.0 {
            80 => 1.281_551_565_544_6,
            90 => 1.644_853_626_951_472,
            99 => 2.575_829_303_548_9,
            _ => Z_95,
        }
    }
}

/// Of hits or of misses, whichever are rarer.
fn expected(sample_size: u64, p: f64) -> f64 {
    sample_size as f64 * p.min(1.0 - p)
}

impl Simulation {
    /// `None` without an exact value to miss, or for an outcome that is certain or impossible.
    pub(super) fn many_runs_job(&self) -> Option<ManyRuns> {
        let (plan, (_, row)) = (&self.driver()?.plan, self.charted()?);
        let exact = row.exact.filter(|it| (1..it.total()).contains(&it.count()))?.to_f64();
        let sizes = Option::<SampleSize>::all().flatten().map(|it| it.0);
        let usual =
            sizes.reduce(
                |size, larger| if expected(size, exact) < USUALLY_EXPECTED { larger } else { size },
            )?;
        Some(ManyRuns {
            subject: plan.subject.clone(),
            seed: plan.seed.wrapping_add(self.settings.hundred.into()),
            stops: vec![self.settings.sample_size.map_or(usual, |it| it.0)],
            outcomes: row.outcomes.clone(),
        })
    }

    pub fn intervals(&self, world: &World) -> Option<Intervals> {
        let job = self.many_runs_job()?;
        let exact = self.charted()?.1.exact?.to_f64();
        let sample_size = *job.stops.last()?;
        let work = world.work(Some(job));
        let hits = work.report.as_deref().into_iter().flatten().flatten().copied();
        let intervals =
            Intervals::new(exact, sample_size, &hits.collect::<Vec<_>>(), self.settings.confidence);
        Some(Intervals { job: work.state, ..intervals })
    }
}

impl Intervals {
    /// Each run had `sample_size` trials, and one of these numbers of hits.
    pub fn new(exact: f64, sample_size: u64, hits: &[u64], confidence: Confidence) -> Self {
        let interval =
            |&hits: &u64| Estimate::with_quantile(hits, sample_size, confidence.quantile());
        let estimates: Vec<_> = hits.iter().filter_map(interval).collect();
        Self {
            exact,
            sample_size,
            misses: estimates.iter().filter(|it| !it.covers(exact)).count(),
            estimates,
            expected_misses: confidence.expected_misses(),
            is_rough: expected(sample_size, exact) < FEWEST_EXPECTED,
            job: None,
        }
    }
}
