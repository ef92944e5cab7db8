//! When two names are one, and which names wait for the host before they are shown.

use dial2048_core::name::{self, Form};
use rustrict::{CensorStr, Type};
use unicode_normalization::UnicodeNormalization;

/// Common Chinese obscenities that rustrict lacks, in the form that [`name_key`] gives.
const CHINESE: &str = "妈的 媽的 你妈 你媽 尼玛 尼瑪 草泥马 草泥馬 卧槽 臥槽 我操 煞笔 傻比 傻屄 沙比 婊 肏 屄 \
    脑残 腦殘 智障 白痴 白癡 滚蛋 滾蛋 幹你 cnm";

/// [`name::key`], with the tables of two crates.
pub fn name_key(name: &str) -> String {
    let normalize = |text: &str, form| match form {
        Form::Nfd => text.nfd().collect(),
        Form::Nfkd => text.nfkd().collect(),
        Form::Nfkc => text.nfkc().collect(),
    };
    name::key(name, normalize, caseless::default_case_fold_str)
}

/// Whether it may be obscene or unkind. Some real names are, so it is only ever held, not refused.
pub fn is_doubtful(name: &str) -> bool {
    // rustrict reads digits as letters, as in "a55", and would find words in a pupil's longer number.
    let before_number = name.trim_end_matches(|character: char| character.is_ascii_digit());
    let name = if name.len() - before_number.len() > 2 { before_number } else { name };
    let key = name_key(name);
    name.is(Type::INAPPROPRIATE | Type::MEAN) || CHINESE.split(' ').any(|word| key.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_obscene_or_unkind_name_is_doubtful_however_it_is_spelt() {
        let names = "fuck|F u c k|sh1t|a55|shit123|Ｆｕｃｋ|fu\u{200b}ck|Bo is an idiot|🖕|傻逼|草 泥 马|Dickson";
        assert_eq!(names.split('|').find(|name| !is_doubtful(name)), None);
    }

    #[test]
    fn an_ordinary_name_is_not() {
        let names = "Ada|Ada 2|Cassandra|Mary-Jo O'Neil|Zoë 😀|张伟|王芳|ليلى|Player 493|P900|=1+1";
        assert_eq!(names.split('|').find(|name| is_doubtful(name)), None);
    }
}
