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
use crate::state::shared::friend::Room;
use crate::state::shared::{Command, RelayCommand};
use crate::ui::context::Dispatch;
use crate::ui::effect::effect;
use crate::ui::timer;

/// A connection that has said nothing for a whole beat after a ping is dead.
const HEARTBEAT: Duration = Duration::from_secs(20);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(15);

/// One attempt to be connected. Its values are disposed of when it is no longer wanted.
#[derive(Clone, Copy)]
struct Attempt {
    room: Room,
    dispatch: Dispatch,
    socket: StoredValue<Option<(Rc<Socket>, Cipher)>, LocalStorage>,
    is_silent: StoredValue<bool>,
    retry: StoredValue<Duration>,
}

thread_local! {
    /// It owns all that keeps the page in its room.
    static ROOM: RefCell<Option<(Owner, StoredValue<Option<Attempt>>)>> = RefCell::default();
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
        Command::Relay(RelayCommand::Post(text)) => {
            if let Some(attempt) = ROOM.with_borrow(|room| room.as_ref()?.1.get_value()) {
                spawn_local(async move { _ = attempt.post(&text).await });
            }
        }
        _ => {}
    }
}

/// Connects again whenever the connection breaks. Returns the attempt at hand.
fn stay_in(room: Room, dispatch: Dispatch) -> StoredValue<Option<Attempt>> {
    let (again, retry, current) =
        (Trigger::new(), StoredValue::new(FIRST_RETRY), StoredValue::new(None));
    for name in ["online", "offline"] {
        let listener = window_event_listener_untyped(name, move |_| again.notify());
        on_cleanup(move || listener.remove());
    }
    effect(move || {
        again.track();
        let (socket, is_silent) = (StoredValue::new_local(None), StoredValue::new(false));
        let attempt = Attempt { room, dispatch, socket, is_silent, retry };
        current.set_value(Some(attempt));
        timer::every(HEARTBEAT, move || attempt.beat());
        on_cleanup(move || attempt.hang_up());
        spawn_local(async move {
            let end = attempt.run().await.unwrap_or(RelayEvent::Down);
            if matches!(end, RelayEvent::Down) && attempt.is_wanted() {
                let wait = retry.get_value();
                retry.set_value(LONGEST_RETRY.min(wait * 2));
                let try_again = move || {
                    if attempt.is_wanted() {
                        again.notify();
                    }
                };
                set_timeout(try_again, wait);
            }
            attempt.tell(end);
        });
    });
    current
}

impl Attempt {
    /// Ends with the connection. `None` if that broke or never opened.
    async fn run(self) -> Option<RelayEvent> {
        if !window().navigator().on_line() {
            return None;
        }
        let has_relay = files::fetch("relay/status").await?.trim() == "on";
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
                Heard::Opened => socket.send(
                    &Outgoing::Hello { token: self.room.token, seat: self.room.seat() }.write(),
                ),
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
                self.tell(RelayEvent::Welcome {
                    is_seated,
                    posts: [open(first).await, open(second).await],
                });
            }
            Frame::Presence(present) => self.tell(RelayEvent::Presence(present)),
            Frame::Post { seat, data } => {
                self.retry.try_set_value(FIRST_RETRY);
                if let Some(text) = cipher.open(&data).await {
                    self.tell(RelayEvent::Post { seat, text });
                }
            }
            Frame::Refused => {
                self.hang_up();
                return None;
            }
        }
        Some(())
    }

    async fn post(self, text: &str) -> Option<()> {
        let (socket, cipher) = self.socket.try_get_value()??;
        socket.send(&Outgoing::Post { data: cipher.seal(text).await? }.write());
        Some(())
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
