//! The played line of any game as one list, for two devices to compare and to check.

use std::ops::Deref;

use super::go::{self, Move, Outcome, Step, Victory};
use super::{Game, Point, PointSet, Side, mnk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ply {
    /// `None` is a pass.
    Move(Side, Option<Point>),
    Choose(Side, mnk::Choice),
    Resign(Side),
    /// This side's time ran out.
    Timeout(Side),
    Count(Box<PointSet>),
    Resume,
    NextRound,
    /// A step of a record that no player can take.
    Other,
}

impl Ply {
    /// Whose turn it was, if it is a move or a choice.
    pub fn mover(&self) -> Option<Side> {
        match *self {
            Self::Move(side, _) | Self::Choose(side, _) => Some(side),
            _ => None,
        }
    }
}

impl<M: Deref<Target = mnk::Series>, G: Deref<Target = go::Game>> Game<M, G> {
    /// The side to move at the head, unless play has stopped.
    pub(crate) fn turn(&self) -> Option<Side> {
        match self {
            Self::Mnk(series) => series.turn(),
            Self::Go(game) => game.turn(),
        }
    }

    /// Whether the game is over or, in a line game, the round at hand.
    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Mnk(series) => series.turn().is_none(),
            Self::Go(game) => game.is_over(),
        }
    }

    pub(crate) fn plies(&self) -> Vec<Ply> {
        match self {
            Self::Mnk(series) => mnk_plies(series),
            Self::Go(game) => go_plies(game),
        }
    }

    /// The same game with this played line. `None` if a ply that is new breaks a rule.
    /// What is taken back stays as a variation.
    pub(crate) fn along(&self, line: &[Ply]) -> Option<Game> {
        let (mut game, old) = (self.cloned(), self.plies());
        let shared = old.iter().zip(line).take_while(|(old, new)| old == new).count();
        let is_rewound = old[shared..].iter().rev().all(|ply| game.retract(ply));
        (is_rewound && line[shared..].iter().all(|ply| game.take(ply))).then_some(game)
    }

    /// The conditions and the players, with nothing played and nothing written.
    pub(crate) fn unplayed(&self) -> Game {
        match self {
            Self::Mnk(series) => {
                let first = series.rounds()[0].position();
                mnk::Series::new(
                    first.setup(),
                    first.starter(),
                    series.players.clone(),
                    series.marks.clone(),
                )
                .into()
            }
            Self::Go(game) => {
                go::Game::from_record(game.record.replayed(0), game.players.clone()).into()
            }
        }
    }
}

impl Game {
    /// False, with nothing changed, if the rules refuse it.
    pub(crate) fn take(&mut self, ply: &Ply) -> bool {
        match (ply, &mut *self) {
            // Somebody who has left in the middle of the count can lose too.
            (Ply::Timeout(_), Self::Go(game)) if game.is_counting() => take_in_go(game, ply),
            (&(Ply::Move(side, _) | Ply::Choose(side, _) | Ply::Timeout(side)), game)
                if game.turn() != Some(side) =>
            {
                false
            }
            (&Ply::Move(_, Some(point)), Self::Mnk(series)) => {
                series.take(mnk::Step::Place(point)).is_ok()
            }
            (&Ply::Choose(_, choice), Self::Mnk(series)) => {
                series.take(mnk::Step::Choose(choice)).is_ok()
            }
            (Ply::Timeout(_), Self::Mnk(series)) => series.time_out(series.current()),
            (&Ply::Resign(side), Self::Mnk(series)) => series.resign(side),
            (Ply::NextRound, Self::Mnk(series)) => series.next_round(),
            (_, Self::Mnk(_)) => false,
            (_, Self::Go(game)) => take_in_go(game, ply),
        }
    }

    fn retract(&mut self, ply: &Ply) -> bool {
        match (ply, self) {
            (_, Self::Mnk(series)) => series.retract(),
            (Ply::Timeout(_), Self::Go(game)) => game.info.result.take().is_some(),
            (_, Self::Go(game)) => {
                game.head_moved();
                game.record.undo()
            }
        }
    }
}

fn mnk_plies(series: &mnk::Series) -> Vec<Ply> {
    let mut plies = Vec::new();
    for (index, round) in series.rounds()[..=series.current()].iter().enumerate() {
        let position = round.position();
        if index > 0 {
            plies.push(Ply::NextRound);
        }
        plies.extend(position.steps().into_iter().map(|(side, step)| match step {
            mnk::Step::Place(point) => Ply::Move(side, Some(point)),
            mnk::Step::Choose(choice) => Ply::Choose(side, choice),
        }));
        plies.extend(series.stop_of(index).map(|outcome| match outcome {
            Outcome::Win(winner, Victory::Time) => Ply::Timeout(winner.other()),
            Outcome::Win(winner, Victory::Resignation) => Ply::Resign(winner.other()),
            _ => Ply::Other,
        }));
    }
    plies
}

fn go_plies(game: &go::Game) -> Vec<Ply> {
    let played = game.record.played().map(|step| match step {
        &Step::Move(side, play) => Ply::Move(side, play.point()),
        &Step::Resign(side) => Ply::Resign(side),
        Step::Count(dead) => Ply::Count(dead.clone()),
        Step::Resume => Ply::Resume,
        Step::Edit(_) | Step::Note => Ply::Other,
    });
    let timeout = match game.outcome() {
        Some(Outcome::Win(winner, Victory::Time)) => Some(Ply::Timeout(winner.other())),
        _ => None,
    };
    played.chain(timeout).collect()
}

fn take_in_go(game: &mut go::Game, ply: &Ply) -> bool {
    let position = game.record.position();
    let step = match *ply {
        Ply::Move(side, None) => Step::Move(side, Move::Pass),
        Ply::Move(side, Some(at)) if position.check(at).is_ok() => {
            Step::Move(side, Move::Place(at))
        }
        Ply::Resign(side) if !game.is_over() => Step::Resign(side),
        Ply::Count(ref dead)
            if game.is_counting() && (**dead - position.board().occupied()).is_empty() =>
        {
            Step::Count(dead.clone())
        }
        Ply::Resume if game.is_counting() => Step::Resume,
        Ply::Timeout(side) => {
            game.info.result = Some(Outcome::Win(side.other(), Victory::Time).to_string());
            return true;
        }
        _ => return false,
    };
    game.record.play(step);
    game.head_moved();
    true
}
