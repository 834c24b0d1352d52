//! Decoding a file whose encoding must be guessed. The tables for that are in a worker of their own.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::context::Dispatch;
use super::features::Part;
use crate::browser::worker::{Flow, Worker};
use crate::format::sgf;
use crate::state::Intent;
use crate::state::exchange::Exchange;
use crate::state::shared::{Command, Errand, Incoming};
use crate::text::t;

pub const PART: Part = Part { run, ..Part::new::<Exchange>(|_, _| ().into_any()) };

fn run(dispatch: Dispatch, command: Command) {
    let Command::Decode { file, bytes } = command else { return };
    spawn_local(async move {
        match decode(&bytes).await {
            Some(text) => dispatch.send(Errand::Open(Incoming::Sgf { text, file: Some(file) })),
            None => dispatch.send(Intent::Report(Err(t!(decoder_failed)))),
        }
    });
}

async fn decode(bytes: &[u8]) -> Option<sgf::Text> {
    let worker = Worker::start("decoder_loader.js")?;
    let answer = Promise::new(&mut |resolve, _| {
        worker.ask(Uint8Array::from(bytes).into(), move |answer| {
            drop(resolve.call1(&JsValue::NULL, &answer.into()));
            Flow::Done
        });
    });
    let answer = Array::from(&answer.await.ok().filter(JsValue::is_array)?);
    Some(sgf::Text::new(answer.get(0).as_string()?, answer.get(1).as_string()))
}
