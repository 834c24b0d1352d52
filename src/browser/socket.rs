//! A WebSocket to the site's own origin, whose frames are awaited one by one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Url, WebSocket, window};

pub struct Socket {
    socket: WebSocket,
    inbox: Rc<RefCell<Inbox>>,
    listener: Closure<dyn Fn(Event)>,
}

pub enum Heard {
    Opened,
    Text(String),
    Closed,
}

#[derive(Default)]
struct Inbox {
    queue: VecDeque<Heard>,
    reader: Option<Waker>,
}

impl Socket {
    /// `path` is relative to the page.
    pub fn connect(path: &str) -> Option<Self> {
        let address = Url::new_with_base(path, &window()?.location().href().ok()?).ok()?.href();
        let socket = WebSocket::new(&address.replacen("http", "ws", 1)).ok()?;
        let inbox = Rc::<RefCell<Inbox>>::default();
        let shared = Rc::clone(&inbox);
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let heard = match event.type_().as_str() {
                "open" => Heard::Opened,
                "message" => Heard::Text(
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
                ),
                _ => Heard::Closed,
            };
            shared.borrow_mut().push(heard);
        });
        let socket = Self { socket, inbox, listener };
        socket.listen(Some(socket.listener.as_ref().unchecked_ref()));
        Some(socket)
    }

    pub async fn next(&self) -> Heard {
        poll_fn(|context| {
            let mut inbox = self.inbox.borrow_mut();
            inbox.reader = Some(context.waker().clone());
            inbox.queue.pop_front().map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            drop(self.socket.send_with_str(text));
        }
    }

    /// The reader hears of it at once: without a network, the browser's own word can take minutes.
    pub fn close(&self) {
        self.listen(None);
        drop(self.socket.close());
        self.inbox.borrow_mut().push(Heard::Closed);
    }

    fn listen(&self, listener: Option<&js_sys::Function>) {
        self.socket.set_onopen(listener);
        self.socket.set_onmessage(listener);
        self.socket.set_onclose(listener);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.close();
    }
}

impl Inbox {
    fn push(&mut self, heard: Heard) {
        self.queue.push_back(heard);
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}
