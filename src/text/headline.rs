//! The first line of the status: where the game stands.

use super::isolate::isolate;
use super::number::Noun;
use super::player::default_name;
use super::{Phrase, Say, learn, review};
use crate::engine::go::{Outcome, Victory};
use crate::engine::{Kind, PerSide, Side, mnk};
use crate::state::Language;
use crate::state::view::{Awaited, Headline, Verdict, Who};

const TURNS: PerSide<Phrase> = PerSide::new(
    Phrase("Melno gājiens", "Black to move"),
    Phrase("Balto gājiens", "White to move"),
);

pub fn headline(headline: &Headline, players: &PerSide<Who>, language: Language) -> String {
    match *headline {
        Headline::Turn(side) if players[side].goes_by_colour() => TURNS[side].say(language),
        Headline::Turn(side) => {
            let who = players[side].in_full(language);
            say!(language, "Gājiens: {who}", "To move: {who}")
        }
        Headline::YourTurn => Awaited::You.say(language),
        Headline::FriendsTurn => Awaited::Friend.say(language),
        Headline::Paused => {
            say!(language, "Pauze: pulkstenis ir apturēts", "Paused: the clock is stopped")
        }
        Headline::Thinking(side) => {
            let who = players[side].in_full(language);
            say!(language, "{who} domā…", "{who} is thinking…")
        }
        Headline::SeekingDeadStones => {
            say!(language, "Meklēju mirušos kauliņus…", "Looking for dead stones…")
        }
        Headline::Counting(Outcome::Win(side, Victory::Points(margin))) => {
            let who = default_name(Kind::Go, side).get(language);
            let margin = Noun::BY_POINT.amount(margin, language);
            say!(language, "{who} vadībā par {margin}", "{who} leads by {margin}")
        }
        Headline::Counting(_) => say!(language, "Pašlaik neizšķirts", "A draw as it stands"),
        Headline::Over(ref end) => verdict(end, players, language),
        Headline::Earlier(0) => say!(language, "Atskats: sākums", "Looking back: the start"),
        Headline::Earlier(moves) => {
            say!(language, "Atskats: {moves}. gājiens", "Looking back: move {moves}")
        }
        Headline::EarlierRound(number, ref end) => {
            let end = verdict(end, players, language);
            say!(language, "{number}. raunds: {end}", "Round {number}: {end}")
        }
        Headline::Review(headline) => review::headline(headline, players, language),
        Headline::Editing(side) => {
            let turn = TURNS[side].get(language);
            say!(language, "Rediģēšana · {turn}", "Editing · {turn}")
        }
        Headline::Solving(solving) => learn::headline(solving, players, language),
        Headline::Variation(None) => {
            say!(language, "Variants: tikai izmēģinājums", "A variation: only a trial")
        }
        Headline::Variation(Some(ref end)) => {
            let end = verdict(end, players, language);
            say!(language, "Tikai variants: {end}", "Only a variation: {end}")
        }
    }
}

pub(super) fn verdict(verdict: &Verdict, players: &PerSide<Who>, language: Language) -> String {
    match *verdict {
        Verdict::Round(mnk::Status::Won(side)) => win(side, Victory::Unstated, players, language),
        Verdict::RoundOnTime(side) => win(side, Victory::Time, players, language),
        Verdict::Round(mnk::Status::Full) => {
            say!(language, "Neizšķirts: laukums ir pilns", "A draw: the board is full")
        }
        Verdict::Round(_) | Verdict::Go(Outcome::Draw) => say!(language, "Neizšķirts", "A draw"),
        Verdict::Go(Outcome::Win(side, victory)) => win(side, victory, players, language),
        Verdict::Recorded(ref text) => match Outcome::parse(text) {
            None | Some(Outcome::Win(_, Victory::Unstated)) => {
                let text = isolate(text);
                say!(language, "Rezultāts: {text}", "Result: {text}")
            }
            Some(outcome) => self::verdict(&Verdict::Go(outcome), players, language),
        },
    }
}

fn win(side: Side, victory: Victory, players: &PerSide<Who>, language: Language) -> String {
    let (winner, loser) = (&players[side], &players[side.other()]);
    let is_ambiguous = winner.say(language) == loser.say(language);
    let who = if winner.goes_by_colour() || is_ambiguous {
        winner.in_full(language)
    } else {
        winner.say(language)
    };
    let loser = loser.colour(language);
    match victory {
        Victory::Points(margin) => {
            let margin = Noun::OF_POINT.amount(margin, language);
            say!(language, "Uzvarēja {who} ar {margin} pārsvaru", "{who} won by {margin}")
        }
        Victory::Resignation => {
            say!(language, "Uzvarēja {who}: {loser} padevās", "{who} won: {loser} resigned")
        }
        Victory::Time => say!(language, "Uzvarēja {who}: beidzās laiks", "{who} won on time"),
        Victory::Forfeit => {
            say!(language, "Uzvarēja {who}: tehniskā uzvara", "{who} won by forfeit")
        }
        Victory::Captures | Victory::Unstated => say!(language, "Uzvarēja {who}", "{who} won"),
    }
}
