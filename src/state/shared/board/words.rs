//! What a screen reader says of the board and its points.

use super::{BoardView, Claim, Figure, PointView, Trace};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide, Point, Shape, Side};
use crate::state::shared::who::usual_mark;
use crate::state::shared::{Who, side_name, whole_points};
use crate::text::{Text, t};

impl PointView {
    /// `mark` is that of the point's owner.
    pub fn label(&self, name: &str, kind: Kind, mark: Option<&Mark>) -> Text {
        let content = match (self.stone, kind) {
            (None, _) => t!(point_empty),
            (Some(side), Kind::Mnk) => mark.map_or(usual_mark(side), Mark::as_str).into(),
            (Some(Side::First), _) => t!(point_black),
            (Some(Side::Second), _) => t!(point_white),
        };
        let flags = [
            (self.dead, t!(point_dead)),
            (matches!(self.captured, Some(Trace::Decisive(_))), t!(point_captured)),
            (self.last, t!(point_last)),
            (self.winning, t!(point_winning)),
            (self.atari, t!(point_atari)),
            (self.ko, t!(point_ko)),
            (self.forbidden, t!(point_forbidden)),
            (self.hint, t!(point_hint)),
            (self.dimmed, t!(point_dimmed)),
            (self.selected, t!(point_selected)),
            (self.mistake, t!(point_mistake)),
        ];
        let mut parts = vec![name.into(), content];
        parts.extend(flags.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text));
        parts.extend(self.liberties.map(|count| t!(count_liberties, liberties = count)));
        parts.extend(self.claim.map(claim));
        parts.extend(self.figure.as_ref().map(figure));
        Text::join(", ", parts)
    }
}

impl BoardView {
    /// The whole position: each side's points, then the arrows and lines.
    pub fn reading(&self, players: &PerSide<Who>) -> Text {
        let list = |side: Side| {
            let points: Vec<_> = self.stones(side).map(|point| self.size.name(point)).collect();
            let owner = players.iter().find(|who| who.colour == Some(side));
            match owner.map_or_else(|| side_name(self.kind, side), Who::in_full) {
                name if points.is_empty() => t!(reading_nothing, name = name),
                name => t!(reading_points, name = name, points = points.join(", ")),
            }
        };
        let mut parts = Vec::from(Side::BOTH.map(list));
        for segment in &self.segments {
            let [from, to] = [segment.from, segment.to].map(|point| self.size.name(point));
            parts.push(match segment.is_arrow {
                true => t!(reading_arrow, from = from, to = to),
                false => t!(reading_line, from = from, to = to),
            });
        }
        Text::join(" ", parts)
    }

    /// What stands on one point.
    pub fn point_reading(&self, point: Point) -> Text {
        let label = |it: &PointView| it.label(&self.size.name(point), self.kind, self.mark_on(it));
        self.at(point).map(label).unwrap_or_default()
    }
}

fn claim(claim: Claim) -> Text {
    let owner = |side| if side == Side::First { t!(owner_black) } else { t!(owner_white) };
    match claim {
        Claim::Territory(side) => t!(point_territory, owner = owner(side)),
        Claim::Likely(side) => t!(point_likely, owner = owner(side)),
        Claim::Neutral => t!(point_neutral),
    }
}

fn figure(figure: &Figure) -> Text {
    match figure {
        Figure::Shape(Shape::Triangle) => t!(point_triangle),
        Figure::Shape(Shape::Square) => t!(point_square),
        Figure::Shape(Shape::Circle) => t!(point_circle),
        Figure::Shape(Shape::Cross) => t!(point_cross),
        Figure::Label(text) => t!(point_label, text = text.as_str()),
        Figure::MoveNumber(number) => t!(point_move, number = *number),
        Figure::Candidate(loss) => t!(point_candidate, label = candidate_label(*loss)),
        Figure::Found => t!(point_found),
        Figure::Branch(number) => t!(point_branch, number = *number),
    }
}

/// A suggested move's loss in whole points, which are all that fits on a phone's board.
pub fn candidate_label(tenths: u16) -> String {
    match whole_points(tenths.into()) {
        0 => "0".to_owned(),
        points => format!("−{points}"),
    }
}
