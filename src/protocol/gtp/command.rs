//! What each command does.

use std::str::FromStr;
use std::time::{Duration, Instant};

use super::analysis::Analysis;
use super::clock::Clock;
use super::game::Game;
use super::{Options, status};
use crate::bot::Budget;
use crate::bot::go::{Bot, Choice};
use crate::engine::go::{Board, Edit, Move, Phase, Score, Setup, max_handicap};
use crate::engine::{PerSide, Point, PointSet, Side, Size};

const DEFAULT_MOVE_MILLIS: u32 = 1000;
const SURVEY_MILLIS: u32 = 700;
const DEFAULT_INTERVAL_CENTISECONDS: u32 = 100;
/// The most that choosing how to capture dead stones may take.
const CLEANUP_MILLIS: u32 = 200;

/// The failures, in the words that the specification gives them.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("unknown command")]
    Unknown,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    Size,
    #[error("illegal move")]
    Illegal,
    #[error("cannot undo")]
    CannotUndo,
    #[error("cannot load file")]
    CannotLoad,
    #[error("board not empty")]
    BoardNotEmpty,
    #[error("invalid number of stones")]
    StoneCount,
    #[error("bad vertex list")]
    VertexList,
}

/// A success.
pub(super) enum Answer {
    Text(String),
    /// Lines to come, until the next command.
    Analysis(Box<Analysis>),
}

type Reply = Result<Answer, Error>;
type Handler = fn(&mut Engine, &[&str]) -> Reply;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| text("2")),
    ("name", |_, _| text("Laukums")),
    ("version", |_, _| text(env!("CARGO_PKG_VERSION"))),
    ("known_command", |_, words| text(handler(word(words, 0)?).is_some().to_string())),
    ("list_commands", |_, _| {
        text(COMMANDS.iter().map(|(name, _)| *name).collect::<Vec<_>>().join("\n"))
    }),
    ("quit", |_, _| text("")),
    ("boardsize", |engine, words| {
        let columns = number(words, 0)?;
        engine.resize(columns, if words.len() > 1 { number(words, 1)? } else { columns })
    }),
    ("rectangular_boardsize", |engine, words| engine.resize(number(words, 0)?, number(words, 1)?)),
    ("clear_board", |engine, _| engine.clear(engine.size())),
    ("komi", |engine, words| engine.game.set_komi(finite(words, 0)?).map(silent)),
    ("play", Engine::play),
    ("genmove", |engine, words| engine.generate_move(colour(words)?, DeadStones::Leave)),
    ("kgs-genmove_cleanup", |engine, words| {
        engine.generate_move(colour(words)?, DeadStones::Capture)
    }),
    ("lz-analyze", Engine::analyse),
    ("undo", |engine, _| engine.game.undo().map(silent)),
    ("loadsgf", Engine::load),
    ("fixed_handicap", |engine, words| engine.place_handicap(number(words, 0)?)),
    ("place_free_handicap", |engine, words| {
        engine.place_handicap(number::<usize>(words, 0)?.min(max_handicap(engine.size())))
    }),
    ("set_free_handicap", Engine::set_handicap),
    ("time_settings", Engine::set_time),
    ("time_left", Engine::correct_time),
    ("final_score", Engine::score),
    ("final_status_list", |engine, words| {
        let (wanted, dead) = (word(words, 0)?, engine.dead_stones());
        status::list(engine.game.position().board(), dead, wanted).map(Answer::Text)
    }),
    ("showboard", |engine, _| text(status::picture(engine.game.position().board()))),
];

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, handler)| handler)
}

/// What to do about the opponent's dead stones before passing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DeadStones {
    Leave,
    Capture,
}

pub(super) struct Engine {
    options: Options,
    game: Game,
    bot: Bot,
    full_clock: Option<Clock>,
    clocks: PerSide<Option<Clock>>,
    /// The last board surveyed and its dead stones, so that the score and the lists agree.
    surveyed: Option<(Board, PointSet)>,
}

impl Engine {
    pub fn new(options: &Options, bot: Bot) -> Self {
        let size = Size::new(19, 19).expect("the standard board is a board");
        Self {
            options: options.clone(),
            game: Game::new(Setup::even(size, options.rules)),
            bot,
            full_clock: None,
            clocks: PerSide::default(),
            surveyed: None,
        }
    }

    pub fn answer(&mut self, name: &str, arguments: &[&str]) -> Reply {
        handler(name).ok_or(Error::Unknown)?(self, arguments)
    }

    pub fn bot(&mut self) -> &mut Bot {
        &mut self.bot
    }

    fn size(&self) -> Size {
        self.game.position().setup().size()
    }

    fn resize(&mut self, columns: usize, rows: usize) -> Reply {
        self.clear(Size::new(columns, rows).map_err(|_| Error::Size)?)
    }

    fn clear(&mut self, size: Size) -> Reply {
        self.clocks = PerSide::from_fn(|_| self.full_clock);
        self.game.clear(size).map(silent)
    }

    fn play(&mut self, words: &[&str]) -> Reply {
        let (side, vertex) = (colour(words)?, word(words, 1)?);
        let play = if vertex.eq_ignore_ascii_case("pass") {
            Move::Pass
        } else {
            Move::Place(self.point(vertex)?)
        };
        self.game.play(side, play).map(silent)
    }

    /// A well-formed vertex that this board lacks is an illegal move, not a syntax error.
    fn point(&self, vertex: &str) -> Result<Point, Error> {
        let on_largest =
            Size::new(Size::MAX, Size::MAX).is_ok_and(|size| size.parse(vertex).is_some());
        self.size().parse(vertex).ok_or(if on_largest { Error::Illegal } else { Error::Syntax })
    }

    fn generate_move(&mut self, side: Side, dead_stones: DeadStones) -> Reply {
        let (position, started) = (self.game.turn_of(side), Instant::now());
        let by_clock =
            self.clocks[side].map(|clock| clock.move_millis(position.board().empty().len()));
        let millis =
            by_clock.into_iter().chain(self.options.move_ms).min().unwrap_or(DEFAULT_MOVE_MILLIS);
        let grade = self.options.grade();
        let mut choice =
            self.think(millis, |bot, budget| bot.choose(&position, grade, budget).choice);
        if dead_stones == DeadStones::Capture && choice == Choice::Play(Move::Pass) {
            let dead = self.dead_stones();
            let left = millis.saturating_sub(started.elapsed().as_millis() as u32);
            let clean_up = |bot: &mut Bot, budget: &Budget| bot.clean_up(&position, dead, budget);
            choice = Choice::Play(self.think(left.min(CLEANUP_MILLIS), clean_up));
        }
        if let Some(clock) = &mut self.clocks[side] {
            clock.spend(started.elapsed().as_secs_f64());
        }
        let Choice::Play(play) = choice else {
            return text("resign");
        };
        self.game.play(side, play)?;
        text(status::vertex(self.size(), play))
    }

    /// Takes `[colour] [[interval] centiseconds]`.
    fn analyse(&mut self, words: &[&str]) -> Reply {
        let (side, words) = match colour(words) {
            Ok(side) => (side, &words[1..]),
            Err(_) => (self.game.position().to_move(), words),
        };
        let centiseconds = match words {
            [] => DEFAULT_INTERVAL_CENTISECONDS,
            [_] => number(words, 0)?,
            ["interval", _] => number(words, 1)?,
            _ => return Err(Error::Syntax),
        };
        let interval = Duration::from_millis(10) * centiseconds.max(1);
        Ok(Answer::Analysis(Box::new(Analysis { position: self.game.turn_of(side), interval })))
    }

    fn think<T>(&mut self, millis: u32, task: impl FnOnce(&mut Bot, &Budget) -> T) -> T {
        let started = Instant::now();
        let clock = || started.elapsed().as_secs_f64() * 1000.0;
        task(
            &mut self.bot,
            &self.options.playouts.map_or(Budget::time(millis, &clock), Budget::work),
        )
    }

    fn load(&mut self, words: &[&str]) -> Reply {
        let before_move = if words.len() > 1 { number(words, 1)? } else { usize::MAX };
        self.game.load(word(words, 0)?, before_move.saturating_sub(1)).map(silent)
    }

    fn place_handicap(&mut self, count: usize) -> Reply {
        let stones =
            Edit::handicap(self.size(), count).map_err(|_| Error::StoneCount)?.add[Side::First];
        self.game.set_handicap(stones)?;
        text(status::vertices(self.size(), stones))
    }

    fn set_handicap(&mut self, words: &[&str]) -> Reply {
        let stones: PointSet =
            words.iter().filter_map(|vertex| self.size().parse(vertex)).collect();
        if stones.len() != words.len() || !(2..self.size().area()).contains(&stones.len()) {
            return Err(Error::VertexList);
        }
        self.game.set_free_handicap(stones).map(silent)
    }

    fn set_time(&mut self, words: &[&str]) -> Reply {
        self.full_clock = Clock::new(number(words, 0)?, number(words, 1)?, number(words, 2)?);
        self.clocks = PerSide::from_fn(|_| self.full_clock);
        text("")
    }

    fn correct_time(&mut self, words: &[&str]) -> Reply {
        let (side, seconds, stones) = (colour(words)?, finite(words, 1)?, number(words, 2)?);
        self.clocks[side] = Some(Clock::corrected(self.full_clock, seconds, stones));
        text("")
    }

    fn score(&mut self, _: &[&str]) -> Reply {
        let position = self.game.stopped();
        let outcome = match position.phase() {
            Phase::Over(outcome) => outcome,
            _ => Score::new(&position, self.dead_stones()).outcome(),
        };
        text(outcome.to_string())
    }

    /// None under rules that count every stone on the board.
    fn dead_stones(&mut self) -> PointSet {
        let position = self.game.stopped();
        let dead = match self.surveyed {
            _ if position.phase() != Phase::Counting => PointSet::default(),
            Some((board, dead)) if board == *position.board() => dead,
            _ => self.think(SURVEY_MILLIS, |bot, budget| bot.survey(&position, budget).dead),
        };
        self.surveyed = Some((*position.board(), dead));
        dead
    }
}

fn text(text: impl Into<String>) -> Reply {
    Ok(Answer::Text(text.into()))
}

fn silent((): ()) -> Answer {
    Answer::Text(String::new())
}

fn word<'a>(words: &[&'a str], place: usize) -> Result<&'a str, Error> {
    words.get(place).copied().ok_or(Error::Syntax)
}

fn number<T: FromStr>(words: &[&str], place: usize) -> Result<T, Error> {
    word(words, place)?.parse().map_err(|_| Error::Syntax)
}

fn finite(words: &[&str], place: usize) -> Result<f64, Error> {
    Some(number::<f64>(words, place)?).filter(|number| number.is_finite()).ok_or(Error::Syntax)
}

fn colour(words: &[&str]) -> Result<Side, Error> {
    match word(words, 0)?.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Side::First),
        "w" | "white" => Ok(Side::Second),
        _ => Err(Error::Syntax),
    }
}
