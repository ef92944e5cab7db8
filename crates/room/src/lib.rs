//! Internal to 2048 Dial: what the server and the two pages of a live room agree on.
//!
//! It makes no browser or network calls, so the server's tests and its benchmark run the same
//! [`Phone`](phone::Phone) as the players' page does.
//!
//! | Read | For |
//! | --- | --- |
//! | [`round`] | A round's times and its games |
//! | [`facts`] | The tiles that a game's dial promised, and those that came |
//! | [`lines`] | The lines of text in a page's requests and their answers |
//! | [`turns`] | Moves as text |
//! | [`refused`] | Why the server says no |
//! | [`phone`] | A player's side of a room |
//! | [`host`] | The JSON that the host's page sends and gets |
//! | [`qr`] | An address as a QR code |

pub mod facts;
pub mod host;
pub mod lines;
pub mod phone;
pub mod qr;
pub mod refused;
pub mod round;
pub mod turns;
