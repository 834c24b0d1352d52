//! What the page says of a game of Go, beside its board.

use super::count::Suggestion;
use super::{GoSession, turns};
use crate::engine::go::{Halves, Outcome, Phase, Position, Rules, Step, Victory};
use crate::engine::{Flag, Game, Kind, PerSide, Replay, Side, Vantage};
use crate::state::shared::session::{MoveReport, Scoreline, turn_headline};
use crate::state::shared::status::{Detail, Headline, Style, Tone, Weight};
use crate::state::shared::{Aids, BoardView, History, Verdict, Who, side_name};
use crate::text::{Text, t};

/// A group keeps two eyes, so more enclosed points than this are worth filling.
const EYES: usize = 2;

impl GoSession {
    pub fn headline(&self, players: &PerSide<Who>) -> Headline {
        let position = self.cursor.position();
        Headline::plain(match (self.vantage(), position.phase()) {
            (Vantage::Variation, Phase::Over(outcome)) => {
                t!(variation_ends, end = Verdict::Go(outcome).text(players))
            }
            (Vantage::Variation, _) => t!(variation),
            (Vantage::Earlier, _) => t!(looking_back, moves = position.move_count()),
            (Vantage::Head, _) => return self.headline_at_head(players),
        })
    }

    fn headline_at_head(&self, players: &PerSide<Who>) -> Headline {
        if let Some(verdict) = Verdict::of(Game::Go(&self.game)) {
            return Headline::over(&verdict, players);
        }
        if let Some(side) = self.game.turn() {
            return turn_headline(side, players, self.computer);
        }
        let Some(outcome) = self.count().map(|(score, _)| score.outcome()) else {
            return Headline::in_tone(Tone::Busy, t!(seeking_dead_stones));
        };
        let text = match outcome {
            Outcome::Win(side, Victory::Points(margin)) => {
                t!(leads_by, who = side_name(Kind::Go, side), margin = margin)
            }
            _ => t!(draw_as_it_stands),
        };
        Headline { result: Some(outcome.to_string()), ..Headline::plain(text) }
    }

    pub fn detail(&self, _: &BoardView, players: &PerSide<Who>) -> Detail {
        let position = self.cursor.position();
        if let Some(hint) = self.cursor.asked.hint.detail() {
            return hint;
        }
        if let Some(dead) = self.dead_stones() {
            return self.counting_detail(dead.len());
        }
        let is_simple = position.setup().rules() == Rules::Simple;
        match (position.steps().next_back(), last_move(position)) {
            (Some(Step::Resume), _) => Detail::advice(t!(play_resumed)),
            (Some(Step::Resign(_)), _) | (_, None) => Detail::default(),
            _ if self.count().is_some() => {
                Detail::advice(if is_simple { t!(counted_simply) } else { t!(count_below) })
            }
            _ if position.passes() == 2 => Detail::advice(t!(both_passed)),
            (_, Some(MoveReport { side, point: None, .. })) if self.is_live() => {
                let reminder = if is_simple { t!(empty_scores_nothing) } else { Text::default() };
                let text = Text::join(" ", [t!(passed, who = players[side].role()), reminder]);
                Detail::new(Weight::Instruction, Style::Warning, text)
            }
            (_, Some(last)) => self.move_detail(&last, players),
        }
    }

    fn counting_detail(&self, dead: usize) -> Detail {
        let marks = match self.suggestion {
            Suggestion::Made if dead == 0 => t!(no_dead_found),
            Suggestion::Made => t!(dead_suggested, stones = dead),
            Suggestion::Failed => t!(dead_unaided),
            Suggestion::Open if self.game.marks.is_none() => t!(dead_as_recorded),
            Suggestion::Open | Suggestion::Overtaken => t!(dead_given),
        };
        let is_open = self.count().is_some_and(|(score, _)| score.open_border);
        let border = if is_open { t!(border_may_be_open) } else { Text::default() };
        Detail::new(Weight::Instruction, Style::Plain, Text::join(" ", [marks, border]))
    }

    fn move_detail(&self, last: &MoveReport, players: &PerSide<Who>) -> Detail {
        if let Some(verdict) = self.verdict() {
            return Detail::advice(Text::join(" ", [last.briefly(players), verdict]));
        }
        let preface = self.answered(last).map(|it| it.as_yours(players)).unwrap_or_default();
        if !self.has_unfilled_territory() {
            return Detail { preface, ..last.detail(players) };
        }
        let text =
            Text::join(" ", [last.briefly(players), t!(empty_scores_nothing), t!(fill_yours)]);
        Detail { preface, ..Detail::new(Weight::Advice, Style::Warning, text) }
    }

    /// What the record says of the last move.
    fn verdict(&self) -> Option<Text> {
        let said = self.game.record.tree().annotations(self.cursor.node())?;
        said.flags.iter().find_map(|&(flag, stress)| match (flag, stress > 1) {
            (Flag::Good, false) => Some(t!(sound_move)),
            (Flag::Good, true) => Some(t!(very_good_move)),
            (Flag::Bad, false) => Some(t!(bad_move)),
            (Flag::Bad, true) => Some(t!(very_bad_move)),
            (Flag::Doubtful, _) => Some(t!(doubtful_move)),
            (Flag::Interesting, _) => Some(t!(interesting_move)),
            _ => None,
        })
    }

    /// The move that the computer has just answered with `last`.
    fn answered(&self, last: &MoveReport) -> Option<MoveReport> {
        if !turns::is_replying(&self.game.players, last.side) || self.vantage() != Vantage::Head {
            return None;
        }
        let mut before = self.cursor.position().clone();
        before.retract();
        last_move(&before)
    }

    /// Whether the person to move surrounds empty points that the simple count gives nothing for.
    fn has_unfilled_territory(&self) -> bool {
        let position = self.cursor.position();
        self.is_live()
            && self.computer_to_move().is_none()
            && position.setup().rules() == Rules::Simple
            && position.board().enclosed_by(position.to_move()).len() > EYES
    }

    pub fn last_move(&self) -> Option<MoveReport> {
        last_move(self.cursor.position())
    }

    pub fn standings(&self) -> PerSide<Scoreline> {
        let (position, count) = (self.cursor.position(), self.count());
        let (winner, turn) = match self.vantage() {
            Vantage::Head => (self.game.outcome().and_then(Outcome::winner), self.game.turn()),
            _ => (None, position.turn()),
        };
        PerSide::from_fn(|side| Scoreline {
            figure: match &count {
                Some((score, _)) => t!(count_points, points = score.total(side)),
                None => t!(count_captures, captures = position.captures(side)),
            },
            is_to_move: turn == Some(side),
            has_won: winner == Some(side),
        })
    }

    pub fn history(&self) -> History {
        self.cursor.history(&self.game.record)
    }

    pub fn summary(&self) -> Text {
        match self.game.setup().rules() {
            Rules::Simple => t!(goal_simple),
            Rules::Japanese => t!(goal_japanese),
            Rules::Chinese => t!(goal_chinese),
            Rules::Capture(stones) => t!(goal_capture, stones = stones),
        }
    }

    pub fn estimate(&self, aids: Aids) -> Option<Text> {
        self.shows_estimate(aids).then(|| match self.survey().map(|survey| survey.lead) {
            None => t!(estimating),
            Some(0) => t!(estimate_even),
            Some(lead) => {
                let leader = if lead > 0 { Side::First } else { Side::Second };
                let who = Who::both(Game::Go(&self.game))[leader].briefly();
                t!(estimate_lead, who = who, margin = Halves(lead.saturating_abs()))
            }
        })
    }
}

fn last_move(position: &Position) -> Option<MoveReport> {
    let (side, play) = position.last_move()?;
    let point = play.point().map(|point| position.setup().size().name(point));
    let lost = position.previous_board()?.stones(side.other()) & position.board().empty();
    Some(MoveReport { side, point, captured: lost.len() })
}
