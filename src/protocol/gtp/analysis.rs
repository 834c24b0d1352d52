//! Leela Zero's `lz-analyze`: a line of candidate moves at each interval, until the next command.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::status;
use crate::bot::go::{Bot, Tried};
use crate::engine::Size;
use crate::engine::go::Position;

/// Win rates and priors are whole numbers, up to this one.
const CERTAINTY: f32 = 10_000.0;

pub(super) struct Analysis {
    pub position: Position,
    pub interval: Duration,
}

impl Analysis {
    /// Writes one line at least, unless the game is over.
    pub fn stream(
        &self,
        bot: &mut Bot,
        output: &mut impl Write,
        mut is_interrupted: impl FnMut() -> bool,
    ) -> io::Result<()> {
        let Some(mut search) = bot.watch(&self.position) else {
            return Ok(());
        };
        let (mut since, mut has_reported) = (Instant::now(), false);
        loop {
            search.visit();
            let stops = is_interrupted();
            if since.elapsed() >= self.interval || stops && !has_reported {
                writeln!(output, "{}", line(self.position.setup().size(), &search.tried()))?;
                output.flush()?;
                (since, has_reported) = (Instant::now(), true);
            }
            if stops {
                return Ok(());
            }
        }
    }
}

fn line(size: Size, candidates: &[Tried]) -> String {
    let scaled = |share: f32| (share * CERTAINTY).round() as u32;
    let infos = candidates.iter().enumerate().map(|(order, candidate)| {
        let moves: Vec<_> = candidate.line.iter().map(|&play| status::vertex(size, play)).collect();
        format!(
            "info move {} visits {} winrate {} prior {} order {order} pv {}",
            moves[0],
            candidate.visits,
            scaled(candidate.win_rate),
            scaled(candidate.prior),
            moves.join(" "),
        )
    });
    infos.collect::<Vec<_>>().join(" ")
}
