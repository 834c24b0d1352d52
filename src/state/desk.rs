//! The games that a tab has open, which of them shows, and their keeping in the library.

use super::friend::{self, Line};
use super::library::{Library, collections};
use super::mode::Mode;
use super::navigation::{Look, Navigation, Resume, TabMemory};
use super::open_game::OpenGame;
use super::per_kind::PerKind;
use super::session::{Change, Computer, Effect, Outcome};
use super::{Refusal, RelayEvent, Room, Route, Stage, timing};
use crate::engine::{Kind, go};
use crate::format::save::Details;

pub struct Desk {
    pub library: Library,
    pub navigation: Navigation,
    /// Each kind keeps its game open while the other shows.
    pub games: PerKind<Option<OpenGame>>,
    pub line: Line,
    /// Where this tab last went or played, until the settings take it for tabs opened later.
    pub latest: PerKind<Option<Resume>>,
    tab: TabMemory,
    /// The key of the game that was being played on the screen.
    playing: Option<String>,
}

impl Desk {
    pub fn new(library: Library, tab: TabMemory) -> Self {
        let (navigation, games, line, latest) = Default::default();
        Self { library, navigation, games, line, latest, tab, playing: None }
    }

    /// Returns to where this tab left `kind` or, in a new tab, to `latest`.
    pub fn resume(&mut self, kind: Kind, latest: Resume) -> Result<(), Refusal> {
        let (Resume { key, stage }, look) =
            self.tab.recall(kind).unwrap_or((latest, Look::Opening));
        self.navigation.restore(kind, stage);
        self.games[kind] =
            self.library.open(&key, look)?.filter(|open| open.session.kind() == kind);
        Ok(())
    }

    /// The game on the screen.
    pub fn shown(&self) -> Option<&OpenGame> {
        self.games[self.shown_kind()?].as_ref()
    }

    pub fn with_shown<T>(
        &mut self,
        work: impl FnOnce(&mut OpenGame, &mut Library) -> T,
    ) -> Option<T> {
        let kind = self.shown_kind()?;
        Some(work(self.games[kind].as_mut()?, &mut self.library))
    }

    /// Puts a game on the screen. The one that it displaces stays in the library.
    pub fn seat(&mut self, open: OpenGame) {
        let (kind, stage) = (open.session.kind(), open.first_stage());
        self.games[kind] = Some(open);
        self.show(kind, stage);
    }

    pub fn show(&mut self, kind: Kind, stage: Stage) {
        self.navigation.show(kind, stage);
        self.latest[kind] = Some(self.place(kind));
    }

    /// Works on the game on the screen, and saves what that changed.
    pub fn work(&mut self, work: impl FnOnce(&mut OpenGame, &mut Library) -> Outcome) -> Outcome {
        let effect = self.with_shown(work).transpose()?.unwrap_or_default();
        if let Some(kind) = self.shown_kind().filter(|_| effect.change != Change::Nothing) {
            self.with_shown(|open, library| library.save(open, effect.change));
            self.latest[kind] = Some(self.place(kind));
        }
        Ok(effect)
    }

    /// Like [`Desk::work`], for a click. That was meant for the board that the player saw, and not
    /// for the one that another tab has made.
    pub fn change(&mut self, work: impl FnOnce(&mut OpenGame, &mut Library) -> Outcome) -> Outcome {
        match self.shown_kind() {
            Some(kind) if self.adopt_changes(kind) => Err(Refusal::ChangedInAnotherTab),
            _ => self.work(work),
        }
    }

    /// True if another tab has changed the played line, or the position that shows here.
    pub fn adopt_changes(&mut self, kind: Kind) -> bool {
        let Some(open) = &mut self.games[kind] else { return false };
        let has_moved = self.library.refresh(open);
        if has_moved {
            // The computer plays in the tab where the last move was made.
            open.session.set_computer(Computer::Waiting);
        }
        has_moved
    }

    /// Takes over what this tab has stored behind its open games' backs.
    pub fn refresh(&mut self) {
        for kind in Kind::BOTH {
            if let Some(open) = &mut self.games[kind] {
                self.library.refresh(open);
            }
        }
    }

    /// False if there is no such game.
    pub fn delete(&mut self, key: &str) -> bool {
        for kind in Kind::BOTH {
            self.games[kind].take_if(|open| open.key == key);
        }
        self.library.delete(key)
    }

    /// A problem opens to be solved, unless the one before it was being shown or edited.
    pub fn turn_to(&mut self, index: usize) -> Outcome {
        let stage = self.navigation.stage(Kind::Go);
        let stays = self.shown().is_some_and(|open| {
            stage == Stage::Edit || stage == Stage::Game && open.first_stage() == Stage::Solve
        });
        let effect = self.change(|open, _| collections::turn_to(open, index))?;
        if let Some(open) = self.shown().filter(|_| !stays) {
            self.show(Kind::Go, open.first_stage());
        }
        Ok(effect)
    }

    /// A clock or a friend belongs to a whole entry, and would take the new position for its game.
    /// So after a game that has either, the position is an entry of its own.
    pub fn add_position(&mut self) -> Outcome {
        let stands_alone =
            |open: &&OpenGame| open.details.timer.is_some() || open.details.friend.is_some();
        let Some(game) = self.shown().filter(stands_alone).and_then(|open| open.session.go())
        else {
            return self.change(|open, _| collections::add(open));
        };
        let study = go::Game::study(game.setup());
        self.games[Kind::Go] = Some(self.library.create(Details::default(), study.into()));
        self.show(Kind::Go, Stage::Edit);
        Ok(Effect::default())
    }

    pub fn hear(&mut self, room: Room, event: RelayEvent) -> Outcome {
        let Some(kind) = self.shown_kind().filter(|_| self.line.room() == Some(room)) else {
            return Ok(Effect::default());
        };
        self.adopt_changes(kind);
        let Some(open) = &mut self.games[kind] else { return Ok(Effect::default()) };
        self.line.hear(&mut self.library, open, event)
    }

    /// Ends the game on the screen if its time has run out.
    pub fn call_flag(&mut self) -> Option<Effect> {
        let flagged = |desk: &Self| timing::flagged(desk.shown()?, desk.library.now());
        flagged(self)?;
        // Another tab may have made the move in time.
        self.adopt_changes(self.shown_kind()?);
        let side = flagged(self)?;
        self.work(|open, _| Ok(timing::time_out(open, side))).ok()
    }

    /// Call after any change: brings each game's mode, its clock, its letter and the line to the
    /// relay into step with the screen, and writes the tab's places.
    pub fn settle(&mut self) {
        for kind in Kind::BOTH {
            let stage = self.navigation.stage(kind);
            if self.games[kind].as_mut().is_some_and(|open| !open.enter(stage)) {
                self.navigation.restore(kind, Stage::Game);
            }
            let look =
                self.games[kind].as_ref().map(|open| open.session.look()).unwrap_or_default();
            self.tab.remember(kind, self.place(kind), look);
        }
        self.with_shown(|open, library| {
            // The clock comes first, since the letter reports it.
            let is_clock_changed = timing::follow(open, library.now());
            let is_letter_new = friend::write(open, library.now());
            if is_clock_changed || is_letter_new {
                library.save(open, Change::Aside);
            }
        });
        let shown = self.shown_kind().and_then(|kind| self.games[kind].as_ref());
        self.line.follow(&self.library, shown);
        let playing =
            shown.filter(|open| matches!(open.mode, Mode::Play)).map(|open| open.key.clone());
        if playing != self.playing
            && let Some(left) = std::mem::replace(&mut self.playing, playing)
        {
            self.pause(&left);
        }
    }

    /// A clock that nobody sees must not run out. A friend's game cannot be held up so.
    fn pause(&mut self, key: &str) {
        if let Some(mut open) =
            self.library.open_timed(key).filter(|it| it.details.friend.is_none())
        {
            let effect = timing::pause(&mut open, true, self.library.now());
            self.library.save(&mut open, effect.change);
            self.refresh();
        }
    }

    fn shown_kind(&self) -> Option<Kind> {
        match self.navigation.route() {
            Route::Play(kind) if self.navigation.stage(kind).has_board() => Some(kind),
            _ => None,
        }
    }

    fn place(&self, kind: Kind) -> Resume {
        let key = self.games[kind].as_ref().map(|open| open.key.clone()).unwrap_or_default();
        Resume { key, stage: self.navigation.stage(kind) }
    }
}
