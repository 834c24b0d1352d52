//! Any file, in KataGo's form or in the site's, is refused or gives a network that can play.

#![no_main]

use std::io::Write;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use laukums::bot::Budget;
use laukums::bot::go::{Bot, Quantised, Weights};
use laukums::engine::go::{Position, Rules, Setup};
use laukums::engine::{Grade, Size};

/// A real file is megabytes of floats, among which the fuzzer would never find the words. So two
/// signs stand for runs of spaces: a layer takes those that it needs as floats, and skips the rest.
fn spread(bytes: &[u8]) -> Vec<u8> {
    let runs = bytes.iter().map(|&byte| match byte {
        b'=' => vec![b' '; 1 << 9],
        b'~' => vec![b' '; 1 << 14],
        _ => vec![byte],
    });
    runs.collect::<Vec<_>>().concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::none());
    zlib.write_all(bytes).unwrap();
    Weights::unpack(&zlib.finish().unwrap()).into_iter().for_each(play);

    let mut gzip = GzEncoder::new(Vec::new(), Compression::none());
    gzip.write_all(&spread(bytes)).unwrap();
    Quantised::new(&gzip.finish().unwrap()).and_then(|it| it.weights()).into_iter().for_each(play);
});

fn play(weights: Weights) {
    let mut bot = Bot::new(0);
    bot.load(weights.into());
    let position = Position::new(Setup::even(Size::new(2, 2).unwrap(), Rules::Chinese));
    bot.choose(&position, Grade::HIGHEST, &Budget::work(1));
}
