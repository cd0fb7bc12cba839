//! A running `chock serve`, and a client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::event::Event;

pub(crate) struct Server {
    process: Child,
    pub address: String,
    /// The path of the helpers' address, if they are invited.
    pub invitation: String,
}

impl Server {
    pub(crate) fn start(event: &Event) -> Self {
        Self::of(event.command("serve", &["--listen", "127.0.0.1:0"]), 1)
    }

    pub(crate) fn inviting(event: &Event) -> Self {
        Self::of(event.command("serve", &["--listen", "127.0.0.1:0", "--helpers"]), 2)
    }

    /// The command prints this many addresses.
    pub(crate) fn of(mut command: Command, lines: usize) -> Self {
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { process, address: String::new(), invitation: String::new() };
        let urls = BufReader::new(server.process.stdout.as_mut().unwrap()).lines();
        let url = urls.map(Result::unwrap).nth(lines - 1).unwrap();
        server.address = url.split('/').nth(2).unwrap().to_owned();
        server.invitation = url.split_once(&server.address).unwrap().1.to_owned();
        server
    }

    /// The whole answer. With a body, the request is a posted form.
    pub(crate) fn ask(&self, path: &str, body: &str) -> String {
        self.send("", path, body)
    }

    /// Each of `headers` ends its line.
    pub(crate) fn send(&self, headers: &str, path: &str, body: &str) -> String {
        let (method, length) = (if body.is_empty() { "GET" } else { "POST" }, body.len());
        let headers = format!(
            "{headers}Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}"
        );
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        stream
            .write_all(format!("{method} {path} HTTP/1.0\r\n{headers}\r\n\r\n{body}").as_bytes())
            .unwrap();
        // A server that closes on a body that it has not read resets the connection.
        let _ = stream.read_to_end(&mut answer);
        String::from_utf8(answer).unwrap()
    }

    #[track_caller]
    pub(crate) fn see(&self, path: &str, text: &str) {
        let tries = std::iter::repeat_n(Duration::from_millis(20), 3000);
        let mut answers = tries.map(|pause| {
            std::thread::sleep(pause);
            self.ask(path, "")
        });
        assert!(answers.any(|answer| answer.contains(text)), "{path} lacks {text}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}
