//! Tells the second half of a double tap from a tap of its own.
//!
//! The first tap often changes what lies under the finger, so the second would press something
//! that the player has never seen. One rule here covers every control.

/// Systems allow 300 to 500 ms between the taps of a double tap.
const DOUBLE_TAP_MILLIS: f64 = 450.0;
/// How far a finger drifts between them, in CSS pixels.
const DRIFT: f64 = 24.0;
/// Between two points of a board only a slip counts as drift: their centres may be 13 pixels apart.
const SLIP: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    pub pointer: Pointer,
    pub millis: f64,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The system counts the clicks of a double click. A program's separate clicks each count 1.
    Mouse {
        clicks: i32,
    },
    Finger,
}

/// What the second tap is on, in relation to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The same control, and one that is meant to be tapped again: a step, a previewed point, text.
    Repeatable,
    /// Another point of the same board.
    OtherPoint,
    Other,
}

/// Whether `second` only repeats `first`, and is to be ignored.
pub fn is_echo(first: Tap, second: Tap, target: Target) -> bool {
    let distance = (second.x - first.x).hypot(second.y - first.y);
    match (second.pointer, target) {
        (_, Target::Repeatable) => false,
        (_, Target::OtherPoint) if distance > SLIP => false,
        (Pointer::Mouse { clicks }, _) => clicks > 1,
        (Pointer::Finger, _) => {
            second.millis - first.millis < DOUBLE_TAP_MILLIS && distance < DRIFT
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Tap = Tap { pointer: Pointer::Finger, millis: 1000.0, x: 100.0, y: 100.0 };

    fn after(millis: f64, pixels: f64) -> Tap {
        Tap { millis: FIRST.millis + millis, x: FIRST.x + pixels, ..FIRST }
    }

    #[test]
    fn a_finger_echoes_only_soon_and_near() {
        assert!(is_echo(FIRST, after(200.0, 12.0), Target::Other));
        assert!(!is_echo(FIRST, after(600.0, 0.0), Target::Other));
        assert!(!is_echo(FIRST, after(200.0, 40.0), Target::Other));
    }

    #[test]
    fn a_mouse_echoes_only_in_a_double_click_however_quick_the_clicks() {
        let click = |clicks| Tap { pointer: Pointer::Mouse { clicks }, ..after(5.0, 0.0) };
        assert!(is_echo(FIRST, click(2), Target::Other));
        assert!(!is_echo(FIRST, click(1), Target::Other));
    }

    #[test]
    fn steps_repeat_and_the_next_point_of_a_fine_board_is_a_tap_of_its_own() {
        assert!(!is_echo(FIRST, after(100.0, 0.0), Target::Repeatable));
        assert!(!is_echo(FIRST, after(100.0, 13.0), Target::OtherPoint));
        assert!(is_echo(FIRST, after(100.0, 4.0), Target::OtherPoint));
    }
}
