//! The table of results, and what one pupil played.

use std::sync::Arc;

use leptos::either::Either;
use leptos::html::Dialog;
use leptos::prelude::*;

use crate::state::homework::{Cell, Marking, Played, Results, SetIntent};
use crate::text::{Text, t};
use crate::ui::board::Diagram;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::effect::effect;
use crate::ui::widgets::{Button, Glyph, Icon, Sentence};

const GRADES: [Marking; 6] = [
    Marking::Solved,
    Marking::Corrected,
    Marking::Missed,
    Marking::Shown,
    Marking::Untried,
    Marking::Outdated,
];

#[component]
pub fn ResultsTable(
    results: Memo<Option<Arc<Results>>>,
    played: Memo<Option<Played>>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let has = move |grade| {
        results
            .get()
            .is_some_and(|it| it.pupils.iter().flat_map(|it| &it.cells).any(|it| it.grade == grade))
    };
    let key = move |grade| {
        move || {
            has(grade).then(|| view! { <li><span class=class(grade)>{sign(grade)}</span> {words.say(grade.text())}</li> })
        }
    };
    let lack = move || {
        results
            .get()
            .filter(|it| it.lacks_set)
            .map(|_| view! { <p class="note warning">{words.say(t!(set_is_elsewhere))}</p> })
    };
    view! {
        <section class="results">
            {lack}
            <div class="scroller" role="region" tabindex="0" aria-label=words.say(t!(results))>
                {move || results.get().map(|results| view! { <Table results /> })}
            </div>
            <ul class="key">{GRADES.map(key)}</ul>
            <div class="links">
                <Button class="quiet" icon=Icon::SAVE label=t!(save_csv) on_press=dispatch.sending(SetIntent::SaveResults) />
            </div>
            <PlayedDialog played />
        </section>
    }
}

#[component]
fn Table(results: Arc<Results>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let numbers = results.problems.iter().map(|index| view! { <th scope="col">{index + 1}</th> });
    let rows = results.pupils.iter().enumerate().map(|(row, pupil)| {
        let cells = pupil.cells.iter().enumerate();
        let cells = cells.map(|(column, cell)| view! { <ResultCell cell=cell.clone() place=(row, column) /> });
        view! {
            <tr>
                <th scope="row"><bdi>{pupil.name.clone()}</bdi></th>
                <td>{pupil.solved()}</td>
                {cells.collect_view()}
                <td>
                    <Button class="round bare" icon=Icon::CLOSE label=t!(remove_pupil) subject=Text::typed(&pupil.name) on_press=dispatch.sending(SetIntent::RemovePupil(row)) />
                </td>
            </tr>
        }
    });
    let solvers =
        (0..results.problems.len()).map(|column| view! { <td>{results.solvers(column)}</td> });
    let (numbers, rows, solvers) =
        (numbers.collect_view(), rows.collect_view(), solvers.collect_view());
    view! {
        <table>
            <caption class="unseen">{words.say(t!(results))}</caption>
            <thead>
                <tr><th scope="col">{words.say(t!(pupil))}</th><th scope="col">{words.say(t!(total))}</th>{numbers}<td /></tr>
            </thead>
            <tbody>{rows}</tbody>
            <tfoot><tr><th scope="row">{words.say(t!(solved))}</th><td />{solvers}<td /></tr></tfoot>
        </table>
    }
}

#[component]
fn ResultCell(cell: Cell, place: (usize, usize)) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let said = words.say(cell.text());
    let contents = view! {
        <span aria-hidden="true">{sign(cell.grade)} <small>{words.say(cell.wrong_move())}</small></span>
        <span class="unseen">{said}</span>
    };
    let body = match cell.miss.is_empty() {
        true => Either::Left(contents),
        false => Either::Right(view! {
            <button type="button" on:click=move |_| dispatch.send(SetIntent::Inspect(Some(place)))>{contents}</button>
        }),
    };
    view! { <td class=class(cell.grade) title=said>{body}</td> }
}

#[component]
fn PlayedDialog(played: Memo<Option<Played>>) -> impl IntoView {
    let (words, dispatch, dialog) = (use_words(), use_dispatch(), NodeRef::<Dialog>::new());
    effect(move || match (dialog.get(), played.read().is_some()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let heading = Signal::derive(move || played.get().map(|it| it.heading).unwrap_or_default());
    let close = dispatch.sending(SetIntent::Inspect(None));
    view! {
        <dialog class="played" node_ref=dialog aria-label=words.follow(move || heading.get()) on:close=move |_| close.run(())>
            <h3><Sentence text=heading /></h3>
            {move || played.get().and_then(|it| it.board).map(|board| view! { <Diagram board /> })}
            <p><Sentence text=move || played.get().map(|it| it.words).unwrap_or_default() /></p>
            <Button label=t!(close) on_press=close />
        </dialog>
    }
}

fn sign(grade: Marking) -> AnyView {
    match grade {
        Marking::Solved | Marking::Corrected => "✓".into_any(),
        Marking::Missed => "✗".into_any(),
        Marking::Shown => view! { <Glyph icon=Icon::EYE /> }.into_any(),
        Marking::Untried => "–".into_any(),
        Marking::Outdated => "*".into_any(),
    }
}

fn class(grade: Marking) -> &'static str {
    match grade {
        Marking::Solved => "solved",
        Marking::Corrected => "corrected",
        Marking::Missed | Marking::Shown => "missed",
        Marking::Untried | Marking::Outdated => "untried",
    }
}
