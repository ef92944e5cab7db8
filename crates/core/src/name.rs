//! What a player's name may be. The page and the server share this one check.

use std::{error::Error, fmt};

/// Counted in Unicode code points.
pub const MAX_LENGTH: usize = 24;

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// It shows nothing.
    Blank,
    /// It has more than [`MAX_LENGTH`] characters.
    TooLong,
    /// It holds a character for which [`is_control`] is true.
    ControlCharacter,
}

/// The name with single spaces, if it is within the limits.
pub fn check(text: &str) -> Result<String, NameError> {
    let name = single_spaced(text);
    if text.chars().any(is_control) {
        Err(NameError::ControlCharacter)
    } else if name.chars().all(|character| character == ' ' || is_invisible(character)) {
        Err(NameError::Blank)
    } else if name.chars().count() > MAX_LENGTH {
        Err(NameError::TooLong)
    } else {
        Ok(name)
    }
}

/// The nearest name that passes [`check`], if anything is left. For names in files and links.
pub fn tidy(text: &str) -> Option<String> {
    let mut kept: Vec<char> = single_spaced(text).chars().filter(|&c| !is_control(c)).collect();
    let mut end = kept.len().min(MAX_LENGTH);
    while end > 0 && is_within_symbol(&kept, end) {
        end -= 1;
    }
    kept.truncate(if end > 0 { end } else { MAX_LENGTH });
    check(&String::from_iter(kept)).ok()
}

/// Whether a cut before `characters[at]` would halve an emoji, or part a letter from its accent.
fn is_within_symbol(characters: &[char], at: usize) -> bool {
    const JOINER: char = '\u{200d}';
    let is_flag_half = |character: &&char| ('\u{1f1e6}'..='\u{1f1ff}').contains(*character);
    let Some(next) = characters.get(at) else { return false };
    let halves_before = characters[..at].iter().rev().take_while(is_flag_half).count();
    characters[at - 1] == JOINER
        || is_invisible(*next)
        || matches!(next, '\u{300}'..='\u{36f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}')
        || is_flag_half(&next) && halves_before % 2 == 1
}

/// One of Unicode's normal forms.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// Accents stand apart from their letters.
    Nfd,
    /// So they do, and characters such as `Ａ` and `ﬁ` become plain ones.
    Nfkd,
    /// The characters are plain, and accents are on their letters.
    Nfkc,
}

/// What is left of a name without case, spacing, compatibility forms and invisible characters. Two
/// names with one key are one name.
///
/// The caller brings Unicode's tables, so that a page can use the browser's and need not download any.
pub fn key(name: &str, normalize: fn(&str, Form) -> String, fold: fn(&str) -> String) -> String {
    let shows = |&character: &char| !character.is_whitespace() && !is_invisible(character);
    let visible = |text: &str| text.chars().filter(shows).collect::<String>();
    // Unicode's "compatibility caseless match", which does fold twice.
    let once = fold(&normalize(&visible(name), Form::Nfd));
    let twice = fold(&normalize(&once, Form::Nfkd));
    visible(&normalize(&twice, Form::Nfkc))
}

/// Trimmed, and with each run of white space made one space.
pub fn single_spaced(text: &str) -> String {
    let mut spaced = String::new();
    for word in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}

/// Characters that show nothing. Some join emoji or shape a script, so a name may hold them.
pub const fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}')
}

/// Includes the line separators, and the marks that would reverse the text after a name.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("the name is blank"),
            Self::TooLong => write!(f, "the name has more than {MAX_LENGTH} characters"),
            Self::ControlCharacter => f.write_str("the name holds a control character"),
        }
    }
}

impl Error for NameError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_checked_against_each_limit() {
        assert_eq!(check("  Ada \u{3000}L. "), Ok("Ada L.".into()));
        assert_eq!(check(&"张".repeat(24)), Ok("张".repeat(24)));
        assert_eq!(check(&"张".repeat(25)), Err(NameError::TooLong));
        assert_eq!(check(" \u{200b}\u{3164} "), Err(NameError::Blank));
        assert_eq!(check("a\nb"), Err(NameError::ControlCharacter));
        assert_eq!(check("a\u{202e}b"), Err(NameError::ControlCharacter));
    }

    #[test]
    fn a_tidied_name_passes_the_check_or_is_none() {
        assert_eq!(tidy(&"x".repeat(100_000)), Some("x".repeat(24)));
        assert_eq!(tidy("a\nb\u{7}\u{202e}c"), Some("a bc".into()));
        assert_eq!(tidy("   "), None);
    }

    #[test]
    fn a_name_that_is_cut_keeps_each_emoji_whole() {
        let start = "x".repeat(23);
        for symbol in ["👍🏽", "🇨🇳", "👩\u{200d}🚀", "❤\u{fe0f}", "e\u{301}"] {
            assert_eq!(tidy(&format!("{start}{symbol}")), Some(start.clone()), "{symbol}");
        }
        assert_eq!(tidy(&"🇨🇳".repeat(13)), Some("🇨🇳".repeat(12)));
    }
}
