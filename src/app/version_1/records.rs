//! How each small record of version 1 is merged into what is there.

use super::fields::{Fields, house_rules, link};
use super::puzzles;
use crate::game::{Round, Stage};
use crate::link::{Choice, Day, Large, Length, NamedGame, Practice, RoundPlan, RoundScore};
use crate::niu::HouseRules;
use crate::store::{Miss, Records, RoundBest, Tally, TimedHand, Trouble};
use crate::twenty_four::{Pattern, judge_answer};
use crate::world::World;

pub struct OldRecord {
    pub key: &'static str,
    pub merge: fn(&Fields, &mut World),
    /// Says whether a record that it is merged into has yet to be written.
    pub is_unsaved: fn(&Records) -> bool,
}

pub const SCORES: &str = "niu24.scores";

pub const ALL: [OldRecord; 7] = [
    OldRecord {
        key: "niu24.preferences",
        merge: preferences,
        is_unsaved: |it| it.preferences.is_unsaved() || it.house_rules.is_unsaved(),
    },
    OldRecord {
        key: "niu24.practice",
        merge: practice,
        is_unsaved: |it| it.first().puzzle_rules.is_unsaved(),
    },
    OldRecord { key: SCORES, merge: scores, is_unsaved: |it| it.first().scores.is_unsaved() },
    OldRecord {
        key: "niu24.played",
        merge: played,
        is_unsaved: |it| it.first().played.is_unsaved(),
    },
    OldRecord {
        key: "niu24.rounds",
        merge: rounds,
        is_unsaved: |it| it.first().rounds.is_unsaved(),
    },
    OldRecord {
        key: "niu24.mistakes",
        merge: mistakes,
        is_unsaved: |it| it.first().mistakes.is_unsaved(),
    },
    OldRecord { key: "niu24.paces", merge: paces, is_unsaved: |it| it.first().paces.is_unsaved() },
];

/// An old tab writes the default for all that it finds missing, so a default overrules nothing.
fn preferences(fields: &Fields, world: &mut World) {
    let (lang, hides_timer) = (fields.choice("lang"), fields.flag("hide_timer"));
    world.records.preferences.change(move |it| {
        it.lang = lang.or(it.lang);
        it.hides_timer |= hides_timer;
    });
    let (rules, mix) =
        (house_rules(fields.text("house_rules")), house_rules(fields.text("own_mix")));

    world.records.house_rules.change(move |own| {
        own.add(&mix);
        if own.chosen.is_none() || rules != HouseRules::default() {
            own.choose(&rules);
        }
    });
}

fn practice(fields: &Fields, world: &mut World) {
    let practice = link(fields.text("settings")).reader().practice();
    if practice != Practice::default() {
        world.records.puzzle_rules.change(move |own| own.choose(&practice));
    }
}

pub fn tally(fields: &Fields) -> Tally {
    let times = fields.after("best_ms ");
    Tally {
        streak: fields.number("streak").unwrap_or(0),
        best_streak: fields.number("best_streak").unwrap_or(0),
        tile_points: fields.number("tile_points").unwrap_or(0),
        best_times: times
            .names()
            .filter_map(|kind| puzzles::kind(kind).zip(times.number(kind)))
            .collect(),
    }
}

fn scores(fields: &Fields, world: &mut World) {
    let old = tally(fields);
    world.records.scores.change(move |scores| {
        let tally = &mut scores.current;
        tally.tile_points = tally.tile_points.max(old.tile_points);
        tally.streak = tally.streak.max(old.streak);
        tally.add_bests(&old);
    });
}

/// An old tab whose scores have been moved away begins again from no points, so its own are new.
pub fn add_tile_points(fields: &Fields, world: &mut World) {
    let points = tally(fields).tile_points;
    world.records.scores.change(move |scores| scores.current.add_tile_points(points));
}

fn played(fields: &Fields, world: &mut World) {
    let hands: Vec<_> = fields.text("hands").split(';').filter_map(puzzles::played_hand).collect();
    world
        .records
        .played
        .change(move |played| hands.iter().for_each(|&(rules, hand)| played.meet(rules, hand)));
}

fn rounds(fields: &Fields, world: &mut World) {
    let today = world.today();
    let places = fields.after("link ");
    let kept: Vec<_> = places.names().filter_map(|place| round(fields, place, today)).collect();
    let bests: Vec<_> = fields.rows("bests").filter_map(round_best).collect();
    let days: Vec<_> = fields
        .rows("days")
        .filter_map(|[first, last]| Day::read(first).zip(Day::read(last)))
        .collect();
    world.records.rounds.change(move |rounds| {
        kept.iter().for_each(|round| rounds.keep(round, today));
        bests.iter().for_each(|&best| rounds.add_score(best));
        days.iter().for_each(|&(first, last)| rounds.add_days(first, last));
    });
}

fn round(fields: &Fields, place: &str, today: Day) -> Option<Round> {
    let text = |field: &str| fields.text(&format!("{field} {place}"));
    let flag = |field: &str| fields.flag(&format!("{field} {place}"));
    let address = link(text("link"));
    let daily = address
        .get("daily")
        .and_then(Day::read)
        .map(|day| RoundPlan::daily(day, NamedGame::Classic));
    let mut games: Vec<_> =
        text("games").lines().filter_map(|line| puzzles::game(line, "")).collect();
    if let Some(game) = games.last_mut() {
        game.typed = text("typed").into();
    }
    Some(Round {
        plan: daily.or_else(|| address.reader().round_plan(today, 0))?,
        stage: match games.len() {
            _ if flag("over") => Stage::Over,
            _ if flag("awaits") => Stage::AwaitsHand,
            0 => Stage::NotStarted,
            _ => Stage::Playing,
        },
        games,
        rival: RoundScore::read(text("rival")),
        is_best: flag("best"),
        is_on_time: flag("on_time"),
        revision: fields.number(&format!("revision {place}"))?,
    })
}

fn round_best([kind, score]: [&str; 2]) -> Option<RoundBest> {
    let [hands, minutes, ranks, large, puzzles] = kind.splitn(5, ' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some(RoundBest {
        length: Length { hands: hands.parse().ok()?, minutes: minutes.parse().ok()? },
        puzzles: puzzles::kind(puzzles)?,
        ranks: ranks.parse().ok()?,
        large: Large::named(large)?,
        score: RoundScore::read(score)?,
    })
}

fn mistakes(fields: &Fields, world: &mut World) {
    let miss = |[day, trouble, _, link, answer]: [&str; 5]| {
        let puzzle = puzzles::puzzle(link)?;
        let trouble = match trouble {
            "helped" => Trouble::Helped,
            "slow" => Trouble::Slow,
            _ => Trouble::Skipped,
        };
        let answer = judge_answer(answer, &puzzle.hand(), puzzle.rules()).ok()?;
        Some(Miss { puzzle, day: Day::read(day)?, trouble, answer })
    };
    let misses: Vec<_> = fields.rows("hands").filter_map(miss).collect();
    world
        .records
        .mistakes
        .change(move |mistakes| misses.iter().for_each(|miss| mistakes.add(miss)));
}

fn paces(fields: &Fields, world: &mut World) {
    let hand = |[kind, pattern, ms]: [&str; 3]| {
        Some(TimedHand {
            kind: puzzles::kind(kind)?,
            pattern: Pattern::from_name(pattern)?,
            ms: ms.parse().ok()?,
        })
    };
    let hands: Vec<_> = fields.rows("hands").filter_map(hand).collect();
    world.records.paces.change(move |paces| {
        if !paces.0.starts_with(&hands) {
            hands.iter().for_each(|&hand| paces.add(hand));
        }
    });
}
