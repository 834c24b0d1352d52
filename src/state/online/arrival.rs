//! How a link's message finds its game: one that is stored, a later one at the same table, or a new
//! one.

use super::reading::{self, Read, Received};
use super::{Online, rematch};
use crate::engine::{Seat, Side};
use crate::format::friend::{Correspondence, Holders, Message, Participation, Pass};
use crate::state::shared::friend::own_side;
use crate::state::shared::status::Weight;
use crate::state::shared::store::{self, Request, Saves, Stored, StoredCopy};
use crate::state::shared::{
    Change, CursorPlace, Match, OpenDocument, Outcome, Remark, Response, Stage, Who, Workspace,
    side_played,
};
use crate::text::{Text, t};

/// A browser that has missed more rematches than this comes to the table as a stranger.
const GAMES_MISSED: u64 = 16;

/// Reads the message of a link, and puts its game on the screen.
pub fn open_link(workspace: &mut Workspace, received: Received) {
    let lineages = (0..=GAMES_MISSED).map(|back| rematch::earlier(received.lineage, back));
    let request = Request::Read(lineages.map(store::first_key).collect());
    workspace.find_for(request, move |online: &mut Online, workspace, saves| {
        arrive(online, workspace, &saves, received)
    });
}

fn arrive(
    online: &mut Online,
    workspace: &mut Workspace,
    saves: &Saves,
    received: Received,
) -> Response {
    let (message, now) = (&received.message, workspace.now);
    let earlier = |back| find(saves, rematch::earlier(received.lineage, back), message);
    let (mut before, mut has_ended) = ((1..=GAMES_MISSED).find_map(earlier), false);
    if let Some((before, last)) = before.as_mut().zip(received.previous()) {
        // Whatever became of the game before, this one can be played.
        let was_over = before.session().game().is_over();
        if last.lineage == before.identity.lineage {
            reading::read_quietly(before, &last, now);
        }
        has_ended = !was_over && before.session().game().is_over() && message.pass.is_none();
        workspace.store(before);
    }
    let known = find(saves, received.lineage, message);
    let is_new = known.is_none() && before.is_none();
    let mut open = match known {
        Some(open) => open,
        None => begin(workspace, saves, &received, before.as_ref().and_then(OpenDocument::kept))?,
    };
    let is_invited = invite_spectator(&mut open, message);
    let outcome = match reading::read(&mut open, &received, now)? {
        Read::Done(outcome) => outcome,
        Read::Knock => {
            online.knock = Some((open.key.clone(), received));
            workspace.open(open);
            return Ok(Outcome::default());
        }
    };

    // The result of the last game comes first. The next one waits behind its button.
    if let Some(before) = before.filter(|_| has_ended) {
        workspace.store(&mut open);
        workspace.open(before);
        return Ok(Outcome::default().saying(t!(rematch_begun)));
    }
    let is_open = workspace.document(open.kind()).is_some_and(|it| it.key == open.key);
    let remark = match outcome.change {
        _ if is_new || is_invited => Some(greeting(&open, message).into()),
        // This is the page's own address, as after a reload.
        Change::Nothing if message.pass.is_some() && is_open && !open.was_deleted => {
            workspace.show(open.kind(), Stage::Game);
            return Ok(Outcome::default());
        }
        Change::Nothing if message.pass.is_some() => None,
        Change::Nothing
            if open.kept().is_some_and(|it| it.plays() && it.is_host == message.is_from_host) =>
        {
            Some(t!(own_link).into())
        }
        // Opening a link again must not hide what it asks.
        Change::Nothing => Some(Remark::covering(Weight::Instruction, t!(link_known))),
        _ => outcome.remark,
    };
    workspace.open(open);
    Ok(Outcome { remark, ..Outcome::default() })
}

/// The stored game that `message` belongs to, even if it was deleted. One browser may hold both seats.
pub fn find(saves: &Saves, lineage: u64, message: &Message) -> Option<OpenDocument> {
    let is_pass = matches!(message.pass, Some(Pass::Seat(_)));
    let fitness = |copy: &StoredCopy| {
        let kept = copy.saved.details.friend.as_ref().filter(|it| it.secret == message.secret)?;
        let is_addressed = (kept.is_host == message.is_from_host) == is_pass;
        (is_addressed || !is_pass).then_some((is_addressed, copy.listing.deleted.is_none()))
    };
    let copies = saves.copies(lineage).flat_map(Stored::read);
    let copy = copies.filter(|copy| fitness(copy).is_some()).max_by_key(fitness)?;
    Some(OpenDocument::from_save(copy, CursorPlace::Head))
}

/// The game of `received` with nothing played, at the place that this device had in the game `before`.
pub fn begin(
    workspace: &mut Workspace,
    saves: &Saves,
    received: &Received,
    before: Option<&Correspondence>,
) -> Result<OpenDocument, Text> {
    let message = &received.message;
    let kept = match before {
        Some(kept) => rematch::carried_over(kept),
        None => Correspondence {
            secret: message.secret,
            token: workspace.random_key(),
            is_host: message.is_from_host == matches!(message.pass, Some(Pass::Seat(_))),
            standing: Some(if message.pass.is_some() {
                Participation::Spectator
            } else {
                Participation::Invited
            }),
            holders: message.seats.map(|_| Holders::default()),
            ..Correspondence::default()
        },
    };
    let reader = own_side(received.game.players());
    let me = if kept.is_host == message.is_from_host { reader.other() } else { reader };
    let mut game = received.game.unplayed();
    game.along(&received.game.plies()).ok_or_else(|| t!(friends_step))?;
    for side in Side::BOTH {
        game.players_mut()[side].seat = if side == me { Seat::Local } else { Seat::Remote };
    }
    let friend = Correspondence { is_sent: true, ..kept }.into();
    let current = Match::with(game, Some(friend), message.time.map(|time| time.control));
    let key = saves.unused_key(store::first_key(received.lineage));
    Ok(workspace.new_document(key, received.lineage, current))
}

/// Somebody who was only to watch has now been sent a player's own link.
fn invite_spectator(open: &mut OpenDocument, message: &Message) -> bool {
    let mut game = open.session().game().cloned();
    let is_spectator = |kept: &&mut Correspondence| kept.standing() == Participation::Spectator;
    let Some(kept) = open.kept_mut().filter(is_spectator).filter(|_| message.pass.is_none()) else {
        return false;
    };
    (kept.standing, kept.heard) = (Some(Participation::Invited), 0);
    if kept.is_host == message.is_from_host {
        (kept.is_host, kept.holders) = (!kept.is_host, kept.holders.map(|_| Holders::default()));
        let me = own_side(game.players());
        (game.players_mut()[me].seat, game.players_mut()[me.other()].seat) =
            (Seat::Remote, Seat::Local);
        open.current_mut().advance(game);
    }
    true
}

fn greeting(open: &OpenDocument, message: &Message) -> Text {
    let game = open.session().game();
    let role = match Who::both(game)[own_side(game.players())].colour {
        Some(colour) => t!(you_play_side, side = side_played(game.kind(), colour)),
        None => t!(swap2_explained),
    };
    match open.kept().map(Correspondence::standing) {
        Some(Participation::Invited) => Text::join(" ", [t!(joined), role]),
        Some(Participation::Seated) => Text::join(" ", [t!(going_on_here), role]),
        _ if message.pass.is_none() => t!(seat_taken),
        _ => t!(watching),
    }
}
