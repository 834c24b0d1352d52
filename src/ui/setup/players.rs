//! Whom to play, the players' names, and their time.

use leptos::prelude::*;

use super::Draft;
use crate::engine::{Grade, Kind, PerSide, Side, TimeControl};
use crate::state::shared::draft::{CLOCKS, ComputerPlays, Opponent, PlayersDraft};
use crate::state::shared::{Who, level_name, side_name, side_played};
use crate::text::{Text, t};
use crate::ui::widgets::{Field, Radios, Select, When};

const OPPONENTS: [Opponent; 3] = [Opponent::Person, Opponent::Computer, Opponent::Friend];
const SIDES: [ComputerPlays; 3] =
    [ComputerPlays::One(Side::Second), ComputerPlays::One(Side::First), ComputerPlays::Both];

#[component]
pub fn OpponentFields(
    kind: Kind,
    draft: Draft<PlayersDraft>,
    /// After handicap stones, White moves first.
    #[prop(optional)]
    has_handicap: Signal<bool>,
) -> impl IntoView {
    let plays = Memo::new(move |_| draft.value.read().computer_plays());
    let friend = Memo::new(move |_| draft.value.read().friend_plays());
    let sides = move || {
        Vec::from(SIDES.map(|plays| match plays {
            ComputerPlays::One(side) => side_played(kind, side),
            ComputerPlays::Both => t!(with_both),
        }))
    };
    let own_sides = move || {
        Vec::from(Side::BOTH.map(|side| match (side == Side::Second) == has_handicap.get() {
            true => t!(you_start, name = side_played(kind, side)),
            false => t!(friend_starts, name = side_played(kind, side)),
        }))
    };
    // Where the computer plays both sides, the first list is for X or Black.
    let first = Signal::derive(move || match plays.get() {
        Some(ComputerPlays::One(side)) => side,
        _ => Side::First,
    });
    view! {
        <div class="opponent">
            <Radios
                legend=t!(opponent)
                options=vec![t!(with_a_person), t!(with_the_computer), t!(with_a_friend)]
                notes=vec![t!(on_one_device), t!(on_your_own), t!(by_a_link)]
                chosen=draft.derive(|players| OPPONENTS.iter().position(|&it| it == players.opponent()))
                on_change=move |index: usize| draft.edit(|players| players.choose_opponent(OPPONENTS[index]))
            />
            <When is=move || friend.get().is_some()>
                <Select
                    attr:class="field beside"
                    label=t!(you_play)
                    options=Signal::derive(own_sides)
                    chosen=Signal::derive(move || friend.get().map(|side| side.other() as usize))
                    on_change=move |index: usize| draft.edit(|players| players.seat_friend(Side::BOTH[index].other()))
                />
            </When>
            <When is=move || plays.get().is_some()>
                <div class="pair">
                    <Strength kind draft label=t!(level) side=first />
                    <Select
                        label=t!(computer_plays)
                        options=sides()
                        chosen=Signal::derive(move || SIDES.iter().position(|&it| Some(it) == plays.get()))
                        on_change=move |index: usize| draft.edit(|players| players.seat_computer(SIDES[index]))
                    />
                    <When is=move || plays.get() == Some(ComputerPlays::Both)>
                        <Strength kind draft label=t!(other_level) side=Signal::stored(Side::Second) />
                    </When>
                </div>
            </When>
        </div>
    }
}

#[component]
fn Strength(
    kind: Kind,
    draft: Draft<PlayersDraft>,
    label: Text,
    side: Signal<Side>,
) -> impl IntoView {
    let chosen = draft.derive(move |players| {
        Grade::of(kind).position(|grade| Some(grade) == players.seats[side.get()].grade())
    });
    let choose = move |index: usize| {
        let grade = Grade::of(kind).nth(index).unwrap_or(Grade::LOWEST);
        draft.edit(|players| players.choose_grade(side.get_untracked(), grade));
    };
    view! { <Select label options={Grade::of(kind).map(|it| grade_name(kind, it)).collect::<Vec<_>>()} chosen on_change=choose /> }
}

/// The computer's field is closed, and shows the computer's own name.
#[component]
pub fn NameFields(kind: Kind, draft: Draft<PlayersDraft>) -> impl IntoView {
    let field = move |side| {
        let is_computer = draft.derive(move |players| players.is_computer(side));
        let (label, usual) = match kind {
            Kind::Mnk => {
                (PerSide::new(t!(player_x), t!(player_o))[side].clone(), side_name(kind, side))
            }
            Kind::Five | Kind::Go => (side_name(kind, side), t!(name)),
        };
        view! {
            <Field
                label
                value=draft.derive(move |it| if it.is_computer(side) { String::new() } else { it.names[side].clone() })
                error=draft.derive(move |players| players.player(side).err())
                placeholder=Signal::derive(move || if is_computer.get() { t!(computer) } else { usual.clone() })
                disabled=is_computer
                on_input=move |text| draft.edit(|players| players.names[side] = text)
            />
        }
    };
    view! { <div class="pair">{Side::BOTH.map(field)}</div> }
}

#[component]
pub fn ClockField(kind: Kind, draft: Draft<PlayersDraft>) -> impl IntoView {
    let offered = CLOCKS
        .into_iter()
        .filter(|it| kind == Kind::Go || matches!(it, TimeControl::Fischer { .. }));
    let clocks: StoredValue<Vec<_>> =
        StoredValue::new([None].into_iter().chain(offered.map(Some)).collect());
    view! {
        <Select
            label=t!(clock)
            options={clocks.get_value().into_iter().map(clock_name).collect::<Vec<_>>()}
            chosen=draft.derive(move |players| clocks.read_value().iter().position(|&it| it == players.clock))
            on_change=move |index: usize| draft.edit(|players| players.clock = clocks.read_value()[index])
        />
    }
}

/// On a wooden board the three levels have their numbers too.
fn grade_name(kind: Kind, grade: Grade) -> Text {
    match level_name(kind, grade).filter(|_| kind.has_stones()) {
        Some(level) => t!(numbered, number = grade.number(), label = level.capitalised()),
        None => Who::strength(kind, grade).capitalised(),
    }
}

fn clock_name(clock: Option<TimeControl>) -> Text {
    match clock {
        None => t!(no_clock),
        Some(TimeControl::Fischer { main, increment }) => {
            t!(fischer, minutes = main / 60, increment = increment)
        }
        Some(TimeControl::ByoYomi { main, periods, period }) => {
            t!(byo_yomi, minutes = main / 60, periods = periods, period = period.get())
        }
    }
}
