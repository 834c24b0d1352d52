//! Keeps an open game's clock in step with its moves.

use super::open_game::OpenGame;
use super::session::{Change, Effect};
use super::{Cue, Remark};
use crate::engine::{Clock, Game, PerSide, Player, Ply, Seat, Side, TimeControl};
use crate::format::save::Timer;
use crate::format::sgf;

/// The computer cannot think while its tab sleeps, so no move costs it more than its longest.
const LONGEST_COMPUTER_MOVE_MILLIS: u64 = 10_000;

/// Sets a clock beside a game that is about to be stored.
pub fn start(game: &mut Game, control: TimeControl) -> Timer {
    if let Game::Go(game) = game {
        sgf::note_time_control(game, control);
    }
    Timer { clock: Clock::new(control), is_paused: false, plies: game.plies().len() }
}

/// Presses the clock for a move that was made, and runs it for whoever is to move.
/// False if it was in step already.
pub fn follow(open: &mut OpenGame, now: u64) -> bool {
    let Some(before) = open.details.timer else { return false };
    let (mut timer, mut game) = (before, open.session.game());
    let plies = game.plies();
    let added = plies.get(timer.plies..).unwrap_or_default();
    if let [.., Ply::Move(side, _)] = *added {
        limit_computers_turn(&mut timer.clock, game.players(), now);
        // A friend's device has pressed its own.
        if game.players()[side].seat != Seat::Remote {
            timer.clock.press(side, now);
        }
        if let Game::Go(go) = &mut game {
            sgf::note_time_left(go, side, timer.clock.face(side, now));
            open.take_over(game.clone());
        }
    }
    if let Some(start) = added.iter().rposition(|ply| *ply == Ply::NextRound) {
        timer.clock = next_round(timer.clock, &added[start..], now);
    }
    timer.plies = plies.len();
    let has_opponent = open.details.friend.as_ref().is_none_or(|friend| friend.heard > 0);
    let due = game.turn().filter(|_| has_opponent && !timer.is_paused);
    if timer.clock.running() != due || !added.is_empty() {
        limit_computers_turn(&mut timer.clock, game.players(), now);
        timer.clock.run(due, now);
    }
    open.details.timer = Some(timer);
    timer != before
}

/// Call before a turn is charged, whatever has ended it.
fn limit_computers_turn(clock: &mut Clock, players: &PerSide<Player>, now: u64) {
    if clock.running().is_some_and(|side| players[side].seat.grade().is_some()) {
        clock.limit_turn(LONGEST_COMPUTER_MOVE_MILLIS, now);
    }
}

/// Each round has the whole time, but for what a friend has already spent in it.
fn next_round(old: Clock, plies: &[Ply], now: u64) -> Clock {
    let mut clock = Clock::new(old.control());
    if let [.., Ply::Move(side, _)] = *plies {
        clock.set(side, old.left(side, now), now);
    }
    clock
}

/// The person at this device whose time has run out. No device calls another's flag.
pub fn flagged(open: &OpenGame, now: u64) -> Option<Side> {
    open.details.timer?.clock.flagged(now).filter(|&side| is_here(open, side))
}

pub fn time_out(open: &mut OpenGame, side: Side) -> Effect {
    let mut game = open.session.game();
    if !game.take(&Ply::Timeout(side)) {
        return Effect::default();
    }
    open.take_over(game);
    open.details.friend.iter_mut().for_each(|friend| friend.note_forfeit());
    Effect::of(Change::Played).sounding(Cue::Alarm)
}

/// When [`warn`] or [`time_out`] is next due.
pub fn next_alarm(open: &OpenGame, now: u64) -> Option<u64> {
    let clock = open.details.timer?.clock;
    clock.running().filter(|&side| is_here(open, side)).and(clock.next_alarm(now))
}

pub fn warn(open: &OpenGame, now: u64) -> Effect {
    let face = open.details.timer.and_then(|it| Some(it.clock.face(it.clock.running()?, now)));
    Effect {
        remark: face.map(Remark::TimeLeft),
        cue: face.and(Some(Cue::Alarm)),
        ..Effect::default()
    }
}

pub fn pause(open: &mut OpenGame, is_paused: bool, now: u64) -> Effect {
    let may_pause = !open.is_watching();
    let Some(timer) = open.details.timer.as_mut().filter(|_| may_pause) else {
        return Effect::default();
    };
    timer.is_paused = is_paused;
    limit_computers_turn(&mut timer.clock, open.session.players(), now);
    timer.clock.run(None, now);
    open.details.friend.iter_mut().for_each(|friend| friend.letter = None);
    Effect::of(Change::Aside)
}

fn is_here(open: &OpenGame, side: Side) -> bool {
    open.session.players()[side].seat == Seat::Local && !open.is_watching()
}
