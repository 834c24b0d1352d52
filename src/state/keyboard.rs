//! The keyboard's place on the board: arrows, and coordinates typed as "d4".

use super::{Action, Intent, Refusal, Travel};
use crate::engine::{Point, Size};

/// A letter and two digits.
const LONGEST_NAME: usize = 3;

/// A key, by its name in the DOM.
#[derive(Clone, Copy)]
pub struct Press<'a> {
    pub key: &'a str,
    /// Ctrl or Cmd.
    pub command: bool,
    pub shift: bool,
}

/// The focused point, and what has been typed of another's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub point: Point,
    pub typed: String,
}

impl Cursor {
    pub fn at(point: Point) -> Self {
        Self { point, typed: String::new() }
    }

    pub fn centre(size: Size) -> Self {
        Self::at(size.point(size.columns() / 2, size.rows() / 2).unwrap_or_default())
    }

    /// Where the cursor is after `press`, and what that asks for. `None` for a key that is not the board's.
    pub fn after(&self, size: Size, press: Press) -> Option<(Self, Option<Intent>)> {
        let go = |point: Option<Point>| Some((Self::at(point.unwrap_or(self.point)), None));
        let ask = |intent| Some((Self::at(self.point), Some(intent)));
        let type_in = |typed: String| {
            Some((Self { point: size.parse(&typed).unwrap_or(self.point), typed }, None))
        };
        let (last_column, last_row) = (size.columns() - 1, size.rows() - 1);
        match (press.key, press.command) {
            ("Home", true) => go(size.point(0, 0)),
            ("End", true) => go(size.point(last_column, last_row)),
            (_, true) => None,
            ("ArrowLeft", _) => go(size.offset(self.point, (-1, 0))),
            ("ArrowRight", _) => go(size.offset(self.point, (1, 0))),
            ("ArrowUp", _) => go(size.offset(self.point, (0, -1))),
            ("ArrowDown", _) => go(size.offset(self.point, (0, 1))),
            ("Home", _) => go(size.point(0, self.point.row())),
            ("End", _) => go(size.point(last_column, self.point.row())),
            ("Escape", _) => go(None),
            ("Backspace", _) => {
                type_in(self.typed[..self.typed.len().saturating_sub(1)].to_owned())
            }
            ("?", _) => ask(Intent::ReadPosition),
            ("Enter" | " ", _) if self.typed.is_empty() || size.parse(&self.typed).is_some() => {
                ask(Intent::Act(Action::Pick(self.point)))
            }
            ("Enter" | " ", _) => {
                ask(Intent::Report(Err(Refusal::NoSuchPoint(self.typed.clone()))))
            }
            (key, _) => match key.as_bytes() {
                [letter] if letter.is_ascii_alphabetic() => type_in(key.to_ascii_uppercase()),
                [digit] if digit.is_ascii_digit() && self.typed.len() <= LONGEST_NAME => {
                    type_in(self.typed.clone() + key)
                }
                _ => None,
            },
        }
    }
}

impl Press<'_> {
    /// The history keys, which work wherever the focus is. The arrows belong to the board.
    pub fn travel(self) -> Option<Travel> {
        match (self.key, self.command, self.shift) {
            ("z" | "Z", true, false) => Some(Travel::Undo),
            ("z" | "Z", true, true) | ("y" | "Y", true, false) => Some(Travel::Redo),
            ("PageUp", false, false) => Some(Travel::Back),
            ("PageDown", false, false) => Some(Travel::Forward),
            ("PageUp", false, true) => Some(Travel::First),
            ("PageDown", false, true) => Some(Travel::Last),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The focused point's name and the last intent after `keys`, starting from the centre of 13×13.
    fn press(keys: &str) -> (String, Option<Intent>) {
        let size = Size::new(13, 13).unwrap();
        let (cursor, intent) =
            keys.split(' ').fold((Cursor::centre(size), None), |(cursor, _), key| {
                cursor.after(size, Press { key, command: false, shift: false }).unwrap()
            });
        (size.name(cursor.point), intent)
    }

    #[test]
    fn arrows_stop_at_the_edge() {
        assert_eq!(press("Home ArrowLeft ArrowUp").0, "A8");
    }

    #[test]
    fn a_typed_name_moves_the_focus_and_enter_plays_there() {
        let (name, intent) = press("c 1 2 Enter");
        assert_eq!(name, "C12");
        assert!(matches!(intent, Some(Intent::Act(Action::Pick(_)))));
        assert_eq!(press("c 1 2 Backspace").0, "C1");
    }

    #[test]
    fn a_name_off_the_board_plays_nowhere() {
        for keys in ["c 1 4 Enter", "i 3 Enter", "c Enter", "c 1 2 3 Enter"] {
            assert!(
                matches!(press(keys).1, Some(Intent::Report(Err(Refusal::NoSuchPoint(_))))),
                "{keys}"
            );
        }
    }
}
