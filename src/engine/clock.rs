//! A game clock. It is told the time, in milliseconds from any fixed moment.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{PerSide, Side};

const SECOND: u64 = 1000;
/// A player is warned when so many seconds are left.
pub(crate) const WARNING_SECONDS: u64 = 10;

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum TimeControl {
    /// Each move adds the increment.
    Fischer { main: u16, increment: u16 },
    /// After the main time, a period is used up only if it runs out.
    ByoYomi { main: u16, periods: u8, period: NonZeroU16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Clock {
    control: TimeControl,
    /// The periods included, as it was when the running side's time began.
    left: PerSide<u64>,
    /// Whose time runs, and since when.
    running: Option<(Side, u64)>,
}

/// What one side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    pub millis: u64,
    /// In byo-yomi, the periods that are left, this one included.
    pub periods: Option<u64>,
}

impl TimeControl {
    /// The length of a period, and of all of them, if there are any.
    fn overtime(self) -> Option<(u64, u64)> {
        let Self::ByoYomi { periods: periods @ 1.., period, .. } = self else { return None };
        let period = u64::from(period.get()) * SECOND;
        Some((period, period * u64::from(periods)))
    }

    pub fn main_seconds(self) -> u16 {
        let (Self::Fischer { main, .. } | Self::ByoYomi { main, .. }) = self;
        main
    }
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let overtime = control.overtime().map_or(0, |(_, all)| all);
        let left = u64::from(control.main_seconds()) * SECOND + overtime;
        Self { control, left: PerSide::new(left, left), running: None }
    }

    /// A stopped clock with these faces. A side that has none has all its time.
    pub fn showing(control: TimeControl, faces: PerSide<Option<Face>>) -> Self {
        let (whole, (period, all)) = (Self::new(control), control.overtime().unwrap_or_default());
        let left = PerSide::from_fn(|side| match faces[side] {
            // A move in time has the whole of its period again.
            Some(Face { periods: Some(periods), .. }) if all > 0 => {
                periods.saturating_mul(period).min(all)
            }
            Some(Face { millis, .. }) => millis + all,
            None => whole.left[side],
        });
        Self { left, ..whole }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// A device's time that is set back takes none.
    pub fn left(&self, side: Side, now: u64) -> u64 {
        let since = self.running.filter(|&(running, _)| running == side).map(|(_, since)| since);
        self.left[side].saturating_sub(since.map_or(0, |since| now.saturating_sub(since)))
    }

    /// Runs the time of `side`, or nobody's.
    pub fn run(&mut self, side: Option<Side>, now: u64) {
        self.left = PerSide::from_fn(|side| self.left(side, now));
        self.running = side.map(|side| (side, now));
    }

    /// Stops, and gives `side` what a move earns.
    pub fn press(&mut self, side: Side, now: u64) {
        self.run(None, now);
        let left = self.left[side];
        self.left[side] = match (self.control, self.control.overtime()) {
            (TimeControl::Fischer { increment, .. }, _) => {
                left.saturating_add(u64::from(increment) * SECOND)
            }
            (_, Some((period, all))) if left <= all => left.next_multiple_of(period),
            _ => left,
        };
    }

    /// Stops, and takes another device's word for the time that `side` has.
    pub fn set(&mut self, side: Side, left: u64, now: u64) {
        self.run(None, now);
        self.left[side] = left;
    }

    /// Counts at most so much of the turn that is running.
    pub fn limit_turn(&mut self, millis: u64, now: u64) {
        if let Some((_, since)) = &mut self.running {
            *since = now.saturating_sub(millis).max(*since);
        }
    }

    /// The side whose time has run out.
    pub fn flagged(&self, now: u64) -> Option<Side> {
        self.running().filter(|&side| self.left(side, now) == 0)
    }

    pub fn face(&self, side: Side, now: u64) -> Face {
        let left = self.left(side, now);
        match self.control.overtime() {
            Some((_, all)) if left > all => Face { millis: left - all, periods: None },
            Some((period, _)) => {
                let periods = left.div_ceil(period);
                Face { millis: left - periods.saturating_sub(1) * period, periods: Some(periods) }
            }
            None => Face { millis: left, periods: None },
        }
    }

    /// The next moment to tell the running side of: a warning, a new period, or the end.
    pub fn next_alarm(&self, now: u64) -> Option<u64> {
        let Face { millis, periods } = self.face(self.running()?, now);
        // The end of the main time is no danger if periods follow it.
        let is_final = periods.is_some() || self.control.overtime().is_none();
        let warning = millis.checked_sub(WARNING_SECONDS * SECOND).filter(|&it| it > 0 && is_final);
        Some(now.saturating_add(warning.unwrap_or(millis)))
    }
}

impl Face {
    /// Rounded up, so that zero means that the time is out.
    pub fn seconds(self) -> u64 {
        self.millis.div_ceil(SECOND)
    }

    /// As a clock shows it: `1:05`.
    pub fn digits(self) -> String {
        format!("{}:{:02}", self.seconds() / 60, self.seconds() % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::Side::{First, Second};
    use super::*;

    const FISCHER: TimeControl = TimeControl::Fischer { main: 60, increment: 5 };
    const BYO_YOMI: TimeControl =
        TimeControl::ByoYomi { main: 60, periods: 3, period: NonZeroU16::new(30).unwrap() };

    /// The face after moves that took so many seconds each.
    fn after(control: TimeControl, moves: &[u64]) -> (u64, Option<u64>) {
        let mut clock = Clock::new(control);
        for seconds in moves {
            clock.run(Some(First), 0);
            clock.press(First, seconds * SECOND);
        }
        (clock.face(First, 0).seconds(), clock.face(First, 0).periods)
    }

    #[test]
    fn fischer_adds_the_increment_after_each_move() {
        assert_eq!(after(FISCHER, &[20, 1]), (49, None));
    }

    #[test]
    fn a_period_begins_anew_after_a_move_and_is_lost_only_by_running_out() {
        assert_eq!(after(BYO_YOMI, &[59]), (1, None));
        assert_eq!(after(BYO_YOMI, &[70, 29, 29]), (30, Some(3)));
        assert_eq!(after(BYO_YOMI, &[70, 31]), (30, Some(2)));
        assert_eq!(after(BYO_YOMI, &[149]), (30, Some(1)));
    }

    #[test]
    fn only_the_running_side_spends_time_and_a_stop_keeps_it() {
        let mut clock = Clock::new(FISCHER);
        clock.run(Some(Second), 1000);
        assert_eq!(Side::BOTH.map(|side| clock.left(side, 11_000)), [60_000, 50_000]);
        assert_eq!((clock.left(Second, 0), clock.flagged(60_999)), (60_000, None));
        assert_eq!(clock.flagged(61_000), Some(Second));
        clock.run(None, 11_000);
        assert_eq!((clock.left(Second, 999_000), clock.flagged(999_000)), (50_000, None));
    }

    #[test]
    fn alarms_come_ten_seconds_before_any_loss_and_at_each_new_period() {
        let alarms = |control| {
            let mut clock = Clock::new(control);
            clock.run(Some(First), 0);
            let next = |&now: &u64| clock.next_alarm(now).filter(|&next| next > now);
            std::iter::successors(next(&0), next).map(|at| at / SECOND).collect::<Vec<_>>()
        };
        assert_eq!(alarms(FISCHER), [50, 60]);
        assert_eq!(alarms(BYO_YOMI), [60, 80, 90, 110, 120, 140, 150]);
        let no_periods = TimeControl::ByoYomi { main: 60, periods: 0, period: NonZeroU16::MIN };
        assert_eq!(alarms(no_periods), [50, 60]);
    }
}
