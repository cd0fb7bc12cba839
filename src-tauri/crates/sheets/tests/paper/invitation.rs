//! The invitation, and the organiser's own texts.

use language::Language;
use sheets::{Document, Selection, Sheet, SheetWarning};
use tournament::*;

use crate::events::{Names, entered, print, print_context, read, set};
use crate::poppler::{self, Page};

/// Five rounds, with everything filled in and nobody entered.
fn announced() -> Tournament {
    let mut plan = StagePlan::new(System::Swiss);
    plan.rounds = Some(5);
    let mut event = Tournament::new(Settings::new("Luciachock"), vec![plan], 13).unwrap();
    let juniors = Category::new("Juniorer", Criterion::BornFrom { year: 2010 }, 2);
    event.set_categories(vec![juniors]).unwrap();
    set(&mut event, |settings| {
        settings.date = chrono::NaiveDate::from_ymd_opt(2026, 12, 13);
        settings.place = "Schackets hus, Uppsala".into();
        (settings.start, settings.end) = ("18:00".parse().ok(), "21:00".parse().ok());
        settings.breaks = vec![Break { after: 3, minutes: 20 }];
        (settings.fee, settings.swish) = (Some(Money::kronor(50)), "123 456 78 90".into());
        settings.contact = "Åsa Öberg, asa@example.org".into();
        settings.invitation = "Välkomna!\n\nDet finns lussekatter · och saft & kaffe.".into();
    });
    event
}

fn lay_out(event: &Tournament, language: Language) -> Document {
    Document::new(event, Sheet::Invitation, &Selection::default(), &print_context(language))
        .unwrap()
}

fn assert_has(page: &Page, wanted: &[&str]) {
    for words in wanted {
        assert!(page.has(words), "{words} is not in: {}", page.text());
    }
}

#[test]
fn it_tells_when_where_how_and_at_what_cost() {
    let pages = read(&lay_out(&announced(), Language::Swedish), "invitation-sv");
    assert_eq!(pages.len(), 1);
    let wanted = [
        "Inbjudan till chockturnering Luciachock",
        "Datum Söndag 13 december 2026 Tid 18.00–21.00 Plats Schackets hus, Uppsala",
        "Schweizer, 5 ronder. Först till 2 partipoäng",
        "Rondtider Rond 1 18.00 Rond 2",
        "Paus",
        "Pris till de 3 bästa lagen. Juniorer (födda 2010 eller senare): 2 priser.",
        "per spelare. Swish: 123 456 78 90",
        "Kontakt Åsa Öberg, asa@example.org",
        "Välkomna! Det finns lussekatter · och saft & kaffe.",
    ];
    assert_has(&pages[0], &wanted);
    assert!(!pages[0].has("Sida") && !pages[0].has("Utskrivet"));

    let english = read(&lay_out(&announced(), Language::English), "invitation-en");
    assert_has(&english[0], &["Sunday 13 December 2026", "Round 1 18:00", "top 3 teams"]);
}

#[test]
fn its_code_pays_the_fee_to_the_number() {
    let mut event = announced();
    let link = "https://app.swish.nu/1/p/sw/?sw=1234567890&amt=50&cur=SEK&msg=Luciachock&edit=amt,msg&src=qr";
    assert_eq!(poppler::scan(&lay_out(&event, Language::Swedish).pdf()), [link]);

    set(&mut event, |settings| settings.name = "Щ".repeat(limits::NAME));
    assert_eq!(poppler::scan(&lay_out(&event, Language::Swedish).pdf()).len(), 1);
    set(&mut event, |settings| settings.swish.clear());
    assert!(poppler::scan(&lay_out(&event, Language::Swedish).pdf()).is_empty());
}

#[test]
fn it_promises_nothing_that_is_not_decided() {
    let bare = Tournament::new(Settings::new("Chock"), vec![StagePlan::new(System::Swiss)], 1);
    let page = &read(&lay_out(&bare.unwrap(), Language::Swedish), "invitation-bare")[0];
    assert!(page.has("Antalet ronder beror på hur många som kommer."));
    for absent in ["Schweizer", "Datum", "Plats", "Avgift", "Rondtider", "Kontakt"] {
        assert!(!page.has(absent), "{absent}");
    }
}

#[test]
fn every_format_is_named_whatever_the_length_of_the_names() {
    for &format in Format::ALL {
        let event = match format {
            Format::Rotating => {
                Tournament::new(Settings::new("Torsdag"), format.stages(8), 1).unwrap()
            }
            _ => entered(format.stages(16), 16, Names::Long(limits::NAME)),
        };
        let page = &print(&event, Sheet::Invitation, &Selection::default())[0];
        assert_has(page, &[&Language::Swedish.describe("format", &format), &event.settings.name]);
        assert_eq!(page.has("ny partner varje rond"), format == Format::Rotating);
    }
}

#[test]
fn the_longest_texts_go_on_over_pages_and_lose_nothing() {
    let words: String = (0..1400).map(|number| format!("o{number:04}. ")).collect();
    let lines = words.replace("0. ", "0.\n\n");
    for text in [words, lines, "W".repeat(limits::TEXT)] {
        let mut event = announced();
        set(&mut event, |own| (own.invitation, own.house_rule) = (text.clone(), text.clone()));
        for sheet in [Sheet::Invitation, Sheet::Rules] {
            let pages = print(&event, sheet, &Selection::default());
            assert!(pages.len() > 1 && pages[0].has(&format!("Sida 1 av {}", pages.len())));
            let is_own = |word: &&str| {
                word.starts_with(['W']) || word.starts_with("o0") || word.starts_with("o1")
            };
            let printed = pages.iter().flat_map(|page| &page.words).map(|word| word.text.as_str());
            let printed: String = printed.filter(is_own).collect();
            assert_eq!(printed, text.split_whitespace().collect::<String>(), "{sheet:?}");
        }
    }
}

#[test]
fn markup_stays_text_and_a_character_that_cannot_print_is_named() {
    let markup = r#"<b>Fika</b> <script>x</script> **gratis** { $fee } (a) \) &amp;"#;
    let mut event = announced();
    set(&mut event, |settings| settings.invitation = format!("{markup} 🎄王"));
    let document = lay_out(&event, Language::Swedish);
    assert!(read(&document, "invitation-markup")[0].has(markup));
    assert!(!document.picture(0).unwrap().svg.contains("script"));
    assert_eq!(document.warnings(), [SheetWarning::MissingInText { characters: "王".into() }]);
}

#[test]
fn house_rules_end_the_rules_sheet() {
    let mut event = announced();
    let rules = |event: &Tournament| print(event, Sheet::Rules, &Selection::default());
    assert!(!rules(&event)[0].has("Husreg"));
    set(&mut event, |settings| settings.house_rule = "Inga mobiler.\n\nTacka för partiet.".into());
    let pages = rules(&event);
    assert!(pages.len() == 1 && pages[0].has("Husregler • Inga mobiler. • Tacka för partiet."));
}

#[test]
fn rounds_that_go_on_after_the_end_are_warned_of() {
    let mut event = announced();
    assert_eq!(lay_out(&event, Language::English).warnings(), []);
    set(&mut event, |settings| settings.end = "19:00".parse().ok());
    let invitation = lay_out(&event, Language::English);
    let [SheetWarning::Overrun { text }] = invitation.warnings() else { panic!("no warning") };
    assert!(text.contains("35 min"), "{text}");
}
