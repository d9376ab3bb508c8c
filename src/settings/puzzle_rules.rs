//! The settings of 24, as a set that can be edited and owned.

use super::{InForce, RuleSet, RulesAction};
use crate::link::{DealSettings, Large, Link, NamedGame, Number, Pile, Practice, Reader};
use crate::store::{OwnRules, Records};
use crate::twenty_four::{Decks, Faces, Level, Op, Pattern, Rules, Signs, Steps};
use crate::world::{Handoff, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeEdit {
    /// A target that is named is no longer drawn. `None` asks for the usual one of the pile.
    Target(Option<i32>),
    /// The last operator stays.
    Op(Op, bool),
    AnyCards(bool),
    Faces(Faces),
    Steps(Steps),
    Signs(Signs),
    Size(usize),
    Ranks(u8),
    Decks(Decks),
    Pile(Pile),
    Large(Large),
    DrawsTarget(bool),
    Level(Option<Level>),
    Pattern(Option<Pattern>),
    WithUnsolvable(bool),
}

impl RuleSet for Practice {
    type Edit = PracticeEdit;

    fn edited(&self, edit: PracticeEdit) -> Self {
        let mut edited = *self;
        let Self { rules, deal, .. } = &mut edited;
        match edit {
            PracticeEdit::Target(target) => {
                *rules = rules
                    .with_target(target.unwrap_or(Rules::default().target()))
                    .unwrap_or(*rules);
                deal.draws_target = target.is_none() && deal.pile == Pile::Tiles;
            }
            PracticeEdit::Op(op, is_on) => {
                let mut ops = rules.ops();
                ops.retain(|&it| it != op);
                ops.extend(is_on.then_some(op));
                *rules = rules.with_ops(&ops).unwrap_or(*rules);
            }
            PracticeEdit::AnyCards(is_on) => *rules = rules.with_any_cards(is_on),
            PracticeEdit::Faces(faces) => *rules = rules.with_faces(faces),
            PracticeEdit::Steps(steps) => *rules = rules.with_steps(steps),
            PracticeEdit::Signs(signs) => *rules = rules.with_signs(signs),
            PracticeEdit::Size(size) => deal.size = size,
            PracticeEdit::Ranks(ranks) => deal.ranks = ranks,
            PracticeEdit::Decks(decks) => deal.decks = decks,
            PracticeEdit::Pile(pile) => {
                deal.pile = pile;
                deal.draws_target = pile == Pile::Tiles;
            }
            PracticeEdit::Large(large) => deal.large = large,
            PracticeEdit::DrawsTarget(is_on) => deal.draws_target = is_on,
            PracticeEdit::Level(level) => edited.level = level,
            PracticeEdit::WithUnsolvable(is_on) => edited.with_unsolvable = is_on,
            PracticeEdit::Pattern(None) => edited.pattern = None,
            // Most patterns are of one or two levels only.
            PracticeEdit::Pattern(pattern) => edited = Self { pattern, level: None, ..edited },
        }
        edited.deal = edited.deal.tidied();
        if edited.deal.pile != Pile::Cards {
            edited.rules = edited.rules.with_signs(Signs::None);
        }
        // Other rules have other patterns, and tiles have none.
        if edited.game() != self.game() || edited.deal.pile == Pile::Tiles {
            edited.pattern = None;
        }
        edited.without_drawn_target()
    }

    fn is_preset(&self) -> bool {
        NamedGame::of(self.rules, self.deal).is_some()
    }

    fn game(&self) -> Self {
        let deal = DealSettings { large: Large::default(), ..self.deal };
        Self { rules: self.rules, deal, ..Self::default() }.without_drawn_target()
    }

    /// A later visit would not expect a pattern.
    fn lasting(&self) -> Self {
        Self { pattern: None, ..*self }.without_drawn_target()
    }

    /// Play cannot deal as many cards as Odds can count.
    fn can_be_kept(&self) -> bool {
        Number::PracticeSize.range().contains(&(self.deal.size as i128))
    }

    fn own_rules(records: &Records) -> &OwnRules<Self> {
        &records.puzzle_rules
    }

    /// Nobody is asked which 24 they play: it is the classic game until they choose another.
    fn chosen(records: &Records) -> Option<Self> {
        Some(records.puzzle_rules.chosen.unwrap_or_default())
    }

    fn change_own_rules(records: &mut Records, change: impl Fn(&mut OwnRules<Self>) + 'static) {
        records.puzzle_rules.change(change);
    }
}

impl InForce<Practice> {
    /// Reads the link of a screen that deals puzzles. Any but a bare link means the same to everyone.
    pub fn read(&mut self, reader: &mut Reader<'_>, world: &World) {
        let linked = (!reader.link().is_bare()).then(|| reader.practice().without_drawn_target());
        self.open(linked, world);
    }

    /// Acts on a screen that is for several people. Where the device has several players, a change
    /// there is no choice of the one who happened to play last.
    pub fn act_for_all(&mut self, action: RulesAction<Practice>, world: &mut World) {
        let has_several = world.records.players.present().len() > 1;
        match action {
            RulesAction::Choose(rules) if has_several => {
                self.try_out(rules);
                world.mark_history_entry();
            }
            RulesAction::Edit(edit) if has_several => self.act(RulesAction::TryOut(edit), world),
            action => self.act(action, world),
        }
    }

    /// Reads the link of a screen that has no use for a level.
    pub fn read_game(&mut self, reader: &mut Reader<'_>, world: &World) {
        if reader.link().is_bare() {
            return self.open(None, world);
        }
        let linked = Practice {
            rules: reader.puzzle_rules(),
            deal: reader.deal(Number::Size),
            ..Practice::default()
        };
        self.open_game(linked.without_drawn_target(), world);
    }

    /// Leads to another screen that deals puzzles. A bare link stands for the person's own rules,
    /// and takes the place of any others that the screen was left with.
    pub fn handoff_to(&self, path: &'static str, world: &World) -> Handoff {
        let link = Link::to(path);
        let is_own = Practice::chosen(&world.records) == Some(self.get());
        Handoff::Follow(if is_own { link } else { link.with_practice(self.get()) })
    }

    /// Rules and a deal that are just the person's own stand for their whole set, level and all.
    pub fn open_game(&mut self, linked: Practice, world: &World) {
        let is_own = Practice::chosen(&world.records)
            .is_some_and(|own| (own.rules, own.deal) == (linked.rules, linked.deal));
        self.open((!is_own).then_some(linked), world);
    }
}
