//! Writes CSV in which a spreadsheet will take every name for text.
//!
//! A spreadsheet runs `=1+1`, and makes a number, a date or a truth value of `3E12`, `May-5` or
//! `TRUE`, whether or not the field is quoted. What it converts depends on the program and its
//! language, so this lists what is safe, and puts a `'` before all else.

use crate::entry::name_key;

/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel and LibreOffice translate TRUE and FALSE. These are in the form that [`name_key`] gives.
const TRUTH_VALUES: &str = "true false wahr falsch vrai faux verdadero verdadeiro vero falso cert \
    fals waar onwaar sant sann sand falskt falsk usann tosi epätosi prawda fałsz pravda nepravda \
    igaz hamis doğru yanliş yanlış истина ложь";
/// Letters with which Chinese and Japanese write a number, a date or a time, as in 三月五日.
const NUMBER_LETTERS: &str = "零一二三四五六七八九十百千万萬亿億年月日上下午時时分秒";

pub fn writer() -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new()
        .has_headers(false)
        .terminator(csv::Terminator::CRLF)
        // This has a field with a `;` quoted, for a reader that splits at both `,` and `;`.
        .comment(Some(b';'))
        .from_writer(BYTE_ORDER_MARK.into())
}

/// Where `;` is the separator, as in much of Europe, it starts a cell even within the quotes of
/// this file. So each part of the name is marked on its own. A name cannot hold a tab or a newline.
pub fn as_text(name: &str) -> String {
    let mark = |part: &str| if stays_text(part) { part.to_owned() } else { format!("'{part}") };
    name.split(';').map(mark).collect::<Vec<_>>().join(";")
}

fn stays_text(cell: &str) -> bool {
    // Without case, spacing and full-width forms, which a spreadsheet overlooks too.
    let plain = name_key(cell);
    plain.starts_with(char::is_alphabetic)
        && !plain.contains(char::is_numeric)
        && !plain.chars().all(|letter| NUMBER_LETTERS.contains(letter))
        && !TRUTH_VALUES.split(' ').any(|word| word == plain)
}
