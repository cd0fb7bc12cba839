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
fn the_lines_of_a_list_are_read_by_one_pattern() {
    assert_reads(&[
        (
            "Tuva Rehn-Olle Brisk\nSelma Kvarn-Idris Noor",
            ": Tuva Rehn & Olle Brisk | : Selma Kvarn & Idris Noor",
        ),
        ("Eva-Lena & Malte\nJan-Erik & Siv", ": Eva-Lena & Malte | : Jan-Erik & Siv"),
        ("Rehn, Tuva\nNoor Falk, Anna Greta\nEk, Bo", "Tuva Rehn | Anna Greta Noor Falk | Bo Ek"),
        ("Åsa Ek spelar med Bo Ek\nLi Ek og Al Ek", ": Åsa Ek & Bo Ek | : Li Ek & Al Ek"),
        ("Tuva Rehn och Olle Brisk Provby SS", ": Tuva Rehn [Provby SS] & Olle Brisk [Provby SS]"),
        (
            "Åsa Ek Ashby Chess Club 1500\nOlle Brisk 0",
            "Åsa Ek [Ashby Chess Club 1500] | Olle Brisk",
        ),
        ("Åsa Ek 1500/Lena Berg 1400", ": Åsa Ek [1500] & Lena Berg [1400]"),
        ("Tornen (SK A): Åsa Ek & Bo Ek", "Tornen: Åsa Ek [SK A] & Bo Ek [SK A]"),
        (
            "1. ”Tornen” Åsa Ek och Bo Ek\n2. Li Ek och Al Ek ”Kung Bore”",
            "Tornen: Åsa Ek & Bo Ek | Kung Bore: Li Ek & Al Ek",
        ),
        (
            "Åsa Ek (1500) & Bo Ek (1400) (Tornen)\nLi Ek (1300) & Al Ek (Zugzwang)",
            "Tornen: Åsa Ek [1500] & Bo Ek [1400] | Zugzwang: Li Ek [1300] & Al Ek",
        ),
        (
            "Åsa Ek & Bo Ek - Blixt 2000\nLi Ek & Al Ek - Tornen\nIa Ek & My Ek - Gaffeln",
            "Blixt 2000: Åsa Ek & Bo Ek | Tornen: Li Ek & Al Ek | Gaffeln: Ia Ek & My Ek",
        ),
        ("1:a Åsa Ek & Bo Ek\n2:a Li Ek & Al Ek", ": Åsa Ek & Bo Ek | : Li Ek & Al Ek"),
        ("[3/12 18:02] Karin Berg: Åsa Ek & Bo Ek", ": Åsa Ek & Bo Ek"),
        (
            "Åsa Ek & Bo Ek (1850 / 1720)\nLi Ek & Al Ek (1500, 1400)",
            ": Åsa Ek [1850] & Bo Ek [1720] | : Li Ek [1500] & Al Ek [1400]",
        ),
        (
            "Tornen: Åsa Ek & Bo Ek\nVärldsklass: Li Ek & Al Ek",
            "Tornen: Åsa Ek & Bo Ek | Världsklass: Li Ek & Al Ek",
        ),
        (
            "Lag Röd: Åsa Ek & Bo Ek\nLag Blå: Li Ek & Al Ek\nSpelare: Ia Ek",
            "Lag Röd: Åsa Ek & Bo Ek | Lag Blå: Li Ek & Al Ek | Ia Ek",
        ),
        (
            "Åsa Ek & Bo Ek (both Hackney)\nLi Ek (Ealing) & Al Ek (Battersea)",
            ": Åsa Ek [Hackney] & Bo Ek [Hackney] | : Li Ek [Ealing] & Al Ek [Battersea]",
        ),
        (
            "Winners: Åsa Ek / Bo Ek 9 Pkt. $100\n2. Tom Baker, Jr. & Al Ek ........ 8, £60",
            ": Åsa Ek & Bo Ek | : Tom Baker, Jr. & Al Ek",
        ),
        (
            "Åsa Ek & Bo Ek (Year 5)\nLi Ek & Al Ek, 5th grade\nVi ses på lördag! /Bosse",
            ": Åsa Ek & Bo Ek #Year 5 | : Li Ek & Al Ek #5th grade",
        ),
        (
            "Anna Berg-Lindqvist Ek\nBo Ek-Falk 1\nBo Ek-Falk 2",
            "Anna Berg-Lindqvist Ek | Bo Ek-Falk 1 | Bo Ek-Falk 2",
        ),
        ("Junior Silva\nÅsa Ek", "Junior Silva | Åsa Ek"),
    ]);
}

#[test]
fn a_form_is_a_table_on_its_side() {
    assert_reads(&[
        (
            "Ny anmälan\n\nLagnamn: Tornen\nSpelare 1: Åsa Ek\nRating: 1850\nSpelare 2: Bo Ek\nRating: 1720\n\n\
            Spelare 1: Li Ek\nRating:\nSpelare 2: Al Ek\nRating: 1400",
            "Tornen: Åsa Ek [1850] & Bo Ek [1720] | : Li Ek & Al Ek [1400]",
        ),
        ("Namn: Åsa Ek\nFödd: 2012\nNamn: Bo Ek\nKlubb: Manhem", "Åsa Ek [2012] | Bo Ek [Manhem]"),
        (
            "Tornen\nSpelare 1: Åsa Ek\nSpelare 2: Bo Ek\n\nBlixten\nSpelare 1: Li Ek\nSpelare 2: Al Ek",
            "Tornen: Åsa Ek & Bo Ek | Blixten: Li Ek & Al Ek",
        ),
    ]);
}

#[test]
fn the_letter_round_a_list_is_skipped_and_shown() {
    let letter = "Från: Karin Ledare\nHej Olle!\n\nHär kommer våra lag, och en ensam spelare:\n\n\
        1. Tornen: Åsa Öberg & Erik Lindqvist\n2. Märta Ek och Björn Hägg\n\nSöker partner:\nŁucja Żak\n\n\
        Vi kommer lite sent och tar med fika.\n\nMed vänliga hälsningar\nKarin Ledare\nSK Exempel\n070-123 45 67";
    let reading = read(letter);
    assert_eq!(summary(&reading), format!("{TORNEN} | : Märta Ek & Björn Hägg | Łucja Żak"));
    assert_eq!(reading.rows.iter().filter(|row| row.players.is_empty()).count(), 9);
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
    assert_eq!(problem("Söker partner: Åsa Ek, Bo Ek"), (1, Problem::SeveralSingles));
    for three in
        ["Åsa Ek & Bo Ek & Li Ek", "Åsa Ek, Bo Ek och Li Ek", "Tornen: Åsa Ek, Bo Ek, Li Ek"]
    {
        assert!(matches!(problem(three), (1, Problem::TooManyPlayers { .. })), "{three}");
    }
}
