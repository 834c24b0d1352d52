//! Files and text that come in, picked, dropped or pasted, and files that go out.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::{files, page, share};
use crate::format::save::export;
use crate::format::sgf;
use crate::state::Intent;
use crate::state::shared::{Download, Errand, Incoming, ignores_downloads};
use crate::text::t;
use crate::ui::context::Dispatch;

/// A download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn accept_drops_and_pastes(dispatch: Dispatch) {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open(dispatch, file);
        }
    });
    window_event_listener(ev::paste, move |event| {
        let typed = "textarea, input:is([type=text], [type=number], [type=search])";
        let is_typing = document().active_element().is_some_and(|it| page::is_within(&it, typed));
        let Some(data) = event.clipboard_data().filter(|_| !is_typing) else { return };
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            open(dispatch, file);
        } else if let Some(text) = data.get_data("text").ok().filter(|text| !text.trim().is_empty())
        {
            dispatch.send(Errand::Open(Incoming::Pasted(text)));
        }
    });
}

/// An SGF file or an export. Its beginning tells which, and so how long it may be.
pub fn open(dispatch: Dispatch, file: File) {
    spawn_local(async move {
        let is_export = files::read(&file, 1000).await.is_some_and(|it| export::is_beginning(&it));
        let limit = if is_export { export::MAX_BYTES } else { sgf::MAX_BYTES };
        dispatch.send(if is_export && file.size() > limit as f64 {
            Intent::Report(Err(t!(export_too_large, megabytes = limit / 1_000_000)))
        } else {
            // One byte over the limit is enough for the reader to refuse.
            match files::read(&file, limit + 1).await {
                Some(bytes) => Errand::Open(Incoming::File { name: file.name(), bytes }).into(),
                None => Intent::Report(Err(t!(file_unreadable))),
            }
        });
    });
}

/// Tells `receive` the name of a file of lessons or problems, and its text unless that did not come.
pub fn fetch_lessons(file: String, receive: impl Fn(String, Option<String>) + Copy + 'static) {
    let name = file.clone();
    let deadline = set_timeout_with_handle(move || receive(name, None), PATIENCE);
    spawn_local(async move {
        let text = files::fetch(&format!("learn/{file}")).await;
        deadline.iter().for_each(|deadline| deadline.clear());
        receive(file, text);
    });
}

/// A messenger's own browser ignores a download, so there the file is shared or copied.
pub fn hand_out(dispatch: Dispatch, Download { name, media_type, text }: Download) {
    if !ignores_downloads(&page::user_agent()) {
        files::download(&name, media_type, &text);
    } else if share::share_file(&name, media_type, &text).is_none() {
        spawn_local(async move {
            dispatch.send(Intent::Report(match share::copy(&text).await {
                true => Ok(t!(file_copied).into()),
                false => Err(t!(file_impossible)),
            }));
        });
    }
}
