//! Games that come in as links, SGF files and exports, and go out as SGF and pictures.
//!
//! `copies` has the rule for a game that is here already.

mod conflicts;
mod content;
mod copies;
mod import;
mod links;
mod opening;
mod picture;
mod records;

use super::shared::puzzle::Puzzle;
use super::shared::{
    BoardView, Command, Download, Errand, Feature, Incoming, Outcome, Response, Route, Stage,
    Workspace,
};
use crate::format::save::export;
use crate::format::sgf;

/// It has no state and no screen: it only runs errands.
#[derive(Default)]
pub struct Exchange;

impl Feature for Exchange {
    /// Takes up any conflict whose errand was given up while this feature failed to load.
    fn follow(&mut self, workspace: &mut Workspace) {
        if !workspace.is_busy() {
            conflicts::resolve_all(workspace);
        }
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::Open(incoming) => return open(workspace, incoming),
            Errand::ResolveConflicts => conflicts::resolve_all(workspace),
            Errand::SaveSgf => _ = records::save(workspace),
            Errand::SavePicture(board) => _ = save_picture(workspace, &board),
            _ => {}
        }
        Ok(Outcome::default())
    }
}

fn open(workspace: &mut Workspace, incoming: Incoming) -> Response {
    match incoming {
        Incoming::File { bytes, .. } if export::is_beginning(&bytes) => {
            import::import(workspace, &String::from_utf8_lossy(&bytes))
        }
        Incoming::File { name, bytes } => match sgf::plain(&bytes)? {
            Some(text) => records::open(workspace, text, Some(name)),
            None => {
                workspace.command(Command::Decode { file: name, bytes });
                Ok(Outcome::default())
            }
        },
        Incoming::Sgf { text, file } => records::open(workspace, text, file),
        Incoming::Link(text) => links::open(workspace, Route::payload(&text).unwrap_or(text)),
        Incoming::Pasted(text) if export::is_beginning(text.as_bytes()) => {
            import::import(workspace, &text)
        }
        // A link may come inside a message, but one inside a record is only its comment.
        Incoming::Pasted(text) => match Route::payload(&text) {
            Some(payload) if !text.contains("(;") => links::open(workspace, payload),
            _ => records::open(workspace, sgf::Text::new(text, None), None),
        },
    }
}

/// A problem has its question for a caption, and any other position its comment.
fn save_picture(workspace: &mut Workspace, board: &BoardView) -> Option<()> {
    let session = workspace.shown()?.session();
    let caption = match workspace.shown_at(Stage::Solve) {
        Some(_) => Puzzle::of_record(session.go()?)?.question().to_owned(),
        None => session.comment(),
    };
    let name =
        format!("laukums-{}-{}.svg", workspace.date(workspace.now), session.history().at_move);
    let text = picture::picture(board, &caption);
    workspace.command(Command::Download(Download { name, media_type: "image/svg+xml", text }));
    Some(())
}
