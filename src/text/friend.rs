//! The words of a game with a friend.

use super::player::side_played;
use super::{Phrase, Say};
use crate::engine::{Kind, Side};
use crate::state::Language;
use crate::state::view::{Awaited, Contact, FriendView, Proposal, Tag};

/// An option of the form.
pub fn own_side(kind: Kind, own: Side, language: Language) -> String {
    let name = side_played(kind, own).get(language);
    match own {
        Side::First => say!(language, "{name} (sāc tu)", "{name} (you start)"),
        Side::Second => say!(language, "{name} (sāk draugs)", "{name} (your friend starts)"),
    }
}

pub(super) fn offered(proposal: Proposal) -> Phrase {
    match proposal {
        Proposal::Undo => Phrase(
            "Draugs lūdz atļauju atsaukt savu pēdējo gājienu.",
            "Your friend asks to take back their last move.",
        ),
        Proposal::Resume => Phrase(
            "Draugs grib atsākt spēli. Ja piekrīti, spied “Atsākt spēli”.",
            "Your friend wants to play on. To agree, press “Resume play”.",
        ),
        Proposal::Count => Phrase(
            "Draugs apstiprināja šo rezultātu. Apstiprini arī tu vai labo atzīmes.",
            "Your friend has confirmed this result. Confirm it too, or correct the marks.",
        ),
    }
}

pub(super) fn asked(proposal: Proposal) -> Phrase {
    match proposal {
        Proposal::Undo => Phrase(
            "Gājiens tiks atsaukts, ja draugs piekritīs.",
            "The move will be taken back if your friend agrees.",
        ),
        Proposal::Resume => Phrase(
            "Spēle atsāksies, ja draugs piekritīs.",
            "Play will resume if your friend agrees.",
        ),
        Proposal::Count => Phrase(
            "Tagad rezultāts jāapstiprina arī draugam.",
            "Now your friend must confirm the result too.",
        ),
    }
}

/// How moves reach the friend.
impl Say for FriendView {
    fn say(&self, language: Language) -> String {
        let phrase = match self.contact {
            _ if self.is_watching => Phrase(
                "Abas vietas ir aizņemtas, tāpēc tu tikai skaties.",
                "Both seats are taken, so you are only watching.",
            ),
            Contact::Connecting => Phrase("Savienojos…", "Connecting…"),
            Contact::NoRelay => Phrase(
                "Šajā vietnē nav tiešsaistes spēles. Pēc katra gājiena nosūti draugam saiti un tad atver atbildi.",
                "This site has no live play. After each move, send your friend the link, then open their reply.",
            ),
            Contact::RelayDown => Phrase(
                "Tiešsaistes savienojuma pašlaik nav. Kamēr tas atjaunojas, gājienus var sūtīt ar saiti.",
                "The live connection is down. Until it is back, moves can be sent as links.",
            ),
            Contact::Away => Phrase(
                "Drauga pašlaik šeit nav. Kad draugs atvērs spēli, gājieni parādīsies paši.",
                "Your friend is not here now. Once they open the game, moves will appear by themselves.",
            ),
            Contact::Present => Phrase(
                "Draugs ir šeit. Gājieni parādās paši.",
                "Your friend is here. Moves appear by themselves.",
            ),
            Contact::Finished => Phrase(
                "Nākamā spēle ir sākta. Spied “Turpināt”.",
                "The next game has begun. Press “Continue”.",
            ),
        };
        phrase.say(language)
    }
}

impl Say for Tag {
    fn say(&self, language: Language) -> String {
        match self {
            Self::You => say!(language, "tu", "you"),
            Self::Friend => say!(language, "draugs", "friend"),
            Self::Present => say!(language, "ir šeit", "here"),
            Self::Away => say!(language, "nav šeit", "away"),
        }
    }
}

impl Say for Awaited {
    fn say(&self, language: Language) -> String {
        match self {
            Self::You => say!(language, "Tavs gājiens", "Your move"),
            Self::Sending => {
                say!(language, "Gājiens vēl nav nosūtīts", "Your move is not sent yet")
            }
            Self::Friend => say!(language, "Drauga gājiens", "Your friend’s move"),
        }
    }
}
