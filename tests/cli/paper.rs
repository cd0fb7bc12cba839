//! `chock print`, `chock export` and `chock logo`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::event::Event;

fn path(event: &Event, name: &str) -> String {
    event.folder.path().join(name).to_str().unwrap().to_owned()
}

fn poppler(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output().expect("needs poppler-utils");
    String::from_utf8(output.stdout).unwrap()
}

fn text_of(pdf: &str) -> String {
    poppler("pdftotext", &[pdf, "-"])
}

#[test]
fn a_sheet_is_printed_for_any_round_in_either_language() {
    let event = Event::new("--rounds 3", 6);
    event.play_round();
    event.play_round();
    let pdf = path(&event, "out.pdf");
    let answer = event.json("print", &["pairings", "-o", &pdf]);
    assert_eq!(answer, json!({ "path": pdf, "pages": 1, "warnings": [] }));
    assert!(
        text_of(&pdf).contains("Pairings, round 2") && text_of(&pdf).contains("Alva 6 & Birk 6")
    );
    event.run("print", &["standings", "-o", &pdf, "--round", "1", "--lang", "sv"]);
    assert!(text_of(&pdf).contains("Ställning efter rond 1"));
}

#[test]
fn slips_are_game_by_game_unless_plain_ones_are_asked_for() {
    let event = Event::new("", 4);
    event.run("pair", &[]);
    let pdf = path(&event, "out.pdf");
    event.run("print", &["slips", "-o", &pdf]);
    assert!(text_of(&pdf).contains("Board 1") && !text_of(&pdf).contains("in its box"));
    event.run("print", &["slips", "--plain", "-o", &pdf]);
    assert!(text_of(&pdf).contains("in its box") && !text_of(&pdf).contains("Board 1"));
}

#[test]
fn a_match_that_waits_for_a_table_has_none_on_its_slip() {
    let event = Event::new("--tables 2", 6);
    event.run("pair", &[]);
    let pdf = path(&event, "out.pdf");
    event.run("print", &["slips", "--plain", "-o", &pdf]);
    let text = text_of(&pdf);
    assert!(text.contains("Table 2") && text.contains("Match 3") && !text.contains("Table 3"));
}

#[test]
fn the_results_are_a_text_to_pipe_and_a_picture_to_save() {
    let event = Event::new("--rounds 1", 4);
    assert!(event.refused("picture", &[]).contains("until a round is complete"));
    event.play_round();
    let [png, txt] = ["out.PNG", "out.txt"].map(|name| path(&event, name));
    let text = event.run("picture", &[]);
    assert!(text.starts_with("Test – Final standings\n") && text.contains("\n1. Team "), "{text}");
    assert_eq!(event.call("picture", &["-o", &png]).stdout, text.as_bytes());
    assert!(fs::read(&png).unwrap().starts_with(b"\x89PNG"));
    let answer = event.json("picture", &["-o", &txt]);
    assert_eq!(answer, json!({ "path": txt, "text": text.trim_end(), "warnings": [] }));
    assert_eq!(fs::read_to_string(&txt).unwrap(), text);
    assert!(event.refused("picture", &["-o", &path(&event, "out.jpg")]).contains(".png"));
}

#[test]
fn a_refused_sheet_leaves_an_existing_file() {
    let event = Event::new("", 4);
    let pdf = path(&event, "out.pdf");
    fs::write(&pdf, "old").unwrap();
    assert!(event.refused("print", &["bracket", "-o", &pdf]).contains("no knockout"));
    assert!(event.refused("print", &["pairings", "-o", &pdf]).contains("paired"));
    assert_eq!(fs::read_to_string(&pdf).unwrap(), "old");
    assert_eq!(event.call("print", &["menu", "-o", &pdf]).status.code(), Some(2));
}

#[test]
fn a_place_that_cannot_be_written_is_explained() {
    let event = Event::new("", 2);
    let refusal = |name: &str| event.refused("print", &["teams", "-o", &path(&event, name)]);
    assert!(refusal("gone/out.pdf").contains("does not exist"));
    assert!(refusal("").contains("is a folder"));
    assert!(refusal("event.chock").contains("never overwritten"));
    assert!(
        event.refused("export", &["teams", "-o", &path(&event, "teams.doc")]).contains(".xlsx")
    );
}

#[test]
fn a_character_that_the_font_lacks_is_a_warning_with_the_name() {
    let event = Event::new("", 1);
    event.run("add", &["Drakarna", "王 Lei", "Birk"]);
    let output = event.call("print", &["teams", "-o", &path(&event, "out.pdf")]);
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("lacks 王 in “王 Lei”"));
}

#[test]
fn exported_teams_import_back_unchanged() {
    let event = Event::new("", 0);
    let list = path(&event, "list.csv");
    let rows = "Lag;Spelare 1;Klubb 1;Rating 1;Födelseår 1;Spelare 2;Klubb 2;Rating 2;Födelseår 2;Kategori\n\
        \"Torn; \"\"löpare\"\", co\";Åsa Öberg;Fyrisåns SK;1850;2011;Юрій Щербак;;;1979;Junior\n\
        ;Märta Ek;;;;Björn Hägg;Ängby;1500;;\n\
        ;Tove Falk;Ängby;1400;2001;;;;;\n";
    fs::write(&list, rows).unwrap();
    event.run("import", &[&list]);
    for name in ["=1+1", "+46", "-minus", "@alla", "2-1", "007", "'t Hooft", "'=citerad", "'90s"] {
        event.run("add", &[name, &format!("{name} A"), &format!("B {name}")]);
    }
    let exported = |event: &Event, name: &str, language: &str| {
        event.run("export", &["teams", "--private", "-o", &path(event, name), "--lang", language]);
        path(event, name)
    };
    let everything = |event: &Event| fs::read_to_string(exported(event, "all.csv", "sv")).unwrap();
    let before = everything(&event);
    assert!(before.contains("1850;2011;Юрій Щербак") && before.contains("Tove Falk"), "{before}");
    for (name, language) in [("t.csv", "sv"), ("t.csv", "en"), ("t.xlsx", "sv"), ("t.xlsx", "en")] {
        let copy = Event::new("", 0);
        copy.run("import", &[&exported(&event, name, language)]);
        assert_eq!(everything(&copy), before, "{name} in {language}");
    }
    assert_eq!(event.json("teams", &[])["teams"].as_array().unwrap().len(), 11);
}

#[test]
fn a_logo_is_kept_in_the_file_and_can_be_undone() {
    let event = Event::new("", 2);
    let (pdf, logo) = (path(&event, "out.pdf"), path(&event, "logo.png"));
    let has_logo = || {
        event.run("print", &["teams", "-o", &pdf]);
        poppler("pdfimages", &["-list", &pdf]).contains(" image ")
    };
    assert!(event.refused("logo", &[&logo]).contains("could not be read"));
    fs::write(&logo, "no picture").unwrap();
    assert!(event.refused("logo", &[&logo]).contains("PNG or JPEG"));

    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../icons/32x32.png"), &logo).unwrap();
    event.run("logo", &[&logo]);
    fs::remove_file(&logo).unwrap();
    assert!(has_logo());
    event.run("logo", &["--remove"]);
    assert!(!has_logo());
    event.run("undo", &[]);
    assert!(has_logo());
}

/// The CUPS commands are stood in for, so that no test can reach a real printer.
#[cfg(unix)]
#[test]
fn a_sheet_goes_to_the_default_printer_and_a_refusal_is_passed_on() {
    let event = Event::new("", 2);
    let stand_ins = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/cups");
    let print = |sheet: &str, printers: &str, arguments: &[&str]| {
        let mut command = event.command("print", &[&[sheet, "--printer"], arguments].concat());
        command.env("PATH", format!("{}:/usr/bin:/bin", stand_ins.display()));
        let output =
            command.env("PRINTERS", printers).env("SPOOL", event.folder.path()).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    assert_eq!(
        print("teams", "Desk Jammed", &[]),
        (0, "Sent to Desk: Test – Check-in list\n".into())
    );
    assert!(text_of(&path(&event, "Desk/Test – Check-in list.pdf")).contains("Team 2"));
    event.run("pair", &[]);
    assert_eq!(print("pairings", "Desk", &[]).0, 0);
    let lying = poppler("pdfinfo", &[&path(&event, "Desk/Test – Pairings, round 1.pdf")]);
    assert!(lying.contains("595.28 x 841.89") || lying.contains("595 x 842"), "{lying}");
    for (printers, wanted, cause) in [
        ("", "Desk", "No printer was found"),
        ("Desk Jammed", "Attic", "Choose from Desk and Jammed"),
        ("Desk Jammed", "Jammed", "not accepting jobs"),
    ] {
        let (status, message) = print("teams", printers, &[wanted]);
        assert!(status == 1 && message.contains(cause), "{message}");
    }
}
