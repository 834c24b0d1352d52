//! A mark of a player's own, in place of the cross or the nought.

use unicode_segmentation::UnicodeSegmentation;

use crate::engine::Side;

/// The longest emoji sequence in Unicode, a kiss with two skin tones, has 10 code points.
const MAX_CODE_POINTS: usize = 12;

/// One visible character or emoji, as a reader counts them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkError {
    NotOneCharacter,
    Invisible,
}

impl Mark {
    /// A mark that a player has just typed.
    pub fn typed(text: &str) -> Result<Self, MarkError> {
        let characters = |text: &str| text.graphemes(true).count();
        if characters(text) != 1 {
            Err(MarkError::NotOneCharacter)
        } else if characters(&format!("a{text}")) == 1 {
            // A combining character with nothing to sit on.
            Err(MarkError::Invisible)
        } else {
            Self::new(text)
        }
    }

    /// A stored mark. It is not counted again, since a later Unicode may count it otherwise.
    pub fn new(text: &str) -> Result<Self, MarkError> {
        if text.chars().count() > MAX_CODE_POINTS {
            Err(MarkError::NotOneCharacter)
        } else if text.chars().next().is_none_or(is_invisible) {
            Err(MarkError::Invisible)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether two players could not tell the marks apart: they differ at most in invisible parts.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.visible().eq(other.visible())
    }

    /// The side whose drawn cross or nought this mark spells.
    pub fn spells(&self) -> Option<Side> {
        match self.as_str() {
            "X" | "x" => Some(Side::First),
            "O" | "o" => Some(Side::Second),
            _ => None,
        }
    }

    fn visible(&self) -> impl Iterator<Item = char> {
        // Tags and joiners stay: they make another flag or another emoji.
        self.0
            .trim_end_matches('\u{200D}')
            .chars()
            .filter(|c| !matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{200C}'))
    }
}

/// Space, controls, Unicode's default-ignorable code points, and the blank Braille cell.
fn is_invisible(first: char) -> bool {
    let ignorable = matches!(first,
        '\u{AD}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FEFF}'
        | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}'
        | '\u{E0000}'..='\u{E0FFF}');
    first.is_whitespace() || first.is_control() || ignorable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sequences_and_flags_count_as_one_character() {
        for text in ["Ā", "A\u{304}", "★", "🐱", "🇱🇻", "👨‍👩‍👧‍👦", "👍🏽", "1️⃣", "<"]
        {
            assert!(Mark::typed(text).is_ok(), "{text}");
        }
    }

    #[test]
    fn several_characters_and_invisible_ones_are_refused() {
        for text in ["", "ab", "🇱🇻🇪🇪", "🐱🐶"] {
            assert_eq!(Mark::typed(text), Err(MarkError::NotOneCharacter), "{text}");
        }
        for text in [" ", "\u{200B}", "\u{200D}", "\u{FE0F}", "\u{301}", "\u{3164}", "\u{7}"] {
            assert_eq!(Mark::typed(text), Err(MarkError::Invisible), "{text:?}");
        }
    }

    #[test]
    fn a_variation_selector_does_not_make_another_mark() {
        let mark = |text| Mark::typed(text).unwrap();
        assert!(mark("❤").looks_like(&mark("❤\u{FE0F}")));
        assert!(!mark("👍").looks_like(&mark("👍🏽")));
    }
}
