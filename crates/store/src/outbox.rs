//! Results that the player has posted to a standings server, or is waiting to, and the secret
//! tokens by which a server knows this player's names.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::name;

use crate::disk::Store;
use crate::saved_game::GameId;
use crate::value::{Value, read_list, write_list};

pub(crate) const KEY: &str = "v2:outbox";
/// So many accepted posts keep their rank. Those that wait or were refused are all kept.
const ACCEPTED_POSTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It has yet to reach the server.
    Waiting,
    /// The server's word for the cause.
    Refused(String),
    Accepted {
        rank: u64,
        of: u64,
        table: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub game_id: GameId,
    pub replay: String,
    pub name: String,
    /// Empty outside a contest.
    pub contest: String,
    pub answer: Answer,
}

impl Post {
    fn write(&self, out: &mut Writer) {
        out.number(self.game_id);
        [&self.replay, &self.name, &self.contest].into_iter().for_each(|text| out.text(text));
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
        let (game_id, replay) = (reader.number()?, reader.text()?);
        let (name, contest) = (name::tidy(&reader.text()?).unwrap_or_default(), reader.text()?);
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

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    /// This browser's own, and any that came with a backup.
    pub tokens: Vec<String>,
    /// The oldest first.
    pub posts: Vec<Post>,
}

impl Outbox {
    pub fn post_of(&self, game_id: GameId) -> Option<&Post> {
        self.posts.iter().find(|post| post.game_id == game_id)
    }

    /// Adds `post`, in the place of any earlier one of the same game.
    pub fn put(&mut self, post: Post) {
        self.posts.retain(|other| other.game_id != post.game_id);
        self.posts.push(post);
        let is_accepted = |post: &Post| matches!(post.answer, Answer::Accepted { .. });
        if self.posts.iter().filter(|post| is_accepted(post)).count() > ACCEPTED_POSTS
            && let Some(oldest) = self.posts.iter().position(is_accepted)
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
        for post in &other.posts {
            if self.post_of(post.game_id).is_none() {
                self.posts.push(post.clone());
            }
        }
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
    pub fn outbox(&mut self) -> Outbox {
        self.disk.read(KEY, Outbox::decode).unwrap_or_default()
    }

    pub fn edit_outbox(&mut self, change: &mut dyn FnMut(&mut Outbox)) -> Outbox {
        self.disk.edit(KEY, Outbox::default(), change)
    }
}
