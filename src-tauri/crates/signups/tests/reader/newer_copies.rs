//! A newer copy of a list leaves the arbiter's work alone.

use signups::RowStatus::{self, *};
use signups::{Meaning, Remark};

use super::*;

const FIRST: &str = "Lag;Spelare 1;Spelare 2\nTornen;Åsa Öberg;Erik Lindqvist\n;Li Ek;\n";

fn import_with(tournament: &mut Tournament, list: &str, choices: &Choices) -> Reading {
    let reading = signups::read(list.as_bytes(), choices, tournament, 2026).unwrap();
    reading.add_to(tournament).unwrap();
    reading
}

fn import(tournament: &mut Tournament, list: &str) -> Vec<RowStatus> {
    let reading = import_with(tournament, list, &Choices::default());
    reading.rows.into_iter().map(|row| row.status).filter(|status| *status != Heading).collect()
}

fn with_first() -> Tournament {
    let mut tournament = empty();
    import(&mut tournament, FIRST);
    tournament
}

#[test]
fn what_was_removed_comes_back_only_if_it_is_asked_for() {
    let mut tournament = with_first();
    tournament.remove_team(tournament.entrants[0].id).unwrap();
    let single = tournament.unteamed().next().unwrap().id;
    tournament.remove_player(single).unwrap();
    let newer = format!("{FIRST}Tornen;Märta Ek;Åsa Öberg\n");
    assert_eq!(import(&mut tournament.clone(), &newer), [ImportedBefore, ImportedBefore, NewTeam]);
    let by_player = "Lag;Namn\nTornen;Erik Lindqvist\nTornen;Åsa Öberg";
    assert_eq!(import(&mut tournament, by_player), [ImportedBefore, ImportedBefore]);

    let choices = Choices { accept: [2, 3].into(), ..Choices::default() };
    assert_eq!(
        summary(&import_with(&mut tournament, FIRST, &choices)),
        format!("{TORNEN} | Li Ek")
    );
}

#[test]
fn what_was_corrected_in_the_tournament_is_recognised() {
    let mut tournament = with_first();
    let mut team = tournament.team_form(&tournament.entrants[0]);
    (team.name, team.players[1].name) = ("Löparna".into(), "Bo Berg".into());
    tournament.edit_team(tournament.entrants[0].id, &team, None).unwrap();
    let single = tournament.unteamed().next().unwrap().id;
    tournament.edit_player(single, &PlayerForm::named("Lee Eek")).unwrap();
    let newer = format!("{FIRST}Hästarna;Märta Ek;Al Ek\n");
    assert_eq!(import(&mut tournament, &newer), [ImportedBefore, ImportedBefore, NewTeam]);
    assert_eq!(tournament.team_form(&tournament.entrants[0]), team);
}

#[test]
fn a_spelling_that_the_list_corrects_is_pointed_out_but_a_new_partner_is_a_clash() {
    let read_after = |partner: &str| {
        let list = FIRST.replace("Erik Lindqvist", partner);
        signups::read(list.as_bytes(), &Choices::default(), &with_first(), 2026).unwrap()
    };
    for spelling in ["Erik Lindquist", "Eric Lindkvist", "Erik Berg Lindqvist"] {
        let reading = read_after(spelling);
        assert_eq!((&reading.refusal, &reading.rows[1].status), (&None, &Known), "{spelling}");
        assert_eq!(
            reading.rows[1].remarks,
            [Remark::OtherSpelling { player: "Erik Lindqvist".into() }]
        );
    }
    assert!(read_after("Sara Lindqvist").refusal.is_some());
}

#[test]
fn a_namesake_from_another_club_is_new() {
    let mut tournament = empty();
    import(&mut tournament, "Namn;Klubb\nBo Ek;SK A");
    assert_eq!(import(&mut tournament, "Namn;Klubb\nBo Ek;SK B"), [NewPlayer]);

    import(&mut tournament, "Namn;Född\nKarin Ek;");
    assert_eq!(
        import(&mut tournament, "Namn;Född\nKarin Ek;2010\nKarin Ek;1970"),
        [Known, NewPlayer]
    );
}

#[test]
fn the_choices_of_columns_hold_for_the_same_list_only() {
    let mut tournament = empty();
    let mut choices = Choices::default();
    choices.columns.insert("Styrka".into(), Meaning::Rating);
    import_with(&mut tournament, "Namn;Mobil;Styrka\nÅsa Ek;070;1850", &choices);
    let mut added = |list| summary(&import_with(&mut tournament, list, &Choices::default()));
    assert_eq!(added("Tid;Namn;Mobil;Styrka\n1;Åsa Ek;070;1850\n2;Bo Ek;;1720"), "Bo Ek [1720]");
    assert_eq!(added("Spelare;Styrka\nLi Ek;1500"), "Li Ek");

    choices.columns = [("A".into(), Meaning::Player1), ("B".into(), Meaning::Player2)].into();
    import_with(&mut tournament, "Robin;Kim", &choices);
    assert_eq!(import(&mut tournament, "Alex;Sam\nRobin;Kim"), [NewTeam, Known]);
}

#[test]
fn a_player_without_a_partner_keeps_the_category_for_the_team() {
    let mut tournament = empty();
    import(&mut tournament, "Namn;Klass\nLi Ek;Junior");
    assert_eq!(tournament.unteamed().next().unwrap().tag.as_deref(), Some("Junior"));
    import(&mut tournament, "Bo Ek & Li Ek");
    assert_eq!(tournament.entrants[0].tag.as_deref(), Some("Junior"));
}

#[test]
fn a_lone_player_who_may_have_been_respelt_is_asked_about() {
    let first = "Namn\nTuva Rehn\nOlle Brisk\nIdris Nor\n";
    for system in [tournament::System::Swiss, tournament::System::Rotating] {
        let mut evening = empty();
        evening.set_stages(vec![tournament::StagePlan::new(system)]).unwrap();
        import(&mut evening, first);
        let doubts = |list: &str, accept: &[u32]| {
            let mut choices = Choices::default();
            choices.accept.extend(accept);
            let reading = signups::read(list.as_bytes(), &choices, &evening, 2026).unwrap();
            Vec::from_iter(reading.rows.into_iter().filter_map(|row| row.doubt))
        };
        let (text, earlier) = ("Idris Noor".to_owned(), "Idris Nor".to_owned());
        let corrected = first.replace(&earlier, &text);
        assert_eq!(doubts(&corrected, &[]), [signups::Doubt::Respelt { text, earlier }]);
        assert_eq!(doubts(&corrected, &[4]), []);
        assert_eq!(doubts(&format!("{first}Idris Noor\n"), &[]), []);
        assert_eq!(doubts("Namn\nIdris Noor\nEva Gran\n", &[]), [], "it is another list");
    }
}
