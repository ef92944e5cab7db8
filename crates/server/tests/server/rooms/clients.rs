//! A host and phones that speak to the real server. Each waits for a state, never for a time.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use dial2048_core::rules::Direction;
use dial2048_room::host::{Command, Opened, People, RoomView, Table, ToHost};
use dial2048_room::lines::{FromPhone, SECRET_HEADER, Standing, ToPhone, Visit};
use dial2048_room::phone::{News, Phone};
use dial2048_room::refused::Refused;
use dial2048_room::round::{Kind, Stage};

use crate::harness::{Answer, Client, Server, token};

const PATIENCE: Duration = Duration::from_secs(60);

/// A page's requests to its room.
pub struct Connection {
    client: Client,
    path: String,
    secret: String,
    pub cookie: String,
    pub visit: Visit,
    /// Answers that the test has yet to read.
    unread: VecDeque<Vec<String>>,
    /// The server's clock, as of its last answer.
    pub now: u64,
}

fn new_visit() -> Visit {
    static LAST: AtomicU64 = AtomicU64::new(0);
    Visit { id: LAST.fetch_add(1, Ordering::Relaxed), earlier: 0 }
}

impl Connection {
    pub fn new(server: &Server, route: &str, code: &str, secret: &str) -> Self {
        Self {
            client: server.client.clone(),
            path: format!("rooms/{code}/{route}"),
            secret: secret.into(),
            cookie: String::new(),
            visit: new_visit(),
            unread: VecDeque::new(),
            now: 0,
        }
    }

    pub fn post(&self, body: impl AsRef<[u8]>) -> Answer {
        let headers = [(SECRET_HEADER, &*self.secret), ("cookie", &self.cookie)];
        self.client.try_send("POST", &self.path, &headers, body.as_ref()).unwrap()
    }

    /// Makes one request. With no text it only listens.
    pub fn send(&mut self, text: &str) {
        let separator = if text.is_empty() { "" } else { "\n" };
        let answer = self.post(format!("{}{separator}{text}", self.visit.write()));
        if let Some((cookie, _)) = answer.header("set-cookie").split_once(';') {
            self.cookie = cookie.into();
        }
        let mut lines: Vec<String> = answer.body.split('\n').map(String::from).collect();
        match ToPhone::read(&lines[0]).unwrap_or_else(|| panic!("{answer:?}")) {
            ToPhone::Time(now) => {
                self.now = now;
                self.visit.earlier += 1;
                lines.remove(0);
            }
            // Unlike a page, it asks nothing while the test attends to others.
            ToPhone::TurnedAway(Refused::LostVisit) => {
                self.visit = new_visit();
                return self.send(text);
            }
            _ => {}
        }
        self.unread.push_back(lines);
    }

    /// The lines of the next answer, but for the time.
    pub fn lines(&mut self) -> Vec<String> {
        if self.unread.is_empty() {
            self.send("");
        }
        self.unread.pop_front().unwrap()
    }

    /// Reads on to the next refusal.
    pub fn refusal(&mut self) -> Refused {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "there is no refusal");
            for line in self.lines() {
                if let Some(ToPhone::Refused(why) | ToPhone::TurnedAway(why)) = ToPhone::read(&line)
                {
                    return why;
                }
            }
        }
    }
}

pub fn request(server: &Server, method: &str, path: &str, secret: &str) -> Answer {
    server.client.try_send(method, path, &[(SECRET_HEADER, secret)], b"").unwrap()
}

pub fn make_room(server: &Server) -> Opened {
    serde_json::from_value(request(server, "POST", "rooms", &server.owner_secret()).json()).unwrap()
}

pub struct Host {
    pub opened: Opened,
    pub connection: Connection,
    pub view: RoomView,
    pub people: People,
    pub table: Table,
}

impl Host {
    pub fn of_new_room(server: &Server) -> Self {
        Self::connect(server, make_room(server))
    }

    pub fn connect(server: &Server, opened: Opened) -> Self {
        let connection = Connection::new(server, "host", &opened.code, &opened.key);
        let view = RoomView { other_keys: usize::MAX, ..RoomView::default() };
        let mut host =
            Self { opened, connection, view, people: People::default(), table: Table::default() };
        host.until(|host| host.view.other_keys != usize::MAX);
        host
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.connection.send(&serde_json::to_string(&command).unwrap());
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
            for line in self.connection.lines() {
                match serde_json::from_str(&line).unwrap_or_else(|_| panic!("{line}")) {
                    ToHost::Room(view) => self.view = view,
                    ToHost::People(people) => self.people = people,
                    ToHost::Debrief(_) => {}
                    ToHost::Table(table) => self.table = table,
                }
            }
        }
        self
    }

    /// Returns once each of the players can move.
    pub fn start(&mut self, seconds: u32, players: &mut [&mut Player]) {
        self.send(Command::Start { kind: Kind::Race, seconds });
        self.until(|host| host.view.round.is_some_and(|round| !round.is_closed));
        for player in players {
            player.until(|player| matches!(player.stage(), Some(Stage::Playing(_))));
        }
    }

    /// Returns once the round is closed.
    pub fn end(&mut self, players: &mut [&mut Player]) {
        let number = self.view.round.unwrap().number;
        self.send(Command::End(number));
        for player in players {
            player.until(|player| !matches!(player.stage(), Some(Stage::Playing(_))));
            player.flush();
        }
        self.until(|host| host.view.round.is_none_or(|round| round.is_closed));
    }

    pub fn get(&self, server: &Server, what: &str) -> Answer {
        request(server, "GET", &format!("rooms/{}/{what}", self.opened.code), &self.opened.key)
    }

    /// A phone that has no seat yet.
    pub fn visitor(&self, server: &Server, device: &str) -> Player {
        let phone = Phone::new(token(device), 0);
        let connection = Connection::new(server, "play", &self.opened.code, &phone.token);
        Player { code: self.opened.code.clone(), phone, connection }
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
    pub connection: Connection,
}

impl Player {
    pub fn stage(&self) -> Option<Stage> {
        self.phone.stage(self.connection.now)
    }

    pub fn standing(&self) -> Option<Standing> {
        self.phone.seat().map(|seat| seat.standing)
    }

    pub fn flush(&mut self) {
        for message in self.phone.outgoing(self.connection.now) {
            self.connection.send(&message.write());
        }
    }

    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "{:?} {:?}", self.phone.seat(), self.phone.news);
            self.flush();
            for line in self.connection.lines() {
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
        made.filter_map(|way| self.phone.play(way, self.connection.now)).take(moves).for_each(drop);
        self
    }

    pub fn until_stored(&mut self) -> &mut Self {
        self.until(|player| !player.phone.has_unstored_moves())
    }

    /// As after a reload, which keeps only what the page stores.
    pub fn reload(&mut self, server: &Server) -> &mut Self {
        self.phone = Phone::restored(&self.phone.saved(), 0).unwrap();
        let fresh = Connection::new(server, "play", &self.code, &self.phone.token);
        self.connection = Connection { cookie: self.connection.cookie.clone(), ..fresh };
        self.until(|player| player.standing().is_some())
    }

    pub fn score(&self) -> u64 {
        dial2048_room::round::score(self.phone.game())
    }
}
