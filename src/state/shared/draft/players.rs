//! Who plays: the names, the computer's or the friend's side, the computer's strength, and the clock.

use std::num::NonZeroU16;

use unicode_segmentation::UnicodeSegmentation;

use super::FieldError;
use crate::engine::{Grade, PerSide, Player, Seat, Side, TimeControl};

/// In characters as a reader counts them.
pub const MAX_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Two people at this device.
    Person,
    Computer,
    /// A person at another device.
    Friend,
}

/// The clocks that a form offers. The line games have only Fischer's.
pub const CLOCKS: [TimeControl; 7] = [
    TimeControl::Fischer { main: 60, increment: 2 },
    TimeControl::Fischer { main: 3 * 60, increment: 2 },
    TimeControl::Fischer { main: 5 * 60, increment: 5 },
    TimeControl::Fischer { main: 20 * 60, increment: 10 },
    byo_yomi(1, 3, 20),
    byo_yomi(10, 3, 30),
    byo_yomi(30, 5, 30),
];

const fn byo_yomi(minutes: u16, periods: u8, seconds: u16) -> TimeControl {
    TimeControl::ByoYomi { main: minutes * 60, periods, period: NonZeroU16::new(seconds).unwrap() }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerPlays {
    One(Side),
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayersDraft {
    pub names: PerSide<String>,
    pub seats: PerSide<Seat>,
    /// The grade last chosen, for when the computer next takes a seat.
    pub grade: Grade,
    pub clock: Option<TimeControl>,
}

impl PlayersDraft {
    pub(super) fn new(grade: Grade) -> Self {
        Self { names: PerSide::default(), seats: PerSide::default(), grade, clock: None }
    }

    pub fn opponent(&self) -> Opponent {
        match (self.computer_plays(), self.friend_plays()) {
            (Some(_), _) => Opponent::Computer,
            (_, Some(_)) => Opponent::Friend,
            _ => Opponent::Person,
        }
    }

    pub fn friend_plays(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Seat::Remote)
    }

    /// The two take their names along.
    pub fn seat_friend(&mut self, side: Side) {
        if self.friend_plays() == Some(side.other()) {
            (self.names, self.seats) = (self.names.clone().swapped(), self.seats.swapped());
        }
    }

    pub fn computer_plays(&self) -> Option<ComputerPlays> {
        match Side::BOTH.map(|side| self.is_computer(side)) {
            [false, false] => None,
            [true, false] => Some(ComputerPlays::One(Side::First)),
            [false, true] => Some(ComputerPlays::One(Side::Second)),
            [true, true] => Some(ComputerPlays::Both),
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.seats[side].grade().is_some()
    }

    pub fn choose_opponent(&mut self, opponent: Opponent) {
        match opponent {
            _ if opponent == self.opponent() => {}
            Opponent::Person => self.seats = PerSide::default(),
            Opponent::Computer => {
                self.seats = PerSide::new(Seat::Local, Seat::Computer(self.grade))
            }
            Opponent::Friend => self.seats = PerSide::new(Seat::Local, Seat::Remote),
        }
    }

    /// A person who changes sides takes their name along.
    pub fn seat_computer(&mut self, plays: ComputerPlays) {
        if let ComputerPlays::One(side) = plays
            && !self.is_computer(side)
        {
            self.names = self.names.clone().swapped();
        }
        self.seats = PerSide::from_fn(|side| match plays {
            ComputerPlays::One(taken) if taken != side => Seat::Local,
            _ => Seat::Computer(self.seats[side].grade().unwrap_or(self.grade)),
        });
    }

    pub fn choose_grade(&mut self, side: Side, grade: Grade) {
        (self.seats[side], self.grade) = (Seat::Computer(grade), grade);
    }

    /// Gives this grade to the computer, wherever it sits now or next.
    pub fn move_to(&mut self, grade: Grade) {
        self.grade = grade;
        self.seats = PerSide::from_fn(|side| {
            self.seats[side].grade().map_or(self.seats[side], |_| Seat::Computer(grade))
        });
    }

    /// The computer goes by its own name, whatever was typed for its side.
    pub fn player(&self, side: Side) -> Result<Player, FieldError> {
        let name = if self.is_computer(side) { "" } else { self.names[side].trim() };
        if name.graphemes(true).count() > MAX_NAME {
            return Err(FieldError::NameTooLong);
        }
        Ok(Player { name: (!name.is_empty()).then(|| name.to_owned()), seat: self.seats[side] })
    }

    pub(super) fn both(&self) -> Option<PerSide<Player>> {
        Some(PerSide::new(self.player(Side::First).ok()?, self.player(Side::Second).ok()?))
    }
}
