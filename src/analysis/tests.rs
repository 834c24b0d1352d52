//! The choice of mistakes, from answers that are made up.

use super::*;
use crate::engine::Size;

fn play(name: &str) -> Play {
    Size::new(9, 9).unwrap().parse(name).map(Place::from)
}

/// Each of Black's moves is the best point, the one played and its loss. White loses nothing,
/// but for `gift` points at the first turn.
fn named(gift: f32, blacks: &[(&str, &str, f32)]) -> Vec<usize> {
    let whites = |turn| ("J1", "J1", if turn == 0 { gift } else { 0.0 });
    let moves: Vec<_> =
        blacks.iter().zip(0..).flat_map(|(&black, turn)| [black, whites(turn)]).collect();
    let mut readings = vec![Reading::lead(0.0)];
    let mut lead = 0.0;
    for (&(.., loss), sign) in moves.iter().zip([-1.0, 1.0].into_iter().cycle()) {
        lead += sign * loss;
        readings.push(Reading::lead(lead));
    }
    let side = |index: usize| Side::BOTH[index % 2];
    let best = |index: usize| moves.get(index).and_then(|it| play(it.0));
    let answer = |question| match question {
        Question::Sketch => {
            let played = |index| Played {
                side: side(index),
                play: play(moves[index].1),
                is_contested: true,
            };
            let moves = (0..moves.len()).map(played).collect();
            Finding::Sketch(Sketch { readings: readings.clone(), moves, is_slow: false })
        }
        Question::Scan(first, end) => {
            let scan = |at| Scanned {
                reading: readings[at],
                best: best(at),
                rival: Reading::Unknown,
                likelihood: 0,
            };
            Finding::Scan(first, (first..end).map(scan).collect())
        }
        Question::Examine(at) => {
            let branch = |first, reading| Branch { first, sequel: Vec::new(), reading };
            let (played, better) =
                (branch(play(moves[at].1), readings[at + 1]), branch(best(at), readings[at]));
            let (changed, reason) = Default::default();
            Finding::Examined(
                at,
                Some(Mistake { number: at + 1, side: side(at), played, better, changed, reason }),
            )
        }
    };
    let mut review = PointsReview::new(Size::new(9, 9).unwrap());
    review.judge_by(Network::Small);
    while let Some(question) = review.questions().pop() {
        review.learn(answer(question));
    }
    assert!(review.analysis().is_complete());
    let blacks = review.analysis().mistakes.iter().filter(|it| it.side == Side::First);
    blacks.map(|mistake| mistake.number).collect()
}

#[test]
fn a_chance_missed_on_many_turns_is_named_once_at_its_first_and_crowds_out_nothing() {
    let mut moves = vec![("C3", "A1", 6.0), ("G7", "A2", 5.0), ("E5", "pass", 18.0)];
    moves.extend([("E5", "pass", 20.0), ("B8", "pass", 20.0), ("H2", "pass", 25.0)].repeat(3));
    assert_eq!(named(0.0, &moves), [1, 3, 5]);
}

#[test]
fn a_chance_that_has_grown_is_named_where_it_became_large() {
    assert_eq!(named(0.0, &[("E5", "A1", 3.0), ("E5", "A2", 20.0), ("E5", "A3", 21.0)]), [3]);
}

#[test]
fn a_mistake_while_the_game_was_open_comes_before_larger_ones_after_it_was_decided() {
    let moves = [("C3", "A1", 6.0), ("G7", "A2", 7.0), ("C7", "A3", 8.0), ("G3", "A4", 9.0)];
    assert_eq!(named(80.0, &moves), [1, 5, 7]);
}

#[test]
fn a_review_saved_without_losses_reasons_or_a_network_is_read() {
    let branch = r#"{"first":[1,1],"sequel":[],"reading":{"Lead":5}}"#;
    let mistake = format!(
        r#"{{"number":1,"side":"First","played":{branch},"better":{branch},"changed":[]}}"#
    );
    let text = format!(r#"{{"readings":[{{"Lead":1}}],"mistakes":[{mistake}],"percent":100}}"#);
    let analysis: Analysis = serde_json::from_str(&text).unwrap();
    assert_eq!((analysis.network, analysis.mistakes[0].reason_word()), (Network::Small, "points"));
}
