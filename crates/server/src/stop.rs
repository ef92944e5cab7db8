//! What tells the server to stop. Each listens from when it is called, not only once it is awaited.

use std::io;

/// SIGTERM, Ctrl-C, and the closing of its terminal.
#[cfg(unix)]
pub fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hang_up = if is_under_nohup() { None } else { Some(signal(SignalKind::hangup())?) };
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// `nohup` has SIGHUP ignored, which a handler would undo. Asking the system takes unsafe code, but
/// a child inherits the setting, and survives the signal only if it is set.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

/// Ctrl-C, Ctrl-Break, and the closing of its window. After the last, Windows waits a few seconds
/// before it ends the program.
#[cfg(windows)]
pub fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let (mut interrupt, mut halt, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {} _ = halt.recv() => {} _ = close.recv() => {} }
    })
}
