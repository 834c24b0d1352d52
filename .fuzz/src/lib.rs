//! What the targets share.

/// Adds a link's checksum, which the fuzzer would never get past.
pub fn seal(text: &str) -> String {
    let text = text.trim_end();
    format!("{text}{:08x}", crc32fast::hash(text.as_bytes()))
}
