//! One game as the list shows it.

use crate::engine::{Game, Side};
use crate::format::save::{self, Saved};
use crate::state::shared::friend::{Awaited, Friend};
use crate::state::shared::{BoardView, Entry, Refusal, Verdict, Who, game_name};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub key: String,
    pub name: Text,
    /// In milliseconds since 1970.
    pub updated: u64,
    pub summary: Result<Summary, Refusal>,
}

/// The game at the end of its played line.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub board: BoardView,
    /// Its result, or what it waits for.
    pub state: Text,
    /// That is something for the player to do.
    pub is_due: bool,
}

impl Row {
    pub fn new(key: &str, entry: &Entry, text: &str) -> Self {
        Self {
            key: key.to_owned(),
            name: entry.name(),
            updated: entry.updated.unwrap_or_default(),
            summary: save::read(text).map(|saved| Summary::new(saved, entry)).map_err(Into::into),
        }
    }
}

impl Summary {
    fn new(Saved { details, game }: Saved, entry: &Entry) -> Self {
        let game = game.borrowed();
        let awaited = details.friend.and_then(|friend| Friend::from(friend).awaited(game));
        let is_problem = matches!(game, Game::Go(game) if game.is_problem());
        let state = match (awaited, entry.members, Verdict::of(game)) {
            (Some(awaited), ..) => awaited.into(),
            (_, Some((solved, total)), _) if is_problem => {
                t!(solved_of, solved = solved, total = total)
            }
            (_, Some((_, games)), _) => t!(count_games, games = games),
            (.., Some(verdict)) => verdict.text(&Who::both(game)),
            _ if is_problem => t!(problem),
            _ => t!(unfinished),
        };
        let tally = match game {
            Game::Mnk(series) => {
                Text::join(" : ", Side::BOTH.map(|it| series.tally().wins[it].into()))
            }
            Game::Go(_) => Text::default(),
        };
        Self {
            board: BoardView::of(game),
            state: Text::join(" · ", [tally, state]),
            is_due: matches!(awaited, Some(Awaited::You | Awaited::Sending)),
        }
    }

    /// Which game, on what board.
    pub fn game(&self) -> Text {
        let size = format!("{}×{}", self.board.size.columns(), self.board.size.rows());
        Text::join(" ", [game_name(self.board.kind), size.into()])
    }
}
