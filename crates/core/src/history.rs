//! What the page and the server say to each other about a player's history.
//!
//! The server's copy is a list of keys and values that it does not read. In one exchange the page
//! sends those that it has changed, and gets all that have changed since the version that it knows.

use crate::code::{CodeError, Reader, Writer};

/// Where a [`Question`] is posted, relative to the server's root.
pub const ROUTE: &str = "api/history";
/// The server's cookie counts only beside this header, which a page of another origin cannot send unasked.
pub const HEADER: &str = "dial2048-history";
/// Both messages begin with this, so that a network's sign-in page is not taken for an answer.
const TITLE: &str = "2048 Dial history 1";

/// A key of the page's storage, and its value.
pub type Entry = (String, String);

/// What a page asks for, beyond exchanging entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wish {
    /// Nothing more.
    #[default]
    Exchange,
    /// To keep a copy again.
    TurnOn,
    /// To erase the copy, and keep none.
    TurnOff,
    /// An [`Invitation`] to the game at the address in [`Question::detail`].
    Invite,
    /// The same, after signing out every other device.
    SignOutOthers,
    /// To belong to the history whose code is in [`Question::detail`].
    Join,
}

const WISHES: [Wish; 6] =
    [Wish::Exchange, Wish::TurnOn, Wish::TurnOff, Wish::Invite, Wish::SignOutOthers, Wish::Join];

/// How things stand on the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// It does not know this browser.
    #[default]
    Stranger,
    /// It has just set its cookie. It takes no entry until that comes back, so a browser that blocks
    /// the cookie leaves no copy behind.
    Welcomed,
    /// It keeps a copy.
    Kept,
    /// The player has turned the copy off.
    Off,
    /// The host has turned all copies off.
    Unavailable,
    /// This copy has no room for the entries.
    CopyFull,
    /// The server has none.
    ServerFull,
    /// Too many copies have been begun from this address.
    TooMany,
    /// What was typed is no code.
    BadCode,
    /// No history has that code.
    UnknownCode,
    /// This browser belongs to that history already.
    OwnCode,
}

const STATUSES: [Status; 11] = {
    use Status::*;
    [
        Stranger,
        Welcomed,
        Kept,
        Off,
        Unavailable,
        CopyFull,
        ServerFull,
        TooMany,
        BadCode,
        UnknownCode,
        OwnCode,
    ]
};

/// From the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// What it asks for.
    pub wish: Wish,
    /// What that wish needs.
    pub detail: String,
    /// Whether a browser that the server does not know should get a history.
    pub may_begin: bool,
    /// The version of the copy that the page knows, or 0.
    pub since: u64,
    /// The page's tokens. The server lets the history use their names, and stores none of them.
    pub tokens: Vec<String>,
    /// The server takes none of these if another device has changed one of them `since`.
    pub entries: Vec<Entry>,
    /// Whether it takes none if anything at all has changed.
    pub needs_latest: bool,
}

/// From the server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// How things stand.
    pub status: Status,
    /// As in the question, or 0 if this copy has never had that version.
    pub since: u64,
    /// The version up to which the entries go, or 0 if there is no copy.
    pub version: u64,
    /// Whether there are later versions, which did not fit.
    pub has_more: bool,
    /// Those that have changed between the two versions, the question's own among them.
    pub entries: Vec<Entry>,
    /// If it was asked for.
    pub invitation: Option<Invitation>,
}

/// Three ways for another device to join a history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    /// To open.
    pub link: String,
    /// To type.
    pub code: String,
    /// The `viewBox` of the link's QR code.
    pub qr_box: String,
    /// The SVG path of its dark squares.
    pub qr_path: String,
}

impl Question {
    /// As it is sent.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = begin(self.wish as u8, self.since, self.may_begin, &self.entries);
        out.text(&self.detail);
        out.list(&self.tokens, |out, token| out.text(token));
        out.flags(&[self.needs_latest]);
        out.0
    }

    /// The way back. Whatever a later release adds at the end is ignored.
    pub fn decode(bytes: &[u8]) -> Result<Self, CodeError> {
        let reader = &mut Reader(bytes);
        let (wish, since, may_begin, entries) = read_beginning(reader, &WISHES)?;
        let (detail, tokens) = (reader.text()?, reader.list(Reader::text)?);
        let [needs_latest] = reader.flags()?;
        Ok(Self { wish, detail, may_begin, since, tokens, entries, needs_latest })
    }
}

impl Answer {
    /// One that says only how things stand.
    pub fn of(status: Status) -> Self {
        Self { status, ..Self::default() }
    }

    /// As it is sent.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = begin(self.status as u8, self.since, self.has_more, &self.entries);
        out.number(self.version);
        out.option(self.invitation.as_ref(), |out, it| {
            [&it.link, &it.code, &it.qr_box, &it.qr_path].into_iter().for_each(|it| out.text(it));
        });
        out.0
    }

    /// The way back. Whatever a later release adds at the end is ignored.
    pub fn decode(bytes: &[u8]) -> Result<Self, CodeError> {
        let reader = &mut Reader(bytes);
        let (status, since, has_more, entries) = read_beginning(reader, &STATUSES)?;
        let version = reader.number()?;
        let invitation = reader.option(|reader| {
            let (link, code) = (reader.text()?, reader.text()?);
            Ok(Invitation { link, code, qr_box: reader.text()?, qr_path: reader.text()? })
        })?;
        Ok(Self { status, since, version, has_more, entries, invitation })
    }
}

fn begin(choice: u8, since: u64, flag: bool, entries: &[Entry]) -> Writer {
    let mut out = Writer::default();
    out.text(TITLE);
    out.byte(choice);
    out.number(since);
    out.flags(&[flag]);
    out.list(entries, |out, (key, value)| {
        out.text(key);
        out.text(value);
    });
    out
}

fn read_beginning<T: Copy>(
    reader: &mut Reader,
    choices: &[T],
) -> Result<(T, u64, bool, Vec<Entry>), CodeError> {
    if reader.text()? != TITLE {
        return Err(CodeError::Damaged);
    }
    let (choice, since, [flag]) = (reader.choice(choices)?, reader.number()?, reader.flags()?);
    Ok((choice, since, flag, reader.list(|reader| Ok((reader.text()?, reader.text()?)))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wish_and_status_comes_back_as_it_was_sent_and_no_part_of_one_does() {
        let entries = vec![("v4:player:李\n".to_owned(), "abc".to_owned())];
        for wish in WISHES {
            let (entries, tokens) = (entries.clone(), vec!["secret".to_owned()]);
            let question = Question { wish, since: 7, entries, tokens, ..Question::default() };
            assert_eq!(Question::decode(&question.encode()), Ok(question));
        }
        for status in STATUSES {
            let (entries, invitation) = (entries.clone(), Some(Invitation::default()));
            let answer = Answer { version: 9, entries, invitation, ..Answer::of(status) };
            let bytes = answer.encode();
            assert!((0..bytes.len()).all(|length| Answer::decode(&bytes[..length]).is_err()));
            assert_eq!(Answer::decode(&bytes), Ok(answer));
        }
    }
}
