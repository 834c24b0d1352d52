//! The frames that the page and the relay exchange. `docs/relay.md` specifies them.

use serde::{Deserialize, Serialize};

use super::friend::Key;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Outgoing {
    Hello { token: Key, seat: usize, hold: bool, watch: bool },
    Post { data: String },
    Knock { data: String },
    Admit { holder: String },
}

/// The fields of every kind of frame. A tagged enum would cost the page a second JSON reader.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    r#type: String,
    seat: Option<usize>,
    messages: [Option<String>; 2],
    present: [bool; 2],
    data: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// Without a seat, the connection watches. `posts` are the latest of each seat.
    Welcome {
        is_seated: bool,
        posts: [Option<String>; 2],
    },
    Presence([bool; 2]),
    Post {
        seat: usize,
        data: String,
    },
    Knock(String),
    Refused,
}

impl Outgoing {
    pub fn write(&self) -> String {
        // Numbers and strings cannot fail to serialise.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Frame {
    pub fn read(text: &str) -> Option<Self> {
        let Fields { r#type, seat, messages, present, data } = serde_json::from_str(text).ok()?;
        Some(match r#type.as_str() {
            "welcome" => Self::Welcome { is_seated: seat.is_some(), posts: messages },
            "presence" => Self::Presence(present),
            "message" => Self::Post { seat: seat?, data },
            "knock" => Self::Knock(data),
            "refused" => Self::Refused,
            _ => return None,
        })
    }
}
