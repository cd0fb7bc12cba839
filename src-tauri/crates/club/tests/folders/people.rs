//! Who is one person, and names that are nearly the same.

use club::NearMiss;
use tournament::*;
use views::club::{Audience, KnownPerson, PersonLine, PersonView};

use crate::folder::*;

/// How many evenings each Bo has, when these have played one each.
fn bos(entries: &[&str]) -> Vec<usize> {
    let evenings = entries.iter().zip(1..).map(|(bo, day)| evening(day, &format!("{bo}+X, Y+Z")));
    let people = PersonLine::all(&Folder::of(evenings).read().people, Audience::Club, ENGLISH);
    people.iter().filter(|line| line.name == "Bo").map(|line| line.events).collect()
}

#[test]
fn a_name_is_one_person_unless_birth_years_differ_or_without_them_clubs() {
    assert_eq!(bos(&["Bo", "BO", " bo "]), [3]);
    assert_eq!(bos(&["Bo/2010@North", "Bo/2010@South", "Bo@south", "Bo"]), [4]);
    assert_eq!(bos(&["Bo/2010@North", "Bo/1980@North"]), [1, 1]);
    assert_eq!(bos(&["Bo@North", "Bo@South", "Bo@north"]), [2, 1]);
    assert_eq!(bos(&["Bo/2010@North", "Bo@South"]), [1, 1]);
    assert_eq!(bos(&["Bo", "Bo/2010", "Bo/1980"]), [2, 1], "a bare name does not join two");
}

#[test]
fn namesakes_at_one_evening_are_two_and_a_guess_between_them_is_pointed_out() {
    let folder = Folder::of([evening(3, "Bo+A, Bo#new+B"), evening(10, "Bo+A, B+C")]);
    let mut table = folder.table(None);
    table.retain(|line| line.contains("Bo"));
    assert_eq!(table, ["1 Bo 20: 10 10", "4 Bo 6: 6 -"]);
    let club = folder.read();
    let doubts = club.doubts(&club.series(None).unwrap(), ENGLISH);
    assert!(doubts.len() == 1 && doubts[0].contains("Bo") && doubts[0].contains("Evening 10"));
}

#[test]
fn a_name_completes_with_the_latest_details_and_the_last_fixed_partner() {
    let mut juniors = entered(17, System::Rotating, "Åsa, Cleo, Dag, Eva");
    play_round(&mut juniors, None);
    let folder = Folder::of([
        evening(3, "Åsa/2012@North+Bo, Cleo+Dag"),
        evening(10, "Åsa/2012@South+Cleo, Bo+Dag"),
        juniors,
    ]);
    let known = KnownPerson::all(&folder.read().people);
    let asa = known.iter().find(|person| person.form.name == "Åsa").unwrap();
    assert_eq!(asa.form, player("Åsa/2012@South"));
    assert_eq!(known[asa.partner.unwrap()].form.name, "Cleo");
    assert_eq!(known.last().unwrap().form.name, "Bo", "he was seen the longest ago");
}

#[test]
fn a_page_has_events_places_and_partners_the_latest_first() {
    let club = Folder::of([evening(3, "Åsa+Bo+Eva, C+D"), evening(10, "C+Bo, Åsa+D")]).read();
    let key = &club.people.all.iter().find(|person| person.name == "Åsa").unwrap().key;
    let page = PersonView::of(&club.people, key, ENGLISH).unwrap();
    let lines = page.events.iter().map(|one| (&*one.place, one.partners.as_deref().unwrap()));
    let wanted = [("Place 2 of 2", "With D"), ("Place 1 of 2", "With Bo and Eva")];
    assert_eq!(Vec::from_iter(lines), wanted);
    assert_eq!((page.line.events, page.line.wins), (2, 1));
}

#[test]
fn a_near_miss_is_only_for_two_who_could_be_one() {
    let club = Folder::of([
        evening(3, "Bo Andersson+Hanna Ek, Hanne Ek+Johan Berg/1980"),
        evening(10, "Bo Anderson+X, Y+Johan Borg/2012"),
        evening(17, "Bo Andersson+X, Y+Z"),
    ])
    .read();
    let misses = NearMiss::all(&club, &club.series(None).unwrap(), ENGLISH);
    let [NearMiss { corrections: [likely, other], .. }] = &misses[..] else { panic!("{misses:?}") };
    assert_eq!((&*likely.from, &*likely.to), ("Bo Anderson", "Bo Andersson"));
    assert!(likely.places.len() == 1 && likely.places[0].file.ends_with("2.chock"));
    assert_eq!(other.places.len(), 2);
}

#[test]
fn any_player_can_be_respelt() {
    let mut night = entered(3, System::RoundRobin, "A+B+T, C+D, E+F, Alone");
    play_round(&mut night, None);
    night.edit_team(EntrantId(1), &TeamForm::new("", ["A", "Sub"].map(player)), None).unwrap();
    let before: Vec<_> =
        night.people.iter().map(|one| (one.id, format!("{}x", one.name))).collect();
    before
        .iter()
        .for_each(|(id, name)| _ = night.edit_player(*id, &PlayerForm::named(name)).unwrap());
    assert_eq!(
        Vec::from_iter(night.people.iter().map(|one| (one.id, one.name.to_string()))),
        before
    );
}

#[test]
fn an_entry_that_never_played_does_not_hide_a_near_miss() {
    let mut later = entered(10, System::RoundRobin, "Bo Andersson+A, Y+Z, Bo Anderson+B");
    later.withdraw(EntrantId(1), false).unwrap();
    let club = Folder::of([evening(3, "Bo Andersson+A, Y+Z"), played(later)]).read();
    assert_eq!(NearMiss::all(&club, &club.series(None).unwrap(), ENGLISH).len(), 1);
}

#[test]
fn namesakes_whom_only_their_clubs_tell_apart_are_pointed_out() {
    let doubts = |first: &str, second: &str| {
        let club = Folder::of([evening(3, first), evening(10, second)]).read();
        club.doubts(&club.series(None).unwrap(), ENGLISH)
    };
    let told = doubts("Bo@Wasa SK+A, Y+Z", "Bo@Wasa+A, Y+Z");
    assert!(told.len() == 1 && told[0].contains("Wasa SK and Wasa"), "{told:?}");
    assert!(doubts("Bo/2010@North+A, Y+Z", "Bo/1980@South+A, Y+Z").is_empty());
    assert!(doubts("Bo@North+A, Bo@South+Z", "B+A, Y+Z").is_empty());
}
