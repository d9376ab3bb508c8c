use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Uint8Array;
use niu24::jobs::{Message, Request, decode, encode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

use crate::ui::browser::{document, now};

/// Idle workers kept for the next job, which then starts without loading anything.
const MOST_SPARES: usize = 2;
/// A worker that has run for longer may hold a lot of memory, which only ending it frees.
const LONGEST_USE_OF_A_SPARE_MS: f64 = 1000.0;

thread_local! {
    static SPARES: RefCell<Vec<web_sys::Worker>> = RefCell::default();
}

/// A worker on loan. Dropping it stops its work at once, and nothing more is heard from it.
pub struct Worker {
    thread: web_sys::Worker,
    usage: Rc<Usage>,
    _listeners: [EventListener; 3],
}

#[derive(Default)]
struct Usage {
    unfinished_jobs: Cell<usize>,
    busy_since: Cell<f64>,
    busy_ms: Cell<f64>,
    has_failed: Cell<bool>,
}

impl Worker {
    /// `listener` gets each message, or `None` when the worker fails to load or dies.
    pub fn new(listener: Rc<dyn Fn(Option<Message>)>) -> Result<Self, JsValue> {
        let thread = SPARES.with_borrow_mut(Vec::pop).map_or_else(spawn, Ok)?;
        let usage = Rc::new(Usage::default());
        let listeners = ["message", "messageerror", "error"].map(|kind| {
            let (usage, listener) = (usage.clone(), listener.clone());
            EventListener::new(&thread, kind, move |event| {
                let message = read_message(event);
                usage.note(message.as_ref());
                listener.clone()(message);
            })
        });
        Ok(Self { thread, usage, _listeners: listeners })
    }

    /// Jobs run in the order they are sent.
    pub fn send(&self, request: &Request) -> Result<(), JsValue> {
        if self.usage.unfinished_jobs.replace(self.usage.unfinished_jobs.get() + 1) == 0 {
            self.usage.busy_since.set(now());
        }
        self.thread.post_message(&Uint8Array::from(encode(request).as_slice()))
    }
}

impl Usage {
    fn note(&self, message: Option<&Message>) {
        match message {
            Some(Message::Done) => {
                self.unfinished_jobs.update(|jobs| jobs.saturating_sub(1));
                self.busy_ms.update(|busy| busy + now() - self.busy_since.replace(now()));
            }
            Some(_) => {}
            None => self.has_failed.set(true),
        }
    }

    fn is_fit_to_keep(&self) -> bool {
        self.unfinished_jobs.get() == 0
            && !self.has_failed.get()
            && self.busy_ms.get() < LONGEST_USE_OF_A_SPARE_MS
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        SPARES.with_borrow_mut(|spares| {
            if self.usage.is_fit_to_keep() && spares.len() < MOST_SPARES {
                spares.push(self.thread.clone());
            } else {
                self.thread.terminate();
            }
        });
    }
}

fn spawn() -> Result<web_sys::Worker, JsValue> {
    let meta = document().query_selector("meta[name=release]")?;
    let release = meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
    web_sys::Worker::new(&format!("{release}/worker-boot.js"))
}

fn read_message(event: &Event) -> Option<Message> {
    decode(&event.dyn_ref::<MessageEvent>()?.data().dyn_into::<Uint8Array>().ok()?.to_vec())
}
