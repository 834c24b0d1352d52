//! Why something was refused.

use super::{Phrase, Say};
use crate::engine::{go, mnk};
use crate::format::{link, save};
use crate::state::{Language, Refusal};

impl Say for Refusal {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Mnk(mnk::Illegal::Occupied) => {
                Phrase("Šī rūtiņa jau ir aizņemta.", "That cell is taken.")
            }
            Self::Mnk(mnk::Illegal::Over) => {
                Phrase("Šis raunds ir beidzies.", "This round is over.")
            }
            Self::Mnk(mnk::Illegal::OffBoard) | Self::Go(go::Illegal::OffBoard) => {
                Phrase("Tas ir ārpus laukuma.", "That is off the board.")
            }
            Self::Go(go::Illegal::Occupied) => {
                Phrase("Šis krustpunkts jau ir aizņemts.", "That point is occupied.")
            }
            Self::Go(go::Illegal::Suicide) => Phrase(
                "Šeit kauliņam nebūtu nevienas elpas.",
                "A stone there would have no liberty.",
            ),
            Self::Go(go::Illegal::Ko) => Phrase(
                "“Ko” noteikums: uzreiz sagūstīt pretī nedrīkst. Vispirms izdari gājienu citur.",
                "The ko rule: you may not retake at once. Play elsewhere first.",
            ),
            Self::Go(go::Illegal::Superko) => Phrase(
                "“Ko” noteikums: šis gājiens atkārtotu pozīciju, kas jau ir bijusi.",
                "The superko rule: this move would repeat an earlier position.",
            ),
            Self::Go(go::Illegal::NotPlaying) => Phrase("Spēle ir apturēta.", "Play has stopped."),
            Self::NoSuchPoint(name) => {
                return say!(
                    language,
                    "Laukumā nav koordinātu {name}.",
                    "The board has no point {name}."
                );
            }
            Self::NoStoneToMark => Phrase(
                "Notiek skaitīšana. Lai liktu kauliņu, atsāc spēli.",
                "The game is being counted. To place a stone, resume play.",
            ),
            Self::Smothered(name) => {
                return say!(
                    language,
                    "Tā nevar: grupai {name} nepaliktu nevienas elpas.",
                    "That cannot stand: the group at {name} would have no liberty."
                );
            }
            Self::Obstructs(name) => {
                return say!(
                    language,
                    "Tā nevar: vēlākais gājiens {name} kļūtu neatļauts. Vispirms to izdzēs.",
                    "That would make the later move at {name} illegal. Delete the move first."
                );
            }
            Self::PlayedMoves => Phrase(
                "Izspēlētos gājienus dzēst nevar. Dzēst var tikai variantus.",
                "Moves that were played cannot be deleted. Only variations can.",
            ),
            Self::MarkedByComment => Phrase(
                "Komentārā vai nosaukumā teikts, ka šī atbilde ir pareiza. Vispirms izlabo to.",
                "The comment or the name says that this answer is right. Change that first.",
            ),
            Self::ComputersTurn => Phrase("Tagad ir datora gājiens.", "It is the computer’s move."),
            Self::FriendsTurn => Phrase("Tagad ir drauga gājiens.", "It is your friend’s move."),
            Self::FriendsStep => Phrase(
                "Drauga sūtītais nesaskan ar šo spēli, tāpēc nekas nav mainīts. Lai pārņemtu drauga variantu, izdzēs spēli un atver saiti vēlreiz.",
                "What your friend sent does not fit this game, so nothing has changed. To take their version, delete the game and open the link again.",
            ),
            Self::Watching => {
                Phrase("Tu šo spēli tikai skaties.", "You are only watching this game.")
            }
            Self::NoHints => {
                Phrase("Spēlē ar draugu padomu nav.", "There are no hints in a game with a friend.")
            }
            Self::Paused => Phrase("Vispirms palaid pulksteni.", "Start the clock first."),
            Self::RetryFirst => {
                Phrase("Vispirms spied “Mēģināt vēlreiz”.", "Press “Try again” first.")
            }
            Self::WorkerFailed => Phrase(
                "Datoram neizdevās atbildēt. Spēle nav zudusi; mēģini vēlreiz vai pārlādē lapu.",
                "The computer could not answer. The game is safe; try again or reload the page.",
            ),
            Self::ChangedInAnotherTab => Phrase(
                "Šī spēle tikko mainījās citā cilnē. Apskati laukumu un mēģini vēlreiz.",
                "This game has just changed in another tab. Look at the board and try again.",
            ),
            Self::Save(save::Error::Newer) => Phrase(
                "Šo spēli saglabājusi jaunāka lietotnes versija. Tā paliek neskarta; atjaunini lapu.",
                "A newer version of the app saved this game. It is kept as it is; update the page.",
            ),
            Self::Save(_) => Phrase(
                "Saglabātā spēle ir bojāta, un to nevar atvērt. Tā paliek neskarta.",
                "A saved game is damaged and cannot be opened. It is kept as it is.",
            ),
            Self::Settings(save::Error::Newer) => Phrase(
                "Iestatījumus saglabājusi jaunāka lietotnes versija. Tie paliek neskarti; savas spēles atradīsi izvēlnē.",
                "A newer version of the app saved the settings. They are kept as they are; your games are in the menu.",
            ),
            Self::Settings(_) => Phrase(
                "Saglabātie iestatījumi ir bojāti. Tie paliek neskarti; savas spēles atradīsi izvēlnē.",
                "The saved settings are damaged. They are kept as they are; your games are in the menu.",
            ),
            Self::Import(save::Error::Newer) => Phrase(
                "Šo datni izveidojusi jaunāka lietotnes versija. Atjaunini lapu.",
                "A newer version of the app made this file. Update the page.",
            ),
            Self::Import(_) => Phrase(
                "Šī nav eksportēto spēļu datne, vai arī tā ir bojāta.",
                "This is not a file of exported games, or it is damaged.",
            ),
            Self::ImportedInPart(count) => return count.say(language),
            Self::Link(link::Error::Newer) => Phrase(
                "Šo saiti izveidojusi jaunāka lietotnes versija. Atjaunini lapu.",
                "A newer version of the app made this link. Update the page.",
            ),
            Self::Link(_) => Phrase(
                "Saite ir nepilnīga vai bojāta. Palūdz to atsūtīt vēlreiz.",
                "The link is cut short or altered. Ask for it to be sent again.",
            ),
            Self::Sgf(error) => return error.say(language),
            Self::FileUnreadable => {
                Phrase("Datni neizdevās nolasīt.", "The file could not be read.")
            }
            Self::DecoderFailed => Phrase(
                "Neizdevās noteikt datnes kodējumu. Pārbaudi savienojumu un mēģini vēlreiz.",
                "The file’s encoding could not be worked out. Check your connection and try again.",
            ),
        };
        phrase.say(language)
    }
}
