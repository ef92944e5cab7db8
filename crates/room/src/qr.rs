//! The QR code that a room scans, on the host's page and on a contest's.

use std::net::IpAddr;

use qrcode::{QrCode, render::svg};

/// An `<svg>` element. `None` if the address is longer than a code can hold.
pub fn svg(address: &str) -> Option<String> {
    let file = QrCode::new(address).ok()?.render::<svg::Color>().module_dimensions(1, 1).build();
    // The XML declaration before it has no place in HTML.
    let start = file.find("<svg")?;
    Some(file[start..].into())
}

/// Whether only this computer can open the address, so that a phone would scan it in vain.
///
/// ```
/// use dial2048_room::qr::is_loopback;
///
/// assert!(["http://localhost/", "http://127.0.0.1:8048/a", "http://[::1]/"].map(is_loopback) == [true; 3]);
/// assert!(["http://10.0.0.7/", "http://127.example/", "localhost"].map(is_loopback) == [false; 3]);
/// ```
pub fn is_loopback(address: &str) -> bool {
    let host_and_port = address.split('/').nth(2).unwrap_or_default();
    let host = match host_and_port.strip_prefix('[') {
        Some(v6) => v6.split(']').next(),
        None => host_and_port.split(':').next(),
    };
    host.is_some_and(|it| it == "localhost" || it.parse().is_ok_and(|ip: IpAddr| ip.is_loopback()))
}
