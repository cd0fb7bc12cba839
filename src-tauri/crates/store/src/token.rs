//! Names that cannot be guessed.

use std::io;

/// Base 32 in lower case, which needs no escaping in an address or a file name.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const LENGTH: usize = 128usize.div_ceil(5);

/// 128 bits from the operating system.
pub(crate) fn random() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let bits = u128::from_le_bytes(bytes);
    Ok((0..LENGTH).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize % 32])).collect())
}

pub(crate) fn is_token(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// Without vowels, which could spell something, and without what looks alike on a wall.
const ROOM_ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const ROOM_CODE_LENGTH: usize = 6;

/// One of 387 million, made from a random token.
pub(crate) fn room_code(token: &str) -> String {
    let base = ROOM_ALPHABET.len() as u32;
    let number = crc32fast::hash(token.as_bytes());
    let digit = |place| char::from(ROOM_ALPHABET[(number / base.pow(place) % base) as usize]);
    (0..ROOM_CODE_LENGTH as u32).map(digit).collect()
}

/// Whether the text is meant as a room code, though it may be mistyped.
pub fn is_room_code(text: &str) -> bool {
    text.len() == ROOM_CODE_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
