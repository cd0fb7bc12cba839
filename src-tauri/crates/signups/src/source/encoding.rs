//! Text in whichever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

const SAMPLE: usize = 16 * 1024;

pub(super) fn decode(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    if let Some(encoding) = Encoding::for_bom(bytes).map(|found| found.0).or_else(|| utf16(bytes)) {
        return encoding.decode(bytes).0.into_owned();
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // Line by line, since a list that two programs have written to can be in two encodings.
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let foreign = lines().filter(|line| str::from_utf8(line).is_err());
    let legacy = Legacy::of(&foreign.flatten().copied().take(SAMPLE).collect::<Vec<_>>());
    lines()
        .map(|line| str::from_utf8(line).map_or_else(|_| legacy.decode(line), Cow::from))
        .collect()
}

/// Without a mark, UTF-16 shows in that every other byte of Latin text is zero.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(SAMPLE);
    let mostly_zero =
        |nth: usize| pairs().filter(|pair| pair[nth] == 0).count() * 2 > pairs().len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

enum Legacy {
    Web(&'static Encoding),
    /// Excel's "CSV (MS-DOS)", which `encoding_rs` does not have.
    Dos,
}

impl Legacy {
    /// A short list is too little for the general detector, so å, ä and ö are looked for first.
    fn of(sample: &[u8]) -> Self {
        let in_words = |letters: &[u8]| {
            let is_inside = |at: &&[u8]| at[0].is_ascii_alphabetic() && at[2].is_ascii_lowercase();
            sample.windows(3).filter(is_inside).filter(|at| letters.contains(&at[1])).count()
        };
        let high = sample.iter().filter(|&&byte| byte >= 0xc0).count();
        let has_only_nordic_letters = (sample.iter().filter(|&&byte| byte >= 0xc0))
            .all(|byte| b"\xe5\xe4\xf6\xc5\xc4\xd6\xe9\xc9\xfc\xe6\xf8\xc6\xd8".contains(byte));
        // The Mac's ö is left out of the count, being š on Windows.
        let has_mac_capital = sample.contains(&0x81);
        if in_words(b"\x8c\x8a") > high || (high == 0 && has_mac_capital && in_words(b"\x81") == 0)
        {
            Self::Web(MACINTOSH)
        } else if in_words(b"\x86\x84\x94") > high || (high == 0 && sample.contains(&0x8f)) {
            Self::Dos
        } else if has_only_nordic_letters && !sample.iter().any(|byte| b"\xa3\xb3".contains(byte)) {
            Self::Web(WINDOWS_1252)
        } else {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, false);
            Self::Web(detector.guess(Some(b"se"), Utf8Detection::Deny))
        }
    }

    fn decode<'a>(&self, line: &'a [u8]) -> Cow<'a, str> {
        const DOS_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ";
        let dos = |&byte: &u8| match byte {
            0..0x80 => char::from(byte),
            0xff => ' ',
            _ => DOS_LETTERS.chars().nth(usize::from(byte - 0x80)).unwrap_or('\u{fffd}'),
        };
        match self {
            Self::Web(encoding) => encoding.decode_without_bom_handling(line).0,
            Self::Dos => line.iter().map(dos).collect(),
        }
    }
}
