//! Stays connected to the room that the application asks for, and posts what it is given.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::cipher::Cipher;
use crate::browser::files;
use crate::browser::socket::{Heard, Socket};
use crate::format::relay::{Frame, Outgoing};
use crate::state::online::{OnlineIntent, RelayEvent};
use crate::state::shared::{Command, RelayCommand, Visit};
use crate::ui::context::Dispatch;
use crate::ui::effect::effect;
use crate::ui::timer;

/// A connection that has said nothing for a whole beat after a ping is dead.
const HEARTBEAT: Duration = Duration::from_secs(20);
/// So long is waited for the answer to a ping when the page comes back into view.
const PROBE: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(15);

/// A site that says it has no relay may only be over its quota.
const ABSENT_RETRY: Duration = Duration::from_secs(30);

/// One attempt to be connected. Its values are disposed of when it is no longer wanted.
#[derive(Clone, Copy)]
struct Dialling {
    room: Visit,
    dispatch: Dispatch,
    socket: StoredValue<Option<(Rc<Socket>, Cipher)>, LocalStorage>,
    is_silent: StoredValue<bool>,
    retry: StoredValue<Duration>,
}

thread_local! {
    /// It owns all that keeps the page in its room.
    static ROOM: RefCell<Option<(Owner, StoredValue<Option<Dialling>>)>> = RefCell::default();
}

pub fn run(dispatch: Dispatch, command: Command) {
    match command {
        Command::Relay(RelayCommand::Join(room)) => {
            let joined = room.map(|room| {
                let owner = Owner::new();
                (owner.clone(), owner.with(|| stay_in(room, dispatch)))
            });
            ROOM.replace(joined).inspect(|(left, _)| left.cleanup());
        }
        Command::Relay(command) => {
            if let Some(attempt) = ROOM.with_borrow(|room| room.as_ref()?.1.get_value()) {
                spawn_local(async move { _ = attempt.send(command).await });
            }
        }
        _ => {}
    }
}

/// Connects again whenever the connection breaks. Returns the attempt at hand.
fn stay_in(room: Visit, dispatch: Dispatch) -> StoredValue<Option<Dialling>> {
    let (again, retry, current) =
        (Trigger::new(), StoredValue::new(FIRST_RETRY), StoredValue::new(None));
    for name in ["online", "offline"] {
        let listener = window_event_listener_untyped(name, move |_| {
            retry.set_value(FIRST_RETRY);
            again.notify();
        });
        on_cleanup(move || listener.remove());
    }
    // A locked phone drops its socket without a word.
    let listener = window_event_listener_untyped("visibilitychange", move |_| {
        if let Some(attempt) = current.get_value().filter(|_| !document().hidden()) {
            Dialling::probe(attempt, again);
        }
    });
    on_cleanup(move || listener.remove());
    effect(move || {
        again.track();
        let (socket, is_silent) = (StoredValue::new_local(None), StoredValue::new(false));
        let attempt = Dialling { room, dispatch, socket, is_silent, retry };
        current.set_value(Some(attempt));
        timer::every(HEARTBEAT, move || attempt.beat());
        on_cleanup(move || attempt.hang_up());
        spawn_local(async move {
            let end = attempt.run().await.unwrap_or(RelayEvent::Down);
            if attempt.is_wanted() {
                attempt.socket.set_value(None);
                let wait = retry.get_value();
                retry.set_value(LONGEST_RETRY.min(wait * 2));
                let is_absent = matches!(end, RelayEvent::Absent) && wait == LONGEST_RETRY;
                attempt.repeat_after(if is_absent { ABSENT_RETRY } else { wait }, again, false);
            }
            attempt.tell(end);
        });
    });
    current
}

impl Dialling {
    /// Ends with the connection. `None` if that broke or never opened.
    async fn run(self) -> Option<RelayEvent> {
        if !window().navigator().on_line() {
            return None;
        }
        let has_relay = match files::fetch("relay/status").await?.trim() {
            "down" => return None,
            status => status == "on",
        };
        let Some(cipher) = Cipher::new(self.room.secret.0).await.filter(|_| has_relay) else {
            return Some(RelayEvent::Absent);
        };
        if !self.is_wanted() {
            return None;
        }
        let socket = Rc::new(Socket::connect(&format!("relay/room/{}", cipher.room))?);
        self.socket.set_value(Some((Rc::clone(&socket), cipher.clone())));
        loop {
            match socket.next().await {
                // A seat is taken only by the first post.
                Heard::Opened => {
                    let Visit { token, seat, is_watcher: watch, .. } = self.room;
                    socket.send(&Outgoing::Hello { token, seat, hold: false, watch }.write());
                }
                Heard::Text(text) => {
                    self.is_silent.try_set_value(false);
                    if let Some(frame) = Frame::read(&text) {
                        self.take(frame, &cipher).await?;
                    }
                }
                Heard::Closed => return None,
            }
        }
    }

    /// `None` if the relay has refused us. A post that cannot be deciphered is passed over.
    async fn take(self, frame: Frame, cipher: &Cipher) -> Option<()> {
        let open = async |data: Option<String>| cipher.open(&data?).await;
        match frame {
            Frame::Welcome { is_seated, posts: [first, second] } => {
                self.retry.try_set_value(FIRST_RETRY);
                self.tell(RelayEvent::Welcome {
                    is_seated,
                    posts: [open(first).await, open(second).await],
                });
            }
            Frame::Presence(present) => self.tell(RelayEvent::Presence(present)),
            Frame::Post { seat, data } => {
                if let Some(text) = cipher.open(&data).await {
                    self.tell(RelayEvent::Post { seat, text });
                }
            }
            Frame::Knock(data) => {
                cipher
                    .open(&data)
                    .await
                    .into_iter()
                    .for_each(|it| self.tell(RelayEvent::Knock(it)));
            }
            // What it has refused once it would refuse again, so there is no hurry.
            Frame::Refused => {
                self.retry.try_set_value(LONGEST_RETRY / 4);
                self.hang_up();
                return None;
            }
        }
        Some(())
    }

    async fn send(self, command: RelayCommand) -> Option<()> {
        let (socket, cipher) = self.socket.try_get_value()??;
        let frame = match command {
            RelayCommand::Post(text) => Outgoing::Post { data: cipher.seal(&text).await? },
            RelayCommand::Knock(text) => Outgoing::Knock { data: cipher.seal(&text).await? },
            RelayCommand::Admit(holder) => Outgoing::Admit { holder: format!("{:016x}", holder.0) },
            RelayCommand::Join(_) => return None,
        };
        socket.send(&frame.write());
        Some(())
    }

    /// Connects anew at once, unless the connection at hand proves to be alive.
    fn probe(self, again: Trigger) {
        self.retry.set_value(FIRST_RETRY);
        let Some((socket, _)) = self.socket.try_get_value().flatten() else {
            return again.notify();
        };
        self.is_silent.set_value(true);
        socket.send("ping");
        self.repeat_after(PROBE, again, true);
    }

    fn repeat_after(self, wait: Duration, again: Trigger, only_if_silent: bool) {
        let repeat = move || {
            if self.is_silent.try_get_value().is_some_and(|it| it || !only_if_silent) {
                again.notify();
            }
        };
        set_timeout(repeat, wait);
    }

    fn beat(self) {
        if self.is_silent.try_update_value(|it| std::mem::replace(it, true)) == Some(true) {
            self.hang_up();
        }
        if let Some((socket, _)) = self.socket.try_get_value().flatten() {
            socket.send("ping");
        }
    }

    fn hang_up(self) {
        if let Some((socket, _)) = self.socket.try_get_value().flatten() {
            socket.close();
        }
    }

    fn is_wanted(self) -> bool {
        !self.socket.is_disposed()
    }

    fn tell(self, event: RelayEvent) {
        if self.is_wanted() {
            self.dispatch.send(OnlineIntent::Heard(self.room, event));
        }
    }
}
