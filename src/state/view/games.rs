//! The list of saved games. Only the page of it that is shown has its games replayed.

use super::{Awaited, BoardView, Verdict, Who};
use crate::engine::PerSide;
use crate::engine::mnk::Tally;
use crate::format::save;

/// Keeps the list quick to draw and to walk through, however many games there are.
const GAMES_ON_A_PAGE: usize = 25;

/// A stored game, as far as is known without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    /// `None` if the save cannot be read.
    pub players: Option<PerSide<Who>>,
    pub file: Option<String>,
    pub title: Option<String>,
    /// Of a collection: how many of its games are solved, and how many there are.
    pub members: Option<(usize, usize)>,
    updated: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub players: PerSide<Who>,
    pub board: BoardView,
    /// `None` while the game is unfinished.
    pub verdict: Option<Verdict>,
    pub tally: Option<Tally>,
    pub is_problem: bool,
    /// In a game with a friend.
    pub awaited: Option<Awaited>,
}

/// One page of the games that a search finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// An index.
    pub page: usize,
    pub pages: usize,
}

impl Entry {
    pub(in crate::state) fn new(key: String, text: &str) -> Self {
        let Ok(save::Heading { link, title, details }) = save::peek(text) else {
            return Self {
                key,
                players: None,
                file: None,
                title: None,
                members: None,
                updated: None,
            };
        };
        let players = PerSide::from_fn(|side| Who::new(link.kind, side, &link.players[side]));
        // A collection goes by its first game, whichever is open.
        let later = details.collection.as_ref().filter(|collection| collection.index > 0);
        let first = later.and_then(|it| it.members.first()).map(|member| member.label.clone());
        let title = first.or(title).filter(|title| !title.is_empty());
        let members = details.collection.map(|collection| collection.tally());
        Self {
            key,
            players: Some(players),
            file: details.file,
            title,
            members,
            updated: Some(details.updated),
        }
    }

    /// Milliseconds since 1970.
    pub fn updated(&self) -> Option<u64> {
        self.updated
    }
}

impl Listing {
    /// The entries whose `title` holds every word of `query`, whatever the case and the accents.
    /// A page past the end gives the last.
    pub fn new(
        entries: &[Entry],
        query: &str,
        page: usize,
        title: impl Fn(&Entry) -> String,
    ) -> Self {
        let query = fold(query);
        let words: Vec<_> = query.split_whitespace().collect();
        let matches = |entry: &&Entry| {
            words.is_empty() || {
                let title = fold(&title(entry));
                words.iter().all(|word| title.contains(word))
            }
        };
        let found: Vec<_> = entries.iter().filter(matches).collect();
        let pages = found.len().div_ceil(GAMES_ON_A_PAGE);
        let page = page.min(pages.saturating_sub(1));
        let shown = found.into_iter().skip(page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        Self { entries: shown.cloned().collect(), page, pages }
    }
}

/// Lower case, with Latvian letters as they are typed on a keyboard that lacks them.
fn fold(text: &str) -> String {
    const ACCENTED: &str = "āčēģīķļņšūž";
    const PLAIN: &str = "acegiklnsuz";
    let plain = |letter| ACCENTED.chars().zip(PLAIN.chars()).find(|&(it, _)| it == letter);
    text.to_lowercase().chars().map(|letter| plain(letter).map_or(letter, |(_, it)| it)).collect()
}
