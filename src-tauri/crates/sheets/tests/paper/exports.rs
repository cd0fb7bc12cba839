//! CSV, XLSX, the web page and the clipboard.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use language::Language;
use sheets::{Export, ExportFormat, Selection};
use tournament::*;
use views::Context;

use crate::events::{Names, entered, in_groups, pair, print_context};

/// Four teams with awkward names, and one round with halves for match points.
fn evening() -> Tournament {
    let mut tournament = entered(vec![StagePlan::new(System::RoundRobin)], 4, Names::Usual);
    for (index, name) in
        ["=SUMMA(A1)", "<b>Torn; \"löpare\"</b>", "2-1", "@alla"].into_iter().enumerate()
    {
        let mut form = tournament.team_form(&tournament.entrants[index]);
        form.name = name.into();
        tournament.edit_team(tournament.entrants[index].id, &form, None).unwrap();
    }
    let mut settings = tournament.settings.clone();
    settings.points =
        MatchPoints { win: Points::whole(1), draw: "½".parse().unwrap(), loss: Points::ZERO };
    tournament.set_settings(settings).unwrap();
    pair(&mut tournament);
    let result =
        |table, text: &str| (tournament.match_at(1, table).unwrap(), text.parse().unwrap());
    tournament.set_results(vec![result(1, "2-1"), result(2, "w1m+b2r fw1+fb2")]).unwrap();
    tournament
}

fn write(
    tournament: &Tournament,
    export: Export,
    format: ExportFormat,
    language: Language,
) -> Vec<u8> {
    export.write(tournament, format, &Selection::default(), &print_context(language)).unwrap()
}

fn lines(tournament: &Tournament, export: Export, language: Language) -> Vec<String> {
    let text = String::from_utf8(write(tournament, export, ExportFormat::Csv, language)).unwrap();
    text.strip_prefix('\u{feff}')
        .expect("a byte-order mark")
        .split_terminator("\r\n")
        .map(str::to_owned)
        .collect()
}

#[test]
fn swedish_csv_has_semicolons_decimal_commas_and_guarded_names() {
    let lines = lines(&evening(), Export::Standings, Language::Swedish);
    assert_eq!(
        lines[0],
        "Plac.;Lag;Spelare;Klubb;Vunna;Oavgjorda;Förlorade;Matchpoäng;Sonneborn-Berger;Partiskillnad;Partipoäng"
    );
    assert_eq!(lines[1], "1;'=SUMMA(A1);Åsa Öberg & Erik Lindqvist;Fyrisåns SK;1;0;0;1;0;1;2");
    assert!(
        lines.iter().any(|line| line.starts_with("2;'2-1;") && line.ends_with(";0,5;0,25;0;1")),
        "{lines:?}"
    );
    assert!(lines[4].starts_with("4;'@alla;") && lines[4].ends_with(";-1;1"));
}

#[test]
fn csv_follows_the_region_where_that_is_known() {
    for (language, list, decimal, figures) in [
        (Language::English, ";", ",", ";0,5;0,25;0;1\r\n"),
        (Language::Swedish, ",", ".", ",0.5,0.25,0,1\r\n"),
        (Language::Swedish, ";", ".", ";0.5;0.25;0;1\r\n"),
        (Language::English, ",", ",", ";0,5;0,25;0;1\r\n"),
    ] {
        let mut print_context = print_context(language);
        print_context.separators = sheets::Separators::of_region(list, decimal).unwrap();
        let all = Selection::default();
        let file =
            Export::Standings.write(&evening(), ExportFormat::Csv, &all, &print_context).unwrap();
        let text = String::from_utf8(file).unwrap();
        assert!(text.contains(figures), "{text}");
    }
    for (list, decimal) in [("", "."), ("\"", "."), ("؛", "."), (";", "٫")] {
        assert_eq!(sheets::Separators::of_region(list, decimal), None);
    }
}

#[test]
fn english_csv_has_commas_and_decimal_points() {
    let lines = lines(&evening(), Export::Standings, Language::English);
    assert!(
        lines.iter().any(|line| line.starts_with("2,'2-1,") && line.ends_with(",0.5,0.25,0,1")),
        "{lines:?}"
    );
}

#[test]
fn results_are_game_by_game_and_their_notation_reads_back() {
    let tournament = evening();
    let lines = lines(&tournament, Export::Results, Language::Swedish);
    let teams = "1;;2;\"<b>Torn; \"\"löpare\"\"</b>\";'2-1";
    let outcome = "1;1;Oavgjord;Tiden ute för båda;";
    assert_eq!(
        lines[1..],
        [
            "1;;1;'=SUMMA(A1);'@alla;Bara siffror;2;1;;;;2;1;'=SUMMA(A1);;2–1".to_owned(),
            format!(
                "{teams};1;1;1;Vit, matt;Svart, motståndarna gav upp;;{outcome}w1m+b2r fw1+fb2"
            ),
            format!("{teams};2;0;0;;;Vit på bräde 1 och Svart på bräde 2;{outcome}"),
        ]
    );
    assert_eq!("2–1".parse(), Ok(tournament.rounds[0].matches[0].result.clone()));
}

#[test]
fn groups_make_one_table_with_a_column_for_the_group() {
    let lines = lines(&in_groups(8, Names::Usual), Export::Crosstable, Language::English);
    assert!(lines[0].starts_with("Group,Row,Team,1,2,3,4,Match points"), "{lines:?}");
    assert!(lines.len() == 9 && lines[8].starts_with("Group B,4,"));
}

#[test]
fn a_workbook_has_real_numbers_plain_text_and_no_formulas() {
    let tournament = evening();
    let open = |export| {
        let file = write(&tournament, export, ExportFormat::Xlsx, Language::Swedish);
        let mut workbook = Xlsx::new(Cursor::new(file)).unwrap();
        let name = workbook.sheet_names()[0].clone();
        assert!(workbook.worksheet_formula(&name).unwrap().is_empty());
        workbook.worksheet_range(&name).unwrap()
    };
    let standings = open(Export::Standings);
    assert_eq!(standings[(1, 1)], Data::String("=SUMMA(A1)".into()));
    assert_eq!([&standings[(2, 7)], &standings[(4, 9)]], [&Data::Float(0.5), &Data::Float(-1.0)]);
    assert_eq!(open(Export::Crosstable)[(1, 5)], Data::String("2–1".into()));
    assert!(open(Export::Teams).cells().all(|(.., cell)| *cell != Data::Float(1987.0)));
    assert_eq!(open(Export::Results).height(), 4);
}

#[test]
fn the_web_page_has_the_whole_event_escaped_and_no_birth_years() {
    let page = write(&evening(), Export::Crosstable, ExportFormat::Html, Language::Swedish);
    let page = String::from_utf8(page).unwrap();
    let places = ["crosstable", "standings", "results", "teams"]
        .map(|id| page.find(&format!("id=\"{id}\"")).unwrap());
    assert!(places.is_sorted());
    assert!(
        page.contains("&lt;b&gt;Torn; &quot;löpare&quot;&lt;/b&gt;")
            && page.contains("<h3>Juniorer</h3>")
    );
    for unwanted in ["<b>", "1987", "2013", "<script", "<link", "http://", "https://"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn a_copied_table_is_escaped_guarded_and_without_birth_years() {
    let tournament = evening();
    for export in Export::ALL {
        let clipping = export
            .clipping(Context::new(Language::English, &tournament), &Selection::default())
            .unwrap();
        assert!(
            clipping.text.contains("\t'=SUMMA(A1)\t") && clipping.html.contains(">'=SUMMA(A1)<")
        );
        assert!(clipping.html.contains("&lt;b&gt;Torn"));
        assert!(!clipping.text.contains("1987") && !clipping.html.contains("1987"));
    }
}
