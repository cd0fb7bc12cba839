//! What a short text looks like: a name, a club, a greeting or a way to say "nobody".

use tournament::Name;
use unicode_normalization::UnicodeNormalization;

/// Such text is the same in every normal form, which spares the time that normalising takes.
pub(crate) fn is_latin(text: &str) -> bool {
    text.is_ascii() || text.chars().all(|c| c.is_ascii() || matches!(c, 'À'..='ÿ'))
}

/// What two spellings of a name share: case, spacing, letter width and a full stop do not count.
pub(crate) fn key(text: &str) -> String {
    let key = if is_latin(text) {
        text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    } else {
        Name::key(&text.nfkc().collect::<String>())
    };
    key.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(&key).to_owned()
}

/// The words and numbers of a text, in lower case.
pub(crate) fn words(text: &str) -> Vec<String> {
    let parts = |text: &str| -> Vec<String> {
        let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        parts.map(str::to_lowercase).collect()
    };
    if is_latin(text) { parts(text) } else { parts(&key(text)) }
}

/// Whether `word` is in a list parted by spaces, where `*` stands for any beginning or ending.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    // Most words are in no list, and a search shows that sooner than splitting the list does.
    if !list.contains(word) && !list.contains('*') {
        return false;
    }
    let word = word.as_bytes();
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| match entry {
        [b'*', inside @ .., b'*'] => word.windows(inside.len()).any(|part| part == inside),
        [b'*', ending @ ..] => word.ends_with(ending),
        [beginning @ .., b'*'] => word.starts_with(beginning),
        _ => word == entry,
    })
}

pub(crate) fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(word, list))
}

/// "-", "?", "n/a", "vet ej": what people write in a field that they cannot leave empty.
pub(crate) fn is_blank(text: &str) -> bool {
    const PHRASES: &str = "n a,vet ej,vet inte,vet inte än,inget,ingen,inget namn,saknas,okänd,\
        okänt,ej bestämt,tba,tbd,none,null,unknown,saknas än";
    let is_phrase = |said: String| PHRASES.split(',').any(|phrase| phrase == said);
    let is_filler = |c: char| "-–—−?._/ \n\u{200b}".contains(c);
    text.chars().all(is_filler) || text.len() < 24 && is_phrase(words(text).join(" "))
}

const SEEKS: &str = "söker sökes söks saknar saknas behöver letar ensam ensamma singel singlar \
    lottas looking seeking seeks needs need wanted single singles solo alone unpaired unteamed";

/// "Söker partner", "ingen", "-": no player.
pub(crate) fn is_nobody(text: &str) -> bool {
    const FILLERS: &str = "ingen inget nej utan har inte än ännu ej vet klar klart någon vem som \
        helst gärna valfri no not without have dont don t yet anyone jag i am en ett a an for efter \
        partner partners lagkamrat medspelare kompis spelare player players lag team teammate";
    // "Kommer ensam" is an answer about the partner, but "kommer inte" is not.
    const VERBS: &str = "kommer spelar med går bra coming playing play with will is fine";
    let words = words(text);
    let is_filler = |word: &String| [FILLERS, SEEKS, VERBS].iter().any(|list| is_among(word, list));
    if !words.first().is_some_and(is_filler) {
        // 0 is what a spreadsheet shows for a reference to an empty cell.
        return is_blank(text) || text == "0";
    }
    let says_no =
        has_any(&words, "ingen inget nej utan inte ej någon helst valfri no not without anyone");
    let says_no =
        says_no && (!has_any(&words, VERBS) || has_any(&words, "utan helst without anyone"));
    let opens_with_seeking =
        words.first().is_some_and(|first| is_among(first, "söker saknar looking seeking"));
    // "Solo Player" is written as a name is, and may be somebody's alias.
    let is_alias = words.len() > 1
        && has_any(&words, "ensam singel single solo")
        && text.split_whitespace().all(|word| word.starts_with(char::is_uppercase));
    let seeks = has_any(&words, SEEKS) && !is_alias;
    is_blank(text) || opens_with_seeking || (words.iter().all(is_filler) && (says_no || seeks))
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
    // Ask is a surname too.
    text.split(' ').any(|word| word == "ASK")
        || has_any(
            &words(text),
            "sk ss ssk cc schack* *klubb *klubben *sällskap* club *skolan school",
        )
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The words in small letters, but for those that a name may have.
pub(crate) fn small_words(text: &str) -> impl Iterator<Item = &str> {
    const PARTICLES: &str =
        "von af av de del della der den van la le di da dos du bin binti ibn al el ter y";
    text.split_whitespace().filter(|part| {
        part.starts_with(char::is_lowercase)
            && !part.chars().any(char::is_uppercase)
            && !is_among(part, PARTICLES)
    })
}

/// Whether the text could be somebody's name, rather than a sentence or a title.
pub(crate) fn is_name(text: &str) -> bool {
    const SENTENCE: &str = "jag vi är har kommer här ni det att till på för med inte vill the we \
        is are here you our this will please from";
    let (count, small) = (word_count(text), small_words(text).count());
    has_letters(text)
        && count <= 6
        && (small <= 1 || count <= 3)
        && !text.contains([':', '!', '?', '='])
        && !text.split(' ').any(|word| word.len() > 1 && word.contains('@'))
        && (small == 0 || !has_any(&words(text), SENTENCE))
        && !is_title(text)
}

/// "Domare", "Venue": what an invitation says something about, and no team's name.
pub(crate) fn is_label(text: &str) -> bool {
    const LABELS: &str = "domare *domare *ledare *ledning arrangör* ansvarig* kontakt* plats lokal \
        *lokal spelplats tid starttid speltid betänketid \
        datum avgift *avgift pris priser obs ps info *information frågor \
        källa reserv reserver tränare ordförande sekreterare arbiter arbiters referee director \
        organiser* organizer* contact venue place location time date fee prize prizes note notes \
        nb source coach";
    let words = words(text);
    words.split_last().is_some_and(|(last, before)| {
        let qualifiers = "chief deputy tournament head entry start playing sista biträdande vice";
        is_among(last, LABELS) && before.iter().all(|word| is_among(word, qualifiers))
    })
}

pub(crate) fn is_title(text: &str) -> bool {
    const TITLES: &str = "anmäl* *chock *chocken *turnering* *tävling* *mästerskap* deltagar* *lista \
        *listan juniorer seniorer uppdaterad bughouse tournament entries participants registered \
        registrations signups startlist list report updated exported";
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
