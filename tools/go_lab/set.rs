//! A file of games that KataGo labels, to measure the review against.
//!
//! All are played under Chinese rules with a komi of 7.5, and Black begins.

use std::error::Error;
use std::fs;
use std::path::Path;

use laukums::engine::Size;
use laukums::engine::go::{Move, Position, Rules, Setup};
use serde::{Deserialize, Serialize};

use crate::katago::Referee;

#[derive(Deserialize, Serialize)]
pub struct Set {
    #[serde(default)]
    pub about: String,
    pub games: Vec<Game>,
}

#[derive(Deserialize, Serialize)]
pub struct Game {
    #[serde(default)]
    pub players: String,
    pub size: usize,
    /// As in GTP, with spaces between them.
    pub moves: String,
    /// Black's, before each move and after the last. Empty until the game is labelled.
    #[serde(default)]
    pub lead: Vec<f32>,
}

impl Set {
    pub fn read(path: &Path) -> Result<Self, Box<dyn Error>> {
        Ok(serde_json::from_slice(&fs::read(path)?)?)
    }

    /// Has KataGo label the games that have no leads yet, and saves after each.
    pub fn label(path: &Path, katago: &str) -> Result<(), Box<dyn Error>> {
        let (mut set, mut referee) = (Self::read(path)?, Referee::start(katago)?);
        while let Some(game) = set.games.iter_mut().find(|game| game.lead.is_empty()) {
            for position in game.positions()? {
                game.lead.push((10.0 * referee.judge(&position)?.lead).round() / 10.0);
            }
            fs::write(path, serde_json::to_string(&set)?)?;
        }
        Ok(())
    }
}

impl Game {
    /// The position before each move, and the one after the last.
    pub fn positions(&self) -> Result<Vec<Position>, Box<dyn Error>> {
        let size = Size::new(self.size, self.size)?;
        let mut position = Position::new(Setup::even(size, Rules::Chinese));
        let mut positions = vec![position.clone()];
        for name in self.moves.split_whitespace() {
            position.play(size.parse(name).map_or(Move::Pass, Move::Place))?;
            positions.push(position.clone());
        }
        Ok(positions)
    }
}
