//! A few vertices, kept on the stack.

use super::Vertex;

/// A set of at most `N` vertices that ignores further ones.
#[derive(Clone, Copy)]
pub struct SmallSet<const N: usize> {
    vertices: [Vertex; N],
    len: usize,
}

impl<const N: usize> SmallSet<N> {
    pub const NONE: Self = Self { vertices: [Vertex::PASS; N], len: 0 };

    pub fn insert(&mut self, vertex: Vertex) {
        if self.len < N && self.vertices.iter().fold(true, |new, &held| new & (held != vertex)) {
            self.vertices[self.len] = vertex;
            self.len += 1;
        }
    }

    pub fn is_full(&self) -> bool {
        self.len == N
    }
}

impl<const N: usize> std::ops::Deref for SmallSet<N> {
    type Target = [Vertex];

    fn deref(&self) -> &[Vertex] {
        &self.vertices[..self.len]
    }
}
