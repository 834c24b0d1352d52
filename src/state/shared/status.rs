//! What every screen with a board shows, and the status line that outlives them all.

use super::{BoardView, Feedback, Refusal, Subject, Verdict, Who};
use crate::engine::{Kind, PerSide, Side};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub layout: Layout,
    pub board: BoardView,
    pub players: PerSide<Who>,
    pub headline: Headline,
    pub detail: Detail,
    /// The cursor has left the game, so that undo only steps back.
    pub is_away: bool,
}

/// How the screen is arranged around its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Game,
    /// A game with comments to read.
    Record,
    Editor,
    Puzzle,
    Projector,
}

/// The first line of the status: where the game stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headline {
    pub text: Text,
    pub tone: Tone,
    /// See [`Verdict::notation`].
    pub result: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// The computer is at work.
    Busy,
    Over,
    Right,
    Wrong,
}

/// The second line: what happened last, and what to do next. It names no player, so that it fits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    pub text: Text,
    pub weight: Weight,
    pub style: Style,
    /// Heard first, and not shown: the player's own move, which the computer's may have cut off.
    pub preface: Text,
}

/// How much it matters that a detail is seen, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    #[default]
    Routine,
    Advice,
    Instruction,
    Question,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    Warning,
    /// It asks for a second tap.
    Aiming,
    /// It names a point, to which the focus should go.
    Pointing,
}

/// All that the live region and the alert hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Messages {
    /// Heard first, and not shown.
    pub preface: Text,
    pub headline: Option<Headline>,
    pub detail: Detail,
    pub remark: Text,
    /// The remark shows in the detail's place. Both are always read out.
    pub shows_remark: bool,
    pub refusal: Option<Refusal>,
    /// Differs from one remark or refusal to the next.
    pub number: u32,
}

impl Headline {
    pub fn plain(text: Text) -> Self {
        Self::in_tone(Tone::Plain, text)
    }

    pub fn in_tone(tone: Tone, text: Text) -> Self {
        Self { text, tone, result: None }
    }

    pub fn turn(who: &Who) -> Self {
        Self::plain(match who.colour.filter(|_| who.goes_by_colour()) {
            Some(colour) => Self::colour_to_move(colour),
            None => t!(to_move, who = who.in_full()),
        })
    }

    /// In a position that is no game between its players: stones go by their colour alone.
    pub fn side_to_move(kind: Kind, players: &PerSide<Who>, side: Side) -> Text {
        if kind.has_stones() { Self::colour_to_move(side) } else { Self::turn(&players[side]).text }
    }

    fn colour_to_move(side: Side) -> Text {
        if side == Side::First { t!(black_to_move) } else { t!(white_to_move) }
    }

    pub fn over(verdict: &Verdict, players: &PerSide<Who>) -> Self {
        Self {
            text: verdict.text(players),
            tone: Tone::Over,
            result: Some(verdict.notation(players)),
        }
    }

    /// Whether a problem was answered rightly, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        match self.tone {
            Tone::Right => Some(true),
            Tone::Wrong => Some(false),
            Tone::Plain | Tone::Busy | Tone::Over => None,
        }
    }
}

impl Detail {
    pub fn new(weight: Weight, style: Style, text: Text) -> Self {
        Self { text, weight, style, preface: Text::default() }
    }

    pub fn advice(text: Text) -> Self {
        Self::new(Weight::Advice, Style::Plain, text)
    }

    pub fn pointing(text: Text) -> Self {
        Self::new(Weight::Advice, Style::Pointing, text)
    }

    /// For a board on which a first tap has previewed a point.
    pub fn aiming(board: &BoardView) -> Option<Self> {
        let text = t!(tap_again, point = board.size.name(board.aim?));
        Some(Self::new(Weight::Advice, Style::Aiming, text))
    }
}

impl Messages {
    pub fn new(scene: Option<&Scene>, feedback: &Feedback) -> Self {
        let (remark, detail) = (feedback.remark(), scene.map(|it| it.detail.clone()));
        let detail = detail.unwrap_or_default();
        let preface = match scene.zip(remark.and_then(|remark| remark.subject.as_ref())) {
            Some((scene, Subject::Position)) => scene.board.reading(&scene.players),
            Some((scene, &Subject::Point(point))) => scene.board.point_reading(point),
            _ => detail.preface.clone(),
        };
        Self {
            preface,
            headline: scene.map(|scene| scene.headline.clone()),
            shows_remark: remark.is_some_and(|remark| remark.covers >= Some(detail.weight)),
            detail,
            remark: remark.map(|remark| remark.text.clone()).unwrap_or_default(),
            refusal: feedback.refusal().cloned(),
            number: feedback.number,
        }
    }
}
