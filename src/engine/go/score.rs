//! The itemised count under each rule set.

use std::cmp::Ordering;

use super::territory::Regions;
use super::{Halves, Outcome, Position, Rules, Victory};
use crate::engine::{PerSide, PointSet, Side};

/// A line of the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Territory,
    Stones,
    Captures,
    /// The opponent's stones marked dead.
    Dead,
    Komi,
    /// White's points for the handicap.
    Compensation,
}

/// Who has how much, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(crate) items: Vec<(Item, PerSide<Halves>)>,
    /// The points that count for each side, with those under dead stones.
    pub(crate) territory: PerSide<PointSet>,
    /// The points without a living stone that count for nobody.
    pub(crate) neutral: PointSet,
    /// A large region touches both colours.
    pub(crate) open_border: bool,
}

impl Score {
    /// Counts `position` under its rules. `dead` matters only under Japanese and Chinese rules.
    pub fn new(position: &Position, dead: PointSet) -> Self {
        let (setup, rules) = (position.setup(), position.setup().rules());
        let mut score = Self {
            items: Vec::new(),
            territory: PerSide::default(),
            neutral: PointSet::default(),
            open_border: false,
        };
        let mut living = *position.board();
        if rules.has_counting() {
            living.remove(dead);
            let regions = Regions::new(&living);
            score.territory =
                if rules == Rules::Japanese { regions.territory(dead) } else { regions.enclosed };
            score.neutral =
                living.empty() - score.territory[Side::First] - score.territory[Side::Second];
            score.open_border = regions.has_open_border();
        }

        let items: &[Item] = match rules {
            Rules::Simple => &[Item::Stones, Item::Captures, Item::Komi],
            Rules::Japanese => &[Item::Territory, Item::Captures, Item::Dead, Item::Komi],
            Rules::Chinese => &[Item::Territory, Item::Stones, Item::Komi, Item::Compensation],
            Rules::Capture(_) => &[Item::Captures],
        };
        for &item in items {
            let points = PerSide::from_fn(|side| match item {
                Item::Territory => Halves::whole(score.territory[side].len()),
                Item::Stones => Halves::whole(living.stones(side).len()),
                Item::Captures => Halves::whole(position.captures(side)),
                Item::Dead => Halves::whole((position.board().stones(side.other()) & dead).len()),
                Item::Komi | Item::Compensation if side == Side::First => Halves(0),
                Item::Komi => setup.komi(),
                Item::Compensation => Halves::whole(setup.compensation_points()),
            });
            if points != PerSide::default() || !matches!(item, Item::Komi | Item::Compensation) {
                score.items.push((item, points));
            }
        }
        score
    }

    /// The sum of all items for `side`.
    pub fn total(&self, side: Side) -> Halves {
        self.items.iter().map(|(_, points)| points[side]).sum()
    }

    /// The higher total wins; equal totals draw.
    pub fn outcome(&self) -> Outcome {
        let lead = self.total(Side::First).0.saturating_sub(self.total(Side::Second).0);
        let margin = Victory::Points(Halves(lead.saturating_abs()));
        match lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::First, margin),
            Ordering::Less => Outcome::Win(Side::Second, margin),
            Ordering::Equal => Outcome::Draw,
        }
    }
}
