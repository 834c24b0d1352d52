//! The words that problem sites put into a comment for their programs, and not for the solver.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Right,
    /// The reply to prefer.
    Choice,
    Force,
    /// A reply to avoid.
    NotThis,
}

/// As goproblems.com spells them. They may be glued to each other and to the words around them.
const SPELLINGS: [(&str, Token); 4] = [
    ("RIGHT", Token::Right),
    ("CHOICE", Token::Choice),
    ("FORCE", Token::Force),
    ("NOTTHIS", Token::NotThis),
];

pub fn has(comment: &str, token: Token) -> bool {
    find(comment).iter().any(|(_, found)| *found == token)
}

pub fn remove(comment: &str) -> String {
    let (mut words, mut from) = (String::new(), 0);
    for (Range { start, end }, _) in find(comment) {
        words += &comment[from..start];
        from = end;
    }
    words += &comment[from..];
    if from == 0 { words } else { words.trim().to_owned() }
}

/// In the order of the text.
fn find(comment: &str) -> Vec<(Range<usize>, Token)> {
    let mut found = Vec::from_iter(plus(comment));
    let mut from = 0;
    while let Some(start) = comment[from..].find(char::is_uppercase).map(|at| from + at) {
        let capitals = comment[start..].find(|it: char| !it.is_uppercase());
        from = capitals.map_or(comment.len(), |length| start + length);
        let run = spell(&comment[start..from], start);
        let Some(end) = run.last().map(|(range, _)| range.end) else { continue };
        let mut after = comment[end..].chars();
        let is_whole = match (after.next(), after.next()) {
            // As in "RIGHTWell done".
            (Some(next), Some(second)) if next.is_uppercase() => second.is_lowercase(),
            (next, _) => !next.is_some_and(char::is_alphabetic),
        };
        if is_whole && (run.len() > 1 || !is_in_a_sentence(&comment[..start], &comment[end..])) {
            found.extend(run);
        }
    }
    found
}

/// The tokens that `capitals` begin with. They stand at `offset` in their comment.
fn spell(mut capitals: &str, mut offset: usize) -> Vec<(Range<usize>, Token)> {
    let mut run = Vec::new();
    while let Some(&(word, token)) = SPELLINGS.iter().find(|(word, _)| capitals.starts_with(word)) {
        run.push((offset..offset + word.len(), token));
        (capitals, offset) = (&capitals[word.len()..], offset + word.len());
    }
    run
}

fn is_in_a_sentence(before: &str, after: &str) -> bool {
    let Some(before) = before.strip_suffix(' ') else { return false };
    let word = before.rsplit(' ').next().unwrap_or_default().to_lowercase();
    let goes_on = after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_lowercase));
    ["not", "the", "lower", "upper", "top", "bottom"].contains(&&*word)
        || goes_on && before.ends_with(char::is_alphanumeric)
}

/// Tsumego Hero begins a right line's comment with a plus. "+5 points" is a number.
fn plus(comment: &str) -> Option<(Range<usize>, Token)> {
    let rest = comment.trim_start().strip_prefix('+')?;
    let end = comment.len() - rest.len();
    (!rest.starts_with(|it: char| it.is_ascii_digit())).then_some((end - 1..end, Token::Right))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_marks_its_line_and_leaves_the_words_around_it() {
        for (comment, words) in [
            ("RIGHT", ""),
            ("Well done.RIGHT", "Well done."),
            ("killsRIGHT", "kills"),
            ("Black lives RIGHT", "Black lives"),
            ("RIGHTWell done", "Well done"),
            ("CHOICERIGHT", ""),
            ("FORCE Ko. RIGHTNOTTHIS", "Ko."),
            ("COPYRIGHT Anna. RIGHT", "COPYRIGHT Anna."),
            ("RIGHT A1 is not RIGHT.", "A1 is not RIGHT."),
            (" + Viena acs.", "Viena acs."),
        ] {
            assert_eq!((has(comment, Token::Right), &*remove(comment)), (true, words), "{comment}");
        }
    }

    #[test]
    fn words_that_only_look_like_one_stay() {
        for comment in [
            "COPYRIGHT",
            "RIGHTS",
            "FORCED",
            "Play RIGHT here",
            "On the RIGHT.",
            "To the lower RIGHT.",
            "+5",
            "B+R",
            "Ā",
        ] {
            assert_eq!((has(comment, Token::Right), &*remove(comment)), (false, comment));
        }
    }
}
