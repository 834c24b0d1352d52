//! The second line of the status: what happened last, and what to do next. It names no player, so
//! that it fits its two lines.

use super::isolate::isolate;
use super::number::{Noun, is_singular};
use super::player::default_name;
use super::{Label, Phrase, Say, friend, review};
use crate::analysis::Reading;
use crate::engine::PerSide;
use crate::engine::go::Rules;
use crate::engine::mnk::Reason;
use crate::state::Language;
use crate::state::view::{Detail, Marks, MoveReport, Status, Who};

const EMPTY_SCORES_NOTHING: Phrase =
    Phrase("Tukšie krustpunkti punktus nedod.", "Empty points score nothing.");

pub fn detail(Status { detail, players, .. }: &Status, language: Language) -> String {
    match detail {
        Detail::Nothing => String::new(),
        Detail::Moved { last, .. } => last_move(last, players, language),
        Detail::Unfilled { last, .. } => {
            let (last, nothing) =
                (report(last, players, language), EMPTY_SCORES_NOTHING.get(language));
            say!(
                language,
                "{last} {nothing} Aizpildi savējos, pirms izlaid gājienu.",
                "{last} {nothing} Fill yours before you pass."
            )
        }
        Detail::Passed { side, rules } => {
            let who = if players[*side].seat.grade().is_none() {
                default_name(players[*side].kind, *side)
            } else {
                Label::COMPUTER
            };
            let who = who.get(language);
            let passed = say!(
                language,
                "{who} izlaida gājienu. Vēl viens izlaists gājiens beigs spēli.",
                "{who} passed. One more pass will end play."
            );
            match rules {
                Rules::Simple => format!("{passed} {}", EMPTY_SCORES_NOTHING.get(language)),
                _ => passed,
            }
        }
        Detail::BothPassed => say!(language, "Abi izlaida gājienu.", "Both players passed."),
        Detail::Counting { marks, open_border: false } => marks.say(language),
        Detail::Counting { marks, open_border: true } => {
            let marks = marks.say(language);
            say!(language, "{marks} Varbūt kāda robeža ir vaļā.", "{marks} A border may be open.")
        }
        Detail::Counted(Rules::Simple) => say!(
            language,
            "Abi izlaida gājienu. Saskaitīti kauliņi un gūstekņi.",
            "Both passed. Stones and captures were counted."
        ),
        Detail::Counted(_) => say!(language, "Punktu aprēķins ir zemāk.", "The count is below."),
        Detail::Resumed => say!(language, "Spēle ir atsākta.", "Play has resumed."),
        Detail::Hopeless(point) => say!(
            language,
            "Pēc gājiena {point} neviens vairs nevar pabeigt virkni.",
            "After {point}, nobody can complete a line."
        ),
        Detail::Aiming(point) => {
            say!(language, "{point}? Pieskaries vēlreiz.", "{point}? Tap again.")
        }
        Detail::SeekingHint => say!(language, "Meklēju padomu…", "Looking for a hint…"),
        Detail::Hint { point: None, .. } => {
            say!(language, "Padoms: izlaid gājienu.", "Hint: pass.")
        }
        Detail::Hint { point: Some(point), reason, stake, reading } => {
            let why = reason.map(|it| it.say(language)).or(stake.map(|it| it.say(language)));
            let why = why.map(|why| format!(" – {why}")).unwrap_or_default();
            let outlook = match reading {
                Reading::Unknown => String::new(),
                _ => format!(" {}.", capitalised(&review::outlook(*reading, players, language))),
            };
            say!(language, "Padoms: {point}{why}.{outlook}", "Hint: {point}{why}.{outlook}")
        }
        Detail::Review(detail) => review::detail(detail, players, language),
        Detail::Offered(proposal) => friend::offered(*proposal).say(language),
        Detail::Asked(proposal) => friend::asked(*proposal).say(language),
        Detail::Refuted(reply) => {
            let reply = report(reply, players, language);
            say!(
                language,
                "Pretiniekam ir laba atbilde. {reply}",
                "Your opponent has a good reply. {reply}"
            )
        }
        Detail::Tool(tool) => tool.say(language),
        Detail::Answer(Some(point)) => say!(language, "Atbilde: {point}.", "The answer: {point}."),
        Detail::Answer(None) => say!(language, "Atbilde: izlaid gājienu.", "The answer: pass."),
        Detail::Comment(text) => isolate(text),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// The player's own move, said again before the computer's reply, which may have cut it off.
pub fn answered(Status { detail, players, .. }: &Status, language: Language) -> Option<String> {
    let (Detail::Moved { answered, .. } | Detail::Unfilled { answered, .. }) = detail else {
        return None;
    };
    let answered = answered.as_ref()?;
    let place = place(answered, language) + &captures(answered, language);
    let who = players[answered.side].briefly(language);
    Some(say!(language, "Tu ({who}): {place}", "You ({who}): {place}"))
}

fn last_move(last: &MoveReport, players: &PerSide<Who>, language: Language) -> String {
    let (who, place) = (players[last.side].briefly(language), place(last, language));
    let captures = captures(last, language);
    say!(
        language,
        "Pēdējais gājiens: {who}, {place}{captures}",
        "Last move: {who}, {place}{captures}"
    )
}

/// As short as it can be, to leave room for advice.
fn report(last: &MoveReport, players: &PerSide<Who>, language: Language) -> String {
    let who = default_name(players[last.side].kind, last.side).get(language);
    format!("{who}: {}{}", place(last, language), captures(last, language))
}

fn place(report: &MoveReport, language: Language) -> String {
    format!("{}.", review::move_name(&report.point, language))
}

fn captures(&MoveReport { captured, .. }: &MoveReport, language: Language) -> String {
    if captured == 0 {
        return String::new();
    }
    let stones = Noun::STONE.count(captured, language);
    let taken = if is_singular(captured) { "Sagūstīts" } else { "Sagūstīti" };
    say!(language, " {taken} {stones}.", " Captured {stones}.")
}

impl Say for Marks {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Suggested(0) => say!(
                language,
                "Mirušos kauliņus neatradu. Pieskaries grupai, lai labotu.",
                "I found no dead stones; tap a group to correct."
            ),
            Self::Suggested(stones) => say!(
                language,
                "Atzīmēju mirušos kauliņus ({stones}). Pieskaries grupai, lai labotu.",
                "I marked the dead stones ({stones}); tap a group to correct."
            ),
            Self::Given => say!(
                language,
                "Bālie kauliņi ir miruši. Pieskaries grupai, lai labotu.",
                "Faded stones are dead; tap a group to correct."
            ),
            Self::Recorded => say!(
                language,
                "Mirušie kauliņi ir atzīmēti kā datnē. Pieskaries grupai, lai labotu.",
                "Dead stones are marked as in the file; tap a group to correct."
            ),
            Self::Unaided => say!(
                language,
                "Man neizdevās atrast mirušos kauliņus. Pieskaries tiem, lai atzīmētu.",
                "I could not look for dead stones. Tap them to mark them."
            ),
        }
    }
}

impl Say for Reason {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Wins => Phrase("tas uzvar", "it wins"),
            Self::Blocks => {
                Phrase("tas aizšķērso pretinieka virkni", "it blocks the opponent’s line")
            }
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
