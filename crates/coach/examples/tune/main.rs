//! Learns the coach's evaluation by self-play, and writes it to `crates/coach/weights`.
//!
//! ```sh
//! cargo run --release --example tune
//! ```

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod course;
#[cfg(not(target_arch = "wasm32"))]
mod learner;
#[cfg(not(target_arch = "wasm32"))]
mod syllabus;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
