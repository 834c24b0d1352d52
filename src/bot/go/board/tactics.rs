//! Questions about liberties and eye space that need no reading ahead.

use super::liberties::Liberties;
use super::{Colour, FastBoard, SmallSet, Vertex};

/// The largest eye space that one stone can reduce to a single eye.
pub const LARGEST_NAKADE: usize = 6;
type Space = SmallSet<{ LARGEST_NAKADE + 1 }>;

impl FastBoard {
    /// The last liberty of a chain in atari.
    pub fn atari_point(&self, stone: Vertex) -> Option<Vertex> {
        self.pseudo_liberties(stone).single()
    }

    /// Up to `N` of a chain's liberties.
    pub fn liberties<const N: usize>(&self, stone: Vertex) -> SmallSet<N> {
        let mut found = SmallSet::NONE;
        self.gather_liberties(stone, Vertex::PASS, &mut found);
        found
    }

    /// A chain's liberties, if it has exactly two.
    pub fn two_liberties(&self, stone: Vertex) -> Option<[Vertex; 2]> {
        // Two liberties that touch more stones than this are too rare to look for.
        const MOST_CONTACTS: u64 = 5;
        if self.pseudo_liberties(stone).count() > MOST_CONTACTS {
            return None;
        }
        (*self.liberties::<3>(stone)).try_into().ok()
    }

    fn gather_liberties<const N: usize>(
        &self,
        first: Vertex,
        except: Vertex,
        found: &mut SmallSet<N>,
    ) {
        for stone in self.chain(first) {
            if found.is_full() {
                return;
            }
            if self.pattern(stone).touches(Colour::Empty) {
                for beside in self.neighbours(stone) {
                    if (self.colour(beside) == Colour::Empty) & (beside != except) {
                        found.insert(beside);
                    }
                }
            }
        }
    }

    /// Up to `N` of the liberties of a stone played here. Of the points that it would clear by
    /// capturing, only its neighbours count.
    pub fn liberties_after<const N: usize>(&self, vertex: Vertex, colour: Colour) -> SmallSet<N> {
        let mut found = SmallSet::NONE;
        for beside in self.neighbours(vertex) {
            let held = self.colour(beside);
            if held == Colour::Empty || held == colour.opponent() && self.in_atari(beside) {
                found.insert(beside);
            }
        }
        for beside in self.neighbours(vertex) {
            if self.colour(beside) == colour && !self.in_atari(beside) {
                self.gather_liberties(beside, vertex, &mut found);
            }
        }
        found
    }

    /// Whether a stone here would touch a chain of this colour that is in atari.
    pub fn touches_atari(&self, vertex: Vertex, colour: Colour) -> bool {
        let neighbours = self.neighbours(vertex).into_iter();
        neighbours.fold(false, |found, beside| {
            found | (self.colour(beside) == colour) & self.in_atari(beside)
        })
    }

    pub fn is_capture(&self, vertex: Vertex) -> bool {
        self.touches_atari(vertex, self.turn.mover.opponent())
    }

    /// Whether a stone of this colour here would bring its captures up to `target`.
    pub fn wins_by_capture(&self, vertex: Vertex, colour: Colour, target: u32) -> bool {
        let mut chains = SmallSet::<4>::NONE;
        for beside in self.neighbours(vertex) {
            if self.colour(beside) == colour.opponent() && self.in_atari(beside) {
                chains.insert(self.head(beside));
            }
        }
        let stones: usize = chains.iter().map(|&head| self.chain_size(head)).sum();
        self.captures(colour) + stones as u32 >= target
    }

    /// Whether the mover would capture nothing here and be left with one liberty or none.
    pub fn is_self_atari(&self, vertex: Vertex) -> bool {
        if self.pattern(vertex).empty_neighbours() >= 2 {
            return false;
        }
        let mut joined = Liberties::default();
        let mut heads = [Vertex::PASS; 4];
        for (slot, beside) in self.neighbours(vertex).into_iter().enumerate() {
            let colour = self.colour(beside);
            let own = colour == self.turn.mover;
            let new = heads.iter().fold(own, |new, &head| new & (head != self.head(beside)));
            heads[slot] = self.head(beside);
            joined += self.pseudo_liberties(beside).only_if(new);
            joined += Liberties::at(beside).only_if(colour == Colour::Empty);
            joined -= Liberties::at(vertex).only_if(own);
        }
        joined.is_single() && !self.is_capture(vertex)
    }

    /// Whether a move is legal and fills no real eye of the mover's.
    pub fn is_candidate(&self, vertex: Vertex) -> bool {
        let mover = self.turn.mover;
        (!self.pattern(vertex).is_eye_of(mover) || self.touches_atari(vertex, mover))
            && self.is_legal(vertex)
    }

    pub fn is_safe(&self, vertex: Vertex) -> bool {
        self.is_legal(vertex) && !self.is_self_atari(vertex)
    }

    /// The enemy stones that touch a chain, with repeats.
    pub fn attackers(&self, stone: Vertex) -> impl Iterator<Item = Vertex> {
        let enemy = self.colour(stone).opponent();
        self.chain(stone)
            .flat_map(|stone| self.neighbours(stone))
            .filter(move |&beside| self.colour(beside) == enemy)
    }

    /// A legal move that captures a chain touching this one of the mover's.
    pub fn counter_capture(&self, stone: Vertex) -> Option<Vertex> {
        self.attackers(stone).find_map(|attacker| {
            self.atari_point(attacker).filter(|&vertex| self.turn.ko != Some(vertex))
        })
    }

    /// Whether the mover's chain, grown by this point, would leave only one eye when captured.
    pub fn makes_dead_shape(&self, vertex: Vertex) -> bool {
        let stones = self.spread(vertex, self.turn.mover);
        stones.len() <= 3 || self.is_square(&stones) || self.vital_point(&stones).is_some()
    }

    /// The point that decides whether the small eye space around this empty point makes two eyes.
    pub fn nakade(&self, vertex: Vertex, owner: Colour) -> Option<Vertex> {
        let space = self.spread(vertex, Colour::Empty);
        let enclosed = space.iter().all(|&vertex| !self.pattern(vertex).touches(owner.opponent()));
        enclosed.then(|| self.vital_point(&space)).flatten()
    }

    /// This point and those of one colour that are joined to it, until they are too many.
    fn spread(&self, first: Vertex, colour: Colour) -> Space {
        let mut space = Space::NONE;
        space.insert(first);
        let mut done = 0;
        while done < space.len() && !space.is_full() {
            for beside in self.neighbours(space[done]) {
                if self.colour(beside) == colour {
                    space.insert(beside);
                }
            }
            done += 1;
        }
        space
    }

    fn contacts(&self, vertex: Vertex, shape: &[Vertex]) -> usize {
        self.neighbours(vertex).iter().filter(|beside| shape.contains(beside)).count()
    }

    fn is_square(&self, shape: &[Vertex]) -> bool {
        shape.len() == 4 && shape.iter().all(|&vertex| self.contacts(vertex, shape) == 2)
    }

    /// The centre of a three, a pyramid four, a bulky or crossed five, or a rabbity six.
    fn vital_point(&self, shape: &[Vertex]) -> Option<Vertex> {
        if !(3..=LARGEST_NAKADE).contains(&shape.len()) {
            return None;
        }
        let contacts = |&vertex: &Vertex| self.contacts(vertex, shape);
        let centre = shape.iter().copied().max_by_key(contacts)?;
        let holds_square = shape.iter().map(contacts).sum::<usize>() == 2 * shape.len();
        let out_of_reach = shape.len() - 1 - contacts(&centre);
        (out_of_reach == 0 || out_of_reach == 1 && holds_square && shape.len() > 4)
            .then_some(centre)
    }
}
