//! The five letters that name a room.

use crate::{names::name_key, secret};

/// With no vowel they spell no word, and none looks like a digit.
const LETTERS: &str = "BDGHJKMPQRTVWXZ";
const LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    /// No letter comes twice in a row, which is easily misread from the back of a room.
    pub fn random() -> Self {
        let mut code = String::new();
        while code.len() < LENGTH {
            let letter = LETTERS.as_bytes()[secret::random() as usize % LETTERS.len()].into();
            if !code.ends_with(letter) {
                code.push(letter);
            }
        }
        Self(code)
    }

    /// Case, spaces, punctuation and full-width letters make no difference.
    pub fn read(text: &str) -> Option<Self> {
        let mut code = name_key(text).to_ascii_uppercase();
        code.retain(char::is_alphanumeric);
        let is_code = code.len() == LENGTH && code.chars().all(|letter| LETTERS.contains(letter));
        is_code.then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_the_same_however_it_is_typed_or_pasted() {
        for typed in
            ["BDGHK", " bd ghk\n", "B-D-G-H-K", "ｂｄｇｈｋ", "BDGHK.", "“BDGHK”", "BDG\u{200b}HK"]
        {
            assert_eq!(Code::read(typed).unwrap().as_str(), "BDGHK", "{typed}");
        }
        assert_eq!(
            ["BDGH", "BDGHKM", "BDGH0", "HELLO", "BDGHK班"].map(Code::read),
            [const { None }; 5]
        );
        let code = Code::random();
        assert_eq!(Code::read(code.as_str()), Some(code));
    }
}
