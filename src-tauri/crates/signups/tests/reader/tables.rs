use signups::{Meaning, Remark, RowStatus};

use super::*;

#[test]
fn the_samples_are_read() {
    let two = "Lussekatterna: Åsa Öberg & Erik Lindqvist | Bönder på hand: Märta Ek & Björn Hägg";
    let rated = "Lussekatterna: Åsa Öberg [1850] & Erik Lindqvist [1720] | Bönder på hand: Märta Ek [2010] & Björn Hägg";
    assert_reads(&[
        (sample("clean.csv"), &format!("{two} | Torn, löpare & co: Noor Haddad & Sixten Åkesson")),
        (sample("google-forms.csv"), &format!("{two} | Łucja Żak")),
        (sample("swedish-excel.csv"), rated),
        (sample("workbook.xlsx"), rated),
        (sample("names.txt"), "Åsa Öberg | Erik Lindqvist | Märta Ek"),
        (
            sample("from-an-email.txt"),
            ": Åsa Öberg & Erik Lindqvist | : Märta Ek & Björn Hägg | : Noor Haddad & Sixten Åkesson",
        ),
        (
            sample("english.csv"),
            "Lussekatterna: Åsa Öberg [SK Exempel] & Erik Lindqvist [SK Exempel] | Bönder på hand: Märta Ek [Provby SS] & Björn Hägg [Provby SS]",
        ),
        (
            sample("player-per-row.txt"),
            "Lussekatterna: Åsa Öberg [SK Exempel 1850] & Erik Lindqvist [Provby SS 1720] | Bönder på hand: Märta Ek [SK Exempel 2010] & Björn Hägg [Provby SS] | Łucja Żak [1500]",
        ),
    ]);
}

#[test]
fn every_encoding_separator_and_line_end_gives_the_same_team() {
    let mut cases = Vec::new();
    for separator in [",", ", ", ";", "\t", "|"] {
        for end in ["\n", "\r\n", "\r"] {
            let text = "Lag,Spelare 1,Spelare 2\nTornen,Åsa Öberg,Erik Lindqvist\n"
                .replace(',', separator)
                .replace('\n', end);
            let marked = format!("\u{feff}{text}");
            cases.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
            cases.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
            cases.push(text.replace('Å', "A\u{30a}").replace('Ö', "O\u{308}").into_bytes());
            cases.push(text.chars().map(|c| c as u8).collect());
            cases.extend([text, marked].map(String::into_bytes));
        }
    }
    assert_reads(&cases.into_iter().map(|list| (list, TORNEN)).collect::<Vec<_>>());
    assert_reads::<&[u8]>(&[
        (b"Ren\xe9e M\xfcller\nJos\xe9 N\xfa\xf1ez\n", "Renée Müller | José Núñez"),
        (b"Bj\xf8rn D\xe6hl\n", "Bjørn Dæhl"),
    ]);
}

#[test]
fn headings_are_understood_in_any_wording() {
    let headings = [
        "LAGNAMN,SPELARE 1,SPELARE 2",
        "team_name,player1,player2",
        "TeamName,PlayerOne,PlayerTwo",
        "Lag,Spelare,Spelare",
        "Lagets namn,Namn,Namn",
        "Namn,Spelare A,Spelare B",
        "Lag,Bräde 1,Bräde 2",
        "Team,First player,Second player",
        "Team,Name,Partner",
        "Lag,Lagkapten,Lagkamrat",
        "Lag,Vit,Svart",
        "What is your team called?,What is your name?,Who is your partner?",
        "Lag,Namn 1,Namn 2",
        "Vad heter laget?,Vad heter du?,Vem spelar du med?",
        "Lag,Namn,Spelare 2",
        "Lag,Deltagare 1,Deltagare 2",
        "Team name (optional),Your first and last name,Teammate's name (leave blank if you need a partner)",
        "Lagnamn,För- och efternamn,Partnerns namn om du har någon klubbkompis",
        "Team,Captain,Player 2",
        "Lag,Namn på spelare 1,Namn på spelare 2",
        "Lag,Lagmedlem 1,Lagmedlem 2",
        "Lag,Spelare nr 1,Spelare nr 2",
        "1. Lagnamn,2. Ditt namn,3. Din partners namn",
    ];
    assert_reads(
        &headings.map(|heading| (format!("{heading}\nTornen,Åsa Öberg,Erik Lindqvist"), TORNEN)),
    );
}

#[test]
fn names_may_be_split_reversed_or_share_a_cell() {
    assert_reads(&[
        ("Spelare 2;Spelare 1;Lag\nErik Lindqvist;Åsa Öberg;Tornen", TORNEN),
        (
            "Lag;Förnamn 1;Efternamn 1;Förnamn 2;Efternamn 2\nTornen;Åsa;Öberg;Erik;Lindqvist",
            TORNEN,
        ),
        ("Lag;Efternamn;Förnamn;Efternamn;Förnamn\nTornen;Öberg;Åsa;Lindqvist;Erik", TORNEN),
        (
            "Team,Player 1 first name,Player 1 last name,Player 2 first name,Player 2 last name\nTornen,Åsa,Öberg,Erik,Lindqvist",
            TORNEN,
        ),
        (
            "Team,First name,Last name,Partner's first name,Partner's last name\nTornen,Åsa,Öberg,Erik,Lindqvist",
            TORNEN,
        ),
        (
            "Lag;Spelare 1;;Spelare 2;\n;Förnamn;Efternamn;Förnamn;Efternamn\nTornen;Åsa;Öberg;Erik;Lindqvist",
            TORNEN,
        ),
        ("Lag;Spelare 1;Spelare 2\nTornen;Öberg, Åsa;Lindqvist, Erik", TORNEN),
        ("Efternamn, Förnamn;Lag\nÖberg, Åsa;Tornen\nLindqvist, Erik;tornen", TORNEN),
        ("Namn;Efternamn;Lag\nÅsa;Öberg;Tornen\nErik;Lindqvist;Tornen", TORNEN),
        ("Lag;Spelare\nTornen;Åsa Öberg och Erik Lindqvist", TORNEN),
        ("Lag, Spelare\nTornen, \"Åsa Öberg, Erik Lindqvist\"", TORNEN),
        ("Lag;Spelare\nTornen;\"Åsa Öberg\nErik Lindqvist\"", TORNEN),
        ("Nr;Lag\n1;Åsa Öberg & Erik Lindqvist", UNNAMED),
        ("Efternamn, Förnamn\nEk, Märta\nvon Sydow, Max", "Märta Ek | Max von Sydow"),
        (
            "Lag;Namn\nTornen;Åsa Öberg\n;Erik Lindqvist\nHästarna;Märta Ek\n;Bo Ek",
            &format!("{TORNEN} | Hästarna: Märta Ek & Bo Ek"),
        ),
    ]);
}

#[test]
fn a_name_is_kept_whatever_it_looks_like() {
    assert_reads(&[
        ("Lag,Namn\nLaget,Elof\nLaget,Eloise", "Laget: Elof & Eloise"),
        ("Förnamn,Efternamn\nAnna,Ingen\nNo,Li\nsöker,partner", "Anna Ingen | No Li"),
        ("Namn;Efternamn\nDerek;Ek", "Derek Ek"),
        ("Spelare 1,Spelare 2\n\"Åsa Öberg\nden yngre\",Bo Ek", ": Åsa Öberg & Bo Ek"),
        ("Namn,Vilket lag spelar du i?\nÅsa Öberg,Tornen\nErik Lindqvist,Tornen", TORNEN),
        ("Svarta Hästen,Åsa Ek,Bo", "Svarta Hästen: Åsa Ek & Bo"),
        (
            "Till Berg\nTo Nguyen\nJohn Smith Jr.\n✅ Ulf Ek.",
            "Till Berg | To Nguyen | John Smith Jr. | Ulf Ek",
        ),
        (
            "Lucia chock: Åsa & Bo\nTime Trouble: Li Ek, Al Ek",
            "Lucia chock: Åsa & Bo | Time Trouble: Li Ek & Al Ek",
        ),
        ("Lag\nTornen\nHästarna", "NoPlayerColumn"),
    ]);
}

#[test]
fn details_go_to_the_right_player() {
    assert_reads(&[
        (
            "Spelare 1;Klubb;Elo;Spelare 2;Klubb;Elo\nÅsa Ek;SK A;1850;Bo Ek;SK B;1720",
            ": Åsa Ek [SK A 1850] & Bo Ek [SK B 1720]",
        ),
        (
            "Spelare 1;Spelare 2;Född;Klass\nÅsa Ek;Bo Ek;2012-03-14;Junior",
            ": Åsa Ek [2012] & Bo Ek [2012] #Junior",
        ),
        (
            "Ditt namn;Din klubb;Partner;Partnerns rating\nÅsa Ek;SK A;Bo Ek;1720",
            ": Åsa Ek [SK A] & Bo Ek [1720]",
        ),
        (
            "Spelare;Rating;Klubb\nÅsa Ek & Bo Ek;1850/1720;SK A / SK B",
            ": Åsa Ek [SK A 1850] & Bo Ek [SK B 1720]",
        ),
        (
            "Spelare 1;Spelare 2;Lagrating;Rating 1;Rating 2\nÅsa Ek;Bo Ek;1850;1850;",
            ": Åsa Ek [1850] & Bo Ek",
        ),
        (
            "Spelare 1;Spelare 2\nÅsa Ek (SK A, 1850);Bo Ek (junior)",
            ": Åsa Ek [SK A 1850] & Bo Ek #junior",
        ),
        (
            "Namn;Har du en partner?;Partnerns e-post;Partner\nÅsa Ek;Ja;b@example.org;Bo Ek",
            ": Åsa Ek & Bo Ek",
        ),
    ]);
}

#[test]
fn there_are_many_ways_to_have_no_partner() {
    let answers = [
        "",
        "-",
        "?",
        "söker partner",
        "Söker!",
        "ingen",
        "Har ingen än",
        "vet ej",
        "N/A",
        "TBD",
        "looking for a partner",
    ];
    assert_reads(
        &answers
            .map(|answer| (format!("Lag;Spelare 1;Spelare 2\n-;Åsa Öberg;{answer}"), "Åsa Öberg")),
    );
}

#[test]
fn a_table_without_headings_is_read_by_its_cells() {
    assert_reads(&[
        ("Tornen,Åsa Öberg,Erik Lindqvist", TORNEN),
        ("1;Tornen;Åsa Öberg;Erik Lindqvist;a@example.org", TORNEN),
        ("Åsa Öberg\tErik Lindqvist\tTornen", TORNEN),
        ("Tornen;Åsa Öberg & Erik Lindqvist", TORNEN),
        ("Åsa Öberg;Tornen\nErik Lindqvist;Tornen", TORNEN),
        ("Åsa Öberg;Erik Lindqvist\nMärta Ek;", &format!("{UNNAMED} | Märta Ek")),
        ("Åsa;Öberg;1850\nMärta;Ek;2010", "Åsa Öberg [1850] | Märta Ek [2010]"),
        ("Åsa Öberg;SK Exempel", "Åsa Öberg [SK Exempel]"),
        (
            "Lag 1,Åsa Öberg,Bo Ek\nLag 2,Märta Ek,Noor Haddad",
            "Lag 1: Åsa Öberg & Bo Ek | Lag 2: Märta Ek & Noor Haddad",
        ),
        ("Bästa laget,Åsa Öberg,söker partner", "Åsa Öberg"),
    ]);
}

#[test]
fn every_row_is_accounted_for() {
    let reading = read(
        "Anmälda lag;;;\n\nLag;Spelare 1;Spelare 2;Rating;Mobil\nTornen;Åsa Ek;Bo Ek;hög;070\nLag;Spelare 1;Spelare 2;Rating;Mobil\n\"Öppen\nklass\";;;;\nTORNEN;Bo Ek;Åsa Ek\nTotalt;2 lag;;3570\n",
    );
    let statuses: Vec<_> =
        reading.rows.iter().map(|row| (row.number, row.status.clone())).collect();
    use RowStatus::*;
    assert_eq!(
        statuses,
        [
            (1, Text),
            (3, Heading),
            (4, NewTeam),
            (5, Heading),
            (6, Subheading { gives: Some(signups::Answer::Category) }),
            (7, Repeated { row: 4 }),
            (8, Total)
        ]
    );
    assert_eq!(reading.rows[2].remarks, [Remark::NotARating { text: "hög".into() }]);
    assert_eq!(
        (&*reading.columns[4].heading, reading.columns[4].meaning),
        ("Mobil", Meaning::Ignore)
    );
}

#[test]
fn what_is_unclear_is_refused_with_its_row() {
    let heading = "Lag,Spelare 1,Spelare 2,Rating\n\n";
    let with_heading = |row: &str| problem(&format!("{heading}{row}"));
    assert!(matches!(
        with_heading("Torn, löpare,Åsa Ek,Bo Ek,1850"),
        (3, Problem::ExtraCells { .. })
    ));
    assert!(matches!(
        with_heading("Tornen,Åsa Ek & Li Ek,Bo Ek,"),
        (3, Problem::TooManyPlayers { .. })
    ));
    assert!(matches!(
        with_heading("Tornen,Åsa Ek,Bo Ek,1500-1600"),
        (3, Problem::BadRating { .. })
    ));
    assert!(matches!(with_heading("Namn,Klubb"), (3, Problem::SecondHeading)));
    assert!(matches!(
        with_heading(&format!("Tornen,{},Bo Ek", "a".repeat(101))),
        (3, Problem::Invalid { .. })
    ));
    assert!(matches!(
        problem("Spelare 1,Spelare 2,Spelare 3\nÅsa,Bo,Li"),
        (2, Problem::TooManyPlayers { .. })
    ));
    assert_reads(&[
        (
            &*format!("{heading}\"Tornen,Åsa Ek,Bo Ek\nHästarna,Li Ek,Al Ek\n"),
            "UnclosedQuote { row: 3 }",
        ),
        (heading, "NoEntries"),
        (" \n\n", "Empty"),
        ("%PDF-1.7\n", "NotAList"),
        ("Lag;Klubb\nTornen;SK A", "NoPlayerColumn"),
    ]);
}

#[test]
fn the_user_has_the_last_word() {
    let list = "Robin;Kim\nAlex;Sam\n";
    assert_eq!(
        read(list).refusal,
        Some(ListError::NamesOrPlayers { columns: vec!["A".into(), "B".into()] })
    );
    let mut choices = Choices {
        columns: [("a".into(), Meaning::Player1), ("2".into(), Meaning::Player2)].into(),
        ..Choices::default()
    };
    assert_eq!(summary(&read_with(list, &choices).unwrap()), ": Robin & Kim | : Alex & Sam");
    choices.heading = Some(1);
    assert_eq!(summary(&read_with(list, &choices).unwrap()), ": Alex & Sam");
    (choices.heading, choices.skip) = (Some(0), [2].into());
    assert_eq!(summary(&read_with(list, &choices).unwrap()), ": Robin & Kim");
    choices.columns.insert("Elo".into(), Meaning::Rating);
    assert_eq!(read_with(list, &choices), Err(ListError::NoSuchColumn { column: "Elo".into() }));
}

#[test]
fn a_formula_guard_is_taken_off() {
    assert_reads(&[(
        "Lag;Spelare 1;Spelare 2\n'=1+1;'t Hooft;'@Bo\n'2-1;Li;Al",
        "=1+1: 't Hooft & @Bo | 2-1: Li & Al",
    )]);
}

#[test]
fn too_much_is_refused() {
    let teams = |count| {
        (0..count)
            .fold("Spelare 1,Spelare 2\n".to_owned(), |list, n| list + &format!("A {n},B {n}\n"))
    };
    assert_eq!(read(teams(1000)).new_teams().len(), 1000);
    assert_reads(&[
        (teams(1001), "Refused { refusal: TooManyTeams { most: 1000 } }"),
        (teams(5000), "TooManyRows { most: 5000 }"),
        (format!("Lag,Namn\n{}x", ",".repeat(300)), "TooManyColumns { most: 200 }"),
        ("x".repeat(signups::limits::BYTES + 1), "TooLarge { megabytes: 10 }"),
    ]);
}
