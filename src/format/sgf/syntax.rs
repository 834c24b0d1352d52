//! Finds the games in a text and splits them into nodes and properties, mending what it can.
//!
//! Open variations lie on a stack of our own: some servers nest every move one level deeper.

use super::MAX_NODES;
use super::tree::{Node, Tree};

/// Amid other text or with faults, brackets are a game only if they hold one of these.
const TELLTALES: [&str; 7] = ["GM", "FF", "SZ", "B", "W", "AB", "AW"];
/// The longest name that FF\[4\] defines.
const STANDARD_NAME_LENGTH: usize = 2;

/// The games of a text, one at a time.
pub(super) struct Games<'a> {
    rest: &'a str,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// The text after the games read so far.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn next_game(&mut self) -> Option<Tree> {
        self.rest = skip_blanks(self.rest);
        let mut amid_text = false;
        // A record pasted without its opening bracket.
        let mut unopened = starts_node(self.rest);
        loop {
            if !unopened {
                let (before, after) = self.rest.split_once('(')?;
                amid_text |= !before.is_empty();
                self.rest = skip_blanks(after);
            }
            if starts_game(self.rest) {
                let mut parser = Parser::new(self.rest);
                parser.tree.repaired |= unopened;
                let named = parser.game();
                let Parser { rest, tree, .. } = parser;
                // Amid text, `(AB[1])` is more likely a formula.
                let is_scrap = amid_text && !self.rest.starts_with(';') && tree.nodes.len() == 1;
                self.rest = rest;
                let is_flawless = !(amid_text || tree.repaired || tree.truncated);
                if is_flawless || tree.oversized || (named && !is_scrap) {
                    return Some(tree);
                }
            }
            (amid_text, unopened) = (true, false);
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    tree: Tree,
    /// The node that takes the next property, and the next node as a child.
    tip: usize,
    /// Whether `tip` takes properties: not just after a bracket.
    in_node: bool,
    has_move: bool,
}

impl<'a> Parser<'a> {
    /// `text` follows the game's opening bracket.
    fn new(text: &'a str) -> Self {
        let rest = text.strip_prefix(';');
        let nodes = vec![Node::default()];
        let tree = Tree { nodes, truncated: false, repaired: rest.is_none(), oversized: false };
        Self { rest: rest.unwrap_or(text), tree, tip: 0, in_node: true, has_move: false }
    }

    /// Reads to the game's end, and says whether it met one of the [`TELLTALES`].
    fn game(&mut self) -> bool {
        let mut forks = Vec::new();
        let mut named = false;
        loop {
            self.rest = skip_blanks(self.rest);
            let word = word(self.rest);
            if !word.is_empty() || self.rest.starts_with('[') {
                named |= self.property(word);
                continue;
            }
            match self.next_character() {
                Some(';') => self.begin_node(),
                Some('(') => {
                    forks.push(self.tip);
                    self.in_node = false;
                }
                Some(')') => match forks.pop() {
                    Some(fork) => (self.tip, self.in_node) = (fork, false),
                    None => {
                        self.rest = self.rest.trim_start_matches(|it| it == ')' || is_blank(it));
                        if !starts_node(self.rest) {
                            return named;
                        }
                        // The bracket was one too many: the moves go on after it.
                        (self.tip, self.tree.repaired) = (self.tree.nodes.len() - 1, true);
                    }
                },
                Some(_) => self.tree.repaired = true,
                None => {
                    self.tree.truncated = true;
                    if self.tip > 0 && self.in_node {
                        self.tree.nodes.pop_if(|node| node.properties.is_empty());
                    }
                    return named;
                }
            }
        }
    }

    fn next_character(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    fn begin_node(&mut self) {
        // Past the limit each node replaces the last: the game must still be read to its end, for
        // the sake of those that follow it.
        if self.tree.nodes.len() == MAX_NODES {
            self.tree.nodes.pop();
            (self.tip, self.tree.oversized) = (0, true);
        }
        self.tree.nodes.push(Node { parent: self.tip, properties: Vec::new() });
        (self.tip, self.in_node, self.has_move) = (self.tree.nodes.len() - 1, true, false);
    }

    /// Reads `word` and its values, and says whether it is one of the [`TELLTALES`].
    fn property(&mut self, word: &str) -> bool {
        self.rest = skip_blanks(&self.rest[word.len()..]);
        let name = self.name(word);
        let mut values = Vec::new();
        while let Some(inside) = self.rest.strip_prefix('[') {
            self.rest = inside;
            values.extend(self.value(name == "C"));
            self.rest = skip_blanks(self.rest);
        }
        if name.is_empty() || values.is_empty() {
            // At the very end it is no fault of its own, but part of the cut.
            self.tree.repaired |= !self.rest.is_empty();
            return false;
        }
        let is_move = name == "B" || name == "W";
        if !self.in_node || (is_move && self.has_move) {
            self.tree.repaired = true;
            self.begin_node();
        }
        self.has_move |= is_move;
        self.tree.nodes[self.tip].add(&name, values);
        TELLTALES.contains(&name.as_str())
    }

    /// The capitals of `word`, for before FF\[4\] `PlayerBlack` was PB. Empty if it is no name.
    fn name(&mut self, word: &str) -> String {
        if !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return String::new();
        }
        let capitals: String = word.chars().filter(char::is_ascii_uppercase).collect();
        if capitals.is_empty() && word.len() <= STANDARD_NAME_LENGTH {
            self.tree.repaired = true;
            return word.to_ascii_uppercase();
        }
        capitals
    }

    /// Reads past the closing bracket and unescapes. `None` if the text ends first.
    fn value(&mut self, is_comment: bool) -> Option<String> {
        let mut value = String::new();
        let mut open_brackets = 0_usize;
        loop {
            let mut character = self.next_character()?;
            let escaped = character == '\\';
            if escaped {
                character = self.next_character()?;
            }
            match character {
                '[' => open_brackets += 1,
                ']' if escaped => open_brackets = open_brackets.saturating_sub(1),
                ']' if (is_comment || open_brackets > 0) && value_goes_on(self.rest) => {
                    open_brackets = open_brackets.saturating_sub(1);
                    self.tree.repaired = true;
                }
                ']' => return Some(value),
                '\n' | '\r' => {
                    // A line break is either of the two, or both in either order.
                    let other = if character == '\n' { '\r' } else { '\n' };
                    self.rest = self.rest.strip_prefix(other).unwrap_or(self.rest);
                    character = '\n';
                }
                _ => {}
            }
            if !(escaped && character == '\n') {
                value.push(character);
            }
        }
    }
}

/// Whether the `]` before `rest` is one that the writer forgot to escape: another follows, and
/// what lies between them is not SGF. Never true in a valid file.
fn value_goes_on(rest: &str) -> bool {
    rest.split_once(']').is_some_and(|(between, _)| {
        let next = between.trim_start_matches(|it| is_blank(it) || it == ';' || it == '(');
        let mut pairs = between.as_bytes().windows(2);
        !(next.starts_with(['[', ')'])
            || starts_property(next)
            || pairs.any(|pair| pair[0].is_ascii_uppercase() && pair[1] == b'['))
    })
}

/// Whether `text`, which follows a bracket, is a game rather than an aside or a smiley.
fn starts_game(text: &str) -> bool {
    match text.strip_prefix(';').map(skip_blanks) {
        Some(node) => node.starts_with([';', '(', ')']) || !name_before_value(node).is_empty(),
        // Korean broadcasts leave out the first semicolon.
        None => starts_property(text) && word(text).len() <= STANDARD_NAME_LENGTH,
    }
}

fn starts_node(text: &str) -> bool {
    text.strip_prefix(';').is_some_and(|node| starts_property(skip_blanks(node)))
}

fn starts_property(text: &str) -> bool {
    name_before_value(text).bytes().any(|byte| byte.is_ascii_uppercase())
}

/// The word that `text` starts with, or nothing if no value follows it.
fn name_before_value(text: &str) -> &str {
    let word = word(text);
    if skip_blanks(&text[word.len()..]).starts_with('[') { word } else { "" }
}

fn word(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

pub(super) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// White space, and the padding and byte order marks that joining files leaves behind.
fn is_blank(character: char) -> bool {
    character <= ' ' || character.is_whitespace() || character == '\u{FEFF}'
}
