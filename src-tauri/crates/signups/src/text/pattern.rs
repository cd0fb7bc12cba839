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
/// The readings multiply with the names. A line that has more is a list of players.
const MOST_NAMES: usize = 7;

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
        Self { roles: ranked(&[&line], &readings(&line.shape()), None).swap_remove(0).1, ..line }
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
    for (shape, members) in commonest.filter(|(shape, _)| !shape.is_empty()) {
        let group = members.iter().take(40).map(|&at| &lines[at]).collect_vec();
        let (readings, weight) = (readings(&shape), (group.len().min(9) as f32).sqrt());
        let all = ranked(&group, &readings, usual);
        let (score, mut best) = all[0].clone();
        let plain = |roles: &[Role]| roles.iter().map(|&role| (role as u8).min(3)).collect_vec();
        let rival = all.iter().find(|(_, other)| plain(other) != plain(&best));
        let mut rival = rival.filter(|rival| (score - rival.0) * weight < MARGIN);
        let is_split = |own: &[Role]| [own, &best].iter().any(|own| own.contains(&Surname));
        if let Some((_, roles)) =
            rival.take_if(|own| count(&own.1) + count(&best) == 3 && is_split(&own.1))
            && is_two(group[0].text) == Some(count(roles) == 2)
        {
            best.clone_from(roles);
        }
        usual.get_or_insert(count(&best));
        for at in members {
            let line = &mut lines[at];
            let own = ranked(&[line], &readings, None);
            let is_off = own.iter().any(|(fit, roles)| *roles == best && own[0].0 - fit > MISFIT);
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

/// Every way to read lines of a shape, and how likely each is before the names are looked at.
fn readings(shape: &Shape) -> Vec<Scored> {
    if !(2..=MOST_NAMES).contains(&shape.len()) {
        return vec![(0.0, vec![Player; shape.len()])];
    }
    let mut all = vec![(0.0, Vec::new())];
    for _ in shape {
        let next = all.iter().cartesian_product([Player, Surname, FirstName, Other, More]);
        let extended = |((score, roles), role): (&Scored, Role)| {
            Some((score - cost(shape, roles, role)?, [&roles[..], &[role]].concat()))
        };
        all = next.filter_map(extended).collect();
    }
    all.retain(|(_, roles)| seats(roles).count() > 0 && roles.last() != Some(&Surname));
    for (score, roles) in &mut all {
        let dashes = seats(roles).skip(1).filter(|&at| shape[at].0 == Mark::Dash).count();
        *score += match (seats(roles).count(), roles[0]) {
            (1, Other) => -1.5,
            (1, _) => 0.0,
            (2, Other) => 1.0,
            (2, _) => 0.5,
            // Three players are listed with one mark, or with commas and "and".
            (count, _) if (1..count - 1).contains(&dashes) => -4.0,
            _ => -0.8,
        };
    }
    all
}

/// The best reading of lines of one shape first. `usual` is how many players most lines have.
fn ranked(lines: &[&Line], readings: &[Scored], usual: Option<usize>) -> Vec<Scored> {
    if readings.len() == 1 {
        return readings.to_vec();
    }
    let (places, weight) = (readings[0].1.len(), 1.0 / lines.len() as f32);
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
    // Beside a place with people, one that shows none in several lines has something else.
    let surest = people.iter().copied().fold(0.0, f32::max);
    for (fit, people) in fits.iter_mut().zip(people) {
        fit[0] -= (surest - people) * (lines.len().min(4) - 1) as f32 / 2.0;
    }
    let scored = |(prior, roles): &Scored| {
        let fit: f32 = fits.iter().zip(roles).map(|(fit, &role)| fit[(role as usize).min(3)]).sum();
        // Partners are written alike, and a bare first name seldom has a club.
        let whole = seats(roles).map(|at| if roles[at] == Surname { 1.0 } else { whole[at] });
        let (least, most) = whole.minmax().into_option().unwrap_or_default();
        let is_last = roles[places - 1] == Other && (places == 2 || !lines[0].text.contains('('));
        let bare_club = f32::from(roles[0] == Player && is_last) * (1.0 - most);
        let is_usual = f32::from(usual == Some(seats(roles).count()));
        (prior + fit - 2.0 * (most - least) - bare_club + 0.7 * is_usual, roles.clone())
    };
    readings.iter().map(scored).sorted_by(|a, b| b.0.total_cmp(&a.0)).collect()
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
