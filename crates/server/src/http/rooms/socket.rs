//! A room's WebSocket, for a phone or for a host, and the limits on it.

use std::sync::Arc;
use std::time::Duration;
use std::{convert::Infallible, error::Error};

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use dial2048_room::lines::{HEARTBEAT_MS, Hello, ToPhone};
use dial2048_room::refused::Refused;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use super::{Shared, asker::Asker, slots::Slot};
use crate::http::rate::Sender;
use crate::live::{self, Lines, Role, Visit};
use crate::secret;

/// A whole game fits, with the dial turned at every move.
const MAX_MESSAGE_BYTES: usize = 4096;
/// A phone sends five. After a stall in the network, many seconds' worth arrive at once.
const MAX_MESSAGES_PER_SECOND: u32 = 200;
/// A socket that answers no ping for this long, or takes no message, is gone.
const PATIENCE: Duration = Duration::from_secs(15);
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket's stay has ended.
enum End {
    Closed,
    Refused(Refused),
}

impl From<Refused> for End {
    fn from(why: Refused) -> Self {
        Self::Refused(why)
    }
}

pub async fn for_phone(
    State(shared): State<Arc<Shared>>,
    asker: Asker,
    upgrade: WebSocketUpgrade,
) -> Response {
    accept(shared, &asker, Role::Phone, upgrade)
}

pub async fn for_host(
    State(shared): State<Arc<Shared>>,
    asker: Asker,
    upgrade: WebSocketUpgrade,
) -> Response {
    accept(shared, &asker, Role::Host, upgrade)
}

fn accept(shared: Arc<Shared>, asker: &Asker, role: Role, upgrade: WebSocketUpgrade) -> Response {
    let sender = asker.sender;
    let slot = shared.slots.take(sender, asker.is_own_computer);
    // The usual buffer of 128 KB for each socket would be most of the server's memory.
    let upgrade = upgrade
        .read_buffer_size(1024)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let Err(end) = stay(&shared, slot.as_ref(), sender, role, &mut socket).await;
        if let End::Refused(why) = end {
            let _ = send(&mut socket, Message::text(ToPhone::Refused(0, why).write())).await;
        }
        // Closing with bytes unread resets the connection, and the last answer may then be lost.
        if send(&mut socket, Message::Close(None)).await.is_ok() {
            sleep(LINGER).await;
        }
    })
}

async fn stay(
    shared: &Shared,
    slot: Option<&Slot>,
    sender: Sender,
    role: Role,
    socket: &mut WebSocket,
) -> Result<Infallible, End> {
    let id = slot.ok_or(Refused::Busy)?.id;
    let first = timeout(shared.app.send_time, receive(socket)).await.or(Err(End::Closed))??;
    let hello = first.as_deref().and_then(Hello::read).ok_or(Refused::Unreadable)?;
    let secret = secret::read(&hello.secret).ok_or(Refused::Unreadable)?;
    let room = shared.admit(sender, &hello.code, role, &secret).await?;
    converse(socket, room.enter(id, role, secret)?).await
}

async fn converse(socket: &mut WebSocket, mut visit: Visit) -> Result<Infallible, End> {
    let mut sent = Lines::new();
    let mut heartbeat = interval(Duration::from_millis(HEARTBEAT_MS));
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut last_heard = Instant::now();
    let mut second_began = Instant::now();
    let mut messages = 0;
    loop {
        tokio::select! {
            received = receive(socket) => {
                last_heard = Instant::now();
                if second_began.elapsed() >= Duration::from_secs(1) {
                    second_began = last_heard;
                    messages = 0;
                }
                messages += 1;
                if messages > MAX_MESSAGES_PER_SECOND {
                    return Err(Refused::TooFast.into());
                }
                if let Some(text) = received? {
                    visit.hear(&text);
                }
            }
            changed = visit.lines.changed() => {
                changed.or(Err(End::Closed))?;
                let latest = visit.lines.borrow_and_update().clone();
                send(socket, message(&latest, &sent)).await?;
                sent = latest;
            }
            _ = heartbeat.tick() => {
                if last_heard.elapsed() > PATIENCE {
                    return Err(End::Closed);
                }
                // A browser answers a ping even for a tab whose timers it has stopped.
                send(socket, Message::Ping(Default::default())).await?;
                send(socket, message(&[], &[])).await?;
            }
        }
    }
}

/// The time, and the lines that have changed.
fn message(latest: &[String], sent: &[String]) -> Message {
    let mut text = ToPhone::Time(live::now()).write();
    for (index, line) in latest.iter().enumerate() {
        if !line.is_empty() && sent.get(index) != Some(line) {
            text.push('\n');
            text += line;
        }
    }
    Message::text(text)
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    match timeout(PATIENCE, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(End::Closed),
    }
}

/// `None` for a ping or a pong.
async fn receive(socket: &mut WebSocket) -> Result<Option<String>, End> {
    match socket.recv().await {
        Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().into())),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_))) => Err(Refused::Unreadable.into()),
        Some(Err(error)) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Refused::TooLarge.into(),
            Some(tungstenite::Error::Utf8(_)) => Refused::Unreadable.into(),
            _ => End::Closed,
        }),
        Some(Ok(Message::Close(_))) | None => Err(End::Closed),
    }
}
