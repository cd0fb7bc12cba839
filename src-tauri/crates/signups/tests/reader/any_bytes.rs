//! No bytes make the reader panic, and whatever it accepts can be added, once.

use std::io::{Cursor, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::workbooks::{three_sheets, zipped};
use super::*;

const SAMPLES: &[&str] = &[
    "clean.csv",
    "english.csv",
    "from-an-email.txt",
    "google-forms.csv",
    "libreoffice.ods",
    "names.txt",
    "player-per-row.txt",
    "swedish-excel.csv",
    "three-in-a-team.csv",
    "workbook.xlsx",
];
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\r",
    ",",
    ", ",
    ";",
    "\t",
    "\"",
    " ",
    " & ",
    " - ",
    "/",
    ":",
    "(",
    ")",
    "1. ",
    "•",
    "'",
    "sep=",
    "Lag",
    "Namn",
    "Spelare 2",
    "Förnamn",
    "Rating",
    "Född",
    "Åsa Öberg",
    "Bo Ek",
    "Li",
    "SK A",
    "1850",
    "99999999999",
    "söker partner",
    "Hej",
    "Mvh",
    "İß",
    "\u{30a}",
    "\u{200b}",
    "😀",
];

fn check(bytes: &[u8]) {
    let mut tournament = empty();
    let Ok(reading) = signups::read(bytes, &Choices::default(), &tournament, 2026) else { return };
    assert!(reading.rows.iter().all(|row| row.cells.len() == reading.columns.len()));
    if reading.refusal.is_none() && reading.add_to(&mut tournament).is_ok() {
        let again = signups::read(bytes, &Choices::default(), &tournament, 2026).unwrap();
        assert_eq!((again.new_teams(), again.new_players()), (&[][..], &[][..]));
    }
}

/// Where to cut, how much, and what to put there.
fn edits() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let piece = select(PIECES).prop_map(|piece| piece.as_bytes().to_vec());
    vec((any::<Index>(), 0..6_usize, prop_oneof![vec(any::<u8>(), 0..4), piece]), 1..5)
}

fn edited(mut bytes: Vec<u8>, edits: Vec<(Index, usize, Vec<u8>)>) -> Vec<u8> {
    for (at, cut, put) in edits {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + cut), put);
    }
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_bytes(bytes in vec(any::<u8>(), 0..200)) {
        check(&bytes);
    }

    #[test]
    fn random_pieces_of_lists(pieces in vec(select(PIECES), 0..30)) {
        check(pieces.concat().as_bytes());
    }

    #[test]
    fn damaged_samples(name in select(SAMPLES), edits in edits()) {
        check(&edited(sample(name), edits));
    }

    /// The damage is inside the archive, so that it gets past the checksums to the parsers.
    #[test]
    fn damaged_sheets(is_ods: bool, edits in edits()) {
        let book = if is_ods { three_sheets() } else { sample("workbook.xlsx") };
        let mut archive = zip::ZipArchive::new(Cursor::new(book)).unwrap();
        let mut parts = Vec::new();
        for name in ["content.xml", "xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "_rels/.rels"] {
            if let Ok(mut part) = archive.by_name(name) {
                let mut content = Vec::new();
                part.read_to_end(&mut content).unwrap();
                parts.push((name, content));
            }
        }
        parts[0].1 = edited(parts[0].1.clone(), edits);
        check(&zipped(parts.iter().map(|(name, content)| (*name, &content[..]))));
    }
}
