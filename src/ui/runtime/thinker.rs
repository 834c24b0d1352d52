//! Runs the job that the application asks for in a worker, and cancels it when it is replaced.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::page;
use crate::browser::worker::{Flow, Worker};
use crate::engine::Kind;
use crate::format::worker::{Message, Reply, Request};
use crate::state::Intent;
use crate::state::shared::Job;
use crate::ui::context::Dispatch;

/// A move that lands sooner seems to have been there all along.
const SHORTEST_MOVE_MILLIS: u64 = 350;

/// How long past its thinking time the worker may take: its download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Thinker {
    /// With the last job that it was given.
    worker: Option<(Job, Worker)>,
    deadline: Option<TimeoutHandle>,
}

impl Thinker {
    pub fn set(&mut self, dispatch: Dispatch, work: Option<(Job, Request)>) {
        self.deadline.take().inspect(|deadline| deadline.clear());
        // A search cannot be interrupted, so a busy worker is dropped; an idle one keeps its tree.
        self.worker.take_if(|(last, it)| {
            let is_free = it.is_idle() || last.is_slice() && it.is_nearly_idle();
            !is_free || work.as_ref().is_some_and(|(job, _)| job.kind != last.kind)
        });
        let Some((job, request)) = work else { return };
        let running = self.worker.take().map(|(_, running)| running);
        let failure = Intent::Answer(job.clone(), None);
        let Some(worker) = running.or_else(|| Worker::start(script(job.kind))) else {
            return dispatch.send(failure);
        };
        let limit = Duration::from_millis(request.millis.into()) + PATIENCE;
        self.deadline = set_timeout_with_handle(move || dispatch.send(failure), limit).ok();
        worker.ask(request.write().into(), answering(job.clone(), dispatch));
        self.worker = Some((job, worker));
    }
}

/// Each game has a worker of its own, so that tic-tac-toe does not wait for Go's network.
fn script(kind: Kind) -> &'static str {
    match kind {
        Kind::Mnk => "worker_loader.js",
        Kind::Go => "go_worker_loader.js",
    }
}

fn answering(job: Job, dispatch: Dispatch) -> impl FnMut(Option<JsValue>) -> Flow {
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
