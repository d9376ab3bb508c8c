use yew::prelude::*;

use crate::format::number;
use crate::jobs::{Answer, Solve};
use crate::widgets::{Expression, Fraction, use_lang};
use crate::world::{Snapshot, World};

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub job: Solve,
    pub world: Snapshot<World>,
    #[prop_or_default]
    pub hides_answer: bool,
}

/// Says whether a hand makes its target, with the simplest way or the nearest miss.
#[component]
pub fn Verdict(VerdictProps { job, world, hides_answer }: &VerdictProps) -> Html {
    let lang = use_lang();
    let work = world.work(Some(job.clone()));
    let rules = job.rules;
    let target = number(rules.target());
    let (distinct, expressions) = work.report.as_deref().map_or((None, None), Answer::final_counts);
    let (verdict, headline, detail) = match work.report.as_deref() {
        None if work.is_working() => ("working", lang.solving(), Html::default()),
        None | Some(Answer::Undecided) => {
            ("undecided", lang.undecided(), lang.undecided_help().into())
        }
        Some(Answer::Unsolvable { .. })
            if !rules.allows_step(i128::from(rules.target()).into()) =>
        {
            ("unsolvable", lang.unsolvable(target), lang.negative_whole_target().into())
        }
        Some(&Answer::Unsolvable { nearest, with_extra_ops }) => {
            let detail = html! {
                <>
                if rules.has_extra_ops() {
                    {lang.no_way_within_bound(lang.bound())}
                }
                if let (Some((expr, value)), false) = (nearest.zip(nearest.and_then(|it| it.value())), hides_answer) {
                    {lang.nearest()}{" "}<Expression {expr} />{" = "}<b><Fraction {value} /></b>
                }
                if let (Some(expr), false) = (with_extra_ops, hides_answer) {
                    <span class="with-extra-ops" data-testid="with-extra-ops" data-expr={expr.to_string()}>
                        {lang.with_extra_ops(lang.extra_ops_of(expr))}{" "}<b><Expression {expr} /></b>
                    </span>
                }
                </>
            };
            ("unsolvable", lang.unsolvable(target), detail)
        }
        Some(Answer::Solvable { solutions, .. }) => {
            let detail = html! {
                if let (Some((first, _)), false) = (solutions.first(), hides_answer) {
                    <b><Expression expr={first.expr()} /></b>
                }
            };
            ("solvable", lang.solvable(target), detail)
        }
    };
    html! {
        <div class="message">
            <div
                class="verdict"
                role="status"
                data-testid="verdict"
                data-state={verdict}
                data-distinct={distinct.map(|it| it.to_string())}
                data-expressions={expressions.map(|it| it.to_string())}
            >
                <h2>{headline}</h2>
                <p>{detail}</p>
            </div>
        </div>
    }
}
