//! A mistake in words. No sentence claims more than the analysis shows.

use crate::analysis::{Analysis, Branch, Cost, Merit, Mistake, Place, Reading, Reason};
use crate::engine::{Kind, PerSide, PointSet, Side};
use crate::state::shared::session::MoveReport;
use crate::state::shared::{BoardView, Route, Stake, Who, outlook, whole_points, worth};
use crate::text::{Text, t};

/// So many stones are a group, which lives or dies by its eyes.
const GROUP: usize = 5;

/// A move is a point's name, or `None` for a pass.
pub struct Finding {
    pub number: usize,
    pub side: Side,
    played: Option<String>,
    better: Option<String>,
    cost: Cost,
    pub reason: Option<(Reason, PointSet)>,
    /// The opponent kept to the end the win that this move allowed.
    was_punished: bool,
}

/// The reason for a mistake, and the points that it is about, on the board `before` it. A review
/// that was saved without reasons has only what changed hands.
pub fn explained(mistake: &Mistake, before: &BoardView) -> Option<(Reason, PointSet)> {
    let marked = Place::set(&mistake.changed, before.size);
    let stones = |side| marked & before.stones(side).collect();
    mistake.reason.map(|reason| (reason, marked)).or_else(|| {
        Some(match Stake::of(marked, before, mistake.side)? {
            Stake::Own(_) => (Reason::Dies, stones(mistake.side)),
            Stake::Enemy(_) => (Reason::MissedKill, stones(mistake.side.other())),
            Stake::Territory => (Reason::Ceded, marked),
        })
    })
}

impl Finding {
    /// `before` is the board on which the mistake was made.
    pub fn new(mistake: &Mistake, analysis: &Analysis, before: &BoardView) -> Self {
        let name = |branch: &Branch| Some(before.size.name(branch.first?.on(before.size)?));
        let is_lost = |reading: &Reading| reading.winner() == Some(mistake.side.other());
        let mut later = analysis.readings.iter().skip(mistake.number);
        Self {
            number: mistake.number,
            side: mistake.side,
            played: name(&mistake.played),
            better: name(&mistake.better),
            cost: mistake.cost(),
            reason: explained(mistake, before),
            was_punished: analysis.readings.last().is_some_and(is_lost)
                && later.all(|it| is_lost(it) || *it == Reading::Unknown),
        }
    }

    /// As a list has it.
    pub fn title(&self) -> Text {
        t!(move_and, number = self.number, what = MoveReport::name(self.played.as_deref()))
    }

    pub fn cost(&self) -> Text {
        match self.cost {
            Cost::Points(tenths) => t!(cost_points, points = whole_points(tenths)),
            Cost::MissedWin { .. } => t!(cost_missed_win),
            Cost::Lost { .. } if self.was_punished => t!(cost_game),
            Cost::Lost { .. } => t!(cost_allows_win),
            Cost::Hastened { .. } => t!(cost_quick_win),
        }
    }

    /// What was wrong with the move. It does not give the better one away.
    pub fn explanation(&self, players: &PerSide<Who>) -> Text {
        let subject =
            self.played.clone().map_or_else(|| t!(the_pass), |it| t!(the_move, played = it));
        match self.cost {
            Cost::Points(tenths) => match (whole_points(tenths), self.reason) {
                (points, None) => t!(lost_points, subject = subject, points = points),
                (points, Some((reason, marked))) => {
                    let why = why(reason, marked.len());
                    t!(lost_points_because, subject = subject, points = points, why = why)
                }
            },
            Cost::MissedWin { moves, is_lost } => {
                let loss = (is_lost && self.was_punished).then(|| t!(lost_game, subject = subject));
                Text::join(" ", [t!(missed_win, moves = moves)].into_iter().chain(loss))
            }
            Cost::Hastened { moves } => {
                let outlook = outlook(Reading::Wins(self.side.other(), moves), players);
                t!(hastened, subject = subject, outlook = outlook)
            }
            Cost::Lost { .. } if self.was_punished && players[self.side].kind == Kind::Go => {
                t!(capture_unstoppable, played = MoveReport::name(self.played.as_deref()))
            }
            Cost::Lost { moves, .. } => {
                let outlook = outlook(Reading::Wins(self.side.other(), moves), players);
                match self.was_punished {
                    true => t!(lost_game_so, subject = subject, outlook = outlook),
                    false => t!(risked_game, subject = subject, outlook = outlook),
                }
            }
        }
    }

    /// Names the better move.
    pub fn advice(&self) -> Text {
        let Some(better) = self.better.clone() else { return t!(pass_was_better) };
        match self.cost {
            Cost::Lost { could_draw: true, .. } => t!(would_have_drawn, better = better),
            Cost::Lost { .. } => t!(no_loss_proved, better = better),
            Cost::Points(_) | Cost::MissedWin { .. } | Cost::Hastened { .. } => {
                t!(was_better, better = better)
            }
        }
    }

    /// The lesson or the theme that teaches what the move overlooked.
    pub fn lesson(&self) -> Option<Route> {
        let (reason, marked) = self.reason?;
        Some(Route::learn(match reason {
            Reason::Atari => "go-atari",
            Reason::Laddered | Reason::BrokenLadder => "go-ladder",
            Reason::Cut | Reason::MissedCut => "go-connect",
            Reason::Dies if marked.len() < GROUP => "escape",
            Reason::MissedKill if marked.len() < GROUP => "capture",
            Reason::Dies | Reason::Danger => "go-eyes",
            Reason::MissedKill | Reason::MissedAttack => "kill",
            Reason::OpenBorder => "go-ending",
            Reason::Needless(_) | Reason::Elsewhere(_) => "go-first-game",
            Reason::Ceded | Reason::Reduced | Reason::MissedReduction => "go-territory",
        }))
    }

    /// Sets the mistake as a problem.
    pub fn task(&self, players: &PerSide<Who>) -> Text {
        let who = players[self.side].briefly();
        match &self.played {
            Some(point) => t!(retry_move, who = who, point = point.as_str()),
            None => t!(retry_pass, who = who),
        }
    }

    /// What another move is worth.
    pub fn verdict(&self, attempt: Merit) -> Text {
        worth(attempt, self.cost)
    }
}

/// A clause about so many marked stones or points.
fn why(reason: Reason, stones: usize) -> Text {
    match reason {
        Reason::Atari => t!(why_atari, stones = stones),
        Reason::Laddered => t!(why_laddered),
        Reason::BrokenLadder => t!(why_broken_ladder, stones = stones),
        Reason::Cut => t!(why_cut, stones = stones),
        Reason::MissedCut => t!(why_missed_cut, stones = stones),
        Reason::Dies => t!(why_dies, stones = stones),
        Reason::MissedKill => t!(why_missed_kill, stones = stones),
        Reason::Danger => t!(why_danger),
        Reason::MissedAttack => t!(why_missed_attack),
        Reason::OpenBorder => t!(why_open_border),
        Reason::Needless(worth) => t!(why_needless, worth = usize::from(worth)),
        Reason::Elsewhere(worth) => t!(why_elsewhere, worth = usize::from(worth)),
        Reason::Ceded => t!(why_ceded),
        Reason::Reduced => t!(why_reduced),
        Reason::MissedReduction => t!(why_missed_reduction),
    }
}

pub fn line_title(is_better: bool) -> Text {
    if is_better { t!(after_better_move) } else { t!(after_played_move) }
}

/// The moves of a line, with the `reading` after the first.
pub fn line(moves: &[Option<String>], reading: Reading, players: &PerSide<Who>) -> Text {
    let names = Text::join(", ", moves.iter().map(|play| MoveReport::name(play.as_deref())));
    let outlook = outlook(reading, players);
    match (reading, moves.first()) {
        (Reading::Lead(_), _) => t!(likely_line, names = names, outlook = outlook),
        (_, Some(Some(first))) => {
            t!(line_after_move, first = first.as_str(), outlook = outlook, names = names)
        }
        _ => t!(line_after_pass, outlook = outlook, names = names),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Player;
    use crate::text::Language;

    #[test]
    fn a_pass_is_not_worded_as_if_it_were_a_point() {
        let players = PerSide::from_fn(|side| Who::new(Kind::Go, side, &Player::default()));
        let moves = [None, Some("C3".to_owned())];
        assert_eq!(
            line(&moves, Reading::Wins(Side::Second, 1), &players).say(Language::default()),
            "Ja gājienu izlaiž: baltie var uzvarēt 1 gājienā. Gājieni: izlaists, C3."
        );
        let [played, better] = moves;
        let finding = Finding {
            number: 5,
            side: Side::First,
            played,
            better,
            cost: Cost::Points(50),
            reason: None,
            was_punished: false,
        };
        assert_eq!(
            finding.task(&players).say(Language::default()),
            "Gājiens: melnie. Spēlē tas tika izlaists."
        );
    }
}
