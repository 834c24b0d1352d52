//! GNU Go as an outside reader of the files that we write.

use std::io::Write;
use std::process::{self, Command, Stdio};
use std::{env, fs};

use crate::engine::go::Game;
use crate::engine::{PointSet, Side, Size};
use crate::format::{random, sgf};

/// Debian keeps it off the usual path.
const PROGRAMS: [&str; 2] = ["gnugo", "/usr/games/gnugo"];

/// GNU Go's answers to GTP `commands`.
fn ask(commands: &str) -> Vec<String> {
    let child = PROGRAMS.iter().find_map(|program| {
        let mut command = Command::new(program);
        command.args(["--mode", "gtp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()
    });
    let mut child = child.expect("GNU Go is not installed; scripts/test installs it");
    child.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let answer = |text: &str| text.strip_prefix('=').expect(text).trim().to_owned();
    output.split_terminator("\n\n").map(answer).collect()
}

#[test]
fn gnu_go_opens_our_files_with_the_same_stones_captures_and_komi() {
    let path = env::temp_dir().join(format!("laukums-{}.sgf", process::id()));
    let commands = format!(
        "loadsgf {}\nget_komi\n\
         list_stones black\ncaptures black\nlist_stones white\ncaptures white\n",
        path.display()
    );
    for mut rng in random::seeded(30) {
        // It knows only squares up to 19×19.
        let lines = rng.usize(5..=19);
        let size = Size::new(lines, lines).unwrap();
        let game: Game = random::played_on(&mut rng, size);
        let text = sgf::write(&game, "2026-01-31");
        fs::write(&path, &text).unwrap();
        let answers = ask(&commands);
        fs::remove_file(&path).unwrap();
        assert_eq!(answers.len(), commands.lines().count(), "{text}");

        let position = game.position();
        assert_eq!(answers[1].parse(), Ok(position.setup().komi()), "{text}");
        for (side, answers) in Side::BOTH.into_iter().zip(answers[2..].chunks(2)) {
            let stones = answers[0].split_whitespace().map(|name| size.parse(name).unwrap());
            assert_eq!(stones.collect::<PointSet>(), position.board().stones(side), "{text}");
            assert_eq!(answers[1].parse(), Ok(position.captures(side)), "{text}");
        }
    }
}
