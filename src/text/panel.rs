//! The words beside the board and in the list of games.

use super::number::Noun;
use super::{Label, Phrase, Say, headline, rules_labels};
use crate::engine::Side;
use crate::engine::go::{Halves, Item, Rules};
use crate::state::Language;
use crate::state::view::{About, Branch, Estimate, Headline, Review, Standing, Summary};

impl Say for Standing {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Wins(wins) => Noun::WIN.count(wins as usize, language),
            Self::Captures(stones) => Noun::CAPTURE.count(stones, language),
            Self::Points(points) => Noun::POINT.amount(points, language),
        }
    }
}

impl Say for About {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Mnk { round, draws, win_length } => {
                let draws = Noun::DRAW.count(draws as usize, language);
                say!(
                    language,
                    "{round}. raunds · {draws} · virkne: {win_length}",
                    "Round {round} · {draws} · line: {win_length}"
                )
            }
            Self::Go(setup) => {
                let (name, komi, handicap) = (
                    rules_labels(setup.rules()).0.get(language),
                    setup.komi().say(language),
                    setup.handicap(),
                );
                let rules = match setup.rules() {
                    Rules::Capture(goal) => {
                        let goal = Noun::CAPTURE.count(goal.into(), language);
                        say!(language, "{name} · mērķis: {goal}", "{name} · goal: {goal}")
                    }
                    _ => say!(
                        language,
                        "{name} noteikumi · komi {komi}",
                        "{name} rules · komi {komi}"
                    ),
                };
                if handicap == 0 {
                    rules
                } else {
                    say!(
                        language,
                        "{rules} · handikaps {handicap}",
                        "{rules} · handicap {handicap}"
                    )
                }
            }
        }
    }
}

impl Say for Item {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Territory => Phrase("Teritorija", "Territory"),
            Self::Stones => Phrase("Kauliņi", "Stones"),
            Self::Captures => Phrase("Gūstekņi", "Captures"),
            Self::Dead => Phrase("Pretinieka mirušie kauliņi", "Opponent’s dead stones"),
            Self::Komi => Label::KOMI,
            Self::Compensation => Phrase("Handikapa kompensācija", "Handicap compensation"),
        };
        phrase.say(language)
    }
}

impl Say for Estimate {
    fn say(&self, language: Language) -> String {
        let Self::BlackLeadsBy(Halves(lead)) = *self else {
            return say!(language, "Novērtēju…", "Estimating…");
        };
        let margin = Noun::BY_POINT.amount(Halves(lead.saturating_abs()), language);
        match lead {
            0 => say!(language, "Novērtējums: spēki ir līdzīgi.", "Estimate: level."),
            1.. => say!(
                language,
                "Novērtējums: melnie vadībā par {margin}.",
                "Estimate: Black leads by {margin}."
            ),
            _ => say!(
                language,
                "Novērtējums: baltie vadībā par {margin}.",
                "Estimate: White leads by {margin}."
            ),
        }
    }
}

impl Say for Branch {
    fn say(&self, language: Language) -> String {
        let other = if self.is_pass {
            Phrase("izlaists", "pass")
        } else {
            Phrase("bez gājiena", "no move")
        };
        self.point.clone().unwrap_or_else(|| other.say(language))
    }
}

pub fn move_counter(&Review { at_move, moves, .. }: &Review, language: Language) -> String {
    say!(language, "{at_move}. gājiens no {moves}", "Move {at_move} of {moves}")
}

pub fn summary_result(summary: &Summary, language: Language) -> String {
    let state = match summary.headline {
        Headline::Turn(_) | Headline::Counting(_) => say!(language, "Nav pabeigta", "Unfinished"),
        _ => headline(&summary.headline, &summary.players, language),
    };
    match summary.tally {
        Some(tally) => {
            format!("{} : {} · {state}", tally.wins[Side::First], tally.wins[Side::Second])
        }
        None => state,
    }
}
