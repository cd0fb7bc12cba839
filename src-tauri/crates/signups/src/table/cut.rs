//! Cuts running text into columns: a typed list's lines, and a table's cells of names.

use std::collections::HashSet;

use super::Table;
use super::figures::{Figures, JUNIOR};
use crate::answers::Questions;
use crate::meaning::{Field, SEATS};
use crate::text::*;
use crate::{Answer, Doubt, Meaning, Problem, Row, RowStatus, Topic};

#[derive(Default)]
struct Player<'a> {
    name: String,
    /// The names after the player's: a club, or after the last player perhaps the team.
    others: Vec<&'a str>,
    figures: Vec<&'a str>,
}

/// A line, by the roles of its parts.
#[derive(Default)]
struct Cut<'a> {
    /// The name before the players.
    lead: &'a str,
    players: Vec<Player<'a>>,
    classes: Vec<&'a str>,
    notes: Vec<&'a str>,
    /// The note that ends the line.
    last_note: &'a str,
    /// The line says that somebody has no partner.
    seeks: bool,
    says_both: bool,
    doubt: Option<Doubt>,
}

impl<'a> Cut<'a> {
    /// Without `has_figures` in most lines, the figure in "A & B – Blixt 2000" is the team's own.
    fn of(line: &Line<'a>, has_figures: bool, year: u32) -> Self {
        let (mut cut, mut last) = (Self::default(), Player::default());
        let (mut roles, mut other) = (line.roles.iter(), None);
        for part in &line.parts {
            let text = &line.text[part.span.clone()];
            let role = if part.kind == Kind::Name { roles.next() } else { None };
            let is_own_figure = |name: &str| match cut.players.len() {
                _ if !line.text[..part.span.start].ends_with(&format!("{name} ")) => false,
                count if count == 0 || count > 1 && !has_figures && !is_club(name) => true,
                _ => text.len() < 3 && (part.in_brackets || name.len() < 5),
            };
            let is_more = role == Some(&Role::More);
            let goes_on = |name: &mut &str| is_more || !has_letters(text) && is_own_figure(name);
            if let Some(start) = other.filter(|_| last.others.pop_if(goes_on).is_some()) {
                last.others.push(&line.text[start..part.span.end]);
                continue;
            }
            other = (role == Some(&Role::Other)).then_some(part.span.start);
            match (role, part.kind) {
                (Some(Role::Player | Role::Surname), _) => {
                    let next = Player { name: text.to_owned(), ..Player::default() };
                    cut.players.push(std::mem::replace(&mut last, next));
                }
                (Some(Role::FirstName), _) => last.name = format!("{text} {}", last.name),
                (Some(_), _) => last.others.push(text),
                (_, Kind::Figure) => last.figures.push(text),
                (_, Kind::Class) => cut.classes.push(text),
                _ if is_nobody(text) => cut.seeks = true,
                _ => cut.notes.push(text),
            }
            cut.last_note = if cut.notes.last() == Some(&text) { text } else { "" };
            if is_unsure(cut.last_note, part.mark) {
                cut.doubt = Some(Doubt::Note { text: text.to_owned() });
            }
        }
        // What stands before the first player has been gathered as if it were a player's.
        cut.players.push(last);
        let Player { others, figures, .. } = cut.players.remove(0);
        let mut leads = [line.label].into_iter().chain(others).filter(|own| !own.is_empty());
        let lead = leads.next().unwrap_or_default().trim_matches(QUOTES).trim_matches('*');
        cut.notes.splice(..0, leads);
        cut.players.first_mut().map(|first| first.figures.splice(..0, figures));
        // "A & B (1850, 1720)" has one figure for each.
        let kind = |own: &&str| bare_rating(own).map(|_| is_year(own, year, JUNIOR));
        let is_two =
            |own: &[_]| own.iter().map_while(kind).collect_tuple().is_some_and(|(a, b)| a == b);
        if let [first, last] = &mut cut.players[..]
            && first.figures.is_empty()
            && is_two(&last.figures)
        {
            first.figures.push(last.figures.remove(0));
        }
        Self { lead, says_both: line.text.contains("båda ") || line.text.contains("both "), ..cut }
    }
}

/// Whether a note may mean that somebody else plays, or nobody, or that it is part of a name.
fn is_unsure(note: &str, mark: Mark) -> bool {
    const UNSURE: &str = "kanske ev eventuellt osäker* prel* troligen om inte ersätt* istället \
        partner maybe if not instead";
    let runs_on = mark == Mark::Space && note.starts_with(char::is_lowercase) && !is_address(note);
    let is_plain = !note.contains(['?', '❌']) && mentions(note).is_empty() && !has_absent(note);
    !is_plain || (says(note, UNSURE) || runs_on) && !says(note, HARMLESS)
}

/// "Spelare:" and "Vi anmäler:" only introduce the players.
fn is_preamble(lead: &str) -> bool {
    is_among(&key(lead), "spelare player players deltagare lag team par namn name")
        || says(lead, "anmäl* register* entries kommer")
}

/// Whether figures after the names tell namesakes apart, as in "Erik Berg 2" or "Alva 1 & Birk 1".
fn has_numbered_names(rows: &[String]) -> bool {
    let name = re!(r"([^0-9 (,;&/][^0-9(,;&/]*) ([0-9]+[a-z]?)(?: |$)");
    let found = rows.iter().map(|row| name.captures_iter(row).map(|own| own.extract().1).collect());
    let rows: Vec<Vec<[&str; 2]>> = found.collect();
    let figures = rows.iter().flatten().unique().counts_by(|[name, _]| name);
    let all = || rows.iter().flat_map(|row| row.iter().map(move |own| (row, own)));
    let is_shared = |row: &[[&str; 2]]| row.len() > 1 && row.iter().map(|own| own[1]).all_equal();
    share(all(), |(row, [name, _])| figures[name] > 1 || is_shared(row)) > 0.75
        && all().any(|(_, [_, figure])| figure.len() < 3)
}

/// What the lines of one column have in common.
struct Usual<'a> {
    pairs: bool,
    /// Each line is a label and one player.
    labels: bool,
    lead_is_club: bool,
    /// A lead that comes again is no team's name.
    leads_repeat: bool,
    /// Clubs follow the names with no mark between.
    runs_on: bool,
    /// The last name after a pair is its team's, and not a club's.
    ends_with_team: bool,
    /// A name after a player is a club, though it has no club's word in it.
    clubs: bool,
    /// What follows the last player is said of both.
    shared: bool,
    figures: Figures,
    /// What names with a seam have been found to be.
    seams: Option<Answer>,
    /// The parts whose beginnings some line leaves no doubt about.
    sure: HashSet<&'a str>,
}

impl<'a> Usual<'a> {
    fn of(lines: &[Line<'a>], cuts: &[Cut], seams: Option<Answer>, year: u32) -> Self {
        let players = || cuts.iter().flat_map(|cut| &cut.players);
        let others = players().flat_map(|own| &own.others).collect_vec();
        let leads = cuts.iter().map(|cut| cut.lead).filter(|lead| !lead.is_empty()).collect_vec();
        let pairs = cuts.iter().filter_map(|own| own.players.iter().rev().next_tuple());
        let (lasts, firsts): (Vec<_>, Vec<_>) = pairs.unzip();
        let ends = lasts.iter().filter_map(|own| own.others.last()).collect_vec();
        let is_longer = most(lasts.iter().zip(&firsts), |(a, b)| a.others.len() > b.others.len());
        let plain = others.iter().filter(|own| !is_club(own)).count();
        let are_last = if ends.len() > 1 { plain } else { others.len() } <= ends.len();
        let are_teams = share(&ends, |own| is_club(own)) <= 0.2 && ends.iter().all_unique();
        let has_details = |own: &&Player| !own.others.is_empty() || !own.figures.is_empty();
        let is_column = most(cuts, |cut| cut.players.iter().any(|own| !own.others.is_empty()));
        let are_labels = leads.len() > 1 && !most(&leads, |own| is_person(own));
        let is_unmarked = |own: &Part| (own.kind, own.mark) == (Kind::Name, Mark::Space);
        let pairs = lasts.len() * 2 >= cuts.len();
        Self {
            pairs,
            labels: are_labels && most(cuts, |cut| !cut.lead.is_empty() && cut.players.len() == 1),
            lead_is_club: most(&leads, |own| is_club(own)) && !(pairs && leads.iter().all_unique()),
            leads_repeat: !leads.iter().all_unique(),
            runs_on: share(lines, |own| own.parts.iter().skip(1).any(is_unmarked)) >= 0.5,
            ends_with_team: leads.is_empty() && are_teams && (is_longer || are_last),
            clubs: is_column || !others.iter().all_unique() || plain < others.len(),
            shared: !firsts.iter().any(has_details) && most(&lasts, has_details),
            figures: Figures::of(&players().map(|own| &own.figures[..]).collect_vec(), year),
            seams,
            sure: lines.iter().flat_map(|line| line.texts(|part| !part.is_guess)).collect(),
        }
    }

    /// Why a line does not fit the list. It `is_bare` if it is typed with no number or bullet.
    fn doubt(&self, line: &Line, cut: &Cut, is_bare: bool) -> Option<Doubt> {
        let names = cut.players.iter().map(|own| own.name.as_str()).collect_vec();
        let may_be_pair = self.pairs && names.len() == 1;
        let is_two = |name: &&&str| seam(name).is_some() && (may_be_pair || word_count(name) > 1);
        if let Some(&name) = names.iter().find(is_two).filter(|_| self.seams != Some(Answer::One)) {
            return Some(Doubt::SeveralNames { text: name.to_owned() });
        }
        let (lead, is_lone) = (cut.lead, !cut.seeks && cut.players[0].others.is_empty());
        let is_team = self.pairs && cue(lead) == Cue::Thing;
        let is_known = is_team || self.labels || is_nobody(lead) || is_preamble(lead);
        let is_stray = may_be_pair && is_bare && is_lone && lead.is_empty();
        // What is read as a lone player's club may be a partner, or begin with a first name.
        let is_half = !is_given_name(names[0]) && names[0].matches(char::is_uppercase).count() == 1;
        let is_lost = |own: &&str| match is_club(own) {
            _ if line.text.contains(&format!("({own}")) => false,
            true => word_count(own) > 2 && is_half,
            false => self.pairs,
        };
        // Among pairs, a note in small letters may be a partner.
        let is_partner = |own: &&str| is_small(own) && is_name(own) && !says(own, HARMLESS);
        let has_more = |own: &Player| own.others.is_empty() && word_count(&own.name) > 2;
        let is_odd = match names[..] {
            _ if self.runs_on && cut.players.iter().any(has_more) => true,
            [_] if may_be_pair && !cut.seeks && cut.notes.iter().any(is_partner) => true,
            [_] if is_lone && !is_known => return Some(Doubt::Label { text: lead.to_owned() }),
            [name] if self.seams == Some(Answer::Two) => name.contains('-') || word_count(name) > 2,
            [name] if is_stray => cue(name) == Cue::Thing,
            [_] => cut.players[0].others.iter().any(is_lost),
            [a, b] => !self.pairs && line.text.contains('/') && [a, b].map(word_count).contains(&1),
            _ => false,
        };
        let is_guess = line.texts(|part| part.is_guess).any(|own| !self.sure.contains(own));
        let misfit = (is_odd || is_guess || line.is_misfit).then(|| line.text.to_owned());
        cut.doubt.clone().or(misfit.map(|text| Doubt::Misfit { text }))
    }
}

impl Table {
    /// Leaves one name in each cell of names, and moves the rest to the columns that it belongs in.
    pub(super) fn cut(&mut self, ask: &mut Questions) {
        let column = |seat| Some((seat, self.column_of(Meaning::of(Field::Name, Some(seat)))?));
        let seats = (0..SEATS).filter_map(column).filter(|own| own.1 < self.own).collect_vec();
        let mut all = std::mem::take(&mut self.rows);
        let names = |row: &Row| seats.iter().map(|own| row.cell(own.1)).join(" & ");
        let names = all.iter().filter(|row| row.is_open()).map(names).collect_vec();
        let numbered = has_numbered_names(&names);
        // The last seat comes first, so that a partner who moves there is not cut twice.
        for (seat, column) in seats.into_iter().rev() {
            let rows = all.iter_mut().filter(|row| row.is_open() && !is_nobody(row.cell(column)));
            let rows = rows.collect_vec();
            let mut texts = rows.iter().map(|row| row.cells[column].clone()).collect_vec();
            let seams = part_at_seams(&mut texts, ask);
            let mut lines = texts.iter().map(|text| Line::new(text, numbered)).collect_vec();
            find_pattern(&mut lines, |text| Some(ask.ask(Topic::Joined, text)? == Answer::Two));
            let figures = most(&lines, |own| own.parts.iter().any(|own| own.kind == Kind::Figure));
            let cuts = lines.iter().map(|line| Cut::of(line, figures, self.year)).collect_vec();
            let usual = Usual::of(&lines, &cuts, seams, self.year);
            let named = itertools::izip!(rows, &lines, &cuts);
            for (row, line, cut) in named.filter(|own| !own.2.players.is_empty()) {
                let doubt = usual.doubt(line, cut, self.is_typed && !row.is_marked);
                (row.doubt, row.cells[column]) = (row.doubt.take().or(doubt), String::new());
                self.place_notes(row, cut, &usual);
                self.place_players(row, seat, cut, &usual);
            }
        }
        self.rows = all;
    }

    fn place_notes(&self, row: &mut Row, cut: &Cut, usual: &Usual) {
        let with_club = cut.lead.strip_suffix(')').and_then(|own| own.rsplit_once(" ("));
        let (lead, club) = with_club.filter(|own| is_club(own.1)).unwrap_or((cut.lead, ""));
        let (count, last) = (cut.players.len(), cut.last_note);
        if let Some(text) = [lead, last].into_iter().find(|own| is_absent(own) && count < SEATS) {
            row.left_out.get_or_insert(RowStatus::NotComing { text: text.to_owned() });
        }
        let are_single = has_letters(lead) && is_nobody(lead);
        match lead {
            _ if are_single && count > 1 => row.status = Problem::SeveralSingles.into(),
            _ if is_class(lead) && usual.leads_repeat => self.put(row, Meaning::Category, lead),
            _ if is_nobody(lead) || is_preamble(lead) => {}
            _ if is_absent(lead) || word_count(lead) > 5 => row.set_aside(lead),
            _ if usual.lead_is_club && club.is_empty() => self.put(row, Meaning::Club, lead),
            _ => self.put(row, Meaning::Team, lead),
        }
        self.put(row, Meaning::Club, club);
        cut.classes.iter().for_each(|class| self.put(row, Meaning::Category, class));
        cut.notes.iter().for_each(|note| row.set_aside(note));
        row.may_be_three |= count > 1;
    }

    fn place_players(&self, row: &mut Row, first: usize, cut: &Cut, usual: &Usual) {
        let (count, taken) = (cut.players.len(), self.seated(row));
        let free = (first..SEATS).filter(|seat| *seat == first || !taken.contains(seat));
        let has_clubs = cut.says_both || cut.players[0].others.iter().any(|own| !is_club(own));
        let ends_with_team = usual.ends_with_team && !has_clubs;
        let seats = free.pad_using(count, |_| SEATS - 1);
        for (nth, seat, player) in itertools::izip!(1.., seats, &cut.players) {
            if let Some(column) = self.column_of(Meaning::of(Field::Name, Some(seat))) {
                let names = [&row.cells[column], &player.name];
                row.cells[column] = names.iter().filter(|name| !is_nobody(name)).join(" & ");
            }
            let is_last = nth == count && count > 1;
            let whose = Some(seat).filter(|_| !(is_last && (usual.shared || cut.says_both)));
            for (nth, &other) in (1..).zip(&player.others) {
                let is_team = is_last && ends_with_team && nth == player.others.len();
                let is_plain = !is_team && !other.starts_with(QUOTES) && !is_person(other);
                let is_own = usual.clubs
                    || has_clubs && count > 1
                    || if count == 1 { !usual.pairs } else { !is_last };
                if is_club(other) || is_own && is_plain {
                    self.put(row, Meaning::of(Field::Club, whose), other.trim_matches(QUOTES));
                } else if is_last {
                    self.put(row, Meaning::Team, other.trim_matches(QUOTES));
                } else {
                    row.doubt.get_or_insert(Doubt::Note { text: other.to_owned() });
                    row.set_aside(other);
                }
            }
            for (nth, figure) in player.figures.iter().enumerate() {
                let field = usual.figures.field(&player.figures, nth);
                let whose = whose.filter(|_| count == 1 || !figure.contains('/'));
                self.put(row, Meaning::of(field, whose), figure);
            }
        }
    }
}

/// If most lines are one name with a seam in it, they may all be pairs. Returns what they are.
fn part_at_seams(texts: &mut [String], questions: &mut Questions) -> Option<Answer> {
    let seamed = |text: &String| {
        let line = Some(Line::new(text, false)).filter(|line| !line.is_joined())?;
        line.names().find_map(|name| Some((name.to_owned(), seam(name)?)))
    };
    most(texts.iter().take(40), |text| seamed(text).is_some()).then_some(())?;
    let seams = texts.iter().map(seamed).collect_vec();
    let is_sure = |(name, at): &(String, usize)| name[*at..].starts_with('-') && name.contains(' ');
    let answer = match texts.len() > 1 && most(seams.iter().flatten(), is_sure) {
        true => Some(Answer::Two),
        false => questions.ask(Topic::Joined, &seams.iter().flatten().next()?.0),
    };
    for (text, seam) in texts.iter_mut().zip(seams).filter(|_| answer == Some(Answer::Two)) {
        let Some((name, at)) = seam else { continue };
        *text = text.replacen(&name, &format!("{} & {}", &name[..at], &name[at + 1..]), 1);
    }
    answer.or(Some(Answer::One))
}
