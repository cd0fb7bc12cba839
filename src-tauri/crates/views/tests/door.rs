//! What the door's search finds, offers and marks, and which names complete in a form.
#![cfg(test)]

use language::Language::English;
use tournament::*;
use views::club::KnownPerson;
use views::{Context, DoorRequest, DoorView, PartnersView, Suggestion};

fn born(name: &str, year: u32) -> PlayerForm {
    PlayerForm { birth_year: Some(year), ..PlayerForm::named(name) }
}

fn evening() -> Tournament {
    let mut settings = Settings::new("Test");
    settings.order = Some(Order::Entry);
    let mut evening = Tournament::new(settings, vec![StagePlan::new(System::Swiss)], 1).unwrap();
    for [team, a, b] in [
        ["Wasa SK", "Märta Ek", "Björn Hägg"],
        ["Lussekatterna", "Åsa Öberg", "Erik Lindqvist"],
        ["Gubbängen 21", "Viktor Berg", "Moa Sund"],
        ["Gubbängen 2", "Tor Ek", "Karin Rehn"],
        ["Tornen", "Noor Haddad", "Sixten Åkesson"],
    ] {
        evening.add_team(&TeamForm::new(team, [a, b].map(PlayerForm::named))).unwrap();
    }
    evening
        .sign_up(&[], &[born("Bo Al", 2015), born("Bo Al", 2018), born("Li Berg", 2010)])
        .unwrap();
    evening
}

fn club() -> Vec<KnownPerson> {
    let people = [
        (PlayerForm::named("Bo Hansson"), None),
        (PlayerForm { club: "SK Tornet".into(), ..PlayerForm::named("Hanna Lind") }, Some(2)),
        (PlayerForm::named("Ylva Ek-Östlund"), Some(1)),
        (born("Li Berg", 2010), None),
        (born("Li Berg", 2014), None),
        (PlayerForm::named("Karin Rehn"), None),
    ];
    people.map(|(form, partner)| KnownPerson { form, partner }).into()
}

fn door(evening: &Tournament, search: &str) -> DoorView {
    let request = DoorRequest { search: search.into(), rows: 10, ..DoorRequest::default() };
    DoorView::of(Context::new(English, evening), request, &club(), "2027-12-13".parse().unwrap())
}

/// The rows' titles, with a star on the marked one.
fn found(evening: &Tournament, search: &str) -> String {
    let DoorView { rows, marked, .. } = door(evening, search);
    let star = |key: &String| if marked.as_ref() == Some(key) { "*" } else { "" };
    Vec::from_iter(rows.iter().map(|row| format!("{}{}", star(&row.key), row.title))).join(", ")
}

#[test]
fn the_best_fit_is_marked_and_a_doubt_marks_nobody() {
    let evening = evening();
    for (search, wanted) in [
        ("luss", "*Lussekatterna, Add Luss"),
        ("asa", "*Lussekatterna, Wasa SK, Add Asa"),
        ("gub 2", "*Gubbängen 2, Gubbängen 21, Add Gub 2"),
        ("2", "*Lussekatterna"),
        ("torn", "*Tornen, Add Torn"),
        ("tor", "Gubbängen 2, Tornen, Gubbängen 21, Add Tor"),
        ("tor ek", "*Gubbängen 2, Add Tor Ek"),
        ("katt", "*Lussekatterna, Add Katt"),
        ("åsa ö", "*Lussekatterna, Wasa SK, Add Åsa Ö"),
        ("erik lind", "Lussekatterna, Add Erik Lind"),
        ("ek", "Wasa SK, Gubbängen 2, Lussekatterna, Add Ylva Ek-Östlund, Add Ek"),
        ("bo al", "Bo Al, Bo Al, Add Bo Al"),
        ("Öberg, Åsa", "*Lussekatterna, Add Öberg, Åsa"),
        ("erik lindqvist & åsa öberg", "*Lussekatterna"),
        ("Viktor Sund", "*Add Viktor Sund, Gubbängen 21"),
        ("carl af ek-alm och Mei Lin", "*Add Carl af Ek-Alm & Mei Lin"),
        ("Trion: Ada, Cia & Dan", "*Add Trion: Ada, Cia & Dan"),
        ("hann", "*Add Hanna Lind, Add Hann"),
        ("Karin Rehn & Ny Spelare", "Add Karin Rehn & Ny Spelare, Add Karin Rehn & Ny Spelare"),
        ("Ada Al, Bea Bo", "*Add Ada Al & Bea Bo"),
        ("Li & Jon", "Add Li Berg & Jon, Add Li & Jon"),
        ("x", "Tornen"),
        ("Jon Bok &", ""),
        ("Trion: Ada", ""),
        ("99", ""),
        ("+", ""),
    ] {
        assert_eq!(found(&evening, search), wanted, "{search}");
    }
}

#[test]
fn a_row_lets_in_whom_it_shows() {
    let mut evening = evening();
    let mut admit = |search: &str, nth: usize| {
        let row = door(&evening, search).rows.remove(nth);
        let id = evening.admit(&row.form, row.at_door).unwrap();
        let person = evening.person(id).unwrap();
        assert!(person.checked_in, "{search}");
        (evening.people.len(), person.birth_year, person.club.is_some())
    };
    assert_eq!(admit("luss", 0), (13, None, false));
    assert_eq!(admit("bo al", 1), (13, Some(2018), false));
    assert_eq!(admit("bo al", 2), (14, None, false));
    assert_eq!(admit("hanna lind", 0), (15, None, true));
    assert_eq!(admit("li berg", 2), (16, Some(2014), false));
    assert_eq!(door(&evening, "").count, "1 of 5 teams here · 6 of 16 players");
    let seeking = PartnersView::of(Context::new(English, &evening)).seeking;
    assert_eq!(seeking, ["Bo Al", "Bo Al", "Hanna Lind", "Li Berg"]);

    evening.team_up_all(Partnering::Lot).unwrap();
    let PartnersView { seeking, new_teams } = PartnersView::of(Context::new(English, &evening));
    assert_eq!((seeking.len(), new_teams.len(), evening.unteamed().count()), (0, 2, 2));
}

#[test]
fn an_entry_for_a_later_day_is_not_checked_in() {
    let mut evening = evening();
    let later = [Setting::Date("2027-12-14".parse().ok())];
    evening.set_settings(evening.settings.clone().with(later).unwrap()).unwrap();
    assert_eq!(["Jon Bok", "luss"].map(|text| door(&evening, text).rows[0].at_door), [false, true]);
}

#[test]
fn a_form_completes_from_the_club_less_those_who_have_a_team() {
    let (evening, club) = (evening(), club());
    let names = |typed: &str, beside: Option<&str>| {
        let found = Suggestion::all(&evening, &club, typed, beside.map(PlayerForm::named).as_ref());
        let marks = |own: &Suggestion| {
            ["", "!"][usize::from(own.certain)].to_owned() + ["", "+"][usize::from(own.partner)]
        };
        Vec::from_iter(found.iter().map(|own| format!("{}{}", own.form.name, marks(own))))
            .join(", ")
    };
    for (typed, beside, wanted) in [
        ("han", None, "Bo Hansson, Hanna Lind"),
        ("  LIND  h", None, "Hanna Lind"),
        ("ylva ostlund", None, "Ylva Ek-Östlund"),
        ("hanna lind", None, "Hanna Lind!"),
        ("li berg", None, "Li Berg, Li Berg"),
        ("anna", None, ""),
        ("karin", None, ""),
        ("", None, ""),
        ("", Some("hanna lind"), "Ylva Ek-Östlund+"),
        ("han", Some("Hanna Lind"), "Bo Hansson"),
    ] {
        assert_eq!(names(typed, beside), wanted, "{typed}");
    }
}

#[test]
fn one_member_of_a_team_that_has_left_comes_back_alone() {
    let mut evening = evening();
    evening.withdraw(EntrantId(4), false).unwrap();
    assert_eq!(found(&evening, "gub 2"), "*Gubbängen 2, Gubbängen 21, Add Gub 2");
    let row = door(&evening, "karin").rows.remove(0);
    let karin = evening.admit(&row.form, row.at_door).unwrap();
    assert!(evening.person(karin).unwrap().is_unteamed() && evening.entrants[3].has_withdrawn());
}
