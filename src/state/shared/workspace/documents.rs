//! The documents that a tab has open, and which of them shows.

use super::Workspace;
use crate::engine::{Game, Kind, Seat, TimeControl};
use crate::format::friend::Correspondence;
use crate::format::link::LINEAGE_BITS;
use crate::state::shared::friend::Friend;
use crate::state::shared::session::Computer;
use crate::state::shared::store::{self, Operation, Request};
use crate::state::shared::tab_memory::{LeftOff, REVIEW_SEQUEL};
use crate::state::shared::{
    CursorPlace, Document, Errand, Identity, Match, OpenDocument, Outcome, Response, ResumePoint,
    Route, Stage,
};

const SAVED_AT_EVERY_KEY: usize = 20;
const TYPING_PAUSE_MILLIS: u64 = 600;

impl Workspace {
    /// Returns to where this tab left each kind or, in a new tab, to where any tab last was.
    pub(super) fn resume(&mut self) {
        let mut points = Vec::new();
        for kind in Kind::ALL {
            let latest = || (self.settings.resume[kind].clone(), CursorPlace::Opening);
            let (LeftOff { key, stage, member }, cursor) =
                self.tab.recall(kind).unwrap_or_else(latest);
            self.navigation.restore(kind, stage);
            points.extend((!key.is_empty()).then_some(ResumePoint { kind, key, member, cursor }));
        }
        self.is_resuming = !points.is_empty();
        self.errands.extend(self.is_resuming.then_some(Errand::Reopen(points)));
    }

    /// Ends `Errand::Reopen`.
    pub fn resume_with(&mut self, documents: Vec<OpenDocument>) {
        self.is_resuming = false;
        for mut open in documents {
            let kind = open.kind();
            open.rescue_clock(self.now);
            self.documents[kind] = Some(open);
        }
    }

    pub fn document(&self, kind: Kind) -> Option<&OpenDocument> {
        self.documents[kind].as_ref()
    }

    /// The document of `kind` if it is at `stage`, even while another route shows.
    pub fn document_at(&self, kind: Kind, stage: Stage) -> Option<&OpenDocument> {
        self.document(kind).filter(|_| self.navigation.stage(kind) == stage)
    }

    /// The document on the screen.
    pub fn shown(&self) -> Option<&OpenDocument> {
        self.documents[self.shown_kind()?].as_ref()
    }

    /// The same, if it is at `stage`.
    pub fn shown_at(&self, stage: Stage) -> Option<&OpenDocument> {
        self.document_at(self.shown_kind()?, stage)
    }

    /// For a change that is not saved, or that is noted in the document by hand.
    pub fn shown_mut(&mut self) -> Option<&mut OpenDocument> {
        let kind = self.shown_kind()?;
        self.documents[kind].as_mut()
    }

    /// Works on the document on the screen. What that changes is saved at the end of the update.
    pub fn change(&mut self, work: impl FnOnce(&mut OpenDocument) -> Response) -> Response {
        let Some(open) = self.shown_mut() else { return Ok(Outcome::default()) };
        let outcome = work(open)?;
        open.note(outcome.change);
        Ok(outcome)
    }

    pub fn show(&mut self, kind: Kind, stage: Stage) {
        if stage.has_document() || self.shown().is_some() {
            self.settings.lesson.clear();
        }
        self.navigation.visit(Route::Play(kind), Some(stage));
        self.settings.resume[kind] = self.left_off(kind);
    }

    /// Follows the browser's history. Its entries may be from another game, and must not open the
    /// problem that is here now at its answers.
    pub fn revisit(&mut self, route: Route, stage: Option<Stage>) {
        let open = route.kind().and_then(|kind| self.document(kind));
        let is_safe = |stage| {
            matches!(stage, Stage::Solve | Stage::Set)
                || open.is_none_or(|it| {
                    !it.session().is_problem() || stage == Stage::Edit && it.is_edited_here()
                })
        };
        let stage = stage.map(|stage| if is_safe(stage) { stage } else { Stage::Form });
        let is_sequel = |it: &OpenDocument| {
            self.is_noted(it.kind(), REVIEW_SEQUEL) && !it.allows_stage(Stage::Review)
        };
        if stage == Some(Stage::Review) && open.is_some_and(is_sequel) {
            self.queue(Errand::ReturnToReview);
        }
        self.navigation.visit(route, stage);
    }

    /// Puts a document on the screen. The one that it displaces stays in the store.
    pub fn open(&mut self, mut open: OpenDocument) {
        open.rescue_clock(self.now);
        let (kind, stage) = (open.kind(), open.first_stage());
        if self.document(kind).is_some_and(|old| old.key != open.key) {
            self.leave(kind);
            self.save_document(kind);
        }
        if open.was_deleted {
            self.set_deleted(&open.key, None);
            let restoring = Request::Change(vec![Operation::SetDeleted(open.key.clone(), None)]);
            self.send(restoring, Box::new(|_, _, _| Ok(Outcome::default())));
        }
        self.documents[kind] = Some(open);
        self.show(kind, stage);
    }

    /// Opens a new game. If a seat is a friend's, this device invites them.
    pub fn start(&mut self, game: Game, control: Option<TimeControl>) {
        let has_friend = game.players().iter().any(|player| player.seat == Seat::Remote);
        let host = || Friend::from(Correspondence::hosting(self.random_key(), self.random_key()));
        let mut current = Match::with(game, has_friend.then(host), control);
        current.learner = self.settings.learner;
        let lineage = self.new_lineage();
        let open = self.new_document(store::first_key(lineage), lineage, current);
        self.open(open);
    }

    /// Saves a document that is not going on the screen. If it is open, that takes it over.
    pub fn store(&mut self, open: &mut OpenDocument) {
        if let Some(pending) = open.take_write(self.now, false) {
            self.adopt(&open.key, &pending.write.stored, Computer::Ready);
            self.write(pending);
        }
    }

    pub fn new_lineage(&mut self) -> u64 {
        self.random.u64(..1 << LINEAGE_BITS)
    }

    /// One that begins here and now.
    pub fn new_document(&mut self, key: String, lineage: u64, current: Match) -> OpenDocument {
        let identity =
            Identity { lineage, created: self.now, updated: self.now, ..Identity::default() };
        OpenDocument::new(key, self.new_author(), identity, Document::Match(current))
    }

    pub fn dismiss_notices(&mut self) {
        if let Some(open) = self.shown_mut() {
            open.notices.clear();
        }
    }

    /// Brings each document's stage and clock into step with the screen.
    pub fn follow_screen(&mut self) {
        self.move_home();
        for kind in Kind::ALL {
            let stage = self.navigation.stage(kind);
            let open = self.document(kind).filter(|open| !open.is_astray());
            if let Some(open) = open.filter(|open| !open.allows_stage(stage)) {
                self.navigation.restore(kind, open.first_stage());
            }
        }
        self.follow_clocks();
    }

    /// A study of five in a row that is made a problem moves to where problems are shown, and back.
    fn move_home(&mut self) {
        let Some(kind) = self.shown_kind() else { return };
        if let Some(open) = self.documents[kind].take_if(|open| open.kind() != kind) {
            let (home, stage) = (open.kind(), self.navigation.stage(kind));
            self.open(open);
            self.show(kind, Stage::Form);
            self.show(home, stage);
        }
    }

    /// A collection is written whole, which takes too long to do at every key.
    pub fn save_documents(&mut self) {
        let collection = self.shown().and_then(|open| open.document.collection());
        if self.is_typing && collection.is_some_and(|all| all.members.len() > SAVED_AT_EVERY_KEY) {
            return self.wake_at(Some(self.now + TYPING_PAUSE_MILLIS));
        }
        for kind in Kind::ALL {
            if self.save_document(kind) && self.shown_kind() == Some(kind) {
                self.settings.resume[kind] = self.left_off(kind);
            }
        }
    }

    /// False if there was nothing to save.
    fn save_document(&mut self, kind: Kind) -> bool {
        let Some(open) = &mut self.documents[kind] else { return false };
        let Some(pending) = open.take_write(self.now, self.is_by_player) else { return false };
        if !self.has_keepsake && open.is_worth_keeping() {
            self.note_keepsake();
        }
        self.write(pending);
        true
    }

    fn shown_kind(&self) -> Option<Kind> {
        match self.navigation.route() {
            Route::Play(kind) if self.navigation.stage(kind).has_document() => Some(kind),
            _ => None,
        }
    }

    pub(super) fn left_off(&self, kind: Kind) -> LeftOff {
        let key = self.document(kind).map(|open| open.key.clone()).unwrap_or_default();
        let collection = self.document(kind).filter(|open| open.document.collection().is_some());
        let member = collection.map(|open| open.place().0);
        LeftOff { key, stage: self.navigation.stage(kind), member }
    }
}
