//! The inside of the two Web Workers: each answers messages, one at a time.

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::bot::{self, Budget};
use crate::engine::go::Halves;
use crate::engine::{Game, Level};
use crate::format::sgf;
use crate::format::worker::{Answer, READY, Reply, Request, Survey, Task};

/// Kept from move to move, so that a search builds on the last one.
#[derive(Default)]
struct Opponents {
    mnk: Option<bot::mnk::Bot>,
    go: Option<bot::go::Bot>,
}

impl Opponents {
    fn reply(&mut self, request: &Request) -> Option<Reply> {
        let budget = Budget::time(request.millis, &Date::now);
        match (&request.game, request.task) {
            (Game::Mnk(series), task) => {
                let level = if let Task::Move(level) = task { level } else { Level::Hard };
                let bot = self.mnk.get_or_insert_with(|| bot::mnk::Bot::new(request.seed));
                let decision = bot.choose(series.position(), level, &budget)?;
                Some(Reply { work: decision.nodes, answer: Answer::Mnk(decision.advice) })
            }
            (Game::Go(game), task) => {
                let (bot, position) = (
                    self.go.get_or_insert_with(|| bot::go::Bot::new(request.seed)),
                    &game.live_position(),
                );
                let (work, answer) = match task {
                    Task::Move(level) => {
                        let decision = bot.choose(position, level, &budget);
                        let answer = if let bot::go::Choice::Play(play) = decision.choice {
                            Answer::Go(play)
                        } else {
                            Answer::Resign
                        };
                        (decision.playouts, answer)
                    }
                    Task::Hint => (0, Answer::Go(bot.hint(position, &budget))),
                    Task::Survey => {
                        let found = bot.survey(position, &budget);
                        (
                            0,
                            Answer::Survey(Box::new(Survey {
                                owned: found.owned,
                                dead: found.dead,
                                lead: Halves(found.lead_halves),
                            })),
                        )
                    }
                };
                Some(Reply { work, answer })
            }
        }
    }
}

/// Answers the page's requests for moves, hints and dead stones; `null` where it cannot.
pub fn serve_opponents() {
    let mut opponents = Opponents::default();
    serve(move |message| {
        let request = message.as_string().and_then(|text| Request::read(&text));
        let reply =
            request.and_then(|request| Some(opponents.reply(&request)?.write(request.game.size())));
        reply.map_or(JsValue::NULL, JsValue::from)
    });
}

/// Answers a file's bytes with its text and, where that was a guess, the encoding's name.
pub fn serve_decoder() {
    serve(|message| {
        let decoded = sgf::detect(&Uint8Array::new(&message).to_vec());
        Array::of2(&decoded.text.into(), &decoded.guessed.into()).into()
    });
}

fn serve(mut answer: impl FnMut(JsValue) -> JsValue + 'static) {
    // If posting fails there is nobody to tell; the page stops waiting by itself.
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        drop(scope().post_message(&answer(event.data())))
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    drop(scope().post_message(&READY.into()));
}
