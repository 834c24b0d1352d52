//! A mistake in words. No sentence claims more than the analysis shows.

use crate::analysis::{Attempt, Branch, Cost, Mistake, Place, Reading};
use crate::engine::{Kind, PerSide, Side};
use crate::state::shared::session::MoveReport;
use crate::state::shared::{BoardView, Stake, Who, outlook, whole_points, worth};
use crate::text::{Text, t};

/// A move is a point's name, or `None` for a pass.
pub struct Finding {
    pub number: usize,
    pub side: Side,
    played: Option<String>,
    better: Option<String>,
    cost: Cost,
    stake: Option<Stake>,
}

impl Finding {
    /// What was at stake is counted on the board `before` the mistake.
    pub fn new(mistake: &Mistake, before: &BoardView) -> Self {
        let name = |branch: &Branch| Some(before.size.name(branch.first?.on(before.size)?));
        Self {
            number: mistake.number,
            side: mistake.side,
            played: name(&mistake.played),
            better: name(&mistake.better),
            cost: mistake.cost(),
            stake: Stake::of(Place::set(&mistake.changed, before.size), before, mistake.side),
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
            Cost::Lost { .. } => t!(cost_game),
        }
    }

    pub fn explanation(&self, players: &PerSide<Who>) -> Text {
        let better = MoveReport::name(self.better.as_deref());
        let subject =
            self.played.clone().map_or_else(|| t!(the_pass), |it| t!(the_move, played = it));
        let advice = self
            .better
            .clone()
            .map_or_else(|| t!(pass_was_better), |it| t!(was_better, better = it));
        let sentences = match self.cost {
            Cost::Points(tenths) => [self.loss(subject, whole_points(tenths)), advice],
            Cost::MissedWin { moves, is_lost } => [
                t!(missed_win, better = better, moves = moves),
                if is_lost { t!(lost_game, subject = subject) } else { Text::default() },
            ],
            Cost::Lost { .. } if players[self.side].kind == Kind::Go => {
                [t!(capture_unstoppable, played = MoveReport::name(self.played.as_deref())), advice]
            }
            Cost::Lost { moves, could_draw } => {
                let outlook = outlook(Reading::Wins(self.side.other(), moves), players);
                let instead = match could_draw {
                    true => t!(would_have_drawn, better = better),
                    false => t!(no_loss_proved, better = better),
                };
                [t!(lost_game_so, subject = subject, outlook = outlook), instead]
            }
        };
        Text::join(" ", sentences)
    }

    fn loss(&self, subject: Text, points: usize) -> Text {
        let stake = match self.stake {
            None => return t!(lost_points, subject = subject, points = points),
            Some(Stake::Own(stones)) => t!(and_left_stones, stones = stones),
            Some(Stake::Enemy(stones)) => t!(and_the_chance, stones = stones),
            Some(Stake::Territory) => t!(and_territory),
        };
        t!(lost_points_and, subject = subject, points = points, stake = stake)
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
    pub fn verdict(&self, attempt: Attempt) -> Text {
        worth(attempt, self.cost)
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
            stake: None,
        };
        assert_eq!(
            finding.task(&players).say(Language::default()),
            "Gājiens: melnie. Spēlē tas tika izlaists."
        );
    }
}
