//! A game against a grade of the Go opponent, and what to try after it.

use super::Who;
use crate::engine::go::{self, Game, Step};
use crate::engine::{Grade, Kind, Seat, Side};
use crate::text::{Text, t};

/// The grades were measured on 9×9. On a smaller board the first move decides too much.
const LEAST_SIDE: usize = 9;

/// The next game to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGame {
    Grade(Grade),
    /// The same grade, with so many stones for the player.
    Handicap(usize),
}

/// A game between a person and the computer that one of them has won.
pub struct Challenge<'a> {
    game: &'a Game,
    pub person: Side,
    pub grade: Grade,
    pub is_won: bool,
}

impl<'a> Challenge<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        let person = Side::BOTH.into_iter().find(|&side| game.players[side].seat == Seat::Local)?;
        let grade = game.players[person.other()].seat.grade()?;
        Some(Self { game, person, grade, is_won: game.outcome()?.winner()? == person })
    }

    /// Whether it was a whole game, on a board that tells the grades apart.
    pub fn is_regular(&self) -> bool {
        let (position, setup) = (self.game.record.position(), self.game.setup());
        let start = position.start().add;
        let is_set_up = (start[Side::First] | start[Side::Second]).len() > setup.handicap()
            || position.steps().any(|step| matches!(step, Step::Edit(_)));
        !is_set_up && setup.size().columns().min(setup.size().rows()) >= LEAST_SIDE
    }

    /// The grade, if it was beaten in such a game with no handicap, and no better komi than usual.
    pub fn beaten(&self) -> Option<Grade> {
        let setup = self.game.setup();
        let extra_komi = setup.komi().0 - setup.rules().default_komi(false).0;
        let is_favoured = if self.person == Side::First { extra_komi < 0 } else { extra_komi > 0 };
        (self.is_won && self.is_regular() && self.stones() == 0 && !is_favoured)
            .then_some(self.grade)
    }

    /// After a win, a stone fewer or else a grade up. After a loss, a stone more or else a grade down.
    pub fn next(&self) -> Option<NextGame> {
        let (stones, number) = (self.stones(), self.grade.number());
        let more = (stones + 1).max(2);
        match (self.is_won, stones) {
            (true, 0) => Grade::new(number + 1).map(NextGame::Grade),
            (true, 2) => Some(NextGame::Handicap(0)),
            (true, _) => Some(NextGame::Handicap(stones - 1)),
            _ if more <= go::max_handicap(self.game.setup().size()) => {
                Some(NextGame::Handicap(more))
            }
            _ => Grade::new(number - 1).map(NextGame::Grade),
        }
    }

    pub fn next_game(&self) -> Option<Game> {
        let (setup, mut players) = (self.game.setup(), self.game.players.clone());
        match self.next()? {
            NextGame::Grade(grade) => {
                players[self.person.other()].seat = Seat::Computer(grade);
                Some(Game::new(setup, &self.game.record.position().start(), players))
            }
            NextGame::Handicap(stones) => {
                let players = if self.person == Side::First { players } else { players.swapped() };
                Game::usual(setup.size(), setup.rules(), stones, players)
            }
        }
    }

    /// The person's handicap.
    fn stones(&self) -> usize {
        if self.person == Side::First { self.game.setup().handicap() } else { 0 }
    }
}

impl From<NextGame> for Text {
    fn from(next: NextGame) -> Self {
        match next {
            NextGame::Grade(grade) => Who::strength(Kind::Go, grade),
            NextGame::Handicap(0) => t!(same_grade_even),
            NextGame::Handicap(stones) => t!(same_grade_with, stones = stones),
        }
    }
}
