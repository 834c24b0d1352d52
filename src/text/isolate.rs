//! Keeps a typed name from changing the direction of the sentence that it stands in.
//!
//! Sentences carry names between Unicode's isolate marks, and the page draws those runs apart.

const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';

/// A stretch of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run<'a> {
    Ours(&'a str),
    Typed(&'a str),
}

/// Drops the controls of direction, with which a name could reach out of its own run.
pub(super) fn isolate(name: &str) -> String {
    let is_control = |it: &char| matches!(it, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name: String = name.chars().filter(|it| !is_control(it)).collect();
    format!("{OPEN}{name}{CLOSE}")
}

pub fn runs(sentence: &str) -> impl Iterator<Item = Run<'_>> {
    let pieces = sentence.split([OPEN, CLOSE]).enumerate().filter(|(_, piece)| !piece.is_empty());
    pieces.map(|(place, piece)| if place % 2 == 0 { Run::Ours(piece) } else { Run::Typed(piece) })
}

/// Without the marks.
pub(super) fn plain(sentence: &str) -> String {
    sentence.replace([OPEN, CLOSE], "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_end_its_own_run_or_override_the_direction() {
        let sentence = format!("Uzvarēja {}!", isolate("An\u{2069}\u{202E}na"));
        let expected = [Run::Ours("Uzvarēja "), Run::Typed("Anna"), Run::Ours("!")];
        assert_eq!(runs(&sentence).collect::<Vec<_>>(), expected);
    }
}
