//! Two programs on one file, of which one has not yet seen what the other did.
#![cfg(test)]

use app::{Command, Error, Session};
use language::Language;
use tournament::{Category, Criterion, Format, PlayerForm, Settings, TeamForm, TeamId, Tournament};

/// Makes a command from what a session sees, in one of several variants.
type Edit = fn(&Tournament, u32) -> Command;

fn first_team(tournament: &Tournament) -> (TeamId, TeamForm) {
    (tournament.teams[0].id, tournament.teams[0].form())
}

const EDITS: [Edit; 4] = [
    |tournament, variant| {
        let mut settings = tournament.settings.clone();
        settings.name = format!("Event {variant}");
        Command::SetSettings { settings }
    },
    |tournament, variant| {
        let mut stages = tournament.stage_plans();
        stages[0].rounds = Some(variant);
        Command::SetStages { stages }
    },
    |tournament, variant| {
        let mut categories = tournament.categories.clone();
        let criterion = Criterion::RatingBelow { rating: 1500 };
        categories.push(Category::new(format!("Class {variant}"), criterion, 1));
        Command::SetCategories { categories }
    },
    |tournament, variant| {
        let (team, mut form) = first_team(tournament);
        form.tag = format!("Tag {variant}");
        Command::EditTeam { team, form }
    },
];

fn two_sessions(folder: &tempfile::TempDir) -> [Session; 2] {
    let path = folder.path().join("evening.chock");
    let stages = Format::Swiss.stages(8);
    let mut first = Session::create(&path, Settings::new("Event"), stages, Some(1)).unwrap();
    let form = TeamForm::new("Tornen", ["Alva", "Birk"].map(PlayerForm::named));
    first.execute(Command::AddTeam { form }, Language::English).unwrap();
    [first, Session::open(path).unwrap()]
}

fn edit(session: &mut Session, make: Edit, variant: u32) -> Result<(), Error> {
    session.execute(make(session.tournament(), variant), Language::English).map(drop)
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
    edit(&mut second, EDITS[3], 2).unwrap();

    assert_eq!(second.tournament().settings.name, "Event 1");
    assert_eq!(first_team(second.tournament()).1.tag, "Tag 2");
}
