//! A server's hold on its data folder. Rooms are kept in memory, so two servers on one folder would
//! write over each other's players.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::secret;

const LOCK: &str = "server.lock";
/// Apart from the lock, because Windows lets nobody else read a locked file.
const ADDRESS: &str = "server.address";
const OWNER_SECRET: &str = "owner.secret";

pub struct DataFolder {
    pub path: PathBuf,
    /// The system releases it when the process ends, however that happens.
    _lock: File,
}

impl DataFolder {
    /// `None` if another server has it.
    pub fn take(path: &Path) -> Result<Option<Self>> {
        let file = path.join(LOCK);
        let cannot_lock = || format!("cannot lock {}", file.display());
        let lock = File::options().create(true).write(true).truncate(false).open(&file);
        let lock = lock.with_context(cannot_lock)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error).with_context(cannot_lock),
        }
        // A server that was killed has left its own.
        let _ = fs::remove_file(path.join(ADDRESS));
        Ok(Some(Self { path: path.to_owned(), _lock: lock }))
    }

    /// The secret that lets a browser make rooms and open any. The first start makes it.
    pub fn owner_secret(&self) -> Result<String> {
        if let Some(secret) = read_owner_secret(&self.path)? {
            return Ok(secret);
        }
        let secret = secret::fresh();
        self.write(OWNER_SECRET, &secret).map(|()| secret)
    }

    /// Lets a second server say where this one is.
    pub fn note_address(&self, listening: SocketAddr) -> Result<()> {
        self.write(ADDRESS, &listening.to_string())
    }

    /// The file appears whole or not at all, and on Unix only this user can read it.
    fn write(&self, name: &str, line: &str) -> Result<()> {
        let path = self.path.join(name);
        let write = || -> Result<()> {
            let mut file = NamedTempFile::new_in(&self.path)?;
            writeln!(file, "{line}")?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.path.join(ADDRESS));
    }
}

/// Where the server that has this folder listens, and its owner's secret. `None` while it starts.
pub fn running_server(path: &Path) -> Option<(SocketAddr, String)> {
    let address = fs::read_to_string(path.join(ADDRESS)).ok()?.trim().parse().ok()?;
    Some((address, read_owner_secret(path).ok()??))
}

fn read_owner_secret(folder: &Path) -> Result<Option<String>> {
    let path = folder.join(OWNER_SECRET);
    let text = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let text = text.trim();
    ensure!(
        secret::read(text).is_some(),
        "{} is damaged. Delete it to get a new one",
        path.display()
    );
    Ok(Some(text.to_owned()))
}
