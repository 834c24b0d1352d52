//! The page of one set: what is chosen on it, and changing its members.

use std::sync::Arc;

use super::arranging::Arrangement;
use super::inventory::{Card, Inventory};
use super::{Results, Worksheet, list};
use crate::engine::Game;
use crate::format::homework::Work;
use crate::format::save::Member;
use crate::state::shared::store::Stamp;
use crate::state::shared::{CursorPlace, OpenDocument, Outcome, Response, homework};
use crate::text::{Text, t};

pub const CARDS_ON_A_PAGE: usize = 24;
const UNDO_STEPS: usize = 20;

pub struct SetPage {
    pub key: String,
    pub selected: Option<usize>,
    pub inspected: Option<(usize, usize)>,
    pub prints_answers: bool,
    pub page: usize,
    /// The members before each of the last changes.
    pub undo: Vec<Vec<Member>>,
    /// The member whose title is being typed, which is one change however many keys it takes.
    retitled: Option<usize>,
    /// The report that was last taken out of the table.
    pub removed: Option<Work>,
    pub worksheet: Option<Arc<Worksheet>>,

    /// That of the document which all below was made of. `None` once that is out of date.
    stamp: Option<Option<Stamp>>,
    pub inventory: Inventory,
    pub cards: Arc<Vec<Card>>,
    pub results: Option<Arc<Results>>,
}

impl SetPage {
    /// A pupil prints no answers unless they ask to.
    pub fn new(open: &OpenDocument) -> Self {
        Self {
            key: open.key.clone(),
            selected: None,
            inspected: None,
            prints_answers: !open.is_pupils(),
            page: 0,
            undo: Vec::new(),
            retitled: None,
            removed: None,
            worksheet: None,
            stamp: None,
            inventory: Inventory::default(),
            cards: Arc::default(),
            results: None,
        }
    }

    /// Its undo would also take back whatever is done on another screen meanwhile.
    pub fn leave(&mut self) {
        (self.undo, self.retitled, self.worksheet, self.inspected, self.stamp) = Default::default();
    }

    pub fn touch(&mut self) {
        self.stamp = None;
    }

    pub fn follow(&mut self, open: &OpenDocument) {
        let known = self.stamp.replace(open.stamp());
        if known == Some(open.stamp()) {
            return;
        }
        if self.inventory.update(open.members()) {
            self.worksheet = None;
            // Another tab has changed them.
            self.undo.retain(|_| known.is_none());
        }
        let count = self.inventory.members.len();
        self.selected = self.selected.filter(|&index| index < count);
        self.page = self.page.min(count.saturating_sub(1) / CARDS_ON_A_PAGE);
        let first = self.page * CARDS_ON_A_PAGE;
        self.cards = Arc::new(self.inventory.cards(first..count.min(first + CARDS_ON_A_PAGE)));
        self.results = Results::of(open.homework().reports, &self.inventory.ids()).map(Arc::new);
    }

    pub fn select(&mut self, index: usize) {
        self.selected = Some(index).filter(|_| self.selected != Some(index));
    }

    pub fn turn_to(&mut self, page: usize) {
        (self.page, self.selected) = (page, None);
    }

    pub fn arrange(&mut self, open: &mut OpenDocument, how: Arrangement) -> Response {
        let Some(index) = self.selected else { return Ok(Outcome::default()) };
        // Its likeness could be looked into in its place.
        if matches!(how, Arrangement::Duplicate | Arrangement::Rotate | Arrangement::SwapColours) {
            open.look_at(index, CursorPlace::Opening)?;
            open.note_shown();
        }
        let (mut members, is_typing) = (open.members(), matches!(how, Arrangement::Retitle(_)));
        let (place, remark) = how.apply(&mut members, index)?;
        self.selected = place;
        self.page = place.map_or(self.page, |index| index / CARDS_ON_A_PAGE);
        if is_typing {
            if self.retitled != Some(index) {
                self.remember(open);
                self.retitled = Some(index);
            }
            open.set_members(members, index);
            return Ok(Outcome::default());
        }
        self.remember(open);
        put(open, members, place.unwrap_or(0));
        Ok(Outcome::default().saying(remark))
    }

    /// Opens the last of them.
    pub fn add(&mut self, open: &mut OpenDocument, problems: &[Game]) -> Outcome {
        self.remember(open);
        let mut members = open.members();
        members.extend(problems.iter().map(|it| Member::from_game(it.borrowed(), Vec::new())));
        let last = members.len().saturating_sub(1);
        (self.page, self.selected) = (last / CARDS_ON_A_PAGE, None);
        put(open, members, last);
        Outcome::default()
    }

    pub fn undo(&mut self, open: &mut OpenDocument) -> Outcome {
        let Some(members) = self.undo.pop() else { return Outcome::default() };
        (self.selected, self.retitled) = (None, None);
        put(open, members, 0);
        Outcome::default().saying(t!(edit_undone))
    }

    pub fn remove_pupil(&mut self, open: &mut OpenDocument, row: usize) -> Outcome {
        let Some(pupil) = self.results.as_ref().and_then(|it| it.pupils.get(row)) else {
            return Outcome::default();
        };
        let (mut homework, name) = (open.homework(), Text::typed(&pupil.name));
        homework.file(&pupil.work).set_removed(true);
        open.set_homework(&homework);
        (self.removed, self.inspected) = (Some(pupil.work.clone()), None);
        Outcome::default().saying(t!(pupil_removed, name = name))
    }

    pub fn restore_pupil(&mut self, open: &mut OpenDocument) {
        if let Some(work) = self.removed.take() {
            let mut homework = open.homework();
            homework.file(&work).set_removed(false);
            open.set_homework(&homework);
        }
    }

    fn remember(&mut self, open: &OpenDocument) {
        self.retitled = None;
        self.undo.push(open.members());
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        self.touch();
    }
}

/// Gives the set these members, and opens the one at `index`. Attempts go with their problems.
fn put(open: &mut OpenDocument, mut members: Vec<Member>, index: usize) {
    let mut kept = open.homework();
    homework::add_solved(&mut kept.own, &open.members());
    homework::follow(&mut kept.own, &mut members);
    if open.identity.homework.is_some() || !kept.own.attempts.is_empty() {
        open.set_homework(&kept);
    }
    if members.is_empty() {
        members.push(Member::from_game(list::stand_in().borrowed(), Vec::new()));
        open.identity.title.get_or_insert_default();
    }
    open.set_members(members, index);
}
