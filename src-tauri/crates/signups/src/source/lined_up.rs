//! Columns that are lined up by eye, with as many tabs or spaces as it takes.

use std::ops::Range;

use super::Sheet;
use crate::text::*;
use crate::{ListError, Row, limits};

/// A run of text, and how far from the margin it begins and ends.
type Piece<'a> = (Range<usize>, &'a str);

/// Cuts a line where `is_gap` says so, given where the next word starts and the blanks before it.
fn pieces(line: &str, tab: usize, is_gap: impl Fn(usize, &str) -> bool) -> Vec<Piece<'_>> {
    let (mut pieces, mut position, mut start, mut end) = (Vec::<Piece>::new(), 0, 0, 0);
    for (at, c) in line.char_indices() {
        if !c.is_whitespace() {
            if pieces.is_empty() || end < at && is_gap(position, &line[end..at]) {
                pieces.push((position..position, ""));
                start = at;
            }
            end = at + c.len_utf8();
            let last = pieces.len() - 1;
            pieces[last] = (pieces[last].0.start..position + 1, &line[start..end]);
        }
        position += if c == '\t' { tab - position % tab } else { 1 };
        if pieces.len() > limits::COLUMNS {
            break;
        }
    }
    pieces
}

/// Two spaces may be a slip of the thumb.
fn is_wide(blanks: &str) -> bool {
    blanks.contains('\t') || blanks.chars().count() > 2
}

/// Whether punctuation already says how two pieces belong together, as in "Tornen:   A  &  B".
fn are_joined(before: &str, after: &str) -> bool {
    let mut joints = before.rsplit(' ').take(1).chain(after.split(' ').take(1));
    let is_joint = |word| is_among(word, "och and & / + |");
    before.ends_with([',', ';', ':']) || after.starts_with('(') || joints.any(is_joint)
}

/// A typed line, with a semicolon for each gap that parts two things.
pub(super) fn punctuated(line: &str) -> String {
    let (mut text, mut before) = (String::new(), "");
    for (_, piece) in pieces(line, 8, |_, blanks| is_wide(blanks)) {
        let is_joined = before.is_empty() || are_joined(before, piece);
        text.extend([if is_joined { " " } else { "; " }, piece]);
        before = piece;
    }
    text
}

/// The columns of a text that is lined up.
pub(super) struct Columns<'a> {
    tab: usize,
    has_tabs: bool,
    /// Where each column is. If the rows do not agree on that, the pieces of the fullest row.
    pub(super) spans: Vec<Piece<'a>>,
    pub(super) are_straight: bool,
}

impl<'a> Columns<'a> {
    pub(super) fn find(sample: &'a str) -> Option<Self> {
        let has_tabs = sample.contains('\t');
        let mut ragged = Self { tab: 8, has_tabs, spans: Vec::new(), are_straight: false };
        let all = sample.lines().map(|line| (line, ragged.pieces(line))).collect_vec();
        let is_joined = |row: &[Piece]| row.windows(2).any(|two| are_joined(two[0].1, two[1].1));
        let has_gaps = sample.lines().any(|line| pieces(line, 8, |_, gap| is_wide(gap)).len() > 1);
        let has_names = |row: &[Piece]| row.iter().filter(|own| own.1.contains(' ')).count() > 1;
        let is_spaced = has_gaps || all.iter().all(|own| has_names(&own.1));
        (is_spaced && share(&all, |own| is_joined(&own.1)) < 0.5).then_some(())?;
        ragged.spans = all.iter().rev().map(|(_, row)| row).max_by_key(|row| row.len())?.clone();
        let is_row = |row: &[Piece]| row.len() > 1 && row.len() * 2 >= ragged.spans.len();
        let rows = all.iter().filter(|(_, row)| is_row(row)).map(|row| row.0).collect_vec();
        let straight = [8, 4].map(|tab| Self { tab, spans: Vec::new(), ..ragged }.straight(&rows));
        // Where all rows have the same kinds of pieces, none has left a column empty.
        let kinds = |row| ragged.pieces(row).iter().map(|own| has_letters(own.1)).collect_vec();
        let are_full = rows.iter().copied().map(kinds).all_equal();
        let counts = ragged.spans.len()..=if are_full { ragged.spans.len() } else { usize::MAX };
        straight.into_iter().find(|own| counts.contains(&own.spans.len())).or(Some(ragged))
    }

    /// A column begins after a gutter that is blank in every row, where some row's piece begins.
    fn straight(self, rows: &[&str]) -> Self {
        let starts = rows.iter().flat_map(|row| self.pieces(row)).collect_vec();
        let words = rows.iter().flat_map(|row| pieces(row, self.tab, |_, _| true)).map(|own| own.0);
        let joined = |a: Range<usize>, b: Range<usize>| {
            if b.start <= a.end { Ok(a.start..b.end.max(a.end)) } else { Err((a, b)) }
        };
        let runs = words.sorted_by_key(|word| word.start).coalesce(joined);
        let runs = runs.filter(|run| starts.iter().any(|own| run.contains(&own.0.start)));
        Self { are_straight: true, spans: runs.map(|run| (run, "")).collect(), ..self }
    }

    fn is_gap(&self, blanks: &str) -> bool {
        is_wide(blanks) || !self.has_tabs && blanks.chars().count() > 1
    }

    fn pieces<'b>(&self, line: &'b str) -> Vec<Piece<'b>> {
        pieces(line, self.tab, |_, blanks| self.is_gap(blanks))
    }

    pub(super) fn split(&self, text: &str) -> Result<Vec<Row>, ListError> {
        let is_figure = |text| matches!(look(text), Look::Number);
        let mut sheet = Sheet::default();
        for (number, line) in (1..).zip(text.lines()) {
            let mut row = self.pieces(line);
            if !self.has_tabs && row.len() > 1 && row.len() < self.spans.len() {
                // A text that fills its column leaves a single space.
                let is_near = |at, start| start == at || self.are_straight && start + 1 == at;
                let begins = |at| self.spans.iter().any(|(span, _)| is_near(at, span.start));
                row = pieces(line, self.tab, |at, blanks| self.is_gap(blanks) || begins(at));
            }
            // A row with fewer pieces has each in the nearest column of its kind.
            let (mut next, mut spare) = (0, self.spans.len().saturating_sub(row.len()));
            for (place, piece) in row {
                let distance = |skipped: &usize| {
                    let (span, like) = self.spans.get(next + skipped)?;
                    let is_unlike = !self.are_straight && is_figure(like) != is_figure(piece);
                    let is_inside = span.contains(&place.start);
                    Some((is_unlike, !is_inside, span.start.abs_diff(place.start)))
                };
                let skipped = (0..=spare).filter(|_| spare > 0).min_by_key(distance).unwrap_or(0);
                sheet.put(number, next + skipped, piece)?;
                (next, spare) = (next + skipped + 1, spare - skipped);
            }
        }
        Ok(sheet.rows)
    }
}
