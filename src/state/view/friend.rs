//! What there is to show of a game with a friend.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendView {
    pub contact: Contact,
    pub is_watching: bool,
    /// The friend waits for an answer.
    pub asks_undo: bool,
    /// `None` while no link is needed.
    pub sending: Option<Sending>,
    /// The payload of the link to send.
    pub letter: String,
}

/// How the friend can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Connecting,
    NoRelay,
    RelayDown,
    /// The relay keeps our move for them.
    Away,
    Present,
    /// The two have gone on to the next game.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sending {
    /// Before the inviter's first move.
    Invitation,
    Due,
    /// The link has gone out, and may be sent once more.
    Again,
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    You,
    Sending,
    Friend,
}

/// An offer, without its particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Undo,
    Resume,
    Count,
}

/// Whose a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    You,
    Friend,
    Present,
    Away,
}
