//! The code with which another device joins a history: 80 bits, such as `7K2M-Q9XD-40BT-HW5E`.

use std::fmt;

use dial2048_core::history::Invitation;
use dial2048_core::link::Link;
use qrcode::{Color, QrCode};
use unicode_normalization::UnicodeNormalization;

use crate::secret::{self, Hash};

/// Crockford's base32, which has no letter that looks like a digit.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 16;
/// In squares. A camera needs this much white around a QR code.
const MARGIN: usize = 4;

pub struct DeviceCode(String);

impl DeviceCode {
    /// The server can work it out only while it is shown the cookie, and so need not store it.
    pub fn of(cookie: &str, salt: i64) -> Self {
        let hash = secret::hash(&format!("{cookie} {salt}"));
        Self(
            hash[..LENGTH].iter().map(|&byte| char::from(DIGITS[usize::from(byte) % 32])).collect(),
        )
    }

    /// A code as people type it, or its whole link.
    pub fn read(typed: &str) -> Option<Self> {
        let fragment = typed.rsplit('#').next()?;
        let linked = Link::parse(fragment, &[]).ok().and_then(|link| link.device);
        let plain = linked.as_deref().unwrap_or(typed).nfkc().filter(|it| it.is_alphanumeric());
        let code =
            plain.collect::<String>().to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        (code.len() == LENGTH && code.is_ascii()).then_some(Self(code))
    }

    pub fn hash(&self) -> Hash {
        secret::hash(&self.0)
    }

    /// `None` if the game's address is too long for a QR code.
    pub fn invitation(&self, game: &str) -> Option<Invitation> {
        let link = format!("{game}#device={self}");
        let qr = QrCode::new(&link).ok()?;
        let side = qr.width();
        let squares = qr.to_colors().into_iter().enumerate();
        let qr_path = squares
            .filter(|&(_, colour)| colour == Color::Dark)
            .map(|(at, _)| format!("M{} {}h1v1h-1z", MARGIN + at % side, MARGIN + at / side))
            .collect();
        let qr_box = format!("0 0 {0} {0}", side + 2 * MARGIN);
        Some(Invitation { link, code: self.to_string(), qr_box, qr_path })
    }
}

impl fmt::Display for DeviceCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter((0..LENGTH).step_by(4).map(|at| &self.0[at..at + 4])).join("-"))
    }
}
