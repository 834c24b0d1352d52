//! The inside of the Web Workers: each answers messages, one at a time.

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::bot::go::Choice;
use crate::bot::{self, Budget};
use crate::engine::go::Move;
use crate::engine::{Game, Grade, Level, Side, go, mnk};
use crate::format::worker::{
    Answer, Message, Place, READY, Reply, Request, SentProof, SentReason, Survey, Task,
};
use crate::format::{link, sgf};

/// The share of its time after which a survey gives a first answer.
const FIRST_LOOK: u32 = 6;

/// Answers the page's requests for moves and hints in tic-tac-toe; `null` where it cannot.
pub fn serve_tic_tac_toe() {
    let mut bot = None;
    serve_games(move |request, game| match game {
        Game::Mnk(series) => think_mnk(&mut bot, request, series.position()),
        Game::Go(_) => None,
    });
}

/// Answers the page's requests for moves, hints and dead stones in Go; `null` where it cannot.
pub fn serve_go() {
    let mut bot = None;
    serve_games(move |request, game| match game {
        Game::Go(game) => think_go(&mut bot, request, game.position()),
        Game::Mnk(_) => None,
    });
}

/// Does the work of both [`serve_tic_tac_toe`] and [`serve_go`], in one worker.
pub fn serve_opponents() {
    let (mut mnk, mut go) = (None, None);
    serve_games(move |request, game| match game {
        Game::Mnk(series) => think_mnk(&mut mnk, request, series.position()),
        Game::Go(game) => think_go(&mut go, request, game.position()),
    });
}

/// Answers a file's bytes with its text and, where that was a guess, the encoding's name.
pub fn serve_decoder() {
    serve(|message| {
        let decoded = sgf::detect(&Uint8Array::new(&message).to_vec());
        Array::of2(&decoded.text.into(), &decoded.guessed.into()).into()
    });
}

/// The bot is kept from move to move, so that a search builds on the last one.
fn think_mnk(
    bot: &mut Option<bot::mnk::Bot>,
    request: &Request,
    position: &mnk::Position,
) -> Option<Reply> {
    let level = match request.task {
        Task::Move(grade) => Grade::new(grade)?.level(),
        Task::Hint => Level::Hard,
        Task::Survey => return None,
    };
    let bot = bot.get_or_insert_with(|| bot::mnk::Bot::new(request.seed));
    let decision = bot.choose(position, level, &Budget::time(request.millis, &Date::now))?;
    let mnk::Advice { point, reason, proof } = decision.advice;
    let answer = Answer::Mark {
        at: point.into(),
        reason: reason.map(SentReason),
        proof: proof.map(SentProof),
    };
    Some(Reply { answer, work: decision.nodes, more: false })
}

fn think_go(
    bot: &mut Option<bot::go::Bot>,
    request: &Request,
    position: &go::Position,
) -> Option<Reply> {
    let bot = bot.get_or_insert_with(|| bot::go::Bot::new(request.seed));
    let budget = Budget::time(request.millis, &Date::now);
    let play = |play| match play {
        Move::Place(point) => Answer::Stone(point.into()),
        Move::Pass => Answer::Pass,
    };
    let (answer, work) = match request.task {
        Task::Move(grade) => {
            let decision = bot.choose_at(position, Grade::new(grade)?, &budget);
            match decision.choice {
                Choice::Play(chosen) => (play(chosen), decision.playouts),
                Choice::Resign => (Answer::Resign, decision.playouts),
            }
        }
        Task::Hint => (play(bot.hint(position, &budget)), 0),
        Task::Survey => {
            // An estimate is shown at once and then refined. Dead stones are marked only once.
            if position.phase() == go::Phase::Playing {
                let brief = Budget::time(request.millis / FIRST_LOOK, &Date::now);
                post(
                    &Reply { answer: survey(bot, position, &brief), work: 0, more: true }
                        .write()
                        .into(),
                );
            }
            (survey(bot, position, &budget), 0)
        }
    };
    Some(Reply { answer, work, more: false })
}

fn survey(bot: &mut bot::go::Bot, position: &go::Position, budget: &Budget) -> Answer {
    let found = bot.survey(position, budget);
    let [black, white] = Side::BOTH.map(|side| Place::list(found.owned[side]));
    Answer::Survey(Survey { black, white, dead: Place::list(found.dead), lead: found.lead_halves })
}

fn serve_games(mut think: impl FnMut(&Request, &Game) -> Option<Reply> + 'static) {
    serve(move |message| {
        let request = message.as_string().and_then(|text| Request::read(&text));
        let reply = request.and_then(|request| think(&request, &link::read(&request.game).ok()?.1));
        reply.map_or(JsValue::NULL, |reply| reply.write().into())
    });
}

fn serve(mut answer: impl FnMut(JsValue) -> JsValue + 'static) {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        post(&answer(event.data()))
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&READY.into());
}

/// If posting fails there is nobody to tell; the page stops waiting by itself.
fn post(message: &JsValue) {
    drop(scope().post_message(message));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
