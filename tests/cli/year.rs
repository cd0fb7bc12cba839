//! The year's report, earlier winners, the jury's prizes, levels, and who is who.

use std::fs;

use serde_json::{Value, json};

use crate::event::{Event, column, words};
use crate::folder::Club;

const OTHERS: &str = "'' 'Tim Alm' 'Kim Alm'";

#[test]
fn a_year_has_its_players_places_and_prizes_and_a_series_in_one_row() {
    let club = Club::new();
    for (day, series) in
        [("2026-09-03", "Autumn"), ("2026-09-10", "Autumn"), ("2027-01-07", "Autumn")]
    {
        club.evening(
            day,
            &format!("--date {day} --series {series}"),
            ["'' 'Åsa Öberg' 'Bo Ek'", OTHERS],
        );
    }
    club.on("2026-09-03", "award Spirit --to 'Bo Ek'");
    club.evening("Undated", "", ["'' A B", OTHERS]);
    club.on(
        "Lucia",
        "new --name Lucia --date 2026-12-13 --system round-robin --prizes 1
        add Tornen 'Åsa Öberg' 'Cleo Rehn'
        add Två 'Dag Nyman' 'Eir Lund'
        add Tre 'Frej Dahl' 'Gun Wik'
        add Fyra 'Hugo Sjö' 'Ida Nord' --tag J
        add Borta 'Jon Falk' 'Kaj Borg'
        category Juniors --tag J
        check-in Tornen Två Tre Fyra
        play
        play
        play
        award 'Best costume' --to 'Gun Wik'",
    );
    let year = club.0.json("winners", &["--year", "2026"]);
    assert_eq!(column(&year["events"], "players"), json!([8, 4, 4]));
    assert_eq!(year["totals"], json!({ "events": 3, "entries": 16, "people": 11 }));
    assert_eq!(
        column(&year["events"][0]["prizes"], "name"),
        json!(["Tornen", "Två", "Tre", "Fyra"])
    );
    assert_eq!(
        year["events"][0]["awards"],
        json!([{ "award": "Best costume", "name": "Gun Wik", "players": ["Gun Wik"] }])
    );
    assert_eq!(column(&year["series"][0]["prizes"], "place"), json!([1, 1, 3, 3]));

    let text = club.0.run("winners", &["--year", "2026"]);
    assert_eq!(text.matches("2026-").count(), 2, "{text}");
    for part in [
        "Autumn (Series, 2 tournaments, as it stood at the end of the year)",
        "Juniors: Fyra (Hugo Sjö & Ida Nord)",
        "3 tournaments, 16 entries, 11 different people",
        "Undated has no date",
        "Spirit (3/9): Bo Ek",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    let written = |name: &str| {
        let file = club.0.folder.path().join(name);
        club.0.run("winners", &["--year", "2026", "-o", file.to_str().unwrap()]);
        fs::read_to_string(file).unwrap()
    };
    assert!(written("year.csv").contains("11 different people"));
    let page = written("year.html");
    assert!(
        page.contains("Best costume: Gun W.") && !page.contains("Öberg") && !page.contains("Wik"),
        "{page}"
    );
    assert!(club.0.refused("winners", &["--year", "2020"]).contains("from 2027 and 2026"));
}

#[test]
fn earlier_winners_are_read_as_people_type_them() {
    let pair = || json!(["", ["Lars Bly", "Ulf Sten"]]);
    let team = || json!(["Tornen", ["Lars Bly", "Ulf Sten"]]);
    let lines = [
        ("1980 Lars Bly & Ulf Sten", pair()),
        ("1981: Lars Bly och Ulf Sten", pair()),
        ("1982 - Tornen (Lars Bly & Ulf Sten)", team()),
        ("1983\tTornen\tLars Bly\tUlf Sten", team()),
        ("1984;Lars Bly;Ulf Sten", pair()),
        ("1985 Lars Bly (UASS) & Ulf Sten (SK Rockaden)", pair()),
        ("Lars Bly & Ulf Sten (1986)", pair()),
        ("• Lucia 1987. Lars Bly/Ulf Sten 8 p", pair()),
        ("1988-12-13 vann Lars Bly och Ulf Sten", pair()),
        ("Maria Jansson 1979", json!(["", ["Maria Jansson"]])),
        ("1989 Lussekatterna", json!(["Lussekatterna", []])),
        ("lucia 13 dec 1992 Vinnare Lars Bly & Ulf Sten*, Uppsala", pair()),
        ("1. 1993 1. Lars Bly & Ulf Sten", pair()),
        ("1994 Svarta Hästen:", json!(["Svarta Hästen", []])),
        ("1995 Spelare: Xiaoming Zhao", json!(["", ["Xiaoming Zhao"]])),
        ("1990 A\u{30a}sa O\u{308}berg", json!(["", ["Åsa Öberg"]])),
        (
            "1991 No Mercy: Lars Bly, Ulf Sten & Bo 2",
            json!(["No Mercy", ["Lars Bly", "Ulf Sten", "Bo 2"]]),
        ),
    ];
    let text = Vec::from_iter(lines.iter().map(|line| line.0)).join("\r\n");
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let club = Club::new();
        let output = club.add(bytes);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let notes: Value =
            serde_json::from_slice(&fs::read(club.0.file.join("chock-club.json")).unwrap())
                .unwrap();
        let wins = notes["earlier_winners"]
            .as_array()
            .unwrap()
            .iter()
            .map(|win| json!([win["team"], win["players"]]));
        assert_eq!(Vec::from_iter(wins), lines.clone().map(|line| line.1));
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_the_rest_is_added_once() {
    let club = Club::new();
    club.evening(
        "Lucia",
        "--date 2026-12-13",
        ["'' 'Lars Bly' 'Erik Holm' --born 1960,2016", OTHERS],
    );
    let list = "Winners\n1985 Lars Bly & Erik Holm\n2016\n2017 Inställt\n2018/19 A & B\n2199 Bo Ek & Gun Ek\n2020 (pandemi)\n2026 Erik Holm & Lars Bly\n";
    for _ in 0..2 {
        let said: Value = serde_json::from_slice(&club.add(list).stdout).unwrap();
        assert_eq!(column(&said["unread"], "line"), json!([1, 3, 4, 5, 6, 7]));
    }
    let events = club.0.json("winners", &[])["events"].take();
    assert_eq!(
        (column(&events, "year"), column(&events, "date")),
        (json!([2026, 1985]), json!(["2026-12-13", null]))
    );
    assert_eq!(club.person("Lars Bly")[0]["wins"], 2);
    assert_eq!(column(&club.person("Erik Holm").into(), "wins"), json!([1, 1]), "he was not born");

    let other = club.add("1985 Lars Blyh & Erik Holm");
    assert!(
        !other.status.success()
            && String::from_utf8_lossy(&other.stderr).contains("was won by Lars Bly & Erik Holm")
    );
    club.0.run("winners", &["--remove", "1985", "--event", "lucia"]);
    assert_eq!(club.person("Lars Bly")[0]["wins"], 1);
    assert!(
        club.0
            .refused("winners", &["--remove", "1985", "--event", "Lucia"])
            .contains("No earlier winner")
    );
}

#[test]
fn a_line_that_is_not_plainly_about_the_winners_adds_nobody() {
    let lines = [
        "2014 2. Eva Al & Bo Ek",
        "2014 2:a Eva Al & Bo Ek",
        "2014 Tvåa: Eva Al & Bo Ek",
        "2014 Juniorer: Eva Al & Bo Ek",
        "2014 HT Eva Al & Bo Ek",
        "2015 Lars Bly & Ulf Sten; 2016 Eva Al & Bo Ek",
        "2015 Lars Bly & Ulf Sten före Eva Al & Bo Ek",
        "2016 Xiaoming Zhao",
        "Martin Jansson 2016 Bo Ek",
        "2020 Utgick",
        "2020 Ej Spelat",
        "2021 Inställt – Corona",
    ];
    let output = Club::new().add(lines.join("\n"));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && said.matches("is not added").count() == lines.len(),
        "{said}"
    );
}

#[test]
fn notes_that_are_broken_or_newer_are_named_and_never_overwritten() {
    let club = Club::new();
    club.evening("Lucia", "--date 2026-12-13", ["'' A B", OTHERS]);
    for (text, code) in
        [("{\n\"format\": 3,\noops", "bad-notes"), (r#"{"format": 4, "more": 1}"#, "newer")]
    {
        let notes = club.0.file.join("chock-club.json");
        fs::write(&notes, text).unwrap();
        assert_eq!(column(&club.0.json("winners", &[])["skipped"], "code"), json!([code]));
        assert_eq!(club.add("2015 Lars Bly & Ulf Sten").status.code(), Some(1));
        assert_eq!(fs::read_to_string(notes).unwrap(), text);
    }
}

#[test]
fn any_two_people_are_joined_and_those_told_apart_travel_with_the_folder() {
    let club = Club::new();
    club.evening(
        "One",
        "--date 2026-09-03 --series A",
        ["'' Elsa 'Hanna Lind'", "'' 'Tim Alm' 'Kim Alm' --club Tornet"],
    );
    club.evening(
        "Two",
        "--date 2026-09-10 --series A",
        ["'' 'Elsa Lind' 'Hanne Lind'", "'' 'Tim Alm' Bo --club Gambit"],
    );
    club.add("2015 Elsa & Ulf Sten");
    club.0.run("people", &["--same", "Elsa", "Elsa Lind"]);
    assert_eq!(
        (club.person("Elsa").len(), club.person("Elsa Lind")[0]["wins"].clone()),
        (0, json!(3))
    );
    assert!(
        club.0
            .refused("people", &["--same", "Bo", "Elsa Lind"])
            .contains("played at the same time")
    );
    club.on("One", "edit 1 --born ,2015");
    club.on("Two", "edit 2 --born ,2011");
    assert!(club.0.refused("people", &["--same", "Hanna Lind", "Bo"]).contains("birth years"));
    assert!(club.0.refused("people", &["--same", "Ulf Sten", "Elsa Lind"]).contains("same time"));
    assert!(club.0.refused("people", &["--same", "Tim Alm", "Bo"]).contains("Tim Alm#2 (Gambit"));
    club.0.run("people", &["--same", "Tim Alm#1", "Tim Alm#2"]);
    assert_eq!(column(&club.person("Tim Alm").into(), "events"), json!([2]));

    let misses =
        |folder: &Event| folder.json("series", &[])["near_misses"].as_array().unwrap().len();
    let before = misses(&club.0);
    club.0.run("people", &["--different", "Hanna Lind", "Hanne Lind"]);
    let moved = Event::unmade();
    fs::rename(&club.0.file, &moved.file).unwrap();
    assert_eq!(
        (misses(&moved), &moved.json("people", &[])["different_people"]),
        (before - 1, &json!([["Hanna Lind", "Hanne Lind"]]))
    );
    moved.run("people", &["--not-different", "hanne lind", "Hanna Lind"]);
    assert_eq!(misses(&moved), before);
}

#[test]
fn a_jury_prize_goes_through_the_prize_giving_and_has_a_diploma_with_no_place() {
    let event = Event::new("--rounds 1 --prize-giving on --prizes 1", 2);
    event.run("add", &["Alva 1", "Birk 2#new", "Cleo"]);
    for (winner, why) in [
        ("Nobody", "No team or player"),
        ("Birk 2", "Birk 2#2"),
        ("Alva 1", "Both a team and a player"),
    ] {
        assert!(event.refused("award", &["Costume", "--to", winner]).contains(why), "{winner}");
    }
    event.run("award", &["Gone", "--to", "Cleo"]);
    assert!(event.run("remove", &["Alva 1"]).contains("so has the prize: Gone"));
    event.run("award", &["Costume", "--to", "Birk 2"]);
    event.run("award", &["Fair play", "--to", "Team 2"]);
    assert!(
        event.run("award", &["costume", "--to", "Alva 1"]).contains("shared by Birk 2 and Alva 1")
    );
    event.run("award", &["Costume", "--to", "Alva 1", "--remove"]);
    event.play_round();
    let awards = json!([{ "award": "Costume", "team": null, "name": "Birk 2" }, { "award": "Fair play", "team": 2, "name": "Team 2" }]);
    assert_eq!(event.json("prizes", &[])["awards"], awards);

    let room = || {
        let whole = store::read(&event.file).unwrap();
        let wall = views::WallView::of(
            language::Language::English,
            &tournament::PublicTournament::for_the_room(&whole),
        );
        serde_json::to_string(&wall.unwrap()).unwrap()
    };
    assert!(!room().contains("Costume"));
    assert_eq!(
        event.run("reveal", &[]),
        "Prize revealed: Costume\nBirk 2\nNext prize: Fair play\n"
    );
    assert!(room().contains("Costume") && !room().contains("Fair play"));

    event.run("reveal", &["--all"]);
    event.run("award", &["Forgotten", "--to", "Alva 2"]);
    assert!(event.refused("reveal", &[]).contains("no prize left"));

    let pdf = event.folder.path().join("diplomas.pdf");
    event.run("print", &["diplomas", "-o", pdf.to_str().unwrap()]);
    let text = std::process::Command::new("pdftotext").arg(&pdf).arg("-").output().unwrap().stdout;
    let pages: Vec<_> = str::from_utf8(&text).unwrap().split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 6);
    assert!(
        pages[2].contains("Costume") && pages[2].contains("Birk 2") && !pages[2].contains("place"),
        "{}",
        pages[2]
    );
}

#[test]
fn pairing_round_1_points_out_a_category_that_is_empty_or_cannot_be_judged() {
    let event = Event::new("", 0);
    event.run("category", &["Ladies", "--tag", "L"]);
    event.run("category", &["Juniors", "--born-from", "2010"]);
    (1..=4).for_each(|team| event.add(team));
    let said = event.run("pair", &[]);
    assert!(
        said.contains("Nobody belongs to Ladies") && said.contains("cannot count in Juniors"),
        "{said}"
    );
}

#[test]
fn levels_keep_the_two_best_apart_and_follow_to_the_next_week() {
    for seed in 1..=6 {
        let event = Event::unmade();
        event.run(
            "new",
            &words(&format!("--name Night --system rotating --aim even --seed {seed}")),
        );
        for (name, level) in
            [("A", "strong"), ("B", "beginner"), ("C", "strong"), ("D", "beginner")]
        {
            event.run("player", &[name, "--level", level]);
        }
        let next = Event::unmade();
        event.run("again", &[next.file.to_str().unwrap(), "--name", "Next", "--with-players"]);
        next.run("pair", &[]);
        let whole = store::read(&next.file).unwrap();
        for side in &whole.rounds[0].matches[0].sides.0 {
            assert!(!["A & C", "C & A", "B & D", "D & B"].contains(&&*whole.names(&side.people)));
        }
        assert!(
            tournament::PublicTournament::of(&whole)
                .shown()
                .people
                .iter()
                .all(|own| own.level.is_none())
        );
    }
}

#[test]
fn deciders_have_a_limit_and_their_notation_is_exported_once() {
    let event = Event::new("--system knockout", 2);
    event.run("pair", &[]);
    let result = |deciders: usize| format!("1=2-2{} / w1", " / w1+b2".repeat(deciders - 1));
    assert!(event.refused("result", &[&result(21)]).contains("at most 20 deciders"));
    event.run("result", &[&result(20)]);
    let csv = event.folder.path().join("results.csv");
    event.run("export", &["results", "-o", csv.to_str().unwrap()]);
    assert_eq!(fs::read_to_string(csv).unwrap().matches("w1+b2").count(), 19);
}
