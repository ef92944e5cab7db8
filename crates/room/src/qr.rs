//! The QR code that a room scans, on the host's page and on a contest's.

use qrcode::{QrCode, render::svg};

/// An `<svg>` element. `None` if the address is longer than a code can hold.
pub fn svg(address: &str) -> Option<String> {
    let file = QrCode::new(address).ok()?.render::<svg::Color>().module_dimensions(1, 1).build();
    // The XML declaration before it has no place in HTML.
    let start = file.find("<svg")?;
    Some(file[start..].into())
}
