//! What the page shows of tic-tac-toe.

use super::{MnkSession, turns};
use crate::engine::mnk::Status;
use crate::engine::{Kind, PerSide, Vantage};
use crate::state::shared::session::{MoveReport, Standing, turn_headline};
use crate::state::shared::status::{Detail, Headline};
use crate::state::shared::{Aids, BoardView, History, Rounds, Verdict, Who};
use crate::text::{Text, t};

impl MnkSession {
    pub fn board(&self, _: Aids, can_play: bool) -> BoardView {
        let position = self.cursor.position();
        let size = position.setup().size();
        let mut board = BoardView::new(Kind::Mnk, size, |point| position.at(point));
        board.paint(position.moves().last().copied().into_iter().collect(), |it| it.last = true);
        for line in position.winning_lines() {
            board.paint(line.points(size).collect(), |point| point.winning = true);
            board.strikes.push((position.to_move().other(), line));
        }
        self.record()
            .tree()
            .annotations(self.cursor.node())
            .iter()
            .for_each(|it| board.annotate(it));
        self.cursor.asked.paint(&mut board, position.to_move());
        board.marks = self.series.marks.clone();
        board.ghost = self.turn().filter(|_| can_play);
        board.aim = self.cursor.aim;
        board
    }

    pub fn headline(&self, players: &PerSide<Who>) -> Headline {
        let position = self.cursor.position();
        let verdict = match self.is_lost_on_time() {
            true => Verdict::of_round(&self.series, self.round),
            false => Verdict::Round(position.status()),
        };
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
        if let Some(hint) = self.cursor.asked.detail(board, position.to_move(), players) {
            return hint;
        }
        let Some(last) = self.last_move() else { return Detail::default() };
        if position.status() == Status::Hopeless {
            return Detail::advice(t!(hopeless, point = last.point.unwrap_or_default()));
        }
        let is_reply = turns::is_replying(&self.series.players, last.side) && self.is_at_head();
        let answered = self.report(1).filter(|_| is_reply).map(|it| it.as_yours(players));
        Detail { preface: answered.unwrap_or_default(), ..last.detail(players) }
    }

    pub fn last_move(&self) -> Option<MoveReport> {
        self.report(0)
    }

    /// The move that lies `back` moves before the last.
    fn report(&self, back: usize) -> Option<MoveReport> {
        let position = self.cursor.position();
        let &point = position.moves().iter().nth_back(back)?;
        let name = position.setup().size().name(point);
        Some(MoveReport { side: position.at(point)?, point: Some(name), captured: 0 })
    }

    pub fn standings(&self) -> PerSide<Standing> {
        let wins = self.series.tally().wins;
        let winner = self.series.status(self.round).winner().filter(|_| self.is_at_head());
        PerSide::from_fn(|side| Standing {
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
        let (win_length, draws) =
            (self.cursor.position().setup().win_length(), self.series.tally().draws);
        t!(round_summary, number = self.round + 1, win_length = win_length, draws = draws)
    }
}
