//! What each column means: by the headings taken together, or else by the cells.

use super::heading::{Label, label};
use crate::Meaning;
use crate::meaning::Field;
use crate::numbers::{Number, rating};
use crate::people::is_pair;
use crate::source::Line;
use crate::words::{
    has_letters, is_address, is_blank, is_club, is_nobody, is_surname, is_yes_or_no, key,
    word_count,
};

/// The share of a column's filled cells, among the first rows, that pass a test.
fn share(body: &[Line], column: usize, test: impl Fn(&str) -> bool) -> f32 {
    let cells = body.iter().take(60).map(|line| line.cell(column)).filter(|cell| !is_blank(cell));
    let (passed, all) =
        cells.fold((0_u8, 0_u8), |(passed, all), cell| (passed + u8::from(test(cell)), all + 1));
    f32::from(passed) / f32::from(all.max(1))
}

/// The meanings, and the columns of a third player.
pub(super) fn by_headings(headings: &[String], body: &[Line]) -> (Vec<Meaning>, Vec<usize>) {
    // "Har du en partner?" mentions a partner, but its answers name nobody.
    let holds_answers =
        |column| share(body, column, |cell| is_yes_or_no(cell) || is_address(cell)) > 0.8;
    let labelled =
        headings.iter().enumerate().filter_map(|(column, text)| Some((column, label(text)?)));
    let mut labels: Vec<_> = labelled
        .filter(|(column, label)| label.field != Field::Other && !holds_answers(*column))
        .collect();
    let is_third = |(_, label): &mut (usize, Label)| label.seat == Some(2);
    let thirds = labels.extract_if(.., is_third).filter(|(_, label)| label.field.names_a_player());
    let thirds = thirds.map(|(column, _)| column).collect();

    let mut columns = Assignment { meanings: vec![Meaning::Ignore; headings.len()], labels };
    for field in [Field::Name, Field::FirstName, Field::Surname] {
        columns.seat_names(field);
    }
    columns.name_the_team(headings);
    for field in [Field::Club, Field::Rating, Field::Born] {
        columns.seat_details(field);
    }
    for (column, _) in columns.of(Field::Category) {
        columns.give(column, Meaning::Category);
    }
    if columns.place(0).is_none() && columns.place(1).is_none() {
        columns.guess_players(headings, body);
    }
    (columns.meanings, thirds)
}

struct Assignment {
    meanings: Vec<Meaning>,
    labels: Vec<(usize, Label)>,
}

impl Assignment {
    fn of(&self, field: Field) -> Vec<(usize, Label)> {
        self.labels.iter().copied().filter(|(_, label)| label.field == field).collect()
    }

    /// The first column to claim a meaning keeps it.
    fn give(&mut self, column: usize, meaning: Meaning) -> bool {
        let is_free = !self.meanings.contains(&meaning) && self.meanings[column] == Meaning::Ignore;
        if is_free {
            self.meanings[column] = meaning;
        }
        is_free
    }

    /// The first column with the name of the player in `seat`.
    fn place(&self, seat: usize) -> Option<usize> {
        self.meanings.iter().position(|meaning| meaning.names(seat))
    }

    fn seat_names(&mut self, field: Field) {
        let (seated, free): (Vec<_>, Vec<_>) =
            self.of(field).into_iter().partition(|(_, label)| label.seat.is_some());
        for (column, label) in seated {
            self.give(column, Meaning::of(field, label.seat));
        }
        let first_is_open = !self.meanings.contains(&Meaning::of(field, Some(0)));
        for (seat, (column, _)) in free.into_iter().enumerate().filter(|_| first_is_open) {
            self.give(column, Meaning::of(field, Some(seat)));
        }
    }

    fn name_the_team(&mut self, headings: &[String]) {
        let has_partners = self.place(1).is_some();
        let mut teams = self.of(Field::Team);
        teams.sort_by_key(|(_, label)| label.weak);
        // A team's number can join two rows, but is no name for a team that has a row of its own.
        teams.retain(|(_, label)| !label.weak || !has_partners);
        let has_both = has_partners && !self.labels.iter().any(|(_, label)| label.personal);
        let spare_names = self.of(Field::Name).into_iter().filter(|(column, _)| {
            has_both && matches!(key(&headings[*column]).as_str(), "namn" | "name")
        });
        for (column, _) in teams.into_iter().chain(spare_names) {
            self.give(column, Meaning::Team);
        }
    }

    fn seat_details(&mut self, field: Field) {
        let mut labels = self.of(field);
        if labels.iter().any(|(_, label)| !label.weak) {
            labels.retain(|(_, label)| !label.weak);
        }
        let (Some(first), Some(second)) = (self.place(0), self.place(1)) else {
            for (column, label) in labels {
                self.give(column, Meaning::of(field, label.seat.filter(|_| !label.personal)));
            }
            return;
        };
        let is_personal =
            self.labels.iter().any(|(_, label)| label.personal && label.field.names_a_player());
        if let [(column, Label { seat: None, weak, .. })] = labels[..] {
            let is_between = first.min(second) < column && column < first.max(second);
            self.give(
                column,
                Meaning::of(field, (!weak && (is_personal || is_between)).then_some(0)),
            );
            return;
        }
        labels.sort_by_key(|(_, label)| label.seat.is_none());
        let in_order = if first < second { [0, 1] } else { [1, 0] };
        for (column, label) in labels {
            let mut seats =
                in_order.into_iter().filter(|&seat| label.seat.is_none_or(|own| own == seat));
            seats.any(|seat| self.give(column, Meaning::of(field, Some(seat))));
        }
    }

    /// No heading tells of players, as in "Lag, Vit, Svart", so the cells have to.
    fn guess_players(&mut self, headings: &[String], body: &[Line]) {
        let holds_names = |&column: &usize| {
            label(&headings[column]).is_none()
                && share(body, column, |cell| {
                    has_letters(cell) && (2..=7).contains(&word_count(cell))
                }) > 0.6
        };
        let names: Vec<_> = (0..headings.len()).filter(holds_names).collect();
        let team = self.meanings.iter().position(|meaning| *meaning == Meaning::Team);
        match (&names[..], team) {
            (_, Some(team)) if share(body, team, is_pair) > 0.5 => {
                self.meanings[team] = Meaning::Player1
            }
            (&[first, second], _) => {
                self.meanings[first] = Meaning::Player1;
                self.meanings[second] = Meaning::Player2;
            }
            _ => {}
        }
    }
}

/// The meanings in a list without headings, and two columns that may be one name or two players.
pub(super) fn by_content(body: &[Line], width: usize) -> (Vec<Meaning>, Option<[usize; 2]>) {
    let mostly = |column, test: &dyn Fn(&str) -> bool| share(body, column, test) > 0.5;
    let is_text = |cell: &str| has_letters(cell) && !is_address(cell) && !is_yes_or_no(cell);
    let is_rating = |cell: &str| !has_letters(cell) && matches!(rating(cell), Number::Is(500..));
    let (mut texts, mut details) = (Vec::new(), Vec::new());
    for column in 0..width {
        if mostly(column, &is_rating) {
            details.push((column, Field::Rating));
        } else if !texts.is_empty() && mostly(column, &is_club) {
            details.push((column, Field::Club));
        } else if mostly(column, &is_text) {
            texts.push(column);
        }
    }
    let (names, doubt) = name_columns(body, &texts);
    let label = |field| Label { field, seat: None, personal: false, weak: false };
    let labels = details.into_iter().map(|(column, field)| (column, label(field))).collect();
    let mut columns = Assignment { meanings: vec![Meaning::Ignore; width], labels };
    for (column, meaning) in texts.into_iter().zip(names) {
        columns.give(column, meaning);
    }
    columns.seat_details(Field::Club);
    columns.seat_details(Field::Rating);
    (columns.meanings, doubt)
}

fn name_columns(body: &[Line], texts: &[usize]) -> (Vec<Meaning>, Option<[usize; 2]>) {
    use Meaning::{FirstName1, FirstName2, Ignore, Player1, Player2, Surname1, Surname2, Team};
    let pairs = |column| share(body, column, is_pair) > 0.5;
    let whole = |column| share(body, column, |cell| word_count(cell) > 1 || is_nobody(cell));
    let surnames = |column| share(body, column, is_surname);
    let single_words = |a, b| whole(a) < 0.5 && whole(b) < 0.5;
    let split = |a, b| single_words(a, b) && surnames(a) != surnames(b);
    let parts = |a, b| {
        if surnames(b) > surnames(a) { [FirstName1, Surname1] } else { [Surname1, FirstName1] }
    };
    // With a player a row, a team's name comes twice.
    let twice = |column| {
        share(body, column, |cell| {
            let cell = cell.to_lowercase();
            body.iter().take(120).filter(|line| line.cell(column).to_lowercase() == cell).count()
                > 1
        })
    };
    // The surname endings and the number of words tell a column of players from one of teams.
    let is_team_beside = |team, player| {
        twice(team) > twice(player).max(0.5) || whole(team) < 0.5 && whole(player) > 0.5
    };
    let meanings = match *texts {
        [] => vec![],
        [_] => vec![Player1],
        [a, b] if pairs(a) && !pairs(b) => vec![Player1, Team],
        [_, b, ..] if pairs(b) => vec![Team, Player1],
        [a, b] if split(a, b) => parts(a, b).to_vec(),
        [a, b] if single_words(a, b) => return (vec![FirstName1, Surname1], Some([a, b])),
        [a, b] if is_team_beside(a, b) => vec![Team, Player1],
        [a, b] if is_team_beside(b, a) => vec![Player1, Team],
        [_, _] => vec![Player1, Player2],
        [a, b, c] if split(a, b) && twice(c) > 0.5 => [&parts(a, b)[..], &[Team]].concat(),
        [a, b, c] if split(b, c) && twice(a) > 0.5 => [&[Team], &parts(b, c)[..]].concat(),
        [a, b, c, d] if split(a, b) && single_words(c, d) => {
            vec![FirstName1, Surname1, FirstName2, Surname2]
        }
        [_, b, c, d, e, ..] if single_words(b, c) && single_words(d, e) => {
            vec![Team, FirstName1, Surname1, FirstName2, Surname2]
        }
        [a, b, c, ..]
            if whole(a).min(whole(b)) > 0.5 && whole(c) < 0.5 && surnames(a) > surnames(c) =>
        {
            vec![Player1, Player2, if twice(c) > 0.5 { Ignore } else { Team }]
        }
        _ => vec![Team, Player1, Player2],
    };
    (meanings, None)
}
