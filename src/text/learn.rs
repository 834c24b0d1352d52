//! The words around lessons and problems. Their own words come with their files.

use super::player::default_name;
use super::{Label, Phrase, Say};
use crate::engine::{Kind, PerSide};
use crate::state::Language;
use crate::state::view::{Lesson, Setting, Solving, Who};

pub(super) fn headline(solving: Solving, players: &PerSide<Who>, language: Language) -> String {
    match solving {
        Solving::Turn(side) => {
            let who = players[side].briefly(language);
            say!(language, "Tavs gājiens ({who})", "Your move ({who})")
        }
        Solving::Replying(side) => {
            let who = default_name(players[side].kind, side).get(language);
            say!(language, "{who} atbild…", "{who} replies…")
        }
        Solving::Picking { wanted: 1, .. } => {
            say!(language, "Parādi laukumā", "Show it on the board")
        }
        Solving::Picking { found, wanted } => {
            say!(language, "Atrasts: {found} no {wanted}", "Found {found} of {wanted}")
        }
        Solving::Playing => say!(language, "Laiks spēlēt!", "Time to play!"),
        Solving::Right => say!(language, "Pareizi!", "Right!"),
        Solving::ChapterDone => say!(language, "Nodarbība pabeigta!", "Lesson finished!"),
        Solving::Wrong => say!(language, "Tā neizdosies", "That does not work"),
        Solving::Outside => {
            say!(language, "Tāda gājiena risinājumā nav", "That move is not in the solution")
        }
    }
}

pub fn solved((solved, total): (usize, usize), language: Language) -> String {
    say!(language, "Atrisināti: {solved} no {total}", "Solved: {solved} of {total}")
}

pub fn step(index: usize, is_done: bool, language: Language) -> String {
    let number = index + 1;
    match is_done {
        true => say!(language, "{number}. solis, izpildīts", "Step {number}, done"),
        false => say!(language, "{number}. solis", "Step {number}"),
    }
}

pub fn progress(lesson: &Lesson, language: Language) -> String {
    let (done, steps) = (lesson.steps_done(), lesson.done.len());
    match lesson.is_finished() {
        true => say!(language, "Pabeigta", "Finished"),
        false => say!(language, "{done} no {steps}", "{done} of {steps}"),
    }
}

pub fn lessons_title(kind: Kind) -> Phrase {
    match kind {
        Kind::Go => Phrase("Go nodarbības", "Go lessons"),
        Kind::Mnk => Phrase("Krustiņu un nullīšu nodarbības", "Tic-tac-toe lessons"),
    }
}

pub fn problems_title(kind: Kind) -> Phrase {
    match kind {
        Kind::Go => Phrase("Go uzdevumi", "Go problems"),
        Kind::Mnk => Phrase("Krustiņu un nullīšu uzdevumi", "Tic-tac-toe problems"),
    }
}

/// The line above a question.
impl Say for Setting {
    fn say(&self, language: Language) -> String {
        let (title, tally) = match self {
            Self::Record { tally, .. } => (say!(language, "Uzdevums", "Problem"), *tally),
            Self::Lesson { lesson, .. } => (lesson.title.clone(), None),
            Self::Problem { theme, tally: None, .. } => {
                (format!("{} · {theme}", Label::DAILY_PROBLEM.get(language)), None)
            }
            Self::Problem { theme, level, tally } => {
                (say!(language, "{theme} · {level}. līmenis", "{theme} · level {level}"), *tally)
            }
        };
        match tally {
            Some(tally) => format!("{title} · {}", solved(tally, language)),
            None => title,
        }
    }
}
