//! Checking a set before it goes out: which of its members a pupil could do nothing with.

use super::puzzle::Problem;
use super::{Outcome, Refusal, Response, Stage, Workspace};
use crate::engine::{Flag, Game, GameRef, Kind, NodeId};
use crate::format::save::Member;
use crate::text::{Text, t};

/// A refusal names so many, and counts the rest.
const NAMED_FAULTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unopenable,
    Blank,
    NoAnswer,
}

impl Fault {
    /// Among problems, a position with neither moves nor words is one that lacks its answer.
    pub fn of(game: GameRef, is_set: bool) -> Option<Self> {
        let has_stones = game.stones_at(NodeId::ROOT).iter().any(|stones| !stones.is_empty());
        let has_words = game.said(NodeId::ROOT).is_some_and(|said| said.has_words());
        let (problem, is_bare) = (Problem::of(game), game.nodes() == 1);
        match problem {
            _ if is_bare && !has_stones && (problem.is_some() || !has_words) => Some(Self::Blank),
            Some(problem) => (!problem.solution.has_answer()).then_some(Self::NoAnswer),
            None => (is_set && is_bare && !is_declined(game)).then_some(Self::NoAnswer),
        }
    }

    pub fn text(self) -> Text {
        match self {
            Self::Unopenable => t!(fault_unopenable),
            Self::Blank => t!(fault_blank),
            Self::NoAnswer => t!(fault_no_answer),
        }
    }
}

/// The teacher has said that it is no problem.
fn is_declined(game: GameRef) -> bool {
    game.said(NodeId::ROOT).is_some_and(|said| said.has(Flag::NoQuestion))
}

/// Each member's game, or why it is not fit to be sent.
pub fn check(members: &[Member]) -> Vec<Result<Game, Fault>> {
    let games: Vec<_> = members.iter().map(|member| member.unpack().map(|it| it.game)).collect();
    let is_set = games.iter().flatten().any(|game| game.question().is_some());
    let check = |game: Result<Game, _>| {
        let game = game.or(Err(Fault::Unopenable))?;
        Fault::of(game.borrowed(), is_set).map_or(Ok(game), Err)
    };
    games.into_iter().map(check).collect()
}

/// Whether a link to the fit members has all that a link can carry.
pub fn is_whole(checked: &[Result<Game, Fault>]) -> bool {
    checked.iter().all(|it| matches!(it, Ok(_) | Err(Fault::Unopenable)))
}

/// Names the members that have a fault, if any has.
pub fn name_faults(faults: impl Iterator<Item = Option<Fault>>) -> Option<Refusal> {
    let faults: Vec<_> =
        (1_usize..).zip(faults).filter_map(|(number, it)| Some((number, it?))).collect();
    let name =
        |&(number, fault): &(usize, Fault)| t!(fault_of, number = number, fault = fault.text());
    let more = faults.len().checked_sub(NAMED_FAULTS).filter(|&more| more > 0);
    let named = faults.iter().take(NAMED_FAULTS).map(name);
    Some(Text::join(" ", named.chain(more.map(|more| t!(more_faults, more = more)))))
        .filter(|it| !it.is_empty())
}

impl Workspace {
    /// Shares the set or the collection on the screen. If a member has a fault, it leads to the
    /// set's page instead, unless such members are to be left out.
    pub fn share_members(&mut self, leaves_out: bool) -> Response {
        let Some(open) = self.shown() else { return Ok(Outcome::default()) };
        let checked = check(&open.members());
        let faults = name_faults(checked.iter().map(|game| game.as_ref().err().copied()));
        let (is_whole, mut games) = (is_whole(&checked), checked.into_iter().flatten());
        match games.next().filter(|_| leaves_out || faults.is_none()) {
            Some(first) => self.share_games(first, games.collect(), is_whole),
            None => {
                self.show(Kind::Go, Stage::Set);
                Err(faults.map_or_else(|| t!(set_is_empty), |faults| t!(not_sent, faults = faults)))
            }
        }
    }
}
