//! Ratings and birth years, as spreadsheets and people write them.

use super::*;

/// What a list makes of a cell under a heading: the value, "" for none, or the refusal's name.
fn value(heading: &str, cell: &str) -> String {
    let reading = read(format!("Namn;{heading}\nÅsa Ek;{cell}"));
    let row = &reading.rows[1];
    match &reading.refusal {
        Some(ListError::Row { problem, .. }) => {
            format!("{problem:?}").split(' ').next().unwrap().to_owned()
        }
        Some(other) => panic!("{cell} gave {other:?}"),
        None if !row.remarks.is_empty() => "remark".into(),
        None => row.players[0]
            .rating
            .or(row.players[0].birth_year)
            .map(|n| n.to_string())
            .unwrap_or_default(),
    }
}

#[track_caller]
fn assert_values(heading: &str, cases: &[(&str, &str)]) {
    for (cells, wanted) in cases {
        for cell in cells.split('|') {
            assert_eq!(value(heading, cell), *wanted, "{cell}");
        }
    }
}

#[test]
fn a_rating_is_read_however_it_is_written() {
    assert_values(
        "Rating",
        &[
            ("1850|1 850|1\u{a0}850|1,850|1.850|1850.0|1850,00|1,850.00|1849,5|１８５０", "1850"),
            ("1.85E+03|1,85E+03|1.850E+03|1.850e+03|ca 1850|~1850|1850 (FIDE)|1850S", "1850"),
            ("|-|0|orankad|n/a|#N/A", ""),
            ("nybörjare|NaN|#DIV/0!", "remark"),
            ("1500-1600|18500|1.85|-1850|1850/1720|2026-12-01", "BadRating"),
        ],
    );
}

#[test]
fn a_birth_year_is_found_in_a_date() {
    assert_values(
        "Född",
        &[
            ("2012|2012.0|2 012|-12|2012-03-14|14/3/2012|14 mars 2012|2012-03-14T00:00:00", "2012"),
            ("20120314|20120314-1234|120314-1234|120314|41274", "2012"),
            ("85", "1985"),
            ("090312|90312", "2009"),
            ("040312", "2004"),
            // A date without its leading zero, or the days since 1899.
            ("40312|12/03/14|1066|2010/2012", "BadBirthYear"),
            ("2027|2031-01-05", "NotYetBorn"),
        ],
    );
}

#[test]
fn a_date_that_has_lost_its_form_is_read_as_the_others_in_its_column() {
    assert_reads(&[
        ("Namn;Född\nÅsa Ek;40312\nBo Ek;120314", "Åsa Ek [2004] | Bo Ek [2012]"),
        ("Namn;Född\nÅsa Ek;40312\nBo Ek;41274", "Åsa Ek [2010] | Bo Ek [2012]"),
    ]);
}

#[test]
fn a_figure_with_no_heading_means_the_same_on_every_line() {
    let years = |list: &str| {
        Vec::from_iter(read(list).new_players().iter().map(|own| (own.rating, own.birth_year)))
    };
    for list in ["Åsa Ek f. 2011", "Åsa Ek (född 2011)", "Åsa Ek -11", "Åsa Ek 20110717-XXXX"]
    {
        assert_eq!(years(list), [(None, Some(2011))], "{list}");
    }
    assert_eq!(years("Åsa Ek 1650\nBo Ek 2011\nLi Ek 1400")[1], (Some(2011), None));
    assert_eq!(
        years("Åsa Ek (2012, 1650)\nBo Ek (2011, 2015)\nLi Ek (2014)"),
        [(Some(1650), Some(2012)), (Some(2015), Some(2011)), (None, Some(2014))]
    );
}
