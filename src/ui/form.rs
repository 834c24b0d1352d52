//! The set-up forms of both games, and the choice of who starts.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::field::{self, checkbox, group, input, row};
use super::files::{self, Content};
use super::icon::Icon;
use super::{Ui, notes, panel, picture};
use crate::browser::page;
use crate::engine::{Kind, Side};
use crate::state::view::BoardView;
use crate::state::{Field, Form, Intent, Preset, Route};
use crate::text::{self, Label};

pub fn form(ui: Ui, kind: Kind) -> AnyView {
    // Setting a number field to the value that it already has would wipe a half-typed "3.".
    Effect::new(move || {
        let app = ui.app.read();
        for field in Form::fields(kind) {
            let value =
                text::field_value(Form { settings: app.settings(), kind }, field, ui.language());
            let input = page::find(&format!("input#{}", field::id(field)))
                .map(JsCast::unchecked_into::<HtmlInputElement>);
            if let Some(input) = input.filter(|input| input.value() != value) {
                input.set_value(&value);
            }
        }
    });
    (move || screen(ui, kind)).into_any()
}

fn screen(ui: Ui, kind: Kind) -> AnyView {
    let app = ui.app.read();
    let form = Form { settings: app.settings(), kind };
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(folded) = page::find("details:has([aria-invalid])") {
            drop(folded.set_attribute("open", ""));
        }
        page::focus("[aria-invalid]");
        ui.dispatch(Intent::SubmitForm(kind));
    };
    let (fields, more) = if kind == Kind::Go { go_fields(ui, form) } else { mnk_fields(ui, form) };
    let mut links = vec![
        ui.link(Route::Rules(kind), Icon::RULES, Label::RULES),
        ui.link(Route::Games, Icon::GAMES, Label::MY_GAMES),
    ];
    links.extend(
        (kind == Kind::Go).then(|| files::picker(ui, "quiet", Label::OPEN_SGF, Content::Sgf)),
    );
    view! {
        <div class="setup">
            <div class="title">
                <h2 tabindex="-1">{ui.label(Label::game(kind))}</h2>
                {notes::paragraph("subtitle", ui.say(if kind == Kind::Go { &Label::GO_SUBTITLE } else { &Label::MNK_SUBTITLE }))}
                {app.has_game(kind).then(|| ui.button("plain", Label::RETURN_TO_GAME).icon(Icon::BACK).sends(Intent::ShowGame))}
            </div>
            <div class="preview">{BoardView::preview(form).map(|board| picture::picture(&board))}</div>
            <form novalidate aria-labelledby="conditions" on:submit=submitted>
                <h3 id="conditions">{ui.label(Label::CONDITIONS)}</h3>
                {fields}
                <details><summary>{ui.label(Label::MORE)}</summary> {row("stack", more)}</details>
                <div class="submit">
                    {ui.button("plain", Label::RESET).sends(Intent::ResetForm(kind))}
                    <button type="submit" class="primary">{ui.label(Label::START)}</button>
                </div>
            </form>
            {row("links", links)}
        </div>
    }
    .into_any()
}

fn size(ui: Ui, form: Form) -> AnyView {
    let preset = |preset: Preset| {
        field::chip(ui, format!("{0}×{0}", preset.side), form.has(preset), Intent::Preset(preset))
    };
    let sides = vec![
        input(ui, form, Field::Columns(form.kind), Label::COLUMNS),
        input(ui, form, Field::Rows(form.kind), Label::ROWS),
    ];
    group(
        ui,
        "stack",
        Label::BOARD,
        vec![
            row("chips", Preset::all(form.kind).into_iter().map(preset).collect()),
            row("pair", sides),
        ],
    )
}

fn player(ui: Ui, form: Form, side: Side) -> AnyView {
    let labels = match form.kind {
        Kind::Mnk => [(Label::PLAYER_X, Label::SEAT_X), (Label::PLAYER_O, Label::SEAT_O)],
        Kind::Go => [(Label::BLACK, Label::SEAT_BLACK), (Label::WHITE, Label::SEAT_WHITE)],
    };
    let (name, seat) = labels[side as usize];
    let seats =
        Field::SEATS.map(|(value, computer)| (value, text::seat_label(computer, ui.language())));
    let seat = field::select(ui, form, Field::Seat(form.kind, side), seat, seats.into());
    row("pair player", vec![input(ui, form, Field::Name(form.kind, side), name), seat])
}

/// The fields in plain sight, and those under "more".
fn mnk_fields(ui: Ui, form: Form) -> (Vec<AnyView>, Vec<AnyView>) {
    let marks = vec![
        input(ui, form, Field::Mark(Side::First), Label::MARK_X),
        input(ui, form, Field::Mark(Side::Second), Label::MARK_O),
    ];
    (
        vec![
            size(ui, form),
            input(ui, form, Field::WinLength, Label::WIN_LENGTH),
            player(ui, form, Side::First),
            player(ui, form, Side::Second),
        ],
        vec![row("pair", marks), checkbox(ui, form, Field::EarlyDraw, Label::EARLY_DRAW)],
    )
}

fn go_fields(ui: Ui, form: Form) -> (Vec<AnyView>, Vec<AnyView>) {
    let rules = Form::RULES.map(|(value, rules)| {
        field::radio(ui, form, Field::Rules, value, text::rules_labels(rules))
    });
    let (goal, label) = if form.is_capture_go() {
        (Field::CaptureGoal, Label::CAPTURE_GOAL)
    } else {
        (Field::Komi, Label::KOMI)
    };
    let numbers = row(
        "pair",
        vec![input(ui, form, goal, label), input(ui, form, Field::Handicap, Label::HANDICAP)],
    );
    let paste = view! { <label class="field">{ui.label(Label::PASTE_SGF)} <textarea id="pasted" rows="3" spellcheck="false"></textarea></label> };
    let open = |ui: Ui| {
        let text =
            page::find("#pasted").map(|area| area.unchecked_into::<HtmlTextAreaElement>().value());
        ui.dispatch(Intent::Paste(text.unwrap_or_default()));
    };
    (
        vec![
            size(ui, form),
            group(ui, "pair", Label::RULES, rules.into()),
            numbers,
            player(ui, form, Side::First),
            player(ui, form, Side::Second),
        ],
        vec![paste.into_any(), ui.button("plain", Label::OPEN_PASTED).calls(open)],
    )
}

pub fn starter(ui: Ui) -> Option<AnyView> {
    let players = ui.app.read().starters()?;
    let choice = |side: Side| {
        let who = &players[side];
        view! { <button type="button" on:click=move |_| ui.dispatch(Intent::Begin(side))>{panel::token(who)} <span dir="auto">{ui.say(who)}</span></button> }.into_any()
    };
    let back = ui.button("quiet", Label::BACK).icon(Icon::BACK).sends(Intent::ShowForm);
    Some(row(
        "starter",
        vec![group(ui, "pair", Label::WHO_STARTS, Side::BOTH.map(choice).into()), back],
    ))
}
