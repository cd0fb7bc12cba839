//! What is asked once for a list, the cells that the user types, and what a newer copy remembers.

use signups::RowStatus::{self, *};
use signups::{Answer::*, TypedCell};

use super::*;

fn import(tournament: &mut Tournament, list: &str, choices: &Choices) -> Reading {
    let reading = signups::read(list.as_bytes(), choices, tournament, 2026).unwrap();
    reading.add_to(tournament).unwrap();
    reading
}

fn statuses(reading: &Reading) -> Vec<RowStatus> {
    reading.rows.iter().map(|row| row.status.clone()).collect()
}

fn typed(cells: &[(&str, u32, &str)]) -> Choices {
    let cell = |&(column, row, text): &(&str, u32, &str)| TypedCell {
        column: column.into(),
        row,
        text: text.into(),
    };
    Choices { cells: cells.iter().map(cell).collect(), ..Choices::default() }
}

#[test]
fn a_question_is_asked_once_and_its_answer_holds_for_every_row() {
    let ask = |list: &str, topic: Topic, example: &str, answers: &[(Answer, &str)]| {
        let reading = read(list);
        let [question] = &reading.questions[..] else { panic!("{list}: {:?}", reading.questions) };
        assert_eq!((question.topic, &*question.text), (topic, example));
        assert_eq!(reading.refusal, Some(ListError::Unanswered { topic, text: example.into() }));
        for &(answer, wanted) in answers {
            assert_eq!(summary(&read_with(list, &answered(topic, answer)).unwrap()), wanted);
        }
    };
    ask(
        "Åsa Ek (2011)\nBo Ek (SK A, 2014)",
        Topic::Figures,
        "2011",
        &[(Born, "Åsa Ek [2011] | Bo Ek [SK A 2014]"), (Ignore, "Åsa Ek | Bo Ek [SK A]")],
    );
    ask(
        "Tuva-Olle 9\nSelma-Idris 7",
        Topic::Joined,
        "Tuva-Olle",
        &[(Two, ": Tuva & Olle | : Selma & Idris"), (One, "Tuva-Olle | Selma-Idris")],
    );
    ask("Kim, Robin", Topic::Joined, "Kim, Robin", &[(Two, ": Kim & Robin"), (One, "Robin Kim")]);
    ask(
        "Åsa Ek\nBo Ek\n\nLi Ek\nAl Ek",
        Topic::Joined,
        "Åsa Ek & Bo Ek",
        &[(Two, ": Åsa Ek & Bo Ek | : Li Ek & Al Ek"), (One, "Åsa Ek | Bo Ek | Li Ek | Al Ek")],
    );
    ask(
        "Erik\nTuva\nErik",
        Topic::Repeats,
        "Erik",
        &[(Two, "Erik | Tuva | Erik"), (One, "Erik | Tuva")],
    );
    ask(
        "Åsa Ek & Bo Ek\nLi Ek & Al Ek\nLimhamn:\nIa Ek & My Ek\nIda Ek & Per Ek",
        Topic::Subheadings,
        "Limhamn",
        &[
            (
                Category,
                ": Åsa Ek & Bo Ek | : Li Ek & Al Ek | : Ia Ek & My Ek #Limhamn | : Ida Ek & Per Ek #Limhamn",
            ),
            (Absent, ": Åsa Ek & Bo Ek | : Li Ek & Al Ek"),
        ],
    );
}

#[test]
fn years_and_ratings_are_told_apart_by_the_answer() {
    for (answer, wanted) in [(Born, (None, Some(2011))), (Rating, (Some(2011), None))] {
        let reading = read_with("Leo Falk (2011)", &answered(Topic::Figures, answer)).unwrap();
        let leo = &reading.new_players()[0];
        assert_eq!((leo.rating, leo.birth_year), wanted);
    }
}

#[test]
fn a_newer_copy_is_not_asked_about_again() {
    let mut tournament = empty();
    import(&mut tournament, "Åsa Ek (2011)", &answered(Topic::Figures, Born));
    let newer = import(&mut tournament, "Åsa Ek (2011)\nBo Ek (2014)", &Choices::default());
    assert_eq!(newer.new_players()[0].birth_year, Some(2014));

    import(&mut tournament, "Erik\nErik", &answered(Topic::Repeats, Two));
    let newer = import(&mut tournament, "Erik\nErik\nErik", &Choices::default());
    assert_eq!(statuses(&newer), [Known, Known, NewPlayer]);
}

#[test]
fn any_cell_can_be_typed_over() {
    let list = "Lag;Spelare 1;Spelare 2;Rating\nTornen;Åsa Ek;min bror;1500-1600\nHästarna;;;";
    let choices = typed(&[("C", 2, "Bo Ek"), ("D", 2, ""), ("B", 3, " Li  Ek"), ("C", 3, "Al Ek")]);
    assert_eq!(
        summary(&read_with(list, &choices).unwrap()),
        "Tornen: Åsa Ek & Bo Ek | Hästarna: Li Ek & Al Ek"
    );

    let line = "Tornen: Åsa Ek & Bo Ek\nVi vill också anmäla Li Ek och Al Ek.";
    let choices = typed(&[("B", 2, "Li Ek"), ("C", 2, "Al Ek")]);
    assert_eq!(
        summary(&read_with(line, &choices).unwrap()),
        "Tornen: Åsa Ek & Bo Ek | : Li Ek & Al Ek"
    );
    assert_eq!(read_with(line, &typed(&[("B", 9, "")])), Err(ListError::NoSuchRow { row: 9 }));
}

#[test]
fn what_was_left_out_or_answered_stays_so_in_the_next_copy() {
    let list = "Namn;Partner\nÅsa Ek;Bo Ek\nLi Ek;min bror\nIa Ek;My Ek\nIda Ek;Pre Ek";
    let mut tournament = empty();
    let choices = Choices { skip: [2].into(), alone: [3].into(), ..typed(&[("B", 5, "Per Ek")]) };
    import(&mut tournament, list, &choices);

    let newer = list.replace("Partner\n", "Partner\nEva Ek;Ulf Ek\n");
    let reading = import(&mut tournament, &newer, &Choices::default());
    assert_eq!(statuses(&reading), [Heading, NewTeam, LeftOutBefore, Known, Known, ImportedBefore]);

    let wanted = Choices { accept: [3].into(), ..Choices::default() };
    assert_eq!(summary(&import(&mut tournament, &newer, &wanted)), ": Åsa Ek & Bo Ek");
    assert_eq!(statuses(&import(&mut tournament, &newer, &Choices::default()))[2], Known);
}

#[test]
fn a_row_that_the_list_corrects_is_no_longer_held_to_what_was_typed() {
    let mut tournament = empty();
    import(&mut tournament, "Lag;Namn\nTornne;Per Holm", &typed(&[("A", 2, "Tornen")]));
    let newer =
        import(&mut tournament, "Lag;Namn\nTornen;Per Holm\nTornen;Bo Ek", &Choices::default());
    assert_eq!(summary(&newer), "Tornen: Per Holm & Bo Ek");
}

#[test]
fn a_row_is_known_again_by_who_it_names() {
    let after_skipping = |first: &str, newer: &str| {
        let mut tournament = empty();
        import(&mut tournament, first, &Choices { skip: [2].into(), ..Choices::default() });
        summary(&signups::read(newer.as_bytes(), &Choices::default(), &tournament, 2026).unwrap())
    };
    assert_eq!(
        after_skipping("Namn;Född\nErik Lund;1970", "Namn;Född\nErik Lund;2014"),
        "Erik Lund [2014]"
    );
    assert_eq!(after_skipping("Lag;Namn\nB;Olle", "Lag;Namn\nC;Olle\nC;Bo"), "C: Olle & Bo");
    assert_eq!(after_skipping("Hej\nÅsa Ek & Bo Ek", "Tornen: Bo Ek & Åsa Ek"), "");
}

#[test]
fn a_subheading_can_be_made_a_player_left_out_or_typed_over() {
    let (list, none) = ("Åsa Ek\nBo Ek\nArjun\nLi Ek\nAl Ek\nIa Ek", Choices::default);
    assert!(read(list).refusal.is_some());
    for (choices, wanted) in [
        (
            Choices { accept: [3].into(), ..none() },
            "Åsa Ek | Bo Ek | Arjun | Li Ek | Al Ek | Ia Ek",
        ),
        (Choices { skip: [3].into(), ..none() }, "Åsa Ek | Bo Ek | Li Ek | Al Ek | Ia Ek"),
        (typed(&[("B", 3, "Arjun Patel")]), "Åsa Ek | Bo Ek | Arjun Patel | Li Ek | Al Ek | Ia Ek"),
        (typed(&[("B", 3, "Återbud")]), "Åsa Ek | Bo Ek"),
    ] {
        assert_eq!(summary(&read_with(list, &choices).unwrap()), wanted);
    }
}

#[test]
fn a_new_subheading_is_asked_about_again() {
    let (list, mut tournament) = ("Wasa:\nÅsa\nSolna:\nBo\nFarsta:\nLi", empty());
    import(&mut tournament, list, &answered(Topic::Subheadings, Club));
    let newer = format!("{list}\nBorta:\nAl");
    let reading = signups::read(newer.as_bytes(), &Choices::default(), &tournament, 2026).unwrap();
    assert!(matches!(reading.refusal, Some(ListError::Unanswered { .. })));
}

#[test]
fn to_leave_out_a_repeated_row_says_nothing_against_its_players() {
    let (list, mut tournament) = ("Åsa Ek & Bo Ek\nÅsa Ek & Bo Ek", empty());
    import(&mut tournament, list, &Choices { skip: [2].into(), ..Choices::default() });
    assert_eq!(statuses(&import(&mut tournament, list, &Choices::default())), [Known, Known]);
}
