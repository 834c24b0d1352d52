//! Files and links: picked, dropped, pasted, saved and shared.

use js_sys::{Array, Promise, Uint8Array};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::File;

use crate::browser::worker::{Flow, Worker};
use crate::browser::{address, files, page, share};
use crate::format::sgf;
use crate::state::view::{Download, GameView};
use crate::state::{App, Incoming, Intent, Language, Refusal, Remark, Route};
use crate::text;
use crate::ui::board;
use crate::ui::context::Dispatch;

/// Several times what a browser stores, so that every export can be imported.
const MAX_EXPORT_BYTES: usize = 64 << 20;

/// Telegram splits a message at 4,096 characters.
const LONGEST_LINK: usize = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Sgf,
    Export,
}

pub fn accept_drops_and_pastes(dispatch: Dispatch) {
    let open_any = move |file: File| {
        let content = if file.name().ends_with(".json") { Content::Export } else { Content::Sgf };
        open(dispatch, file, content);
    };
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open_any(file);
        }
    });
    window_event_listener(ev::paste, move |event| {
        let typed = "textarea, input:is([type=text], [type=number], [type=search])";
        let is_typing = document().active_element().is_some_and(|it| page::is_within(&it, typed));
        let Some(data) = event.clipboard_data().filter(|_| !is_typing) else { return };
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            open_any(file);
        } else if let Some(text) = data.get_data("text").ok().filter(|text| !text.trim().is_empty())
        {
            dispatch.send(Intent::Open(Incoming::Pasted(text)));
        }
    });
}

pub fn open(dispatch: Dispatch, file: File, content: Content) {
    spawn_local(async move {
        dispatch.send(match read(&file, content).await {
            Ok(incoming) => Intent::Open(incoming),
            Err(refusal) => Intent::Report(Err(refusal)),
        });
    });
}

async fn read(file: &File, content: Content) -> Result<Incoming, Refusal> {
    // One byte over the limit is enough for the reader to refuse.
    let limit = if content == Content::Sgf { sgf::MAX_BYTES + 1 } else { MAX_EXPORT_BYTES };
    let bytes = files::read(file, limit).await.ok_or(Refusal::FileUnreadable)?;
    if content == Content::Export {
        return Ok(Incoming::Export(String::from_utf8(bytes).unwrap_or_default()));
    }
    let text = match sgf::plain(&bytes).map_err(Refusal::Sgf)? {
        Some(text) => text,
        None => decode(&bytes).await.ok_or(Refusal::DecoderFailed)?,
    };
    Ok(Incoming::Sgf { text, file: Some(file.name()) })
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

pub fn save_sgf(app: ReadSignal<App>, language: Language) {
    let app = app.read_untracked();
    let Some(players) = app.game().map(|game| game.status.players) else { return };
    let say = |note: &_| text::review::note(note, &players, language);
    if let Some(Download { name, text }) = app.sgf(page::date, say) {
        files::download(&name, "application/x-go-sgf", &text);
    }
}

pub fn save_picture(app: ReadSignal<App>) {
    let app = app.read_untracked();
    let Some(GameView { board, facts, history, .. }) = app.game() else { return };
    let caption = app.puzzle().map_or(facts.comment, |puzzle| puzzle.prompt);
    let name = format!("laukums-{}-{}.svg", page::date(page::now()), history.at_move);
    files::download(&name, "image/svg+xml", &board::picture(&board, &caption));
}

pub fn export(app: ReadSignal<App>) {
    let name = format!("laukums-{}.json", page::date(page::now()));
    files::download(&name, "application/json", &app.read_untracked().export());
}

pub fn share_link(app: ReadSignal<App>, dispatch: Dispatch) {
    if let Some(payload) = app.with_untracked(App::link) {
        share_payload(dispatch, payload);
    }
}

pub fn share_payload(dispatch: Dispatch, payload: String) {
    let Some(link) = address::with_fragment(&Route::link(&payload)) else { return };
    dispatch.send(Intent::Shared(payload));
    spawn_local(async move {
        let remark = if link.len() > LONGEST_LINK {
            share::copy(&link).await;
            Remark::LinkTooLong(link)
        } else if share::share(&link).await {
            Remark::LinkCopied
        } else {
            Remark::LinkShown(link)
        };
        dispatch.send(Intent::Report(Ok(remark)));
    });
}
