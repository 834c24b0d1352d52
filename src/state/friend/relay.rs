//! The state of the line to the relay, which carries letters while their game is on the screen.

use super::{arrival, own_side, reading};
use crate::engine::Ply;
use crate::format::friend::{Friend, Key};
use crate::format::link::{self, Link};
use crate::state::Remark;
use crate::state::library::Library;
use crate::state::open_game::OpenGame;
use crate::state::session::{Change, Effect, Outcome};
use crate::state::view::Contact;

/// Where to connect, and as whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub secret: Key,
    pub token: Key,
    /// 0 is the host's.
    pub seat: usize,
}

#[derive(Clone, Debug)]
pub enum RelayEvent {
    /// The site has no relay.
    Absent,
    /// It cannot be reached, or has refused us.
    Down,
    /// `posts` are the latest of each seat, deciphered.
    Welcome {
        is_seated: bool,
        posts: [Option<String>; 2],
    },
    Presence([bool; 2]),
    Post {
        seat: usize,
        text: String,
    },
}

#[derive(Default)]
pub struct Line {
    room: Option<Room>,
    state: State,
    present: [bool; 2],
}

#[derive(Default)]
enum State {
    #[default]
    Connecting,
    Absent,
    Down,
    /// With the serial of our letter that the relay holds.
    Open(u32),
}

impl Line {
    /// Call with the game on the screen whenever that may have changed.
    pub fn follow(&mut self, library: &Library, open: Option<&OpenGame>) {
        let open = open.filter(|open| !arrival::has_rematch(library, open));
        let room = open.and_then(|open| open.details.friend.as_ref()).map(Room::of);
        if room != self.room {
            *self = Self { room, ..Self::default() };
        }
    }

    pub fn room(&self) -> Option<Room> {
        self.room
    }

    pub fn contact(&self) -> Contact {
        match (&self.state, self.room) {
            (_, None) => Contact::Finished,
            (State::Connecting, _) => Contact::Connecting,
            (State::Absent, _) => Contact::NoRelay,
            (State::Down, _) => Contact::RelayDown,
            (State::Open(_), Some(room)) if self.present[1 - room.seat] => Contact::Present,
            (State::Open(_), _) => Contact::Away,
        }
    }

    /// What the relay should hold of ours, if it does not yet.
    pub fn post(&self, friend: &Friend) -> Option<String> {
        let is_due =
            matches!(self.state, State::Open(held) if held < friend.serial) && !friend.is_watching;
        friend.letter.clone().filter(|_| is_due)
    }

    pub fn hear(
        &mut self,
        library: &mut Library,
        open: &mut OpenGame,
        event: RelayEvent,
    ) -> Outcome {
        let posts = match event {
            RelayEvent::Absent => return Ok(self.enter(State::Absent)),
            RelayEvent::Down => return Ok(self.enter(State::Down)),
            RelayEvent::Presence(present) => {
                self.present = present;
                return Ok(Effect::default());
            }
            RelayEvent::Welcome { is_seated, posts } => {
                self.state = State::Open(0);
                take_seat(library, open, is_seated);
                posts
                    .into_iter()
                    .enumerate()
                    .filter_map(|(seat, text)| Some((seat, text?)))
                    .collect()
            }
            RelayEvent::Post { seat, text } => vec![(seat, text)],
        };
        let mut outcome = Ok(Effect::default());
        for (seat, text) in &posts {
            let Ok(link) = link::read_shared(text) else { continue };
            for link in link.previous().into_iter().chain([link]) {
                match self.deliver(library, open, *seat, link) {
                    Ok(Effect { change: Change::Nothing, remark: None, .. }) => {}
                    news => outcome = news,
                }
            }
        }
        outcome
    }

    fn enter(&mut self, state: State) -> Effect {
        (self.state, self.present) = (state, [false; 2]);
        Effect::default()
    }

    fn deliver(
        &mut self,
        library: &mut Library,
        open: &mut OpenGame,
        seat: usize,
        link: Link,
    ) -> Outcome {
        let (Some(letter), Some(room), Some(friend)) =
            (&link.letter, self.room, &mut open.details.friend)
        else {
            return Ok(Effect::default());
        };
        if letter.secret != room.secret || letter.is_from_host != (seat == 0) {
            return Ok(Effect::default());
        }
        if seat == room.seat && !friend.is_watching {
            self.state = State::Open(letter.serial);
            // An invitation reaches nobody through the relay.
            if letter.serial >= friend.serial && friend.heard > 0 && !friend.is_sent {
                friend.is_sent = true;
                library.save(open, Change::Aside);
            }
            return Ok(Effect::default());
        }
        if link.lineage == open.details.lineage {
            let effect = reading::read(open, letter, &link.game, library.now())?;
            library.save(open, effect.change);
            return Ok(effect);
        }
        let had_rematch = arrival::has_rematch(library, open);
        if link.lineage == arrival::rematch_lineage(open) && open.session.game().is_over() {
            arrival::arrive(library, link.lineage, letter, &link.game)?;
        }
        let is_news = !had_rematch && arrival::has_rematch(library, open);
        Ok(Effect { remark: is_news.then_some(Remark::RematchBegun), ..Effect::default() })
    }
}

impl Room {
    fn of(&Friend { secret, token, is_host, .. }: &Friend) -> Self {
        Self { secret, token, seat: usize::from(!is_host) }
    }
}

/// A device that finds its seat taken gives up the move that it has not yet sent.
fn take_seat(library: &mut Library, open: &mut OpenGame, is_seated: bool) {
    let Some(friend) = open.details.friend.as_mut().filter(|it| it.is_watching == is_seated) else {
        return;
    };
    (friend.is_watching, friend.offered) = (!is_seated, None);
    friend.asked.clear();
    let game = open.session.game();
    let (me, mut line) = (own_side(game.players()), game.plies());
    if !is_seated && !friend.is_sent {
        line.pop_if(|ply| matches!(*ply, Ply::Move(side, _) | Ply::Resign(side) if side == me));
        friend.is_sent = true;
        open.take_over(game.along(&line).unwrap_or(game));
    }
    library.save(open, Change::Aside);
}
