//! The people who play 24 on this device. Each has [`Personal`](super::Personal) records.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::book::{Book, NameProblem, is_same_name};

/// The first player has the records from before anyone was named. The others' ids are random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

impl PlayerId {
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: PlayerId,
    pub name: String,
    /// Their records stay, so that they can be brought back.
    pub is_removed: bool,
}

/// The list is empty until someone gives a name, and then begins with the first player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Players {
    pub list: Vec<Named>,
    /// A new tab goes on with this player.
    pub latest: PlayerId,
}

impl Record for Players {
    const KEY: &str = "niu24.v2.players";
}

impl Players {
    pub const MOST: usize = 40;

    pub fn present(&self) -> Vec<&Named> {
        self.list.iter().filter(|it| !it.is_removed).collect()
    }

    pub fn name_of(&self, id: PlayerId) -> Option<&str> {
        self.present().into_iter().find(|it| it.id == id).map(|it| &*it.name)
    }

    pub fn called(&self, name: &str) -> Option<&Named> {
        self.list.iter().find(|it| is_same_name(&it.name, name))
    }

    /// Gives this player if they are here, and else the first who is.
    pub fn or_first(&self, id: PlayerId) -> PlayerId {
        let first = self.present().first().map_or(PlayerId::FIRST, |it| it.id);
        if self.name_of(id).is_some() { id } else { first }
    }

    /// Says why a name cannot be this player's, or else a newcomer's. One who was removed comes back
    /// by name.
    pub fn name_problem(&self, name: &str, player: Option<PlayerId>) -> Option<NameProblem> {
        let is_taken = self.called(name).is_some_and(|other| match player {
            Some(player) => other.id != player,
            None => !other.is_removed,
        });
        let is_full = player.is_none() && self.present().len() >= Self::MOST;
        Book::length_problem(name)
            .or(is_taken.then_some(NameProblem::Taken))
            .or(is_full.then_some(NameProblem::TooMany(Self::MOST)))
    }

    /// The first name that is given is the first player's, whatever `id` is.
    pub fn add(&mut self, name: &str, id: PlayerId) {
        if name.trim().is_empty() || self.name_problem(name, None).is_some() {
            return;
        }
        let id = if self.list.is_empty() { PlayerId::FIRST } else { id };
        if let Some(known) = self.list.iter_mut().find(|it| is_same_name(&it.name, name)) {
            known.is_removed = false;
        } else if self.list.iter().all(|it| it.id != id) {
            self.list.push(Named { id, name: name.trim().into(), is_removed: false });
        }
    }

    pub fn rename(&mut self, id: PlayerId, name: &str) {
        if !name.trim().is_empty()
            && self.name_problem(name, Some(id)).is_none()
            && let Some(player) = self.list.iter_mut().find(|it| it.id == id)
        {
            player.name = name.trim().into();
        }
    }

    /// The last one stays.
    pub fn remove(&mut self, id: PlayerId) {
        if self.present().len() > 1 {
            self.list.iter_mut().filter(|it| it.id == id).for_each(|it| it.is_removed = true);
        }
    }

    /// Names by a number someone who has records, but is not in the list.
    pub(super) fn give_number(&mut self, id: PlayerId) {
        for id in [PlayerId::FIRST, id] {
            let name =
                (1..).map(|number| format!("#{number}")).find(|it| self.called(it).is_none());
            if self.list.iter().all(|it| it.id != id) {
                self.list.push(Named { id, name: name.unwrap_or_default(), is_removed: false });
            }
        }
    }

    /// Gives the id here of a player from a backup, who is added if they are new and there is room.
    /// Every device has a first player, so that id alone does not make two people one.
    pub(super) fn admit(&mut self, saved: &Named, new_id: PlayerId) -> Option<PlayerId> {
        let by_id = self.list.iter().find(|it| it.id == saved.id && it.id != PlayerId::FIRST);
        if let Some(known) = by_id.or(self.called(&saved.name)) {
            return Some(known.id);
        }
        if !saved.is_removed && self.present().len() >= Self::MOST {
            return None;
        }
        let is_taken = self.list.iter().any(|it| it.id == saved.id);
        let id = if is_taken { new_id } else { saved.id };
        self.list.push(Named { id, ..saved.clone() });
        Some(id)
    }
}
