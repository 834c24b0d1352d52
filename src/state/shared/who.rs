//! The players' names. A typed name stays in the nominative, and no sentence depends on its gender.

use crate::engine::mnk::{Mark, Position, Series};
use crate::engine::{Game, GameRef, Grade, Kind, Level, PerSide, Player, Seat, Side};
use crate::format::link::report::LONGEST_NAME;
use crate::text::{Text, t};

/// All that it takes to name a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    pub kind: Kind,
    pub side: Side,
    /// Of their marks or stones. In five in a row it changes, and Swap2 leaves it open at first.
    pub colour: Option<Side>,
    /// Without a name they go by a number, since their colour is chosen, or changes by rounds.
    is_numbered: bool,
    pub name: Option<String>,
    pub seat: Seat,
    pub mark: Option<Mark>,
}

impl Who {
    pub fn new(kind: Kind, side: Side, Player { name, seat }: &Player) -> Self {
        let (colour, name) = (Some(side), name.clone());
        Self { kind, side, colour, is_numbered: false, name, seat: *seat, mark: None }
    }

    /// At the end of the played line.
    pub fn both(game: GameRef) -> PerSide<Self> {
        match game {
            Game::Mnk(series) => Self::both_at(series, series.position()),
            Game::Go(game) => {
                PerSide::from_fn(|side| Self::new(Kind::Go, side, &game.players[side]))
            }
        }
    }

    pub fn both_at(series: &Series, position: &Position) -> PerSide<Self> {
        PerSide::from_fn(|side| Self {
            colour: position.opening().is_none().then(|| position.colour(side)),
            is_numbered: position.setup().has_swap2()
                || position.setup().kind() == Kind::Five && series.current() > 0,
            mark: series.marks[side].clone(),
            ..Self::new(position.setup().kind(), side, &series.players[side])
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
        match self.colour {
            _ if self.is_computer() => t!(computer),
            Some(colour) if !self.is_numbered => side_name(self.kind, colour),
            _ => t!(player_number, number = self.side as usize + 1),
        }
    }

    pub fn goes_by_colour(&self) -> bool {
        self.kind.has_stones() && self.name.is_none() && !self.is_computer() && !self.is_numbered
    }

    /// The mark or the colour, for the inside of a sentence. Without either, the name.
    pub fn briefly(&self) -> Text {
        match (&self.mark, self.colour) {
            (_, None) => self.name(),
            (Some(mark), _) => Text::typed(mark.as_str()),
            (None, Some(colour)) if self.kind == Kind::Mnk => usual_mark(colour).into(),
            (None, Some(Side::First)) => t!(black_in_sentence),
            (None, Some(Side::Second)) => t!(white_in_sentence),
        }
    }

    /// The name with the mark or the colour.
    pub fn in_full(&self) -> Text {
        match self.briefly() {
            _ if self.colour.is_none() => self.name(),
            side if self.goes_by_colour() => side,
            side => t!(name_and_side, name = self.name(), side = side),
        }
    }

    /// A computer's strength, as it follows its name. In tic-tac-toe the three levels go by theirs.
    pub fn strength(kind: Kind, grade: Grade) -> Text {
        match level_name(kind, grade) {
            Some(name) if kind == Kind::Mnk => name,
            _ => t!(grade_in_sentence, number = grade.number()),
        }
    }
}

/// `None` for a grade between the levels.
pub fn level_name(kind: Kind, grade: Grade) -> Option<Text> {
    Some(match Level::ALL.into_iter().find(|level| level.grade(kind) == grade)? {
        Level::Easy => t!(easy),
        Level::Medium => t!(medium),
        Level::Hard => t!(hard),
    })
}

pub fn game_name(kind: Kind) -> Text {
    match kind {
        Kind::Mnk => t!(mnk),
        Kind::Five => t!(five),
        Kind::Go => t!(go),
    }
}

pub fn side_name(kind: Kind, colour: Side) -> Text {
    match (kind, colour) {
        (Kind::Mnk, Side::First) => t!(cross),
        (Kind::Mnk, Side::Second) => t!(nought),
        (_, Side::First) => t!(black),
        (_, Side::Second) => t!(white),
    }
}

/// After "spēlē ar" and "plays".
pub fn side_played(kind: Kind, colour: Side) -> Text {
    match (kind, colour) {
        (Kind::Mnk, _) => usual_mark(colour).into(),
        (_, Side::First) => t!(with_black),
        (_, Side::Second) => t!(with_white),
    }
}

pub(super) fn usual_mark(side: Side) -> &'static str {
    if side == Side::First { "X" } else { "O" }
}

/// A learner's or a pupil's name, without the spaces around it.
pub fn typed_name(text: &str) -> Result<&str, Text> {
    match text.trim() {
        "" => Err(t!(name_first)),
        name if name.chars().count() > LONGEST_NAME => Err(t!(name_too_long, most = LONGEST_NAME)),
        name => Ok(name),
    }
}
