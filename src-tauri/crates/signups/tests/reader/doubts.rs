//! What may be misread is asked about, and the user's answer settles it.

use signups::{Doubt, Meaning, Remark};

use super::*;

/// Each list with the row in doubt and the start of the doubt's name, or `""` for no doubt.
#[track_caller]
fn assert_doubts<L: AsRef<str>>(cases: &[(L, &str)]) {
    let wrong = cases.iter().filter_map(|(list, wanted)| {
        let reading = read(list.as_ref());
        let doubts = reading.rows.iter().filter_map(|row| {
            let doubt = format!("{:?}", row.doubt.as_ref()?);
            Some(format!("{} {}", row.number, doubt.split(' ').next()?))
        });
        let got = doubts.collect::<Vec<_>>().join(", ");
        let is_right = got == *wanted && reading.refusal.is_none() == wanted.is_empty();
        (!is_right).then(|| format!("{:?}\n    got {got}: {}\n", list.as_ref(), summary(&reading)))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}

fn with_partner(partner: &str) -> String {
    format!("Ditt namn;Partner\nTuva Rehn;Olle Brisk\nEva Gran;\"{partner}\"")
}

#[test]
fn a_partner_must_have_a_name() {
    let sentences = [
        "min bror",
        "Min bror",
        "Återkommer",
        "meddelas senare",
        "Ingen aning",
        "Olle om han kan",
        "Bo Ek?",
        "Kanske",
        "to be decided",
        "Not sure",
        "Happy to be paired up",
        "Para ihop mig",
        "Se ovan",
        "Hittar på plats",
        "Tilldelas",
    ];
    assert_doubts(&sentences.map(|text| (with_partner(text), "3 Sentence")));
    assert_doubts(
        &[
            ("Bo Ek (kanske)", "3 Note"),
            ("481203", "3 Number"),
            ("070-123 45 67", "3 Number"),
            ("bo@example.org", "3 Number"),
            ("Partner", "3 Label"),
            ("<b>Bo Ek</b>", "3 Markup"),
            ("**Bo Ek**", "3 Markup"),
            ("#REF!", "3 Markup"),
            ("Bo Ek Selma Kvarn", "3 SeveralNames"),
        ]
        .map(|(text, doubt)| (with_partner(text), doubt)),
    );
    assert_doubts(&[
        ("Lag;Spelare 1;Spelare 2\nTornen;481203;502277", "2 Number"),
        ("Lag;Spelare 1;Spelare 2\n<b> 1;Alva 1;Birk 1\n<i>?</i>;Alva 2;Birk 2", ""),
    ]);
}

#[test]
fn to_come_alone_is_an_answer_and_no_doubt() {
    let answers =
        ["kommer ensam", "Spelar med vem som helst", "Coming alone", "anyone is fine", "lottad"];
    assert_reads(&answers.map(|text| (with_partner(text), ": Tuva Rehn & Olle Brisk | Eva Gran")));
}

#[test]
fn a_labelled_line_is_no_player() {
    let below = |line: &str| format!("Tornen: Åsa Öberg & Erik Lindqvist\n\n{line}");
    let known = [
        "Arbiter: Gun Berg",
        "Plats: Ekby Bibliotek",
        "Chief arbiter: Gun Berg",
        "Tävlingsledare: Bo Ek",
    ];
    assert_reads(&known.map(|line| (below(line), TORNEN)));
    assert_doubts(&[
        (below("Speaker: Gun Berg"), "3 Label"),
        (below("Sponsor: Ekby Bageri"), "3 Label"),
        (below("Domare: Gun Berg och Bo Ek"), "3 Label"),
        (below("Domare Gun Berg"), "3 Label"),
        (below("Li Ek & Al Ek\nVälkomna"), "4 Label"),
        (below("Gun Berg - Limhamn"), "3 Misfit"),
        (below("Blixten: Gun Berg (söker partner)"), ""),
        ("Lag;Namn\nTornen;Åsa Ek\nTornen;Bo Ek\nDomare:;Gun Berg".into(), "4 Label"),
        ("Ekipage;Sekundant\nTuva Rehn;Olle Brisk\nSelma Kvarn;Idris Noor".into(), "1 Label"),
    ]);
}

#[test]
fn no_sign_up_is_dropped_in_silence() {
    let table =
        |row: &str| format!("Nr;Lag;Spelare 1;Spelare 2;Övrigt\n1;Tornen;Åsa Ek;Bo Ek;\n{row}");
    let typed = |line: &str| format!("1. Åsa Ek & Bo Ek\n2. Li Ek & Al Ek\n{line}");
    assert_doubts(&[
        (table("2;Hästarna;;;"), "3 Unread"),
        (table("2;;;;Selma Kvarn och Idris Noor"), "3 Unread"),
        (table(";Selma Kvarn & Idris Noor;;;"), "3 Unread"),
        (table("2;;;;"), ""),
        (table("2;Lag 2;;;"), ""),
        (table("Juniorer;;;;"), ""),
        (table("Listan uppdaterades i går kväll;;;;"), ""),
        (table("Domare: Gun Berg;;;;"), ""),
        (typed("3. Selma Kvarn och Idris Noor kommer lite senare på kvällen"), "3 Note"),
        (typed("Vi vill också anmäla Greta Falk, som kommer själv."), "3 Unread"),
        (typed("Mvh\nKarin Berg\nPS Selma Kvarn och Idris Noor kommer också"), "5 Unread"),
        (typed("Greta Falk?"), "3 Unread"),
        (typed("Zubin Qureshi?"), "3 Unread"),
        (typed("3. Greta Falk & Nils Ek (Nils sjuk)"), "3 Note"),
        (typed("Ring gärna Karin Berg om något är oklart."), ""),
        (typed("Vi tar med fika.\nMvh Karin Berg\nOrdförande, Ekby SS"), ""),
        ("Tuva Rehn;Olle Brisk\nSpelare 1;Spelare 2\nÅsa Ek;Bo Ek".into(), "1 Unread"),
    ]);
}

#[test]
fn a_line_that_does_not_fit_the_pattern_is_a_doubt() {
    assert_doubts(&[
        ("Åsa Ek, Bo Ek\nLi Ek, Al Ek\nNils Ask, xiao wang", "3 Misfit"),
        ("Åsa Ek\nAnna Berg SASS 1850", "2 Misfit"),
        ("Namn\n\u{1b}[32mÅsa Ek\u{1b}[0m", "2 Markup"),
        ("Åsa Ek\nBo Dahl (partner Wei Zhang)", "2 Note"),
        ("Åsa Ek Wasa SK 1850\nErik Lund Kristallen 1720\nKarin Ek Solna SS 1600", "2 Misfit"),
    ]);
}

#[test]
fn a_pair_among_single_players_may_be_one_name() {
    let list = |name: &str| format!("Nr;Namn\n1;Tuva Rehn\n2;{name}\n3;Olle Brisk");
    assert_doubts(&[(list("Mei/May Wong"), "3 Label"), (list("Åsa Ek / Bo Ek"), "")]);
}

#[test]
fn a_doubt_is_settled_by_accepting_skipping_or_reading_one_player() {
    let list = with_partner("min bror");
    let doubt = Doubt::Sentence { text: "min bror".into() };
    assert_eq!(problem(&list), (3, Problem::Doubted { doubt }));
    let answered = |answer: fn(&mut Choices)| {
        let mut choices = Choices::default();
        answer(&mut choices);
        read_with(&list, &choices).unwrap()
    };
    let first = ": Tuva Rehn & Olle Brisk";
    assert_eq!(
        summary(&answered(|c| c.accept = [3].into())),
        format!("{first} | : Eva Gran & min bror")
    );
    assert_eq!(summary(&answered(|c| c.skip = [3].into())), first);
    let alone = answered(|c| c.alone = [3].into());
    assert_eq!(summary(&alone), format!("{first} | Eva Gran"));
    assert_eq!(alone.rows[2].remarks, [Remark::NotKept { text: "min bror".into() }]);
}

#[test]
fn any_row_can_be_a_player_without_a_partner() {
    let choices = Choices { alone: [2].into(), ..Choices::default() };
    for (list, wanted) in [
        ("Namn;Partner;Rating\nEva Gran;Eva Gran;1500", "Eva Gran [1500]"),
        ("Spelare 1;Spelare 2\nvet inte vem;Eva Gran", "Eva Gran"),
        ("Lag;Spelare 1;Spelare 2\nEva Gran;;", "Eva Gran"),
        ("Hej!\nTornen: Eva Gran, Bo Ek, Li Ek", "Eva Gran"),
        ("Hej!\nVi vill gärna anmäla Eva Gran till kvällen.", "Eva Gran"),
    ] {
        assert_eq!(summary(&read_with(list, &choices).unwrap()), wanted, "{list}");
    }
}

#[test]
fn columns_that_can_be_read_two_ways_are_asked_about() {
    let cases = [
        ("Zupan\tMojca\tKranj\nWu\tXin\tWuhan", "UnclearColumns", ("A", Meaning::Surname1)),
        ("Åsa Ek;Bo Ek;Per Ek\nIda Ek;Ulf Ek;Siv Ek", "Un", ("C", Meaning::Ignore)),
        ("Kalle Anka;Kofi Falk;Tor Berg", "Un", ("B", Meaning::Player2)),
        ("Namn;Tillsammans\nÅsa Ek;Bo Ek\nIda Ek;Ulf Ek", "UnreadNames", ("B", Meaning::Player2)),
        (
            "Åsa Ek;Manhem\nBo Ek;Manhem\nIda Ek;Limhamn\nUlf Ek;Wasa",
            "TeamOrClub",
            ("B", Meaning::Club),
        ),
        ("Rockaden;Nilsson;Tuva\nGambit;Persson;Olle", "TeamOrClub", ("A", Meaning::Club)),
        ("Tuva;Nilsson;Springarna\nOlle;Persson;Gambit", "TeamOrClub", ("C", Meaning::Club)),
        ("Nilsson;Rockaden;Tuva\nPersson;Gambit;Olle", "UnreadNames", ("A", Meaning::Surname1)),
        ("Tuva;Rockaden;Nilsson\nOlle;Gambit;Persson", "UnreadNames", ("C", Meaning::Surname1)),
    ];
    for (list, question, (column, meaning)) in cases {
        let asked = summary(&read(list));
        assert!(asked.starts_with(question), "{list}: {asked}");
        let mut choices = Choices::default();
        choices.columns.insert(column.into(), meaning);
        assert_eq!(read_with(list, &choices).unwrap().refusal, None, "{list}");
    }
}

#[test]
fn the_name_of_a_class_is_no_player() {
    let under = |class| format!("Tuva Rehn\nOlle Brisk\n{class}\nGreta Falk\nNils Ödman");
    let classes = ["Åk 4-6", "Grupp B", "Klass 5A", "Årskurs 2", "Grade 3", "Öppen klass"];
    for class in classes {
        let reading = read(under(class));
        let row = &reading.rows[2];
        assert!(row.players.is_empty() || row.doubt.is_some(), "{class}");
    }
}
