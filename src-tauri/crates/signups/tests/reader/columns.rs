//! A column's meaning comes from its heading and its cells together.

use signups::Remark;

use super::*;

const TWO: &str = "Nattornen: Tuva Rehn & Olle Brisk | Spare Pawns: Selma Kvarn & Idris Noor";
const PAIRS: &str = ": Tuva Rehn & Olle Brisk | : Selma Kvarn & Idris Noor";
const FORMS: &str = "ID,Start time,Completion time,Email,Name";

#[test]
fn the_name_that_microsoft_forms_adds_is_no_player_if_the_form_asks_for_one() {
    let form = |questions: &str, first: &str, second: &str| {
        let list = format!(
            "{FORMS},{questions}\n\
            1,11/3/26 18:02,11/3/26 18:03,anonymous,{first},Nattornen,Tuva Rehn,Olle Brisk\n\
            2,11/4/26 7:15,11/4/26 7:16,anonymous,{second},Spare Pawns,Selma Kvarn,Idris Noor"
        );
        (list, TWO)
    };
    assert_reads(&[
        form("Team name,Full name,Partner's name", "", ""),
        form("Team name,Full name,Partner's name", "Karin Rehn", "Selma Kvarn"),
        form("Team,Name2,Partner", "", ""),
        form("Team,Who are you?,Who do you play with?", "", ""),
        form("Lag,Vit,Svart", "", ""),
        form("Team,Player,Player", "Karin Rehn", ""),
        form("Lagnamn,Spelare 1,Spelare 2", "Karin Rehn", "Per Kvarn"),
    ]);
    assert_reads(&[
        (&*format!("{FORMS},Partner\n1,,,a@example.org,Åsa Öberg,Erik Lindqvist"), UNNAMED),
        (&format!("{FORMS},Player 1,Player 2\n1,,,,Karin Ek,Åsa Öberg,Erik Lindqvist"), UNNAMED),
        (
            "Id;Starttid;Slutförandetid;E-post;Namn;Senast ändrad;Förnamn;Efternamn;Partner\n\
            1;2026-11-03 18:02;2026-11-03 18:04;anonym;;;Åsa;Öberg;Erik Lindqvist",
            UNNAMED,
        ),
        ("Namn;Lag;Fullständigt namn;Partner\n;Tornen;Åsa Öberg;Erik Lindqvist", TORNEN),
    ]);
}

#[test]
fn what_is_said_about_a_player_is_not_the_player() {
    let details = [
        ("Medlemsnummer", "481203"),
        ("FIDE-nummer", "1700123"),
        ("Titel", "FM"),
        ("Tröjstorlek", "XL"),
        ("Hemort", "Uppsala"),
        ("Kod", "A-1234"),
        ("Mobil", "070-123 45 67"),
    ];
    assert_reads(&details.map(|(heading, cell)| {
        let list = format!(
            "Lag;{heading} spelare 1;Spelare 1;{heading} spelare 2;Spelare 2\n\
            Tornen;{cell};Åsa Öberg;{cell};Erik Lindqvist"
        );
        (list, TORNEN)
    }));
    assert_reads(&[
        ("Member;Name\n481203;Åsa Öberg\n502277;Bo Ek", "Åsa Öberg | Bo Ek"),
        ("Lag;Bräde;Namn\nTornen;1;Åsa Öberg\nTornen;2;Erik Lindqvist", TORNEN),
        ("Namn;Spelarens hemort\nÅsa Öberg;Uppsala\nBo Ek;Lund", "Åsa Öberg | Bo Ek"),
        ("Lag-id;Lagnamn;Namn\n7;Tornen;Åsa Öberg\n7;Tornen;Erik Lindqvist", TORNEN),
    ]);
}

#[test]
fn the_fullest_column_of_real_values_has_a_detail() {
    let rated = "Åsa Öberg [2105] | Bo Ek [1744]";
    assert_reads(&[
        ("Rank,Name,Elo\n1,Åsa Öberg,2105\n2,Bo Ek,1744", rated),
        ("Rank,Name,Rtg\n412,Åsa Öberg,2105\n1033,Bo Ek,1744", rated),
        ("Ranking;Namn;Rating\n1.;Åsa Öberg;2105\n2.;Bo Ek;1744", rated),
        ("Namn;Ranking\nÅsa Öberg;2105\nBo Ek;1744", rated),
        ("Rank,Name\n1,Åsa Öberg\n2,Bo Ek", "Åsa Öberg | Bo Ek"),
        ("No;Name;RtgN;RtgI;FideID\n1;Öberg, Åsa;0;2105;1700123\n2;Ek, Bo;0;1744;1700456", rated),
        ("Namn;LASK;Elo\nÅsa Öberg;;2105\nBo Ek;;1744", rated),
        ("Name;Rating ID;Rtg +/-;Rating\nÅsa Öberg;1700123;12;2105\nBo Ek;1700456;-8;1744", rated),
        ("Name;Clubno;Club/City\nÅsa Öberg;38;Rockaden", "Åsa Öberg [Rockaden]"),
        ("Namn;Klubbnr;Förening;Klubb\nÅsa Öberg;38;;SK A", "Åsa Öberg [SK A]"),
        (
            "Spelare 1;LASK;Elo;Spelare 2;LASK;Elo\nÅsa Ek;0;2105;Bo Ek;0;1744",
            ": Åsa Ek [2105] & Bo Ek [1744]",
        ),
        ("Spelare 1;Klubb;Spelare 2;Klubb\nÅsa Ek;;Bo Ek;SK B", ": Åsa Ek & Bo Ek [SK B]"),
    ]);
}

#[test]
fn a_heading_in_other_words_is_still_a_heading() {
    let headings =
        ["Nr\tPar\tBetalt", "#\tEkipage\tAvgift", "Start\tDubbel\tKronor", "No\tPair\tPaid"];
    assert_reads(&headings.map(|heading| {
        (
            format!("{heading}\n1\tTuva Rehn/Olle Brisk\t100\n2\tSelma Kvarn - Idris Noor\t100"),
            PAIRS,
        )
    }));
    assert_reads(&[
        ("Vit;Svart\nTuva Rehn;Olle Brisk\nSelma Kvarn;Idris Noor", PAIRS),
        ("Tvåmannalag;Ort\nTuva Rehn & Olle Brisk;Ekby\nSelma Kvarn & Idris Noor;Lund", PAIRS),
        ("Nr;Namn\n1;Tuva Rehn – Olle Brisk\n2;Selma Kvarn–Idris Noor", PAIRS),
    ]);
}

#[test]
fn rows_without_headings_are_read_by_what_their_cells_are() {
    assert_reads(&[
        (
            "1\tIM\tRehn, Tuva\t9900011\tSWE\t2391\n2\t\tBrisk, Olle\t9900022\tNOR\t2305",
            "Tuva Rehn [2391] | Olle Brisk [2305]",
        ),
        (
            "1\tWFM\tZupan Mojca\tSLO\t2105\tSK Lönnen\n2\tGM\tQureshi Zubin\tPAK\t2505\tRockaden\n\
            3\t\tWu Xin\tCHN\t1900\tEkby SS",
            "Zupan Mojca [SK Lönnen 2105] | Qureshi Zubin [Rockaden 2505] | Wu Xin [Ekby SS 1900]",
        ),
        (
            "Andersson\tTuva\tRockaden\nRehn\tOlle\tLimhamn\nNoor\tIdris\tManhem",
            "Tuva Andersson [Rockaden] | Olle Rehn [Limhamn] | Idris Noor [Manhem]",
        ),
        (
            "Åsa Ek;2012;1350\nBo Ek;2014;1100\nLi Ek;2011;1420",
            "Åsa Ek [1350 2012] | Bo Ek [1100 2014] | Li Ek [1420 2011]",
        ),
        (
            "Zubin Qureshi;Xin Wu\nMojca Zupan;Kofi Boateng",
            ": Zubin Qureshi & Xin Wu | : Mojca Zupan & Kofi Boateng",
        ),
        ("Deltagare i höst\t\t\nAndersson\tTuva\tRockaden", "Tuva Andersson [Rockaden]"),
        ("Blue Moon;Zubin Qureshi;Xin Wu", "Blue Moon: Zubin Qureshi & Xin Wu"),
        ("Tornen;Åsa;Bo\nBlixten;Li;Per", "Tornen: Åsa & Bo | Blixten: Li & Per"),
        ("Tornen;Åsa;Öberg;Erik;Lindqvist", TORNEN),
        ("Åsa;Öberg;Erik;Lindqvist", UNNAMED),
        ("Tornen;Åsa;Öberg\nTornen;Erik;Lindqvist", TORNEN),
        ("Tornen;Åsa Öberg;Erik Lindqvist;Junior;Ja", TORNEN),
        (
            "Åsa Öberg;Erik Lindqvist;Junior\nLi Ek;Bo Ek;Junior",
            &format!("{UNNAMED} | : Li Ek & Bo Ek"),
        ),
        ("A;Åsa Ek\nA;Bo Ek\nB;Li Ek\nB;Al Ek", "A: Åsa Ek & Bo Ek | B: Li Ek & Al Ek"),
    ]);
}

#[test]
fn a_number_in_a_team_name_is_not_the_number_of_its_line() {
    assert_reads(&[
        (
            "1. e4\tÅsa Ek\tBo Ek\n1. d4\tLi Ek\tAl Ek",
            "1. e4: Åsa Ek & Bo Ek | 1. d4: Li Ek & Al Ek",
        ),
        (
            "64 Rutor\tÅsa Ek\tBo Ek\nTornen\tLi Ek\tAl Ek",
            "64 Rutor: Åsa Ek & Bo Ek | Tornen: Li Ek & Al Ek",
        ),
        (
            "Tornen: Li Ek & Al Ek\n64 Rutor: Åsa Ek & Bo Ek",
            "Tornen: Li Ek & Al Ek | 64 Rutor: Åsa Ek & Bo Ek",
        ),
        (
            "Blixt\tÅsa Ek\nBlixt\tBo Ek\n2 Fast\tLi Ek\n2 Fast\tAl Ek",
            "Blixt: Åsa Ek & Bo Ek | 2 Fast: Li Ek & Al Ek",
        ),
        ("1. Nattornen\tTuva Rehn\tOlle Brisk\n2. Spare Pawns\tSelma Kvarn\tIdris Noor", TWO),
    ]);
}

#[test]
fn columns_may_be_lined_up_by_eye() {
    assert_reads(
        &[
            "Lag\t\tSpelare 1\tSpelare 2\nNattornen\tTuva Rehn\tOlle Brisk\nSpare Pawns\tSelma Kvarn\t\tIdris Noor",
            "Nattornen\t\tTuva Rehn\tOlle Brisk\nSpare Pawns\tSelma Kvarn\t\tIdris Noor",
            "Nattornen     Tuva Rehn     Olle Brisk\nSpare Pawns   Selma Kvarn   Idris Noor",
            "Anmälda lag\n\nNr  Lag          Spelare 1    Spelare 2\n--  -----------  -----------  ----------\n \
            1  Nattornen    Tuva Rehn    Olle Brisk\n 2  Spare Pawns  Selma Kvarn  Idris Noor",
            "Nattornen   Tuva Rehn     Olle Brisk\nSpare Pawns Selma Kvarn   Idris Noor",
            "Nattornen  Tuva Rehn  Olle Brisk\nSpare Pawns  Selma Kvarn  Idris Noor",
            "1. Nattornen     Tuva Rehn     Olle Brisk\n2. Spare Pawns   Selma Kvarn   Idris Noor",
            "Nattornen:     Tuva Rehn    &  Olle Brisk\nSpare Pawns:   Selma Kvarn  &  Idris Noor",
            "Nattornen     Tuva Rehn & Olle Brisk\nSpare Pawns   Selma Kvarn & Idris Noor",
            "Nattornen   -   Tuva Rehn, Olle Brisk\nSpare Pawns   -   Selma Kvarn, Idris Noor",
        ]
        .map(|list| (list, TWO)),
    );
    assert_reads(&[
        (
            "Lag        Spelare 1    Spelare 2\nTornen     Åsa Öberg    Erik Lindqvist\n           Märta Ek",
            &*format!("{TORNEN} | Märta Ek"),
        ),
        ("Åsa  Öberg\nBo  Ek", "Åsa Öberg | Bo Ek"),
        ("Namn\tPartner\tKontakt\nÅsa Öberg\t\tKarin Berg", "Åsa Öberg"),
    ]);
}

#[test]
fn the_standings_of_pairing_programs_are_read() {
    assert_reads(&[
        (
            "Pl Namn          Klubb      Rank\n 1 Åsa Ek        Wasa SK    1905\n 2 Bo Ek         Solna SS   1620",
            "Åsa Ek [Wasa SK 1905] | Bo Ek [Solna SS 1620]",
        ),
        (
            "1   Nattornen      9.0\n      Tuva Rehn (5.0,0)\n      Olle Brisk (4.0,0)\n2   Spare Pawns    6.0\n      Selma Kvarn\n      Idris Noor",
            TWO,
        ),
        (
            "Plac\tNamn\tPoäng\n1\tTuva Rehn\t9\n\tOlle Brisk\t\n2\tSelma Kvarn\t7\n\tIdris Noor\t",
            PAIRS,
        ),
        ("Plac\tNamn\n1\tÅsa Ek\n\tBo Ek\n3\tLi Ek\n\tAl Ek", "Åsa Ek | Bo Ek | Li Ek | Al Ek"),
        ("Team,Player 1,Player 2,Combined rating\nTornen,Åsa Öberg,Erik Lindqvist,2655", TORNEN),
    ]);
}

#[test]
fn marks_of_formatting_are_not_part_of_a_name() {
    assert_reads(
        &[
            "| **Lag** | **Spelare 1** | **Spelare 2** |\n|:--|:--|:--|\n| __Tornen__ | *Åsa Öberg* | `Erik Lindqvist` |",
            "1. **Tornen**: Åsa Öberg & Erik Lindqvist",
            "- **Tornen:** [Åsa Öberg](https://example.org/a) och _Erik Lindqvist_",
            "*Tornen* - Åsa Öberg, Erik Lindqvist",
            "**Tornen**\n* Åsa Öberg\n* Erik Lindqvist",
            "## Anmälda\n\n### Tornen\n- Åsa Öberg\n- Erik Lindqvist",
        ]
        .map(|list| (list, TORNEN)),
    );
    assert_reads(&[("bug_house_1: Åsa Ek & Bo Ek", "bug_house_1: Åsa Ek & Bo Ek")]);
}

#[test]
fn scores_are_pointed_out_and_not_kept() {
    assert_reads(
        &[
            "1. Tuva Rehn/Olle Brisk 11\n2. Selma Kvarn/Idris Noor 7½",
            "1-2. Tuva Rehn/Olle Brisk 9\n1-2. Selma Kvarn/Idris Noor 9",
            "1) Tuva Rehn & Olle Brisk 11 p\n2) Selma Kvarn & Idris Noor 7,5 p",
            "Tuva Rehn och Olle Brisk (8/9)\nSelma Kvarn och Idris Noor (6.5/9)",
            "Tuva Rehn - Olle Brisk, 11 poäng\nSelma Kvarn - Idris Noor, 9 poäng",
            "Plac;Namn\n1;Tuva Rehn/Olle Brisk 11\n2;Selma Kvarn/Idris Noor 9",
        ]
        .map(|list| (list, PAIRS)),
    );
    assert_eq!(read("Åsa Ek 7½\nBo Ek 6").rows[0].remarks, [Remark::NotKept { text: "7½".into() }]);
    assert_reads(&[
        ("Erik Berg 1\nErik Berg 2", "Erik Berg 1 | Erik Berg 2"),
        ("Alva 1 & Birk 1\nAlva 2 & Birk 2", ": Alva 1 & Birk 1 | : Alva 2 & Birk 2"),
    ]);
}

#[test]
fn unusual_names_raise_no_question() {
    let names = [
        "Kavin A/L Murugesan",
        "Priya d/o Raman",
        "Per Ask",
        "My Berg",
        "Min Li",
        "Will Power",
        "Jack Black",
        "Ulf af Klint",
        "Anna-Karin Ek Lund",
        "Carl Johan Erik von Essen",
        "José María García López",
        "Nguyen Van An",
        "Sean O'Brien",
        "Li",
        "JP",
        "Ek Åsa",
        "åsa ek",
        "Sara Time",
        "Владимир Петров",
        "王皓",
        "محمد علي",
    ];
    let wanted = names.join(" | ");
    assert_reads(&[(format!("No;Name\n1;{}", names.join("\n1;")), &*wanted)]);
}
