//! A result that has been posted to a standings server, or is waiting to be.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};

use crate::label::GameId;
use crate::value::{Value, read_name, write_name};

/// One game's post. It holds all that is sent, so it outlasts its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// The game that it came from.
    pub game_id: GameId,
    /// Posts are sent in this order.
    pub order: u64,
    /// The name to post it under.
    pub name: String,
    /// The contest's name, if it was played in one.
    pub contest: Option<String>,
    /// How far it has got.
    pub delivery: Delivery,
    /// Where it is listed. That stays while a new name waits or is refused.
    pub row: Option<TableRow>,
}

/// How far a post has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The game with this code has yet to reach the server.
    Waiting(String),
    /// The game with this code has yet to be taken out of its table.
    Withdrawing(String),
    /// The server's word for the cause. It is kept as text, since a newer server may know more causes.
    Refused(String),
    /// It is in a table.
    Accepted,
}

/// A row in the server's table, as it was when the post was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// The name in it.
    pub name: String,
    /// Its place, from 1.
    pub rank: u64,
    /// How many players the table had.
    pub of: u64,
    /// Its address, relative to the server's.
    pub address: String,
}

impl Value for Post {
    const KIND: Kind = Kind { id: 16, version: 2 };
    const PREFIX: &str = "v4:post:";

    fn name(&self) -> String {
        self.game_id.to_string()
    }

    fn write(&self, out: &mut Writer) {
        out.numbers(&[self.game_id, self.order]);
        out.text(&self.name);
        write_name(out, self.contest.as_deref());
        let (delivery, text) = match &self.delivery {
            Delivery::Waiting(code) => (0, code.as_str()),
            Delivery::Withdrawing(code) => (1, code.as_str()),
            Delivery::Refused(cause) => (2, cause.as_str()),
            Delivery::Accepted => (3, ""),
        };
        out.byte(delivery);
        out.text(text);
        out.option(self.row.as_ref(), |out, row| {
            out.text(&row.name);
            out.numbers(&[row.rank, row.of]);
            out.text(&row.address);
        });
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let [game_id, order] = reader.numbers()?;
        let name = read_name(reader)?.unwrap_or_default();
        let contest = Some(reader.text()?).filter(|name| !name.is_empty());
        let delivery = match (reader.byte()?, reader.text()?) {
            (0, code) => Delivery::Waiting(code),
            (1, code) => Delivery::Withdrawing(code),
            (2, cause) => Delivery::Refused(cause),
            (3, _) => Delivery::Accepted,
            _ => return Err(CodeError::Newer),
        };
        let row = reader.option(|reader| {
            let name = read_name(reader)?.unwrap_or_default();
            let [rank, of] = reader.numbers()?;
            Ok(TableRow { name, rank, of, address: reader.text()? })
        })?;
        Ok(Self { game_id, order, name, contest, delivery, row })
    }
}
