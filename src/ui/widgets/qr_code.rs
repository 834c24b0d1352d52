//! A QR code.

use leptos::prelude::*;
use leptos::svg;
use qrcodegen::QrCodeEcc;

use crate::text::Text;
use crate::ui::context::use_words;
use crate::ui::effect::effect;

/// The blank modules that a reader needs around the code.
const QUIET_ZONE: i32 = 4;

/// Nothing, if `text` is too long for one.
#[component]
pub fn QrCode(text: String, label: Text, #[prop(optional)] comes_into_view: bool) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let outline: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let figure = NodeRef::<svg::Svg>::new();
    effect(move || {
        figure
            .get()
            .filter(|_| comes_into_view)
            .iter()
            .for_each(|it| it.scroll_into_view_with_bool(false))
    });
    Some(view! {
        <svg node_ref=figure style=("--modules", side.to_string()) class="qr-code" role="img" aria-label=use_words().say(label) viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=outline />
        </svg>
    })
}
