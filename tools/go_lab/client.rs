//! Another Go program, run as a child process and spoken to in GTP.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

pub struct Client {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Client {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let input = child.stdin.take().expect("stdin is piped");
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        Ok(Self { child, input, output })
    }

    /// A command line, as a shell reads it.
    pub fn shell(command: &str) -> io::Result<Self> {
        Self::start(Command::new("sh").args(["-c", &format!("exec env {command}")]))
    }

    /// What the program has used so far. Only Linux tells.
    pub fn processor_time(&self) -> io::Result<Duration> {
        const TICK: Duration = Duration::from_millis(10);
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let after_name = status.rsplit(')').next().unwrap_or_default().split_whitespace();
        let user_and_system = after_name.skip(11).take(2).filter_map(|it| it.parse::<u32>().ok());
        Ok(TICK * user_and_system.sum())
    }

    /// Debian puts GNU Go in `/usr/games`, which is often not on the path.
    pub fn gnugo(flags: &[&str]) -> io::Result<Self> {
        let start =
            |program| Self::start(Command::new(program).args(["--mode", "gtp"]).args(flags));
        start("gnugo")
            .or_else(|_| start("/usr/games/gnugo"))
            .map_err(|error| io::Error::new(error.kind(), format!("cannot start GNU Go: {error}")))
    }

    /// The answer to a command; a refusal is an error.
    pub fn ask(&mut self, command: &str) -> io::Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let mut answer = String::new();
        while !answer.ends_with("\n\n") {
            if self.output.read_line(&mut answer)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        match answer.trim().strip_prefix('=') {
            Some(text) => Ok(text.trim().to_owned()),
            None => Err(io::Error::other(format!("{command}: {}", answer.trim()))),
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // Either fails only when the program has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
