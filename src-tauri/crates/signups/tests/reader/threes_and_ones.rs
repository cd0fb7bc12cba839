//! Teams of three, and events that players enter alone.

use signups::Remark;
use signups::RowStatus::*;

use super::*;

fn members(reading: &Reading) -> Vec<String> {
    assert_eq!(reading.refusal, None);
    reading.new_teams().iter().flat_map(|team| team.members()).map(described).collect()
}

fn rotating() -> Tournament {
    Tournament::new(Settings::new("Juniorer"), vec![StagePlan::new(System::Rotating)], 1).unwrap()
}

fn import(tournament: &mut Tournament, list: &str) -> Reading {
    let reading = signups::read(list.as_bytes(), &Choices::default(), tournament, 2026).unwrap();
    reading.add_to(tournament).unwrap();
    reading
}

#[test]
fn a_column_for_a_third_player_is_read_with_its_details() {
    for list in [
        "Lag;Spelare 1;Spelare 2;Spelare 3;Rating 1;Rating 3\nTrion;Åsa Ek;Bo Ek;Li Ek;1850;1500",
        "Spelare 1;Elo;Spelare 2;Elo;Spelare 3;Elo\nÅsa Ek;1850;Bo Ek;;Li Ek;1500",
        "Name;Partner;Third player;Rating;Rating;Rating\nÅsa Ek;Bo Ek;Li Ek;1850;;1500",
    ] {
        assert_eq!(members(&read(list)), ["Åsa Ek [1850]", "Bo Ek", "Li Ek [1500]"], "{list}");
    }
    let four = "Spelare 1;Spelare 2;Spelare 3;Spelare 4\nÅsa Ek;Bo Ek;Li Ek;Al Ek";
    assert!(matches!(problem(four), (2, Problem::TooManyPlayers { .. })));
    assert!(!read(four).rows[1].may_be_three);
}

#[test]
fn three_without_a_column_are_offered_as_a_team_and_then_known() {
    for (list, row) in [
        ("Trion: Åsa Ek, Bo Ek, Li Ek", 1),
        ("Åsa Ek, Bo Ek, Li Ek", 1),
        ("Lag;Spelare\nTrion;Åsa Ek & Bo Ek & Li Ek", 2),
        ("Lag;Namn\nTrion;Åsa Ek\nTrion;Bo Ek\nTrion;Li Ek", 4),
    ] {
        assert_eq!(problem(list).0, row);
        assert!(read(list).rows.last().unwrap().may_be_three, "{list}");
        let mut choices = Choices::default();
        choices.accept.insert(row);
        let (reading, mut tournament) = (read_with(list, &choices).unwrap(), empty());
        assert_eq!(members(&reading), ["Åsa Ek", "Bo Ek", "Li Ek"], "{list}");
        reading.add_to(&mut tournament).unwrap();
        assert_eq!(import(&mut tournament, list).rows.last().unwrap().status, Known, "{list}");
        assert_eq!(import(&mut tournament, "Bo Ek & Åsa Ek").rows[0].status, Known);
    }
}

#[test]
fn where_partners_rotate_everyone_in_a_list_is_a_player() {
    for list in [
        "Åsa\nBo\nLi",
        "Åsa, Bo, Li",
        "Tornen: Åsa & Bo\nLi",
        "Söker partner: Åsa, Bo och Li",
        "Lag;Namn\nTornen;Åsa\nTornen;Bo\nTornen;Li",
    ] {
        let mut night = rotating();
        import(&mut night, list);
        let names: Vec<_> = night.people.iter().map(|player| &*player.name).collect();
        assert_eq!(names, ["Åsa", "Bo", "Li"], "{list}");
    }
}

#[test]
fn where_partners_rotate_players_are_recognised_one_by_one() {
    let mut night = rotating();
    import(&mut night, "Namn;Partner;Klass\nÅsa Ek;Bo Ek;Junior");
    assert_eq!(night.tag(&night.entrants[1]).map(|tag| &**tag), Some("Junior"));
    night.remove_team(night.entrants[1].id).unwrap();
    let rows = import(&mut night, "Åsa Ek\nBo Ek\nLi Ek & åsa ek").rows;
    let statuses: Vec<_> = rows.iter().map(|row| row.status.clone()).collect();
    assert_eq!(statuses, [Known, ImportedBefore, NewPlayers { count: 1 }]);
    assert_eq!(rows[2].remarks, [Remark::SignedUpBefore { player: "åsa ek".into() }]);

    let teams = signups::read_tournament(&night, &Choices::default(), &empty(), 2026).unwrap();
    assert_eq!(summary(&teams), "Åsa Ek | Li Ek");
}
