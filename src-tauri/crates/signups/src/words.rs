//! What a short text looks like: a name, a club, a greeting or a way to say "nobody".

use tournament::Name;
use unicode_normalization::UnicodeNormalization;

/// What two spellings of a name share: case, spacing, letter width and a full stop do not count.
pub(crate) fn key(text: &str) -> String {
    let key = if text.is_ascii() {
        text.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase()
    } else {
        Name::key(&text.nfkc().collect::<String>())
    };
    key.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(&key).to_owned()
}

/// The words and numbers of a text, in lower case.
pub(crate) fn words(text: &str) -> Vec<String> {
    let key = key(text);
    key.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map(str::to_owned).collect()
}

/// Whether `word` is in a list parted by spaces, where `*` stands for any beginning or ending.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| match (entry.strip_prefix('*'), entry.strip_suffix('*')) {
        (Some(_), Some(_)) => word.contains(entry.trim_matches('*')),
        (Some(ending), None) => word.ends_with(ending),
        (None, Some(beginning)) => word.starts_with(beginning),
        (None, None) => word == entry,
    })
}

pub(crate) fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(word, list))
}

/// "-", "?", "n/a", "vet ej": what people write in a field that they cannot leave empty.
pub(crate) fn is_blank(text: &str) -> bool {
    const PHRASES: [&str; 17] = [
        "n a",
        "vet ej",
        "vet inte",
        "vet inte än",
        "inget",
        "ingen",
        "inget namn",
        "saknas",
        "okänd",
        "okänt",
        "ej bestämt",
        "tba",
        "tbd",
        "none",
        "null",
        "unknown",
        "saknas än",
    ];
    let is_filler = |c: char| "-–—−?._/ \n\u{200b}".contains(c);
    text.chars().all(is_filler) || PHRASES.contains(&words(text).join(" ").as_str())
}

const SEEKS: &str = "söker sökes söks saknar saknas behöver letar ensam ensamma singel singlar \
    lottas looking seeking seeks needs need wanted single singles solo alone unpaired unteamed";

/// "Söker partner", "ingen", "-": no player.
pub(crate) fn is_nobody(text: &str) -> bool {
    const FILLERS: &str = "ingen inget nej utan har inte än ännu ej vet klar klart någon vem som \
        helst gärna valfri no not without have dont don t yet anyone jag i am en ett a an for efter \
        partner partners lagkamrat medspelare kompis spelare player players lag team teammate";
    let words = words(text);
    let is_filler = |word: &String| is_among(word, FILLERS) || is_among(word, SEEKS);
    let says_no =
        has_any(&words, "ingen inget nej utan inte ej någon helst valfri no not without anyone");
    let opens_with_seeking =
        words.first().is_some_and(|first| is_among(first, "söker saknar looking seeking"));
    // "Solo Player" is written as a name is, and may be somebody's alias.
    let is_alias = words.len() > 1
        && has_any(&words, "ensam singel single solo")
        && text.split_whitespace().all(|word| word.starts_with(char::is_uppercase));
    let seeks = has_any(&words, SEEKS) && !is_alias;
    is_blank(text)
        // What a spreadsheet shows for a reference to an empty cell.
        || text == "0"
        || opens_with_seeking
        || (words.iter().all(is_filler) && (says_no || seeks))
}

pub(crate) fn is_yes_or_no(text: &str) -> bool {
    is_among(&key(text), "ja nej yes no true false sant falskt x kanske maybe")
}

pub(crate) fn is_address(text: &str) -> bool {
    !text.contains(' ') && text.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

pub(crate) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub(crate) fn is_club(text: &str) -> bool {
    has_any(&words(text), "sk ss ask ssk cc schack* *klubb *klubben *sällskap* club *skolan school")
}

/// Whether the text ends as Swedish surnames do and first names do not.
pub(crate) fn is_surname(text: &str) -> bool {
    const ENDINGS: &str = "*sson *nsen *rsen *inen *onen *berg *qvist *kvist *quist *ström *gren *lund *stedt \
        *dahl *holm *blad *blom *löf *borg *lind *strand *mark *vall *wall *bäck *ski *ska *ez";
    words(text).last().is_some_and(|word| is_among(word, ENDINGS))
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether the text could be somebody's name, rather than a sentence or a title.
pub(crate) fn is_name(text: &str) -> bool {
    const PARTICLES: &str =
        "von af av de del della der den van la le di da dos du bin ibn al el ter y";
    const SENTENCE: &str = "jag vi är har kommer här ni det att till på för med inte vill the we \
        is are here you our this will please from";
    let parts: Vec<_> = text.split_whitespace().collect();
    let is_lower = |part: &&&str| {
        !part.chars().any(char::is_uppercase) && part.starts_with(char::is_lowercase)
    };
    let lower = parts.iter().filter(is_lower).filter(|part| !is_among(part, PARTICLES)).count();
    has_letters(text)
        && parts.len() <= 6
        && (lower <= 1 || parts.len() <= 3)
        && !text.contains([':', '!', '?', '@', '='])
        && (lower == 0 || !has_any(&words(text), SENTENCE))
        && !is_title(text)
}

pub(crate) fn is_title(text: &str) -> bool {
    const TITLES: &str = "anmäl* *chock *chocken *turnering* *tävling* *mästerskap* deltagar* *lista \
        *listan juniorer seniorer uppdaterad bughouse tournament entries participants registered \
        registrations signups list report updated exported";
    has_any(&words(text), TITLES)
}

/// "Totalt: 12 lag".
pub(crate) fn is_total(text: &str) -> bool {
    const TOTALS: &str = "summa totalt total totals sum antal count snitt medel genomsnitt average";
    let words = words(text);
    let is_count = |word: &String| {
        !has_letters(word)
            || is_among(word, TOTALS)
            || is_among(word, "lag st spelare anmälda teams players")
    };
    words.iter().all(is_count)
        && (has_any(&words, TOTALS)
            || (words.len() > 1 && !has_letters(&words[0]) && has_letters(text)))
}
