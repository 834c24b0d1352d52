//! One side of a match.

use std::io;
use std::str::FromStr;

use cpu_time::ProcessTime;
use fastrand::Rng;
use laukums::bot::Budget;
use laukums::bot::go::{Bot, Choice};
use laukums::engine::go::{Move, Position, Rules, Setup};
use laukums::engine::{Grade, PointSet, Side, Size};
use laukums::protocol::network::Networks;

use crate::client::Client;
use crate::{gnugo, novice};

/// For a grade that is given no allowance.
const DEFAULT_MILLIS: u32 = 1000;

/// Milliseconds of this process's CPU time, which other programs' load does not use up.
pub fn cpu_millis() -> f64 {
    ProcessTime::now().as_duration().as_secs_f64() * 1000.0
}

#[derive(Clone, Copy, Debug)]
pub enum Allowance {
    Millis(u32),
    Visits(u64),
}

#[derive(Clone, Debug)]
pub enum Entrant {
    Own(Grade, Allowance),
    Novice,
    Mirror,
    GnuGo { level: u8 },
    Gtp { command: String },
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let own = || {
            let allowance = match rest.strip_suffix("ms") {
                Some(millis) => Allowance::Millis(millis.parse().ok()?),
                None if rest.is_empty() => Allowance::Millis(DEFAULT_MILLIS),
                None => Allowance::Visits(rest.parse().ok()?),
            };
            Some(Self::Own(Grade::new(name.parse().ok()?)?, allowance))
        };
        let entrant = match name {
            "novice" => Some(Self::Novice),
            "mirror" => Some(Self::Mirror),
            "gnugo" => rest.parse().ok().map(|level| Self::GnuGo { level }),
            "gtp" if !rest.is_empty() => Some(Self::Gtp { command: rest.to_owned() }),
            _ => own(),
        };
        entrant.ok_or(
            "expected GRADE, GRADE:500ms, GRADE:VISITS, novice, mirror, gnugo:LEVEL or gtp:COMMAND",
        )
    }
}

/// An entrant during one game.
pub enum Seat {
    Own(Box<Bot>, Grade, Allowance),
    Script(fn(&Position, &mut Rng) -> Move, Rng),
    Program(Client),
}

impl Seat {
    pub fn new(
        entrant: &Entrant,
        setup: Setup,
        networks: &Networks,
        seed: u64,
    ) -> io::Result<Self> {
        let mut program = match *entrant {
            Entrant::Own(grade, allowance) => {
                return Ok(Self::Own(Box::new(networks.bot(seed)), grade, allowance));
            }
            Entrant::Novice => return Ok(Self::Script(novice::play, Rng::with_seed(seed))),
            Entrant::Mirror => return Ok(Self::Script(novice::mirror, Rng::with_seed(seed))),
            Entrant::GnuGo { level } => {
                let rules = match setup.rules() {
                    Rules::Japanese => "--japanese-rules",
                    Rules::Chinese | Rules::Simple | Rules::Capture(_) => {
                        "--chinese-rules --positional-superko --capture-all-dead"
                    }
                };
                let flags = format!("{rules} --level {level} --seed {}", seed + 1);
                gnugo::start(setup.size(), &flags.split(' ').collect::<Vec<_>>())?
            }
            Entrant::Gtp { ref command } => {
                let mut program = Client::shell(command)?;
                program.ask(&format!("boardsize {}", setup.size().columns()))?;
                program
            }
        };
        program.ask(&format!("komi {}", setup.komi()))?;
        Ok(Self::Program(program))
    }

    /// A clock of the processor time that this seat uses, in milliseconds. It stands still for a
    /// program whose time the system does not tell.
    pub fn clock(&self) -> f64 {
        match self {
            Self::Program(program) => {
                1000.0 * program.processor_time().unwrap_or_default().as_secs_f64()
            }
            Self::Own(..) | Self::Script(..) => cpu_millis(),
        }
    }

    pub fn choose(&mut self, position: &Position) -> io::Result<Choice> {
        match self {
            Self::Own(bot, grade, allowance) => {
                let budget = match *allowance {
                    Allowance::Millis(millis) => Budget::time(millis, &cpu_millis),
                    Allowance::Visits(visits) => Budget::work(visits),
                };
                Ok(bot.choose(position, *grade, &budget).choice)
            }
            Self::Script(script, rng) => Ok(Choice::Play(script(position, rng))),
            Self::Program(program) => {
                let answer =
                    program.ask(&format!("genmove {}", gnugo::colour(position.to_move())))?;
                read_choice(&answer, position.setup().size())
            }
        }
    }

    /// Tells of a move that this seat did not choose.
    pub fn hear(&mut self, position: &Position, side: Side, play: Move) -> io::Result<()> {
        if let Self::Program(program) = self {
            let vertex = gnugo::vertex(position.setup().size(), play);
            program.ask(&format!("play {} {vertex}", gnugo::colour(side)))?;
        }
        Ok(())
    }

    /// A script has no opinion.
    pub fn dead_stones(&mut self, position: &Position) -> io::Result<Option<PointSet>> {
        Ok(match self {
            Self::Own(bot, ..) => Some(bot.survey(position, &Budget::work(1)).dead),
            Self::Script(..) => None,
            Self::Program(program) => {
                let (names, size) =
                    (program.ask("final_status_list dead")?, position.setup().size());
                Some(names.split_whitespace().filter_map(|name| size.parse(name)).collect())
            }
        })
    }
}

/// A program's answer to `genmove`.
fn read_choice(answer: &str, size: Size) -> io::Result<Choice> {
    match size.parse(answer) {
        Some(point) => Ok(Choice::Play(Move::Place(point))),
        None if answer.eq_ignore_ascii_case("pass") => Ok(Choice::Play(Move::Pass)),
        None if answer.eq_ignore_ascii_case("resign") => Ok(Choice::Resign),
        None => Err(io::Error::other(format!("genmove: {answer:?} is not a move"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_is_no_move_is_not_taken_for_a_resignation() {
        let size = Size::new(9, 9).unwrap();
        assert_eq!(read_choice("Resign", size).unwrap(), Choice::Resign);
        assert_eq!(read_choice("PASS", size).unwrap(), Choice::Play(Move::Pass));
        for answer in ["", "T19", "thinking"] {
            assert!(read_choice(answer, size).is_err(), "{answer}");
        }
    }

    #[test]
    fn only_a_grade_has_a_default_after_its_colon() {
        assert!(matches!("3".parse(), Ok(Entrant::Own(_, Allowance::Millis(DEFAULT_MILLIS)))));
        assert!("gtp".parse::<Entrant>().is_err());
        assert!("gnugo".parse::<Entrant>().is_err());
    }
}
