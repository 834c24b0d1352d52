//! The version and the checksum around a link's body.
//!
//! Every version must keep this envelope: it is how an older page tells newer from damaged.

use crc::{CRC_32_ISO_HDLC, Crc};

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// The checksum is in hexadecimal, so that a link never ends in punctuation, which chat apps cut off.
const CHECKSUM_DIGITS: usize = 8;

pub(super) fn seal(version: char, body: &str) -> String {
    let sealed = format!("{version}{body}");
    format!("{sealed}{:0CHECKSUM_DIGITS$x}", CRC.checksum(sealed.as_bytes()))
}

/// The version and the body, if the checksum is right.
pub(super) fn open(payload: &str) -> Option<(char, &str)> {
    // Punctuation at the end belongs to the sentence that the link was copied from.
    let payload = payload.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
    let sum = checksum_of(payload)?;
    let sealed = &payload[..payload.len() - CHECKSUM_DIGITS];
    let mut characters = sealed.chars();
    let version = characters.next().filter(|_| CRC.checksum(sealed.as_bytes()) == sum)?;
    Some((version, characters.as_str()))
}

/// The checksum that a payload ends in, right or wrong.
pub(crate) fn checksum_of(payload: &str) -> Option<u32> {
    let digits = payload.get(payload.len().checked_sub(CHECKSUM_DIGITS)?..)?;
    let is_lower_hex = digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    u32::from_str_radix(digits, 16).ok().filter(|_| is_lower_hex)
}

/// The payload that `text` begins with. Mail and chat programs break a link over lines and glue
/// things to its end, so foreign characters are passed over, and the checksum says where it ends.
pub(crate) fn find(text: &str) -> Option<String> {
    let mut payload = String::new();
    let mut digest = CRC.digest();
    for character in text.chars().filter(|&it| it.is_ascii_alphanumeric() || "-_".contains(it)) {
        payload.push(character);
        if let Some(last_sealed) = payload.len().checked_sub(CHECKSUM_DIGITS + 1) {
            digest.update(&payload.as_bytes()[last_sealed..=last_sealed]);
            if checksum_of(&payload) == Some(digest.clone().finalize()) {
                return Some(payload);
            }
        }
    }
    None
}
