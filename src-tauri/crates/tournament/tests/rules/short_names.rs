//! Short names, of players and within the names of teams.

use tournament::*;

use crate::evening::*;

fn short(names: &[&str]) -> Vec<String> {
    ShortNames::of(names.iter().map(|&name| (name, None))).names
}

#[test]
fn a_name_keeps_its_given_name_however_it_was_typed() {
    for (typed, shown) in [
        ("Åsa Öberg", "Åsa Ö."),
        ("åsa öberg", "åsa Ö."),
        ("Öberg, Åsa", "Åsa Ö."),
        ("ÖBERG Åsa", "Åsa Ö."),
        ("ÅSA ÖBERG", "ÅSA Ö."),
        ("Anna-Karin Wennerström-Wallenberg", "Anna-Karin W."),
        ("Maria Garcia Lopez", "Maria G. L."),
        ("Carl af Ek", "Carl E."),
        ("Minh Le", "Minh L."),
        ("Bo Ek, Jr", "Bo E."),
        ("Å. Öberg", "Å. Ö."),
        ("Åsa Ö.", "Åsa Ö."),
        ("EK Åsa", "Åsa E."),
        ("EK Zora", "E. Z."),
        ("OLLE Brisk", "O. B."),
        ("von Sydow Max", "Max S."),
        ("Hägg Björn", "Björn H."),
        ("Andersson Karl Johan", "Karl A. J."),
        ("Öberg Zora", "Ö. Z."),
        ("Åsa, Öberg", "Å. Ö."),
        ("Zora Brisk", "Zora B."),
        ("Brisk Olle", "B. O."),
        ("Hodan Ali", "Hodan A."),
        ("Mohamed Ali", "Mohamed A."),
        ("Hägg Ali", "Ali H."),
        ("Thorén Zora", "T. Z."),
        ("Alva Ek 2014", "Alva E."),
        ("Liam Rehn -15", "Liam R."),
        ("Tuva (9 år)", "Tuva"),
        ("Tuva 2016", "Tuva"),
        ("Alva Svensson 4B", "Alva S."),
        ("Ollebrisk", "Olle B."),
        ("ÅsaÖberg", "Åsa Ö."),
        ("ZoraBrisk", "Zora B."),
        ("åsa.öberg", "åsa Ö."),
        ("Åsa_Öberg", "Åsa Ö."),
        ("Åsa-Öberg", "Åsa Ö."),
        ("asaoberg", "asa O."),
        ("ERIKHOLM", "ERIK H."),
        ("öbergåsa", "åsa Ö."),
        ("ollebrisk", "olle B."),
        ("zlatanibrahimovic", "Z."),
        ("Öberg", "Ö."),
        ("Eriksson", "E."),
        ("王小明", "小明"),
        ("王 小明", "小明"),
        ("Ian McKay", "Ian M."),
        ("Anna-Karin", "Anna-Karin"),
        ("Zora", "Zora"),
        ("Johanna", "Johanna"),
        ("Bo", "Bo"),
        ("Bo 2", "Bo 2"),
        ("★", "?"),
    ] {
        assert_eq!(short(&[typed]), [shown], "{typed}");
    }
}

#[test]
fn a_given_name_by_itself_stays_whole() {
    let names = "Annabella Annalena Annelise Elisabet Evangelina Leonardo Benedikt Maximiliam \
        Franciska Abdulrahman Lill-Anna Bodil Zlatan";
    names.split_whitespace().for_each(|name| assert_eq!(short(&[name]), [name]));
}

#[test]
fn the_other_names_tell_how_an_unknown_one_was_typed() {
    let list = ["Hägg Björn", "Brisk Olle", "Öberg Åsa", "Kowalczyk Wojtek"];
    assert_eq!(short(&list), ["Björn H.", "Olle B.", "Åsa Ö.", "Wojtek K."]);
    assert_eq!(short(&["Olle Brisk", "Brisk Zora", "Brisk"]), ["Olle B.", "B. Z.", "B."]);
}

#[test]
fn a_club_loses_anybodys_surname_and_is_the_same_for_all_in_it() {
    let club = Some("Hos Öberg");
    let people = [("Erik Holm", club), ("Åsa Öberg", None), ("Bo Al", Some("SK Rockaden"))];
    let stockholm = ShortNames::of([("Erik Holm", Some("Stockholms SS"))]).clubs;
    assert_eq!(stockholm, [Some("Stockholms SS".into())]);
    let clubs = ShortNames::of(people).clubs;
    assert_eq!(clubs, [Some("Hos Ö.".into()), None, Some("SK Rockaden".into())]);
}

#[test]
fn namesakes_are_told_apart_by_letters_then_clubs_then_numbers() {
    let three = short(&["Åsa Öberg", "Åsa Östlund", "Åsa Ösmark", "Bo Öberg"]);
    assert_eq!(three, ["Åsa Öb.", "Åsa Öst.", "Åsa Ösm.", "Bo Ö."]);
    // More letters would spell a short surname out.
    assert_eq!(short(&["Bo Ek", "Bo Ed"]), ["Bo E. (1)", "Bo E. (2)"]);
    let clubs = [("Bo Andersson", Some("SK Rockaden")), ("Bo Anderson", Some("Familjen Anderson"))];
    assert_eq!(ShortNames::of(clubs).names, ["Bo A. (SK Rockaden)", "Bo A. (Familjen A.)"]);
}

#[test]
fn a_teams_name_loses_its_surnames_and_nothing_else() {
    let teams = [
        ("Team OBERG", ["Åsa Öberg", "Per Ek"], "Team O."),
        ("Lindqvistarna", ["Erik Lindqvist", "Noor Haddad"], "Erik L. & Noor H."),
        ("Haddads fanklubb", ["Cleo Alm", "Dag Nyman"], "H. fanklubb"),
        ("Ekorrarna", ["Eir Ek", "Frej Sand"], "Ekorrarna"),
        ("Lag Holm/Strand", ["Gun Holm", "Hans Strand"], "Lag H./S."),
        ("Dahl & Replaced", ["Eva Dahl", "Nea Sen"], "Eva D. & Nea S."),
        ("Rehn och Olle", ["Tuva Rehn", "Olle Brisk"], "R. och Olle"),
        ("TeamWu", ["Jo Wu", "Li Xu"], "TeamW."),
        ("NgOh", ["Al Ng", "Bo Oh"], "Al N. & Bo O."),
        ("Lag McKay", ["Ian McKay", "Una McKay"], "Lag M."),
        ("Almarna", ["Tim Alm", "Kim Alm"], "Tim A. & Kim A."),
        ("Vilda Ekgänget", ["Moa Ek", "Bo Ek"], "Vilda E."),
        ("B", ["Pia Ny", "Per Ny"], "B"),
        ("Superask", ["Siv Ask", "Tor Ny"], "SuperA."),
        ("Maskarna", ["Ulf Ask", "Vera Ny"], "Maskarna"),
        ("Familjen Svensson", ["Ylva", "Åke"], "Familjen S."),
        ("Falkarna", ["Wilma", "Örjan"], "Falkarna"),
        ("Lag Berg", ["Ida Berg", "Jon Berg"], "Lag B. (1)"),
        ("Lag Blom", ["Kim Blom", "Liv Blom"], "Lag B. (2)"),
        ("", ["Mia Roos", "Nils Wahl"], "Mia R. & Nils W."),
    ];
    let mut t = swiss(1, 0);
    for (name, players, _) in teams {
        t.add_team(&TeamForm::new(name, players.map(PlayerForm::named))).unwrap();
    }
    let public = PublicTournament::of(&t);
    assert_eq!(
        Vec::from_iter(public.shown().entrants.iter().map(|team| public.shown().name(team))),
        teams.map(|team| team.2)
    );

    let mut settings = t.settings.clone();
    settings.short_names = false;
    t.set_settings(settings).unwrap();
    assert_eq!(*PublicTournament::of(&t).shown(), t);
    assert!(t.again("Next", None, 1).unwrap().settings.short_names);
}
