//! What the page shows of a game of Go, beside its board.

use super::count::{self, Suggestion};
use super::{Computer, GoSession, Session, board, turns, worker};
use crate::engine::go::{
    self, Game, GameInfo, Halves, Origin, Phase, Position, Rules, Score, Step,
};
use crate::engine::{Kind, Location, PerSide, Replay, Vantage};
use crate::state::Preferences;
use crate::state::ladder::Bout;
use crate::state::view::{
    BoardView, Buttons, Card, Conditions, Controls, Detail, Facts, GameView, Gist, Headline, Light,
    Marks, MoveReport, Sequel, Standing, Status, Summary, Verdict, Who,
};

/// A group keeps two eyes, so more enclosed points than this are worth filling.
const EYES: usize = 2;

pub fn summary(game: &Game) -> Summary {
    Summary {
        board: board::stones(game.record.position()),
        players: players(game),
        verdict: verdict(game),
        tally: None,
        is_problem: game.is_problem(),
        awaited: None,
    }
}

pub fn game(session: &GoSession, preferences: Preferences) -> GameView {
    let count = count::shown(session);
    let score = count.as_ref().map(|(score, _)| score);
    let players = players(&session.game);
    let board = board::board(session, count.as_ref(), preferences);
    GameView {
        cards: PerSide::from_fn(|side| card(session, players[side].clone(), score)),
        status: Status {
            headline: headline(session, score),
            detail: detail(session, &board, score),
            players,
        },
        controls: controls(session),
        history: session.glance.history(&session.game.record),
        facts: facts(session, score, preferences),
        board,
    }
}

fn players(game: &Game) -> PerSide<Who> {
    PerSide::from_fn(|side| Who::new(Kind::Go, side, &game.players[side]))
}

fn verdict(game: &Game) -> Option<Verdict> {
    match game.recorded_result() {
        Some(text) => Some(Verdict::Recorded(text.to_owned())),
        None => game.outcome().map(Verdict::Go),
    }
}

fn card(session: &GoSession, who: Who, score: Option<&Score>) -> Card {
    let (position, side) = (session.glance.position(), who.side);
    let light = match session.vantage() {
        Vantage::Head if session.game.outcome().and_then(go::Outcome::winner) == Some(side) => {
            Light::Winner
        }
        Vantage::Head if session.game.turn() != Some(side) => Light::Off,
        _ if position.turn() == Some(side) => Light::ToMove,
        _ => Light::Off,
    };
    let captures = Standing::Captures(position.captures(side));
    Card {
        who,
        tag: None,
        rank: session.game.info.ranks[side].clone(),
        standing: score.map_or(captures, |score| Standing::Points(score.total(side))),
        light,
    }
}

fn headline(session: &GoSession, score: Option<&Score>) -> Headline {
    let (game, position) = (&session.game, session.glance.position());
    match (session.vantage(), position.phase()) {
        (Vantage::Variation, Phase::Over(outcome)) => {
            Headline::Variation(Some(Verdict::Go(outcome)))
        }
        (Vantage::Variation, _) => Headline::Variation(None),
        (Vantage::Earlier, _) => Headline::Earlier(position.move_count()),
        (Vantage::Head, _) => match (verdict(game), game.turn(), score) {
            (Some(verdict), ..) => Headline::Over(verdict),
            (_, Some(side), _) => Headline::to_move(side, &game.players, session.computer),
            (.., Some(score)) => Headline::Counting(score.outcome()),
            _ => Headline::SeekingDeadStones,
        },
    }
}

fn detail(session: &GoSession, board: &BoardView, score: Option<&Score>) -> Detail {
    let position = session.glance.position();
    if let Some(point) = session.glance.aim {
        return Detail::Aiming(position.setup().size().name(point));
    }
    if let Some(hint) = session.glance.asked.hint.detail(board, position.to_move()) {
        return hint;
    }
    if let Some(dead) = count::settled(session) {
        let marks = match session.suggestion {
            Suggestion::Made => Marks::Suggested(dead.len()),
            Suggestion::Failed => Marks::Unaided,
            Suggestion::Open if session.game.marks.is_none() => Marks::Recorded,
            Suggestion::Open => Marks::Given,
        };
        return Detail::Counting {
            marks,
            open_border: score.is_some_and(|score| score.open_border),
        };
    }
    match (position.steps().next_back(), last_move(position)) {
        (Some(Step::Resume), _) => Detail::Resumed,
        (Some(Step::Resign(_)), _) | (_, None) => Detail::Nothing,
        _ if score.is_some() => Detail::Counted(position.setup().rules()),
        _ if position.passes() == 2 => Detail::BothPassed,
        (_, Some(MoveReport { side, point: None, .. })) if session.is_live() => {
            Detail::Passed { side, rules: position.setup().rules() }
        }
        (_, Some(last))
            if session.is_live()
                && session.computer_to_move().is_none()
                && has_unfilled_territory(position) =>
        {
            Detail::Unfilled { answered: answered(session, &last), last }
        }
        (_, Some(last)) => Detail::Moved { answered: answered(session, &last), last },
    }
}

fn last_move(position: &Position) -> Option<MoveReport> {
    let (side, play) = position.last_move()?;
    let point = play.point().map(|point| position.setup().size().name(point));
    let lost = position.previous_board()?.stones(side.other()) & position.board().empty();
    Some(MoveReport { side, point, captured: lost.len() })
}

/// The move that the computer has just answered with `last`.
fn answered(session: &GoSession, last: &MoveReport) -> Option<MoveReport> {
    if !turns::is_replying(&session.game.players, last.side) || session.vantage() != Vantage::Head {
        return None;
    }
    let mut before = session.glance.position().clone();
    before.retract();
    last_move(&before)
}

/// Whether the side to move surrounds empty points that the simple count gives nothing for.
fn has_unfilled_territory(position: &Position) -> bool {
    position.setup().rules() == Rules::Simple
        && position.board().enclosed_by(position.to_move()).len() > EYES
}

fn controls(session: &GoSession) -> Controls {
    let (game, cursor) = (&session.game, session.glance.cursor());
    let buttons = match session.vantage() {
        Vantage::Head if game.is_over() => {
            Buttons::Over(Sequel::Rematch { swaps: game.rematch_swaps() })
        }
        Vantage::Head if game.is_counting() => {
            Buttons::Count { can_confirm: count::settled(session).is_some() }
        }
        Vantage::Head => match (session.computer_to_move(), session.computer) {
            (Some(_), Computer::Waiting) => Buttons::Wake,
            (grade, _) => Buttons::Move { is_allowed: grade.is_none() },
        },
        vantage => Buttons::Away {
            can_play_on: session.can_play_from_here(),
            can_move: cursor.position().turn().is_some(),
            is_variation: vantage == Vantage::Variation,
        },
    };
    let (can_undo, can_redo) = if session.can_move_head() {
        (
            turns::undo_depth(cursor.position(), &game.players).is_some(),
            !game.record.head().ahead().is_empty(),
        )
    } else {
        (cursor.depth() > 0, !cursor.ahead().is_empty())
    };
    Controls { buttons, can_undo, can_redo, can_resign: session.can_resign() }
}

fn facts(session: &GoSession, score: Option<&Score>, preferences: Preferences) -> Facts {
    let game = &session.game;
    let gist = if worker::shows_estimate(session, preferences) {
        Gist::Estimate(board::estimate(session).map(|survey| Halves(survey.lead)))
    } else {
        Gist::Goal(game.setup().rules())
    };
    let annotations = game.record.tree().annotations(session.glance.node());
    let comment =
        annotations.map(|said| [&*said.name, &*said.comment].join("\n").trim().to_owned());
    let head = Location { round: 0, node: game.record.head().node().index() };
    let GameInfo { title, event, date, .. } = game.info.clone();
    Facts {
        conditions: Some(Conditions { setup: game.setup(), title, event, date }),
        score: score.cloned(),
        next_rung: Bout::of(game)
            .filter(|_| session.vantage() == Vantage::Head)
            .and_then(|it| it.next_rung()),
        comment: comment.unwrap_or_default(),
        turn: game.turn().filter(|_| game.origin != Origin::File).map(|_| head),
        is_over: game.is_over() && game.origin != Origin::File,
        is_annotated: game.is_annotated(),
        is_problem: game.is_problem(),
        can_review: session.reviewable().is_some(),
        ..Facts::new(gist)
    }
}
