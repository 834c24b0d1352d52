//! Keeps a line open to the relay's room for the game on the screen, and posts what is due.

use std::rc::Rc;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::cipher::Cipher;
use crate::browser::files;
use crate::browser::socket::{Heard, Socket};
use crate::format::relay::{Frame, Outgoing};
use crate::state::{App, Intent, RelayEvent, Room};
use crate::ui::context::Dispatch;
use crate::ui::timer;

/// A line that has said nothing for a whole beat after a ping is dead.
const HEARTBEAT: Duration = Duration::from_secs(20);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(15);

/// One attempt to be connected. Its values are disposed of when it is no longer wanted.
#[derive(Clone, Copy)]
struct Attempt {
    room: Room,
    dispatch: Dispatch,
    line: StoredValue<Option<(Rc<Socket>, Cipher)>, LocalStorage>,
    is_silent: StoredValue<bool>,
    retry: StoredValue<Duration>,
}

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    let room = Memo::new(move |_| app.read().room());
    let (again, retry) = (Trigger::new(), StoredValue::new(FIRST_RETRY));
    window_event_listener(ev::online, move |_| again.notify());
    window_event_listener(ev::offline, move |_| again.notify());
    Effect::new(move || {
        again.track();
        let Some(room) = room.get() else { return };
        let (line, is_silent) = (StoredValue::new_local(None), StoredValue::new(false));
        let attempt = Attempt { room, dispatch, line, is_silent, retry };

        let post = Memo::new(move |_| app.read().post());
        Effect::new(move || {
            if let Some(text) = post.get() {
                spawn_local(async move { _ = attempt.post(&text).await });
            }
        });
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
}

impl Attempt {
    /// Ends with the line. `None` if that broke or never opened.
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
        self.line.set_value(Some((Rc::clone(&socket), cipher.clone())));
        loop {
            match socket.next().await {
                Heard::Opened => socket.send(
                    &Outgoing::Hello { token: self.room.token, seat: self.room.seat }.write(),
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
                self.retry.set_value(FIRST_RETRY);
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
        let (socket, cipher) = self.line.try_get_value()??;
        socket.send(&Outgoing::Post { data: cipher.seal(text).await? }.write());
        Some(())
    }

    fn beat(self) {
        if self.is_silent.try_update_value(|it| std::mem::replace(it, true)) == Some(true) {
            self.hang_up();
        }
        if let Some((socket, _)) = self.line.try_get_value().flatten() {
            socket.send("ping");
        }
    }

    fn hang_up(self) {
        if let Some((socket, _)) = self.line.try_get_value().flatten() {
            socket.close();
        }
    }

    fn is_wanted(self) -> bool {
        !self.line.is_disposed()
    }

    fn tell(self, event: RelayEvent) {
        if self.is_wanted() {
            self.dispatch.send(Intent::Relay(self.room, event));
        }
    }
}
