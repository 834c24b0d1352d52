//! A game as FF\[4\] in UTF-8.

use super::info::GO;
use super::read::implied_turn;
use super::value::{self, ADD_STONES, COLOURS, PLAYER_NAMES};
use super::{APPLICATION, annotations, notes, rule_set};
use crate::engine::go::{Edit, Game, GameInfo, Halves, Move, Origin, Position, Rules, Score, Step};
use crate::engine::{Cursor, Markup, NodeId, PointSet, Property, Side};

/// Their values are two parts joined by a colon, so any further colon is escaped.
const COMPOSED: [&str; 2] = ["LB", "FG"];

/// The whole record, with the played line as its main line. `date`, as YYYY-MM-DD, is written for
/// a game that was played here.
pub fn write(game: &Game, date: &str) -> String {
    write_as(GO, game, date)
}

/// The same, with this number for its GM.
pub(super) fn write_as(number: usize, game: &Game, date: &str) -> String {
    let text = format!("(;GM[{number}]");
    let mut writer = Writer { game, cursor: game.record.head().clone(), text };
    writer.root(date);
    writer.branches();
    writer.text + ")\n"
}

/// An opened record keeps its own words, and its silence on what goes without saying.
fn completed_info(game: &Game, date: &str) -> GameInfo {
    let (mut info, setup) = (game.info.clone(), game.setup());
    let played_here = game.origin == Origin::Played;
    if played_here || setup.rules() != Rules::Japanese {
        info.rules.get_or_insert(rule_set::name(setup));
    }
    if played_here || setup.komi() != Halves(0) {
        info.komi.get_or_insert(setup.komi().to_string());
    }
    if played_here {
        info.date.get_or_insert(date.to_owned());
    }
    if let Some(outcome) = game.outcome().filter(|_| game.recorded_result().is_none()) {
        info.result = Some(outcome.to_string());
    }
    info
}

/// What is left to write.
enum Task {
    /// A node that is its parent's only child.
    Sequel(NodeId),
    Variation(NodeId),
    Text(&'static str),
}

struct Writer<'a> {
    game: &'a Game,
    /// Visits the counts, for their territories.
    cursor: Cursor<Position>,
    text: String,
}

impl Writer<'_> {
    fn root(&mut self, date: &str) {
        let game = self.game;
        let (setup, end, info) = (game.setup(), game.record.position(), &game.info);
        let (columns, rows) = (setup.size().columns(), setup.size().rows());
        let size = if columns == rows { rows.to_string() } else { format!("{columns}:{rows}") };

        self.text += "FF[4]CA[UTF-8]";
        self.property("AP", &format!("{APPLICATION}:{}", env!("CARGO_PKG_VERSION")));
        self.property("SZ", &size);
        if setup.handicap() > 0 {
            self.property("HA", &setup.handicap().to_string());
        }
        for side in Side::BOTH {
            if let Some(name) = &game.players[side].name {
                self.property(PLAYER_NAMES[side], name);
            }
        }

        let mut start = end.start();
        let implied = implied_turn(setup, end.moves().next().map(|(side, _)| side));
        start.to_move = start.to_move.filter(|&side| side != implied && info.first_turn.is_none());
        self.edit(&start);

        notes::write_info(&completed_info(game, date)).iter().for_each(|note| self.note(note));
        self.node(NodeId::ROOT);
    }

    fn branches(&mut self) {
        let mut tasks = Vec::new();
        self.queue_children(NodeId::ROOT, &mut tasks);
        while let Some(task) = tasks.pop() {
            let id = match task {
                Task::Sequel(id) => {
                    // SGF cannot spell these steps, so they get a node only to hold their notes or
                    // to begin a variation.
                    let tree = self.game.record.tree();
                    let is_unspelled =
                        matches!(tree.step(id), Some(Step::Resign(_) | Step::Resume));
                    if !is_unspelled || tree.annotations(id).is_some() {
                        self.text += "\n;";
                    }
                    id
                }
                Task::Variation(id) => {
                    self.text += "\n(;";
                    tasks.push(Task::Text(")"));
                    id
                }
                Task::Text(text) => {
                    self.text += text;
                    continue;
                }
            };
            self.node(id);
            self.queue_children(id, &mut tasks);
        }
    }

    fn queue_children(&self, id: NodeId, tasks: &mut Vec<Task>) {
        let record = &self.game.record;
        let is_head = id == record.head().node();
        match *record.tree().children(id) {
            [] => {}
            [only] if !is_head => tasks.push(Task::Sequel(only)),
            ref children => {
                tasks.extend(children.iter().rev().map(|&child| Task::Variation(child)));
                // An empty first branch ends the main line, so that what follows is variations.
                tasks.extend(is_head.then_some(Task::Text("\n(;)")));
            }
        }
    }

    fn node(&mut self, id: NodeId) {
        let record = &self.game.record;
        let mut annotations = record.tree().annotations(id).cloned();
        match record.tree().step(id) {
            Some(&Step::Move(side, Move::Place(point))) => {
                self.property(COLOURS[side], &value::spell(point));
            }
            Some(&Step::Move(side, Move::Pass)) => self.property(COLOURS[side], ""),
            Some(Step::Edit(edit)) => self.edit(edit),
            Some(Step::Count(dead)) => {
                record.look(&mut self.cursor, id);
                let territory = Score::new(self.cursor.position(), **dead).territory;
                for side in Side::BOTH {
                    annotations
                        .get_or_insert_default()
                        .mark(Markup::Territory(side), territory[side]);
                }
            }
            Some(Step::Note | Step::Resign(_) | Step::Resume) | None => {}
        }
        annotations.iter().flat_map(annotations::write).for_each(|note| self.note(&note));
    }

    fn edit(&mut self, edit: &Edit) {
        self.points("AE", edit.clear);
        for side in Side::BOTH {
            self.points(ADD_STONES[side], edit.add[side]);
        }
        if let Some(side) = edit.to_move {
            self.property("PL", COLOURS[side]);
        }
    }

    fn points(&mut self, name: &str, points: PointSet) {
        if !points.is_empty() {
            self.text += name;
            points.iter().for_each(|point| self.value(&value::spell(point), false));
        }
    }

    fn note(&mut self, Property { name, values }: &Property) {
        self.text += name;
        values.iter().for_each(|value| self.value(value, COMPOSED.contains(&name.as_str())));
    }

    fn property(&mut self, name: &str, value: &str) {
        self.text += name;
        self.value(value, false);
    }

    fn value(&mut self, value: &str, composed: bool) {
        let mut in_second_part = false;
        self.text.push('[');
        for character in value.chars() {
            if matches!(character, ']' | '\\') || (character == ':' && in_second_part) {
                self.text.push('\\');
            }
            in_second_part |= composed && character == ':';
            self.text.push(character);
        }
        self.text.push(']');
    }
}
