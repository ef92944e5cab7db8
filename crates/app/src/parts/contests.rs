//! Opening the Daily and named contests.

use dial2048_core::contest::{self, Contest};
use dial2048_core::name;

use super::announcer::{Announcer, Change};
use super::session::{Session, unsaved_game};
use crate::view::{Id, View};
use crate::words::{Phrase, grouped};
use crate::world::World;
use dial2048_core::game::{Game, Mode};
use dial2048_core::rules::Level;
use dial2048_store::Attempts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    OpenDaily,
    TypeName(String),
    OpenNamed,
    /// Plays the present game's contest again, as practice.
    Practise,
    TypeGuest(String),
    /// Opens the present game's contest for another player on this device.
    OpenForGuest,
}

/// What has been typed on the page of contests.
#[derive(Default)]
pub struct Contests {
    name: String,
    guest: String,
}

impl Contests {
    pub fn update(
        &mut self,
        msg: Msg,
        session: &mut Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        let (contest, guest) = match msg {
            Msg::TypeName(text) => {
                self.name = text;
                return None;
            }
            Msg::TypeGuest(text) => {
                self.guest = name::tidy(&text).unwrap_or_default();
                return None;
            }
            Msg::Practise => {
                return Some(begin(session.saved().contest.clone()?, "", true, session, world));
            }
            Msg::OpenForGuest if self.guest.is_empty() => {
                announcer.confirm(Phrase::NameNeeded, "");
                return None;
            }
            Msg::OpenForGuest => (session.saved().contest.clone()?, self.guest.as_str()),
            Msg::OpenDaily => (Contest::daily(world.today()), ""),
            Msg::OpenNamed => (self.named(world, announcer)?, ""),
        };
        open(contest, guest, session, world, announcer)
    }

    /// The contest whose name has been typed.
    pub fn named(&self, world: &World, announcer: &mut Announcer) -> Option<Contest> {
        let contest = Contest::new(&self.name).ok().map(|contest| contest.resolved(world.today()));
        if contest.is_none() {
            announcer.confirm(Phrase::ContestNameNeeded, &contest::MAX_LENGTH.to_string());
        }
        contest
    }

    pub fn view(&self, view: &mut View, session: &Session) {
        let contest = session.saved().contest.as_ref();
        view.visible(Id::ThisContest, contest.is_some() && session.allows_help());
        view.text(
            Id::ThisContestTitle,
            &contest.map(|contest| view.words.contest(contest)).unwrap_or_default(),
        );
    }
}

/// What the player last played outside a contest. A new Sprint would pass for the contest itself.
pub fn usual_mode(world: &mut World) -> Mode {
    let entries = world.store.entries();
    let usual = entries.iter().find(|entry| entry.contest.is_none() && !entry.summary.assisted);
    usual.map(|entry| entry.summary.mode).unwrap_or_default()
}

/// Resumes the first attempt or shows its result, or else begins one.
pub fn open(
    contest: Contest,
    guest: &str,
    session: &mut Session,
    world: &mut World,
    announcer: &mut Announcer,
) -> Option<Change> {
    session.save(world);
    let own = session.saved();
    // Practice for a date that has since come must not stand in the way of the attempt.
    let is_on_board = own.contest.as_ref() == Some(&contest)
        && own.guest == guest
        && own.is_first_attempt() == Attempts::can_begin(&contest, world.today());
    let attempt = world.store.attempts().get(&contest, guest).cloned();
    match &attempt {
        Some(attempt) if world.store.load(attempt.game_id).is_some() => {
            return session.resume(attempt.game_id, world, announcer);
        }
        None if is_on_board && !own.game.state().is_finished() => {
            return Some(Change::Switch(Phrase::Resumed));
        }
        _ => {}
    }
    let change = begin(contest, guest, false, session, world);
    match attempt {
        Some(attempt) => {
            announcer.confirm(Phrase::AttemptGone, &attempt.total.map_or("–".to_owned(), grouped))
        }
        None if session.saved().is_extra_attempt => announcer.confirm(Phrase::OnlyPractice, ""),
        None => announcer.confirm(Phrase::ContestBegins, ""),
    }
    Some(change)
}

fn begin(
    contest: Contest,
    guest: &str,
    is_practice: bool,
    session: &mut Session,
    world: &mut World,
) -> Change {
    let mut saved = unsaved_game(Game::new(contest.setup()), Level::default(), world);
    if !guest.is_empty() {
        (saved.player, saved.guest) = (guest.to_owned(), guest.to_owned());
    }
    (saved.contest, saved.is_extra_attempt) = (Some(contest), is_practice);
    session.switch_to(saved, world)
}
