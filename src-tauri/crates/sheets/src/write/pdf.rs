//! Laid-out pages as a PDF, with real text in an embedded subset of the font.

use std::collections::BTreeSet;

use chrono::{DateTime, FixedOffset};
use printpdf::{
    Color, CurTransMat, FontId, Greyscale, Line, LineDashPattern, LinePoint, Op, PaintMode,
    ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, RawImage,
    RawImageData, RawImageFormat, Rect, Rgb, TextItem, XObjectId, XObjectTransform,
};

use super::pdf_shapes::Shapes;
use crate::layout::{Drawing, Ink, Mark, Pen, Point, Style, Weight};
use crate::logo::Logo;

/// With `upright`, a landscape page is written as a portrait one with its contents turned.
pub(crate) fn write(
    title: &str,
    printed: DateTime<FixedOffset>,
    pages: &[Drawing],
    logo: Option<&Logo>,
    upright: bool,
) -> Vec<u8> {
    let mut pdf = PdfDocument::new(title);
    let info = &mut pdf.metadata.info;
    (info.creator, info.producer) = ("Chock".into(), "Chock".into());
    if let Ok(time) = printpdf::OffsetDateTime::from_unix_timestamp(printed.timestamp()) {
        (info.creation_date, info.modification_date) = (time, time);
    }
    for weight in Weight::ALL {
        if let Some(font) = font_subset(weight, pages) {
            pdf.resources.fonts.map.insert(font_id(weight), PdfFont::new(font));
        }
    }
    let logo = logo.map(|logo| {
        pdf.add_image(&RawImage {
            pixels: RawImageData::U8(logo.pixels.to_vec()),
            width: logo.pixels.width() as usize,
            height: logo.pixels.height() as usize,
            data_format: RawImageFormat::RGBA8,
            tag: Vec::new(),
        })
    });
    let mut shapes = Shapes::default();
    let write_page = |page| PageWriter::page(page, logo.as_ref(), &mut shapes, upright);
    pdf.pages = pages.iter().map(write_page).collect();
    shapes.add_to(&mut pdf);
    pdf.save(&PdfSaveOptions::default(), &mut Vec::new())
}

/// The font with only the glyphs that these pages use. printpdf would make the subset itself only
/// with a feature that brings in a whole layout engine.
fn font_subset(weight: Weight, pages: &[Drawing]) -> Option<ParsedFont> {
    let mut characters = BTreeSet::new();
    for (_, mark) in pages.iter().flat_map(|page| &page.marks) {
        if let Mark::Text { text, style } = mark
            && style.weight == weight
        {
            characters.extend(text.chars());
        }
    }
    let text: String = characters.into_iter().collect();
    // Every font starts with glyph 0, which stands for a missing one.
    let used = weight.font().shape(&text).into_iter().map(|glyph| glyph.id).chain([0]);
    let glyphs = Vec::from_iter(used.collect::<BTreeSet<_>>());
    let part = weight.font().subset(&glyphs)?;
    let mut font = ParsedFont::from_bytes(&part, 0, &mut Vec::new())?;
    font.font_name = Some(format!("{}+NotoSans-{weight:?}", font_id(weight).0));
    Some(font)
}

/// The id doubles as the tag of the font's subset, which must be six capitals.
fn font_id(weight: Weight) -> FontId {
    FontId(if weight == Weight::Bold { "CHOCKB" } else { "CHOCKR" }.to_owned())
}

/// Writes one page's operations, and leaves out those that would change nothing.
#[derive(Default)]
struct PageWriter {
    ops: Vec<Op>,
    page_height: f32,
    fill: Option<Ink>,
    pen: Option<Pen>,
    font: Option<(Weight, f32)>,
}

impl PageWriter {
    fn page(
        page: &Drawing,
        logo: Option<&XObjectId>,
        shapes: &mut Shapes,
        upright: bool,
    ) -> PdfPage {
        let mut writer = Self { page_height: page.height, ..Self::default() };
        let (mut width, mut height) = (page.width, page.height);
        if upright && width > height {
            let matrix = CurTransMat::Raw([0.0, 1.0, -1.0, 0.0, height, 0.0]);
            writer.ops.push(Op::SetTransformationMatrix { matrix });
            (width, height) = (height, width);
        }
        for (at, mark) in &page.marks {
            writer.mark(*at, mark, logo, shapes);
        }
        PdfPage::new(Pt(width).into(), Pt(height).into(), writer.ops)
    }

    fn mark(&mut self, (x, y): Point, mark: &Mark, logo: Option<&XObjectId>, shapes: &mut Shapes) {
        match *mark {
            Mark::Text { ref text, style } => self.text((x, y), text, style),
            Mark::Line { ref points, pen } => {
                self.use_pen(pen);
                let node =
                    |(dx, dy): &Point| LinePoint { p: self.point(x + dx, y + dy), bezier: false };
                let points = points.iter().map(node).collect();
                self.ops.push(Op::DrawLine { line: Line { points, is_closed: false } });
            }
            Mark::Shape { ref path, ink } => {
                self.use_fill(ink);
                self.place(shapes.id(path), (x, y), (1.0, 1.0));
            }
            Mark::Frame { width, height, pen } => {
                self.use_pen(pen);
                let corner = self.point(x, y + height);
                let frame = Rect::from_xywh(corner.x, corner.y, Pt(width), Pt(height));
                let rectangle = Rect { mode: Some(PaintMode::Stroke), ..frame };
                self.ops.push(Op::DrawRectangle { rectangle });
            }
            Mark::Logo { width, height } => {
                if let Some(logo) = logo {
                    self.place(logo.clone(), (x, y + height), (width, height));
                }
            }
        }
    }

    /// Draws a shape or the logo, which the file stores only once.
    fn place(&mut self, id: XObjectId, (x, y): Point, (wide, high): Point) {
        let origin = self.point(x, y);
        let transform = XObjectTransform {
            translate_x: Some(origin.x),
            translate_y: Some(origin.y),
            scale_x: Some(wide),
            scale_y: Some(high),
            no_auto_scale: true,
            ..XObjectTransform::default()
        };
        self.ops.push(Op::UseXobject { id, transform });
    }

    fn text(&mut self, (x, y): Point, text: &str, style: Style) {
        self.use_fill(style.ink);
        let mut items = Vec::new();
        for glyph in style.weight.font().shape(text) {
            if glyph.kerning != 0.0 {
                items.push(TextItem::Offset((-1000.0 * glyph.kerning).round()));
            }
            match items.last_mut() {
                Some(TextItem::Text(run)) => run.push(glyph.character),
                _ => items.push(TextItem::Text(glyph.character.into())),
            }
        }
        self.ops.push(Op::StartTextSection);
        if self.font.replace((style.weight, style.size)) != self.font {
            let font = PdfFontHandle::External(font_id(style.weight));
            self.ops.push(Op::SetFont { font, size: Pt(style.size) });
        }
        let pos = self.point(x, y);
        self.ops.extend([Op::SetTextCursor { pos }, Op::ShowText { items }, Op::EndTextSection]);
    }

    fn use_fill(&mut self, ink: Ink) {
        if self.fill.replace(ink) != self.fill {
            self.ops.push(Op::SetFillColor { col: colour(ink) });
        }
    }

    fn use_pen(&mut self, pen: Pen) {
        if self.pen.replace(pen) != self.pen {
            let dash = LineDashPattern { offset: 0.0, pattern: pen.dash.into_iter().collect() };
            self.ops.extend([
                Op::SetOutlineColor { col: colour(pen.ink) },
                Op::SetOutlineThickness { pt: Pt(pen.width) },
                Op::SetLineDashPattern { dash },
            ]);
        }
    }

    /// A PDF counts upwards from the bottom. Hundredths of a point keep the file small.
    fn point(&self, x: f32, y: f32) -> printpdf::Point {
        let rounded = |length: f32| Pt((length * 100.0).round() / 100.0);
        printpdf::Point { x: rounded(x), y: rounded(self.page_height - y) }
    }
}

/// Greys are named as such, so that a colour printer uses only its black for them.
fn colour(ink: Ink) -> Color {
    match ink.0.map(|part| (f32::from(part) / 0.255).round() / 1000.0) {
        [red, green, blue] if red == green && green == blue => {
            Color::Greyscale(Greyscale::new(red, None))
        }
        [red, green, blue] => Color::Rgb(Rgb::new(red, green, blue, None)),
    }
}
