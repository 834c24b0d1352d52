//! Whether the strong network of Go is at hand, and getting it.

use super::{Command, Job, Workspace};
use crate::analysis::Network;

/// What the browser may do to get it, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leave {
    /// Take it from where it is kept.
    IfKept,
    /// Download it, unless the player has asked the browser to save data.
    UnlessSavingData,
    Granted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Supply {
    #[default]
    Unknown,
    Looking,
    NotKept,
    /// The browser is saving data, so the player has to ask for it.
    Offered,
    /// So many per cent have come.
    Downloading(u8),
    Ready,
    Failed,
    /// This site was built without it.
    Lacking,
}

impl Workspace {
    /// Sets about getting it, unless that has been tried with as much leave.
    pub fn seek_network(&mut self, leave: Leave) {
        let needed = match self.supply {
            Supply::Unknown => Leave::IfKept,
            Supply::NotKept => Leave::UnlessSavingData,
            Supply::Offered | Supply::Failed => Leave::Granted,
            Supply::Looking | Supply::Downloading(_) | Supply::Ready | Supply::Lacking => return,
        };
        if leave >= needed {
            self.supply = Supply::Looking;
            self.command(Command::FetchNetwork(leave));
        }
    }

    /// Gives a job the network that it would like, or the small one while that is on its way.
    /// `None` for the moment that it takes to see whether the strong one is kept.
    pub fn equip(&mut self, job: Job) -> Option<Job> {
        let Some(leave) = job.wish else { return Some(job) };
        self.seek_network(leave);
        match self.supply {
            Supply::Looking => None,
            Supply::Ready => Some(Job { network: Network::Strong, ..job }),
            _ => Some(job),
        }
    }
}
