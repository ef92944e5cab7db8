//! Mines the puzzles of each day from seeded games, and prints them as `daily.txt` of the solver has them.
//!
//! ```sh
//! cargo run --release --example mine -- --days 7 --first-seed 1000000
//! ```

#[cfg(not(target_arch = "wasm32"))]
mod days;
#[cfg(not(target_arch = "wasm32"))]
mod games;
#[cfg(not(target_arch = "wasm32"))]
mod taste;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    days::print();
}
