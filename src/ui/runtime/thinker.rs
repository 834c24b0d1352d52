//! Runs the job that the application asks for in a worker, and cancels it when it is replaced.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use crate::browser::page;
use crate::browser::worker::{Flow, Worker};
use crate::engine::Kind;
use crate::format::worker::{Message, Reply, Request};
use crate::state::Intent;
use crate::state::shared::Job;
use crate::ui::context::Dispatch;
use crate::ui::features::lazy;

/// A move that lands sooner seems to have been there all along.
const SHORTEST_MOVE_MILLIS: u64 = 350;

/// How long past its thinking time the worker may take: its download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Default)]
pub struct Thinker(StoredValue<State, LocalStorage>);

#[derive(Default)]
struct State {
    /// What was asked for last, until the worker has been told.
    wanted: Option<(Job, Request)>,
    /// With the last job that it was given.
    worker: Option<(Job, Worker)>,
    deadline: Option<TimeoutHandle>,
}

impl Thinker {
    pub fn set(self, dispatch: Dispatch, work: Option<(Job, Request)>) {
        let mut state = self.0.write_value();
        state.deadline.take().inspect(|deadline| deadline.clear());
        // A search cannot be interrupted, so a busy worker is dropped; an idle one keeps its tree.
        state.worker.take_if(|(last, it)| {
            let is_free = it.is_idle() || last.is_slice() && it.is_nearly_idle();
            !is_free || work.as_ref().is_some_and(|(job, _)| job.kind != last.kind)
        });
        state.wanted = work;
        let Some((job, request)) = &state.wanted else { return };
        let failure = Intent::Answer(job.clone(), None);
        let fail = move || dispatch.send(failure.clone());
        let limit = Duration::from_millis(request.millis.into()) + PATIENCE;
        state.deadline = set_timeout_with_handle(fail.clone(), limit).ok();
        spawn_local(async move {
            // Two people at one board need no worker, nor the code that talks to one.
            let ask = lazy!(thinker: fn(&mut State, Dispatch) -> Option<()> = State::ask);
            if ask.and_then(|ask| self.0.try_update_value(|state| ask(state, dispatch))?).is_none()
            {
                fail();
            }
        });
    }
}

impl State {
    /// `None` if no worker could be started.
    fn ask(&mut self, dispatch: Dispatch) -> Option<()> {
        let Some((job, request)) = self.wanted.take() else { return Some(()) };
        let running = self.worker.take().map(|(_, running)| running);
        let worker = running.or_else(|| Worker::start(script(job.kind)))?;
        worker.ask(request.write().into(), answering(job.clone(), dispatch));
        self.worker = Some((job, worker));
        Some(())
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
