//! All that the page knows of the open room.

use dial2048_room::host::{
    Addresses, Break, Command, Debrief, Exposure, Opened, People, Person, RoomView, Table, ToHost,
};
use dial2048_room::lines::ToPhone;
use dial2048_room::round::Stage;
use dial2048_room::{qr::is_loopback, turns};
use dial2048_room_pages::connection::{Connection, page_time};
use dial2048_room_pages::storage;
use dial2048_room_pages::words::{self, WORDS};

use crate::start::whole_address;

/// How long a refusal stays on the wall.
const PROBLEM_MS: f64 = 8000.0;
/// With no phone in by then, the wall says what to try.
const TROUBLE_MS: f64 = 60_000.0;
const REPLAY_MOVE_MS: f64 = 300.0;
pub const ADDRESS_KEY: &str = "dial2048-host-address";

pub struct Room {
    pub opened: Opened,
    pub connection: Connection,
    /// The server has sent the next four.
    pub is_known: bool,
    pub view: RoomView,
    pub people: People,
    pub table: Table,
    pub debrief: Debrief,
    /// The server's, as phones might reach it.
    pub addresses: Addresses,
    /// The seat in the player's dialog, and the name that has been asked for.
    pub editing: Option<(u32, Option<String>)>,
    /// What the host is being asked to confirm.
    pub question: Option<Command>,
    /// The held and hidden names that the host has asked to read. The page is on the projector.
    pub read_names: Vec<String>,
    /// The panel should close, if it covers the wall.
    pub needs_the_wall: bool,
    /// The stage that the sound has followed.
    pub sounded: Option<Stage>,
    unsent: Vec<String>,
    problem: Option<(String, f64)>,
    break_began: f64,
    opened_at: f64,
    /// What the last tick found.
    ticked: Option<Ticked>,
}

/// The stage, the notice, whether it is connected, and the move of a replay.
type Ticked = (Option<Stage>, Option<String>, bool, Option<usize>);

impl Room {
    pub fn new(opened: Opened, addresses: Addresses, on_answer: fn()) -> Self {
        let address = format!("rooms/{}/host", opened.code);
        Self {
            connection: Connection::new(address, opened.key.clone(), on_answer),
            opened,
            is_known: false,
            view: RoomView::default(),
            people: People::default(),
            table: Table::default(),
            debrief: Debrief::default(),
            sounded: None,
            addresses,
            editing: None,
            question: None,
            read_names: Vec::new(),
            needs_the_wall: false,
            unsent: Vec::new(),
            problem: None,
            break_began: 0.0,
            opened_at: page_time(),
            ticked: None,
        }
    }

    pub fn send(&mut self) {
        if self.connection.is_due() {
            self.connection.send(&std::mem::take(&mut self.unsent));
        }
    }

    pub fn hear(&mut self) {
        let lines = self.connection.receive();
        let had_commands = self.connection.has_spoken() || !self.unsent.is_empty();
        if had_commands && !self.connection.is_connected() {
            self.unsent.clear();
            self.complain(WORDS.get("host.not-sent").into());
        }
        let own_step = line_of(&Command::Show(self.view.in_break));
        for line in lines.split('\n') {
            if let Some(ToPhone::Refused(why)) = ToPhone::read(line) {
                self.complain(words::why(why));
            }
            match serde_json::from_str(line) {
                Ok(ToHost::People(people)) => self.people = people,
                Ok(ToHost::Table(table)) => self.table = table,
                Ok(ToHost::Debrief(debrief)) => self.debrief = debrief,
                // The wall is a step further already, which the server has yet to hear of.
                Ok(ToHost::Room(view)) if self.unsent.last() == Some(&own_step) => {
                    self.take_view(RoomView { in_break: self.view.in_break, ..view });
                }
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
        let Break::Winner(from, is_playing) = self.view.in_break else { return None };
        let length = turns::read(&self.table.leader.as_ref()?.turns)?.len();
        let since =
            if is_playing { (page_time() - self.break_began) / REPLAY_MOVE_MS } else { 0.0 };
        Some(length.min(from.saturating_add(since as usize)))
    }

    /// Shows it at once, so that a second press goes on from there.
    pub fn show_break(&mut self, in_break: Break) {
        self.command(&Command::Show(in_break));
        self.needs_the_wall = true;
        if self.connection.is_connected()
            && self.view.in_break.debrief_step().is_some()
            && in_break.debrief_step().is_some()
        {
            self.take_view(RoomView { in_break, ..self.view.clone() });
        }
    }

    /// Whether a round has begun and not ended, even if it is paused.
    pub fn is_in_play(&self) -> bool {
        matches!(self.stage(), Some(Stage::Playing(_) | Stage::Paused(_)))
    }

    pub fn is_in_lobby(&self) -> bool {
        self.is_known && self.view.in_break == Break::Lobby
    }

    /// Returns whether time has changed what the page should show.
    pub fn tick(&mut self) -> bool {
        self.send();
        let is_connected = self.connection.is_connected();
        let now = Some((self.stage(), self.notice(), is_connected, self.replayed_moves()));
        std::mem::replace(&mut self.ticked, now) != self.ticked
    }

    pub fn command(&mut self, command: &Command) {
        if self.connection.is_connected() {
            self.problem = None;
            self.unsent.push(line_of(command));
            self.connection.hurry();
        } else {
            self.complain(WORDS.get("host.not-sent").into());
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
        if let Some(why) = self.connection.turned_away().filter(|why| !why.is_final()) {
            Some(words::why(why))
        } else if self.connection.is_lost() {
            Some(WORDS.get("host.offline").into())
        } else if self.view.cannot_store {
            Some(WORDS.get("host.cannot-store").into())
        } else {
            self.problem().filter(|_| self.editing.is_none()).map(str::to_owned)
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        Some(self.view.round?.stage(self.connection.now()))
    }

    pub fn person(&self, seat: u32) -> Option<&Person> {
        self.people.seats.iter().find(|person| person.number == seat)
    }

    /// Whether the host's tools may show this player's name.
    pub fn can_read(&self, person: &Person) -> bool {
        person.exposure == Exposure::Shown || self.read_names.contains(&person.name)
    }

    /// If this page was opened over a network or through a proxy, phones can come the same way.
    pub fn address_choices(&self) -> &[String] {
        let is_local = is_loopback(&whole_address("./"));
        if is_local || self.addresses.is_named { &self.addresses.all } else { &[] }
    }

    /// The one that the host has picked, or else the likeliest. It ends with a slash.
    pub fn address(&self) -> String {
        let choices = self.address_choices();
        let picked = storage::read(ADDRESS_KEY).filter(|picked| choices.contains(picked));
        picked.or_else(|| choices.first().cloned()).unwrap_or_else(|| whole_address("./"))
    }

    pub fn has_waited_in_vain(&self) -> bool {
        page_time() > self.opened_at + TROUBLE_MS
            && self.people.claims.is_empty()
            && !self.people.seats.iter().any(|person| person.is_connected)
    }
}

fn line_of(command: &Command) -> String {
    serde_json::to_string(command).expect("it has no map")
}
