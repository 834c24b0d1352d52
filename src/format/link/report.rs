//! A pupil's results as a link. It has the envelope of a game's link, and a version of its own.
//!
//! That version is `r`. The body is the set's lineage and title, the pupil's random id as
//! groups(32), a name, and the number of attempts. An attempt is the problem's id as groups(24),
//! its index, choice(3) for open, solved or shown, and the number of mistakes. Then, while a flag
//! is set, come the moves up to the first wrong one, as choice(626): a point of a 25×25 board, or a
//! pass.

use super::bits::{Reader, Writer};
use super::{Error, LINEAGE_BITS, envelope};
use crate::engine::Size;
use crate::format::homework::{Attempt, Ending, PROBLEM_BITS, Work};
use crate::format::sgf::MAX_GAMES;

const VERSION: char = 'r';
const ENDINGS: [Ending; 3] = [Ending::Open, Ending::Solved, Ending::Shown];
/// A point has the same name on every board that has it.
const BOARD: Size = Size::LARGEST;

/// The most characters in a pupil's name.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// That of the set.
    pub lineage: u64,
    pub title: Option<String>,
    pub work: Work,
}

/// Whether a payload is meant for one, intact or not.
pub fn is_meant(payload: &str) -> bool {
    payload.starts_with(VERSION)
}

pub fn write(Report { lineage, title, work }: &Report) -> String {
    let mut out = Writer::default();
    out.groups(*lineage, LINEAGE_BITS);
    out.text(title.as_deref());
    out.groups(work.pupil.into(), u32::BITS);
    out.text(Some(&work.name));
    out.number(work.attempts.len());
    for Attempt { problem, index, ending, misses, first_miss } in &work.attempts {
        out.groups((*problem).into(), PROBLEM_BITS);
        out.number(*index);
        out.one_of(&ENDINGS, ending);
        out.number(*misses as usize);
        for play in BOARD.parse_line(first_miss) {
            out.flag(true);
            out.choice(play.map_or(BOARD.area(), |point| BOARD.index(point)), BOARD.area() + 1);
        }
        out.flag(false);
    }
    envelope::seal(VERSION, &out.finish())
}

pub fn read(payload: &str) -> Result<Report, Error> {
    let (_, body) = envelope::open(payload).ok_or(Error::Damaged)?;
    let input = &mut Reader::new(body);
    read_report(input).filter(|_| input.is_finished()).ok_or(Error::Damaged)
}

fn read_report(input: &mut Reader) -> Option<Report> {
    let (lineage, title) = (input.groups(LINEAGE_BITS)?, input.text()?);
    let pupil = input.groups(u32::BITS)?.try_into().ok()?;
    let name = input.text()?.filter(|name| name.chars().count() <= LONGEST_NAME)?;
    let count = input.number().filter(|&count| count <= MAX_GAMES)?;
    let attempts = (0..count).map(|_| read_attempt(input)).collect::<Option<_>>()?;
    Some(Report { lineage, title, work: Work { pupil, name, attempts, ..Work::default() } })
}

fn read_attempt(input: &mut Reader) -> Option<Attempt> {
    let problem = input.groups(PROBLEM_BITS)?.try_into().ok()?;
    let index = input.number().filter(|&index| index < MAX_GAMES)?;
    let (ending, misses) = (input.one_of(&ENDINGS)?, input.number()?.try_into().ok()?);
    let mut line = Vec::new();
    while input.flag()? {
        line.push(BOARD.point_at(input.choice(BOARD.area() + 1)?));
    }
    Some(Attempt { problem, index, ending, misses, first_miss: BOARD.name_line(&line) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report() -> Report {
        let attempt = |index| Attempt {
            problem: 0xABC_DEF - index as u32,
            index,
            ending: ENDINGS[index % 3],
            misses: index as u32 % 2,
            first_miss: ["", "Z25 pass A1"][index % 2].into(),
        };
        let attempts = (0..20).map(attempt).collect();
        let work =
            Work { pupil: u32::MAX, name: "Jānis Bērziņš".into(), attempts, ..Work::default() };
        Report { lineage: 1 << 47, title: Some("3. nedēļa".into()), work }
    }

    #[test]
    fn twenty_results_read_back_from_a_short_link() {
        let payload = write(&report());
        assert_eq!(read(&payload), Ok(report()));
        assert!(is_meant(&payload) && payload.len() < 260, "{payload}");
    }

    #[test]
    fn a_cut_link_is_refused_and_any_other_reads_back_as_it_was_read() {
        let payload = write(&report());
        let (_, body) = envelope::open(&payload).unwrap();
        for at in 0..body.len() {
            assert_eq!(read(&envelope::seal(VERSION, &body[..at])), Err(Error::Damaged));
            for other in ["A", "_", "q"] {
                let changed = [&body[..at], other, &body[at + 1..]].concat();
                if let Ok(report) = read(&envelope::seal(VERSION, &changed)) {
                    assert_eq!(read(&write(&report)), Ok(report));
                }
            }
        }
    }
}
