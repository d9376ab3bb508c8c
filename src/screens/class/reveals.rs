//! What there is to reveal of a hand: its hints, and then one solution after another, step by step.

use crate::game::{Clue, Game};
use crate::twenty_four::Expr;
use crate::world::World;

pub struct Reveals {
    pub clues: Vec<Clue>,
    /// The simplest comes first.
    pub ways: Vec<Expr>,
}

impl Reveals {
    /// The result is `None` until the solver has answered.
    pub fn of(game: &Game, world: &World) -> Option<Self> {
        let mut clues = game.clues_asked_for(world);
        let solutions = game.solutions(world).report.filter(|_| !clues.is_empty())?;
        // The hints lead to this one.
        let hinted = clues.iter().find_map(|clue| match clue {
            Clue::Answer(answer) => Some(*answer),
            _ => None,
        });
        clues.retain(|clue| matches!(clue, Clue::Pattern(_) | Clue::Aim(..) | Clue::AimFor(..)));
        let mut ways: Vec<_> = solutions.solutions().iter().map(|(it, _)| it.expr()).collect();
        ways.sort_by_key(|&way| Some(way) != hinted);
        Some(Self { clues, ways })
    }

    /// Counts the hints and the steps of a way.
    pub fn count(&self, way: usize) -> usize {
        self.clues.len() + self.ways.get(way).map_or(0, |it| it.steps().len())
    }
}
