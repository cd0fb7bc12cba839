//! Lists that people type: a line a team, in any punctuation.

use super::Layout;
use super::heading::{is_plain_heading, label};
use super::prose::{self, without_marker};
use crate::meaning::Field;
use crate::people::{
    is_detail, is_pair, player, split_brackets, split_outside_brackets, split_partners,
};
use crate::source::Line;
use crate::words::{
    has_any, is_address, is_among, is_name, is_nobody, is_surname, is_title, word_count, words,
};
use crate::{Meaning, Problem, Verdict};

/// What one line says.
#[derive(Default)]
struct Typed {
    team: String,
    /// Each with the details in brackets, as [`player`] reads them.
    players: Vec<String>,
    /// A player is written as two words with a comma between.
    has_comma_name: bool,
}

pub(super) fn layout(lines: Vec<Line>) -> Layout {
    let is_prose = prose::find(&lines);
    let has_name_heading = lines.iter().any(|line| {
        is_plain_heading(line.cell(0))
            && label(line.cell(0)).is_some_and(|label| label.field == Field::Name)
    });
    let surnames_first = has_name_heading
        || lines
            .iter()
            .any(|line| line.cell(0).split_once(',').is_some_and(|(first, _)| is_surname(first)));
    let read = |(line, is_prose): (&Line, bool)| if is_prose { None } else { parse(line.cell(0)) };
    let mut parsed: Vec<_> = lines.iter().zip(is_prose).map(read).collect();
    name_paragraphs(&lines, &mut parsed);
    join_blocks(&lines, &mut parsed);
    drop_title(&lines, &mut parsed);

    let mut layout = Layout::new(vec![Meaning::Team, Meaning::Player1, Meaning::Player2]);
    for (mut line, typed) in lines.into_iter().zip(parsed) {
        let number = line.number;
        let Some(Typed { team, players, has_comma_name }) =
            typed.filter(|typed| !typed.players.is_empty())
        else {
            layout.settled.insert(number, Verdict::Text);
            layout.lines.push(line);
            continue;
        };
        let problem = match players.len() {
            1 if has_comma_name && !surnames_first => {
                Some(Problem::OneOrTwo { text: players[0].clone() })
            }
            2.. if line.cell(0).split_once(':').is_some_and(|(before, _)| is_nobody(before)) => {
                Some(Problem::SeveralSingles)
            }
            3.. => Some(Problem::TooManyPlayers {
                players: players.iter().map(|text| player(text).name).collect(),
            }),
            _ => None,
        };
        match problem {
            Some(problem) => drop(layout.settled.insert(number, Verdict::Refused { problem })),
            None => line.cells = [vec![team], players].concat(),
        }
        layout.lines.push(line);
    }
    layout
}

/// Whether the lines are the heading "Lag" and then names, with no players.
pub(super) fn has_only_team_names(lines: &[Line], column: usize) -> bool {
    let is_lone_name = |line: &Line| {
        parse(line.cell(column))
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
            let team = unquoted(without_marker(text).unwrap_or(text));
            parsed[head] = Some(Typed { team, ..Typed::default() });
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
fn parse(line: &str) -> Option<Typed> {
    let marked = without_marker(line);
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
        return Some(Typed { team: unquoted(team), ..Typed::default() })
            .filter(|_| !team.is_empty());
    }
    let typed = if team.is_empty() {
        with_team(names)
    } else {
        Typed { team: unquoted(team), ..players(names) }
    };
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

fn unquoted(team: &str) -> String {
    team.trim_matches(['"', '“', '”', '*']).to_owned()
}

/// Finds the team's name in "Tornen (A & B)", "A & B (Tornen)", "Tornen – A & B" or "Tornen, A, B".
fn with_team(text: &str) -> Typed {
    let named = |team: &str, names: &str| Typed { team: unquoted(team), ..players(names) };
    if let Some((before, inside)) = split_brackets(text) {
        let is_list = |names| players(names).players.len() > 1;
        if is_list(inside) && !is_list(before) {
            return named(before, inside);
        }
        if is_list(before) && !inside.split(',').any(is_detail) && !before.contains('(') {
            return named(inside, before);
        }
    }
    for marks in [&[" - ", " – ", " — ", " = "][..], &[";"], &[","]] {
        let parts = split_outside_brackets(text, marks);
        let [first, ref rest @ ..] = parts[..] else { continue };
        let others = rest.join(marks[0]);
        // "Öberg, Åsa & Ek, Märta" has commas in its names, and a third player is no team's name.
        let is_player = marks[0] == ","
            && (others.contains(',') && is_pair(&others)
                || word_count(first) > 1
                    && first.split(' ').all(|word| word.starts_with(char::is_uppercase))
                    && (is_pair(&others) || is_surname(first)));
        match (players(first).players.len(), players(&others).players.len()) {
            (1, 2..) if !is_player => return named(first, &others),
            (2, 1) if marks[0] != "," && rest.len() == 1 => return named(&others, first),
            _ => {}
        }
    }
    players(text)
}

fn players(text: &str) -> Typed {
    let mut typed = Typed::default();
    for partner in split_partners(text) {
        let parts = split_outside_brackets(partner, &[";", " - ", " – ", " — "]);
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            let (mut names, mut details) = (Vec::new(), Vec::new());
            for piece in split_outside_brackets(part, &[","]) {
                if split_brackets(piece).is_none() && is_detail(piece) {
                    details.push((names.len(), piece));
                } else {
                    names.push(bracketed(piece));
                }
            }
            if let [surname, first] = &names[..]
                && (word_count(&player(surname).name) == 1 || word_count(&player(first).name) == 1)
            {
                names = vec![format!("{surname}, {first}")];
                details.iter_mut().for_each(|(after, _)| *after = 1);
                typed.has_comma_name = true;
            }
            let before = typed.players.len();
            typed.players.extend(names);
            for (after, detail) in details.into_iter().filter(|(_, detail)| !is_nobody(detail)) {
                let owner =
                    (before + after).checked_sub(1).and_then(|at| typed.players.get_mut(at));
                if let Some(owner) = owner.filter(|owner| {
                    player(&format!("{owner} ({detail})")).name == player(owner).name
                }) {
                    *owner = format!("{owner} ({detail})");
                }
            }
        }
    }
    typed
}

/// Puts what follows the name in "Åsa Öberg 1850" or "Åsa Öberg söker partner" in brackets.
fn bracketed(text: &str) -> String {
    let words: Vec<_> = text.split(' ').collect();
    let is_rating =
        |rest: &str| rest.parse().is_ok_and(|rating: u32| (500..3000).contains(&rating));
    let detail = (1..words.len().min(8)).find(|&at| {
        let rest = words[at..].join(" ");
        at > 1 && is_rating(&rest)
            || rest.contains(' ') && !rest.starts_with('(') && is_nobody(&rest)
            || is_address(&rest) && !rest.starts_with(['(', '<'])
    });
    detail.map_or_else(
        || text.to_owned(),
        |at| format!("{} ({})", words[..at].join(" "), words[at..].join(" ")),
    )
}
