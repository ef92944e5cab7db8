//! The coach.

fn main() {}
