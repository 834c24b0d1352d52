//! Lines of untrusted input, of bounded length.

use std::io::{self, BufRead, Read};

/// No command comes near this; the rest of a longer line is dropped unread.
const MAX_LINE_BYTES: u64 = 4096;

/// The next line, or `None` at the end of the input.
///
/// Invalid bytes, and the tail of a line that is too long, become replacement characters.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let mut line = String::from_utf8_lossy(&bytes).into_owned();
    if !line.ends_with('\n') && input.skip_until(b'\n')? > 0 {
        line.push(char::REPLACEMENT_CHARACTER);
    }
    Ok(Some(line))
}
