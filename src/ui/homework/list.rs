//! The list of sets.

use leptos::prelude::*;

use crate::state::homework::{SetIntent, SetRow, Sets};
use crate::text::t;
use crate::ui::board::Thumbnail;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::panels::OpenFile;
use crate::ui::views::{Views, part};
use crate::ui::widgets::{Button, Icon, Sentence, Title};

#[component]
pub fn ListScreen(views: Views) -> impl IntoView {
    let (list, words, dispatch) = (views.of(Sets::list)?, use_words(), use_dispatch());
    let (rows, offered) = (part(list, |it| &it.rows), part(list, |it| &it.offered));
    let row = move |SetRow { key, name, state, board }| {
        let open = dispatch.sending(SetIntent::Open(Some(key)));
        view! {
            <li>
                <button type="button" class="game" on:click=move |_| open.run(())>
                    <Thumbnail board />
                    <strong><Sentence text=name /></strong>
                    " "
                    <small>{words.say(state)}</small>
                </button>
            </li>
        }
    };
    let subtitle =
        move || if offered.read().is_some() { t!(choose_set) } else { t!(about_homework) };
    Some(view! {
        <div class="page">
            <Title label=t!(homeworks) takes_focus=views.takes_focus />
            <p class="subtitle">{words.follow(subtitle)}</p>
            <div class="offered">{move || offered.get().map(|board| view! { <Thumbnail board /> })}</div>
            <div class="sending">
                <Button class="primary" icon=Icon::NEW label=t!(new_set) on_press=dispatch.sending(SetIntent::Open(None)) />
                <OpenFile label=t!(open_sgf) />
            </div>
            <ul class="games">{move || rows.get().into_iter().map(row).collect_view()}</ul>
        </div>
    })
}
