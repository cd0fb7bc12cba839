//! `chock import`.

use serde_json::json;

use crate::event::{Event, column};

const FORM: &str = "E-post;Lagnamn;Ditt namn;Partner;Styrka\n\
    a@example.org;Tornen;Åsa Öberg;Erik Lindqvist;1850\n\
    l@example.org;;Łucja Żak;söker partner;1500\n\
    e@example.org;TORNEN;Erik Lindqvist;Åsa Öberg;1720\n";

fn list(event: &Event, name: &str, text: &str) -> String {
    let path = event.folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn a_dry_run_shows_the_reading_and_adds_nothing() {
    let event = Event::new("", 0);
    let (list, before) = (list(&event, "form.csv", FORM), std::fs::read(&event.file).unwrap());
    let shown = event.run("import", &[&list, "--dry-run"]);
    for part in
        ["Same as row 2", "not stored: E-post and Styrka", "1 team and 1 player without a partner"]
    {
        assert!(shown.contains(part), "{shown}");
    }
    let reading = event.json("import", &[&list, "--dry-run", "--column", "styrka=rating1"]);
    assert_eq!(column(&reading["rows"], "fate"), json!(["heading", "new", "new", "repeated"]));
    assert_eq!(column(&reading["teams"][0]["players"], "rating"), json!([1850, 1720]));
    assert_eq!(std::fs::read(&event.file).unwrap(), before);
}

#[test]
fn an_import_is_one_step_and_stores_no_addresses() {
    let event = Event::new("", 0);
    let list = list(&event, "form.csv", FORM);
    event.run("import", &[&list]);
    assert_eq!(column(&event.json("teams", &[])["unteamed"], "name"), json!(["Łucja Żak"]));
    assert!(!String::from_utf8_lossy(&std::fs::read(&event.file).unwrap()).contains("example.org"));
    assert!(event.run("import", &[&list]).contains("nothing new"));
    event.run("undo", &[]);
    assert_eq!(event.json("teams", &[]), json!({ "teams": [], "unteamed": [] }));
}

#[test]
fn a_refusal_names_the_row_and_has_a_way_out() {
    let event = Event::new("", 0);
    let list = list(&event, "three.csv", "Namn,Lag\nÅsa,Tornen\nBo,Tornen\nLi,Tornen\n");
    let message = event.refused("import", &[&list, "--lang", "sv"]);
    assert!(message.starts_with("Rad 4: Åsa, Bo och Li anger alla laget Tornen"), "{message}");
    assert!(event.refused("import", &["absent.csv"]).contains("absent.csv does not exist"));
    assert_eq!(event.call("import", &[&list, "--column", "A=nonsense"]).status.code(), Some(2));
    event.run("import", &[&list, "--skip", "4"]);
    assert_eq!(column(&event.json("teams", &[])["teams"], "name"), json!(["Tornen"]));
}

#[test]
fn exported_teams_come_back_unchanged() {
    let event = Event::new("", 0);
    let teams = "Lag;Spelare 1;Klubb 1;Rating 1;Född 1;Spelare 2;Kategori\n\
        =SUM(A1);'t Hooft;+SK;1850;2012;@Bo (SK);Junior\n\
        2-1;Alva 1000;;;;Li Ek;\n\
        \"Torn, \"\"löpare\"\"; co\";Siv Ek;;;;Ulf Ek;\n\
        ;Åsa Öberg;;;;Erik Lindqvist;\n\
        ;Łucja Żak;SK Exempel;1500;1999;;\n";
    event.run("import", &[&list(&event, "teams.csv", teams)]);
    let long = "Maria del Carmen de los Santos Soto Ribera y Luna de la Vega y Fernández Öberg";
    event.run("add", &["Återbud + 1", long, "C++ Berg"]);
    event.run("player", &["Ek, Ann + Per 2011"]);
    let roster = event.json("teams", &[]);
    assert_eq!(roster["teams"][0]["name"], "=SUM(A1)");
    for (language, name) in [("sv", "a.csv"), ("en", "b.csv"), ("sv", "a.xlsx"), ("en", "b.xlsx")] {
        let (path, copy) = (event.folder.path().join(name), Event::new("", 0));
        event.run("export", &["teams", "-o", path.to_str().unwrap(), "--lang", language]);
        copy.run("import", &[path.to_str().unwrap()]);
        assert_eq!(copy.json("teams", &[]), roster, "{name}");
    }
}

fn team_names(event: &Event) -> serde_json::Value {
    column(&event.json("teams", &[])["teams"], "name")
}

#[test]
fn a_doubt_names_the_row_the_cause_and_the_flags() {
    let event = Event::new("", 0);
    let form = list(&event, "form.csv", "Namn;Partner\nÅsa Ek;Bo Ek\nEva Gran;min bror\n");
    let message = event.refused("import", &[&form]);
    for part in ["Row 3: “min bror” looks like a comment", "--accept 3", "--alone 3", "--skip 3"]
    {
        assert!(message.contains(part), "{message}");
    }
    event.run("import", &[&form, "--alone", "3"]);
    assert_eq!(column(&event.json("teams", &[])["unteamed"], "name"), json!(["Eva Gran"]));
    assert!(event.run("import", &[&form]).contains("nothing new"));

    let message = event.refused("import", &[&list(&event, "two.csv", "Robin;Kim\nAlex;Sam")]);
    assert!(message.contains("--column A=player1 --column B=player2"), "{message}");
}

#[test]
fn a_question_names_its_flag_and_a_cell_can_be_replaced() {
    let event = Event::new("", 0);
    let typed =
        list(&event, "list.txt", "Leo Falk (2011)\nEva Grna (2014)\nÅterbud:\nBo Ek (2012)");
    let message = event.refused("import", &[&typed]);
    for part in ["Is 2011 a birth year or a rating?", "--figures born | --figures rating"] {
        assert!(message.contains(part), "{message}");
    }
    assert_eq!(event.call("import", &[&typed, "--figures", "two"]).status.code(), Some(2));
    assert_eq!(event.call("import", &[&typed, "--cell", "2=Eva"]).status.code(), Some(2));

    let reading = event.json("import", &[&typed, "--figures", "born", "--cell", "b2=Eva Gran"]);
    assert_eq!(reading["questions"], json!([{ "topic": "figures", "answer": "born" }]));
    assert_eq!(column(&reading["rows"], "fate"), json!(["new", "new", "skipped", "skipped"]));
    let players = &event.json("teams", &[])["unteamed"];
    assert_eq!(column(players, "name"), json!(["Leo Falk", "Eva Gran"]));
    assert_eq!(column(&reading["unteamed"], "birth_year"), json!([2011, 2014]));
    assert!(event.run("import", &[&typed]).contains("nothing new"));
}

#[test]
fn a_row_that_is_left_out_stays_out_until_that_is_undone() {
    let event = Event::new("", 0);
    let typed = list(&event, "list.txt", "Åsa Ek & Bo Ek");
    event.run("import", &[&typed]);
    let newer = list(&event, "newer.txt", "Åsa Ek & Bo Ek\nLi Ek & Al Ek");
    assert!(event.run("import", &[&newer, "--skip", "2"]).contains("1 row of a list left out"));
    assert!(event.run("import", &[&newer]).contains("Left out of an earlier import"));
    assert_eq!(team_names(&event), json!(["Åsa Ek & Bo Ek"]));
    event.run("undo", &[]);
    event.run("import", &[&newer]);
    assert_eq!(team_names(&event), json!(["Åsa Ek & Bo Ek", "Li Ek & Al Ek"]));
}

#[test]
fn what_was_imported_is_remembered_in_the_file_until_it_is_undone() {
    let event = Event::new("", 0);
    let first = "Lag;Spelare 1;Spelare 2;Styrka\nTornen;Åsa Öberg;Bo Ek;1850\n";
    let newer = list(&event, "newer.csv", &format!("{first}Hästarna;Li Ek;Al Ek;1500\n"));
    event.run("import", &[&list(&event, "first.csv", first), "--column", "Styrka=rating1"]);
    event.run("remove", &["Tornen"]);
    assert!(event.run("import", &[&newer]).contains("Imported before"));
    assert_eq!(team_names(&event), json!(["Hästarna"]));
    assert_eq!(event.json("teams", &[])["teams"][0]["players"][0]["rating"], 1500);

    for _ in 0..3 {
        event.run("undo", &[]);
    }
    event.run("import", &[&newer]);
    assert_eq!(team_names(&event), json!(["Tornen", "Hästarna"]));
    assert_eq!(event.json("teams", &[])["teams"][0]["players"][0]["rating"], json!(null));
}

#[test]
fn another_tournament_gives_its_teams_and_is_left_as_it_was() {
    let (last_year, event) = (Event::new("", 0), Event::new("", 0));
    last_year.run("import", &[&list(&last_year, "form.csv", FORM)]);
    let before = std::fs::read(&last_year.file).unwrap();
    event.run("import", &[last_year.file.to_str().unwrap()]);
    assert_eq!(event.json("teams", &[]), last_year.json("teams", &[]));
    assert_eq!(std::fs::read(&last_year.file).unwrap(), before);
}
