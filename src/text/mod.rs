//! The page's words. A [`Text`] names a key of the catalogues in `locales/`, with its arguments,
//! and is put into a language only when it is drawn.

/// The text with this key, such as `t!(page_number, number = 2, pages = 5)`. A key or an argument
/// that the catalogues lack does not compile, and neither does one that is left out.
macro_rules! t {
    ($key:ident $(, $argument:ident = $value:expr)* $(,)?) => {
        $crate::text::keys::$key { $($argument: $crate::text::Text::from($value)),* }.text()
    };
}

mod isolate;
mod language;
mod letters;
mod phrase;
#[cfg(test)]
mod tests;

#[allow(non_camel_case_types, reason = "each is named as its key")]
pub mod keys {
    use super::Text;
    use super::phrase::{Case, Hole, Phrase};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

use std::fmt;

pub use isolate::{Run, runs};
pub use language::Language;
pub use letters::unmarked;
use phrase::Phrase;
pub(crate) use t;

/// Words in no language yet. Two are equal if they say the same in the same way.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Text(Node);

#[derive(Clone, Default, PartialEq, Eq)]
enum Node {
    #[default]
    Empty,
    Phrase(&'static Phrase, Vec<Text>),
    /// Counted in halves.
    Number(i64),
    Verbatim(String),
    /// With the tag of each language.
    Translated(Vec<(&'static str, String)>),
    Joined(&'static str, Vec<Text>),
    Capitalised(Box<Text>),
}

impl Text {
    /// Inlined, it would be most of the code of every `t!`.
    #[inline(never)]
    fn phrase<const N: usize>(phrase: &'static Phrase, arguments: [Self; N]) -> Self {
        Self(Node::Phrase(phrase, arguments.into()))
    }

    pub fn halves(halves: i64) -> Self {
        Self(Node::Number(halves))
    }

    /// What somebody has typed, such as a name. Its direction cannot reach the words around it.
    pub fn typed(text: &str) -> Self {
        Self(Node::Verbatim(isolate::isolate(text)))
    }

    /// Words that bring their own translations. A language that has none gets the last.
    pub fn translated(versions: Vec<(&'static str, String)>) -> Self {
        Self(Node::Translated(versions))
    }

    /// Leaves out the parts that are empty.
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        if parts.len() > 1 {
            return Self(Node::Joined(separator, parts));
        }
        parts.pop().unwrap_or_default()
    }

    #[must_use]
    pub fn capitalised(self) -> Self {
        Self(Node::Capitalised(Box::new(self)))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == Node::Empty
    }

    pub fn say(&self, language: Language) -> String {
        isolate::plain(&self.marked(language))
    }

    /// Like [`Text::say`], with marks around what was typed, for [`runs`] to find.
    pub fn marked(&self, language: Language) -> String {
        let mut words = String::new();
        self.write(language, &mut words);
        words
    }

    fn write(&self, language: Language, out: &mut String) {
        match &self.0 {
            Node::Empty => {}
            Node::Phrase(phrase, arguments) => phrase.write(arguments, language, out),
            Node::Number(halves) => {
                let whole = format!("{}{}", if *halves < 0 { "-" } else { "" }, halves.abs() / 2);
                match halves % 2 {
                    0 => out.push_str(&whole),
                    _ => t!(and_a_half, whole = whole).write(language, out),
                }
            }
            Node::Verbatim(text) => out.push_str(text),
            Node::Translated(versions) => {
                let own = versions.iter().find(|(tag, _)| *tag == language.tag());
                out.push_str(own.or(versions.last()).map_or("", |(_, text)| text));
            }
            Node::Joined(separator, parts) => {
                for (index, part) in parts.iter().enumerate() {
                    out.push_str(if index == 0 { "" } else { separator });
                    part.write(language, out);
                }
            }
            Node::Capitalised(text) => {
                let words = text.marked(language);
                let mut letters = words.chars();
                out.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
            }
        }
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.say(Language::default()).fmt(formatter)
    }
}

/// Words that are the same in every language, such as a point's name.
impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(if text.is_empty() { Node::Empty } else { Node::Verbatim(text) })
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Text {
            fn from(number: $type) -> Self {
                Self::halves(i64::try_from(number as u64).unwrap_or(i64::MAX).saturating_mul(2))
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize);
