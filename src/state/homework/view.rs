//! What the page of a set shows.

use std::sync::Arc;

use super::page::CARDS_ON_A_PAGE;
use super::{Card, Played, Results, Selection, Sets, Worksheet, built_in};
use crate::state::shared::{Source, Stage, Workspace, check};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct SetView {
    pub title: String,
    pub is_pupils: bool,
    pub count: usize,
    pub cards: Arc<Vec<Card>>,
    pub selected: Option<usize>,
    /// An index.
    pub page: usize,
    pub pages: usize,
    pub can_undo: bool,
    /// Names the members that cannot be sent.
    pub faults: Option<Text>,
    pub can_send_some: bool,
    /// Names those whose answer is only guessed.
    pub doubts: Option<Text>,
    /// The built-in themes and lessons, and how many of them are themes.
    pub sources: (Vec<Text>, usize),
    pub choice: Selection,
    pub results: Option<Arc<Results>>,
    pub played: Option<Played>,
    pub can_restore_pupil: bool,
    pub prints_answers: bool,
    pub worksheet: Option<Arc<Worksheet>>,
    pub source: Source,
}

impl Sets {
    pub fn view(&self, workspace: &Workspace) -> Option<SetView> {
        let (page, open) = (self.page.as_ref()?, workspace.shown_at(Stage::Set)?);
        let faults = page.inventory.faults();
        let played = page.inspected.zip(page.results.as_ref());
        Some(SetView {
            title: open.title().unwrap_or_default(),
            is_pupils: open.is_pupils(),
            count: page.inventory.members.len(),
            cards: Arc::clone(&page.cards),
            selected: page.selected,
            page: page.page,
            pages: page.inventory.members.len().div_ceil(CARDS_ON_A_PAGE),
            can_undo: !page.undo.is_empty(),
            can_send_some: faults.contains(&None),
            faults: check::name_faults(faults.into_iter()),
            doubts: page.inventory.doubts(),
            sources: self.shelf.course().map(built_in::sources).unwrap_or_default(),
            choice: self.choice,
            results: page.results.clone(),
            played: played
                .and_then(|(cell, results)| results.played(cell, &page.inventory.members)),
            can_restore_pupil: page.removed.is_some(),
            prints_answers: page.prints_answers,
            worksheet: page.worksheet.clone(),
            source: Source { members: None, notices: Vec::new(), ..Source::of(open, workspace) },
        })
    }
}
