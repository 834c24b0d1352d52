//! One key of the catalogues as the build has compiled it.

use super::{Language, Node, Text, language};

/// Its pattern in each language.
pub struct Phrase(pub [Pattern; language::COUNT]);

type Pattern = &'static [Piece];

/// An argument goes by its index.
pub enum Piece {
    Words(&'static str),
    Argument(u8),
    /// The first pattern whose case fits the argument.
    Select(u8, &'static [(Case, Pattern)]),
}

#[derive(Clone, Copy)]
pub enum Case {
    Exactly(u8),
    /// One of the language's plural forms.
    Form(u8),
    Default,
}

impl Phrase {
    pub(super) fn write(&self, arguments: &[Text], language: Language, out: &mut String) {
        write(self.0[language.0], arguments, language, out);
    }
}

/// Each key has one static of its own.
impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Phrase {}

fn write(pattern: Pattern, arguments: &[Text], language: Language, out: &mut String) {
    for piece in pattern {
        match *piece {
            Piece::Words(words) => out.push_str(words),
            Piece::Argument(index) => arguments[usize::from(index)].write(language, out),
            Piece::Select(index, cases) => {
                let argument = &arguments[usize::from(index)];
                let chosen = cases.iter().find(|(case, _)| case.fits(argument, language));
                write(chosen.map_or(&[], |(_, pattern)| pattern), arguments, language, out);
            }
        }
    }
}

impl Case {
    fn fits(self, argument: &Text, language: Language) -> bool {
        match (self, &argument.0) {
            (Self::Default, _) => true,
            (Self::Exactly(number), &Node::Number(halves)) => halves == 2 * i64::from(number),
            (Self::Form(form), Node::Number(halves)) => {
                language.plural_form(halves.unsigned_abs()) == form
            }
            _ => false,
        }
    }
}
