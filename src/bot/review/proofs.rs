//! The review of a game that is won outright, a line game or Capture Go. It says only what is proved.

use super::{Line, Playable, Turn};
use crate::analysis::{Analysis, Branch, Cost, Mistake, Place, Reading};
use crate::engine::mnk::Proof;
use crate::engine::{Point, Replay};

/// The times that a prover is asked again when its own move turns out to lose.
const SECOND_THOUGHTS: usize = 3;
/// The moves shown of a line that holds a draw.
const DRAWN_SEQUEL: usize = 8;

pub trait Prover<P> {
    /// `None` if play has stopped.
    fn prove(&mut self, position: &P) -> Option<Verdict>;
}

/// The best move found, and the outcome for the side to move if that is proved.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub point: Option<Point>,
    pub proof: Option<Proof>,
}

/// It works from the end of the game to its start, since late proofs help with earlier ones.
pub struct ProofReview<P: Replay> {
    line: Line<P>,
    analysis: Analysis,
    /// The positions before this index are still to be read.
    unread: usize,
    mistakes: Vec<Mistake>,
}

impl<P: Playable> ProofReview<P> {
    pub fn new(end: P) -> Self {
        let line = Line::new(end);
        let analysis = Analysis::new(line.turns().len());
        Self { unread: analysis.readings.len(), line, analysis, mistakes: Vec::new() }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn step(&mut self, prover: &mut impl Prover<P>) {
        let Some(index) = self.unread.checked_sub(1) else {
            self.mistakes.sort_by_key(|mistake| severity(mistake.cost()));
            return self.analysis.complete(std::mem::take(&mut self.mistakes));
        };
        self.unread = index;
        match self.line.after(index) {
            Some(after) => self.examine(index, &after, prover),
            None => self.analysis.readings[index] = read(self.line.before(index), prover),
        }
        let positions = self.analysis.readings.len();
        self.analysis.advance(positions - index, positions);
    }

    /// Reads the position before a move, and compares the move with the best.
    fn examine(&mut self, index: usize, after: &P, prover: &mut impl Prover<P>) {
        let Turn { side, point, .. } = self.line.turns()[index];
        // A file may change the board between two moves.
        let is_next = self.line.is_unbroken(index);
        let played = if is_next { self.analysis.readings[index + 1] } else { read(after, prover) };
        let before = self.line.before(index).clone();
        let (reading, best) = match played {
            Reading::Wins(winner, moves) if winner == side => {
                let (quickest, best) = best_move(&before, false, prover);
                let by_this_move = Reading::Wins(side, moves.saturating_add(1));
                if quickest.winner() == Some(side) {
                    (quickest, best)
                } else {
                    (by_this_move, None)
                }
            }
            _ => best_move(&before, played.winner().is_some(), prover),
        };
        self.analysis.readings[index] = reading;

        let Some(best) = best.filter(|best| best.point != point) else { return };
        let next_turn = self.analysis.readings.get(index + 2).and_then(|later| later.winner());
        let better = match reading {
            Reading::Wins(winner, moves) if winner == side => {
                Reading::Wins(side, moves.saturating_sub(1))
            }
            reading => reading,
        };
        let is_mistake = match (reading.winner(), played.winner()) {
            // On a large board the solver sees the end long before the players can. What they can
            // learn from is the plain win that was allowed, or missed, after that.
            (Some(winner), Some(still)) if winner == still && winner == side => {
                better.is_far_quicker_than(played)
            }
            (Some(winner), Some(still)) if winner == still => {
                played.is_far_quicker_than(better) && holds_out(&before, best.point, played, prover)
            }
            // A slower win may just have escaped the prover, but is no match for a plain one.
            (Some(winner), _) if played == Reading::Unknown => {
                winner == side && (next_turn != Some(side) || better.is_plain_win())
            }
            (Some(winner), _) => winner == side,
            (None, winner) => winner.is_some(),
        };
        if is_mistake && self.line.is_contested(index) {
            self.mistakes.push(Mistake {
                number: index + 1,
                side,
                played: branch(&before, point, played, prover),
                better: branch(&before, best.point, better, prover),
                changed: Vec::new(),
                reason: None,
            });
        }
    }
}

/// What can be proved of a position.
pub fn read<P: Playable>(position: &P, prover: &mut impl Prover<P>) -> Reading {
    match position.turn() {
        Some(mover) => Reading::proved(prover.prove(position).and_then(|it| it.proof), mover),
        None => position.winner().map_or(Reading::Draw, |winner| Reading::Wins(winner, 0)),
    }
}

/// Whether a lost game lasts far longer after `point` than the `played` reading says. A proof gives
/// only the most that a win takes, so the position is asked about itself.
fn holds_out<P: Playable>(
    position: &P,
    point: Option<Point>,
    played: Reading,
    prover: &mut impl Prover<P>,
) -> bool {
    let mut next = position.clone();
    next.try_move(point) && played.is_far_quicker_than(read(&next, prover))
}

/// If it `must_hold`, a move without a proof is offered only once it has withstood the prover.
fn best_move<P: Playable>(
    position: &P,
    must_hold: bool,
    prover: &mut impl Prover<P>,
) -> (Reading, Option<Verdict>) {
    for _ in 0..SECOND_THOUGHTS {
        let (Some(mover), Some(best)) = (position.turn(), prover.prove(position)) else { break };
        let mut next = position.clone();
        if best.proof.is_some()
            || !must_hold
            || next.try_move(best.point) && read(&next, prover).winner() != Some(mover.other())
        {
            return (Reading::proved(best.proof, mover), Some(best));
        }
    }
    (Reading::Unknown, None)
}

/// A move with the line after it, for as long as every move of that is proved.
fn branch<P: Playable>(
    before: &P,
    first: Option<Point>,
    reading: Reading,
    prover: &mut impl Prover<P>,
) -> Branch {
    let length = match reading {
        Reading::Wins(_, moves) => 2 * usize::from(moves),
        Reading::Draw => DRAWN_SEQUEL,
        Reading::Unknown | Reading::Lead(_) => 0,
    };
    let (mut position, mut point, mut sequel) = (before.clone(), first, Vec::new());
    while sequel.len() < length
        && position.try_move(point)
        && let Some(Verdict { point: next, proof: Some(_) }) = prover.prove(&position)
    {
        sequel.push(next.map(Place::from));
        point = next;
    }
    Branch { first: first.map(Place::from), sequel, reading }
}

/// The worst come first: those that changed the result most, and of them the easiest to see.
fn severity(cost: Cost) -> (u8, u8) {
    match cost {
        Cost::MissedWin { moves, is_lost: true } => (0, moves),
        Cost::Lost { moves, .. } | Cost::Hastened { moves } | Cost::MissedWin { moves, .. } => {
            (1, moves)
        }
        Cost::Points(_) => (2, 0),
    }
}
