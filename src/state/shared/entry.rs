//! A stored game, as far as is known without replaying it.

use super::Who;
use crate::engine::{PerSide, Side};
use crate::format::save;
use crate::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// `None` if the save cannot be read.
    players: Option<PerSide<Who>>,
    file: Option<String>,
    title: Option<String>,
    /// Of a collection: how many of its games are solved, and how many there are.
    pub members: Option<(usize, usize)>,
    /// In milliseconds since 1970.
    pub updated: Option<u64>,
}

impl Entry {
    pub fn of(text: &str) -> Self {
        let Ok(save::Heading { link, title, details }) = save::peek(text) else {
            return Self::default();
        };
        // A collection goes by its first game, whichever is open.
        let later = details.collection.as_ref().filter(|collection| collection.index > 0);
        let first = later.and_then(|it| it.members.first()).map(|member| member.label.clone());
        Self {
            players: Some(PerSide::from_fn(|side| Who::new(link.kind, side, &link.players[side]))),
            file: details.file,
            title: first.or(title).filter(|title| !title.is_empty()),
            members: details.collection.map(|collection| save::Member::tally(&collection.members)),
            updated: Some(details.updated),
        }
    }

    /// The players or, for a collection or a record that names none, its title or its file.
    pub fn name(&self) -> Text {
        let Some(players) = &self.players else { return Text::default() };
        let (title, file) = (self.title.as_deref(), self.file.as_deref());
        if self.members.is_some() {
            return file.or(title).map_or_else(|| t!(collection), Text::typed);
        }
        match title.or(file).filter(|_| players.iter().all(|who| who.name.is_none())) {
            Some(name) => Text::typed(name),
            None => Text::join(" – ", Side::BOTH.map(|side| players[side].name())),
        }
    }

    /// All that a search looks through.
    pub fn searched(&self) -> Text {
        let [title, file] = [&self.title, &self.file].map(|it| it.as_deref().unwrap_or_default());
        Text::join(" ", [self.name(), title.into(), file.into()])
    }
}
