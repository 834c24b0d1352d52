//! The application's flow, driven by intents as the page would send them.

mod clocks;
mod computer;
mod counting;
mod editing;
mod exchange;
mod forms;
mod friends;
mod homework;
mod lessons;
mod live;
mod looking;
mod model;
mod play;
mod reports;
mod review;
mod storage;
mod version_1;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use super::draft::{GoDraft, MnkDraft, RuleChoice};
use super::view::{Download, GameView, PointView, Summary};
use super::{
    Action, App, GoAction, Host, Incoming, Intent, MnkAction, Refusal, Remark, Route, SolveAction,
    Start, Store, Travel,
};
use crate::analysis::Place;
use crate::engine::{Kind, Side};
use crate::format::sgf;
use crate::format::worker::{Answer, Reply, Survey};

/// Two walls and a white stone behind Black's, then two passes.
pub const TO_COUNTING: &str = "B1 D1 B2 D2 B3 D3 pass A1 pass pass";

#[derive(Default)]
pub struct Contents {
    pub values: BTreeMap<String, String>,
    pub full: bool,
    /// Holds the device's time still.
    pub now: Option<u64>,
}

/// A store in memory. Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

/// Every reading is later than the last, on every device.
fn tick() -> u64 {
    static NOW: AtomicU64 = AtomicU64::new(1_800_000_000_000);
    NOW.fetch_add(1, Ordering::Relaxed)
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn wait(&self, seconds: u64) {
        *self.contents().now.get_or_insert_default() += 1000 * seconds;
    }

    /// The stored games, by key.
    pub fn saves(&self) -> BTreeMap<String, String> {
        let mut values = self.contents().values.clone();
        values.retain(|key, _| key.starts_with("laukums:game:"));
        values
    }

    /// A new tab at `fragment`.
    pub fn open(&self, fragment: &str) -> App {
        self.open_in(&Self::default(), fragment)
    }

    /// A reload of the tab whose own store is `tab`.
    pub fn open_in(&self, tab: &Self, fragment: &str) -> App {
        let (store, tab) = (Arc::new(self.clone()), Box::new(tab.clone()));
        let seed = self.contents().values.len() as u64;
        let device = self.clone();
        let clock = Box::new(move || device.contents().now.unwrap_or_else(tick));
        App::new(Host { store, tab, clock, seed, entropy: || tick().into() }, fragment)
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
    pub fn send(&mut self, intent: Intent) -> &mut Self {
        self.dispatch(intent);
        self
    }

    pub fn edit_mnk(&mut self, change: impl FnOnce(&mut MnkDraft)) -> &mut Self {
        let mut draft = self.mnk_draft().clone();
        change(&mut draft);
        self.send(Intent::EditMnk(draft))
    }

    pub fn edit_go(&mut self, change: impl FnOnce(&mut GoDraft)) -> &mut Self {
        let mut draft = self.go_draft().clone();
        change(&mut draft);
        self.send(Intent::EditGo(draft))
    }

    /// Starts the game whose form is showing, with X first.
    pub fn begin(&mut self) -> &mut Self {
        match self.page().route.kind().unwrap() {
            Kind::Mnk => self.send(Intent::Start(Start::Mnk(Side::First))),
            Kind::Go => self.send(Intent::Start(Start::Go)),
        }
    }

    /// Clicks the named points and presses the named buttons.
    pub fn run(&mut self, script: &str) -> &mut Self {
        for word in script.split(' ') {
            let action = match word {
                "undo" => Action::Undo,
                "redo" => Action::Redo,
                "first" => Action::Look(Travel::First),
                "back" => Action::Look(Travel::Back),
                "forward" => Action::Look(Travel::Forward),
                "last" => Action::Look(Travel::Last),
                "return" => Action::Look(Travel::Head),
                "play-on" => Action::PlayFromHere,
                "delete" => Action::DeleteVariation,
                "hint" => Action::AskHint,
                "wake" => Action::WakeComputer,
                "next-round" => Action::Mnk(MnkAction::NextRound),
                "pass" => Action::Go(GoAction::Pass),
                "resign" => Action::Go(GoAction::Resign),
                "confirm" => Action::Go(GoAction::ConfirmCount),
                "resume" => Action::Go(GoAction::ResumePlay),
                "agree" | "decline" => {
                    self.dispatch(Intent::AnswerFriend(word == "agree"));
                    continue;
                }
                "reply" => Action::Solve(SolveAction::Reply),
                "retry" => Action::Solve(SolveAction::Retry),
                "answer" => Action::Solve(SolveAction::ShowAnswer),
                name => Action::Pick(self.view().board.size.parse(name).unwrap()),
            };
            self.dispatch(Intent::Act(action));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Intent::Open(Incoming::Pasted(text.to_owned())))
    }

    pub fn open_file(&mut self, name: &str, text: &str) -> &mut Self {
        let (text, file) = (sgf::Text::new(text.to_owned(), None), Some(name.to_owned()));
        self.send(Intent::Open(Incoming::Sgf { text, file }))
    }

    pub fn go_to(&mut self, fragment: &str) -> &mut Self {
        self.send(Intent::Visit(fragment.to_owned(), None))
    }

    /// Presses the button, and returns the link's fragment.
    pub fn share(&mut self) -> String {
        let payload = self.link().unwrap();
        self.dispatch(Intent::Shared(payload.clone()));
        Route::link(&payload)
    }

    /// Answers the current job as the worker would.
    pub fn reply(&mut self, answer: Answer) -> &mut Self {
        self.send(Intent::Answer(self.job().unwrap(), Some(Reply { answer, work: 0, more: false })))
    }

    pub fn place_of(&self, name: &str) -> Place {
        self.view().board.size.parse(name).unwrap().into()
    }

    /// Answers the current job with these dead stones.
    pub fn suggest(&mut self, names: &[&str]) -> &mut Self {
        let dead = names.iter().map(|name| self.place_of(name)).collect();
        self.reply(Answer::Survey(Survey { dead, ..Survey::default() }))
    }

    pub fn view(&self) -> GameView {
        self.game().unwrap()
    }

    pub fn at(&self, name: &str) -> PointView {
        let board = self.view().board;
        board.at(board.size.parse(name).unwrap()).unwrap().clone()
    }

    pub fn drawn(&self) -> String {
        draw(&self.view().board)
    }

    pub fn result(&self) -> Option<String> {
        self.view().status.headline.result()
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.feedback().remark()
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.feedback().refusal()
    }

    /// The SGF file, with no date and with "note" for each comment of a review.
    pub fn download(&self) -> Option<Download> {
        self.sgf(|_| String::new(), |_| "note".to_owned())
    }

    /// The SGF on one line, from its first node after the root, and the root's result.
    pub fn sgf_moves(&self) -> String {
        let text = self.download().unwrap().text.replace('\n', "");
        let moves = text[2..].find([';', '(']).map_or("", |start| &text[2 + start..text.len() - 1]);
        let result = text.split_once("RE[").and_then(|(_, rest)| rest.split_once(']'));
        result.map_or(moves.to_owned(), |(result, _)| format!("{result} {moves}"))
    }

    /// The list: each game with its date.
    pub fn listed(&self) -> Vec<(Summary, u64)> {
        let read = |entry| Some((self.summary(&entry).ok()?, entry.updated()?));
        self.entries().into_iter().filter_map(read).collect()
    }
}

/// A board as text, with dead stones in lower case.
pub fn draw(board: &super::view::BoardView) -> String {
    let symbol = |(_, point): (_, &PointView)| {
        point
            .stone
            .map_or('.', |side| [['X', 'x'], ['O', 'o']][side as usize][usize::from(point.dead)])
    };
    let rows = (0..board.size.rows()).map(|row| board.row(row).map(symbol).collect::<String>());
    rows.collect::<Vec<_>>().join(" ")
}

pub fn tic_tac_toe(memory: &Memory) -> App {
    let mut app = memory.open("#/");
    app.begin();
    app
}

/// Go on five columns and three rows.
pub fn small_go(memory: &Memory, rules: RuleChoice) -> App {
    let mut app = memory.open("#/go");
    app.edit_go(|draft| {
        (draft.size.columns, draft.size.rows, draft.rules) = ("5".into(), "3".into(), rules)
    });
    app.begin();
    app
}
