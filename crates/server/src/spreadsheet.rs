//! Writes CSV in which a spreadsheet will take every name for text.
//!
//! A spreadsheet runs `=1+1`, and makes a number, a date or a truth value of `3E12`, `May-5` or
//! `TRUE`, whether or not the field is quoted. What it converts depends on the program and its
//! language. This puts a `'` before what it could convert in any of the languages below.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::names::name_key;

/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel and LibreOffice translate TRUE and FALSE. These are in the form that [`name_key`] gives.
const TRUTH_VALUES: &str = "true false wahr falsch vrai faux verdadero verdadeiro vero falso cert \
    fals waar onwaar sant sann sand falskt falsk usann tosi epätosi prawda fałsz pravda nepravda \
    igaz hamis doğru yanliş yanlış истина ложь";
/// Letters with which Chinese and Japanese write a number, a date or a time, as in 三月五日.
const NUMBER_LETTERS: &str = "零一二三四五六七八九十百千万萬亿億年月日上下午時时分秒星期";
/// A spreadsheet also takes the first three letters or more of each. Case is folded, as above.
const MONTHS: &str = "january february march june july september october november december märz \
    mrz oktober dezember janvier février mars avril juin juillet août septembre octobre novembre \
    décembre enero febrero marzo abril mayo junio agosto septiembre octubre noviembre diciembre \
    janeiro fevereiro março maio junho julho setembro outubro novembro dezembro gennaio febbraio \
    aprile maggio giugno luglio settembre ottobre dicembre gener maig juny juliol setembre \
    desembre januari februari maart mrt mei augustus augusti marts desember tammikuuta \
    helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta \
    lokakuuta marraskuuta joulukuuta styczeń stycznia luty lutego marzec marca kwiecień kwietnia \
    maja czerwiec czerwca lipiec lipca sierpień sierpnia wrzesień września października \
    listopada grudzień grudnia leden ledna února březen března duben dubna květen května června \
    července červenec srpen srpna září říjen října listopadu prosinec prosince januára februára \
    marec apríla mája júna júla augusta septembra október októbra novembra decembra március \
    április május június július augusztus szeptember ocak şubat nisan mayıs haziran temmuz \
    ağustos eylül ekim kasım aralık январь января февраль февраля марта апрель апреля май мая \
    июнь июня июль июля августа сентябрь сентября октябрь октября ноябрь ноября декабрь декабря";
/// These belong to a number or a time, as in `3E12`, `7 pm` or `kr 5`.
const NUMBER_WORDS: &str = "e t a p am pm r rs kr zł kč ft tl fr chf eur usd gbp р руб";

pub struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    pub fn new(headings: impl Serialize) -> Self {
        let mut options = csv::WriterBuilder::new();
        // The comment mark has a field with a `;` quoted, for a reader that splits at both `,` and `;`.
        options.has_headers(false).terminator(csv::Terminator::CRLF).comment(Some(b';'));
        let mut sheet = Self(options.from_writer(BYTE_ORDER_MARK.into()));
        sheet.add(headings);
        sheet
    }

    /// A tuple or a list in the row fills a cell with each of its parts, and `None` is an empty cell.
    pub fn add(&mut self, row: impl Serialize) {
        self.0.serialize(row).expect("it is plain fields, written to memory");
    }
}

impl IntoResponse for Sheet {
    fn into_response(self) -> Response {
        let file = self.0.into_inner().expect("it is written to memory");
        ([(CONTENT_TYPE, "text/csv; charset=utf-8")], file).into_response()
    }
}

/// Where `;` is the separator, as in much of Europe, it starts a cell even within the quotes of
/// this file. So each part of the name is marked on its own. A name cannot hold a tab or a newline.
pub fn as_text(name: &str) -> String {
    let mark = |part: &str| if stays_text(part) { part.to_owned() } else { format!("'{part}") };
    name.split(';').map(mark).collect::<Vec<_>>().join(";")
}

fn stays_text(cell: &str) -> bool {
    // Without case and full-width forms, which a spreadsheet overlooks too.
    let plain = cell.split(' ').map(name_key).collect::<Vec<_>>().join(" ");
    let plain = plain.trim();
    // A formula, an error such as #N/A, or a quotation mark that the reader would take away.
    let is_special = plain.is_empty() || plain.starts_with(['=', '+', '-', '@', '#', '\'', '"']);
    // A date may follow its weekday, in any language.
    let after_a_word = plain.trim_start_matches(char::is_alphabetic);
    let parts = after_a_word.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let is_long_date = parts.count() > 1 && is_value(after_a_word);
    let is_truth_value = TRUTH_VALUES.split(' ').any(|word| word == plain);
    !(is_special || is_value(plain) || is_long_date || is_truth_value)
}

/// Whether it could be a number, a date or a time.
fn is_value(text: &str) -> bool {
    let is_number_letter = |letter| NUMBER_LETTERS.contains(letter);
    let mut words = text.split(|letter: char| !letter.is_alphabetic() || is_number_letter(letter));
    text.contains(|letter: char| letter.is_numeric() || is_number_letter(letter))
        && words.all(is_part_of_a_value)
}

fn is_part_of_a_value(word: &str) -> bool {
    word.is_empty()
        || NUMBER_WORDS.split(' ').any(|known| known == word)
        || word.chars().count() >= 3 && MONTHS.split(' ').any(|known| known.starts_with(word))
}
