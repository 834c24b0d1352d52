//! Playing a friend on another device: writing, carrying and reading messages. A link or the relay
//! carries a message, and the rules for reading one are the same.

mod absence;
mod actions;
mod arrival;
mod count;
mod lines;
mod opponent;
mod own_messages;
mod reading;
mod relay;
mod rematch;
mod seals;
mod seats;
mod status;
mod view;
mod watching;
mod writing;

pub use relay::RelayEvent;
pub use view::{FriendView, Question, Sending};

use self::absence::Absence;
use self::count::Count;
use self::reading::Received;
use self::relay::Connection;
use self::rematch::Sequel;
use super::shared::store::Stamp;
use super::shared::{
    Action, Change, Command, Cue, Errand, Feature, FeatureIntent, OpenDocument, Outcome,
    RelayCommand, Response, Route, Visit, Workspace,
};
use crate::engine::{Seat, Side, go};
use crate::format::friend::{Holder, Participation};

/// All of it is about the game on the screen.
#[derive(Default)]
pub struct Online {
    key: String,
    connection: Connection,
    sequel: Sequel,
    absence: Absence,
    count: Count,
    /// A stranger's message for the other seat, with the key of its game.
    knock: Option<(String, Received)>,
    /// Whom the relay is to let into the other seat.
    admit: Option<Holder>,
    /// The friend has just come, and does not know how much time we have used.
    owes_time: bool,
    /// The fragment of the link that goes on with the game, as of the save with this stamp.
    address: Option<(Option<Stamp>, String)>,
}

#[derive(Clone, Debug)]
pub enum OnlineIntent {
    /// Shares the last message as a link.
    Send,
    /// Shares the link that goes on in another browser.
    GoOnElsewhere,
    AskForSeat(Side),
    /// Gives the friend's seat to whoever has asked for it, or does not.
    Admit(bool),
    ClaimWin,
    CallOff,
    Heard(Visit, RelayEvent),
}

impl Feature for Online {
    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let now = workspace.now;
        workspace.change(|open| {
            let outcome = actions::act(open.current_mut(), action, now)?;
            let waiting = open.kept().and_then(|kept| kept.waiting.as_deref());
            if let Some(Ok(received)) =
                waiting.filter(|_| action == Action::NextRound).map(Received::open)
            {
                reading::read_quietly(open, &received, now);
                self.owes_time = true;
            }
            Ok(outcome)
        })
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::ReadMessage(payload) => {
                arrival::open_link(workspace, Received::open(&payload)?)
            }
            Errand::Rematch => rematch::open(workspace),
            Errand::ShareWithWatchers => return share(workspace),
            _ => {}
        }
        Ok(Outcome::default())
    }

    /// Brings the clock and then the message, which reports it, into step with the moves.
    fn complete(&mut self, workspace: &mut Workspace) {
        let (now, owes_time) = (workspace.now, std::mem::take(&mut self.owes_time));
        let Some(open) = workspace.shown_mut() else { return };
        let current = open.current_mut();
        let running = current.clock.and_then(|clock| clock.clock.running());
        let is_thinking = running.is_some_and(|side| current.session.seat(side) == Seat::Local);
        let Some(friend) = &mut current.friend else { return };
        friend.status.is_present = self.connection.contact(&friend.kept) == relay::Contact::Present;
        // A new message would turn down the friend's offer.
        if owes_time && is_thinking && friend.kept.offered.is_none() {
            friend.kept.message = None;
        }
        open.follow_moves(now);
        writing::compose(open, now);
    }

    /// Stays in the room of the game on the screen, sends what is due there, and says how it stands.
    fn follow(&mut self, workspace: &mut Workspace) {
        let shown = workspace.shown().filter(|open| open.kept().is_some());
        let key = shown.map(|open| open.key.clone()).unwrap_or_default();
        if std::mem::replace(&mut self.key, key) != self.key {
            (self.absence, self.count, self.admit, self.address) = Default::default();
        }
        self.knock.take_if(|(key, _)| *key != self.key);
        self.sequel.look_for(workspace);
        for command in self.commands(workspace) {
            workspace.command(Command::Relay(command));
        }

        let now = workspace.now;
        let Some((open, kept)) = workspace.shown().and_then(|open| Some((open, open.kept()?)))
        else {
            return;
        };
        if self.address.as_ref().is_none_or(|(stamp, _)| *stamp != open.stamp()) {
            self.address =
                writing::for_going_on(open, now).map(|it| (open.stamp(), Route::link(&it)));
        }
        let absence = self.absence.follow(open.current(), self.connection.contact(kept), now);
        let next = [absence, self.count.follow(open, now)].into_iter().flatten().min();
        let status = self.status(open.current(), kept, now);
        let friend = workspace.shown_mut().and_then(|open| open.current_mut().friend.as_mut());
        friend.into_iter().for_each(|friend| friend.status.clone_from(&status));
        workspace.wake_at(next);
    }
}

impl FeatureIntent for OnlineIntent {
    type Feature = Online;

    fn update(self, online: &mut Online, workspace: &mut Workspace) -> Response {
        let (now, is_gone) = (workspace.now, online.absence.is_over(workspace.now));
        match self {
            Self::Send => send(workspace),
            Self::GoOnElsewhere => {
                let payload = workspace.shown().and_then(|open| writing::for_going_on(open, now));
                payload
                    .iter()
                    .for_each(|it| workspace.command(Command::Share(workspace.address_of(it))));
            }
            Self::AskForSeat(side) => {
                let token = workspace.random_key();
                return workspace.change(|open| Ok(seats::ask_for(open, side, token)));
            }
            Self::Admit(admits) => {
                return workspace.change(|open| online.answer_knock(open, admits, now));
            }
            Self::ClaimWin if is_gone => {
                return workspace.change(|open| Ok(absence::claim_win(open.current_mut())));
            }
            Self::CallOff if is_gone => {
                return workspace.change(|open| Ok(absence::call_off(open.current_mut())));
            }
            Self::Heard(visit, event) if online.connection.visit == Some(visit) => {
                return online.hear(workspace, event);
            }
            Self::ClaimWin | Self::CallOff | Self::Heard(..) => {}
        }
        Ok(Outcome::default())
    }

    fn is_by_browser(&self) -> bool {
        matches!(self, Self::Heard(..))
    }
}

impl Online {
    fn commands(&mut self, workspace: &Workspace) -> Vec<RelayCommand> {
        let kept = workspace.shown().and_then(OpenDocument::kept);
        let visit = kept.filter(|_| self.sequel.has_begun == Some(false)).map(|kept| Visit {
            secret: kept.secret,
            token: kept.token,
            seat: usize::from(!kept.is_host),
            is_watcher: matches!(
                kept.standing(),
                Participation::Outsider | Participation::Spectator
            ),
        });
        let mut commands = Vec::new();
        if visit != self.connection.visit {
            self.connection = Connection::to(visit);
            commands.push(RelayCommand::Join(visit));
        }
        // A message that loses a race with another tab's must not have left this one.
        if let Some(kept) = kept.filter(|_| !workspace.is_writing(&self.key)) {
            let admit = self.admit.take_if(|_| self.connection.is_seated());
            commands.extend(admit.map(RelayCommand::Admit));
            commands.extend(self.connection.send(kept));
        }
        commands
    }

    /// Puts the question once, and not again for somebody who has been refused.
    fn hear_knock(&mut self, open: &OpenDocument, received: Received) -> Outcome {
        let writer = |received: &Received| received.message.seats.map(|seats| seats.writer);
        let refused = open.kept().and_then(|kept| kept.holders?.refused);
        let asking = self.knock.as_ref().and_then(|(_, received)| writer(received));
        if [None, refused, asking].contains(&writer(&received)) {
            return Outcome::default();
        }
        self.knock = Some((open.key.clone(), received));
        Outcome::default().sounding(Cue::Move)
    }

    fn answer_knock(&mut self, open: &mut OpenDocument, admits: bool, now: u64) -> Response {
        let lineage = open.identity.lineage;
        let Some(((_, received), kept)) = self.knock.take().zip(open.kept_mut()) else {
            return Ok(Outcome::default());
        };
        self.admit = seats::answer(kept, &received.message, admits);
        // A move that came with it counts, if it fits.
        if admits && received.lineage == lineage {
            reading::read_quietly(open, &received, now);
        }
        Ok(Outcome::of(Change::Played))
    }
}

/// Shares the last message to the friend.
fn send(workspace: &mut Workspace) {
    let Some(open) = workspace.shown_mut() else { return };
    let Some(kept) = open.kept_mut() else { return };
    kept.is_sent = true;
    let payload = kept.message.clone().unwrap_or_default();
    open.note(Change::Noted);
    workspace.command(Command::Share(workspace.address_of(&payload)));
}

/// A game of Go that is over is shared as a record, once the friend has been told.
fn share(workspace: &mut Workspace) -> Response {
    let Some(open) = workspace.shown() else { return Ok(Outcome::default()) };
    if open.session().go().is_some_and(go::Game::is_over)
        && open.kept().is_some_and(|it| it.is_sent)
    {
        return workspace.share_game();
    }
    let payload = writing::for_watching(open, workspace.now).unwrap_or_default();
    workspace.command(Command::Share(workspace.address_of(&payload)));
    Ok(Outcome::default())
}
