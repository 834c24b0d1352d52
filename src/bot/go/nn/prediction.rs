//! What a network is asked on, and what it answers.

/// How a game is counted, so far as a network can be told.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    pub counts_territory: bool,
    /// The lead in area that Black needs for a draw. Only KataGo's network is told this.
    pub komi: f32,
}

/// A network's opinion, for the side to move and with the points in reading order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prediction {
    /// The logit of a move on each point.
    pub policy: Vec<f32>,
    pub pass: f32,
    /// From 1, sure to be the mover's, to -1.
    pub ownership: Vec<f32>,
    /// In area, without komi.
    pub lead: f32,
    /// How unsure the lead is. The win rate is the logistic function of
    /// (lead + edge − komi) ÷ spread.
    pub spread: f32,
    pub edge: f32,
}

impl Prediction {
    pub fn mean(all: &[Self]) -> Self {
        let mean =
            |value: &dyn Fn(&Self) -> f32| all.iter().map(value).sum::<f32>() / all.len() as f32;
        let points = 0..all.first().map_or(0, |first| first.policy.len());
        Self {
            policy: points.clone().map(|point| mean(&|each| each.policy[point])).collect(),
            pass: mean(&|each| each.pass),
            ownership: points.map(|point| mean(&|each| each.ownership[point])).collect(),
            lead: mean(&|each| each.lead),
            spread: mean(&|each| each.spread),
            edge: mean(&|each| each.edge),
        }
    }
}

pub fn softplus(x: f32) -> f32 {
    x.max(0.0) + (1.0 + (-x.abs()).exp()).ln()
}

pub fn tanh(x: f32) -> f32 {
    1.0 - 2.0 / (1.0 + (2.0 * x).exp())
}
