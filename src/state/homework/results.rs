//! The table of pupils by problems, and its CSV file.

use crate::format::homework::{Attempt, Ending, Work};
use crate::format::save::Member;
use crate::format::sgf;
use crate::state::shared::puzzle::Problem;
use crate::state::shared::{BoardView, Download};
use crate::text::{Language, Text, t, unmarked};

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The index of each problem in its set.
    pub problems: Vec<usize>,
    /// In the order of the alphabet.
    pub pupils: Vec<Pupil>,
    /// This browser has only the results, and not their set.
    pub lacks_set: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// The second of one name has a number after it.
    pub name: String,
    pub cells: Vec<Cell>,
    pub(super) work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub grade: Marking,
    /// The moves up to the first wrong one, if there was one.
    pub miss: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Untried,
    Solved,
    /// After a wrong move.
    Corrected,
    Missed,
    Shown,
    /// It was tried before the problem was changed.
    Outdated,
}

/// What a pupil played in one problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub heading: Text,
    pub board: Option<BoardView>,
    pub words: Text,
}

impl Results {
    /// `ids` are those of the set's members. `None` until somebody has reported.
    pub fn of(mut reports: Vec<Work>, ids: &[Option<u32>]) -> Option<Self> {
        reports.retain(|report| !report.is_removed());
        reports.sort_by_cached_key(|report| alphabetic(&report.name));
        let lacks_set = ids.is_empty();
        let mut problems: Vec<_> = match lacks_set {
            true => reports.iter().flat_map(|it| &it.attempts).map(|it| it.index).collect(),
            false => (0..ids.len()).filter(|&index| ids[index].is_some()).collect(),
        };
        problems.sort_unstable();
        problems.dedup();
        let pupil = |(at, work): (usize, &Work)| {
            let is_namesake = |other: &&Work| other.name.to_lowercase() == work.name.to_lowercase();
            let name = match reports[..at].iter().filter(is_namesake).count() {
                0 => work.name.clone(),
                earlier => format!("{} ({})", work.name, earlier + 1),
            };
            let mut placed = work.clone();
            placed.follow(ids);
            let cells = problems.iter().map(|&index| Cell::of(&placed, index, ids)).collect();
            Pupil { name, cells, work: work.clone() }
        };
        let pupils: Vec<_> = reports.iter().enumerate().map(pupil).collect();
        (!pupils.is_empty()).then_some(Self { problems, pupils, lacks_set })
    }

    /// How many pupils have solved the problem in this column.
    pub fn solvers(&self, column: usize) -> usize {
        self.pupils.iter().filter(|pupil| pupil.cells[column].is_solved()).count()
    }

    pub(super) fn played(
        &self,
        (row, column): (usize, usize),
        members: &[Member],
    ) -> Option<Played> {
        let (pupil, &index) = (self.pupils.get(row)?, self.problems.get(column)?);
        let cell = &pupil.cells[column];
        let problem =
            members.get(index).and_then(|it| Problem::of(it.unpack().ok()?.game.borrowed()));
        let shown = problem.map(|problem| {
            let line = problem.start.size().lettered_without_i().parse_line(&cell.miss);
            let last = problem.trace(&line).pop().and_then(|(_, node)| node);
            (problem.diagram(&line), last.map(|node| problem.comment(node)).unwrap_or_default())
        });
        let (board, comment) = shown.unzip();
        let comment = comment.filter(|it| !it.is_empty()).map(|it| Text::typed(&it));
        Some(Played {
            heading: Text::join(
                " · ",
                [Text::typed(&pupil.name), t!(problem_number, number = index + 1)],
            ),
            board,
            words: Text::join(". ", [cell.text().capitalised()].into_iter().chain(comment)),
        })
    }

    /// It begins with the mark by which a spreadsheet knows UTF-8.
    pub(super) fn csv(&self, title: &str, language: Language) -> Download {
        let mut table = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
        let numbers = self.problems.iter().map(|index| t!(problem_number, number = index + 1));
        let heading = [t!(pupil), t!(solved)].into_iter().chain(numbers).map(|it| it.say(language));
        let rows = self.pupils.iter().map(|pupil| {
            let cells = pupil.cells.iter().map(|cell| cell.text().say(language));
            [as_text(&pupil.name), pupil.solved().to_string()].into_iter().chain(cells).collect()
        });
        // Writing to memory cannot fail.
        [heading.collect::<Vec<_>>()]
            .into_iter()
            .chain(rows)
            .for_each(|row| _ = table.write_record(row));
        let text = String::from_utf8(table.into_inner().unwrap_or_default()).unwrap_or_default();
        Download { name: sgf::plain_name(title, "csv"), media_type: "text/csv", text }
    }
}

impl Pupil {
    pub fn solved(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_solved()).count()
    }
}

impl Cell {
    fn of(work: &Work, index: usize, ids: &[Option<u32>]) -> Self {
        let here = || work.attempts.iter().filter(|it| it.index == index);
        let is_current = |it: &&Attempt| ids.get(index).is_none_or(|&id| id == Some(it.problem));
        let Some(Attempt { ending, misses, first_miss, .. }) = here().rfind(is_current) else {
            let grade = if here().next().is_some() { Marking::Outdated } else { Marking::Untried };
            return Self { grade, miss: String::new() };
        };
        let grade = match (ending, misses) {
            (Ending::Shown, _) => Marking::Shown,
            (Ending::Solved, 0) => Marking::Solved,
            (Ending::Solved, _) => Marking::Corrected,
            (Ending::Open, 0) => Marking::Untried,
            (Ending::Open, _) => Marking::Missed,
        };
        Self { grade, miss: first_miss.clone() }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.grade, Marking::Solved | Marking::Corrected)
    }

    /// The wrong move itself.
    pub fn wrong_move(&self) -> Text {
        match self.miss.rsplit(' ').next().unwrap_or_default() {
            "pass" => t!(a_pass),
            point => point.into(),
        }
    }

    pub fn text(&self) -> Text {
        let line = self
            .miss
            .split_whitespace()
            .map(|it| if it == "pass" { t!(a_pass) } else { it.into() });
        let miss = (!self.miss.is_empty()).then(|| t!(first_miss, line = Text::join(" ", line)));
        Text::join(", ", [self.grade.text()].into_iter().chain(miss))
    }
}

impl Marking {
    pub fn text(self) -> Text {
        match self {
            Self::Untried => t!(grade_untried),
            Self::Solved => t!(grade_solved),
            Self::Corrected => t!(grade_corrected),
            Self::Missed => t!(grade_missed),
            Self::Shown => t!(grade_shown),
            Self::Outdated => t!(grade_outdated),
        }
    }
}

/// A spreadsheet takes a cell that begins with anything but a letter for a formula or a number.
/// One whose list separator is the semicolon begins a cell after that, too.
fn as_text(name: &str) -> String {
    let guard = |part: &str| match part.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.to_owned(),
    };
    name.split_inclusive([';', '\t', '\n', '\r']).map(guard).collect()
}

/// Each Latvian letter with a mark follows its plain one.
fn alphabetic(name: &str) -> Vec<(char, bool)> {
    let letter = |letter| unmarked(letter).map_or((letter, false), |plain| (plain, true));
    name.to_lowercase().chars().map(letter).collect()
}
