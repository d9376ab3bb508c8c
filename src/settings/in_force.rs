//! The rules of one screen.

use serde::{Deserialize, Serialize};

use super::RuleSet;
use crate::world::World;

#[derive(Clone, Debug, PartialEq)]
pub enum RulesAction<R: RuleSet> {
    /// Swaps the rules for a preset or one of the person's sets.
    Choose(R),
    Edit(R::Edit),
    /// Edits the rules on this screen alone, even if they are the person's own.
    TryOut(R::Edit),
    /// Makes this screen's rules the person's own.
    Keep,
    UseOwn,
    Rename(R, String),
    Remove(R),
    /// Brings back the set that was last removed.
    Restore,
}

/// A screen's rules are the person's own just if they are the same as the chosen ones. Only then
/// does a choice or an edit reach storage. Otherwise they are a link's, or are being tried out.
/// Trying something out does not keep the person from choosing another game of their own.
///
/// Each game reads its links in its own way: see `read` in `puzzle_rules` and `house_rules`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InForce<R> {
    /// This is `None` while neither the person nor a link has named any rules.
    named: Option<R>,
    /// The person's own rules were these when the screen last looked.
    own_then: Option<R>,
    /// What is being tried out took the place of these.
    before_trial: Option<R>,
    /// The trying out began from the person's own rules, and not from a link's.
    #[serde(default)]
    is_trial_of_own: bool,
}

impl<R: RuleSet> InForce<R> {
    pub fn get(&self) -> R {
        self.named.clone().unwrap_or_default()
    }

    pub fn is_named(&self) -> bool {
        self.named.is_some()
    }

    /// Options that are not remembered for another day make no difference to this.
    pub fn is_own(&self, world: &World) -> bool {
        self.named.as_ref().map(R::lasting) == R::chosen(&world.records)
    }

    pub fn before_trial(&self) -> Option<&R> {
        self.before_trial.as_ref()
    }

    /// Takes on a link's rules, or the person's own if the link has none.
    pub fn open(&mut self, linked: Option<R>, world: &World) {
        let own = R::chosen(&world.records);
        *self = Self { named: linked.or(own.clone()), own_then: own, ..Self::default() };
    }

    /// The screen is shown again. If the person has chosen other rules meanwhile, it follows them.
    pub fn resume(&mut self, world: &World) {
        if self.own_then != R::chosen(&world.records) {
            self.open(None, world);
        }
    }

    pub fn try_out(&mut self, rules: R) {
        if rules != self.get() {
            self.is_trial_of_own |= self.named.as_ref().map(R::lasting) == self.own_then;
            self.before_trial = Some(self.get());
            self.named = Some(rules);
        }
    }

    pub fn end_trial(&mut self) {
        if let Some(before) = self.before_trial.take() {
            self.named = Some(before);
        }
    }

    pub fn act(&mut self, action: RulesAction<R>, world: &mut World) {
        world.records.refresh();
        let before = self.get();

        let is_own = self.is_own(world);
        let changes_only_the_list = matches!(
            action,
            RulesAction::Rename(..) | RulesAction::Remove(_) | RulesAction::Restore
        );
        let records = &mut world.records;
        match action {
            RulesAction::Choose(rules) => {
                // The game in force keeps its options, and so does the person's own.
                let mut known = [before].into_iter().chain(R::chosen(records));
                let rules = known.find(|it| it.game() == rules.game()).unwrap_or(rules);
                if is_own || self.is_trial_of_own {
                    let rules = rules.clone();
                    R::change_own_rules(records, move |own| own.choose(&rules));
                }
                self.open(Some(rules), world);
            }
            RulesAction::Edit(edit) => {
                let after = before.edited(edit);
                if is_own {
                    let after = after.clone();
                    R::change_own_rules(records, move |own| own.edit(&before, &after));
                }
                self.open(Some(after), world);
            }
            RulesAction::TryOut(edit) => self.try_out(before.edited(edit)),
            RulesAction::Keep if !before.can_be_kept() => return,
            RulesAction::Keep => {
                R::change_own_rules(records, move |own| own.choose(&before));
                self.open(Some(self.get()), world);
                world.drop_double_tap();
            }
            RulesAction::UseOwn => {
                self.open(None, world);
                world.drop_double_tap();
            }
            RulesAction::Rename(rules, name) => {
                R::change_own_rules(records, move |own| own.rename(&rules, &name));
            }
            RulesAction::Remove(rules) => {
                R::change_own_rules(records, move |own| own.remove(&rules));
                world.drop_double_tap();
            }
            RulesAction::Restore => R::change_own_rules(records, |own| own.restore()),
        }
        if !changes_only_the_list {
            world.mark_history_entry();
        }
    }
}
