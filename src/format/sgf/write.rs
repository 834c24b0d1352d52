//! A game as FF\[4\] in UTF-8.

use std::iter;

use super::read::implied_turn;
use super::value::{self, ADD_STONES, COLOURS, PLAYER_NAMES};
use super::{APPLICATION, rule_set};
use crate::engine::go::{Edit, Game, Halves, Move, Phase, Position, Rules, Score, Step};
use crate::engine::{NodeId, PerSide, PointSet, Property, Record, Side};

const TERRITORY: PerSide<&str> = PerSide::new("TB", "TW");
/// Their values are two parts joined by a colon, so any further colon is escaped.
const COMPOSED: [&str; 2] = ["LB", "FG"];

/// The whole record. `date`, as YYYY-MM-DD, is written for a game that was played here.
pub fn write(game: &Game, date: &str) -> String {
    let mut writer = Writer { game, replay: game.record.clone(), text: "(;".into() };
    writer.root(date);
    writer.branches();
    writer.text + ")\n"
}

/// What is left to write.
enum Task {
    /// A node that is its parent's only child.
    Sequel(NodeId),
    Variation(NodeId),
    CloseVariation,
}

struct Writer<'a> {
    game: &'a Game,
    /// A copy whose cursor is free to move, for results and territories.
    replay: Record<Position>,
    text: String,
}

impl Writer<'_> {
    fn played_here(&self) -> bool {
        self.game.recorded_end.is_none()
    }

    /// The child on the main line: the one really played, or else the one that the file put first.
    fn main_child(&self, id: NodeId) -> Option<NodeId> {
        let record = &self.game.record;
        if self.played_here() { record.next(id) } else { record.children(id).first().copied() }
    }

    fn root(&mut self, date: &str) {
        let (game, played_here) = (self.game, self.played_here());
        let (setup, mut start) = (game.position().setup(), game.position().start());
        let (columns, rows) = (setup.size().columns(), setup.size().rows());
        let size = if columns == rows { rows.to_string() } else { format!("{columns}:{rows}") };

        let line: Vec<_> =
            iter::successors(Some(NodeId::ROOT), |&id| self.main_child(id)).collect();
        self.replay.go_to(line[line.len() - 1]);
        let end = self.replay.position();
        let result = match end.phase() {
            Phase::Over(outcome) if game.recorded_result().is_none() => Some(outcome.to_string()),
            _ => None,
        };
        let implied = implied_turn(setup, end.moves().next().map(|(side, _)| side));
        start.to_move = start.to_move.filter(|&side| side != implied);

        self.text += "GM[1]FF[4]CA[UTF-8]";
        self.property("AP", &format!("{APPLICATION}:{}", env!("CARGO_PKG_VERSION")));
        self.property("SZ", &size);
        // An opened record keeps its own words for these, and its silence.
        let unless_noted = [
            ("RU", rule_set::name(setup.rules()), setup.rules() != Rules::Japanese),
            ("KM", setup.komi().to_string(), setup.komi() != Halves(0)),
            ("DT", date.into(), false),
        ];
        for (name, value, needed) in &unless_noted {
            if (played_here || *needed) && game.record.note(NodeId::ROOT, name).next().is_none() {
                self.property(name, value);
            }
        }
        if setup.handicap() > 0 {
            self.property("HA", &setup.handicap().to_string());
        }
        for side in Side::BOTH {
            if let Some(name) = &game.players[side].name {
                self.property(PLAYER_NAMES[side], name);
            }
        }
        self.edit(&start);
        if let Some(result) = &result {
            self.property("RE", result);
        }
        for note in game.record.notes(NodeId::ROOT) {
            if note.name != "RE" || result.is_none() {
                self.note(note);
            }
        }
    }

    fn branches(&mut self) {
        let mut tasks = Vec::new();
        self.queue_children(NodeId::ROOT, &mut tasks);
        while let Some(task) = tasks.pop() {
            let id = match task {
                Task::Sequel(id) => {
                    // SGF has no node for these. A variation needs one all the same, if only empty.
                    if !matches!(self.game.record.step(id), Some(Step::Resign(_) | Step::Resume)) {
                        self.text += "\n;";
                    }
                    id
                }
                Task::Variation(id) => {
                    self.text += "\n(;";
                    tasks.push(Task::CloseVariation);
                    id
                }
                Task::CloseVariation => {
                    self.text.push(')');
                    continue;
                }
            };
            self.node(id);
            self.queue_children(id, &mut tasks);
        }
    }

    fn queue_children(&self, id: NodeId, tasks: &mut Vec<Task>) {
        let Some(main) = self.main_child(id) else {
            return;
        };
        let children = self.game.record.children(id);
        for &other in children.iter().rev().filter(|&&child| child != main) {
            tasks.push(Task::Variation(other));
        }
        tasks.push(if children.len() == 1 { Task::Sequel(main) } else { Task::Variation(main) });
    }

    fn node(&mut self, id: NodeId) {
        let record = &self.game.record;
        match record.step(id) {
            Some(&Step::Move(side, Move::Place(point))) => {
                self.property(COLOURS[side], &value::spell(point));
            }
            Some(&Step::Move(side, Move::Pass)) => self.property(COLOURS[side], ""),
            Some(Step::Edit(edit)) => self.edit(edit),
            Some(Step::Count(dead)) => {
                self.replay.go_to(id);
                let territory = Score::new(self.replay.position(), **dead).territory;
                for side in Side::BOTH {
                    self.points(TERRITORY[side], territory[side]);
                }
            }
            Some(Step::Note | Step::Resign(_) | Step::Resume) | None => {}
        }
        record.notes(id).iter().for_each(|note| self.note(note));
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
