//! What a column's heading says, be it a word or a form's question.

use unicode_normalization::UnicodeNormalization;

use crate::Row;
use crate::meaning::{Field, Seat};
use crate::text::*;

const UNUSED: &str = "*mail* mejl* *post *adress* address telefon* tel tfn mobil* phone \
    tidsstämpel timestamp *tid time id allergi* allerg* kommentar* comment* övrigt meddelande \
    notes betal* inbetal* paid payment *avgift* swish* \
    ålder age användarnamn username kontakt* contact förälder* \
    målsman* vårdnadshavar* parent* guardian *ledar* coach *lärar* teacher tränar* domar* arbiter anmälar* \
    ansvarig* medlemsn* licens* fideid reserv* antal summa sum combined total";
/// Of no use, unless the heading says more, as "Klubb/ort" does.
const ASIDE: &str = "nr no nummer number *nr plac placering plats place pos poäng points pts score \
    titel title fed land nation* country ort stad city kön sex gender datum date av by";
const PAID: &str = "betalt betald* betalat inbetal* swishat swishad* paid";
const BORN: &str = "född* födelse* personnummer personnr årgång jahrgang born birth* dob yob";
const RATING: &str = "*rating* *ranking* elo elotal* lask *rtg rtng dwz rank";
const CLUB: &str = "*klubb* klub verein club* förening* skola school";
const CATEGORY: &str = "*kategori* category *klass class section tag etikett";
const FIRST_NAME: &str = "förnamn* fornamn tilltalsnamn firstname forename";
const SURNAME: &str = "efternamn* lastname surname";
const PARTNER: &str = "partner* *partner *kamrat* medspelar* *kompis* teammate* mate";
const PLAYER: &str = "spelare* spelarn* deltagar* *medlem* *kapten* player* participant* member* captain \
    person personer bräde board";
const TEAM: &str = "lag laget lagets lags lagnamn* team teams teamname teamnamn par paret \
    pair pairs duo";
const NAME: &str = "namn namnet name names fullname heter navn naam";
const NUMBER: &str = "nr no nummer number";
const ORDINALS: [&str; 4] =
    ["1 ett första one", "2 två andra second two", "3 tredje third three", "4 fjärde fourth"];
const OWN: &str = "ditt din du your you";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    pub(crate) field: Field,
    /// May be past the last seat, for a player too many.
    pub(crate) seat: Seat,
    /// The seat comes from "your" or "partner": the row is one player's own answer.
    pub(crate) personal: bool,
    /// Counts only if no other column has the field, as "Lag nr" beside "Lagnamn".
    pub(crate) weak: bool,
    /// The heading has no other words than a heading's.
    pub(crate) plain: bool,
    /// Just "Namn", which may be the team's.
    pub(crate) bare: bool,
}

/// The label of each heading. Microsoft Forms has a column of its own for the name of whoever was
/// signed in, and adds a number to a question that is called the same.
pub(crate) fn labels(headings: &[String]) -> Vec<Option<Label>> {
    let said = headings.iter().map(|heading| words(heading).concat()).collect_vec();
    let is_own =
        |at: &usize| is_among(&said[*at], "name namn") && is_among(&said[at - 1], "*mail epost*");
    let own = (1..said.len()).find(is_own).filter(|_| has_any(&said, "starttime starttid"));
    let labelled = |(at, heading): (usize, &String)| {
        let is_copy = own.is_some() && is_among(&heading.to_lowercase(), "name1 name2 namn1 namn2");
        let label = label(heading)?;
        let (weak, seat) = (label.weak || own == Some(at), label.seat.filter(|_| !is_copy));
        Some(Label { weak, seat, ..label })
    };
    headings.iter().enumerate().map(labelled).collect()
}

/// The words of a heading, with "Spelare1" and "teamName" taken apart.
fn tokens(text: &str) -> Vec<String> {
    words(&re!("([0-9]+)|([a-zåäö])([A-ZÅÄÖ])").replace_all(text, "$2 $1 $3"))
}

pub(crate) fn label(heading: &str) -> Option<Label> {
    // A form may number its questions.
    let heading: String = without_marker(heading).unwrap_or(heading).nfkc().collect();
    // What follows the question, or stands in brackets, is advice, and may mention anything.
    let question = heading.split(['(', '?', '\n', '[']).next().unwrap_or_default();
    let question = question.split(". ").next().filter(|q| q.contains(' ')).unwrap_or(question);
    let (main, all) = (tokens(question), tokens(&heading));
    let advice = main.iter().skip(1).position(|word| is_among(word, "om if lämna leave"));
    let main = &main[..advice.map_or(main.len(), |at| at + 1)];
    let short = Some(&all[..]).filter(|all| all.len() <= main.len() + 2);
    let field = field(main, short.unwrap_or(main)).or_else(|| field(short?, short?))?;
    let (seat, personal) = seat(main).or_else(|| seat(short?)).unzip();
    let weak = match field {
        Field::Team => has_any(main, NUMBER) || has_any(main, "lagnr lagnummer"),
        Field::Rating if has_any(main, "rank") => true,
        _ if seat.is_some() => false,
        Field::Rating => has_any(main, "lag lagets team lagrating snitt* average"),
        _ => field == Field::Club && has_any(main, "ni er lagets"),
    };
    let plain = all.iter().all(|word| !has_letters(word) || is_plain_heading(word));
    let bare = matches!(&all[..], [word] if is_among(word, "namn name"));
    Some(Label { field, seat, personal: personal.unwrap_or(false), weak, plain, bare })
}

/// `wide` is `words` with what a short bracket adds, as in "Spelare 1 (rating)".
fn field(words: &[String], wide: &[String]) -> Option<Field> {
    let has = |list| has_any(words, list);
    let follows = |a, b| wide.windows(2).any(|two| is_among(&two[0], a) && is_among(&two[1], b));
    let first = has_any(wide, FIRST_NAME) || follows("first given", "name");
    let last = has_any(wide, SURNAME) || follows("last family", "name");
    let is_whole = last && (first || has_any(wide, "för first"));
    let is_person = has(PLAYER) || has(PARTNER);
    let lists_details = has(NAME) && has("och and");
    // "Avgift" may be what is due, and "Betalning" how someone means to pay.
    let is_due = has("inte ej not un att to ska skall senast when när datum date vem who medlem*");
    let details = [
        ("betalsätt betalningssätt betalningsmetod method", Field::PaidBy),
        (if is_due { "" } else { PAID }, Field::Paid),
        (UNUSED, Field::Other),
        (BORN, Field::Born),
        (RATING, Field::Rating),
        (CLUB, Field::Club),
        (CATEGORY, Field::Category),
    ];
    let detail = |words| details.iter().find(|(list, _)| has_any(words, list)).map(|found| found.1);
    let in_brackets = || detail(wide).filter(|&field| is_person && field != Field::Other);
    Some(match detail(words).or_else(in_brackets).filter(|_| !lists_details) {
        Some(field) => field,
        None if has("söker sökes looking") && !has(NAME) => Field::Other,
        None if follows("vilket which", TEAM) => Field::Team,
        None if is_whole => Field::Name,
        None if first => Field::FirstName,
        None if last => Field::Surname,
        None if is_person && has(NUMBER) && seat(words).is_none() => Field::Other,
        None if is_person || has("vem who") && has("med with du you") => Field::Name,
        None if has(TEAM) || has("lagnr lagnummer") => Field::Team,
        None if has(NAME) => Field::Name,
        None if has("fide") => Field::Rating,
        None if has(ASIDE) => Field::Other,
        None => return None,
    })
}

fn seat(words: &[String]) -> Option<(usize, bool)> {
    let has = |list| has_any(words, list);
    // "First" may be about a name, and not about a player.
    let others = words.join(" ").replace("first name", "").replace("first and", "");
    let is_first = says(&others, "first") && (has(PLAYER) || !has("name"));
    let lettered = [" a", " b", " c", " d"].iter().position(|own| others.ends_with(own));
    match ORDINALS.iter().rposition(|list| has(list)).or(is_first.then_some(0)).or(lettered) {
        Some(seat) => Some((seat, false)),
        None if has(PARTNER) || has("vem who") && has("med with") => Some((1, true)),
        None => has(OWN).then_some((0, true)),
    }
}

/// Whether the text is made of headings' words alone, and so is nobody's name.
pub(crate) fn is_plain_heading(text: &str) -> bool {
    let lists = [BORN, RATING, CLUB, CATEGORY, FIRST_NAME, SURNAME, PARTNER, PLAYER, TEAM, NAME];
    let joints = "och and för first last full s vit svart white black ditt din du your you";
    let is_known = |word: &String| lists.iter().chain([&joints]).any(|list| is_among(word, list));
    let words = words(text);
    (1..=4).contains(&words.len()) && words.iter().all(is_known)
}

/// How many of a row's cells are headings, if the row can be the heading row at all.
fn score(line: &Row) -> Option<usize> {
    let is_value = |cell: &str| is_address(cell) || !has_letters(cell) && cell.len() > 4;
    if line.filled().count() < 2 || line.filled().any(is_value) {
        return None;
    }
    let labels = line.filled().filter_map(|cell| Some((cell, label(cell)?))).collect_vec();
    let tells_who = |(cell, label): &(&str, Label)| match label.field {
        Field::Team => is_plain_heading(cell) || cell.ends_with('?'),
        field if !field.names_a_player() || is_nobody(cell) => false,
        _ => label.plain || labels.len() > 1 || cell.ends_with('?'),
    };
    labels.iter().any(tells_who).then_some(labels.len())
}

/// The index of the heading row, which may have titles above it, and how sure the find is.
pub(crate) fn find(lines: &[Row]) -> Option<(usize, usize)> {
    let mut scores = lines.iter().take(30).map(score).enumerate();
    let (first, mut best) = scores.find_map(|(index, score)| Some((index, score?)))?;
    let is_plain = |row: &Row| row.filled().any(|own| is_plain_heading(own) || own.ends_with('?'));
    // "Team A, Player A1" is no heading when "Team B, Player B1" follows.
    if let [line, next, ..] = &lines[first..]
        && !(is_plain(line) || is_plain(next) || line.filled().eq(next.filled()))
        && score(next) == Some(best)
    {
        return None;
    }
    let mut found = first;
    // What seemed a heading may be a title, or the upper row of a heading in two rows.
    for (index, score) in scores.take(3) {
        if let Some(score) = score.filter(|&score| is_plain(&lines[index]) && score > best) {
            (found, best) = (index, score);
        }
    }
    Some((found, best))
}

/// The index of the heading row, if there is one. One in words that the reader does not know shows
/// in being unlike the rows below: it has no names, and words where they have numbers or pairs.
pub(crate) fn guess(lines: &[Row]) -> Option<usize> {
    let is_teams = lines[0].lone().is_some_and(|own| is_among(&key(own), "lag lagnamn team teams"));
    if is_teams && lines.iter().all(|own| own.lone().is_some_and(|own| look(own) != Look::Pair)) {
        return Some(0);
    } else if let Some((index, _)) = find(lines) {
        return Some(index);
    }
    let lines = &lines[..lines.len().min(30)];
    let widest = lines.iter().map(|line| line.filled().count()).max()?.max(2);
    let index = lines.iter().position(|line| line.filled().count() * 2 > widest)?;
    let (line, below) = (&lines[index], &lines[index + 1..]);
    let is_known = |cell: &str| is_plain_heading(cell) || label(cell).is_some();
    let is_value = |cell| matches!(look(cell), Look::Number | Look::Address) && cell != "#";
    let known = |line: &Row| line.filled().filter(|own| is_known(own)).count();
    let is_unlike = |&(column, own): &(usize, &String)| {
        let is_over = |wanted| most(below, |line| look(line.cell(column)) == wanted);
        has_letters(own) && is_over(Look::Number) || look(own) == Look::Word && is_over(Look::Pair)
    };
    let words = known(line).saturating_sub(known(below.first()?));
    let signs = words + line.cells.iter().enumerate().filter(is_unlike).count();
    (signs > 1 && !line.filled().any(|cell| is_value(cell) || is_person(cell))).then_some(index)
}
