//! The best few moves in a position, by a search that goes on from one request to the next.

use super::appraisal::{begin, evaluator, likely_line, point_at, unfillable_lead};
use crate::analysis::{Network, Place, Reading, Suggestion, Suggestions};
use crate::bot::Budget;
use crate::bot::go::Bot;
use crate::bot::go::board::Vertex;
use crate::bot::go::mcts::{Candidate, Ponder};
use crate::bot::go::survey::LIKELY_HOLD;
use crate::bot::review::Playable;
use crate::engine::PerSide;
use crate::engine::go::{Phase, Position};

const SHOWN: usize = 4;
/// More no longer change the picture, and would only drain a battery.
const ENOUGH_VISITS: u64 = 1200;
/// The moves of a line, at least and at most.
const SHORTEST_LINE: usize = 4;
const LONGEST_LINE: usize = 10;

pub(crate) struct Suggester {
    position: Position,
    /// Or the lead of a game that is over.
    search: Result<Box<Ponder>, f32>,
    /// The network's favourites, which are looked into however they begin.
    favourites: Vec<Vertex>,
    network: Network,
}

impl Suggester {
    pub fn new(bot: &mut Bot, position: &Position, network: Network) -> Self {
        bot.select(network);
        let search = begin(bot, position).map(Box::new);
        let mut favourites = Vec::new();
        if let Ok(ponder) = &search {
            favourites.extend(ponder.root.priors.iter().map(|&(vertex, _)| vertex));
            favourites.sort_by(|&one, &other| ponder.prior(other).total_cmp(&ponder.prior(one)));
            favourites.truncate(SHOWN);
        }
        Self { position: position.clone(), search, favourites, network }
    }

    pub fn think(&mut self, bot: &mut Bot, budget: &Budget) -> Suggestions {
        bot.select(self.network);
        let Self { position, search, favourites, .. } = self;
        let ponder = match search {
            Ok(ponder) => ponder,
            Err(lead) => {
                let (moves, owned) = Default::default();
                return Suggestions { moves, reading: Reading::lead(*lead), owned, is_final: true };
            }
        };
        for work in 0.. {
            let least = ponder.visits().isqrt();
            let neglected = favourites.iter().copied().find(|&it| ponder.visits_of(it) < least);
            let has_all = favourites.iter().all(|&it| ponder.visits_of(it) > 0);
            if ponder.visits() >= ENOUGH_VISITS || has_all && budget.used(work) >= 1.0 {
                break;
            }
            ponder.visit(&mut evaluator(bot, position), neglected);
        }
        let owned = ponder.ownership.owned(position, LIKELY_HOLD);
        Suggestions {
            moves: if position.phase() == Phase::Playing {
                best_few(bot, position, ponder)
            } else {
                Vec::new()
            },
            reading: Reading::lead(
                ponder.value().lead - unfillable_lead(position, &ponder.ownership),
            ),
            owned: PerSide::from_fn(|side| Place::list(owned[side])),
            is_final: ponder.visits() >= ENOUGH_VISITS || position.phase() != Phase::Playing,
        }
    }
}

/// The most visited moves, in the order of what they keep.
fn best_few(bot: &mut Bot, position: &Position, ponder: &Ponder) -> Vec<Suggestion> {
    let lead = |it: &Candidate| ponder.root.board.turn.mover.sign() as f32 * it.value.lead;
    let mut candidates = ponder.candidates();
    candidates.truncate(SHOWN);
    // A move that has been searched less may look better only for that reason.
    let best = candidates.first().map_or(0.0, lead);
    let suggest = |candidate: &Candidate| {
        let (first, expected) =
            (point_at(position, candidate.vertex), ponder.line(candidate.vertex));
        let (mut after, length) =
            (position.clone(), expected.len().clamp(SHORTEST_LINE, LONGEST_LINE));
        after.try_move(first).then_some(())?;
        let sequel = likely_line(bot, &after, expected.get(1..)?, length - 1);
        let loss = (10.0 * (best - lead(candidate))).round() as u16;
        Some(Suggestion { line: [vec![first.map(Place::from)], sequel].concat(), loss })
    };
    let mut moves: Vec<_> = candidates.iter().filter_map(suggest).collect();
    moves.sort_by_key(|suggestion| suggestion.loss);
    moves
}
