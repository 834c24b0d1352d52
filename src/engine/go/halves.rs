//! Points of score, exact to the half.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

/// A komi, a score or a margin, counted in half points: `Halves(13)` is 6.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(pub i32);

/// The text is not a whole number or a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number or a half, such as 7 or 6.5")]
pub struct HalvesError;

impl Halves {
    pub(crate) fn whole(points: usize) -> Self {
        Self(i32::try_from(points).unwrap_or(i32::MAX).saturating_mul(2))
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0 % 2 == 0
    }
}

impl Sum for Halves {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        Self(terms.fold(0, |sum, term| sum.saturating_add(term.0)))
    }
}

/// With a decimal point, as SGF and GTP write it.
impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = if self.is_whole() { "" } else { ".5" };
        write!(f, "{sign}{}{half}", self.0.unsigned_abs() / 2)
    }
}

/// Takes a sign, a comma or a dot, and trailing zeros.
impl FromStr for Halves {
    type Err = HalvesError;

    fn from_str(text: &str) -> Result<Self, HalvesError> {
        let text = text.trim();
        let (sign, digits) = match text.strip_prefix(['-', '−']) {
            Some(rest) => (-1, rest),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let half = match fraction.trim_end_matches('0') {
            "" => 0,
            "5" => 1,
            _ => return Err(HalvesError),
        };
        let whole: u16 = match whole {
            "" if !fraction.is_empty() => 0,
            _ if whole.starts_with('+') => return Err(HalvesError),
            _ => whole.parse().map_err(|_| HalvesError)?,
        };
        Ok(Self(sign * (2 * i32::from(whole) + half)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_are_read_with_a_comma_or_a_dot() {
        for (text, halves) in
            [("6,5", 13), (" 7 ", 14), ("-0.5", -1), ("−3,50", -7), (",5", 1), ("+2.0", 4)]
        {
            assert_eq!(text.parse(), Ok(Halves(halves)), "{text}");
        }
        assert_eq!(Halves(-1).to_string(), "-0.5");
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "",
            "-",
            ".",
            "6.3",
            "6.25",
            "6.05",
            "1e1",
            "NaN",
            "6,5,0",
            "--1",
            "-+1",
            "99999999999",
        ] {
            assert_eq!(text.parse::<Halves>(), Err(HalvesError), "{text}");
        }
    }
}
