//! Games against the computer: how they are rated, and which to play next.

use super::Learn;
use super::rating::Rating;
use crate::engine::go::{self, Rules};
use crate::engine::{Game, Grade, Kind, Level, PerSide, Player, Seat, Side, Size, mnk};
use crate::format::progress::RatedGame;
use crate::state::shared::{Challenge, GameResult, Who, Workspace, game_name};
use crate::text::{Text, t};

/// Of grades 1 to 14. The steps are near those that their matches give; see `docs/figures.md`.
const GRADE_RATINGS: [i32; 14] =
    [400, 615, 805, 1075, 1265, 1565, 1800, 2050, 2300, 2550, 2800, 3050, 3300, 3550];
/// What ten points on 9×9 are worth against each: estimates, checked by matches at grades 2 and 5.
const TEN_POINTS: [i32; 14] = [45, 45, 50, 50, 55, 100, 130, 160, 190, 190, 190, 190, 190, 190];
/// In half points: the komi of an even game, which is half the worth of a handicap stone.
const FAIR_KOMI: i32 = 14;
/// A game with a greater advantage, or one of over half the board, says too little about the learner.
const MOST_ADVANTAGE: i32 = 600;
/// A game that is given up sooner was hardly begun.
const LEAST_MOVES: usize = 10;

impl Learn {
    /// Only a game's first result is rated.
    pub(super) fn rate_game(&mut self, workspace: &mut Workspace, result: &GameResult) {
        let (at, day, lineage) = (workspace.now, workspace.today(), result.lineage);
        let is_first = self.standing.learner.games.iter().all(|it| it.lineage != lineage);
        if let Some((opponent, is_won)) = rated(&result.game, result.is_helped).filter(|_| is_first)
        {
            let rated = RatedGame { at, day, lineage, opponent, is_won };
            self.change_learner(workspace, |learner| _ = learner.games.insert(rated));
        }
    }
}

/// The rating that the learner played against, and whether they won. `None` if the game does not
/// count. Help cannot earn a win, but neither does it undo a loss.
fn rated(game: &go::Game, is_helped: bool) -> Option<(i32, bool)> {
    let challenge = Challenge::of(game).filter(Challenge::is_regular)?;
    let (setup, index) = (game.setup(), usize::from(challenge.grade.number() - 1));
    let stones = setup.handicap().saturating_sub(1) as i32;
    let whites = setup.komi().0 + 2 * setup.compensation_points() as i32;
    let blacks = FAIR_KOMI * (1 + 2 * stones) - whites;
    let halves = if challenge.person == Side::First { blacks } else { -blacks };
    // Results scatter in step with the side of the board, so a point decides less on a larger one.
    let side = (setup.size().columns() * setup.size().rows()).isqrt() as i32;
    let advantage = halves * TEN_POINTS[index] * 9 / (20 * side);
    let counts =
        if challenge.is_won { !is_helped } else { game.position().move_count() >= LEAST_MOVES };
    let is_open = advantage.abs() <= MOST_ADVANTAGE && halves.abs() <= side * side;
    let is_fit = is_open && !matches!(setup.rules(), Rules::Capture(_));
    (counts && is_fit).then_some((GRADE_RATINGS[index] - advantage, challenge.is_won))
}

/// A game that suits a learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    kind: Kind,
    grade: Grade,
    handicap: usize,
}

impl Suggestion {
    /// Before any game is rated, it goes by the highest grade that has been `beaten`.
    pub fn new(kind: Kind, rating: &Rating, beaten: Option<Grade>) -> Self {
        let distance =
            |it: &Grade| GRADE_RATINGS[usize::from(it.number() - 1)].abs_diff(rating.value());
        let grade = match kind {
            Kind::Mnk | Kind::Five => Some(Level::Medium.grade(kind)),
            Kind::Go if rating.has_results() => Grade::of(kind).min_by_key(distance),
            Kind::Go => beaten,
        };
        // Below the lowest grade, a stone for each hundred, from two on.
        let stones = usize::try_from((GRADE_RATINGS[0] - rating.value()) / 100).unwrap_or(0);
        let handicap = if kind == Kind::Go && stones > 0 { stones + 1 } else { 0 };
        Self { kind, grade: grade.unwrap_or(Grade::LOWEST), handicap }
    }

    /// Go is played for territory, as the lessons teach it.
    pub fn game(self) -> Option<Game> {
        let players = PerSide::new(
            Player::default(),
            Player { name: None, seat: Seat::Computer(self.grade) },
        );
        let size = Size::new(self.side(), self.side()).ok()?;
        let series = |setup, players| {
            mnk::Series::new(setup, Side::First, players, PerSide::default()).into()
        };
        Some(match self.kind {
            Kind::Go => go::Game::usual(size, Rules::Japanese, self.handicap, players)?.into(),
            Kind::Mnk => series(mnk::Setup::new(size, 4, true).ok()?, players),
            Kind::Five => series(mnk::Setup::five(size, mnk::Rules::Freestyle).ok()?, players),
        })
    }

    pub fn words(self) -> Text {
        let board = format!("{0}×{0}", self.side());
        let game = Text::join(" ", [game_name(self.kind), board.into()]);
        let handicap = (self.handicap > 0).then(|| t!(handicap_of, handicap = self.handicap));
        Text::join(" · ", [game, Who::strength(self.kind, self.grade)].into_iter().chain(handicap))
    }

    fn side(self) -> usize {
        match self.kind {
            Kind::Mnk => 5,
            Kind::Five => 15,
            Kind::Go => 9,
        }
    }
}
