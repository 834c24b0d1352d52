//! The messages between the page and the opponents' worker: one line of words each.
//!
//! The game travels as a link does, so the worker too replays it through the rules.

use super::link;
use crate::engine::go::{Halves, Move};
use crate::engine::mnk::{Advice, Proof, Reason};
use crate::engine::{Game, Level, PerSide, Point, PointSet, Side, Size};

/// A worker's first message. Its file has no hash in its name, so an old page may meet a new one.
pub const READY: &str = "ready 1";

const TASKS: [(&str, Task); 5] = [
    ("easy", Task::Move(Level::Easy)),
    ("medium", Task::Move(Level::Medium)),
    ("hard", Task::Move(Level::Hard)),
    ("hint", Task::Hint),
    ("survey", Task::Survey),
];

const REASONS: [(&str, Option<Reason>); 6] = [
    ("-", None),
    ("wins", Some(Reason::Wins)),
    ("blocks", Some(Reason::Blocks)),
    ("fork", Some(Reason::DoubleThreat)),
    ("stops-fork", Some(Reason::StopsDoubleThreat)),
    ("threat", Some(Reason::Threat)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move(Level),
    Hint,
    /// Who owns what, and which stones are dead.
    Survey,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub task: Task,
    pub millis: u32,
    pub seed: u64,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    pub owned: PerSide<PointSet>,
    pub dead: PointSet,
    /// Black's.
    pub lead: Halves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Mnk(Advice),
    Go(Move),
    Resign,
    Survey(Box<Survey>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The nodes or playouts that it took, for the benchmarks.
    pub work: u64,
    pub answer: Answer,
}

impl Request {
    pub fn write(&self) -> String {
        format!(
            "{} {} {} {}",
            word(&TASKS, self.task),
            self.millis,
            self.seed,
            link::write(0, &self.game)
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let [task, millis, seed, game] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            task: meaning(&TASKS, task)?,
            millis: millis.parse().ok()?,
            seed: seed.parse().ok()?,
            game: link::read(game).ok()?.1,
        })
    }
}

impl Reply {
    /// Points are named as on a board of `size`.
    pub fn write(&self, size: Size) -> String {
        let list = |points: PointSet| {
            points.iter().map(|point| size.name(point)).collect::<Vec<_>>().join(",")
        };
        let answer = match &self.answer {
            Answer::Mnk(Advice { point, reason, proof }) => {
                let (verdict, moves) = match *proof {
                    None => ("open", 0),
                    Some(Proof::Draw) => ("draw", 0),
                    Some(Proof::Win { moves }) => ("win", moves),
                    Some(Proof::Loss { moves }) => ("loss", moves),
                };
                format!("mark {} {} {verdict} {moves}", size.name(*point), word(&REASONS, *reason))
            }
            Answer::Go(Move::Place(point)) => format!("stone {}", size.name(*point)),
            Answer::Go(Move::Pass) => "pass".to_owned(),
            Answer::Resign => "resign".to_owned(),
            Answer::Survey(survey) => {
                let [black, white] = Side::BOTH.map(|side| list(survey.owned[side]));
                format!("survey {black} {white} {} {}", list(survey.dead), survey.lead)
            }
        };
        format!("{} {answer}", self.work)
    }

    pub fn read(text: &str, size: Size) -> Option<Self> {
        let point = |name: &str| -> Option<Point> { size.parse(name) };
        let list =
            |names: &str| names.split_terminator(',').map(point).collect::<Option<PointSet>>();
        let (work, answer) = text.split_once(' ')?;
        let answer = match answer.split(' ').collect::<Vec<_>>()[..] {
            ["mark", name, reason, verdict, moves] => {
                let moves = moves.parse().ok()?;
                let verdicts = [
                    ("open", None),
                    ("draw", Some(Proof::Draw)),
                    ("win", Some(Proof::Win { moves })),
                    ("loss", Some(Proof::Loss { moves })),
                ];
                Answer::Mnk(Advice {
                    point: point(name)?,
                    reason: meaning(&REASONS, reason)?,
                    proof: meaning(&verdicts, verdict)?,
                })
            }
            ["stone", name] => Answer::Go(Move::Place(point(name)?)),
            ["pass"] => Answer::Go(Move::Pass),
            ["resign"] => Answer::Resign,
            ["survey", black, white, dead, lead] => {
                let owned = PerSide::new(list(black)?, list(white)?);
                Answer::Survey(Box::new(Survey {
                    owned,
                    dead: list(dead)?,
                    lead: lead.parse().ok()?,
                }))
            }
            _ => return None,
        };
        Some(Self { work: work.parse().ok()?, answer })
    }
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, known)| *known == value).map_or("", |(word, _)| word)
}

fn meaning<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(known, _)| *known == word).map(|&(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::go;

    #[test]
    fn requests_and_replies_read_back_as_written() {
        let size = Size::new(9, 7).unwrap();
        let game = go::Game::new(
            go::Setup::even(size, go::Rules::Chinese),
            &go::Edit::default(),
            PerSide::default(),
        );
        let request = Request {
            task: Task::Move(Level::Medium),
            millis: 800,
            seed: u64::MAX,
            game: game.into(),
        };
        assert_eq!(Request::read(&request.write()), Some(request));

        let point = size.parse("J7").unwrap();
        let survey = Survey {
            owned: PerSide::new(PointSet::all(size), PointSet::default()),
            dead: point.into(),
            lead: Halves(-3),
        };
        let advice = Advice {
            point,
            reason: Some(Reason::StopsDoubleThreat),
            proof: Some(Proof::Loss { moves: 4 }),
        };
        for answer in [
            Answer::Mnk(advice),
            Answer::Go(Move::Place(point)),
            Answer::Go(Move::Pass),
            Answer::Resign,
            Answer::Survey(Box::new(survey)),
        ] {
            let reply = Reply { work: 7, answer };
            assert_eq!(Reply::read(&reply.write(size), size), Some(reply));
        }
        assert_eq!(Reply::read("7 stone K1", size), None);
    }
}
