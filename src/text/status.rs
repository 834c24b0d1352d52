//! The status line: where the game stands, and what happened last.

use super::number::{Noun, is_singular};
use super::player::{default_name, mark_name};
use super::{Phrase, Say};
use crate::engine::go::{Outcome, Victory};
use crate::engine::mnk::{self, Proof, Reason};
use crate::engine::{Kind, PerSide, Side};
use crate::state::Language;
use crate::state::view::{Detail, Headline, Status, Who};

pub fn headline(headline: &Headline, players: &PerSide<Who>, language: Language) -> String {
    match *headline {
        Headline::Turn(side) if players[side].goes_by_colour() => PerSide::new(
            Phrase("Gājiens melnajiem", "Black to move"),
            Phrase("Gājiens baltajiem", "White to move"),
        )[side]
            .say(language),
        Headline::Turn(side) => {
            let who = players[side].in_full(language);
            say!(language, "Gājiens: {who}", "To move: {who}")
        }
        Headline::Thinking(side) => {
            let who = players[side].in_full(language);
            say!(language, "{who} domā…", "{who} is thinking…")
        }
        Headline::RoundOver(mnk::Status::Won(side)) => {
            outcome(Outcome::Win(side, Victory::Unstated), players, language)
        }
        Headline::RoundOver(mnk::Status::Full) => {
            say!(language, "Neizšķirts: laukums ir pilns", "A draw: the board is full")
        }
        Headline::RoundOver(_) => outcome(Outcome::Draw, players, language),
        Headline::Counting(Outcome::Win(side, Victory::Points(margin))) => {
            let (who, margin) = (
                default_name(Kind::Go, side).get(language),
                Noun::BY_POINT.amount(margin, language),
            );
            say!(language, "{who} vadībā par {margin}", "{who} leads by {margin}")
        }
        Headline::Counting(_) => say!(language, "Pašlaik neizšķirts", "Level as it stands"),
        Headline::Over(result) => outcome(result, players, language),
        Headline::Recorded(ref text) => match Outcome::parse(text) {
            None | Some(Outcome::Win(_, Victory::Unstated)) => {
                say!(language, "Rezultāts: {text}", "Result: {text}")
            }
            Some(result) => outcome(result, players, language),
        },
    }
}

fn outcome(outcome: Outcome, players: &PerSide<Who>, language: Language) -> String {
    let Outcome::Win(side, victory) = outcome else {
        return say!(language, "Neizšķirts", "A draw");
    };
    let (winner, loser) = (&players[side], players[side.other()].colour(language));
    let is_ambiguous = winner.say(language) == players[side.other()].say(language);
    let who = if winner.goes_by_colour() || is_ambiguous {
        winner.in_full(language)
    } else {
        winner.say(language)
    };
    match victory {
        Victory::Points(margin) => {
            let margin = Noun::BY_POINT.amount(margin, language);
            say!(language, "Uzvarēja {who} par {margin}", "{who} won by {margin}")
        }
        Victory::Resignation => {
            say!(language, "Uzvarēja {who}: {loser} padevās", "{who} won: {loser} resigned")
        }
        Victory::Time => {
            say!(language, "Uzvarēja {who}: {loser} pārtērēja laiku", "{who} won on time")
        }
        Victory::Forfeit => {
            say!(language, "Uzvarēja {who}: tehniskā uzvara", "{who} won by forfeit")
        }
        Victory::Captures | Victory::Unstated => say!(language, "Uzvarēja {who}", "{who} won"),
    }
}

/// The second line of the status.
impl Say for Status {
    fn say(&self, language: Language) -> String {
        let who = |side: Side| self.players[side].in_full(language);
        if let Some(stones) = &self.reading {
            let list = |side: Side| {
                let (name, points) = (who(side), stones[side].join(", "));
                if points.is_empty() {
                    say!(language, "{name}: nav nekā.", "{name}: nothing.")
                } else {
                    format!("{name}: {points}.")
                }
            };
            return Side::BOTH.map(list).join(" ");
        }
        match &self.detail {
            Detail::Nothing => String::new(),
            Detail::Placed { side, point, captured: 0 } => {
                let who = who(*side);
                say!(language, "Pēdējais gājiens: {who}, {point}.", "Last move: {who}, {point}.")
            }
            Detail::Placed { side, point, captured } => {
                let (who, stones) = (who(*side), Noun::STONE.count(*captured, language));
                let taken = if is_singular(*captured) { "Sagūstīts" } else { "Sagūstīti" };
                say!(
                    language,
                    "Pēdējais gājiens: {who}, {point}. {taken} {stones}.",
                    "Last move: {who}, {point}, capturing {stones}."
                )
            }
            Detail::Passed(side) => {
                let who = self.players[*side].say(language);
                say!(language, "{who} izlaida gājienu.", "{who} passed.")
            }
            Detail::BothPassed => {
                say!(language, "Abi spēlētāji izlaida gājienu.", "Both players passed.")
            }
            Detail::Counted => say!(
                language,
                "Abi izlaida gājienu. Punktu aprēķins ir zemāk.",
                "Both passed. The count is below."
            ),
            Detail::Resumed => say!(language, "Spēle ir atsākta.", "Play has resumed."),
            Detail::Hopeless(point) => say!(
                language,
                "Pēc gājiena {point} neviens atlikušajos gājienos vairs nevar pabeigt virkni.",
                "After {point}, nobody can complete a line in the moves that are left."
            ),
            Detail::MarkDeadStones { open_border: false } => {
                say!(
                    language,
                    "Abi izlaida gājienu. Pieskaries mirušajiem kauliņiem, lai tos atzīmētu.",
                    "Both passed. Tap the dead stones to mark them, then confirm the result."
                )
            }
            Detail::MarkDeadStones { open_border: true } => {
                say!(
                    language,
                    "Abi izlaida gājienu. Atzīmē mirušos kauliņus. Iespējams, kāda robeža ir vaļā.",
                    "Both passed. Tap the dead stones to mark them. A border may be open."
                )
            }
            Detail::Aiming(point) => {
                say!(language, "{point}? Pieskaries vēlreiz.", "{point}? Tap again.")
            }
            Detail::SeekingHint => say!(language, "Meklēju padomu…", "Looking for a hint…"),
            Detail::Hint { point: None, .. } => {
                say!(language, "Padoms: izlaid gājienu.", "Hint: pass.")
            }
            Detail::Hint { side, point: Some(point), reason, proof } => {
                let reason =
                    reason.map(|reason| format!(" – {}", reason.say(language))).unwrap_or_default();
                let proof = proof
                    .map(|proof| verdict(proof, *side, &self.players, language))
                    .unwrap_or_default();
                say!(language, "Padoms: {point}{reason}. {proof}", "Hint: {point}{reason}. {proof}")
            }
        }
    }
}

fn verdict(proof: Proof, to_move: Side, players: &PerSide<Who>, language: Language) -> String {
    let (winner, moves) = match proof {
        Proof::Win { moves } => (to_move, moves),
        Proof::Loss { moves } => (to_move.other(), moves),
        Proof::Draw => {
            return say!(
                language,
                "Ja abi nekļūdās, būs neizšķirts.",
                "With best play it is a draw."
            );
        }
    };
    let (mark, moves) = (
        mark_name(players[winner].mark.as_ref(), winner),
        Noun::IN_MOVE.count(moves as usize, language),
    );
    say!(language, "{mark} var uzvarēt {moves}.", "{mark} wins in {moves}.")
}

impl Say for Reason {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Wins => Phrase("tas uzvar", "it wins"),
            Self::Blocks => Phrase("tas bloķē pretinieka virkni", "it blocks the opponent’s line"),
            Self::DoubleThreat => {
                Phrase("tas rada divus draudus reizē", "it makes a double threat")
            }
            Self::StopsDoubleThreat => {
                Phrase("tas neļauj pretiniekam radīt divus draudus", "it stops a double threat")
            }
            Self::Threat => Phrase("tas draud pabeigt virkni", "it threatens to complete a line"),
        };
        phrase.say(language)
    }
}
