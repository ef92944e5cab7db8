//! All that the page knows of the open room.

use dial2048_room::host::{Break, Command, Opened, People, Person, RoomView, Table, ToHost};
use dial2048_room::lines::{Hello, ToPhone};
use dial2048_room::round::{RULES, Stage};
use dial2048_room_pages::socket::{Socket, page_time, whole_address};
use dial2048_room_pages::{storage, words};

/// How long a refusal stays on the wall.
const PROBLEM_MS: f64 = 8000.0;
/// With no phone in by then, the wall says what to try.
const TROUBLE_MS: f64 = 60_000.0;
const REPLAY_MOVE_MS: f64 = 200.0;
pub const ADDRESS_KEY: &str = "dial2048-host-address";

pub struct Room {
    pub opened: Opened,
    pub socket: Socket,
    /// The server has sent the next three.
    pub is_known: bool,
    pub view: RoomView,
    pub people: People,
    pub table: Table,
    /// The server's, as phones might reach it.
    pub addresses: Vec<String>,
    /// The seat in the player's dialog, and the name that has been asked for.
    pub editing: Option<(u32, Option<String>)>,
    /// The panel should close, if it covers the wall.
    pub needs_the_wall: bool,
    problem: Option<(String, f64)>,
    break_began: f64,
    opened_at: f64,
    /// What the last tick found.
    ticked: Option<Ticked>,
}

/// The stage, the notice, whether it is connected, and the move of a replay.
type Ticked = (Option<Stage>, Option<String>, bool, Option<usize>);

impl Room {
    pub fn new(opened: Opened, addresses: Vec<String>, on_message: fn(&str)) -> Self {
        let hello = Hello { code: opened.code.clone(), secret: opened.key.clone() };
        Self {
            socket: Socket::new("rooms/host", &hello, on_message),
            opened,
            is_known: false,
            view: RoomView::default(),
            people: People::default(),
            table: Table::default(),
            addresses,
            editing: None,
            needs_the_wall: false,
            problem: None,
            break_began: 0.0,
            opened_at: page_time(),
            ticked: None,
        }
    }

    pub fn hear(&mut self, message: &str) {
        let mut lines = Vec::new();
        self.socket.read(message, &mut |line| lines.push(line.to_owned()));
        for line in lines {
            if let Some(ToPhone::Refused(_, why)) = ToPhone::read(&line) {
                self.complain(words::why(why));
            }
            match serde_json::from_str(&line) {
                Ok(ToHost::People(people)) => self.people = people,
                Ok(ToHost::Table(table)) => self.table = table,
                Ok(ToHost::Room(view)) => self.take_view(view),
                Err(_) => {}
            }
        }
    }

    fn take_view(&mut self, view: RoomView) {
        let number = |view: &RoomView| view.round.map(|round| round.number);
        // A round has begun, or the host has moved to their phone and will not close the panel here.
        self.needs_the_wall |= self.is_known
            && (number(&view) > number(&self.view) || view.other_keys > self.view.other_keys);
        if view.in_break != self.view.in_break {
            self.break_began = page_time();
        }
        self.view = view;
        self.is_known = true;
    }

    /// How far the wall has come in the winner's game, while it replays that.
    pub fn replayed_moves(&self) -> Option<usize> {
        let is_replaying =
            self.view.in_break == Break::Winner && self.stage() == Some(Stage::Closed);
        let moves = ((page_time() - self.break_began) / REPLAY_MOVE_MS) as usize;
        Some(moves.min(RULES.move_limit()?)).filter(|_| is_replaying)
    }

    /// Returns whether time has changed what the page should show.
    pub fn tick(&mut self) -> bool {
        self.socket.keep_up();
        let now =
            Some((self.stage(), self.notice(), self.socket.is_connected(), self.replayed_moves()));
        std::mem::replace(&mut self.ticked, now) != self.ticked
    }

    pub fn command(&mut self, command: &Command) {
        if self.socket.is_connected() {
            self.problem = None;
            self.socket.send(&serde_json::to_string(command).expect("it has no map"));
        } else {
            self.complain(words::get("host.not-sent"));
        }
    }

    pub fn complain(&mut self, problem: String) {
        self.problem = Some((problem, page_time() + PROBLEM_MS));
    }

    pub fn problem(&self) -> Option<&str> {
        let (problem, _) = self.problem.as_ref().filter(|(_, until)| page_time() < *until)?;
        Some(problem)
    }

    pub fn notice(&self) -> Option<String> {
        if let Some(why) = self.socket.turned_away() {
            Some(words::why(why))
        } else if self.socket.is_lost() {
            Some(words::get("host.offline"))
        } else if self.view.cannot_store {
            Some(words::get("host.cannot-store"))
        } else {
            self.problem().filter(|_| self.editing.is_none()).map(str::to_owned)
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        Some(self.view.round?.stage(self.socket.now()))
    }

    pub fn person(&self, seat: u32) -> Option<&Person> {
        self.people.seats.iter().find(|person| person.number == seat)
    }

    /// The one that the host has picked, or else the likeliest. It ends with a slash.
    pub fn address(&self) -> String {
        let picked = storage::read(ADDRESS_KEY).filter(|picked| self.addresses.contains(picked));
        picked.or_else(|| self.addresses.first().cloned()).unwrap_or_else(|| whole_address("./"))
    }

    pub fn has_waited_in_vain(&self) -> bool {
        page_time() > self.opened_at + TROUBLE_MS
            && self.people.claims.is_empty()
            && !self.people.seats.iter().any(|person| person.is_connected)
    }
}
