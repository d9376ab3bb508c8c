use serde::{Deserialize, Serialize};

use super::course::{Choices, LESSONS, Lesson, NO_NIU, OnHandout, Picture, Step, one_deal};
use crate::jobs::{ManyRuns, Subject};
use crate::link::{Choice, Classroom, Guess, Lang, Link, Number, Pace, PinnedRun, Reader};
use crate::parts::simulation::{self, RemoteKey, RunAction, Simulation, natural_rival};
use crate::questions::Question;
use crate::screen::Screen;
use crate::world::{Effect, Snapshot, Spot, World};

const LESSON: &str = "lesson";
const STEP: &str = "step";
const CHOICE: &str = "choice";
const SHOWN: &str = "shown";
/// The hundred runs are read after these numbers of deals.
pub(super) const STOPS: [u64; 19] = [
    10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 7000,
    10_000,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// `None` is the list of lessons.
    Open(Option<Place>),
    /// Does what comes next: starts the picture, hurries it, or goes on. A clicker needs no more.
    Forward,
    /// Shows the step before, with its answer.
    Back,
    DealAgain,
    Choose(usize),
    Print,
    Run(RunAction),
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Guessing,
    Dealing,
    Answered,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lessons {
    place: Option<Place>,
    pub choice: Option<usize>,
    /// The person has asked the picture for its answer.
    is_shown: bool,
    /// The other steps of this lesson were left so.
    left: Vec<Left>,
    pub simulation: Snapshot<Simulation>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Left {
    place: Place,
    choice: Option<usize>,
    guess: Option<Guess>,
    is_shown: bool,
}

impl Place {
    fn all() -> impl Iterator<Item = Self> {
        let steps =
            |lesson: usize| (0..LESSONS[lesson].steps.len()).map(move |step| Self { lesson, step });
        (0..LESSONS.len()).flat_map(steps)
    }

    /// Gives the link to this step alone, on the page and in the language of `address`.
    pub fn link(self, address: &Link) -> Link {
        Link::to(address.path())
            .with(LESSON, self.lesson + 1)
            .with(STEP, self.step + 1)
            .with_some(Lang::PARAM, address.get(Lang::PARAM))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&it| it != self).nth(1)
    }

    fn previous(self) -> Option<Self> {
        Self::all().take_while(|&it| it != self).last()
    }
}

impl Lessons {
    /// The result is `None` on the list of lessons.
    pub fn current(&self) -> Option<(Place, &'static Lesson, &'static Step)> {
        let place = self.place?;
        let lesson = LESSONS.as_slice().get(place.lesson)?;
        Some((place, lesson, lesson.steps.get(place.step)?))
    }

    pub fn phase(&self) -> Phase {
        let picture = self.current().map_or(Picture::Point, |(.., step)| step.picture);
        let is_done =
            self.simulation.driver().is_some_and(|it| it.phase == simulation::Phase::Done);
        match self.is_shown {
            false if picture.takes_guess() => Phase::Guessing,
            true if picture.trials().is_some() && !is_done => Phase::Dealing,
            _ => Phase::Answered,
        }
    }

    pub fn takes_percentage(&self) -> bool {
        self.current().is_some_and(|(.., step)| step.picture.takes_percentage())
    }

    fn runs_of(&self, question: Question) -> Option<ManyRuns> {
        Some(ManyRuns {
            subject: Subject::Question(question),
            seed: self.simulation.settings.seed?,
            stops: STOPS.into(),
            outcomes: vec![Question::YES],
        })
    }

    pub fn runs_of_step(&self) -> Option<ManyRuns> {
        self.current().filter(|(.., step)| step.picture.has_many_runs())?;
        self.runs_of(self.simulation.study()?.subject.question()?.clone())
    }

    pub fn runs_of_handout(&self) -> Option<ManyRuns> {
        self.current().filter(
            |(_, lesson, _)| matches!(lesson.handout, OnHandout::Picture(it) if it.has_many_runs()),
        )?;
        self.runs_of(one_deal(NO_NIU))
    }

    /// Notes how the step in view was left. The steps of a lesson share a seed, so that one goes on
    /// with the runs of the last.
    fn leave_for(&mut self, place: Option<Place>, world: &mut World) {
        let is_same_lesson = place.map(|it| it.lesson) == self.place.map(|it| it.lesson);
        let seed = self.simulation.settings.seed.filter(|_| is_same_lesson);
        if let Some(here) = self.place {
            let Self { choice, is_shown, .. } = *self;
            let guess = self.simulation.classroom.guess;
            self.left.push(Left { place: here, choice, is_shown, guess });
        }
        self.left.retain(|it| place.is_some_and(|place| place.lesson == it.place.lesson));
        (self.place, self.choice, self.is_shown) = (place, None, false);
        if place.is_none() {
            self.simulation.rest(world);
        }
        self.simulation.clear(world);
        self.simulation.settings.seed = seed;
    }

    fn open(&mut self, place: Option<Place>, world: &mut World) {
        self.leave_for(place, world);
        if let Some(left) = self.left.extract_if(.., |it| Some(it.place) == place).last() {
            (self.choice, self.is_shown) = (left.choice, left.is_shown);
            self.simulation.classroom.guess = left.guess;
            self.simulation.settings.pace = Pace::Max;
        }
        world.mark_history_entry();
        world.scroll_to(Spot::Top);
        world.drop_double_tap();
    }

    fn forward(&mut self, place: Place, world: &mut World) {
        match self.phase() {
            Phase::Guessing if world.stops_at_refused_field() => {}
            Phase::Guessing => {
                self.is_shown = true;
                self.simulation.settings.pace = Pace::Brisk;
                world.drop_double_tap();
            }
            Phase::Dealing => {
                self.simulation.settings.pace = Pace::Max;
                self.simulation.act(RunAction::Start, world);
                world.drop_double_tap();
            }
            Phase::Answered => self.open(place.next(), world),
        }
    }
}

impl Screen for Lessons {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        let place = reader.place(LESSON, LESSONS.len()).map(|lesson| Place {
            lesson,
            step: reader.place(STEP, LESSONS[lesson].steps.len()).unwrap_or(0),
        });
        self.leave_for(place, world);
        self.left.retain(|it| Some(it.place) != place);
        if place.is_some() {
            self.choice = reader.place(CHOICE, Choices::COUNT);
            self.is_shown = reader.switch(SHOWN);
            self.simulation.settings.seed = reader.seed().or(self.simulation.settings.seed);
            self.simulation.settings.pace = Pace::Max;
            self.simulation.read_classroom(reader);
        }
    }

    /// A step that is still to be guessed has no seed, so that a class all deal their own cards.
    fn write(&self, link: Link, _: &World) -> Link {
        let Some((place, ..)) = self.current() else { return link };
        let Simulation { settings, classroom, .. } = &*self.simulation;
        place
            .link(&link)
            .with_some(CHOICE, self.choice.map(|choice| choice + 1))
            .with_switch(SHOWN, self.is_shown)
            .with_some(Number::Seed.param(), settings.seed.filter(|_| self.is_shown))
            .with_classroom(&Classroom { hides_exact: false, pin: None, ..classroom.clone() })
    }

    /// Whoever gets the link makes their own guess.
    fn link_to_share(&self, address: Link) -> Option<Link> {
        Some(self.current().map_or(address.clone(), |(place, ..)| place.link(&address)))
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let is_guessing = self.phase() == Phase::Guessing;
        let takes_percentage = is_guessing && self.takes_percentage();
        let takes_choice = is_guessing && !takes_percentage;
        match (action, self.current().map(|(place, ..)| place)) {
            (Action::Open(place), _) => self.open(place, world),
            (_, None) => {}
            (Action::Forward, Some(place)) => self.forward(place, world),
            (Action::Back, Some(place)) if place.step == 0 && !self.simulation.is_presenting() => {
                self.open(None, world)
            }
            (Action::Back, Some(place)) => {
                self.open(place.previous(), world);
                self.is_shown = true;
                self.simulation.settings.pace = Pace::Max;
            }
            (Action::DealAgain, _) => {
                let guess = self.simulation.classroom.guess;
                self.simulation.clear(world);
                self.simulation.classroom.guess = guess;
                self.simulation.settings.pace = Pace::Brisk;
            }
            (Action::Choose(choice), _) if takes_choice && choice < Choices::COUNT => {
                self.choice = Some(choice)
            }
            (Action::Print, _) => world.ask(Effect::Print),
            (Action::Run(action @ RunAction::Present(_)), _) => {
                _ = self.simulation.act(action, world)
            }
            (
                Action::Run(
                    action @ (RunAction::Guess(_) | RunAction::Key(RemoteKey::MoveGuess(_))),
                ),
                _,
            ) if takes_percentage => {
                self.simulation.act(action, world);
            }
            (Action::Choose(_) | Action::Run(_), _) => {}
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        let Some((_, lesson, step)) = self.current() else {
            // The first lesson has a count in its title.
            (LESSONS[0].want)(world);
            return self.simulation.catch_up(None, world);
        };
        (lesson.want)(world);
        let study = (step.study)(world);
        let phase = self.phase();
        let Simulation { settings, classroom, .. } = &mut *self.simulation;
        let seed = *settings.seed.get_or_insert_with(|| world.random_seed());
        settings.trials = step.picture.trials();
        classroom.hides_exact = settings.trials.is_some() && phase != Phase::Answered;
        let rival = natural_rival(&study.subject).filter(|_| step.picture == Picture::Comparison);
        classroom.pin = rival.zip(settings.trials).map(|(subject, trials)| PinnedRun {
            subject,
            seed: seed ^ 1,
            trials,
        });
        self.simulation.catch_up(Some(study), world);

        // A reload or a visit to another screen has stopped the run, and nothing else would start it.
        let has_failed = self.simulation.driver().is_some_and(|it| it.has_failed);
        if phase == Phase::Dealing && !self.simulation.is_running() && !has_failed {
            self.simulation.act(RunAction::Start, world);
        }
        world.want(self.runs_of_step());
        world.want(self.runs_of_handout());
    }

    /// Whoever comes back after finishing a lesson wants another.
    fn resume(&mut self, world: &mut World) {
        if self.current().is_some_and(|(.., step)| step.picture == Picture::Point) {
            self.leave_for(None, world);
        }
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
