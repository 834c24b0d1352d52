//! The components in a real browser.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    Element, Event, EventInit, HtmlElement, HtmlInputElement, KeyboardEvent, KeyboardEventInit,
};

use super::board::{Board, BoardEvent};
use super::shell::Shell;
use super::{runtime, timer};
use crate::browser::storage::WebStorage;
use crate::engine::{Kind, Side};
use crate::state::shared::BoardView;
use crate::state::shared::draft::RuleChoice;
use crate::state::shared::input::KeyRequest;
use crate::state::tests::{Memory, TO_COUNTING, Tab, small_go, tic_tac_toe};

wasm_bindgen_test_configure!(run_in_browser);

/// Mounts the page as a reload of `tab`, until the handle is dropped.
async fn mount(tab: Tab) -> impl Sized {
    for (storage, memory) in [(WebStorage::Local, &tab.site), (WebStorage::Session, &tab.own)] {
        storage.entries().keys().for_each(|key| storage.remove(key));
        for (key, value) in memory.values().into_iter().chain(memory.saves()) {
            assert!(storage.set(&key, &value));
        }
    }
    let database = window().indexed_db().unwrap().unwrap().delete_database("laukums").unwrap();
    Promise::new(&mut |resolve, _| database.set_onsuccess(Some(&resolve))).await.unwrap();
    let fragment = tab.page().route.fragment();
    let page = move || view! { <Shell views=runtime::start(fragment) /> };
    let handle = leptos::mount::mount_to(document().body().unwrap(), page);
    appears(".app").await;
    handle
}

/// For what comes only once the database has answered.
async fn appears(selector: &str) {
    while look_for(selector).is_none() {
        let pause =
            Promise::new(&mut |resolve, _| drop(window().set_timeout_with_callback(&resolve)));
        pause.await.unwrap();
    }
    settle().await;
}

async fn settle() {
    for _ in 0..8 {
        leptos::task::tick().await;
    }
}

fn look_for(selector: &str) -> Option<Element> {
    document().query_selector(selector).unwrap()
}

fn find(selector: &str) -> Element {
    look_for(selector).unwrap_or_else(|| panic!("nothing matches {selector}"))
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap()
}

async fn click(selector: &str) {
    find(selector).unchecked_into::<HtmlElement>().click();
    settle().await;
}

async fn fill(selector: &str, value: &str) {
    find(selector).unchecked_into::<HtmlInputElement>().set_value(value);
    let init = EventInit::new();
    init.set_bubbles(true);
    find(selector)
        .dispatch_event(&Event::new_with_event_init_dict("input", &init).unwrap())
        .unwrap();
    settle().await;
}

async fn press(keys: &[&str]) {
    for key in keys {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_bubbles(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        find("[role=gridcell][tabindex='0']").dispatch_event(&event).unwrap();
        settle().await;
    }
}

#[wasm_bindgen_test]
async fn a_click_draws_a_mark_in_the_same_element_and_is_announced() {
    let _page = mount(tic_tac_toe(&Memory::default())).await;
    let (cell, status) = (find("[data-point=B2]"), find("[role=status]"));
    click("[data-point=B2]").await;
    assert_eq!(find("[data-stone=x]"), cell);
    assert_eq!(cell.get_attribute("aria-label").unwrap(), "B2, X, pēdējais gājiens");
    assert!(status.text_content().unwrap().contains("Gājiens: Nullīte (O)"));
}

#[wasm_bindgen_test]
async fn the_grid_has_one_tab_stop_that_follows_the_keys() {
    let _page = mount(tic_tac_toe(&Memory::default())).await;
    press(&["ArrowUp", "ArrowUp", "Enter", "c", "1", "Enter"]).await;
    assert_eq!(
        (find("[data-stone=x]"), find("[data-stone=o]")),
        (find("[data-point=B3]"), find("[data-point=C1]"))
    );
    assert_eq!(document().query_selector_all("[role=grid] [tabindex='0']").unwrap().length(), 1);
}

#[wasm_bindgen_test]
async fn the_same_refusal_twice_is_a_new_alert() {
    let _page = mount(tic_tac_toe(&Memory::default())).await;
    click("[data-point=B2]").await;
    click("[data-point=B2]").await;
    let first = find("[role=alert]");
    click("[data-point=B2]").await;
    assert_eq!(text("[role=alert]"), "Šī rūtiņa jau ir aizņemta.");
    assert_ne!(find("[role=alert]"), first);
}

#[wasm_bindgen_test]
async fn a_field_shows_its_error_and_reset_restores_its_default() {
    let _page = mount(Memory::default().open("#/")).await;
    fill(".board-fields .pair input", "11").await;
    assert_eq!(text(".board-fields .error"), "Ievadi veselu skaitli no 2 līdz 10.");
    click(".reset").await;
    assert_eq!(find(".board-fields .pair input").unchecked_into::<HtmlInputElement>().value(), "3");
    assert_eq!(look_for("[aria-invalid]"), None);
}

#[wasm_bindgen_test]
async fn a_name_is_text_and_survives_a_change_of_language() {
    let mut app = Memory::default().open("#/");
    app.edit_mnk(|draft| draft.players.names[Side::First] = "<b>Ozols</b>".into()).begin();
    let _page = mount(app).await;
    click(".language").await;
    assert_eq!(text(".headline"), "To move: <b>Ozols</b> (X)");
    assert_eq!(text(".tab[aria-current]"), "Tic-tac-toe");
    assert_eq!(look_for("main b"), None);
}

#[wasm_bindgen_test]
async fn the_search_field_comes_back_with_the_words_that_filter_the_list() {
    let mut app = Memory::default().open("#/");
    app.edit_mnk(|draft| draft.players.names[Side::First] = "Ozols".into());
    app.begin().run("B2").go_to("#/speles");
    let _page = mount(app).await;
    appears(".games li").await;
    fill("[type=search]", "ozols").await;
    click(".games .round").await;
    appears(".undelete").await;
    assert_eq!(look_for("[type=search]"), None);
    click(".undelete").await;
    appears(".games li").await;
    assert_eq!(find("[type=search]").unchecked_into::<HtmlInputElement>().value(), "ozols");
}

#[wasm_bindgen_test]
async fn marking_a_stone_dead_updates_the_board_and_the_count() {
    let mut app = small_go(&Memory::default(), RuleChoice::Japanese);
    app.run(TO_COUNTING).suggest(&[]);
    let _page = mount(app).await;
    click("[data-point=A1]").await;
    assert_eq!(find("[data-dead]"), find("[data-point=A1]"));
    assert_eq!(find("[data-result]").get_attribute("data-result").unwrap(), "W+5.5");
    assert_eq!(text(".score tfoot td:last-child"), "9,5");
}

#[wasm_bindgen_test]
async fn a_board_shows_a_part_of_itself_and_reports_points_without_any_game() {
    let picked = ArcRwSignal::new(Vec::new());
    let log = picked.clone();
    let _board = leptos::mount::mount_to(document().body().unwrap(), move || {
        runtime::start("#/".into());
        let board = Memo::new(|_| BoardView::sketch(Kind::Go, ".X. XO. ... ~").unwrap());
        let on_event = move |event| {
            if let BoardEvent::Pick(point) | BoardEvent::Key(KeyRequest::Pick(point)) = event {
                log.write().push(board.read_untracked().size.name(point));
            }
        };
        view! { <Board board on_event focus=Trigger::new() on_wheel=None /> }
    });
    settle().await;
    assert_eq!(document().query_selector_all("[data-point]").unwrap().length(), 9);
    click("[data-stone=white]").await;
    press(&["ArrowRight", "ArrowRight", "Enter"]).await;
    assert_eq!(picked.get_untracked(), ["B18", "C18"]);
}

#[wasm_bindgen_test]
async fn a_timer_too_long_for_the_browser_neither_throws_nor_fires_at_once() {
    let (owner, has_fired) = (Owner::new(), ArcRwSignal::new(false));
    let flag = has_fired.clone();
    owner.with(|| timer::after(Duration::from_millis(1 << 31), move || flag.set(true)));
    let pause = Promise::new(&mut |resolve, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, 20).unwrap();
    });
    pause.await.unwrap();
    assert!(!has_fired.get_untracked());
}
