//! What happened that the board does not show by itself.

use super::number::Noun;
use super::player::side_played;
use super::{Phrase, Say, clock};
use crate::state::{Language, Remark};

impl Say for Remark {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Position => Phrase("Nolasu pozīciju.", "Reading the position."),
            Self::Undone => Phrase("Gājiens atsaukts.", "Move undone."),
            Self::Redone => Phrase("Gājiens atkārtots.", "Move redone."),
            Self::Marked { point, stones, dead } => {
                let state =
                    if *dead { Phrase("mirusi", "dead") } else { Phrase("dzīva", "alive") };
                let (state, stones) = (state.get(language), Noun::STONE.count(*stones, language));
                return say!(
                    language,
                    "Grupa {point} ({stones}) ir {state}.",
                    "The group at {point} ({stones}) is {state}."
                );
            }
            Self::PlayingFromHere => Phrase(
                "Spēle turpinās no šejienes. Līdzšinējais turpinājums ir saglabāts.",
                "The game goes on from here. The old continuation is kept.",
            ),
            Self::VariationDeleted => Phrase("Variants izdzēsts.", "Variation deleted."),
            Self::MovesDeleted => Phrase(
                "Gājiens un tā turpinājums ir izdzēsti.",
                "The move and all after it are deleted.",
            ),
            Self::Edited(_) => Phrase("Saglabāts.", "Saved."),
            Self::EditUndone => Phrase("Labojums atsaukts.", "Edit undone."),
            Self::EditRedone => Phrase("Labojums atkārtots.", "Edit redone."),
            Self::SetUpAside => Phrase(
                "Kauliņi ir variantā; izspēlētā partija nemainās.",
                "The stones are in a variation; the played game is unchanged.",
            ),
            Self::Promoted { has_result: false } => {
                Phrase("Šī tagad ir galvenā līnija.", "This is now the main line.")
            }
            Self::Promoted { has_result: true } => Phrase(
                "Šī tagad ir galvenā līnija. Partijas rezultāts paliek tas pats.",
                "This is now the main line. The game’s result stays the same.",
            ),
            Self::OpenedWithNotices => {
                Phrase("Zemāk ir piezīmes par datni.", "See the notes on the file below.")
            }
            Self::FileKnown => {
                Phrase("Šī partija jau bija tavā sarakstā.", "This game was in your list already.")
            }
            Self::LinkCopied => Phrase("Saite nokopēta.", "Link copied."),
            Self::LinkShown(_) => {
                Phrase("Nokopē saiti no lauka zemāk.", "Copy the link from the field below.")
            }
            Self::LinkTooLong(_) => Phrase(
                "Saite ir par garu, lai to sūtītu ziņā. Labāk saglabā datni un nosūti to.",
                "The link is too long for a message. Save the file and send that instead.",
            ),
            Self::LinkOpened => {
                Phrase("Saite atvērta kā jauna spēle.", "Link opened as a new game.")
            }
            Self::LinkKnown => Phrase("Saitē nav jaunu gājienu.", "The link has no new moves."),
            Self::LinkContinued => {
                Phrase("Spēle atjaunināta no saites.", "Game updated from the link.")
            }
            Self::LinkOlder => Phrase(
                "Šī saite ir vecāka: tev jau ir vēlāki gājieni.",
                "This link is older: you already have later moves.",
            ),
            Self::LinkUndone => Phrase(
                "Šīs saites pēdējie gājieni tavā spēlē ir atsaukti.",
                "This link’s last moves have been undone in your game.",
            ),
            Self::LinkDiverged => Phrase(
                "Saitē ir citi gājieni, un spēle turpinās ar tiem. Tavējie ir saglabāti kā variants.",
                "The link has other moves, and the game follows them. Yours are kept as a variation.",
            ),
            Self::OwnLink => Phrase(
                "Šī ir tava saite: tā jāatver draugam.",
                "This is your own link: it is for your friend to open.",
            ),
            Self::Joined(kind, side) => {
                let side = side_played(*kind, *side).get(language);
                return say!(
                    language,
                    "Draugs aicina spēlēt. Tu spēlē ar {side}.",
                    "A friend invites you to play. You play {side}."
                );
            }
            Self::Agreed => Phrase("Draugs piekrita.", "Your friend agreed."),
            Self::Declined => Phrase("Draugs nepiekrita.", "Your friend declined."),
            Self::RematchBegun => Phrase(
                "Draugs sāka nākamo spēli. Spied “Turpināt”.",
                "Your friend has begun the next game. Press “Continue”.",
            ),
            Self::TimeLeft(face) => return clock::time_left(*face, language),
            Self::Deleted => Phrase("Spēle izdzēsta.", "Game deleted."),
            Self::Undeleted => Phrase("Spēle atjaunota.", "Game restored."),
            Self::Imported(count) => return count.say(language),
        };
        phrase.say(language)
    }
}
