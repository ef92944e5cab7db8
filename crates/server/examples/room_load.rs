//! The phones of bench/rooms.mjs: `room_load ADDRESS PLAYERS CODE:KEY...`
//!
//! It deals PLAYERS over the rooms, starts a round in each, and has them play five moves a second
//! until its input closes. Each is the players' page without the browser, at the same pace. It
//! prints `playing` once every phone has had a move acknowledged, and at the end a line of JSON.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, io};

use dial2048_core::rules::{Direction, Level};
use dial2048_room::host::Command;
use dial2048_room::lines::{FromPhone, SECRET_HEADER, ToPhone, Visit};
use dial2048_room::{phone::Phone, round};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

/// About what a phone's browser sends with each request, since the server has to read it.
const BROWSERS_HEADERS: &str = "host: 192.168.1.20:8048\r\nconnection: keep-alive\r\n\
    user-agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) \
    Chrome/140.0.0.0 Mobile Safari/537.36\r\ncontent-type: text/plain;charset=UTF-8\r\naccept: */*\r\n\
    origin: http://192.168.1.20:8048\r\nreferer: http://192.168.1.20:8048/join?room=BDGHK\r\n\
    accept-encoding: gzip, deflate\r\naccept-language: en-GB,en;q=0.9";
const MOVE_MS: u64 = 200;
const RETRY: Duration = Duration::from_millis(300);

static SEATED: AtomicUsize = AtomicUsize::new(0);
static PLAYING: AtomicUsize = AtomicUsize::new(0);
static IS_OVER: AtomicBool = AtomicBool::new(false);

/// The server is on this computer, so this is its clock too.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).expect("it is after 1970").as_millis() as u64
}

/// One visit, on one connection. An HTTP client would take the processor from the server.
struct Page {
    stream: BufReader<TcpStream>,
    head: String,
    visit: Visit,
}

impl Page {
    async fn open(address: &str, code: &str, route: &str, secret: &str) -> Option<Self> {
        let stream = BufReader::with_capacity(1024, TcpStream::connect(address).await.ok()?);
        let head = format!(
            "POST /rooms/{code}/{route} HTTP/1.1\r\n{BROWSERS_HEADERS}\r\n{SECRET_HEADER}: {secret}"
        );
        Some(Self { stream, head, visit: Visit { id: now(), earlier: 0 } })
    }

    /// `None` if the visit is lost.
    async fn exchange(&mut self, messages: Vec<String>) -> Option<String> {
        let body = [vec![self.visit.write()], messages].concat().join("\n");
        let request = format!("{}\r\ncontent-length: {}\r\n\r\n{body}", self.head, body.len());
        self.stream.write_all(request.as_bytes()).await.ok()?;
        self.visit.earlier += 1;

        let (mut line, mut length) = (String::new(), 0);
        while line != "\r\n" {
            line.clear();
            self.stream.read_line(&mut line).await.ok().filter(|&read| read > 0)?;
            if let Some(digits) = line.strip_prefix("content-length: ") {
                length = digits.trim().parse().ok()?;
            }
        }
        let mut answer = vec![0; length];
        self.stream.read_exact(&mut answer).await.ok()?;
        String::from_utf8(answer).ok().filter(|answer| answer != "turned-away lost-visit")
    }
}

struct Player {
    name: String,
    phone: Phone,
    /// When each move was made that has yet to be acknowledged.
    waiting: VecDeque<u64>,
    acknowledged: usize,
    is_seated: bool,
    /// Milliseconds from each move to its acknowledgement.
    delays: Vec<u64>,
    /// The time and the score of each move that raised the player's best.
    gains: Vec<(u64, u64)>,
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
            delays: Vec::new(),
            gains: Vec::new(),
        }
    }

    async fn run(mut self, address: String, code: String, phase: Duration) -> Self {
        sleep(phase).await;
        while !IS_OVER.load(Relaxed) {
            if let Some(page) = Page::open(&address, &code, "play", &self.phone.token).await {
                self.converse(page).await;
            }
            sleep(RETRY).await;
        }
        self
    }

    async fn converse(&mut self, mut page: Page) -> Option<()> {
        self.phone.connect();
        let mut moves = interval(Duration::from_millis(MOVE_MS));
        while !(IS_OVER.load(Relaxed) && self.waiting.is_empty()) {
            let messages = self.phone.outgoing(now()).iter().map(FromPhone::write).collect();
            let mut exchange = pin!(page.exchange(messages));
            let answer = loop {
                tokio::select! {
                    _ = moves.tick(), if !IS_OVER.load(Relaxed) => self.play(),
                    answer = &mut exchange => break answer?,
                }
            };
            answer.lines().filter_map(ToPhone::read).for_each(|line| self.hear(line));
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
            &ToPhone::Stored(moves) if moves > self.acknowledged => {
                let made = self.waiting.drain(..moves - self.acknowledged);
                self.delays.extend(made.map(|time| now() - time));
                if std::mem::replace(&mut self.acknowledged, moves) == 0 {
                    PLAYING.fetch_add(1, Relaxed);
                }
            }
            ToPhone::Refused(why) | ToPhone::TurnedAway(why) => {
                panic!("{} was refused: {}", self.name, why.as_ref())
            }
            _ => {}
        }
        self.phone.hear(line);
    }
}

/// Starts the round once everyone has a seat, and then reads all that a projector would.
async fn host(address: String, code: String, key: String, players: usize) {
    while SEATED.load(Relaxed) < players {
        sleep(RETRY).await;
    }
    let start = serde_json::to_string(&Command::Start { kind: round::Kind::Race, seconds: 300 })
        .expect("it has no map");
    loop {
        if let Some(mut page) = Page::open(&address, &code, "host", &key).await
            && page.exchange(vec![start.clone()]).await.is_some()
        {
            while page.exchange(Vec::new()).await.is_some() {}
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
        tokio::spawn(host(address.clone(), code.into(), key.into(), count));
    }
    let players: JoinSet<_> = (0..count)
        .map(|number| {
            let code = rooms[number % rooms.len()].0.to_owned();
            let phase = Duration::from_millis((number * 2000 / count) as u64);
            Player::new(number).run(address.clone(), code, phase)
        })
        .collect();

    let input = tokio::task::spawn_blocking(|| io::read_to_string(io::stdin()));
    while PLAYING.load(Relaxed) < count && !input.is_finished() {
        sleep(Duration::from_millis(20)).await;
    }
    println!("playing");
    input.await??;
    IS_OVER.store(true, Relaxed);

    let players = players.join_all().await;
    let mut delays: Vec<u64> = players.iter().flat_map(|it| &it.delays).copied().collect();
    delays.sort_unstable();
    let report = json!({
        "acknowledgedMs": delays[delays.len() * 95 / 100],
        "gains": players.iter().filter(|_| rooms.len() == 1).map(|it| (&it.name, &it.gains)).collect::<Vec<_>>(),
    });
    println!("{report}");
    Ok(())
}
