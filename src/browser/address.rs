//! The fragment of the page's address.

use wasm_bindgen::JsValue;
use web_sys::window;

pub fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// Changes the fragment without a `hashchange` event. Back returns to the old one unless `replace`.
pub fn set_fragment(fragment: &str, replace: bool) -> Option<()> {
    let history = window()?.history().ok()?;
    let change = if replace {
        web_sys::History::replace_state_with_url
    } else {
        web_sys::History::push_state_with_url
    };
    change(&history, &JsValue::NULL, "", Some(fragment)).ok()
}

/// The whole address of this page, with another fragment.
pub fn with_fragment(fragment: &str) -> Option<String> {
    let location = window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()? + fragment)
}
