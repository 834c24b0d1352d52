//! All that the list shows of a save, so that it reads no game.

use serde::{Deserialize, Serialize};

use crate::engine::go::{Outcome, Victory};
use crate::engine::mnk::Status;
use crate::engine::{Game, GameRef, Grade, Kind, PerSide, Player, Seat, Side, Size};
use crate::format::save::{self, Details, Member};
use crate::state::shared::friend::Awaited;
use crate::state::shared::{BoardView, Verdict, Who};
use crate::text::{Text, t};

/// Three points go into one character, from this one on.
const NO_STONES: u8 = b'0';

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Summary {
    is_go: bool,
    is_five: bool,
    /// The second player has Black.
    is_swapped: bool,
    size: (u32, u32),
    names: PerSide<Option<String>>,
    /// 0 for a person.
    grades: (u32, u32),
    stones: String,
    pub title: Option<String>,
    pub file: Option<String>,
    /// As SGF writes it, in any game, but by the side and not its colour.
    pub result: Option<String>,
    /// The rounds that each side has won.
    pub wins: Option<(u32, u32)>,
    /// Of a collection: how many of its games are solved, and how many there are.
    pub members: Option<(u32, u32)>,
    /// Or a set of them.
    pub is_problem: bool,
    pub awaited: Option<Awaited>,
    /// See [`Details::files`].
    pub files: Vec<u64>,
}

impl Summary {
    pub fn of(details: &Details, game: GameRef) -> Self {
        let (size, players) = (game.size(), game.players());
        let (question, mut board) = (game.question(), BoardView::of(game));
        let (title, wins) = match game {
            Game::Mnk(series) => (None, Some(pair(|it| series.tally().wins[it]))),
            Game::Go(game) => (game.info.title.clone(), None),
        };
        // The end of a problem's line is its answer.
        if let Some(stones) = question.map(|node| game.stones_at(node)) {
            let stone = |point| Side::BOTH.into_iter().find(|&side| stones[side].contains(point));
            board = BoardView::new(board.kind, size, stone);
        }
        let (set, is_game) = (details.title.clone(), question.is_none());
        // A collection goes by its first game, whichever is open.
        let later = details.collection.as_ref().filter(|collection| collection.index > 0);
        let first = later.and_then(|it| it.members.first()).map(|member| member.label.clone());
        let tally = details.collection.as_ref().map(|it| Member::tally(&it.members));
        Self {
            is_go: game.kind() == Kind::Go,
            is_five: game.kind() == Kind::Five,
            is_swapped: Who::both(game)[Side::First].colour == Some(Side::Second),
            size: (size.columns() as u32, size.rows() as u32),
            names: PerSide::from_fn(|side| players[side].name.clone()),
            grades: pair(|side| players[side].seat.grade().map_or(0, |it| it.number().into())),
            stones: pack(&board),
            title: set.clone().or(first).or(title).filter(|title| !title.is_empty()),
            file: details.file.clone().filter(|_| set.is_none()),
            result: Verdict::of(game).map(result).filter(|_| is_game),
            wins: wins.filter(|_| is_game),
            members: tally.map(|(solved, total)| (solved as u32, total as u32)),
            is_problem: !is_game || set.is_some(),
            awaited: details.friend.as_ref().and_then(|kept| kept.awaited(game)),
            files: details.files.clone(),
        }
    }

    /// A save that cannot be read has its fault for a summary.
    pub fn write(summary: Result<&Self, save::Error>) -> String {
        match summary {
            Ok(summary) => serde_json::to_string(summary).unwrap_or_default(),
            Err(save::Error::Newer) => "newer".to_owned(),
            Err(save::Error::Damaged) => String::new(),
        }
    }

    pub fn read(text: &str) -> Result<Self, save::Error> {
        let fault = if text == "newer" { save::Error::Newer } else { save::Error::Damaged };
        serde_json::from_str(text).map_err(|_| fault)
    }

    pub fn kind(&self) -> Kind {
        match (self.is_go, self.is_five) {
            (true, _) => Kind::Go,
            (_, true) => Kind::Five,
            _ => Kind::Mnk,
        }
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.size.0 as usize, self.size.1 as usize).ok()
    }

    pub fn players(&self) -> PerSide<Who> {
        PerSide::from_fn(|side| {
            let number = PerSide::new(self.grades.0, self.grades.1)[side];
            let seat = Grade::new(number as u8).map_or(Seat::Local, Seat::Computer);
            let mut who =
                Who::new(self.kind(), side, &Player { name: self.names[side].clone(), seat });
            who.colour = Some(if self.is_swapped { side.other() } else { side });
            who
        })
    }

    /// The players or, for a collection or a record that names none, its title or its file.
    pub fn name(&self) -> Text {
        let (title, file) = (self.title.as_deref(), self.file.as_deref());
        if self.members.is_some() {
            return file.or(title).map_or_else(|| t!(collection), Text::typed);
        }
        match title.or(file).filter(|_| self.is_problem || self.names.iter().all(Option::is_none)) {
            Some(name) => Text::typed(name),
            None if self.is_problem => t!(problem),
            None => Text::join(" – ", self.players().iter().map(Who::name)),
        }
    }

    /// The stones at the end of the played line, or those of a problem's question.
    pub fn board(&self) -> Option<BoardView> {
        let size = self.size()?;
        Some(BoardView::new(self.kind(), size, |point| {
            let index = size.index(point);
            let three = self.stones.as_bytes().get(index / 3)?.checked_sub(NO_STONES)?;
            [None, Some(Side::First), Some(Side::Second)]
                [usize::from(three >> (index % 3 * 2) & 3) % 3]
        }))
    }
}

fn pair(of: impl Fn(Side) -> u32) -> (u32, u32) {
    (of(Side::First), of(Side::Second))
}

fn pack(board: &BoardView) -> String {
    let mut threes = vec![NO_STONES; board.size.points().count().div_ceil(3)];
    for (side, code) in [(Side::First, 1), (Side::Second, 2)] {
        for index in board.stones(side).map(|point| board.size.index(point)) {
            threes[index / 3] += code << (index % 3 * 2);
        }
    }
    threes.into_iter().map(char::from).collect()
}

fn result(verdict: Verdict) -> String {
    match verdict {
        Verdict::Round(Status::Won(side)) => Outcome::Win(side, Victory::Unstated),
        Verdict::Round(_) => Outcome::Draw,
        Verdict::Stopped(outcome) | Verdict::Go(outcome) => outcome,
        Verdict::Recorded(text) => return text,
    }
    .to_string()
}
