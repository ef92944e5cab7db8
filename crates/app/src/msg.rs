//! Everything that can happen.

use dial2048_board::Key;
use dial2048_coach::protocol::Answer;
use dial2048_core::history::{self, Wish};
use dial2048_core::rules::Direction;
use dial2048_store::BackupError;
use strum::VariantArray;

use crate::controls::{Button, Field};
use crate::effect::Timer;
use crate::page::Page;
use crate::parts::{editor, posting::Reply, standings::Reading};
use crate::words::Words;

/// Something that the player or the browser has done.
#[derive(Clone, Debug)]
pub enum Msg {
    /// A key, or the swipe that stands for it. What it does depends on what is on the board.
    Key(Key),
    /// An arrow key that is repeating because it is held down.
    HeldMove(Direction),
    /// A key in the editor of positions.
    Editor(editor::Msg),
    /// A button, and its row if it is in a list.
    Click(Button, usize),
    /// The button that opens this page of the dialog.
    Show(Page),
    /// A field has a new value.
    Fill(Field, String),
    /// The setting of this name has a new value.
    Set(String, String),
    /// The player has left the field for their name.
    LeaveName,
    /// Closes whatever is on top: a page of the dialog, a screen over the game, or a game taken over from one.
    Back,
    /// Closes the dialog, whichever page it shows.
    CloseDialog,
    /// The opening's log: what the player did before the app arrived.
    TakeIn(String),
    /// The fragment of the page's address.
    OpenLink(String),
    /// The text of the backup that the player picked, or why it could not be read.
    Import(Result<String, BackupError>),
    /// What the clipboard holds, if it could be read.
    Pasted(Option<String>),

    /// Whether the clipboard has taken a link or a backup.
    Copied(bool),
    /// The words of a language, if they could be fetched.
    WordsLoaded(Option<Words>),
    /// The solver's module has arrived, or could not be fetched.
    SolverLoaded(bool),
    /// The coach's answer to the query with this id.
    Answer(u32, Answer),
    /// The coach's worker could not start, or has thrown.
    CoachFailed,
    /// The server's answer to a post.
    Replied(Reply),
    /// What it has said about a table.
    TableRead(Reading),
    /// The player has followed a link to the standings, and the server did not answer.
    StandingsUnreachable,
    /// What was asked about the history and from which version, and the answer if the server could be reached.
    HistoryAnswered(Wish, u64, Option<Box<history::Answer>>),

    /// The page has been hidden, and may be killed without further warning; or it is back.
    VisibilityChanged,
    /// The network is back.
    Online,
    /// Another tab wrote at this key. With none, anything may have changed.
    StorageChanged(Option<String>),
    /// A timer has run out.
    Tick(Timer),
}

impl Msg {
    /// The button of this name was pressed.
    pub fn from_click(name: &str, row: usize) -> Option<Self> {
        named(name).map(|button| Self::Click(button, row)).or(named(name).map(Self::Show))
    }

    /// The field of this name has a new value. One that is no [`Field`] is a setting's.
    pub fn from_field(name: &str, value: String) -> Self {
        match named(name) {
            Some(field) => Self::Fill(field, value),
            None => Self::Set(name.to_owned(), value),
        }
    }

    /// Whether it can come while the player is still typing a name.
    pub(crate) const fn leaves_typing_alone(&self) -> bool {
        matches!(
            self,
            Self::Fill(Field::Player, _)
                | Self::Copied(_)
                | Self::WordsLoaded(_)
                | Self::SolverLoaded(_)
                | Self::Answer(..)
                | Self::CoachFailed
                | Self::Replied(_)
                | Self::TableRead(_)
                | Self::StandingsUnreachable
                | Self::HistoryAnswered(..)
                | Self::Online
                | Self::StorageChanged(_)
                | Self::Tick(_)
        )
    }
}

/// The variant that has this name in the markup.
fn named<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&variant| variant.into() == name)
}
