//! The file that all stored games are exported to, with the learners' progress.

use serde::{Deserialize, Serialize};

use super::{Error, VERSION, check_version, json};

/// Three times what 10,000 games and ten collections of 5 MB take.
#[cfg(feature = "ui")]
pub const MAX_BYTES: usize = 200_000_000;

/// No later version may change these fields.
#[derive(Deserialize, Serialize)]
struct Stored<Text> {
    laukums: u64,
    saves: Option<Vec<Text>>,
    /// An earlier release's one text of progress.
    #[serde(skip_serializing)]
    progress: Option<Text>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    learning: Vec<Text>,
}

pub struct Export {
    /// Unread, so that a damaged one hides no other.
    pub saves: Vec<String>,
    /// Likewise.
    pub progress: Vec<String>,
}

/// All goes in as it is stored, so that damaged and newer texts survive.
pub fn write(saves: Vec<&str>, learning: Vec<&str>) -> String {
    json(&Stored { laukums: VERSION, saves: Some(saves), progress: None, learning })
}

/// Takes a single save too.
pub fn read(text: &str) -> Result<Export, Error> {
    let text = text.trim_start_matches('\u{FEFF}');
    check_version(text)?;
    let Stored { saves, progress, learning, .. } =
        serde_json::from_str(text).map_err(|_| Error::Damaged)?;
    let saves = match saves {
        Some(saves) => saves,
        None => vec![super::write(&super::read(text)?)],
    };
    Ok(Export { saves, progress: progress.into_iter().chain(learning).collect() })
}

/// Whether a file that begins so is meant for one, whatever its name.
pub fn is_beginning(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    text.strip_prefix(b"{").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\""))
}
