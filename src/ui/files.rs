//! Files and links: picked, dropped, pasted, saved and shared.

use js_sys::{Array, Promise, Uint8Array};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{File, HtmlInputElement};

use super::Ui;
use super::icon::{Icon, icon};
use super::tag::{LABEL, SPAN};
use crate::browser::worker::Worker;
use crate::browser::{address, files, page, share};
use crate::format::sgf;
use crate::state::{Intent, Refusal, Remark};
use crate::text::Phrase;

/// Several times what a browser stores, so that every export can be imported.
const MAX_EXPORT_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Sgf,
    Export,
}

/// A file input that looks like a button.
pub fn picker(ui: Ui, class: &'static str, label: Phrase, content: Content) -> AnyView {
    let picked = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        open(ui, input.files().and_then(|files| files.get(0)), content);
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    let input = view! { <input type="file" class="unseen" on:change=picked /> };
    LABEL.around(class, vec![icon(Icon::OPEN), SPAN.saying("", ui.label(label)), input.into_any()])
}

pub fn accept_drops_and_pastes(ui: Ui) {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let file = event.data_transfer().and_then(|data| data.files()?.get(0));
        if let Some(file) = file {
            event.prevent_default();
            let content =
                if file.name().ends_with(".json") { Content::Export } else { Content::Sgf };
            open(ui, Some(file), content);
        }
    });
    window_event_listener(ev::paste, move |event| {
        let is_typing =
            page::find("textarea:focus, input:focus:is([type=text], [type=number])").is_some();
        let Some(data) = event.clipboard_data().filter(|_| !is_typing) else { return };
        match data.get_data("text").ok().filter(|text| !text.trim().is_empty()) {
            Some(text) if data.files().is_none_or(|files| files.length() == 0) => {
                ui.dispatch(Intent::Paste(text))
            }
            _ => open(ui, data.files().and_then(|files| files.get(0)), Content::Sgf),
        }
    });
}

fn open(ui: Ui, file: Option<File>, content: Content) {
    let Some(file) = file else { return };
    spawn_local(async move {
        let intent = read(&file, content).await;
        ui.dispatch(intent.unwrap_or_else(|refusal| Intent::Report(Err(refusal))));
    });
}

async fn read(file: &File, content: Content) -> Result<Intent, Refusal> {
    // One byte over the limit is enough for the reader to refuse.
    let limit = if content == Content::Sgf { sgf::MAX_BYTES + 1 } else { MAX_EXPORT_BYTES };
    let bytes = files::read(file, limit).await.ok_or(Refusal::FileUnreadable)?;
    if content == Content::Export {
        return Ok(Intent::Import(String::from_utf8(bytes).unwrap_or_default()));
    }
    match sgf::plain(&bytes).map_err(Refusal::Sgf)? {
        Some(text) => Ok(Intent::OpenSgf(text)),
        None => decode(&bytes).await.map(Intent::OpenSgf).ok_or(Refusal::DecoderFailed),
    }
}

async fn decode(bytes: &[u8]) -> Option<sgf::Text> {
    let worker = Worker::start("decoder_loader.js")?;
    let answer = Promise::new(&mut |resolve, _| {
        let answered =
            move |answer: Option<JsValue>| drop(resolve.call1(&JsValue::NULL, &answer.into()));
        worker.ask(Uint8Array::from(bytes).into(), Box::new(answered));
    });
    let answer = Array::from(&answer.await.ok().filter(JsValue::is_array)?);
    Some(sgf::Text::new(answer.get(0).as_string()?, answer.get(1).as_string()))
}

pub fn save_sgf(ui: Ui) {
    let app = ui.app.read_untracked();
    let date = page::date(app.started().unwrap_or_default());
    if let Some(text) = app.sgf(&date) {
        files::download(&format!("laukums-{date}.sgf"), "application/x-go-sgf", &text);
    }
}

pub fn export(ui: Ui) {
    files::download(
        &format!("laukums-{}.json", page::date(page::now())),
        "application/json",
        &ui.app.read_untracked().export(),
    );
}

pub fn share_link(ui: Ui) {
    let Some(link) =
        ui.app.read_untracked().link().and_then(|fragment| address::with_fragment(&fragment))
    else {
        return;
    };
    spawn_local(async move {
        let remark =
            if share::share(&link).await { Remark::LinkCopied } else { Remark::LinkShown(link) };
        ui.dispatch(Intent::Report(Ok(remark)));
    });
}
