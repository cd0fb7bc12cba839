//! The layout's basic shapes as kurbo's paths.
//!
//! Closed shapes run clockwise, so that those which overlap in one path are filled as one.

use kurbo::{Affine, BezPath, Circle, PathEl, Rect, Shape};

pub(crate) type Point = (f32, f32);

/// How far a curve may stray from a true circle, in points.
const TOLERANCE: f64 = 0.1;

/// Straight lines from point to point, left open.
pub(crate) fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let element = |(index, point): (usize, Point)| match index {
        0 => PathEl::MoveTo(point.into()),
        _ => PathEl::LineTo(point.into()),
    };
    points.into_iter().enumerate().map(element).collect()
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    polyline(corners).into_iter().chain([PathEl::ClosePath]).collect()
}

pub(crate) fn rectangle(area: [f32; 4]) -> BezPath {
    rect(area).to_path(TOLERANCE)
}

pub(crate) fn rounded_rectangle(area: [f32; 4], radius: f32) -> BezPath {
    rect(area).to_rounded_rect(f64::from(radius)).to_path(TOLERANCE)
}

pub(crate) fn circle(centre: Point, radius: f32) -> BezPath {
    Circle::new(centre, radius.into()).to_path(TOLERANCE)
}

/// A ring around the origin. The inner circle runs the other way, which makes it a hole.
pub(crate) fn ring(inner: f32, outer: f32) -> BezPath {
    let [inner, outer] = [inner, outer].map(|radius| circle((0.0, 0.0), radius));
    outer.into_iter().chain(Affine::FLIP_Y * inner).collect()
}

/// Rounds to hundredths of a point, which keeps the SVG of a QR code short.
fn rect([x, y, width, height]: [f32; 4]) -> Rect {
    let rounded = |length: f32| (f64::from(length) * 100.0).round() / 100.0;
    Rect::new(rounded(x), rounded(y), rounded(x + width), rounded(y + height))
}
