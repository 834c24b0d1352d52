//! A QR code.

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::text::Text;
use crate::ui::context::use_words;

/// The blank modules that a reader needs around the code.
const QUIET_ZONE: i32 = 4;

/// Nothing, if `text` is too long for one.
#[component]
pub fn QrCode(text: String, label: Text) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let outline: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr-code" role="img" aria-label=use_words().say(label) viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=outline />
        </svg>
    })
}
