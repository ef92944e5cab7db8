//! Base32 as in RFC 4648, in lower case and without padding. It is only letters and digits, whereas
//! chat apps treat base64's `_` and `-` as markup.

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    let mut bits = 0_usize;
    let mut count = 0;
    for &byte in bytes {
        bits = bits << 8 | usize::from(byte);
        count += 8;
        while count >= 5 {
            count -= 5;
            text.push(ALPHABET[bits >> count & 31].into());
        }
    }
    if count > 0 {
        text.push(ALPHABET[bits << (5 - count) & 31].into());
    }
    text
}

/// Takes either case and skips all that is not a digit, which the base32 crates would refuse.
pub fn decode(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut bits = 0_usize;
    let mut count = 0;
    for digit in text.bytes().filter_map(digit) {
        bits = bits << 5 | usize::from(digit);
        count += 5;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    bytes
}

pub const fn digit(character: u8) -> Option<u8> {
    match character.to_ascii_lowercase() {
        letter @ b'a'..=b'z' => Some(letter - b'a'),
        numeral @ b'2'..=b'7' => Some(numeral - b'2' + 26),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_examples_in_rfc_4648() {
        let examples = ["", "my", "mzxq", "mzxw6", "mzxw6yq", "mzxw6ytb", "mzxw6ytboi"];
        for (length, text) in examples.into_iter().enumerate() {
            assert_eq!(encode(&b"foobar"[..length]), text);
            assert_eq!(decode(text), b"foobar"[..length]);
        }
    }
}
