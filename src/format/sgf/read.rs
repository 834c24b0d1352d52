//! From the nodes of a file to a game's record.

use super::info::{self, GAME_INFO};
use super::notice::Notices;
use super::syntax::{Games, skip_blanks};
use super::tree::{Node, Tree};
use super::value::{self, ADD_STONES, COLOURS};
use super::{Error, MAX_BYTES, MAX_GAMES, Notice, Summary, Text, audit};
use crate::engine::go::{Edit, Game, Move, Setup, Step};
use crate::engine::{NodeId, PerSide, Player, PointSet, Side, Size};

/// One game of a file, and what there is to say about the file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opened {
    /// The game, at the end of its main line.
    pub game: Game,
    /// Whatever was guessed, repaired or left out.
    pub notices: Vec<Notice>,
    /// Every game in the file, this one too.
    pub games: Vec<Summary>,
}

/// Opens the game at `index`, counted from 0, in time and memory linear in the text.
pub fn open(text: &Text, index: usize) -> Result<Opened, Error> {
    let (mut tree, games) = choose(&text.text, index)?;
    let mut notices = Notices(text.guessed.iter().cloned().map(Notice::Encoding).collect());
    notices.add_if(games.len() > 1, Notice::Collection(games.len()));
    notices.add_if(tree.truncated, Notice::Truncated);
    notices.add_if(tree.repaired, Notice::Repaired);

    let (setup, rule_set) = info::take_setup(&mut tree.nodes[0], &mut notices)?;
    let names = &games[index].players;
    let players = PerSide::from_fn(|side| Player { name: names[side].clone(), computer: None });
    let mut reader = NodeReader { size: setup.size(), moves_dropped: 0, stones_dropped: 0 };
    let mut game = reader.game(tree.nodes, setup, players);
    notices.add_if(reader.moves_dropped > 0, Notice::MovesDropped(reader.moves_dropped));
    notices.add_if(reader.stones_dropped > 0, Notice::StonesDropped(reader.stones_dropped));

    audit::play_main_line(&mut game.record, rule_set, &mut notices);
    game.recorded_end = Some(game.record.cursor());
    Ok(Opened { game, notices: notices.0, games })
}

/// The game at `index`, and a summary of every game.
fn choose(text: &str, index: usize) -> Result<(Tree, Vec<Summary>), Error> {
    // Decoding can make more bytes of a file, but never more characters than it had bytes.
    if text.len() > MAX_BYTES && text.chars().nth(MAX_BYTES).is_some() {
        return Err(Error::TooLarge);
    }
    let (mut games, mut summaries, mut chosen) = (Games::new(text), Vec::new(), None);
    while let Some(mut tree) = games.next_game()? {
        if summaries.len() == MAX_GAMES {
            return Err(Error::TooManyGames);
        }
        tree.hoist(&GAME_INFO);
        summaries.push(Summary::of(tree.root()));
        if summaries.len() - 1 == index {
            chosen = Some(tree);
        }
    }
    match chosen {
        Some(tree) => Ok((tree, summaries)),
        None if !summaries.is_empty() => Err(Error::NoSuchGame),
        None if skip_blanks(text).is_empty() => Err(Error::Empty),
        None => Err(Error::NotSgf),
    }
}

/// Whose turn it is at the start, where the file has no PL.
pub(super) fn implied_turn(setup: Setup, first_mover: Option<Side>) -> Side {
    first_mover.unwrap_or(if setup.handicap() > 0 { Side::Second } else { Side::First })
}

/// Takes the moves and the set-up out of nodes, counting what names no point.
struct NodeReader {
    size: Size,
    moves_dropped: usize,
    stones_dropped: usize,
}

impl NodeReader {
    fn game(&mut self, mut nodes: Vec<Node>, setup: Setup, players: PerSide<Player>) -> Game {
        let moves: Vec<_> = nodes.iter_mut().map(|node| self.take_move(node)).collect();
        // Who moves at each node, or else next along its first branch.
        let mut movers: Vec<_> = moves.iter().map(|play| play.map(|(side, _)| side)).collect();
        for index in (1..nodes.len()).rev().filter(|&index| nodes[index].parent == index - 1) {
            movers[index - 1] = movers[index - 1].or(movers[index]);
        }

        let mut start = self.take_edit(&mut nodes[0]);
        start.to_move.get_or_insert(implied_turn(setup, movers[0]));
        let mut game = Game::new(setup, &start, players);
        let record = &mut game.record;
        // The last of the up to two nodes that each of the file's has become.
        let mut places = Vec::new();
        for (index, mut node) in nodes.into_iter().enumerate() {
            let parent = places.get(node.parent).copied().unwrap_or(NodeId::ROOT);
            let mut place = parent;
            let mut edit = self.take_edit(&mut node);
            if edit != Edit::default() {
                edit.to_move = edit.to_move.or(movers[index]);
                place = record.attach(place, Step::Edit(edit.into()));
            }
            if let Some((side, play)) = moves[index] {
                place = record.attach(place, Step::Move(side, play));
            }
            if index > 0 && place == parent {
                place = record.attach(place, Step::Note);
            }
            *record.notes_mut(if index == 0 { NodeId::ROOT } else { place }) = node.properties;
            places.push(place);
        }
        game
    }

    /// The parser lets no node have two moves, but one move may have too many values.
    fn take_move(&mut self, node: &mut Node) -> Option<(Side, Move)> {
        Side::BOTH.into_iter().find_map(|side| {
            let values = node.take(COLOURS[side]);
            let play = value::play(self.size, values.first()?);
            self.moves_dropped += values.len() - usize::from(play.is_some());
            let play = play?;
            // Beside a move PL says nothing new: writers use it for the turn before or after.
            node.take("PL");
            Some((side, play))
        })
    }

    fn take_edit(&mut self, node: &mut Node) -> Edit {
        let add = PerSide::from_fn(|side| self.take_points(node, ADD_STONES[side]));
        let clear = self.take_points(node, "AE");
        let turn = node.take("PL").first().and_then(|colour| match colour.trim().bytes().next() {
            Some(b'B' | b'b' | b'1') => Some(Side::First),
            Some(b'W' | b'w' | b'2') => Some(Side::Second),
            _ => None,
        });
        Edit { add, clear, to_move: turn }
    }

    fn take_points(&mut self, node: &mut Node, name: &str) -> PointSet {
        let mut all = PointSet::default();
        for text in node.take(name) {
            let points = value::points(self.size, &text);
            self.stones_dropped += usize::from(points.is_empty() && !text.trim().is_empty());
            all |= points;
        }
        all
    }
}
