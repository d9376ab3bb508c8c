use super::state::{Remark, Wanted};
use super::{Action, Score};
use crate::link::{Link, Reader};
use crate::screen::Screen;
use crate::world::World;

/// This is a book's number on this device.
const BOOK: &str = "book";
/// This is the code of a book that is handed over.
pub(super) const COPY: &str = "copy";

impl Screen for Score {
    type Action = Action;

    /// A link's rules are for a book that is begun there. They change no book by themselves.
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        let book = reader.integer(BOOK, 1..=u16::MAX.into()).map(|number| number as u32);
        self.first_rules.read(reader, world);
        self.wanted = Some(Wanted { book, names_rules: reader.names_house_rules() });
        self.offer = reader.link().get(COPY).map(str::to_owned);
        self.remark = None;
    }

    fn write(&self, link: Link, world: &World) -> Link {
        if let Some(code) = &self.offer {
            return link.with(COPY, code);
        }
        let with_first_rules = |link: Link| {
            if self.first_rules.is_named() {
                link.with_house_rules(&self.first_rules.get())
            } else {
                link
            }
        };
        match (&self.wanted, world.shelf.open_entry()) {
            (Some(wanted), _) if wanted.names_rules => {
                with_first_rules(link).with_some(BOOK, wanted.book)
            }
            (Some(wanted), _) => link.with_some(BOOK, wanted.book),
            (None, Some(entry)) => {
                link.with_house_rules(&entry.book.rules).with(BOOK, entry.number)
            }
            (None, None) => with_first_rules(link),
        }
    }

    /// The book is on this device alone, until it is handed over.
    fn link_to_share(&self, _: Link) -> Option<Link> {
        None
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.apply(action, world);
    }

    fn catch_up(&mut self, world: &mut World) {
        if world.shelf.is_loading() {
            return;
        }
        match self.wanted.take() {
            Some(Wanted { book: Some(number), .. }) => {
                let entry = world
                    .shelf
                    .entries()
                    .into_iter()
                    .find(|it| it.number == number && it.deleted_at.is_none());
                // The book opens in this tab alone, since a link writes nothing.
                match entry.map(|entry| entry.id) {
                    Some(id) if world.shelf.open_id() == Some(id) => {}
                    Some(id) => world.shelf.open(id),
                    None => self.remark = Some(Remark::NoSuchBook),
                }
            }
            Some(Wanted { names_rules: true, .. }) => {
                let linked = self.first_rules.get();
                if world.shelf.book().is_some_and(|book| *book.rules != linked) {
                    self.remark = Some(Remark::OtherRules(linked));
                }
            }
            Some(_) | None => {}
        }
        if !world.shelf.is_loading() {
            self.follow_book(world);
            self.keep_dealing(world);
            world.want(self.odds_job(world));
        }
    }

    fn resume(&mut self, world: &mut World) {
        self.first_rules.resume(world);
        self.remark = None;
    }
}
