//! What the page shows of a line game.

use super::{MnkSession, turns};
use crate::engine::mnk::{Choice, Opening, Status, Step};
use crate::engine::{Kind, PerSide, Replay, Side, Vantage};
use crate::state::shared::session::{MoveReport, Scoreline, turn_headline};
use crate::state::shared::status::{Detail, Headline, Style, Weight};
use crate::state::shared::{Aids, BoardView, History, Rounds, Verdict, Who};
use crate::text::{Text, t};

impl MnkSession {
    pub fn board(&self, _: Aids, can_play: bool) -> BoardView {
        let position = self.cursor.position();
        let size = position.setup().size();
        let mut board = BoardView::new(position.setup().kind(), size, |at| position.colour_at(at));
        board.paint(position.moves().last().copied().into_iter().collect(), |it| it.last = true);
        for line in position.winning_lines() {
            board.paint(line.points(size).collect(), |point| point.winning = true);
            board.strikes.push((position.next_colour().other(), line));
        }
        self.record()
            .tree()
            .annotations(self.cursor.node())
            .iter()
            .for_each(|it| board.annotate(it));
        board.paint(position.forbidden(), |point| point.forbidden = true);
        self.cursor.asked.foul.into_iter().for_each(|point| board.show_foul(position, point));
        board.marks = self.series.marks.clone();
        let can_place = can_play && position.turn().is_some() && !position.awaits_choice();
        board.ghost = can_place.then(|| position.next_colour());
        board.aim = self.cursor.aim;
        board
    }

    pub fn headline(&self, players: &PerSide<Who>) -> Headline {
        let position = self.cursor.position();
        let verdict = self.stop().map_or(Verdict::Round(position.status()), Verdict::Stopped);
        Headline::plain(match (self.vantage(), self.turn()) {
            (Vantage::Variation, None) => t!(variation_ends, end = verdict.text(players)),
            (Vantage::Variation, Some(_)) => t!(variation),
            (Vantage::Earlier, None) => {
                t!(round_ends, number = self.round + 1, end = verdict.text(players))
            }
            (Vantage::Earlier, Some(_)) => t!(looking_back, moves = position.moves().len()),
            (Vantage::Head, None) => return Headline::over(&verdict, players),
            (Vantage::Head, Some(side)) => return turn_headline(side, players, self.computer),
        })
    }

    pub fn detail(&self, board: &BoardView, players: &PerSide<Who>) -> Detail {
        let position = self.cursor.position();
        if let Some(hint) = self.cursor.asked.hint.detail() {
            return hint;
        }
        if let Some(text) = self.swap2(players).filter(|_| self.stop().is_none()) {
            let preface = board.reading(players);
            return Detail { preface, ..Detail::new(Weight::Instruction, Style::Plain, text) };
        }
        let Some(last) = self.last_move() else { return Detail::default() };
        if position.status() == Status::Hopeless {
            return Detail::advice(t!(hopeless, point = last.point.unwrap_or_default()));
        }
        let is_reply = turns::is_replying(&self.series.players, last.side) && self.is_at_head();
        let answered = self.report(1).filter(|it| is_reply && it.side != last.side);
        let answered = answered.map(|it| it.as_yours(players));
        Detail { preface: answered.unwrap_or_default(), ..last.detail(players) }
    }

    /// What the opening asks for, or what has just come of it.
    fn swap2(&self, players: &PerSide<Who>) -> Option<Text> {
        let position = self.position();
        Some(match (position.opening(), position.steps().pop()) {
            (Some(Opening::Place { left }), _) => match position.next_colour() {
                Side::First => t!(swap2_place_black, left = left),
                Side::Second => t!(swap2_place_white, left = left),
            },
            (Some(Opening::Choose { may_add: true }), _) => t!(swap2_choose_or_add),
            (Some(Opening::Choose { may_add: false }), _) => t!(swap2_choose),
            (None, Some((side, Step::Choose(choice)))) => match choice {
                Choice::Black => t!(swap2_took_black, who = players[side].name()),
                _ => t!(swap2_took_white, who = players[side].name()),
            },
            (None, _) => return None,
        })
    }

    pub fn last_move(&self) -> Option<MoveReport> {
        self.report(0)
    }

    /// The move that lies `back` moves before the last.
    fn report(&self, back: usize) -> Option<MoveReport> {
        let position = self.cursor.position();
        let placed = |(side, step): (Side, Step)| Some((side, step.point()?));
        let (side, point) = position.steps().into_iter().filter_map(placed).nth_back(back)?;
        Some(MoveReport { side, point: Some(position.setup().size().name(point)), captured: 0 })
    }

    pub fn standings(&self) -> PerSide<Scoreline> {
        let wins = self.series.tally().wins;
        let winner = self.series.status(self.round).winner().filter(|_| self.is_at_head());
        PerSide::from_fn(|side| Scoreline {
            figure: t!(count_wins, wins = wins[side]),
            is_to_move: self.turn() == Some(side),
            has_won: winner == Some(side),
        })
    }

    pub fn history(&self) -> History {
        let rounds = Rounds { shown: self.round, count: self.series.current() + 1 };
        History {
            rounds: (rounds.count > 1).then_some(rounds),
            ..self.cursor.history(self.record())
        }
    }

    pub fn summary(&self) -> Text {
        let (setup, number) = (self.position().setup(), self.round + 1);
        let draws = self.series.tally().draws;
        match setup.kind() {
            Kind::Five => t!(round_and_rules, number = number, rules = setup.rules()),
            _ => t!(round_summary, number = number, win_length = setup.win_length(), draws = draws),
        }
    }
}
