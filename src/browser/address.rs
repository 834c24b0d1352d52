//! The fragment of the page's address.

use wasm_bindgen::JsValue;
use web_sys::window;

pub fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// What a change of address does to the history.
#[derive(Clone, Copy)]
pub enum Entry {
    /// Back returns to the old address.
    Push,
    Replace,
}

/// Changes the fragment without any event. Back and Forward will report `state` with it.
pub fn enter(entry: Entry, fragment: &str, state: Option<&str>) -> Option<()> {
    let (history, state) = (window()?.history().ok()?, JsValue::from(state));
    match entry {
        Entry::Push => history.push_state_with_url(&state, "", Some(fragment)).ok(),
        Entry::Replace => history.replace_state_with_url(&state, "", Some(fragment)).ok(),
    }
}

/// The address of this page itself.
pub fn without_fragment() -> Option<String> {
    let location = window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}
