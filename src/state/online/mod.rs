//! Playing a friend on another device: reading their messages, and carrying ours. A link or the
//! relay carries a message, and the rules for reading one are the same.

mod arrival;
mod reading;
mod relay;
mod view;

pub use relay::RelayEvent;
pub use view::{FriendView, Sending};

use self::relay::Connection;
use super::shared::friend::{Contact, Room};
use super::shared::{
    Command, Errand, Feature, FeatureIntent, Outcome, RelayCommand, Response, Workspace, store,
};

#[derive(Default)]
pub struct Online {
    connection: Connection,
    rematch: Rematch,
}

/// Whether the game on the screen has been followed by the next one, which then has the room.
#[derive(Default)]
struct Rematch {
    /// The game's key, and the store's revision when that was last asked.
    asked: (String, u32),
    /// `None` until the first answer.
    has_begun: Option<bool>,
}

#[derive(Clone, Debug)]
pub enum OnlineIntent {
    /// Shares the last message as a link.
    Send,
    Heard(Room, RelayEvent),
}

impl Feature for Online {
    /// Stays in the room of the game on the screen, and posts what is due there.
    fn follow(&mut self, workspace: &mut Workspace) {
        self.look_for_rematch(workspace);
        let open = workspace.shown();
        let friend = open.and_then(|open| open.current().friend.as_ref());
        let room = friend.filter(|_| self.rematch.has_begun == Some(false)).map(|it| it.room);
        let joining = (room != self.connection.room).then(|| {
            self.connection = Connection::to(room);
            RelayCommand::Join(room)
        });
        // A message that loses a race with another tab's must not have left this one.
        let is_settled = open.is_some_and(|open| !workspace.is_writing(&open.key));
        let post = friend.filter(|_| is_settled).and_then(|friend| self.connection.post(friend));
        for command in joining.into_iter().chain(post) {
            workspace.command(Command::Relay(command));
        }
        if let Some(friend) = workspace.shown_mut().and_then(|it| it.current_mut().friend.as_mut())
        {
            friend.contact = match self.rematch.has_begun {
                Some(true) => Contact::Finished,
                _ => self.connection.contact(),
            };
        }
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::ReadMessage(payload) => arrival::open_link(workspace, &payload)?,
            Errand::Rematch => arrival::open_rematch(workspace),
            _ => {}
        }
        Ok(Outcome::default())
    }
}

impl FeatureIntent for OnlineIntent {
    type Feature = Online;

    fn update(self, online: &mut Online, workspace: &mut Workspace) -> Response {
        match self {
            Self::Send => workspace.send_message(),
            Self::Heard(room, event) if online.connection.room == Some(room) => {
                return online.connection.hear(workspace, event);
            }
            Self::Heard(..) => {}
        }
        Ok(Outcome::default())
    }

    fn is_by_browser(&self) -> bool {
        matches!(self, Self::Heard(..))
    }
}

impl Online {
    fn look_for_rematch(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.shown().filter(|open| open.current().friend.is_some()) else {
            return self.rematch = Rematch::default();
        };
        let asked = (open.key.clone(), workspace.revision());
        if asked == self.rematch.asked {
            return;
        }
        self.rematch.has_begun.take_if(|_| asked.0 != self.rematch.asked.0);
        self.rematch.asked = asked.clone();
        if !open.session().game().is_over() {
            return self.rematch.has_begun = Some(false);
        }
        let key = store::first_key(arrival::next_lineage(open.identity.lineage));
        workspace.find_for(store::Request::Read(vec![key]), move |online: &mut Self, _, saves| {
            if online.rematch.asked.0 == asked.0 {
                online.rematch.has_begun =
                    Some(saves.0.iter().any(|it| it.listing.deleted.is_none()));
            }
            Ok(Outcome::default())
        });
    }
}
