//! A column that tells who has paid.

use signups::{Choices, Doubt, ListError, Meaning, Reading, Remark};
use tournament::{Coded, Money, PaidBy, PersonId, Refusal, StagePlan, System, Tournament};

fn with_fee() -> Tournament {
    let mut evening = crate::empty();
    let mut settings = evening.settings.clone();
    settings.fee = Some(Money::kronor(50));
    evening.set_settings(settings).unwrap();
    evening
}

fn read(list: &str, evening: &Tournament) -> Reading {
    signups::read(list.as_bytes(), &Choices::default(), evening, 2026).unwrap()
}

/// Each player's payment, or "-", and then the code of each remark.
fn import(list: &str, evening: &mut Tournament) -> String {
    let mut reading = read(list, evening);
    let is_short = |row: &&signups::Row| matches!(row.doubt, Some(Doubt::PaidLess { .. }));
    let choices = Choices {
        accept: reading.rows.iter().filter(is_short).map(|row| row.number).collect(),
        ..Choices::default()
    };
    if !choices.accept.is_empty() {
        reading = signups::read(list.as_bytes(), &choices, evening, 2026).unwrap();
    }
    reading.add_to(evening).unwrap();
    let paid = evening.people.iter().map(|player| match evening.payments.get(&player.id) {
        Some(payment) => {
            let parts = payment.instalments.iter();
            Vec::from_iter(parts.map(|one| format!("{} {}", one.by.code(), one.amount))).join(" + ")
        }
        None => "-".to_owned(),
    });
    let remarks = reading.rows.iter().flat_map(|row| &row.remarks).map(|remark| match remark {
        Remark::NotAPayment { .. } => "unclear".to_owned(),
        Remark::SumShared { .. } => "shared".to_owned(),
        Remark::OtherPayment { .. } => "differs".to_owned(),
        Remark::PaymentRemoved { .. } => "removed".to_owned(),
        other => format!("{other:?}"),
    });
    let asked = choices.accept.iter().map(|_| "asked".to_owned());
    paid.chain(remarks).chain(asked).collect::<Vec<_>>().join(", ")
}

#[test]
fn one_players_cell_is_read_as_people_type_it() {
    for (cells, wanted) in [
        ("ja|Ja.|JA|x|X|✓|ok|betalt|SANT|TRUE|yes|1|50|50 kr|50:-|50,00", "other 50"),
        ("2026-12-01|1/12/2026|23.11.2026", "other 50"),
        ("swish|Swish|swishat|ja, swish|Ja (Swish)|swish 50|50 kr swish|Swish 50 kr", "swish 50"),
        ("kontant|Cash|betalt kontant|kontant 50:-", "cash 50"),
        ("20 kr kontant|kontant: 20", "cash 20, asked"),
        ("5|5 kr|5:-", "other 5, asked"),
        ("49,50", "other 49.50, asked"),
        ("Annat sätt 49,50 kr", "other 49.50"),
        ("Swish 20 kr + Kontant 30 kr", "swish 20 + cash 30"),
        ("gratis|Free|gratis 0", "free 0"),
        ("|nej|Nej|-|0|0 kr|FALSKT|ej betalt|inte än|obetalt|har inte swishat", "-"),
        ("?|ja?|kanske|betalar på plats|ska swisha|swish kontant|12/9|3.12|2|46357", "-, unclear"),
        ("nej 50|ja nej|gratis 50|swish 0|0701234567|-50", "-, unclear"),
    ] {
        for cell in cells.split('|') {
            let list = format!("Namn;Klubb;Betalt\nÅsa Öberg;SK Exempel;{cell}\n");
            assert_eq!(import(&list, &mut with_fee()), wanted, "{cell:?}");
        }
    }
}

#[test]
fn a_teams_cell_is_for_both_unless_it_says_otherwise() {
    for (cell, wanted) in [
        ("swish", "swish 50, swish 50"),
        ("100 kr", "other 50, other 50"),
        ("50 / nej", "other 50, -"),
        ("swish + kontant", "swish 50, cash 50"),
        ("75,01", "other 37.51, other 37.50, shared, asked"),
        ("12/9", "-, -, unclear"),
        ("Swish 3/12", "swish 50, swish 50"),
        ("ja (28/11)", "other 50, other 50"),
        ("100 kr 2026-12-03", "other 50, other 50"),
        ("senast 12/9", "-, -, unclear"),
        ("Åsa har betalat", "-, -, unclear"),
    ] {
        let list = format!("Lag;Spelare 1;Spelare 2;Betalt\nTornen;Åsa Öberg;Erik Lind;{cell}\n");
        assert_eq!(import(&list, &mut with_fee()), wanted, "{cell:?}");
    }
}

#[test]
fn one_fee_for_two_players_is_asked_about() {
    let (list, mut evening) = ("Spelare 1;Spelare 2;Betalt\nÅsa Öberg;Erik Lind;50\n", with_fee());
    let reading = read(list, &evening);
    assert_eq!(reading.rows[1].doubt, Some(Doubt::PaidEach { text: "50".into() }));
    assert!(reading.add_to(&mut evening).is_err());

    let mut choices = Choices::default();
    choices.accept.insert(2);
    signups::read(list.as_bytes(), &choices, &evening, 2026).unwrap().add_to(&mut evening).unwrap();
    assert_eq!(evening.accounts().paid(), Money::kronor(100));
    assert_eq!(read(list, &evening).refusal, None, "it is not asked again");
}

#[test]
fn the_heading_tells_whose_payment_it_is_and_whether_it_is_one() {
    for (headings, cells, wanted) in [
        ("Spelare 1;Spelare 2;Betalt 1;Betalt 2", "Åsa Ek;Bo Al;;kontant", "-, cash 50"),
        ("Spelare 1;Betalt;Spelare 2;Betalt", "Åsa Ek;x;Bo Al;", "other 50, -"),
        ("Spelare 1;Spelare 2;Betalt 1;Betalt 2", ";Bo Al;;swish", "swish 50"),
        ("Ditt namn;Din partner;Har du swishat?", "Åsa Ek;Bo Al;Ja", "swish 50, -"),
        (
            "Spelare 1;Spelare 2;Betalsätt;Avgift betald",
            "Åsa Ek;Bo Al;Kontant;x",
            "cash 50, cash 50",
        ),
        ("Spelare 1;Spelare 2;Betalsätt;Paid", "Åsa Ek;Bo Al;Swish;", "-, -"),
        ("Spelare 1;Spelare 2;Avgift;Att betala;Ej betalt", "Åsa Ek;Bo Al;100;100;x", "-, -"),
    ] {
        assert_eq!(
            import(&format!("{headings}\n{cells}\n"), &mut with_fee()),
            wanted,
            "{headings}"
        );
    }
}

#[test]
fn a_newer_copy_adds_payments_and_changes_none() {
    for system in [System::Swiss, System::Rotating] {
        let mut evening = with_fee();
        evening.set_stages(vec![StagePlan::new(system)]).unwrap();
        let list =
            |[a, b, c]: [&str; 3]| format!("Namn;Betalt\nÅsa Ek;{a}\nBo Al;{b}\nCleo Ny;{c}\n");
        assert_eq!(import(&list(["swish", "", ""]), &mut evening), "swish 50, -, -");
        evening.pay(PersonId(3), PaidBy::Cash, Some(Money::kronor(20))).unwrap();
        let newer = import(&list(["ja", "kontant", "swish"]), &mut evening);
        assert_eq!(newer, "swish 50, cash 50, cash 20, differs");
        assert_eq!(import(&list(["nej", "", ""]), &mut evening), "swish 50, cash 50, cash 20");
    }
}

#[test]
fn a_payment_that_was_removed_stays_removed_until_the_list_says_something_new() {
    let (mut evening, list) = (with_fee(), "Namn;Betalt\nÅsa Ek;swish\nBo Al;\n");
    import(list, &mut evening);
    evening.remove_payment(PersonId(1)).unwrap();
    let newer = "Namn;Betalt\nBo Al;kontant\nåsa ek;ja\n";
    assert_eq!(import(newer, &mut evening), "-, cash 50, removed");
    assert_eq!(import(list, &mut evening), "-, cash 50, removed");

    let (mut again, mut choices) = (evening.clone(), Choices::default());
    choices.accept.insert(2);
    signups::read(list.as_bytes(), &choices, &again, 2026).unwrap().add_to(&mut again).unwrap();
    assert_eq!((again.people.len(), again.accounts().paid()), (2, Money::kronor(100)));
    assert_eq!(import("Namn;Betalt\nÅsa Ek;swish 60\n", &mut evening), "swish 60, cash 50");
}

#[test]
fn a_lone_players_payment_goes_with_them_into_a_team_from_the_list() {
    let mut evening = with_fee();
    import("Namn;Betalt\nBo Al;swish\n", &mut evening);
    let teamed = import("Spelare 1;Spelare 2;Betalt\nÅsa Ek;Bo Al;ja\n", &mut evening);
    assert_eq!((&*teamed, evening.payments.len()), ("swish 50, other 50", 2));
}

#[test]
fn with_no_fee_the_column_is_not_read() {
    let list = "Namn;Betalt\nÅsa Ek;ja\n";
    assert_eq!(crate::read(list).columns[1].meaning, Meaning::Ignore);
    let mut choices = Choices::default();
    choices.columns.insert("B".into(), Meaning::Paid);
    let refusal = crate::read_with(list, &choices).unwrap().refusal;
    assert_eq!(refusal, Some(ListError::Refused { refusal: Refusal::NoFee }));
}

#[test]
fn namesakes_are_told_apart_by_their_partners_or_else_left_unpaid() {
    let (mut evening, mut choices) = (with_fee(), Choices::default());
    choices.namesakes = true;
    let list = "Spelare 1;Spelare 2;Betalt\nErik Ek;Bo Al;\nErik Ek;Åsa Ny;swish\n";
    signups::read(list.as_bytes(), &choices, &evening, 2026).unwrap().add_to(&mut evening).unwrap();
    let alone = import("Namn;Betalt\nErik Ek;kontant\n", &mut evening);
    assert_eq!(alone, r#"-, -, swish 50, swish 50, PayerUnknown { player: "Erik Ek" }"#);
}
