//! The document around the app: focus, time, chance, and the events shared with `boot.js`.

use js_sys::{Array, Date, Function, Math, Promise, Reflect};
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;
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

/// By how many milliseconds local time is ahead of UTC at that moment.
pub fn utc_offset(millis: u64) -> i64 {
    Date::new(&JsValue::from_f64(millis as f64)).get_timezone_offset() as i64 * -60_000
}

/// A moment as the local time of day, HH:MM.
pub fn time(millis: u64) -> String {
    let date = Date::new(&JsValue::from_f64(millis as f64));
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// Whether `element` is, or is inside, one that `selector` matches.
pub fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

/// The name of the board's point that `element` is, or is inside.
pub fn point_name(element: &Element) -> Option<String> {
    element.closest("[data-point]").ok()??.get_attribute("data-point")
}

/// Moves the focus without scrolling to it.
pub fn focus_quietly(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    drop(element.focus_with_options(&options));
}

/// Adds a style sheet after all the others. The content security policy allows none in the markup.
pub fn add_style(text: &str) -> Option<()> {
    let (document, sheet) = (window()?.document()?, web_sys::CssStyleSheet::new().ok()?);
    sheet.replace_sync(text).ok()?;
    document.set_adopted_style_sheets(
        &document.adopted_style_sheets().concat(&js_sys::Array::of1(&sheet)),
    );
    Some(())
}

/// Whether nothing has the focus, as when the focused element has been removed.
pub fn has_lost_focus() -> bool {
    let document = window().and_then(|window| window.document());
    document.is_some_and(|it| it.active_element() == it.body().map(Element::from))
}

/// Hears an event before any element does, for as long as the page lasts.
pub fn capture<E: FromWasmAbi + 'static>(name: &str, listener: impl FnMut(E) + 'static) {
    let listener = Closure::<dyn FnMut(E)>::new(listener).into_js_value();
    drop(window().map(|it| {
        it.add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true)
    }));
}

/// Keeps the page at least as long as it takes to stay scrolled where it is.
pub fn hold_scroll_position() -> Option<()> {
    let window = window()?;
    let root: HtmlElement = window.document()?.document_element()?.unchecked_into();
    let bottom = window.scroll_y().ok()? as i32 + root.client_height();
    // Never more than it has, or a bounce past the end would stretch it.
    root.style().set_property("min-height", &format!("{}px", bottom.min(root.scroll_height()))).ok()
}

pub fn scroll_to_top() {
    if let Some(window) = window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn describe(language: &str, title: &str) -> Option<()> {
    let document = window()?.document()?;
    document.set_title(title);
    document.document_element()?.set_attribute("lang", language).ok()
}

/// A fact that the app shares with `boot.js` or the stylesheets, as an attribute of the root element.
#[derive(Clone, Copy)]
pub enum Flag {
    /// A new release is waiting.
    Update,
    /// A reload would lose a game.
    Unsaved,
    /// The printer gets a worksheet in place of the page.
    Worksheet,
    /// A key was used last, and not a pointer.
    Keyboard,
}

impl Flag {
    fn attribute(self) -> &'static str {
        match self {
            Self::Update => "data-update",
            Self::Unsaved => "data-unsaved",
            Self::Worksheet => "data-worksheet",
            Self::Keyboard => "data-keyboard",
        }
    }
}

pub fn has_flag(flag: Flag) -> bool {
    root().is_some_and(|root| root.has_attribute(flag.attribute()))
}

pub fn set_flag(flag: Flag, is_set: bool) {
    drop(root().map(|root| root.toggle_attribute_with_force(flag.attribute(), is_set)));
}

fn root() -> Option<Element> {
    window()?.document()?.document_element()
}

/// Lets `promise` settle either way without an uncaught error.
pub fn ignore(promise: Promise) {
    drop(Promise::all_settled(&Array::of1(&promise)));
}

pub fn announce(event: &str) -> Option<()> {
    window()?.dispatch_event(&Event::new(event).ok()?).ok().map(drop)
}

pub fn user_agent() -> String {
    window().and_then(|window| window.navigator().user_agent().ok()).unwrap_or_default()
}

/// Whether the page runs as an app of its own, as it does from a phone's home screen.
pub fn is_installed() -> bool {
    let query = window().and_then(|it| it.match_media("(display-mode: standalone)").ok()?);
    query.is_some_and(|query| query.matches())
}

/// Marks the icon of the installed app, where the browser can.
pub fn set_badge(is_set: bool) -> Option<()> {
    let navigator = window()?.navigator();
    let name = if is_set { "setAppBadge" } else { "clearAppBadge" };
    let method: Function = Reflect::get(&navigator, &name.into()).ok()?.dyn_into().ok()?;
    let badge = if is_set { method.call1(&navigator, &1.into()) } else { method.call0(&navigator) };
    badge.ok().map(|promise| ignore(promise.into()))
}
