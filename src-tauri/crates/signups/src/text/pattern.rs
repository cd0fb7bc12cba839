//! Which of a line's names are players.
//!
//! People write every line the same way. So the lines with the same marks between their names are
//! read together, in the one way that suits them all best. A score of 1 is about one good reason.

use std::collections::HashSet;

use super::*;
use Role::*;

/// A lead that is smaller than this decides nothing.
const MARGIN: f32 = 0.9;
/// A line that some other reading suits this much better does not fit the pattern.
const MISFIT: f32 = 2.2;
/// A line that has more names is a list of players.
const MOST_NAMES: usize = 7;
/// The readings multiply with the names, so only this many of the best are followed.
const BEAM: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    /// The two halves of "Öberg, Åsa".
    Surname,
    FirstName,
    /// A team or a club.
    Other,
    /// The rest of a team's or a club's name that has a mark in it.
    More,
}

/// A line or a cell that names players.
#[derive(Default)]
pub(crate) struct Line<'a> {
    /// What stands before a colon.
    pub(crate) label: &'a str,
    pub(crate) text: &'a str,
    pub(crate) parts: Vec<Part>,
    /// One for each part that is a name.
    pub(crate) roles: Vec<Role>,
    pub(crate) is_misfit: bool,
}

/// For each name, the strongest mark since the name before, and whether it stands in brackets.
type Shape = Vec<(Mark, bool)>;
/// A score, and a role for each name.
type Scored = (f32, Vec<Role>);

impl<'a> Line<'a> {
    pub(crate) fn new(whole: &'a str, numbered: bool) -> Self {
        let parts = |text| parts(text, numbered);
        let of = |label, text| Self { label, text, parts: parts(text), ..Self::default() };
        // In "A & B: Tornen", the players come first.
        let has_players = |line: &Self| match line.names().filter(|name| !is_club(name)).count() {
            1 => !of("", line.label).is_joined(),
            count => count > 1,
        };
        let labelled = split_label(whole).map(|(label, text)| of(label, text));
        labelled.filter(has_players).unwrap_or_else(|| of("", whole))
    }

    /// The line as it is read with no list round it.
    pub(crate) fn alone(text: &'a str) -> Self {
        let line = Self::new(text, false);
        Self { roles: ranked(&[&line], None).swap_remove(0).1, ..line }
    }

    pub(crate) fn texts(&self, test: fn(&&Part) -> bool) -> impl Iterator<Item = &'a str> {
        self.parts.iter().filter(test).map(|part| &self.text[part.span.clone()])
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.texts(|part| part.kind == Kind::Name)
    }

    /// The players' names, or their first names where the surname comes first.
    pub(crate) fn players(&self) -> impl Iterator<Item = &'a str> {
        let named = self.names().zip(&self.roles);
        named.filter(|(_, role)| matches!(role, Player | FirstName)).map(|(name, _)| name)
    }

    /// Whether a mark says that two names belong together.
    pub(crate) fn is_joined(&self) -> bool {
        self.shape().iter().any(|(mark, _)| matches!(mark, Mark::And | Mark::Slash))
    }

    fn shape(&self) -> Shape {
        let (mut shape, mut before) = (Shape::new(), Mark::Space);
        for part in &self.parts {
            if part.mark != Mark::Space && (before != Mark::And || part.in_brackets) {
                before = part.mark;
            }
            if part.kind == Kind::Name {
                let has_none = shape.is_empty() || before == Mark::Bracket && !part.in_brackets;
                shape.push((if has_none { Mark::Space } else { before }, part.in_brackets));
                before = Mark::Space;
            }
        }
        shape
    }
}

/// The places of the names that begin a player.
fn seats(roles: &[Role]) -> impl Iterator<Item = usize> {
    roles.iter().positions(|role| matches!(role, Player | Surname))
}

/// Gives the lines their roles. `is_two` asks whether a text that may be one player is two.
pub(crate) fn find_pattern(lines: &mut [Line], mut is_two: impl FnMut(&str) -> Option<bool>) {
    let shapes = (0..lines.len()).into_group_map_by(|&at| lines[at].shape());
    let commonest = shapes.into_iter().sorted_by_key(|(_, own)| (usize::MAX - own.len(), own[0]));
    let (mut usual, count) = (None, |roles: &[Role]| seats(roles).count());
    for (_, members) in commonest {
        let group = members.iter().take(40).map(|&at| &lines[at]).collect_vec();
        let (all, weight) = (ranked(&group, usual), (group.len().min(9) as f32).sqrt());
        let ((score, mut best), text) = (all[0].clone(), group[0].text);
        let plain = |roles: &[Role]| roles.iter().map(|&role| (role as u8).min(3)).collect_vec();
        let rival = all.iter().find(|(_, other)| plain(other) != plain(&best));
        let mut rival = rival.filter(|rival| (score - rival.0) * weight < MARGIN);
        let is_split = |own: &[_]| own.iter().chain(&best).contains(&Surname);
        let asked = rival.take_if(|(_, own)| count(own) + count(&best) == 3 && is_split(own));
        if let Some((_, roles)) = asked.filter(|own| is_two(text) == Some(count(&own.1) == 2)) {
            best.clone_from(roles);
        }
        usual = usual.or(Some(count(&best)).filter(|&count| count > 0));
        for at in members {
            let line = &mut lines[at];
            let own = ranked(&[line], None);
            let is_off = !own.iter().any(|(fit, roles)| *roles == best && own[0].0 - fit <= MISFIT);
            // "Åsa Ek, SK Exempel" is one player, also among pairs.
            let has_club = line.names().zip(&best).any(|own| *own.1 != Other && is_club(own.0));
            line.roles.clone_from(if is_off || has_club { &own[0].1 } else { &best });
            // Three players in a team are asked about anyway.
            line.is_misfit = (rival.is_some() || is_off && !has_club) && count(&line.roles) < 3;
        }
    }
}

/// What it costs to give the next name a role, or `None` if no list is written so.
fn cost(shape: &Shape, before: &[Role], role: Role) -> Option<f32> {
    let ((mark, in_brackets), first) = (shape[before.len()], seats(before).next());
    let Some(&last) = before.last() else {
        return matches!(role, Player | Surname | Other).then_some(0.0);
    };
    let ((last_mark, was_in), is_other) = (shape[before.len() - 1], matches!(last, Other | More));
    Some(match (role, mark) {
        (FirstName, Mark::Comma) if last == Surname => 0.0,
        _ if role == FirstName || last == Surname => return None,
        (More, Mark::And | Mark::Slash | Mark::Comma) if is_other && was_in == in_brackets => 1.0,
        (More, _) | (Other, Mark::And) => return None,
        (Other, Mark::Comma) if !is_other && last_mark == Mark::Comma => 1.5,
        (Other, Mark::Slash) => 1.5,
        (Other, _) => f32::from(is_other),
        (_, Mark::And) if first.is_none() => return None,
        _ if first.is_some_and(|first| shape[first].1 != in_brackets) => 4.0,
        _ if first.is_some_and(|first| before[first] != role) => 1.5,
        _ => f32::from(mark == Mark::Space || mark == Mark::Slash && first.is_none()),
    })
}

/// How likely a whole reading is, before the names are looked at.
fn prior(shape: &Shape, roles: &[Role]) -> Option<f32> {
    let dashes = seats(roles).skip(1).filter(|&at| shape[at].0 == Mark::Dash).count();
    Some(match (seats(roles).count(), roles) {
        (0, _) | (_, [.., Surname]) => return None,
        (1, [Other, ..]) => -1.5,
        (1, _) => 0.0,
        (2, [Other, ..]) => 1.0,
        (2, _) => 0.5,
        // Three players are listed with one mark, or with commas and "and".
        (count, _) if (1..count - 1).contains(&dashes) => -4.0,
        _ => -0.8,
    })
}

/// The ways to read lines of one shape, the best first. `usual` is how many players most lines have.
fn ranked(lines: &[&Line], usual: Option<usize>) -> Vec<Scored> {
    let (shape, weight) = (lines[0].shape(), 1.0 / lines.len() as f32);
    let (places, plain) = (shape.len(), (f32::MIN, vec![Player; shape.len()]));
    if !(2..=MOST_NAMES).contains(&places) {
        return vec![plain];
    }
    let (mut fits, mut seen) = (vec![[0.0; 4]; places], HashSet::new());
    let (mut whole, mut people) = (vec![0.0_f32; places], vec![0.0_f32; places]);
    for (at, name) in lines.iter().flat_map(|line| line.names().enumerate()) {
        let (mut fit, is_person) = (fit(name), is_person(name));
        // A club comes again, and a player does not. After a label, the team has been named.
        fit[3] += 3.0 * f32::from(!seen.insert((at, name)) && !is_person);
        fit[3] -= 2.0 * f32::from(at == 0 && !lines[0].label.is_empty());
        fits[at].iter_mut().zip(fit).for_each(|(sum, own)| *sum += weight * own);
        whole[at] += weight * f32::from(word_count(name) > 1);
        people[at] += weight * f32::from(is_person);
    }
    let (surest, mut all) = (people.iter().copied().fold(0.0, f32::max), vec![(0.0, Vec::new())]);
    for (fit, people) in fits.iter_mut().zip(people) {
        // Beside a place with people, one that shows none in several lines has something else.
        fit[0] -= (surest - people) * (lines.len().min(4) - 1) as f32 / 2.0;
        let extended = |((score, roles), role): (&Scored, Role)| {
            let score = score + fit[(role as usize).min(3)] - cost(&shape, roles, role)?;
            Some((score, [&roles[..], &[role]].concat()))
        };
        let next =
            all.iter().take(BEAM).cartesian_product([Player, Surname, FirstName, Other, More]);
        all = next.filter_map(extended).sorted_by(|a, b| b.0.total_cmp(&a.0)).collect();
    }
    let scored = |(score, roles): Scored| {
        // Partners are written alike, and a bare first name seldom has a club.
        let whole = seats(&roles).map(|at| if roles[at] == Surname { 1.0 } else { whole[at] });
        let (least, most) = whole.minmax().into_option()?;
        let is_last = roles[places - 1] == Other && (places == 2 || !shape[places - 1].1);
        let odd = 2.0 * (most - least) + f32::from(roles[0] == Player && is_last) * (1.0 - most);
        let is_usual = f32::from(usual == Some(seats(&roles).count()));
        Some((score + prior(&shape, &roles)? - odd + 0.7 * is_usual, roles))
    };
    let all = all.into_iter().filter_map(scored).chain([plain]);
    all.sorted_by(|a, b| b.0.total_cmp(&a.0)).collect()
}

/// How well a name suits a player, a surname, a first name and anything else.
fn fit(name: &str) -> [f32; 4] {
    let has_particle = name.starts_with(char::is_lowercase) && !name.split(' ').any(is_small);
    match (cue(name), word_count(name) > 1) {
        _ if is_club(name) || name.starts_with(QUOTES) => [-4.0, -4.0, -4.0, 4.0],
        _ if !is_name(name) => [-2.0, -2.0, -2.0, 1.0],
        (_, true) if has_particle => [0.0, 2.5, -1.0, -1.0],
        (Cue::GivenName, true) if name.split(' ').all(is_given_name) => [3.0, 0.5, 4.5, -2.5],
        (Cue::GivenName, true) => [3.0, 0.5, 0.0, -2.5],
        (Cue::GivenName, false) => [2.0, 0.8, 3.0, -1.5],
        (Cue::Surname, true) => [2.5, 1.5, -1.0, -1.0],
        (Cue::Surname, false) => [0.0, 2.0, -1.0, -0.5],
        (Cue::Thing, _) => [-1.0, 0.0, -2.0, 1.5],
        (Cue::None, true) => [1.0, 0.5, -0.5, 0.0],
        (Cue::None, false) => [0.0, 1.2, 0.8, 0.5],
    }
}
