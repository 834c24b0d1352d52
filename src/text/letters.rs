//! The Latvian alphabet, for searching and sorting.

const MARKED: &str = "āčēģīķļņšūž";
const PLAIN: &str = "acegiklnsuz";

/// A small letter without its mark. `None` if it has none.
pub fn unmarked(letter: char) -> Option<char> {
    MARKED.chars().zip(PLAIN.chars()).find_map(|(it, plain)| (it == letter).then_some(plain))
}
