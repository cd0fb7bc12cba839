//! What is refused gets a clear page, and leaves the file as it was.

use std::fs;

use serde_json::json;

use super::phone::Phone;
use crate::event::{Event, column};
use crate::server::Server;

fn paired() -> Event {
    let event = Event::new("", 4);
    event.run("pair", &[]);
    event
}

#[test]
fn missing_wrong_and_ended_access_read_the_same_and_reveal_nothing() {
    let event = paired();
    let server = Server::inviting(&event);
    let (mut moa, mut bo) = (Phone::join(&server, "Moa"), Phone::join(&server, "Bo"));
    let form = moa.tap("won 2–1").form("Save the result");
    assert_eq!(column(&event.json("helpers", &["--end", "1"])["helpers"], "name"), json!(["Bo"]));
    assert!(event.refused("helpers", &["--end", "2"]).contains("No helper has the number 2"));

    let (file, wrong) = (fs::read(&event.file).unwrap(), "a".repeat(26));
    let keys =
        [&*wrong, "invitation", "../x", ""].map(|key| format!("Cookie: chock-helper={key}\r\n"));
    for cookie in keys.into_iter().chain([moa.cookie.clone(), String::new()]) {
        moa.cookie = cookie;
        for path in ["/helpers", "/helpers/door", "/helpers/nothing", &form.0, &server.invitation] {
            moa.open(path).reads(403, "For helpers only").lacks("Team").lacks("Test");
        }
        moa.send(&form).reads(403, "For helpers only");
        moa.send(&(server.invitation.clone(), format!("key={wrong}&name=Moa"))).reads(403, "");
    }
    assert!(fs::read(&event.file).unwrap() == file);
    bo.open("/helpers").reads(200, "Team 1");
}

#[test]
fn access_is_for_this_file_and_only_an_inviting_server_admits_more() {
    let event = paired();
    let first = Server::inviting(&event);
    let cookie = Phone::join(&first, "Moa").cookie;
    let again = Server::start(&event);
    assert!(again.send(&cookie, "/helpers", "").contains("Team 1"));
    assert!(again.ask(&first.invitation, "").contains("403 Forbidden"));

    let copy = event.folder.path().join("copy.chock");
    event.run("copy", &[copy.to_str().unwrap()]);
    let copy = Server::inviting(&Event { file: copy, ..event });
    assert!(copy.send(&cookie, "/helpers", "").contains("403 Forbidden"));
    assert_ne!(copy.invitation, first.invitation);
}

#[test]
fn a_name_is_asked_for_again_and_there_is_room_for_twenty() {
    let event = paired();
    let server = Server::inviting(&event);
    let join = |key: char, name: &str| {
        server.ask(&server.invitation, &format!("key={}&name={name}", key.to_string().repeat(26)))
    };
    for name in ["+", &"x".repeat(31)] {
        assert!(join('a', name).contains("in at most 30 characters"));
    }
    ('a'..='t').chain(['a']).for_each(|key| assert!(join(key, "Moa").contains("303 See Other")));
    assert!(join('u', "Bo").contains("already has 20 helpers"));
}

#[test]
fn foreign_long_broken_and_too_many_forms_change_nothing() {
    let event = paired();
    let server = Server::inviting(&event);
    let (mut moa, mut bo) = (Phone::join(&server, "Moa"), Phone::join(&server, "Bo"));
    let (address, body) = moa.tap("won 2–1").form("Save the result");
    let (file, form) = (fs::read(&event.file).unwrap(), (address.clone(), body.clone()));

    bo.send(&form).reads(403, "did not come from");
    for header in ["Origin: http://other.test", "Sec-Fetch-Site: cross-site"] {
        let answer = server.send(&format!("{}{header}\r\n", moa.cookie), &address, &body);
        assert!(answer.contains("403 Forbidden") && answer.contains("did not come from"));
    }
    let with =
        |rest: &str| (address.clone(), format!("{}&{rest}", body.rsplit_once('&').unwrap().0));
    moa.send(&with(&format!("games={}", "w".repeat(3000)))).reads(413, "too long");
    moa.send(&with("pair=1")).reads(400, "incomplete");
    moa.send(&with("games=9-9")).reads(409, "9–9");
    moa.send(&with("revert=2")).reads(409, "cannot be undone");
    (0..240).for_each(|_| _ = moa.send(&with("pair=1")));
    moa.send(&form).reads(429, "Wait a minute");
    assert!(fs::read(&event.file).unwrap() == file);
    bo.tap("won 2–0").press("Save the result").reads(200, "Saved.");
}

#[test]
fn only_the_desk_brings_a_disqualified_team_back() {
    let event = paired();
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    let form = moa.search("Team 1").form("Check in Team 1");
    event.run("withdraw", &["1", "--disqualify"]);
    moa.send(&form).reads(409, "at the computer").lacks("Check in Team 1");
    for (search, button) in [("Team 1: Alva 1 & Birk 1", "Add Team 1"), ("Alva 1", "Bring back")] {
        moa.search(search).press(button).reads(409, "at the computer");
    }
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_change_that_cannot_be_written_is_not_called_saved() {
    let event = paired();
    let cookie = Phone::join(&Server::inviting(&event), "Moa").cookie;
    let serve = event.command("serve", &["--listen", "127.0.0.1:0"]);
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"]).arg(serve.get_program());
    limited
        .args(serve.get_args())
        .envs(serve.get_envs().filter_map(|(key, own)| Some((key, own?))));
    let (server, file) = (Server::of(limited, 1), fs::read(&event.file).unwrap());
    let mut moa = Phone { server: &server, cookie, page: String::new() };
    moa.tap("won 2–1").press("Save the result").reads(503, "Not saved.").lacks(".chock");
    assert!(fs::read(&event.file).unwrap() == file);

    let (form, sound) = (moa.form("Save the result"), Server::start(&event));
    Phone { server: &sound, ..moa }.send(&form).reads(200, "Saved.");
}
