//! Fonts, the logo, QR codes and the preview.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use language::Language;
use sheets::{Document, Selection, Sheet, SheetError, SheetWarning, prepare_logo};
use tournament::{System, Tournament};

use crate::events::{Names, print_context, read, under_way};
use crate::poppler;

pub(crate) fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let squares = |x: u32, y: u32| {
        if (x * 4 / width + y * 2 / height).is_multiple_of(2) {
            Rgb([30, 60, 120])
        } else {
            Rgb([230; 3])
        }
    };
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, squares).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn lay_out(tournament: &Tournament, sheet: Sheet) -> Document {
    Document::new(tournament, sheet, &Selection::default(), &print_context(Language::Swedish))
        .unwrap()
}

#[test]
fn fonts_are_embedded_subsets_that_can_be_searched() {
    let pdf = lay_out(&under_way(System::Swiss, 4, Names::Usual), Sheet::Pairings).pdf();
    let fonts = poppler::run("pdffonts", &[], &pdf, &[]);
    assert_eq!(fonts.matches("yes yes yes").count(), 2, "{fonts}");
    assert!(pdf.len() < 50_000);
}

#[test]
fn a_diploma_has_its_border_though_the_file_holds_it_only_once() {
    let everyone = Selection { everyone: true, ..Selection::default() };
    let tournament = under_way(System::Swiss, 32, Names::Usual);
    let print_context = print_context(Language::Swedish);
    let pdf = Document::new(&tournament, Sheet::Diplomas, &everyone, &print_context).unwrap().pdf();
    assert!(pdf.len() < 64 * 2_500, "{} bytes", pdf.len());

    let last = poppler::run("pdftocairo", &["-svg", "-f", "64", "-l", "64"], &pdf, &["-"]);
    let corners = last.lines().map(|path| path.matches(" L ").count()).max().unwrap();
    assert!(corners > 900, "{corners} corners");
}

#[test]
fn a_logo_is_scaled_down_and_printed_clear_of_the_words() {
    let mut tournament = under_way(System::Swiss, 4, Names::Long(60));
    let logo = prepare_logo(&picture(640, 160, ImageFormat::Jpeg)).unwrap();
    tournament.set_logo(Some(logo.into()));
    for sheet in [Sheet::Pairings, Sheet::Diplomas, Sheet::Invitation] {
        let document = lay_out(&tournament, sheet);
        read(&document, &format!("logo-{sheet:?}"));
        let images = poppler::run("pdfimages", &["-list"], &document.pdf(), &[]);
        assert!(
            images
                .split_whitespace()
                .collect::<Vec<_>>()
                .windows(3)
                .any(|three| three == ["image", "600", "150"]),
            "{images}"
        );
        assert!(document.picture(0).unwrap().svg.contains("data:image/png;base64,"));
    }
}

#[test]
fn what_is_no_whole_picture_is_no_logo() {
    let png = picture(40, 40, ImageFormat::Png);
    for file in [b"".as_slice(), b"GIF89a", b"<svg/>", &png[..png.len() / 2]] {
        assert_eq!(prepare_logo(file), Err(SheetError::LogoUnreadable));
    }
    assert!(matches!(
        prepare_logo(&picture(8001, 1, ImageFormat::Png)),
        Err(SheetError::LogoTooLarge { .. })
    ));
}

#[test]
fn a_damaged_logo_costs_a_warning_and_not_the_sheet() {
    let mut tournament = under_way(System::Swiss, 4, Names::Usual);
    tournament.set_logo(Some(b"\x89PNG\r\n\x1a\n".as_slice().into()));
    assert_eq!(lay_out(&tournament, Sheet::Pairings).warnings(), [SheetWarning::LogoLeftOut]);
}

#[test]
fn only_slips_with_a_link_get_a_code() {
    let tournament = under_way(System::Swiss, 8, Names::Usual);
    let (round, mut print_context) =
        (tournament.round(3).unwrap(), print_context(Language::Swedish));
    for game in &round.matches[..3] {
        print_context.links.insert(
            round.key(game),
            format!("http://192.0.2.17:8377/r/5f0c1d9a7be34c68a1d2f3e4b5c6d7e{}", game.number),
        );
    }
    let document =
        Document::new(&tournament, Sheet::Slips, &Selection::default(), &print_context).unwrap();
    assert_eq!(read(&document, "linked-slips")[0].text().matches("Rapportera här").count(), 3);
}

#[test]
fn the_preview_has_the_words_of_the_pdf_and_no_markup_from_names() {
    let mut tournament = under_way(System::Swiss, 4, Names::Usual);
    let mut form = tournament.team_form(&tournament.entrants[0]);
    form.name = "<script>alert(1)</script>".into();
    tournament.edit_team(tournament.entrants[0].id, &form, None).unwrap();
    let document = lay_out(&tournament, Sheet::Pairings);
    let picture = document.picture(0).unwrap();
    assert!(read(&document, "markup")[0].has(&picture.text));
    assert!(!picture.svg.contains("script"));
    assert_eq!(document.picture(1), None);
}

#[test]
fn a_landscape_sheet_is_turned_whole_onto_upright_paper_for_the_printer() {
    let document = lay_out(&under_way(System::Knockout, 8, Names::Usual), Sheet::Bracket);
    let [saved, sent] = [document.pdf(), document.upright_pdf()].map(|pdf| poppler::read(&pdf));
    assert!(saved[0].is_landscape() && !sent[0].is_landscape());
    assert_eq!(sent[0].text(), saved[0].text());
    for (lying, turned) in saved[0].words.iter().zip(&sent[0].words) {
        // A quarter turn to the left takes the page's left edge to the bottom.
        let middles = (lying.left + lying.right + turned.top + turned.bottom) / 2.0;
        assert!((middles - sent[0].height).abs() < 0.05 * turned.size + 0.5, "{turned:?}");
    }
}
