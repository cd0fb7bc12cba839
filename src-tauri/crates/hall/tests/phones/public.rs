//! What reaches the room and the web: no surname with short names, and no final place before its
//! prize.

use app::paper::{Export, ExportFormat, Selection};
use app::{Change, Query};
use language::Language::{English, Swedish};
use tournament::{
    Board, Category, Colour, Criterion, Incident, PlayerForm, Remedy, Ruling, Settings, StagePlan,
    System, TeamForm,
};

use crate::room::Room;

const SURNAMES: [&str; 12] = [
    "Öberg",
    "Östlund",
    "Lindqvist",
    "Haddad",
    "Wennerström",
    "Wallenberg",
    "Nyman",
    "Sandell",
    "Holmgren",
    "Kowalski",
    "Virtanen",
    "Yilmaz",
];
const TEAMS: [(&str, [&str; 2]); 4] = [
    ("Team Öberg", ["Åsa Öberg", "Åsa Östlund"]),
    ("Lindqvistarna", ["Lindqvist, Erik", "HADDAD Noor"]),
    ("", ["Max Wennerström-Wallenberg", "Dag Nyman"]),
    ("Haddads vänner", ["Eir Sandell", "Frej von Holmgren"]),
];

impl Room {
    pub(crate) fn set(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.tournament().settings.clone();
        change(&mut settings);
        self.edit(|tournament| tournament.set_settings(settings));
    }

    pub(crate) fn finish_round(&self) {
        (1..=self.round().matches.len()).for_each(|table| self.enter(table, "2-0"));
    }

    pub(crate) fn answer(&self, query: Query) -> String {
        let answer = self.desk.with(|session| session.ask(query, English)).unwrap();
        serde_json::to_string(&answer).unwrap()
    }

    /// Every page that a phone can open without a slip, and all that the projector is given.
    pub(crate) fn shown_to_the_room(&self) -> Vec<String> {
        let tournament = self.tournament();
        let mut paths = Vec::from(
            ["/", "/teams", "/pairings", "/standings", "/api/pairings", "/api/standings?live"]
                .map(String::from),
        );
        paths.extend(tournament.entrants.iter().map(|team| format!("/team/{}", team.id.0)));
        for round in &tournament.rounds {
            let pages = ["/pairings?round", "/api/pairings?round", "/api/standings?after"];
            paths.extend(pages.map(|page| format!("{page}={}", round.number)));
            paths.extend(round.matches.iter().map(|meeting| {
                format!("/match/{}/{}/{}", round.number, meeting.white().0, meeting.black().0)
            }));
        }
        let pages = paths.iter().map(|path| self.get(path).body);
        pages.chain([Query::Wall, Query::WallClock].map(|query| self.answer(query))).collect()
    }

    /// The web page, the picture's words, the text that goes with it, and each table as it is copied.
    pub(crate) fn published(&self) -> Vec<String> {
        let all = Selection::default();
        let made = self.desk.with(|session| {
            let page = session.export(Export::Standings, ExportFormat::Html, &all, Swedish)?;
            let picture = app::paper::ResultPicture::new(session.context(Swedish), &all)?;
            Ok([String::from_utf8(page).unwrap(), picture.words(), picture.text().to_owned()])
        });
        let tables = [Export::Teams, Export::Results, Export::Standings, Export::Crosstable];
        let copied =
            tables.map(|table| self.answer(Query::Clipping { table, selection: all.clone() }));
        made.unwrap().into_iter().chain(copied).collect()
    }

    /// Waits until the hall has seen every change so far, by one more that shows on its pages.
    pub(crate) fn settle(&self) {
        let name = format!("{}!", self.tournament().settings.name);
        self.set(|settings| settings.name = name.clone());
        self.see("/teams", &name);
    }
}

fn surnames_in(texts: &[String]) -> Vec<&'static str> {
    let all = texts.concat().to_lowercase();
    SURNAMES.into_iter().filter(|surname| all.contains(&surname.to_lowercase())).collect()
}

/// Plays two rounds, with a ruling and a report, and looks at everything on the way.
#[track_caller]
fn plays_without_a_surname(room: &Room, between_rounds: impl FnOnce()) {
    let look = |more: &[String]| {
        room.settle();
        let texts = [&room.shown_to_the_room(), more].concat();
        assert_eq!(surnames_in(&texts), [""; 0]);
    };
    room.edit(|tournament| tournament.set_rounds(2));
    look(&[]);
    room.pair();
    room.finish_round();
    between_rounds();
    room.pair();
    let (key, slip) = (room.key(1), room.slip(1));
    let ruling = Ruling {
        incident: Incident::IllegalMove,
        offender: Colour::White,
        board: Board::One,
        remedy: Remedy::Resign,
        clock_emptied: false,
        note: String::new(),
        games_before: 0,
    };
    room.edit(|tournament| tournament.record_ruling(key, ruling));
    let form = room.get(&format!("{slip}?games=w1+fb1")).body;
    assert_eq!(room.post(&slip, "2-1").status, 303);
    look(&[form]);
    room.finish_round();
    look(&room.published());
    assert!(
        room.answer(Query::Wall).contains("Åsa Öb.") && room.published()[0].contains("Åsa Ös.")
    );
}

#[test]
fn no_surname_of_a_team_is_public_nor_its_thirds_or_its_substitutes() {
    let room = Room::unpaired(System::Swiss, "Lucia", &[]);
    for (name, players) in TEAMS {
        let mut form = TeamForm::new(name, players.map(PlayerForm::named));
        form.players[0].club = format!("Hos {}", players[0]);
        room.execute(Change::Admit { form, at_door: false });
    }
    room.execute(Change::Admit {
        form: TeamForm::of("", [PlayerForm::named("Ida Yilmaz")]),
        at_door: false,
    });
    let [first, _, third, _] = [0, 1, 2, 3].map(|nth| room.tournament().entrants[nth].id);
    plays_without_a_surname(&room, || {
        let mut form = room.tournament().team_form(room.tournament().entrant(third).unwrap());
        form.players[1] = PlayerForm::named("Gun Kowalski");
        room.execute(Change::EditTeam { team: third, form, from: None, former: Vec::new() });
        room.execute(Change::AddThird { team: first, player: PlayerForm::named("Hans Virtanen") });
    });

    room.set(|settings| settings.short_names = false);
    room.settle();
    assert_eq!(surnames_in(&room.shown_to_the_room()), SURNAMES);
}

#[test]
fn no_surname_is_public_where_partners_rotate() {
    let room = Room::unpaired(System::Rotating, "Juniorkväll", &[]);
    for name in TEAMS.iter().flat_map(|(_, players)| *players).chain(["Ida Yilmaz"]) {
        room.execute(Change::Admit {
            form: TeamForm::of("", [PlayerForm::named(name)]),
            at_door: false,
        });
    }
    plays_without_a_surname(&room, || ());
}

/// A Swiss round, and then a final and a bronze match that end with these results.
fn after_a_final(results: [&str; 2]) -> Room {
    let room =
        Room::unpaired(System::Swiss, "Lucia", &["Tornen", "Löparna", "Bönderna", "Damerna"]);
    let mut stages = vec![StagePlan::new(System::Swiss), StagePlan::finals(System::Knockout, [2])];
    (stages[0].rounds, stages[1].bronze) = (Some(1), true);
    room.edit(|tournament| tournament.set_stages(stages));
    let born = Criterion::BornFrom { year: 1900 };
    room.edit(|tournament| tournament.set_categories(vec![Category::new("Alla", born, 1)]));
    room.set(|settings| settings.prize_giving = true);
    room.pair();
    room.finish_round();
    room.pair();
    (1..).zip(results).for_each(|(table, result)| room.enter(table, result));
    room.settle();
    room
}

#[test]
fn until_the_first_prize_the_room_sees_the_same_whoever_has_won() {
    let [one, other] = [["2-0", "2-1"], ["1-2", "0-2"]].map(|results| {
        let pages = after_a_final(results).shown_to_the_room();
        // These two attributes go by the file's random id.
        let plain = |page: &String| match page.split_once(" data-version=") {
            Some((head, rest)) => format!("{head}{}", rest.split_once('>').unwrap().1),
            None => page.clone(),
        };
        Vec::from_iter(pages.iter().map(plain))
    });
    assert_eq!(one, other);
}

#[test]
fn phones_follow_the_prize_giving_and_then_get_the_final_standings() {
    let room = after_a_final(["2-0", "2-0"]);
    let third = room.tournament().name_of(room.key(2).white);
    assert!(room.get("/api/standings?after=2").body.contains("places-held-back"));
    (0..2).for_each(|_| room.edit(|tournament| tournament.reveal_prize(false)));
    let page = room.see("/", "Third place").body;
    let (latest, _) = page.split_once("Alla · First place").unwrap();
    assert!(latest.contains(&third) && !page.contains("Second place"), "{page}");
    room.edit(|tournament| tournament.reveal_prize(true));
    room.see("/", "Final standings");
    room.see("/pairings", "Bronze");
}

#[test]
fn during_a_final_no_page_has_the_team_in_third_place_in_a_table() {
    let teams = ["Tornen", "Löparna", "Bönderna", "Damerna"];
    let room = Room::unpaired(System::Swiss, "Lucia", &teams);
    let mut stages = vec![StagePlan::new(System::Swiss), StagePlan::finals(System::Knockout, [2])];
    stages[0].rounds = Some(1);
    room.edit(|tournament| tournament.set_stages(stages));
    room.set(|settings| settings.prize_giving = true);
    room.pair();
    room.finish_round();
    room.pair();
    room.settle();
    for page in room.shown_to_the_room() {
        let has_place =
            ["<table", "\"rank\"", "card figures"].iter().any(|mark| page.contains(mark));
        assert!(!has_place, "{page}");
    }
    room.see("/standings", "follow the prize-giving");
}
