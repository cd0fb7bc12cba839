//! Where a list comes from, and how much of it is read.

use super::workbooks::zipped;
use super::*;

const LIST: &[u8] = "Lag,Spelare 1,Spelare 2\nTornen,Åsa Öberg,Erik Lindqvist".as_bytes();

#[test]
fn the_only_csv_in_a_zip_is_the_list() {
    assert_reads(&[
        (zipped([("Anmälan.csv", LIST)]), TORNEN),
        (zipped([("a/B.CSV", LIST), ("__MACOSX/a/._B.CSV", b"x"), ("read me.txt", b"x")]), TORNEN),
        (
            zipped([("a.csv", LIST), ("b.csv", LIST)]),
            r#"SeveralLists { files: ["a.csv", "b.csv"] }"#,
        ),
    ]);
}

#[test]
fn the_encoding_can_be_chosen() {
    let read_as = |encoding: &str| {
        let choices = Choices { encoding: Some(encoding.into()), ..Choices::default() };
        read_with(b"Jan Ko\xe8\xed\n", &choices).map(|reading| summary(&reading))
    };
    assert_eq!(read_as("windows-1250").unwrap(), "Jan Kočí");
    assert_eq!(read_as("Latin1").unwrap(), "Jan Koèí");
    assert_eq!(read_as("morse"), Err(ListError::NoSuchEncoding { encoding: "morse".into() }));
}

#[test]
fn text_in_an_encoding_that_is_not_guessed_is_never_read_in_silence() {
    let (mac, dos) = (b"M\x8arta Ek\rBj\x9arn H\x8agg\r", b"M\x84rta Ek\r\nBj\x94rn H\x84gg\r\n");
    let (mac_capitals, dos_capitals) = (b"Namn\n\x81sa \x85berg", b"Namn\n\x8fsa \x99berg");
    let twice_encoded = "MÃ¤rta Ek\nBjÃ¶rn HÃ¤gg".as_bytes();
    for list in [&mac[..], dos, mac_capitals, dos_capitals, twice_encoded] {
        let asked = summary(&read(list));
        assert!(asked.contains("Doubted { doubt: Encoding"), "{asked}");
    }
    let chosen = |list: &[u8], encoding: &str| {
        let choices = Choices { encoding: Some(encoding.into()), ..Choices::default() };
        summary(&read_with(list, &choices).unwrap())
    };
    assert_eq!(chosen(mac, "macintosh"), "Märta Ek | Björn Hägg");

    let text = String::from_utf8(LIST.to_vec()).unwrap();
    let unmarked: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_with(&unmarked, &Choices::default()), Err(ListError::NotAList));
    assert_eq!(chosen(&unmarked, "utf-16le"), TORNEN);
}

#[test]
fn the_source_of_a_web_page_is_refused() {
    assert_reads(&[
        ("<table>\n<tr><td>Åsa Ek</td><td>Bo Ek</td></tr>\n</table>", "PageSource"),
        ("<h2>Lag</h2>\n<ol>\n<li>Åsa Ek &amp; Bo Ek</li>\n</ol>", "PageSource"),
    ]);
    for list in ["<p>Åsa Ek och Bo Ek</p>", "Åsa Ek &amp; Bo Ek<br>", "Åsa Ek &amp; Bo Ek"] {
        assert!(read(list).refusal.is_some(), "{list}");
    }
}

#[test]
fn text_is_counted_each_time_that_a_workbook_shows_it() {
    let text = "x".repeat(32_000);
    let ods = format!(
        r#"<office:spreadsheet><table:table><table:table-row table:number-rows-repeated="4000">
        <table:table-cell table:number-columns-repeated="100"><text:p>{text}</text:p></table:table-cell>
        </table:table-row></table:table></office:spreadsheet>"#
    );
    let ods = zipped([("content.xml", ods.as_bytes())]);
    assert_reads(&[(ods, "TooMuchText { megabytes: 20 }")]);
}

#[test]
fn another_tournament_is_read_as_it_is() {
    let mut other = empty();
    read("Lag;Spelare 1;Klubb 1;Spelare 2;Kategori\nTornen;Åsa Ek;SK A;Bo Ek;Junior\n;Li Ek")
        .add_to(&mut other)
        .unwrap();
    other.add_player(&PlayerForm::named("Ek, Al & 42")).unwrap();
    let reading = signups::read_tournament(&other, &Choices::default(), &empty(), 2026).unwrap();
    assert_eq!(summary(&reading), "Tornen: Åsa Ek [SK A] & Bo Ek #Junior | Li Ek | Ek, Al & 42");
}
