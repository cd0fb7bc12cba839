//! A QR code in vectors, so that it prints sharp at any size.

use kurbo::BezPath;
use qrcode::{Color, EcLevel, QrCode};

use super::drawing::Drawing;
use super::shape;
use super::style::Ink;

/// `None` if the link is too long for a code. The caller leaves white around it.
pub(super) fn code(link: &str, side: f32) -> Option<Drawing> {
    let code = QrCode::with_error_correction_level(link, EcLevel::M).ok()?;
    let module = side / code.width() as f32;
    // All modules are in one path, so that no seams show between them.
    let mut path = BezPath::new();
    for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let mut left = 0.0;
        for run in modules.chunk_by(PartialEq::eq) {
            let width = run.len() as f32 * module;
            if run[0] == Color::Dark {
                path.extend(shape::rectangle([left, row as f32 * module, width, module]));
            }
            left += width;
        }
    }
    let mut drawing = Drawing::new(side, side);
    drawing.shape((0.0, 0.0), path, Ink::BLACK);
    Some(drawing)
}
