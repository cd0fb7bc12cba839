//! The second look at what was read: is each player somebody's name, and is nobody lost?

use crate::heading::is_plain_heading;
use crate::meaning::Field;
use crate::table::Table;
use crate::text::*;
use crate::{Doubt, Row, RowStatus};

/// Gives a doubt to each row that may have been misread.
pub(crate) fn raise(rows: &mut [Row], table: &Table) {
    let read = rows.iter().filter(|row| !row.players.is_empty());
    let whole = share(read, |row| row.players.iter().all(|own| word_count(&own.name) > 1));
    let is_word =
        |own: &&str| word_count(own) == 1 && own.starts_with(char::is_uppercase) && !is_person(own);
    for row in rows {
        let names = row.players.iter().map(|player| player.name.as_str()).collect_vec();
        let has_capitals = names.iter().any(|name| name.starts_with(char::is_uppercase));
        let is_guess = table.heading.is_none() && !row.is_typed_over;
        let is_label = row.team.ends_with(':') || is_guess && is_label(&row.team);
        let is_odd = is_guess && whole > 0.65 && row.team.is_empty() && names.iter().all(is_word);
        let own = match row.status {
            RowStatus::NoPlayers => about_dropped(row, table),
            RowStatus::SignUp if let Some(doubt) = about_characters(row, table) => Some(doubt),
            _ if table.verbatim || !row.is_open() || row.doubt.is_some() => None,
            _ if is_label => Some(Doubt::Label { text: row.team.clone() }),
            _ if is_odd => Some(Doubt::Label { text: names.join(", ") }),
            _ => names.iter().find_map(|name| about_name(name, has_capitals)),
        };
        row.doubt = own.or(row.doubt.take());
    }
}

/// A row without players may be a note, or a numbered line that nobody filled in.
fn about_dropped(row: &Row, table: &Table) -> Option<Doubt> {
    let is_said = |&(cell, field): &(&str, Field)| {
        matches!(look(cell), Look::Word | Look::Whole | Look::Pair | Look::Prose | Look::Address)
            && !is_plain_heading(cell.trim_end_matches(char::is_numeric))
            && (!matches!(field, Field::Club | Field::Category) || !mentions(cell).is_empty())
    };
    let said = table.fields(row).filter(is_said).take(3).collect_vec();
    let &(cell, field) = said.first()?;
    let is_entry = is_address(cell) || field == Field::Team || !mentions(cell).is_empty();
    let is_lost = (said.len() > 1 || is_entry) && !cell.split(':').take(1).any(is_label);
    is_lost.then(|| Doubt::Unread { text: said.iter().map(|own| own.0).join(", ") })
}

/// Markup, and what letters turn into when a text is read in the wrong encoding.
fn about_characters(row: &Row, table: &Table) -> Option<Doubt> {
    let garbled = || {
        re!(r"(?x) [\x{FFFD}†‡ˆ‰¡-©¬®-±µ¶¸¼¾¿÷\x{2500}-\x{259F}] | [A-Za-z][„‚”™€…‹›ŠŒŽ][a-z]
        | (?:^|\x20)[…€™][a-z] | Ã[^A-Z] | [A-Za-z--AEIOUaeiou]š[a-z--aeiou]
        | (?:[A-Za-z][\x{370}-\x{1DFF}\x{3000}-\x{FF00}]+|[\x{370}-\x{1DFF}\x{3000}-\x{FF00}][a-z])[a-z]")
    };
    let markup = re!(
        r"<[/A-Za-z][^@>]*>|&#?[0-9A-Za-z]+;|(?-u:\b)(?:amp|nbsp)$|\*\*|~~|\[[/\[]|(?:^|\[)[0-9]+m|\{\{|://|#REF"
    );
    table.fields(row).find_map(|(cell, field)| {
        // Under a heading, a team may call itself anything.
        let is_name = field.names_a_player() || field == Field::Team && table.heading.is_none();
        let is_kept = is_name || matches!(field, Field::Team | Field::Club);
        if is_kept && !cell.is_ascii() && garbled().is_match(cell) {
            return Some(Doubt::Encoding { text: cell.to_owned() });
        }
        let has_markup = is_name && !table.verbatim && markup.is_match(cell);
        has_markup.then(|| Doubt::Markup { text: cell.to_owned() })
    })
}

/// `has_capitals` tells that whoever wrote the row begins names with a capital.
pub(crate) fn about_name(name: &str, has_capitals: bool) -> Option<Doubt> {
    let (words, text) = (words(name), name.to_owned());
    if !has_letters(name) || is_address(name) || name.matches(char::is_numeric).count() > 4 {
        Some(Doubt::Number { text })
    } else if is_sentence(name, &words, has_capitals) {
        Some(Doubt::Sentence { text })
    } else {
        let is_heading = is_plain_heading(name) && cue(name) == Cue::None;
        let is_label = words.first().is_some_and(|first| is_label(first));
        (is_heading || is_label || is_class(name) || is_club(name)).then_some(Doubt::Label { text })
    }
}

fn is_sentence(name: &str, words: &[String], has_capitals: bool) -> bool {
    const SAYINGS: &str = "jag vi är har kommer här det att till på för med inte ej vill vet om \
        eller men som vem mig min mitt en ett ingen någon än kanske troligen eventuellt ev oklart \
        senare snart återkommer meddelas bestäms tilldelas ordnas osäker osäkert själv samma \
        ovan se spelar gärna helst tack aning bror syster pappa mamma kompis vän okänd ledig \
        vakant avanmäld struken reserv the we is are am here you our my me this will please from \
        with not no to be or if of any someone anyone whoever maybe probably later pending tbc \
        undecided unsure sure same above see myself friend brother sister dad mum mom none \
        random open öppen vacant withdrawn cancelled";
    // My, Min and Will are names too.
    let is_saying = |word: &str| is_among(word, SAYINGS) && !is_given_name(word);
    let is_all_sayings = name.len() > 3 && words.iter().all(|word| is_saying(word));
    let is_lower = name.split(' ').skip(1).all(|word| word.starts_with(char::is_lowercase));
    let is_lower = is_lower && name.split(' ').any(is_small) && !name.contains(char::is_numeric);
    is_all_sayings
        || is_yes_or_no(name)
        || name.contains(['?', '!', ':'])
        || words.len() > 10
        || name.split([' ', '(', ')']).any(|word| is_small(word) && is_saying(word))
        || has_capitals && is_lower && !is_person(name)
}
