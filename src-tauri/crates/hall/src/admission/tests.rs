//! The requests here go straight to the routes, from whatever address the test says.

use app::{Session, Shared};
use axum::body::Body;
use axum::http::header::{COOKIE, LOCATION, SET_COOKIE};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use language::Language::English;
use tempfile::TempDir;
use tournament::{PairRequest, PlayerForm, Settings, StagePlan, System, TeamForm, Tournament};

use super::*;
use crate::publisher::Publisher;

const PHONE: Peer = peer(1);
const NAMES: [&str; 3] = ["Luciachock", "Tornen", "Alva"];

const fn peer(number: u8) -> Peer {
    Peer {
        address: IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, number)),
        is_this_computer: false,
    }
}

struct School {
    routes: axum::Router,
    desk: Shared,
    code: String,
    _folder: TempDir,
}

struct Answer {
    status: u16,
    body: String,
    cookie: String,
    location: String,
}

fn session(folder: &TempDir) -> Session {
    let stages = vec![StagePlan::new(System::Swiss)];
    let mut evening = Tournament::new(Settings::new("Luciachock"), stages, 1).unwrap();
    for (team, players) in [("Tornen", ["Alva", "Birk"]), ("Damerna", ["Cleo", "Dag"])] {
        evening.add_team(&TeamForm::new(team, players.map(PlayerForm::named))).unwrap();
    }
    evening.pair(&PairRequest::default()).unwrap();
    let file = folder.path().join("lucia.chock");
    store::Store::create(&file, &evening, &"new".into()).unwrap();
    Session::open(file).unwrap()
}

impl School {
    fn new() -> Self {
        let (folder, desk) = (tempfile::tempdir().unwrap(), Shared::default());
        let open = session(&folder);
        let code = open.room_code();
        desk.replace(Some(open));
        Self {
            routes: crate::routes::all(Publisher::new(desk.clone(), English)),
            desk,
            code,
            _folder: folder,
        }
    }

    fn slip(&self) -> String {
        let prefix = crate::slip_prefix(([127, 0, 0, 1], 80).into(), &self.code);
        let links = self.desk.with(|session| session.slip_links(None, &prefix)).unwrap();
        links.into_values().next().unwrap().replace("http://127.0.0.1:80", "")
    }

    async fn get(&self, from: Peer, path: &str, cookie: &str) -> Answer {
        self.send(from, Request::get(path).header(COOKIE, cookie).body(Body::empty()).unwrap())
            .await
    }

    async fn report(&self, from: Peer, path: &str) -> Answer {
        let form = Request::post(path).header("content-type", "application/x-www-form-urlencoded");
        self.send(from, form.body("games=2-0".into()).unwrap()).await
    }

    async fn send(&self, from: Peer, mut request: Request) -> Answer {
        request.extensions_mut().insert(from);
        let answer = TowerToHyperService::new(self.routes.clone()).call(request).await.unwrap();
        let (head, body) = answer.into_parts();
        let all =
            |name| head.headers.get_all(name).into_iter().map(|value| value.to_str().unwrap());
        let cookies: Vec<_> = all(SET_COOKIE).flat_map(|set| set.split(';').next()).collect();
        let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
        Answer {
            status: head.status.as_u16(),
            body: String::from_utf8(body.into()).unwrap(),
            cookie: cookies.join("; "),
            location: all(LOCATION).collect(),
        }
    }

    fn reports(&self) -> usize {
        self.desk.with(|session| Ok(session.overview(English).reports)).unwrap()
    }
}

impl Answer {
    #[track_caller]
    fn asks_for_the_code(&self, status: u16) {
        assert_eq!(self.status, status);
        assert!(self.body.contains("name=\"code\""), "{}", self.body);
        assert!(NAMES.iter().all(|name| !self.body.contains(name)), "{}", self.body);
    }
}

#[tokio::test]
async fn without_the_code_no_address_gives_a_name_or_takes_a_report() {
    let school = School::new();
    let slip = school.slip().replace(&format!("/{}", school.code), "");
    let paths = "/ /pairings /standings /teams /team/1 /my-team?team=1 /match/1/1/2 /match/1/2/1 \
        /api/pairings /api/standings?live /nothing //teams /hall.css/../teams";
    for (nth, path) in (1..).zip(paths.split_whitespace().chain([&*slip])) {
        school.get(peer(nth), path, "").await.asks_for_the_code(403);
        school.get(peer(nth), path, "chock-room=").await.asks_for_the_code(403);
        school.get(peer(nth), path, "chock-room=aaaaaa").await.asks_for_the_code(403);
        school.get(peer(nth), &format!("/aaaaaa{path}"), "").await.asks_for_the_code(403);
    }
    school.report(PHONE, &slip).await.asks_for_the_code(403);
    assert_eq!(school.reports(), 0);
    assert_eq!(school.get(PHONE, "/hall.css?1", "").await.status, 200);
}

#[tokio::test]
async fn a_phone_that_scans_the_wall_or_a_slip_types_nothing() {
    let school = School::new();
    let (wall, slip) = (format!("/{}/", school.code), school.slip());
    for scanned in [&wall, &slip, &wall.to_uppercase(), &format!("/{}", school.code)] {
        let first = school.get(PHONE, scanned, "").await;
        assert!(first.body.contains("Tornen"), "{scanned}: {}", first.body);
        assert!(school.get(PHONE, "/teams", &first.cookie).await.body.contains("Tornen"));
    }
    assert_eq!(school.get(PHONE, &format!("{wall}api/pairings?round=1"), "").await.status, 200);
    assert_eq!(school.get(PHONE, &format!("{wall}api/pairings?round=2"), "").await.status, 404);

    let sent = school.report(PHONE, &slip).await;
    assert_eq!(school.reports(), 1);
    assert_eq!(school.get(PHONE, &sent.location, &sent.cookie).await.status, 200);
}

#[tokio::test]
async fn a_typed_code_may_have_capitals_and_spaces() {
    let school = School::new();
    let (start, end) = school.code.split_at(3);
    let typed = school.get(PHONE, &format!("/?code=+{}-{end}+", start.to_uppercase()), "").await;
    assert_eq!(typed.location, format!("/{}/", school.code));
    for nonsense in ["", "abc", "%2F%2Fexample.org", "%C3%A5%C3%A4%C3%B6", "%ff"] {
        school.get(PHONE, &format!("/?code={nonsense}"), "").await.asks_for_the_code(403);
    }
}

#[tokio::test]
async fn the_computer_itself_needs_no_code() {
    let (school, own) = (School::new(), Peer { is_this_computer: true, ..PHONE });
    for cookie in ["", "chock-room=aaaaaa"] {
        assert_eq!(school.get(own, "/api/standings", cookie).await.status, 200);
    }
}

#[tokio::test]
async fn wrong_tries_shut_out_their_sender_alone() {
    let school = School::new();
    let wall = format!("/{}/", school.code);
    // The cookie of an earlier evening is dropped, so it costs one try however often it is asked.
    assert_eq!(school.get(PHONE, "/", "chock-room=aaaaaa").await.cookie, "chock-room=");
    for nth in 1..MAX_PER_ADDRESS {
        school.get(PHONE, &format!("/{nth:06}/"), "").await.asks_for_the_code(403);
    }
    school.get(PHONE, &wall, "").await.asks_for_the_code(429);
    school.get(PHONE, "/", &format!("chock-room={}", school.code)).await.asks_for_the_code(429);
    assert_eq!(school.get(peer(2), &wall, "").await.status, 200);
}

#[test]
fn the_limits_hold_for_many_addresses_together_and_lapse_after_a_minute() {
    let (admission, start) = (Admission::new("k7mq2x".into(), English), Instant::now());
    let tries = (0..=255).flat_map(|nth| [peer(nth).address; MAX_PER_ADDRESS]);
    let answered =
        tries.filter(|&from| admission.check("aaaaaa", from, start) == Err(CodeRequest::Wrong));
    assert_eq!(answered.count(), MAX_IN_ALL);
    assert_eq!(admission.check("k7mq2x", PHONE.address, start + crate::rate::PERIOD), Ok(()));
}
