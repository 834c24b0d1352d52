//! The application's flow, driven by intents as the page would send them.

mod clocks;
mod computer;
mod copies;
mod counting;
mod devices;
mod editing;
mod exchange;
mod five;
mod five_records;
mod forms;
mod friends;
mod homework;
mod learners;
mod lessons;
mod list;
mod live;
mod loading;
mod looking;
mod migration;
mod mistakes;
mod model;
mod play;
mod points;
mod problems;
mod rated_games;
mod reports;
mod results;
mod review;
mod seats;
mod sets;
mod storage;
mod structure;
mod suggestions;
mod table;
mod tabs;
mod training;
mod version_1;

use super::edit::{EditIntent, Field, Tool};
pub use super::headless::{Memory, Tab};
use super::homework::{Arrangement, SetIntent};
use super::learn::{Learn, LearnIntent};
use super::library::{Library, LibraryIntent, LibraryView, Row};
use super::online::{FriendView, Online, OnlineIntent, RelayEvent, Sending};
use super::play::{Phase, Play, PlayIntent, PlayView};
use super::review::{Review, ReviewIntent};
use super::setup::{FiveIntent, SetupIntent};
use super::shared::board::{Figure, PointView};
use super::shared::draft::{ComputerPlays, FiveDraft, GoDraft, MnkDraft, Opponent, RuleChoice};
use super::shared::puzzle::Solving;
use super::shared::*;
use super::{Intent, Screen};
use crate::analysis::Place;
use crate::engine::{Kind, Side, go, mnk};
use crate::format::sgf;
use crate::format::worker::{Answer, Reply, Request, Survey};
use crate::text::{Language, Text, t};

/// Two walls and a white stone behind Black's, then two passes.
pub const TO_COUNTING: &str = "B1 D1 B2 D2 B3 D3 pass A1 pass pass";

pub fn english() -> Language {
    Language::all().find(|language| language.tag() == "en").unwrap()
}

impl Memory {
    pub fn wait(&self, seconds: u64) {
        *self.contents().now.get_or_insert_default() += 1000 * seconds;
    }
}

impl Tab {
    pub fn edit_mnk(&mut self, change: impl FnOnce(&mut MnkDraft)) -> &mut Self {
        let mut draft = self.mnk_draft().clone();
        change(&mut draft);
        self.send(SetupIntent::EditMnk(draft))
    }

    pub fn edit_go(&mut self, change: impl FnOnce(&mut GoDraft)) -> &mut Self {
        let mut draft = self.go_draft().clone();
        change(&mut draft);
        self.send(SetupIntent::EditGo(draft))
    }

    pub fn edit_five(&mut self, change: impl FnOnce(&mut FiveDraft)) -> &mut Self {
        let mut draft = self.app.workspace().settings.five.clone();
        change(&mut draft);
        self.send(FiveIntent::Edit(draft))
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        let mut preferences = self.preferences();
        change(&mut preferences);
        self.send(Intent::Prefer(preferences))
    }

    pub fn switch_on(&mut self, aid: Aid) -> &mut Self {
        self.prefer(|it| it.aids = it.aids.with(aid, true))
    }

    /// Starts the game whose form is showing, with X first.
    pub fn begin(&mut self) -> &mut Self {
        match self.page().route.kind().unwrap() {
            Kind::Mnk => self.send(SetupIntent::StartMnk(Side::First)),
            Kind::Five => self.send(FiveIntent::Start),
            Kind::Go => self.send(SetupIntent::StartGo),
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
                "next-round" => Action::NextRound,
                "pass" => Action::Pass,
                "black" => Action::Choose(mnk::Choice::Black),
                "white" => Action::Choose(mnk::Choice::White),
                "two-more" => Action::Choose(mnk::Choice::TwoMore),
                "resign" => Action::Resign,
                "confirm" => Action::ConfirmCount,
                "resume" => Action::ResumePlay,
                "agree" | "decline" => Action::AnswerFriend(word == "agree"),
                "reply" => Action::Solve(SolveAction::Reply),
                "retry" => Action::Solve(SolveAction::Retry),
                "answer" => Action::Solve(SolveAction::ShowAnswer),
                "next" => Action::Solve(SolveAction::Next),
                name => Action::Pick(self.scene().board.size.parse(name).unwrap()),
            };
            self.send(action);
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Errand::Open(Incoming::Pasted(text.to_owned())))
    }

    pub fn open_file(&mut self, name: &str, text: &str) -> &mut Self {
        let (text, file) = (sgf::Text::new(text.to_owned(), None), Some(name.to_owned()));
        self.send(Errand::Open(Incoming::Sgf { text, file }))
    }

    pub fn go_to(&mut self, fragment: &str) -> &mut Self {
        self.send(Intent::Visit(fragment.to_owned(), None))
    }

    /// What the page says of it.
    pub fn import(&mut self, export: &str) -> String {
        let (name, bytes) = ("laukums.json".to_owned(), export.as_bytes().to_vec());
        self.send(Errand::Open(Incoming::File { name, bytes }));
        self.remark().or(self.refusal()).unwrap().say(english())
    }

    pub fn list(&mut self) -> LibraryView {
        self.go_to("#/speles").app.view(Library::view).unwrap()
    }

    pub fn delete_latest(&mut self) -> &mut Self {
        let key = self.list().rows.remove(0).key;
        self.send(LibraryIntent::Delete(key))
    }

    pub fn unsaved(&self) -> Option<String> {
        self.app.workspace().unsaved().map(|unsaved| unsaved.text.say(english()))
    }

    /// Types the comment of the cursor's node in the editor, and leaves that.
    pub fn comment(&mut self, text: &str) -> &mut Self {
        self.write_field(Field::Comment, text)
    }

    pub fn write_field(&mut self, field: Field, text: &str) -> &mut Self {
        self.send(Stage::Edit).send(EditIntent::Write(field, text.to_owned())).send(Stage::Game)
    }

    /// Tells the tab that another may have written.
    pub fn check_storage(&mut self) -> &mut Self {
        self.send(Intent::ValuesChanged(self.site.values()))
            .send(Intent::SavesChanged(String::new()))
    }

    pub fn open_latest(&mut self) -> &mut Self {
        let key = self.entries().remove(0).key;
        self.go_to("#/speles").send(LibraryIntent::Open(key))
    }

    /// What `pick` makes of the commands that `intent` leads to.
    pub fn commands<T>(
        &mut self,
        intent: impl Into<Intent>,
        pick: fn(Command) -> Option<T>,
    ) -> Vec<T> {
        let before = self.unanswered.len();
        self.send(intent)
            .unanswered
            .drain(before..)
            .collect::<Vec<_>>()
            .into_iter()
            .filter_map(pick)
            .collect()
    }

    pub fn cue(&mut self, intent: impl Into<Intent>) -> Option<Cue> {
        self.commands(intent, |it| if let Command::Sound(cue) = it { Some(cue) } else { None })
            .pop()
    }

    /// The fragment of the link that `intent` shares.
    pub fn link_from(&mut self, intent: impl Into<Intent>) -> String {
        let pick = |it| if let Command::Share(link) = it { Some(link) } else { None };
        self.commands(intent, pick).remove(0).replace("https://example.org/", "")
    }

    pub fn share(&mut self) -> String {
        self.link_from(Intent::Share)
    }

    pub fn file_from(&mut self, intent: impl Into<Intent>) -> Option<Download> {
        self.commands(intent, |it| if let Command::Download(file) = it { Some(file) } else { None })
            .pop()
    }

    pub fn export(&mut self) -> String {
        self.file_from(Intent::Export).unwrap().text
    }

    /// Answers the current job as the worker would.
    pub fn reply(&mut self, answer: Answer) -> &mut Self {
        self.send(Intent::Answer(self.job().unwrap(), Some(Reply { answer, work: 0, more: false })))
    }

    pub fn place_of(&self, name: &str) -> Place {
        self.scene().board.size.parse(name).unwrap().into()
    }

    /// Answers the current job with these dead stones.
    pub fn suggest(&mut self, names: &[&str]) -> &mut Self {
        let dead = names.iter().map(|name| self.place_of(name)).collect();
        self.reply(Answer::Survey(Survey { dead, ..Survey::default() }))
    }

    pub fn job(&self) -> Option<Job> {
        self.work.first().map(|(job, _)| job.clone())
    }

    pub fn request(&self) -> Request {
        self.work[0].1.clone()
    }

    pub fn screen(&self) -> Screen {
        self.app.screen()
    }

    pub fn page(&self) -> Page {
        self.app.workspace().navigation.page()
    }

    pub fn preferences(&self) -> Preferences {
        self.app.workspace().settings.preferences
    }

    pub fn mnk_draft(&self) -> &MnkDraft {
        &self.app.workspace().settings.mnk
    }

    pub fn go_draft(&self) -> &GoDraft {
        &self.app.workspace().settings.go
    }

    pub fn scene(&self) -> Scene {
        self.app.scene().unwrap()
    }

    pub fn headline(&self) -> Text {
        self.scene().headline.text
    }

    pub fn detail(&self) -> Text {
        self.scene().detail.text
    }

    pub fn play(&self) -> PlayView {
        self.app.view(Play::view).unwrap()
    }

    pub fn phase(&self) -> Phase {
        self.play().controls.phase
    }

    pub fn is_over(&self) -> bool {
        self.app.workspace().shown().unwrap().session().game().is_over()
    }

    pub fn may(&self) -> Permissions {
        self.play().controls.permissions
    }

    pub fn setup(&self) -> go::Setup {
        self.app.workspace().shown().unwrap().session().go().unwrap().setup()
    }

    pub fn friend(&self) -> Option<FriendView> {
        self.app.view(Online::view)
    }

    pub fn at(&self, name: &str) -> PointView {
        let board = self.scene().board;
        board.at(board.size.parse(name).unwrap()).unwrap().clone()
    }

    pub fn drawn(&self) -> String {
        draw(&self.scene().board)
    }

    pub fn result(&self) -> Option<String> {
        self.scene().headline.result
    }

    pub fn remark(&self) -> Option<Text> {
        self.app.workspace().feedback.remark().map(|remark| remark.text.clone())
    }

    pub fn refusal(&self) -> Option<Text> {
        self.app.workspace().feedback.refusal().cloned()
    }

    /// The SGF file that the screen's own button saves.
    pub fn download(&mut self) -> Option<Download> {
        match self.screen() {
            Screen::Review(_) => self.file_from(ReviewIntent::Save),
            _ => self.file_from(Errand::SaveSgf),
        }
    }

    /// The SGF on one line, from its first node after the root, and the root's result.
    pub fn sgf_moves(&mut self) -> String {
        let text = self.download().unwrap().text.replace('\n', "");
        let moves = text[2..].find([';', '(']).map_or("", |start| &text[2 + start..text.len() - 1]);
        let result = text.split_once("RE[").and_then(|(_, rest)| rest.split_once(']'));
        result.map_or(moves.to_owned(), |(result, _)| format!("{result} {moves}"))
    }

    /// What storage holds, as the list would show it.
    pub fn entries(&self) -> Vec<Row> {
        let listings = self.site.contents().saves.clone().into_values().map(|it| it.listing);
        let rows = listings.filter(|it| it.deleted.is_none()).map(|it| Row::new(&it));
        let mut rows: Vec<_> = rows.map(|row| Row { stamp: None, ..row }).collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.updated));
        rows
    }

    /// What the list says of the latest game.
    pub fn listed_state(&self) -> String {
        self.entries().remove(0).preview.unwrap().state.say(english())
    }
}

/// A board as text, with dead stones in lower case.
pub fn draw(board: &BoardView) -> String {
    let symbol = |(_, point): (_, &PointView)| {
        point
            .stone
            .map_or('.', |side| [['X', 'x'], ['O', 'o']][side as usize][usize::from(point.dead)])
    };
    let rows = (0..board.size.rows()).map(|row| board.row(row).map(symbol).collect::<String>());
    rows.collect::<Vec<_>>().join(" ")
}

pub fn tic_tac_toe(memory: &Memory) -> Tab {
    let mut app = memory.open("#/");
    app.begin();
    app
}

/// Go on five columns and three rows.
pub fn small_go(memory: &Memory, rules: RuleChoice) -> Tab {
    let mut app = memory.open("#/go");
    app.edit_go(|draft| {
        (draft.size.columns, draft.size.rows, draft.rules) = ("5".into(), "3".into(), rules)
    });
    app.begin();
    app
}
