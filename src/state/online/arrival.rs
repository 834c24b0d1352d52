//! How a message finds its game: one that is stored, a rematch of one, or a new one to join.

use super::reading;
use crate::engine::{Game, Seat, Side};
use crate::format::friend::{Key, Message};
use crate::format::link::{self, LINEAGE_BITS, Link};
use crate::state::shared::friend::{Friend, Room, own_side};
use crate::state::shared::status::Weight;
use crate::state::shared::store::{self, Saves, Stored};
use crate::state::shared::{
    Change, CursorPlace, Match, OpenDocument, Outcome, Refusal, Remark, Workspace, side_played,
};
use crate::text::t;

const LINEAGES: u64 = 1 << LINEAGE_BITS;

/// A rematch has the next lineage, so that both devices make the same game of it.
pub fn next_lineage(lineage: u64) -> u64 {
    lineage.wrapping_add(1) % LINEAGES
}

/// Reads the message of a link, and puts its game on the screen.
pub fn open_link(workspace: &mut Workspace, payload: &str) -> Result<(), Refusal> {
    let link = link::read_shared(payload)?;
    let Some(message) = link.message.clone() else { return Ok(()) };
    let earlier = link.lineage.wrapping_sub(1) % LINEAGES;
    workspace.read(
        [earlier, link.lineage].map(store::first_key).into(),
        move |workspace, saves| {
            let mut before = find(&saves, earlier, message.secret);
            if let (Some(before), Some(Link { game, message: Some(last), .. })) =
                (&mut before, link.previous().filter(|it| it.lineage == earlier))
            {
                // Whatever became of the game before, this one can be played.
                drop(reading::read(before, &last, &game, workspace.now));
                workspace.store(before);
            }
            let known = find(&saves, link.lineage, message.secret);
            let (open, remark) = match known
                .or_else(|| Some(document(workspace, &saves, accepted_match(&before?)?)))
            {
                Some(open) => update(open, &message, &link.game, workspace.now)?,
                None => join(workspace, &saves, &link, &message)?,
            };
            workspace.open(open);
            Ok(Outcome { remark, ..Outcome::default() })
        },
    );
    Ok(())
}

/// Opens the game after the one on the screen. It may be stored already.
pub fn open_rematch(workspace: &mut Workspace) {
    with_rematch(workspace, |workspace, saves, known| {
        let next = known.or_else(|| {
            let next = next_match(workspace.shown()?)?;
            Some(document(workspace, saves, next))
        });
        next.into_iter().for_each(|open| workspace.open(open));
        Outcome::default()
    });
}

/// Stores the rematch that the friend has begun, and leaves the finished game on the screen.
pub fn hear_of_rematch(workspace: &mut Workspace, message: Message, game: Game) {
    with_rematch(workspace, move |workspace, saves, known| {
        let is_news = known.is_none();
        let next = known.or_else(|| {
            let next = accepted_match(workspace.shown()?)?;
            Some(document(workspace, saves, next))
        });
        let Some(mut next) = next else { return Outcome::default() };
        drop(reading::read(&mut next, &message, &game, workspace.now));
        workspace.store(&mut next);
        Outcome { remark: is_news.then(|| t!(rematch_begun).into()), ..Outcome::default() }
    });
}

/// Looks for the game after the one on the screen, and calls `then` if that is still there.
fn with_rematch(
    workspace: &mut Workspace,
    then: impl FnOnce(&mut Workspace, &Saves, Option<OpenDocument>) -> Outcome + Send + Sync + 'static,
) {
    let Some(open) = workspace.shown() else { return };
    let Some(Friend { room, .. }) = open.current().friend else { return };
    let (key, lineage) = (open.key.clone(), next_lineage(open.identity.lineage));
    workspace.read(vec![store::first_key(lineage)], move |workspace, saves| {
        if workspace.shown().is_none_or(|open| open.key != key) {
            return Ok(Outcome::default());
        }
        Ok(then(workspace, &saves, find(&saves, lineage, room.secret)))
    });
}

fn find(saves: &Saves, lineage: u64, secret: Key) -> Option<OpenDocument> {
    let mut copies = saves.copies(lineage).flat_map(Stored::read);
    let copy =
        copies.find(|it| it.saved.details.friend.as_ref().is_some_and(|it| it.secret == secret));
    Some(OpenDocument::from_save(copy?, CursorPlace::Head))
}

/// The game after `before`, if that is over, with its lineage.
fn next_match(before: &OpenDocument) -> Option<(u64, Match)> {
    let Match { session, friend, clock, .. } = before.current();
    let (old, game) = (friend.as_ref()?, session.go().filter(|game| game.is_over())?.rematch());
    let friend = Friend {
        is_watching: old.is_watching,
        serial: old.serial,
        heard: old.heard,
        // Messages must not nest without end.
        previous: old.message.clone().filter(|_| old.previous.is_none()),
        ..Friend::new(old.room)
    };
    let current = Match::with(game.into(), Some(friend), clock.map(|it| it.clock.control()));
    Some((next_lineage(before.identity.lineage), current))
}

/// The same when the friend has begun it, so that they need not be told.
fn accepted_match(before: &OpenDocument) -> Option<(u64, Match)> {
    let (lineage, mut next) = next_match(before)?;
    next.friend.as_mut()?.is_sent = true;
    Some((lineage, next))
}

fn update(
    mut open: OpenDocument,
    message: &Message,
    game: &Game,
    now: u64,
) -> Result<(OpenDocument, Option<Remark>), Refusal> {
    let Outcome { change, remark, .. } = reading::read(&mut open, message, game, now)?;
    let is_own =
        open.current().friend.as_ref().is_some_and(|it| it.room.is_host == message.is_from_host);
    let remark = match change {
        Change::Nothing if is_own => Some(t!(own_link).into()),
        // Opening a link again must not hide what it asks.
        Change::Nothing => Some(Remark::covering(Weight::Instruction, t!(link_known))),
        _ => remark,
    };
    Ok((open, remark))
}

/// Any message will do, so that a game can move to another browser.
fn join(
    workspace: &mut Workspace,
    saves: &Saves,
    Link { lineage, game: theirs, .. }: &Link,
    message: &Message,
) -> Result<(OpenDocument, Option<Remark>), Refusal> {
    let me = own_side(theirs.players());
    let mut game = theirs.unplayed().along(&theirs.plies()).ok_or_else(|| t!(friends_step))?;
    for side in Side::BOTH {
        game.players_mut()[side].seat = if side == me { Seat::Local } else { Seat::Remote };
    }
    let (secret, token) = (message.secret, workspace.random_key());
    let friend = Friend {
        serial: message.heard,
        agreements: message.agreements,
        is_sent: true,
        ..Friend::new(Room { secret, token, is_host: !message.is_from_host })
    };
    let current = Match::with(game, Some(friend), message.time.map(|time| time.control));
    let mut open = document(workspace, saves, (*lineage, current));
    let is_quiet =
        reading::read(&mut open, message, theirs, workspace.now)?.change != Change::Played;
    Ok((open, is_quiet.then(|| t!(joined, side = side_played(theirs.kind(), me)).into())))
}

fn document(
    workspace: &mut Workspace,
    saves: &Saves,
    (lineage, current): (u64, Match),
) -> OpenDocument {
    workspace.new_document(saves.unused_key(store::first_key(lineage)), lineage, current)
}
