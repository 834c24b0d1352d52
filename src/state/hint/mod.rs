//! Shows the hint that a game has been given, and says why it is good. Only a player who asks for
//! one needs this.

use super::shared::session::Hint;
use super::shared::status::Detail;
use super::shared::{BoardView, Feature, Scene, Stake, Who, Workspace, outlook};
use crate::analysis::{Place, Reading};
use crate::engine::mnk::Reason;
use crate::engine::{Kind, PerSide, Point, PointSet, Side};
use crate::format::worker::Advice;
use crate::text::{Text, t};

/// It has no state: a hint stays with the position that it is about.
#[derive(Default)]
pub struct Hints;

impl Feature for Hints {
    fn overlay(&self, workspace: &Workspace, Scene { board, players, detail, .. }: &mut Scene) {
        let hint = workspace.shown().map(|open| open.session().hint());
        let Some((Hint::Given(advice), mover)) = hint else { return };
        let [point, at_stake] =
            [advice.play.as_slice(), &advice.at_stake].map(|it| Place::set(it, board.size));
        let stake = Stake::of(at_stake, board, mover);
        board.paint(point, |point| point.hint = true);
        if stake.is_some() {
            board.point_out(at_stake - point);
        }
        if board.aim.is_none() {
            *detail = Detail::pointing(words(advice, stake, board, mover, players));
        }
    }
}

fn words(
    Advice { play, reason, reading, .. }: &Advice,
    stake: Option<Stake>,
    board: &BoardView,
    mover: Side,
    players: &PerSide<Who>,
) -> Text {
    let Some(point) = play.and_then(|place| place.on(board.size)) else { return t!(hint_pass) };
    let local = || (board.kind == Kind::Go).then(|| by_contact(board, mover, point))?;
    let why = reason.map(|sent| by_reason(sent.0)).or(stake.map(by_stake)).or_else(local);
    let point = board.size.name(point);
    let hint = match why {
        Some(why) => t!(hint_because, point = point, why = why),
        None => t!(hint_at, point = point),
    };
    let is_lost = reading.winner() == Some(mover.other());
    let prospect = match reading {
        Reading::Unknown => Text::default(),
        _ if is_lost => t!(even_so, clause = outlook(*reading, players)),
        _ => t!(sentence, clause = outlook(*reading, players).capitalised()),
    };
    Text::join(" ", [hint, prospect])
}

fn by_reason(reason: Reason) -> Text {
    match reason {
        Reason::Wins => t!(because_wins),
        Reason::Blocks => t!(because_blocks),
        Reason::DoubleThreat => t!(because_double_threat),
        Reason::StopsDoubleThreat => t!(because_stops_double_threat),
        Reason::Threat => t!(because_threat),
        Reason::PreparesDoubleThreat => t!(because_prepares_double_threat),
    }
}

fn by_stake(stake: Stake) -> Text {
    match stake {
        Stake::Own(stones) => t!(because_saves, stones = stones),
        Stake::Enemy(stones) => t!(because_captures, stones = stones),
        Stake::Territory => t!(because_territory),
    }
}

/// What a stone at `point` does to the chains that it touches.
fn by_contact(board: &BoardView, mover: Side, point: Point) -> Option<Text> {
    let (at, empty) = (PointSet::from(point), PointSet::all(board.size) - board.occupied());
    let touched = |side| -> Vec<_> {
        let chains = board.stones(side).collect::<PointSet>().parts();
        let chains = chains.filter(|chain| chain.meets(at.grown()));
        chains.map(|chain| (chain.len(), (chain.grown() & empty).len())).collect()
    };
    let (own, enemy) = (touched(mover), touched(mover.other()));
    let stones_with = |chains: &[(usize, usize)], liberties| -> usize {
        chains.iter().filter(|it| it.1 == liberties).map(|it| it.0).sum()
    };
    Some(match (stones_with(&enemy, 1), stones_with(&own, 1)) {
        (stones @ 1.., _) => t!(because_takes, stones = stones),
        (_, stones @ 1..) => t!(because_saves, stones = stones),
        _ if stones_with(&enemy, 2) > 0 => t!(because_atari),
        _ if own.len() > 1 => t!(because_connects),
        _ if enemy.len() > 1 => t!(because_cuts),
        _ => return None,
    })
}
