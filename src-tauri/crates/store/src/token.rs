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
