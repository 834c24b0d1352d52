//! The optional parts at the end of a link, each after its tag. A new kind of content takes a new
//! tag, and a reader that meets one that it does not know calls the link newer.
//!
//! While a flag is set there comes a tag, which is the section's number below, and its content.
//! Tags rise.

use super::bits::{Reader, Writer};
use super::{Error, Link, VERSION, message, notes, tree};
use crate::engine::go::{self, Compensation, Origin, Outcome, Victory};
use crate::engine::{Game, GameRef, Kind, Record, Replay, Side, Size, mnk};
use crate::format::ancestry::{Author, Count};
use crate::format::friend::Message;
use crate::format::sgf::MAX_GAMES;

const STOPS: [Outcome; 9] = [
    Outcome::Draw,
    Outcome::Win(Side::First, Victory::Resignation),
    Outcome::Win(Side::First, Victory::Time),
    Outcome::Win(Side::First, Victory::Forfeit),
    Outcome::Win(Side::First, Victory::Unstated),
    Outcome::Win(Side::Second, Victory::Resignation),
    Outcome::Win(Side::Second, Victory::Time),
    Outcome::Win(Side::Second, Victory::Forfeit),
    Outcome::Win(Side::Second, Victory::Unstated),
];
const ORIGINS: [Origin; 2] = [Origin::File, Origin::Continued];
const COMPENSATIONS: [Compensation; 2] = [Compensation::OneLess, Compensation::Nothing];

/// What a link may hold beside the game itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras<'a> {
    pub has_notes: bool,
    pub others: &'a [Game],
    /// Writes [a message](write_message). It is a function, so that a page that has no friend needs
    /// none of its code.
    pub message: Option<&'a dyn Fn(&mut Writer)>,
    pub authors: &'a [(Author, Count)],
    pub title: Option<&'a str>,
}

#[derive(Clone, Copy)]
enum Section {
    /// The node where the game opens, if not its head.
    Bookmark,
    /// The node and the points of the counting marks.
    Marks,
    /// The game is from a file, and play may have changed its line since.
    Origin,
    /// A file's result, as text.
    Result,
    /// Only read: how often a link with no ancestry has taken back moves of the one before it.
    Revision,
    /// White's for a handicap under an area count, if not a point a stone.
    Compensation,
    Notes,
    /// The rest of a collection: its number of games, and each as a body without this section.
    Others,
    /// Only read. `Stops` has its place.
    Timeouts,
    Message,
    Seats,
    Pass,
    Ancestry,
    Stones,
    Title,
    Stops,
}

impl Section {
    /// By their tags.
    const ALL: [Self; 16] = [
        Self::Bookmark,
        Self::Marks,
        Self::Origin,
        Self::Result,
        Self::Revision,
        Self::Compensation,
        Self::Notes,
        Self::Others,
        Self::Timeouts,
        Self::Message,
        Self::Seats,
        Self::Pass,
        Self::Ancestry,
        Self::Stones,
        Self::Title,
        Self::Stops,
    ];

    fn begin(self, out: &mut Writer) {
        out.flag(true);
        out.number(self as usize);
    }
}

pub(super) fn write(
    out: &mut Writer,
    game: GameRef,
    Extras { has_notes, others, message, authors, title }: Extras,
) {
    match game {
        Game::Mnk(series) => write_bookmark(out, &series.rounds()[series.current()]),
        Game::Go(game) => write_go(out, game),
    }
    if let Some(notes) = has_notes.then(|| notes::of(game)).filter(|it| !it.is_empty()) {
        Section::Notes.begin(out);
        notes::write(out, game, &notes);
    }
    if !others.is_empty() {
        Section::Others.begin(out);
        out.number(others.len());
        let extras = Extras { has_notes, ..Extras::default() };
        others.iter().for_each(|other| super::write_game(out, 0, other.borrowed(), extras));
    }
    message.into_iter().for_each(|write| write(out));
    if !authors.is_empty() {
        Section::Ancestry.begin(out);
        out.number(authors.len());
        for &(author, Count { plays, edits }) in authors {
            out.groups(author.into(), Author::BITS);
            out.number(plays as usize);
            out.number(edits as usize);
        }
    }
    if let Game::Mnk(series) = game
        && let Some(start) = series.set_up_start().filter(|_| game.kind() == Kind::Mnk)
    {
        Section::Stones.begin(out);
        super::mnk::write_stones(out, &start);
    }
    if title.is_some() {
        Section::Title.begin(out);
        out.text(title);
    }
    if let Game::Mnk(series) = game
        && let count @ 1.. = series.stops().count()
    {
        Section::Stops.begin(out);
        out.number(count);
        for (round, outcome) in series.stops() {
            out.number(round);
            out.one_of(&STOPS, &outcome);
        }
    }
    out.flag(false);
}

pub(super) fn write_message(out: &mut Writer, size: Size, message: &Message) {
    Section::Message.begin(out);
    message::write(out, size, message);
    if let Some(seats) = &message.seats {
        Section::Seats.begin(out);
        message::write_seats(out, seats);
    }
    if let Some(pass) = &message.pass {
        Section::Pass.begin(out);
        message::write_pass(out, size, pass);
    }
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
    if COMPENSATIONS.contains(&game.setup().compensation()) {
        Section::Compensation.begin(out);
        out.one_of(&COMPENSATIONS, &game.setup().compensation());
    }
}

fn write_bookmark<P: Replay>(out: &mut Writer, record: &Record<P>) {
    if record.opening().node() != record.head().node() {
        Section::Bookmark.begin(out);
        tree::write_node(out, record.tree(), record.opening().node());
    }
}

/// Tags must rise, so that no section is read twice.
pub(super) fn read(input: &mut Reader, link: &mut Link, is_first: bool) -> Result<(), Error> {
    let mut last = None;
    while input.flag().ok_or(Error::Damaged)? {
        let tag = input.number().filter(|&tag| Some(tag) > last).ok_or(Error::Damaged)?;
        let section = *Section::ALL.get(tag).ok_or(Error::Newer)?;
        match section {
            Section::Others if is_first => link.others = read_others(input)?,
            _ => read_section(input, section, link).ok_or(Error::Damaged)?,
        }
        last = Some(tag);
    }
    Ok(())
}

fn read_others(input: &mut Reader) -> Result<Vec<Game>, Error> {
    let count = input.number().filter(|&count| count < MAX_GAMES).ok_or(Error::Damaged)?;
    (0..count).map(|_| Ok(super::read_link(VERSION, input, false)?.game)).collect()
}

fn read_section(input: &mut Reader, section: Section, link: &mut Link) -> Option<()> {
    let is_tic_tac_toe = link.game.kind() == Kind::Mnk;
    match (section, &mut link.game) {
        (Section::Revision, _) => link.revision = input.number()?,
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
        (Section::Compensation, Game::Go(game)) => {
            game.change_setup(game.setup().compensated(input.one_of(&COMPENSATIONS)?));
        }
        (Section::Notes, game) => notes::read(input, game)?,
        (Section::Title, _) => link.title = input.text()?,
        (Section::Stones, Game::Mnk(series)) if series.rounds().len() == 1 && is_tic_tac_toe => {
            let (setup, starter) = (series.position().setup(), series.position().starter());
            let stones = super::mnk::read_stones(input, setup.size())?;
            series.set_start(mnk::Position::with_stones(setup, stones, starter).ok()?).ok()?;
        }
        (Section::Timeouts, Game::Mnk(series)) => {
            for _ in 0..input.number()? {
                if !series.time_out(input.number()?) {
                    return None;
                }
            }
        }
        (Section::Stops, Game::Mnk(series)) => {
            for _ in 0..input.number()? {
                series.stop(input.number()?, input.one_of(&STOPS)?).then_some(())?;
            }
        }
        (Section::Message, game) => link.message = Some(message::read(input, game.size())?),
        (Section::Seats, _) => link.message.as_mut()?.seats = Some(message::read_seats(input)?),
        (Section::Pass, game) => {
            link.message.as_mut()?.pass = Some(message::read_pass(input, game.size())?);
        }
        (Section::Ancestry, _) => {
            link.ancestry =
                (0..input.number()?).map(|_| read_author(input)).collect::<Option<_>>()?;
        }
        (Section::Others | Section::Timeouts | Section::Stones | Section::Stops, _)
        | (_, Game::Mnk(_)) => return None,
    }
    Some(())
}

fn read_author(input: &mut Reader) -> Option<(Author, Count)> {
    let author = input.groups(Author::BITS)?.try_into().ok()?;
    let mut number = || input.number()?.try_into().ok();
    Some((author, Count { plays: number()?, edits: number()? }))
}

fn read_bookmark<P: Replay>(input: &mut Reader, record: &mut Record<P>) -> Option<()> {
    record.open_at(tree::read_node(input, record.tree())?);
    Some(())
}
