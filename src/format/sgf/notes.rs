//! All that a game says beside its steps, as SGF properties. Saves hold them in this form too.

use super::annotations;
use super::rule_set::RuleSet;
use super::tree::Node;
use super::value::{self, COLOURS};
use crate::engine::go::{Game, GameInfo};
use crate::engine::{self, Annotations, GameRef, NodeId, PerSide, Property, Side};

const RANKS: PerSide<&str> = PerSide::new("BR", "WR");

/// The annotations of a node and, at the root of Go, the game's information before them.
pub(crate) fn notes(game: GameRef, id: NodeId) -> Vec<Property> {
    with_info(game, id, game.said(id))
}

/// Those of [`notes`] that the page shows.
pub(crate) fn shown_notes(game: GameRef, id: NodeId) -> Vec<Property> {
    let mut shown = game.said(id).cloned();
    if let Some(said) = &mut shown {
        said.time_left = PerSide::default();
        // A line game has no other place for its information.
        said.unknown
            .retain(|it| id == NodeId::ROOT && ["DT", "EV", "BR", "WR"].contains(&&*it.name));
    }
    with_info(game, id, shown.as_ref())
}

fn with_info(game: GameRef, id: NodeId, said: Option<&Annotations>) -> Vec<Property> {
    let mut properties = match game {
        engine::Game::Go(game) if id == NodeId::ROOT => write_info(&game.info),
        _ => Vec::new(),
    };
    properties.extend(said.into_iter().flat_map(annotations::write));
    properties
}

/// Whether a property can be written as SGF, and would not be read back as a step.
pub(crate) fn is_note(Property { name, values }: &Property) -> bool {
    let is_name = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase());
    is_name && !values.is_empty() && !["B", "W", "AB", "AW", "AE"].contains(&name.as_str())
}

/// The inverse of [`notes`].
pub(crate) fn set_notes(game: &mut engine::Game, id: NodeId, properties: Vec<Property>) {
    match game {
        engine::Game::Mnk(series) => {
            let size = series.position().setup().size();
            series.round_mut(0).annotate(id, annotations::read(size, properties));
        }
        engine::Game::Go(game) => set_go_notes(game, id, properties),
    }
}

pub(super) fn set_go_notes(game: &mut Game, id: NodeId, properties: Vec<Property>) {
    let mut node = Node { parent: 0, properties };
    if id == NodeId::ROOT {
        game.info = take_info(&mut node);
        // Version 1 of a save has the compensation nowhere but in the name of the rules.
        let rules = game.info.rules.as_deref().map(RuleSet::named);
        let setup = rules.map(|rules| game.setup().compensated(rules.compensation));
        if let Some(setup) = setup.filter(|&setup| setup != game.setup()) {
            game.change_setup(setup);
        }
    }
    game.record.annotate(id, annotations::read(game.setup().size(), node.properties));
}

fn take_info(root: &mut Node) -> GameInfo {
    let first_turn = root.take("PL").first().and_then(|colour| value::colour(colour));
    // Of several values, the first decides what the game is; mere descriptions are all kept.
    let mut first = |name| {
        let values = root.take(name);
        values.iter().find(|value| !value.trim().is_empty()).or(values.first()).cloned()
    };
    let (result, rules, komi) = (first("RE"), first("RU"), first("KM"));
    let mut all = |name| {
        let mut values = root.take(name);
        values.dedup();
        (!values.is_empty()).then(|| values.join(", "))
    };
    let ranks = PerSide::from_fn(|side| all(RANKS[side]));
    GameInfo {
        title: all("GN"),
        event: all("EV"),
        date: all("DT"),
        ranks,
        result,
        rules,
        komi,
        first_turn,
    }
}

pub(super) fn write_info(info: &GameInfo) -> Vec<Property> {
    let first_turn = info.first_turn.map(|side| COLOURS[side].to_owned());
    let fields = [
        ("RU", &info.rules),
        ("KM", &info.komi),
        ("DT", &info.date),
        ("GN", &info.title),
        ("EV", &info.event),
        (RANKS[Side::First], &info.ranks[Side::First]),
        (RANKS[Side::Second], &info.ranks[Side::Second]),
        ("PL", &first_turn),
        ("RE", &info.result),
    ];
    let stated = fields.into_iter().filter_map(|(name, value)| Some((name, value.clone()?)));
    stated.map(|(name, value)| Property { name: name.to_owned(), values: vec![value] }).collect()
}
