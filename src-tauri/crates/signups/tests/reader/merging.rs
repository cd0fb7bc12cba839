use signups::RowStatus;

use super::*;

const FORM: &str = "Lag;Ditt namn;Din klubb;Din rating;Partner\n";

fn import(tournament: &mut Tournament, list: &str) -> Result<Vec<RowStatus>, ListError> {
    let reading = signups::read(list.as_bytes(), &Choices::default(), tournament, 2026)?;
    reading.add_to(tournament)?;
    Ok(reading.rows.into_iter().skip(1).map(|row| row.status).collect())
}

#[test]
fn a_repeated_submission_is_one_team() {
    assert_reads(
        &[
            (
                ";Åsa Ek;SK A;1850;Bo Ek\nTornen;BO EK;SK B;1720;åsa ek",
                "Tornen: Åsa Ek [SK A 1850] & Bo Ek [SK B 1720]",
            ),
            ("Tornen;Åsa Ek;;;Bo Ek\nHästarna;Åsa Ek;;;Bo Ek", "Tornen: Åsa Ek & Bo Ek"),
            (
                ";Åsa Ek;;1850;\n;Li Ek;;;\nTornen;Bo Ek;;;Åsa Ek\n;Li Ek;;;",
                "Tornen: Bo Ek & Åsa Ek [1850] | Li Ek",
            ),
            ("Tornen;Åsa Ek;;;\nTORNEN;Åsa Ek;;;\ntornen;Bo Ek;;;", "Tornen: Åsa Ek & Bo Ek"),
        ]
        .map(|(rows, wanted)| (format!("{FORM}{rows}"), wanted)),
    );
}

#[test]
fn partners_may_each_give_their_own_club_for_both() {
    assert_reads(&[(
        "Spelare 1;Spelare 2;Klubb\nÅsa Ek;Bo Ek;SK A\nBo Ek;Åsa Ek;SK B",
        ": Åsa Ek [SK A] & Bo Ek [SK A]",
    )]);
}

#[test]
fn a_club_that_is_asked_of_both_is_given_to_both() {
    assert_reads(&[(
        "Ditt namn;Din partners namn;Vilken klubb spelar ni för?\nÅsa Ek;Bo Ek;SK A",
        ": Åsa Ek [SK A] & Bo Ek [SK A]",
    )]);
}

#[test]
fn namesakes_in_different_clubs_are_two_people() {
    assert_reads(&[
        ("Namn;Klubb\nBo Ek;SK A\nBo Ek;SK B\nBo Ek;sk a", "Bo Ek [SK A] | Bo Ek [SK B]"),
        (
            "Namn;Klubb;Lag\nBo Ek;SK A;Tornen\nBo Ek;SK B;Tornen",
            "Tornen: Bo Ek [SK A] & Bo Ek [SK B]",
        ),
    ]);
    let list = "Åsa & Bo\nLi & Bo";
    assert_eq!(
        problem(list),
        (2, Problem::InTwoTeams { player: "Bo".into(), team: "Åsa & Bo".into(), row: Some(1) })
    );
    let choices = Choices { namesakes: true, ..Choices::default() };
    assert_eq!(summary(&read_with(list, &choices).unwrap()), ": Åsa & Bo | : Li & Bo");
}

#[test]
fn a_clash_is_refused() {
    let three = String::from_utf8(sample("three-in-a-team.csv")).unwrap();
    assert!(matches!(problem(&three), (4, Problem::TeamIsFull { .. })));
    assert!(matches!(
        problem("Tornen: Åsa & Bo\ntornen: Li & Al"),
        (2, Problem::NameTaken { row: Some(1), .. })
    ));
    assert!(matches!(problem("Åsa Ek & åsa ek"), (1, Problem::OwnPartner { .. })));
}

#[test]
fn a_newer_copy_adds_only_what_is_new() {
    let mut tournament = empty();
    let first = format!("{FORM}Tornen;Åsa Ek;;;Bo Ek\n;Li Ek;;1500;\n;Al Ek;;;\n");
    import(&mut tournament, &first).unwrap();
    let newer = format!("{first}Hästarna;Siv Ek;;;Li Ek\n").replace("Tornen", "TORNEN");
    use RowStatus::*;
    assert_eq!(
        import(&mut tournament, &newer).unwrap(),
        [Known, Teamed { row: 5 }, Known, NewTeam]
    );
    let names: Vec<_> = tournament.entrants.iter().map(|team| tournament.name(team)).collect();
    assert_eq!(names, ["Tornen", "Hästarna"]);
    assert_eq!(tournament.members(&tournament.entrants[1]).nth(1).unwrap().rating, Some(1500));
    assert_eq!(tournament.unteamed().map(|player| &*player.name).collect::<Vec<_>>(), ["Al Ek"]);

    let before = tournament.clone();
    assert_eq!(import(&mut tournament, &newer).unwrap(), [Known, Known, Known, Known]);
    assert!(
        import(&mut tournament, &format!("{newer}Nya;Eva Ek;;;Ulf Ek\nTornen;Ida Ek;;;Per Ek"))
            .is_err()
    );
    assert_eq!(tournament.entrants, before.entrants);
}
