//! What a screen reader says at a point of the board.

use super::number::Noun;
use super::player::mark_name;
use super::{Phrase, Say};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide};
use crate::state::Language;
use crate::state::view::{Cell, Claim, Figure};

const STONES: PerSide<Phrase> =
    PerSide::new(Phrase("melns kauliņš", "black stone"), Phrase("balts kauliņš", "white stone"));

/// `mark` is that of the cell's owner.
pub fn point_label(
    name: &str,
    kind: Kind,
    cell: &Cell,
    mark: Option<&Mark>,
    language: Language,
) -> String {
    let content = match (cell.stone, kind) {
        (None, _) => Phrase("tukšs", "empty").get(language),
        (Some(side), Kind::Mnk) => mark_name(mark, side),
        (Some(side), Kind::Go) => STONES[side].get(language),
    };
    let flags = [
        (cell.dead, Phrase("miris", "dead")),
        (cell.last, Phrase("pēdējais gājiens", "last move")),
        (cell.winning, Phrase("uzvaras virknē", "in the winning line")),
        (cell.atari, Phrase("atari", "in atari")),
        (cell.ko, Phrase("aizliegts pēc ko noteikuma", "forbidden by ko")),
        (cell.hint, Phrase("padoms", "hint")),
    ];
    let mut parts = vec![name.to_owned(), content.to_owned()];
    parts.extend(flags.iter().filter(|(holds, _)| *holds).map(|(_, phrase)| phrase.say(language)));
    parts.extend(cell.liberties.map(|count| Noun::LIBERTY.count(count, language)));
    parts.extend(cell.claim.map(|claim| claim.say(language)));
    parts.extend(cell.figure.as_ref().map(|figure| figure.say(language)));
    parts.join(", ")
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
            Self::Triangle => say!(language, "trijstūris", "triangle"),
            Self::Square => say!(language, "kvadrāts", "square"),
            Self::Circle => say!(language, "aplis", "circle"),
            Self::Cross => say!(language, "krusts", "cross"),
            Self::Label(text) => say!(language, "atzīme {text}", "label {text}"),
            Self::MoveNumber(number) => say!(language, "{number}. gājiens", "move {number}"),
            Self::Branch(number) => say!(language, "{number}. variants", "variation {number}"),
        }
    }
}
