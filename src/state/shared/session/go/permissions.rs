//! What the rules of Go allow at the cursor.

use super::{GoSession, turns};
use crate::engine::go::{Illegal, Origin, Step};
use crate::engine::{Replay, Vantage};
use crate::state::shared::{Permission, Permissions};
use crate::text::t;

impl GoSession {
    /// In a trial, a person moves for either side.
    pub fn permissions(&self) -> Permissions {
        let (game, is_counting) = (&self.game, self.is_counting());
        let mut may = self.cursor.permissions(&game.record);
        if self.can_move_head() {
            turns::permit(&mut may, &game.record, &game.players);
        }
        let play = match self.computer_to_move() {
            _ if is_counting => Permission::Refused(Illegal::NotPlaying.into()),
            Some(_) if self.is_live() => Permission::Refused(t!(computers_turn)),
            _ => Permission::Granted,
        };
        let on_turn = play.provided(self.cursor.position().turn().is_some());
        let is_playing = self.is_live() && game.turn().is_some();
        let is_record = game.is_over() || game.origin == Origin::File;
        Permissions {
            play,
            pass: on_turn.clone(),
            hint: on_turn,
            mark: is_counting.into(),
            resume_play: is_counting.into(),
            confirm_count: self.dead_stones().is_some().into(),
            play_from_here: self.can_play_from_here().into(),
            resign: (is_playing && turns::has_person(&game.players)).into(),
            estimate: Permission::Granted,
            edit: Permission::Granted,
            review: (is_record && !self.is_problem && game.record.position().move_count() > 0)
                .into(),
            suggest: (is_record && !self.is_problem).into(),
            solve: self.is_problem.into(),
            teach: Permission::Granted,
            // A position that has been played on may only look like one.
            hides_answers: self.is_problem && (game.origin == Origin::File || game.is_declared()),
            ..may
        }
    }

    /// Moves that were tried after a result cannot become part of the game.
    fn can_play_from_here(&self) -> bool {
        let is_result = |step: &Step| matches!(step, Step::Resign(_) | Step::Count(_));
        self.vantage() != Vantage::Head
            && !self.game.is_over()
            && !self.cursor.position().steps().rev().skip(1).any(is_result)
    }
}
