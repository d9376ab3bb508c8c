use super::state::Source;
use super::{Action, Solve};
use crate::game::Puzzle;
use crate::link::{
    CARDS, DealSettings, HIDE, Link, Number, ONCE, Pile, Practice, Reader, SOLVABLE, paths,
};
use crate::parts::solutions::Unfolded;
use crate::screen::Screen;
use crate::settings::RuleSet;
use crate::twenty_four::Hand;
use crate::world::World;

const PICK: &str = "pick";
/// This is short for a hand that can be solved, with its answers hidden.
const WELCOME: &str = "welcome";

impl Solve {
    /// A link that does not say how many cards to deal means as many as it has.
    fn implied_size(&self) -> usize {
        let cards = self.entry.cards().len();
        let is_hand = !self.is_dealing()
            && self.cards_to_pick() == 0
            && (Hand::MIN_SIZE..=Hand::MAX_SIZE).contains(&cards);
        if is_hand { cards } else { DealSettings::default().size }
    }

    /// Gives a link that plays this hand under this screen's rules. A target that was typed
    /// with the cards is for them alone.
    pub fn play_link(&self, world: &World) -> Option<Link> {
        self.job()?;
        let practice = Practice { rules: self.hand_rules(), ..self.rules.get() };
        let verdict = self.answer(world).report.and_then(|answer| answer.is_solvable());
        let is_solvable = verdict == Some(true);
        Some(
            Puzzle::new(self.entry.cards().into(), practice)
                .ok()?
                .link(paths::PLAY)
                .with_switch(ONCE, self.rules.before_trial().is_some())
                .with_switch(SOLVABLE, is_solvable),
        )
    }

    /// How many cards are on the table is no part of the rules, so it never makes them a stranger's.
    fn open_rules(&mut self, linked: Practice, world: &World) {
        let sized =
            |size| Practice { deal: DealSettings { size, ..linked.deal }.tidied(), ..linked };
        let own = Practice::chosen(&world.records).unwrap_or_default();
        self.rules.open_game(sized(own.deal.size), world);
        if !self.rules.is_own(world) {
            let as_linked = sized(self.size.unwrap_or(linked.deal.size));
            self.rules.open_game(
                if as_linked.can_be_kept() {
                    as_linked
                } else {
                    sized(DealSettings::default().size)
                },
                world,
            );
        }
    }
}

impl Screen for Solve {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        let link = reader.link();
        let mut entry = std::mem::take(&mut self.entry);
        entry.set(Vec::new());
        *self =
            Self { entry, unfolded: self.unfolded, listed: self.listed.take(), ..Self::default() };
        if link.is_bare() {
            self.rules.open(None, world);
            return self.ask_for_easy_hand(world);
        }

        let linked = Practice {
            rules: reader.puzzle_rules(),
            deal: reader.deal(Number::Size),
            ..Practice::default()
        };
        self.rules.open(Some(linked.without_drawn_target()), world);
        let names_target =
            link.get(Number::Target.param()).is_some() && !reader.has_random_target();
        self.drawn_target =
            (names_target && linked.deal.draws_target).then_some(linked.rules.target());
        let is_welcome = reader.switch(WELCOME);
        self.hides_answers = reader.switch(HIDE) || is_welcome;
        let to_pick = reader.integer(PICK, Number::Size.range()).map(|size| size as usize);
        if reader.switch(SOLVABLE) || is_welcome {
            self.ask_for_easy_hand(world);
        }
        if let Some(text) = link.get(CARDS) {
            let target = self.entry.read(text, self.reading_of(text));
            self.source = Source::Given;
            self.aim_at(target);
            if to_pick.is_some() {
                self.entry.go_on_picking();
                self.correcting = to_pick;
            }
        }
        self.size = Some(if link.get(Number::Size.param()).is_some() {
            linked.deal.size
        } else {
            self.implied_size()
        });
        self.correcting.take_if(|to_pick| self.size == Some(*to_pick));
        self.open_rules(self.rules.get(), world);
    }

    fn write(&self, link: Link, _: &World) -> Link {
        let deal = self.deal();
        let cards = (!self.is_dealing()).then(|| self.entry.param(self.reading()));
        let names_size = deal.pile != Pile::Tiles && deal.size != self.implied_size();
        let is_half_picked = !self.is_dealing() && self.cards_to_pick() > 0;
        link.with_some(CARDS, cards)
            .with_puzzle_rules(self.hand_rules())
            .with_deal(DealSettings { size: DealSettings::default().size, ..deal })
            .with_drawn_target(self.hand_rules().target())
            .with_some(Number::Size.param(), names_size.then_some(deal.size))
            .with_switch(HIDE, self.hides_answers)
            .with_switch(SOLVABLE, matches!(self.source, Source::EasyToCome(_)))
            .with_some(PICK, is_half_picked.then(|| self.size_to_pick()))
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.apply(action, world);
    }

    fn catch_up(&mut self, world: &mut World) {
        self.deal_if_needed(world);
        if self.is_dealing() {
            return;
        }
        let job = self.job();
        if job != self.listed {
            self.unfolded = Unfolded::default();
            self.listed = job.clone();
        }
        world.want(job);
    }

    /// Cards that the person gave stay under other rules, and those that the app dealt make way.
    fn resume(&mut self, world: &mut World) {
        let before = self.rules.get().game();
        self.rules.resume(world);
        if self.rules.get().game() != before {
            self.size = None;
            if self.source != Source::Given {
                self.ask_for_easy_hand(world);
            }
        }
    }
}
