//! One problem of a built-in set, as its file has it.

use super::{problem, words};
use crate::engine::Game;
use crate::format::course::{self, Set, Step, Subject};
use crate::format::sgf;
use crate::state::shared::puzzle::Problem;
use crate::text::Text;

pub struct Entry {
    /// Its set's id, a number and a hash, joined by hyphens.
    pub id: String,
    content: Content,
}

enum Content {
    Sgf(String),
    Step(Box<Step>),
}

impl Entry {
    /// `None` unless `text` is a file of problems.
    pub fn read_all(set: &Set, text: &str) -> Option<Vec<Self>> {
        let entries: Vec<_> = match set.game {
            Subject::Go => {
                let read = |(text, summary): (&str, sgf::Summary)| {
                    Some(Self { id: summary.title?, content: Content::Sgf(text.to_owned()) })
                };
                sgf::split(text).into_iter().map(read).collect::<Option<_>>()?
            }
            Subject::Mnk | Subject::Five => {
                let read =
                    |step: Step| Self { id: step.id.clone(), content: Content::Step(step.into()) };
                course::read::<Vec<Step>>(text)?.into_iter().map(read).collect()
            }
        };
        (!entries.is_empty()).then_some(entries)
    }

    /// The problem, and its question in every language.
    pub fn open(&self, subject: Subject) -> Option<(Problem, Text)> {
        match &self.content {
            Content::Step(step) => Some((problem(subject, step)?, words(&step.say))),
            Content::Sgf(text) => {
                let game = sgf::open(&sgf::Text::new(text.clone(), None), 0).ok()?.game;
                let mut problem = Problem::of(Game::Go(&game))?;
                problem.solution.generalise_passes();
                // It is in Latvian and then, after a blank line, in English.
                let question = problem.words();
                let (latvian, english) = question.split_once("\n\n")?;
                Some((problem, words(&[latvian.into(), english.into()])))
            }
        }
    }
}

/// The id of the set that a problem's id names.
pub fn set_of(id: &str) -> Option<&str> {
    Some(id.rsplit_once('-')?.0.rsplit_once('-')?.0)
}
