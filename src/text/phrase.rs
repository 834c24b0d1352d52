//! One key of the catalogues as the build has compiled it.
//!
//! Its words are a single string, since the page would spend more on pointers to their pieces than
//! on the words themselves.

use super::{Language, Node, Text};

pub struct Phrase {
    /// Its pattern in each language, with a NUL between them.
    pub patterns: &'static str,
    pub holes: &'static [Hole],
}

/// What the characters U+0010 to U+001F stand for in a pattern. An argument goes by its index.
pub enum Hole {
    Argument(u8),
    /// The first pattern whose case fits the argument.
    Select(u8, &'static [(Case, &'static str)]),
}

const FIRST_HOLE: usize = 0x10;

#[derive(Clone, Copy)]
pub enum Case {
    Exactly(u8),
    /// One of the language's plural forms.
    Form(u8),
    Default,
}

impl Phrase {
    pub(super) fn write(&self, arguments: &[Text], language: Language, out: &mut String) {
        let pattern = self.patterns.split('\0').nth(language.0).unwrap_or_default();
        self.fill(pattern, arguments, language, out);
    }

    fn fill(&self, pattern: &str, arguments: &[Text], language: Language, out: &mut String) {
        for character in pattern.chars() {
            match (character as usize).checked_sub(FIRST_HOLE).and_then(|it| self.holes.get(it)) {
                None => out.push(character),
                Some(&Hole::Argument(index)) => arguments[usize::from(index)].write(language, out),
                Some(&Hole::Select(index, cases)) => {
                    let argument = &arguments[usize::from(index)];
                    let chosen = cases.iter().find(|(case, _)| case.fits(argument, language));
                    self.fill(chosen.map_or("", |(_, it)| it), arguments, language, out);
                }
            }
        }
    }
}

/// Each key has one static of its own.
impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Phrase {}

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
