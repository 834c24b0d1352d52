//! Games that come in as links, records and exports, and go out as records and pictures.
//!
//! `copies` has the rule for a game that is here already.

mod conflicts;
mod content;
mod copies;
mod import;
mod links;
mod opening;
mod records;

use super::shared::board::picture;
use super::shared::puzzle::Problem;
use super::shared::{
    BoardView, Command, Download, Errand, Feature, Incoming, Outcome, Picture, PictureUse,
    Response, Route, Stage, Workspace,
};
use crate::format::problem::marks;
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
            Errand::SaveSgf => return records::save(workspace),
            Errand::SavePsq => return records::save_psq(workspace),
            Errand::CopyMoves => return records::copy_moves(workspace),
            Errand::SaveInsteadOfLink => return records::save_instead_of_link(workspace),
            Errand::Picture(board, purpose) => _ = hand_out_picture(workspace, &board, purpose),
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
fn hand_out_picture(
    workspace: &mut Workspace,
    board: &BoardView,
    purpose: PictureUse,
) -> Option<()> {
    let session = workspace.shown()?.session();
    let caption = match workspace.shown_at(Stage::Solve) {
        Some(_) => Problem::of(session.game())?.words(),
        None => marks::readable(&session.comment()),
    };
    let (date, svg) = (workspace.date(workspace.now), picture(board, &caption));
    let name = |ending| format!("laukums-{date}-{}.{ending}", session.history().at_move);
    workspace.command(match purpose {
        PictureUse::SaveSvg => Command::Download(Download {
            name: name("svg"),
            media_type: "image/svg+xml",
            text: svg,
        }),
        PictureUse::SavePng => Command::Png(Picture { svg, name: Some(name("png")) }),
        PictureUse::Copy => Command::Png(Picture { svg, name: None }),
    });
    Some(())
}
