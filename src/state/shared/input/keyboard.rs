//! The keyboard's place on the board: arrows, and coordinates typed as "d4".

use crate::engine::{Point, Size};
use crate::state::shared::board::Window;
use crate::state::shared::{Action, Travel};

/// A letter and two digits.
const LONGEST_NAME: usize = 3;

/// A key, by its name in the DOM.
#[derive(Clone, Copy)]
pub struct Press<'a> {
    pub key: &'a str,
    /// Ctrl, Cmd or Alt.
    pub command: bool,
    pub shift: bool,
}

/// The focused point, and what has been typed of another's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caret {
    pub point: Point,
    pub typed: String,
}

/// What a key asks of whoever owns the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyRequest {
    Pick(Point),
    /// Enter after a name that the board does not have.
    Unknown(String),
    ReadPosition,
}

impl Caret {
    pub fn at(point: Point) -> Self {
        Self { point, typed: String::new() }
    }

    pub fn centre(size: Size, Window { columns, rows }: &Window) -> Self {
        let middle = size.point(columns.start.midpoint(columns.end), rows.start.midpoint(rows.end));
        Self::at(middle.unwrap_or_default())
    }

    /// Where the caret is after `press`, and what that asks for. `None` for a key that is not the
    /// board's. The caret never leaves `window`.
    pub fn after(
        &self,
        size: Size,
        window: &Window,
        press: Press,
    ) -> Option<(Self, Option<KeyRequest>)> {
        let shown = |point: Option<Point>| point.filter(|&point| window.contains(point));
        let go = |point| Some((Self::at(shown(point).unwrap_or(self.point)), None));
        let ask = |command| Some((Self::at(self.point), Some(command)));
        let type_in = |typed: String| {
            Some((Self { point: shown(size.parse(&typed)).unwrap_or(self.point), typed }, None))
        };
        let (left, right) = (window.columns.start, window.columns.end - 1);
        match (press.key, press.command) {
            ("Home", true) => go(size.point(left, window.rows.start)),
            ("End", true) => go(size.point(right, window.rows.end - 1)),
            (_, true) => None,
            ("ArrowLeft", _) => go(size.offset(self.point, (-1, 0))),
            ("ArrowRight", _) => go(size.offset(self.point, (1, 0))),
            ("ArrowUp", _) => go(size.offset(self.point, (0, -1))),
            ("ArrowDown", _) => go(size.offset(self.point, (0, 1))),
            ("Home", _) => go(size.point(left, self.point.row())),
            ("End", _) => go(size.point(right, self.point.row())),
            ("Escape", _) => go(None),
            ("Backspace", _) => {
                type_in(self.typed[..self.typed.len().saturating_sub(1)].to_owned())
            }
            ("?", _) => ask(KeyRequest::ReadPosition),
            ("Enter" | " ", _)
                if self.typed.is_empty() || shown(size.parse(&self.typed)).is_some() =>
            {
                ask(KeyRequest::Pick(self.point))
            }
            ("Enter" | " ", _) => ask(KeyRequest::Unknown(self.typed.clone())),
            (key, _) => match key.as_bytes() {
                [letter] if letter.is_ascii_alphabetic() => type_in(key.to_ascii_uppercase()),
                // One digit too many is taken, so that "c123" is refused and does not play C12.
                [digit] if digit.is_ascii_digit() && self.typed.len() <= LONGEST_NAME => {
                    type_in(self.typed.clone() + key)
                }
                _ => None,
            },
        }
    }
}

impl Press<'_> {
    /// The history keys, which work wherever the focus is.
    pub fn action(self) -> Option<Action> {
        match (self.key, self.command, self.shift) {
            ("z" | "Z", true, false) => Some(Action::Undo),
            ("z" | "Z", true, true) | ("y" | "Y", true, false) => Some(Action::Redo),
            ("PageUp", false, false) => Some(Action::Look(Travel::Back)),
            ("PageDown", false, false) => Some(Action::Look(Travel::Forward)),
            ("PageUp", false, true) => Some(Action::Look(Travel::First)),
            ("PageDown", false, true) => Some(Action::Look(Travel::Last)),
            _ => None,
        }
    }

    /// What the arrows do where nothing else needs them.
    pub fn step(self) -> Option<Action> {
        match (self.key, self.command || self.shift) {
            ("ArrowLeft", false) => Some(Action::Look(Travel::Back)),
            ("ArrowRight", false) => Some(Action::Look(Travel::Forward)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Window = Window { columns: 0..13, rows: 0..13 };

    /// The focused point's name and the last command after `keys`, from the centre of 13×13.
    fn press(window: &Window, keys: &str) -> (String, Option<KeyRequest>) {
        let size = Size::new(13, 13).unwrap();
        let (caret, command) =
            keys.split(' ').fold((Caret::centre(size, window), None), |(caret, _), key| {
                caret.after(size, window, Press { key, command: false, shift: false }).unwrap()
            });
        (size.name(caret.point), command)
    }

    #[test]
    fn arrows_stop_at_the_edge_of_what_is_shown() {
        assert_eq!(press(&WHOLE, "Home ArrowLeft ArrowUp").0, "A8");
        let corner = Window { columns: 0..3, rows: 0..3 };
        assert_eq!(press(&corner, "End ArrowRight ArrowDown ArrowDown").0, "C11");
    }

    #[test]
    fn a_typed_name_moves_the_focus_and_enter_plays_there() {
        let (name, command) = press(&WHOLE, "c 1 2 Enter");
        assert_eq!(name, "C12");
        assert!(matches!(command, Some(KeyRequest::Pick(_))));
        assert_eq!(press(&WHOLE, "c 1 2 Backspace").0, "C1");
    }

    #[test]
    fn a_name_off_the_board_plays_nowhere() {
        for keys in ["c 1 4 Enter", "i 3 Enter", "c Enter", "c 1 2 3 Enter"] {
            assert!(matches!(press(&WHOLE, keys).1, Some(KeyRequest::Unknown(_))), "{keys}");
        }
    }
}
