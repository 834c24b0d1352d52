//! The themes of Go problems, and how a solution shows which one it has.

use laukums::engine::Side;
use laukums::engine::go::Move;

use super::bits::Bits;
use super::board::Board;
use super::fight::{Fight, Kind};
use super::problem::Task;
use super::siege::Siege;
use crate::tree::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    Capture,
    Escape,
    Ladder,
    Net,
    Snapback,
    Connect,
    Cut,
    Kill,
    Live,
    Ko,
    Seki,
    Race,
    Tesuji,
    Endgame,
}

impl Theme {
    pub const ALL: [Self; 14] = [
        Self::Capture,
        Self::Escape,
        Self::Ladder,
        Self::Net,
        Self::Snapback,
        Self::Connect,
        Self::Cut,
        Self::Kill,
        Self::Live,
        Self::Ko,
        Self::Seki,
        Self::Race,
        Self::Tesuji,
        Self::Endgame,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn file(self) -> String {
        format!("go-{}.sgf", self.name())
    }

    /// `stones` are those that the question is about, and `own` the solver's in a race.
    pub fn task(self, board: &Board, stones: Bits, own: Bits) -> Task {
        match self {
            Self::Kill | Self::Live | Self::Ko | Self::Seki => {
                Task::Siege(Siege::new(board, stones))
            }
            Self::Race => Task::Siege(Siege::race(board, stones, own)),
            Self::Endgame => Task::Endgame,
            Self::Escape | Self::Connect => Task::Fight(Fight::chase(board, stones)),
            _ => Task::Fight(Fight::hunt(board, stones)),
        }
    }

    /// Whether a problem of the `found` theme may stand in this one's set.
    pub fn includes(self, found: Self) -> bool {
        self == found || found == Self::Tesuji && matches!(self, Self::Capture | Self::Cut)
    }

    /// The question about so many marked stones, in Latvian and English.
    pub fn question(self, stones: usize, is_own: bool, moves: usize) -> [String; 2] {
        let (lv, en) = match stones {
            1 => ("atzīmēto kauliņu", "the marked stone"),
            _ => ("atzīmētos kauliņus", "the marked stones"),
        };
        let (lv_limit, en_limit) = match moves {
            1 => ("ar vienu gājienu".into(), "in one move".into()),
            _ => (format!("{moves} gājienos"), format!("in {moves} moves")),
        };
        match self {
            Self::Capture | Self::Ladder | Self::Net | Self::Snapback | Self::Tesuji => {
                [format!("Sagūsti {lv} {lv_limit}."), format!("Capture {en} {en_limit}.")]
            }
            Self::Cut => [
                format!("Atdali un sagūsti {lv} {lv_limit}."),
                format!("Cut off and capture {en} {en_limit}."),
            ],
            Self::Escape => [format!("Izglāb {lv}."), format!("Save {en}.")],
            Self::Connect => {
                [format!("Savieno un izglāb {lv}."), format!("Connect and save {en}.")]
            }
            Self::Kill => {
                ["Neļauj atzīmētajai grupai izdzīvot.".into(), "Kill the marked group.".into()]
            }
            Self::Live | Self::Seki => {
                ["Izglāb atzīmēto grupu.".into(), "Make the marked group live.".into()]
            }
            Self::Ko if is_own => [
                "Atzīmēto grupu var glābt tikai ar “ko”. Atrodi to.".into(),
                "Only a ko can save the marked group. Find it.".into(),
            ],
            Self::Ko => [
                "Atzīmēto grupu var sagūstīt tikai ar “ko”. Atrodi to.".into(),
                "Only a ko can kill the marked group. Find it.".into(),
            ],
            Self::Race => [
                "Sagūsti kauliņus ar trijstūriem, pirms tie sagūsta tavējos ar kvadrātiem.".into(),
                "Capture the stones with triangles before they capture yours with squares.".into(),
            ],
            Self::Endgame => [
                "Spēle ir gandrīz galā. Iegūsti pēc iespējas vairāk punktu.".into(),
                "The game is nearly over. Get as many points as you can.".into(),
            ],
        }
    }

    /// The theme of a fight that Black wins by `solution`.
    pub fn of(fight: &Fight, board: &Board, solution: &Turn) -> Self {
        let lines = solution.right_lines();
        let lines: Vec<Line> = lines.iter().map(|moves| Line::new(fight, board, moves)).collect();
        match fight.kind {
            Kind::Chase if lines.iter().all(Line::connects) => Self::Connect,
            Kind::Chase => Self::Escape,
            _ if lines[0].is_snapback() => Self::Snapback,
            _ if lines[0].is_ladder() => Self::Ladder,
            _ if lines[0].is_net() => Self::Net,
            _ if lines[0].is_tesuji() => Self::Tesuji,
            _ if lines[0].cuts() => Self::Cut,
            _ => Self::Capture,
        }
    }
}

/// A right line played out. Black's moves have the even numbers.
struct Line<'a> {
    fight: &'a Fight,
    moves: Vec<Bits>,
    /// The board before each move, and then the last.
    boards: Vec<Board>,
}

impl<'a> Line<'a> {
    fn new(fight: &'a Fight, start: &Board, line: &[Move]) -> Self {
        let (mut moves, mut boards) = (Vec::new(), vec![*start]);
        for (&play, side) in line.iter().zip(Side::BOTH.into_iter().cycle()) {
            let board = boards[moves.len()];
            let next = board.play(side, play).expect("a right line is legal");
            moves.push(next.stones[side] - board.stones[side]);
            boards.push(next);
        }
        Self { fight, moves, boards }
    }

    fn captured_by(&self, number: usize) -> Bits {
        self.boards[number + 1].empty() - self.boards[number].empty()
    }

    fn liberties_before(&self, number: usize) -> Bits {
        self.fight.liberties(&self.boards[number])
    }

    fn black_moves(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.moves.len()).step_by(2)
    }

    /// The other chains of the defender that are not short of liberties at the start.
    fn friends(&self) -> Bits {
        let start = &self.boards[0];
        let others = start.stones[self.fight.defender] - self.fight.chain(start);
        others.parts().filter(|&chain| start.liberties(chain).len() > 2).collect()
    }

    /// Black joins a friend, and captures nothing.
    fn connects(&self) -> bool {
        self.fight.chain(&self.boards[self.moves.len()]).meets(self.friends())
            && self.black_moves().all(|number| self.captured_by(number).is_empty())
    }

    /// The first move takes the point where the target, not yet in atari, would join a friend.
    fn cuts(&self) -> bool {
        let liberties = self.liberties_before(0);
        liberties.len() > 1 && self.moves[0].meets(liberties & self.friends().grown())
    }

    /// White takes the stone just played, and Black takes the target on the same point.
    fn is_snapback(&self) -> bool {
        let last = self.moves.len() - 1;
        last >= 2
            && self.captured_by(last - 1) == self.moves[last - 2]
            && self.moves[last] == self.moves[last - 2]
            && self.captured_by(last).meets(self.fight.target)
    }

    /// Black gives up a stone that it has played, or begins away from the target's liberties.
    fn is_tesuji(&self) -> bool {
        let played: Bits = self.black_moves().map(|number| self.moves[number]).collect();
        let mut white_moves = (1..self.moves.len()).step_by(2);
        white_moves.any(|number| self.captured_by(number).meets(played))
            || self.moves.len() >= 5 && !self.moves[0].meets(self.liberties_before(0))
    }

    /// Nothing but ataris, from which White runs in a zigzag of at least three stones.
    fn is_ladder(&self) -> bool {
        let run: Vec<Bits> = self.moves.iter().copied().skip(1).step_by(2).collect();
        let turns = |three: &[Bits]| {
            three[0].boxed().meets(three[2])
                && three[1].grown().meets(three[0])
                && three[1].grown().meets(three[2])
        };
        self.black_moves().all(|number| self.liberties_before(number + 1).len() <= 1)
            && run.windows(3).next().is_some_and(turns)
    }

    /// After any ataris, a stone that touches no target stone shuts both ways out into the open.
    fn is_net(&self) -> bool {
        let quiet = self.black_moves().find(|&number| self.liberties_before(number + 1).len() > 1);
        quiet.is_some_and(|number| {
            let (at, exits) = (self.moves[number], self.liberties_before(number));
            exits.len() == 2
                && !exits.meets(at | self.boards[0].edge())
                && exits.meets(at.grown())
                && (exits - at.boxed()).is_empty()
                && self.captured_by(number).is_empty()
        })
    }
}
