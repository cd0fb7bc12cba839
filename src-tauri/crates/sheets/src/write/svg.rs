//! A laid-out page as SVG, for the preview. Letters are drawn from the font's outlines, so the
//! picture matches the PDF whatever fonts the screen has, and no user's text enters the markup.

use std::collections::BTreeSet;

use crate::layout::{Drawing, Ink, Mark, Pen, Point, Style, Weight};
use crate::logo::Logo;

pub(crate) fn write(page: &Drawing, logo: Option<&Logo>) -> String {
    let mut glyphs = BTreeSet::new();
    let marks: String =
        page.marks.iter().map(|(at, mark)| element(*at, mark, logo, &mut glyphs)).collect();
    let outlines: String = glyphs.into_iter().map(outline).collect();
    let Drawing { width, height, .. } = page;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
         width='{width}pt' height='{height}pt'><defs>{outlines}</defs>\
         <rect width='100%' height='100%' fill='#fff'/>{marks}</svg>"
    )
}

type Glyphs = BTreeSet<(Weight, u16)>;

fn element((x, y): Point, mark: &Mark, logo: Option<&Logo>, glyphs: &mut Glyphs) -> String {
    match mark {
        Mark::Text { text, style } => letters((x, y), text, *style, glyphs),
        Mark::Line { points, pen } => {
            let points: String =
                points.iter().map(|(dx, dy)| format!("{:.2},{:.2} ", x + dx, y + dy)).collect();
            format!("<polyline points='{points}' fill='none' {}/>", stroke(*pen))
        }
        Mark::Shape { path, ink } => {
            let (path, fill) = (path.to_svg(), colour(*ink));
            format!("<path transform='translate({x:.2} {y:.2})' d='{path}' fill='{fill}'/>")
        }
        Mark::Frame { width, height, pen } => format!(
            "<rect x='{x:.2}' y='{y:.2}' width='{width:.2}' height='{height:.2}' fill='none' {}/>",
            stroke(*pen)
        ),
        Mark::Logo { width, height } => {
            let url = logo.map_or("", |logo| &logo.data_url);
            format!("<image x='{x}' y='{y}' width='{width}' height='{height}' href='{url}'/>")
        }
    }
}

fn letters((x, y): Point, text: &str, style: Style, glyphs: &mut Glyphs) -> String {
    let font = style.weight.font();
    let mut pen = 0.0;
    let letters: String = (font.shape(text).iter())
        .map(|glyph| {
            let left = (pen + glyph.kerning) * font.units_per_em;
            pen += glyph.kerning + glyph.advance;
            glyphs.insert((style.weight, glyph.id));
            format!("<use href='#{}' x='{left:.0}'/>", name(style.weight, glyph.id))
        })
        .collect();
    let (scale, fill) = (style.size / font.units_per_em, colour(style.ink));
    format!("<g transform='matrix({scale} 0 0 -{scale} {x:.2} {y:.2})' fill='{fill}'>{letters}</g>")
}

fn name(weight: Weight, glyph: u16) -> String {
    format!("{}{glyph}", if weight == Weight::Bold { 'b' } else { 'r' })
}

fn outline((weight, glyph): (Weight, u16)) -> String {
    format!("<path id='{}' d='{}'/>", name(weight, glyph), weight.font().outline(glyph).to_svg())
}

fn stroke(pen: Pen) -> String {
    let dash = pen.dash.map(|dash| format!(" stroke-dasharray='{dash}'")).unwrap_or_default();
    format!("stroke='{}' stroke-width='{}'{dash}", colour(pen.ink), pen.width)
}

fn colour(Ink([red, green, blue]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
