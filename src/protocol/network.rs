//! KataGo's network on the command line: choosing it, and making the site's file of it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::bot::go::{Bot, Quantised, Weights};

/// Which network judges in Go.
#[derive(Clone, Debug, clap::Args)]
pub struct NetworkOption {
    /// KataGo's network as a .bin.gz file, or `small` for the built-in one alone
    #[arg(long, env = "LAUKUMS_NETWORK", default_value = "small")]
    network: PathBuf,
}

impl NetworkOption {
    /// Reads the file, if one is named.
    pub fn load(&self) -> io::Result<Networks> {
        if self.network == Path::new("small") {
            return Ok(Networks(None));
        }
        let weights = read(&self.network)?.weights().map_err(|it| failure(&self.network, it))?;
        Ok(Networks(Some(Arc::new(weights))))
    }
}

/// The networks that are at hand.
#[derive(Clone)]
pub struct Networks(Option<Arc<Weights>>);

impl Networks {
    /// An opponent that has them.
    pub fn bot(&self, seed: u64) -> Bot {
        let mut bot = Bot::new(seed);
        self.strong().into_iter().for_each(|weights| bot.load(weights));
        bot
    }

    /// KataGo's.
    pub fn strong(&self) -> Option<Arc<Weights>> {
        self.0.clone()
    }
}

/// What to quantise.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// KataGo's network, as a .bin.gz file
    source: PathBuf,
    /// The file for the site
    target: PathBuf,
}

/// Writes the file that the page downloads.
pub fn quantise(Options { source, target }: &Options) -> io::Result<()> {
    let network = read(source)?;
    network.weights().map_err(|error| failure(source, error))?;
    File::create(target).and_then(|file| network.pack(file)).map_err(|it| failure(target, it))
}

fn read(path: &Path) -> io::Result<Quantised> {
    let file = fs::read(path).map_err(|error| failure(path, error))?;
    Quantised::new(&file).map_err(|error| failure(path, error))
}

fn failure(path: &Path, error: impl std::error::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}
