//! A subheading holds for the rows under it, and those who are not coming are not entered.

use signups::{Remark, RowStatus};

use super::*;

const FIRST: &str = ": Åsa Ek & Bo Ek";

#[test]
fn a_subheading_gives_a_category_or_a_club() {
    assert_reads(&[
        (
            "Klass 1\n1 Åsa Ek & Bo Ek\nKlass 2\n1 Li Ek & Al Ek",
            ": Åsa Ek & Bo Ek #Klass 1 | : Li Ek & Al Ek #Klass 2",
        ),
        (
            "ÖPPEN KLASS\nÅsa Ek - Bo Ek\n\nJUNIORKLASS (1 lag)\nLi Ek - Al Ek",
            ": Åsa Ek & Bo Ek #ÖPPEN KLASS | : Li Ek & Al Ek #JUNIORKLASS",
        ),
        (
            "Lag;Spelare 1;Spelare 2\nJuniorer;;\nTornen;Åsa Ek;Bo Ek",
            "Tornen: Åsa Ek & Bo Ek #Juniorer",
        ),
        (
            "SK Exempel\nÅsa Ek\nBo Ek\nLi Ek\n\nProvby SS:\nAl Ek",
            "Åsa Ek [SK Exempel] | Bo Ek [SK Exempel] | Li Ek [SK Exempel] | Al Ek [Provby SS]",
        ),
        (
            "Under 12\nTornen\nÅsa Ek\nBo Ek\n\nBlixten 7,5 p\nLi Ek\nAl Ek",
            "Tornen: Åsa Ek & Bo Ek #Under 12 | Blixten: Li Ek & Al Ek #Under 12",
        ),
    ]);
}

#[test]
fn those_who_are_not_coming_are_shown_and_not_entered() {
    let lists = [
        "Åsa Ek & Bo Ek\nÅterbud:\nLi Ek & Al Ek",
        "1. Åsa Ek & Bo Ek\n\nWaiting list\n1. Li Ek & Al Ek",
        "Åsa Ek & Bo Ek\nReservlista (kommer med om någon hoppar av)\nLi Ek & Al Ek",
        "Åsa Ek & Bo Ek\nLi Ek & Al Ek (återbud)",
        "Åsa Ek & Bo Ek\nÅterbud: Li Ek & Al Ek",
        "Player 1,Player 2,Status\nÅsa Ek,Bo Ek,Confirmed\nLi Ek,Al Ek,Cancelled",
        "Spelare 1;Spelare 2;Kommer\nÅsa Ek;Bo Ek;ja\nLi Ek;Al Ek;nej",
    ];
    for list in lists {
        let reading = read(list);
        let last = reading.rows.last().unwrap();
        assert_eq!(summary(&reading), FIRST, "{list}");
        assert!(matches!(last.status, RowStatus::NotComing { .. }), "{list}");
        let wanted = Choices { accept: [last.number].into(), ..Choices::default() };
        assert_eq!(read_with(list, &wanted).unwrap().new_teams().len(), 2, "{list}");
    }
}

#[test]
fn a_word_of_absence_among_others_takes_nobody_out() {
    let table =
        |heading: &str, cell: &str| format!("Spelare 1;Spelare 2;{heading}\nÅsa Ek;Bo Ek;{cell}");
    assert_reads(&[
        ("Sjuka drag: Åsa Ek & Bo Ek".into(), "Sjuka drag: Åsa Ek & Bo Ek"),
        ("Cancel Culture - Åsa Ek & Bo Ek".into(), "Cancel Culture: Åsa Ek & Bo Ek"),
        (table("Kommentar", "Reserv: Li Ek"), FIRST),
        (table("Kommentar", "Waiting for payment"), FIRST),
        (table("Deltar lunch", "nej"), FIRST),
    ]);
    for list in [
        "Åsa Ek & Bo Ek (reserv: Li Ek)",
        "Åsa Ek & Bo Ek (kommer inte förrän 18.30)",
        &table("Kommentar", "Kommer inte förrän rond 2"),
    ] {
        assert!(
            matches!(problem(list).1, Problem::Doubted { doubt: signups::Doubt::Note { .. } }),
            "{list}"
        );
    }
}

#[test]
fn a_lone_club_above_the_list_may_be_its_host() {
    assert_reads(&[
        ("Wasa SK\n\nÅsa Ek\nBo Ek\nLi Ek", "Åsa Ek | Bo Ek | Li Ek"),
        ("Klubb: Wasa SK\nÅsa Ek", "Åsa Ek [Wasa SK]"),
    ]);
}

#[test]
fn a_later_subheading_ends_those_who_are_not_coming() {
    assert_reads(
        &[
            "Återbud:\nLi Ek & Al Ek\n\nAnmälda:\nÅsa Ek & Bo Ek",
            "Återbud:\nLi Ek & Al Ek\n\nNya anmälningar\nÅsa Ek & Bo Ek",
            "Åsa Ek & Bo Ek\nÅterbud:\nJuniorer\nLi Ek & Al Ek\nSeniorer\nIa Ek & My Ek",
            "Åsa Ek & Bo Ek\nFöljande lag har tyvärr fått förhinder:\nLi Ek & Al Ek",
        ]
        .map(|list| (list, FIRST)),
    );
}

#[test]
fn a_list_removes_nobody_but_points_out_who_is_still_entered() {
    let mut tournament = empty();
    read("Åsa Ek\nBo Ek").add_to(&mut tournament).unwrap();
    let newer = "Åsa Ek\nÅterbud:\nBo Ek".as_bytes();
    let reading = signups::read(newer, &Choices::default(), &tournament, 2026).unwrap();
    assert_eq!(reading.rows[2].remarks, [Remark::StillEntered { player: "Bo Ek".into() }]);
}

#[test]
fn a_line_names_a_team_only_if_it_is_no_entry_itself() {
    assert_reads(&[
        (
            "Klass 1\nThandi Holm / Lars Lind (Lag Blixt)\nUlf Ek / Siv Ek (Tornen)\n\nKlass 2\nAarav Kohli / Vidar Ek (Gaffeln)\nLi Ek / Al Ek (Damerna)",
            "Lag Blixt: Thandi Holm & Lars Lind #Klass 1 | Tornen: Ulf Ek & Siv Ek #Klass 1 | Gaffeln: Aarav Kohli & Vidar Ek #Klass 2 | Damerna: Li Ek & Al Ek #Klass 2",
        ),
        (
            "Anmälda\nKnight Riders\nÅsa Ek\nBo Ek\n\nTornen\nLi Ek\nAl Ek\n\nSöker partner:\nIa Ek\nMy Ek\nPer Ek",
            "Knight Riders: Åsa Ek & Bo Ek | Tornen: Li Ek & Al Ek | Ia Ek | My Ek | Per Ek",
        ),
        (
            "•\tTornen\no\tÅsa Ek\no\tBo Ek\n•\tDe vilda\no\tLi Ek\no\tAl Ek",
            "Tornen: Åsa Ek & Bo Ek | De vilda: Li Ek & Al Ek",
        ),
    ]);
}

#[test]
fn a_status_in_an_empty_row_heads_nothing() {
    assert_reads(
        &["checked", "Cancelled"].map(|status| {
            (format!("Spelare 1;Spelare 2;Status\n;;{status}\nÅsa Ek;Bo Ek;"), FIRST)
        }),
    );
}

#[test]
fn a_signature_under_a_table_is_no_sign_up() {
    assert_reads(&[("Spelare 1;Spelare 2\nÅsa Ek;Bo Ek\n\nVälkomna!\nMvh\nKarin Berg", FIRST)]);
}
