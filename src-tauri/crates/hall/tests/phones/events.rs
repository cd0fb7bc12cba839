//! Rotating partners, line-ups, fixed games and classes.

use app::Change;
use tournament::{Category, Colour, Criterion, EntrantId, PlayerForm, StagePlan, System, TeamForm};

use crate::reports::tap_in;
use crate::room::Room;

fn page_of(team: EntrantId) -> String {
    format!("/team/{}", team.0)
}

#[test]
fn with_rotating_partners_each_player_finds_partner_table_and_result() {
    let room = Room::unpaired(System::Rotating, "Juniorkväll", &[]);
    for name in ["Alva", "Birk", "Cleo", "Dag", "Eir"] {
        room.execute(Change::Admit {
            form: TeamForm::of("", [PlayerForm::named(name)]),
            at_door: false,
        });
    }
    room.see("/teams", "Choose your name");
    room.pair();
    let tournament = room.tournament();
    let (round, name) = (&tournament.rounds[0], |id| tournament.name_of(id));
    let [white, black] =
        [Colour::White, Colour::Black].map(|side| round.matches[0].side(side).collect::<Vec<_>>());
    let [whites, blacks] =
        [&white, &black].map(|side| format!("{} &amp; {}", name(side[0]), name(side[1])));

    for (own, partner) in [(black[0], black[1]), (black[1], black[0])] {
        let page = room.see(&page_of(own), "Your partner").body;
        let (_, after) = page.split_once("Your partner").unwrap();
        let (with, against) = after.split_once("You play").unwrap();
        assert!(with.contains(&name(partner)) && against.contains(&whites), "{page}");
        assert!(page.contains("Table 1") && page.contains("You are Black"), "{page}");
    }
    let seats = [&white[..], &black].concat().iter().map(|id| id.0.to_string()).collect::<Vec<_>>();
    let pairings = room.see("/pairings", &blacks);
    assert_eq!(pairings.attribute("data-teams="), seats.join(" "));
    assert!(room.get(&room.slip(1)).body.contains(&format!("{whites} has the white pieces")));
    room.see(&page_of(round.byes[0].team), "If another round is played");

    room.enter(1, "1-2");
    let page = room.see(&page_of(black[1]), "<b>2–1</b>").body;
    assert!(page.contains(&format!("with {}", name(black[0]))), "{page}");
    room.see("/standings", "Player");
}

#[test]
fn a_round_shows_those_who_played_it() {
    let room = Room::new(System::Swiss, "Lucia", &["Tornen", "Löparna", "Bönderna", "Damerna"]);
    let team = room.key(1).white;
    let old = room.tournament().names(&room.tournament().entrant(team).unwrap().members[..1]);
    (1..=2).for_each(|table| room.enter(table, "2-0"));
    let mut form = room.tournament().team_form(room.tournament().entrant(team).unwrap());
    form.players[0] = PlayerForm::named("Vikarie Alm");
    room.execute(Change::EditTeam { team, form, from: None, former: Vec::new() });
    room.execute(Change::AddThird { team, player: PlayerForm::named("Reserv Ek") });
    room.pair();

    assert!(!room.see("/pairings", "Round 2").body.contains(&old));
    room.see("/pairings", "Vikarie A.");
    assert!(!room.see("/pairings?round=1", &old).body.contains("Vikarie"));
    let page = room.get(&page_of(team)).body;
    assert!(page.contains(r#"<p class="hint">Reserv E."#), "whose turn it is to rest: {page}");
}

#[test]
fn a_match_of_four_games_is_reported_with_its_halves() {
    let room = Room::unpaired(System::Swiss, "Berlin", &["Tornen", "Löparna"]);
    room.execute(Change::Set { settings: vec![tournament::Setting::Games(4)] });
    room.pair();
    let link = room.slip(1);
    room.see(&link, "Game 1 of 4: who won?");
    room.see(&format!("{link}?add=draw"), "<b>½</b>");
    room.see(&format!("{link}?games=1.5-0.5"), "Game 3 of 4");
    let undone = room.get(&format!("{link}?games=1.5-0.5"));
    assert_eq!(undone.attribute(r#"<button class="button" name="games" value="#), "");

    let games =
        tap_in(&room, &link, &["board1=white&board2=white", "board1=white&board2=black", "fw1=on"]);
    assert_eq!(room.post(&link, &games).status, 422);
    assert_eq!(room.post(&link, &format!("{games} w2")).status, 303);
    room.post(&link, "2.5-1.5");
    assert!(!room.round().matches[0].disputed);
    room.post(&link, "2-2");
    assert!(room.round().matches[0].disputed);

    room.enter(1, "2.5-1.5");
    assert!(room.see("/pairings", "<b>2½</b>").body.contains("<b>1½</b>"));
}

#[test]
fn a_match_to_a_target_has_no_drawn_games() {
    let room = Room::swiss();
    let link = room.slip(1);
    assert!(!room.get(&link).body.contains("was drawn"));
    assert_eq!(room.get(&format!("{link}?add=draw")).status, 422);
}

#[test]
fn classes_go_by_their_names() {
    let room = Room::unpaired(System::Swiss, "Skolchock", &["A", "B", "C", "D", "E", "F"]);
    let classes = ["Åk 1–3", "Åk 4–6"];
    for (index, team) in room.tournament().entrants.iter().enumerate() {
        let mut form = room.tournament().team_form(team);
        form.tag = classes[usize::from(index > 1)].into();
        room.execute(Change::EditTeam { team: team.id, form, from: None, former: Vec::new() });
    }
    let categories =
        classes.map(|name| Category::new(name, Criterion::Tag { tag: name.into() }, 1)).into();
    room.execute(Change::SetCategories { categories });
    let mut plan = StagePlan::new(System::Swiss);
    (plan.classes, plan.rounds) =
        (vec![tournament::CategoryId(1), tournament::CategoryId(2)], Some(3));
    room.execute(Change::SetStages { stages: vec![plan] });
    room.pair();
    (1..=3).for_each(|table| room.enter(table, "2-0"));
    for (path, sign) in [("/pairings", "All matches are over"), ("/standings", "after round 1")] {
        let page = room.see(path, sign).body;
        assert!(
            classes.iter().all(|class| page.contains(class)) && !page.contains("Group"),
            "{page}"
        );
    }

    let small = room.tournament().entrants[0].id;
    room.pair();
    room.see(&page_of(small), "You have played your last match");
}
