//! What the opponents' workers do with a request, free of the web. Each keeps its bot from one
//! request to the next, so that a search builds on the last one, and a review goes on.

use std::sync::Arc;

use crate::analysis::{Network, Place, Reading};
use crate::bot::go::{BadNetwork, Choice, Suggester, Weights};
use crate::bot::review::{self, Playable, ProofReview, Prover};
use crate::bot::{self, Budget};
use crate::engine::{Grade, Side, go, mnk};
use crate::format::unread::Unread;
use crate::format::worker::{Advice, Answer, Reply, Request, SentReason, Survey, Task};

/// A survey gives a first answer after one part in so many of its time.
const FIRST_LOOK_ONE_IN: u32 = 6;

/// Reads in milliseconds.
type Clock<'a> = &'a dyn Fn() -> f64;
/// Work that goes on from one request to the next, with the game and the network that it is for.
type Kept<T> = Option<((String, Network), T)>;

#[derive(Default)]
pub struct MnkService {
    bot: Option<bot::mnk::Bot>,
    review: Kept<ProofReview<mnk::Position>>,
}

impl MnkService {
    pub fn answer(
        &mut self,
        request: &Request,
        position: &mnk::Position,
        clock: Clock,
    ) -> Option<Reply> {
        let budget = Budget::time(request.millis, clock);
        let bot = self.bot.get_or_insert_with(|| bot::mnk::Bot::new(request.seed));
        Some(match request.task {
            Task::Move(grade) => {
                let grade = Grade::new(grade)?;
                if let Some(choice) = bot.choose_colour(position, grade, &budget) {
                    return Some(Answer::Choose(choice).into());
                }
                let decision = bot.choose(position, grade, &budget)?;
                let answer = Answer::Move(Some(decision.advice.point.into()));
                Reply { work: decision.nodes, ..answer.into() }
            }
            Task::Hint => {
                let mnk::Advice { point, reason, proof } =
                    bot.choose(position, Grade::HIGHEST, &budget)?.advice;
                let advice = Advice {
                    play: Some(point.into()),
                    reason: reason.map(SentReason),
                    at_stake: Vec::new(),
                    reading: Reading::proved(proof, position.to_move()),
                };
                Answer::Hint(advice).into()
            }
            Task::Prove(_) => {
                let review = resume(&mut self.review, request, || {
                    // What the solver remembers of the game would change what it proves.
                    *bot = bot::mnk::Bot::new(0);
                    ProofReview::new(position.clone())
                });
                prove(review, bot, &budget)
            }
            Task::Read(_) => Answer::Read(review::read(position, bot), Reading::Unknown).into(),
            Task::Survey | Task::Find(_) | Task::Suggest(_) => return None,
        })
    }
}

#[derive(Default)]
pub struct GoService {
    bot: Option<bot::go::Bot>,
    strong: Option<Arc<Weights>>,
    review: Kept<ProofReview<go::Position>>,
    suggester: Kept<Suggester>,
}

impl GoService {
    /// Takes the file of the strong network.
    pub fn load(&mut self, file: &[u8]) -> Result<(), BadNetwork> {
        self.strong = Some(Weights::unpack(file)?.into());
        Ok(())
    }

    /// Any answer before the last goes to `send`.
    pub fn answer(
        &mut self,
        request: &Request,
        position: &go::Position,
        clock: Clock,
        send: &dyn Fn(Reply),
    ) -> Option<Reply> {
        let bot = self.bot.get_or_insert_with(|| bot::go::Bot::new(request.seed));
        self.strong.take().into_iter().for_each(|weights| bot.load(weights));
        let budget = Budget::time(request.millis, clock);
        Some(match request.task {
            Task::Move(grade) => {
                let decision = bot.choose(position, Grade::new(grade)?, &budget);
                let answer = match decision.choice {
                    Choice::Play(play) => Answer::Move(play.point().map(Place::from)),
                    Choice::Resign => Answer::Resign,
                };
                Reply { work: decision.visits, ..answer.into() }
            }
            Task::Hint => {
                let play = bot.hint(position, &budget);
                let bot::go::Advice { play, at_stake, reading } = bot.explain(position, play);
                let (play, at_stake) = (play.point().map(Place::from), Place::list(at_stake));
                Answer::Hint(Advice { play, reason: None, at_stake, reading }).into()
            }
            Task::Survey => {
                // An estimate is shown at once and then refined. Dead stones are marked only once.
                if position.phase() == go::Phase::Playing {
                    let brief = Budget::time(request.millis / FIRST_LOOK_ONE_IN, clock);
                    send(Reply { more: true, ..survey(bot, position, &brief).into() });
                }
                survey(bot, position, &budget).into()
            }
            Task::Prove(_) => {
                let review =
                    resume(&mut self.review, request, || ProofReview::new(position.clone()));
                prove(review, bot, &budget)
            }
            Task::Find(question) => {
                Answer::Find(Unread::new(&bot.find(position, question, request.network, clock)))
                    .into()
            }
            Task::Read(better) => {
                let better = better.and_then(|place| place.on(position.setup().size()));
                let [tried, better] = bot.read(position, better);
                Answer::Read(tried, better).into()
            }
            Task::Suggest(_) => {
                let begin = || Suggester::new(bot, position, request.network);
                let suggester = resume(&mut self.suggester, request, begin);
                Answer::Suggest(Unread::new(&suggester.think(bot, &budget))).into()
            }
        })
    }
}

/// The work for the request's game: that which is kept, or else new work.
fn resume<'a, T>(kept: &'a mut Kept<T>, request: &Request, begin: impl FnOnce() -> T) -> &'a mut T {
    let subject = (request.game.clone(), request.network);
    kept.take_if(|(old, _)| *old != subject);
    &mut kept.get_or_insert_with(|| (subject, begin())).1
}

fn prove<P: Playable>(
    review: &mut ProofReview<P>,
    bot: &mut impl Prover<P>,
    budget: &Budget,
) -> Reply {
    while !review.analysis().is_complete() && budget.used(0) < 1.0 {
        review.step(bot);
    }
    Answer::Prove(Unread::new(review.analysis())).into()
}

fn survey(bot: &mut bot::go::Bot, position: &go::Position, budget: &Budget) -> Answer {
    let found = bot.survey(position, budget);
    let [black, white] = Side::BOTH.map(|side| Place::list(found.owned[side]));
    Answer::Survey(Survey { black, white, dead: Place::list(found.dead), lead: found.lead_halves })
}
