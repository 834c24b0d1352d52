//! One side's time under Canadian byo-yomi, and how much of it a move may take.

/// Kept back from every move for the way to the controller.
const LAG_SECONDS: f64 = 0.05;
const SAFETY: f64 = 0.9;
/// Main time is shared out as if at least this many moves were still to come.
const FEWEST_MOVES_LEFT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    period_seconds: f64,
    period_stones: u32,
    seconds_left: f64,
    /// The stones still to play in this period; 0 during main time.
    stones_left: u32,
}

impl Clock {
    /// `None` for a period without stones, which is how the protocol says "no limit".
    pub fn new(main_seconds: u32, period_seconds: u32, period_stones: u32) -> Option<Self> {
        let limited = if period_seconds > 0 { period_stones > 0 } else { main_seconds > 0 };
        limited.then_some(Self {
            period_seconds: period_seconds.into(),
            period_stones,
            seconds_left: main_seconds.into(),
            stones_left: 0,
        })
    }

    /// The clock as the controller reports it.
    pub fn corrected(clock: Option<Self>, seconds_left: f64, stones_left: u32) -> Self {
        let (period_seconds, period_stones) =
            clock.map_or((0.0, 0), |clock| (clock.period_seconds, clock.period_stones));
        Self { period_seconds, period_stones, seconds_left, stones_left }
    }

    pub fn move_millis(self, empty_points: usize) -> u32 {
        let seconds = if self.stones_left > 0 {
            self.seconds_left / f64::from(self.stones_left)
        } else {
            let moves_left = (empty_points / 2).max(FEWEST_MOVES_LEFT);
            self.seconds_left / moves_left as f64
                + self.period_seconds / f64::from(self.period_stones.max(1))
        };
        ((SAFETY * seconds - LAG_SECONDS) * 1000.0) as u32
    }

    /// Charges a move, for controllers that never send `time_left`.
    pub fn spend(&mut self, seconds: f64) {
        self.seconds_left -= seconds;
        if self.stones_left == 0 && self.seconds_left < 0.0 {
            self.seconds_left += self.period_seconds;
            self.stones_left = self.period_stones;
        }
        if self.stones_left == 1 {
            (self.seconds_left, self.stones_left) = (self.period_seconds, self.period_stones);
        } else {
            self.stones_left = self.stones_left.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_never_runs_out_of_time() {
        for (main, period, stones) in [(60, 0, 0), (0, 10, 5), (30, 5, 1), (5, 30, 25)] {
            let mut clock = Clock::new(main, period, stones).unwrap();
            for empty_points in (60..361).rev().step_by(2) {
                let seconds = f64::from(clock.move_millis(empty_points)) / 1000.0;
                let reserve = if clock.stones_left == 0 { clock.period_seconds } else { 0.0 };
                assert!(seconds > 0.05 && seconds < clock.seconds_left + reserve, "{clock:?}");
                clock.spend(seconds);
            }
        }
    }

    #[test]
    fn a_period_without_stones_is_no_limit() {
        assert_eq!(Clock::new(0, 1, 0), None);
    }
}
