//! What a set's members are, and what is wrong with them. Each is read once, however long the set.

use std::collections::HashMap;
use std::ops::Range;

use crate::engine::Game;
use crate::format::save::Member;
use crate::state::shared::BoardView;
use crate::state::shared::check::Fault;
use crate::state::shared::puzzle::Problem;
use crate::text::{Text, t};

/// A warning names so many problems.
const NAMED_DOUBTS: usize = 24;

#[derive(Default)]
pub struct Inventory {
    pub members: Vec<Member>,
    /// By member.
    facts: Vec<Facts>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    id: Option<u32>,
    is_problem: bool,
    is_guessed: bool,
    /// In a collection of games, and among problems.
    faults: [Option<Fault>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub index: usize,
    pub title: String,
    pub board: Option<BoardView>,
    pub is_problem: bool,
    /// Its fault, or that its answer is only guessed.
    pub warning: Option<Text>,
}

impl Inventory {
    /// False if they are as they were.
    pub fn update(&mut self, members: Vec<Member>) -> bool {
        if members.iter().map(Member::text).eq(self.members.iter().map(Member::text)) {
            return false;
        }
        let known: HashMap<_, _> = self.members.iter().map(Member::text).zip(&self.facts).collect();
        let facts =
            |it: &Member| known.get(it.text()).map_or_else(|| Facts::of(it), |&&facts| facts);
        (self.facts, self.members) = (members.iter().map(facts).collect(), members);
        true
    }

    pub fn ids(&self) -> Vec<Option<u32>> {
        self.facts.iter().map(|facts| facts.id).collect()
    }

    pub fn faults(&self) -> Vec<Option<Fault>> {
        let is_set = self.facts.iter().any(|facts| facts.is_problem);
        self.facts.iter().map(|facts| facts.faults[usize::from(is_set)]).collect()
    }

    /// Names the problems whose answer is only guessed.
    pub fn doubts(&self) -> Option<Text> {
        let guessed = (1_usize..).zip(&self.facts).filter(|(_, facts)| facts.is_guessed);
        let numbers = Text::join(", ", guessed.take(NAMED_DOUBTS).map(|(number, _)| number.into()));
        (!numbers.is_empty()).then(|| t!(answers_guessed, numbers = numbers))
    }

    pub fn cards(&self, indexes: Range<usize>) -> Vec<Card> {
        let faults = self.faults();
        indexes.map(|index| self.card(index, faults[index])).collect()
    }

    fn card(&self, index: usize, fault: Option<Fault>) -> Card {
        let (member, Facts { is_problem, is_guessed, .. }) =
            (&self.members[index], self.facts[index]);
        let game = member.unpack().ok().map(|it| it.game);
        let diagram = |game: &Game| match Problem::of(game.borrowed()) {
            Some(problem) => problem.diagram(&[]),
            None => BoardView::of(game.borrowed()),
        };
        let warning = fault.map(Fault::text).or(is_guessed.then(|| t!(card_guessed)));
        Card {
            index,
            title: game.as_ref().map_or_else(|| member.label.clone(), Game::title),
            board: game.as_ref().map(diagram),
            is_problem,
            warning: warning.map(Text::capitalised),
        }
    }
}

impl Facts {
    fn of(member: &Member) -> Self {
        let Ok(game) = member.unpack().map(|it| it.game) else {
            return Self { faults: [Some(Fault::Unopenable); 2], ..Self::default() };
        };
        let problem = Problem::of(game.borrowed());
        Self {
            id: problem.as_ref().and_then(Problem::id),
            is_problem: problem.is_some(),
            is_guessed: problem.is_some_and(|it| it.solution.is_guessed),
            faults: [false, true].map(|is_set| Fault::of(game.borrowed(), is_set)),
        }
    }
}
