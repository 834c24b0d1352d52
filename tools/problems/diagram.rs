//! A board of either game as rows of `.`, `X` and `O`, and what makes two boards alike.

use std::collections::HashSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use laukums::engine::{PerSide, Point, PointSet, Side, Size};

use crate::Result;

#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    pub size: Size,
    pub stones: PerSide<PointSet>,
}

impl Diagram {
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Self> {
        let rows: Vec<&[u8]> = rows.iter().map(|row| row.as_ref().as_bytes()).collect();
        let size = Size::new(rows.first().map_or(0, |row| row.len()), rows.len())?;
        if rows.iter().any(|row| row.len() != size.columns()) {
            return Err("the rows differ in length".into());
        }
        let mut stones = PerSide::<PointSet>::default();
        for point in size.points() {
            match rows[point.row()][point.column()] {
                b'X' => stones[Side::First].insert(point),
                b'O' => stones[Side::Second].insert(point),
                b'.' => {}
                _ => return Err("a board is drawn with . X O".into()),
            }
        }
        Ok(Self { size, stones })
    }

    pub fn rows(&self) -> Vec<String> {
        let symbols: Vec<char> = self.size.points().map(|point| self.symbol(point)).collect();
        symbols.chunks(self.size.columns()).map(String::from_iter).collect()
    }

    fn symbol(&self, point: Point) -> char {
        match Side::BOTH.map(|side| self.stones[side].contains(point)) {
            [true, _] => 'X',
            [_, true] => 'O',
            _ => '.',
        }
    }

    pub fn point(&self, name: &str) -> Result<Point> {
        Ok(self.size.parse(name).ok_or(format!("the board has no point {name}"))?)
    }

    /// The id of a problem on this board. It depends on no other problem.
    pub fn id(&self, theme: &str, level: usize) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(self.rows().join("/").as_bytes());
        format!("{theme}-{level}-{:06x}", hasher.finish() & 0xff_ffff)
    }

    /// The stones within `reach` steps of `centre`, relative to it, and where the board ends.
    pub fn around(&self, centre: Point, reach: isize) -> Surroundings {
        let steps = -reach..=reach;
        let offsets = steps.clone().flat_map(|x| steps.clone().map(move |y| (x, y)));
        let cells = offsets.filter_map(|(x, y)| {
            let place =
                centre.column().checked_add_signed(x).zip(centre.row().checked_add_signed(y));
            match place.and_then(|(column, row)| self.size.point(column, row)) {
                Some(point) => Some((x, y, self.symbol(point))).filter(|cell| cell.2 != '.'),
                None => (x == 0 || y == 0).then_some((x, y, '#')),
            }
        });
        Surroundings(cells.collect())
    }
}

/// What lies around the first move of a solution.
pub struct Surroundings(HashSet<(isize, isize, char)>);

impl Surroundings {
    /// Whether, in some rotation or reflection, at least three quarters of the two coincide.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        (0..8).any(|symmetry| {
            let turned = self.0.iter().map(|&(x, y, symbol)| {
                let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
                let flip = |value: isize, bit: u8| if symmetry & bit == 0 { value } else { -value };
                (flip(x, 1), flip(y, 2), symbol)
            });
            let shared = turned.filter(|cell| other.0.contains(cell)).count();
            4 * shared >= 3 * self.0.len().max(other.0.len())
        })
    }
}
