//! Results that the player has posted to a standings server, or is waiting to, and the secret
//! tokens by which a server knows this player's names.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};

use crate::disk::Store;
use crate::saved_game::GameId;
use crate::value::{Value, read_list, read_name, write_list, write_name};

pub(crate) const KEY: &str = "v2:outbox";
/// So many accepted posts keep their rank. Those that wait or were refused are all kept.
const ACCEPTED_POSTS: usize = 50;

/// What the server has said to a post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It has yet to reach the server.
    Waiting,
    /// The server's word for the cause. It is kept as text, since a newer server may know more causes.
    Refused(String),
    /// It is in a table.
    Accepted {
        /// The player's place at the time, from 1.
        rank: u64,
        /// How many players the table had.
        of: u64,
        /// The address of the player's row, relative to the server's.
        table: String,
    },
}

/// A result for the server. It holds all that is sent, so it outlasts its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// The game that it came from.
    pub game_id: GameId,
    /// The game's code.
    pub replay: String,
    /// The player's name.
    pub name: String,
    /// The contest's name, if it was played in one.
    pub contest: Option<String>,
    /// What the server has said.
    pub answer: Answer,
}

impl Post {
    /// Whether the server has turned it down.
    pub const fn is_refused(&self) -> bool {
        matches!(self.answer, Answer::Refused(_))
    }

    /// Whether it is in a table.
    pub const fn is_accepted(&self) -> bool {
        matches!(self.answer, Answer::Accepted { .. })
    }

    fn write(&self, out: &mut Writer) {
        out.number(self.game_id);
        out.text(&self.replay);
        out.text(&self.name);
        write_name(out, self.contest.as_deref());
        match &self.answer {
            Answer::Waiting => out.byte(0),
            Answer::Refused(cause) => {
                out.byte(1);
                out.text(cause);
            }
            Answer::Accepted { rank, of, table } => {
                out.byte(2);
                out.numbers(&[*rank, *of]);
                out.text(table);
            }
        }
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let game_id = reader.number()?;
        let replay = reader.text()?;
        let name = read_name(reader)?.unwrap_or_default();
        let contest = Some(reader.text()?).filter(|name| !name.is_empty());
        let answer = match reader.byte()? {
            0 => Answer::Waiting,
            1 => Answer::Refused(reader.text()?),
            2 => Answer::Accepted {
                rank: reader.number()?,
                of: reader.number()?,
                table: reader.text()?,
            },
            _ => return Err(CodeError::Newer),
        };
        Ok(Self { game_id, replay, name, contest, answer })
    }
}

/// The posts, and the secrets that go with them.
#[derive(Clone, Debug, Default)]
pub struct Outbox {
    /// This browser's own, and any that came with a backup.
    pub tokens: Vec<String>,
    /// The oldest first.
    pub posts: Vec<Post>,
}

impl Outbox {
    /// The latest post of this game, if it has one.
    pub fn post_of(&self, game_id: GameId) -> Option<&Post> {
        self.posts.iter().rfind(|post| post.game_id == game_id)
    }

    /// The post by which this game got into a table. A later one may be trying to rename it.
    pub fn accepted(&self, game_id: GameId) -> Option<&Post> {
        self.posts.iter().find(|post| post.game_id == game_id && post.is_accepted())
    }

    /// Adds a post that is to be sent, in the place of any other of its game that was not accepted.
    pub fn add(&mut self, post: Post) {
        self.cancel(post.game_id);
        self.posts.push(Post { answer: Answer::Waiting, ..post });
    }

    /// Drops this game's post, unless it has been accepted.
    pub fn cancel(&mut self, game_id: GameId) {
        self.posts.retain(|post| post.game_id != game_id || post.is_accepted());
    }

    /// Notes the answer that `post` now has. A post under another name that waits, still waits.
    pub fn settle(&mut self, post: Post) {
        let is_its_game = |other: &Post| other.game_id == post.game_id;
        let is_renaming =
            |other: &Post| is_its_game(other) && other.name != post.name && !other.is_accepted();
        let renaming = self.posts.iter().position(is_renaming).map(|at| self.posts.remove(at));
        self.posts.retain(|other| {
            let keeps_row = other.is_accepted() && !post.is_accepted() && other.name != post.name;
            !is_its_game(other) || keeps_row
        });
        if post.is_accepted() || renaming.is_none() {
            self.posts.push(post);
        }
        self.posts.extend(renaming);
        if self.posts.iter().filter(|post| post.is_accepted()).count() > ACCEPTED_POSTS
            && let Some(oldest) = self.posts.iter().position(Post::is_accepted)
        {
            self.posts.remove(oldest);
        }
    }

    /// Where both have a post of the same game, the one that is here stays.
    pub(crate) fn merge(&mut self, other: &Self) {
        for token in &other.tokens {
            if !self.tokens.contains(token) {
                self.tokens.push(token.clone());
            }
        }
        let is_new = |post: &&Post| self.post_of(post.game_id).is_none();
        let new: Vec<Post> = other.posts.iter().filter(is_new).cloned().collect();
        self.posts.extend(new);
    }
}

impl Value for Outbox {
    const KIND: Kind = Kind { id: 8, version: 2 };

    fn write(&self, out: &mut Writer) {
        write_list(out, &self.tokens, |token, out| out.text(token));
        write_list(out, &self.posts, Post::write);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let tokens = read_list(reader, |reader| reader.text())?;
        Ok(Self { tokens, posts: read_list(reader, Post::read)? })
    }
}

impl Store {
    /// The stored outbox.
    pub fn outbox(&mut self) -> Outbox {
        self.disk.read(KEY, Outbox::decode).unwrap_or_default()
    }

    /// Reads the outbox, lets `change` edit it, and writes it back.
    pub fn edit_outbox(&mut self, change: &mut dyn FnMut(&mut Outbox)) {
        self.is_snapshot_stale = true;
        self.disk.edit(KEY, Outbox::default(), change);
    }
}
