//! The Swedish and English words that show what a short text is: a name, a club, a class or a note.

use tournament::Name;
use unicode_normalization::UnicodeNormalization;

use super::*;

/// Such text is the same in every normal form, which spares the time that normalising takes.
pub(crate) fn is_latin(text: &str) -> bool {
    text.is_ascii() || text.chars().all(|c| c.is_ascii() || matches!(c, 'À'..='ÿ'))
}

/// What two spellings of a name share: case, spacing, letter width and a full stop do not count.
pub(crate) fn key(text: &str) -> String {
    let key = match is_latin(text) {
        true => text.split_whitespace().collect_vec().join(" ").to_lowercase(),
        false => Name::key(&text.nfkc().collect::<String>()),
    };
    key.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(&key).to_owned()
}

/// The words and numbers of a text, in lower case.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = if is_latin(text) { text.to_lowercase() } else { key(text) };
    let parts = text.split(|c: char| !c.is_alphanumeric());
    parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether `word` is in a list parted by spaces, where `*` stands for any beginning or ending.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    let matches = |entry: &[u8]| match (entry, word.as_bytes()) {
        ([b'*', inside @ .., b'*'], word) => word.windows(inside.len()).any(|own| own == inside),
        ([b'*', ending @ ..], word) => word.last() == ending.last() && word.ends_with(ending),
        ([first, ..], word) if word.first() != Some(first) => false,
        ([beginning @ .., b'*'], word) => word.starts_with(beginning),
        (entry, word) => word == entry,
    };
    // Most words are in no list, and a search shows that sooner than splitting the list does.
    let may_be = list.contains('*') || list.contains(word);
    may_be && list.as_bytes().split(|&byte| byte == b' ').any(matches)
}

pub(crate) fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(word, list))
}

/// Whether the text has any of the words in a list.
pub(crate) fn says(text: &str, list: &str) -> bool {
    has_any(&words(text), list)
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(crate) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// "-", "?", "n/a", "vet ej": what people write in a field that they cannot leave empty.
pub(crate) fn is_blank(text: &str) -> bool {
    const PHRASES: &str = "n_a vet_ej vet_inte vet_inte_än inget ingen inget_namn saknas okänd \
        okänt ej_bestämt tba tbd none null unknown saknas_än";
    text.chars().all(|c| "-–—−?._/ \n\u{200b}".contains(c))
        || text.len() < 24 && is_among(&words(text).join("_"), PHRASES)
}

/// "Söker partner", "ingen", "-": no player.
pub(crate) fn is_nobody(text: &str) -> bool {
    const SEEKS: &str = "söker sökes söks saknar saknas behöver letar ensam ensamma singel singlar \
        lottas lottad lotta looking seeking seeks needs need wanted single singles solo alone \
        unpaired unteamed";
    const FILLERS: &str = "ingen inget nej utan har inte än ännu ej vet klar klart någon vem som \
        helst gärna valfri no not without have dont don t yet anyone jag i am en ett a an for efter \
        partner partners lagkamrat medspelare kompis spelare player players lag team teammate mig \
        ihop me";
    // "Kommer ensam" is an answer about the partner, but "kommer inte" is not.
    const VERBS: &str = "kommer spelar med går bra coming playing play with will is fine";
    let words = words(text);
    let has = |list| has_any(&words, list);
    let is_filler = |word: &String| [FILLERS, SEEKS, VERBS].iter().any(|list| is_among(word, list));
    if !words.first().is_some_and(is_filler) {
        // 0 is what a spreadsheet shows for a reference to an empty cell.
        return is_blank(text) || text == "0";
    }
    let says_no = has("utan helst without anyone")
        || has("ingen inget nej inte ej någon valfri no not") && !has(VERBS);
    // "Solo Player" is written as a name is, and may be somebody's alias.
    let is_alias = words.len() > 1 && !text.split(' ').any(is_small);
    let seeks = has(SEEKS) && !(is_alias && has("ensam singel single solo")) && words != ["lotta"];
    is_blank(text)
        || is_among(&words[0], "söker saknar looking seeking") && !text.contains(": ")
        || words.iter().all(is_filler) && (says_no || seeks)
}

pub(crate) fn is_yes_or_no(text: &str) -> bool {
    is_among(&key(text), "ja nej yes no true false sant falskt x kanske maybe")
}

pub(crate) fn is_address(text: &str) -> bool {
    !text.contains(' ') && text.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

pub(crate) fn is_club(text: &str) -> bool {
    const CLUBS: &str = "sk ss ssk cc schack* *klubb *sällskap* *förening club *skolan \
        *skola school rockaden";
    // Ask is a surname too.
    text.split(' ').any(|word| is_among(word, "AS ASK ASS IF IK KFUM")) || says(text, CLUBS)
}

pub(crate) fn is_particle(word: &str) -> bool {
    is_among(
        word,
        "von af av de del della der den van la le di da dos du bin binti ibn al el ter y",
    )
}

/// Whether a word is in small letters, and not one that a name may have.
pub(crate) fn is_small(word: &str) -> bool {
    let is_lower = !word.contains(|c: char| c.is_uppercase() || c == '/');
    word.starts_with(char::is_lowercase) && is_lower && !is_particle(word)
}

/// Whether the text could be somebody's name, rather than a sentence or a title.
pub(crate) fn is_name(text: &str) -> bool {
    const SENTENCE: &str = "jag vi är har kommer här ni det att till på för med inte vill the we \
        is are here you our this will please from";
    let (count, small) = (word_count(text), text.split(' ').filter(|word| is_small(word)).count());
    let is_short = [count <= 10, count <= 6, count <= 3][small.min(2)];
    let has_marks = text.contains([':', '!', '?', '=']) || text.split(' ').any(is_address);
    let is_sentence = || small > 0 && says(text, SENTENCE);
    has_letters(text) && is_short && !has_marks && !is_sentence() && !is_title(text)
}

/// "Domare", "Venue": what an invitation says something about, and no team's name.
pub(crate) fn is_label(text: &str) -> bool {
    const LABELS: &str = "*domare *ledare *ledning *lärare arrangör* ansvarig* kontakt* plats \
        *lokal spelplats tid starttid speltid betänketid datum *avgift pris priser obs ps info \
        *information frågor källa tränare ordförande sekreterare arbiter arbiters referee director \
        organiser* organizer* contact venue place location time date fee prize prizes note notes \
        nb source coach teacher";
    const QUALIFIERS: &str = "chief deputy tournament head entry start playing sista biträdande \
        vice medföljande ansvarig accompanying";
    words(text).split_last().is_some_and(|(last, before)| {
        is_among(last, LABELS) && before.iter().all(|word| is_among(word, QUALIFIERS))
    })
}

const EVENTS: &str = "*chock *chocken *turnering* *tävling* *mästerskap* bughouse tournament";

pub(crate) fn is_title(text: &str) -> bool {
    const TITLES: &str = "anmäl* deltagar* *lista *listan juniorer seniorer uppdaterad entries \
        participants registered registrations signups startlist list report updated exported \
        resultat results slutställning standings måndag tisdag onsdag torsdag fredag lördag söndag";
    says(text, TITLES) || says(text, EVENTS)
}

/// "Totalt: 12 lag".
pub(crate) fn is_total(text: &str) -> bool {
    const TOTALS: &str = "summa totalt total totals sum antal count snitt medel genomsnitt average";
    let is_unit = |word: &str| is_among(word, "lag st spelare anmälda teams players");
    let words = words(text);
    let is_count = words.len() > 1 && !has_letters(&words[0]) && has_letters(text);
    words.iter().all(|word| !has_letters(word) || is_among(word, TOTALS) || is_unit(word))
        && (is_count || has_any(&words, TOTALS))
}

/// "Åk 1-3", "Grupp B", "Juniorer", "U12".
pub(crate) fn is_class(text: &str) -> bool {
    const CLASSES: &str = "åk årskurs *klass *klassen *grupp *gruppen class grade group section \
        juniorer juniors seniorer seniors minior* knatt* kadett* veteran* nybörjare beginners \
        *stadiet year vuxna adults barn ungdom ungdomar flickor pojkar öppen u";
    let words = words(&text.replace(char::is_numeric, " "));
    // These are parts of names and sentences too.
    let is_alone =
        words.iter().all(|own| own.len() < 3 || is_among(own, "junior senior open under"));
    let is_class = has_any(&words, CLASSES) || is_alone && words.iter().any(|own| own.len() > 2);
    let is_other = has_any(&words, EVENTS) || has_any(&words, "*arna *erna *orna");
    is_class && words.len() < 6 && !is_other && !is_given_name(&words[0])
}

/// What is left of a text that says "återbud" or "not coming" somewhere, in small letters.
fn beside_absence(text: &str) -> Option<String> {
    let absent = re!(
        r"(?x) (?:^|[\x20(,/*]) (?: (?:återbud|avanmäl|avbok|avhopp|frånvar|reserv[lp]|v[äe]ntelist
        |kölist|waitlist|waiting\x20list|withdraw|cancel|warteliste|a[fv]bud|förhinder)[a-zåäö]*
        | (?:struke[nt]|strukna|sjuka?|utgår|reserv(?:er|es)?|kö|absent|declined|hoppa[rt]\x20av
        |dropped\x20out|(?:kommer|deltar)\x20(?:inte|ej)|kan\x20inte\x20komma
        |not\x20(?:coming|attending)) (?:[^a-zåäö]|$) )"
    );
    let text = text.to_lowercase();
    absent.is_match(&text).then(|| absent.replace_all(&text, " ").into_owned())
}

pub(crate) fn has_absent(text: &str) -> bool {
    beside_absence(text).is_some()
}

/// "Återbud", "Waiting list", "kommer inte": the text says that, and nothing else.
pub(crate) fn is_absent(text: &str) -> bool {
    const FILLERS: &str = "har lämnat sena sent på i on the lag tyvärr följande fått som spelare \
        players teams who have list";
    beside_absence(text).is_some_and(|rest| words(&rest).iter().all(|own| is_among(own, FILLERS)))
}
