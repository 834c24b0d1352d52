//! The files of lessons and problems, as far as they have been fetched.

use super::Entry;
use crate::format::course::{self, Chapter, Course, Set, Step, Subject};
use crate::state::shared::Topic;

const COURSE_FILE: &str = "course.json";

#[derive(Default)]
pub struct Shelf {
    course: Option<Course>,
    /// The sets that have been fetched, each by its index in the course.
    problems: Vec<(usize, Vec<Entry>)>,
    /// The files that are on their way.
    requested: Vec<String>,
    pub has_failed: bool,
}

impl Shelf {
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref()
    }

    /// Whether all that `topic` needs is here. Without a topic, the list of contents is meant.
    pub fn is_ready(&self, topic: Option<Topic>) -> bool {
        !self.has_failed && self.missing(topic).is_none()
    }

    /// The next file to fetch for `topic`, unless that is on its way.
    pub fn request(&mut self, topic: Option<Topic>) -> Option<String> {
        let file = self.missing(topic).filter(|_| !self.has_failed)?.to_owned();
        if self.requested.contains(&file) {
            return None;
        }
        self.requested.push(file.clone());
        Some(file)
    }

    /// `text` is `None` if the file could not be fetched.
    pub fn receive(&mut self, file: &str, text: Option<&str>) {
        self.requested.retain(|requested| requested != file);
        if file == COURSE_FILE {
            self.course = self.course.take().or_else(|| course::read(text?));
            self.has_failed = self.course.is_none();
            return;
        }
        let Some((index, set)) = self.all_sets().find(|(_, set)| set.file == file) else { return };
        if !self.has_set(index) {
            let problems = text.and_then(|text| Entry::read_all(set, text));
            self.has_failed = problems.is_none();
            self.problems.extend(problems.map(|problems| (index, problems)));
        }
    }

    pub fn chapter(&self, topic: Topic) -> Option<(usize, &Chapter)> {
        self.course()?.chapters.iter().enumerate().find(|(_, it)| it.id == topic.name())
    }

    pub fn steps(&self, chapter: usize) -> &[Step] {
        self.course().and_then(|course| course.chapters.get(chapter)).map_or(&[], |it| &it.steps)
    }

    /// The next chapter, if it is about the same game.
    pub fn chapter_after(&self, chapter: usize) -> Option<Topic> {
        let [this, next] = self.course()?.chapters.get(chapter..)?.first_chunk()?;
        Topic::new(&next.id).filter(|_| next.game == this.game)
    }

    /// The problems of `topic`, each with the index of its set.
    pub fn problems(&self, topic: Topic) -> impl Iterator<Item = (usize, &Entry)> {
        let wanted: Vec<_> = self.sets(topic).map(|(index, _)| index).collect();
        let sets = self.problems.iter().filter(move |(index, _)| wanted.contains(index));
        sets.flat_map(|(index, problems)| problems.iter().map(|problem| (*index, problem)))
    }

    fn missing(&self, topic: Option<Topic>) -> Option<&str> {
        if self.course.is_none() {
            return Some(COURSE_FILE);
        }
        self.sets(topic?).find(|&(index, _)| !self.has_set(index)).map(|(_, set)| set.file.as_str())
    }

    fn has_set(&self, index: usize) -> bool {
        self.problems.iter().any(|(known, _)| *known == index)
    }

    fn all_sets(&self) -> impl Iterator<Item = (usize, &Set)> {
        self.course.iter().flat_map(|course| course.sets.iter().enumerate())
    }

    /// The sets that the problems of `topic` come from.
    fn sets(&self, topic: Topic) -> impl Iterator<Item = (usize, &Set)> {
        self.all_sets().filter(move |(_, set)| match topic.name() {
            Topic::GO | Topic::DAILY => set.game == Subject::Go,
            Topic::MNK => set.game == Subject::Mnk,
            name => set.id == name,
        })
    }
}
