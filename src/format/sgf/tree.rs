//! A game as the file spells it: nodes of properties, with no meaning given to them yet.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::engine::Property;

/// How far back a repeated name is looked for, which keeps a node of any length linear.
const REPEAT_WINDOW: usize = 64;

#[derive(Default)]
pub(super) struct Node {
    /// An index into [`Tree::nodes`]; the root names itself.
    pub parent: usize,
    pub properties: Vec<Property>,
}

impl Node {
    /// A repeated property joins the first of its name: some servers write AB for each stone.
    pub fn add(&mut self, name: &str, values: Vec<String>) {
        let mut recent = self.properties.iter_mut().rev().take(REPEAT_WINDOW);
        match recent.find(|known| known.name == name) {
            Some(known) => known.values.extend(values),
            None => self.properties.push(Property { name: name.into(), values }),
        }
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.properties.iter().filter(move |property| property.name == name);
        named.flat_map(|property| &property.values).map(|value| value.trim())
    }

    /// The first value of `name` that is not blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.values(name).find(|value| !value.is_empty())
    }

    /// Removes the property `name`, and returns its values.
    pub fn take(&mut self, name: &str) -> Vec<String> {
        let mut values = Vec::new();
        self.properties.retain_mut(|property| {
            if property.name == name {
                values.append(&mut property.values);
            }
            property.name != name
        });
        values
    }
}

/// One game of a file.
pub(super) struct Tree {
    /// In the file's order, so a node's first child comes right after it. Never empty.
    pub nodes: Vec<Node>,
    pub truncated: bool,
    pub repaired: bool,
    /// It has more nodes than are read, so `nodes` is only its beginning.
    pub oversized: bool,
}

impl Tree {
    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    /// The same for the same game, in any encoding and layout, in this release and every later one.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        for node in &self.nodes {
            hasher.write(&(node.parent as u64).to_le_bytes());
            for Property { name, values } in node.properties.iter().filter(|it| it.name != "CA") {
                for text in [name].into_iter().chain(values) {
                    hasher.write(text.as_bytes());
                    hasher.write_u8(0xFF);
                }
            }
        }
        hasher.finish()
    }

    /// Gives the root those of `names` that it lacks and a node before the first fork has.
    pub fn hoist(&mut self, names: &[&str]) {
        let nodes = self.nodes.iter().enumerate().skip(1);
        let forks = nodes.filter(|(index, node)| node.parent + 1 != *index);
        let trunk = forks.map(|(_, node)| node.parent + 1).min().unwrap_or(self.nodes.len());
        for name in names {
            let holder = self.nodes[..trunk].iter().position(|node| node.get(name).is_some());
            if let Some(index @ 1..) = holder {
                let values = self.nodes[index].take(name);
                self.nodes[0].take(name);
                self.nodes[0].add(name, values);
            }
        }
    }
}
