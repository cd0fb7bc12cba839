//! Two programs on one file, of which one has not yet seen what the other did.
#![cfg(test)]

use app::{Change, Error, Session};
use language::Language;
use tournament::{
    Category, Criterion, EntrantId, Format, PlayerForm, Setting, Settings, TeamForm, Tournament,
};

/// Makes a command from what a session sees, in one of several variants.
type Edit = fn(&Tournament, u32) -> Change;

fn first_team(tournament: &Tournament) -> (EntrantId, TeamForm) {
    (tournament.entrants[0].id, tournament.team_form(&tournament.entrants[0]))
}

const EDITS: [Edit; 3] = [
    |tournament, variant| {
        let mut stages = tournament.stage_plans();
        stages[0].rounds = Some(variant);
        Change::SetStages { stages }
    },
    |tournament, variant| {
        let mut categories = tournament.categories.clone();
        let criterion = Criterion::RatingBelow { rating: 1500 };
        categories.push(Category::new(format!("Class {variant}"), criterion, 1));
        Change::SetCategories { categories }
    },
    |tournament, variant| {
        let (team, mut form) = first_team(tournament);
        form.tag = format!("Tag {variant}");
        Change::EditTeam { team, form, from: None, former: Vec::new() }
    },
];

fn two_sessions(folder: &tempfile::TempDir) -> [Session; 2] {
    let path = folder.path().join("evening.chock");
    let stages = Format::Swiss.stages(8);
    let mut first = Session::create(&path, Settings::new("Event"), stages, Some(1)).unwrap();
    let form = TeamForm::new("Tornen", ["Alva", "Birk"].map(PlayerForm::named));
    first.execute(Change::Admit { form, at_door: false }, None, Language::English).unwrap();
    [first, Session::open(path).unwrap()]
}

fn edit(session: &mut Session, make: Edit, variant: u32) -> Result<(), Error> {
    session.execute(make(session.tournament(), variant), None, Language::English).map(drop)
}

#[test]
fn a_part_changed_elsewhere_is_not_overwritten_until_it_has_been_read_again() {
    for make in EDITS {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = two_sessions(&folder);
        edit(&mut first, make, 1).unwrap();

        assert!(matches!(edit(&mut second, make, 2), Err(Error::ChangedMeanwhile)));
        assert_eq!(Session::open(first.path()).unwrap().tournament(), first.tournament());

        edit(&mut second, make, 2).unwrap();
        assert_ne!(second.tournament(), first.tournament());
    }
}

#[test]
fn changes_to_different_parts_are_both_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = two_sessions(&folder);
    edit(&mut first, EDITS[0], 1).unwrap();
    edit(&mut second, EDITS[2], 2).unwrap();

    assert_eq!(second.tournament().stages[0].plan.rounds, Some(1));
    assert_eq!(first_team(second.tournament()).1.tag, "Tag 2");
}

#[test]
fn a_setting_leaves_those_that_another_program_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = two_sessions(&folder);
    edit(&mut first, |_, n| Change::Set { settings: vec![Setting::Minutes(n)] }, 7).unwrap();
    edit(&mut second, |_, n| Change::Set { settings: vec![Setting::Target(n)] }, 4).unwrap();

    let rules = second.tournament().settings.rules;
    assert_eq!((rules.minutes, rules.target()), (7, 4));
}
