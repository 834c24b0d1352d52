//! Whom to play, the players' names, and their time.

use leptos::prelude::*;

use super::Draft;
use crate::engine::{Grade, Kind, Level, Side, TimeControl};
use crate::state::draft::{CLOCKS, ComputerPlays, Opponent, PlayersDraft};
use crate::text::{self, Label, Phrase};
use crate::ui::context::use_words;
use crate::ui::widgets::{Field, Radios, Select};

const OPPONENTS: [Opponent; 3] = [Opponent::Person, Opponent::Computer, Opponent::Friend];
const SIDES: [ComputerPlays; 3] =
    [ComputerPlays::One(Side::Second), ComputerPlays::One(Side::First), ComputerPlays::Both];

#[component]
pub fn OpponentFields(kind: Kind, draft: Draft<PlayersDraft>) -> impl IntoView {
    let words = use_words();
    let plays = Memo::new(move |_| draft.value.read().computer_plays());
    let friend = Memo::new(move |_| draft.value.read().friend_plays());
    let sides =
        move || SIDES.map(|plays| words.say(&text::form::computer_plays(kind, plays))).to_vec();
    // Where the computer plays both sides, the first list is for X or Black.
    let first = Signal::derive(move || match plays.get() {
        Some(ComputerPlays::One(side)) => side,
        _ => Side::First,
    });
    view! {
        <div class="opponent">
            <Radios
                legend=Label::OPPONENT
                options=vec![Label::WITH_A_PERSON, Label::WITH_THE_COMPUTER, Label::WITH_A_FRIEND]
                chosen=draft.derive(|players| OPPONENTS.iter().position(|&it| it == players.opponent()))
                on_change=move |index: usize| draft.edit(|players| players.choose_opponent(OPPONENTS[index]))
            />
            <Show when=move || friend.get().is_some()>
                <div>
                    <Select
                        attr:class="field beside"
                        label=Label::YOU_PLAY
                        options=Signal::derive(move || Side::BOTH.map(|own| text::friend::own_side(kind, own, words.language())).to_vec())
                        chosen=Signal::derive(move || friend.get().map(|side| side.other() as usize))
                        on_change=move |index: usize| draft.edit(|players| players.seat_friend(Side::BOTH[index].other()))
                    />
                    <p class="explanation">{words.label(Label::FRIEND_EXPLAINED)}</p>
                </div>
            </Show>
            <Show when=move || plays.get().is_some()>
                <div class="pair">
                    <Strength kind draft label=Label::LEVEL side=first />
                    <Select
                        label=Label::COMPUTER_PLAYS
                        options=Signal::derive(sides)
                        chosen=Signal::derive(move || SIDES.iter().position(|&it| Some(it) == plays.get()))
                        on_change=move |index: usize| draft.edit(|players| players.seat_computer(SIDES[index]))
                    />
                    <Show when=move || plays.get() == Some(ComputerPlays::Both)>
                        <Strength kind draft label=Label::OTHER_LEVEL side=Signal::stored(Side::Second) />
                    </Show>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Strength(
    kind: Kind,
    draft: Draft<PlayersDraft>,
    label: Phrase,
    side: Signal<Side>,
) -> impl IntoView {
    let words = use_words();
    let grades: StoredValue<Vec<Grade>> = StoredValue::new(match kind {
        Kind::Mnk => Level::ALL.map(Grade::from).into(),
        Kind::Go => Grade::all().collect(),
    });
    let name = move |&grade: &Grade| text::form::strength(kind, grade, words.language());
    let chosen = draft.derive(move |players| {
        grades
            .read_value()
            .iter()
            .position(|&grade| Some(grade) == players.seats[side.get()].grade())
    });
    let choose = move |index: usize| {
        let grade = grades.read_value()[index];
        draft.edit(|players| players.choose_grade(side.get_untracked(), grade));
    };
    view! {
        <Select label options=Signal::derive(move || grades.read_value().iter().map(name).collect()) chosen on_change=choose />
    }
}

/// The computer's field is closed, and shows the computer's own name.
#[component]
pub fn NameFields(kind: Kind, draft: Draft<PlayersDraft>) -> impl IntoView {
    let words = use_words();
    let field = move |side| {
        let is_computer = draft.derive(move |players| players.is_computer(side));
        let usual = text::form::name_placeholder(kind, side);
        view! {
            <Field
                label=text::form::name_label(kind, side)
                value=draft.derive(move |it| if it.is_computer(side) { String::new() } else { it.names[side].clone() })
                error=draft.derive(move |players| players.player(side).err())
                placeholder=Signal::derive(move || words.say(if is_computer.get() { &Label::COMPUTER } else { &usual }))
                disabled=is_computer
                on_input=move |text| draft.edit(|players| players.names[side] = text)
            />
        }
    };
    view! { <div class="pair">{Side::BOTH.map(field)}</div> }
}

#[component]
pub fn ClockField(kind: Kind, draft: Draft<PlayersDraft>) -> impl IntoView {
    let words = use_words();
    let offered = CLOCKS
        .into_iter()
        .filter(|it| kind == Kind::Go || matches!(it, TimeControl::Fischer { .. }));
    let clocks: StoredValue<Vec<_>> =
        StoredValue::new([None].into_iter().chain(offered.map(Some)).collect());
    let name = move |clock: &Option<TimeControl>| {
        clock.map_or_else(|| words.say(&Label::NO_CLOCK), |it| words.say(&it))
    };
    view! {
        <Select
            label=Label::CLOCK
            options=Signal::derive(move || clocks.read_value().iter().map(name).collect())
            chosen=draft.derive(move |players| clocks.read_value().iter().position(|&it| it == players.clock))
            on_change=move |index: usize| draft.edit(|players| players.clock = clocks.read_value()[index])
        />
    }
}
