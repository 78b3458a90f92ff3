//! Talking to a running program line by line, as a bot or a tournament manager does.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use serde_json::Value;

use crate::{Call, PATIENCE};

/// A program with its stdin and stdout in the test's hands. Dropping this kills it.
pub struct Driver {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Call {
    pub fn drive(&self) -> Driver {
        let mut child = self.command().stderr(Stdio::null()).spawn().expect("the program starts");
        let stdout = BufReader::new(child.stdout.take().expect("piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Driver { child, lines }
    }
}

impl Driver {
    /// Sends a line, if the program still reads.
    pub fn send(&mut self, line: &str) {
        let _ = self
            .child
            .stdin
            .as_mut()
            .expect("still open")
            .write_all(format!("{line}\n").as_bytes());
    }

    /// The next line, or `None` once the program has closed stdout.
    #[track_caller]
    pub fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the program hangs");
        line.ok()
    }

    /// The next line, as JSON.
    #[track_caller]
    pub fn event(&mut self) -> Option<Value> {
        self.line().map(|line| {
            serde_json::from_str(&line).unwrap_or_else(|error| panic!("{error} in {line:?}"))
        })
    }

    /// Reads events up to the next `prompt`.
    #[track_caller]
    pub fn skip_to_prompt(&mut self) {
        while self.event().expect("a prompt comes")["event"] != "prompt" {}
    }

    /// Sends a signal such as `INT`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        send_signal(self.child.id(), name);
    }

    /// Closes stdin and waits for the exit code.
    pub fn finish(mut self) -> Option<i32> {
        self.child.wait().expect("the program was running").code()
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
pub(crate) fn send_signal(process: u32, name: &str) {
    Call::of("sh").args(["-c", &format!("kill -{name} {process}")]).run().success();
}
