//! Whether a backup holds only what the app could have made. Anyone can edit a file.

use super::{Backup, SavedPersonal, SavedRecords};
use crate::book::Book;
use crate::game::Round;
use crate::link::{Choice, DealSettings, Large, Length, Number, Practice};
use crate::store::PlayerId;
use crate::twenty_four::Decks;

/// No real device has so many players come and go.
const MOST_EVER_NAMED: usize = 400;

impl Backup {
    pub(super) fn is_sound(&self) -> bool {
        let SavedRecords { first, players, .. } = &self.records;
        self.books.iter().all(|it| it.number > 0 && it.book.could_be_made())
            && players.first().is_none_or(|(player, _)| player.id == PlayerId::FIRST)
            && players.len() <= MOST_EVER_NAMED
            && players.iter().skip(1).all(|(_, own)| own.is_some())
            && players.iter().all(|(player, _)| is_sound_name(&player.name))
            && players.iter().flat_map(|(_, own)| own).chain([first]).all(are_sound_records)
    }
}

fn are_sound_records(SavedPersonal { puzzle_rules, rounds, mistakes, .. }: &SavedPersonal) -> bool {
    let sets = puzzle_rules.sets.iter().chain(&puzzle_rules.removed).map(|set| set.rules);
    let missed = mistakes.0.iter().map(|miss| miss.puzzle.practice());
    sets.chain(puzzle_rules.chosen).chain(missed).all(is_sound_practice)
        && rounds.kept.iter().all(is_sound_round)
}

fn is_sound_name(name: &str) -> bool {
    !name.trim().is_empty() && Book::length_problem(name).is_none()
}

fn is_sound_round(round: &Round) -> bool {
    let Length { hands, minutes } = round.plan.length;
    is_sound_practice(round.plan.practice())
        && (1..=Length::LONGEST.hands).contains(&hands)
        && (1..=Length::LONGEST.minutes).contains(&minutes)
        && round.games.len() <= hands
        && round.games.iter().all(|game| is_sound_practice(game.puzzle.practice()))
}

/// The rules check themselves as they are read, but a deal does not.
fn is_sound_practice(practice: Practice) -> bool {
    let DealSettings { size, ranks, decks, large, .. } = practice.deal;
    Number::Size.range().contains(&(size as i128))
        && Number::Ranks.range().contains(&ranks.into())
        && Decks::NAMES.iter().any(|it| it.0 == decks)
        && Large::NAMES.iter().any(|it| it.0 == large)
}
