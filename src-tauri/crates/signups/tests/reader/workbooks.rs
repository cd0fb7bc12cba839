use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

pub(super) fn zipped<'a>(parts: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(name, options).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn row(cells: &str) -> String {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    format!("<table:table-row>{}</table:table-row>", cells.split('|').map(cell).collect::<String>())
}

fn ods(sheets: &[(&str, String)]) -> Vec<u8> {
    let table =
        |(name, rows): &(_, _)| format!("<table:table table:name=\"{name}\">{rows}</table:table>");
    let content = format!(
        "<office:spreadsheet>{}</office:spreadsheet>",
        sheets.iter().map(table).collect::<String>()
    );
    zipped([("content.xml", content.as_bytes())])
}

pub(super) fn three_sheets() -> Vec<u8> {
    let padding = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let dated = r#"<table:table-row><table:table-cell><office:annotation><text:p>Ring!</text:p></office:annotation><text:p>Torn<text:s/>&amp; co</text:p></table:table-cell><table:table-cell><text:p>&#197;sa Ek &amp; Bo Ek</text:p></table:table-cell><table:table-cell office:date-value="2012-03-14"><text:p>12/03/14</text:p></table:table-cell></table:table-row>"#;
    ods(&[
        ("Info", row("Plats|Uppsala") + &row("Tid|18.00") + &row("Avgift|50 kr")),
        ("Anmälda", row("Lag|Spelare|Född") + dated + padding),
        ("Reserver", row("Li Ek")),
    ])
}

#[test]
fn the_sheet_with_a_list_is_read_and_the_others_are_named() {
    let reading = read(three_sheets());
    assert_eq!(summary(&reading), "Torn & co: Åsa Ek [2012] & Bo Ek [2012]");
    assert_eq!((reading.sheet.unwrap(), reading.sheets.len()), ("Anmälda".to_owned(), 3));
    let choices = Choices { sheet: Some("reserver".into()), ..Choices::default() };
    assert_eq!(summary(&read_with(three_sheets(), &choices).unwrap()), "Li Ek");
}

#[test]
fn a_hidden_row_is_shown_and_not_entered() {
    let hidden = row("Li Ek").replacen("-row>", r#"-row table:visibility="filter">"#, 1);
    let workbook =
        r#"<workbook xmlns:r="r"><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#;
    let rels = r#"<Relationships><Relationship Id="a" Target="worksheets/a.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#;
    let root = r#"<Relationships><Relationship Id="a" Target="xl/workbook.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#;
    let sheet = r#"<worksheet><sheetData><row r="1"><c r="A1" t="str"><v>Åsa Ek</v></c></row>
        <row r="2" hidden="1"><c r="A2" t="str"><v>Li Ek</v></c></row></sheetData></worksheet>"#;
    let parts = [
        ("_rels/.rels", root),
        ("xl/workbook.xml", workbook),
        ("xl/_rels/workbook.xml.rels", rels),
        ("xl/worksheets/a.xml", sheet),
    ];
    let xlsx = zipped(parts.map(|(name, content)| (name, content.as_bytes())));
    for book in [ods(&[("A", row("Åsa Ek") + &hidden)]), xlsx] {
        let reading = read(&book);
        assert_eq!(summary(&reading), "Åsa Ek");
        assert_eq!(reading.rows[1].status, signups::RowStatus::Hidden);
        let wanted = Choices { accept: [2].into(), ..Choices::default() };
        assert_eq!(summary(&read_with(&book, &wanted).unwrap()), "Åsa Ek | Li Ek");
    }
}

#[test]
fn what_libreoffice_saves_is_read() {
    let wanted = "Torn & co: Åsa Öberg [1850 2012] & Erik Lindqvist [2012] | Łucja Żak [1500 1999]";
    assert_reads(&[(sample("libreoffice.ods"), wanted), (sample("libreoffice.xlsx"), wanted)]);
}

#[test]
fn a_workbook_that_would_fill_the_memory_is_refused() {
    let repeated = |tag: &str, repeat: &str| {
        ods(&[(
            "A",
            row("x").replacen(tag, &format!("{tag} table:number-{repeat}-repeated=\"1000000\""), 1),
        )])
    };
    // The size that the archive's directory declares for its first part.
    let mut swollen = three_sheets();
    let directory = swollen.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    swollen[directory + 24..directory + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    assert_reads(&[
        (repeated("<table:table-row", "rows"), "TooManyRows { most: 5000 }"),
        (repeated("<table:table-cell", "columns"), "TooManyColumns { most: 200 }"),
        (swollen, "UnpacksTooLarge { megabytes: 50 }"),
    ]);
}

#[test]
fn other_files_are_told_apart() {
    assert_reads(&[
        (sample("workbook.xlsx")[..3000].to_vec(), "DamagedWorkbook"),
        (zipped([("word/document.xml", &b"<document/>"[..])]), "NotAList"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "OldOrLockedWorkbook"),
    ]);
}
