//! Shares a page's width among a table's columns, and splits a table that is too wide.

use super::cell::Scale;
use crate::align::Align;
use crate::table::{Emphasis, Table, Value};

/// A column of names gets at least this many ems before the table counts as too wide.
const MIN_NAME_WIDTH: f32 = 9.0;
const MIN_GRID_NAME_WIDTH: f32 = 14.0;

/// One of the table's columns on a page, padding included.
#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    pub column: usize,
    pub width: f32,
    least: f32,
    wraps: bool,
    /// The column's weight against the other columns of names, when there is too little width.
    share: f32,
}

/// The columns at the widths that their contents ask for.
pub(super) fn natural(table: &Table, scale: Scale) -> Vec<Track> {
    let padding = 2.0 * scale.side_padding();
    let narrowest = match table.is_grid() {
        true => MIN_GRID_NAME_WIDTH * scale.size,
        false => MIN_NAME_WIDTH * scale.size.min(12.0),
    };
    let track = |(index, column): (usize, _)| {
        let heading = scale.heading(column).width;
        let cells = table.rows.iter().map(|row| scale.natural_width(&row[index], column));
        // Figures side by side need more between them than names do.
        let apart = if column.align == Align::Right { scale.size * 0.45 } else { 0.0 };
        let width = cells.fold(heading, f32::max) + apart;
        let least = if column.wraps { width.min(narrowest).max(heading) } else { width };
        let share = match table.rows.first().map(|row| &row[index].value) {
            Some(Value::Lines(_)) => 2.2,
            _ if column.emphasis == Emphasis::Quiet => 0.55,
            _ => 1.0,
        };
        Track {
            column: index,
            width: width + padding,
            least: least + padding,
            wraps: column.wraps,
            share,
        }
    };
    let mut tracks: Vec<Track> = table.columns.iter().enumerate().map(track).collect();
    // White and Black get the same room, and so do the squares of a grid.
    equalise(&mut tracks, |track| table.columns[track.column].colour.is_some());
    equalise(&mut tracks, |track| table.columns[track.column].square);
    tracks
}

fn equalise(tracks: &mut [Track], alike: impl Fn(&Track) -> bool) {
    let widest = |(width, least): (f32, f32), track: &Track| {
        (width.max(track.width), least.max(track.least))
    };
    let (width, least) = tracks.iter().filter(|track| alike(track)).fold((0.0, 0.0), widest);
    for track in tracks.iter_mut().filter(|track| alike(track)) {
        (track.width, track.least) = (width, least);
    }
}

/// Makes tables with the same columns line up under each other.
pub(super) fn line_up(tables: &mut [Vec<Track>]) {
    let Some(mut widest) = tables.first().cloned() else { return };
    let alike =
        |tracks: &Vec<Track>| tracks.iter().map(|t| t.wraps).eq(widest.iter().map(|t| t.wraps));
    if tables.iter().all(alike) {
        for (index, track) in tables.iter().flat_map(|tracks| tracks.iter().enumerate()) {
            widest[index].width = widest[index].width.max(track.width);
            widest[index].least = widest[index].least.max(track.least);
        }
        tables.fill(widest);
    }
}

pub(super) fn least_width(tracks: &[Track]) -> f32 {
    tracks.iter().map(|track| track.least).sum()
}

/// The table in as few parts as fit `width`, with about as many columns in each. Every part
/// starts with the columns up to the first one of names, so that it can be read alone.
pub(super) fn split(tracks: &[Track], width: f32) -> Vec<Vec<Track>> {
    let repeated = tracks.iter().position(|track| track.wraps).map_or(0, |index| index + 1);
    let (keys, rest) = tracks.split_at(repeated);
    let room = width - least_width(keys);
    let sizes = (1..=rest.len()).map(|parts| rest.len().div_ceil(parts));
    let mut fitting = sizes.filter(|&size| rest.chunks(size).all(|part| least_width(part) <= room));
    match fitting.next() {
        Some(size) => rest.chunks(size).map(|part| filled([keys, part].concat(), width)).collect(),
        None => vec![filled(tracks.to_vec(), width)],
    }
}

/// Stretches or squeezes the columns to exactly `width`.
fn filled(mut tracks: Vec<Track>, width: f32) -> Vec<Track> {
    let spare = width - tracks.iter().map(|track| track.width).sum::<f32>();
    let names = tracks.iter().filter(|track| track.wraps).count();
    if spare >= 0.0 {
        // Columns of figures get a little of the spare width, and columns of names the rest.
        let figures = (tracks.len() - names) as f32;
        let air = (spare / (figures + 4.0 * names as f32)).min(14.0);
        let rest = (spare - air * figures) / names.max(1) as f32;
        for track in &mut tracks {
            track.width += if track.wraps { rest } else { air };
        }
        return tracks;
    }
    // The widest columns of names give way first, so that short names stay on one line.
    let mut room = width - tracks.iter().filter(|t| !t.wraps).map(|t| t.width).sum::<f32>();
    let mut wrapping: Vec<&mut Track> = tracks.iter_mut().filter(|track| track.wraps).collect();
    wrapping.sort_by(|a, b| (a.width / a.share).total_cmp(&(b.width / b.share)));
    let mut shares: f32 = wrapping.iter().map(|track| track.share).sum();
    for track in wrapping {
        track.width = track.width.min(room * track.share / shares);
        shares -= track.share;
        room -= track.width;
    }
    tracks
}
