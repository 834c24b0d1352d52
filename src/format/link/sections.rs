//! The optional parts at the end of a link, each after its tag. A new kind of content takes a new
//! tag, and a reader that meets one that it does not know calls the link newer.

use super::bits::{Reader, Writer};
use super::{Error, tree};
use crate::engine::go::{self, Origin};
use crate::engine::{Game, Record, Replay};

const ORIGINS: [Origin; 2] = [Origin::File, Origin::Continued];

#[derive(Clone, Copy)]
enum Section {
    Bookmark,
    Marks,
    Origin,
    Result,
}

impl Section {
    /// By their tags.
    const ALL: [Self; 4] = [Self::Bookmark, Self::Marks, Self::Origin, Self::Result];

    fn begin(self, out: &mut Writer) {
        out.flag(true);
        out.number(self as usize);
    }
}

pub(super) fn write(out: &mut Writer, game: &Game) {
    match game {
        Game::Mnk(series) => write_bookmark(out, &series.rounds()[series.current()]),
        Game::Go(game) => write_go(out, game),
    }
    out.flag(false);
}

fn write_go(out: &mut Writer, game: &go::Game) {
    write_bookmark(out, &game.record);
    if let Some((node, dead)) = game.marks {
        Section::Marks.begin(out);
        tree::write_node(out, game.record.tree(), node);
        out.points(game.setup().size(), dead);
    }
    if game.origin != Origin::Played {
        Section::Origin.begin(out);
        out.one_of(&ORIGINS, &game.origin);
    }
    if let Some(result) = &game.info.result {
        Section::Result.begin(out);
        out.text(Some(result));
    }
}

fn write_bookmark<P: Replay>(out: &mut Writer, record: &Record<P>) {
    if record.opening().node() != record.head().node() {
        Section::Bookmark.begin(out);
        tree::write_node(out, record.tree(), record.opening().node());
    }
}

/// Tags must rise, so that no section is read twice.
pub(super) fn read(input: &mut Reader, game: &mut Game) -> Result<(), Error> {
    let mut last = None;
    while input.flag().ok_or(Error::Damaged)? {
        let tag = input.number().filter(|&tag| Some(tag) > last).ok_or(Error::Damaged)?;
        let section = *Section::ALL.get(tag).ok_or(Error::Newer)?;
        read_section(input, section, game).ok_or(Error::Damaged)?;
        last = Some(tag);
    }
    Ok(())
}

fn read_section(input: &mut Reader, section: Section, game: &mut Game) -> Option<()> {
    match (section, game) {
        (Section::Bookmark, Game::Mnk(series)) => {
            let current = series.current();
            read_bookmark(input, series.round_mut(current))?;
        }
        (Section::Bookmark, Game::Go(game)) => read_bookmark(input, &mut game.record)?,
        (Section::Marks, Game::Go(game)) => {
            let node = tree::read_node(input, game.record.tree())?;
            game.marks = Some((node, input.points(game.setup().size())?));
        }
        (Section::Origin, Game::Go(game)) => game.origin = input.one_of(&ORIGINS)?,
        (Section::Result, Game::Go(game)) => game.info.result = input.text()?,
        (_, Game::Mnk(_)) => return None,
    }
    Some(())
}

fn read_bookmark<P: Replay>(input: &mut Reader, record: &mut Record<P>) -> Option<()> {
    record.open_at(tree::read_node(input, record.tree())?);
    Some(())
}
