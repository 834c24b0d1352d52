//! What a review says. No sentence claims more than the analysis shows.

use super::number::Noun;
use super::{Phrase, Say};
use crate::analysis::{Attempt, Cost, Reading};
use crate::engine::{Kind, PerSide, Side};
use crate::state::Language;
use crate::state::view::{
    Finding, Note, Progress, ReviewDetail, ReviewHeadline, Stake, Trial, Who,
};

pub(super) fn headline(
    headline: ReviewHeadline,
    players: &PerSide<Who>,
    language: Language,
) -> String {
    let phrase = match headline {
        ReviewHeadline::Overview(Progress::Running) => Phrase("Analizēju spēli…", "Analysing…"),
        ReviewHeadline::Overview(Progress::Stopped) => {
            Phrase("Analīze ir apturēta", "The analysis is stopped")
        }
        ReviewHeadline::Overview(Progress::Complete { mistakes: 0 }) => NO_MISTAKES,
        ReviewHeadline::Overview(Progress::Complete { mistakes }) => {
            let mistakes = Noun::MISTAKE_FOUND.count(mistakes, language);
            return say!(language, "Atradu {mistakes}", "I found {mistakes}");
        }
        ReviewHeadline::Mistake(number, side) => {
            let who = players[side].briefly(language);
            return say!(language, "{number}. gājiens, {who}", "Move {number}, {who}");
        }
        ReviewHeadline::Line { is_better } => line_title(is_better),
        ReviewHeadline::Retry(Trial::Open) => Phrase("Atrodi labāku gājienu", "Find a better move"),
        ReviewHeadline::Retry(Trial::Judging) => Phrase("Pārbaudu…", "Checking…"),
        ReviewHeadline::Retry(Trial::Judged(Attempt::Good)) => {
            Phrase("Labs gājiens!", "A good move!")
        }
        ReviewHeadline::Retry(Trial::Judged(_)) => {
            Phrase("Pamēģini citu gājienu", "Try another move")
        }
    };
    phrase.say(language)
}

pub const NO_MISTAKES: Phrase = Phrase("Lielas kļūdas neatradu", "I found no big mistakes");

pub(super) fn detail(detail: &ReviewDetail, players: &PerSide<Who>, language: Language) -> String {
    match detail {
        ReviewDetail::Standing(moves, reading) => standing(*moves, *reading, players, language),
        ReviewDetail::Mistake(finding) => explanation(finding, players, language),
        ReviewDetail::Line(moves, reading) => line(moves, *reading, players, language),
        ReviewDetail::Retry(finding, Trial::Open | Trial::Judging) => {
            let who = players[finding.side].briefly(language);
            let played = match &finding.played {
                Some(point) => {
                    say!(language, "Spēlē tika izvēlēts {point}.", "The move played was {point}.")
                }
                None => say!(language, "Spēlē tas tika izlaists.", "The move played was a pass."),
            };
            say!(language, "Gājiens: {who}. {played}", "To move: {who}. {played}")
        }
        ReviewDetail::Retry(finding, Trial::Judged(attempt)) => {
            verdict(*attempt, finding.cost, language)
        }
    }
}

fn line(
    moves: &[Option<String>],
    reading: Reading,
    players: &PerSide<Who>,
    language: Language,
) -> String {
    let names: Vec<_> = moves.iter().map(|play| move_name(play, language)).collect();
    let (names, outlook) = (names.join(", "), outlook(reading, players, language));
    match (reading, moves.first()) {
        (Reading::Lead(_), _) => say!(
            language,
            "Ticamais turpinājums: {names}. Tad {outlook}.",
            "The likely line: {names}. Then {outlook}."
        ),
        (_, Some(Some(first))) => say!(
            language,
            "Ja spēlē {first}: {outlook}. Gājieni: {names}.",
            "With {first}: {outlook}. The moves: {names}."
        ),
        _ => say!(
            language,
            "Ja gājienu izlaiž: {outlook}. Gājieni: {names}.",
            "With a pass: {outlook}. The moves: {names}."
        ),
    }
}

/// How the game stands after so many moves.
pub fn standing(
    moves: usize,
    reading: Reading,
    players: &PerSide<Who>,
    language: Language,
) -> String {
    let outlook = outlook(reading, players, language);
    match moves {
        0 => say!(language, "Sākumā: {outlook}.", "At the start: {outlook}."),
        _ => say!(language, "Pēc {moves}. gājiena: {outlook}.", "After move {moves}: {outlook}."),
    }
}

pub(super) fn outlook(reading: Reading, players: &PerSide<Who>, language: Language) -> String {
    match reading {
        Reading::Unknown => say!(language, "iznākums nav zināms", "the outcome is unknown"),
        Reading::Draw => {
            say!(language, "būs neizšķirts, ja neviens nekļūdīsies", "with best play it is a draw")
        }
        Reading::Wins(side, moves) => {
            let who = players[side].briefly(language);
            match Noun::IN_MOVE.count(moves.into(), language) {
                _ if moves == 0 => say!(language, "uzvarēja {who}", "{who} has won"),
                moves => say!(language, "{who} var uzvarēt {moves}", "{who} wins in {moves}"),
            }
        }
        Reading::Lead(tenths) => match whole_points(tenths.into()) {
            0 => say!(language, "spēki ir līdzīgi", "the game is even"),
            points => {
                let leader = if tenths > 0 { Side::First } else { Side::Second };
                let who = players[leader].briefly(language);
                let margin = Noun::BY_POINT.count(points, language);
                say!(
                    language,
                    "{who} ir vadībā aptuveni par {margin}",
                    "{who} leads by about {margin}"
                )
            }
        },
    }
}

fn explanation(finding: &Finding, players: &PerSide<Who>, language: Language) -> String {
    let (played, better) =
        (move_name(&finding.played, language), move_name(&finding.better, language));
    let subject = match finding.played {
        Some(_) => say!(language, "Gājiens {played}", "{played}"),
        None => say!(language, "Izlaistais gājiens", "The pass"),
    };
    let advice = match finding.better {
        Some(_) => say!(language, "Labāk bija {better}.", "{better} was better."),
        None => say!(language, "Labāk bija izlaist gājienu.", "Passing was better."),
    };
    let lost = say!(language, "{subject} zaudēja spēli", "{subject} lost the game");
    match finding.cost {
        Cost::Points(tenths) => {
            let points = Noun::POINT_LOST.count(whole_points(tenths), language);
            let stake = finding.stake.map(|stake| given_up(stake, language)).unwrap_or_default();
            say!(
                language,
                "{subject} zaudēja aptuveni {points}{stake}. {advice}",
                "{subject} lost about {points}{stake}. {advice}"
            )
        }
        Cost::MissedWin { moves, is_lost } => {
            let moves = Noun::IN_MOVE.count(moves.into(), language);
            let missed = say!(
                language,
                "Šeit ar {better} varēja uzvarēt {moves}.",
                "Here {better} would have won in {moves}."
            );
            if is_lost { format!("{missed} {lost}.") } else { missed }
        }
        Cost::Lost { .. } if players[finding.side].kind == Kind::Go => say!(
            language,
            "Pēc šī gājiena ({played}) sagūstīšanu vairs nevarēja novērst. {advice}",
            "After this move ({played}) the capture could not be stopped. {advice}"
        ),
        Cost::Lost { moves, could_draw } => {
            let outlook = outlook(Reading::Wins(finding.side.other(), moves), players, language);
            let instead = if could_draw {
                say!(
                    language,
                    "{better} būtu noturējis neizšķirtu.",
                    "{better} would have held the draw."
                )
            } else {
                say!(
                    language,
                    "Pēc {better} zaudējums nav pierādīts.",
                    "After {better} no loss is proved."
                )
            };
            format!("{lost}: {outlook}. {instead}")
        }
    }
}

fn given_up(stake: Stake, language: Language) -> String {
    let count = |stones| Noun::STONE_TAKEN.count(stones, language);
    match stake {
        Stake::Own(stones) => {
            let stones = count(stones);
            say!(
                language,
                " un ļāva pretiniekam sagūstīt {stones}",
                " and left {stones} to be captured"
            )
        }
        Stake::Enemy(stones) => {
            let stones = count(stones);
            say!(language, " un iespēju sagūstīt {stones}", " and the chance to capture {stones}")
        }
        Stake::Territory => {
            say!(language, " un atdeva atzīmēto teritoriju", " and gave up the marked territory")
        }
    }
}

/// Why a hint is good.
impl Say for Stake {
    fn say(&self, language: Language) -> String {
        let count = |stones| Noun::STONE_TAKEN.count(stones, language);
        match *self {
            Self::Own(stones) => {
                let stones = count(stones);
                say!(language, "tas glābj {stones}", "it saves {stones}")
            }
            Self::Enemy(stones) => {
                let stones = count(stones);
                say!(language, "tas ļauj sagūstīt {stones}", "it lets you capture {stones}")
            }
            Self::Territory => {
                say!(language, "tas iegūst atzīmēto teritoriju", "it gains the marked territory")
            }
        }
    }
}

fn verdict(attempt: Attempt, cost: Cost, language: Language) -> String {
    let phrase = match (attempt, cost) {
        (Attempt::Good, Cost::Points(_)) => {
            Phrase("Tas ir aptuveni tikpat labs kā manējais.", "It is about as good as mine.")
        }
        (Attempt::Good, Cost::MissedWin { .. }) => {
            Phrase("Ar to var uzvarēt.", "It wins by force.")
        }
        (Attempt::Good, Cost::Lost { could_draw: true, .. }) => {
            Phrase("Tas nezaudē.", "It does not lose.")
        }
        (Attempt::Good, Cost::Lost { .. }) => Phrase(
            "Neatradu, kā pretinieks tagad varētu uzvarēt.",
            "I found no way for the opponent to win now.",
        ),
        (Attempt::Worse(tenths), _) => {
            let points = Noun::POINT_LOST.count(whole_points(tenths), language);
            return say!(
                language,
                "Šis gājiens zaudē aptuveni {points}.",
                "This move loses about {points}."
            );
        }
        (Attempt::Slack, _) => {
            Phrase("Pēc šī gājiena uzvaras vairs nav.", "This move lets the win go.")
        }
        (Attempt::Loses, _) => Phrase(
            "Pēc šī gājiena pretinieks var uzvarēt.",
            "After this move the opponent can win.",
        ),
        (Attempt::Unproved, _) => {
            Phrase("Nevaru pierādīt, ka šis gājiens der.", "I cannot prove that this move works.")
        }
    };
    phrase.say(language)
}

/// A mistake in a list.
impl Say for Finding {
    fn say(&self, language: Language) -> String {
        let (number, played) = (self.number, move_name(&self.played, language));
        say!(language, "{number}. gājiens, {played}", "Move {number}, {played}")
    }
}

impl Say for Cost {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Points(tenths) => {
                format!("−{}", Noun::POINT.count(whole_points(tenths), language))
            }
            Self::MissedWin { .. } => say!(language, "neizmantota uzvara", "a missed win"),
            Self::Lost { .. } => say!(language, "zaudē spēli", "loses the game"),
        }
    }
}

pub fn note(note: &Note, players: &PerSide<Who>, language: Language) -> String {
    match note {
        Note::Mistake(finding) => explanation(finding, players, language),
        Note::Line { is_better } => format!("{}.", line_title(*is_better).get(language)),
        Note::Caveat { is_proved } => format!("Laukums: {}.", caveat(*is_proved).get(language)),
    }
}

pub(super) fn caveat(is_proved: bool) -> Phrase {
    if is_proved {
        Phrase(
            "Analīzē ir tikai tas, ko izdevās pierādīt",
            "The review says only what could be proved",
        )
    } else {
        Phrase(
            "Analīze ir nelielas programmas viedoklis",
            "The review is a small program’s opinion",
        )
    }
}

fn line_title(is_better: bool) -> Phrase {
    if is_better {
        Phrase("Pēc labākā gājiena", "After the better move")
    } else {
        Phrase("Pēc spēlētā gājiena", "After the move played")
    }
}

/// A move's point, or the word for a pass, which in Latvian fits only a list or a label.
pub(super) fn move_name(play: &Option<String>, language: Language) -> &str {
    play.as_deref().unwrap_or(Phrase("izlaists", "a pass").get(language))
}

fn whole_points(tenths: i32) -> usize {
    (tenths.unsigned_abs() as usize + 5) / 10
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Player;

    #[test]
    fn a_pass_is_not_worded_as_if_it_were_a_point() {
        let players = PerSide::from_fn(|side| Who::new(Kind::Go, side, &Player::default()));
        let said = |it| detail(&it, &players, Language::Latvian);
        let moves = vec![None, Some("C3".to_owned())];
        assert_eq!(
            said(ReviewDetail::Line(moves, Reading::Wins(Side::Second, 1))),
            "Ja gājienu izlaiž: baltie var uzvarēt 1 gājienā. Gājieni: izlaists, C3."
        );
        let finding = Finding {
            number: 5,
            side: Side::First,
            played: None,
            better: Some("C3".to_owned()),
            cost: Cost::Points(50),
            stake: None,
        };
        assert_eq!(
            said(ReviewDetail::Retry(finding, Trial::Open)),
            "Gājiens: melnie. Spēlē tas tika izlaists."
        );
    }
}
