//! What a person can do with a simulation.

use super::pinned::Pinned;
use super::{Driver, Phase, RemoteKey, Simulation, Study, Topic, natural_rival};
use crate::jobs::Subject;
use crate::link::{Confidence, Guess, HalfWidth, Pace, PinnedRun, RunSettings, SampleSize};
use crate::world::{Effect, Spot, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunAction {
    Start,
    Pause,
    /// Deal so many more, and wait.
    Step(u64),
    /// Runs again with other cards, and leaves this path behind.
    TryAgain,
    /// Runs again with the same cards.
    Replay,
    /// Goes on to ten times the trials.
    Lengthen,
    ClearEarlierRuns,
    Pace(Pace),
    /// For each of these three, `None` asks for the usual.
    Trials(Option<u64>),
    Seed(Option<u64>),
    Workers(Option<usize>),
    Precision(Option<HalfWidth>),
    Chart(Topic),
    ShowWholeRun(bool),
    Export,
    Print,

    HideExact(bool),
    Guess(Option<Guess>),
    Pin,
    Unpin,
    /// Pins this run, and runs the natural rival of its rules.
    Compare,
    Present(bool),

    Confidence(Confidence),
    SampleSize(SampleSize),
    AnotherHundred,
    Key(RemoteKey),
}

impl Simulation {
    pub fn can_lengthen(&self) -> bool {
        self.driver().is_some_and(|it| {
            it.phase == Phase::Done && !it.is_precise() && it.trials() < RunSettings::MAX_TRIALS
        })
    }

    /// A run that is pinned already stays so, as far as it has ever come. A question has no pin.
    pub(super) fn pin(&mut self) {
        let Some(Driver { plan, run, .. }) = &self.driver else { return };
        let pinned_so_far = self.classroom.pin.as_ref().filter(|_| self.is_pinned_itself());
        if run.tally().trials <= pinned_so_far.map_or(0, |pin| pin.trials)
            || plan.subject.question().is_some()
        {
            return;
        }
        let pin = PinnedRun {
            subject: plan.subject.clone(),
            seed: plan.seed,
            trials: run.tally().trials,
        };
        self.pinned = Some(Pinned::new(pin.clone(), Some(run.clone())));
        self.classroom.pin = Some(pin);
    }

    /// Gives the rival that Compare wants dealt, for the screen to try out its rules.
    pub fn act(&mut self, action: RunAction, world: &mut World) -> Option<Subject> {
        if matches!(action, RunAction::Start | RunAction::TryAgain)
            && world.stops_at_refused_field()
        {
            return None;
        }
        let can_lengthen = self.can_lengthen();
        let is_pinned = self.is_pinned_itself();
        let charted = self.charted().map(|(_, row)| row.topic);
        let (study, driver) = self.study.as_ref().zip(self.driver.as_mut())?;
        let settings = &mut self.settings;
        let classroom = &mut self.classroom;
        let mut rival = None;
        match action {
            RunAction::Key(key) => return self.act(self.action_of(key, world)?, world),
            RunAction::Start => driver.start(world),
            RunAction::Pause => driver.pause(world),
            RunAction::Step(count) => driver.step(count, world),
            RunAction::TryAgain if driver.phase == Phase::Idle => return None,
            RunAction::TryAgain => {
                settings.forget_run();
                self.starts_next = true;
                world.mark_history_entry();
            }
            RunAction::Replay => self.starts_next = true,
            RunAction::Lengthen if can_lengthen => {
                let trials = (driver.trials() * 10).min(RunSettings::MAX_TRIALS);
                settings.trials = Some(trials);
                driver.lengthen(trials, world);
            }
            RunAction::Lengthen => {}
            RunAction::ClearEarlierRuns => self.earlier_runs.clear(),
            RunAction::Pace(pace) => settings.pace = pace,
            RunAction::Trials(trials) => {
                settings.trials = trials;
                world.mark_history_entry();
            }
            RunAction::Seed(seed) => {
                settings.seed = seed;
                settings.sampler = None;
                world.mark_history_entry();
            }
            RunAction::Workers(workers) => {
                settings.workers = workers;
                world.mark_history_entry();
            }
            RunAction::Precision(precision) => {
                settings.precision = precision;
                settings.until = None;
                world.mark_history_entry();
            }
            RunAction::Chart(topic) => {
                // A run that is under way keeps to the row whose precision it set out for.
                let is_bound = settings.precision.is_some() && driver.phase != Phase::Idle;
                let until = settings.until.take().or(charted.map(Topic::key));
                settings.until = until.filter(|key| is_bound && *key != topic.key());
                settings.outcome = Some(topic.key());
                classroom.guess.take_if(|_| charted != Some(topic));
            }
            RunAction::ShowWholeRun(shows) => settings.shows_whole_run = shows,
            RunAction::Export => {
                let name = study.file_name(charted?);
                let name =
                    format!("niu24-run-{name}-seed{}-{}.csv", driver.plan.seed, driver.trials());
                world.save_csv(&name, Study::CSV_HEADER, study.csv_rows(&driver.run));
            }
            RunAction::Print => {
                driver.pause(world);
                world.ask(Effect::Print);
            }
            // A run on the chart would give the answer away, and leave no place for a guess.
            RunAction::HideExact(true) if driver.phase != Phase::Idle => {
                classroom.hides_exact = true;
                self.let_pin_follow(true);
                self.clear(world);
                world.mark_history_entry();
            }
            RunAction::HideExact(hides) => classroom.hides_exact = hides,
            RunAction::Guess(guess) => classroom.guess = guess,
            RunAction::Pin if driver.trials() == 0 => return None,
            RunAction::Compare if driver.trials() == 0 && !is_pinned => return None,
            RunAction::Pin => self.pin(),
            RunAction::Unpin => classroom.pin = None,
            RunAction::Compare => {
                rival = Some(natural_rival(&study.subject)?);
                settings.outcome = charted.map(Topic::key);
                self.starts_next = true;
                self.pin();
                world.mark_history_entry();
            }
            RunAction::Present(is_on) => {
                classroom.is_presenting = is_on;
                world.ask(Effect::FullScreen(is_on));
            }
            RunAction::Confidence(confidence) => settings.confidence = confidence,
            RunAction::SampleSize(size) => settings.sample_size = Some(size),
            RunAction::AnotherHundred => settings.hundred = settings.hundred.wrapping_add(1),
        }
        // One button both hides and reveals, and hiding erases the run.
        if matches!(action, RunAction::HideExact(_)) {
            world.drop_double_tap();
        }
        if action.changes_the_chart() {
            world.scroll_to(Spot::Element(".stage"));
        }
        rival
    }
}

impl RunAction {
    fn changes_the_chart(self) -> bool {
        use RunAction::*;
        match self {
            Start | Step(_) | TryAgain | Replay | Lengthen | Chart(_) | ShowWholeRun(_)
            | HideExact(_) | Pin | Compare | Present(_) => true,
            Pause | ClearEarlierRuns | Pace(_) | Precision(_) | Export | Guess(_) | Unpin
            | Trials(_) | Seed(_) | Workers(_) | Print | Confidence(_) | SampleSize(_)
            | AnotherHundred | Key(_) => false,
        }
    }
}
