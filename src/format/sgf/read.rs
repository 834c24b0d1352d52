//! From the nodes of a file to a game's record.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::info::{self, GAME_INFO};
use super::notes::set_go_notes;
use super::notice::Notices;
use super::rule_set::RuleSet;
use super::syntax::{Games, skip_blanks};
use super::tree::{Node, Tree};
use super::value::{self, ADD_STONES, COLOURS};
use super::{Error, Foreign, MAX_BYTES, MAX_GAMES, Notice, Summary, Text, audit, five};
use crate::engine::go::{Edit, Game, Move, Origin, Position, Setup, Step};
use crate::engine::{self, NodeId, PerSide, Player, PointSet, Record, Seat, Side, Size, mnk};

/// One game of a file, and what there is to say about the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened<G = Game> {
    /// The game, at the end of its main line.
    pub game: G,
    /// Whatever was guessed, repaired or left out.
    pub notices: Vec<Notice>,
    /// Every game in the file, this one too.
    pub games: Vec<Summary>,
    /// Its place among them.
    pub(crate) index: usize,
    /// The same whenever this game is opened, so that it is known again.
    pub(crate) fingerprint: u64,
}

/// Opens the game of Go at `index`, counted from 0, in time and memory linear in the text.
pub fn open(text: &Text, index: usize) -> Result<Opened, Error> {
    open_where(text, |place| place == index, read)
}

/// Opens the first game, of Go or five in a row, that can be opened. If none can, the error is the
/// first one's. Five in a row is taken to have the `usual` rules, where it names none.
pub(crate) fn open_first(text: &Text, usual: mnk::Rules) -> Result<Opened<engine::Game>, Error> {
    let read_any = |tree: Tree, summary: &Summary| {
        if info::game(tree.root()) == Some(five::GAME) {
            return five::read(tree, summary, usual);
        }
        let Opened { game, notices, games, index, fingerprint } = read(tree, summary)?;
        Ok(Opened { game: game.into(), notices, games, index, fingerprint })
    };
    let mut opened = open_where(text, |_| true, read_any)?;
    if opened.index > 0 {
        opened.notices.push(Notice::GamesSkipped(opened.index));
    }
    Ok(opened)
}

/// The text of each game, with any text before it, and what a list shows of the game.
pub(crate) fn split(text: &str) -> Vec<(&str, Summary)> {
    let (mut trees, mut games, mut rest) = (Games::new(text), Vec::new(), text);
    while let Some(mut tree) = trees.next_game() {
        tree.hoist(&GAME_INFO);
        games.push((rest[..rest.len() - trees.rest().len()].trim(), Summary::of(tree.root())));
        rest = trees.rest();
    }
    games
}

/// The same for the same games, in any encoding and layout.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let (mut trees, mut hasher) = (Games::new(text), FnvHasher::default());
    while let Some(tree) = trees.next_game() {
        hasher.write(&tree.fingerprint().to_le_bytes());
    }
    hasher.finish()
}

fn open_where<G>(
    text: &Text,
    is_wanted: impl Fn(usize) -> bool,
    read: impl Fn(Tree, &Summary) -> Result<Opened<G>, Error>,
) -> Result<Opened<G>, Error> {
    // Decoding can make more bytes of a file, but never more characters than it had bytes.
    if text.text.len() > MAX_BYTES && text.text.chars().nth(MAX_BYTES).is_some() {
        return Err(Error::TooLarge);
    }
    if let Some(format) = Foreign::of_text(&text.text) {
        return Err(Error::Foreign(format));
    }
    let (mut trees, mut games) = (Games::new(&text.text), Vec::new());
    let (mut opened, mut first_error) = (None, None);
    while let Some(mut tree) = trees.next_game() {
        let index = games.len();
        if index == MAX_GAMES {
            return Err(Error::TooManyGames);
        }
        tree.hoist(&GAME_INFO);
        games.push(Summary::of(tree.root()));
        if opened.is_none() && is_wanted(index) {
            match read(tree, &games[index]) {
                Ok(game) => opened = Some(Opened { index, ..game }),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
    }
    let Some(opened) = opened else {
        return Err(match first_error {
            Some(error) => error,
            None if !games.is_empty() => Error::NoSuchGame,
            None if skip_blanks(&text.text).is_empty() => Error::Empty,
            None => Error::NotSgf,
        });
    };
    let mut notices: Vec<_> = text.guessed.iter().cloned().map(Notice::Encoding).collect();
    notices.extend((games.len() > 1).then_some(Notice::Collection(games.len())));
    notices.extend(opened.notices);
    Ok(Opened { notices, games, ..opened })
}

/// One game of Go, as if it were alone in its file.
fn read(tree: Tree, summary: &Summary) -> Result<Opened, Error> {
    if info::game(tree.root()) != Some(info::GO) {
        return Err(Error::OtherGame);
    }
    let mut notices = Notices::default();
    let (mut opened, rule_set) = read_unplayed(tree, summary, &mut notices)?;
    audit::play_main_line(&mut opened.game.record, rule_set, &mut notices);
    Ok(Opened { notices: notices.0, ..opened })
}

/// The same for any game of stones, with its main line still to be played.
pub(super) fn read_unplayed(
    mut tree: Tree,
    summary: &Summary,
    notices: &mut Notices,
) -> Result<(Opened, RuleSet), Error> {
    if tree.oversized {
        return Err(Error::TooManyNodes);
    }
    let fingerprint = tree.fingerprint();
    notices.add_if(tree.truncated, Notice::Truncated);
    notices.add_if(tree.repaired, Notice::Repaired);

    let (setup, rule_set) = info::take_setup(&mut tree.nodes[0], notices)?;
    let players =
        PerSide::from_fn(|side| Player { name: summary.players[side].clone(), seat: Seat::Local });
    let mut reader = NodeReader { size: setup.size(), moves_dropped: 0, stones_dropped: 0 };
    let game = reader.game(tree.nodes, setup, players);
    notices.add_if(reader.moves_dropped > 0, Notice::MovesDropped(reader.moves_dropped));
    notices.add_if(reader.stones_dropped > 0, Notice::StonesDropped(reader.stones_dropped));
    Ok((Opened { game, notices: Vec::new(), games: Vec::new(), index: 0, fingerprint }, rule_set))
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
    /// The game with its main line still to be redone.
    fn game(&mut self, mut nodes: Vec<Node>, setup: Setup, players: PerSide<Player>) -> Game {
        let moves: Vec<_> = nodes.iter_mut().map(|node| self.take_move(node)).collect();
        // Who moves at each node, or else next along its first branch.
        let mut movers: Vec<_> = moves.iter().map(|play| play.map(|(side, _)| side)).collect();
        for index in (1..nodes.len()).rev().filter(|&index| nodes[index].parent == index - 1) {
            movers[index - 1] = movers[index - 1].or(movers[index]);
        }

        let mut start = self.take_stones(&mut nodes[0]);
        // Beside a move in the root, PL may name the turn after it. Ours is the turn before.
        if let Some((mover, _)) = moves[0] {
            let had_turn = !nodes[0].take("PL").is_empty();
            if had_turn {
                nodes[0].add("PL", vec![COLOURS[mover].to_owned()]);
            }
        }
        let stated_turn = nodes[0].get("PL").and_then(value::colour);
        start.to_move = Some(stated_turn.unwrap_or(implied_turn(setup, movers[0])));

        let mut steps = engine::Tree::default();
        // The last of the up to two nodes that each of the file's has become.
        let mut places = Vec::new();
        for (index, node) in nodes.iter_mut().enumerate() {
            let parent = places.get(node.parent).copied().unwrap_or(NodeId::ROOT);
            let mut place = parent;
            let mut edit = self.take_stones(node);
            // Beside a move PL is no set-up, and stays a note: writers use it for either turn.
            if index > 0 && moves[index].is_none() {
                edit.to_move = node.take("PL").first().and_then(|colour| value::colour(colour));
            }
            if edit != Edit::default() {
                edit.to_move = edit.to_move.or(movers[index]);
                place = steps.attach(place, Step::Edit(edit.into()));
            }
            if let Some((side, play)) = moves[index] {
                place = steps.attach(place, Step::Move(side, play));
            }
            if index > 0 && place == parent {
                place = steps.attach(place, Step::Note);
            }
            places.push(place);
        }

        let end = steps.main_line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT);
        let record =
            Record::from_tree(Position::with_stones(setup, &start), steps, NodeId::ROOT, end);
        let mut game = Game { origin: Origin::File, ..Game::from_record(record, players) };
        // What a root with a move says, it says of the game.
        places[0] = NodeId::ROOT;
        for (node, place) in nodes.into_iter().zip(places) {
            set_go_notes(&mut game, place, node.properties);
        }
        game
    }

    /// The parser lets no node have two moves, but one move may have too many values.
    fn take_move(&mut self, node: &mut Node) -> Option<(Side, Move)> {
        Side::BOTH.into_iter().find_map(|side| {
            let values = node.take(COLOURS[side]);
            let play = value::play(self.size, values.first()?);
            self.moves_dropped += values.len() - usize::from(play.is_some());
            Some((side, play?))
        })
    }

    fn take_stones(&mut self, node: &mut Node) -> Edit {
        let add = PerSide::from_fn(|side| self.take_points(node, ADD_STONES[side]));
        Edit { add, clear: self.take_points(node, "AE"), to_move: None }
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
