//! Fetches the file of lessons or problems that the state asks for.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::files;
use crate::state::{App, Intent};
use crate::ui::context::Dispatch;
use crate::ui::timer;

/// A download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    let wanted = Memo::new(move |_| app.read().wanted_file().map(str::to_owned));
    Effect::new(move || {
        let Some(file) = wanted.get() else { return };
        let failure = Intent::Fetched(file.clone(), None);
        timer::after(PATIENCE, move || dispatch.send(failure));
        spawn_local(async move {
            let text = files::fetch(&format!("learn/{file}")).await;
            dispatch.send(Intent::Fetched(file, text));
        });
    });
}
