//! Lines of untrusted input, of bounded length.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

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

/// Standard input, read on a thread of its own, which lasts until the input or the process ends.
pub(super) struct BackgroundStdin {
    lines: Receiver<io::Result<String>>,
    arrived: Option<io::Result<String>>,
}

impl BackgroundStdin {
    pub fn spawn() -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Some(line) = read_line(&mut input).transpose() {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { lines, arrived: None }
    }

    /// As [`read_line`].
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.arrived.take().or_else(|| self.lines.recv().ok()).transpose()
    }

    /// Whether a line, or the end of the input, can be read without waiting.
    pub fn is_due(&mut self) -> bool {
        if self.arrived.is_none() {
            match self.lines.try_recv() {
                Ok(line) => self.arrived = Some(line),
                Err(TryRecvError::Empty) => return false,
                Err(TryRecvError::Disconnected) => {}
            }
        }
        true
    }
}
