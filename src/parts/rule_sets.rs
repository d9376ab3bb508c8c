//! What both games show of whose rules are in force, and of the person's own sets.

use yew::prelude::*;

use crate::book::NameProblem;
use crate::link::Lang;
use crate::settings::{InForce, RuleSet, RulesAction};
use crate::store::OwnRules;
use crate::widgets::{Button, Field, Sends, use_lang};
use crate::world::{Snapshot, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Person,
    /// The rules are a link's, or are being tried out.
    Screen,
    Book,
}

/// Some rules, with all that a control needs to show and change them.
#[derive(Clone, PartialEq, Properties)]
pub struct RulesProps<R: RuleSet> {
    pub rules: R,
    pub owner: Owner,
    pub world: Snapshot<World>,
    pub act: Callback<RulesAction<R>>,
}

impl<R: RuleSet> RulesProps<R> {
    pub fn of(
        in_force: &InForce<R>,
        world: &Snapshot<World>,
        act: Callback<RulesAction<R>>,
    ) -> Self {
        let owner = if in_force.is_own(world) { Owner::Person } else { Owner::Screen };
        Self { rules: in_force.get(), owner, world: world.clone(), act }
    }

    /// Gives a callback that makes an edit of what it is called with.
    pub fn editing<T>(&self, edit: impl Fn(T) -> R::Edit + 'static) -> Callback<T> {
        self.act.reform(move |value| RulesAction::Edit(edit(value)))
    }
}

/// How a set is put into words.
pub trait Described: RuleSet {
    /// Names a preset, or a set that the person has not named.
    fn plain_name(&self, lang: Lang) -> String;
    fn summary(&self, lang: Lang) -> String;

    /// Sets that would have the same name are numbered.
    fn name(&self, own: &OwnRules<Self>, lang: Lang) -> String {
        let name_at = |place: usize| match own.sets[place].name.as_str() {
            "" => own.sets[place].rules.plain_name(lang),
            given => given.into(),
        };
        let Some(place) = own.place_of(self) else { return self.plain_name(lang) };
        match (0..place).filter(|&earlier| name_at(earlier) == name_at(place)).count() {
            0 => name_at(place),
            twins => format!("{} {}", name_at(place), twins + 1),
        }
    }
}

/// Says that the rules on this screen are not the person's own, if they are not.
#[component]
pub fn LinkedRules<R: RuleSet>(props: &RulesProps<R>) -> Html {
    let lang = use_lang();
    // Whoever has saved no rules gets these anyway.
    let are_usual = R::chosen(&props.world.records).is_none() && props.rules == R::default();
    if props.owner != Owner::Screen || are_usual {
        return html! { <div hidden=true /> };
    }
    html! {
        <div class="linked-rules screen-only" data-testid="linked-rules">
            <p>{lang.not_own_rules()}</p>
            if props.rules.can_be_kept() {
                <Button on_press={props.act.sending(RulesAction::Keep)}>{lang.keep_rules()}</Button>
            }
            if R::chosen(&props.world.records).is_some() {
                <Button on_press={props.act.sending(RulesAction::UseOwn)}>{lang.use_own_rules()}</Button>
            }
        </div>
    }
}

/// The person's own sets. The one in force can be named, and the others chosen or deleted.
#[component]
pub fn OwnSets<R: Described>(props: &RulesProps<R>) -> Html {
    let lang = use_lang();
    let RulesProps { rules, world, act, .. } = props;
    let own = R::own_rules(&world.records);
    let in_force = own.place_of(rules);
    let chosen = own.chosen.as_ref().and_then(|chosen| own.place_of(chosen));
    let check = move |name: String| {
        let length = name.trim().chars().count();
        (length > OwnRules::<R>::LONGEST_NAME)
            .then(|| lang.name_problem(NameProblem::TooLong(length)))
    };
    let set = |place: usize, rules: &R| {
        let name = rules.name(own, lang);
        html! {
            <li key={place} data-testid="own-set">
                <Button pressed={in_force == Some(place)} on_press={act.sending(RulesAction::Choose(rules.clone()))}>
                    <b>{&name}</b>
                    <small>{rules.summary(lang)}</small>
                </Button>
                if chosen != Some(place) && in_force != Some(place) {
                    <Button
                        class="quiet"
                        label={lang.labelled(lang.delete(), &name)}
                        on_press={act.sending(RulesAction::Remove(rules.clone()))}
                    >
                        {lang.delete()}
                    </Button>
                }
            </li>
        }
    };
    html! {
        <div class="own-sets" hidden={own.sets.is_empty() && own.removed.is_empty()}>
            <h2 class="minor">{lang.your_rule_sets()}</h2>
            <ul>{for own.sets.iter().enumerate().map(|(place, it)| set(place, &it.rules))}</ul>
            if let Some(removed) = own.removed.last() {
                <Button class="quiet" on_press={act.sending(RulesAction::Restore)}>
                    {lang.restore_set(if removed.name.is_empty() { removed.rules.plain_name(lang) } else { removed.name.clone() })}
                </Button>
            }
            if let Some(place) = in_force {
                <Field
                    name="set-name"
                    test_id="set-name"
                    label={lang.name_these_rules()}
                    value={own.sets[place].name.clone()}
                    placeholder={lang.set_name_example()}
                    {check}
                    on_apply={act.reform({
                        let rules = rules.clone();
                        move |name| RulesAction::Rename(rules.clone(), name)
                    })}
                />
            }
        </div>
    }
}
