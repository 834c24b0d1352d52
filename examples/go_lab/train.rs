//! Fits the network and the playouts' shapes to the teacher's lessons, and examines the result.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use fastrand::Rng;
use laukums::bot::go::lab::{LEGAL, Lab};

use crate::lessons::{self, Lesson};
use crate::optimiser::Optimiser;
use crate::pupil::{Example, Pupil, Weights, boards_per_strip};

const STRIPS_PER_STEP: usize = 12;
const WARM_UP_STEPS: f32 = 50.0;
const REPORTS: usize = 20;
/// A position in which the teacher would rather pass teaches nothing about moves.
const LEAST_PROBABILITY_OF_PLAYING: f32 = 0.5;

/// Imagined sightings, which make a rare shape an unlikely reply and an ordinary move elsewhere.
const UNSEEN_REFUSALS: f32 = 2.0;
const UNSEEN_CHOICES: f32 = 0.1;
/// A playout never turns down a shape that the teacher likes this much more than blind choice.
const ALWAYS_ACCEPTED: f32 = 1.5;

/// The contents of `network.bin`.
pub fn network(lessons: &Path, steps: usize) -> io::Result<Vec<u8>> {
    let mut by_side = BTreeMap::<usize, Vec<Example>>::new();
    lessons::replay(lessons, |lab, lesson| {
        if let Some(example) = (!lesson.is_exam).then(|| example(lab, &lesson)).flatten() {
            by_side.entry(example.side).or_default().push(example);
        }
    })?;
    // Each size comes up as often as its examples would fill a strip.
    let shelves: Vec<&[Example]> = by_side
        .iter()
        .flat_map(|(&side, examples)| {
            std::iter::repeat_n(&examples[..], examples.len().div_ceil(boards_per_strip(side)))
        })
        .collect();
    let mut rng = Rng::with_seed(0);
    let (mut weights, mut pupil, mut optimiser) =
        (Weights::random(&mut rng), Pupil::new(), Optimiser::new());
    let (mut loss, mut seen) = (0.0, 0);
    for step in 1..=steps {
        let mut gradient = Weights::zero();
        for _ in 0..STRIPS_PER_STEP {
            let shelf = rng.choice(&shelves).ok_or_else(|| io::Error::other("no lessons"))?;
            let boards: Vec<_> =
                (0..boards_per_strip(shelf[0].side)).filter_map(|_| rng.choice(*shelf)).collect();
            loss += pupil.study(&weights, &boards, &mut rng, &mut gradient);
            seen += boards.len();
        }
        let pace = (step as f32 / WARM_UP_STEPS).min(1.0 - step as f32 / steps as f32);
        optimiser.step(&mut weights, &gradient, pace);
        if step % steps.div_ceil(REPORTS) == 0 {
            eprintln!("step {step}: cross-entropy {:.3}", loss / seen as f32);
            (loss, seen) = (0.0, 0);
        }
    }
    Ok(weights.to_bytes())
}

fn example(lab: &mut Lab, lesson: &Lesson) -> Option<Example> {
    let features = lab.features();
    let legal = lesson.policy.iter().filter(|&&(point, _)| features[point] & LEGAL != 0);
    let total: f32 = legal.clone().map(|(_, probability)| probability).sum();
    let policy = legal.map(|&(point, probability)| (point, probability / total)).collect();
    (total >= LEAST_PROBABILITY_OF_PLAYING).then_some(Example {
        side: lesson.side.into(),
        features,
        policy,
    })
}

/// The contents of `shapes.bin`.
pub fn shapes(lessons: &Path) -> io::Result<Vec<u8>> {
    #[derive(Clone, Default)]
    struct Tally {
        played: f32,
        /// For a reply, the times it was seen; else how often blind choice would have played it.
        expected: f32,
        is_reply: bool,
    }
    let mut tallies = vec![Tally::default(); Lab::new(9, 0).shape_classes()];
    lessons::replay(lessons, |lab, lesson| {
        let mut policy = vec![0.0; usize::from(lesson.side).pow(2)];
        for (point, probability) in lesson.policy {
            policy[point] = probability;
        }
        let sightings = lab.sightings();
        let distant = sightings.iter().filter(|seen| !seen.is_reply);
        let blind =
            distant.clone().map(|seen| policy[seen.point]).sum::<f32>() / distant.count() as f32;
        for seen in &sightings {
            let tally = &mut tallies[seen.class];
            tally.played += policy[seen.point];
            tally.expected += if seen.is_reply { 1.0 } else { blind };
            tally.is_reply = seen.is_reply;
        }
    })?;
    let weight = |tally: &Tally| match tally.is_reply {
        true => tally.played / (tally.expected + UNSEEN_REFUSALS),
        false => {
            (tally.played + UNSEEN_CHOICES) / (tally.expected + UNSEEN_CHOICES) / ALWAYS_ACCEPTED
        }
    };
    Ok(tallies.iter().map(|tally| (weight(tally) * 255.0).round() as u8).collect())
}

/// Compares the built-in network and playouts with the teacher, on games kept out of training.
pub fn examine(lessons: &Path, playouts: u32) -> io::Result<()> {
    #[derive(Default)]
    struct Marks {
        positions: u32,
        agreed: u32,
        points: usize,
        squared_error: f32,
    }
    let mut by_side = BTreeMap::<u8, Marks>::new();
    lessons::replay(lessons, |lab, lesson| {
        let Some(example) = lesson.is_exam.then(|| example(lab, &lesson)).flatten() else {
            return;
        };
        let marks = by_side.entry(lesson.side).or_default();
        let best = |one: &(usize, f32), other: &(usize, f32)| one.1.total_cmp(&other.1);
        let legal = lab
            .logits()
            .into_iter()
            .enumerate()
            .filter(|&(point, _)| example.features[point] & LEGAL != 0);
        let [ours, theirs] = [legal.max_by(best), example.policy.iter().copied().max_by(best)]
            .map(|top| top.map(|top| top.0));
        marks.positions += 1;
        marks.agreed += u32::from(ours == theirs);
        if !lesson.ownership.is_empty() {
            let pairs = lab.ownership(playouts).into_iter().zip(&lesson.ownership);
            marks.squared_error += pairs.map(|(ours, theirs)| (ours - theirs).powi(2)).sum::<f32>();
            marks.points += lesson.ownership.len();
        }
    })?;
    for (side, marks) in by_side {
        println!(
            "{side}×{side}: same first choice in {:.1}% of {} positions; mean squared error of ownership {:.4}",
            100.0 * f64::from(marks.agreed) / f64::from(marks.positions),
            marks.positions,
            marks.squared_error / marks.points as f32,
        );
    }
    Ok(())
}
