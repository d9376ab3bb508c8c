//! A backup by way of the clipboard, for apps such as WeChat that let a page save no file.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::outcome::Outcome;
use super::state::backup_text;
use super::{Action, Settings, Source};
use crate::browser::copy_text;
use crate::screen::ScreenProps;
use crate::widgets::{Button, use_lang};

#[derive(Clone)]
enum Copying {
    NotAsked,
    Done,
    /// There is no clipboard, so this text is shown to be copied by hand.
    Failed(AttrValue),
}

#[component]
pub fn CopyBackup(ScreenProps { world, act, .. }: &ScreenProps<Settings>) -> Html {
    let lang = use_lang();
    let copying = use_state(|| Copying::NotAsked);
    let copy = {
        let (world, act, copying) = (world.clone(), act.clone(), copying.clone());
        move |()| {
            let (act, copying) = (act.clone(), copying.clone());
            let text = AttrValue::from(backup_text(&world));
            copy_text(&text.clone(), move |has_worked| {
                if has_worked {
                    act.emit(Action::Copied);
                }
                copying.set(if has_worked { Copying::Done } else { Copying::Failed(text.clone()) });
            });
        }
    };
    let select_all =
        |event: MouseEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let is_ready = world.shelf.has_all_rounds() || world.shelf.has_failed();
    html! {
        <div class="stack tight">
            <Button test_id="copy-backup" enabled={is_ready} on_press={copy}>{lang.copy_backup()}</Button>
            <div class="live" role="status">
                if let Copying::Done = *copying {
                    <div class="notice"><p>{lang.backup_copied()}</p></div>
                } else if let Copying::Failed(text) = &*copying {
                    <label class="field">
                        <span>{lang.copy_backup_by_hand()}</span>
                        <textarea class="backup-text" readonly=true value={text} onclick={select_all} />
                    </label>
                }
            </div>
        </div>
    }
}

#[component]
pub fn PasteBackup(ScreenProps { state, act, .. }: &ScreenProps<Settings>) -> Html {
    let lang = use_lang();
    let text = use_state(AttrValue::default);
    let oninput = {
        let text = text.clone();
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value().into());
        }
    };
    let pasted = (*text).clone();
    let restore = act.reform(move |()| Action::Restore(Source::Pasted, Ok(pasted.as_str().into())));
    html! {
        <div class="stack tight">
            <label class="field">
                <span>{lang.paste_backup()}</span>
                <textarea class="backup-text" spellcheck="false" value={&*text} {oninput} data-testid="pasted-backup" />
            </label>
            <Button test_id="restore-pasted" on_press={restore}>{lang.restore_pasted()}</Button>
            if state.source == Source::Pasted {
                <Outcome {state} {act} />
            }
        </div>
    }
}
