//! Files that people take for SGF, and that are something else.

use std::fmt;

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A record from Tygem.
    Gib,
    /// A record from WBaduk.
    Ngf,
    /// A record from Pandanet.
    Ugf,
    /// An archive, as are the next three.
    Zip,
    /// By WinRAR.
    Rar,
    /// By 7-Zip.
    SevenZip,
    /// By gzip.
    Gzip,
}

/// An NGF file has this many lines about the game, and then its moves.
const NGF_HEADER_LINES: usize = 12;

impl Foreign {
    pub(super) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            [b'R', b'a', b'r', b'!', 0x1A, ..] => Some(Self::Rar),
            [b'7', b'z', 0xBC, 0xAF, ..] => Some(Self::SevenZip),
            [0x1F, 0x8B, ..] => Some(Self::Gzip),
            _ => None,
        }
    }

    pub(super) fn of_text(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{FEFF}');
        let lines: Vec<_> = text.lines().map(str::trim).take(2 * NGF_HEADER_LINES).collect();
        let has = |heading: &str| lines.iter().any(|line| line.eq_ignore_ascii_case(heading));
        let is_move = |line: &&str| line.starts_with("PM") && line.len() >= "PMABBQE".len();
        let has_size = lines.get(1).is_some_and(|line| line.parse::<u8>().is_ok());
        match text.trim_start() {
            text if text.starts_with('(') => None,
            _ if has("\\HS") => Some(Self::Gib),
            _ if has("[Header]") => Some(Self::Ugf),
            _ => (has_size && lines.iter().any(is_move)).then_some(Self::Ngf),
        }
    }

    pub(crate) fn is_archive(self) -> bool {
        !matches!(self, Self::Gib | Self::Ngf | Self::Ugf)
    }
}

impl fmt::Display for Foreign {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Gib => "GIB",
            Self::Ngf => "NGF",
            Self::Ugf => "UGF",
            Self::Zip => "ZIP",
            Self::Rar => "RAR",
            Self::SevenZip => "7z",
            Self::Gzip => "gzip",
        })
    }
}
