//! Comparing names, with the browser's Unicode tables.

use dial2048_core::name::{self, Form};
use js_sys::JsString;

/// [`name::key`], with the browser's tables.
pub fn name_key(name: &str) -> String {
    // JavaScript has no case folding. Down, up and down again comes to the same, but for the dotless ı.
    let fold = |text: &str| {
        let fold = |it| JsString::from(it).to_lower_case().to_upper_case().to_lower_case().into();
        text.split('ı').map(fold).collect::<Vec<String>>().join("ı")
    };
    name::key(name, normalize, fold)
}

pub fn normalize(text: &str, form: Form) -> String {
    let form = match form {
        Form::Nfd => "NFD",
        Form::Nfkd => "NFKD",
        Form::Nfkc => "NFKC",
    };
    JsString::from(text).normalize(form).into()
}
