//! A laid-out page as outlines and pictures alone, for what can draw nothing else: a bitmap, and
//! a printer on Windows. Lengths are in points, from the top left corner.

use image::RgbaImage;
use kurbo::{Affine, BezPath};

use crate::layout::{Drawing, Ink, Mark, Pen, Point, Style, shape};
use crate::logo::Logo;

/// A white page, and what to paint on it in order.
#[derive(Clone, Debug)]
pub struct PagePaths<'a> {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) paints: Vec<Paint<'a>>,
}

#[derive(Clone, Debug)]
pub(super) enum Paint<'a> {
    /// By the non-zero winding rule.
    Fill { path: BezPath, rgb: [u8; 3] },
    /// Solid, with flat ends and sharp corners. A dashed line comes as its dashes.
    Stroke { path: BezPath, rgb: [u8; 3], width: f32 },
    /// Stretched over an area given as x, y, width and height. Its alpha is not premultiplied.
    Image { area: [f32; 4], pixels: &'a RgbaImage },
}

pub(crate) fn write<'a>(page: &Drawing, logo: Option<&'a Logo>) -> PagePaths<'a> {
    let mut paints = Vec::new();
    for &((x, y), ref mark) in &page.marks {
        let placed = Affine::translate((x.into(), y.into()));
        let fill = |path: &BezPath, Ink(rgb)| Paint::Fill { path: placed * path, rgb };
        let stroke = |path: BezPath, pen: Pen| Paint::Stroke {
            path: placed * path,
            rgb: pen.ink.0,
            width: pen.width,
        };
        match *mark {
            Mark::Text { ref text, style } => paints.push(fill(&letters(text, style), style.ink)),
            Mark::Line { ref points, pen } => paints.push(stroke(line(points, pen), pen)),
            Mark::Shape { ref path, ink } => paints.push(fill(path, ink)),
            Mark::Frame { width, height, pen } => {
                paints.push(stroke(shape::rectangle([0.0, 0.0, width, height]), pen));
            }
            Mark::Logo { width, height } => {
                let area = [x, y, width, height];
                paints.extend(logo.map(|logo| Paint::Image { area, pixels: &logo.pixels }));
            }
        }
    }
    PagePaths { width: page.width, height: page.height, paints }
}

fn line(points: &[Point], pen: Pen) -> BezPath {
    let line = shape::polyline(points.iter().copied());
    match pen.dash {
        Some(dash) => kurbo::dash(line.iter(), 0.0, &[dash.into(); 2]).collect(),
        None => line,
    }
}

/// The outlines of a line of text, from the start of its baseline.
fn letters(text: &str, style: Style) -> BezPath {
    let (font, mut path, mut left) = (style.weight.font(), BezPath::new(), 0.0);
    let scale = Affine::FLIP_Y.then_scale((style.size / font.units_per_em).into());
    for glyph in font.shape(text) {
        left += glyph.kerning * style.size;
        path.extend(scale.then_translate((left.into(), 0.0).into()) * font.outline(glyph.id));
        left += glyph.advance * style.size;
    }
    path
}
