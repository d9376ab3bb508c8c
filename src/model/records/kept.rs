use std::ops::Deref;
use std::rc::Rc;

use super::{Record, Store};

type Change<R> = Box<dyn Fn(&mut R)>;

/// A record as this tab last saw it.
///
/// Changes that could not be written are kept as changes, and applied anew to whatever is stored.
/// They hold for this visit, and are written with the next change that can be, without undoing
/// what another tab has written in between.
pub struct Kept<R> {
    store: Rc<dyn Store>,
    value: R,
    unsaved: Vec<Change<R>>,
}

impl<R: Record> Kept<R> {
    pub(super) fn load(store: &Rc<dyn Store>) -> Self {
        Self { store: store.clone(), value: R::load(&**store), unsaved: Vec::new() }
    }

    pub(in crate::model) fn refresh(&mut self) {
        self.value = R::load(&*self.store);
        self.unsaved.iter().for_each(|change| change(&mut self.value));
    }

    pub(in crate::model) fn change(&mut self, change: impl Fn(&mut R) + 'static) {
        self.unsaved.push(Box::new(change));
        self.refresh();
        if self.value.save(&*self.store) {
            self.unsaved.clear();
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }
}

impl<R> Deref for Kept<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.value
    }
}
