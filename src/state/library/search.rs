//! Finding a game by its words, whatever their case and their accents.

use crate::text::unmarked;

pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a text that has been [folded](fold) holds every word.
    pub fn finds(&self, text: &str) -> bool {
        self.0.iter().all(|word| text.match_indices(word).any(|(at, _)| stands(text, at, word)))
    }
}

/// A number counts only as a whole: "9x9" is not in "19x9", nor "1." in "10.". Nor is "go" in "Igors".
fn stands(text: &str, at: usize, word: &str) -> bool {
    let (before, after) = (&text[..at], &text[at + word.len()..]);
    let is_digit = |letter: char| letter.is_ascii_digit();
    match word {
        "go" => !before.ends_with(char::is_alphabetic),
        _ if word.ends_with(is_digit) && after.starts_with(is_digit) && word.len() < 3 => false,
        _ => !(word.starts_with(is_digit) && before.ends_with(is_digit)),
    }
}

/// Lower case, with Latvian letters and the sign of a size as they are typed on a keyboard that
/// lacks them.
pub fn fold(text: &str) -> String {
    let fold = |letter: char| match letter {
        '×' => 'x',
        _ if letter.is_ascii() => letter,
        _ => unmarked(letter).unwrap_or(letter),
    };
    text.to_lowercase().chars().map(fold).collect()
}
