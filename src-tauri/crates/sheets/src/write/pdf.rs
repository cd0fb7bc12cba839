//! Laid-out pages as a PDF, with real text in an embedded subset of the font.

use printpdf::{
    Color, FontId, Greyscale, Line, LineDashPattern, LinePoint, Op, PaintMode, ParsedFont,
    PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Polygon, PolygonRing, Pt,
    RawImage, RawImageData, RawImageFormat, Rect, TextItem, WindingOrder, XObjectId,
    XObjectTransform,
};

use crate::Document;
use crate::layout::{Drawing, Grey, Mark, Pen, Point, Style, Weight};

pub(crate) fn write(document: &Document) -> Vec<u8> {
    let mut pdf = PdfDocument::new(&document.title);
    let info = &mut pdf.metadata.info;
    (info.creator, info.producer) = ("Chock".into(), "Chock".into());
    if let Ok(time) = printpdf::OffsetDateTime::from_unix_timestamp(document.printed.timestamp()) {
        (info.creation_date, info.modification_date) = (time, time);
    }
    for weight in Weight::ALL {
        if let Some(font) = ParsedFont::from_bytes(weight.file(), 0, &mut Vec::new()) {
            pdf.resources.fonts.map.insert(font_id(weight), PdfFont::new(font));
        }
    }
    let logo = document.logo.as_ref().map(|logo| {
        pdf.add_image(&RawImage {
            pixels: RawImageData::U8(logo.pixels.to_vec()),
            width: logo.pixels.width() as usize,
            height: logo.pixels.height() as usize,
            data_format: RawImageFormat::RGBA8,
            tag: Vec::new(),
        })
    });
    pdf.pages = document.pages.iter().map(|page| Plotter::page(page, logo.as_ref())).collect();
    pdf.save(&PdfSaveOptions::default(), &mut Vec::new())
}

/// It doubles as the tag of the font's subset, which must be six capitals.
fn font_id(weight: Weight) -> FontId {
    FontId(if weight == Weight::Bold { "CHOCKB" } else { "CHOCKR" }.to_owned())
}

/// Writes one page's operations, and leaves out those that would change nothing.
#[derive(Default)]
struct Plotter {
    ops: Vec<Op>,
    page_height: f32,
    fill: Option<Grey>,
    pen: Option<Pen>,
    font: Option<(Weight, f32)>,
}

impl Plotter {
    fn page(page: &Drawing, logo: Option<&XObjectId>) -> PdfPage {
        let mut plotter = Self { page_height: page.height, ..Self::default() };
        for (at, mark) in &page.marks {
            plotter.mark(*at, mark, logo);
        }
        PdfPage::new(Pt(page.width).into(), Pt(page.height).into(), plotter.ops)
    }

    fn mark(&mut self, (x, y): Point, mark: &Mark, logo: Option<&XObjectId>) {
        match *mark {
            Mark::Text { ref text, style } => self.text((x, y), text, style),
            Mark::Line { ref points, pen } => {
                self.use_pen(pen);
                let points = points.iter().map(|(dx, dy)| self.node(x + dx, y + dy)).collect();
                self.ops.push(Op::DrawLine { line: Line { points, is_closed: false } });
            }
            Mark::Tiles { ref tiles, grey } => {
                self.use_fill(grey);
                let ring = |&[left, top, width, height]: &[f32; 4]| {
                    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
                    corners.map(|(dx, dy)| self.node(x + left + dx, y + top + dy)).to_vec()
                };
                self.polygon(tiles.iter().map(ring).collect(), PaintMode::Fill);
            }
            Mark::Frame { width, height, pen } => {
                self.use_pen(pen);
                let corner = self.point(x, y + height);
                let frame = Rect::from_xywh(corner.x, corner.y, Pt(width), Pt(height));
                let rectangle = Rect { mode: Some(PaintMode::Stroke), ..frame };
                self.ops.push(Op::DrawRectangle { rectangle });
            }
            Mark::Disc { radius, filled } => self.disc((x, y), radius, filled),
            Mark::Logo { width, height } => {
                let corner = self.point(x, y + height);
                let transform = XObjectTransform {
                    translate_x: Some(corner.x),
                    translate_y: Some(corner.y),
                    scale_x: Some(width),
                    scale_y: Some(height),
                    no_auto_scale: true,
                    ..XObjectTransform::default()
                };
                self.ops.extend(logo.map(|id| Op::UseXobject { id: id.clone(), transform }));
            }
        }
    }

    fn text(&mut self, (x, y): Point, text: &str, style: Style) {
        self.use_fill(style.grey);
        let mut items = Vec::new();
        for (kerning, glyph) in style.weight.font().shape(text) {
            if kerning != 0.0 {
                items.push(TextItem::Offset((-1000.0 * kerning).round()));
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

    fn disc(&mut self, (x, y): Point, radius: f32, filled: bool) {
        // Four Bézier curves make a circle when their handles are this long.
        const HANDLE: f32 = 0.5523;
        self.use_pen(Pen::THIN);
        self.use_fill(Grey::INK);
        let mut ring = vec![self.node(x + radius, y)];
        for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            for (along, across, bezier) in
                [(1.0, HANDLE, true), (HANDLE, 1.0, true), (0.0, 1.0, false)]
            {
                let (dx, dy) = (along * cos - across * sin, along * sin + across * cos);
                ring.push(LinePoint { p: self.point(x + radius * dx, y + radius * dy), bezier });
            }
        }
        self.polygon(vec![ring], if filled { PaintMode::FillStroke } else { PaintMode::Stroke });
    }

    fn polygon(&mut self, rings: Vec<Vec<LinePoint>>, mode: PaintMode) {
        let rings = rings.into_iter().map(|points| PolygonRing { points }).collect();
        let polygon = Polygon { rings, mode, winding_order: WindingOrder::NonZero };
        self.ops.push(Op::DrawPolygon { polygon });
    }

    fn use_fill(&mut self, grey: Grey) {
        if self.fill.replace(grey) != self.fill {
            self.ops.push(Op::SetFillColor { col: colour(grey) });
        }
    }

    fn use_pen(&mut self, pen: Pen) {
        if self.pen.replace(pen) != self.pen {
            let dash = LineDashPattern { offset: 0.0, pattern: pen.dash.into_iter().collect() };
            self.ops.extend([
                Op::SetOutlineColor { col: colour(pen.grey) },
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

    fn node(&self, x: f32, y: f32) -> LinePoint {
        LinePoint { p: self.point(x, y), bezier: false }
    }
}

fn colour(grey: Grey) -> Color {
    Color::Greyscale(Greyscale::new(grey.0, None))
}
