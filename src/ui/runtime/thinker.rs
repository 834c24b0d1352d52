//! Runs the application's jobs in workers, and cancels those that it no longer wants.

use std::cell::RefCell;
use std::mem::discriminant;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::network;
use crate::analysis::Network;
use crate::browser::page;
use crate::browser::worker::{Flow, Worker};
use crate::engine::Kind;
use crate::format::worker::{Message, Reply, Request};
use crate::state::Intent;
use crate::state::shared::{Command, Job};
use crate::ui::context::Dispatch;

/// A move that lands sooner seems to have been there all along.
const SHORTEST_MOVE_MILLIS: u64 = 350;
/// How long past its thinking time a worker may take: its download can stall without failing. A
/// piece of a review has no time limit, and is given longer.
const PATIENCE: Duration = Duration::from_secs(30);
const PATIENCE_WITH_STRONG: Duration = Duration::from_secs(120);

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

#[derive(Default)]
struct Pool {
    waiting: Vec<(Job, Request)>,
    seats: Vec<Seat>,
}

struct Seat {
    worker: Worker,
    has_network: bool,
    /// The last that it was given.
    job: Job,
    is_wanted: bool,
    deadline: Option<TimeoutHandle>,
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.deadline.inspect(|deadline| deadline.clear());
    }
}

pub fn run(dispatch: Dispatch, command: Command) {
    match command {
        Command::Think(job, request) => POOL.with_borrow_mut(|it| it.waiting.push((job, request))),
        Command::Cancel(job) => POOL.with_borrow_mut(|pool| pool.cancel(&job)),
        Command::FetchNetwork(leave) => network::fetch(dispatch, leave),
        _ => {}
    }
    // The other commands of this update may free a worker, or need one.
    set_timeout(move || hand_out(dispatch), Duration::ZERO);
}

fn hand_out(dispatch: Dispatch) {
    let failed = POOL.with_borrow_mut(|pool| pool.hand_out(dispatch));
    failed.into_iter().for_each(|job| dispatch.send(Intent::Answer(job, None)));
}

impl Pool {
    /// A search cannot be interrupted, so a busy worker is dropped; an idle one keeps its tree.
    fn cancel(&mut self, job: &Job) {
        self.waiting.retain(|(waiting, _)| waiting != job);
        for seat in self.seats.iter_mut().filter(|seat| seat.job == *job) {
            seat.is_wanted = false;
            seat.deadline.take().inspect(|deadline| deadline.clear());
        }
        self.seats.retain(|it| it.is_wanted || it.worker.is_idle() || it.is_finishing());
    }

    /// Returns the jobs for which no worker could be started.
    fn hand_out(&mut self, dispatch: Dispatch) -> Vec<Job> {
        let (mut failed, mut finishing) =
            (Vec::new(), self.seats.iter().filter(|it| it.is_finishing()).count());
        for (job, request) in std::mem::take(&mut self.waiting) {
            self.seats.retain(|seat| seat.job.kind == job.kind || seat.is_wanted);
            let is_free =
                |at: &usize| !self.seats[*at].is_wanted && self.seats[*at].worker.is_idle();
            // One that had such a job before may be able to go on from there.
            let is_alike =
                |&at: &usize| discriminant(&self.seats[at].job.task) == discriminant(&job.task);
            let free = (0..self.seats.len()).filter(is_free).max_by_key(is_alike);
            if free.is_none() && finishing > 0 {
                finishing -= 1;
                self.waiting.push((job, request));
                continue;
            }
            match free.map(|at| self.seats.remove(at)).or_else(|| Seat::start(&job)) {
                Some(seat) => self.seats.push(seat.given(dispatch, job, &request)),
                None => failed.push(job),
            }
        }
        // Each takes much memory, and one is enough for a game.
        if self.waiting.is_empty() && self.seats.iter().all(|seat| !seat.is_wanted) {
            self.seats.drain(..self.seats.len().saturating_sub(1));
        }
        failed
    }
}

impl Seat {
    /// Go has a worker of its own, so that the line games do not wait for its network.
    fn start(job: &Job) -> Option<Self> {
        let worker = Worker::start(match job.kind {
            Kind::Mnk | Kind::Five => "worker_loader.js",
            Kind::Go => "go_worker_loader.js",
        })?;
        Some(Self {
            worker,
            has_network: false,
            job: job.clone(),
            is_wanted: false,
            deadline: None,
        })
    }

    /// Whether its job is no longer wanted, but is over sooner than another worker could start.
    fn is_finishing(&self) -> bool {
        !self.is_wanted && self.job.is_slice() && self.worker.is_nearly_idle()
    }

    fn given(mut self, dispatch: Dispatch, job: Job, request: &Request) -> Self {
        let is_strong = job.network == Network::Strong;
        if is_strong && !self.has_network {
            self.has_network = true;
            network::send(dispatch, &self.worker);
        }
        self.worker.ask(request.write().into(), answering(job.clone(), dispatch));
        let (failure, patience) = (
            Intent::Answer(job.clone(), None),
            if is_strong { PATIENCE_WITH_STRONG } else { PATIENCE },
        );
        let limit = Duration::from_millis(request.millis.into()) + patience;
        self.deadline = set_timeout_with_handle(move || dispatch.send(failure), limit).ok();
        (self.job, self.is_wanted) = (job, true);
        self
    }
}

fn answering(job: Job, dispatch: Dispatch) -> impl FnMut(Option<JsValue>) -> Flow {
    let due = page::now() + if job.is_move() { SHORTEST_MOVE_MILLIS } else { 0 };
    move |message| {
        let reply = message.and_then(|message| Reply::read(&message.as_string()?));
        let flow =
            if reply.as_ref().is_some_and(|reply| reply.more) { Flow::More } else { Flow::Done };
        let (job, wait) = (job.clone(), due.saturating_sub(page::now()).min(SHORTEST_MOVE_MILLIS));
        let deliver = move || {
            dispatch.send(Intent::Answer(job, reply));
            set_timeout(move || hand_out(dispatch), Duration::ZERO);
        };
        set_timeout(deliver, Duration::from_millis(wait));
        flow
    }
}
