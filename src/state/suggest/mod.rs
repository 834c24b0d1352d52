//! The computer's suggestions for the position on the screen, and news of its network. This
//! feature has no screen: it stands beside a record, a review or the editor.

mod preview;
mod view;

pub use view::{NetworkNote, Row, SuggestView};

use self::preview::Preview;
use super::shared::{
    Action, Change, Errand, Feature, FeatureIntent, Job, Leave, Outcome, Response, SUGGESTING,
    Scene, Stage, Supply, Travel, Workspace,
};
use crate::analysis::Suggestions;
use crate::engine::go::{self, Position, Rules, Step};
use crate::engine::{Game, Kind, PerSide, Record};
use crate::format::worker::{Answer, Reply, Task};
use crate::text::t;

#[derive(Default)]
pub struct Suggest {
    study: Option<Study>,
    /// Tells each request from the last, whatever its position.
    requests: u32,
    /// The strong network was at hand after the last update.
    was_strong: bool,
}

/// A position that is being searched.
struct Study {
    position: Position,
    found: Option<Suggestions>,
    preview: Option<Preview>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestIntent {
    Switch(bool),
    /// Puts the line of the suggestion with this index on the board, or with `None` takes it off.
    Show(Option<usize>),
    /// Adds as much of that line as is shown to the game, as a variation.
    Keep,
    /// Gets the strong network, whatever the browser says of saving data.
    Download,
}

impl Suggest {
    fn preview(&self) -> Option<&Preview> {
        self.study.as_ref()?.preview.as_ref()
    }
}

impl Feature for Suggest {
    fn run(&mut self, _: &mut Workspace, errand: Errand) -> Response {
        let Errand::Study(position) = errand else { return Ok(Outcome::default()) };
        let position = position.filter(|it| is_counted(it.setup())).map(|it| in_play(*it));
        if position.as_ref() != self.study.as_ref().map(|study| &study.position) {
            self.study = position.map(|position| Study { position, found: None, preview: None });
            self.requests += 1;
        }
        Ok(Outcome::default())
    }

    /// A search that the small network has finished is made again by the strong one.
    fn follow(&mut self, workspace: &mut Workspace) {
        let is_strong = workspace.supply == Supply::Ready;
        if std::mem::replace(&mut self.was_strong, is_strong) != is_strong
            && let Some(Study { found: Some(found), .. }) = &mut self.study
        {
            found.is_final = false;
        }
    }

    fn has_board(&self) -> bool {
        self.preview().is_some()
    }

    /// A step goes along the line. Anything else puts it away.
    fn act(&mut self, _: &mut Workspace, action: Action) -> Response {
        if let Some(Study { preview, .. }) = &mut self.study {
            match (action, preview.as_mut()) {
                (Action::Look(Travel::Forward), Some(line)) => line.forward(),
                (Action::Look(Travel::Back), Some(line)) => line.back(),
                _ => *preview = None,
            }
        }
        Ok(Outcome::default())
    }

    fn overlay(&self, _: &Workspace, scene: &mut Scene) {
        self.study.iter().for_each(|study| study.draw(scene));
    }

    fn jobs(&self, workspace: &Workspace) -> Vec<Job> {
        let is_open =
            |it: &&Study| it.preview.is_none() && it.found.as_ref().is_none_or(|it| !it.is_final);
        let open = self.study.as_ref().filter(is_open).and(workspace.shown());
        open.map(|open| Job::new(open, Task::Suggest(self.requests), None)).into_iter().collect()
    }

    fn subject(&self, _: &Workspace, _: &Job) -> Option<Game> {
        Some(game_of(&self.study.as_ref()?.position).into())
    }

    fn answer(&mut self, workspace: &mut Workspace, _: Task, reply: Option<Reply>) -> Response {
        self.requests += 1;
        let found = match reply.map(|reply| reply.answer) {
            Some(Answer::Suggest(found)) => found.read(),
            _ => None,
        };
        if found.is_none() {
            workspace.remember(Kind::Go, SUGGESTING, String::new());
            return Err(t!(worker_failed));
        }
        self.study.iter_mut().for_each(|study| study.found.clone_from(&found));
        Ok(Outcome::default())
    }
}

impl FeatureIntent for SuggestIntent {
    type Feature = Suggest;

    fn update(self, suggest: &mut Suggest, workspace: &mut Workspace) -> Response {
        match (self, &mut suggest.study) {
            (Self::Switch(is_on), _) => {
                let key = workspace.shown().filter(|_| is_on).map(|open| open.key.clone());
                workspace.remember(Kind::Go, SUGGESTING, key.unwrap_or_default());
            }
            (Self::Download, _) => workspace.seek_network(Leave::Granted),
            (Self::Show(index), Some(Study { position, found: Some(found), preview })) => {
                *preview = index.and_then(|at| Preview::new(at, position, found.moves.get(at)?));
            }
            (Self::Keep, Some(Study { position, preview, .. })) => {
                let Some(preview) = preview.take() else { return Ok(Outcome::default()) };
                if workspace.shown_at(Stage::Edit).is_some() {
                    workspace
                        .queue(Errand::AddLine(preview.played().iter().map(|it| it.1).collect()));
                    return Ok(Outcome::default());
                }
                return workspace.change(|open| {
                    let game = open
                        .session()
                        .go_cursor()
                        .map(|(game, at)| preview.added_to(game, at, position));
                    game.into_iter().for_each(|game| open.current_mut().advance(game.into()));
                    Ok(Outcome::of(Change::Tried).saying(t!(line_kept)))
                });
            }
            (Self::Show(_) | Self::Keep, _) => {}
        }
        Ok(Outcome::default())
    }
}

/// Capture Go has no points to lose.
fn is_counted(setup: go::Setup) -> bool {
    !matches!(setup.rules(), Rules::Capture(_))
}

/// A game that was given up could have gone on.
fn in_play(mut position: Position) -> Position {
    if matches!(position.steps().next_back(), Some(Step::Resign(_))) {
        position.retract();
    }
    position
}

/// The line that led to a position, as a game of its own.
fn game_of(position: &Position) -> go::Game {
    let mut record = Record::new(Position::with_stones(position.setup(), &position.start()));
    position.steps().for_each(|step| record.play(step.clone()));
    go::Game::from_record(record, PerSide::default())
}
