//! The command line, run as a user runs it.

mod advice;
mod as_played;
mod compare;
mod deck;
#[cfg(unix)]
mod dev;
mod draws;
mod gemcraft;
mod hand;
mod playtest;
mod score;
mod update;
mod wyld;

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn words(arguments: &str) -> Run {
    curveout(&arguments.split(' ').collect::<Vec<_>>(), "")
}

/// On the embedded cards, whatever this machine has fetched.
fn curveout(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(program().args(arguments).env("CURVEOUT_EMBEDDED", "1"), input)
}

fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curveout"));
    command
        .env("CURVEOUT_OFFLINE", "1")
        .env_remove("CURVEOUT_EMBEDDED")
        .env_remove("CURVEOUT_SCRYFALL");
    command
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .env("NO_PROXY", "127.0.0.1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early closes its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
