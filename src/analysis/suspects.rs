//! Which moves get a close look, and which of those the player is told of.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Mistake, Play, Played, Reading, Scanned};
use crate::engine::{Side, Size};

/// In tenths of a point: the drop that makes a move a suspect, and the loss that a close look must
/// confirm.
const SUSPECT_DROP: i32 = 20;
const LEAST_LOSS: i32 = 30;
/// For each player.
const SUSPECTS: usize = 5;
/// Points so many steps apart are in one place.
const NEARBY: usize = 2;
/// A lead of a sixth of the board's points has decided the game.
const DECISIVE_ONE_IN: usize = 6;

/// A move, with the scans on each side of it.
#[derive(Clone, Copy)]
pub struct Judged {
    pub played: Played,
    pub before: Scanned,
    pub after: Reading,
}

impl Judged {
    /// In the mover's lead, in tenths of a point.
    pub fn drop(&self) -> i32 {
        let [before, after] = self.leads();
        before - after
    }

    fn leads(&self) -> [i32; 2] {
        [self.before.reading, self.after].map(|it| it.lead_of(self.played.side).unwrap_or_default())
    }

    /// Whether it misses the chance that an `earlier` move missed.
    fn repeats(&self, earlier: &Self, is_next_turn: bool) -> bool {
        let stays_away = |it: &Self| !is_near(it.played.play, it.before.best);
        let is_same_place = is_near(self.before.best, earlier.before.best);
        self.played.side == earlier.played.side
            && (self.before.best == earlier.before.best
                || self.played.play.is_none() && earlier.played.play.is_none()
                || is_next_turn && is_same_place && stays_away(self) && stays_away(earlier))
    }

    /// In per cent: 100 while the game is open, and down to 50 once it is decided.
    fn openness(&self, size: Size) -> i32 {
        let [before, after] = self.leads();
        let (margin, decisive) =
            (after.max(-before).max(0), (10 * size.area() / DECISIVE_ONE_IN) as i32);
        (100 - 50 * margin / decisive).max(50)
    }
}

fn is_near(one: Play, other: Play) -> bool {
    one.zip(other).is_some_and(|(one, other)| one.distance(other) <= NEARBY)
}

#[derive(Clone, Copy)]
pub struct Suspect {
    pub index: usize,
    side: Side,
    /// The largest on the turns when this chance was missed.
    drop: i32,
    openness: i32,
}

/// A chance that was missed on several turns stands once, at the first on which it was about as
/// large as it got. The worst come first.
pub fn choose(judged: &[Judged], size: Size) -> Vec<Suspect> {
    let mut chances: Vec<Vec<usize>> = Vec::new();
    let is_suspect =
        |&at: &usize| judged[at].played.is_contested && judged[at].drop() >= SUSPECT_DROP;
    for index in (0..judged.len()).filter(is_suspect) {
        let repeats =
            |&earlier: &usize| judged[index].repeats(&judged[earlier], index - earlier <= 2);
        match chances.iter_mut().rfind(|turns| turns.last().is_some_and(repeats)) {
            Some(turns) => turns.push(index),
            None => chances.push(vec![index]),
        }
    }
    let suspect = |turns: &Vec<usize>| {
        let drop = turns.iter().map(|&at| judged[at].drop()).max()?;
        let &index = turns.iter().find(|&&at| 3 * judged[at].drop() >= 2 * drop)?;
        Some(Suspect {
            index,
            side: judged[index].played.side,
            drop,
            openness: judged[index].openness(size),
        })
    };
    let mut suspects: Vec<_> = chances.iter().filter_map(suspect).collect();
    suspects.sort_by_key(|it| Reverse(it.drop * it.openness));
    let worst_of = |side| suspects.iter().copied().filter(move |it| it.side == side).take(SUSPECTS);
    Side::BOTH.into_iter().flat_map(worst_of).collect()
}

/// The mistakes that the close looks have confirmed, the worst first.
pub fn convict(suspects: &[Suspect], examined: &BTreeMap<usize, Option<Mistake>>) -> Vec<Mistake> {
    let confirm = |suspect: &Suspect| {
        let mistake =
            examined.get(&suspect.index)?.as_ref().filter(|it| it.loss() >= LEAST_LOSS)?;
        Some(((suspect.drop + mistake.loss()) * suspect.openness, mistake))
    };
    let mut confirmed: Vec<_> = suspects.iter().filter_map(confirm).collect();
    confirmed.sort_by_key(|&(weight, _)| Reverse(weight));
    confirmed.into_iter().map(|(_, mistake)| mistake.clone()).collect()
}
