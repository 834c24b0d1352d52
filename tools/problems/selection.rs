//! The problems chosen for one set: so many of each level, and no two alike.

use std::collections::BTreeMap;

use crate::MAX_LEVEL;
use crate::diagram::Surroundings;

pub struct Selection {
    /// How many more are wanted of each level.
    wanted: [usize; MAX_LEVEL],
    shapes: Vec<Surroundings>,
    /// The text of each problem by its id, which sorts by level.
    chosen: BTreeMap<String, String>,
}

impl Selection {
    pub fn new(wanted: [usize; MAX_LEVEL]) -> Self {
        Self { wanted, shapes: Vec::new(), chosen: BTreeMap::new() }
    }

    pub fn lacks(&self, level: usize) -> bool {
        self.wanted[level - 1] > 0
    }

    pub fn has_twin(&self, shape: &Surroundings) -> bool {
        self.shapes.iter().any(|known| known.is_twin_of(shape))
    }

    pub fn add(&mut self, id: String, level: usize, shape: Surroundings, text: String) {
        self.wanted[level - 1] = self.wanted[level - 1].saturating_sub(1);
        self.shapes.push(shape);
        self.chosen.insert(id, text);
    }

    pub fn missing(&self) -> [usize; MAX_LEVEL] {
        self.wanted
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.chosen.values().map(String::as_str)
    }
}
