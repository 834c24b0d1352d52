//! A game with a friend: its panel in the game's screen, and the connection to the relay.

mod panel;
mod qr_code;
mod relay;

use leptos::prelude::*;

use self::panel::FriendPanel;
use super::features::Part;
use crate::state::online::Online;

pub const PART: Part = Part {
    run: relay::run,
    ..Part::new::<Online>(|views, _| {
        views.of(Online::view).map(|friend| view! { <FriendPanel friend /> }).into_any()
    })
};
