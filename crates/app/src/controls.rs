//! The buttons and fields of index.html and app.html, and what each one does.

use dial2048_board::Key;
use dial2048_core::contest::Contest;
use dial2048_core::game::Mode;
use dial2048_core::history::Wish;
use dial2048_core::rules::{Direction, Level, RuleSet, Size};
use strum::{IntoStaticStr, VariantArray};

use crate::app::{App, WayBack};
use crate::effect::Effect;
use crate::ids::Id;
use crate::offer::Offer;
use crate::parts::library::Lists;
use crate::parts::{contests, editor, history, new_game, players, puzzles::Set, sharing};
use crate::request::{self, Request};
use crate::screens::OnBoard;
use crate::session::Action;
use crate::words::Phrase;

/// The directions, in the order in which a row of buttons has them.
pub const WAYS: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Down, Direction::Right];

/// A button, by its `name` or else its `id`. Buttons of one name mean the same. One that only
/// opens a [`Page`](crate::Page) goes by the page's name, and is not listed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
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

impl App {
    /// What `button` asks for. `None` if that is nothing, as when its screen is not open.
    pub(crate) fn click(&mut self, button: Button, row: usize) -> Option<Vec<Request>> {
        use Button::*;
        let (mode, is_own) = (self.mode(), self.screens.shows_own_game());
        let (session, screens, cx) = (&self.session, &mut self.screens, &mut self.cx);
        Some(match button {
            MoveUp => self.press(Key::Move(Direction::Up)),
            MoveRight => self.press(Key::Move(Direction::Right)),
            MoveDown => self.press(Key::Move(Direction::Down)),
            MoveLeft => self.press(Key::Move(Direction::Left)),
            Way => self.press(Key::Move(WAYS[row % WAYS.len()])),
            Undo => self.press(Key::Undo),
            Redo => self.press(Key::Redo),
            Hint => self.press(Key::Hint),

            // The player's own game
            KeepGoing | EndGame | Reopen | Autoplay if !is_own => return None,
            KeepGoing => vec![Request::Play(Action::KeepGoing)],
            EndGame if session.is_begun_attempt() && !session.allows_help() => {
                vec![Request::Play(Action::EndGame).after_asking(Phrase::EndsAttempt, Phrase::End)]
            }
            EndGame => vec![Request::Play(Action::EndGame)],
            Reopen => vec![Request::Play(Action::Reopen)],
            Autoplay => self.coaching.ask_for(request::Help::Autoplay, session, cx),
            Post => vec![Request::Post],
            NewAttempt => vec![Request::NewAttempt],

            // Another game
            NewGame => vec![new_game::like(mode, is_own, session, cx)],
            BringBack => match self.way_back() {
                Some(WayBack::Attempt(attempt)) => vec![Request::Resume(attempt.id)],
                _ => vec![Request::BringBack],
            },
            Daily => contests::enter(Contest::daily(cx.today()), cx),
            Day => contests::enter(Contest::daily(*self.calendar.week(cx.today()).get(row)?), cx),
            PlayContest => contests::enter(contests::named(&self.contest_name, cx)?, cx),
            PractiseContest => {
                vec![Request::CloseDialog, Request::Start(contests::again(session, cx))]
            }
            RaceCoach => vec![self.coach_game.race(session, cx)?],
            Challenge => match screens.on_board() {
                OnBoard::Replay(it) if it.is_coachs() => vec![self.coach_game.race(session, cx)?],
                OnBoard::Replay(replay) => replay.challenge(session, cx),
                _ => return None,
            },
            TakeOver => match screens.on_board() {
                OnBoard::Game | OnBoard::Puzzles(_) | OnBoard::Tutorial(_) => return None,
                OnBoard::Study(study) => study.take_over(session, cx),
                OnBoard::Replay(replay) => replay.take_over(session, cx),
                OnBoard::Review(review) => review.take_over(session, cx),
            },

            // Over the game
            WatchCoach => vec![self.coach_game.watch(session)?],
            Unveil => match screens.on_board() {
                OnBoard::Replay(replay) => vec![replay.ask_to_unveil(cx)?],
                _ => return None,
            },
            Review => vec![Request::Review],
            Explore => screens.review()?.explore(),
            Puzzles => vec![Request::CloseDialog, Request::Puzzles(Set::today(session, cx))],
            Choose => match screens.on_board_mut() {
                OnBoard::Puzzles(puzzles) => puzzles.choose(row, cx),
                OnBoard::Review(review) => review.choose(row, cx),
                _ => return None,
            },
            Help => vec![Request::CloseDialog, Request::HowToPlay],
            CloseReplay => vec![Request::Back],

            // Sharing and backups
            Share => sharing::share(screens, session, cx),
            SendBack => vec![sharing::send_back(screens.replay()?, session, cx)?],
            ShareContest => vec![Request::Share(Offer::of_contest(
                &contests::named(&self.contest_name, cx)?,
                cx,
            ))],
            Export => vec![Request::Export],
            CopyBackup => vec![Request::CopyBackup],
            ImportText => vec![Request::Import(Ok(screens.library()?.backup_text.clone()))],
            Copy => {
                let Offer { line, link, .. } = screens.offer()?;
                cx.effect(Effect::Copy(format!("{line}\n{link}")));
                return None;
            }
            BringGames => {
                cx.effect(Effect::Paste);
                return None;
            }
            OtherDevice => self.history.invite(),
            SignOutOthers => vec![history::ask(Wish::SignOutOthers)],
            JoinDevice => vec![Request::AskServer(Wish::Join, self.history.typed_code.clone())],

            // The pages of the dialog
            ProgressTab | TopTenTab | GamesTab | Retry | Resume | Watch | Delete | Undelete
            | Record | WatchRecord | DeleteRecord => {
                screens.library_mut()?.click(button, row, session, cx)?
            }
            PreviousWeek | NextWeek => {
                self.calendar.turn(if button == NextWeek { 7 } else { -7 }, cx.today());
                return None;
            }
            ChoosePlayer | RenamePlayer | RemovePlayer | AddPlayer | NotARename => {
                self.players.click(button, row, screens.page(), session, cx)?
            }
            SetUp => {
                // Over a game that is being explored, the editor opens with the position on show.
                if let Some(study) = screens.study().filter(|it| it.reviewed().is_some()) {
                    self.editor.copy(study.shown());
                }
                self.editor.update(editor::Msg::Open, session, cx)
            }
            Cell => self.editor.update(editor::Msg::Select(row), session, cx),
            PutTile => self.editor.update(editor::Msg::Place(row as u8), session, cx),
            ClearBoard => self.editor.update(editor::Msg::Clear, session, cx),
            AskCoach => self.editor.update(editor::Msg::AskCoach, session, cx),
            PlayPosition => self.editor.update(editor::Msg::Play, session, cx),
            SharePosition => self.editor.update(editor::Msg::Share, session, cx),
            Confirm => vec![Request::CloseDialog, screens.take_confirmation()?.then],
            DialogBack => vec![Request::PreviousPage],
            Close => vec![Request::CloseDialog],
            Dismiss => {
                cx.notices.dismiss();
                let is_in_dialog = screens.page().is_some();
                vec![Request::Focus(if is_in_dialog { Id::DialogTitle } else { Id::Board })]
            }
        })
    }

    /// The same for a field's new value.
    pub(crate) fn fill(&mut self, field: Field, value: String) -> Option<Vec<Request>> {
        let mode = self.mode();
        let (session, screens, cx) = (&self.session, &mut self.screens, &mut self.cx);
        let (rules, size) = (RuleSet::from_name(&value), value.parse().ok().and_then(Size::new));
        let level = value.parse().ok().and_then(Level::new);
        match field {
            Field::Difficulty => match screens.on_board_mut() {
                OnBoard::Game => return Some(vec![Request::Play(Action::SetLevel(level?))]),
                OnBoard::Tutorial(tutorial) => tutorial.set_level(level?),
                _ => {}
            },
            Field::Scrub => match (screens.on_board_mut(), value.parse().ok()?) {
                (OnBoard::Replay(replay), to) if !replay.is_veiled => return Some(replay.seek(to)),
                (OnBoard::Study(study), to) => return Some(study.seek(to)),
                _ => {}
            },
            Field::Rules | Field::Size => {
                return Some(vec![new_game::turn_to(changed(mode, rules, size)?, session, cx)]);
            }
            Field::TableRules | Field::TableSize => {
                let lists = &mut screens.library_mut()?.lists;
                *lists = Lists::read(changed(lists.mode, rules, size)?, session);
            }
            Field::EditorRules => {
                return Some(self.editor.update(editor::Msg::SetRules(rules?), session, cx));
            }
            Field::EditorSize => {
                return Some(self.editor.update(editor::Msg::Resize(size?), session, cx));
            }
            Field::KeepCopy => return Some(vec![self.history.turn(value == "true")]),
            Field::Player => self.players.draft = Some(players::checked(value, cx)),
            Field::NewPlayer => self.players.typed = players::checked(value, cx),
            Field::BackupText => screens.library_mut()?.backup_text = value,
            Field::TypedCode => self.history.typed_code = value,
            Field::ContestName => self.contest_name = value,
        }
        None
    }
}

/// `mode` with whichever of the two a field has named.
fn changed(mode: Mode, rules: Option<RuleSet>, size: Option<Size>) -> Option<Mode> {
    rules.map(|rules| Mode { rules, ..mode }).or(size.map(|size| Mode { size, ..mode }))
}
