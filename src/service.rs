//! What the opponents' workers do with a request, free of the web. Each keeps its bot from one
//! request to the next, so that a search builds on the last one, and a review goes on.

use crate::analysis::{Place, Reading};
use crate::bot::go::{Choice, Review};
use crate::bot::review::{self, ProofReview};
use crate::bot::{self, Budget};
use crate::engine::{Grade, Level, Side, go, mnk};
use crate::format::unread::Unread;
use crate::format::worker::{Advice, Answer, Reply, Request, SentReason, Survey, Task};

/// A survey gives a first answer after one part in so many of its time.
const FIRST_LOOK_ONE_IN: u32 = 6;

/// Reads in milliseconds.
type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Default)]
pub struct MnkService {
    bot: Option<bot::mnk::Bot>,
    /// With the payload of its game.
    review: Option<(String, ProofReview<mnk::Position>)>,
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
                let decision = bot.choose(position, Grade::new(grade)?.level(), &budget)?;
                let answer = Answer::Move(Some(decision.advice.point.into()));
                Reply { work: decision.nodes, ..answer.into() }
            }
            Task::Hint => {
                let mnk::Advice { point, reason, proof } =
                    bot.choose(position, Level::Hard, &budget)?.advice;
                let advice = Advice {
                    play: Some(point.into()),
                    reason: reason.map(SentReason),
                    at_stake: Vec::new(),
                    reading: Reading::proved(proof, position.to_move()),
                };
                Answer::Hint(advice).into()
            }
            Task::Review(_) => {
                let review = resume(&mut self.review, request, || {
                    // What the solver remembers of the game would change what it proves.
                    *bot = bot::mnk::Bot::new(0);
                    ProofReview::new(position.clone())
                });
                while !review.analysis().is_complete() && budget.used(0) < 1.0 {
                    review.step(bot);
                }
                Answer::Review(Unread::new(review.analysis())).into()
            }
            Task::Read => Answer::Read(review::read(position, bot)).into(),
            Task::Survey => return None,
        })
    }
}

#[derive(Default)]
pub struct GoService {
    bot: Option<bot::go::Bot>,
    /// With the payload of its game.
    review: Option<(String, Review)>,
}

impl GoService {
    /// Any answer before the last goes to `send`.
    pub fn answer(
        &mut self,
        request: &Request,
        position: &go::Position,
        clock: Clock,
        send: &dyn Fn(Reply),
    ) -> Option<Reply> {
        let bot = self.bot.get_or_insert_with(|| bot::go::Bot::new(request.seed));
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
            Task::Review(_) => {
                let review = resume(&mut self.review, request, || Review::new(position));
                while !review.analysis().is_complete() && budget.used(0) < 1.0 {
                    review.step(bot);
                }
                Answer::Review(Unread::new(review.analysis())).into()
            }
            Task::Read => Answer::Read(bot.read(position)).into(),
        })
    }
}

/// The review of the request's game: the one that is kept, or else a new one.
fn resume<'a, R>(
    kept: &'a mut Option<(String, R)>,
    request: &Request,
    begin: impl FnOnce() -> R,
) -> &'a mut R {
    kept.take_if(|(game, _)| *game != request.game);
    &mut kept.get_or_insert_with(|| (request.game.clone(), begin())).1
}

fn survey(bot: &mut bot::go::Bot, position: &go::Position, budget: &Budget) -> Answer {
    let found = bot.survey(position, budget);
    let [black, white] = Side::BOTH.map(|side| Place::list(found.owned[side]));
    Answer::Survey(Survey { black, white, dead: Place::list(found.dead), lead: found.lead_halves })
}
