//! Several devices that play, edit, delete and pass on their games at random.
//!
//! Every move and every comment is one of a kind, so the model is only what each copy holds.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::*;
use crate::engine::{Game, Point, Size};
use crate::format::save;

const SEEDS: u64 = 40;
const STEPS: usize = 90;

/// The moves and the comments of one copy.
type Words = BTreeSet<String>;

struct World {
    rng: Rng,
    /// Two tabs for each device.
    tabs: Vec<Tab>,
    /// Every export and link, with what it held.
    sent: Vec<(String, Words)>,
    /// What has been corrected or cut, with the word that was written in its place.
    corrected: BTreeMap<String, String>,
    /// Points that have not been played, no two of which touch.
    points: Vec<Point>,
}

fn words(game: &Game) -> Words {
    let Game::Go(game) = game else { panic!() };
    let tree = game.record.tree();
    let moves = tree.ids().filter_map(|id| Some(format!("{:?}", tree.step(id)?.as_move()?.1)));
    let comments = tree.ids().filter_map(|id| Some(tree.annotations(id)?.comment.clone()));
    moves.chain(comments).filter(|word| !word.is_empty()).collect()
}

fn copies(device: &Memory) -> BTreeMap<String, Words> {
    device
        .saves()
        .into_iter()
        .map(|(key, text)| (key, words(&save::read(&text).unwrap().game)))
        .collect()
}

fn held(device: &Memory) -> Words {
    copies(device).into_values().flatten().collect()
}

fn shown(tab: &Tab) -> Words {
    words(&tab.app.workspace().shown().unwrap().session().game().cloned())
}

impl World {
    fn new(seed: u64) -> Self {
        let devices: [Memory; 3] = Default::default();
        let mut tabs: Vec<_> =
            devices.iter().flat_map(|it| [it.open("#/go"), it.open("#/go")]).collect();
        tabs[0].edit_go(|draft| draft.size.make_square(19)).begin();
        let sent = vec![(tabs[0].export(), Words::new())];
        let points = Size::new(19, 19).unwrap().points();
        let points = points.filter(|it| it.row() % 2 == 0 && it.column() % 2 == 0).collect();
        Self { rng: Rng::with_seed(seed), tabs, sent, corrected: BTreeMap::new(), points }
    }

    /// Returns what the device must hold afterwards, unless it holds a correction of it.
    fn step(&mut self, index: usize, step: usize) -> Words {
        let (rng, tab) = (&mut self.rng, &mut self.tabs[index]);
        let mut owed = held(&tab.site);
        // Now and then a tab acts on what it saw before the other one wrote.
        if rng.u8(..4) > 0 {
            tab.check_storage();
        }
        let has_game = tab.go_to("#/go").app.scene().is_some();
        match rng.u8(..12) {
            0..3 if has_game => {
                let point = self.points.pop().unwrap();
                tab.run(rng.choice(["return", "return", "back"]).unwrap())
                    .send(Action::Pick(point));
                owed.insert(format!("{:?}", go::Move::Place(point)));
            }
            3..6 if has_game => {
                let (before, word) = (shown(tab), format!("word {step}"));
                tab.run(rng.choice(["first", "back", "last"]).unwrap()).send(Stage::Edit);
                // A cut is signed like a correction, so that its copies can be told.
                tab.is_slow = true;
                if rng.bool() {
                    tab.send(EditIntent::Cut);
                }
                tab.send(EditIntent::Write(Field::Comment, word.clone())).send(Stage::Game);
                for gone in before.difference(&shown(tab)) {
                    self.corrected.insert(format!("{gone} by {word}"), word.clone());
                }
                tab.is_slow = false;
                while tab.hear_database() {}
                owed.insert(word);
            }
            6 => self.sent.push((tab.export(), held(&tab.site))),
            7 if has_game => {
                let link = tab.share();
                let (_, game) = crate::format::link::read(&Route::payload(&link).unwrap()).unwrap();
                self.sent.push((link, words(&game)));
            }
            8 if !tab.entries().is_empty() => {
                let key = rng.choice(tab.entries()).unwrap().key;
                let is_deleted = rng.u8(..3) == 0;
                tab.go_to("#/speles");
                tab.send(if is_deleted {
                    LibraryIntent::Delete(key)
                } else {
                    LibraryIntent::Open(key)
                });
                owed = held(&tab.site);
            }
            _ => {
                let latest = self.sent.len().saturating_sub(4);
                let (text, words) = &self.sent[if rng.bool() {
                    rng.usize(latest..self.sent.len())
                } else {
                    rng.usize(..self.sent.len())
                }];
                let entries = tab.paste(text).entries().len();
                assert_eq!(tab.paste(text).entries().len(), entries, "the same copy twice");
                owed.extend(words.clone());
                if tab.app.scene().is_none() && entries > 0 {
                    tab.open_latest();
                }
            }
        }
        owed
    }

    /// Whether `word` has given way to one of `held`, directly or through others that have.
    fn is_corrected_in(&self, word: &str, held: &Words) -> bool {
        let prefix = format!("{word} by ");
        let mut successors = self.corrected.iter().filter(|(key, _)| key.starts_with(&prefix));
        successors.any(|(_, next)| held.contains(next) || self.is_corrected_in(next, held))
    }
}

#[test]
fn nothing_written_is_lost_and_nothing_deleted_returns() {
    let mut corrections = 0;
    for seed in 0..SEEDS {
        let mut world = World::new(seed);
        for step in 0..STEPS {
            let index = world.rng.usize(..world.tabs.len());
            let owed = world.step(index, step);
            let device = &world.tabs[index].site;
            let held = held(device);
            for word in owed.difference(&held) {
                assert!(
                    world.is_corrected_in(word, &held),
                    "{word} lost: seed {seed}, step {step}"
                );
            }
            for copy in copies(device).values() {
                for word in copy {
                    let is_back = world.is_corrected_in(word, copy);
                    assert!(!is_back, "{word} is back: seed {seed}, step {step}");
                }
            }
        }
        corrections += world.corrected.len();
    }
    assert!(corrections > 100);
}
