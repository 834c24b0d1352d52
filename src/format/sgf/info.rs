//! What the root of a game says about it: the board, the rules, the players, the result.

use super::komi::Komi;
use super::notice::Notices;
use super::rule_set::RuleSet;
use super::tree::Node;
use super::value::PLAYER_NAMES;
use super::{Error, Notice, five};
use crate::engine::go::{Game, Halves, Setup};
use crate::engine::mnk::{self, Series};
use crate::engine::{Kind, NodeId, PerSide, Side, Size};

/// These describe the whole game, in whichever node they stand.
pub(super) const GAME_INFO: [&str; 9] = ["GM", "SZ", "PB", "PW", "KM", "HA", "RU", "RE", "DT"];
/// These are written anew on saving, so they are not kept as notes.
const REWRITTEN: [&str; 7] = ["GM", "FF", "CA", "AP", "SZ", "PB", "PW"];
pub(super) const GO: usize = 1;
const DEFAULT_SIZE: &str = "19";

/// A game as a list shows it. What the file leaves out or blank is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The names of Black and White.
    pub players: PerSide<Option<String>>,
    /// The date, as the file words it.
    pub(crate) date: Option<String>,
    /// The result, as the file words it.
    pub(crate) result: Option<String>,
    /// The komi. A game without one is counted with 0.
    pub komi: Option<Halves>,
    /// The game's name.
    pub(crate) title: Option<String>,
    pub(crate) is_five: bool,
}

impl Summary {
    pub(super) fn of(root: &Node) -> Self {
        let line = |name| root.get(name).map(one_line);
        Self {
            players: PerSide::from_fn(|side| line(PLAYER_NAMES[side])),
            // RD is the date in Korean broadcasts.
            date: line("DT").or_else(|| line("RD")),
            result: line("RE").filter(|result| result != "?"),
            komi: Komi::of(root).value(),
            title: line("GN"),
            is_five: game(root) == Some(five::GAME),
        }
    }

    pub(crate) fn of_game(game: &Game) -> Self {
        Self {
            players: PerSide::from_fn(|side| game.players[side].name.clone()),
            date: game.info.date.clone(),
            result: game.recorded_result().map(str::to_owned),
            komi: Some(game.setup().komi()),
            title: game.info.title.clone(),
            is_five: false,
        }
    }

    pub(crate) fn of_series(series: &Series) -> Self {
        let title = series.rounds()[0].tree().annotations(NodeId::ROOT).map(|it| it.name.clone());
        Self {
            players: PerSide::from_fn(|side| series.players[side].name.clone()),
            date: None,
            result: None,
            komi: None,
            title: title.filter(|title| !title.is_empty()),
            is_five: series.position().setup().kind() == Kind::Five,
        }
    }

    /// All that it says in one line, in no language.
    pub(crate) fn label(&self) -> String {
        let names = Side::BOTH.map(|side| self.players[side].as_deref().unwrap_or("?"));
        let players = self.players.iter().any(Option::is_some).then(|| names.join(" – "));
        let parts = [&self.title, &players, &self.date, &self.result];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}

/// The number of the game that a record is of.
pub(super) fn game(root: &Node) -> Option<usize> {
    match root.get("GM") {
        None if root.get("RU").and_then(five::named_rules) == Some(mnk::Rules::Renju) => {
            Some(five::GAME)
        }
        None => Some(GO),
        Some(game) if game.eq_ignore_ascii_case("go") => Some(GO),
        Some(game) => game.parse().ok(),
    }
}

/// Reads the conditions of the game, and leaves in `root` only what is to be kept as notes.
pub(super) fn take_setup(
    root: &mut Node,
    notices: &mut Notices,
) -> Result<(Setup, RuleSet), Error> {
    let size = size(root.get("SZ").unwrap_or(DEFAULT_SIZE)).ok_or(Error::BoardSize)?;
    let rule_set = RuleSet::named(root.get("RU").unwrap_or_default());
    let (komi, handicap) = (settle_komi(root, notices), take_handicap(root, size, notices));
    for name in REWRITTEN {
        root.take(name);
    }
    // Each number has been brought into range above.
    let setup = Setup::new(size, rule_set.rules, komi, handicap).map_err(|_| Error::BoardSize)?;
    Ok((setup.compensated(rule_set.compensation), rule_set))
}

fn size(text: &str) -> Option<Size> {
    let (columns, rows) = text.split_once([':', 'x', 'X', '×']).unwrap_or((text, text));
    Size::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
}

/// KM stays a note, put right if need be, so that a file without one is saved without one.
fn settle_komi(root: &mut Node, notices: &mut Notices) -> Halves {
    let komi = Komi::of(root);
    match komi {
        Komi::Stated(_) => {}
        Komi::Absent => drop(root.take("KM")),
        Komi::Unreadable => notices.add(Notice::KomiUnreadable),
        Komi::Guessed(komi) => {
            notices.add(Notice::KomiGuessed(komi));
            root.take("KM");
            root.add("KM", vec![komi.to_string()]);
        }
    }
    komi.value().unwrap_or_default()
}

fn take_handicap(root: &mut Node, size: Size, notices: &mut Notices) -> usize {
    match root.get("HA").unwrap_or("0").parse() {
        // HA[1] is a game without komi, in which Black starts as usual.
        Ok(0 | 1) => 0,
        Ok(stones) if stones <= size.area() => {
            root.take("HA");
            stones
        }
        _ => {
            notices.add(Notice::HandicapUnreadable);
            0
        }
    }
}

/// SGF's simple text: every kind of line break and tab is a space.
fn one_line(text: &str) -> String {
    text.chars().map(|it| if matches!(it, '\t'..='\r') { ' ' } else { it }).collect()
}
