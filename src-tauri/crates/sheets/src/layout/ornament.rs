//! What makes a page festive: medals, laurels, pawns and chessboard borders.

use std::f32::consts::TAU;

use kurbo::{Affine, BezPath};

use super::drawing::Drawing;
use super::shape::{Point, circle, polygon, rectangle, rounded_rectangle};
use super::style::{Ink, Style};
use crate::align::Align;

/// A medal's rim, its face and what is stamped on it.
fn metal(place: Option<u32>) -> [Ink; 3] {
    match place {
        Some(1) => [Ink::GOLD, Ink([244, 208, 104]), Ink([84, 56, 4])],
        Some(2) => [Ink([146, 155, 164]), Ink([220, 225, 230]), Ink([48, 56, 64])],
        Some(3) => [Ink([170, 104, 54]), Ink([228, 168, 118]), Ink([74, 36, 8])],
        _ => [Ink::DEEP, Ink::GREEN, Ink::WHITE],
    }
}

/// The point this far from the origin, a share of a full turn clockwise from straight down.
fn polar(radius: f32, turn: f32) -> Point {
    let (sin, cos) = (turn * TAU).sin_cos();
    (-radius * sin, radius * cos)
}

/// A medal that is stamped with the number of a place, or else with a pawn.
pub(super) fn medal(place: Option<u32>, side: f32) -> Drawing {
    const SCALLOPS: u8 = 24;
    let ([rim, face, stamp], radius) = (metal(place), side / 2.0);
    let scallops = (0..SCALLOPS).flat_map(|index| {
        let centre = polar(radius * 0.87, f32::from(index) / f32::from(SCALLOPS));
        circle(centre, radius * 0.13)
    });
    let mut medal = Drawing::new(side, side);
    medal.shape((radius, radius), scallops.collect(), rim);
    for (share, ink) in [(0.9, rim), (0.8, face), (0.73, rim), (0.705, face)] {
        medal.shape((radius, radius), circle((0.0, 0.0), radius * share), ink);
    }
    let stamped = match place.map(|place| place.to_string()) {
        Some(number) => (Style::bold(side * 0.52).inked(stamp))
            .shrunk_to_lines(&number, side * 0.5, 1, 1.0)
            .line(&number),
        None => pawn(side * 0.46, stamp),
    };
    medal.place_in([0.0, 0.0, side, side], Align::Centre, stamped);
    medal
}

/// A medal with ribbons, in a laurel wreath.
pub(super) fn laurelled(place: Option<u32>, side: f32) -> Drawing {
    let (mut prize, radius) = (Drawing::new(side, side), side * 0.4);
    let centre = (side / 2.0, side * 0.46);
    let ribbon = [(0.02, 0.2), (0.36, 0.1), (0.62, 1.16), (0.41, 1.08), (0.27, 1.26)];
    for mirror in [Affine::IDENTITY, Affine::FLIP_X] {
        prize.shape(centre, mirror * branch(radius), Ink::GOLD);
        let corners = ribbon.map(|(x, y)| (x * radius * 0.8, y * radius));
        prize.shape(centre, mirror * polygon(corners), Ink::GREEN);
    }
    let medal = medal(place, side * 0.56);
    prize.place(centre.0 - medal.width / 2.0, centre.1 - medal.height / 2.0, medal);
    prize
}

/// The left half of a wreath around the origin.
fn branch(radius: f32) -> BezPath {
    const PAIRS: u8 = 8;
    let (from, to) = (0.085, 0.385);
    let turn = |index: u8| from + (to - from) * f32::from(index) / f32::from(PAIRS - 1);
    let leaf_at = |index: u8, splay: f32| {
        let length = radius * (0.3 - 0.009 * f32::from(index));
        let angle = (turn(index) + 0.25 + splay) * TAU;
        moved(polar(radius, turn(index))) * Affine::rotate(angle.into()) * leaf(length)
    };
    let leaves = (0..PAIRS).flat_map(|index| [leaf_at(index, -0.095), leaf_at(index, 0.105)]);
    let edge = |radius: f32| (0..PAIRS).map(move |index| polar(radius, turn(index)));
    let stem = polygon(edge(radius * 1.008).chain(edge(radius * 0.992).rev()));
    let tip = moved(polar(radius * 0.1, to + 0.25)) * leaf_at(PAIRS - 1, 0.005);
    leaves.chain([tip, stem]).flatten().collect()
}

fn moved((right, down): Point) -> Affine {
    Affine::translate((right.into(), down.into()))
}

/// A leaf that points straight down from its stalk at the origin.
fn leaf(length: f32) -> BezPath {
    let mut leaf = BezPath::new();
    leaf.move_to((0.0, 0.0));
    leaf.curve_to((0.26, 0.25), (0.22, 0.65), (0.0, 1.0));
    leaf.curve_to((-0.22, 0.65), (-0.26, 0.25), (0.0, 0.0));
    leaf.close_path();
    Affine::scale(length.into()) * leaf
}

/// The pawn of Chock's icon.
fn pawn(height: f32, ink: Ink) -> Drawing {
    let mut path = circle((0.0, 14.5), 14.5);
    path.extend(rounded_rectangle([-16.0, 26.0, 32.0, 8.0], 4.0));
    path.move_to((8.5, 32.0));
    path.curve_to((9.0, 45.0), (13.0, 54.0), (20.0, 61.0));
    path.line_to((-20.0, 61.0));
    path.curve_to((-13.0, 54.0), (-9.0, 45.0), (-8.5, 32.0));
    path.close_path();
    path.extend(rounded_rectangle([-25.0, 60.5, 50.0, 15.5], 5.0));
    let scale = height / 76.0;
    let mut pawn = Drawing::new(50.0 * scale, height);
    pawn.shape((pawn.width / 2.0, 0.0), Affine::scale(scale.into()) * path, ink);
    pawn
}

/// Two pawns side by side, which stand in for a missing logo.
pub(super) fn partners(height: f32, inks: [Ink; 2]) -> Drawing {
    Drawing::row(inks.map(|ink| pawn(height, ink)), height * 0.08)
}

/// The dark squares of a chessboard of `across` by `down`, less those that `is_kept` refuses.
fn squares(
    (width, height): Point,
    [across, down]: [usize; 2],
    ink: Ink,
    is_kept: impl Fn(usize, usize) -> bool,
) -> Drawing {
    let (wide, high) = (width / across as f32, height / down as f32);
    let tiles = (0..down)
        .flat_map(|row| (row % 2..across).step_by(2).map(move |column| (column, row)))
        .filter(|&(column, row)| is_kept(column, row))
        .map(|(column, row)| [column as f32 * wide, row as f32 * high, wide, high]);
    let mut board = Drawing::new(width, height);
    board.shape((0.0, 0.0), tiles.flat_map(rectangle).collect(), ink);
    board
}

/// How many squares of about this side fill the length. An odd number makes both ends alike.
fn count(length: f32, square: f32) -> usize {
    (length / square) as usize | 1
}

/// Two rows of a chessboard.
pub(super) fn band(width: f32, square: f32, ink: Ink) -> Drawing {
    let across = count(width, square);
    squares((width, 2.0 * width / across as f32), [across, 2], ink, |_, _| true)
}

/// Two rows of a chessboard all the way round, and their thickness at the sides and at the top.
pub(super) fn border((width, height): Point, square: f32, ink: Ink) -> (Drawing, Point) {
    let [across, down] = [width, height].map(|length| count(length, square));
    let at_edge = |index: usize, count: usize| index < 2 || index + 2 >= count;
    let is_kept = |column, row| at_edge(column, across) || at_edge(row, down);
    let thickness = (2.0 * width / across as f32, 2.0 * height / down as f32);
    (squares((width, height), [across, down], ink, is_kept), thickness)
}

/// A line that tapers from a diamond in its middle.
pub(super) fn flourish(width: f32, ink: Ink) -> Drawing {
    let diamond = polygon([(0.0, -4.0), (4.0, 0.0), (0.0, 4.0), (-4.0, 0.0)]);
    let arm = |way: f32| polygon([(way * 9.0, -0.9), (way * width / 2.0, 0.0), (way * 9.0, 0.9)]);
    let mut line = Drawing::new(width, 8.0);
    line.shape((width / 2.0, 4.0), [arm(-1.0), diamond, arm(1.0)].iter().flatten().collect(), ink);
    line
}
