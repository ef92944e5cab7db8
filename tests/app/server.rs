//! A standings server, imitated, with what its host can do to it. The browser tests use the real one.

use std::collections::BTreeMap;

use dial2048::game::Game;
use dial2048_app::Msg;
use dial2048_app::parts::posting::Reply;
use dial2048_app::parts::standings::Reading;
use dial2048_core::link::encoded;

use crate::device::name_key;
use crate::tab::Tab;

#[derive(Clone)]
pub struct Row {
    /// The query that names its table.
    pub table: String,
    pub name: String,
    pub game: Game,
}

#[derive(Clone, Default)]
pub struct Server {
    pub is_down: bool,
    pub rows: Vec<Row>,
    pub closed: Vec<String>,
    removed: Vec<Game>,
    /// The token of each name's key.
    tokens: BTreeMap<String, String>,
}

impl Row {
    fn score(&self) -> u64 {
        self.game.position().score().total()
    }
}

impl Server {
    /// Answers all that the tab has sent, and whatever it then sends.
    pub fn serve(&mut self, tab: &mut Tab) {
        loop {
            if let Some((route, form)) = tab.unanswered_post.take() {
                let reply = match route.as_str() {
                    _ if self.is_down => Reply::Failed,
                    "api/results" => self.post(&form),
                    "api/withdrawals" => self.withdraw(&form),
                    other => panic!("no route {other}"),
                };
                tab.send(Msg::Replied(reply));
            } else if let Some(address) = tab.reading.take() {
                let reading = if self.is_down { Reading::Failed } else { self.read(&address) };
                tab.send(Msg::TableRead(reading));
            } else {
                return;
            }
        }
    }

    pub fn remove_result(&mut self, row: usize) {
        self.removed.push(self.rows.remove(row).game);
    }

    pub fn names(&self) -> Vec<&str> {
        self.rows.iter().map(|row| row.name.as_str()).collect()
    }

    /// The best row of each name, the first first.
    pub fn table(&self, table: &str) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.rows.iter().filter(|row| row.table == table).collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.score()));
        let mut names = Vec::new();
        rows.retain(|row| {
            names.push(name_key(&row.name));
            !names[..names.len() - 1].contains(&name_key(&row.name))
        });
        rows
    }

    /// The rank of a name, and how many the table has.
    pub fn rank(&self, table: &str, name: &str) -> Option<(u64, u64)> {
        let rows = self.table(table);
        let place = rows.iter().position(|row| name_key(&row.name) == name_key(name))?;
        Some((place as u64 + 1, rows.len() as u64))
    }

    fn post(&mut self, form: &[(&str, String)]) -> Reply {
        let field = |key| form.iter().find(|field| field.0 == key).map(|field| field.1.clone());
        let (name, token) = (field("name").unwrap(), field("token").unwrap());
        let game = Game::decode(&field("replay").unwrap()).unwrap();
        assert!(game.state().is_finished() && !game.is_assisted() && !game.setup().is_practice());
        let mode = game.setup().mode();
        let table = match field("contest") {
            Some(contest) => format!("contest={}", encoded(&contest.to_lowercase())),
            None => format!("rules={}&size={}", mode.rules.name(), mode.size.side()),
        };
        let earlier = self.rows.iter().position(|row| row.table == table && row.game == game);
        let has_other_attempt = self.rows.iter().enumerate().any(|(index, row)| {
            row.table == table && name_key(&row.name) == name_key(&name) && Some(index) != earlier
        });
        let refusal = if self.removed.contains(&game) {
            Some("removed")
        } else if earlier.is_some_and(|index| self.rows[index].name == name) {
            None
        } else if self.closed.contains(&table) {
            Some("closed")
        } else if self.tokens.get(&name_key(&name)).is_some_and(|owner| *owner != token) {
            Some("name-taken")
        } else {
            (has_other_attempt && field("contest").is_some()).then_some("attempt-taken")
        };
        if let Some(cause) = refusal {
            return Reply::Refused(cause.into());
        }
        self.tokens.entry(name_key(&name)).or_insert(token);
        match earlier {
            Some(index) => self.rows[index].name.clone_from(&name),
            None => self.rows.push(Row { table: table.clone(), name: name.clone(), game }),
        }
        let (rank, of) = self.rank(&table, &name).unwrap();
        Reply::Accepted { rank, of, table: format!("standings?{table}&name={name}") }
    }

    fn withdraw(&mut self, form: &[(&str, String)]) -> Reply {
        let code = &form.iter().find(|field| field.0 == "replay").unwrap().1;
        self.rows.retain(|row| row.game.encode() != *code);
        Reply::Withdrawn
    }

    fn read(&self, address: &str) -> Reading {
        let query =
            address.split_once("api/standings?").unwrap().1.strip_suffix("&limit=1").unwrap();
        let (table, name) = query.split_once("&name=").map_or((query, None), |(a, b)| (a, Some(b)));
        let rows = self.table(table);
        let rank = match name.map(|name| self.rank(table, name)) {
            Some(None) => return Reading::NotListed,
            Some(Some((rank, _))) => rank,
            None => 1,
        };
        Reading::Table {
            is_closed: self.closed.iter().any(|closed| closed == table),
            total: rows.len() as u64,
            row: rows.get(rank as usize - 1).map(|row| (rank, row.score())),
        }
    }
}
