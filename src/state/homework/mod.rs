//! The teacher's side of homework: making a set, printing it, and reading what comes back.

mod arranging;
mod arrival;
mod built_in;
mod inventory;
mod list;
mod page;
mod results;
mod view;
mod worksheet;

pub use arranging::Arrangement;
pub use built_in::{COUNTS, Selection};
pub use inventory::Card;
pub use list::SetRow;
pub use results::{Cell, Marking, Played, Results};
pub use view::SetView;
pub use worksheet::{Figure, Worksheet};

use self::list::SetList;
use self::page::SetPage;
use super::shared::course::{File, Shelf};
use super::shared::{
    Change, Command, CursorPlace, Errand, Feature, FeatureId, FeatureIntent, Outcome, Response,
    Stage, Workspace,
};
use crate::engine::{Game, Kind, Size, go};
use crate::text::t;

/// The boards that a new problem may be drawn on.
pub const SIDES: [usize; 3] = [9, 13, 19];

#[derive(Default)]
pub struct Sets {
    list: SetList,
    page: Option<SetPage>,
    shelf: Shelf,
    choice: Selection,
    /// The built-in problems of `choice` are to be added once their file is here.
    is_adding: bool,
}

#[derive(Clone, Debug)]
pub enum SetIntent {
    /// Opens the set with this key, or with `None` a new one.
    Open(Option<String>),
    Rename(String),
    /// Chooses the member with this index, or puts it down again. A pupil goes to solve it.
    Select(usize),
    TurnPage(usize),
    /// Does this to the chosen member.
    Arrange(Arrangement),
    Undo,
    /// Opens the chosen member, or else the first, at this stage.
    Show(Stage),
    /// Asks for another set to copy the chosen member to.
    CopyTo,
    /// Adds an empty board with so many lines, and opens it in the editor.
    Draw(usize),
    Choose(Selection),
    AddBuiltIn,
    Fetched(String, Option<String>),
    SendWithoutFaulty,
    /// Shows what this pupil played in this problem, both by their indexes in the table.
    Inspect(Option<(usize, usize)>),
    RemovePupil(usize),
    RestorePupil,
    SaveResults,
    PrintAnswers(bool),
}

impl Feature for Sets {
    fn follow(&mut self, workspace: &mut Workspace) {
        self.list.follow(workspace);
        let Some(open) = workspace.shown_at(Stage::Set) else {
            self.is_adding = false;
            return self.page.iter_mut().for_each(SetPage::leave);
        };
        self.page.take_if(|page| page.key != open.key);
        self.page.get_or_insert_with(|| SetPage::new(open)).follow(open);
        for name in self.wanted().into_iter().filter_map(|file| self.shelf.request(file)) {
            workspace.command(Command::Fetch(FeatureId::Homework, name));
        }
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::ReadReport(payload) => arrival::open(workspace, &payload),
            Errand::AddToSet(problem) => {
                self.list.offer(workspace, problem);
                Ok(Outcome::default())
            }
            Errand::PrintSet => {
                workspace.show(Kind::Go, Stage::Set);
                self.follow(workspace);
                let Some(page) = &mut self.page else { return Ok(Outcome::default()) };
                let (sheet, outcome) = worksheet::make(workspace, page.prints_answers)?;
                page.worksheet = Some(sheet.into());
                workspace.command(Command::Print);
                Ok(outcome)
            }
            _ => Ok(Outcome::default()),
        }
    }
}

impl FeatureIntent for SetIntent {
    type Feature = Sets;

    fn update(self, sets: &mut Sets, workspace: &mut Workspace) -> Response {
        match self {
            Self::Open(key) => return Ok(sets.list.open(workspace, key)),
            Self::Choose(choice) => (sets.choice, sets.is_adding) = (choice, false),
            Self::AddBuiltIn => {
                sets.is_adding = true;
                sets.shelf.forget_failures();
                return sets.add_built_in(workspace);
            }
            Self::Fetched(file, text) => {
                sets.shelf.receive(&file, text.as_deref());
                return sets.add_built_in(workspace);
            }
            Self::SendWithoutFaulty => return workspace.share_members(true),
            intent => {
                let page = sets.page.as_mut().filter(|_| workspace.shown_at(Stage::Set).is_some());
                return page
                    .map_or(Ok(Outcome::default()), |page| on_page(intent, page, workspace));
            }
        }
        Ok(Outcome::default())
    }

    fn is_by_browser(&self) -> bool {
        matches!(self, Self::Fetched(..))
    }

    fn is_typing(&self) -> bool {
        matches!(self, Self::Rename(_) | Self::Arrange(Arrangement::Retitle(_)))
    }
}

impl Sets {
    /// The course, and the files of a theme whose problems are about to be added.
    fn wanted(&self) -> Vec<File> {
        let mut files = vec![File::Course];
        if self.is_adding && self.choice.source < self.shelf.sets().len() {
            files.extend([File::Ratings, File::Set(self.choice.source)]);
        }
        files
    }

    fn add_built_in(&mut self, workspace: &mut Workspace) -> Response {
        let has_failed = self.wanted().into_iter().any(|file| self.shelf.has_failed(file));
        let is_due = has_failed || self.wanted().into_iter().all(|file| self.shelf.has(file));
        let page = self.page.as_mut().filter(|_| workspace.shown_at(Stage::Set).is_some());
        let Some(page) = page.filter(|_| self.is_adding && is_due) else {
            return Ok(Outcome::default());
        };
        self.is_adding = false;
        if has_failed {
            return Err(t!(lessons_failed));
        }
        let (language, seed) = (workspace.settings.preferences.language, workspace.random_number());
        let problems = self.choice.pick(&self.shelf, &page.inventory.ids(), language, seed.into());
        if problems.is_empty() {
            return Err(t!(none_to_add));
        }
        let added = t!(problems_added, problems = problems.len());
        workspace.change(|open| Ok(page.add(open, &problems).saying(added)))
    }
}

fn on_page(intent: SetIntent, page: &mut SetPage, workspace: &mut Workspace) -> Response {
    let (language, today) =
        (workspace.settings.preferences.language, workspace.date(workspace.now));
    let Some(open) = workspace.shown_mut() else { return Ok(Outcome::default()) };
    page.touch();
    if !matches!(intent, SetIntent::RestorePupil) {
        page.removed = None;
    }
    match intent {
        SetIntent::Rename(title) => {
            open.identity.title = Some(title);
            open.note(Change::Edited);
        }
        SetIntent::Select(index) if open.is_pupils() => workspace.queue(Errand::TurnTo(index)),
        SetIntent::Select(index) => page.select(index),
        SetIntent::TurnPage(number) => page.turn_to(number),
        SetIntent::Arrange(how) => return page.arrange(open, how),
        SetIntent::Undo => return Ok(page.undo(open)),
        SetIntent::Show(stage) => {
            open.look_at(page.selected.unwrap_or_default(), CursorPlace::Opening)?;
            workspace.show(Kind::Go, stage);
        }
        SetIntent::CopyTo => {
            open.look_at(page.selected.unwrap_or_default(), CursorPlace::Opening)?;
            workspace.queue(Errand::AddToSet(None));
        }
        SetIntent::RestorePupil => page.restore_pupil(open),
        SetIntent::Draw(side) => {
            let Ok(size) = Size::new(side, side) else { return Ok(Outcome::default()) };
            let mut problem =
                Game::from(go::Game::study(go::Setup::even(size, go::Rules::Japanese)));
            problem.ask("");
            page.add(open, &[problem]);
            workspace.show(Kind::Go, Stage::Edit);
        }
        SetIntent::Inspect(cell) => page.inspected = cell,
        SetIntent::RemovePupil(row) => return Ok(page.remove_pupil(open, row)),
        SetIntent::SaveResults => {
            let title = open.title().unwrap_or(today);
            let file = page.results.as_ref().map(|results| results.csv(&title, language));
            file.into_iter().for_each(|file| workspace.command(Command::Download(file)));
        }
        SetIntent::PrintAnswers(is_on) => page.prints_answers = is_on,
        _ => {}
    }
    Ok(Outcome::default())
}
