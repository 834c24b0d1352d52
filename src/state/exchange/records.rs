//! Games as SGF. A file's lineage is its fingerprint, so the same one is never stored twice.

use super::copies::{self, Carrier};
use super::{Exchange, opening};
use crate::engine::{Game, Kind, NodeId};
use crate::format::save::{self, Collection, Details, Member, Saved};
use crate::format::{link, problem, sgf};
use crate::state::shared::session::MAX_BRANCHES;
use crate::state::shared::store::{self, Request};
use crate::state::shared::{
    Change, Command, CursorPlace, Download, GameClock, Identity, OpenDocument, Outcome, Response,
    Workspace,
};
use crate::text::{Text, t};

/// So many of the files saved from a game are known to be that game.
const REMEMBERED_FILES: usize = 8;

/// Opens the first game of `text` that can be opened.
pub fn open(workspace: &mut Workspace, text: sgf::Text, file: Option<String>) -> Response {
    let opened = sgf::open_first(&text)?;
    let lineage = lineage(&text, &opened);
    let mut notices: Vec<_> = opened.notices.iter().cloned().map(Into::into).collect();
    let (details, game) = read(&text, opened, &mut notices);
    if game.question().is_some() {
        // The page itself says how many problems there are.
        let counted =
            details.collection.as_ref().map(|it| sgf::Notice::Collection(it.members.len()).into());
        notices.retain(|notice| Some(notice) != counted.as_ref());
    }
    let theirs = opening::arriving(workspace, Details { lineage, file, ..details }, game);
    workspace.find_for(Request::List, move |_: &mut Exchange, workspace, listed| {
        let source = listed.0.into_iter().find(|stored| stored.listing.has_saved(lineage));
        show(workspace, theirs, source.map(|it| it.listing.key), notices);
        Ok(Outcome::default())
    });
    Ok(Outcome::default())
}

/// The game to open, with its collection or its clock if it has one.
fn read(text: &sgf::Text, opened: sgf::Opened, notices: &mut Vec<Text>) -> (Details, Game) {
    let collection = |members, index| Some(Collection { members, index });
    if opened.games.len() > 1 {
        let members =
            sgf::split(&text.text).into_iter().map(|(text, it)| Member::from_sgf(text, &it));
        let mut game = opened.game.into();
        problem::recognise(&mut game);
        return (
            Details {
                collection: collection(members.collect(), opened.index),
                ..Details::default()
            },
            game,
        );
    }
    if let Some(mut games) =
        problem::split_book(&opened.game).filter(|it| it.len() <= sgf::MAX_GAMES)
    {
        let members = games.iter().map(|game| Member::from_game(game.borrowed(), Vec::new()));
        let comment =
            opened.game.record.tree().annotations(NodeId::ROOT).map(|it| it.comment.clone());
        let title = opened.game.info.title.or(comment).filter(|title| !title.is_empty());
        let details =
            Details { collection: collection(members.collect(), 0), title, ..Details::default() };
        return (details, games.swap_remove(0));
    }
    let positions = opened.game.positions().map_or(0, <[_]>::len);
    notices.extend(
        (positions > MAX_BRANCHES)
            .then(|| t!(positions_unlisted, listed = MAX_BRANCHES, positions = positions)),
    );
    let clock = sgf::recorded_clock(&opened.game).filter(|_| opened.game.turn().is_some());
    let mut game = opened.game.into();
    problem::recognise(&mut game);
    let timer = clock
        .filter(|_| game.question().is_none())
        .map(|clock| GameClock::idle(clock, &game).into());
    (Details { timer, ..Details::default() }, game)
}

/// `source` is the key of the game that the file was saved from.
fn show(workspace: &mut Workspace, theirs: Saved, source: Option<String>, notices: Vec<Text>) {
    let (lineage, place) = (theirs.details.lineage, CursorPlace::Opening);
    let keys = [store::first_key(lineage)].into_iter().chain(source.clone());
    workspace.read(keys.collect(), move |workspace, saves| {
        let source = source.and_then(|key| saves.open(&key, place).ok()?);
        let known = source.or_else(|| {
            let merged = copies::take_in(saves.copies(lineage), &theirs, |_| Carrier::File)?;
            Some(opening::merged(merged, place))
        });
        let (mut open, remark) = match known {
            Some(open) if open.was_deleted => (open, Some(t!(game_restored))),
            Some(open) => (open, Some(t!(file_known))),
            None => match opening::apart(workspace, &saves, theirs) {
                (open, true) => (open, Some(t!(file_beside_edited))),
                (open, false) => (open, (!notices.is_empty()).then(|| t!(see_notices))),
            },
        };
        open.notices = notices;
        workspace.note_keepsake();
        workspace.open(open);
        Ok(Outcome { remark: remark.map(Into::into), ..Outcome::default() })
    });
}

/// Hands out the document on the screen as SGF, which has no place for tic-tac-toe.
pub fn save(workspace: &mut Workspace) -> Response {
    let members = workspace.shown().filter(|open| open.has_members()).map(OpenDocument::members);
    let is_line_game =
        |member: &&Member| member.unpack().is_ok_and(|it| it.game.kind() == Kind::Mnk);
    let left_out = members.iter().flatten().filter(is_line_game).count();
    hand_out(workspace);
    if left_out > 0 { Err(t!(not_in_sgf, problems = left_out)) } else { Ok(Outcome::default()) }
}

/// A set goes out as a save, which is known for a copy like its link, and without anybody's results.
pub fn save_instead_of_link(workspace: &mut Workspace) -> Response {
    let Some(open) = workspace.shown().filter(|open| open.is_set()) else { return save(workspace) };
    let members: Vec<_> =
        open.members().into_iter().map(|it| Member { is_solved: false, ..it }).collect();
    let Identity { lineage, created, updated, ancestry, .. } = open.identity.clone();
    let title = open.title();
    let name = sgf::plain_name(title.as_deref().unwrap_or_default(), "json");
    let collection = open.document.collection().map(|all| Collection { members, index: all.index });
    let details =
        Details { lineage, created, updated, ancestry, title, collection, ..Details::default() };
    let text = save::write_parts(details, open.session().game());
    workspace.command(Command::Download(Download { name, media_type: "application/json", text }));
    Ok(Outcome::default())
}

/// The document will know the file for its own.
fn hand_out(workspace: &mut Workspace) -> Option<()> {
    let text = sgf::Text::new(workspace.download_sgf(write)?, None);
    let lineage = lineage(&text, &sgf::open_first(&text).ok()?);
    let open = workspace.shown_mut().filter(|open| !open.identity.files.contains(&lineage))?;
    let files = &mut open.identity.files;
    files.push(lineage);
    files.drain(..files.len().saturating_sub(REMEMBERED_FILES));
    open.note(Change::Noted);
    Some(())
}

fn write(open: &OpenDocument, date: &str) -> Option<String> {
    if open.document.collection().is_none() {
        return Some(sgf::write(open.session().go()?, date));
    }
    let write = |member: Member| match member.unpack().map(|it| it.game) {
        Ok(Game::Go(game)) => sgf::write(&game, date),
        Ok(Game::Mnk(_)) => String::new(),
        Err(_) => format!("{}\n", member.text()),
    };
    Some(open.members().into_iter().map(write).collect::<String>()).filter(|text| !text.is_empty())
}

fn lineage(text: &sgf::Text, opened: &sgf::Opened) -> u64 {
    let is_collection = opened.games.len() > 1;
    let fingerprint = if is_collection { sgf::fingerprint(&text.text) } else { opened.fingerprint };
    fingerprint >> (u64::BITS - link::LINEAGE_BITS)
}
