//! `chock serve`, and reports handled from the command line.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::event::{Event, column};

pub(crate) struct Server {
    process: Child,
    address: String,
}

impl Server {
    pub(crate) fn start(event: &Event) -> Self {
        let mut command = event.command("serve", &["--listen", "127.0.0.1:0"]);
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { process, address: String::new() };
        let url = BufReader::new(server.process.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        server.address = url.split('/').nth(2).unwrap().to_owned();
        server
    }

    /// The whole answer. With a body, the request is a posted form.
    pub(crate) fn ask(&self, path: &str, body: &str) -> String {
        let (method, length) = (if body.is_empty() { "GET" } else { "POST" }, body.len());
        let headers =
            format!("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}");
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        stream
            .write_all(format!("{method} {path} HTTP/1.0\r\n{headers}\r\n\r\n{body}").as_bytes())
            .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    #[track_caller]
    fn see(&self, path: &str, text: &str) {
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

#[test]
fn the_server_follows_what_other_commands_do() {
    let event = Event::new("", 4);
    let server = Server::start(&event);
    server.see("/", "Team 4");
    event.play_round();
    for what in ["pairings", "standings"] {
        server.see(&format!("/api/{what}"), event.run(what, &["--json"]).trim());
    }
    event.run("undo", &[]);
    server.see("/pairings", "2 tables to go");

    let refusal = event.refused("serve", &["--listen", &server.address]);
    assert!(refusal.contains("is in use by another program"), "{refusal}");
}

#[test]
fn reports_are_listed_accepted_and_dismissed() {
    let event = Event::new("", 6);
    event.run("pair", &[]);
    let server = Server::start(&event);
    let links = column(&event.json("links", &[&server.address])["links"], "url");
    for (table, games) in [(1, "w1%2Bb2+w1"), (2, "2-0"), (2, "0-2"), (3, "fw")] {
        let path = links[table - 1].as_str().unwrap().split_once(&server.address).unwrap().1;
        server.see(path, "Report table");
        assert!(server.ask(path, &format!("games={games}")).contains("303 See Other"));
    }
    drop(server);

    let reports = &event.json("reports", &[])["reports"];
    assert_eq!(column(reports, "score"), json!([[2, 1], [2, 0], [0, 2], [0, 2]]));
    assert_eq!(column(reports, "disputed"), json!([false, true, true, false]));
    event.run("dismiss", &["4"]);
    assert!(event.refused("dismiss", &["4"]).contains("No waiting report has the ID 4"));
    assert!(event.run("accept", &[]).contains("The reports differ at table 2"));
    assert!(event.refused("accept", &[]).contains("The reports differ at table 2"));
    event.refused("accept", &["2", "3"]);
    event.run("accept", &["3"]);

    assert_eq!(
        column(&event.json("pairings", &[])["matches"], "result"),
        json!(["w1+b2 w1", "0-2", ""])
    );
    assert_eq!(event.run("history", &[]).matches("by phone").count(), 2);
    assert_eq!(event.run("reports", &[]).trim(), "No reports are waiting.");
}

#[test]
fn slips_have_qr_codes_only_when_asked() {
    let event = Event::new("", 4);
    event.run("pair", &[]);
    let (pdf, address) = (event.folder.path().join("slips.pdf"), "127.0.0.1:8064");
    let print = |flags: &[&str]| {
        event.run("print", &[&["slips", "-o", pdf.to_str().unwrap()], flags].concat());
        let run = |program: &str, arguments: &[&str]| {
            let mut command = std::process::Command::new(program);
            command.args(arguments).current_dir(&event.folder).output().unwrap().stdout
        };
        run("pdftoppm", &["-singlefile", "-gray", "slips.pdf", "page"]);
        String::from_utf8(run("zbarimg", &["--quiet", "--raw", "--nodbus", "page.pgm"])).unwrap()
    };
    assert_eq!(print(&[]), "");
    let scanned = print(&["--qr", address]);
    let links = column(&event.json("links", &[address])["links"], "url");
    assert_eq!(scanned.lines().count(), 2);
    assert!(
        scanned.lines().all(|link| links.as_array().unwrap().contains(&link.into())),
        "{scanned}"
    );
}
