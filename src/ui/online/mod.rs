//! A game with a friend: its panel in the game's screen, and the connection to the relay.

mod panel;
mod relay;

use leptos::prelude::*;

use self::panel::FriendPanel;
use super::features::{Part, style};
use crate::state::online::Online;

pub const PART: Part = Part {
    style: style!("friend", "qr-code"),
    run: relay::run,
    ..Part::new::<Online>(|views, _| {
        views.of(Online::view).map(|friend| view! { <FriendPanel friend /> }).into_any()
    })
};
