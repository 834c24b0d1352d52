//! How each player did over a game that is counted.

use crate::analysis::Analysis;
use crate::engine::{PerSide, Side, go};

/// The opening and the middle game end after so many moves for each hundred points of the board:
/// on 19×19, after 50 and 162.
const ENDS: [usize; 2] = [14, 45];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The mean loss of a move in the opening, the middle and the end, in tenths of a point.
    pub phases: [PerSide<Option<u16>>; 3],
    /// The number of the best find, and its point's name.
    pub finds: PerSide<Option<(usize, String)>>,
}

impl Summary {
    /// `None` for an analysis that has no losses.
    pub fn new(analysis: &Analysis, end: &go::Position) -> Option<Self> {
        let (size, moves) = (end.setup().size(), end.moves().collect::<Vec<_>>());
        let phase = |index| ENDS.iter().filter(|&&end| index >= end * size.area() / 100).count();
        let mean = |wanted: (usize, Side)| {
            let losses = analysis.losses.iter().zip(&moves).enumerate();
            let own = losses.filter(|&(index, (_, &(side, _)))| (phase(index), side) == wanted);
            let losses: Vec<usize> =
                own.filter_map(|(_, (loss, _))| loss.map(usize::from)).collect();
            losses.iter().sum::<usize>().checked_div(losses.len()).map(|mean| mean as u16)
        };
        let find = |side| {
            analysis.finds.iter().find_map(|&number| {
                let (_, play) = moves.get(number.checked_sub(1)?).filter(|it| it.0 == side)?;
                Some((number, size.name(play.point()?)))
            })
        };
        (!analysis.losses.is_empty()).then(|| Self {
            phases: std::array::from_fn(|phase| PerSide::from_fn(|side| mean((phase, side)))),
            finds: PerSide::from_fn(find),
        })
    }
}
