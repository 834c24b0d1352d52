//! The words of the editor.

use super::{Phrase, Say};
use crate::engine::Shape;
use crate::engine::Side::{First, Second};
use crate::state::Language;
use crate::state::view::{Field, Tool};

pub fn tool_name(tool: Tool) -> Phrase {
    match tool {
        Tool::Stone(First) => Phrase("Melns kauliņš", "Black stone"),
        Tool::Stone(Second) => Phrase("Balts kauliņš", "White stone"),
        Tool::Move => Phrase("Gājieni", "Moves"),
        Tool::Erase => Phrase("Dzēšgumija", "Eraser"),
        Tool::Shape(Shape::Triangle) => Phrase("Trijstūris", "Triangle"),
        Tool::Shape(Shape::Square) => Phrase("Kvadrāts", "Square"),
        Tool::Shape(Shape::Circle) => Phrase("Aplis", "Circle"),
        Tool::Shape(Shape::Cross) => Phrase("Krusts", "Cross"),
        Tool::Letter => Phrase("Burti", "Letters"),
        Tool::Number => Phrase("Skaitļi", "Numbers"),
    }
}

pub fn field_name(field: Field) -> Phrase {
    match field {
        Field::Comment => Phrase("Komentārs", "Comment"),
        Field::NodeName => Phrase("Šīs pozīcijas nosaukums", "Name of this position"),
        Field::Title => Phrase("Pieraksta virsraksts", "Title of the record"),
        Field::Player(First) => Phrase("Melno vārds", "Black’s name"),
        Field::Player(Second) => Phrase("Balto vārds", "White’s name"),
        Field::Rank(First) => Phrase("Melno rangs", "Black’s rank"),
        Field::Rank(Second) => Phrase("Balto rangs", "White’s rank"),
        Field::Date => Phrase("Datums", "Date"),
        Field::Event => Phrase("Pasākums", "Event"),
    }
}

/// Its name, and how to use it.
impl Say for Tool {
    fn say(&self, language: Language) -> String {
        let usage = match self {
            Self::Move => Phrase("melnie un baltie iet pēc kārtas", "Black and White play in turn"),
            Self::Erase => Phrase("noņem atzīmi vai kauliņu", "takes off a mark or a stone"),
            _ => Phrase("viens pieskāriens uzliek, otrs noņem", "one tap adds, another removes"),
        };
        format!("{}: {}.", tool_name(*self).get(language), usage.get(language))
    }
}
