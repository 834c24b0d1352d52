//! The inside of the Web Workers: each answers messages, one at a time.

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::engine::Game;
use crate::format::worker::{Message, READY, Reply, Request};
use crate::format::{link, sgf};
use crate::service::{GoService, MnkService};

/// Answers the page's requests in the line games; `null` where it cannot.
pub fn serve_line_games() {
    let mut service = MnkService::default();
    serve(move |message| {
        answer(&message, |request, game| match game {
            Game::Mnk(series) => service.answer(request, series.position(), &Date::now),
            Game::Go(_) => None,
        })
    });
}

/// The same in Go. Bytes are the strong network's file, and are answered with whether it was read.
pub fn serve_go() {
    let mut service = GoService::default();
    serve(move |message| match message.dyn_ref::<Uint8Array>() {
        Some(file) => service.load(&file.to_vec()).is_ok().into(),
        None => answer(&message, |request, game| match game {
            Game::Go(game) => service.answer(request, game.position(), &Date::now, &send),
            Game::Mnk(_) => None,
        }),
    });
}

/// Answers a file's bytes with its text and, where that was a guess, the encoding's name.
pub fn serve_decoder() {
    serve(|message| {
        let decoded = sgf::detect(&Uint8Array::new(&message).to_vec());
        Array::of2(&decoded.text.into(), &decoded.guessed.into()).into()
    });
}

fn answer(message: &JsValue, think: impl FnOnce(&Request, &Game) -> Option<Reply>) -> JsValue {
    let request = message.as_string().and_then(|text| Request::read(&text));
    let reply = request.and_then(|request| think(&request, &link::read(&request.game).ok()?.1));
    reply.map_or(JsValue::NULL, |reply| reply.write().into())
}

fn serve(mut answer: impl FnMut(JsValue) -> JsValue + 'static) {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        post(&answer(event.data()))
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&READY.into());
}

fn send(reply: Reply) {
    post(&reply.write().into());
}

/// If posting fails there is nobody to tell; the page stops waiting by itself.
fn post(message: &JsValue) {
    drop(scope().post_message(message));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
