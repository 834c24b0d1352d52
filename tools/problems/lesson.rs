//! Works out the answer to a step from its goal, and checks the course.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use laukums::engine::Grade;
use laukums::engine::go::Move;

use crate::course::{Course, Game, Mark, Step, Text};
use crate::diagram::Diagram;
use crate::lines::Answer;
use crate::{Result, five, go, mnk, referee};

const MAX_SAY: usize = 130;
const MAX_REMARK: usize = 110;
const STEPS: RangeInclusive<usize> = 4..=8;
/// The ids of chapters and sets are part of the page's address.
const MAX_ID: usize = 24;
const RESERVED: [&str; 6] = ["go", "desas", "pieci", "dienas-uzdevums", "sodien", "trenins"];

/// `step` with the answer that its goal gives.
pub fn filled(step: &Step, game: Game) -> Result<Step> {
    let mut diagram = Diagram::parse(&step.board)?;
    if game == Game::Five {
        // Its points are named as the page names them, with a column I.
        diagram.size = five::position(step)?.setup().size();
    }
    let longest = diagram.size.columns().max(diagram.size.rows());
    let most = match game {
        Game::Mnk => 8,
        Game::Go => 9,
        // The page shows only the part that has the stones.
        Game::Five => 15,
    };
    if longest > most {
        return Err("the board is too large for a phone".into());
    }
    for name in &step.marks {
        diagram.point(name)?;
    }
    let player = step.turn.unwrap_or(Mark::X).side();
    let answer = match (&step.goal, step.play, game) {
        (None, Some(play), Game::Go) if Grade::new(play.grade).is_some() => {
            return Ok(step.clone());
        }
        (Some(goal), None, Game::Go) => {
            let last = step.last.as_ref().map(|name| diagram.point(name)).transpose()?;
            let last = last.map(Move::Place);
            let board = go::Board::from(diagram);
            if board.chains_at(board.all).any(|chain| board.liberties(chain).is_empty()) {
                return Err("a chain has no liberty".into());
            }
            let board = board.play(player.other(), last.unwrap_or(Move::Pass));
            let answer = go::goal::answer(goal, &board.ok_or("the last move is illegal")?, player)?;
            if let Answer::Moves(turn) = &answer {
                referee::check_go(diagram, player, last, turn)?;
            }
            answer
        }
        (Some(goal), None, Game::Mnk) => {
            mnk::answer(goal, diagram, step.length.ok_or("no win length")?, player)?
        }
        (Some(goal), None, Game::Five) => five::answer(goal, step)?,
        _ => return Err("a step needs either a goal or a game on its board".into()),
    };
    let step = answer.written_into(step, diagram.size);
    match (step.right.is_empty(), step.pick.is_empty(), step.all) {
        (true, true, _) => Err("nothing reaches the goal".into()),
        (_, false, None) | (false, _, Some(_)) => {
            Err("\"all\" goes with a pick, and only there".into())
        }
        _ => Ok(step),
    }
}

/// Checks that `step` has the answer that its goal gives, and texts that fit.
pub fn prove(step: &Step, game: Game) -> Result<()> {
    let check = || {
        fits(&step.say, MAX_SAY)?;
        for remark in [&step.hint, &step.done, &step.miss].into_iter().flatten() {
            fits(remark, MAX_REMARK)?;
        }
        if filled(step, game)? == *step {
            Ok(())
        } else {
            Err("the goal gives another answer".into())
        }
    };
    named(&step.id, check())
}

/// Writes the answer into every step that has one. The error lists all that have none.
pub fn fill(course: &mut Course) -> Result<()> {
    let mut errors = Vec::new();
    for chapter in &mut course.chapters {
        for step in &mut chapter.steps {
            match filled(step, chapter.game) {
                Ok(answered) => *step = answered,
                Err(error) => errors.push(format!("{}: {error}", step.id)),
            }
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors.join("\n").into()) }
}

/// Proves every step, and returns how many there are.
pub fn prove_course(course: &Course) -> Result<usize> {
    let steps =
        || course.chapters.iter().flat_map(|it| it.steps.iter().map(|step| (step, it.game)));
    let chapters = course.chapters.iter().map(|chapter| &chapter.id);
    let sets = course.sets.iter().map(|set| &set.id);
    let mut ids = HashSet::new();
    let places = chapters.chain(sets);
    if let Some(id) = places.clone().find(|id| id.len() > MAX_ID || RESERVED.contains(&id.as_str()))
    {
        return Err(format!("{id}: the id is too long, or reserved").into());
    }
    for id in places.chain(steps().map(|(step, _)| &step.id)) {
        let is_plain = id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if !is_plain || !ids.insert(id) {
            return Err(format!("{id}: an id must be unique and in lower-case ASCII").into());
        }
    }
    for chapter in &course.chapters {
        let mut before_last = chapter.steps.iter().rev().skip(1);
        if !STEPS.contains(&chapter.steps.len()) || before_last.any(|it| it.play.is_some()) {
            return Err(format!(
                "{}: a chapter has {STEPS:?} steps, and a game only last",
                chapter.id
            )
            .into());
        }
    }
    for set in &course.sets {
        for remark in set.done.iter().chain(&set.miss).chain([&set.hint]) {
            named(&set.id, fits(remark, MAX_REMARK))?;
        }
    }
    for (step, game) in steps() {
        if step.hint.is_none() || step.done.is_none() {
            return Err(format!("{}: a lesson needs \"hint\" and \"done\"", step.id).into());
        }
        prove(step, game)?;
    }
    Ok(steps().count())
}

/// Says which step or problem an error is about.
pub fn named<T>(id: &str, result: Result<T>) -> Result<T> {
    result.map_err(|error| format!("{id}: {error}").into())
}

fn fits(text: &Text, limit: usize) -> Result<()> {
    match text.iter().find(|it| !(1..=limit).contains(&it.chars().count())) {
        Some(text) => Err(format!("{text:?} must have 1 to {limit} characters").into()),
        None => Ok(()),
    }
}
