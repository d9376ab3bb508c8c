//! What came of restoring a backup.

use yew::prelude::*;

use super::{Action, Restoring, Settings};
use crate::link::Lang;
use crate::store::{Backup, ChosenRules, Players, Refusal, Restored, Shelf};
use crate::widgets::{Button, Problem, Sends, use_lang};
use crate::world::Snapshot;

fn cause(refusal: Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::TooLarge => lang.backup_too_large(Backup::MOST_MEGABYTES),
        Refusal::Unreadable => lang.backup_unreadable(),
        Refusal::Empty => lang.backup_empty(),
        Refusal::Foreign => lang.backup_foreign(),
        Refusal::Damaged => lang.backup_damaged(),
        Refusal::Newer => lang.backup_newer(),
        Refusal::BooksOutOfReach => lang.books_out_of_reach(),
    }
}

fn report(restored: Restored, lang: Lang) -> String {
    let lacked_room =
        restored.books_without_room + restored.players_without_room + restored.items_without_room
            > 0;
    let summary = match (restored.has_added(), lacked_room) {
        (true, _) => lang.restored(),
        (false, true) => lang.restored_nothing(),
        (false, false) => lang.restored_nothing_new(),
    };
    let counts: [(usize, &dyn Fn(usize) -> String); 7] = [
        (restored.new_books, &|count| lang.restored_new_books(count)),
        (restored.updated_books, &|count| lang.restored_updated_books(count)),
        (restored.copied_books, &|count| lang.restored_copied_books(count)),
        (restored.books_in_bin, &|count| lang.restored_books_in_bin(count)),
        (restored.books_without_room, &|count| lang.no_room_for_books(count, Shelf::MOST_BOOKS)),
        (restored.players_without_room, &|count| lang.no_room_for_players(count, Players::MOST)),
        (restored.items_without_room, &|count| lang.no_room_for_items(count)),
    ];
    let details = counts.iter().filter(|it| it.0 > 0).map(|(count, say)| say(*count));
    let records = restored.has_new_records.then(|| lang.restored_records());
    [summary].into_iter().chain(details).chain(records).collect::<Vec<_>>().join("\n")
}

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub state: Snapshot<Settings>,
    pub act: Callback<Action>,
}

#[component]
pub fn Outcome(OutcomeProps { state, act }: &OutcomeProps) -> Html {
    let lang = use_lang();
    let content = match &state.restoring {
        Restoring::NotAsked => Html::default(),
        Restoring::AwaitsBooks(_) | Restoring::Storing(_) => html! { <p>{lang.restoring()}</p> },
        Restoring::Done(restored) => html! {
            <>
            <div class="notice" data-testid="restored"><p>{report(*restored, lang)}</p></div>
            if state.other_rules != ChosenRules::default() {
                <div class="notice">
                    <p>{lang.own_rules_stay()}</p>
                    <Button test_id="use-its-rules" on_press={act.sending(Action::UseItsRules)}>{lang.use_its_rules()}</Button>
                </div>
            }
            </>
        },
        Restoring::Refused(refusal) => html! { <Problem message={cause(*refusal, lang)} /> },
    };
    html! { <div id="restore-outcome" class="live" role="status">{content}</div> }
}
