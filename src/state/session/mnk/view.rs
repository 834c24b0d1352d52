//! What the page shows of tic-tac-toe.

use super::{Computer, MnkSession, Session, turns};
use crate::engine::mnk::{self, Position, Series};
use crate::engine::{Kind, PerSide, Side, Vantage};
use crate::state::view::{
    BoardView, Buttons, Card, Controls, Detail, Facts, GameView, Gist, Headline, Light, MoveReport,
    Rounds, Sequel, Standing, Status, Summary, Verdict, Who,
};

pub fn summary(series: &Series) -> Summary {
    Summary {
        board: BoardView::new(Kind::Mnk, series.position().setup().size(), |at| {
            series.position().at(at)
        }),
        players: players(series),
        verdict: series.turn().is_none().then(|| verdict(series, series.current())),
        tally: Some(series.tally()),
        is_problem: false,
        awaited: None,
    }
}

pub fn game(session: &MnkSession) -> GameView {
    let (series, position) = (&session.series, session.glance.position());
    let (tally, players) = (series.tally(), players(series));
    let is_at_head = session.is_at_head();
    let card = |side: Side| Card {
        who: players[side].clone(),
        rank: None,
        tag: None,
        standing: Standing::Wins(tally.wins[side]),
        light: match series.status(session.round).winner().filter(|_| is_at_head) {
            Some(winner) if winner == side => Light::Winner,
            _ if session.turn() == Some(side) => Light::ToMove,
            _ => Light::Off,
        },
    };
    let gist = Gist::Round {
        number: session.round + 1,
        win_length: position.setup().win_length(),
        draws: tally.draws,
    };
    let board = board(session);
    GameView {
        cards: PerSide::from_fn(card),
        status: Status {
            headline: headline(session),
            detail: detail(session, &board),
            players: players.clone(),
        },
        controls: controls(session),
        history: session.glance.history(session.record()),
        facts: Facts {
            rounds: (series.current() > 0)
                .then(|| Rounds { shown: session.round, count: series.current() + 1 }),
            turn: series.turn().map(|_| session.series.head()),
            is_over: series.turn().is_none(),
            can_review: session.reviewable().is_some(),
            ..Facts::new(gist)
        },
        board,
    }
}

fn players(series: &Series) -> PerSide<Who> {
    PerSide::from_fn(|side| Who {
        mark: series.marks[side].clone(),
        ..Who::new(Kind::Mnk, side, &series.players[side])
    })
}

fn verdict(series: &Series, round: usize) -> Verdict {
    match series.status(round) {
        mnk::Status::Won(side) if series.is_timed_out(round) => Verdict::RoundOnTime(side),
        status => Verdict::Round(status),
    }
}

fn board(session: &MnkSession) -> BoardView {
    let position = session.glance.position();
    let size = position.setup().size();
    let mut board = BoardView::new(Kind::Mnk, size, |point| position.at(point));
    board.paint(position.moves().last().copied().into_iter().collect(), |point| point.last = true);
    for line in position.winning_lines() {
        board.paint(line.points(size).collect(), |point| point.winning = true);
        board.strikes.push((position.to_move().other(), line));
    }
    session.glance.asked.paint(&mut board, position.to_move());
    board.marks = session.series.marks.clone();
    board.ghost = session.turn().filter(|_| session.check_turn().is_ok());
    board.aim = session.glance.aim;
    board
}

fn headline(session: &MnkSession) -> Headline {
    let position = session.glance.position();
    let verdict = match session.is_lost_on_time() {
        true => verdict(&session.series, session.round),
        false => Verdict::Round(position.status()),
    };
    match (session.vantage(), session.turn()) {
        (Vantage::Variation, turn) => Headline::Variation(turn.is_none().then_some(verdict)),
        (Vantage::Earlier, None) => Headline::EarlierRound(session.round + 1, verdict),
        (Vantage::Earlier, Some(_)) => Headline::Earlier(position.moves().len()),
        (Vantage::Head, None) => Headline::Over(verdict),
        (Vantage::Head, Some(side)) => {
            Headline::to_move(side, &session.series.players, session.computer)
        }
    }
}

fn detail(session: &MnkSession, board: &BoardView) -> Detail {
    let position = session.glance.position();
    let name = |point| position.setup().size().name(point);
    let hint = session.glance.asked.detail(board, position.to_move());
    match (session.glance.aim, hint, position.moves().last()) {
        (Some(point), ..) => Detail::Aiming(name(point)),
        (_, Some(hint), _) => hint,
        (.., Some(&point)) if position.status() == mnk::Status::Hopeless => {
            Detail::Hopeless(name(point))
        }
        _ => match report(position, 0) {
            Some(last) => {
                let is_reply = turns::is_replying(&session.series.players, last.side);
                Detail::Moved {
                    last,
                    answered: report(position, 1).filter(|_| is_reply && session.is_at_head()),
                }
            }
            None => Detail::Nothing,
        },
    }
}

/// The move that lies `back` moves before the last.
fn report(position: &Position, back: usize) -> Option<MoveReport> {
    let &point = position.moves().iter().nth_back(back)?;
    let name = position.setup().size().name(point);
    Some(MoveReport { side: position.at(point)?, point: Some(name), captured: 0 })
}

fn controls(session: &MnkSession) -> Controls {
    let (series, cursor) = (&session.series, session.glance.cursor());
    let buttons = match (session.vantage(), series.turn()) {
        (Vantage::Head, None) => Buttons::Over(Sequel::NextRound),
        (Vantage::Head, Some(_)) => match (session.computer_to_move(), session.computer) {
            (Some(_), Computer::Waiting) => Buttons::Wake,
            (grade, _) => Buttons::Move { is_allowed: grade.is_none() },
        },
        (vantage, _) => Buttons::Away {
            can_play_on: session.can_play_from_here(),
            can_move: session.turn().is_some(),
            is_variation: vantage == Vantage::Variation,
        },
    };
    let (can_undo, can_redo) = match session.vantage() {
        _ if session.is_lost_on_time() => (false, false),
        Vantage::Head => (
            turns::undo_depth(series.position(), &series.players).is_some(),
            !session.record().head().ahead().is_empty(),
        ),
        _ => (cursor.depth() > 0, !cursor.ahead().is_empty()),
    };
    Controls { buttons, can_undo, can_redo, can_resign: false }
}
