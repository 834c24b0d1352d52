//! Runs the job that the state asks for in the worker, and cancels it when it is no longer wanted.

use std::time::Duration;

use leptos::prelude::*;

use super::Ui;
use super::tag::watch;
use crate::browser::page;
use crate::browser::worker::Worker;
use crate::format::worker::{Reply, Task};
use crate::state::{Intent, Job};

/// A move that lands sooner seems to have been there all along.
const SHORTEST_MOVE_MILLIS: u64 = 350;

/// How long past its thinking time the worker may take, loading included.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn connect(ui: Ui) {
    let job = Memo::new(move |_| ui.app.read().job());
    let mut worker: Option<Worker> = None;
    watch(move || {
        // A search cannot be interrupted, so a busy worker is dropped; an idle one keeps its tree.
        worker.take_if(|worker| !worker.is_idle());
        if let Some(job) = job.get() {
            worker = run(ui, job, worker.take().or_else(|| Worker::start("worker_loader.js")));
        }
    });
}

fn run(ui: Ui, job: Job, worker: Option<Worker>) -> Option<Worker> {
    let request = ui.app.read_untracked().request(page::random_seed());
    let (Some(worker), Some(request)) = (worker, request) else {
        ui.dispatch(Intent::Answer(job, None));
        return None;
    };
    // A download can stall without failing. The timer goes when the job does.
    let patience = Duration::from_millis(request.millis.into()) + PATIENCE;
    if let Ok(timer) =
        set_timeout_with_handle(move || ui.dispatch(Intent::Answer(job, None)), patience)
    {
        on_cleanup(move || timer.clear());
    }
    let size = request.game.size();
    let due =
        page::now() + if matches!(job.task, Task::Move(_)) { SHORTEST_MOVE_MILLIS } else { 0 };
    let answered = move |answer: Option<wasm_bindgen::JsValue>| {
        let reply = answer.and_then(|answer| Reply::read(&answer.as_string()?, size));
        let wait = due.saturating_sub(page::now()).min(SHORTEST_MOVE_MILLIS);
        set_timeout(move || ui.dispatch(Intent::Answer(job, reply)), Duration::from_millis(wait));
    };
    worker.ask(request.write().into(), Box::new(answered));
    Some(worker)
}
