//! The list of saved games.

use leptos::prelude::*;

use super::field::row;
use super::files::{self, Content};
use super::icon::Icon;
use super::notes::paragraph;
use super::{Ui, picture};
use crate::browser::page;
use crate::engine::Side;
use crate::state::view::{Listed, Summary};
use crate::state::{Intent, Refusal};
use crate::text::{self, Label};

pub fn games(ui: Ui) -> AnyView {
    let app = ui.app.read();
    let games: Vec<_> = app.games().into_iter().map(|game| entry(ui, game)).collect();
    let mut tools = vec![
        ui.button("plain", Label::EXPORT)
            .icon(Icon::SAVE)
            .enabled(!games.is_empty())
            .calls(files::export),
        files::picker(ui, "plain", Label::IMPORT, Content::Export),
    ];
    tools.extend(app.can_undelete().then(|| {
        ui.button("primary undelete", Label::UNDELETE).icon(Icon::UNDO).sends(Intent::Undelete)
    }));
    view! {
        <div class="page">
            <h2 tabindex="-1">{ui.label(Label::MY_GAMES)}</h2>
            {paragraph("subtitle", ui.say(if games.is_empty() { &Label::NO_GAMES } else { &Label::GAMES_STAY_HERE }))}
            {row("links", tools)}
            <ul class="games">{games}</ul>
        </div>
    }
    .into_any()
}

fn entry(ui: Ui, Listed { key, summary }: Listed) -> impl IntoView {
    let body = match summary {
        Ok(summary) => opener(ui, key.clone(), &summary),
        Err(error) => paragraph("note warning", ui.say(&Refusal::Save(error))),
    };
    let delete = move |ui: Ui| {
        ui.dispatch(Intent::Delete(key.clone()));
        // The focus must not stay on what is now the next game's button.
        request_animation_frame(|| page::focus_quietly(".undelete"));
    };
    view! { <li>{body} {ui.button("round bare", Label::DELETE).icon(Icon::DELETE).runs(Box::new(delete))}</li> }
}

fn opener(ui: Ui, key: String, summary: &Summary) -> AnyView {
    let [first, second] = Side::BOTH.map(|side| ui.say(&summary.players[side]));
    let (game, size) = (ui.label(Label::game(summary.board.kind)), summary.board.size);
    let (date, time) = (page::date(summary.updated), page::time(summary.updated));
    view! {
        <button type="button" class="game" on:click=move |_| ui.dispatch(Intent::OpenSaved(key.clone()))>
            {picture::picture(&summary.board)}
            <strong>{format!("{first} – {second} ")}</strong>
            <span>{text::summary_result(summary, ui.language())}</span>
            <small>{format!(" {game} {}×{} · {date} {time}", size.columns(), size.rows())}</small>
        </button>
    }
    .into_any()
}
