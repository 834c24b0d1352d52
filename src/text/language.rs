//! The languages that have a catalogue. `build/main.rs` lists them.

const LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

const COUNT: usize = LOCALES.len();

/// The tables give the plural form of each number below 200, whole or with a half added.
struct Locale {
    tag: &'static str,
    wholes: [u8; 200],
    halves: [u8; 200],
}

/// The default is Latvian.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// As HTML's `lang` has it.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].tag
    }

    /// The one that the header's button leads to.
    #[must_use]
    pub fn next(self) -> Self {
        Self((self.0 + 1) % COUNT)
    }

    pub(super) fn plural_form(self, halves: u64) -> u8 {
        let Locale { wholes, halves: with_half, .. } = &LOCALES[self.0];
        let table = if halves.is_multiple_of(2) { wholes } else { with_half };
        let whole = halves / 2;
        table[whole.min(100 + whole % 100) as usize]
    }
}
