//! The next game with the same friend. It has the next lineage, so that both devices make the same
//! game of it, and the same room and seats.

use super::reading::{self, Received};
use super::{Online, arrival};
use crate::format::friend::{Correspondence, Holders, News, Seals};
use crate::format::link::LINEAGE_BITS;
use crate::state::shared::store::{self, Request, Stored};
use crate::state::shared::{CursorPlace, Match, OpenDocument, Outcome, Workspace};
use crate::text::t;

const LINEAGES: u64 = 1 << LINEAGE_BITS;

/// Whether the game on the screen has been followed by the next one, which then has the room.
#[derive(Default)]
pub struct Sequel {
    /// The game's key, and the store's revision when that was last asked.
    asked: (String, u32),
    /// `None` until the first answer.
    pub has_begun: Option<bool>,
}

pub fn earlier(lineage: u64, games: u64) -> u64 {
    lineage.wrapping_sub(games) % LINEAGES
}

/// Whether `later` is the lineage of a game that came after that of `lineage`.
pub fn follows(later: u64, lineage: u64) -> bool {
    (1..LINEAGES / 2).contains(&earlier(later, lineage))
}

fn next(lineage: u64) -> u64 {
    lineage.wrapping_add(1) % LINEAGES
}

/// What stays from one game to the next.
pub fn carried_over(old: &Correspondence) -> Correspondence {
    let Correspondence { secret, token, is_host, serial, heard, .. } = *old;
    let holders = old.holders.map(|holders| Holders {
        is_called_off: false,
        seals: Seals::default(),
        ..holders
    });
    let standing = Some(old.standing());
    Correspondence {
        secret,
        token,
        is_host,
        serial,
        heard,
        holders,
        standing,
        ..Default::default()
    }
}

impl Sequel {
    pub fn look_for(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.shown().filter(|open| open.kept().is_some()) else {
            return *self = Self::default();
        };
        let asked = (open.key.clone(), workspace.revision());
        if asked == self.asked {
            return;
        }
        self.has_begun.take_if(|_| asked.0 != self.asked.0);
        self.asked = asked.clone();
        if !open.session().game().is_over() {
            return self.has_begun = Some(false);
        }
        let request = Request::Read(vec![store::first_key(next(open.identity.lineage))]);
        workspace.find_for(request, move |online: &mut Online, _, saves| {
            if online.sequel.asked.0 == asked.0 {
                online.sequel.has_begun = Some(!saves.0.is_empty());
            }
            Ok(Outcome::default())
        });
    }
}

/// Opens the game after the one on the screen. It may be stored already.
pub fn open(workspace: &mut Workspace) {
    let Some(open) = workspace.shown() else { return };
    let (key, lineage) = (open.key.clone(), next(open.identity.lineage));
    workspace.read(vec![store::first_key(lineage)], move |workspace, saves| {
        let before = workspace.shown().filter(|open| open.key == key);
        let Some((before, old)) = before.zip(before.and_then(OpenDocument::kept)) else {
            return Ok(Outcome::default());
        };
        let is_ours = |it: &Correspondence| it.secret == old.secret && it.is_host == old.is_host;
        let mut copies = saves.copies(lineage).flat_map(Stored::read);
        let next = match copies.find(|it| it.saved.details.friend.as_ref().is_some_and(is_ours)) {
            Some(copy) => OpenDocument::from_save(copy, CursorPlace::Head),
            None if !old.plays() => return Err(t!(no_next_game)),
            None => {
                let Some(current) = begin(before, old) else { return Ok(Outcome::default()) };
                workspace.new_document(
                    saves.unused_key(store::first_key(lineage)),
                    lineage,
                    current,
                )
            }
        };
        workspace.open(next);
        Ok(Outcome::default())
    });
}

fn begin(before: &OpenDocument, old: &Correspondence) -> Option<Match> {
    let game = before.session().go().filter(|game| game.is_over())?.rematch();
    // Messages must not nest without end.
    let previous = old.message.clone().filter(|_| old.previous.is_none());
    let mut kept = Correspondence { previous, ..carried_over(old) };
    kept.note_news(News::Round);
    let control = before.current().clock.map(|it| it.clock.control());
    Some(Match::with(game.into(), Some(kept.into()), control))
}

/// Stores a later game that the relay has told of. Whoever has just seen the game on the screen end
/// goes on by its button; anybody else is taken there.
pub fn hear(workspace: &mut Workspace, received: Received, has_just_come: bool) {
    let Some(key) = workspace.shown().map(|open| open.key.clone()) else { return };
    workspace.read(vec![store::first_key(received.lineage)], move |workspace, saves| {
        // The other seat's message may have taken us there meanwhile.
        let now = workspace.now;
        if workspace.shown().is_some_and(|open| open.identity.lineage == received.lineage) {
            return workspace.change(|open| Ok(reading::read_quietly(open, &received, now)));
        }
        let before = workspace.shown().filter(|open| open.key == key);
        let Some((before, kept)) = before.zip(before.and_then(OpenDocument::kept)) else {
            return Ok(Outcome::default());
        };
        let is_next = received.lineage == next(before.identity.lineage);
        let stays =
            is_next && before.session().game().is_over() && (kept.plays() || !has_just_come);
        let kept = kept.clone();
        let known = arrival::find(&saves, received.lineage, &received.message);
        let is_news = known.is_none();
        let mut next = match known {
            Some(next) => next,
            None => arrival::begin(workspace, &saves, &received, Some(&kept))?,
        };
        reading::read_quietly(&mut next, &received, now);
        if !stays {
            workspace.open(next);
            return Ok(Outcome::default().saying(t!(later_game)));
        }
        workspace.store(&mut next);
        Ok(Outcome { remark: is_news.then(|| t!(rematch_begun).into()), ..Outcome::default() })
    });
}
