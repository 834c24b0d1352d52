//! The two set-up forms: from what was typed to a game, or to what is wrong with each field.

use std::ops::RangeInclusive;

use super::{Field, Settings};
use crate::engine::go::{self, Halves, Rules};
use crate::engine::mnk::{self, Mark, MarkError};
use crate::engine::{Kind, PerSide, Player, Side, Size};

/// In characters as a reader counts them.
pub const MAX_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldError {
    NotInRange(RangeInclusive<usize>),
    NameTooLong,
    Mark(MarkError),
    SameMark,
    Komi,
    /// The board has standard points for `max` stones.
    Handicap {
        max: usize,
    },
}

/// A board one tap away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub kind: Kind,
    pub side: usize,
    pub win_length: Option<usize>,
}

impl Preset {
    pub fn all(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Mnk => [(3, 3), (7, 4), (10, 5)]
                .map(|(side, length)| Self { kind, side, win_length: Some(length) })
                .into(),
            Kind::Go => [5, 7, 9, 13, 19].map(|side| Self { kind, side, win_length: None }).into(),
        }
    }

    pub(super) fn values(self) -> impl Iterator<Item = (Field, String)> {
        let sides = [(Field::Columns(self.kind), self.side), (Field::Rows(self.kind), self.side)];
        let win_length = self.win_length.map(|length| (Field::WinLength, length));
        sides.into_iter().chain(win_length).map(|(field, value)| (field, value.to_string()))
    }
}

/// The settings, read as the form of one game.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub settings: &'a Settings,
    pub kind: Kind,
    pub(super) characters: mnk::CountCharacters,
}

impl Form<'_> {
    pub const RULES: [(&'static str, Rules); 4] = [
        ("simple", Rules::Simple),
        ("japanese", Rules::Japanese),
        ("chinese", Rules::Chinese),
        ("capture", Rules::Capture(1)),
    ];

    pub fn fields(kind: Kind) -> Vec<Field> {
        let mut fields = vec![Field::Columns(kind), Field::Rows(kind)];
        fields.extend(
            Side::BOTH
                .into_iter()
                .flat_map(|side| [Field::Name(kind, side), Field::Seat(kind, side)]),
        );
        fields.extend(match kind {
            Kind::Mnk => [
                Field::WinLength,
                Field::Mark(Side::First),
                Field::Mark(Side::Second),
                Field::EarlyDraw,
            ],
            Kind::Go => [Field::Rules, Field::Komi, Field::Handicap, Field::CaptureGoal],
        });
        fields
    }

    /// The values that a number field takes, as the other fields stand.
    pub fn range(self, field: Field) -> RangeInclusive<usize> {
        match field {
            Field::WinLength => {
                let side = |field| self.number(field).unwrap_or(*mnk::Setup::SIDES.end());
                mnk::Setup::win_lengths(
                    side(Field::Columns(self.kind)).min(side(Field::Rows(self.kind))),
                )
            }
            Field::Handicap => 0..=self.size().map_or(9, go::max_handicap),
            Field::CaptureGoal => go::Setup::CAPTURE_GOALS,
            _ if self.kind == Kind::Mnk => mnk::Setup::SIDES,
            _ => Size::SIDES,
        }
    }

    pub fn error(self, field: Field) -> Option<FieldError> {
        match field {
            Field::Columns(_) | Field::Rows(_) | Field::WinLength => self.number(field).err(),
            Field::Name(_, side) => self.player(side).err(),
            Field::Mark(side) => self.mark(side).err(),
            Field::Komi => self.komi().err(),
            Field::Handicap => self.handicap().err(),
            Field::CaptureGoal => self.rules().err(),
            _ => None,
        }
    }

    pub fn has(self, preset: Preset) -> bool {
        preset.values().all(|(field, value)| self.settings.get(field) == value)
    }

    pub fn size(self) -> Option<Size> {
        Size::new(
            self.number(Field::Columns(self.kind)).ok()?,
            self.number(Field::Rows(self.kind)).ok()?,
        )
        .ok()
    }

    /// A board to preview while a side is being retyped: square, by the other side if that is valid.
    pub(super) fn stand_in_size(self) -> Option<Size> {
        let valid = self.number(Field::Columns(self.kind)).or(self.number(Field::Rows(self.kind)));
        let side = valid.unwrap_or(Preset::all(self.kind).first()?.side);
        Size::new(side, side).ok()
    }

    pub fn is_capture_go(self) -> bool {
        matches!(self.settings.choice(Field::Rules, Self::RULES), Rules::Capture(_))
    }

    /// The komi until one is typed.
    pub fn default_komi(self) -> Halves {
        self.settings
            .choice(Field::Rules, Self::RULES)
            .default_komi(self.handicap().is_ok_and(|stones| stones > 0))
    }

    pub(super) fn series(self, starter: Side) -> Option<mnk::Series> {
        let early_draw = self.settings.is_on(Field::EarlyDraw);
        let setup =
            mnk::Setup::new(self.size()?, self.number(Field::WinLength).ok()?, early_draw).ok()?;
        let marks = PerSide::new(self.mark(Side::First).ok()?, self.mark(Side::Second).ok()?);
        Some(mnk::Series::new(setup, starter, self.players()?, marks))
    }

    pub(super) fn go_game(self) -> Option<go::Game> {
        let setup = go::Setup::new(
            self.size()?,
            self.rules().ok()?,
            self.komi().ok()?,
            self.handicap().ok()?,
        )
        .ok()?;
        Some(go::Game::new(setup, &self.handicap_stones()?, self.players()?))
    }

    pub(super) fn handicap_stones(self) -> Option<go::Edit> {
        go::Edit::handicap(self.size()?, self.handicap().ok()?).ok()
    }

    pub(super) fn number(self, field: Field) -> Result<usize, FieldError> {
        let range = self.range(field);
        let value = self.settings.get(field).trim().parse().ok();
        value.filter(|value| range.contains(value)).ok_or(FieldError::NotInRange(range))
    }

    /// `None` for the side's own drawn mark.
    pub(super) fn mark(self, side: Side) -> Result<Option<Mark>, FieldError> {
        let read = |side| match self.settings.get(Field::Mark(side)).trim() {
            "" => Ok(None),
            text => Mark::typed(text, self.characters)
                .map(|mark| Some(mark).filter(|mark| mark.spells() != Some(side))),
        };
        let mark = read(side).map_err(FieldError::Mark)?;
        let clashes = match (&mark, read(side.other())) {
            (Some(mine), Ok(Some(theirs))) => side == Side::Second && mine.looks_like(&theirs),
            (Some(mine), Ok(None)) => mine.spells().is_some(),
            _ => false,
        };
        if clashes { Err(FieldError::SameMark) } else { Ok(mark) }
    }

    fn players(self) -> Option<PerSide<Player>> {
        Some(PerSide::new(self.player(Side::First).ok()?, self.player(Side::Second).ok()?))
    }

    fn player(self, side: Side) -> Result<Player, FieldError> {
        let name = self.settings.get(Field::Name(self.kind, side)).trim();
        if (self.characters)(name) > MAX_NAME {
            return Err(FieldError::NameTooLong);
        }
        let computer = self.settings.choice(Field::Seat(self.kind, side), Field::SEATS);
        Ok(Player { name: (!name.is_empty()).then(|| name.to_owned()), computer })
    }

    fn rules(self) -> Result<Rules, FieldError> {
        match self.settings.choice(Field::Rules, Self::RULES) {
            Rules::Capture(_) => {
                self.number(Field::CaptureGoal).map(|goal| Rules::Capture(goal as u8))
            }
            rules => Ok(rules),
        }
    }

    fn komi(self) -> Result<Halves, FieldError> {
        let Some(text) = self.settings.typed(Field::Komi).filter(|_| !self.is_capture_go()) else {
            return Ok(self.default_komi());
        };
        text.parse()
            .ok()
            .filter(|komi: &Halves| komi.0.abs() <= go::Setup::MAX_KOMI.0)
            .ok_or(FieldError::Komi)
    }

    fn handicap(self) -> Result<usize, FieldError> {
        let max = *self.range(Field::Handicap).end();
        self.number(Field::Handicap)
            .ok()
            .filter(|&stones| stones != 1)
            .ok_or(FieldError::Handicap { max })
    }
}
