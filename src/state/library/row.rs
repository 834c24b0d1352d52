//! One game as the list shows it.

use crate::engine::go::Outcome;
use crate::state::shared::friend::Awaited;
use crate::state::shared::store::{Listing, Stamp, Summary};
use crate::state::shared::{BoardView, Refusal, Verdict, Who, game_name};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub key: String,
    /// Differs whenever the game does.
    pub stamp: Option<Stamp>,
    pub name: Text,
    /// In milliseconds since 1970.
    pub updated: u64,
    pub preview: Result<Preview, Refusal>,
}

/// The game at the end of its played line.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub board: BoardView,
    /// Its result, or what it waits for.
    pub state: Text,
    /// That is something for the player to do.
    pub is_due: bool,
    /// Which game, on what board, against how strong a computer.
    pub conditions: Text,
}

impl Row {
    pub fn new(listing: &Listing) -> Self {
        let summary = Summary::read(&listing.summary).map_err(Refusal::from);
        Self {
            key: listing.key.clone(),
            stamp: listing.stamp(),
            name: summary.as_ref().map(Summary::name).unwrap_or_default(),
            updated: listing.updated,
            preview: summary.and_then(|it| Preview::new(&it).ok_or_else(|| t!(save_damaged))),
        }
    }
}

impl Preview {
    fn new(summary: &Summary) -> Option<Self> {
        let state = match (summary.awaited, summary.members, &summary.result) {
            (Some(Awaited::You), ..) => t!(your_move),
            (Some(Awaited::Friend), ..) => t!(friends_move),
            (Some(Awaited::SendingMove), ..) => t!(move_not_sent),
            (Some(Awaited::Sending), _, None) => t!(news_not_sent),
            (Some(Awaited::Nothing), _, None) => t!(called_off),
            (_, Some((solved, total)), _) if summary.is_problem => {
                t!(solved_of, solved = solved, total = total)
            }
            (_, Some((_, games)), _) => t!(count_games, games = games),
            (.., Some(result)) => Outcome::parse(result)
                .map_or_else(|| Verdict::Recorded(result.clone()), Verdict::Go)
                .text(&summary.players()),
            _ if summary.is_problem => t!(problem),
            _ => t!(unfinished),
        };
        let is_untold = summary.awaited == Some(Awaited::Sending) && summary.result.is_some();
        let untold = if is_untold { t!(result_not_sent) } else { Text::default() };
        let tally = summary.wins.map(|(x, o)| Text::join(" : ", [x.into(), o.into()]));
        Some(Self {
            board: summary.board()?,
            state: Text::join(" · ", [tally.unwrap_or_default(), state, untold]),
            is_due: matches!(
                summary.awaited,
                Some(Awaited::You | Awaited::SendingMove | Awaited::Sending)
            ),
            conditions: conditions(summary),
        })
    }
}

/// All that a search looks through.
pub fn searched(listing: &Listing) -> Text {
    let Ok(summary) = Summary::read(&listing.summary) else { return Text::default() };
    let [title, file] = [&summary.title, &summary.file].map(|it| it.clone().unwrap_or_default());
    Text::join(" ", [summary.name(), title.into(), file.into(), conditions(&summary)])
}

fn conditions(summary: &Summary) -> Text {
    let size = summary.size().map(|size| format!("{}×{}", size.columns(), size.rows()));
    let game = Text::join(" ", [game_name(summary.kind()), size.unwrap_or_default().into()]);
    let players = summary.players();
    let grades = players.iter().filter_map(|who| Some(Who::strength(who.kind, who.seat.grade()?)));
    Text::join(" · ", [game].into_iter().chain(grades))
}
