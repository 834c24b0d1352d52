//! A file's bytes as text, where that needs no table of any encoding.

use super::{Error, Foreign, MAX_BYTES};

/// Shifts ISO-2022-JP, whose bytes are all ASCII, to two bytes a character.
const ISO_2022_SHIFT: &str = "\x1B$";

/// A decoded file. Decoding comes before parsing, because a character of Shift_JIS, Big5 or GBK
/// can contain the byte of `\` or `]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The characters.
    pub(crate) text: String,
    /// The encoding's name, if it had to be guessed.
    pub(crate) guessed: Option<String>,
}

impl Text {
    /// Text that was pasted, or decoded elsewhere.
    pub fn new(text: String, guessed: Option<String>) -> Self {
        Self { text, guessed }
    }
}

/// Decodes valid UTF-8, and UTF-16 with a byte order mark. `None` means that the file needs
/// [`detect`](super::detect()).
pub fn plain(bytes: &[u8]) -> Result<Option<Text>, Error> {
    if let Some(archive) = Foreign::of_bytes(bytes) {
        return Err(Error::Foreign(archive));
    }
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let (text, guessed) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (Some(utf_16(rest, u16::from_le_bytes)), None),
        [0xFE, 0xFF, rest @ ..] => (Some(utf_16(rest, u16::from_be_bytes)), None),
        [0xEF, 0xBB, 0xBF, rest @ ..] => (utf_8(rest), None),
        _ => (utf_8(bytes), contradicts_utf_8(bytes).then_some("UTF-8")),
    };
    Ok(text.map(|text| Text::new(text, guessed.map(String::from))))
}

/// The value of CA, in any encoding that keeps ASCII as it is.
pub(super) fn declaration(bytes: &[u8]) -> Option<&[u8]> {
    let mut pieces = bytes.split(|&byte| byte == b'[');
    pieces.find(|before| before.trim_ascii_end().ends_with(b"CA"))?;
    pieces.next()?.split(|&byte| byte == b']').next()
}

fn contradicts_utf_8(bytes: &[u8]) -> bool {
    let is_other = |label: &[u8]| {
        !matches!(&label.trim_ascii().to_ascii_lowercase()[..], b"" | b"utf-8" | b"utf8")
    };
    !bytes.is_ascii() && declaration(bytes).is_some_and(is_other)
}

fn utf_8(bytes: &[u8]) -> Option<String> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains(ISO_2022_SHIFT)).map(Into::into)
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
