//! What lies under the buttons: review, the count, and what a record has to say.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::icon::Icon;
use super::tag::{
    DIV, LABEL, P, SPAN, TABLE, TBODY, TD, TFOOT, TH, THEAD, TR, UL, live, maybe, text,
};
use super::{Ui, field, panel, review};
use crate::engine::go::{Halves, Score};
use crate::engine::{PerSide, Side};
use crate::format::sgf::Notice;
use crate::state::view::{Card, Collection, Panel};
use crate::state::{Action, Intent};
use crate::text::Label;

pub fn notes(ui: Ui, panel: Memo<Option<Panel>>) -> AnyView {
    // Apart from the rest, since thousands of games must not be listed again at every step.
    let shown = Memo::new(move |_| (ui.app.read().collection(), ui.language()));
    let games = live(move || {
        let (games, _) = shown.get();
        untrack(|| maybe(games.map(|games| collection(ui, &games))))
    });
    let rest = live(move || maybe(panel.read().as_ref().map(|panel| of_position(ui, panel))));
    DIV.around("notes", vec![rest, games])
}

fn of_position(ui: Ui, panel: &Panel) -> AnyView {
    let open_border = panel.score.as_ref().is_some_and(|score| score.open_border);
    let parts = [
        Some(review::review(ui, &panel.review)),
        panel.link.clone().map(|link| self::link(ui, link)),
        panel.estimate.map(|estimate| P.saying("note", ui.say(&estimate))),
        panel.score.as_ref().map(|it| score(ui, it, &panel.cards)),
        open_border.then(|| P.saying("note warning", ui.label(Label::OPEN_BORDER))),
        (!panel.notices.is_empty()).then(|| notices(ui, &panel.notices)),
        Some(comment(panel.comment.clone())),
    ];
    parts.into_iter().map(maybe).collect::<Vec<_>>().into_any()
}

/// Always present, so that each comment is spoken on stepping to it.
fn comment(words: String) -> AnyView {
    let words = maybe((!words.is_empty()).then(|| P.saying("note comment", words)));
    view! { <div aria-live="polite" dir="auto">{words}</div> }.into_any()
}

fn link(ui: Ui, link: String) -> AnyView {
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let input = view! { <input type="text" readonly value=link on:focus=select /> };
    LABEL.around("field", vec![text(ui.label(Label::LINK)), input.into_any()])
}

fn score(ui: Ui, score: &Score, cards: &PerSide<Card>) -> AnyView {
    let row = |name: String, cell: &dyn Fn(Side) -> AnyView| {
        TR.around("", vec![TH.saying("", name), cell(Side::First), cell(Side::Second)])
    };
    let points = |points: Halves| TD.saying("", ui.say(&points));
    let player = |side: Side| {
        let who = &cards[side].who;
        TH.around("", vec![panel::token(who), SPAN.saying("unseen", ui.say(who))])
    };
    let items = score.items.iter().map(|(item, of)| row(ui.say(item), &|side| points(of[side])));
    let parts = vec![
        THEAD.around("", vec![row(ui.say(&Label::SCORE), &player)]),
        TBODY.around("", items.collect()),
        TFOOT.around("", vec![row(ui.say(&Label::TOTAL), &|side| points(score.total(side)))]),
    ];
    TABLE.around("score", parts)
}

fn notices(ui: Ui, notices: &[Notice]) -> AnyView {
    let item = |notice: &Notice| view! { <li data-notice="">{ui.say(notice)}</li> }.into_any();
    let close =
        ui.button("round bare", Label::CLOSE).icon(Icon::CLOSE).acts(Action::DismissNotices);
    DIV.around(
        "note warning notices",
        vec![UL.around("", notices.iter().map(item).collect()), close],
    )
}

fn collection(ui: Ui, Collection { games, index }: &Collection) -> AnyView {
    let option = |(index, game)| (format!("{index}"), format!("{}. {}", index + 1, ui.say(game)));
    let games = games.iter().map(|game| game as _).enumerate().map(option).collect();
    let picked = Box::new(|index: String| Intent::PickGame(index.parse().unwrap_or_default()));
    field::options(
        ui,
        "game-in-file".to_owned(),
        Label::GAME_IN_FILE,
        games,
        &index.to_string(),
        picked,
    )
}
