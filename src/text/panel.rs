//! The words beside the board.

use super::form::rules_name;
use super::isolate::isolate;
use super::number::Noun;
use super::{Label, Phrase, Say};
use crate::engine::go::{Halves, Item, Rules};
use crate::engine::{Grade, Kind};
use crate::state::draft::RuleChoice;
use crate::state::view::{Branch, Conditions, Gist, History, Opening, Rounds, Sequel, Standing};
use crate::state::{Language, Rung};

/// The computer's strength, as it follows its name.
pub fn strength(kind: Kind, grade: Grade, language: Language) -> String {
    let number = grade.number();
    match kind {
        Kind::Mnk => grade.level().say(language).to_lowercase(),
        Kind::Go => say!(language, "{number}. līmenis", "level {number}"),
    }
}

pub fn move_counter(&History { at_move, moves, .. }: &History, language: Language) -> String {
    match at_move {
        0 => say!(language, "Sākums", "The start"),
        _ => say!(language, "{at_move}. gājiens no {moves}", "Move {at_move} of {moves}"),
    }
}

/// In words, so that nobody takes it for a clock that can run out.
pub fn time_on_move(seconds: u64, language: Language) -> String {
    let time = if seconds < 60 { format!("{seconds} s") } else { format!("{} min", seconds / 60) };
    say!(language, "Šis gājiens ilgst {time}", "This move has taken {time}")
}

impl Say for Standing {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Wins(wins) => Noun::WIN.count(wins as usize, language),
            Self::Captures(stones) => Noun::CAPTURE.count(stones, language),
            Self::Points(points) => Noun::POINT.amount(points, language),
        }
    }
}

/// What "Turpināt" will do.
impl Say for Sequel {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::NextRound => Phrase("nākamais raunds", "the next round"),
            Self::Rematch { swaps: true } => {
                Phrase("jauna spēle, krāsas mainās", "new game, colours swap")
            }
            Self::Rematch { swaps: false } => {
                Phrase("jauna spēle, tās pašas krāsas", "new game, same colours")
            }
        };
        phrase.say(language)
    }
}

impl Say for Rung {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Grade(grade) => strength(Kind::Go, grade, language),
            Self::Handicap(0) => {
                say!(language, "tas pats līmenis bez handikapa", "the same level, no handicap")
            }
            Self::Handicap(stones) => say!(
                language,
                "tas pats līmenis ar {stones} kauliņu handikapu",
                "the same level, with {stones} handicap stones"
            ),
        }
    }
}

impl Say for Gist {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Round { number, win_length, draws } => {
                let draws = Noun::DRAW.count(draws as usize, language);
                say!(
                    language,
                    "{number}. raunds · uzvar {win_length} virknē · {draws}",
                    "Round {number} · {win_length} in a row wins · {draws}"
                )
            }
            Self::Goal(Rules::Simple) => say!(
                language,
                "Skaita kauliņus un gūstekņus, ne tukšās vietas",
                "Stones and captures score; empty points do not"
            ),
            Self::Goal(Rules::Japanese) => {
                say!(language, "Skaita teritoriju un gūstekņus", "Territory and captures score")
            }
            Self::Goal(Rules::Chinese) => {
                say!(
                    language,
                    "Skaita teritoriju un dzīvos kauliņus",
                    "Territory and living stones score"
                )
            }
            Self::Goal(Rules::Capture(goal)) => {
                let stones = Noun::STONE_TAKEN.count(goal.into(), language);
                say!(
                    language,
                    "Uzvar tas, kurš pirmais sagūsta {stones}",
                    "The first to capture {stones} wins"
                )
            }
            Self::Reviewed { is_proved } => super::review::caveat(is_proved).say(language),
            Self::Estimate(lead) => estimate(lead, language),
        }
    }
}

fn estimate(lead: Option<Halves>, language: Language) -> String {
    let Some(Halves(lead)) = lead else { return say!(language, "Novērtēju…", "Estimating…") };
    let margin = Noun::BY_POINT.amount(Halves(lead.saturating_abs()), language);
    match lead {
        0 => say!(language, "Novērtējums: spēki ir līdzīgi", "Estimate: an even game"),
        1.. => say!(
            language,
            "Novērtējums: melnie vadībā par {margin}",
            "Estimate: Black leads by {margin}"
        ),
        _ => say!(
            language,
            "Novērtējums: baltie vadībā par {margin}",
            "Estimate: White leads by {margin}"
        ),
    }
}

impl Say for Conditions {
    fn say(&self, language: Language) -> String {
        let Self { setup, title, event, date } = self;
        let name = rules_name(RuleChoice::of(setup.rules())).get(language);
        let (komi, handicap) = (setup.komi().say(language), setup.handicap());
        let mut parts = vec![match setup.rules() {
            Rules::Capture(_) => name.to_owned(),
            _ => say!(language, "{name} noteikumi · komi {komi}", "{name} rules · komi {komi}"),
        }];
        parts.extend(
            (handicap > 0).then(|| say!(language, "handikaps {handicap}", "handicap {handicap}")),
        );
        let stated =
            [title, event, date].into_iter().flatten().filter(|text| !text.trim().is_empty());
        parts.extend(stated.map(|text| isolate(text)));
        parts.join(" · ")
    }
}

impl Say for Rounds {
    fn say(&self, language: Language) -> String {
        let (number, count) = (self.shown + 1, self.count);
        say!(language, "{number}. raunds no {count}", "Round {number} of {count}")
    }
}

impl Say for Branch {
    fn say(&self, language: Language) -> String {
        match (&self.opening, self.name.as_str()) {
            (opening, "") => opening.say(language),
            (Opening::NoMove, name) => isolate(name),
            (opening, name) => format!("{} {}", opening.say(language), isolate(name)),
        }
    }
}

impl Say for Opening {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Point(name) => name.clone(),
            Self::Pass => say!(language, "izlaists", "pass"),
            Self::Resignation => say!(language, "padošanās", "resignation"),
            Self::NoMove => say!(language, "bez gājiena", "no move"),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_start_is_not_called_move_zero() {
        let said = [0, 1].map(|at_move| {
            let history = History {
                at_move,
                moves: 3,
                can_go_back: at_move > 0,
                can_go_forward: true,
                is_at_end: false,
                branches: Vec::new(),
            };
            move_counter(&history, Language::Latvian)
        });
        assert_eq!(said, ["Sākums", "1. gājiens no 3"]);
    }
}
