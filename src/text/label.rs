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
    GO_SUBTITLE: "Liec kauliņus, ielenc un sagūsti", "Place stones, surround and capture";
    OTHER_LANGUAGE: "English", "Latviski";
    MENU: "Izvēlne", "Menu";
    CLOSE: "Aizvērt", "Close";
    BACK: "Atpakaļ", "Back";
    RULES: "Noteikumi", "Rules";
    HOW_TO_PLAY: "Kā spēlēt", "How to play";
    MY_GAMES: "Manas spēles", "My games";
    READ_POSITION: "Nolasīt pozīciju", "Read the position";
    AIDS: "Palīglīdzekļi", "Learning aids";
    SHOW_LIBERTIES: "Elpu skaits", "Liberty counts";
    SHOW_ATARI: "Grupas ar vienu elpu (atari)", "Groups in atari";
    SHOW_NUMBERS: "Gājienu numuri", "Move numbers";
    SHOW_ESTIMATE: "Teritorijas novērtējums", "Territory estimate";
    THINKING_TIME: "Datora domāšanas laiks", "The computer’s thinking time";
    SETTINGS: "Iestatījumi", "Settings";
    SOUND: "Skaņas", "Sounds";
    EXPORT_UNSAVED: "Eksportēt", "Export";
    MAKE_ROOM: "Dzēst vecās spēles", "Delete old games";
    REVIEW: "Analizēt spēli", "Review the game";
    STOP_REVIEW: "Apturēt analīzi", "Stop the analysis";
    RESUME_REVIEW: "Analizēt tālāk", "Keep analysing";
    SHOW_MISTAKES: "Rādīt kļūdas", "Show the mistakes";
    NEXT_MISTAKE: "Nākamā kļūda", "Next mistake";
    PLAYED_LINE: "Spēlētais gājiens", "Move played";
    BETTER_LINE: "Labākais gājiens", "Better move";
    TRY_AGAIN: "Mēģināt vēlreiz", "Try again";
    SHOW_ANSWER: "Rādīt atbildi", "Show the answer";
    PLAY_COMPUTER: "Spēlēt ar datoru", "Play the computer";
    SAVE_REVIEW: "Saglabāt SGF ar analīzi", "Save SGF with the review";
    GRAPH: "Spēles gaitas grafiks", "Graph of the game";
    GRAPH_IN_WORDS: "Grafiks vārdos", "The graph in words";
    UPDATE_READY: "Ir pieejama jauna versija.", "A new version is ready.";
    UPDATE: "Atjaunināt", "Update";

    CONDITIONS: "Spēles nosacījumi", "Game conditions";
    OPPONENT: "Ar ko spēlēsi?", "Whom will you play?";
    WITH_A_PERSON: "Divatā", "Two players";
    WITH_THE_COMPUTER: "Pret datoru", "The computer";
    WITH_A_FRIEND: "Ar draugu", "A friend";
    YOU_PLAY: "Tu spēlē ar", "You play";
    FRIEND_EXPLAINED: "Katrs savā ierīcē. Tu nosūtīsi draugam saiti.", "Each on their own device. You will send a link.";
    CLOCK: "Pulkstenis", "Clock";
    NO_CLOCK: "Bez pulksteņa", "No clock";
    LEVEL: "Līmenis", "Level";
    OTHER_LEVEL: "Otrā datora līmenis", "The second computer’s level";
    COMPUTER_PLAYS: "Dators spēlē ar", "The computer plays";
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
    MARK_X: "Zīme X vietā", "Mark in place of X";
    MARK_O: "Zīme O vietā", "Mark in place of O";
    EARLY_DRAW: "Agrs neizšķirts: beigt raundu, tiklīdz neviens vairs nevar uzvarēt", "Early draw: end the round as soon as nobody can win";
    KOMI: "Komi", "Komi";
    HANDICAP: "Handikaps", "Handicap";
    KOMI_EXPLAINED: "Punkti baltajiem par to, ka tie sāk otrie.", "Points that White gets for starting second.";
    HANDICAP_EXPLAINED: "Melnie kauliņi, ko vājākais uzliek pirms spēles.", "Black stones that the weaker player starts with.";
    CAPTURE_GOAL: "Gūstekņi līdz uzvarai", "Captures to win";
    MORE: "Vairāk iespēju", "More options";
    RESET: "Atiestatīt", "Reset";
    START: "Sākt spēli", "Start game";
    RETURN_TO_GAME: "Atgriezties pie spēles", "Return to the game";
    WHO_STARTS: "Spēli sāk", "Who starts";
    PASTE_SGF: "Ielīmē šeit SGF tekstu vai spēles saiti", "Paste SGF text or a game’s link here";
    OPEN_PASTED: "Atvērt ielīmēto", "Open the pasted text";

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
    TRY_NEXT: "Pamēģini nākamo spēli", "Try this next";
    BACK_TO_GAME: "Atpakaļ uz spēli", "Back to the game";
    PLAY_FROM_HERE: "Spēlēt no šejienes", "Play from here";
    DELETE_VARIATION: "Dzēst variantu", "Delete variation";
    RESTORE_VARIATION: "Atjaunot variantu", "Restore variation";
    EARLIER_ROUND: "Iepriekšējais raunds", "Previous round";
    LATER_ROUND: "Nākamais raunds", "Next round";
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
    SAVE_INSTEAD: "Saglabāt kā datni", "Save as a file";
    SAVE_PICTURE: "Saglabāt attēlu", "Save a picture";

    SEND_MOVE: "Nosūtīt gājienu", "Send the move";
    INVITE: "Uzaicināt draugu", "Invite your friend";
    SHOW_QR: "Rādīt QR kodu", "Show a QR code";
    QR_CODE: "QR kods ar saiti uz spēli", "A QR code of the link to the game";
    AGREE: "Piekrist", "Agree";
    DECLINE: "Noraidīt", "Decline";
    REALLY_RESIGN: "Vai tiešām padoties? To nevarēs atsaukt.", "Really resign? It cannot be undone.";
    CONFIRM_RESIGN: "Jā, padoties", "Yes, resign";
    CANCEL: "Atcelt", "Cancel";
    PASTE_LINK: "Ielīmē drauga saiti", "Paste a friend’s link";
    OPEN_LINK: "Atvērt saiti", "Open the link";
    PAUSE: "Apturēt pulksteni", "Pause the clock";
    UNPAUSE_CLOCK: "Palaist pulksteni", "Start the clock";
    FACE_TO_FACE: "Otrs spēlētājs sēž pretī", "The second player sits opposite";

    NEW_POSITION: "Izveidot pozīciju", "Set up a position";
    EDIT: "Rediģēt", "Edit";
    EDIT_DONE: "Gatavs", "Done";
    TOOL: "Rīks", "Tool";
    UNDO_EDIT: "Atsaukt labojumu", "Undo edit";
    REDO_EDIT: "Atkārtot labojumu", "Redo edit";
    WHO_MOVES: "Kam jāiet", "Who is to move";
    BLACK_MOVES: "Iet melnie", "Black to move";
    WHITE_MOVES: "Iet baltie", "White to move";
    RIGHT_LINE: "Šī ir pareiza atbilde", "This is a right answer";
    PROMOTE: "Padarīt par galveno", "Make it the main line";
    CUT: "Dzēst gājienu", "Delete move";
    GAME_INFO: "Nosaukumi un ziņas par partiju", "Names and game information";
    NOT_YET_A_PROBLEM: "Šis vēl nav uzdevums, tāpēc atbilde būs redzama. Sākuma pozīcijā vajag abu krāsu kauliņus un komentāru ar jautājumu; nedrīkst būt spēlētāju vārdu un rezultāta.",
        "This is not a problem yet, so the answer will show. The starting position needs stones of both colours and a comment with the question, and there must be no players’ names or result.";
    HOW_TO_SET_A_PROBLEM: "Uzdevumam uzliec abu krāsu kauliņus, uzraksti jautājumu un ar rīku “Gājieni” izspēlē atbildi.",
        "For a problem, place stones of both colours, write the question, and play the answer with the Moves tool.";
    ADD_POSITION: "Pievienot pozīciju", "Add a position";
    PLAY_BY_TWO: "Spēlēt divatā", "Play with two players";
    SOLVE: "Risināt", "Solve";
    SHOW_ALL: "Rādīt visu", "Show everything";
    COLLECTION: "Krājums", "Collection";

    LEARN: "Mācies", "Learn";
    LEARN_SUBTITLE: "Īsas nodarbības un uzdevumi. Visu dari laukumā.", "Short lessons and problems, all done on the board.";
    START_LEARNING: "Sākt mācīties", "Start learning";
    GO_ON_LEARNING: "Turpināt mācīties", "Keep learning";
    NEW_TO_GO: "Nezini, kā spēlēt? Iemācies!", "New to Go? Learn it!";
    DAILY_PROBLEM: "Dienas uzdevums", "Problem of the day";
    MIXED_PROBLEMS: "Visi pamīšus", "Mixed problems";
    ALL_LESSONS: "Visas nodarbības", "All lessons";
    TRY_IN_LESSON: "Izmēģini nodarbībā", "Try it in a lesson";
    LESSON_STEPS: "Nodarbības soļi", "The lesson’s steps";
    NEXT: "Tālāk", "Next";
    OTHER_PROBLEM: "Cits uzdevums", "Another problem";
    LESSONS_LOADING: "Ielādēju…", "Loading…";
    LESSONS_FAILED: "Nodarbības un uzdevumus neizdevās ielādēt. Pārbaudi savienojumu.", "The lessons and problems could not be loaded. Check your connection.";

    NO_GAMES: "Te parādīsies visas tavas spēles. Tās saglabājas pašas.", "Every game you play will appear here. They save themselves.";
    GAMES_STAY_HERE: "Spēles glabājas tikai šajā pārlūkā. Eksportē tās, lai paturētu kopiju.", "Games are kept in this browser only. Export them to keep a copy.";
    SEARCH: "Meklēt pēc vārda", "Search by name";
    NOTHING_FOUND: "Spēļu ar šādu vārdu nav.", "No game has that name.";
    NEWER_GAMES: "Jaunākas", "Newer";
    OLDER_GAMES: "Vecākas", "Older";
    DELETE: "Dzēst", "Delete";
    UNDELETE: "Atsaukt dzēšanu", "Undo delete";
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
