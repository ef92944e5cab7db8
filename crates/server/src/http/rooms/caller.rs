//! Who a request to a room is from. Only its secret gives it any right: behind a proxy, every
//! request comes from this computer.

use std::{collections::HashMap, sync::Arc};

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use dial2048_room::{lines::SECRET_HEADER, refused::Refused};

use super::RoomError;
use crate::http::{App, rate::Sender};
use crate::live::{OpenRoom, Role};
use crate::secret;

/// Extracting it refuses a page of any other origin, whatever `--allow-origin` says.
pub struct Caller {
    pub app: Arc<App>,
    /// For the limits.
    pub sender: Sender,
    /// It may be anything, as may the code of the room that the address names.
    pub secret: String,
    pub code: String,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = RoomError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, RoomError> {
        let Ok(sender) = Sender::from_request_parts(parts, app).await;
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, app).await;
        let code = path.ok().and_then(|mut path| path.remove("code")).unwrap_or_default();
        let secret = parts.headers.get(SECRET_HEADER).ok_or(Refused::ForeignPage)?;
        let secret = secret.to_str().unwrap_or_default().to_owned();
        Ok(Self { app: Arc::clone(app), sender, secret, code })
    }
}

impl Caller {
    /// The owner may make rooms, list them, and get a key to any.
    pub fn is_owner(&self) -> bool {
        // Hashes are compared, so that the time taken tells nothing of the secret.
        secret::hash(&self.secret) == secret::hash(&self.app.owner_secret)
    }

    /// The room, if the secret gets into it. Any token does, since a new phone has no seat yet.
    ///
    /// An address that keeps guessing is refused even a right code, or it could guess on. A secret
    /// that the room knows is always let in, so nobody's guesses lock out a player or the host.
    pub async fn enter_as(&self, role: Role) -> Result<Arc<OpenRoom>, Refused> {
        match self.app.rooms.find(&self.code).await {
            Ok(room) if room.knows(role, &secret::hash(&self.secret)) => Ok(room),
            _ if self.app.wrong_tries.is_spent(self.sender) => Err(Refused::TooManyTries),
            Ok(_) if role == Role::Host => Err(self.count_wrong_try(Refused::WrongKey)),
            Err(Refused::NoRoom) => Err(self.count_wrong_try(Refused::NoRoom)),
            found => found,
        }
    }

    pub fn count_wrong_try(&self, wrong: Refused) -> Refused {
        if self.app.wrong_tries.admit(self.sender).is_ok() { wrong } else { Refused::TooManyTries }
    }
}
