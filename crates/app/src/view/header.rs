//! The top line: which game this is, who is playing, and the ways back, to the puzzles and to the Daily.

use dial2048_core::contest::Contest;
use dial2048_core::game::Mode;
use dial2048_kit::View;

use super::panel::Posting;
use crate::app::{App, WayBack};
use crate::ids::Id;
use crate::parts::calendar::Played;
use crate::parts::puzzles::Set;
use crate::screens::OnBoard;
use crate::words::{Phrase, Words, isolated};

pub struct Header<'a> {
    /// The second part is in the accent's colour.
    title: [String; 2],
    badge: Option<&'a str>,
    /// Whether storage is refusing what the page writes.
    is_unsaved: bool,
    can_go_back: bool,
    /// The menu would act on a game that the tutorial hides.
    has_menu: bool,
    /// Who is playing, where there are several.
    player: Option<String>,
    daily: Played,
    offers_daily: bool,
    offers_puzzles: bool,
    /// Beside a result, whether today's are still to solve.
    has_puzzles_left: bool,
}

impl<'a> Header<'a> {
    pub fn of(app: &'a App) -> Self {
        let words = app.words();
        let (title, badge) = match app.screens.on_board() {
            OnBoard::Game => {
                let saved = app.session.saved();
                (title(saved.label.contest.as_ref(), app), words.status(saved.status()))
            }
            OnBoard::Replay(replay) => (
                title(replay.recording().contest.as_ref(), app),
                (!replay.is_invitation()).then(|| words.get(Phrase::Replay)),
            ),
            OnBoard::Study(study) if study.reviewed().is_none() => {
                (title(None, app), Some(words.get(Phrase::Position)))
            }
            OnBoard::Study(_) => (counted(Phrase::Explore, None, words), None),
            OnBoard::Tutorial(it) => (counted(Phrase::Help, Some(it.place()), words), None),
            OnBoard::Review(review) => (counted(Phrase::Review, review.place(), words), None),
            OnBoard::Puzzles(puzzles) => (puzzles_title(puzzles.set(), app), None),
        };
        let (players, today) = (app.session.store.players(), app.cx.today());
        let can_go_back = !app.screens.shows_own_game() || app.screens.taken_over_from().is_some();
        Self {
            title,
            badge,
            is_unsaved: app.session.store.has_unwritten(),
            can_go_back,
            has_menu: !matches!(app.screens.on_board(), OnBoard::Tutorial(_)),
            player: players.are_several().then(|| words.player(&players.get(app.session.player()))),
            daily: Played::daily(today, &app.session),
            offers_daily: !can_go_back && !is_in_todays_daily(app),
            offers_puzzles: !can_go_back && app.session.allows_help() && has_room_for_puzzles(app),
            has_puzzles_left: app.session.game().state().is_finished()
                && !app.session.store.five(today, app.session.player()).is_done(),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.text(Id::Mode, &self.title[0]);
        view.text(Id::ModeDetail, &self.title[1]);
        view.optional_text(Id::Badge, self.badge);
        view.visible(Id::NotSaved, self.is_unsaved);
        view.visible(Id::CloseReplay, self.can_go_back);
        view.visible(Id::Menu, self.has_menu);
        view.visible(Id::Who, self.player.is_some());
        view.optional_text(Id::WhoName, self.player.as_deref());
        let playing =
            self.player.as_ref().map(|name| words.fill(Phrase::NowPlaying, &[("n", name)]));
        view.optional_attribute(Id::Who, "aria-label", playing.as_deref());
        view.visible(Id::Puzzles, self.offers_puzzles);
        view.flag(Id::Puzzles, "data-beckons", self.has_puzzles_left);
        view.visible(Id::Daily, self.offers_daily);
        view.attribute(Id::Daily, "data-daily", self.daily.into());
        view.text(Id::DailyState, words.named("daily", self.daily.into()));
    }
}

fn is_in_todays_daily(app: &App) -> bool {
    let label = &app.session.saved().label;
    !label.is_practice() && label.contest.as_ref().and_then(Contest::date) == Some(app.cx.today())
}

/// To keep the screen calm, Puzzles moves to the menu just after New, and where posting crowds a result.
pub fn has_room_for_puzzles(app: &App) -> bool {
    if !app.session.game().state().is_finished() {
        return app.turned_on.is_none() || !matches!(app.way_back(), Some(WayBack::LastGame));
    }
    let posting = Posting::of(app);
    !posting.asks_for_name && (!posting.tells_place || is_in_todays_daily(app))
}

/// "Review 1/3"
fn counted(name: Phrase, place: Option<(usize, usize)>, words: &Words) -> [String; 2] {
    let place = place.filter(|&(_, count)| count > 1).map(|(nth, count)| format!("{nth}/{count}"));
    [words.get(name).to_owned(), place.unwrap_or_default()]
}

fn puzzles_title(set: &Set, app: &App) -> [String; 2] {
    let words = app.words();
    match set {
        Set::Five(date, _) => [words.get(Phrase::Puzzles).to_owned(), words.day(*date, *date)],
        Set::Run(_) => counted(Phrase::PuzzleRun, None, words),
        Set::Given(_) => counted(Phrase::Puzzle, None, words),
        Set::Retry(all, place) => {
            counted(Phrase::YourMistakes, Some((place + 1, all.len())), words)
        }
    }
}

/// The contest, or else the rules and the size. The default game goes by the name of the whole.
fn title(contest: Option<&Contest>, app: &App) -> [String; 2] {
    let (words, mode) = (app.words(), app.shown().game.setup().mode());
    match (contest, contest.and_then(Contest::date)) {
        (_, Some(date)) => [words.get(Phrase::Daily).to_owned(), words.day(date, app.cx.today())],
        (Some(contest), None) => [isolated(contest.title()), String::new()],
        (None, _) if mode == Mode::default() => ["2048", "Dial"].map(String::from),
        (None, _) => [words.rules(mode.rules).to_owned(), format!("{0}×{0}", mode.size.side())],
    }
}
