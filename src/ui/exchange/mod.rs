//! What files need of the browser: PNG, the clipboard, and decoding a text whose encoding must be guessed.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::context::Dispatch;
use super::features::Part;
use crate::browser::worker::{Flow, Worker};
use crate::browser::{files, picture, share};
use crate::format::sgf;
use crate::state::Intent;
use crate::state::exchange::Exchange;
use crate::state::shared::{Command, Errand, Incoming, Picture};
use crate::text::t;

pub const PART: Part = Part { run, ..Part::new::<Exchange>(|_, _| ().into_any()) };

fn run(dispatch: Dispatch, command: Command) {
    match command {
        Command::Decode { file, bytes } => spawn_local(async move {
            match decode(&bytes).await {
                Some(text) => dispatch.send(Errand::Open(Incoming::Sgf { text, file: Some(file) })),
                None => dispatch.send(Intent::Report(Err(t!(decoder_failed)))),
            }
        }),
        Command::Png(Picture { svg, name: Some(name) }) => spawn_local(async move {
            if picture::png(&svg).await.and_then(|png| files::download_blob(&name, &png)).is_none()
            {
                dispatch.send(Intent::Report(Err(t!(picture_failed))));
            }
        }),
        Command::Png(Picture { svg, name: None }) => copy(dispatch, svg),
        Command::CopyMoves(moves) => spawn_local(async move {
            dispatch.send(Intent::Report(match share::copy(&moves).await {
                true => Ok(t!(moves_copied).into()),
                false => Err(t!(moves_not_copied, moves = moves)),
            }));
        }),
        _ => {}
    }
}

fn copy(dispatch: Dispatch, svg: String) {
    let png = Promise::new(&mut |resolve, _| {
        let svg = svg.clone();
        spawn_local(async move {
            drop(resolve.call1(&JsValue::NULL, &picture::png(&svg).await.into()))
        });
    });
    let copying = picture::copy(&png);
    spawn_local(async move {
        dispatch.send(Intent::Report(match copying {
            Some(copying) if copying.clone().await.is_ok() => Ok(t!(picture_copied).into()),
            _ => Err(t!(picture_not_copied)),
        }));
    });
}

/// The tables for that are in a worker of their own.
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
