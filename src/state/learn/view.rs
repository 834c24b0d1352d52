//! What the page shows of lessons and problems.

use super::{Learning, Open, Place, problem};
use crate::engine::Kind;
use crate::format::course::{Chapter, Set, Subject};
use crate::state::route::Topic;
use crate::state::view::{
    Contents, GameView, Headline, Lesson, PuzzleView, Setting, Shelf, Solving, Theme,
};
use crate::state::{Language, Preferences};

impl Learning {
    /// The board and the status line, if an exercise is open.
    pub fn game_view(&self, preferences: Preferences) -> Option<GameView> {
        let open = self.open.as_ref()?;
        let mut view = open.exercise.game_view(preferences);
        if self.ends_chapter(open) {
            view.status.headline = Headline::Solving(Solving::ChapterDone);
        }
        Some(view)
    }

    pub fn puzzle(&self, language: Language) -> Option<PuzzleView> {
        let (open, course) = (self.open.as_ref()?, self.course.as_ref()?);
        let setting = match open.place {
            Place::Step { chapter, step } => Setting::Lesson {
                lesson: self.lesson(course.chapters.get(chapter)?, language)?,
                step,
                next: (course.chapters.get(chapter + 1))
                    .filter(|next| next.game == course.chapters[chapter].game)
                    .and_then(|next| Topic::new(&next.id)),
            },
            Place::Problem { set, level } => {
                let (solved, total) =
                    self.problems_of(open.topic).fold((0, 0), |(solved, total), (_, it)| {
                        (solved + usize::from(self.progress().is_done(&it.id)), total + 1)
                    });
                let theme = course.sets.get(set)?.title[language as usize].clone();
                let tally = (open.topic.name() != Topic::DAILY).then_some((solved, total));
                Setting::Problem { theme, level, tally }
            }
        };
        Some(open.exercise.view(language, setting))
    }

    /// `topic` is the one that is being waited for, if any.
    pub fn shelf(&self, topic: Option<Topic>, language: Language) -> Shelf {
        let course = match &self.course {
            _ if self.has_failed => return Shelf::Failed,
            Some(course) if self.wanted(topic).is_none() => course,
            _ => return Shelf::Loading,
        };
        let lessons = course.chapters.iter().filter_map(|chapter| self.lesson(chapter, language));
        let themes = course.sets.iter().filter_map(|set| self.theme(set, language));
        Shelf::Ready(Contents { lessons: lessons.collect(), themes: themes.collect() })
    }

    fn lesson(&self, chapter: &Chapter, language: Language) -> Option<Lesson> {
        Some(Lesson {
            topic: Topic::new(&chapter.id)?,
            kind: kind(chapter.game),
            title: chapter.title[language as usize].clone(),
            done: chapter.steps.iter().map(|step| self.progress().is_done(&step.id)).collect(),
        })
    }

    fn theme(&self, set: &Set, language: Language) -> Option<Theme> {
        let is_own = |id: &&String| problem::parts(id).is_some_and(|(of, _)| of == set.id);
        Some(Theme {
            topic: Topic::new(&set.id)?,
            kind: kind(set.game),
            title: set.title[language as usize].clone(),
            solved: self.progress().done.iter().filter(is_own).count(),
        })
    }

    /// Whether the last step of a chapter has just been solved, and all before it have been.
    fn ends_chapter(&self, open: &Open) -> bool {
        let (Place::Step { chapter, step }, Some(course)) = (open.place, &self.course) else {
            return false;
        };
        let steps = &course.chapters[chapter].steps;
        step + 1 == steps.len()
            && matches!(open.exercise.solving(), Solving::Right | Solving::Playing)
            && steps.iter().all(|step| self.progress().is_done(&step.id))
    }
}

fn kind(subject: Subject) -> Kind {
    match subject {
        Subject::Go => Kind::Go,
        Subject::Mnk => Kind::Mnk,
    }
}
