//! The page of the day: its training, before and after, and how the learner is getting on.

use super::Learn;
use super::games::Suggestion;
use super::rating::Rating;
use super::serving::{TRAINING_LENGTH, most_repeats};
use crate::format::progress::Mark;
use crate::state::shared::course::words;
use crate::state::shared::{Route, Topic, Workspace};
use crate::text::{Text, t};

const DAYS_IN_THE_LINE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    pub training: Training,
    /// What it holds, or what came of it.
    pub words: Text,
    pub problems: RatingView,
    pub games: Option<RatingView>,
    /// Days of practice in a row.
    pub run: usize,
    /// The strongest theme, and the weakest.
    pub themes: [Option<(Topic, Text)>; 2],
    pub suggestion: Text,
    /// Mixed problems of the learner's own game.
    pub more: Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    Waiting,
    UnderWay,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingView {
    pub value: i32,
    /// Its trend, or that it is still a guess.
    pub note: Text,
    /// Its value after each of the last days with a result.
    pub line: Vec<i32>,
}

impl RatingView {
    pub(super) fn of(rating: &Rating, today: u32) -> Self {
        let note = match rating.trend(today) {
            _ if !rating.is_settled() => t!(rating_unsure),
            Some(change) => t!(rating_trend, change = signed(change)),
            None => Text::default(),
        };
        Self { value: rating.value(), note, line: rating.line(DAYS_IN_THE_LINE) }
    }
}

impl Learn {
    pub(super) fn today(&self, workspace: &Workspace) -> Today {
        let (standing, today) = (&self.standing, workspace.today());
        let (training, words_of_training) = match standing.training(today).count() {
            0 => (Training::Waiting, self.plan(workspace)),
            TRAINING_LENGTH.. => (Training::Done, self.summary(workspace)),
            done => {
                (Training::UnderWay, t!(training_under_way, done = done, count = TRAINING_LENGTH))
            }
        };
        let theme = |id: Option<&str>| {
            let set = self.shelf.sets().iter().find(|set| Some(&*set.id) == id)?;
            Some((Topic::new(&set.id)?, words(&set.title)))
        };
        Today {
            training,
            words: words_of_training,
            problems: RatingView::of(&standing.problems, today),
            games: standing.games.has_results().then(|| RatingView::of(&standing.games, today)),
            run: standing.run(today),
            themes: standing.strongest_and_weakest().map(theme),
            suggestion: self.suggestion(workspace).words(),
            more: Route::learn(Topic::mixed(self.server(workspace).main_kind())),
        }
    }

    pub(super) fn suggestion(&self, workspace: &Workspace) -> Suggestion {
        // What has been beaten on this device is not known to be the work of one learner among several.
        let beaten = workspace.settings.beaten.filter(|_| self.learners.names.len() <= 1);
        Suggestion::new(self.server(workspace).main_kind(), &self.standing.games, beaten)
    }

    fn plan(&self, workspace: &Workspace) -> Text {
        let again: Vec<_> = self.server(workspace).due().take(most_repeats()).collect();
        let own =
            again.iter().filter(|&&id| self.standing.learner.mistakes.contains_key(id)).count();
        let parts = [
            (own, t!(plan_mistakes, count = own)),
            (again.len() - own, t!(plan_again, count = again.len() - own)),
            (1, t!(plan_new, count = TRAINING_LENGTH - again.len())),
        ];
        t!(plan, parts = Text::join(", ", parts.into_iter().filter(|it| it.0 > 0).map(|it| it.1)))
    }

    fn summary(&self, workspace: &Workspace) -> Text {
        let (standing, today) = (&self.standing, workspace.today());
        let tries: Vec<_> = standing.training(today).collect();
        let solved = tries.iter().filter(|it| it.mark != Mark::Missed).count();
        let change = t!(summary_rating, change = signed(standing.problems.change_since(today)));
        let tomorrow = self.server(workspace).due_by(today + 1).take(most_repeats()).count();
        let tomorrow = (tomorrow > 0).then(|| t!(summary_tomorrow, count = tomorrow));
        let solved = t!(summary_solved, solved = solved, count = tries.len());
        Text::join(" ", [solved, change].into_iter().chain(tomorrow))
    }
}

fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}
