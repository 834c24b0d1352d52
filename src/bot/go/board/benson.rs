//! Benson's algorithm: the stones that cannot be captured even if their owner always passes.

use super::{Colour, FastBoard, Vertex, VertexMap};

/// A connected area without stones of the colour in question.
struct Region {
    vertices: Vec<Vertex>,
    /// The heads of the chains around it.
    walls: Vec<Vertex>,
    /// Those of them that have every empty point of the region as a liberty.
    vital_to: Vec<Vertex>,
    /// Its points that touch no wall. It takes two for the opponent to make two eyes.
    inner_points: usize,
}

impl FastBoard {
    /// Whose each point is beyond all play: the pass-alive chains, and the regions within them
    /// where the opponent cannot live. Other points are empty.
    pub fn pass_alive(&self) -> VertexMap<Colour> {
        let mut owners = VertexMap::filled(Colour::Empty);
        for colour in [Colour::Black, Colour::White] {
            let mut regions = self.regions_without(colour);
            let eyes = drop_unsafe_regions(&mut regions);
            let stones = self.vertices().filter(|&vertex| self.colour(vertex) == colour);
            let alive = stones.filter(|&stone| eyes[self.head(stone)] >= 2);
            let territory = regions.iter().filter(|region| region.inner_points < 2);
            for vertex in alive.chain(territory.flat_map(|region| region.vertices.clone())) {
                owners[vertex] = colour;
            }
        }
        owners
    }

    fn regions_without(&self, colour: Colour) -> Vec<Region> {
        let mut seen = VertexMap::filled(false);
        let mut regions = Vec::new();
        for first in self.vertices() {
            if !seen[first] && self.colour(first) != colour {
                let is_inside = |held| held != colour;
                regions.push(self.region(self.flood(first, is_inside, &mut seen), colour));
            }
        }
        regions.retain(|region| !region.walls.is_empty());
        regions
    }

    /// The points joined to `first` through points that hold an accepted colour, marked as `seen`.
    pub fn flood(
        &self,
        first: Vertex,
        accept: impl Fn(Colour) -> bool,
        seen: &mut VertexMap<bool>,
    ) -> Vec<Vertex> {
        seen[first] = true;
        let (mut reached, mut done) = (vec![first], 0);
        while let Some(&vertex) = reached.get(done) {
            done += 1;
            for beside in self.neighbours(vertex) {
                let held = self.colour(beside);
                if held != Colour::Rim && accept(held) && !seen[beside] {
                    seen[beside] = true;
                    reached.push(beside);
                }
            }
        }
        reached
    }

    fn region(&self, vertices: Vec<Vertex>, colour: Colour) -> Region {
        let walls_at = |vertex| {
            let neighbours = self.neighbours(vertex).into_iter();
            neighbours.filter(|&stone| self.colour(stone) == colour).map(|stone| self.head(stone))
        };
        let mut walls: Vec<_> = vertices.iter().copied().flat_map(walls_at).collect();
        walls.sort_unstable();
        walls.dedup();
        let empties = vertices.iter().filter(|&&vertex| self.colour(vertex) == Colour::Empty);
        let is_vital_to = |&wall: &Vertex| {
            empties.clone().all(|&vertex| walls_at(vertex).any(|head| head == wall))
        };
        Region {
            vital_to: walls.iter().copied().filter(is_vital_to).collect(),
            inner_points: vertices.iter().filter(|&&at| !self.pattern(at).touches(colour)).count(),
            walls,
            vertices,
        }
    }
}

/// Keeps the regions all of whose walls have two vital regions, and counts those for each wall.
fn drop_unsafe_regions(regions: &mut Vec<Region>) -> VertexMap<u16> {
    loop {
        let mut eyes = VertexMap::filled(0);
        for &wall in regions.iter().flat_map(|region| &region.vital_to) {
            eyes[wall] += 1;
        }
        let before = regions.len();
        regions.retain(|region| region.walls.iter().all(|&wall| eyes[wall] >= 2));
        if regions.len() == before {
            return eyes;
        }
    }
}
