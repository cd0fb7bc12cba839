//! A desk, its hall, and a client that sends exactly what it is told to.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use app::paper::{Selection, Sheet, SheetRequest};
use app::{Change, Command, Session, Shared};
use hall::Hall;
use language::Language::English;
use store::Store;
use tempfile::TempDir;
use tournament::{
    MatchKey, PairRequest, PlayerForm, Refusal, Settings, StagePlan, System, TeamForm, Tournament,
};
use views::RoundView;

/// Only a failing test waits this long.
const TEST_TIMEOUT: Duration = Duration::from_secs(60);
pub(crate) const BIRTH_YEAR: u32 = 1937;

pub(crate) struct Room {
    pub hall: Hall,
    pub desk: Shared,
    pub folder: TempDir,
}

pub(crate) struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
}

pub(crate) fn serve(desk: &Shared) -> Hall {
    Hall::start(desk.clone(), ([127, 0, 0, 1], 0).into(), English).unwrap()
}

impl Room {
    /// Round 1 of a tournament between these teams.
    pub(crate) fn new(system: System, event: &str, teams: &[&str]) -> Self {
        let room = Self::unpaired(system, event, teams);
        room.pair();
        room
    }

    pub(crate) fn unpaired(system: System, event: &str, teams: &[&str]) -> Self {
        let (folder, desk) = (tempfile::tempdir().unwrap(), Shared::default());
        let (path, stages) = (folder.path().join("event.chock"), vec![StagePlan::new(system)]);
        desk.replace(Some(Session::create(path, Settings::new(event), stages, Some(1)).unwrap()));
        let room = Self { hall: serve(&desk), desk, folder };
        for (name, nth) in teams.iter().zip(1..) {
            let players = ["Alva", "Birk"].map(|player| {
                let mut player = PlayerForm::named(format!("{player} {nth}"));
                player.birth_year = Some(BIRTH_YEAR);
                player
            });
            room.execute(Change::Admit { form: TeamForm::new(*name, players), at_door: false });
        }
        room
    }

    pub(crate) fn swiss() -> Self {
        Self::new(System::Swiss, "Lucia", &["Tornen", "Löparna", "Bönderna", "Damerna", "Kungarna"])
    }

    pub(crate) fn execute(&self, command: impl Into<Command>) {
        self.desk.change(|session| session.execute(command, None, English)).unwrap();
    }

    /// Changes the file from outside, since the desk would put backups in the user's own folder.
    pub(crate) fn edit<T>(&self, change: impl FnOnce(&mut Tournament) -> Result<T, Refusal>) {
        let mut file = Store::open(self.folder.path().join("event.chock")).unwrap();
        file.change(|_, tournament| Ok::<_, app::Error>(("test".into(), change(tournament)?)))
            .unwrap();
        self.desk.refresh().unwrap();
    }

    pub(crate) fn pair(&self) {
        self.edit(|tournament| tournament.pair(&PairRequest::default()));
    }

    pub(crate) fn tournament(&self) -> Tournament {
        self.desk.with(|session| Ok(session.tournament().clone())).unwrap()
    }

    pub(crate) fn round(&self) -> RoundView {
        self.desk.with(|session| session.round(None, English)).unwrap()
    }

    pub(crate) fn key(&self, table: usize) -> MatchKey {
        self.round().matches[table - 1].key
    }

    pub(crate) fn enter(&self, table: usize, result: &str) {
        let results = vec![(self.key(table), result.parse().unwrap())];
        self.edit(|tournament| tournament.set_results(results));
    }

    /// The notation of each report that waits for the table.
    pub(crate) fn reports(&self, table: usize) -> Vec<String> {
        let pairing = self.round().matches.remove(table - 1);
        pairing.reports.into_iter().map(|report| report.reading.notation).collect()
    }

    /// Prints the slips, and gives the path in the table's link once the hall knows it.
    pub(crate) fn slip(&self, table: usize) -> String {
        let mut request = SheetRequest {
            sheet: Sheet::Slips,
            selection: Selection::default(),
            report_address: None,
        };
        request.report_address =
            Some(hall::slip_prefix(self.hall.address(), self.hall.room_code()));
        self.desk.lay_out(&request, English).unwrap();
        let links = self.desk.with(|session| session.slip_links(None, "/r/")).unwrap();
        let link = links[&self.key(table)].clone();
        self.see(&link, "Report table");
        link
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        std::fs::read(self.folder.path().join("event.chock")).unwrap()
    }

    /// Opens a connection and sends this, which may be only the start of a request.
    pub(crate) fn begin(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.hall.address()).unwrap();
        stream.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// `line` is the method and the path, and each of `headers` ends its line.
    pub(crate) fn ask(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        self.begin(&format!(
            "{line} HTTP/1.1\r\nHost: hall\r\nConnection: close\r\n{headers}\r\n{body}"
        ))
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        Answer::read(self.ask(&format!("GET {path}"), "", ""))
    }

    pub(crate) fn post(&self, path: &str, games: &str) -> Answer {
        self.post_with("", path, games)
    }

    /// `headers` are such as [`Answer::cookies`] gives.
    pub(crate) fn post_with(&self, headers: &str, path: &str, games: &str) -> Answer {
        let body = format!("games={}", games.replace('+', "%2B").replace(' ', "+"));
        let headers = form_headers(body.len()) + headers;
        Answer::read(self.ask(&format!("POST {path}"), &headers, &body))
    }

    /// The page, once it has this text.
    #[track_caller]
    pub(crate) fn see(&self, path: &str, text: &str) -> Answer {
        let start = Instant::now();
        loop {
            let answer = self.get(path);
            if answer.body.contains(text) {
                return answer;
            }
            assert!(start.elapsed() < TEST_TIMEOUT, "{path} lacks {text}: {}", answer.body);
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

pub(crate) fn form_headers(length: usize) -> String {
    format!("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}\r\n")
}

impl Answer {
    /// Status 0 is a connection that was closed with no answer.
    pub(crate) fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A server that closes on a request that it has not read resets the connection.
        if let Err(error) = stream.read_to_end(&mut bytes) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap_or_default();
        let status = head.split(' ').nth(1).map_or(0, |status| status.parse().unwrap());
        Self { status, head: head.to_lowercase(), body: body.to_owned() }
    }

    /// The header with which a browser would send this answer's cookies back.
    pub(crate) fn cookies(&self) -> String {
        let set = self.head.lines().filter_map(|line| line.strip_prefix("set-cookie: "));
        let cookies: Vec<_> = set.filter_map(|cookie| cookie.split(';').next()).collect();
        format!("Cookie: {}\r\n", cookies.join("; "))
    }

    /// What stands between the quotes after the first `before`.
    #[track_caller]
    pub(crate) fn attribute(&self, before: &str) -> &str {
        self.body.split_once(before).unwrap().1.split('"').nth(1).unwrap()
    }
}
