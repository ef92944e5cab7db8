//! Everything that can happen, and what each control of index.html means.

use dial2048_coach::protocol::Advice;

use super::effect::Timer;
use super::parts::sheet::Sheet;
use super::parts::{
    backups, calendar, coaching, contests, library, posting, preferences, replay, session, sharing,
};
use super::view::{Button, Field};
use dial2048_board::Key;
use dial2048_core::rules::{Direction, Level, RuleSet, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// A key, or the swipe or button that stands for it. What it does depends on what the board shows.
    Key(Key),
    /// An arrow key that is repeating because it is held down.
    HeldMove(Direction),

    // For one part
    Session(session::Msg),
    Replay(replay::Msg),
    Coaching(coaching::Msg),
    Library(library::Msg),
    Backups(backups::Msg),
    Contests(contests::Msg),
    Calendar(calendar::Msg),
    Posting(posting::Msg),
    Sharing(sharing::Msg),
    Preferences(preferences::Msg),

    // From one part to another
    NewGame(Option<RuleSet>, Option<Size>),
    BringBack,
    TakeOver,
    Challenge,
    Review,
    /// The mistake in this row of the review.
    OpenMistake(usize),
    /// The Daily in this row of the calendar.
    OpenDay(usize),
    Share,
    SendBack,
    ShareContest,
    Advice(u32, Advice),

    // The page
    /// The fragment of the page's address.
    OpenLink(String),
    Show(Option<Sheet>),
    ShowParentSheet,
    /// Closes whatever is on top: the dialog, a lesson or a replay.
    Back,
    DismissNotice,
    /// The page has been hidden, and may be killed without further warning; or it is back.
    VisibilityChanged,
    /// Another tab wrote something.
    StorageChanged,
    Tick(Timer),
}

impl Msg {
    /// `row` counts only for buttons in a list.
    pub fn from_button(button: Button, row: usize) -> Self {
        match button {
            Button::MoveUp => Self::Key(Key::Move(Direction::Up)),
            Button::MoveRight => Self::Key(Key::Move(Direction::Right)),
            Button::MoveDown => Self::Key(Key::Move(Direction::Down)),
            Button::MoveLeft => Self::Key(Key::Move(Direction::Left)),
            Button::Undo => Self::Key(Key::Undo),
            Button::Redo => Self::Key(Key::Redo),
            Button::Hint => Self::Key(Key::Hint),
            Button::NewGame => Self::NewGame(None, None),
            Button::Daily => Self::Contests(contests::Msg::OpenDaily),
            Button::BringBack => Self::BringBack,
            Button::KeepGoing => Self::Session(session::Msg::KeepGoing),
            Button::EndGame => Self::Session(session::Msg::End),
            Button::Reopen => Self::Session(session::Msg::Reopen),
            Button::Post => Self::Posting(posting::Msg::Post),
            Button::Share => Self::Share,
            Button::SendBack => Self::SendBack,
            Button::Copy => Self::Sharing(sharing::Msg::Copy),
            Button::Autoplay => Self::Coaching(coaching::Msg::ToggleAutoplay),
            Button::Review => Self::Review,
            Button::Mistake => Self::OpenMistake(row),
            Button::TakeOver => Self::TakeOver,
            Button::Unveil => Self::Replay(replay::Msg::Unveil),
            Button::Challenge => Self::Challenge,
            Button::CloseReplay => Self::Back,
            Button::Resume => Self::Library(library::Msg::Resume(row)),
            Button::Watch => Self::Library(library::Msg::Watch(row)),
            Button::Delete => Self::Library(library::Msg::Delete(row)),
            Button::Undelete => Self::Library(library::Msg::Undelete),
            Button::Record => Self::Library(library::Msg::OpenRecord(row)),
            Button::WatchRecord => Self::Library(library::Msg::WatchRecord),
            Button::DeleteRecord => Self::Library(library::Msg::DeleteRecord),
            Button::Export => Self::Backups(backups::Msg::Export),
            Button::CopyBackup => Self::Backups(backups::Msg::CopyAsText),
            Button::ImportText => Self::Backups(backups::Msg::ImportPasted),
            Button::Day => Self::OpenDay(row),
            Button::PreviousMonth => Self::Calendar(calendar::Msg::PreviousMonth),
            Button::NextMonth => Self::Calendar(calendar::Msg::NextMonth),
            Button::PlayContest => Self::Contests(contests::Msg::OpenNamed),
            Button::ShareContest => Self::ShareContest,
            Button::PractiseContest => Self::Contests(contests::Msg::Practise),
            Button::GuestAttempt => Self::Contests(contests::Msg::OpenForGuest),
            Button::Dismiss => Self::DismissNotice,
            Button::Menu => Self::Show(Some(Sheet::Menu)),
            Button::SheetBack => Self::ShowParentSheet,
            Button::Games => Self::Show(Some(Sheet::Games)),
            Button::Progress => Self::Show(Some(Sheet::Progress)),
            Button::Contests => Self::Show(Some(Sheet::Contests)),
            Button::Settings => Self::Show(Some(Sheet::Settings)),
            Button::Help => Self::Show(Some(Sheet::Help)),
            Button::Close => Self::Show(None),
        }
    }

    /// The field of this name has a new value. One that is no [`Field`] is a setting's.
    pub fn from_field(name: &str, value: String) -> Option<Self> {
        let Ok(field) = name.parse() else {
            return Some(Self::Preferences(preferences::Msg::Set(name.to_owned(), value)));
        };
        let (rules, size) = (RuleSet::from_name(&value), value.parse().ok().and_then(Size::new));
        Some(match field {
            Field::Difficulty => {
                Self::Session(session::Msg::SetLevel(Level::new(value.parse().ok()?)?))
            }
            Field::Scrub => Self::Replay(replay::Msg::Seek(value.parse().ok()?)),
            Field::Rules => Self::NewGame(Some(rules?), None),
            Field::Size => Self::NewGame(None, Some(size?)),
            Field::Player => Self::Session(session::Msg::Rename(value)),
            Field::TableRules => Self::Library(library::Msg::ShowRules(rules?)),
            Field::TableSize => Self::Library(library::Msg::ShowSize(size?)),
            Field::RecordName => Self::Library(library::Msg::RenameRecord(value)),
            Field::BackupText => Self::Backups(backups::Msg::Paste(value)),
            Field::ContestName => Self::Contests(contests::Msg::TypeName(value)),
            Field::Guest => Self::Contests(contests::Msg::TypeGuest(value)),
        })
    }
}
