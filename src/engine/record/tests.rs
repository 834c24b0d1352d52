//! The record, with a game whose position is the word spelled so far.

use super::*;
use crate::engine::{Annotations, Side};

impl Replay for String {
    type Step = char;

    fn execute(&mut self, step: &char) {
        self.push(*step);
    }

    fn retract(&mut self) {
        self.pop();
    }

    fn turn(&self) -> Option<Side> {
        None
    }
}

/// Letters are played and `<` is undo.
fn record(script: &str) -> Record<String> {
    let mut record = Record::new(String::new());
    for letter in script.chars() {
        if letter == '<' {
            assert!(record.undo());
        } else {
            record.play(letter);
        }
    }
    record
}

fn find(record: &Record<String>, word: &str) -> NodeId {
    record.tree().ids().find(|&id| record.cursor_at(id).position() == word).unwrap()
}

/// The word at the end of every line, the main line first.
fn words(record: &Record<String>) -> Vec<String> {
    let (mut words, mut pending) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(id) = pending.pop() {
        match record.tree().children(id) {
            [] => words.push(record.cursor_at(id).position().clone()),
            children => pending.extend(children.iter().rev()),
        }
    }
    words
}

fn comment(text: &str) -> Annotations {
    Annotations { comment: text.to_owned(), ..Annotations::default() }
}

#[test]
fn the_moves_that_stood_are_the_main_line_and_undone_ones_a_variation() {
    let record = record("abc<<xy");
    assert_eq!(record.position(), "axy");
    assert_eq!(words(&record), ["axy", "abc"]);
}

#[test]
fn repeating_an_undone_step_keeps_its_redo_and_another_step_ends_it() {
    let mut repeated = record("abc<<b");
    assert!(repeated.redo() && !repeated.redo());
    assert_eq!(words(&repeated), ["abc"]);
    assert!(!record("abc<<x").redo());
}

#[test]
fn a_trial_leaves_the_head_and_is_nothing_to_redo() {
    let mut record = record("ab");
    for (from, vantage) in [("a", Vantage::Earlier), ("ab", Vantage::Head)] {
        let mut cursor = record.cursor_at(find(&record, from));
        assert_eq!(record.vantage(&cursor), vantage);
        record.try_step(&mut cursor, 'x');
        assert_eq!(record.vantage(&cursor), Vantage::Variation);
    }
    assert!(!record.redo());
    assert_eq!(record.position(), "ab");
}

#[test]
fn trying_the_move_that_was_played_stays_on_the_played_line() {
    let mut record = record("abc");
    let mut cursor = record.cursor_at(find(&record, "a"));
    record.try_step(&mut cursor, 'b');
    assert_eq!((record.vantage(&cursor), words(&record).len()), (Vantage::Earlier, 1));
}

#[test]
fn a_promoted_variation_becomes_the_played_line() {
    let mut record = record("abc<d<<x");
    record.promote(find(&record, "abc"));
    assert_eq!(record.position(), "abc");
    assert_eq!(words(&record), ["abc", "abd", "ax"]);
}

#[test]
fn deleting_takes_the_innermost_variation_and_never_what_was_played() {
    let mut record = record("abcd<<ef<<<x");
    let start = record.variation_start(&record.cursor_at(find(&record, "abcd"))).unwrap();
    record.retain(|id| id != start);
    assert_eq!(words(&record), ["ax", "abef"]);

    assert_eq!(record.variation_start(record.head()), None);
    record.retain(|_| false);
    assert_eq!((record.position().as_str(), words(&record)), ("ax", vec!["ax".to_owned()]));
    assert!(record.undo() && record.redo());
}

#[test]
fn copies_are_compared_by_their_played_lines_alone() {
    let mine = record("abq<");
    for (theirs, relation) in [
        ("ab", Relation::Same),
        ("ab<", Relation::Behind),
        ("abc", Relation::Ahead),
        ("ax", Relation::Diverged),
    ] {
        assert_eq!(mine.relation(&record(theirs)), relation, "{theirs}");
    }
}

#[test]
fn merging_keeps_the_variations_and_the_notes_of_both() {
    for (lead, lines) in [(Lead::Mine, ["ab", "ax"]), (Lead::Theirs, ["ax", "ab"])] {
        let (mut mine, mut theirs) = (record("ab"), record("ax"));
        mine.annotate(find(&mine, "a"), comment("mine"));
        theirs.annotate(find(&theirs, "a"), comment("theirs"));
        theirs.annotate(find(&theirs, "ax"), comment("new"));
        mine.merge(&theirs, lead);
        mine.merge(&theirs, lead);

        let said = |word| &mine.tree().annotations(find(&mine, word)).unwrap().comment;
        assert_eq!([said("a"), said("ax")], ["mine\n\ntheirs", "new"]);
        assert_eq!(
            (mine.position().as_str(), words(&mine)),
            (lines[0], lines.map(String::from).into())
        );
    }
}
