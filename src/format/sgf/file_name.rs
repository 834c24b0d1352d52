//! The name that a record is saved under.

use crate::engine::{Game, GameRef, Side};

/// Leaves room for the date, within the 255 bytes that file systems allow.
const LONGEST_PART: usize = 28;

/// After the file that `game` came from, or else its players or its title, and its date.
pub(crate) fn file_name(game: GameRef, original: Option<&str>, date: &str, ending: &str) -> String {
    if let Some(original) = original {
        let stem = original.rsplit_once('.').map_or(original, |(stem, _)| stem);
        return format!("{stem}.{ending}");
    }
    let names = Side::BOTH.map(|side| game.players()[side].name.as_deref());
    let title = game.title();
    let title = Some(title.as_str()).filter(|_| names == [None, None]);
    let mut parts: Vec<_> = names.into_iter().chain([title]).flatten().map(safe).collect();
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() {
        parts.push("laukums".to_owned());
    }
    let stated = if let Game::Go(game) = game { game.info.date.as_deref() } else { None };
    parts.push(safe(stated.unwrap_or(date)));
    format!("{}.{ending}", parts.join("-").trim_end_matches('-'))
}

/// After a title, if it has one.
pub(crate) fn plain_name(title: &str, ending: &str) -> String {
    let stem = Some(safe(title)).filter(|stem| !stem.is_empty());
    format!("{}.{ending}", stem.as_deref().unwrap_or("laukums"))
}

/// The letters and digits of `text`, with a hyphen for whatever lay between them.
fn safe(text: &str) -> String {
    let words: Vec<_> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    words.join("-").chars().take(LONGEST_PART).collect()
}
