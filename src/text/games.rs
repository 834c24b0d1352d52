//! The words of the list of games.

use super::headline::verdict;
use super::isolate::isolate;
use super::number::Noun;
use super::{Label, Say, learn};
use crate::engine::Side;
use crate::state::view::{Entry, Listing, Summary};
use crate::state::{Imported, Language};

/// The players or, for a collection or a record that names none, its title or its file.
pub fn title(entry: &Entry, language: Language) -> String {
    let Some(players) = &entry.players else { return String::new() };
    let (title, file) = (entry.title.as_deref(), entry.file.as_deref());
    let name = match entry.members {
        Some(_) => file.or(title).or(Some(Label::COLLECTION.get(language))),
        None => title.or(file).filter(|_| players.iter().all(|who| who.name.is_none())),
    };
    name.map_or_else(|| Side::BOTH.map(|side| players[side].say(language)).join(" – "), isolate)
}

/// All that a search looks through.
pub fn searched(entry: &Entry, language: Language) -> String {
    let [name, file] = [&entry.title, &entry.file].map(|it| it.as_deref().unwrap_or_default());
    format!("{} {name} {file}", title(entry, language))
}

/// `members` is the entry's.
pub fn result(summary: &Summary, members: Option<(usize, usize)>, language: Language) -> String {
    let state = match (members, &summary.verdict) {
        (Some(tally), _) if summary.is_problem => learn::solved(tally, language),
        (Some((_, games)), _) => Noun::GAME.count(games, language),
        (None, Some(end)) => verdict(end, &summary.players, language),
        (None, None) if summary.is_problem => say!(language, "Uzdevums", "Problem"),
        (None, None) => say!(language, "Nav pabeigta", "Unfinished"),
    };
    let state = summary.awaited.map_or(state, |awaited| awaited.say(language));
    match summary.tally {
        Some(tally) => {
            format!("{} : {} · {state}", tally.wins[Side::First], tally.wins[Side::Second])
        }
        None => state,
    }
}

pub fn board(Summary { board, .. }: &Summary, language: Language) -> String {
    let game = Label::game(board.kind).get(language);
    format!("{game} {}×{}", board.size.columns(), board.size.rows())
}

/// `iso` is YYYY-MM-DD.
pub fn date(iso: &str, language: Language) -> String {
    match language {
        Language::Latvian => iso.rsplit('-').collect::<Vec<_>>().join("."),
        Language::English => iso.to_owned(),
    }
}

pub fn page_number(&Listing { page, pages, .. }: &Listing, language: Language) -> String {
    let number = page + 1;
    say!(language, "{number}. lapa no {pages}", "Page {number} of {pages}")
}

/// Names the latest of the games that storage has refused.
pub fn unsaved(entries: &[Entry], language: Language) -> String {
    let name = entries.last().map(|entry| title(entry, language)).unwrap_or_default();
    let others = match entries.len().saturating_sub(1) {
        0 => String::new(),
        count => say!(language, " (un vēl {count})", " (and {count} more)"),
    };
    say!(
        language,
        "Spēle netiek saglabāta: {name}{others}. Pārlūka krātuve ir pilna vai bloķēta.",
        "A game is not being saved: {name}{others}. The browser’s storage is full or blocked."
    )
}

impl Say for Imported {
    fn say(&self, language: Language) -> String {
        let Self { added, merged, known, unreadable, refused, has_progress } = *self;
        let rest = [
            (merged, say!(language, "Papildinātas: {merged}.", "Updated: {merged}.")),
            (
                has_progress.into(),
                say!(
                    language,
                    "Pievienots arī mācībās paveiktais.",
                    "Progress in lessons was added too."
                ),
            ),
            (known, say!(language, "Jau bija sarakstā: {known}.", "Already here: {known}.")),
            (
                unreadable,
                say!(
                    language,
                    "Bojātas vai no jaunākas versijas: {unreadable}.",
                    "Damaged or from a newer version: {unreadable}."
                ),
            ),
            (
                refused,
                say!(
                    language,
                    "Nav saglabātas, jo krātuve ir pilna vai bloķēta: {refused}.",
                    "Not stored, since storage is full or blocked: {refused}."
                ),
            ),
        ];
        let mut sentences =
            vec![say!(language, "Importētās spēles: {added}.", "Games imported: {added}.")];
        sentences.extend(rest.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words));
        sentences.join(" ")
    }
}
