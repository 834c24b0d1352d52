//! Reads the games that the teacher wrote down.

use std::io;
use std::path::Path;

use laukums::bot::go::lab::Lab;

/// One game in this many is kept out of training, to measure on.
const EXAM_INTERVAL: usize = 25;

/// The teacher's opinion of one position.
pub struct Lesson {
    pub side: u8,
    /// Points and their probabilities, which leave out the pass.
    pub policy: Vec<(usize, f32)>,
    /// From 1 for Black to -1 for White; empty for most positions.
    pub ownership: Vec<f32>,
    pub is_exam: bool,
}

/// Replays every game, showing each position beside the lesson on it.
pub fn replay(path: &Path, mut visit: impl FnMut(&mut Lab, Lesson)) -> io::Result<()> {
    let text = std::fs::read_to_string(path)?;
    let malformed = |line: &str| io::Error::other(format!("not a lesson: {line}"));
    let mut lab = Lab::new(9, 0);
    for (number, game) in text.split_terminator("\n\n").enumerate() {
        let mut lines = game.lines();
        let heading = lines.next().unwrap_or_default();
        let side = heading.parse().map_err(|_| malformed(heading))?;
        lab.clear(side);
        for line in lines {
            let is_exam = number % EXAM_INTERVAL == 0;
            let (played, lesson) = parse(line, side, is_exam).ok_or_else(|| malformed(line))?;
            visit(&mut lab, lesson);
            lab.play(played);
        }
    }
    Ok(())
}

fn parse(line: &str, side: u8, is_exam: bool) -> Option<(usize, Lesson)> {
    let mut fields = line.split('|').map(str::split_whitespace);
    let played = fields.next()?.next()?.parse().ok()?;
    let entries = fields.next()?.map(|entry| {
        let (point, probability) = entry.split_once(':')?;
        Some((point.parse().ok()?, probability.parse().ok()?))
    });
    let mut policy: Vec<(usize, f32)> = entries.collect::<Option<_>>()?;
    policy.retain(|&(point, _)| point < usize::from(side).pow(2));
    let shares = fields.next()?.map(|share| Some(share.parse::<f32>().ok()? / -100.0));
    let ownership = shares.collect::<Option<_>>()?;
    Some((played, Lesson { side, policy, ownership, is_exam }))
}
