//! KataGo as a referee: its network's own answers, without search.

use std::error::Error;
use std::time::Duration;

use laukums::engine::go::Position;
use laukums::engine::{Point, Size};

use crate::client::Client;
use crate::gnugo;

pub struct Referee {
    client: Client,
    size: Option<Size>,
}

pub struct Opinion {
    /// Black's.
    pub lead: f32,
    pub first_choice: Option<Point>,
    /// In reading order, from 1 for Black's to -1.
    pub ownership: Vec<f32>,
}

impl Referee {
    pub fn start(command: &str) -> Result<Self, Box<dyn Error>> {
        Ok(Self { client: Client::shell(command)?, size: None })
    }

    /// Gives it the position, with the stones that it began from and all its moves.
    pub fn show(&mut self, position: &Position) -> Result<(), Box<dyn Error>> {
        let size = position.setup().size();
        if self.size.replace(size) != Some(size) {
            self.client.ask(&format!("boardsize {}", size.columns()))?;
        }
        self.client.ask(&format!("komi {}", position.setup().komi()))?;
        let mut start = position.clone();
        position.moves().for_each(|_| start.retract());
        let stone =
            |at| Some(format!(" {} {}", gnugo::colour(start.board().at(at)?), size.name(at)));
        self.client
            .ask(&format!("set_position{}", size.points().filter_map(stone).collect::<String>()))?;
        for (side, play) in position.moves() {
            self.client.ask(&format!(
                "play {} {}",
                gnugo::colour(side),
                gnugo::vertex(size, play)
            ))?;
        }
        Ok(())
    }

    /// Of the position that it was last shown.
    pub fn opinion(&mut self) -> Result<Opinion, Box<dyn Error>> {
        let (answer, size) = (self.client.ask("kata-raw-nn 0")?, self.size.ok_or("no position")?);
        let after = |key: &str| -> Vec<f32> {
            let words = answer.split_whitespace().skip_while(|&word| word != key).skip(1);
            words.map_while(|word| word.parse().ok()).collect()
        };
        let plays = size.points().map(Some).chain([None]);
        let policy = plays.zip([after("policy"), after("policyPass")].concat());
        let best =
            policy.filter(|(_, it)| !it.is_nan()).max_by(|one, other| one.1.total_cmp(&other.1));
        Ok(Opinion {
            lead: -after("whiteLead").pop().ok_or("KataGo gave no lead")?,
            first_choice: best.ok_or("KataGo gave no policy")?.0,
            ownership: after("whiteOwnership").into_iter().map(|white| -white).collect(),
        })
    }

    pub fn judge(&mut self, position: &Position) -> Result<Opinion, Box<dyn Error>> {
        self.show(position)?;
        self.opinion()
    }

    pub fn processor_time(&self) -> Result<Duration, Box<dyn Error>> {
        Ok(self.client.processor_time()?)
    }
}
