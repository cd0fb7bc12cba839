//! Lists in which each team takes several lines.

use std::collections::HashSet;

use super::Table;
use super::sections::{gives, make_subheading};
use crate::answers::Questions;
use crate::text::*;
use crate::{Answer::*, Doubt, Meaning, Row, RowStatus, Topic};

impl Table {
    /// Where most paragraphs are a line with two players under it, such a line names their team.
    /// Two lines of one player each, under no such line, become one if the user says so.
    pub(super) fn find_teams(&self, rows: &mut [Row], questions: &mut Questions) {
        let is_open = |row: &Row| matches!(gives(row), Some(None | Some(Club)));
        let is_aside = |row: &Row| gives(row).is_some() && is_nobody(&row.text());
        let is_one = |above: &Row, row: &Row| match gives(above) {
            _ if gives(row).is_some() => false,
            Some(_) => is_open(above) || is_aside(above),
            None if above.status == RowStatus::Text && is_title(&above.text()) => false,
            None => !row.is_after_gap && (above.is_outer || !row.is_outer),
        };
        let below = rows.windows(2).filter(|two| gives(&two[0]).is_some()).map(|two| two[1].number);
        let firsts: HashSet<_> = below.collect();
        let is_first = |own: &[Row]| own[0].is_open() && firsts.contains(&own[0].number);
        let blocks = rows.chunk_by_mut(is_one).filter(|own| !is_aside(&own[0]));
        let mut blocks = blocks.filter(|own| own.iter().any(Row::is_open)).collect_vec();
        let seats = |row: &Row| self.count(row) + 9 * self.get(row, Meaning::Team).len();
        let size = |own: &[Row]| own[1..].iter().take(20).map(seats).sum::<usize>();
        let is_team = |own: &[Row]| {
            let (text, is_set_off) = (own[0].text(), own[0].is_after_gap || own[0].is_outer);
            let is_whole = |name: &str| name.contains(' ') || is_person(name);
            let is_pair = self.count(&own[0]) > 1 && Line::alone(&text).players().any(is_whole);
            let is_entry = is_pair || text.contains(':') || own.iter().all(|row| row.is_outer);
            let is_odd = is_open(&own[0]) && (is_set_off || text.ends_with(':'));
            let is_head = is_open(&own[0]) || self.is_typed && !is_entry;
            let is_name = word_count(&text) < 6 && !has_absent(&text);
            (is_head && size(own) == 2 || is_odd && matches!(size(own), 1 | 3)) && is_name
        };
        let teams = blocks.iter().filter(|own| size(own) == 2 && is_team(own)).collect_vec();
        // A class of three is told from a team by its first line's being written as the next is.
        let name = |row: &Row| Line::alone(&row.text()).names().take(1).join("");
        let are_first = most(&teams, |own| is_first(own));
        let is_player = |own: &[Row]| {
            let [head, next] = [name(&own[0]), name(&own[1])];
            let is_name = is_person(&head) || are_first && cue(&head) != Cue::Thing;
            is_name && (head.contains(' ') == next.contains(' ') || own[0].text().contains(','))
        };
        let are_named = match teams[..] {
            // Alone and apart, the line is the list's title.
            [own] => is_open(&own[0]) && (!own[1].is_after_gap || own[0].text().ends_with(':')),
            _ => share(&teams, |own| is_player(own)) < 0.5,
        };
        let named: usize = teams.iter().map(|own| own.len()).sum();
        let all: usize = blocks.iter().map(|own| own.len()).sum();
        if are_named && named * 3 >= all * 2 {
            for own in blocks.into_iter().filter(|own| own.len() > 1) {
                if is_team(own) {
                    make_subheading(&mut own[0], Some(Team));
                } else if self.count(&own[0]) == 1 && !is_person(&own[0].text()) {
                    own[0].doubt = Some(Doubt::Misfit { text: own[0].text() });
                }
            }
            return;
        }
        let count = blocks.len();
        blocks.retain(|own| own.len() == 2 && own.iter().all(|row| self.count(row) == 1));
        let are_apart = !most(&blocks, |own| is_first(own));
        let are_pairs = self.is_typed && are_apart && blocks.len() > 1 && blocks.len() + 1 >= count;
        let joined = |own: &[Row]| own.iter().map(Row::text).join(" & ");
        if are_pairs && questions.ask(Topic::Joined, &joined(blocks[0])) != Some(One) {
            for own in blocks {
                own[0].cells[1] = joined(own);
                own[1].status = RowStatus::Partner { row: own[0].number };
            }
        }
    }
}
