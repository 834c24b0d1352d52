//! The set-up forms of both games, and the choice of who starts.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::button::pressable;
use super::field::{self, checkbox, group, input};
use super::files::{self, Content};
use super::icon::Icon;
use super::tag::{DETAILS, DIV, H3, LABEL, P, SUMMARY, live, maybe, text, title, watch};
use super::{Ui, panel, picture};
use crate::browser::page;
use crate::engine::{Kind, Side};
use crate::state::view::BoardView;
use crate::state::{Field, Form, Intent, Preset, Route};
use crate::text::{self, Label};

/// The fields in plain sight, and those under "more".
type Fields = (Vec<AnyView>, Vec<AnyView>);

pub fn form(ui: Ui, kind: Kind) -> AnyView {
    // Setting a number field to the value that it already has would wipe a half-typed "3.".
    watch(move || {
        let app = ui.app.read();
        for field in Form::fields(kind) {
            let value = text::field_value(app.form(kind), field, ui.language());
            let input = page::find(&format!("input#{}", field::id(field)))
                .map(JsCast::unchecked_into::<HtmlInputElement>);
            if let Some(input) = input.filter(|input| input.value() != value) {
                input.set_value(&value);
            }
        }
    });
    live(move || screen(ui, kind))
}

fn screen(ui: Ui, kind: Kind) -> AnyView {
    let app = ui.app.read();
    let form = app.form(kind);
    let resume = ui.button("plain", Label::RETURN_TO_GAME).icon(Icon::BACK).sends(Intent::ShowGame);
    let heading = vec![
        title(ui.label(Label::game(kind))),
        P.saying(
            "subtitle",
            ui.label(if kind == Kind::Go { Label::GO_SUBTITLE } else { Label::MNK_SUBTITLE }),
        ),
        maybe(app.has_game(kind).then_some(resume)),
    ];
    let links = vec![
        ui.link(Route::Rules(kind), Icon::RULES, Label::RULES),
        ui.link(Route::Games, Icon::GAMES, Label::MY_GAMES),
        maybe(
            (kind == Kind::Go).then(|| files::picker(ui, "quiet", Label::OPEN_SGF, Content::Sgf)),
        ),
    ];
    let parts = vec![
        DIV.around("title", heading),
        DIV.around("preview", BoardView::preview(form).iter().map(picture::picture).collect()),
        conditions(ui, form),
        DIV.around("links", links),
    ];
    DIV.around("setup", parts)
}

fn conditions(ui: Ui, form: Form) -> AnyView {
    let kind = form.kind;
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(folded) = page::find("details:has([aria-invalid])") {
            drop(folded.set_attribute("open", ""));
        }
        page::focus("[aria-invalid]");
        ui.dispatch(Intent::SubmitForm(kind));
    };
    let (mut parts, more) =
        if kind == Kind::Go { go_fields(ui, form) } else { mnk_fields(ui, form) };
    let reset = ui.button("plain", Label::RESET).sends(Intent::ResetForm(kind));
    let start = view! { <button type="submit" class="primary">{ui.say(&Label::START)}</button> };
    parts.insert(0, H3.saying("", ui.label(Label::CONDITIONS)));
    parts.push(
        DETAILS
            .around("", vec![SUMMARY.saying("", ui.label(Label::MORE)), DIV.around("stack", more)]),
    );
    parts.push(DIV.around("submit", vec![reset, start.into_any()]));
    view! {
        <form novalidate aria-label=ui.label(Label::CONDITIONS) on:submit=submitted>{parts}</form>
    }
    .into_any()
}

fn size(ui: Ui, form: Form) -> AnyView {
    let preset = |preset: Preset| {
        field::chip(ui, format!("{0}×{0}", preset.side), form.has(preset), Intent::Preset(preset))
    };
    let presets = DIV.around("chips", Preset::all(form.kind).into_iter().map(preset).collect());
    let columns = input(ui, form, Field::Columns(form.kind), Label::COLUMNS);
    let rows = input(ui, form, Field::Rows(form.kind), Label::ROWS);
    group(ui, "stack", Label::BOARD, vec![presets, DIV.around("pair", vec![columns, rows])])
}

fn player(ui: Ui, form: Form, side: Side) -> AnyView {
    let (name, seat) = match (form.kind, side) {
        (Kind::Mnk, Side::First) => (Label::PLAYER_X, Label::SEAT_X),
        (Kind::Mnk, Side::Second) => (Label::PLAYER_O, Label::SEAT_O),
        (Kind::Go, Side::First) => (Label::BLACK, Label::SEAT_BLACK),
        (Kind::Go, Side::Second) => (Label::WHITE, Label::SEAT_WHITE),
    };
    let seats = Field::SEATS
        .iter()
        .map(|&(value, level)| (value.to_owned(), text::seat_label(level, ui.language())));
    let seat = field::select(ui, form, Field::Seat(form.kind, side), seat, seats.collect());
    DIV.around("pair player", vec![input(ui, form, Field::Name(form.kind, side), name), seat])
}

fn mnk_fields(ui: Ui, form: Form) -> Fields {
    let win_length = input(ui, form, Field::WinLength, Label::WIN_LENGTH);
    let marks = vec![
        input(ui, form, Field::Mark(Side::First), Label::MARK_X),
        input(ui, form, Field::Mark(Side::Second), Label::MARK_O),
    ];
    (
        vec![
            size(ui, form),
            win_length,
            player(ui, form, Side::First),
            player(ui, form, Side::Second),
        ],
        vec![DIV.around("pair", marks), checkbox(ui, form, Field::EarlyDraw, Label::EARLY_DRAW)],
    )
}

fn go_fields(ui: Ui, form: Form) -> Fields {
    let radio =
        |&(value, rules)| field::radio(ui, form, Field::Rules, value, text::rules_labels(rules));
    let rules = group(ui, "pair", Label::RULES, Form::RULES.iter().map(radio).collect());
    let (goal, label) = if form.is_capture_go() {
        (Field::CaptureGoal, Label::CAPTURE_GOAL)
    } else {
        (Field::Komi, Label::KOMI)
    };
    let numbers = DIV.around(
        "pair",
        vec![input(ui, form, goal, label), input(ui, form, Field::Handicap, Label::HANDICAP)],
    );
    let area = view! { <textarea spellcheck="false"></textarea> };
    let open = ui.button("plain", Label::OPEN_PASTED).calls(|ui| {
        let area = page::find("textarea").map(JsCast::unchecked_into::<HtmlTextAreaElement>);
        ui.dispatch(Intent::Paste(area.map(|area| area.value()).unwrap_or_default()));
    });
    (
        vec![
            size(ui, form),
            rules,
            numbers,
            player(ui, form, Side::First),
            player(ui, form, Side::Second),
        ],
        vec![LABEL.around("field", vec![text(ui.label(Label::PASTE_SGF)), area.into_any()]), open],
    )
}

pub fn starter(ui: Ui) -> Option<AnyView> {
    let players = ui.app.read().starters()?;
    let choice = |side: Side| {
        let who = &players[side];
        pressable(
            ui,
            "plain",
            false,
            vec![panel::token(who), text(ui.say(who))],
            Intent::Begin(side),
        )
    };
    let choices =
        group(ui, "pair", Label::WHO_STARTS, vec![choice(Side::First), choice(Side::Second)]);
    let back = ui.button("quiet", Label::BACK).icon(Icon::BACK).sends(Intent::ShowForm);
    Some(DIV.around("starter", vec![choices, back]))
}
