//! The application's flow, driven by intents as the page would send them.

mod computer;
mod forms;
mod play;
mod storage;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use unicode_segmentation::UnicodeSegmentation;

use super::{Action, App, Field, Host, Intent, Store, Travel};
use crate::engine::{Kind, Side};

pub fn characters(text: &str) -> usize {
    text.graphemes(true).count()
}

#[derive(Default)]
pub struct Contents {
    pub values: BTreeMap<String, String>,
    pub full: bool,
}

/// A store in memory. Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// A new tab at `fragment`.
    pub fn open(&self, fragment: &str) -> App {
        self.open_in(&Self::default(), fragment)
    }

    /// A reload of the tab whose own store is `tab`.
    pub fn open_in(&self, tab: &Self, fragment: &str) -> App {
        let seed = self.contents().values.len() as u64;
        App::new(
            Host {
                store: Box::new(self.clone()),
                tab: Box::new(tab.clone()),
                clock: || 1_000,
                seed,
                characters,
            },
            fragment.to_owned(),
        )
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.contents().values.get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let mut contents = self.contents();
        if !contents.full {
            contents.values.insert(key.to_owned(), value.to_owned());
        }
        !contents.full
    }

    fn remove(&self, key: &str) {
        self.contents().values.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents().values.keys().cloned().collect()
    }
}

impl App {
    pub fn set(&mut self, values: &[(Field, &str)]) -> &mut Self {
        values
            .iter()
            .for_each(|&(field, value)| self.dispatch(Intent::Set(field, value.to_owned())));
        self
    }

    /// Starts the game whose form is showing, with X first.
    pub fn begin(&mut self) -> &mut Self {
        let kind = self.route().kind().unwrap();
        self.dispatch(Intent::SubmitForm(kind));
        if kind == Kind::Mnk {
            self.dispatch(Intent::Begin(Side::First));
        }
        self
    }

    /// Clicks the named points and presses the named buttons.
    pub fn run(&mut self, script: &str) -> &mut Self {
        for word in script.split(' ') {
            let action = match word {
                "pass" => Action::Pass,
                "undo" => Action::Travel(Travel::Undo),
                "redo" => Action::Travel(Travel::Redo),
                "back" => Action::Travel(Travel::Back),
                "forward" => Action::Travel(Travel::Forward),
                "resign" => Action::Resign,
                "confirm" => Action::ConfirmCount,
                "resume" => Action::ResumePlay,
                "hint" => Action::AskHint,
                name => Action::Pick(self.board().unwrap().size.parse(name).unwrap()),
            };
            self.dispatch(Intent::Act(action));
        }
        self
    }

    /// The board as text, with dead stones in lower case.
    pub fn drawn(&self) -> String {
        let board = self.board().unwrap();
        let symbol = |cell: &super::view::Cell| {
            cell.stone
                .map_or('.', |side| [['X', 'x'], ['O', 'o']][side as usize][usize::from(cell.dead)])
        };
        board
            .cells
            .chunks(board.size.columns())
            .map(|row| row.iter().map(symbol).collect())
            .collect::<Vec<String>>()
            .join(" ")
    }

    pub fn result(&self) -> Option<String> {
        self.status().unwrap().headline.result()
    }
}

pub fn tic_tac_toe(memory: &Memory) -> App {
    let mut app = memory.open("#/");
    app.begin();
    app
}

/// Go on five columns and three rows.
pub fn small_go(memory: &Memory, rules: &str) -> App {
    let mut app = memory.open("#/go");
    app.set(&[
        (Field::Columns(Kind::Go), "5"),
        (Field::Rows(Kind::Go), "3"),
        (Field::Rules, rules),
    ])
    .begin();
    app
}

/// Two walls and a white stone behind Black's, then two passes.
pub const TO_COUNTING: &str = "B1 D1 B2 D2 B3 D3 pass A1 pass pass";
