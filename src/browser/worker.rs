//! A Web Worker that answers questions in their order, and is cancelled by dropping it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use crate::format::worker::READY;

/// Whether the worker has more to say to the same question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    More,
    Done,
}

type Callback = Box<dyn FnMut(Option<JsValue>) -> Flow>;

#[derive(Default)]
struct Exchange {
    ready: bool,
    /// A message sent before the worker's wasm has loaded would be lost, so it waits here.
    unsent: Vec<JsValue>,
    waiting: VecDeque<Callback>,
}

pub struct Worker {
    inner: web_sys::Worker,
    exchange: Rc<RefCell<Exchange>>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    /// `script` is relative to the page.
    pub fn start(script: &str) -> Option<Self> {
        let inner = web_sys::Worker::new(script).ok()?;
        let exchange = Rc::<RefCell<Exchange>>::default();
        let listener = Closure::<dyn Fn(Event)>::new({
            let (inner, exchange) = (inner.clone(), Rc::clone(&exchange));
            move |event: Event| receive(&inner, &exchange, &event)
        });
        inner.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        inner.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { inner, exchange, _listener: listener })
    }

    /// Calls `answered` with each of the worker's answers, or with `None` if it fails.
    pub fn ask(&self, question: JsValue, answered: impl FnMut(Option<JsValue>) -> Flow + 'static) {
        let mut exchange = self.exchange.borrow_mut();
        exchange.waiting.push_back(Box::new(answered));
        if exchange.ready {
            // Posting fails only for what cannot be cloned, and we send text and bytes.
            drop(self.inner.post_message(&question));
        } else {
            exchange.unsent.push(question);
        }
    }

    /// Whether it has started, has not failed, and is not thinking.
    pub fn is_idle(&self) -> bool {
        let exchange = self.exchange.borrow();
        exchange.ready && exchange.waiting.is_empty()
    }

    /// Whether it has started, has not failed, and has one question left to answer.
    pub fn is_nearly_idle(&self) -> bool {
        let exchange = self.exchange.borrow();
        exchange.ready && exchange.waiting.len() == 1
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.set_onmessage(None);
        self.inner.set_onerror(None);
        self.inner.terminate();
    }
}

fn receive(worker: &web_sys::Worker, exchange: &RefCell<Exchange>, event: &Event) {
    event.prevent_default();
    let message = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
    let mut state = exchange.borrow_mut();
    let was_ready = state.ready;
    if !was_ready && message.as_ref().is_some_and(|message| message == READY) {
        state.ready = true;
        state.unsent.drain(..).for_each(|question| drop(worker.post_message(&question)));
        return;
    }
    state.ready = was_ready && message.is_some();
    let failed: Vec<_> = if state.ready { Vec::new() } else { state.waiting.drain(..).collect() };
    let waiting = state.waiting.pop_front();
    drop(state);
    failed.into_iter().for_each(|mut answered| _ = answered(None));
    if let Some(mut answered) = waiting
        && answered(message) == Flow::More
    {
        exchange.borrow_mut().waiting.push_front(answered);
    }
}
