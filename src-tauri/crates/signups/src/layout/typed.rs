//! Lists that people type: a line a team, in any punctuation.

use super::Layout;
use super::heading::{is_plain_heading, label};
use super::prose;
use crate::look::{self, Cue, cue};
use crate::marker::without_marker;
use crate::meaning::Field;
use crate::people::{
    DASHES, is_detail, is_pair, names_in, player, split_brackets, split_outside_brackets,
};
use crate::source::Line;
use crate::words::{has_any, is_among, is_label, is_name, is_nobody, is_title, word_count, words};
use crate::{Doubt, Meaning, Problem, RowStatus};

/// What one line says.
#[derive(Default)]
struct Typed {
    team: String,
    /// Each with the details in brackets, as [`player`] reads them.
    players: Vec<String>,
}

impl Typed {
    fn new(team: &str, names: &str) -> Self {
        let team = team.trim_matches(['"', '“', '”', '*']).to_owned();
        Self { team, players: names_in(names) }
    }
}

pub(super) fn layout(lines: Vec<Line>) -> Layout {
    let is_prose = prose::find(&lines);
    let has_name_heading = lines.iter().any(|line| {
        is_plain_heading(line.cell(0))
            && label(line.cell(0)).is_some_and(|label| label.field == Field::Name)
    });
    let surnames_first = has_name_heading
        || lines.iter().any(|line| {
            line.cell(0).split_once(',').is_some_and(|(first, _)| look::is_surname(first))
        });
    let is_numbered = prose::is_numbered(&lines, &is_prose);
    let read = |(line, &is_prose): (&Line, &bool)| {
        if is_prose { None } else { parse(line.cell(0), is_numbered) }
    };
    let mut parsed: Vec<_> = lines.iter().zip(&is_prose).map(read).collect();
    let is_lost =
        |at: &usize| parsed[*at].is_none() && prose::seems_an_entry(&lines[*at], is_prose[*at]);
    let lost: Vec<_> = (0..lines.len()).filter(is_lost).collect();
    name_paragraphs(&lines, &mut parsed);
    join_blocks(&lines, &mut parsed);
    drop_title(&lines, &mut parsed);

    let mut layout = Layout::new(vec![Meaning::Team, Meaning::Player1, Meaning::Player2]);
    lost.into_iter().for_each(|at| layout.doubt_as_unread(&lines[at]));
    for (mut line, typed) in lines.into_iter().zip(parsed) {
        let number = line.number;
        let Some(Typed { team, players }) = typed.filter(|typed| !typed.players.is_empty()) else {
            layout.settled.insert(number, RowStatus::Text);
            layout.lines.push(line);
            continue;
        };
        layout.doubts.extend(doubt(line.cell(0), &team, &players).map(|doubt| (number, doubt)));
        let has_comma_name = split_outside_brackets(&players[0], &[","]).len() > 1;
        let problem = match players.len() {
            1 if has_comma_name && !surnames_first => {
                Some(Problem::OneOrTwo { text: players[0].clone() })
            }
            2.. if line.cell(0).split_once(':').is_some_and(|(before, _)| is_nobody(before)) => {
                Some(Problem::SeveralSingles)
            }
            _ => None,
        };
        layout.settled.extend(problem.map(|problem| (number, RowStatus::Refused { problem })));
        line.cells = vec![team, players[0].clone(), players[1..].join(" & ")];
        layout.lines.push(line);
    }
    layout
}

/// What the line's punctuation leaves open.
fn doubt(line: &str, team: &str, players: &[String]) -> Option<Doubt> {
    let names: Vec<_> = players.iter().map(|text| player(text).name).collect();
    match &names[..] {
        // "Speaker: Gun Ek" has the shape of a team with one player.
        [only] if !team.is_empty() && line.ends_with(&format!("{team}: {only}")) => {
            (cue(team) != Cue::Thing).then(|| Doubt::Label { text: team.to_owned() })
        }
        // In "Åsa Ek - Rockaden", nothing says that the dash stands between partners.
        [a, b] if team.is_empty() && !is_pair(line) && word_count(a).max(word_count(b)) > 1 => {
            let is_odd = |name: &&String| word_count(name) == 1 && cue(name) != Cue::GivenName;
            names.iter().find(is_odd).map(|name| Doubt::TeamOrClub { text: name.clone() })
        }
        _ => None,
    }
}

/// Whether the lines are the heading "Lag" and then names, with no players.
pub(super) fn has_only_team_names(lines: &[Line], column: usize) -> bool {
    let is_lone_name = |line: &Line| {
        parse(line.cell(column), true)
            .is_some_and(|typed| typed.team.is_empty() && typed.players.len() == 1)
    };
    lines.split_first().is_some_and(|(first, rest)| {
        matches!(&words(first.cell(column))[..], [word] if is_among(word, "lag lagnamn team teams"))
            && rest.iter().all(is_lone_name)
    })
}

/// Where the players stand two to a paragraph, each under one more line, those lines name teams,
/// unless they all read as players too.
fn name_paragraphs(lines: &[Line], parsed: &mut [Option<Typed>]) {
    let players = |at: usize| parsed[at].as_ref().map_or(&[][..], |typed| &typed.players);
    let is_person = |at: usize| match players(at) {
        [text] => {
            let name = player(text).name;
            let last_word = name.split_once(' ').and_then(|(_, rest)| rest.rsplit(' ').next());
            last_word.is_some_and(|word| word.starts_with(char::is_uppercase))
        }
        _ => false,
    };
    let indices: Vec<_> = (0..lines.len()).collect();
    let heads: Option<Vec<_>> = indices
        .chunk_by(|&above, &below| lines[below].number.saturating_sub(lines[above].number) == 1)
        .filter(|paragraph| paragraph.iter().any(|&at| !players(at).is_empty()))
        .map(|paragraph| match *paragraph {
            [head, a, b] if is_person(a) && is_person(b) && players(head).len() < 2 => Some(head),
            _ => None,
        })
        .collect();
    let are_teams = |heads: &Vec<_>| heads.len() > 1 && !heads.iter().all(|&at| is_person(at));
    for head in heads.filter(are_teams).unwrap_or_default() {
        if parsed[head].as_ref().is_none_or(|typed| !typed.players.is_empty()) {
            let text = lines[head].cell(0);
            parsed[head] = Some(Typed::new(without_marker(text).unwrap_or(text), ""));
        }
    }
}

/// A team's name on a line of its own goes to the two players on the lines below.
fn join_blocks(lines: &[Line], parsed: &mut [Option<Typed>]) {
    let players = |typed: Option<&Option<Typed>>| {
        typed?.as_ref().filter(|typed| typed.team.is_empty()).map(|typed| typed.players.len())
    };
    for index in 0..parsed.len() {
        let Some(team) = parsed[index]
            .as_ref()
            .filter(|typed| typed.players.is_empty())
            .map(|typed| typed.team.clone())
        else {
            continue;
        };
        let is_below = |at: &usize| {
            players(parsed.get(*at)).is_some_and(|count| count > 0)
                && (*at == index + 1
                    || lines[*at].number.checked_sub(1) == Some(lines[*at - 1].number))
        };
        let below = (index + 1..parsed.len()).take_while(is_below).take(3).count();
        let block = &mut parsed[index + 1..=index + below];
        if block.iter().flatten().map(|typed| typed.players.len()).sum::<usize>() == 2 {
            block.iter_mut().flatten().for_each(|typed| typed.team.clone_from(&team));
        }
    }
}

/// A lone name above a blank line, in a list that otherwise has only pairs, is the list's title.
fn drop_title(lines: &[Line], parsed: &mut [Option<Typed>]) {
    let count = |typed: &Option<Typed>| typed.as_ref().map_or(0, |typed| typed.players.len());
    if let ([first, second, ..], [title, rest @ ..]) = (lines, parsed)
        && second.number.saturating_sub(first.number) > 1
        && count(title) == 1
        && rest.iter().any(|typed| count(typed) == 2)
        && rest.iter().all(|typed| count(typed) != 1)
    {
        *title = None;
    }
}

/// `None` for a line that is prose.
fn parse(line: &str, is_numbered: bool) -> Option<Typed> {
    // Among lines without numbers, "64 Rutor: A & B" names its team.
    let names_team = line.starts_with(char::is_numeric) && line.contains(": ");
    let marked =
        without_marker(line).filter(|rest| is_numbered || !names_team || !rest.contains(": "));
    let is_abbreviation = |word: &str| word.chars().count() == 1 || matches!(word, "Jr" | "Sr");
    let text =
        marked.unwrap_or(line).trim_start_matches(['>', ' ']).trim_end_matches([',', ';', ' ']);
    let text = text
        .strip_suffix('.')
        .filter(|rest| !rest.rsplit(' ').next().is_some_and(is_abbreviation))
        .unwrap_or(text);
    let (team, names) = match split_outside_brackets(text, &[":"])[..] {
        [before, after] => labelled(before, after),
        _ => ("", text),
    };
    if names.is_empty() {
        return Some(Typed::new(team, "")).filter(|_| !team.is_empty());
    }
    let typed = if team.is_empty() { with_team(names) } else { Typed::new(team, names) };
    // A number or a bullet vouches for a name of any shape, but not for a sentence.
    let is_player = |text: &String| {
        let name = player(text).name;
        is_name(&name)
            || word_count(&name) == 1 && name.len() > tournament::limits::NAME
            || marked.is_some() && word_count(&name) <= 4
    };
    Some(typed).filter(|typed| typed.players.iter().all(is_player))
}

/// The team and the players of "Tornen: A & B", "Lag: Tornen", "Spelare 1: A" or "Söker partner: A".
fn labelled<'a>(before: &'a str, after: &'a str) -> (&'a str, &'a str) {
    let field = label(before).map(|label| label.field);
    let is_heading = is_plain_heading(before.trim_end_matches(|c: char| c.is_ascii_digit()));
    match field {
        Some(Field::Team)
            if is_heading && !after.is_empty() && !is_pair(after) && !after.contains(',') =>
        {
            (after, "")
        }
        Some(Field::Team) if is_plain_heading(before) => ("", after),
        Some(Field::Name) if is_heading => ("", after),
        _ if is_label(before) && !is_pair(after) => ("", ""),
        Some(Field::Other | Field::Rating | Field::Club | Field::Born)
            if word_count(before) == 1 && !is_pair(after) && !is_nobody(before) =>
        {
            ("", "")
        }
        _ if is_nobody(before)
            || has_any(&words(before), "anmäl* register* entries kommer")
            || word_count(before) > 5 =>
        {
            ("", after)
        }
        _ if after.is_empty() && is_title(before) => ("", ""),
        _ => (before, after),
    }
}

/// Finds the team's name in "Tornen (A & B)", "A & B (Tornen)", "Tornen – A & B" or "Tornen, A, B".
fn with_team(text: &str) -> Typed {
    if let Some((before, inside)) = split_brackets(text) {
        let is_list = |names| names_in(names).len() > 1;
        if is_list(inside) && !is_list(before) {
            return Typed::new(before, inside);
        }
        if is_list(before) && !inside.split(',').any(is_detail) && !before.contains('(') {
            return Typed::new(inside, before);
        }
    }
    for marks in [&DASHES[..], &[" = "], &[";"], &[","]] {
        let parts = split_outside_brackets(text, marks);
        let [first, ref rest @ ..] = parts[..] else { continue };
        let others = rest.join(marks[0]);
        // "Öberg, Åsa & Ek, Märta" has commas in its names, and a third player is no team's name.
        let is_player = marks[0] == ","
            && (others.contains(',') && is_pair(&others)
                || word_count(first) > 1
                    && first.split(' ').all(|word| word.starts_with(char::is_uppercase))
                    && (is_pair(&others) || matches!(cue(first), Cue::GivenName | Cue::Surname)));
        match (names_in(first).len(), names_in(&others).len()) {
            (1, 2..) if !is_player => return Typed::new(first, &others),
            (2, 1) if marks[0] != "," && rest.len() == 1 => return Typed::new(&others, first),
            _ => {}
        }
    }
    Typed::new("", text)
}
