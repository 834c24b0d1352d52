//! What a screen reader says of the board and its points.

use super::number::Noun;
use super::player::mark_name;
use super::{Phrase, Say};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide, Point, Shape, Side};
use crate::state::Language;
use crate::state::view::{BoardView, Claim, Figure, PointView, Trace, Who};

const STONES: PerSide<Phrase> =
    PerSide::new(Phrase("melns kauliņš", "black stone"), Phrase("balts kauliņš", "white stone"));

/// `mark` is that of the point's owner.
pub fn point_label(
    name: &str,
    kind: Kind,
    point: &PointView,
    mark: Option<&Mark>,
    language: Language,
) -> String {
    let content = match (point.stone, kind) {
        (None, _) => Phrase("tukšs", "empty").get(language),
        (Some(side), Kind::Mnk) => mark_name(mark, side),
        (Some(side), Kind::Go) => STONES[side].get(language),
    };
    let flags = [
        (point.dead, Phrase("miris", "dead")),
        (
            matches!(point.captured, Some(Trace::Decisive(_))),
            Phrase("te sagūstīts kauliņš", "a stone was captured here"),
        ),
        (point.last, Phrase("pēdējais gājiens", "last move")),
        (point.winning, Phrase("uzvaras virknē", "in the winning line")),
        (point.atari, Phrase("atari", "in atari")),
        (point.ko, Phrase("aizliegts pēc “ko” noteikuma", "forbidden by ko")),
        (point.hint, Phrase("padoms", "hint")),
        (point.dimmed, Phrase("aizēnots", "dimmed")),
        (point.selected, Phrase("izcelts", "selected")),
        (point.mistake, Phrase("kļūdainais gājiens", "the mistake")),
        (point.at_stake, Phrase("maina īpašnieku", "changes hands")),
    ];
    let mut parts = vec![name.to_owned(), content.to_owned()];
    parts.extend(flags.iter().filter(|(holds, _)| *holds).map(|(_, phrase)| phrase.say(language)));
    parts.extend(point.liberties.map(|count| Noun::LIBERTY.count(count, language)));
    parts.extend(point.claim.map(|claim| claim.say(language)));
    parts.extend(point.figure.as_ref().map(|figure| figure.say(language)));
    parts.join(", ")
}

/// The whole position: each side's points, then the arrows and lines.
pub fn reading(board: &BoardView, players: &PerSide<Who>, language: Language) -> String {
    let list = |side: Side| {
        let points: Vec<_> = board.stones(side).map(|point| board.size.name(point)).collect();
        let (name, points) = (players[side].in_full(language), points.join(", "));
        if points.is_empty() {
            say!(language, "{name}: nav nekā.", "{name}: nothing.")
        } else {
            format!("{name}: {points}.")
        }
    };
    let segments = board.segments.iter().map(|segment| {
        let [from, to] = [segment.from, segment.to].map(|point| board.size.name(point));
        match segment.is_arrow {
            true => say!(language, "Bulta no {from} uz {to}.", "An arrow from {from} to {to}."),
            false => say!(language, "Līnija no {from} līdz {to}.", "A line from {from} to {to}."),
        }
    });
    Side::BOTH.map(list).into_iter().chain(segments).collect::<Vec<_>>().join(" ")
}

/// What stands on one point.
pub fn point_reading(board: &BoardView, point: Point, language: Language) -> Option<String> {
    let view = board.at(point)?;
    Some(point_label(&board.size.name(point), board.kind, view, board.mark_on(view), language))
}

impl Say for Claim {
    fn say(&self, language: Language) -> String {
        let owner = |side| {
            PerSide::new(Phrase("melno", "Black’s"), Phrase("balto", "White’s"))[side].get(language)
        };
        match *self {
            Self::Territory(side) => {
                let owner = owner(side);
                say!(language, "{owner} teritorija", "{owner} territory")
            }
            Self::Likely(side) => {
                let owner = owner(side);
                say!(language, "visticamāk, {owner} teritorija", "probably {owner}")
            }
            Self::Neutral => say!(language, "neitrāls krustpunkts", "neutral"),
        }
    }
}

impl Say for Figure {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Shape(Shape::Triangle) => say!(language, "trijstūris", "triangle"),
            Self::Shape(Shape::Square) => say!(language, "kvadrāts", "square"),
            Self::Shape(Shape::Circle) => say!(language, "aplis", "circle"),
            Self::Shape(Shape::Cross) => say!(language, "krusts", "cross"),
            Self::Label(text) => say!(language, "atzīme {text}", "label {text}"),
            Self::MoveNumber(number) => say!(language, "{number}. gājiens", "move {number}"),
            Self::Found => say!(language, "atrasts", "found"),
            Self::Branch(number) => say!(language, "{number}. variants", "variation {number}"),
        }
    }
}
