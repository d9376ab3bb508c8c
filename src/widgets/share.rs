//! Handing a link on: by the share sheet, the clipboard or a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::{Button, Dialog, Icon, use_copy, use_lang};
use crate::browser::{address_of, can_share, share};
use crate::link::Link;

/// A scanner needs so many light squares on each side of a code.
const QUIET_ZONE: i32 = 4;
/// A code with more squares to a side is drawn larger, or a camera could not tell them apart.
const MOST_SQUARES_WHEN_SMALL: i32 = 70;

#[derive(Clone, PartialEq, Properties)]
pub struct ShareProps {
    pub link: Link,
    /// This goes before the link, as a result does in a challenge.
    #[prop_or_default]
    pub message: Option<AttrValue>,
    /// These are the words on the button, if they are not the usual ones.
    #[prop_or_default]
    pub words: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
}

/// It always offers the link itself and a QR code: an app on a home screen has no address bar, and
/// a class has no chat.
#[component]
pub fn Share(props: &ShareProps) -> Html {
    let lang = use_lang();
    let title = props.words.clone().unwrap_or_else(|| lang.share_this().into());
    html! {
        <Dialog name="share" class={classes!("share", props.class.clone())} title={&title} opener={html! { <>{Icon::Share.draw()}{&title}</> }}>
            <WaysToShare ..props.clone() />
        </Dialog>
    }
}

#[component]
pub fn WaysToShare(ShareProps { link, message, .. }: &ShareProps) -> Html {
    let lang = use_lang();
    let address = address_of(link);
    let text = message.as_ref().map_or(address.clone(), |message| format!("{message}\n{address}"));
    let (copy, has_worked) = use_copy(&text);
    let send = {
        let (address, message, copy) = (address.clone(), message.clone(), copy.clone());
        move |()| share(&address, message.as_deref(), copy.clone())
    };
    html! {
        <>
            if let Ok(code) = QrCode::encode_text(&address, QrCodeEcc::Low) {
                {qr_picture(&code, lang.qr_code())}
                <p class="muted">{lang.scan_it()}</p>
            } else {
                <p class="notice">{lang.too_long_to_scan()}</p>
            }
            <div class="buttons even">
                if can_share() {
                    <Button class="primary" test_id="send" on_press={send}>{lang.send_it()}</Button>
                }
                <Button class={classes!((!can_share()).then_some("primary"))} test_id="copy-link" on_press={copy}>{lang.copy_link()}</Button>
            </div>
            <p class="copy-status" role="status">
                {has_worked.map(|has_worked| if has_worked { lang.copied() } else { lang.copy_by_hand() }).unwrap_or_default()}
            </p>
            <p class="copyable" data-testid="shared-text">{text}</p>
        </>
    }
}

pub(super) fn qr_picture(code: &QrCode, label: String) -> Html {
    let mut squares = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(squares, "M{x} {y}h1v1h-1z");
        }
    }
    let width = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class={classes!("qr", (code.size() > MOST_SQUARES_WHEN_SMALL).then_some("dense"))} viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {width} {width}")} role="img" aria-label={label} data-testid="qr">
            <path d={squares} />
        </svg>
    }
}
