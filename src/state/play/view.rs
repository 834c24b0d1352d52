//! What the screen of a game shows.

use super::{Play, aids};
use crate::engine::go::{self, Origin, Rules, Score};
use crate::engine::{Clock, Game, GameRef, Kind, Location, PerSide, Seat, Side, Vantage, mnk};
use crate::format::sgf;
use crate::state::shared::draft::RuleChoice;
use crate::state::shared::session::{Computer, Scoreline};
use crate::state::shared::status::{Detail, Headline, Layout};
use crate::state::shared::tree::TreeView;
use crate::state::shared::{
    Challenge, History, Match, NextGame, Permissions, REVIEW_SEQUEL, Scene, Session, Source, Topic,
    Verdict, Who, Workspace,
};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub cards: PerSide<Card>,
    pub clock: Option<Clock>,
    pub is_face_to_face: bool,
    /// The one line under the board.
    pub summary: Text,
    pub is_estimate: bool,
    pub controls: Controls,
    pub history: History,
    pub has_tree: bool,
    pub comment: String,
    pub score: Option<Score>,
    pub source: Source,
    pub conditions: Text,
    /// The turn that the stopwatch times, in a game that is played here without a clock or a friend.
    pub turn: Option<Location>,
}

/// All that decides which buttons there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    pub kind: Kind,
    pub phase: Phase,
    pub permissions: Permissions,
    /// The game was begun from a review, to which there is a way back.
    pub follows_review: bool,
    pub has_friend: bool,
    pub has_clock: bool,
    pub is_clock_running: bool,
}

impl Controls {
    /// At the end of a game the review stands among the main buttons instead.
    pub fn offers_review(&self) -> bool {
        self.permissions.review.is_granted() && !matches!(self.phase, Phase::Over(_))
    }

    /// Whether there is anything to be done with it as a record.
    pub fn has_offers(&self) -> bool {
        self.permissions.solve.is_granted() || self.offers_review() || self.follows_review
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub who: Who,
    /// The computer's strength, whose the card is, or a rank; and the time that a record gives.
    pub note: Option<Text>,
    pub standing: Scoreline,
}

/// Which main buttons there are. The permissions say which of them can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Moving,
    /// A colour, in a Swap2 opening.
    Choosing {
        may_add: bool,
    },
    /// The computer is to move, and waits to be asked.
    ComputerWaits,
    Paused,
    Counting,
    Over(Sequel),
    /// The cursor is not at the head.
    Away,
}

/// What follows a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    NextRound,
    /// A record of a line game, which is never played on.
    Nothing,
    Rematch {
        swaps: bool,
    },
    /// Against the computer.
    Next(NextGame),
    /// The chapter that the game belongs to, or any after a loss to the easiest opponent.
    Lessons(Option<Topic>),
}

pub(super) fn scene(current: &Match, workspace: &Workspace) -> Scene {
    let Match { session, friend, clock, .. } = current;
    let status = friend.as_ref().map(|friend| &friend.status);
    let mut board =
        session.board(aids(current, workspace), current.permissions().play.is_granted());
    if let Some(status) = status.filter(|_| session.is_at_head()) {
        board.paint(status.remarked, |point| point.selected = true);
    }
    let is_paused = clock.is_some_and(|clock| clock.holds_up(session));
    let pause = is_paused.then(|| Headline::plain(t!(paused)));
    let offer = || status?.detail.clone();
    let is_annotated = match session.game() {
        Game::Mnk(series) => series.is_study() && has_comments(session.game()),
        Game::Go(game) => game.is_annotated(),
    };
    Scene {
        layout: if is_annotated { Layout::Record } else { Layout::Game },
        players: session.players(),
        headline: (pause.or_else(|| status?.headline.clone())).unwrap_or_else(|| headline(current)),
        detail: Detail::aiming(&board).or_else(offer).unwrap_or_else(|| session.detail(&board)),
        is_away: !session.is_at_head(),
        board,
    }
}

fn has_comments(game: GameRef) -> bool {
    game.ids().into_iter().filter_map(|id| game.said(id)).any(|said| !said.comment.is_empty())
}

/// A win over the computer or a friend is the player's own.
fn headline(current: &Match) -> Headline {
    let (session, mut headline) = (&current.session, current.session.headline());
    let is_own = |&side: &Side| current.is_here(side) && session.seat(side.other()) != Seat::Local;
    let own = Side::BOTH.into_iter().find(is_own).filter(|_| session.is_at_head());
    if let Some(cheer) = own.and_then(|side| Verdict::of(session.game())?.cheer(side)) {
        headline.text = cheer;
    }
    headline
}

impl Play {
    /// Apart from the view, so that only a record brings its code.
    pub fn tree(&self, workspace: &Workspace) -> Option<Option<TreeView>> {
        Some(TreeView::of(workspace.shown()?.session()))
    }

    pub fn view(&self, workspace: &Workspace) -> Option<PlayView> {
        let open = workspace.shown()?;
        let (current, session) = (open.current(), open.session());
        let (game, go) = (session.game(), session.go());
        let is_played_here = go.is_none_or(|game| game.origin != Origin::File);
        let estimate = session.estimate(aids(current, workspace));
        let is_untimed = is_played_here && current.clock.is_none() && current.friend.is_none();
        Some(PlayView {
            cards: cards(current),
            clock: current.clock.map(|it| it.clock),
            is_face_to_face: workspace.settings.preferences.is_face_to_face,
            is_estimate: estimate.is_some(),
            summary: estimate.unwrap_or_else(|| session.summary()),
            controls: Controls {
                kind: game.kind(),
                phase: phase(current),
                permissions: current.permissions(),
                follows_review: workspace.is_noted(game.kind(), REVIEW_SEQUEL),
                has_friend: current.friend.is_some(),
                has_clock: current.clock.is_some(),
                is_clock_running: current.clock.is_some_and(|it| !it.is_paused)
                    && game.turn().is_some(),
            },
            history: session.history(),
            has_tree: go.is_some_and(TreeView::is_telling),
            comment: session.comment(),
            score: session.score(),
            source: Source::of(open, workspace),
            conditions: go.map(conditions).unwrap_or_default(),
            turn: game.turn().filter(|_| is_untimed).map(|_| game.head()),
        })
    }
}

fn cards(Match { session, friend, clock, .. }: &Match) -> PerSide<Card> {
    let time = |side| {
        let (game, cursor) = session.go_cursor().filter(|_| clock.is_none())?;
        let face = sgf::recorded_time(game, cursor.path(), side)?;
        let periods = face.periods.map(|periods| format!(" ×{periods}"));
        Some(Text::from(face.digits() + &periods.unwrap_or_default()))
    };
    let (players, standings) = (session.players(), session.standings());
    PerSide::from_fn(|side| {
        let who = players[side].clone();
        let strength = who.seat.grade().map(|grade| Who::strength(who.kind, grade));
        let tag = || friend.as_ref()?.status.tags[side].clone();
        let rank = || session.go()?.info.ranks[side].as_deref().map(Text::from);
        let note = strength.or_else(tag).or_else(rank).into_iter().chain(time(side));
        let note = Some(Text::join(" · ", note)).filter(|note| !note.is_empty());
        Card { who, note, standing: standings[side].clone() }
    })
}

fn phase(Match { session, clock, lesson, .. }: &Match) -> Phase {
    let game = session.game();
    match (session.vantage(), game.turn(), game) {
        (Vantage::Earlier | Vantage::Variation, ..) => Phase::Away,
        (_, None, Game::Mnk(series)) if series.is_study() => Phase::Over(Sequel::Nothing),
        (_, None, Game::Mnk(_)) => Phase::Over(Sequel::NextRound),
        (_, None, Game::Go(go)) if go.is_over() => Phase::Over(sequel(go, lesson.as_deref())),
        (_, None, Game::Go(_)) => Phase::Counting,
        (_, Some(side), _) if is_waiting(session, side) => Phase::ComputerWaits,
        _ if clock.is_some_and(|clock| clock.is_paused) => Phase::Paused,
        _ => match session.line_position().and_then(mnk::Position::opening) {
            Some(mnk::Opening::Choose { may_add }) => Phase::Choosing { may_add },
            _ => Phase::Moving,
        },
    }
}

fn sequel(game: &go::Game, lesson: Option<&str>) -> Sequel {
    let challenge = Challenge::of(game);
    match (lesson, challenge.as_ref().and_then(Challenge::next)) {
        (Some(chapter), _) => Sequel::Lessons(Topic::new(chapter)),
        (_, Some(next)) => Sequel::Next(next),
        _ if challenge.is_some_and(|it| !it.is_won) => Sequel::Lessons(None),
        _ => Sequel::Rematch { swaps: game.rematch_swaps() },
    }
}

fn is_waiting(session: &Session, side: Side) -> bool {
    session.seat(side).grade().is_some() && session.computer() == Computer::Waiting
}

fn conditions(game: &go::Game) -> Text {
    let (setup, info) = (game.setup(), &game.info);
    let name = RuleChoice::of(setup.rules()).name();
    let mut parts = vec![match setup.rules() {
        Rules::Capture(_) => name,
        _ => t!(rules_and_komi, name = name, komi = setup.komi()),
    }];
    parts.extend((setup.handicap() > 0).then(|| t!(handicap_of, handicap = setup.handicap())));
    let stated = [&info.title, &info.event, &info.date].into_iter().flatten();
    parts.extend(stated.filter(|text| !text.trim().is_empty()).map(|text| Text::typed(text)));
    Text::join(" · ", parts)
}

impl From<Sequel> for Text {
    fn from(sequel: Sequel) -> Self {
        match sequel {
            Sequel::NextRound => t!(sequel_round),
            Sequel::Rematch { swaps: true } => t!(sequel_swapped),
            Sequel::Rematch { swaps: false } => t!(sequel_same),
            Sequel::Next(next) => next.into(),
            Sequel::Nothing | Sequel::Lessons(_) => Self::default(),
        }
    }
}
