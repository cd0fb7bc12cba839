//! The second look at what was read: is each player somebody's name, and is nobody lost?

use tournament::{PlayerForm, is_given_name};

use crate::entry::Entry;
use crate::layout::{Layout, is_plain_heading};
use crate::look::{Cue, Look, cue, is_sign_up, is_title_or_country, look, mentions};
use crate::meaning::Field;
use crate::people::split_score;
use crate::source::Line;
use crate::words::{
    has_any, has_letters, is_address, is_among, is_label, is_name, is_yes_or_no, small_words,
    word_count, words,
};
use crate::{Doubt, Meaning, RowStatus};

/// What the list's other rows lead one to expect of a row.
struct Usual {
    /// Nearly every player has a first name and a surname, and no heading says where names are.
    whole_names: bool,
    single_players: bool,
}

fn is_whole(entry: &Entry) -> bool {
    entry.players.iter().all(|player| word_count(&player.name) > 1)
}

/// Gives a doubt to each entry that may have been misread.
pub(crate) fn raise(entries: &mut [Entry], layout: &Layout) {
    let read = || entries.iter().filter(|entry| !entry.players.is_empty());
    let whole = read().filter(|entry| is_whole(entry)).count();
    let usual = Usual {
        whole_names: layout.heading.is_none() && whole * 3 >= read().count() * 2,
        single_players: !layout.meanings.iter().any(|meaning| meaning.names(1))
            && read().filter(|entry| entry.players.len() == 1).count() * 2 >= read().count(),
    };
    let has_lone_row = layout.heading.is_some() && layout.lines.len() == 2;
    for (entry, line) in entries.iter_mut().zip(&layout.lines) {
        // Headings are taken at their word about a lone row, as long as it could be nicknames.
        let is_vouched_for =
            has_lone_row && entry.players.iter().all(|own| word_count(&own.name) == 1);
        let own = match entry.status {
            None => (about_markup(line, layout).filter(|_| !is_vouched_for))
                .or_else(|| about_players(&entry.players, is_vouched_for))
                .or_else(|| about_team(&entry.team, layout))
                .or_else(|| about_odd_one(entry, line, &usual)),
            Some(RowStatus::NoPlayers | RowStatus::Text)
                if !layout.settled.contains_key(&line.number) && !entry.heads_players =>
            {
                about_dropped(line, layout)
            }
            _ => None,
        };
        let is_left_out = entry.status == Some(RowStatus::LeftOut);
        entry.doubt = own.or(layout.doubts.get(&line.number).cloned()).filter(|_| !is_left_out);
    }
}

/// A row whose names would pass, but which is unlike the others or whose partners are unlike.
fn about_odd_one(entry: &Entry, line: &Line, usual: &Usual) -> Option<Doubt> {
    let names: Vec<_> = entry.players.iter().map(|player| player.name.as_str()).collect();
    let is_plain_word = |name: &&str| {
        word_count(name) == 1
            && name.starts_with(char::is_uppercase)
            && matches!(cue(name), Cue::None | Cue::Thing)
    };
    let is_scored = |name| split_score(name).is_some_and(|(_, score)| score.len() > 1);
    let has_stroke = || line.filled().any(|cell| cell.contains('/') || cell.contains(" - "));
    match names[..] {
        _ if usual.whole_names && entry.team.is_empty() && names.iter().all(is_plain_word) => {
            Some(Doubt::Label { text: names.join(", ") })
        }
        [_, _] if usual.single_players && !is_whole(entry) && has_stroke() => {
            Some(Doubt::OneName { text: names.join(", ") })
        }
        [first, last] if entry.is_free_text && is_scored(last) && split_score(first).is_none() => {
            Some(Doubt::Number { text: last.to_owned() })
        }
        _ => None,
    }
}

/// A row without players may be a note, a section's title or a numbered line that nobody filled in.
fn about_dropped(line: &Line, layout: &Layout) -> Option<Doubt> {
    let is_said = |(cell, meaning): &(&String, &Meaning)| match look(cell) {
        Look::Word | Look::Whole | Look::Pair | Look::Prose | Look::Address => {
            let is_detail = matches!(meaning.parts().0, Field::Club | Field::Category);
            !is_plain_heading(cell.trim_end_matches(|c: char| c.is_ascii_digit()))
                && (!is_detail || !mentions(cell).is_empty())
        }
        _ => false,
    };
    let said: Vec<_> = line.cells.iter().zip(&layout.meanings).filter(is_said).take(3).collect();
    let is_lost = match said[..] {
        [] => false,
        [(cell, _), ..] if is_label(cell.split(':').next().unwrap_or(cell)) => false,
        [(cell, _)] if is_address(cell) || is_sign_up(cell) => true,
        [(cell, meaning)] if is_name(cell) && !is_section(cell) => {
            *meaning == Meaning::Team || !mentions(cell).is_empty()
        }
        [_] => false,
        _ => true,
    };
    let cells = said.iter().map(|(cell, _)| cell.as_str());
    is_lost.then(|| Doubt::Unread { text: cells.collect::<Vec<_>>().join(", ") })
}

fn is_section(text: &str) -> bool {
    text.starts_with(['#', '`', '*'])
        || has_any(&words(text), "*klass* class grupp* group section junior* senior* öppen open")
}

fn about_markup(line: &Line, layout: &Layout) -> Option<Doubt> {
    let is_tag = |rest: &str| {
        rest.split_once('>').is_some_and(|(tag, _)| {
            tag.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()) && !tag.contains('@')
        })
    };
    let is_entity = |rest: &str| {
        rest.split_once(';')
            .is_some_and(|(name, _)| is_among(name, "amp nbsp quot #* *uml *ring *acute"))
    };
    let is_markup = |cell: &str| {
        cell.split('<').skip(1).any(is_tag)
            || cell.split('&').skip(1).any(is_entity)
            || cell.starts_with("amp; ")
            || ["**", "~~", "[/", "[0m", "[[", "{{", "\\\\", "://", "#REF", "\u{fffd}"]
                .iter()
                .any(|mark| cell.contains(mark))
    };
    let is_doubted = |(cell, meaning): &(&String, &Meaning)| match meaning.parts().0 {
        // Under a heading, a team may call itself anything.
        Field::Team if layout.heading.is_some() => cell.starts_with("**") && cell.ends_with("**"),
        field => (field == Field::Team || field.names_a_player()) && is_markup(cell),
    };
    let (text, _) = line.cells.iter().zip(&layout.meanings).find(is_doubted)?;
    Some(Doubt::Markup { text: text.clone() })
}

fn about_team(team: &str, layout: &Layout) -> Option<Doubt> {
    (team.ends_with(':') || layout.heading.is_none() && is_label(team))
        .then(|| Doubt::Label { text: team.to_owned() })
}

fn about_players(players: &[PlayerForm], is_vouched_for: bool) -> Option<Doubt> {
    let has_capitals = players.iter().any(|player| player.name.starts_with(char::is_uppercase));
    let mut names = players.iter().map(|player| &player.name);
    names.find_map(|name| {
        let is_nickname = is_vouched_for && name.len() < 3 && !has_letters(name);
        about_name(name, has_capitals).filter(|_| !is_nickname)
    })
}

/// `has_capitals` tells that whoever wrote the row begins names with a capital.
pub(crate) fn about_name(name: &str, has_capitals: bool) -> Option<Doubt> {
    let (words, text) = (words(name), name.to_owned());
    let Some(first) = words.first().filter(|_| !is_number(name)) else {
        return Some(Doubt::Number { text });
    };
    if is_sentence(name, &words, has_capitals) {
        Some(Doubt::Sentence { text })
    } else if is_plain_heading(name) && cue(name) == Cue::None
        || is_label(first)
        || is_class(&words)
    {
        Some(Doubt::Label { text })
    } else if words.len() > 2 && name.rsplit(' ').next().is_some_and(is_title_or_country) {
        Some(Doubt::Markup { text })
    } else {
        has_second_name(&words).then_some(Doubt::SeveralNames { text })
    }
}

/// "Åk 1-3", "Grupp B", "Öppen klass".
fn is_class(words: &[String]) -> bool {
    const CLASSES: &str = "åk årskurs klass klassen grupp gruppen class grade group";
    words.len() > 1 && words.iter().any(|word| is_among(word, CLASSES))
}

/// "Erik Berg 2" tells namesakes apart, but a long number, or one before a name, is something else.
fn is_number(name: &str) -> bool {
    let has_stray_number = || {
        let (before, number) = split_score(name).unwrap_or((name, ""));
        let is_figure = |word: &str| word.starts_with(char::is_numeric) && !has_letters(word);
        // In "Player 12 A", no name follows the number.
        let mut leading = before.split(' ').rev().skip_while(|word| word.len() < 2).skip(1);
        leading.any(is_figure)
            || word_count(before) > 1 && (number.len() > 4 || number.contains(['½', ',', '.']))
    };
    !has_letters(name)
        || is_address(name)
        || name.contains(char::is_numeric) && has_stray_number()
        || name.matches(char::is_numeric).count() > 4 && look(name) == Look::Number
}

fn is_sentence(name: &str, words: &[String], has_capitals: bool) -> bool {
    const SAYINGS: &str = "jag vi är har kommer här det att till på för med inte ej vill vet om \
        eller men som vem min mitt en ett ingen någon än kanske troligen eventuellt ev oklart \
        senare snart återkommer meddelas bestäms tilldelas ordnas osäker osäkert själv samma \
        ovan se spelar gärna helst tack aning bror syster pappa mamma kompis vän okänd ledig \
        vakant avanmäld struken reserv the we is are am here you our my me this will please from \
        with not no to be or if of any someone anyone whoever maybe probably later pending tbc \
        undecided unsure sure same above see myself friend brother sister dad mum mom none \
        random open öppen vacant withdrawn cancelled";
    let is_small = |word: &str| word.starts_with(char::is_lowercase);
    // My, Min and Will are names too.
    let is_saying = |word: &str| is_among(word, SAYINGS) && !is_given_name(word);
    let is_all_sayings = name.len() > 3 && words.iter().all(|word| is_saying(word));
    let is_written_as_one = || {
        has_capitals
            && small_words(name).next().is_some()
            && name.split(' ').skip(1).all(is_small)
            && !name.contains(char::is_numeric)
            && !matches!(cue(name), Cue::GivenName | Cue::Surname)
    };
    is_all_sayings
        || is_yes_or_no(name)
        || name.contains(['?', '!', ':'])
        || words.len() > 7
        || name.split([' ', '(', ')']).any(|word| is_small(word) && is_saying(word))
        || is_written_as_one()
}

/// A first name that follows another and a surname.
fn has_second_name(words: &[String]) -> bool {
    let is_start = |at: usize| is_given_name(&words[at]);
    (2..words.len().saturating_sub(1))
        .any(|at| is_start(at) && !is_start(at - 1) && (0..at - 1).any(is_start))
}
