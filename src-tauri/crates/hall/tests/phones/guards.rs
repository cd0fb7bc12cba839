//! What phones cannot see or do.

use std::collections::BTreeSet;

use hall::{Error, Hall};
use language::Language::English;
use tournament::System;

use crate::room::{Answer, BIRTH_YEAR, Room, form_headers};

/// Every page that links lead to from the front page, and the API.
fn public_pages(room: &Room) -> Vec<(String, Answer)> {
    let mut paths =
        Vec::from(["/", "/teams", "/api/pairings", "/api/standings", "/nothing"].map(String::from));
    let (mut seen, mut pages) = (BTreeSet::new(), Vec::new());
    while let Some(path) = paths.pop() {
        if seen.insert(path.clone()) {
            let page = room.get(&path);
            let links =
                page.body.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
            paths.extend(links.filter(|link| link.starts_with('/')).map(String::from));
            pages.push((path, page));
        }
    }
    pages
}

#[test]
fn nothing_private_is_public_and_reading_writes_nothing() {
    let room = Room::swiss();
    (1..=2).for_each(|table| room.enter(table, "2-1"));
    room.pair();
    let links = [room.slip(1), room.slip(2)];
    room.post(&links[0], "2-0");
    let (file, pages) = (room.file(), public_pages(&room));
    assert!(pages.len() > 20);
    let (year, folder) = (BIRTH_YEAR.to_string(), room.folder.path().display().to_string());
    for (path, page) in pages {
        // A page's version is a run of hexadecimal digits, in which any year may turn up.
        let text =
            page.body.split('<').filter(|tag| !tag.contains("data-version")).collect::<String>();
        for secret in [&links[0][3..], &links[1][3..], &year, &folder, "event.chock"] {
            assert!(!text.contains(secret) && !page.head.contains(secret), "{path} shows {secret}");
        }
    }
    assert!(room.file() == file);
}

#[test]
fn markup_in_names_stays_text() {
    let teams = ["<script>alert(1)</script>", "\"><img src=x onerror=alert(1)>", "</title><i>x"];
    let room = Room::new(System::Swiss, "</title><script>alert(2)</script>", &teams);
    room.enter(1, "w1 fw2");
    room.pair();
    let link = room.slip(1);
    let mut pages = public_pages(&room);
    pages.retain(|(_, page)| page.head.contains("text/html"));
    for query in ["", "?games=w1", "?games=w1+w2", "?games=%22%3E%3Cimg"] {
        pages.push((query.into(), room.get(&format!("{link}{query}"))));
    }
    pages.push(("refusal".into(), room.post(&link, "<img")));
    for (path, page) in pages {
        assert!(page.body.contains("&lt;script&gt;alert(2)"), "{path}");
        assert!(["<script>", "<img", "<i>"].iter().all(|tag| !page.body.contains(tag)), "{path}");
    }
}

#[test]
fn every_answer_has_a_strict_policy_and_token_pages_are_never_kept() {
    let room = Room::swiss();
    let link = room.slip(1);
    let private =
        [room.get(&link), room.post(&link, "2-0"), room.post(&link, "x"), room.get("/r/x")];
    assert!(private.iter().all(|answer| answer.head.contains("cache-control: no-store")));
    for Answer { head, .. } in
        private.into_iter().chain(public_pages(&room).into_iter().map(|(_, page)| page))
    {
        assert!(
            head.contains("content-security-policy: default-src 'none';")
                && !head.contains("unsafe")
        );
        assert!(head.contains("referrer-policy: no-referrer") && head.contains("nosniff"));
    }
}

#[test]
fn only_a_report_may_be_posted() {
    let room = Room::swiss();
    let (link, file) = (room.slip(1), room.file());
    for path in ["/", "/pairings", "/standings", "/api/pairings", "/api/standings", "/my-team"] {
        assert_eq!(room.post(path, "2-0").status, 405, "{path}");
    }
    for method in ["PUT", "DELETE"] {
        assert_eq!(Answer::read(room.ask(&format!("{method} {link}"), "", "")).status, 405);
    }
    assert!(room.file() == file);
}

#[test]
fn oversized_and_malformed_requests_are_refused() {
    let room = Room::swiss();
    let post = format!("POST {}", room.slip(1));
    let status =
        |line: &str, headers: &str, body: &str| Answer::read(room.ask(line, headers, body)).status;
    // The body is never sent: its length is enough.
    assert_eq!(status(&post, &form_headers(1_000_000_000), ""), 413);
    let chunked =
        "Content-Type: application/x-www-form-urlencoded\r\nTransfer-Encoding: chunked\r\n";
    assert_eq!(
        status(&post, chunked, &format!("1000\r\n{}\r\n0\r\n\r\n", "w".repeat(0x1000))),
        413
    );
    assert_eq!(status("GET /", &format!("Cookie: {}\r\n", "x".repeat(40_000)), ""), 431);
    assert_eq!(status(&post, "Content-Length: 2\r\n", "{}"), 415);
    assert_eq!(status(&post, &form_headers(3), "x=1"), 422);
    assert_eq!(status("GET /pairings?round=-1", "", ""), 400);
    assert_eq!(status("GET /team/99999999999", "", ""), 400);
    assert_eq!(status("GET /match/0/0/0", "", ""), 404);
    assert!(room.reports(1).is_empty());
}

#[test]
fn phones_that_stall_are_cut_off_and_hold_nobody_up() {
    let room = Room::swiss();
    let post = format!("POST {}", room.slip(1));
    let stalled = [
        room.begin(""),
        room.begin("GET / HTTP/1.1\r\nHo"),
        room.ask(&post, &form_headers(20), "games="),
    ];
    room.enter(2, "2-0");
    room.see("/", "One table to go");
    assert_eq!(stalled.map(|stream| Answer::read(stream).status), [0, 0, 408]);
}

#[test]
fn pages_and_refusals_need_nothing_from_a_busy_desk() {
    let room = Room::swiss();
    let link = room.slip(1);
    room.post(&link, "2-0");
    let while_busy = room.desk.with(|_| {
        let refused = [room.post(&link, "2-0"), room.post(&link, "w"), room.post("/r/x", "2-0")];
        Ok((
            [room.get("/standings"), room.get(&link)].map(|page| page.status),
            refused.map(|page| page.status),
        ))
    });
    assert_eq!(while_busy.unwrap(), ([200, 200], [303, 422, 404]));
}

#[test]
fn a_report_that_cannot_be_saved_says_so_without_naming_the_file() {
    let room = Room::swiss();
    let (link, path) = (room.slip(1), room.folder.path().join("event.chock"));
    let writable = path.metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    std::fs::set_permissions(&path, read_only).unwrap();
    let answer = room.post(&link, "2-0");
    assert!(answer.status == 503 && !answer.body.contains("event.chock"), "{}", answer.body);

    std::fs::set_permissions(&path, writable).unwrap();
    assert_eq!(room.post(&link, "2-0").status, 303);
}

#[test]
fn a_port_in_use_is_explained_and_is_free_once_its_hall_stops() {
    let room = Room::swiss();
    let (address, desk) = (room.hall.address(), room.desk.clone());
    let error = Hall::start(desk.clone(), address, English).err().unwrap();
    assert_eq!(error, Error::PortInUse { port: address.port() });
    assert!(
        error.failure(English).message.starts_with(&format!("Port {} is in use", address.port()))
    );

    let _connected = room.begin("");
    room.get("/");
    drop(room);
    assert_eq!(Hall::start(desk, address, English).unwrap().address(), address);
}
