//! The addresses of the page, all in the fragment so that any static host serves them.

use percent_encoding::percent_decode_str;

use crate::engine::Kind;
use crate::format::link;

/// What comes before the payload in a shared link.
const LINK: &str = "#/s/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Play(Kind),
    Rules(Kind),
    Games,
}

impl Route {
    const ALL: [Self; 5] = [
        Self::Play(Kind::Mnk),
        Self::Play(Kind::Go),
        Self::Rules(Kind::Mnk),
        Self::Rules(Kind::Go),
        Self::Games,
    ];

    pub fn fragment(self) -> &'static str {
        match self {
            Self::Play(Kind::Mnk) => "#/",
            Self::Play(Kind::Go) => "#/go",
            Self::Rules(Kind::Mnk) => "#/noteikumi",
            Self::Rules(Kind::Go) => "#/go/noteikumi",
            Self::Games => "#/speles",
        }
    }

    /// An unknown fragment leads home.
    pub fn parse(fragment: &str) -> Self {
        let named = |route: &Self| route.fragment() == fragment.trim_end_matches('/');
        Self::ALL.into_iter().find(named).unwrap_or_default()
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Play(kind) | Self::Rules(kind) => Some(kind),
            Self::Games => None,
        }
    }

    /// The fragment of a link with this payload.
    pub fn link(payload: &str) -> String {
        format!("{LINK}{payload}")
    }

    /// The payload of the link that `text` holds, whole or as its fragment, or what there is of
    /// one. `None` if there is no link.
    pub(super) fn payload(text: &str) -> Option<String> {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // Twice, since a browser encodes again what a chat program has already encoded.
        let text = decode(&decode(text));
        // A line may break, or an invisible character stand, anywhere.
        let text: String = text.chars().filter(char::is_ascii_graphic).collect();
        let rest = match text.split_once(LINK) {
            Some((_, rest)) => rest,
            None => (text == LINK.trim_end_matches('/')).then_some("")?,
        };
        Some(link::find(rest).unwrap_or_else(|| rest.to_owned()))
    }
}

impl Default for Route {
    fn default() -> Self {
        Self::Play(Kind::Mnk)
    }
}
