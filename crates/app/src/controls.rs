//! The buttons and fields of index.html and app.html, and the message that each one sends.

use dial2048_board::Key;
use dial2048_core::rules::{Direction, Level, RuleSet, Size};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::msg::Msg;
use crate::page::Page;
use crate::parts::library::Tab;
use crate::parts::{
    backups, calendar, coach_game, contests, editor, history, library, players, preferences,
    replay, sharing,
};
use crate::session::Action;

/// The directions, in the order in which a row of buttons has them.
pub const WAYS: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

/// A button, by its `name` or else its `id`. Buttons of one name mean the same. One that only
/// opens a [`Page`] goes by the page's name, and is not listed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant is named after its element")]
pub enum Button {
    MoveUp,
    MoveRight,
    MoveDown,
    MoveLeft,
    Undo,
    Redo,
    Hint,
    NewGame,
    Daily,
    BringBack,
    KeepGoing,
    EndGame,
    Reopen,
    Post,
    NewAttempt,
    NotARename,
    ChoosePlayer,
    RenamePlayer,
    RemovePlayer,
    AddPlayer,
    Confirm,
    Share,
    SendBack,
    Copy,
    Autoplay,
    RaceCoach,
    WatchCoach,
    Review,
    Explore,
    Puzzles,
    Choose,
    Way,
    Help,
    SetUp,
    Cell,
    PutTile,
    ClearBoard,
    AskCoach,
    PlayPosition,
    SharePosition,
    TakeOver,
    Unveil,
    Challenge,
    CloseReplay,
    ProgressTab,
    TopTenTab,
    GamesTab,
    Retry,
    Resume,
    Watch,
    Delete,
    Undelete,
    Record,
    WatchRecord,
    DeleteRecord,
    Export,
    CopyBackup,
    ImportText,
    BringGames,
    OtherDevice,
    SignOutOthers,
    JoinDevice,
    Day,
    PreviousWeek,
    NextWeek,
    PlayContest,
    ShareContest,
    PractiseContest,
    Dismiss,
    #[strum(serialize = "sheet-back")]
    DialogBack,
    Close,
}

/// A field, by its `name` or else its `id`. The fields of settings go by the settings' own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant is named after its element")]
pub enum Field {
    Difficulty,
    Scrub,
    Rules,
    Size,
    Player,
    TableRules,
    TableSize,
    BackupText,
    KeepCopy,
    TypedCode,
    ContestName,
    NewPlayer,
    EditorRules,
    EditorSize,
}

impl Msg {
    /// The button of this name was pressed. `row` counts only for buttons in a list.
    pub fn from_click(name: &str, row: usize) -> Option<Self> {
        match name.parse() {
            Ok(button) => Some(Self::from_button(button, row)),
            Err(_) => name.parse::<Page>().ok().map(Self::Show),
        }
    }

    /// What `button` means.
    pub fn from_button(button: Button, row: usize) -> Self {
        match button {
            Button::MoveUp => Self::Key(Key::Move(Direction::Up)),
            Button::MoveRight => Self::Key(Key::Move(Direction::Right)),
            Button::MoveDown => Self::Key(Key::Move(Direction::Down)),
            Button::MoveLeft => Self::Key(Key::Move(Direction::Left)),
            Button::Undo => Self::Key(Key::Undo),
            Button::Redo => Self::Key(Key::Redo),
            Button::Hint => Self::Key(Key::Hint),
            Button::NewGame => Self::NewGame,
            Button::Daily => Self::Contests(contests::Msg::OpenDaily),
            Button::BringBack => Self::BringBack,
            Button::KeepGoing => Self::Play(Action::KeepGoing),
            Button::EndGame => Self::Play(Action::EndGame),
            Button::Reopen => Self::Play(Action::Reopen),
            Button::Post => Self::Post,
            Button::NewAttempt => Self::NewAttempt,
            Button::NotARename => Self::Players(players::Msg::NotARename),
            Button::RenamePlayer => Self::Players(players::Msg::Rename(row)),
            Button::ChoosePlayer => Self::Players(players::Msg::Choose(row)),
            Button::RemovePlayer => Self::Players(players::Msg::Remove(row)),
            Button::AddPlayer => Self::Players(players::Msg::Submit),
            Button::Confirm => Self::Confirm,
            Button::Share => Self::Sharing(sharing::Msg::Share),
            Button::SendBack => Self::Sharing(sharing::Msg::SendBack),
            Button::Copy => Self::Sharing(sharing::Msg::Copy),
            Button::Autoplay => Self::Autoplay,
            Button::RaceCoach => Self::CoachGame(coach_game::Msg::Race),
            Button::WatchCoach => Self::CoachGame(coach_game::Msg::Watch),
            Button::Review => Self::Review,
            Button::Explore => Self::Explore,
            Button::Puzzles => Self::Puzzles,
            Button::Choose => Self::Choose(row),
            Button::Way => Self::Key(Key::Move(WAYS[row % WAYS.len()])),
            Button::Help => Self::HowToPlay,
            Button::SetUp => Self::Editor(editor::Msg::Open),
            Button::Cell => Self::Editor(editor::Msg::Select(row)),
            Button::PutTile => Self::Editor(editor::Msg::Place(row as u8)),
            Button::ClearBoard => Self::Editor(editor::Msg::Clear),
            Button::AskCoach => Self::Editor(editor::Msg::AskCoach),
            Button::PlayPosition => Self::Editor(editor::Msg::Play),
            Button::SharePosition => Self::Editor(editor::Msg::Share),
            Button::TakeOver => Self::TakeOver,
            Button::Unveil => Self::Replay(replay::Msg::Unveil),
            Button::Challenge => Self::Replay(replay::Msg::Challenge),
            Button::CloseReplay => Self::Back,
            Button::ProgressTab => Self::Library(library::Msg::ShowTab(Tab::Progress)),
            Button::TopTenTab => Self::Library(library::Msg::ShowTab(Tab::TopTen)),
            Button::GamesTab => Self::Library(library::Msg::ShowTab(Tab::Games)),
            Button::Retry => Self::Library(library::Msg::Retry),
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
            Button::BringGames => Self::Backups(backups::Msg::BringGames),
            Button::OtherDevice => Self::History(history::Msg::Invite),
            Button::SignOutOthers => Self::History(history::Msg::SignOutOthers),
            Button::JoinDevice => Self::History(history::Msg::Join),
            Button::Day => Self::Calendar(calendar::Msg::OpenDay(row)),
            Button::PreviousWeek => Self::Calendar(calendar::Msg::PreviousWeek),
            Button::NextWeek => Self::Calendar(calendar::Msg::NextWeek),
            Button::PlayContest => Self::Contests(contests::Msg::OpenNamed),
            Button::ShareContest => Self::Contests(contests::Msg::ShareNamed),
            Button::PractiseContest => Self::Contests(contests::Msg::Practise),

            Button::Dismiss => Self::DismissNotice,
            Button::DialogBack => Self::PreviousPage,
            Button::Close => Self::CloseDialog,
        }
    }

    /// The field of this name has a new value. One that is no [`Field`] is a setting's.
    pub fn from_field(name: &str, value: String) -> Option<Self> {
        let Ok(field) = name.parse() else {
            return Some(Self::Preferences(preferences::Msg::Set(name.to_owned(), value)));
        };
        let rules = RuleSet::from_name(&value);
        let size = value.parse().ok().and_then(Size::new);
        Some(match field {
            Field::Difficulty => Self::Play(Action::SetLevel(Level::new(value.parse().ok()?)?)),
            Field::Scrub => Self::Replay(replay::Msg::Seek(value.parse().ok()?)),
            Field::Rules => Self::ChooseRules(rules?),
            Field::Size => Self::ChooseSize(size?),
            Field::Player => Self::Players(players::Msg::TypeOnResult(value)),
            Field::TableRules => Self::Library(library::Msg::ShowRules(rules?)),
            Field::TableSize => Self::Library(library::Msg::ShowSize(size?)),
            Field::BackupText => Self::Backups(backups::Msg::Paste(value)),
            Field::KeepCopy => Self::History(history::Msg::Turn(value == "true")),
            Field::TypedCode => Self::History(history::Msg::TypeCode(value)),
            Field::ContestName => Self::Contests(contests::Msg::TypeName(value)),
            Field::NewPlayer => Self::Players(players::Msg::TypeName(value)),
            Field::EditorRules => Self::Editor(editor::Msg::SetRules(rules?)),
            Field::EditorSize => Self::Editor(editor::Msg::Resize(size?)),
        })
    }
}
