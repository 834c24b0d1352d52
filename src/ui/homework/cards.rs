//! A set's members as cards, and what can be done to the one that is chosen.

use leptos::html::Ol;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::homework::{Arrangement, Card, SetIntent, SetView};
use crate::state::shared::Stage;
use crate::text::{Text, t};
use crate::ui::board::Diagram;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::part;
use crate::ui::widgets::{Button, Field, Icon, Sentence, When};

#[component]
pub fn Cards(view: Memo<SetView>) -> impl IntoView {
    let (words, dispatch, list) = (use_words(), use_dispatch(), NodeRef::<Ol>::new());
    let (cards, selected) = (part(view, |it| &it.cards), part(view, |it| &it.selected));
    let indexes = move || cards.read().iter().map(|it| it.index).collect::<Vec<_>>();
    let card_at =
        move |index| Memo::new(move |_| cards.read().iter().find(|it| it.index == index).cloned());
    let chosen = Memo::new(move |_| {
        cards.read().iter().find(|it| Some(it.index) == selected.get()).cloned()
    });
    let (current, pages) = (move || view.read().page, move || view.read().pages);
    let turn_to = move |page| dispatch.send(SetIntent::TurnPage(page));
    // The tools go with the choice, and must not take the focus along.
    let end = Callback::new(move |intent: SetIntent| {
        dispatch.send(intent);
        list.get_untracked().iter().for_each(|list| page::focus_quietly(list));
    });
    view! {
        <div class="members">
            <ol node_ref=list tabindex="-1" aria-label=words.say(t!(problems))>
                <For each=indexes key=|&index| index let:index>
                    <MemberCard index card=card_at(index) selected />
                </For>
            </ol>
            <When is=move || chosen.read().is_some()><Tools chosen end /></When>
        </div>
        <When is=move || { pages() > 1 }>
            <div class="pager">
                <Button class="round" icon=Icon::BACK label=t!(earlier_page) disabled=move || current() == 0 on_press=move || turn_to(current() - 1) />
                <span aria-live="polite">{words.follow(move || t!(page_number, number = current() + 1, pages = pages()))}</span>
                <Button class="round" icon=Icon::FORWARD label=t!(later_page) disabled={move || current() + 1 >= pages()} on_press=move || turn_to(current() + 1) />
            </div>
        </When>
        <When is=move || view.read().can_undo>
            <div class="links">
                <Button class="quiet" icon=Icon::UNDO label=t!(undo_edit) on_press=move || end.run(SetIntent::Undo) />
            </div>
        </When>
    }
}

#[component]
fn MemberCard(
    index: usize,
    card: Memo<Option<Card>>,
    selected: Memo<Option<usize>>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let board = Memo::new(move |_| card.get()?.board);
    let warning = Memo::new(move |_| card.get()?.warning);
    let name = move || match card.get().map(|it| (it.title, it.is_problem)) {
        Some((title, _)) if !title.is_empty() => {
            t!(numbered, number = index + 1, label = Text::typed(&title))
        }
        Some((_, true)) => t!(problem_number, number = index + 1),
        _ => t!(position_number, number = index + 1),
    };
    view! {
        <li>
            <button
                type="button"
                aria-pressed=move || (selected.get() == Some(index)).to_string()
                on:click=move |_| dispatch.send(SetIntent::Select(index))
            >
                {move || board.get().map(|board| view! { <Diagram board /> })}
                <span><Sentence text=name /></span>
                {move || warning.get().map(|it| view! { " " <small>{words.say(it)}</small> })}
            </button>
        </li>
    }
}

#[component]
fn Tools(chosen: Memo<Option<Card>>, end: Callback<SetIntent>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let arrange = move |how| dispatch.sending(SetIntent::Arrange(how));
    let (index, is_record) = (
        move || chosen.get().map_or(0, |it| it.index),
        move || chosen.get().is_some_and(|it| !it.is_problem),
    );
    let title = Signal::derive(move || chosen.get().map(|it| it.title).unwrap_or_default());
    view! {
        <div class="member-tools" role="group" aria-label=words.follow(move || t!(problem_number, number = index() + 1))>
            <Field label=t!(problem_name) value=title on_input=move |title| dispatch.send(SetIntent::Arrange(Arrangement::Retitle(title))) />
            <Button class="round bare" icon=Icon::CLOSE label=t!(close) on_press=move || end.run(SetIntent::Select(index())) />
            <div class="tools">
                <Button class="quiet" icon=Icon::EDIT label=t!(edit) on_press=dispatch.sending(SetIntent::Show(Stage::Edit)) />
                <Button class="quiet" icon=Icon::BACK label=t!(move_earlier) repeats=true on_press=arrange(Arrangement::MoveEarlier) />
                <Button class="quiet" icon=Icon::FORWARD label=t!(move_later) repeats=true on_press=arrange(Arrangement::MoveLater) />
                <Button class="quiet" icon=Icon::COPY label=t!(duplicate) on_press=arrange(Arrangement::Duplicate) />
                <Button class="quiet" icon=Icon::REDO label=t!(rotate) repeats=true disabled=is_record on_press=arrange(Arrangement::Rotate) />
                <Button class="quiet" icon=Icon::SWAP label=t!(swap_colours) disabled=is_record on_press=arrange(Arrangement::SwapColours) />
                <Button class="quiet" icon=Icon::HOMEWORK label=t!(copy_to_set) disabled=is_record on_press=dispatch.sending(SetIntent::CopyTo) />
                <Button class="quiet" icon=Icon::DELETE label=t!(delete) on_press=move || end.run(SetIntent::Arrange(Arrangement::Delete)) />
            </div>
        </div>
    }
}
