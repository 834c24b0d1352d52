//! A game at the board in one tab. Go and the line games each have their own moves and phases.

mod cursor;
mod go;
mod hint;
mod mnk;
mod report;
mod turns;

pub use cursor::{CursorPlace, MAX_BRANCHES};
pub use hint::Hint;
pub use report::MoveReport;

use self::go::GoSession;
use self::mnk::MnkSession;
use super::status::{Detail, Headline};
use super::{Action, Aids, BoardView, History, Permissions, Response, Who};
use crate::engine::go::{Position, Score};
use crate::engine::{
    self, Cursor, Face, Game, GameRef, Location, NodeId, PerSide, Ply, Point, Seat, Side, Vantage,
};
use crate::format::sgf;
use crate::format::worker::{Reply, Task};
use crate::text::{Text, t};

pub enum Session {
    Mnk(Box<MnkSession>),
    Go(Box<GoSession>),
}

/// Whether the computer moves when its turn comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Computer {
    #[default]
    Ready,
    /// Until it is asked to, or a person moves: its worker has failed, another tab is playing, or
    /// it plays both sides and a move was undone.
    Waiting,
}

/// How a side stands at the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreline {
    /// Its wins, captures or points.
    pub figure: Text,
    pub is_to_move: bool,
    pub has_won: bool,
}

/// Calls the method of that name on whichever session it is.
macro_rules! either {
    ($session:expr, $($call:tt)+) => {
        match $session {
            Session::Mnk(it) => it.$($call)+,
            Session::Go(it) => it.$($call)+,
        }
    };
}

impl Session {
    pub fn new(game: Game, place: CursorPlace) -> Self {
        match game {
            Game::Mnk(series) => Self::Mnk(MnkSession::new(*series, place).into()),
            Game::Go(game) => Self::Go(GoSession::new(*game, place).into()),
        }
    }

    pub fn game(&self) -> GameRef<'_> {
        match self {
            Self::Mnk(session) => Game::Mnk(&session.series),
            Self::Go(session) => Game::Go(&session.game),
        }
    }

    /// The game, if it is one of Go.
    pub fn go(&self) -> Option<&engine::go::Game> {
        self.go_cursor().map(|(game, _)| game)
    }

    /// The same, with the cursor.
    pub fn go_cursor(&self) -> Option<(&engine::go::Game, &Cursor<Position>)> {
        let Self::Go(session) = self else { return None };
        Some((&session.game, session.cursor.inner()))
    }

    /// The position of Go at the cursor.
    pub fn position(&self) -> Option<&Position> {
        self.go_cursor().map(|(_, cursor)| cursor.position())
    }

    pub fn is_problem(&self) -> bool {
        either!(self, is_problem)
    }

    /// The cursor's node, unless it is in a later round.
    pub fn node(&self) -> Option<NodeId> {
        let Location { round, node } = self.location();
        self.game().id(node).filter(|_| round == 0)
    }

    /// The moves from `from` to the cursor, if it has come by that node. `None` is a pass.
    pub fn moves_since(&self, from: NodeId) -> Option<Vec<Option<Point>>> {
        let game = self.game();
        let steps = game.steps();
        let path = steps.path(self.node()?);
        let since = &path[path.iter().position(|&id| id == from)? + 1..];
        Some(since.iter().filter_map(|&id| Some(steps.step(id)?.as_move()?.1.point())).collect())
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.game().players()[side].seat
    }

    /// With the colours that they have at the cursor.
    pub fn players(&self) -> PerSide<Who> {
        match self {
            Self::Mnk(session) => Who::both_at(&session.series, session.position()),
            Self::Go(_) => Who::both(self.game()),
        }
    }

    /// The position of a line game at the cursor.
    pub fn line_position(&self) -> Option<&engine::mnk::Position> {
        let Self::Mnk(session) = self else { return None };
        Some(session.position())
    }

    /// The game as a link is to carry it: while it is under way, the played line alone, unless
    /// somebody has annotated it.
    pub fn shared(&self) -> Game {
        either!(self, shared())
    }

    /// Only the line to `end`, as if it had been played: all that the worker needs.
    pub fn excerpt(&self, end: Location) -> Game {
        either!(self, excerpt(end))
    }

    /// What was played in the round in view, as a game of its own whose sides are the colours.
    pub fn round_by_colour(&self) -> Game {
        match self.game() {
            Game::Mnk(series) => series.round_by_colour(self.location().round).into(),
            game @ Game::Go(_) => {
                let mut line = game.played_line(0, usize::MAX);
                line.players_mut().clone_from(game.players());
                line
            }
        }
    }

    /// Where the cursor is.
    pub fn location(&self) -> Location {
        either!(self, location())
    }

    /// The same, as it is to be found again.
    pub fn place(&self) -> CursorPlace {
        if self.is_at_head() { CursorPlace::Head } else { CursorPlace::At(self.location()) }
    }

    pub fn vantage(&self) -> Vantage {
        either!(self, vantage())
    }

    pub fn is_at_head(&self) -> bool {
        self.vantage() == Vantage::Head
    }

    pub fn computer(&self) -> Computer {
        either!(self, computer)
    }

    pub fn set_computer(&mut self, computer: Computer) {
        either!(self, computer = computer);
    }

    /// What the rules allow at the cursor.
    pub fn permissions(&self) -> Permissions {
        either!(self, permissions())
    }

    /// Carries out an action that is permitted. A point may still be refused.
    pub fn act(&mut self, action: Action) -> Response {
        either!(self, act(action))
    }

    /// Puts another state of the game on the board. A computer that was waiting goes on waiting.
    pub fn replace(&mut self, game: Game, place: CursorPlace) {
        let computer = self.computer();
        *self = Self::new(game, place);
        self.set_computer(computer);
    }

    /// The same for a later state, which has kept all its nodes.
    pub fn advance(&mut self, game: Game) {
        self.replace(game, self.place());
    }

    /// Adds to the played line, wherever the cursor is. False if the rules refuse.
    pub fn take(&mut self, ply: &Ply) -> bool {
        let mut game = self.game().cloned();
        game.take(ply).then(|| self.advance(game)).is_some()
    }

    /// A record of Go notes each move's time.
    pub fn note_time_left(&mut self, side: Side, face: Face) {
        if let Self::Go(session) = self {
            sgf::note_time_left(&mut session.game, side, face);
        }
    }

    /// What the worker should be working out now, and about which position.
    pub fn question(&self, aids: Aids) -> Option<(Task, Location)> {
        either!(self, question(aids))
    }

    /// Takes the reply to that question; `None` if the worker failed.
    pub fn answer(&mut self, task: Task, reply: Option<Reply>) -> Response {
        either!(self, answer(task, reply))
    }

    /// The position at the cursor. With `can_play`, it shows whose stone a click would place.
    pub fn board(&self, aids: Aids, can_play: bool) -> BoardView {
        either!(self, board(aids, can_play))
    }

    pub fn headline(&self) -> Headline {
        either!(self, headline(&self.players()))
    }

    /// `board` is that of [`Session::board`].
    pub fn detail(&self, board: &BoardView) -> Detail {
        Detail::aiming(board).unwrap_or_else(|| either!(self, detail(board, &self.players())))
    }

    /// That of the position at the cursor, with the colour that it is for.
    pub fn hint(&self) -> (&Hint, Side) {
        either!(self, hint())
    }

    pub fn last_move(&self) -> Option<MoveReport> {
        either!(self, last_move())
    }

    pub fn standings(&self) -> PerSide<Scoreline> {
        either!(self, standings())
    }

    pub fn history(&self) -> History {
        either!(self, history())
    }

    /// The one line under the board: the round, or what wins.
    pub fn summary(&self) -> Text {
        either!(self, summary())
    }

    /// Who leads, while the territory is being estimated.
    pub fn estimate(&self, aids: Aids) -> Option<Text> {
        let Self::Go(session) = self else { return None };
        session.estimate(aids)
    }

    /// The name and the comment of the cursor's node.
    pub fn comment(&self) -> String {
        let game = self.game();
        let said = self.node().and_then(|node| game.said(node));
        said.map(|it| [&*it.name, &*it.comment].join("\n").trim().to_owned()).unwrap_or_default()
    }

    /// The itemised count at the cursor, if there is one.
    pub fn score(&self) -> Option<Score> {
        let Self::Go(session) = self else { return None };
        session.count().map(|(score, _)| score)
    }
}

/// The headline of a game in which `side` is to move.
fn turn_headline(side: Side, players: &PerSide<Who>, computer: Computer) -> Headline {
    match (players[side].seat, players[side.other()].seat) {
        (Seat::Computer(_), _) if computer == Computer::Ready => Headline::in_tone(
            super::status::Tone::Busy,
            t!(thinking, who = players[side].in_full()),
        ),
        (Seat::Local, Seat::Computer(_)) => Headline::plain(t!(your_move)),
        _ => Headline::turn(&players[side]),
    }
}
