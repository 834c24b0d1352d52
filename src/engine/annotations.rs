//! What a record says about one position, beside the step that led to it.

use super::{PerSide, Point, PointSet, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    pub name: String,
    pub comment: String,
    /// Each kind at most once.
    pub markup: Vec<(Markup, PointSet)>,
    pub labels: Vec<(Point, String)>,
    pub segments: Vec<Segment>,
    /// The points that are greyed out, from this node on until another says otherwise.
    pub dimmed: Option<PointSet>,
    /// Likewise, the part of the board that is shown. No points means all of it.
    pub view: Option<PointSet>,
    /// The number of this move, from which later ones count on.
    pub number: Option<u32>,
    /// In their order, each with its stress: 1 or 2, or 0 where none is stated.
    pub flags: Vec<(Flag, u8)>,
    pub time_left: PerSide<Option<Seconds>>,
    /// All else, kept as it came.
    pub unknown: Vec<Property>,
}

/// What a record says of a move or a position without words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flag {
    Good,
    Bad,
    Doubtful,
    Interesting,
    /// The position favours this side.
    GoodFor(Side),
    /// In a problem, the line fails.
    WrongLine,
    /// This position is a problem to be solved.
    Question,
    /// At the root: the record is no problem, whatever it looks like.
    NoQuestion,
}

/// A sign that a record puts on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    Shape(Shape),
    Territory(Side),
    Selected,
}

/// A line or an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub from: Point,
    pub to: Point,
    pub is_arrow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
}

/// A clock's reading, exactly as precise as it was written: 90.50 is 9050 with two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seconds {
    pub digits: u32,
    pub decimals: u8,
}

/// A named list of texts that means nothing to the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub name: String,
    /// Unescaped.
    pub values: Vec<String>,
}

impl Annotations {
    pub fn has_words(&self) -> bool {
        !self.comment.trim().is_empty() || !self.name.is_empty()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.iter().any(|&(known, _)| known == flag)
    }

    pub fn set(&mut self, flag: Flag, is_on: bool) {
        if is_on {
            self.add_flag(flag, 1);
        } else {
            self.flags.retain(|&(known, _)| known != flag);
        }
    }

    /// False if it has that flag already.
    pub fn add_flag(&mut self, flag: Flag, stress: u8) -> bool {
        let is_new = !self.has(flag);
        if is_new {
            let before = self.flags.iter().filter(|&&(known, _)| known < flag).count();
            self.flags.insert(before, (flag, stress));
        }
        is_new
    }

    /// The points that carry `kind`.
    pub fn marked(&self, kind: Markup) -> PointSet {
        let found = self.markup.iter().find(|(known, _)| *known == kind);
        found.map(|&(_, points)| points).unwrap_or_default()
    }

    /// The points that have a sign, a label or the end of a line.
    pub fn points(&self) -> PointSet {
        let ends = self.segments.iter().flat_map(|it| [it.from, it.to]);
        let points: PointSet = self.labels.iter().map(|&(point, _)| point).chain(ends).collect();
        self.markup.iter().fold(points, |all, &(_, marked)| all | marked)
    }

    pub fn mark(&mut self, kind: Markup, points: PointSet) {
        match self.markup.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, marked)) => *marked |= points,
            None if points.is_empty() => {}
            None => self.markup.push((kind, points)),
        }
    }

    /// Takes any shape or label off `point`.
    pub fn unmark(&mut self, point: Point) {
        self.labels.retain(|&(at, _)| at != point);
        self.markup.retain_mut(|(kind, points)| {
            if matches!(kind, Markup::Shape(_)) {
                points.remove(point);
            }
            !points.is_empty()
        });
    }

    /// Adds what `other` says. Two comments are both kept; in any other conflict this one stands.
    pub fn merge(&mut self, other: Self) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        if other.comment.contains(&self.comment) {
            self.comment = other.comment;
        } else if !self.comment.contains(&other.comment) {
            self.comment = format!("{}\n\n{}", self.comment, other.comment);
        }
        for (kind, points) in other.markup {
            self.mark(kind, points);
        }
        let labelled: PointSet = self.labels.iter().map(|&(point, _)| point).collect();
        self.labels.extend(other.labels.into_iter().filter(|&(at, _)| !labelled.contains(at)));
        if self.segments.is_empty() {
            self.segments = other.segments;
        }
        (self.dimmed, self.view) = (self.dimmed.or(other.dimmed), self.view.or(other.view));
        self.number = self.number.or(other.number);
        other.flags.into_iter().for_each(|(flag, stress)| _ = self.add_flag(flag, stress));
        self.time_left = PerSide::from_fn(|side| self.time_left[side].or(other.time_left[side]));
        if self.unknown != other.unknown {
            let mut added = other.unknown;
            added.retain(|new| self.unknown.iter().all(|known| known.name != new.name));
            self.unknown.append(&mut added);
        }
    }
}
