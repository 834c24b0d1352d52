//! Records of five in a row, GM\[4\]. They are spelled as those of Go, and so pass through a game
//! of Go that nobody plays.

use std::mem::take;

use super::notice::Notices;
use super::read::{Opened, read_unplayed};
use super::tree::Tree;
use super::{Error, Notice, Summary, notes, write};
use crate::engine::go::{self, Edit, GameInfo, Halves, Move, Origin, Outcome, Victory};
use crate::engine::mnk::{Illegal, Position, Rules, Series, Setup, Status, Step};
use crate::engine::{self, Annotations, Flag, Game, NodeId, PerSide, PointSet, Record, Side};
use crate::format::problem;

pub(super) const GAME: usize = 4;
const USUAL_SIZE: &str = "15";
/// Words of RU, of which the first for each set of rules is written.
const RULES: [(&str, Rules); 10] = [
    ("Freestyle", Rules::Freestyle),
    ("Renju", Rules::Renju),
    ("Standard", Rules::Exact),
    ("Free", Rules::Freestyle),
    ("Exact", Rules::Exact),
    ("RIF", Rules::Renju),
    ("Yamaguchi", Rules::Renju),
    ("Soosyrv", Rules::Renju),
    ("Taraguchi", Rules::Renju),
    ("Sakata", Rules::Renju),
];

/// The first step of a file that five in a row does not allow. Its line ends before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The rules refuse the move.
    Illegal(Illegal),
    /// A pass, a second move by one colour, or stones set up in the middle of the game.
    OutOfTurn,
}

pub(crate) fn rules_name(rules: Rules) -> &'static str {
    RULES.iter().find(|it| it.1 == rules).map_or("", |it| it.0)
}

/// The rules that `text` mentions.
pub(crate) fn named_rules(text: &str) -> Option<Rules> {
    let words: Vec<_> = text.split(|it: char| !it.is_ascii_alphabetic()).collect();
    let is_named = |name: &str| words.iter().any(|word| word.eq_ignore_ascii_case(name));
    RULES.iter().find(|(name, _)| is_named(name)).map(|it| it.1)
}

/// A file that names no rules is read by the `usual` ones, unless its game goes on against them.
pub(super) fn read(mut tree: Tree, summary: &Summary, usual: Rules) -> Result<Opened<Game>, Error> {
    let (root, mut notices) = (&mut tree.nodes[0], Notices::default());
    if root.get("SZ").is_none() {
        root.add("SZ", vec![USUAL_SIZE.to_owned()]);
    }
    let stated = root.get("RU").and_then(named_rules);
    let (opened, _) = read_unplayed(tree, summary, &mut notices)?;
    let mut record = Game::from(opened.game);
    problem::recognise(&mut record);
    let Game::Go(record) = record else { return Err(Error::OtherGame) };

    let fits = |&rules: &Rules| LegalLines::new(&record, rules).is_ok_and(|it| it.dropped <= 1);
    let rules =
        stated.or_else(|| [usual].into_iter().chain(Rules::ALL).find(fits)).unwrap_or(usual);
    notices.add_if(stated.is_none(), Notice::RulesAssumed(rules));
    let lines = LegalLines::new(&record, rules)?;
    lines.breach.into_iter().for_each(|(number, it)| notices.add(Notice::Breach(number, it)));
    let (game, fingerprint) = (lines.game(&record)?, opened.fingerprint.rotate_left(rules as u32));
    Ok(Opened { game, notices: notices.0, games: Vec::new(), index: 0, fingerprint })
}

/// The lines of a record, as far as one set of rules allows them.
struct LegalLines {
    start: Position,
    steps: engine::Tree<Step>,
    is_problem: bool,
    /// With the number of its move.
    breach: Option<(usize, Breach)>,
    /// Where the file's main line ends, and whether a forbidden move follows there.
    end: NodeId,
    ends_in_foul: bool,
    /// How many nodes are left out.
    dropped: usize,
}

impl LegalLines {
    fn new(record: &go::Game, rules: Rules) -> Result<Self, Error> {
        let setup = Setup::five(record.setup().size(), rules).or(Err(Error::FiveBoardSize))?;
        let tree = record.record.tree();
        let (first, stones, colour) = beginning(record);
        let start = Position::with_stones(setup, stones, colour).or(Err(Error::NotSgf))?;
        let is_problem = record.question().is_some_and(|question| question <= first);
        let mut lines = Self {
            start: start.clone(),
            steps: engine::Tree::default(),
            is_problem,
            breach: None,
            end: NodeId::ROOT,
            ends_in_foul: false,
            dropped: 0,
        };
        // The file's order has each node after its parent, and before its parent's next child.
        let (mut position, mut line, mut places) = (start, vec![NodeId::ROOT], Vec::new());
        let mut main_line = tree.main_line(NodeId::ROOT).peekable();
        for id in tree.ids() {
            let is_main = main_line.next_if_eq(&id).is_some();
            let parent = tree.parent(id).map_or(Some(NodeId::ROOT), |it| places[it.index()]);
            let place = parent.and_then(|parent| {
                while line.pop_if(|last| *last != parent).is_some() {
                    position.retract();
                }
                match tree.step(id).filter(|&step| id > first && *step != go::Step::Note) {
                    Some(step) => {
                        let added = lines.add(parent, step, &mut position);
                        let is_foul = matches!(added, Err(Breach::Illegal(Illegal::Forbidden(_))));
                        lines.ends_in_foul |= is_main && is_foul;
                        added.ok().inspect(|&it| line.push(it))
                    }
                    None => Some(parent),
                }
            });
            if let Some((place, said)) = place.zip(tree.annotations(id)) {
                lines.steps.rewrite(place, |known| fold(known, said.clone()));
            }
            lines.end = place.filter(|_| is_main).unwrap_or(lines.end);
            lines.dropped += usize::from(place.is_none());
            places.push(place);
        }
        Ok(lines)
    }

    /// `position` is that at `parent`, and goes on with the step.
    fn add(
        &mut self,
        parent: NodeId,
        step: &go::Step,
        position: &mut Position,
    ) -> Result<NodeId, Breach> {
        let played = match *step {
            go::Step::Move(colour, Move::Place(point)) if colour == position.next_colour() => {
                position.play(point).map(|()| point).map_err(Breach::Illegal)
            }
            _ => Err(Breach::OutOfTurn),
        };
        self.breach = self.breach.or(played.err().map(|it| (position.moves().len() + 1, it)));
        Ok(self.steps.attach(parent, Step::Place(played?)))
    }

    /// What a series has no place for stays among the unknown properties of its root.
    fn game(self, record: &go::Game) -> Result<Game, Error> {
        let rounds = vec![Record::from_tree(self.start, self.steps, self.end, self.end)];
        let series = Series::from_rounds(rounds, 0, record.players.clone(), PerSide::default());
        let mut series = series.ok_or(Error::NotSgf)?;
        let mut info =
            GameInfo { title: None, rules: None, first_turn: None, ..record.info.clone() };
        let stated = info.result.as_deref().and_then(Outcome::parse);
        let by_foul = self.ends_in_foul.then_some(Outcome::Win(Side::Second, Victory::Forfeit));
        if let Some(outcome) = stated.or(by_foul).filter(|_| !self.is_problem) {
            series.stop(0, without_margin(outcome));
            info.result
                .take_if(|_| stated.is_some() && series.status(0).winner() == outcome.winner());
        }
        let mut game = Game::from(series);
        game.rewrite(NodeId::ROOT, |said| said.unknown.extend(notes::write_info(&info)));
        record.info.title.iter().for_each(|title| game.set_title(title.clone()));
        game.declare(self.is_problem.then_some(NodeId::ROOT));
        Ok(game)
    }
}

/// Adds what a node says to its move's, in a time that does not grow with what is known already.
fn fold(known: &mut Annotations, mut said: Annotations) {
    let (mut comment, more) = (take(&mut known.comment), take(&mut said.comment));
    if !comment.is_empty() && !more.is_empty() {
        comment.push_str("\n\n");
    }
    said.unknown.retain(|_| known.unknown.is_empty());
    known.merge(said);
    known.comment = comment + &more;
}

/// Some programs write every win as one by a point.
fn without_margin(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Win(side, Victory::Points(_)) => Outcome::Win(side, Victory::Unstated),
        outcome => outcome,
    }
}

/// The last node before any move or fork, the stones that are set up by then, and who is to move.
fn beginning(record: &go::Game) -> (NodeId, PerSide<PointSet>, Side) {
    let (tree, mut node) = (record.record.tree(), NodeId::ROOT);
    while let &[only] = tree.children(node)
        && tree.step(only).and_then(go::Step::as_move).is_none()
    {
        node = only;
    }
    let start = record.record.cursor_at(node);
    let mover = tree.main_line(node).find_map(|id| Some(tree.step(id)?.as_move()?.0));
    (node, start.position().board().all_stones(), mover.unwrap_or(start.position().to_move()))
}

/// The first round of `series`, whose sides must be the colours. `date` is as for a game of Go.
pub(crate) fn write_five(series: &Series, date: &str) -> Option<String> {
    let (game, start) = (Game::<_, &go::Game>::Mnk(series), series.start());
    let setup = go::Setup::new(game.size(), go::Rules::Japanese, Halves(0), 0).ok()?;
    let stones = Edit::new(start.stones_by_colour(), Some(start.next_colour()));
    let (mut steps, mut is_stated) = (game.steps().into_owned(), false);
    steps.rewrite(NodeId::ROOT, |said| {
        said.name.clear();
        // Only a set-up position could be taken for a problem.
        said.set(Flag::NoQuestion, said.has(Flag::NoQuestion) && series.set_up_start().is_some());
        is_stated = said.unknown.iter().any(|it| it.name == "RE");
    });
    let result = series.stop_of(0).or(match series.status(0) {
        Status::Playing => None,
        Status::Won(side) => Some(Outcome::Win(side, Victory::Unstated)),
        Status::Full | Status::Hopeless => Some(Outcome::Draw),
    });
    let info = GameInfo {
        title: Some(game.title()).filter(|title| !title.is_empty()),
        rules: Some(rules_name(start.setup().rules()).to_owned()),
        date: (!series.is_study()).then(|| date.to_owned()),
        result: result.filter(|_| !is_stated && game.question().is_none()).map(|it| it.to_string()),
        ..GameInfo::default()
    };
    let head = series.rounds()[0].head().node();
    let record = Record::from_tree(go::Position::with_stones(setup, &stones), steps, head, head);
    let record = go::Game::from_record(record, series.players.clone());
    Some(write::write_as(GAME, &go::Game { origin: Origin::File, info, ..record }, date))
}
