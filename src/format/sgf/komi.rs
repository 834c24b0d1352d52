//! Komi, in the many ways that files state it.

use super::APPLICATION;
use super::tree::Node;
use crate::engine::go::{Halves, Setup};

/// The Fox server writes hundredths: of a point, or of a stone, which is worth two points.
const HUNDREDTHS_IN_A_HALF: i32 = 50;
const HUNDREDTHS_OF_A_STONE_IN_A_HALF: i32 = 25;
/// A komi of 7 points in stones: the only usual one that is not an odd number of quarters.
const THREE_AND_A_HALF_STONES: i32 = 350;
/// These can only be hundredths, even in a file that another program has saved since.
const USUAL_HUNDREDTHS: [i32; 6] = [275, 325, 375, 550, 650, 750];

#[derive(Clone, Copy)]
pub(super) enum Komi {
    Absent,
    Stated(Halves),
    Guessed(Halves),
    Unreadable,
}

impl Komi {
    pub fn of(root: &Node) -> Self {
        match root.get("KM") {
            Some(text) => Self::read(text, root),
            // Korean broadcasts put it in KO, which in FF[4] has no value.
            None => {
                let komi = root.get("KO").and_then(|text| Self::read(text, root).value());
                komi.map_or(Self::Absent, Self::Guessed)
            }
        }
    }

    pub fn value(self) -> Option<Halves> {
        match self {
            Self::Stated(komi) | Self::Guessed(komi) => Some(komi),
            Self::Absent | Self::Unreadable => None,
        }
    }

    fn read(text: &str, root: &Node) -> Self {
        let komi = match text.parse() {
            Ok(number) => match from_hundredths(number, root) {
                Some(komi) => Self::Guessed(komi),
                None if text.contains(',') || !text.is_ascii() => Self::Guessed(number),
                None => Self::Stated(number),
            },
            Err(_) => from_fraction(text).map_or(Self::Unreadable, Self::Guessed),
        };
        let fits = komi.value().is_some_and(|komi| komi.0.abs() <= Setup::MAX_KOMI.0);
        if fits { komi } else { Self::Unreadable }
    }
}

fn from_hundredths(number: Halves, root: &Node) -> Option<Halves> {
    let written_by = |name| root.values("AP").any(|writer| writer.starts_with(name));
    let hundredths = Some(number.0 / 2).filter(|&it| number.is_whole() && it != 0)?;
    let usual = USUAL_HUNDREDTHS.contains(&hundredths) && !written_by(APPLICATION);
    let in_stones = hundredths % HUNDREDTHS_IN_A_HALF != 0 || hundredths == THREE_AND_A_HALF_STONES;
    let half = if in_stones { HUNDREDTHS_OF_A_STONE_IN_A_HALF } else { HUNDREDTHS_IN_A_HALF };
    ((usual || written_by("foxwq")) && hundredths % half == 0).then(|| Halves(hundredths / half))
}

/// A number finer than a half.
fn from_fraction(text: &str) -> Option<Halves> {
    let (whole, fraction) = text.split_once(['.', ','])?;
    let Halves(halves) = whole.parse().ok()?;
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(Halves(match (whole, fraction.trim_end_matches('0')) {
        // Chinese komi in stones: 3¾ are 7½ points.
        ("2" | "3", "25") => 2 * halves + 1,
        ("2" | "3", "75") => 2 * halves + 3,
        // Any other fraction picks the same winner as a half does.
        _ if whole.starts_with(['-', '−']) => halves - 1,
        _ => halves + 1,
    }))
}
