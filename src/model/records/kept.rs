use std::ops::Deref;
use std::rc::Rc;

use super::{Record, Store};

type Change<R> = Box<dyn Fn(&mut R)>;

/// A record as this tab last saw it.
///
/// Changes that could not be written are kept as changes, and applied anew to whatever is stored.
/// They hold for this visit, and are written as soon as they can be, without undoing
/// what another tab has written in between.
pub struct Kept<R> {
    store: Rc<dyn Store>,
    key: String,
    value: R,
    unsaved: Vec<Change<R>>,
}

impl<R: Record> Kept<R> {
    pub(in crate::model) fn load(store: &Rc<dyn Store>) -> Self {
        Self::load_at(store, R::KEY.into())
    }

    pub(in crate::model) fn load_at(store: &Rc<dyn Store>, key: String) -> Self {
        Self { store: store.clone(), value: R::load_at(&**store, &key), key, unsaved: Vec::new() }
    }

    /// Reads it anew, and writes any changes that are waiting.
    pub(in crate::model) fn refresh(&mut self) {
        self.value = R::load_at(&*self.store, &self.key);
        self.unsaved.iter().for_each(|change| change(&mut self.value));
        if self.is_unsaved() && self.value.save_at(&*self.store, &self.key) {
            self.unsaved.clear();
        }
    }

    pub(in crate::model) fn change(&mut self, change: impl Fn(&mut R) + 'static) {
        self.unsaved.push(Box::new(change));
        self.refresh();
    }

    pub(in crate::model) fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }
}

impl<R> Deref for Kept<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.value
    }
}
