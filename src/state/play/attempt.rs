//! An attempt at a grade of the Go opponent, and what to try after it.

use crate::engine::go::{self, Edit, Game, Setup, Step};
use crate::engine::{Grade, Kind, Seat, Side};
use crate::state::shared::Who;
use crate::text::{Text, t};

/// The next game to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGame {
    Grade(Grade),
    /// The same grade, with so many stones for the player.
    Handicap(usize),
}

/// A game between a person and the computer that one of them has won.
pub struct Attempt<'a> {
    game: &'a Game,
    person: Side,
    grade: Grade,
    is_won: bool,
}

impl<'a> Attempt<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        let person = Side::BOTH.into_iter().find(|&side| game.players[side].seat == Seat::Local)?;
        let grade = game.players[person.other()].seat.grade()?;
        Some(Self { game, person, grade, is_won: game.outcome()?.winner()? == person })
    }

    /// The grade, if it was beaten without a handicap and not from a set-up position.
    pub fn beaten(&self) -> Option<Grade> {
        let position = self.game.record.position();
        let start = position.start().add;
        let is_set_up = (start[Side::First] | start[Side::Second]).len()
            > self.game.setup().handicap()
            || position.steps().any(|step| matches!(step, Step::Edit(_)));
        (self.is_won && self.stones() == 0 && !is_set_up).then_some(self.grade)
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
                let (size, rules) = (setup.size(), setup.rules());
                let setup = Setup::new(size, rules, rules.default_komi(stones > 0), stones).ok()?;
                let players = if self.person == Side::First { players } else { players.swapped() };
                Some(Game::new(setup, &Edit::handicap(size, stones).ok()?, players))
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
