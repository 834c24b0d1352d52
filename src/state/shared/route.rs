//! The addresses of the page, all in the fragment so that any static host serves them.

use arrayvec::ArrayString;
use percent_encoding::percent_decode_str;

use crate::engine::Kind;
use crate::format::link;

/// What comes before the payload in a shared link.
const LINK: &str = "#/s/";
const LEARN: &str = "#/macies";
const TODAY: &str = "#/sodien";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Play(Kind),
    Rules(Kind),
    Games,
    /// The sets of problems.
    Sets,
    /// Without a topic, the list of them.
    Learn(Option<Topic>),
}

/// The id of a chapter or of a set of problems, which a level may follow, or one of these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic(ArrayString<24>);

impl Topic {
    pub const DAILY: &str = "dienas-uzdevums";
    /// The page about today's training, and its problems.
    pub const TODAY: &str = "sodien";
    pub const TRAINING: &str = "trenins";

    pub fn new(name: &str) -> Option<Self> {
        let is_plain = name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        ArrayString::from(name).ok().filter(|name| is_plain && !name.is_empty()).map(Self)
    }

    /// The name of a game's mixed problems.
    pub fn mixed(kind: Kind) -> &'static str {
        match kind {
            Kind::Mnk => "desas",
            Kind::Five => "pieci",
            Kind::Go => "go",
        }
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

impl Route {
    const FIXED: [Self; 9] = [
        Self::Play(Kind::Mnk),
        Self::Play(Kind::Five),
        Self::Play(Kind::Go),
        Self::Rules(Kind::Mnk),
        Self::Rules(Kind::Five),
        Self::Rules(Kind::Go),
        Self::Games,
        Self::Sets,
        Self::Learn(None),
    ];

    /// The lessons or problems with this id.
    pub fn learn(topic: &str) -> Self {
        Self::Learn(Topic::new(topic))
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Play(Kind::Mnk) => "#/".into(),
            Self::Play(Kind::Five) => "#/pieci".into(),
            Self::Play(Kind::Go) => "#/go".into(),
            Self::Rules(Kind::Mnk) => "#/noteikumi".into(),
            Self::Rules(Kind::Five) => "#/pieci/noteikumi".into(),
            Self::Rules(Kind::Go) => "#/go/noteikumi".into(),
            Self::Games => "#/speles".into(),
            Self::Sets => "#/majasdarbi".into(),
            Self::Learn(None) => LEARN.into(),
            Self::Learn(Some(topic)) if topic.name() == Topic::TODAY => TODAY.into(),
            Self::Learn(Some(topic)) => format!("{LEARN}/{}", topic.name()),
        }
    }

    /// An unknown fragment leads home.
    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.trim_end_matches('/');
        match fragment.strip_prefix(LEARN).and_then(|rest| rest.strip_prefix('/')) {
            Some(topic) => Self::learn(topic),
            None if fragment == TODAY => Self::learn(Topic::TODAY),
            None => {
                Self::FIXED.into_iter().find(|it| it.fragment() == fragment).unwrap_or_default()
            }
        }
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Play(kind) | Self::Rules(kind) => Some(kind),
            Self::Games | Self::Sets | Self::Learn(_) => None,
        }
    }

    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Learn(topic) => topic,
            _ => None,
        }
    }

    /// The fragment of a link with this payload.
    pub fn link(payload: &str) -> String {
        format!("{LINK}{payload}")
    }

    /// The payload of the link that `text` holds, whole or as its fragment, or what there is of
    /// one. `None` if there is no link.
    pub fn payload(text: &str) -> Option<String> {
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
