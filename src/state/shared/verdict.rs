//! How a game or a round ended.

use super::Who;
use crate::engine::go::{Halves, Outcome, Victory};
use crate::engine::mnk::{Series, Status};
use crate::engine::{Game, GameRef, PerSide, Side};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Round(Status),
    /// A round that was not played to its end.
    Stopped(Outcome),
    Go(Outcome),
    /// A file's result that says no more than its letters do.
    Recorded(String),
}

impl Verdict {
    /// `None` while the game, or its last round, is unfinished.
    pub fn of(game: GameRef) -> Option<Self> {
        match game {
            Game::Mnk(series) => game.is_over().then(|| Self::of_round(series, series.current())),
            Game::Go(game) => match game.recorded_result() {
                Some(text) => Some(match Outcome::parse(text) {
                    None | Some(Outcome::Win(_, Victory::Unstated)) => Self::Recorded(text.into()),
                    Some(outcome) => Self::Go(outcome),
                }),
                None => game.outcome().map(Self::Go),
            },
        }
    }

    pub fn of_round(series: &Series, round: usize) -> Self {
        series.stop_of(round).map_or(Self::Round(series.status(round)), Self::Stopped)
    }

    /// For programs: `x` for the crosses or Black, `o` or `draw`, and in Go as SGF writes it.
    pub fn notation(&self, players: &PerSide<Who>) -> String {
        match self {
            Self::Round(Status::Won(side)) | Self::Stopped(Outcome::Win(side, _)) => {
                PerSide::new("x", "o")[players[*side].colour.unwrap_or(*side)].to_owned()
            }
            Self::Round(_) | Self::Stopped(_) => "draw".to_owned(),
            Self::Go(outcome) => outcome.to_string(),
            Self::Recorded(text) => text.clone(),
        }
    }

    /// The words for the player at this device, if `side` is theirs and has won.
    pub fn cheer(&self, side: Side) -> Option<Text> {
        let (winner, victory) = match *self {
            Self::Round(Status::Won(winner)) => (winner, Victory::Unstated),
            Self::Stopped(Outcome::Win(winner, victory))
            | Self::Go(Outcome::Win(winner, victory)) => (winner, victory),
            _ => return None,
        };
        let how = match victory {
            Victory::Points(margin) => t!(your_margin, margin = margin),
            Victory::Resignation => t!(opponent_resigned),
            Victory::Time => t!(opponent_timed_out),
            _ => Text::default(),
        };
        (winner == side).then(|| Text::join(" ", [t!(you_won), how]))
    }

    pub fn text(&self, players: &PerSide<Who>) -> Text {
        match *self {
            Self::Round(Status::Won(side)) => win(side, Victory::Unstated, players),
            Self::Round(Status::Full) => t!(draw_board_full),
            Self::Round(_) | Self::Stopped(Outcome::Draw) | Self::Go(Outcome::Draw) => t!(draw),
            Self::Stopped(Outcome::Win(side, victory)) | Self::Go(Outcome::Win(side, victory)) => {
                win(side, victory, players)
            }
            Self::Recorded(ref text) => t!(recorded_result, text = Text::typed(text)),
        }
    }
}

fn win(side: Side, victory: Victory, players: &PerSide<Who>) -> Text {
    let (winner, loser) = (&players[side], &players[side.other()]);
    let needs_side = winner.goes_by_colour() || winner.name() == loser.name();
    let who = if needs_side { winner.in_full() } else { winner.name() };
    match victory {
        Victory::Points(margin) => t!(won_by_points, who = who, margin = margin),
        Victory::Resignation => t!(won_by_resignation, who = who, loser = loser.briefly()),
        Victory::Time => t!(won_on_time, who = who, loser = loser.briefly()),
        Victory::Forfeit => t!(won_by_forfeit, who = who),
        Victory::Captures | Victory::Unstated => t!(won, who = who),
    }
}

impl From<Halves> for Text {
    fn from(Halves(halves): Halves) -> Self {
        Self::halves(halves.into())
    }
}
