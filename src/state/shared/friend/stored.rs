//! A friend as a save has it, and back.

use super::{Friend, Room};
use crate::format::friend::StoredFriend;

impl From<StoredFriend> for Friend {
    fn from(stored: StoredFriend) -> Self {
        let StoredFriend { secret, token, is_host, .. } = stored;
        Self {
            is_watching: stored.is_watching,
            serial: stored.serial,
            heard: stored.heard,
            message: stored.message,
            is_sent: stored.is_sent,
            previous: stored.previous,
            agreements: stored.agreements,
            asked: stored.asked,
            offered: stored.offered,
            before_agreement: stored.before_agreement,
            ..Self::new(Room { secret, token, is_host })
        }
    }
}

impl From<Friend> for StoredFriend {
    fn from(friend: Friend) -> Self {
        Self {
            secret: friend.room.secret,
            token: friend.room.token,
            is_host: friend.room.is_host,
            is_watching: friend.is_watching,
            serial: friend.serial,
            heard: friend.heard,
            agreements: friend.agreements,
            asked: friend.asked,
            before_agreement: friend.before_agreement,
            offered: friend.offered,
            message: friend.message,
            is_sent: friend.is_sent,
            previous: friend.previous,
        }
    }
}
