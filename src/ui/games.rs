//! The list of saved games.

use leptos::prelude::*;

use super::button::pressable;
use super::files::{self, Content};
use super::icon::Icon;
use super::tag::{DIV, LI, P, SMALL, SPAN, STRONG, UL, maybe, title};
use super::{Ui, picture};
use crate::browser::page;
use crate::engine::Side;
use crate::state::view::{Listed, Summary};
use crate::state::{Intent, Refusal};
use crate::text::{self, Label};

pub fn games(ui: Ui) -> AnyView {
    let app = ui.app.read();
    let games: Vec<_> = app.games().into_iter().map(|game| entry(ui, game)).collect();
    let undelete = ui.button("primary undelete", Label::UNDELETE).icon(Icon::UNDO);
    let tools = vec![
        ui.button("plain", Label::EXPORT)
            .icon(Icon::SAVE)
            .enabled(!games.is_empty())
            .calls(files::export),
        files::picker(ui, "plain", Label::IMPORT, Content::Export),
        maybe(app.can_undelete().then(|| undelete.sends(Intent::Undelete))),
    ];
    let about = if games.is_empty() { Label::NO_GAMES } else { Label::GAMES_STAY_HERE };
    let parts = vec![
        title(ui.label(Label::MY_GAMES)),
        P.saying("subtitle", ui.label(about)),
        DIV.around("links", tools),
        UL.around("games", games),
    ];
    DIV.around("page", parts)
}

fn entry(ui: Ui, Listed { key, summary }: Listed) -> AnyView {
    let button = ui.button("round bare", Label::DELETE).icon(Icon::DELETE);
    let (body, button) = match summary {
        Ok(summary) => (
            pressable(ui, "game", false, describe(ui, &summary), Intent::OpenSaved(key.clone())),
            button.about(&players(ui, &summary)),
        ),
        Err(error) => (P.saying("note warning", ui.say(&Refusal::Save(error))), button),
    };
    let delete = Box::new(move |ui: Ui| {
        ui.dispatch(Intent::Delete(key.clone()));
        // The focus must not stay on what is now the next game's button.
        request_animation_frame(|| page::focus_quietly(".undelete"));
    });
    LI.around("", vec![body, button.runs(delete)])
}

fn players(ui: Ui, summary: &Summary) -> String {
    let [first, second] = Side::BOTH.map(|side| ui.say(&summary.players[side]));
    format!("{first} – {second}")
}

fn describe(ui: Ui, summary: &Summary) -> Vec<AnyView> {
    let (game, size) = (ui.label(Label::game(summary.board.kind)), summary.board.size);
    let (date, time) = (page::date(summary.updated), page::time(summary.updated));
    vec![
        picture::picture(&summary.board),
        STRONG.saying("", players(ui, summary) + " "),
        SPAN.saying("", text::summary_result(summary, ui.language())),
        SMALL.saying("", format!(" {game} {}×{} · {date} {time}", size.columns(), size.rows())),
    ]
}
