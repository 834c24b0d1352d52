//! A game of self-play as one line: its board, then each move with what the search said before it.

use std::fmt;
use std::fs;
use std::path::PathBuf;

use laukums::bot::mnk::lab::Score;
use laukums::engine::Point;

use crate::Result;
use crate::board::Board;

pub struct Record {
    pub board: Board,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Point,
    /// The best move and its score, where the position was searched.
    pub verdict: Option<(Point, Score)>,
}

impl Record {
    /// A line that an interrupted run left unfinished is passed over.
    pub fn read_all(files: &[PathBuf]) -> Result<Vec<Self>> {
        let mut records = Vec::new();
        for file in files {
            let text = fs::read_to_string(file)?;
            for line in text.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
                records.push(Self::read(line).ok_or_else(|| format!("not a game: {line}"))?);
            }
        }
        Ok(records)
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let board: Board = words.next()?.parse().ok()?;
        let point = |name| board.0.size().parse(name);
        let turns = words.map(|word| match word.split(',').collect::<Vec<_>>()[..] {
            [played] => Some(Turn { played: point(played)?, verdict: None }),
            [played, best, score] => Some(Turn {
                played: point(played)?,
                verdict: Some((point(best)?, score.parse().ok()?)),
            }),
            _ => None,
        });
        Some(Self { board, turns: turns.collect::<Option<_>>()? })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let size = self.board.0.size();
        write!(out, "{}", self.board)?;
        for &Turn { played, verdict } in &self.turns {
            write!(out, " {}", size.name(played))?;
            if let Some((best, score)) = verdict {
                write!(out, ",{},{score}", size.name(best))?;
            }
        }
        Ok(())
    }
}
