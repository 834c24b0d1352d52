//! The rules pages, written for a ten-year-old who has never played.

use super::Phrase;
use crate::engine::Kind;

/// A heading, a paragraph and its diagrams.
pub struct Section {
    pub title: Phrase,
    pub body: Phrase,
    /// Each a board in the notation of `BoardView::sketch`, and its caption.
    pub diagrams: &'static [(&'static str, Phrase)],
    /// The id of the chapter that teaches it.
    pub lesson: Option<&'static str>,
}

pub fn title(kind: Kind) -> Phrase {
    match kind {
        Kind::Mnk => Phrase("Krustiņi un nullītes: noteikumi", "Tic-tac-toe: the rules"),
        Kind::Go => Phrase("Go: noteikumi", "Go: the rules"),
    }
}

pub fn sections(kind: Kind) -> impl Iterator<Item = &'static Section> {
    (if kind == Kind::Go { GO } else { MNK }).iter().chain([&KEYBOARD])
}

const MNK: &[Section] = &[
    Section {
        title: Phrase("Mērķis", "The goal"),
        lesson: Some("mnk-block"),
        body: Phrase(
            "Spēlētāji pēc kārtas liek savu zīmi brīvā rūtiņā; gājienu izlaist nevar. Uzvar tas, kurš pirmais saliek vajadzīgo skaitu zīmju citu citai blakus rindā, kolonnā vai pa diagonāli. Der arī garāka virkne.",
            "Take turns to put your mark in a free cell; you cannot skip a move. The first to get enough marks in a row, a column or a diagonal wins. A longer line wins too.",
        ),
        diagrams: &[
            ("O.. BBB ..O", Phrase("Trīs rindā", "Three in a row")),
            ("BO. .BO ..B", Phrase("Trīs pa diagonāli", "Three on a diagonal")),
        ],
    },
    Section {
        title: Phrase("Neizšķirts", "A draw"),
        lesson: None,
        body: Phrase(
            "Ja laukums ir pilns un virknes nav, raunds beidzas neizšķirti. Tas beidzas arī agrāk, tiklīdz neviens atlikušajos gājienos vairs nevar pabeigt virkni. Agro neizšķirtu var izslēgt spēles nosacījumos.",
            "A full board with no line is a draw. The round also ends earlier, as soon as nobody can complete a line in the moves they have left. You can switch the early draw off in the game conditions.",
        ),
        diagrams: &[(
            "XOX XOO OX.",
            Phrase("Neviens vairs nevar uzvarēt", "Nobody can win any more"),
        )],
    },
    Section {
        title: Phrase("Raundi", "Rounds"),
        lesson: Some("mnk-fork"),
        body: Phrase(
            "Nākamo raundu sāk tas, kurš iepriekšējā raundā gāja otrais. Lai uzvarētu, centies radīt divus draudus reizē: pretinieks varēs aizšķērsot tikai vienu.",
            "Whoever went second starts the next round. To win, try to make two threats at once: your opponent can block only one.",
        ),
        diagrams: &[(
            "X1X .O2 O.X",
            Phrase("X draud uzvarēt gan 1., gan 2. rūtiņā", "X threatens to win at both 1 and 2"),
        )],
    },
];

const GO: &[Section] = &[
    Section {
        title: Phrase("Gājieni", "Moves"),
        lesson: None,
        body: Phrase(
            "Melnie un baltie pēc kārtas liek pa vienam kauliņam uz līniju krustpunktiem. Sāk melnie. Kauliņi nekustas, bet tos var sagūstīt. Ja laba gājiena nav, gājienu drīkst izlaist. Kad abi pēc kārtas izlaiž gājienu, spēle beidzas.",
            "Black and White take turns to put one stone where lines cross. Black starts. Stones never move, but they can be captured. If you have no good move, you may pass. When both pass in a row, the game ends.",
        ),
        diagrams: &[],
    },
    Section {
        title: Phrase("Elpas", "Liberties"),
        lesson: Some("go-capture"),
        body: Phrase(
            "Kauliņš elpo pa līnijām: katrs tukšs krustpunkts tam blakus ir viena elpa. Vienas krāsas kauliņi, kas stāv blakus pa līniju, ir grupa, un elpas tiem ir kopīgas.",
            "A stone breathes along the lines: each empty point next to it is a liberty. Stones of one colour that touch along a line are a group, and share their liberties.",
        ),
        diagrams: &[
            (
                "..... ..1.. .4X2. ..3.. .....",
                Phrase("Vienam kauliņam ir četras elpas", "One stone has four liberties"),
            ),
            ("..... .12.. 6XX3. .54.. .....", Phrase("Šai grupai ir sešas", "This group has six")),
        ],
    },
    Section {
        title: Phrase("Sagūstīšana", "Capture"),
        lesson: Some("go-atari"),
        body: Phrase(
            "Aizņem pretinieka grupas pēdējo elpu, un visa grupa tiek noņemta no laukuma: tie ir tavi gūstekņi. Ja grupai palikusi viena elpa, saka “atari”. Nedrīkst likt kauliņu tur, kur tavai grupai nebūtu nevienas elpas, ja vien ar šo gājienu tu kādu nesagūsti.",
            "Fill the last liberty of an enemy group and the whole group comes off the board as your captures. A group with one liberty is “in atari”. You may not play where your own group would have no liberty, unless that move captures.",
        ),
        diagrams: &[
            (
                "..... ..X.. .XO1. ..X.. .....",
                Phrase("Baltajam kauliņam palikusi viena elpa", "White has one liberty left"),
            ),
            (
                "..... ..X.. .X.B. ..X.. .....",
                Phrase("Melnie to aizņem un sagūsta kauliņu", "Black fills it and captures"),
            ),
        ],
    },
    Section {
        title: Phrase("“Ko” noteikums", "Ko"),
        lesson: Some("go-ko"),
        body: Phrase(
            "Dažreiz abi varētu bez gala sagūstīt viens otra kauliņu. Tāpēc uzreiz sagūstīt pretī nedrīkst: vispirms jāizdara gājiens citur. Aizliegto krustpunktu rāda kvadrātiņš. Pēc ķīniešu noteikumiem nedrīkst atkārtot nevienu agrāku pozīciju.",
            "Sometimes both could capture one stone back and forth for ever. So you may not retake at once: play elsewhere first. A square shows the forbidden point. Under Chinese rules no earlier position may be repeated.",
        ),
        diagrams: &[
            (
                "..... .XO.. XO1O. .XO.. .....",
                Phrase("Melnie var sagūstīt krustpunktā 1", "Black can capture at 1"),
            ),
            (
                "..... .XO.. XkBO. .XO.. .....",
                Phrase("Baltie nedrīkst uzreiz sagūstīt pretī", "White may not retake at once"),
            ),
        ],
    },
    Section {
        title: Phrase("Acis", "Eyes"),
        lesson: Some("go-eyes"),
        body: Phrase(
            "Acs ir tukša vieta, ko ielenc tava grupa. Grupu ar divām acīm sagūstīt nevar, jo pretinieks nevar aizņemt abas reizē. Ielenkta grupa, kas nevar izveidot divas acis, ir mirusi.",
            "An eye is an empty space inside your group. A group with two eyes can never be captured, because your opponent cannot fill both at once. A surrounded group that cannot make two eyes is dead.",
        ),
        diagrams: &[
            (
                "1X2XO. XXXXO. OOOOO. ...... ...... ...... ~",
                Phrase("Divas acis: melnie ir dzīvi", "Two eyes: Black lives"),
            ),
            (
                "1XXO.. XXXO.. OOOO.. ...... ...... ...... ~",
                Phrase("Viena acs: baltie sagūstīs krustpunktā 1", "One eye: White captures at 1"),
            ),
        ],
    },
    Section {
        title: Phrase("Vienkāršie noteikumi", "Simple rules"),
        lesson: None,
        body: Phrase(
            "Punktu dod katrs tavs kauliņš uz laukuma un katrs tavs gūsteknis. Uzvar tas, kam punktu vairāk. Tukši krustpunkti punktus nedod, pat ja tie ir ielenkti. Tāpēc turpini likt kauliņus, kamēr vari, bet atstāj savām grupām divas acis!",
            "You get a point for each of your stones on the board and each stone you captured. The player with more points wins. Empty points score nothing, even if you surround them. So keep placing stones while you can, but leave your groups two eyes!",
        ),
        diagrams: &[(
            ".XXO. XXXOO .XXO. XXOOO XXOOO",
            Phrase("Melnajiem 11 kauliņu, baltajiem 10", "Black has 11 stones, White 10"),
        )],
    },
    Section {
        title: Phrase("Japāņu noteikumi", "Japanese rules"),
        lesson: Some("go-territory"),
        body: Phrase(
            "Spēles beigās atzīmē mirušos kauliņus. Punktu dod katrs ielenkts tukšs krustpunkts (teritorija), katrs gūsteknis un katrs miris pretinieka kauliņš. Baltie pieskaita komi: punktus par to, ka sāka otrie. Krustpunkti starp abām krāsām ir neitrāli. Punktus nedod arī acis seki pozīcijā, kur divas grupas nevar sagūstīt viena otru.",
            "At the end, mark the dead stones. You get a point for each empty point you surround (territory), each capture and each dead enemy stone. White adds komi: points for starting second. Points between the two colours are neutral. Eyes in seki, where two groups cannot capture each other, give no points either.",
        ),
        diagrams: &[(
            "bbXOw obXOw bbXOw bXXOw bXnOw",
            Phrase(
                "Melnajiem 8 krustpunkti un 1 gūsteknis, baltajiem 5 krustpunkti un komi",
                "Black has 8 points and 1 capture; White has 5 points and komi",
            ),
        )],
    },
    Section {
        title: Phrase("Ķīniešu noteikumi", "Chinese rules"),
        lesson: Some("go-ending"),
        body: Phrase(
            "Arī te vispirms atzīmē mirušos kauliņus. Punktu dod katrs tavs dzīvais kauliņš un katrs ielenktais krustpunkts; gūstekņus neskaita. Baltie pieskaita komi un pa punktam par katru handikapa kauliņu, ko vājākais spēlētājs saņēmis pirms spēles.",
            "Here too, first mark the dead stones. You get a point for each of your living stones and each point you surround; captures do not count. White adds komi, and a point for each handicap stone that the weaker player got before the game.",
        ),
        diagrams: &[(
            "bbXOw obXOw bbXOw bXXOw bXnOw",
            Phrase(
                "Melnajiem 8 krustpunkti un 6 kauliņi, baltajiem 5 krustpunkti, 5 kauliņi un komi",
                "Black has 8 points and 6 stones; White has 5 points, 5 stones and komi",
            ),
        )],
    },
    Section {
        title: Phrase("Atari go", "Capture Go"),
        lesson: Some("go-capture-game"),
        body: Phrase(
            "Vislabāk sākt ar šo spēli: punktus neskaita, bet uzvar tas, kurš pirmais sagūsta norunāto kauliņu skaitu. Ja abi izlaiž gājienu, ir neizšķirts. Pamēģini laukumā 5×5!",
            "The best first game: nothing is counted, and the first to capture the agreed number of stones wins. If both pass, it is a draw. Try it on 5×5!",
        ),
        diagrams: &[],
    },
];

const KEYBOARD: Section = Section {
    title: Phrase("Tastatūra", "Keyboard"),
    lesson: None,
    body: Phrase(
        "Laukumā pārvietojies ar bultiņām vai ieraksti koordinātas, piemēram, B2; Enter izdara gājienu. Jautājuma zīme nolasa visu pozīciju. Ctrl+Z atsauc gājienu, bet Ctrl+Y to atkārto. Page Up un Page Down ved soli atpakaļ un uz priekšu; ārpus laukuma to dara arī bultiņas pa kreisi un pa labi.",
        "On the board, move with the arrows or type coordinates such as B2; Enter plays. A question mark reads the whole position. Ctrl+Z undoes a move and Ctrl+Y redoes it; Page Up and Page Down step through the game, and so do the left and right arrows outside the board.",
    ),
    diagrams: &[],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::view::BoardView;

    #[test]
    fn every_diagram_is_a_board() {
        for kind in [Kind::Mnk, Kind::Go] {
            for (diagram, _) in sections(kind).flat_map(|section| section.diagrams) {
                assert!(BoardView::sketch(kind, diagram).is_some(), "{diagram}");
            }
        }
    }
}
