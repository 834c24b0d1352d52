//! How long a move may take, by all the limits that have been set.

const DEFAULT_MILLIS: u64 = 1000;
/// A move takes at most this part of the time left in the match.
const MOVES_TO_PLAN_FOR: u64 = 12;
/// Kept back from every move for the pipes and a busy machine, but never more than a quarter.
const SAFETY_MILLIS: u64 = 60;

/// In milliseconds.
#[derive(Default)]
pub(super) struct Clock {
    /// For a move: by the command line, and by the manager.
    pub flag: Option<u64>,
    pub turn: Option<u64>,
    whole: Option<u64>,
    /// A manager need not say, so it is also counted here.
    pub left: Option<u64>,
}

impl Clock {
    pub fn new(flag: Option<u64>) -> Self {
        Self { flag, ..Self::default() }
    }

    /// 0 is no limit.
    pub fn limit_match(&mut self, millis: u64) {
        self.whole = (millis > 0).then_some(millis);
        self.restart();
    }

    pub fn restart(&mut self) {
        self.left = self.whole;
    }

    pub fn spend(&mut self, millis: u64) {
        self.left = self.left.map(|left| left.saturating_sub(millis));
    }

    pub fn thinking_millis(&self) -> u32 {
        let asked = self.flag.into_iter().chain(self.turn).min().unwrap_or(DEFAULT_MILLIS);
        let limit = self.left.map_or(asked, |left| asked.min(left / MOVES_TO_PLAN_FOR));
        u32::try_from(limit - SAFETY_MILLIS.min(limit / 4)).unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_takes_a_little_less_than_the_tightest_limit() {
        let millis = |flag, turn, left| Clock { flag, turn, left, whole: None }.thinking_millis();
        assert_eq!(millis(None, None, None), 940);
        assert_eq!(millis(None, Some(5000), None), 4940);
        assert_eq!(millis(Some(100), Some(5000), None), 75);
        assert_eq!(millis(Some(5000), Some(0), None), 0);
        assert_eq!(millis(None, None, Some(1200)), 75);
        assert_eq!(millis(Some(u64::MAX), None, None), u32::MAX);
    }

    #[test]
    fn the_time_of_a_match_runs_down_unasked_and_is_whole_again_in_the_next() {
        let mut clock = Clock::default();
        clock.limit_match(6000);
        clock.spend(4800);
        assert_eq!(clock.thinking_millis(), 75);
        clock.restart();
        assert_eq!(clock.thinking_millis(), 440);
        clock.limit_match(0);
        assert_eq!(clock.thinking_millis(), 940);
    }
}
