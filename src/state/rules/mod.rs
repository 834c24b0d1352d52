//! The rules pages, written for a ten-year-old who has never played.

mod sketch;

use super::shared::Feature;
use crate::engine::Kind;
use crate::text::{Text, t};

/// It has no state and no intents.
#[derive(Default)]
pub struct Rules;

impl Feature for Rules {}

/// A heading, a paragraph and its diagrams.
pub struct Section {
    pub title: Text,
    pub body: Text,
    /// Each a board in the notation of `BoardView::sketch`, and its caption.
    pub diagrams: Vec<(&'static str, Text)>,
    /// The id of the chapter that teaches it.
    pub lesson: Option<&'static str>,
}

pub fn title(kind: Kind) -> Text {
    match kind {
        Kind::Mnk => t!(guide_mnk),
        Kind::Five => t!(guide_five),
        Kind::Go => t!(guide_go),
    }
}

pub fn sections(kind: Kind) -> Vec<Section> {
    let mut sections = match kind {
        Kind::Mnk => tic_tac_toe(),
        Kind::Five => five(),
        Kind::Go => go(),
    };
    sections.push(Section {
        title: t!(guide_keyboard),
        body: t!(guide_keyboard_text),
        diagrams: vec![],
        lesson: None,
    });
    sections
}

fn tic_tac_toe() -> Vec<Section> {
    vec![
        Section {
            title: t!(guide_goal),
            body: t!(guide_goal_text),
            diagrams: vec![
                ("O.. BBB ..O", t!(guide_goal_figure_1)),
                ("BO. .BO ..B", t!(guide_goal_figure_2)),
            ],
            lesson: Some("mnk-block"),
        },
        Section {
            title: t!(guide_draw),
            body: t!(guide_draw_text),
            diagrams: vec![("XOX XOO OX.", t!(guide_draw_figure_1))],
            lesson: None,
        },
        Section {
            title: t!(guide_rounds),
            body: t!(guide_rounds_text),
            diagrams: vec![("X1X .O2 O.X", t!(guide_rounds_figure_1))],
            lesson: Some("mnk-fork"),
        },
    ]
}

fn five() -> Vec<Section> {
    vec![
        Section {
            title: t!(guide_goal),
            body: t!(guide_five_goal_text),
            diagrams: vec![(
                "....... .B..... ..BO... .O.BO.. ..O.B.. .....B. .......",
                t!(guide_five_goal_figure_1),
            )],
            lesson: Some("five-four"),
        },
        Section {
            title: t!(guide_threats),
            body: t!(guide_threats_text),
            diagrams: vec![
                (
                    "....... ....... ....... OXXXX1. ....... ....... .......",
                    t!(guide_threats_figure_1),
                ),
                (
                    "....... ....... ....... .1XXX2. ....... ....... .......",
                    t!(guide_threats_figure_2),
                ),
            ],
            lesson: Some("five-three"),
        },
        Section {
            title: t!(renju),
            body: t!(guide_renju_text),
            diagrams: vec![
                (
                    "....... ....... ....... ..fXX.. ..X.... ..X.... .......",
                    t!(guide_renju_figure_1),
                ),
                (
                    "....... ....... ....... X.XfX.X ....... ....... .......",
                    t!(guide_renju_figure_2),
                ),
                (
                    "....... ....... ....... XXXfXX. ....... ....... .......",
                    t!(guide_renju_figure_3),
                ),
            ],
            lesson: Some("five-renju"),
        },
        Section { title: t!(swap2), body: t!(guide_swap2_text), diagrams: vec![], lesson: None },
    ]
}

fn go() -> Vec<Section> {
    vec![
        Section {
            title: t!(guide_moves),
            body: t!(guide_moves_text),
            diagrams: vec![],
            lesson: None,
        },
        Section {
            title: t!(guide_liberties),
            body: t!(guide_liberties_text),
            diagrams: vec![
                ("..... ..1.. .4X2. ..3.. .....", t!(guide_liberties_figure_1)),
                ("..... .12.. 6XX3. .54.. .....", t!(guide_liberties_figure_2)),
            ],
            lesson: Some("go-capture"),
        },
        Section {
            title: t!(guide_capture),
            body: t!(guide_capture_text),
            diagrams: vec![
                ("..... ..X.. .XO1. ..X.. .....", t!(guide_capture_figure_1)),
                ("..... ..X.. .X.B. ..X.. .....", t!(guide_capture_figure_2)),
            ],
            lesson: Some("go-atari"),
        },
        Section {
            title: t!(guide_ko),
            body: t!(guide_ko_text),
            diagrams: vec![
                ("..... .XO.. XO1O. .XO.. .....", t!(guide_ko_figure_1)),
                ("..... .XO.. XkBO. .XO.. .....", t!(guide_ko_figure_2)),
            ],
            lesson: Some("go-ko"),
        },
        Section {
            title: t!(guide_eyes),
            body: t!(guide_eyes_text),
            diagrams: vec![
                ("1X2XO. XXXXO. OOOOO. ...... ...... ...... ~", t!(guide_eyes_figure_1)),
                ("1XXO.. XXXO.. OOOO.. ...... ...... ...... ~", t!(guide_eyes_figure_2)),
            ],
            lesson: Some("go-eyes"),
        },
        Section {
            title: t!(guide_simple),
            body: t!(guide_simple_text),
            diagrams: vec![(".XXO. XXXOO .XXO. XXOOO XXOOO", t!(guide_simple_figure_1))],
            lesson: None,
        },
        Section {
            title: t!(guide_japanese),
            body: t!(guide_japanese_text),
            diagrams: vec![("bbXOw obXOw bbXOw bXXOw bXnOw", t!(guide_japanese_figure_1))],
            lesson: Some("go-territory"),
        },
        Section {
            title: t!(guide_chinese),
            body: t!(guide_chinese_text),
            diagrams: vec![("bbXOw obXOw bbXOw bXXOw bXnOw", t!(guide_chinese_figure_1))],
            lesson: Some("go-ending"),
        },
        Section {
            title: t!(guide_capture_go),
            body: t!(guide_capture_go_text),
            diagrams: vec![],
            lesson: Some("go-capture-game"),
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::shared::BoardView;

    #[test]
    fn every_diagram_is_a_board() {
        for kind in Kind::ALL {
            for (diagram, _) in sections(kind).into_iter().flat_map(|section| section.diagrams) {
                assert!(BoardView::sketch(kind, diagram).is_some(), "{diagram}");
            }
        }
    }
}
