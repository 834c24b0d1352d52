//! Games as SGF, and as bare moves. A file's lineage is its fingerprint, so the same one is never stored twice.

use super::copies::{self, Carrier};
use super::{Exchange, opening};
use crate::engine::{Game, GameRef, Kind, NodeId, mnk};
use crate::format::save::{self, Collection, Details, Member, Saved};
use crate::format::{link, move_list, problem, sgf};
use crate::state::shared::draft::FiveDraft;
use crate::state::shared::session::MAX_BRANCHES;
use crate::state::shared::store::{self, Request};
use crate::state::shared::{
    Change, Command, CursorPlace, Download, GameClock, Identity, OpenDocument, Outcome, PSQ,
    Response, SGF, Workspace,
};
use crate::text::{Text, t};

/// So many of the files saved from a game are known to be that game.
const REMEMBERED_FILES: usize = 8;

/// Opens the first game of `text` that can be opened.
pub fn open(workspace: &mut Workspace, text: sgf::Text, file: Option<String>) -> Response {
    let form = &workspace.settings.five;
    let (rules, usual) = (form.rules, form.size.previewed(FiveDraft::USUAL_SIDE));
    let text = match usual.and_then(|size| move_list::as_sgf(&text.text, size)) {
        Some(spelled) => sgf::Text::new(spelled?, None),
        None => text,
    };
    let opened = sgf::open_first(&text, rules)?;
    let lineage = lineage(&text, &opened);
    let mut notices: Vec<_> = opened.notices.iter().cloned().map(Into::into).collect();
    let (details, game) = read(&text, opened, rules, &mut notices);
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
fn read(
    text: &sgf::Text,
    opened: sgf::Opened<Game>,
    rules: mnk::Rules,
    notices: &mut Vec<Text>,
) -> (Details, Game) {
    let collection = |members, index| Some(Collection { members, index });
    if opened.games.len() > 1 {
        let members = sgf::split(&text.text).into_iter().map(|(text, it)| member(text, &it, rules));
        let mut game = opened.game;
        problem::recognise(&mut game);
        return (
            Details {
                collection: collection(members.collect(), opened.index),
                ..Details::default()
            },
            game,
        );
    }
    let Game::Go(record) = opened.game else { return (Details::default(), opened.game) };
    if let Some(mut games) = problem::split_book(&record) {
        let members = games.iter().map(|game| Member::from_game(game.borrowed(), Vec::new()));
        let comment = record.record.tree().annotations(NodeId::ROOT).map(|it| it.comment.clone());
        let title = record.info.title.or(comment).filter(|title| !title.is_empty());
        let details =
            Details { collection: collection(members.collect(), 0), title, ..Details::default() };
        return (details, games.swap_remove(0));
    }
    let positions = record.positions().map_or(0, <[_]>::len);
    notices.extend(
        (positions > MAX_BRANCHES)
            .then(|| t!(positions_unlisted, listed = MAX_BRANCHES, positions = positions)),
    );
    let clock = sgf::recorded_clock(&record).filter(|_| record.turn().is_some());
    let mut game = Game::Go(record);
    problem::recognise(&mut game);
    let timer = clock
        .filter(|_| game.question().is_none())
        .map(|clock| GameClock::idle(clock, &game).into());
    (Details { timer, ..Details::default() }, game)
}

/// A game of five in a row is read at once, while its `rules` are known.
fn member(text: &str, summary: &sgf::Summary, rules: mnk::Rules) -> Member {
    let read = || sgf::open_first(&sgf::Text::new(text.to_owned(), None), rules).ok();
    match summary.is_five.then(read).flatten() {
        Some(opened) => Member::from_game(opened.game.borrowed(), Vec::new()),
        None => Member::from_sgf(text, summary),
    }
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
    let is_tic_tac_toe =
        |member: &&Member| member.unpack().is_ok_and(|it| it.game.kind() == Kind::Mnk);
    let left_out = members.iter().flatten().filter(is_tic_tac_toe).count();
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
    let text = sgf::Text::new(workspace.download_record(SGF, write)?, None);
    let lineage = lineage(&text, &sgf::open_first(&text, mnk::Rules::default()).ok()?);
    let open = workspace.shown_mut().filter(|open| !open.identity.files.contains(&lineage))?;
    let files = &mut open.identity.files;
    files.push(lineage);
    files.drain(..files.len().saturating_sub(REMEMBERED_FILES));
    open.note(Change::Noted);
    Some(())
}

fn write(open: &OpenDocument, date: &str) -> Option<String> {
    let session = open.session();
    match (open.document.collection(), session.game()) {
        (None, Game::Mnk(series)) if !series.is_study() => {
            write_game(session.round_by_colour().borrowed(), date)
        }
        (None, game) => write_game(game, date),
        (Some(_), _) => {
            let write = |member: Member| match member.unpack() {
                Ok(unpacked) => write_game(unpacked.game.borrowed(), date),
                Err(_) => Some(format!("{}\n", member.text())),
            };
            let text: String = open.members().into_iter().filter_map(write).collect();
            (!text.is_empty()).then_some(text)
        }
    }
}

fn write_game(game: GameRef, date: &str) -> Option<String> {
    match game {
        Game::Mnk(series) => (game.kind() == Kind::Five).then(|| sgf::write_five(series, date))?,
        Game::Go(game) => Some(sgf::write(game, date)),
    }
}

/// Hands out the moves that lead to the position on the board, as Piskvork's file.
pub fn save_psq(workspace: &mut Workspace) -> Response {
    let position = workspace.shown().and_then(|open| open.session().line_position());
    if position.and_then(move_list::write_list).is_some_and(|moves| moves.is_empty()) {
        return Err(t!(no_moves_yet));
    }
    let write =
        |open: &OpenDocument, _: &str| move_list::write_psq(open.session().line_position()?);
    workspace.download_record(PSQ, write).ok_or(t!(only_in_sgf))?;
    Ok(Outcome::default())
}

/// The same as a list, to the clipboard.
pub fn copy_moves(workspace: &mut Workspace) -> Response {
    let position = workspace.shown().and_then(|open| open.session().line_position());
    match position.and_then(move_list::write_list) {
        None => return Err(t!(only_in_sgf)),
        Some(moves) if moves.is_empty() => return Err(t!(no_moves_yet)),
        Some(moves) => workspace.command(Command::CopyMoves(moves)),
    }
    Ok(Outcome::default())
}

fn lineage(text: &sgf::Text, opened: &sgf::Opened<Game>) -> u64 {
    let is_collection = opened.games.len() > 1;
    let fingerprint = if is_collection { sgf::fingerprint(&text.text) } else { opened.fingerprint };
    fingerprint >> (u64::BITS - link::LINEAGE_BITS)
}
