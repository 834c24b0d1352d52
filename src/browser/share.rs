//! The clipboard and the system's share sheet.

use js_sys::{Array, Promise, Reflect};
use web_sys::{File, FilePropertyBag, Navigator, ShareData, window};

use super::page;

/// False if `link` was not copied.
pub async fn copy(link: &str) -> bool {
    succeeds(begin_copying(link)).await
}

/// Like [`copy`], and on a touch screen also offers the share sheet.
pub async fn share(link: &str) -> bool {
    let query = window().and_then(|window| window.match_media("(pointer: coarse)").ok()?);
    // Both must begin while the tap still counts as the player's doing.
    let copying = begin_copying(link);
    if let Some(navigator) =
        navigator_with("share").filter(|_| query.is_some_and(|it| it.matches()))
    {
        let data = ShareData::new();
        data.set_url(link);
        // Closing the sheet rejects the promise, and is no error.
        page::ignore(navigator.share_with_data(&data));
    }
    succeeds(copying).await
}

/// Offers a file to other apps. `None` if the browser cannot.
pub fn share_file(name: &str, media_type: &str, text: &str) -> Option<()> {
    let (navigator, options, data) =
        (navigator_with("canShare")?, FilePropertyBag::new(), ShareData::new());
    options.set_type(media_type);
    let file =
        File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options).ok()?;
    data.set_files(&Array::of1(&file));
    navigator.can_share_with_data(&data).then(|| page::ignore(navigator.share_with_data(&data)))
}

fn begin_copying(link: &str) -> Option<Promise> {
    Some(navigator_with("clipboard")?.clipboard().write_text(link))
}

async fn succeeds(work: Option<Promise>) -> bool {
    match work {
        Some(promise) => promise.await.is_ok(),
        None => false,
    }
}

fn navigator_with(member: &str) -> Option<Navigator> {
    let navigator = window()?.navigator();
    Reflect::get(&navigator, &member.into()).ok()?.is_truthy().then_some(navigator)
}
