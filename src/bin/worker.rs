//! The worker: receives a job, runs it, and posts its progress and reports.

use std::cell::RefCell;

use js_sys::{Date, Uint8Array};
use niu24::jobs::{Message, Runner, decode, encode};
use wasm_bindgen::prelude::*;

const PROGRESS_INTERVAL_MS: f64 = 80.0;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Uint8Array);
}

/// Called by `web/worker.js` for each message from the page.
#[wasm_bindgen]
pub fn run_job(request: &[u8]) -> Result<(), JsError> {
    let request = decode(request).ok_or_else(|| JsError::new("unreadable job"))?;
    let mut last_post = Date::now();
    let mut post = |message: Message| {
        let now = Date::now();
        if !matches!(message, Message::Progress(_)) || now - last_post >= PROGRESS_INTERVAL_MS {
            last_post = now;
            post_message(encode(&message).as_slice().into());
        }
    };
    RUNNER.with_borrow_mut(|runner| runner.run(request, &mut post));
    Ok(())
}

/// Lets the benchmark time the random generator by itself.
#[wasm_bindgen]
pub fn generate_words(count: u32) -> u64 {
    niu24::jobs::generate_words(count)
}

fn main() {}
