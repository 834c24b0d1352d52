//! What the page shows while nothing is on the board: the list of lessons and problems, or today.

use super::serving::Stock;
use super::{Learn, Learners, Lesson, RatingView, Today};
use crate::engine::Kind;
use crate::state::shared::course::{File, kind, words};
use crate::state::shared::{Topic, Workspace};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overview {
    Loading,
    Failed,
    Contents(Contents),
    Today(Today),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub lessons: Vec<Lesson>,
    pub next_lesson: Option<Lesson>,
    pub themes: Vec<Theme>,
    /// `None` if the problems' own ratings did not come.
    pub rating: Option<RatingView>,
    pub is_daily_solved: bool,
    pub level: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub topic: Topic,
    pub kind: Kind,
    pub title: Text,
    /// At a first try.
    pub solved: usize,
}

impl Learn {
    pub fn overview(&self, workspace: &Workspace) -> Option<Overview> {
        let topic = workspace.navigation.route().topic();
        let missing = self.missing(workspace, topic);
        Some(match topic {
            _ if self.open.is_some() => return None,
            _ if missing.iter().any(|&file| self.shelf.has_failed(file)) => Overview::Failed,
            _ if !missing.is_empty() => Overview::Loading,
            Some(topic) if topic.name() == Topic::TODAY => Overview::Today(self.today(workspace)),
            _ => Overview::Contents(self.contents(workspace)),
        })
    }

    pub fn learners(&self, _: &Workspace) -> Option<Learners> {
        Some(self.learners.clone())
    }

    fn contents(&self, workspace: &Workspace) -> Contents {
        let theme = |name: &str, kind, title, source| {
            let topic =
                self.level.map_or_else(|| name.to_owned(), |level| format!("{name}-{level}"));
            Some(Theme {
                topic: Topic::new(&topic)?,
                kind,
                title,
                solved: self.tally(workspace, source).0,
            })
        };
        let mixed = Kind::ALL.map(|kind| {
            theme(Topic::mixed(kind), kind, t!(mixed_problems), Stock::Game(kind, None))
        });
        let sets = self.shelf.sets().iter().enumerate();
        let sets = sets.map(|(index, set)| {
            theme(&set.id, kind(set.game), words(&set.title), Stock::Set(index, None))
        });
        let (daily, today) = (self.server(workspace).daily(), workspace.today());
        Contents {
            lessons: self
                .shelf
                .chapters()
                .iter()
                .filter_map(|it| Lesson::of(it, &self.standing))
                .collect(),
            next_lesson: Lesson::next(&self.shelf, &self.standing),
            themes: mixed.into_iter().chain(sets).flatten().collect(),
            rating: self
                .shelf
                .has(File::Ratings)
                .then(|| RatingView::of(&self.standing.problems, today)),
            is_daily_solved: daily
                .is_some_and(|id| self.standing.card(id).solved_on == Some(today)),
            level: self.level,
        }
    }
}
