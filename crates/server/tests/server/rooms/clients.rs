//! A host and phones that speak to the real server. Each waits for a state, never for a time.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use dial2048_core::rules::Direction;
use dial2048_room::host::{Command, Opened, People, RoomView, Table, ToHost};
use dial2048_room::lines::{FromPhone, Hello, Standing, ToPhone};
use dial2048_room::phone::{News, Phone};
use dial2048_room::refused::Refused;
use dial2048_room::round::Stage;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use crate::harness::{Answer, Server, token};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Socket {
    pub raw: WebSocket<TcpStream>,
    /// The server's clock, as of its last message.
    pub now: u64,
}

impl Socket {
    /// The error is the status that refused it.
    pub fn open(
        server: &Server,
        route: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        let mut request =
            format!("ws://{}/rooms/{route}", server.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tungstenite::client(request, server.begin("")) {
            Ok((raw, _)) => Ok(Self { raw, now: 0 }),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn greeting(server: &Server, route: &str, code: &str, secret: &str) -> Self {
        let mut socket = Self::open(server, route, &[]).unwrap();
        socket.send(&Hello { code: code.into(), secret: secret.into() }.write());
        socket
    }

    pub fn send(&mut self, text: &str) {
        self.raw.send(Message::text(text)).unwrap();
    }

    /// The lines of the next message, but for the time. `None` once the server has closed it.
    pub fn lines(&mut self) -> Option<Vec<String>> {
        let Message::Text(text) = self.raw.read().ok().filter(|message| !message.is_close())?
        else {
            return Some(Vec::new());
        };
        let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
        if let Some(ToPhone::Time(now)) = ToPhone::read(&lines[0]) {
            self.now = now;
            lines.remove(0);
        }
        Some(lines)
    }

    /// Reads on to the next refusal.
    pub fn refusal(&mut self) -> Refused {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "there is no refusal");
            for line in self.lines().expect("it was closed with no refusal") {
                if let Some(ToPhone::Refused(_, why)) = ToPhone::read(&line) {
                    return why;
                }
            }
        }
    }
}

pub fn request(server: &Server, method: &str, path: &str, secret: &str) -> Answer {
    let bearer = format!("Bearer {secret}");
    server.try_send(method, path, &[("authorization", &bearer)], b"").unwrap()
}

pub fn make_room(server: &Server) -> Opened {
    let answer = server.try_send("POST", "rooms", &[], b"").unwrap();
    serde_json::from_value(answer.json()).unwrap()
}

pub struct Host {
    pub opened: Opened,
    pub socket: Socket,
    pub view: RoomView,
    pub people: People,
    pub table: Table,
}

impl Host {
    pub fn of_new_room(server: &Server) -> Self {
        Self::connect(server, make_room(server))
    }

    pub fn connect(server: &Server, opened: Opened) -> Self {
        let socket = Socket::greeting(server, "host", &opened.code, &opened.key);
        let view = RoomView { other_keys: usize::MAX, ..RoomView::default() };
        let mut host =
            Self { opened, socket, view, people: People::default(), table: Table::default() };
        host.until(|host| host.view.other_keys != usize::MAX);
        host
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.socket.send(&serde_json::to_string(&command).unwrap());
        self
    }

    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "{:?} {:?} {:?}",
                self.view,
                self.people,
                self.table
            );
            for line in self.socket.lines().expect("the host's socket is closed") {
                match serde_json::from_str(&line).unwrap_or_else(|_| panic!("{line}")) {
                    ToHost::Room(view) => self.view = view,
                    ToHost::People(people) => self.people = people,
                    ToHost::Table(table) => self.table = table,
                }
            }
        }
        self
    }

    /// Returns once each of the players can move.
    pub fn start(&mut self, seconds: u32, players: &mut [&mut Player]) {
        self.send(Command::Start { seconds });
        self.until(|host| host.view.round.is_some_and(|round| !round.is_closed));
        for player in players {
            player.until(|player| matches!(player.stage(), Some(Stage::Playing(_))));
        }
    }

    /// Returns once the round is closed.
    pub fn end(&mut self, players: &mut [&mut Player]) {
        self.send(Command::End(self.view.round.unwrap().number));
        for player in players {
            player.until(|player| !matches!(player.stage(), Some(Stage::Playing(_))));
            player.flush();
        }
        self.until(|host| host.view.round.unwrap().is_closed);
    }

    pub fn get(&self, server: &Server, what: &str) -> Answer {
        request(server, "GET", &format!("rooms/{}/{what}", self.opened.code), &self.opened.key)
    }

    /// A phone that has no seat yet.
    pub fn visitor(&self, server: &Server, device: &str) -> Player {
        let phone = Phone::new(token(device), 0);
        let socket = Socket::greeting(server, "play", &self.opened.code, &phone.token);
        Player { code: self.opened.code.clone(), phone, socket }
    }

    pub fn player(&self, server: &Server, name: &str) -> Player {
        let mut player = self.visitor(server, name);
        assert!(player.ask(FromPhone::Join(name.into())).unwrap().plays());
        player
    }
}

pub struct Player {
    code: String,
    pub phone: Phone,
    pub socket: Socket,
}

impl Player {
    pub fn stage(&self) -> Option<Stage> {
        self.phone.stage(self.socket.now)
    }

    pub fn standing(&self) -> Option<Standing> {
        self.phone.seat().map(|seat| seat.standing)
    }

    pub fn flush(&mut self) {
        for message in self.phone.outgoing(self.socket.now) {
            self.socket.send(&message.write());
        }
    }

    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "{:?} {:?}", self.phone.seat(), self.phone.news);
            self.flush();
            for line in self.socket.lines().expect("the phone's socket is closed") {
                self.phone.hear(ToPhone::read(&line).unwrap_or_else(|| panic!("{line}")));
            }
        }
        self
    }

    pub fn ask(&mut self, request: FromPhone) -> Result<Standing, Refused> {
        self.phone.ask(request);
        self.until(|player| !player.phone.is_asking());
        match self.phone.news {
            Some(News::Refused(why)) => Err(why),
            _ => Ok(self.standing().unwrap()),
        }
    }

    /// Makes up to so many moves, and sends none.
    pub fn play(&mut self, moves: usize) -> &mut Self {
        let made = Direction::ALL.into_iter().cycle().take(4 * moves);
        made.filter_map(|way| self.phone.play(way, self.socket.now)).take(moves).for_each(drop);
        self
    }

    pub fn until_stored(&mut self) -> &mut Self {
        self.until(|player| !player.phone.has_unstored_moves())
    }

    /// As after a reload, which keeps only what the page stores.
    pub fn reload(&mut self, server: &Server) -> &mut Self {
        self.phone = Phone::restored(&self.phone.saved(), 0).unwrap();
        self.socket = Socket::greeting(server, "play", &self.code, &self.phone.token);
        self.until(|player| player.standing().is_some())
    }

    pub fn score(&self) -> u64 {
        dial2048_room::round::score(self.phone.game())
    }
}
