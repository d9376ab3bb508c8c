//! The hand that was last dealt.

use yew::prelude::*;

use super::scene::{Scene, SceneProps};
use crate::cards::TypedCard;
use crate::format::number;
use crate::niu::JudgedHand;
use crate::parts::simulation::{Topic, Trial};
use crate::twenty_four::{Decks, Hand, Undecided};
use crate::widgets::{Chips, Expression, Look};

fn chips(cards: &[TypedCard], scene: &Scene) -> Html {
    let Some((rules, deal)) = scene.study.subject.of_24() else {
        return html! { <Chips cards={cards.to_vec()} /> };
    };
    // Two of the very same card, from several decks, would look like a misdeal. But a colour
    // that is a sign must be seen.
    let shown = |card: &TypedCard| {
        if deal.decks() == Decks::Finite(1) || rules.is_signed() {
            *card
        } else {
            card.with_suit(None)
        }
    };
    let as_numbers = Look::of(cards, rules, deal.into()) == Look::Tiles;
    html! { <Chips cards={cards.iter().map(shown).collect::<Vec<_>>()} {as_numbers} /> }
}

/// Draws each deal of a series as a bar: up for a hit or a win, and down for a loss.
fn strip(scores: &[i32]) -> Html {
    let (low, high) = scores.iter().fold((0, 1), |(low, high), &it| (it.min(low), it.max(high)));
    let floor = f64::from(high - low) / 8.0;
    let bars = |is_drawn: fn(i32) -> bool| {
        let drawn = scores.iter().enumerate().filter(|&(_, &score)| is_drawn(score));
        let end = |score: i32| if score == 0 { -floor } else { f64::from(-score) };
        drawn.map(|(place, &score)| format!("M{place}.5 0V{}", end(score))).collect::<String>()
    };
    html! {
        <svg class="strip" viewBox={format!("0 {} {} {}", -high, scores.len(), high - low)} preserveAspectRatio="none" aria-hidden="true">
            <path class="up" d={bars(|score| score > 0)} />
            <path d={bars(|score| score <= 0)} />
        </svg>
    }
}

/// The cards alone, or the series, for when they go by too fast to be read.
#[component]
pub fn LastHand(SceneProps { scene }: &SceneProps) -> Html {
    let trial = scene.driver.run.last_trial();
    if !trial.scores.is_empty() {
        return strip(&trial.scores);
    }
    let cards = &trial.cards[..trial.cards.len().min(Hand::MAX_SIZE)];
    html! { <span class="groups" aria-hidden="true">{chips(cards, scene)}</span> }
}

/// Shows a deal that failed the condition before the last one met it.
#[component]
pub fn ThrownAway(SceneProps { scene }: &SceneProps) -> Html {
    let hand = &scene.driver.run.last_trial().thrown_away;
    html! {
        <span class="thrown-away" hidden={hand.is_none()}>
            if let Some(hand) = hand {
                <del>{chips(hand, scene)}</del>
                <span data-testid="thrown-away">{scene.lang.thrown_away()}</span>
            }
        </span>
    }
}

/// A tick or a cross says whether the hand counts for the charted outcome.
fn verdict(is_hit: bool, words: Html) -> Html {
    html! { <b><span class={classes!("mark", is_hit.then_some("hit"))}>{if is_hit { "✓" } else { "✗" }}</span>{words}</b> }
}

#[component]
pub fn LastTrial(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, world, row, lang, .. } = &**scene;
    match simulation.last_trial(world) {
        Some(Trial::Numbers(cards, target, found)) => {
            let target = number(target);
            let words = match found {
                Some(Ok(Some(expr))) => verdict(
                    row.topic == Topic::Solvable,
                    html! { <><Expression {expr} />{format!(" = {target}")}</> },
                ),
                Some(Ok(None)) => {
                    verdict(row.topic == Topic::Unsolvable, lang.unsolvable(target).into())
                }
                Some(Err(Undecided)) => html! { <b>{lang.undecided()}</b> },
                None => html! { <b>{"…"}</b> },
            };
            html! { <>{chips(cards, scene)}{words}</> }
        }
        Some(Trial::Niu(hand)) => {
            let is_hit = row.topic.outcomes().contains(&hand.hand_type().index());
            html! { <>{split(&hand)}{verdict(is_hit, lang.hand_type(hand.hand_type()).into())}</> }
        }
        Some(Trial::Series(_, [])) => html! { <b>{lang.undecided()}</b> },
        Some(Trial::Series(goal, scores)) => {
            let measure = goal.measure(scores);
            html! { <>{strip(scores)}{verdict(goal.is_reached_by(measure), lang.measure_of_series(goal, measure).into())}</> }
        }
        Some(Trial::Seats(seats)) if !seats.is_empty() => html! {
            for (seat, hand) in seats {
                <span class="seat-hand">
                    {split(&hand)}
                    {lang.labelled(lang.seat_name(seat), lang.hand_type(hand.hand_type()))}
                </span>
            }
        },
        Some(Trial::Seats(_)) | None => html! { <span hidden=true /> },
    }
}

/// Shows the cards that make the hand, and then the rest.
fn split(hand: &JudgedHand) -> Html {
    html! {
        <span class="groups">
            if !hand.front().is_empty() {
                <Chips class="front" cards={hand.front().to_vec()} />
            }
            if !hand.back().is_empty() {
                <Chips cards={hand.back().to_vec()} />
            }
        </span>
    }
}
