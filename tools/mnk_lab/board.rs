//! A board with its rules, as one word: `15`, `renju15`, `exact20` or `4x10-4`.

use std::fmt;
use std::str::FromStr;

use laukums::engine::mnk::{Position, Rules, Setup};
use laukums::engine::{Side, Size};

const RULES: [(&str, Rules); 3] =
    [("exact", Rules::Exact), ("renju", Rules::Renju), ("", Rules::Freestyle)];
const FIVE: usize = 5;

/// The words that hold any board.
pub const WORDS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub Setup);

impl Board {
    pub fn start(self) -> Position {
        Position::new(self.0, Side::First)
    }
}

impl FromStr for Board {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (rest, rules) =
                RULES.iter().find_map(|&(name, rules)| Some((word.strip_prefix(name)?, rules)))?;
            let (sides, length) = rest.split_once('-').unwrap_or((rest, "5"));
            let (columns, rows) = sides.split_once('x').unwrap_or((sides, sides));
            let size = Size::new(columns.parse().ok()?, rows.parse().ok()?).ok()?;
            match length.parse().ok()? {
                FIVE => Setup::five(size, rules).ok(),
                length => Setup::freestyle(size, length).ok().filter(|it| it.rules() == rules),
            }
        };
        read().map(Self).ok_or("expected a board such as 15, renju15, exact20 or 4x10-4")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (setup, size) = (self.0, self.0.size());
        let name = RULES.iter().find(|it| it.1 == setup.rules()).map_or("", |it| it.0);
        write!(out, "{name}{}x{}-{}", size.columns(), size.rows(), setup.win_length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_reads_back_as_written_and_renju_is_only_for_five() {
        for word in ["15", "renju15", "exact20", "4x10-4"] {
            let board: Board = word.parse().unwrap();
            assert_eq!(board.to_string().parse(), Ok(board));
        }
        assert!(["renju15-4", "21", "", "go9"].iter().all(|it| it.parse::<Board>().is_err()));
    }
}
