//! What happened that the board does not show by itself.

use super::number::Noun;
use super::{Phrase, Say};
use crate::state::{Language, Remark};

impl Say for Remark {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Position => String::new(),
            Self::Undone => say!(language, "Gājiens atsaukts.", "Move undone."),
            Self::Redone => say!(language, "Gājiens atkārtots.", "Move redone."),
            Self::Marked { point, stones, dead } => {
                let state =
                    if *dead { Phrase("mirusi", "dead") } else { Phrase("dzīva", "alive") }
                        .get(language);
                let stones = Noun::STONE.count(*stones, language);
                say!(
                    language,
                    "Grupa {point} ({stones}) ir {state}.",
                    "The chain at {point} ({stones}) is {state}."
                )
            }
            Self::Suggested { stones } => say!(
                language,
                "Ieteikto mirušo kauliņu skaits: {stones}.",
                "Dead stones suggested: {stones}."
            ),
            Self::OpenedWithNotices => {
                say!(language, "Zemāk ir piezīmes par datni.", "See the notes on the file below.")
            }
            Self::LinkCopied => say!(language, "Saite nokopēta.", "Link copied."),
            Self::LinkShown(_) => say!(
                language,
                "Nokopē saiti no lauka zemāk.",
                "Copy the link from the field below."
            ),
            Self::LinkContinued => {
                say!(language, "Spēle atjaunināta no saites.", "Game updated from the link.")
            }
            Self::LinkOpened => {
                say!(language, "Saite atvērta kā jauna spēle.", "Link opened as a new game.")
            }
            Self::Deleted => say!(language, "Spēle izdzēsta.", "Game deleted."),
            Self::Undeleted => say!(language, "Spēle atjaunota.", "Game restored."),
            Self::Imported { added, known: 0 } => {
                say!(language, "Importētās spēles: {added}.", "Games imported: {added}.")
            }
            Self::Imported { added, known } => {
                say!(
                    language,
                    "Importētās spēles: {added}. Jau bija sarakstā: {known}.",
                    "Games imported: {added}. Already here: {known}."
                )
            }
        }
    }
}
