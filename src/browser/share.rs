//! The clipboard and the system's share sheet.

use js_sys::Reflect;
use web_sys::{ShareData, window};

use super::page;

/// Copies `link`, and on a touch screen also offers the share sheet. False if it was not copied.
pub async fn share(link: &str) -> bool {
    let Some(window) = window() else { return false };
    let navigator = window.navigator();
    let has =
        |name: &str| Reflect::get(&navigator, &name.into()).is_ok_and(|member| member.is_truthy());
    let is_touch =
        window.match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());

    // Both must begin while the tap still counts as the player's doing.
    let copying = has("clipboard").then(|| navigator.clipboard().write_text(link));
    if is_touch && has("share") {
        let data = ShareData::new();
        data.set_url(link);
        // Closing the sheet rejects the promise, and is no error.
        page::ignore(navigator.share_with_data(&data));
    }
    match copying {
        Some(copying) => copying.await.is_ok(),
        None => false,
    }
}
