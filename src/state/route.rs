//! The addresses of the page, all in the fragment so that any static host serves them.

use crate::engine::Kind;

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
        Self::ALL.into_iter().find(named).unwrap_or(Self::Play(Kind::Mnk))
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Play(kind) | Self::Rules(kind) => Some(kind),
            Self::Games => None,
        }
    }

    pub fn is_link(fragment: &str) -> bool {
        Self::payload(fragment).is_some()
    }

    pub(super) fn link(payload: &str) -> String {
        format!("{LINK}{payload}")
    }

    /// The payload of a shared link, given whole or as its fragment.
    pub(super) fn payload(address: &str) -> Option<&str> {
        match address.split_once(LINK) {
            Some((_, payload)) => Some(payload.trim()),
            None => (address == LINK.trim_end_matches('/')).then_some(""),
        }
    }
}
