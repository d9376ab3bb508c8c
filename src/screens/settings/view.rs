use yew::prelude::*;

use super::as_text::{CopyBackup, PasteBackup};
use super::outcome::Outcome;
use super::state::lacks_books;
use super::{Action, Saving, Settings, Source};
use crate::browser::local_date;
use crate::link::Lang;
use crate::screen::ScreenProps;
use crate::store::{Backup, Refusal};
use crate::widgets::{Button, FileButton, FileProblem, Fold, Problem, Sends, use_lang};
use crate::world::{Host, World};

#[component]
pub fn View(props: &ScreenProps<Settings>) -> Html {
    html! {
        <div class="stack narrow">
            <SaveBackup ..props.clone() />
            <RestoreBackup ..props.clone() />
            <OnThisDevice ..props.clone() />
        </div>
    }
}

fn last_backup(world: &World, lang: Lang) -> String {
    let backups = &world.records.backups;
    match backups.saved_at.map(|time| local_date(time, lang.tag())) {
        None => lang.no_backup_yet(),
        Some(date) if world.shelf.is_loading() || backups.hold(world.contents()) => {
            lang.last_backup(date)
        }
        Some(date) => lang.last_backup_is_behind(date),
    }
}

#[component]
fn SaveBackup(props: &ScreenProps<Settings>) -> Html {
    let ScreenProps { state, world, act } = props;
    let lang = use_lang();
    let is_in_web_view = world.host == Host::WebView;
    let is_saved = state.saving == Saving::Done && !is_in_web_view;
    html! {
        <section class="panel tight">
            <h2>{lang.backup_heading()}</h2>
            <p>{if is_in_web_view { lang.backup_help_in_web_view() } else { lang.backup_help() }}</p>
            if is_in_web_view {
                <CopyBackup ..props.clone() />
            }
            <Button class={classes!((!is_in_web_view).then_some("primary"))} test_id="backup" on_press={act.sending(Action::Save)}>
                {lang.save_backup()}
            </Button>
            <div class="muted" role="status" data-testid="last-backup">
                <p>{last_backup(world, lang)}</p>
                if is_saved {
                    <p>{lang.backup_saved()}</p>
                }
            </div>
            if lacks_books(world) {
                <Problem message={lang.backup_lacks_books()} />
            }
        </section>
    }
}

#[component]
fn RestoreBackup(props: &ScreenProps<Settings>) -> Html {
    let ScreenProps { state, world, act } = props;
    let lang = use_lang();
    let refusal = |problem| match problem {
        FileProblem::TooLarge => Refusal::TooLarge,
        FileProblem::Unreadable => Refusal::Unreadable,
    };
    let on_read =
        act.reform(move |text: Result<_, _>| Action::Restore(Source::File, text.map_err(refusal)));
    html! {
        <section class="panel tight">
            <h2>{lang.restore_heading()}</h2>
            <p>{lang.restore_help()}</p>
            <FileButton words={lang.choose_backup()} test_id="restore" most_bytes={Backup::MOST_BYTES} {on_read} />
            if state.source == Source::File {
                <Outcome {state} {act} />
            }
            <Fold name="backup-as-text" title={lang.backup_as_text()}>
                <div class="stack">
                    <PasteBackup ..props.clone() />
                    if world.host != Host::WebView {
                        <CopyBackup ..props.clone() />
                    }
                </div>
            </Fold>
        </section>
    }
}

#[component]
fn OnThisDevice(ScreenProps { world, .. }: &ScreenProps<Settings>) -> Html {
    let lang = use_lang();
    let contents = world.contents();
    let counts = [
        (lang.kept_books(), contents.books),
        (lang.kept_book_rounds(), contents.book_rounds),
        (lang.kept_rounds_of_24(), contents.rounds_of_24),
        (lang.kept_best_streak(), contents.best_streak as usize),
        (lang.kept_mistakes(), contents.mistakes),
        (lang.kept_rule_sets(), contents.rule_sets),
    ];
    let promise = match (world.is_persistent, world.host) {
        (None, _) => String::new(),
        (Some(true), _) => lang.storage_is_promised(),
        (Some(false), Host::Safari) => lang.storage_in_safari(),
        (Some(false), _) => lang.storage_is_not_promised(),
    };
    html! {
        <section class="panel tight">
            <h2>{lang.on_this_device()}</h2>
            <dl class="backup-counts" data-testid="contents">
                for (name, count) in counts {
                    <div><dt>{name}</dt><dd>{count}</dd></div>
                }
            </dl>
            <p class="muted" data-testid="persistence">{promise}</p>
        </section>
    }
}
