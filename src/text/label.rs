//! The fixed texts of buttons, fields and headings.

use super::Phrase;
use crate::engine::Kind;

/// The namespace of the fixed texts.
pub enum Label {}

macro_rules! labels {
    ($($name:ident: $latvian:literal, $english:literal;)*) => {
        impl Label {
            $(pub const $name: Phrase = Phrase($latvian, $english);)*
        }
    };
}

labels! {
    MNK: "Krustiņi un nullītes", "Tic-tac-toe";
    GO: "Go", "Go";
    MNK_SUBTITLE: "Desas jebkura izmēra laukumā", "Noughts and crosses on any board";
    GO_SUBTITLE: "Ielenc vairāk nekā pretinieks", "Surround more than your opponent";
    OTHER_LANGUAGE: "English", "Latviski";
    MENU: "Izvēlne", "Menu";
    CLOSE: "Aizvērt", "Close";
    BACK: "Atpakaļ", "Back";
    RULES: "Noteikumi", "Rules";
    RULES_IN_TITLE: "noteikumi", "the rules";
    MY_GAMES: "Manas spēles", "My games";
    READ_POSITION: "Nolasīt pozīciju", "Read the position";
    AIDS: "Palīglīdzekļi", "Learning aids";
    SHOW_LIBERTIES: "Elpu skaits", "Liberty counts";
    SHOW_ATARI: "Grupas ar vienu elpu (atari)", "Chains in atari";
    SHOW_NUMBERS: "Gājienu numuri", "Move numbers";
    SHOW_ESTIMATE: "Teritorijas novērtējums", "Territory estimate";
    THINKING_TIME: "Datora domāšanas laiks", "The computer’s thinking time";
    NOT_SAVING: "Spēle netiek saglabāta: pārlūka krātuve ir pilna vai bloķēta.", "The game is not being saved: the browser’s storage is full or blocked.";
    UPDATE_READY: "Ir pieejama jauna versija.", "A new version is ready.";
    UPDATE: "Atjaunināt", "Update";

    CONDITIONS: "Spēles nosacījumi", "Game conditions";
    BOARD: "Laukums", "Board";
    COLUMNS: "Kolonnas", "Columns";
    ROWS: "Rindas", "Rows";
    WIN_LENGTH: "Uzvaras virknes garums", "Win length";
    PLAYER_X: "Spēlētājs X", "Player X";
    PLAYER_O: "Spēlētājs O", "Player O";
    BLACK: "Melnie", "Black";
    WHITE: "Baltie", "White";
    CROSS: "Krustiņš", "Cross";
    NOUGHT: "Nullīte", "Nought";
    COMPUTER: "Dators", "Computer";
    NAME: "Vārds", "Name";
    SEAT_X: "Kas spēlē ar X", "Who plays X";
    SEAT_O: "Kas spēlē ar O", "Who plays O";
    SEAT_BLACK: "Kas spēlē ar melnajiem", "Who plays the dark stones";
    SEAT_WHITE: "Kas spēlē ar baltajiem", "Who plays the light stones";
    MARK_X: "Zīme X vietā", "Mark in place of X";
    MARK_O: "Zīme O vietā", "Mark in place of O";
    EARLY_DRAW: "Agrs neizšķirts: beigt raundu, tiklīdz neviens vairs nevar uzvarēt", "Early draw: end the round as soon as nobody can win";
    KOMI: "Komi", "Komi";
    HANDICAP: "Handikaps", "Handicap";
    CAPTURE_GOAL: "Gūstekņi līdz uzvarai", "Captures to win";
    MORE: "Vairāk iespēju", "More options";
    RESET: "Atiestatīt", "Reset";
    START: "Sākt spēli", "Start game";
    RETURN_TO_GAME: "Atgriezties pie spēles", "Return to the game";
    WHO_STARTS: "Spēli sāk", "Who starts";
    PASTE_SGF: "Ielīmē šeit SGF tekstu vai spēles saiti", "Paste SGF text or a game’s link here";
    OPEN_PASTED: "Atvērt ielīmēto", "Open what is pasted";

    GRID: "Spēles lauks", "Playing area";
    GRID_HELP: "Pārvietojies ar bultiņām vai ieraksti koordinātas, piemēram, B2. Enter izdara gājienu, jautājuma zīme nolasa pozīciju.",
        "Move with the arrows or type coordinates such as B2. Enter plays; a question mark reads the position.";
    UNDO: "Atsaukt gājienu", "Undo move";
    REDO: "Atkārtot gājienu", "Redo move";
    HINT: "Padoms", "Hint";
    PASS: "Izlaist gājienu", "Pass";
    CONFIRM_MOVE: "Apstiprināt gājienu", "Confirm move";
    UNPAUSE: "Ļaut datoram spēlēt", "Let the computer play";
    RESUME: "Atsākt spēli", "Resume play";
    CONFIRM_COUNT: "Apstiprināt rezultātu", "Confirm result";
    CONTINUE: "Turpināt", "Continue";
    NEW_GAME: "Jauna spēle", "New game";
    RESIGN: "Padoties", "Resign";
    SHARE: "Kopīgot saiti", "Share link";
    SAVE_SGF: "Saglabāt SGF", "Save SGF";
    OPEN_SGF: "Atvērt SGF", "Open SGF";
    MOVE_TIME: "Gājiena laiks", "Time on this move";
    FIRST: "Uz sākumu", "To the start";
    STEP_BACK: "Solis atpakaļ", "Step back";
    STEP_FORWARD: "Solis uz priekšu", "Step forward";
    LAST: "Uz beigām", "To the end";
    MOVE_NUMBER: "Gājiena numurs", "Move number";
    VARIATIONS: "Varianti", "Variations";
    SCORE: "Punkti", "Score";
    TOTAL: "Kopā", "Total";
    OPEN_BORDER: "Liels apgabals skar abas krāsas, tāpēc nepieder nevienam. Ja robeža palikusi vaļā, atsāc spēli un noslēdz to.",
        "A large region touches both colours, so it belongs to nobody. If a border is open, resume play and close it.";
    GAME_IN_FILE: "Partija datnē", "Game in the file";
    LINK: "Saite uz šo spēli", "Link to this game";

    NO_GAMES: "Te parādīsies visas tavas spēles. Tās saglabājas pašas.", "Every game you play will appear here. They save themselves.";
    GAMES_STAY_HERE: "Spēles glabājas tikai šajā pārlūkā. Eksportē tās, lai paturētu kopiju.", "Games are kept in this browser only. Export them to keep a copy.";
    DELETE: "Dzēst", "Delete";
    UNDELETE: "Atsaukt dzēšanu", "Undo deleting";
    EXPORT: "Eksportēt visas", "Export all";
    IMPORT: "Importēt", "Import";
}

impl Label {
    pub fn game(kind: Kind) -> Phrase {
        match kind {
            Kind::Mnk => Self::MNK,
            Kind::Go => Self::GO,
        }
    }
}
