//! The files of lessons and problems, as far as they have been fetched.

use super::{Entry, set_of};
use crate::format::course::{self, Chapter, Course, Ratings, Set, Step};

const COURSE_FILE: &str = "course.json";
const RATINGS_FILE: &str = "ratings.json";

#[derive(Default)]
pub struct Shelf {
    course: Option<Course>,
    ratings: Ratings,
    /// The sets that have been fetched, each by its index in the course.
    problems: Vec<(usize, Vec<Entry>)>,
    /// The files that have been asked for, and those of them that did not come.
    requested: Vec<File>,
    failed: Vec<File>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Course,
    Ratings,
    /// The problems of the set with this index.
    Set(usize),
}

impl Shelf {
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref()
    }

    /// Empty until their file is here.
    pub fn ratings(&self) -> &Ratings {
        &self.ratings
    }

    pub fn has(&self, file: File) -> bool {
        match file {
            File::Course => self.course.is_some(),
            File::Ratings => !self.ratings.is_empty(),
            File::Set(index) => !self.problems(index).is_empty(),
        }
    }

    pub fn has_failed(&self, file: File) -> bool {
        self.failed.contains(&file)
    }

    /// The name to fetch it by, unless it has been asked for already.
    pub fn request(&mut self, file: File) -> Option<String> {
        let name = self.name(file).filter(|_| !self.requested.contains(&file))?.to_owned();
        self.requested.push(file);
        Some(name)
    }

    /// Lets the files that did not come be asked for again.
    pub fn forget_failures(&mut self) {
        let failed = std::mem::take(&mut self.failed);
        self.requested.retain(|file| !failed.contains(file));
    }

    /// `text` is `None` if the file could not be fetched.
    pub fn receive(&mut self, name: &str, text: Option<&str>) {
        let is_awaited = |&&file: &&File| self.name(file) == Some(name) && !self.has(file);
        let Some(&file) = self.requested.iter().find(is_awaited) else { return };
        let text = text.unwrap_or_default();
        match file {
            File::Course => self.course = course::read(text),
            File::Ratings => self.ratings = course::read(text).unwrap_or_default(),
            File::Set(index) => {
                let problems = self.sets().get(index).and_then(|set| Entry::read_all(set, text));
                self.problems.extend(problems.map(|problems| (index, problems)));
            }
        }
        if !self.has(file) {
            self.failed.push(file);
        }
    }

    pub fn chapters(&self) -> &[Chapter] {
        self.course().map_or(&[], |course| &course.chapters)
    }

    pub fn steps(&self, chapter: usize) -> &[Step] {
        self.chapters().get(chapter).map_or(&[], |it| &it.steps)
    }

    /// The index of the chapter that has the step with this id.
    pub fn chapter_of(&self, id: &str) -> Option<usize> {
        self.chapters().iter().position(|it| it.steps.iter().any(|step| step.id == id))
    }

    pub fn sets(&self) -> &[Set] {
        self.course().map_or(&[], |course| &course.sets)
    }

    /// The index of the set that the problem with this id belongs to.
    pub fn set_of(&self, id: &str) -> Option<usize> {
        let name = set_of(id)?;
        self.sets().iter().position(|set| set.id == name)
    }

    /// Those of the set with this index.
    pub fn problems(&self, set: usize) -> &[Entry] {
        self.problems.iter().find(|(index, _)| *index == set).map_or(&[], |(_, problems)| problems)
    }

    fn name(&self, file: File) -> Option<&str> {
        match file {
            File::Course => Some(COURSE_FILE),
            File::Ratings => Some(RATINGS_FILE),
            File::Set(index) => Some(&self.sets().get(index)?.file),
        }
    }
}
