//! One side of a match.

use std::io;
use std::str::FromStr;

use cpu_time::ProcessTime;
use laukums::bot::Budget;
use laukums::bot::go::{Bot, Choice};
use laukums::engine::go::{Move, Position, Rules, Setup};
use laukums::engine::{Level, PointSet, Side};

use crate::client::Client;
use crate::gnugo;

/// Playouts for judging the dead stones at the end of a game.
const SURVEY_PLAYOUTS: u64 = 1000;

/// Milliseconds of this process's CPU time, which other programs' load does not use up.
pub fn cpu_millis() -> f64 {
    ProcessTime::now().as_duration().as_secs_f64() * 1000.0
}

#[derive(Clone, Copy, Debug)]
pub enum Allowance {
    Millis(u32),
    Playouts(u64),
}

#[derive(Clone, Copy, Debug)]
pub enum Entrant {
    Own(Level, Allowance),
    GnuGo { level: u8 },
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, amount) = text.split_once(':').unwrap_or((text, "1000ms"));
        let own = |level| {
            let allowance = match amount.strip_suffix("ms") {
                Some(millis) => millis.parse().map(Allowance::Millis),
                None => amount.parse().map(Allowance::Playouts),
            };
            allowance.ok().map(|allowance| Self::Own(level, allowance))
        };
        let entrant = match name {
            "easy" => own(Level::Easy),
            "medium" => own(Level::Medium),
            "hard" => own(Level::Hard),
            "gnugo" => amount.parse().ok().map(|level| Self::GnuGo { level }),
            _ => None,
        };
        entrant.ok_or("expected easy, medium, hard:500ms, hard:PLAYOUTS or gnugo:LEVEL")
    }
}

/// An entrant during one game.
pub enum Seat {
    Own(Bot, Level, Allowance),
    GnuGo(Client),
}

impl Seat {
    pub fn new(entrant: Entrant, setup: Setup, seed: u64) -> io::Result<Self> {
        match entrant {
            Entrant::Own(level, allowance) => Ok(Self::Own(Bot::new(seed), level, allowance)),
            Entrant::GnuGo { level } => {
                let rules = match setup.rules() {
                    Rules::Japanese => "--japanese-rules",
                    _ => "--chinese-rules --positional-superko --capture-all-dead",
                };
                let flags =
                    format!("{rules} --level {level} --seed {} --komi {}", seed + 1, setup.komi());
                gnugo::start(setup.size(), &flags.split(' ').collect::<Vec<_>>()).map(Self::GnuGo)
            }
        }
    }

    pub fn choose(&mut self, position: &Position) -> io::Result<Choice> {
        match self {
            Self::Own(bot, level, allowance) => {
                let budget = match *allowance {
                    Allowance::Millis(millis) => Budget::time(millis, &cpu_millis),
                    Allowance::Playouts(playouts) => Budget::work(playouts),
                };
                Ok(bot.choose(position, *level, &budget).choice)
            }
            Self::GnuGo(gnugo) => {
                let answer =
                    gnugo.ask(&format!("genmove {}", gnugo::colour(position.to_move())))?;
                Ok(match position.setup().size().parse(&answer) {
                    Some(point) => Choice::Play(Move::Place(point)),
                    None if answer.eq_ignore_ascii_case("pass") => Choice::Play(Move::Pass),
                    None => Choice::Resign,
                })
            }
        }
    }

    /// Tells of a move that this seat did not choose.
    pub fn hear(&mut self, position: &Position, side: Side, play: Move) -> io::Result<()> {
        if let Self::GnuGo(gnugo) = self {
            let vertex = gnugo::vertex(position.setup().size(), play);
            gnugo.ask(&format!("play {} {vertex}", gnugo::colour(side)))?;
        }
        Ok(())
    }

    pub fn dead_stones(&mut self, position: &Position) -> io::Result<PointSet> {
        match self {
            Self::Own(bot, ..) => Ok(bot.survey(position, &Budget::work(SURVEY_PLAYOUTS)).dead),
            Self::GnuGo(gnugo) => {
                let names = gnugo.ask("final_status_list dead")?;
                Ok(names
                    .split_whitespace()
                    .filter_map(|name| position.setup().size().parse(name))
                    .collect())
            }
        }
    }
}
