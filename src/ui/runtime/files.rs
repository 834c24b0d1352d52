//! Files and text that come in: picked, dropped or pasted.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::{files, page};
use crate::format::sgf;
use crate::state::Intent;
use crate::state::shared::{Errand, Incoming};
use crate::text::t;
use crate::ui::context::Dispatch;

/// Several times what a browser stores, so that every export can be imported.
const MAX_EXPORT_BYTES: usize = 64 << 20;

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
            dispatch.send(Errand::Open(Incoming::Pasted(text)));
        }
    });
}

pub fn open(dispatch: Dispatch, file: File, content: Content) {
    // One byte over the limit is enough for the reader to refuse.
    let limit = if content == Content::Sgf { sgf::MAX_BYTES + 1 } else { MAX_EXPORT_BYTES };
    spawn_local(async move {
        let Some(bytes) = files::read(&file, limit).await else {
            return dispatch.send(Intent::Report(Err(t!(file_unreadable))));
        };
        dispatch.send(Errand::Open(match content {
            Content::Sgf => Incoming::File { name: file.name(), bytes },
            Content::Export => Incoming::Export(String::from_utf8(bytes).unwrap_or_default()),
        }));
    });
}
