//! Where a tab returns to after a reload: its own games, and what it is looking at in each.

use super::{Area, Command, CursorPlace, Stage, Values};
use crate::engine::{Kind, Location};

/// These two hold the key of a document: the one in which the computer's suggestions are switched
/// on, and the game that was begun from a review.
pub const SUGGESTING: &str = "suggesting";
pub const REVIEW_SEQUEL: &str = "review-sequel";

/// Where one of the games was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeftOff {
    /// The key of its save; empty if there is none.
    pub key: String,
    pub stage: Stage,
    /// The index of the open game, if that save is a collection.
    pub member: Option<usize>,
}

pub struct TabMemory(pub Values);

impl TabMemory {
    /// `None` in a new tab.
    pub fn recall(&self, kind: Kind) -> Option<(LeftOff, CursorPlace)> {
        let get = |name| self.0.get(&key(kind, name)).map(String::as_str);
        let stage = Stage::parse(get("stage")?)?;
        let place = match get("cursor") {
            Some("head") => CursorPlace::Head,
            text => text.and_then(parse_location).map_or(CursorPlace::Opening, CursorPlace::At),
        };
        let member = get("member").and_then(|index| index.parse().ok());
        Some((LeftOff { key: get("game")?.to_owned(), stage, member }, place))
    }

    /// Returns the commands that store what has changed.
    pub fn remember(&mut self, kind: Kind, resume: LeftOff, place: CursorPlace) -> Vec<Command> {
        let cursor = match place {
            CursorPlace::Opening => String::new(),
            CursorPlace::Head => "head".to_owned(),
            CursorPlace::At(Location { round, node }) => format!("{round} {node}"),
        };
        let mut commands = Vec::new();
        let stage = resume.stage.name().to_owned();
        let member = resume.member.map(|index| index.to_string()).unwrap_or_default();
        for (name, value) in
            [("game", resume.key), ("stage", stage), ("member", member), ("cursor", cursor)]
        {
            commands.extend(self.set(kind, name, value));
        }
        commands
    }

    /// Empty if there is no such value.
    pub fn get(&self, kind: Kind, name: &str) -> &str {
        self.0.get(&key(kind, name)).map_or("", String::as_str)
    }

    /// Returns the command that stores it, if it has changed.
    pub fn set(&mut self, kind: Kind, name: &str, value: String) -> Option<Command> {
        let has_changed = self.0.insert(key(kind, name), value.clone()).as_ref() != Some(&value);
        has_changed.then(|| Command::SetValue(Area::Tab, key(kind, name), value))
    }
}

/// The name under which a value of one game is stored, in a tab or in the settings.
pub fn key(kind: Kind, name: &str) -> String {
    match kind {
        Kind::Mnk => format!("mnk.{name}"),
        Kind::Five => format!("five.{name}"),
        Kind::Go => format!("go.{name}"),
    }
}

fn parse_location(text: &str) -> Option<Location> {
    let (round, node) = text.split_once(' ')?;
    Some(Location { round: round.parse().ok()?, node: node.parse().ok()? })
}
