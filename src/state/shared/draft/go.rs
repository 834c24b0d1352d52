//! The Go form.

use std::ops::RangeInclusive;

use super::{FieldError, PlayersDraft, SizeDraft, number};
use crate::engine::go::{self, Edit, Game, Halves, Rules, Setup};
use crate::engine::{Grade, Kind, Side, Size};
use crate::state::shared::BoardView;
use crate::text::{Text, t};

const USUAL_SIDE: usize = 9;

/// The rules, before Capture Go is given its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChoice {
    Simple,
    Japanese,
    Chinese,
    Capture,
}

impl RuleChoice {
    pub const ALL: [Self; 4] = [Self::Simple, Self::Japanese, Self::Chinese, Self::Capture];

    pub fn of(rules: Rules) -> Self {
        match rules {
            Rules::Simple => Self::Simple,
            Rules::Japanese => Self::Japanese,
            Rules::Chinese => Self::Chinese,
            Rules::Capture(_) => Self::Capture,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Simple => t!(rules_simple),
            Self::Japanese => t!(rules_japanese),
            Self::Chinese => t!(rules_chinese),
            Self::Capture => t!(rules_capture),
        }
    }

    pub fn explanation(self) -> Text {
        match self {
            Self::Simple => t!(rules_simple_explained),
            Self::Japanese => t!(rules_japanese_explained),
            Self::Chinese => t!(rules_chinese_explained),
            Self::Capture => t!(rules_capture_explained),
        }
    }

    fn with_goal(self, goal: u8) -> Rules {
        match self {
            Self::Simple => Rules::Simple,
            Self::Japanese => Rules::Japanese,
            Self::Chinese => Rules::Chinese,
            Self::Capture => Rules::Capture(goal),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoDraft {
    pub size: SizeDraft,
    pub players: PlayersDraft,
    pub rules: RuleChoice,
    /// Until one is typed, the komi follows the rules and the handicap.
    pub komi: Option<String>,
    pub handicap: String,
    pub capture_goal: String,
}

impl Default for GoDraft {
    fn default() -> Self {
        Self {
            size: SizeDraft::new(USUAL_SIDE, Size::SIDES),
            players: PlayersDraft::new(Grade::LOWEST),
            rules: RuleChoice::Simple,
            komi: None,
            handicap: "0".to_owned(),
            capture_goal: "1".to_owned(),
        }
    }
}

impl GoDraft {
    /// The sides of the square boards that are one tap away.
    pub const PRESETS: [usize; 5] = [5, 7, USUAL_SIDE, 13, 19];
    pub const CAPTURE_GOALS: RangeInclusive<usize> = Setup::CAPTURE_GOALS;

    pub fn usual_komi(&self) -> Halves {
        self.rules.with_goal(1).default_komi(self.handicap().is_ok_and(|stones| stones > 0))
    }

    /// A blank field stands for the usual komi.
    pub fn komi(&self) -> Result<Halves, FieldError> {
        match self.komi.as_deref().map(str::trim) {
            Some(text) if !text.is_empty() && self.rules != RuleChoice::Capture => {
                let komi = text.parse().ok();
                komi.filter(|komi: &Halves| komi.0.abs() <= Setup::MAX_KOMI.0)
                    .ok_or(FieldError::Komi)
            }
            _ => Ok(self.usual_komi()),
        }
    }

    pub fn handicaps(&self) -> RangeInclusive<usize> {
        0..=self.size.size().map_or(9, go::max_handicap)
    }

    pub fn handicap(&self) -> Result<usize, FieldError> {
        let stones = number(&self.handicap, self.handicaps()).ok().filter(|&stones| stones != 1);
        stones.ok_or(FieldError::Handicap { max: *self.handicaps().end() })
    }

    pub fn rules(&self) -> Result<Rules, FieldError> {
        let goal = match self.rules {
            RuleChoice::Capture => number(&self.capture_goal, Self::CAPTURE_GOALS)?,
            _ => 1,
        };
        Ok(self.rules.with_goal(goal as u8))
    }

    /// `None` while any field is wrong.
    pub fn game(&self) -> Option<Game> {
        let (size, rules) = (self.size.size()?, self.rules().ok()?);
        let setup = Setup::new(size, rules, self.komi().ok()?, self.handicap().ok()?).ok()?;
        Some(Game::new(setup, &self.handicap_stones()?, self.players.both()?))
    }

    /// The board, with the handicap stones.
    pub fn preview(&self) -> Option<BoardView> {
        let stones = self.handicap_stones().unwrap_or_default().add[Side::First];
        let size = self.size.previewed(USUAL_SIDE)?;
        Some(BoardView::new(Kind::Go, size, |point| stones.contains(point).then_some(Side::First)))
    }

    fn handicap_stones(&self) -> Option<Edit> {
        Edit::handicap(self.size.size()?, self.handicap().ok()?).ok()
    }
}
