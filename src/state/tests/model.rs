//! Random use of the page against a model that is only a list of the moves that stand.

use fastrand::Rng;

use super::*;
use crate::engine::go::Move;
use crate::engine::{Game, Point};
use crate::format::{link, save};

const GAMES: u64 = 60;
const STEPS: usize = 120;

#[derive(Default)]
struct Model {
    played: Vec<Point>,
    /// The latest last.
    undone: Vec<Point>,
}

impl Model {
    fn play(&mut self, point: Point) {
        self.played.push(point);
        if self.undone.pop() != Some(point) {
            self.undone.clear();
        }
    }
}

struct Visitor {
    app: Tab,
    memory: Memory,
    own: Memory,
    /// Every link and export that it has ever given out.
    sent: Vec<String>,
}

impl Visitor {
    /// The played line as the save, a link and, in Go, the main line of the SGF each have it.
    fn lines(&mut self) -> Vec<Vec<Point>> {
        let saves = self.memory.saves();
        assert_eq!(saves.len(), 1);
        let mut games = vec![
            save::read(saves.values().next().unwrap()).unwrap().game,
            link::read(&Route::payload(&self.app.share()).unwrap()).unwrap().1,
        ];
        let file = self.app.download();
        games.extend(
            file.map(|it| sgf::open(&sgf::Text::new(it.text, None), 0).unwrap().game.into()),
        );
        games.iter().map(moves).collect()
    }

    /// Whether a move would be a move in the game.
    fn is_live(&self) -> bool {
        self.app.phase() == Phase::Moving
    }

    fn is_at_head(&self) -> bool {
        self.app.phase() != Phase::Away
    }

    /// Does something at random. True if that was to change the played line.
    fn step(&mut self, model: &mut Model, rng: &mut Rng) -> bool {
        let (view, route) = (self.app.scene(), self.app.page().route.fragment());
        match rng.u8(..16) {
            0..6 => {
                let point = crate::format::random::point(rng, view.board.size);
                let is_live = self.is_live();
                let is_played = self.app.send(Action::Pick(point)).refusal().is_none() && is_live;
                is_played.then(|| model.play(point));
                return is_played;
            }
            6 | 7 => {
                let (is_at_head, is_undo) = (self.is_at_head(), rng.bool());
                self.app.run(if is_undo { "undo" } else { "redo" });
                let Model { played, undone } = model;
                let (from, to) = if is_undo { (played, undone) } else { (undone, played) };
                return from.pop_if(|_| is_at_head).map(|point| to.push(point)).is_some();
            }
            8 | 9 => {
                _ = self.app.run(rng.choice(["first", "back", "back", "forward", "last"]).unwrap())
            }
            10 => _ = self.app.send(Action::Look(Travel::Seek(rng.usize(..9)))),
            11 => _ = self.app.run("return"),
            12 => self.sent.push(if rng.bool() { self.app.share() } else { self.app.export() }),
            13 | 14 => _ = rng.choice(&self.sent).map(|text| self.app.paste(text).go_to(&route)),
            _ => {
                self.app = self.memory.open_in(&self.own, &route);
                assert_eq!(self.app.drawn(), draw(&view.board));
            }
        }
        false
    }
}

fn moves(game: &Game) -> Vec<Point> {
    match game {
        Game::Mnk(series) => series.position().moves().to_vec(),
        Game::Go(game) => {
            game.position().moves().filter_map(|(_, play)| Move::point(play)).collect()
        }
    }
}

#[test]
fn only_play_undo_and_redo_change_the_played_line_and_its_date() {
    for seed in 0..GAMES {
        let (memory, own, mut rng) = (Memory::default(), Memory::default(), Rng::with_seed(seed));
        let mut app = memory.open_in(&own, if seed % 2 == 0 { "#/" } else { "#/go" });
        let rules = rng.choice([RuleChoice::Capture, RuleChoice::Chinese]).unwrap();
        app.edit_go(|draft| {
            draft.size.make_square(3);
            draft.rules = rules;
        });
        app.begin();
        let (mut tab, mut model) =
            (Visitor { app, memory, own, sent: Vec::new() }, Model::default());
        for step in 0..STEPS {
            let listed = tab.app.entries();
            let has_changed = tab.step(&mut model, &mut rng);
            assert!(
                tab.lines().iter().all(|line| *line == model.played),
                "seed {seed}, step {step}"
            );
            assert_eq!(tab.app.entries() != listed, has_changed, "seed {seed}, step {step}");
        }
    }
}
