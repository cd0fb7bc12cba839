//! A page in a printer's own dots, in the form that Windows's GDI takes.
//!
//! The paper always goes through the printer upright, and a landscape page is turned here. One
//! job can then hold both kinds, and no driver has a say in it.

use image::{RgbaImage, imageops};
use kurbo::{BezPath, CubicBez, PathEl, Point, QuadBez};

use super::paths::{PagePaths, Paint};

/// The paper as a printer's driver describes it. Each pair is across and down.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub dots_per_inch: [i32; 2],
    /// The whole sheet, in dots.
    pub paper: [i32; 2],
    /// From the sheet's corner to the first dot that can be printed, which GDI counts from.
    pub margin: [i32; 2],
}

/// The arguments of `PolyDraw`: points, and what each of them is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub points: Vec<([i32; 2], u8)>,
}

impl Trace {
    /// Added to the kind of a figure's last point.
    pub const CLOSE: u8 = 1;
    pub const LINE: u8 = 2;
    pub const CURVE: u8 = 4;
    pub const MOVE: u8 = 6;
}

/// One thing to paint, in the printer's dots.
#[derive(Clone, Debug, PartialEq)]
pub enum DevicePaint {
    Fill {
        trace: Trace,
        rgb: [u8; 3],
    },
    Stroke {
        trace: Trace,
        rgb: [u8; 3],
        width: u32,
    },
    /// `rows` go from the bottom up, in blue, green and red, each padded to four bytes.
    Bitmap {
        area: [i32; 4],
        size: [i32; 2],
        rows: Vec<u8>,
    },
}

impl PagePaths<'_> {
    /// Places the page in the middle of the paper, and shrinks it only if the paper is smaller.
    pub fn on(&self, device: Device) -> Vec<DevicePaint> {
        let placing = Placing::new(self, device);
        let paint = |paint: &Paint| match *paint {
            Paint::Fill { ref path, rgb } => {
                placing.trace(path).map(|trace| DevicePaint::Fill { trace, rgb })
            }
            Paint::Stroke { ref path, rgb, width } => {
                let width = (width * placing.scale[0].min(placing.scale[1])).round().max(1.0);
                let trace = placing.trace(path)?;
                Some(DevicePaint::Stroke { trace, rgb, width: width as u32 })
            }
            Paint::Image { area, pixels } => Some(placing.bitmap(area, pixels)),
        };
        self.paints.iter().filter_map(paint).collect()
    }
}

struct Placing {
    /// The page's width, if it is turned to have its head along the paper's left edge.
    turned: Option<f32>,
    /// Dots to a point.
    scale: [f32; 2],
    corner: [f32; 2],
}

impl Placing {
    fn new(page: &PagePaths, device: Device) -> Self {
        const POINTS_PER_INCH: f32 = 72.0;
        let density = device.dots_per_inch.map(|dots| dots as f32 / POINTS_PER_INCH);
        let paper = [0, 1].map(|axis| device.paper[axis] as f32 / density[axis]);
        let turned = (page.width > page.height) != (paper[0] > paper[1]);
        let size = if turned { [page.height, page.width] } else { [page.width, page.height] };
        let fit = (paper[0] / size[0]).min(paper[1] / size[1]).min(1.0);
        let corner = [0, 1].map(|axis| {
            (paper[axis] - size[axis] * fit) / 2.0 * density[axis] - device.margin[axis] as f32
        });
        Self { turned: turned.then_some(page.width), scale: density.map(|dots| dots * fit), corner }
    }

    fn dot(&self, point: impl Into<Point>) -> [i32; 2] {
        let Point { x, y } = point.into();
        let (x, y) = (x as f32, y as f32);
        let point = self.turned.map_or([x, y], |width| [y, width - x]);
        [0, 1].map(|axis| (self.corner[axis] + point[axis] * self.scale[axis]).round() as i32)
    }

    /// `None` if there is nothing to draw, as for a space. GDI takes an empty path for an error.
    fn trace(&self, path: &BezPath) -> Option<Trace> {
        let (mut points, mut from) = (Vec::new(), Point::ZERO);
        let curve = |ends: [Point; 3]| ends.map(|to| (self.dot(to), Trace::CURVE));
        for element in path {
            match element {
                PathEl::MoveTo(to) => points.push((self.dot(to), Trace::MOVE)),
                PathEl::LineTo(to) => points.push((self.dot(to), Trace::LINE)),
                PathEl::CurveTo(first, second, to) => points.extend(curve([first, second, to])),
                PathEl::QuadTo(handle, to) => {
                    let CubicBez { p1, p2, .. } = QuadBez::new(from, handle, to).raise();
                    points.extend(curve([p1, p2, to]));
                }
                PathEl::ClosePath => match points.last_mut() {
                    Some((_, kind)) if *kind != Trace::MOVE => *kind |= Trace::CLOSE,
                    _ => {}
                },
            }
            from = element.end_point().unwrap_or(from);
        }
        points.iter().any(|&(_, kind)| kind != Trace::MOVE).then_some(Trace { points })
    }

    fn bitmap(&self, [x, y, width, height]: [f32; 4], pixels: &RgbaImage) -> DevicePaint {
        let (from, to) = (self.dot((x, y)), self.dot((x + width, y + height)));
        let [left, top] = [0, 1].map(|axis| from[axis].min(to[axis]));
        let area = [left, top, (to[0] - from[0]).abs(), (to[1] - from[1]).abs()];
        let turned = self.turned.map(|_| imageops::rotate270(pixels));
        let pixels = turned.as_ref().unwrap_or(pixels);
        let mut rows = Vec::new();
        for row in pixels.rows().rev() {
            for &image::Rgba([red, green, blue, alpha]) in row {
                // Few printers can blend, so what shows through is white paper.
                let on_white =
                    |part: u8| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8;
                rows.extend([blue, green, red].map(on_white));
            }
            rows.resize(rows.len().next_multiple_of(4), 0);
        }
        DevicePaint::Bitmap { area, size: [pixels.width() as i32, pixels.height() as i32], rows }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::shape;

    const PORTRAIT: (f32, f32) = (595.2, 841.8);
    const LANDSCAPE: (f32, f32) = (841.8, 595.2);
    const LASER: Device =
        Device { dots_per_inch: [600; 2], paper: [4960, 7015], margin: [100, 90] };

    fn printed((width, height): (f32, f32), paint: Paint, device: Device) -> Vec<DevicePaint> {
        PagePaths { width, height, paints: vec![paint] }.on(device)
    }

    fn traced(page: (f32, f32), path: BezPath, device: Device) -> Vec<([i32; 2], u8)> {
        match printed(page, Paint::Fill { path, rgb: [0; 3] }, device).pop() {
            Some(DevicePaint::Fill { trace, .. }) => trace.points,
            _ => Vec::new(),
        }
    }

    fn dots(page: (f32, f32), points: [(f32, f32); 2], device: Device) -> Vec<[i32; 2]> {
        traced(page, shape::polyline(points), device).iter().map(|point| point.0).collect()
    }

    #[test]
    fn an_inch_on_the_page_is_an_inch_from_the_edge_of_the_paper() {
        let line = [(72.0, 72.0), (144.0, 216.0)];
        assert_eq!(dots(PORTRAIT, line, LASER), [[500, 510], [1100, 1710]]);
        let inkjet = Device { dots_per_inch: [1200, 600], paper: [9920, 7015], margin: [0; 2] };
        assert_eq!(dots(PORTRAIT, line, inkjet), [[1200, 600], [2400, 1800]]);
    }

    #[test]
    fn a_page_is_turned_only_if_the_paper_lies_the_other_way() {
        let head = [(0.0, 0.0), (LANDSCAPE.0, 0.0)];
        let upright = Device { margin: [0; 2], ..LASER };
        assert_eq!(dots(LANDSCAPE, head, upright), [[0, 7015], [0, 0]]);
        let sideways = Device { paper: [7015, 4960], ..upright };
        assert_eq!(dots(LANDSCAPE, head, sideways), [[0, 0], [7015, 0]]);
    }

    #[test]
    fn a_page_shrinks_to_fit_letter_paper_and_does_not_grow_on_a3() {
        let on = |paper| {
            dots(PORTRAIT, [(0.0, 0.0), PORTRAIT], Device { paper, margin: [0; 2], ..LASER })
        };
        assert_eq!(on([5100, 6600]), [[217, 0], [4883, 6600]]);
        assert_eq!(on([7016, 9921]), [[1028, 1453], [5988, 8468]]);
    }

    #[test]
    fn a_figure_is_closed_at_its_last_point_and_an_empty_one_is_left_out() {
        let path = BezPath::from_svg("M9 9 Z M9 9 C9 9 9 9 9 9 Z").unwrap();
        let kinds = Vec::from_iter(traced(PORTRAIT, path, LASER).iter().map(|point| point.1));
        assert_eq!(kinds, [6, 6, 4, 4, 5]);
        assert_eq!(printed(PORTRAIT, Paint::Fill { path: BezPath::new(), rgb: [0; 3] }, LASER), []);
    }

    #[test]
    fn a_quadratic_curve_becomes_the_same_cubic_one() {
        let path = BezPath::from_svg("M0 0 Q36 0 36 36").unwrap();
        let points = traced(PORTRAIT, path, Device { margin: [0; 2], ..LASER });
        assert_eq!(points, [([0, 0], 6), ([200, 0], 4), ([300, 100], 4), ([300, 300], 4)]);
    }

    #[test]
    fn no_line_is_thinner_than_a_dot() {
        for (width, dots) in [(0.01, 1), (1.4, 12)] {
            let path = shape::circle((0.0, 0.0), 9.0);
            let paints = printed(PORTRAIT, Paint::Stroke { path, rgb: [0; 3], width }, LASER);
            assert!(matches!(paints[..], [DevicePaint::Stroke { width, .. }] if width == dots));
        }
    }

    #[test]
    fn a_logo_lies_on_white_and_turns_with_its_page() {
        let red_and_clear = [[255, 0, 0, 255], [0; 4]];
        let pixels = &RgbaImage::from_fn(2, 1, |x, _| red_and_clear[x as usize].into());
        let logo =
            |page| printed(page, Paint::Image { area: [72.0, 0.0, 144.0, 72.0], pixels }, LASER);
        let (area, rows) = ([500, -90, 1200, 600], vec![0, 0, 255, 255, 255, 255, 0, 0]);
        assert_eq!(logo(PORTRAIT), [DevicePaint::Bitmap { area, size: [2, 1], rows }]);
        let (area, rows) = ([-100, 5125, 600, 1200], vec![0, 0, 255, 0, 255, 255, 255, 0]);
        assert_eq!(logo(LANDSCAPE), [DevicePaint::Bitmap { area, size: [1, 2], rows }]);
    }
}
