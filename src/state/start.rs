//! The ways to begin a game.

use super::ladder::Bout;
use super::mode::Mode;
use super::open_game::OpenGame;
use super::{App, friend, timing};
use crate::engine::{Game, Kind, Seat, Side, go};
use crate::format::save::Details;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// As the form says, with this side to move.
    Mnk(Side),
    Go,
    /// An empty board in the editor.
    Study,
    Rematch,
    /// The game that is suggested after one against the computer.
    Climb,
    /// Against the computer, from the mistake that is being tried again.
    FromMistake,
    /// From the position on the screen. The computer takes the side that is not to move.
    FromCursor {
        with_computer: bool,
    },
    /// The game that a lesson's step asks for.
    Lesson,
}

impl Start {
    /// Stores the new game. A form with errors gives none, and already shows them beside its fields.
    pub(super) fn open(self, app: &mut App) -> Option<OpenGame> {
        let before = app.desk.games[Kind::Go].as_ref();
        if let Some(before) =
            before.filter(|it| self == Self::Rematch && it.details.friend.is_some())
        {
            return friend::rematch(&mut app.desk.library, before);
        }
        let mut game = self.game(app)?;
        let control = match self {
            Self::Mnk(_) => app.settings.mnk.players.clock,
            Self::Go => app.settings.go.players.clock,
            Self::Rematch | Self::Climb => before?.details.timer.map(|it| it.clock.control()),
            _ => None,
        };
        let timer = control.map(|control| timing::start(&mut game, control));
        let has_friend = game.players().iter().any(|player| player.seat == Seat::Remote);
        let friend = has_friend.then(|| friend::invite(&app.desk.library));
        Some(app.desk.library.create(Details { friend, timer, ..Details::default() }, game))
    }

    fn game(self, app: &App) -> Option<Game> {
        Some(match self {
            Self::Mnk(starter) => app.settings.mnk.series(starter)?.into(),
            Self::Go => app.settings.go.game()?.into(),
            Self::Study => go::Game::study(app.settings.go.game()?.setup()).into(),
            Self::Rematch => app.finished_go()?.rematch().into(),
            Self::Climb => Bout::of(app.finished_go()?)?.next_game()?.into(),
            Self::FromMistake => match &app.desk.shown()?.mode {
                Mode::Review(review) => review.sequel()?,
                _ => return None,
            },
            Self::FromCursor { with_computer } => {
                let (game, cursor) = app.desk.shown()?.session.go_cursor()?;
                let grade = app.settings.go.players.grade;
                let mut sequel = game.sequel(cursor.node());
                if with_computer {
                    let waiting = sequel.turn()?.other();
                    sequel.players[waiting].seat = Seat::Computer(grade);
                }
                sequel.into()
            }
            Self::Lesson => app.learning.game_to_play()?,
        })
    }
}
