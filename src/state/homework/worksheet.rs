//! A set on paper: its questions, a link to it, and its answers apart.

use crate::engine::{Game, NodeId};
use crate::format::homework::Ending;
use crate::format::save::Member;
use crate::state::shared::board::picture;
use crate::state::shared::check::{self, Fault};
use crate::state::shared::puzzle::{Correctness, Problem};
use crate::state::shared::status::Headline;
use crate::state::shared::{
    Aids, CursorPlace, Outcome, Refusal, Session, Who, Workspace, homework,
};
use crate::text::{Text, t};

/// The most that a QR code holds.
const LONGEST_CODE: usize = 2953;
/// An answer names so many of the other right first moves.
const OTHER_ANSWERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub title: Text,
    /// `None` if it is too long for a code.
    pub link: Option<String>,
    pub questions: Vec<Figure>,
    pub answers: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub number: usize,
    pub svg: String,
    pub heading: Text,
    pub words: Text,
}

/// The outcome names what had to be left off.
pub fn make(workspace: &mut Workspace, has_answers: bool) -> Result<(Worksheet, Outcome), Refusal> {
    let open = workspace.shown().ok_or_else(|| t!(set_is_empty))?;
    let (members, title) = (open.members(), open.title());
    let checked = check::check(&members);
    let left_off: Vec<_> = checked
        .iter()
        .map(|it| it.as_ref().err().copied().filter(|&it| it != Fault::NoAnswer))
        .collect();
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    let printed = (1..).zip(&members).zip(&left_off).filter(|(_, fault)| fault.is_none());
    for (number, game) in
        printed.filter_map(|((number, it), _)| Some((number, it.unpack().ok()?.game)))
    {
        match Problem::of(game.borrowed()) {
            Some(problem) => {
                questions.push(question(number, &game, &problem));
                answers.extend(answer(number, &problem).filter(|_| has_answers));
            }
            None => questions.push(position(number, game)),
        }
    }
    let left_off =
        check::name_faults(left_off.into_iter()).map(|faults| t!(not_printed, faults = faults));
    if questions.is_empty() {
        return Err(left_off.unwrap_or_else(|| t!(set_is_empty)));
    }
    let (is_whole, mut games) = (check::is_whole(&checked), checked.into_iter().flatten());
    let link =
        games.next().and_then(|first| workspace.link_to(first, games.collect(), is_whole).ok());
    let link = link.filter(|link| link.len() <= LONGEST_CODE);
    if !answers.is_empty() {
        note_all_shown(workspace, &members);
    }
    let remark =
        Text::join(" ", left_off.into_iter().chain(link.is_none().then(|| t!(too_long_for_code))));
    let title =
        title.filter(|it| !it.is_empty()).map_or_else(|| t!(worksheet), |it| Text::typed(&it));
    let outcome =
        Outcome { remark: (!remark.is_empty()).then(|| remark.into()), ..Outcome::default() };
    Ok((Worksheet { title, link, questions, answers }, outcome))
}

fn question(number: usize, game: &Game, problem: &Problem) -> Figure {
    let (board, title, words) = (problem.diagram(&[]), game.title(), problem.words());
    let turn = Headline::side_to_move(board.kind, &Who::both(game.borrowed()), problem.solver);
    let title = (!title.is_empty()).then(|| Text::typed(&title));
    let heading = Text::join(" · ", title.into_iter().chain([turn]));
    Figure { number, svg: picture(&board, ""), heading, words: Text::typed(&words) }
}

fn answer(number: usize, problem: &Problem) -> Option<Figure> {
    let (solution, size) = (&problem.solution, problem.start.size());
    let first = solution.next(NodeId::ROOT).filter(|_| solution.has_answer())?;
    let line = solution.line_from(first);
    let name = |play: Option<_>| play.map_or_else(|| t!(a_pass), |point| size.name(point).into());
    let right =
        solution.moves(NodeId::ROOT).filter(|it| solution.standing(it.0) != Correctness::Wrong);
    let others = right.filter(|&it| it != first).take(OTHER_ANSWERS).map(|(_, play)| name(play));
    let others = Some(Text::join(", ", others)).filter(|it| !it.is_empty());
    Some(Figure {
        number,
        svg: picture(&problem.diagram(&line), ""),
        heading: Text::join(", ", line.into_iter().map(name)),
        words: others.map(|moves| t!(also_right, moves = moves)).unwrap_or_default(),
    })
}

/// A record that is no problem gives the position that it opens on.
fn position(number: usize, game: Game) -> Figure {
    let (heading, session) = (Text::typed(&game.title()), Session::new(game, CursorPlace::Opening));
    let mut board = session.board(Aids::NONE, false);
    board.show_around(board.occupied());
    Figure { number, svg: picture(&board, ""), heading, words: Text::typed(&session.comment()) }
}

fn note_all_shown(workspace: &mut Workspace, members: &[Member]) {
    let Some(open) = workspace.shown_mut() else { return };
    let mut kept = open.homework();
    homework::add_solved(&mut kept.own, members);
    for (index, member) in members.iter().enumerate() {
        homework::problem_id(member)
            .into_iter()
            .for_each(|id| kept.own.attempt_mut(id, index).end(Ending::Shown));
    }
    open.set_homework(&kept);
}
