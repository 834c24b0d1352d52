//! What the suggestions show, on the board and beside it.

use super::{Study, Suggest, is_counted};
use crate::analysis::{Network, Place, Suggestion};
use crate::engine::{Grade, Kind, Side, Size};
use crate::state::shared::board::{Claim, Figure};
use crate::state::shared::session::MoveReport;
use crate::state::shared::status::{Detail, Headline};
use crate::state::shared::{SUGGESTING, Scene, Stage, Supply, Workspace, outlook, tenths};
use crate::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SuggestView {
    pub is_offered: bool,
    pub is_on: bool,
    /// Who leads, or why nothing is said yet.
    pub standing: Text,
    pub rows: Vec<Row>,
    /// There are none yet, and their room is held.
    pub is_waiting: bool,
    /// The index of the suggestion whose line is on the board.
    pub shown: Option<usize>,
    pub network: Option<NetworkNote>,
}

/// A suggested move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: Text,
    pub loss: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkNote {
    /// Which one is at work.
    Using(Text),
    /// The same, with a button for the strong one.
    Offer(Text),
    /// So many per cent of it have come.
    Downloading(u8),
}

impl Suggest {
    pub fn view(&self, workspace: &Workspace) -> Option<SuggestView> {
        let Some((open, game)) = workspace.shown().and_then(|it| Some((it, it.session().go()?)))
        else {
            return Some(SuggestView::default());
        };
        let stage = workspace.navigation.stage(Kind::Go);
        let is_allowed = stage != Stage::Game || open.current().permissions().suggest.is_granted();
        let is_offered = is_allowed && is_counted(game.setup());
        let is_on = is_offered && workspace.is_noted(Kind::Go, SUGGESTING);
        let has_top_grade = stage == Stage::Game
            && !game.is_over()
            && game.players.iter().any(|player| player.seat.grade() >= Some(Grade::FIRST_STRONG));
        let found = self.study.as_ref().and_then(|study| study.found.as_ref());
        let row = |(index, suggestion): (usize, &Suggestion)| Row {
            name: name(suggestion, game.setup().size()),
            loss: match suggestion.loss {
                _ if index == 0 => t!(suggestion_best),
                0 => tenths(0),
                loss => t!(suggestion_loss, loss = tenths(loss)),
            },
        };
        Some(SuggestView {
            is_offered,
            is_on,
            standing: match (found, &self.study) {
                (Some(found), _) if found.moves.is_empty() => t!(suggestions_over),
                (Some(found), _) => {
                    t!(
                        sentence,
                        clause = outlook(found.reading, &open.session().players()).capitalised()
                    )
                }
                (None, Some(_)) => t!(suggestions_coming),
                (None, None) => t!(suggestions_hidden),
            },
            rows: found.iter().flat_map(|found| &found.moves).enumerate().map(row).collect(),
            is_waiting: self.study.is_some() && found.is_none(),
            shown: self.preview().map(|preview| preview.index),
            network: note(
                workspace.supply,
                Network::best_for(game.setup()),
                is_on || has_top_grade,
            ),
        })
    }
}

/// A download shows whoever has asked for it. The rest is said where a network `is_at_work`.
fn note(supply: Supply, best: Network, is_at_work: bool) -> Option<NetworkNote> {
    Some(match supply {
        Supply::Downloading(percent) => NetworkNote::Downloading(percent),
        _ if !is_at_work => return None,
        _ if best == Network::Small => NetworkNote::Using(t!(using_small)),
        Supply::Ready => NetworkNote::Using(t!(using_strong)),
        Supply::Lacking => NetworkNote::Using(t!(using_small)),
        Supply::Offered => NetworkNote::Offer(t!(using_small)),
        Supply::Failed => NetworkNote::Offer(t!(network_failed)),
        Supply::Unknown | Supply::Looking | Supply::NotKept => return None,
    })
}

fn name(suggestion: &Suggestion, size: Size) -> Text {
    let point = suggestion.line.first().and_then(|play| play.and_then(|place| place.on(size)));
    point.map_or_else(|| t!(suggestion_pass), |point| size.name(point).into())
}

impl Study {
    pub(super) fn draw(&self, scene: &mut Scene) {
        let size = scene.board.size;
        if let Some(preview) = &self.preview {
            let names =
                preview.played().iter().map(|(_, play)| play.point().map(|at| size.name(at)));
            let names = Text::join(", ", names.map(|name| MoveReport::name(name.as_deref())));
            scene.board = preview.board(&self.position);
            scene.headline = Headline::plain(t!(suggested_line));
            scene.detail = Detail::advice(t!(sentence, clause = names));
        } else if let Some(found) = self.found.as_ref().filter(|it| !it.moves.is_empty()) {
            for side in Side::BOTH {
                scene.board.paint(Place::set(&found.owned[side], size), |point| {
                    let likely = Some(Claim::Likely(side)).filter(|_| point.stone != Some(side));
                    point.claim = point.claim.or(likely);
                });
            }
            for Suggestion { line, loss } in &found.moves {
                let first = line.first().copied().flatten();
                scene.board.paint(Place::set(first.as_slice(), size), |point| {
                    (point.figure, point.claim) = (Some(Figure::Candidate(*loss)), None);
                });
            }
        }
    }
}
