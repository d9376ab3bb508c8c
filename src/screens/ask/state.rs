use serde::{Deserialize, Serialize};

use super::{Form, Given, Sentence, Standing};
use crate::link::{GUESS, HIDE, Link, Number, Practice, Reader, Reading, paths};
use crate::niu::HouseRules;
use crate::parts::simulation::{RunAction, Simulation, Study, Topic};
use crate::questions::{Game, Question};
use crate::screen::Screen;
use crate::settings::{InForce, RulesAction};
use crate::twenty_four::Limit;
use crate::world::{Snapshot, Spot, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    PuzzleRules(RulesAction<Practice>),
    HouseRules(RulesAction<HouseRules>),
    Sample(usize),
    /// Hides the answers to the samples, or no longer.
    GuessFirst(bool),
    Form(Form),
    Outcome(Topic),
    Given(Given),
    Cards(String),
    Standing(Standing),
    /// `None` asks for the usual number.
    Number(Number, Option<i128>),
    Run(RunAction),
}

/// Each game has one of these, at its own path.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ask {
    pub is_niu: bool,
    pub puzzle_rules: InForce<Practice>,
    pub house_rules: InForce<HouseRules>,
    /// Until there is one, only the samples are shown.
    pub sentence: Option<Sentence>,
    /// Each sample begins with its answer hidden, also after one has been revealed.
    #[serde(default)]
    pub guesses_first: bool,
    pub simulation: Snapshot<Simulation>,
}

impl Ask {
    /// The result is `None` if the settings of 24 make no deal.
    pub fn game(&self) -> Option<Game> {
        if self.is_niu {
            return Some(Game::Niu(self.house_rules.get()));
        }
        let practice = self.puzzle_rules.get();
        Some(Game::TwentyFour(practice.rules, practice.deal_for(Limit::Counting).ok()?))
    }

    pub fn question(&self) -> Option<Question> {
        self.sentence.as_ref()?.question(self.game()?)
    }

    pub(super) fn reading(&self) -> Reading {
        if self.is_niu { Reading::Playing } else { Reading::Few }
    }

    /// A new question starts its own run, unless a guess is to come first.
    fn edit(&mut self, world: &mut World, change: impl FnOnce(&mut Sentence)) {
        let before = self.sentence.clone();
        change(self.sentence.get_or_insert_with(|| Sentence::usual(self.is_niu)));
        if self.sentence != before {
            self.simulation.start_anew(world);
            world.forget_stopped_jobs();
            world.mark_history_entry();
        }
    }
}

impl Screen for Ask {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.is_niu = paths::is_niu(reader.link().path());
        if self.is_niu {
            self.house_rules.read(reader, world);
        } else {
            self.puzzle_rules.read_game(reader, world);
        }
        self.sentence = self.read_sentence(reader);
        self.simulation.read(reader);
        self.simulation.read_classroom(reader);
        // Here `outcome` is a part of the sentence, and no other run can be compared with this one.
        self.simulation.settings.outcome = None;
        self.simulation.classroom.pin = None;
        self.guesses_first |= self.simulation.classroom.hides_exact;
        self.simulation.classroom.hides_exact |= self.guesses_first && self.sentence.is_none();
    }

    fn write(&self, link: Link, _: &World) -> Link {
        let Practice { rules, deal, .. } = self.puzzle_rules.get();
        let link = match self.is_niu {
            true => link.with_house_rules(&self.house_rules.get()),
            false => link.with_puzzle_rules(rules).with_deal(deal),
        };
        let Some(sentence) = &self.sentence else {
            return link.with_switch(HIDE, self.simulation.classroom.hides_exact);
        };
        self.write_sentence(link, sentence)
            .with_run(&self.simulation.settings)
            .with_classroom(&self.simulation.classroom)
    }

    /// Whoever gets the link makes their own guess.
    fn link_to_share(&self, address: Link) -> Option<Link> {
        Some(address.without(GUESS).without(HIDE).with_switch(HIDE, self.guesses_first))
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let (is_niu, reading) = (self.is_niu, self.reading());
        match action {
            Action::PuzzleRules(action) if !is_niu => self.puzzle_rules.act(action, world),
            Action::HouseRules(action) if is_niu => self.house_rules.act(action, world),
            Action::Form(Form::Total) if !is_niu => {}
            Action::PuzzleRules(_) | Action::HouseRules(_) | Action::Run(RunAction::Chart(_)) => {}
            Action::Run(action) => {
                self.simulation.act(action, world);
                self.guesses_first |= self.simulation.classroom.hides_exact;
            }
            Action::GuessFirst(is_on) => {
                self.guesses_first = is_on;
                if !is_on || self.sentence.is_none() {
                    self.simulation.classroom.hides_exact = is_on;
                }
            }
            Action::Sample(place) => {
                if let Some(sample) = Sentence::samples(is_niu).into_iter().nth(place) {
                    if self.sentence.as_ref() != Some(&sample) {
                        self.simulation.classroom.hides_exact = self.guesses_first;
                    }
                    self.edit(world, |sentence| *sentence = sample);
                    world.page.drafts.clear();
                    world.scroll_to(Spot::Top);
                    world.drop_double_tap();
                }
            }
            Action::Form(form) => self.edit(world, |it| it.form = form),
            Action::Outcome(topic) => self.edit(world, |it| it.outcome = topic.key()),
            Action::Given(given) => self.edit(world, |it| it.given = given),
            Action::Cards(text) => self.edit(world, |it| _ = it.cards.type_in(&text, reading)),
            Action::Standing(standing) => self.edit(world, |it| it.standing = standing),
            Action::Number(number, value) => self.edit(world, |it| it.set(number, value, is_niu)),
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        let topic = self.sentence.as_ref().zip(self.game()).map(|(it, game)| it.topic(&game));
        let asked = self.question().filter(Question::is_possible).zip(topic);
        let study = asked.map(|(question, topic)| Study::of_question(question, topic, world));
        self.simulation.catch_up(study, world);
    }

    fn resume(&mut self, world: &mut World) {
        self.puzzle_rules.resume(world);
        self.house_rules.resume(world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
