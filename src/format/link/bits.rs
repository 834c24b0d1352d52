//! Values as a stream of bits, spelled six to a character. Each writing method has its reading twin.
//!
//! The alphabet is base64url's, the high bit comes first, and the end is padded with zeros.
//!
//! - A *flag* or a *side* is one bit: 1 is yes, or O or White. An optional value follows a flag.
//! - *groups(w)* is w bits of a number at a time from its low end, each followed by a flag for
//!   more.
//! - A *number* is groups(4), and *choice(n)* is a number below n in truncated binary code.
//! - A *text* is optional: its length, then each code point as choice(385), where 384 announces
//!   groups(16).
//! - *Points* are their count, then for each the number of points skipped before it, in reading
//!   order.

use std::str::Bytes;

use crate::engine::{PointSet, Side, Size};

/// The URL-safe alphabet of RFC 4648.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = ALPHABET.len().ilog2();
const NUMBER_GROUP: u32 = 4;
/// Latin letters, Latvian's among them, lie below this code point and take 8 or 9 bits.
const LATIN_END: usize = 0x180;
/// A group holds any other character of the basic plane.
const CHARACTER_GROUP: u32 = 16;
/// In all of a link's games together, and above what one game of an SGF file can give. Nothing is
/// allocated ahead of the bits that describe it, so this also bounds the memory that trees take.
pub(super) const MAX_NODES: usize = 250_000;

/// For a choice among `count`: the bits of a short code, and how many choices get one.
/// The others take one bit more.
fn truncated_binary(count: usize) -> (u32, usize) {
    let width = count.ilog2();
    (width, (2 << width) - count)
}

#[derive(Default)]
pub(super) struct Writer {
    text: String,
    digit: usize,
    filled: u32,
}

impl Writer {
    pub fn finish(mut self) -> String {
        while self.filled > 0 {
            self.flag(false);
        }
        self.text
    }

    pub fn flag(&mut self, bit: bool) {
        self.digit = self.digit << 1 | usize::from(bit);
        self.filled += 1;
        if self.filled == DIGIT_BITS {
            self.text.push(ALPHABET[self.digit].into());
            (self.digit, self.filled) = (0, 0);
        }
    }

    fn bits(&mut self, value: u64, width: u32) {
        (0..width).rev().for_each(|place| self.flag(value >> place & 1 == 1));
    }

    /// Any number, `width` bits at a time from the low end, each group saying if more follow.
    pub fn groups(&mut self, mut value: u64, width: u32) {
        loop {
            self.bits(value, width);
            value >>= width;
            self.flag(value > 0);
            if value == 0 {
                break;
            }
        }
    }

    pub fn number(&mut self, value: usize) {
        self.groups(value as u64, NUMBER_GROUP);
    }

    /// A number below `count`.
    pub fn choice(&mut self, index: usize, count: usize) {
        let (width, short) = truncated_binary(count);
        if index < short {
            self.bits(index as u64, width);
        } else {
            self.bits((index + short) as u64, width + 1);
        }
    }

    pub fn one_of<T: PartialEq>(&mut self, all: &[T], value: &T) {
        self.choice(all.iter().position(|known| known == value).unwrap_or(0), all.len());
    }

    pub fn side(&mut self, side: Side) {
        self.flag(side == Side::Second);
    }

    pub fn size(&mut self, size: Size) {
        self.choice(size.columns(), Size::MAX + 1);
        self.choice(size.rows(), Size::MAX + 1);
    }

    pub fn text(&mut self, text: Option<&str>) {
        self.flag(text.is_some());
        if let Some(text) = text {
            self.number(text.chars().count());
            text.chars().for_each(|character| self.character(character));
        }
    }

    pub fn character(&mut self, character: char) {
        self.choice(LATIN_END.min(character as usize), LATIN_END + 1);
        if character as usize >= LATIN_END {
            self.groups(character.into(), CHARACTER_GROUP);
        }
    }

    /// The number of points, then how many are skipped before each.
    pub fn points(&mut self, size: Size, points: PointSet) {
        let points = points & PointSet::all(size);
        self.number(points.len());
        let mut next = 0;
        for point in points.iter() {
            self.number(size.index(point) - next);
            next = size.index(point) + 1;
        }
    }
}

/// Every method returns `None` where the bits run out or spell no such value.
#[derive(Clone)]
pub(super) struct Reader<'a> {
    text: Bytes<'a>,
    digit: usize,
    left: u32,
    nodes: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.bytes(), digit: 0, left: 0, nodes: 0 }
    }

    /// Whether only padding is left.
    pub fn is_finished(&self) -> bool {
        self.text.len() == 0 && self.digit.trailing_zeros() >= self.left
    }

    /// Goes past what `is_there` reads, but only if that is true.
    pub fn skip_if(&mut self, is_there: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = self.clone();
        let is_there = is_there(&mut ahead);
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Counts one more node against the limit.
    pub fn admit_node(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes <= MAX_NODES).then_some(())
    }

    pub fn flag(&mut self) -> Option<bool> {
        if self.left == 0 {
            let character = self.text.next()?;
            self.digit = ALPHABET.iter().position(|&known| known == character)?;
            self.left = DIGIT_BITS;
        }
        self.left -= 1;
        Some(self.digit >> self.left & 1 == 1)
    }

    fn bits(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    pub fn groups(&mut self, width: u32) -> Option<u64> {
        let (mut value, mut unit) = (0, 1);
        loop {
            value |= self.bits(width)?.checked_mul(unit)?;
            if !self.flag()? {
                return Some(value);
            }
            unit = unit.checked_mul(1 << width)?;
        }
    }

    pub fn number(&mut self) -> Option<usize> {
        self.groups(NUMBER_GROUP)?.try_into().ok()
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        let (width, short) = truncated_binary(count);
        let code = self.bits(width)? as usize;
        Some(if code < short { code } else { (code << 1 | usize::from(self.flag()?)) - short })
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.choice(all.len())?).copied()
    }

    pub fn side(&mut self) -> Option<Side> {
        Some(if self.flag()? { Side::Second } else { Side::First })
    }

    pub fn size(&mut self) -> Option<Size> {
        Size::new(self.choice(Size::MAX + 1)?, self.choice(Size::MAX + 1)?).ok()
    }

    /// A flag, and the value if the flag is set.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Some(None) }
    }

    pub fn text(&mut self) -> Option<Option<String>> {
        self.optional(|input| {
            let mut text = String::new();
            for _ in 0..input.number()? {
                text.push(input.character()?);
            }
            Some(text)
        })
    }

    pub fn character(&mut self) -> Option<char> {
        char::from_u32(match self.choice(LATIN_END + 1)? {
            LATIN_END => self.groups(CHARACTER_GROUP)?.try_into().ok()?,
            latin => latin as u32,
        })
    }

    pub fn points(&mut self, size: Size) -> Option<PointSet> {
        let (mut points, mut next) = (PointSet::default(), 0);
        for _ in 0..self.number()? {
            let index = self.number()?.checked_add(next)?;
            points.insert(size.point_at(index)?);
            next = index + 1;
        }
        Some(points)
    }
}
