//! What keys, fingers and links mean, apart from any browser.

pub mod gesture;
pub mod keys;
