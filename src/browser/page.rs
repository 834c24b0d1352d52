//! The document around the app: focus, time, chance, and the events shared with `boot.js`.

use js_sys::{Array, Date, Math, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, FocusOptions, HtmlElement, window};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

pub fn random_seed() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// A moment as the local date, YYYY-MM-DD.
pub fn date(millis: u64) -> String {
    let date = Date::new(&JsValue::from_f64(millis as f64));
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// A moment as the local time of day, HH:MM.
pub fn time(millis: u64) -> String {
    let date = Date::new(&JsValue::from_f64(millis as f64));
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

pub fn find(selector: &str) -> Option<Element> {
    window()?.document()?.query_selector(selector).ok()?
}

pub fn focus(selector: &str) -> Option<()> {
    find(selector)?.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

/// Moves the focus without scrolling to it.
pub fn focus_quietly(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(selector) {
        drop(element.unchecked_into::<HtmlElement>().focus_with_options(&options));
    }
}

pub fn scroll_to_top() {
    if let Some(window) = window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn describe(language: &str, title: &str) -> Option<()> {
    let document = window()?.document()?;
    // Setting either, even to the same value, restyles the page or renames the tab.
    if document.title() != title {
        document.set_title(title);
    }
    let root = document.document_element()?;
    if root.get_attribute("lang")? != language {
        root.set_attribute("lang", language).ok()?;
    }
    Some(())
}

/// Lets `promise` settle either way without an uncaught error.
pub fn ignore(promise: Promise) {
    drop(Promise::all_settled(&Array::of1(&promise)));
}

pub fn announce(event: &str) -> Option<()> {
    window()?.dispatch_event(&Event::new(event).ok()?).ok().map(drop)
}
