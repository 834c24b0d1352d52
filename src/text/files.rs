//! What the SGF reader has to say.

use super::number::Noun;
use super::{Phrase, Say};
use crate::format::sgf::{Error, Notice};
use crate::state::Language;

impl Say for Error {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Empty => Phrase("Datne ir tukša.", "The file is empty."),
            Self::NotSgf => {
                Phrase("Tas nav SGF spēles pieraksts.", "That is not an SGF game record.")
            }
            Self::Foreign(kind) if kind.is_archive() => {
                return say!(
                    language,
                    "Šis ir {kind} arhīvs. Vispirms to atarhivē un tad atver SGF datni, kas ir tajā.",
                    "This is a {kind} archive. Unpack it first, then open an SGF file from it."
                );
            }
            Self::Foreign(kind) => {
                return say!(
                    language,
                    "Šis pieraksts ir {kind} formātā, nevis SGF. Atver to, piemēram, programmā Sabaki un saglabā kā SGF.",
                    "This record is in the {kind} format, not SGF. Open it in a program such as Sabaki and save it as SGF."
                );
            }
            Self::TooLarge => Phrase(
                "Datne ir par lielu: var atvērt līdz 5 MB.",
                "The file is too large: the limit is 5 MB.",
            ),
            Self::TooManyNodes => Phrase(
                "Pieraksts ir par garu: var atvērt līdz 100 000 mezgliem.",
                "The record is too long: the limit is 100,000 nodes.",
            ),
            Self::TooManyGames => Phrase(
                "Datnē ir par daudz partiju: var atvērt līdz 10 000.",
                "The file has too many games: the limit is 10,000.",
            ),
            Self::OtherGame => Phrase(
                "Šis ir nevis go, bet citas spēles pieraksts.",
                "This is a record of another game, not of Go.",
            ),
            Self::BoardSize => Phrase(
                "Pieraksta laukuma izmērs neder: tam jābūt no 2×2 līdz 25×25.",
                "The record’s board size will not do: it must be from 2×2 to 25×25.",
            ),
            Self::NoSuchGame => Phrase("Tādas partijas datnē nav.", "The file has no such game."),
        };
        phrase.say(language)
    }
}

impl Say for Notice {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Encoding(name) => say!(
                language,
                "Kodējums nebija pareizi norādīts; izmantots {name}. Vārdi un komentāri var izskatīties dīvaini.",
                "The encoding was not stated correctly; {name} was used. Names and comments may look wrong."
            ),
            Self::Collection(games) => {
                let games = Noun::GAME.count(*games, language);
                say!(
                    language,
                    "Datnē ir {games}; citu var izvēlēties sarakstā.",
                    "The file holds {games}; pick another from the list."
                )
            }
            Self::GamesSkipped(count) => {
                let number = count + 1;
                say!(
                    language,
                    "Datnes sākumu atvērt nevar, tāpēc atvērta {number}. partija.",
                    "The start of the file cannot be opened, so this is game {number}."
                )
            }
            Self::Truncated => say!(
                language,
                "Datne ir aprauta. Atvērts viss, kas tajā bija pabeigts.",
                "The file is cut short. All that was complete is kept."
            ),
            Self::Repaired => say!(
                language,
                "Pierakstā bija sintakses kļūdas; tās ir izlabotas vai izlaistas.",
                "Faults in the record’s syntax were mended or skipped."
            ),
            Self::KomiGuessed(komi) => {
                let komi = komi.say(language);
                say!(
                    language,
                    "Komi bija pierakstīts neparasti; pieņemts {komi}.",
                    "The komi was written unusually, and is taken to be {komi}."
                )
            }
            Self::KomiUnreadable => say!(
                language,
                "Komi nevarēja nolasīt; pieņemts 0.",
                "The komi could not be read, and is taken to be 0."
            ),
            Self::HandicapUnreadable => say!(
                language,
                "Handikapu nevarēja nolasīt; pieņemts 0.",
                "The handicap could not be read, and is taken to be 0."
            ),
            Self::HandicapWithoutStones(stones) => say!(
                language,
                "Norādīts handikaps {stones}, bet pierakstā trūkst handikapa kauliņu. Tie nav pievienoti.",
                "The handicap is {stones}, but the record lacks its stones. None were added."
            ),
            Self::MovesDropped(count) => say!(
                language,
                "Atmesti nesalasāmi gājieni: {count}.",
                "Unreadable moves left out: {count}."
            ),
            Self::StonesDropped(count) => say!(
                language,
                "Atmesti nesalasāmi sākuma kauliņi: {count}.",
                "Unreadable set-up stones left out: {count}."
            ),
            Self::Occupied(number) => say!(
                language,
                "{number}. gājiens ir aizņemtā krustpunktā; tas aizstāj tur bijušo kauliņu.",
                "Move {number} is on an occupied point; it replaces the stone."
            ),
            Self::Suicide(number) => say!(
                language,
                "{number}. gājiens atstāj savu grupu bez elpām; tas tomēr ir izdarīts.",
                "Move {number} is suicide; it is played all the same."
            ),
            Self::Ko(number) => say!(
                language,
                "{number}. gājiens pārkāpj “ko” noteikumu; tas tomēr ir izdarīts.",
                "Move {number} breaks the ko rule; it is played all the same."
            ),
            Self::Superko(number) => say!(
                language,
                "{number}. gājiens atkārto agrāku pozīciju; tas tomēr ir izdarīts.",
                "Move {number} repeats an earlier position; it is played all the same."
            ),
        }
    }
}

/// A game of a collection, in a line. `index` is its place there.
pub fn member(index: usize, label: &str, is_solved: bool, language: Language) -> String {
    let (number, tick) = (index + 1, if is_solved { " ✓" } else { "" });
    match label {
        "" => say!(language, "{number}. pozīcija{tick}", "Position {number}{tick}"),
        _ => format!("{number}. {label}{tick}"),
    }
}
