//! A form that was left open while the tournament changed under it.
#![cfg(test)]

use app::{Change, Command, Error, Given, ResultEntry, Seen, Session};
use language::Language;
use tournament::{
    Board, Category, Colour, Criterion, Format, Incident, PairRequest, PlayerForm, Refusal, Remedy,
    Ruling, Settings, TeamForm, Tournament,
};

/// What a form shows, and the command that it sends, in one of several variants.
type Form = fn(&Tournament, u32) -> (Seen, Change);

const FORMS: [Form; 4] = [
    |tournament, variant| {
        let (team, form) =
            (tournament.entrants[1].id, tournament.team_form(&tournament.entrants[1]));
        let mut typed = form.clone();
        typed.tag = format!("Tag {variant}");
        (
            Seen::Team { team, form: form.into() },
            Change::EditTeam { team, form: typed, from: None, former: Vec::new() },
        )
    },
    |tournament, variant| {
        let (player, form) = (
            tournament.unteamed().next().unwrap().id,
            tournament.unteamed().next().unwrap().form(),
        );
        let typed = PlayerForm::named(format!("Player {variant}"));
        (Seen::Player { player, form }, Change::EditPlayer { player, form: typed })
    },
    |tournament, variant| {
        let (stages, mut typed) = (tournament.stage_plans(), tournament.stage_plans());
        typed[0].rounds = Some(variant);
        (Seen::Stages { stages }, Change::SetStages { stages: typed })
    },
    |tournament, variant| {
        let criterion = Criterion::RatingBelow { rating: 1500 };
        let typed = vec![Category::new(format!("Class {variant}"), criterion, 1)];
        let categories = tournament.categories.clone();
        (Seen::Categories { categories }, Change::SetCategories { categories: typed })
    },
];

fn add_team(name: &str) -> Change {
    let players = [1, 2].map(|n| PlayerForm::named(format!("{name} {n}")));
    Change::Admit { form: TeamForm::new(name, players), at_door: false }
}

fn evening(folder: &tempfile::TempDir) -> Session {
    let path = folder.path().join("evening.chock");
    let stages = Format::Swiss.stages(8);
    let mut session = Session::create(path, Settings::new("Event"), stages, Some(1)).unwrap();
    let alone =
        Change::Admit { form: TeamForm::of("", [PlayerForm::named("Alva")]), at_door: false };
    for command in [alone, add_team("Tornen"), add_team("Löparna")] {
        session.execute(command, None, Language::English).unwrap();
    }
    session
}

fn save(session: &mut Session, (seen, command): (Seen, Change)) -> Result<(), Error> {
    session.execute(command, Some(seen), Language::English).map(drop)
}

#[test]
fn a_form_does_not_overwrite_what_another_program_saved_while_it_was_open() {
    for (form, noticed) in FORMS.into_iter().flat_map(|form| [(form, false), (form, true)]) {
        let folder = tempfile::tempdir().unwrap();
        let mut window = evening(&folder);
        let mut other = Session::open(window.path()).unwrap();
        let (left_open, quicker) = (form(window.tournament(), 1), form(other.tournament(), 2));
        save(&mut other, quicker).unwrap();
        if noticed {
            window.refresh().unwrap();
        }

        assert!(matches!(save(&mut window, left_open), Err(Error::ChangedMeanwhile)));
        assert_eq!(window.tournament(), other.tournament());

        let opened_again = form(window.tournament(), 1);
        save(&mut window, opened_again).unwrap();
        assert_ne!(window.tournament(), other.tournament());
    }
}

#[test]
fn a_form_does_not_land_on_the_team_that_took_over_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = evening(&folder);
    let left_open = FORMS[0](session.tournament(), 1);
    for command in [Command::Undo, add_team("Springarna").into()] {
        session.execute(command, None, Language::English).unwrap();
    }

    assert!(matches!(save(&mut session, left_open), Err(Error::ChangedMeanwhile)));
    assert_eq!(session.tournament().name(&session.tournament().entrants[1]), "Springarna");
}

#[test]
fn forms_on_different_parts_are_all_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = evening(&folder);
    for form in FORMS.map(|form| form(session.tournament(), 1)) {
        save(&mut session, form).unwrap();
    }
    assert_eq!(session.tournament().stages[0].plan.rounds, Some(1));
    assert_eq!(session.tournament().team_form(&session.tournament().entrants[1]).tag, "Tag 1");
}

#[test]
fn a_ruling_sent_twice_from_the_same_view_scores_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = evening(&folder);
    let pair = Change::Pair { stages: None, request: PairRequest::default() };
    session.execute(pair, None, Language::English).unwrap();
    let round = &session.tournament().rounds[0];
    let key = round.key(&round.matches[0]);
    let ruling = Ruling {
        incident: Incident::IllegalMove,
        offender: Colour::White,
        board: Board::One,
        remedy: Remedy::Resign,
        clock_emptied: false,
        note: String::new(),
        games_before: 0,
    };
    let seen = Seen::Match { key, notation: String::new(), rulings: 0 };
    let click = (seen, Change::RecordRuling { key, ruling });

    save(&mut session, click.clone()).unwrap();
    assert!(matches!(save(&mut session, click), Err(Error::ChangedMeanwhile)));
    assert_eq!(session.tournament().rounds[0].matches[0].result.to_string(), "br");
}

#[test]
fn a_pairing_or_a_result_from_a_stale_view_is_refused_with_its_own_message() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = evening(&folder);
    let mut other = Session::open(window.path()).unwrap();
    let pair = Change::Pair { stages: None, request: PairRequest::default() };
    let pair = (Seen::NextRound { round: 1 }, pair);
    save(&mut other, pair.clone()).unwrap();
    assert!(matches!(save(&mut window, pair), Err(Error::RoundMoved { round: 1 })));

    let key = window.tournament().match_at(1, 1).unwrap();
    let enter = |result: &str| {
        let entries = vec![ResultEntry { key, result: Given::Notation(result.to_owned()) }];
        (Seen::Result { key, notation: String::new() }, Change::SetResults { entries })
    };
    save(&mut other, enter("2-0")).unwrap();
    let refused = save(&mut window, enter("0-2"));
    assert!(matches!(refused, Err(Error::Refused(Refusal::ResultChanged { table: 1 }))));
    assert_eq!(window.tournament().rounds[0].matches[0].result.to_string(), "2-0");
}
