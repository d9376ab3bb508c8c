use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Backups, BookId, Kept, Mistakes, OwnRules, Paces, Played, PlayerId, Players, Record, Rounds,
    Scores, Storage, Unusable, Weeks,
};
use crate::link::{Lang, Practice};
use crate::niu::HouseRules;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub lang: Option<Lang>,
    pub hides_timer: bool,
    /// The score book that was last opened in any tab.
    pub last_book: Option<BookId>,
}

impl Record for Preferences {
    const KEY: &str = "niu24.v2.preferences";
}

/// What each player of 24 has for their own.
#[derive(Clone)]
pub struct Personal {
    pub puzzle_rules: Kept<OwnRules<Practice>>,
    pub scores: Kept<Scores>,
    pub played: Kept<Played>,
    pub rounds: Kept<Rounds>,
    pub mistakes: Kept<Mistakes>,
    pub paces: Kept<Paces>,
    pub weeks: Kept<Weeks>,
}

impl Personal {
    pub fn has_results(&self) -> bool {
        *self.scores != Scores::default()
            || !self.mistakes.0.is_empty()
            || !self.rounds.kept.is_empty()
    }

    fn load(player: PlayerId, storage: &Rc<dyn Storage>) -> Self {
        Self {
            puzzle_rules: Kept::load_of(player, storage),
            scores: Kept::load_of(player, storage),
            played: Kept::load_of(player, storage),
            rounds: Kept::load_of(player, storage),
            mistakes: Kept::load_of(player, storage),
            paces: Kept::load_of(player, storage),
            weeks: Kept::load_of(player, storage),
        }
    }
}

/// The small records, which all tabs share. It dereferences to those of this tab's player.
#[derive(Clone)]
pub struct Records {
    pub preferences: Kept<Preferences>,
    pub house_rules: Kept<OwnRules<HouseRules>>,
    pub backups: Kept<Backups>,
    pub players: Kept<Players>,
    player: PlayerId,
    own: Personal,
    others: BTreeMap<PlayerId, Personal>,
    storage: Rc<dyn Storage>,
}

/// Calls a method on every record, and gives the results. `values` is how to go through the players.
macro_rules! on_each {
    ($records:ident.$method:ident(), $own:expr, $values:ident) => {{
        let mut results = vec![
            $records.preferences.$method(),
            $records.house_rules.$method(),
            $records.backups.$method(),
            $records.players.$method(),
        ];
        for it in $records.others.$values().chain([$own]) {
            results.extend([
                it.puzzle_rules.$method(),
                it.scores.$method(),
                it.played.$method(),
                it.rounds.$method(),
                it.mistakes.$method(),
                it.paces.$method(),
                it.weeks.$method(),
            ]);
        }
        results
    }};
}

impl Records {
    /// It begins with the first player's.
    pub fn load(storage: &Rc<dyn Storage>) -> Self {
        let mut records = Self {
            preferences: Kept::load(storage),
            house_rules: Kept::load(storage),
            backups: Kept::load(storage),
            players: Kept::load(storage),
            player: PlayerId::FIRST,
            own: Personal::load(PlayerId::FIRST, storage),
            others: BTreeMap::new(),
            storage: storage.clone(),
        };
        records.recover_players();
        records.load_new_players();
        records
    }

    /// If the list of players was damaged, their records are still there under their ids.
    fn recover_players(&mut self) {
        let id_in = |key: &String| key.strip_prefix(Played::KEY)?.strip_prefix('.')?.parse().ok();
        for id in self.storage.keys().iter().filter_map(id_in).map(PlayerId) {
            if self.players.obstacle().is_none() && self.players.list.iter().all(|it| it.id != id) {
                self.players.change(move |players| players.give_number(id));
            }
        }
    }

    fn load_new_players(&mut self) {
        for id in self.players.list.iter().map(|it| it.id).filter(|&id| id != self.player) {
            self.others.entry(id).or_insert_with(|| Personal::load(id, &self.storage));
        }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn turn_to(&mut self, player: PlayerId) {
        if player != self.player {
            let next = self.others.remove(&player);
            let next = next.unwrap_or_else(|| Personal::load(player, &self.storage));
            self.others.insert(self.player, std::mem::replace(&mut self.own, next));
            self.player = player;
        }
    }

    /// Gives the records of every player, removed or not, in the order of their ids.
    pub fn everyone(&self) -> BTreeMap<PlayerId, &Personal> {
        let others = self.others.iter().map(|(&id, personal)| (id, personal));
        others.chain([(self.player, &self.own)]).collect()
    }

    pub fn first(&self) -> &Personal {
        self.others.get(&PlayerId::FIRST).unwrap_or(&self.own)
    }

    pub fn refresh(&mut self) {
        on_each!(self.refresh(), &mut self.own, values_mut);
        self.load_new_players();
    }

    pub fn any_unsaved(&self) -> bool {
        on_each!(self.is_unsaved(), &self.own, values).contains(&true)
    }

    /// Says whether any record is left unread, where it is, for this reason.
    pub fn any(&self, why: Unusable) -> bool {
        on_each!(self.obstacle(), &self.own, values).contains(&Some(why))
    }
}

impl Deref for Records {
    type Target = Personal;

    fn deref(&self) -> &Personal {
        &self.own
    }
}

impl DerefMut for Records {
    fn deref_mut(&mut self) -> &mut Personal {
        &mut self.own
    }
}
