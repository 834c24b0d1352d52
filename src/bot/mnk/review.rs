//! The solver as a review's prover.

use super::Bot;
use crate::bot::Budget;
use crate::bot::review::{Prover, Verdict};
use crate::engine::Grade;
use crate::engine::mnk::{Advice, Position};

/// For one position: about a tenth of a second on the largest board.
const NODES: u64 = 300_000;

impl Prover<Position> for Bot {
    fn prove(&mut self, position: &Position) -> Option<Verdict> {
        let Advice { point, proof, .. } =
            self.choose(position, Grade::HIGHEST, &Budget::work(NODES))?.advice;
        Some(Verdict { point: Some(point), proof })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::analysis::{Analysis, Cost, MISTAKES_EACH, Merit, Mistake, Reading};
    use crate::bot::review::ProofReview;
    use crate::engine::mnk::{Rules, Setup, Status};
    use crate::engine::{PointSet, Side, Size};

    fn review(end: &Position) -> Analysis {
        let (mut review, mut bot) = (ProofReview::new(end.clone()), Bot::new(0));
        while !review.analysis().is_complete() {
            review.step(&mut bot);
        }
        review.analysis().clone()
    }

    fn game(side: usize, win_length: usize, moves: &str) -> Position {
        played(Setup::new(Size::new(side, side).unwrap(), win_length, true).unwrap(), moves)
    }

    fn five(rules: Rules, moves: &str) -> Position {
        played(Setup::five(Size::new(15, 15).unwrap(), rules).unwrap(), moves)
    }

    fn played(setup: Setup, moves: &str) -> Position {
        let mut position = Position::new(setup, Side::First);
        moves.split(' ').for_each(|it| position.play(setup.size().parse(it).unwrap()).unwrap());
        position
    }

    #[derive(Default)]
    struct Minimax(HashMap<[PointSet; 2], Option<Side>>);

    impl Minimax {
        fn winner(&mut self, position: &Position) -> Option<Side> {
            let key = Side::BOTH.map(|side| position.stones(side));
            if let Some(&known) = self.0.get(&key) {
                return known;
            }
            if position.status() != Status::Playing {
                return position.status().winner();
            }
            let outcomes = position.setup().size().points().filter_map(|point| {
                let mut next = position.clone();
                next.play(point).ok().map(|()| self.winner(&next))
            });
            let best = outcomes.max_by_key(|&it| worth(it, position.to_move())).unwrap();
            self.0.insert(key, best);
            best
        }
    }

    fn worth(winner: Option<Side>, side: Side) -> i32 {
        winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
    }

    #[test]
    fn on_boards_of_up_to_twelve_cells_every_verdict_is_that_of_minimax() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut named = 0;
        for (columns, rows, length) in [(2, 2, 2), (3, 3, 3), (4, 3, 3), (3, 4, 2), (6, 2, 2)] {
            let size = Size::new(columns, rows).unwrap();
            let (setup, mut minimax) =
                (Setup::new(size, length, true).unwrap(), Minimax::default());
            for _ in 0..25 {
                let mut line = vec![Position::new(setup, Side::First)];
                let mut points: Vec<_> = size.points().collect();
                rng.shuffle(&mut points);
                for point in points {
                    let mut next = line.last().unwrap().clone();
                    line.extend(next.play(point).ok().map(|()| next));
                }
                let analysis = review(line.last().unwrap());
                let truth: Vec<_> = line.iter().map(|it| minimax.winner(it)).collect();
                assert!(!analysis.readings.contains(&Reading::Unknown));
                assert_eq!(
                    analysis.readings.iter().map(|it| it.winner()).collect::<Vec<_>>(),
                    truth
                );

                for side in Side::BOTH {
                    let errs = |&at: &usize| worth(truth[at], side) < worth(truth[at - 1], side);
                    let told = analysis.mistakes.iter().filter(|it| it.side == side);
                    assert!(told.clone().all(|mistake| errs(&mistake.number)));
                    for untold in (1..line.len()).filter(errs) {
                        // An error goes untold only for want of room, or as a repeat of another.
                        let covers = |mistake: &Mistake| {
                            let (mut other, better) =
                                (line[untold - 1].clone(), mistake.better.first);
                            mistake.number <= untold
                                && other.play(better.unwrap().on(size).unwrap()).is_ok()
                                && minimax.winner(&other) == truth[untold - 1]
                        };
                        assert!(told.clone().count() == MISTAKES_EACH || told.clone().any(covers));
                    }
                }
                for mistake in &analysis.mistakes {
                    named += 1;
                    for (branch, at) in [(&mistake.better, 1), (&mistake.played, 0)] {
                        let mut position = line[mistake.number - 1].clone();
                        for play in branch.moves() {
                            position.play(play.unwrap().on(size).unwrap()).unwrap();
                            assert_eq!(minimax.winner(&position), truth[mistake.number - at]);
                        }
                        assert_eq!(position.status().winner(), branch.reading.winner());
                    }
                }
            }
        }
        assert!(named > 100, "only {named} mistakes were checked");
    }

    #[test]
    fn an_edge_in_answer_to_the_centre_loses_where_a_corner_held_the_draw() {
        let analysis = review(&game(3, 3, "B2 B3 A3 C1 A1 A2 C3"));
        let [mistake] = &analysis.mistakes[..] else { panic!("{analysis:?}") };
        assert_eq!(mistake.number, 2);
        assert_eq!(mistake.cost(), Cost::Lost { moves: 3, could_draw: true });
    }

    #[test]
    fn in_a_game_that_was_lost_long_before_the_ignored_three_is_named_too() {
        let analysis = review(&five(Rules::Freestyle, "H8 A1 I9 H9 J10 O1 K11 L12 G7"));
        assert_eq!(analysis.readings[5].winner(), Some(Side::First));
        let mistake = analysis.mistakes.iter().find(|it| it.number == 6).unwrap();
        assert_eq!(mistake.cost(), Cost::Hastened { moves: 2 });
        assert_eq!(mistake.judge(mistake.better.reading), Merit::Good);
        assert_eq!(mistake.judge(mistake.played.reading), Merit::Loses);
    }

    #[test]
    fn the_move_that_lost_is_named_beside_an_earlier_miss_of_the_same_win() {
        let analysis = review(&five(Rules::Renju, "I8 G7 J8 F6 H9 E5 C3 A15 H10 D4 O1 H8"));
        assert!(analysis.mistakes.iter().any(|it| it.number == 9), "{analysis:?}");
    }

    #[test]
    fn on_a_large_board_an_ignored_open_three_is_named_and_the_opening_stays_unknown() {
        let analysis = review(&game(10, 5, "E5 E6 F5 F6 G5 A1 D5 C5 H5"));
        assert_eq!(analysis.readings[0], Reading::Unknown);
        let last = analysis.mistakes.last().unwrap();
        assert_eq!((last.number, last.cost()), (6, Cost::Lost { moves: 2, could_draw: false }));
    }
}
