//! A laid-out page as a PNG picture.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, RgbaImage, imageops};
use kurbo::{BezPath, PathEl};
use tiny_skia::{
    Color, ColorU8, FillRule, IntSize, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::paths::{PagePaths, Paint};

/// A PNG file with `scale` pixels to a point. `None` if the page has no area.
pub(crate) fn write(page: &PagePaths, scale: f32) -> Option<Vec<u8>> {
    let [width, height] = [page.width, page.height].map(|length| (length * scale).round() as u32);
    let mut canvas = Pixmap::new(width, height)?;
    canvas.fill(Color::WHITE);
    let transform = Transform::from_scale(scale, scale);
    for paint in &page.paints {
        match *paint {
            Paint::Fill { ref path, rgb } => {
                let Some(path) = skia_path(path) else { continue };
                canvas.fill_path(&path, &solid(rgb), FillRule::Winding, transform, None);
            }
            Paint::Stroke { ref path, rgb, width } => {
                let Some(path) = skia_path(path) else { continue };
                let stroke = Stroke { width, ..Stroke::default() };
                canvas.stroke_path(&path, &solid(rgb), &stroke, transform, None);
            }
            Paint::Image { area, pixels } => {
                let [x, y, width, height] = area.map(|length| (length * scale).round() as u32);
                let picture = resized(pixels, width.max(1), height.max(1))?;
                let (paint, as_it_is) = (PixmapPaint::default(), Transform::identity());
                canvas.draw_pixmap(x as i32, y as i32, picture.as_ref(), &paint, as_it_is, None);
            }
        }
    }
    // The canvas is opaque, so its premultiplied colours are the plain ones.
    let mut file = Vec::new();
    PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Sub)
        .write_image(canvas.data(), width, height, ExtendedColorType::Rgba8)
        .ok()?;
    Some(file)
}

/// `None` where there is nothing to draw, as for a space.
fn skia_path(path: &BezPath) -> Option<Path> {
    let mut skia = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => skia.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => skia.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => skia.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|at| at as f32);
                skia.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => skia.close(),
        }
    }
    skia.finish()
}

fn solid([red, green, blue]: [u8; 3]) -> tiny_skia::Paint<'static> {
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// The canvas would shrink a picture by skipping pixels, which frays thin lines.
fn resized(pixels: &RgbaImage, width: u32, height: u32) -> Option<Pixmap> {
    let mut premultiplied = pixels.clone();
    for image::Rgba(pixel) in premultiplied.pixels_mut() {
        let colour = ColorU8::from_rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiply();
        *pixel = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
    }
    let small = imageops::resize(&premultiplied, width, height, imageops::FilterType::Triangle);
    Pixmap::from_vec(small.into_raw(), IntSize::from_wh(width, height)?)
}
