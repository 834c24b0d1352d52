//! The players' names. A typed name stays in the nominative, and no sentence depends on its gender.

use crate::engine::mnk::Mark;
use crate::engine::{Game, GameRef, Grade, Kind, Level, PerSide, Player, Seat, Side};
use crate::text::{Text, t};

/// All that it takes to name a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    pub kind: Kind,
    pub side: Side,
    pub name: Option<String>,
    pub seat: Seat,
    pub mark: Option<Mark>,
}

impl Who {
    pub fn new(kind: Kind, side: Side, Player { name, seat }: &Player) -> Self {
        Self { kind, side, name: name.clone(), seat: *seat, mark: None }
    }

    pub fn both(game: GameRef) -> PerSide<Self> {
        PerSide::from_fn(|side| Self {
            mark: if let Game::Mnk(series) = game { series.marks[side].clone() } else { None },
            ..Self::new(game.kind(), side, &game.players()[side])
        })
    }

    pub fn is_computer(&self) -> bool {
        self.seat.grade().is_some()
    }

    /// The name alone.
    pub fn name(&self) -> Text {
        self.name.as_deref().map_or_else(|| self.role(), Text::typed)
    }

    /// What they are called without a name.
    pub fn role(&self) -> Text {
        if self.is_computer() { t!(computer) } else { side_name(self.kind, self.side) }
    }

    pub fn goes_by_colour(&self) -> bool {
        self.kind == Kind::Go && self.name.is_none() && !self.is_computer()
    }

    /// The mark or the colour, for the inside of a sentence. It is short whatever the name.
    pub fn briefly(&self) -> Text {
        match (self.kind, &self.mark, self.side) {
            (Kind::Go, _, Side::First) => t!(black_in_sentence),
            (Kind::Go, _, Side::Second) => t!(white_in_sentence),
            (Kind::Mnk, Some(mark), _) => Text::typed(mark.as_str()),
            (Kind::Mnk, None, side) => usual_mark(side).into(),
        }
    }

    /// The name with the mark or the colour.
    pub fn in_full(&self) -> Text {
        match self.briefly() {
            side if self.goes_by_colour() => side,
            side => t!(name_and_side, name = self.name(), side = side),
        }
    }

    /// A computer's strength, as it follows its name. Tic-tac-toe has only the three levels.
    pub fn strength(kind: Kind, grade: Grade) -> Text {
        match (kind, grade.level()) {
            (Kind::Go, _) => t!(grade_in_sentence, number = grade.number()),
            (Kind::Mnk, Level::Easy) => t!(easy),
            (Kind::Mnk, Level::Medium) => t!(medium),
            (Kind::Mnk, Level::Hard) => t!(hard),
        }
    }
}

pub fn game_name(kind: Kind) -> Text {
    match kind {
        Kind::Mnk => t!(mnk),
        Kind::Go => t!(go),
    }
}

pub fn side_name(kind: Kind, side: Side) -> Text {
    match (kind, side) {
        (Kind::Mnk, Side::First) => t!(cross),
        (Kind::Mnk, Side::Second) => t!(nought),
        (Kind::Go, Side::First) => t!(black),
        (Kind::Go, Side::Second) => t!(white),
    }
}

/// After "spēlē ar" and "plays".
pub fn side_played(kind: Kind, side: Side) -> Text {
    match (kind, side) {
        (Kind::Mnk, _) => usual_mark(side).into(),
        (Kind::Go, Side::First) => t!(with_black),
        (Kind::Go, Side::Second) => t!(with_white),
    }
}

pub(super) fn usual_mark(side: Side) -> &'static str {
    if side == Side::First { "X" } else { "O" }
}
