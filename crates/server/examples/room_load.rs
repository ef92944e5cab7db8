//! The phones of bench/rooms.mjs: `room_load ADDRESS PLAYERS CODE:KEY...`
//!
//! It deals PLAYERS over the rooms, starts a round in each, and has them play five moves a second
//! until its input closes. Each is the players' page without the browser, at the same pace. It
//! prints `playing` whenever every phone has had a move acknowledged on its current connection, and
//! at the end a line of JSON.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, io};

use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Level};
use dial2048_room::host::Command;
use dial2048_room::lines::{BATCH_MS, FromPhone, Hello, ToPhone};
use dial2048_room::{phone::Phone, round};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::{interval, interval_at, sleep};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const MOVE_MS: u64 = 200;
const RETRY: Duration = Duration::from_millis(300);

static SEATED: AtomicUsize = AtomicUsize::new(0);
static PLAYING: AtomicUsize = AtomicUsize::new(0);
static IS_OVER: AtomicBool = AtomicBool::new(false);

/// The server is on this computer, so this is its clock too.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).expect("it is after 1970").as_millis() as u64
}

async fn connect(address: &str, route: &str, hello: &Hello) -> Option<Socket> {
    let small = WebSocketConfig::default().read_buffer_size(4096);
    let url = format!("ws://{address}/rooms/{route}");
    let (mut socket, _) = connect_async_with_config(url, Some(small), true).await.ok()?;
    socket.send(Message::text(hello.write())).await.ok()?;
    Some(socket)
}

struct Player {
    name: String,
    phone: Phone,
    /// When each move was made that has yet to be acknowledged.
    waiting: VecDeque<u64>,
    acknowledged: usize,
    is_seated: bool,
    is_playing: bool,
    /// Milliseconds from each move to its acknowledgement.
    delays: Vec<u64>,
    /// The time and the score of each move that raised the player's best.
    gains: Vec<(u64, u64)>,
    /// Acknowledged moves that the server later did not have.
    lost: usize,
}

impl Player {
    fn new(number: usize) -> Self {
        let name = format!("Player {number}");
        let mut phone = Phone::new(format!("{number:020}"), 0);
        phone.level = Level::new(25 + (number % 76) as u8).expect("it is at most 100");
        phone.ask(FromPhone::Join(name.clone()));
        Self {
            name,
            phone,
            waiting: VecDeque::new(),
            acknowledged: 0,
            is_seated: false,
            is_playing: false,
            delays: Vec::new(),
            gains: Vec::new(),
            lost: 0,
        }
    }

    async fn run(mut self, address: String, code: String, phase: Duration) -> Self {
        sleep(phase).await;
        let hello = Hello { code, secret: self.phone.token.clone() };
        while !IS_OVER.load(Relaxed) {
            if let Some(socket) = connect(&address, "play", &hello).await {
                self.converse(socket, phase).await;
            }
            if std::mem::take(&mut self.is_playing) {
                PLAYING.fetch_sub(1, Relaxed);
            }
            sleep(RETRY).await;
        }
        self
    }

    async fn converse(&mut self, mut socket: Socket, phase: Duration) -> Option<()> {
        self.phone.connect();
        let mut moves = interval(Duration::from_millis(MOVE_MS));
        let start = tokio::time::Instant::now() + phase / 7;
        let mut batches = interval_at(start, Duration::from_millis(BATCH_MS));
        while !(IS_OVER.load(Relaxed) && self.waiting.is_empty()) {
            tokio::select! {
                _ = moves.tick(), if !IS_OVER.load(Relaxed) => self.play(),
                _ = batches.tick() => for message in self.phone.outgoing(now()) {
                    socket.send(Message::text(message.write())).await.ok()?;
                },
                message = socket.next() => {
                    let message = message?.ok()?;
                    message.to_text().ok()?.lines().filter_map(ToPhone::read).for_each(|it| self.hear(it));
                }
            }
        }
        Some(())
    }

    /// It keeps to one corner, and so lasts a few hundred moves.
    fn play(&mut self) {
        use Direction::{Down, Left, Right, Up};
        if self.phone.round().is_none() {
            return;
        }
        self.phone.play_again(now());
        let order =
            if self.phone.game().moves().is_multiple_of(2) { [Left, Down] } else { [Down, Left] };
        if order.into_iter().chain([Right, Up]).any(|way| self.phone.play(way, now()).is_some()) {
            self.waiting.push_back(now());
            let best = round::best_score(self.phone.games());
            if self.gains.last().is_none_or(|&(_, score)| score < best) {
                self.gains.push((now(), best));
            }
        }
    }

    fn hear(&mut self, line: ToPhone) {
        match &line {
            ToPhone::Seat(seat) if seat.standing.plays() && !self.is_seated => {
                self.is_seated = true;
                SEATED.fetch_add(1, Relaxed);
            }
            ToPhone::Games(_, games) => {
                self.lost += self.acknowledged.saturating_sub(games.iter().map(Vec::len).sum());
            }
            &ToPhone::Stored(moves) if moves > self.acknowledged => {
                let made = self.waiting.drain(..moves - self.acknowledged);
                self.delays.extend(made.map(|time| now() - time));
                self.acknowledged = moves;
                if !std::mem::replace(&mut self.is_playing, true) {
                    PLAYING.fetch_add(1, Relaxed);
                }
            }
            ToPhone::Refused(_, why) => panic!("{} was refused: {}", self.name, why.word()),
            _ => {}
        }
        self.phone.hear(line);
    }
}

/// Starts the round once everyone has a seat, and then reads all that a projector would.
async fn host(address: String, hello: Hello, players: usize) {
    while SEATED.load(Relaxed) < players {
        sleep(RETRY).await;
    }
    let start = serde_json::to_string(&Command::Start { seconds: 300 }).expect("it has no map");
    loop {
        if let Some(mut socket) = connect(&address, "host", &hello).await
            && socket.send(Message::text(&start)).await.is_ok()
        {
            while let Some(Ok(_)) = socket.next().await {}
        }
        sleep(RETRY).await;
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [address, count, rooms @ ..] = arguments.as_slice() else {
        anyhow::bail!("Usage: room_load ADDRESS PLAYERS CODE:KEY...");
    };
    let count: usize = count.parse()?;
    rlimit::increase_nofile_limit(2 * count as u64 + 256)?;
    let rooms: Vec<_> = rooms.iter().filter_map(|room| room.split_once(':')).collect();
    for &(code, key) in &rooms {
        tokio::spawn(host(address.clone(), Hello { code: code.into(), secret: key.into() }, count));
    }
    let players: Vec<_> = (0..count)
        .map(|number| {
            let code = rooms[number % rooms.len()].0.to_owned();
            let phase = Duration::from_millis((number * 2000 / count) as u64);
            tokio::spawn(Player::new(number).run(address.clone(), code, phase))
        })
        .collect();

    let input = tokio::task::spawn_blocking(|| io::read_to_string(io::stdin()));
    let mut were_all_playing = false;
    while !input.is_finished() {
        let are_all_playing = PLAYING.load(Relaxed) == count;
        if are_all_playing && !were_all_playing {
            println!("playing");
        }
        were_all_playing = are_all_playing;
        sleep(Duration::from_millis(20)).await;
    }
    IS_OVER.store(true, Relaxed);

    let players = futures_util::future::try_join_all(players).await?;
    let mut delays: Vec<u64> = players.iter().flat_map(|it| &it.delays).copied().collect();
    delays.sort_unstable();
    let first_room = players.iter().step_by(rooms.len());
    let report = json!({
        "moves": players.iter().flat_map(|it| it.phone.games()).map(Game::moves).sum::<usize>(),
        "lost": players.iter().map(|it| it.lost).sum::<usize>(),
        "acknowledgedMs": delays[delays.len() * 95 / 100],
        "gains": first_room.map(|it| (&it.name, &it.gains)).collect::<Vec<_>>(),
    });
    println!("{report}");
    Ok(())
}
