//! Gets the strong network's file, by a worker of its own, and hands it to those that think.

use std::cell::RefCell;
use std::time::Duration;

use js_sys::{Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::worker::{Flow, Worker};
use crate::state::Intent;
use crate::state::shared::{Leave, Supply};
use crate::ui::context::Dispatch;

/// Jobs wait for the worker's first word, and its own download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(15);

thread_local! {
    static FETCHER: RefCell<Option<Worker>> = RefCell::default();
    static FILE: RefCell<JsValue> = RefCell::default();
}

/// `public/network_loader.js` says what the messages mean.
pub fn fetch(dispatch: Dispatch, leave: Leave) {
    let Some(worker) = Worker::start("network_loader.js") else {
        return dispatch.send(Intent::Network(Supply::Failed));
    };
    let may_download = match leave {
        Leave::IfKept => false,
        Leave::UnlessSavingData => !saves_data(),
        Leave::Granted => true,
    };
    let failure = if leave == Leave::IfKept { Supply::NotKept } else { Supply::Failed };
    let deadline = set_timeout_with_handle(move || report(dispatch, failure), PATIENCE).ok();
    worker.ask(may_download.into(), move |message| {
        deadline.inspect(|deadline| deadline.clear());
        let message = message.unwrap_or_default();
        let supply = match (message.as_f64(), message.as_string().as_deref()) {
            (Some(percent), _) => Supply::Downloading(percent as u8),
            (_, Some("lacking")) => Supply::Lacking,
            (_, Some("not kept")) if leave != Leave::IfKept => Supply::Offered,
            _ if message.is_instance_of::<Uint8Array>() => {
                FILE.set(message);
                Supply::Ready
            }
            _ => failure,
        };
        report(dispatch, supply);
        if matches!(supply, Supply::Downloading(_)) { Flow::More } else { Flow::Done }
    });
    FETCHER.set(Some(worker));
}

/// A worker that cannot read the file has only the small network, and the page must not say otherwise.
pub fn send(dispatch: Dispatch, worker: &Worker) {
    worker.ask(FILE.with_borrow(JsValue::clone), move |was_read| {
        if was_read.is_some_and(|it| it == false) {
            report(dispatch, Supply::Failed);
        }
        Flow::Done
    });
}

/// Not from within a worker's own listener, since what follows may drop that worker.
fn report(dispatch: Dispatch, supply: Supply) {
    set_timeout(move || dispatch.send(Intent::Network(supply)), Duration::ZERO);
}

fn saves_data() -> bool {
    let connection = Reflect::get(&window().navigator(), &"connection".into());
    connection.and_then(|it| Reflect::get(&it, &"saveData".into())).is_ok_and(|it| it == true)
}
