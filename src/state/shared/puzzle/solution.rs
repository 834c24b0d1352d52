//! A problem's answers: which lines there are, and which of them are right.

use crate::engine::go::{Game, Step};
use crate::engine::{Annotations, NodeId, Point, PointSet, Side, Size, Tree};

/// With this a comment marks its line as right, and the solver is not shown it.
const TOKEN: &str = "RIGHT";
/// So do these, in any case.
const WORDS: [&str; 2] = ["correct", "pareizi"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// `None` is a pass.
    At(Option<Point>),
    /// Any move that has no line of its own.
    Other,
}

/// The solver's moves and the replies take turns from the root.
pub struct Solution {
    pub tree: Tree<Guess>,
    /// By node.
    standings: Vec<Standing>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Wrong,
    OnTheWay,
    Solved,
}

impl Solution {
    /// The lines of a record in which `solver` moves first.
    pub fn of_record(game: &Game, solver: Side) -> Self {
        let (source, mut tree) = (game.record.tree(), Tree::default());
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT, solver)];
        while let Some((from, place, mover)) = pending.pop() {
            let mut said = source.annotations(from).cloned().unwrap_or_default();
            // A good move of the opponent's is a refutation.
            said.merit.take_if(|_| mover == solver);
            tree.annotate(place, said);
            for &child in source.children(from) {
                match source.step(child) {
                    Some(&Step::Move(side, play)) if side == mover => {
                        pending.push((
                            child,
                            tree.follow(place, Guess::At(play.point())),
                            mover.other(),
                        ));
                    }
                    // What it says, it says of the move before it.
                    Some(Step::Note | Step::Edit(_)) => pending.push((child, place, mover)),
                    _ => {}
                }
            }
        }
        let is_marked =
            |&id: &NodeId| id != NodeId::ROOT && tree.annotations(id).is_some_and(is_marked_right);
        let mut marks: Vec<_> = tree.ids().filter(is_marked).collect();
        if marks.is_empty() {
            marks.push(NodeId::ROOT);
        }
        // A comment marks where its line is solved, and TE a good move whose line goes on.
        let end = |&mark: &NodeId| match tree.annotations(mark) {
            Some(said) if mark != NodeId::ROOT && is_said_right(said) => mark,
            _ => tree.main_line(mark).last().unwrap_or(mark),
        };
        let ends: Vec<_> = marks.iter().map(end).collect();
        Self::new(tree, &ends)
    }

    /// Lines such as `C3 D4 * pass`. `None` if one names no point.
    pub fn of_lines(size: Size, right: &[String], wrong: &[String]) -> Option<Self> {
        let mut tree = Tree::default();
        let mut add = |line: &String| {
            line.split_whitespace().try_fold(NodeId::ROOT, |node, word| {
                let guess = match word {
                    "*" => Guess::Other,
                    "pass" => Guess::At(None),
                    name => Guess::At(Some(size.parse(name)?)),
                };
                Some(tree.follow(node, guess))
            })
        };
        let ends: Vec<_> = right.iter().map(&mut add).collect::<Option<_>>()?;
        wrong.iter().try_for_each(|line| add(line).map(drop))?;
        Some(Self::new(tree, &ends))
    }

    /// An end with another below it is only on the way.
    fn new(tree: Tree<Guess>, ends: &[NodeId]) -> Self {
        let mut standings = vec![Standing::Wrong; tree.ids().len()];
        ends.iter().for_each(|end| standings[end.index()] = Standing::Solved);
        for id in tree.ids().collect::<Vec<_>>().into_iter().rev() {
            if let Some(parent) =
                tree.parent(id).filter(|_| standings[id.index()] != Standing::Wrong)
            {
                standings[parent.index()] = Standing::OnTheWay;
            }
        }
        Self { tree, standings }
    }

    pub fn standing(&self, node: NodeId) -> Standing {
        self.standings[node.index()]
    }

    /// Where a move of the solver's leads.
    pub fn follow(&self, node: NodeId, play: Option<Point>) -> Option<NodeId> {
        let child = |guess| {
            self.tree.children(node).iter().copied().find(|&it| self.tree.step(it) == Some(&guess))
        };
        child(Guess::At(play)).or_else(|| child(Guess::Other))
    }

    /// The move that comes next: the first that keeps to a right line, or else the first.
    pub fn next(&self, node: NodeId) -> Option<(NodeId, Option<Point>)> {
        let moves =
            self.tree.children(node).iter().filter_map(|&child| match self.tree.step(child)? {
                Guess::At(play) => Some((child, *play)),
                Guess::Other => None,
            });
        moves.min_by_key(|&(child, _)| self.standing(child) == Standing::Wrong)
    }

    /// Where any line has a move.
    pub fn points(&self) -> PointSet {
        let guesses = self.tree.ids().filter_map(|id| self.tree.step(id));
        guesses.filter_map(|&guess| if let Guess::At(play) = guess { play } else { None }).collect()
    }

    pub fn has_pass(&self) -> bool {
        let is_solvers = |id| self.tree.path(id).len().is_multiple_of(2);
        self.tree.ids().any(|id| self.tree.step(id) == Some(&Guess::At(None)) && is_solvers(id))
    }
}

pub fn is_marked_right(said: &Annotations) -> bool {
    said.merit.is_some() || is_said_right(said)
}

/// A word of the teacher's own that marks the line stays, and so does its mark.
pub fn mark_right(said: &mut Annotations, is_right: bool, is_solvers_move: bool) {
    said.merit = (is_right && is_solvers_move).then_some(1);
    said.comment = without_token(&said.comment);
    if is_right && !is_solvers_move {
        said.comment = format!("{} {TOKEN}", said.comment).trim_start().to_owned();
    }
}

/// A comment as the solver reads it.
pub fn without_token(comment: &str) -> String {
    let (mut words, mut from) = (String::new(), 0);
    for at in tokens(comment) {
        words += &comment[from..at];
        from = at + TOKEN.len();
    }
    words += &comment[from..];
    if from == 0 { words } else { words.trim().to_owned() }
}

fn is_said_right(said: &Annotations) -> bool {
    says_right(&said.comment) || says_right(&said.name)
}

fn says_right(comment: &str) -> bool {
    let lower = comment.to_lowercase();
    // Such a comment may go on to tell what would be right.
    let praise = ["wrong", "incorrect", "nepareiz"]
        .iter()
        .fold(&*lower, |text, word| text.split(word).next().unwrap_or(text));
    tokens(comment).next().is_some() || praise.split(['.', ',', '!', ':', ';', '\n']).any(is_praise)
}

/// "That is correct" is, and neither "not correct" nor "the correct move is B1".
fn is_praise(clause: &str) -> bool {
    let words: Vec<_> =
        clause.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let has = |words: &[&str], any: &[&str]| words.iter().any(|word| any.contains(word));
    words.iter().position(|word| WORDS.contains(word)).is_some_and(|at| {
        !has(&words[..at], &["not", "t", "nav"])
            && !has(&words[at..], &["is", "was", "be", "ir", "bija", "būtu"])
    })
}

/// Where each [`TOKEN`] begins. One may be glued to the word before, as on goproblems.com, but not
/// to capitals, as in COPYRIGHT.
fn tokens(comment: &str) -> impl Iterator<Item = usize> {
    comment.match_indices(TOKEN).map(|(at, _)| at).filter(move |&at| {
        let (before, after) = (&comment[..at], &comment[at + TOKEN.len()..]);
        !before.ends_with(char::is_uppercase)
            && !after.starts_with(char::is_alphabetic)
            && !before.trim_end().to_ascii_lowercase().ends_with("not")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_marks_a_line_right_only_by_the_word_itself() {
        for comment in [
            "RIGHT",
            "Well done.RIGHT",
            "killsRIGHT",
            "Correct!",
            "CORRECT answer",
            "That is correct!",
            "Correct. This is the point.",
            "Pareizi!",
        ] {
            assert!(says_right(comment), "{comment}");
        }
        for comment in [
            "Incorrect",
            "INCORRECT",
            "Not Correct",
            "COPYRIGHT",
            "Correction",
            "the right side",
            "Wrong. Correct is B1.",
            "The correct move is B1.",
            "That isn't correct",
            "Nepareizi",
        ] {
            assert!(!says_right(comment), "{comment}");
        }
    }

    #[test]
    fn taking_the_token_out_leaves_the_words_that_only_look_like_it() {
        assert_eq!(without_token("COPYRIGHT Anna. RIGHT"), "COPYRIGHT Anna.");
        assert_eq!(without_token("RIGHT A1 is not RIGHT."), "A1 is not RIGHT.");
    }
}
