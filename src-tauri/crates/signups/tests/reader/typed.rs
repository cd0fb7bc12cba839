use signups::RowStatus;

use super::*;

#[test]
fn a_pair_is_read_in_any_punctuation() {
    let mut cases = Vec::new();
    for marker in
        ["", "1. ", "12) ", "3 ", "4.\t", "#5 ", "- ", "• ", "•\t", "* ", "a) ", "> - ", "6: "]
    {
        for joint in [" & ", "&", " och ", " and ", "/", " + ", " - ", " – ", ", ", "; "] {
            cases.push((format!("{marker}Åsa Öberg{joint}Erik Lindqvist\n"), UNNAMED));
        }
    }
    assert_reads(&cases);
}

#[test]
fn a_team_may_be_named_on_the_line_or_above_it() {
    assert_reads(
        &[
            "Tornen: Åsa Öberg & Erik Lindqvist",
            "1. Tornen: Åsa Öberg, Erik Lindqvist.",
            "Tornen – Åsa Öberg och Erik Lindqvist",
            "Tornen (Åsa Öberg / Erik Lindqvist)",
            "Åsa Öberg & Erik Lindqvist (Tornen)",
            "Åsa Öberg & Erik Lindqvist - ”Tornen”",
            "Tornen, Åsa Öberg, Erik Lindqvist",
            "Tornen, Åsa Öberg och Erik Lindqvist",
            "Tornen: Öberg, Åsa & Lindqvist, Erik",
            "Tornen:\n- Åsa Öberg\n- Erik Lindqvist",
            "Lag: Tornen\nSpelare 1: Åsa Öberg\nSpelare 2: Erik Lindqvist\nTelefon: 070-1234567",
        ]
        .map(|list| (list, TORNEN)),
    );
    assert_reads(&[
        ("Torn, löpare & co: Åsa Ek & Bo Ek", "Torn, löpare & co: Åsa Ek & Bo Ek"),
        ("Lag 1: Åsa & Bo\nLag 2: Li & Al", "Lag 1: Åsa & Bo | Lag 2: Li & Al"),
        (
            "1. Hej svejs!: Åsa & Bo\n2. Tack och hej: Li & Al",
            "Hej svejs!: Åsa & Bo | Tack och hej: Li & Al",
        ),
    ]);
}

#[test]
fn a_paragraph_may_be_a_team_and_its_players() {
    assert_reads(&[
        (
            "Hej!\n\nTornen\nÅsa Ek\nBo Ek\n\nBönder på hand\nLi Ek\nAl Ek\n\nKung Bore\nIa Ek\nMy Ek",
            "Tornen: Åsa Ek & Bo Ek | Bönder på hand: Li Ek & Al Ek | Kung Bore: Ia Ek & My Ek",
        ),
        (
            "Åsa Ek\nBo Ek\nLi Ek\n\nAl Ek\nIa Ek\nMy Ek",
            "Åsa Ek | Bo Ek | Li Ek | Al Ek | Ia Ek | My Ek",
        ),
        ("Robin\nÅsa Ek\nBo Ek", "Robin | Åsa Ek | Bo Ek"),
    ]);
}

#[test]
fn details_and_wishes_are_not_part_of_a_name() {
    assert_reads(&[
        ("Åsa Öberg (1850) & Bo Ek (SK Exempel)", ": Åsa Öberg [1850] & Bo Ek [SK Exempel]"),
        ("Åsa Öberg 1850 och Bo Ek 1720", ": Åsa Öberg [1850] & Bo Ek [1720]"),
        ("Åsa Öberg, SK Exempel, 1850", "Åsa Öberg [SK Exempel 1850]"),
        ("Åsa Öberg <a@example.org>", "Åsa Öberg"),
        (
            "- Åsa Öberg (söker partner)\n- Bo Ek söker partner\n- Li Ek & ?\n- Al Ek - ensam",
            "Åsa Öberg | Bo Ek | Li Ek | Al Ek",
        ),
        ("Söker partner: Åsa Öberg", "Åsa Öberg"),
        ("Öberg, Åsa\nEk, Märta", "Åsa Öberg | Märta Ek"),
        ("Namn\nAnna-Karin af Ek\nbo ek", "Anna-Karin af Ek | bo ek"),
    ]);
}

#[test]
fn the_letter_round_a_list_is_skipped_and_shown() {
    let letter = "Från: Karin Ledare\nHej Olle!\n\nHär kommer våra lag, och en ensam spelare:\n\n\
        1. Tornen: Åsa Öberg & Erik Lindqvist\n2. Märta Ek och Björn Hägg\n\nSöker partner:\nŁucja Żak\n\n\
        Vi kommer lite sent och tar med fika.\n\nMed vänliga hälsningar\nKarin Ledare\nSK Exempel\n070-123 45 67";
    let reading = read(letter);
    assert_eq!(summary(&reading), format!("{TORNEN} | : Märta Ek & Björn Hägg | Łucja Żak"));
    assert_eq!(reading.rows.iter().filter(|row| row.status == RowStatus::Text).count(), 9);
    assert_reads(
        &[
            "Luciachock 2026\nÅsa Öberg & Erik Lindqvist",
            "Uppsala Open\n\nÅsa Öberg & Erik Lindqvist",
            "Hej,\nVi anmäler: Åsa Öberg och Erik Lindqvist\n/Karin",
            "```\nÅsa Öberg & Erik Lindqvist\n```",
            "Hi all,\nÅsa Öberg, Erik Lindqvist\nThanks,\nKarin",
            "Åsa Öberg & Erik Lindqvist\nTotalt: 1 lag",
        ]
        .map(|list| (list, UNNAMED)),
    );
}

#[test]
fn a_line_that_can_be_read_two_ways_is_refused() {
    assert!(matches!(problem("Åsa Ek & Bo Ek\nRobin, Kim"), (2, Problem::OneOrTwo { .. })));
    assert_eq!(problem("Söker partner: Åsa Ek, Bo Ek"), (1, Problem::SeveralSingles));
    for three in
        ["Åsa Ek & Bo Ek & Li Ek", "Åsa Ek, Bo Ek och Li Ek", "Tornen: Åsa Ek, Bo Ek, Li Ek"]
    {
        assert!(matches!(problem(three), (1, Problem::TooManyPlayers { .. })), "{three}");
    }
}
