//! The wasm modules that are fetched only when they are needed: the solver, and the readers of
//! earlier releases.

use dial2048_app::Msg;
use dial2048_store::BackupError;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::send_later;

// From static/boot.js.
#[wasm_bindgen(js_namespace = modules)]
extern "C" {
    /// It settles on whether the module has come.
    fn load(name: &str) -> Promise;

    /// `None` unless it has.
    pub fn ask(name: &str, question: &[u8]) -> Option<Vec<u8>>;
}

pub const SOLVER: &str = "solver";
pub const EARLIER: &str = "earlier";

async fn fetch(name: &str) -> bool {
    load(name).await.is_ok_and(|has_come| has_come.is_truthy())
}

pub fn load_solver() {
    send_later(async { Some(Msg::SolverLoaded(fetch(SOLVER).await)) });
}

pub fn import_earlier(backup: String) {
    send_later(async {
        // If it was there already, importing again would only end here again.
        let is_new = ask(EARLIER, &[]).is_none();
        let file =
            if is_new && fetch(EARLIER).await { Ok(backup) } else { Err(BackupError::NoReader) };
        Some(Msg::Import(file))
    });
}
