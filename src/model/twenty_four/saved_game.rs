//! A game as it is stored: its link, with how far it has come.
//!
//! Moves are played again and an answer is judged again, so damaged text cannot make a false board.

use super::Game;
use super::game::Win;
use crate::link::{CARDS, Link, Page, Reading};
use crate::twenty_four::{Op, judge_answer};

const MERGES: &str = "merges";
const HINTS: &str = "hints";
const ELAPSED: &str = "ms";
const BEGUN: &str = "begun";
const ANSWER: &str = "answer";
const MASTERED: &str = "mastered";
const WON: &str = "won";
const SOLUTION: &str = "solution";
const NEAREST: &str = "nearest";
const NEAR_MISS: &str = "near";
const DEALT: &str = "dealt";
const TIMED: &str = "timed";
const OWED: &str = "owed";
const HELPED: &str = "helped";
const SCORED: &str = "scored";

impl Game {
    pub(super) fn saved(&self) -> Link {
        let merges = self
            .merges
            .iter()
            .map(|&((left, op, right), _)| format!("{left}{}{right}", op as usize));
        Link::new(Page::Play)
            .with(CARDS, self.cards_param())
            .with_practice(self.practice)
            .with_drawn_target(self.rules().target())
            .with(MERGES, merges.collect::<String>())
            .with(HINTS, self.hints)
            .with(ELAPSED, self.elapsed_ms as u32)
            .with_switch(BEGUN, self.has_begun)
            .with_switch(WON, self.is_won())
            .with_some(ANSWER, self.answer)
            .with_switch(MASTERED, self.is_mastered)
            .with_some(SOLUTION, self.win.and_then(|win| win.solution))
            .with_some(NEAREST, self.nearest)
            .with_switch(NEAR_MISS, self.win.is_some_and(|win| win.is_near_miss))
            .with_switch(DEALT, self.is_dealt)
            .with_switch(TIMED, self.is_timed)
            .with_switch(OWED, self.is_owed)
            .with_switch(HELPED, self.had_help)
            .with_switch(SCORED, self.has_scored)
    }

    pub(super) fn restored(link: &Link, typed: &str) -> Option<Self> {
        let mut reader = link.reader();
        let cards = Reading::Numbers(0).read(link.get(CARDS)?).ok()?;
        let mut game = Self::new(cards, reader.practice()).ok()?;
        for merge in link.get(MERGES)?.as_bytes().as_chunks::<3>().0 {
            let [left, op, right] = merge.map(|digit| usize::from(digit.wrapping_sub(b'0')));
            game.merge(left, *Op::ALL.get(op)?, right);
        }
        let solution = link.get(SOLUTION).map(|text| judge_answer(text, &game.hand, game.rules()));
        let solution = solution.transpose().ok()?;
        game.nearest =
            reader.integer(NEAREST, i32::MIN.into()..=i32::MAX.into()).map(|it| it as i32);
        let is_near_miss = reader.switch(NEAR_MISS);
        game.win = reader.switch(WON).then_some(Win { solution, is_near_miss });
        game.chosen = game.chosen.filter(|_| game.win.is_none());
        game.elapsed_ms = reader.integer(ELAPSED, 0..=u32::MAX.into())? as f64;
        game.answer =
            link.get(ANSWER).and_then(|text| judge_answer(text, &game.hand, game.rules()).ok());
        [game.has_begun, game.is_mastered] = [BEGUN, MASTERED].map(|name| reader.switch(name));
        game.hints = reader.integer(HINTS, 0..=Self::MOST_HINTS as i128)? as usize;
        [game.is_dealt, game.is_timed, game.is_owed, game.had_help, game.has_scored] =
            [DEALT, TIMED, OWED, HELPED, SCORED].map(|name| reader.switch(name));
        game.typed = typed.into();
        Some(game)
    }
}
