//! Writes an answer into a step, as its `right`, `wrong` and `else` lines or its `pick`.

use laukums::engine::go::Move;
use laukums::engine::{PointSet, Size};

use crate::course::Step;
use crate::tree::{Right, Turn, Wrong};

pub enum Answer {
    Moves(Turn),
    Pick(PointSet),
}

impl Answer {
    /// `step` with this answer in place of any that it had.
    pub fn written_into(&self, step: &Step, size: Size) -> Step {
        let (right, wrong, pick) = (Vec::new(), Vec::new(), Vec::new());
        let mut step = Step { right, wrong, pick, otherwise: None, ..step.clone() };
        match self {
            Self::Pick(points) => step.pick = points.iter().map(|at| size.name(at)).collect(),
            Self::Moves(turn) => write(turn, "", size, &mut step),
        }
        step
    }
}

fn write(turn: &Turn, prefix: &str, size: Size, step: &mut Step) {
    let name = |play: Move| match play {
        Move::Place(point) => size.name(point),
        Move::Pass => "pass".to_owned(),
    };
    let usual = turn.usual_reply();
    for &Wrong { play, reply, .. } in &turn.wrong {
        match reply {
            // A pass in any line would put a button for it on the page.
            _ if play == Move::Pass => {}
            _ if reply == usual => {}
            Some(reply) => step.wrong.push(format!("{prefix}{} {}", name(play), size.name(reply))),
            None => step.wrong.push(format!("{prefix}{}", name(play))),
        }
    }
    match usual.map(|reply| size.name(reply)) {
        Some(reply) if prefix.is_empty() => step.otherwise = Some(reply),
        Some(reply) => step.wrong.push(format!("{prefix}* {reply}")),
        None => {}
    }
    for Right { play, then } in &turn.right {
        let line = format!("{prefix}{}", name(*play));
        match then {
            Some((reply, rest)) => {
                write(rest, &format!("{line} {} ", size.name(*reply)), size, step)
            }
            None => step.right.push(line),
        }
    }
}
