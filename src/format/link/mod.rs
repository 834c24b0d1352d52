//! A whole game as one word that fits in an address: a version, packed bits and a checksum.
//!
//! In the terms of `bits`, a body begins with the lineage as groups(48), and the columns and the
//! rows as choice(26). Each side then has a name and its seat as a number: 0 for a person, 1 to 10
//! for the computer's grade, 11 for a person at another device, and 12 to 15 for grades 11 to 14.
//! In five in a row a third side stands before them, with no name and the seat 31. A flag for Go,
//! the game and the `sections` follow. An unknown seat means that the link is newer.

mod bits;
mod envelope;
mod go;
mod message;
mod mnk;
mod notes;
pub(crate) mod report;
mod sections;
mod tree;
mod version_1;

#[cfg(test)]
mod tests;

use self::bits::{Reader, Writer};
pub(crate) use self::envelope::{checksum_of, find};
use self::sections::Extras;
use super::ancestry::Ancestry;
use super::friend::Message;
use crate::engine::{Game, GameRef, Grade, Kind, PerSide, Player, Seat, Side, Size};

const VERSION: char = '2';
/// Of the other seats, 0 is a person at this device, and the grades follow in their order.
const REMOTE_SEAT: usize = 11;
/// Before the players of five in a row stands a nameless one with this seat. Earlier releases know
/// no such seat, and so call the link newer, not damaged.
const FIVE_SEAT: usize = 31;
pub(crate) const LINEAGE_BITS: u32 = 48;

/// Why a link gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It was cut or altered, or never held a game.
    #[error("the link is cut or altered")]
    Damaged,
    /// It is intact, in a format later than this program.
    #[error("the link is from a newer version")]
    Newer,
}

/// How a link begins.
struct Header {
    lineage: u64,
    size: Size,
    players: PerSide<Player>,
    kind: Kind,
}

/// All that a link says.
pub(crate) struct Link {
    pub lineage: u64,
    /// Empty in a friend's message, and in the links of earlier releases.
    pub ancestry: Ancestry,
    /// Those have this instead: how often a link to the game had taken back the moves of another.
    pub revision: usize,
    pub game: Game,
    /// The rest of its collection.
    pub others: Vec<Game>,
    /// That of a set of problems.
    pub title: Option<String>,
    pub message: Option<Message>,
}

impl Link {
    pub fn new(lineage: u64, game: Game) -> Self {
        let (ancestry, revision, others, title, message) = Default::default();
        Self { lineage, ancestry, revision, game, others, title, message }
    }

    fn extras(&self) -> Extras<'_> {
        let (others, authors) = (&self.others, self.ancestry.authors());
        Extras { has_notes: true, others, message: None, authors, title: self.title.as_deref() }
    }

    /// Whether a reader would admit all of it.
    pub fn is_within_limits(&self) -> bool {
        let nodes = self.game.nodes() + self.others.iter().map(Game::nodes).sum::<usize>();
        nodes <= bits::MAX_NODES && self.others.len() < super::sgf::MAX_GAMES
    }
}

/// Packs all of a game but its notes. `lineage` is the id that copies of the game share.
pub fn write<'a>(lineage: u64, game: impl Into<GameRef<'a>>) -> String {
    seal(lineage, game.into(), Extras::default())
}

/// A link for people: with the notes that the page shows.
pub(crate) fn write_shared(link: &Link) -> String {
    let Some(message) = &link.message else { return write_record(link) };
    let write = |out: &mut Writer| sections::write_message(out, link.game.size(), message);
    seal(link.lineage, link.game.borrowed(), Extras { message: Some(&write), ..link.extras() })
}

/// The same without its message.
pub(crate) fn write_record(link: &Link) -> String {
    seal(link.lineage, link.game.borrowed(), link.extras())
}

/// The same for any two games that a link would not tell apart.
pub(crate) fn hash(game: GameRef) -> u32 {
    checksum_of(&seal(0, game, Extras { has_notes: true, ..Extras::default() })).unwrap_or_default()
}

fn seal(lineage: u64, game: GameRef, extras: Extras) -> String {
    let mut out = Writer::default();
    write_game(&mut out, lineage, game, extras);
    envelope::seal(VERSION, &out.finish())
}

fn write_game(out: &mut Writer, lineage: u64, game: GameRef, extras: Extras) {
    out.groups(lineage, LINEAGE_BITS);
    out.size(game.size());
    if game.kind() == Kind::Five {
        out.text(None);
        out.number(FIVE_SEAT);
    }
    for side in Side::BOTH {
        let Player { name, seat } = &game.players()[side];
        out.text(name.as_deref());
        out.number(match seat {
            Seat::Local => 0,
            Seat::Computer(grade) => match grade.number().into() {
                number @ ..REMOTE_SEAT => number,
                number => number + 1,
            },
            Seat::Remote => REMOTE_SEAT,
        });
    }
    out.flag(game.kind() == Kind::Go);
    match game {
        Game::Mnk(series) => mnk::write(out, series),
        Game::Go(game) => go::write(out, game),
    }
    sections::write(out, game, extras);
}

/// The lineage and the game that [`write()`] packed, in this release or an earlier one.
pub fn read(payload: &str) -> Result<(u64, Game), Error> {
    read_shared(payload).map(|link| (link.lineage, link.game))
}

pub(crate) fn read_shared(payload: &str) -> Result<Link, Error> {
    let (version, body) = envelope::open(payload).ok_or(Error::Damaged)?;
    let input = &mut Reader::new(body);
    let link = read_link(version, input, true)?;
    if input.is_finished() { Ok(link) } else { Err(Error::Damaged) }
}

/// Only the first game of a link may have others after it, so that nothing nests.
fn read_link(version: char, input: &mut Reader, is_first: bool) -> Result<Link, Error> {
    let header = read_header(version, input)?;
    let lineage = header.lineage;
    let game = match version {
        VERSION => read_game(input, header),
        _ => version_1::read_game(input, header),
    };
    let mut link = Link::new(lineage, game.ok_or(Error::Damaged)?);
    if version == VERSION {
        sections::read(input, &mut link, is_first)?;
    }
    match &link.game {
        Game::Mnk(series) if !series.is_in_order() => Err(Error::Damaged),
        _ => Ok(link),
    }
}

fn read_header(version: char, input: &mut Reader) -> Result<Header, Error> {
    if version != VERSION && version != version_1::VERSION {
        return Err(Error::Newer);
    }
    let lineage = input.groups(LINEAGE_BITS).ok_or(Error::Damaged)?;
    let size = input.size().ok_or(Error::Damaged)?;
    let is_five = version == VERSION
        && input.skip_if(|ahead| ahead.flag() == Some(false) && ahead.number() == Some(FIVE_SEAT));
    let players = PerSide::new(read_player(version, input)?, read_player(version, input)?);
    let kind = match (input.flag(), is_five) {
        (Some(true), false) => Kind::Go,
        (Some(false), false) => Kind::Mnk,
        (Some(false), true) => Kind::Five,
        _ => return Err(Error::Damaged),
    };
    Ok(Header { lineage, size, players, kind })
}

fn read_player(version: char, input: &mut Reader) -> Result<Player, Error> {
    let name = input.text().ok_or(Error::Damaged)?;
    let seat = match version {
        VERSION => read_seat(input)?,
        _ => version_1::read_seat(input).ok_or(Error::Damaged)?,
    };
    Ok(Player { name, seat })
}

/// The numbers that name no seat are kept for later releases.
fn read_seat(input: &mut Reader) -> Result<Seat, Error> {
    match input.number().ok_or(Error::Damaged)? {
        0 => Ok(Seat::Local),
        REMOTE_SEAT => Ok(Seat::Remote),
        number => {
            let number = number - usize::from(number > REMOTE_SEAT);
            u8::try_from(number).ok().and_then(Grade::new).map(Seat::Computer).ok_or(Error::Newer)
        }
    }
}

fn read_game(input: &mut Reader, header: Header) -> Option<Game> {
    Some(match header.kind {
        Kind::Mnk | Kind::Five => mnk::read(input, header)?.into(),
        Kind::Go => go::read(input, header)?.into(),
    })
}
