//! One side of a match.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;

use cpu_time::ProcessTime;
use fastrand::Rng;
use laukums::bot::Budget;
use laukums::bot::mnk::Bot;
use laukums::bot::mnk::lab::weights::{self, Weights};
use laukums::engine::mnk::{Position, Proof, Rules, Setup};
use laukums::engine::{Grade, Point};

use crate::{Result, script};

#[derive(Clone, Debug)]
pub enum Entrant {
    Own { grade: Grade, nodes: Option<u64>, weights: Option<PathBuf> },
    Script,
    Gomocup { command: String },
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let own = || {
            let mut parts = text.splitn(3, ':');
            let grade = Grade::new(parts.next()?.parse().ok()?)?;
            let nodes =
                parts.next().filter(|it| !it.is_empty()).map(str::parse).transpose().ok()?;
            Some(Self::Own { grade, nodes, weights: parts.next().map(PathBuf::from) })
        };
        match text.strip_prefix("gomocup:") {
            Some(command) => Ok(Self::Gomocup { command: command.to_owned() }),
            None if text == "script" => Ok(Self::Script),
            None => own().ok_or("expected GRADE[:NODES[:WEIGHTS]], script or gomocup:COMMAND"),
        }
    }
}

pub enum Seat {
    Own(Bot, Grade, Option<u64>),
    Script(Rng),
    Program(Program),
}

impl Seat {
    pub fn new(entrant: &Entrant, setup: Setup, millis: u32, seed: u64) -> Result<Self> {
        Ok(match entrant {
            Entrant::Own { grade, nodes, weights } => {
                let mut bot = Bot::with_weights(seed, read_weights(weights.as_deref())?);
                // Clearing large tables would take longer than a game of short searches.
                nodes.inspect(|&nodes| bot.limit_memory(nodes as usize * 256));
                Self::Own(bot, *grade, *nodes)
            }
            Entrant::Script => Self::Script(Rng::with_seed(seed)),
            Entrant::Gomocup { command } => Self::Program(Program::start(command, setup, millis)?),
        })
    }

    /// A move, and what is proved of it. Our own time is processor time.
    pub fn choose(&mut self, position: &Position, millis: u32) -> Result<(Point, Option<Proof>)> {
        let choice = match self {
            Self::Own(bot, grade, nodes) => {
                let clock = || ProcessTime::now().as_duration().as_secs_f64() * 1000.0;
                let budget = nodes.map_or(Budget::time(millis, &clock), Budget::work);
                bot.choose(position, *grade, &budget).map(|it| (it.advice.point, it.advice.proof))
            }
            Self::Script(rng) => script::choose(position, rng).map(|point| (point, None)),
            Self::Program(program) => program.choose(position)?.map(|point| (point, None)),
        };
        Ok(choice.ok_or("no move")?)
    }
}

pub fn read_weights(file: Option<&Path>) -> Result<Box<Weights>> {
    Ok(file.map(fs::read).transpose()?.map_or_else(weights::built_in, |it| weights::read(&it)))
}

/// Another engine, run as a child process.
pub struct Program {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    has_board: bool,
}

impl Program {
    fn start(command: &str, setup: Setup, millis: u32) -> Result<Self> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {command}")]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
        let output = BufReader::new(output).lines();
        let mut program = Self { child, input, output, has_board: false };
        let rule = match setup.rules() {
            Rules::Freestyle => 0,
            Rules::Exact => 1,
            Rules::Renju => 4,
        };
        program.ask(&format!("START {}", setup.size().columns()))?;
        writeln!(
            program.input,
            "INFO timeout_turn {millis}\nINFO timeout_match 0\nINFO rule {rule}"
        )?;
        Ok(program)
    }

    fn choose(&mut self, position: &Position) -> Result<Option<Point>> {
        let place = |point: &Point| format!("{},{}", point.column(), point.row());
        let stone = |point: &Point| {
            let is_own = position.colour_at(*point) == Some(position.next_colour());
            format!("{},{}\n", place(point), if is_own { 1 } else { 2 })
        };
        let command = match position.moves().last() {
            Some(last) if self.has_board => format!("TURN {}", place(last)),
            _ => format!("BOARD\n{}DONE", position.moves().iter().map(stone).collect::<String>()),
        };
        self.has_board = true;
        let answer = self.ask(&command)?;
        let (column, row) = answer.trim().split_once(',').ok_or(format!("not a move: {answer}"))?;
        Ok(position.setup().size().point(column.parse()?, row.parse()?))
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.input, "{command}")?;
        let is_remark = |line: &String| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = self.output.find(|line| !line.as_ref().is_ok_and(is_remark));
        Ok(answer.ok_or("the engine has gone")??)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only when the program has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
