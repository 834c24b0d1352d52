//! Runs the job that the state asks for in a worker, and cancels it when it is no longer wanted.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::page;
use crate::browser::worker::{Flow, Worker};
use crate::engine::Kind;
use crate::format::worker::{Message, Reply};
use crate::state::{App, Intent, Job};
use crate::ui::context::Dispatch;
use crate::ui::timer;

/// A move that lands sooner seems to have been there all along.
const SHORTEST_MOVE_MILLIS: u64 = 350;

/// How long past its thinking time the worker may take: its download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    let job = Memo::new(move |_| app.read().job());
    let mut worker: Option<(Job, Worker)> = None;
    Effect::new(move || {
        let job = job.get();
        // A search cannot be interrupted, so a busy worker is dropped; an idle one keeps its tree.
        worker.take_if(|(last, it)| {
            let is_free = it.is_idle() || last.is_slice() && it.is_nearly_idle();
            !is_free || job.as_ref().is_some_and(|job| job.kind != last.kind)
        });
        let Some(job) = job else { return };
        let running = worker.take().map(|(_, running)| running);
        worker = running.or_else(|| Worker::start(script(job.kind))).map(|it| (job.clone(), it));
        match (&worker, app.with_untracked(|app| app.request(page::random_seed()))) {
            (Some((_, worker)), Some(request)) => {
                let limit = Duration::from_millis(request.millis.into()) + PATIENCE;
                let failure = Intent::Answer(job.clone(), None);
                timer::after(limit, move || dispatch.send(failure));
                worker.ask(request.write().into(), answering(job, dispatch));
            }
            _ => dispatch.send(Intent::Answer(job, None)),
        }
    });
}

/// Each game has a worker of its own, so that tic-tac-toe does not wait for Go's network.
fn script(kind: Kind) -> &'static str {
    match kind {
        Kind::Mnk => "worker_loader.js",
        Kind::Go => "go_worker_loader.js",
    }
}

fn answering(job: Job, dispatch: Dispatch) -> impl FnMut(Option<wasm_bindgen::JsValue>) -> Flow {
    let due = page::now() + if job.is_move() { SHORTEST_MOVE_MILLIS } else { 0 };
    move |message| {
        let reply = message.and_then(|message| Reply::read(&message.as_string()?));
        let flow =
            if reply.as_ref().is_some_and(|reply| reply.more) { Flow::More } else { Flow::Done };
        let (job, wait) = (job.clone(), due.saturating_sub(page::now()).min(SHORTEST_MOVE_MILLIS));
        set_timeout(move || dispatch.send(Intent::Answer(job, reply)), Duration::from_millis(wait));
        flow
    }
}
