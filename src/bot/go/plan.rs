//! What to search on a turn: which moves, to what end, and by which evaluator.

use fastrand::Rng;

use super::board::{FastBoard, Vertex, VertexMap};
use super::ending::Ending;
use super::mcts::priors::{self, Priors};
use super::mcts::{Mirror, Objective, Root};
use super::nn::Prediction;
use super::ownership::Ownership;
use super::scoring::Scoring;
use super::strength::Strength;
use crate::engine::PointSet;
use crate::engine::go::{Position, Rules};

/// Near the end, this much of the prior is spread evenly: the network never fills territory.
const EVEN_SHARE: f32 = 0.3;
/// Each prior grows by up to this share at random, so that games differ.
const NOISE: f32 = 0.4;

pub struct Plan<'a> {
    position: &'a Position,
    board: &'a FastBoard,
    priors: Priors,
    ending: Ending,
}

impl<'a> Plan<'a> {
    pub fn new(position: &'a Position, board: &'a FastBoard, prediction: &Prediction) -> Self {
        let (scoring, layout) = (Scoring::new(position.setup()), board.layout());
        let is_allowed = |&point: &_| {
            scoring.allows(board, layout.vertex_of(point)) && position.check(point).is_ok()
        };
        let allowed: PointSet = position.board().empty().iter().filter(is_allowed).collect();
        let ending =
            Ending::new(position, board, allowed, &Ownership::predicted(board, prediction));
        let priors = priors::weigh(board, scoring, prediction, layout.vertices_of(allowed));
        Self { position, board, priors, ending }
    }

    pub fn is_near_end(&self) -> bool {
        self.ending.is_near(self.board)
    }

    /// Whether the position is one that the network was not taught to judge.
    pub fn needs_playouts(&self) -> bool {
        match self.position.setup().rules() {
            Rules::Capture(_) => true,
            Rules::Simple => self.is_near_end(),
            Rules::Japanese | Rules::Chinese => false,
        }
    }

    /// The likeliest move that a player of this strength notices, unless none is left that may
    /// gain something. Whether to pass is never decided without a search.
    pub fn first_thought(&self, strength: Strength, rng: &mut Rng) -> Option<Vertex> {
        let open = self.board.layout().vertices_of(self.ending.open - self.ending.home);
        let is_worthwhile = |vertex: &Vertex| open.contains(vertex) || self.answers_atari(*vertex);
        let stones = self.priors.iter().map(|&(vertex, _)| vertex).filter(|&at| at != Vertex::PASS);
        let mut moves = Vec::new();
        if !open.is_empty() && self.position.passes() == 0 && strength.is_careless(rng) {
            let enemy = self.board.turn.mover.opponent();
            let leans = |at| self.board.pattern(at).touches(enemy);
            moves.extend(stones.clone().filter(|&at| leans(at) || self.answers_atari(at)));
        }
        if moves.is_empty() {
            moves.extend(stones.filter(is_worthwhile));
        }
        let noticed = strength.notice(self.board, &moves, rng);
        self.likeliest(|vertex| noticed.contains(&vertex))
    }

    /// The network's choice among those of these points where a stone is safe.
    pub fn likeliest_safe(&self, points: PointSet) -> Option<Vertex> {
        let vertices = self.board.layout().vertices_of(points);
        self.likeliest(|vertex| vertices.contains(&vertex) && self.board.is_safe(vertex))
    }

    fn likeliest(&self, is_wanted: impl Fn(Vertex) -> bool) -> Option<Vertex> {
        let wanted = self.priors.iter().filter(|&&(vertex, _)| is_wanted(vertex));
        wanted.max_by(|one, other| one.1.total_cmp(&other.1)).map(|&(vertex, _)| vertex)
    }

    /// Whether a move runs from an atari that the last move gave, worth it or not.
    fn answers_atari(&self, vertex: Vertex) -> bool {
        let (board, turn) = (self.board, self.board.turn);
        turn.last() != Vertex::PASS
            && board.neighbours(turn.last()).into_iter().any(|stone| {
                board.colour(stone) == turn.mover && board.atari_point(stone) == Some(vertex)
            })
            && board.is_safe(vertex)
    }

    pub fn root(&self, rng: &mut Rng) -> Root {
        let (position, board) = (self.position, self.board);
        let mut root = Root {
            board: board.clone(),
            priors: self.priors.clone(),
            penalties: VertexMap::default(),
            objective: Objective::Win,
            mirror: Mirror::detect(position),
        };
        if self.is_near_end() {
            root.penalties = self.ending.penalties(position, board);
            root.priors = self.evened_priors(self.ending.open.is_empty());
            // The network's win rate is too jumpy for a penalty to outweigh in a close count.
            if !self.needs_playouts() {
                root.objective = Objective::Points;
            }
        } else if root.priors.len() > 1 {
            root.priors.retain(|&(vertex, _)| vertex != Vertex::PASS);
        }
        if let Some(mirror) = root.mirror {
            mirror.adjust(board, &mut root.priors);
        }
        root.priors.iter_mut().for_each(|(_, prior)| *prior *= 1.0 + NOISE * rng.f32());
        priors::normalise(&mut root.priors);
        root
    }

    /// The same root for playouts that seek anything better than passing.
    pub fn last_look(&self, root: Root) -> Root {
        Root { priors: self.evened_priors(false), objective: Objective::Win, ..root }
    }

    fn evened_priors(&self, is_pass_likely: bool) -> Priors {
        let even = EVEN_SHARE / self.priors.len() as f32;
        let evened = |&(vertex, prior): &(Vertex, f32)| match vertex {
            Vertex::PASS if is_pass_likely => (vertex, 1.0),
            _ => (vertex, (1.0 - EVEN_SHARE) * prior + even),
        };
        self.priors.iter().map(evened).collect()
    }
}
