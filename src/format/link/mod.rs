//! A whole game as one word that fits in an address: a version, packed bits and a checksum.

mod bits;
mod go;
mod mnk;
mod tree;

#[cfg(test)]
mod tests;

use self::bits::{Reader, Writer};
use crate::engine::{Game, Level, PerSide, Player, Side};

const VERSION: char = '1';
pub(crate) const LINEAGE_BITS: u32 = 48;
const CHECKSUM_DIGITS: usize = 8;
const SEATS: [Option<Level>; 4] = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];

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

/// Packs all of a game but its notes. `lineage` is the id that copies of the game share.
pub fn write(lineage: u64, game: &Game) -> String {
    let mut out = Writer::default();
    out.groups(lineage, LINEAGE_BITS);
    out.size(game.size());
    for side in Side::BOTH {
        let Player { name, computer } = &game.players()[side];
        out.text(name.as_deref());
        out.one_of(&SEATS, computer);
    }
    out.flag(matches!(game, Game::Go(_)));
    match game {
        Game::Mnk(series) => mnk::write(&mut out, series),
        Game::Go(game) => go::write(&mut out, game),
    }
    seal(VERSION, &out.finish())
}

/// The lineage and the game that [`write()`] packed.
pub fn read(payload: &str) -> Result<(u64, Game), Error> {
    // Punctuation at the end belongs to the sentence that the link was copied from.
    let payload = payload.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
    let end = payload.len().saturating_sub(CHECKSUM_DIGITS);
    let (sealed, _) = payload
        .split_at_checked(end)
        .filter(|&(sealed, sum)| checksum(sealed) == sum && !sealed.is_empty())
        .ok_or(Error::Damaged)?;
    let body = sealed.strip_prefix(VERSION).ok_or(Error::Newer)?;
    unpack(&mut Reader::new(body)).ok_or(Error::Damaged)
}

fn unpack(input: &mut Reader) -> Option<(u64, Game)> {
    let lineage = input.groups(LINEAGE_BITS)?;
    let size = input.size()?;
    let mut player = || Some(Player { name: input.text()?, computer: input.one_of(&SEATS)? });
    let players = PerSide::new(player()?, player()?);
    let game = if input.flag()? {
        go::read(input, size, players)?.into()
    } else {
        mnk::read(input, size, players)?.into()
    };
    input.is_finished().then_some((lineage, game))
}

/// Every version must keep this envelope: it is how an older page tells newer from damaged.
fn seal(version: char, body: &str) -> String {
    let sealed = format!("{version}{body}");
    let sum = checksum(&sealed);
    sealed + &sum
}

/// CRC-32 in hexadecimal, so that a link never ends in punctuation, which chat apps cut off.
///
/// Computed bit by bit: the tables of the fast libraries would add 16 kB to the page.
fn checksum(text: &str) -> String {
    const POLYNOMIAL: u32 = 0xEDB8_8320;
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * POLYNOMIAL);
    let crc = text.bytes().fold(!0, |crc, byte| (0..u8::BITS).fold(crc ^ u32::from(byte), shift));
    format!("{:0CHECKSUM_DIGITS$x}", !crc)
}
