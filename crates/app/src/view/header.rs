//! Above the board: which game this is, the way back from it, its scores, and the rival's.

use dial2048_store::Speed;

use super::bindings::View;
use crate::app::App;
use crate::ids::Id;
use crate::race::{Margin, Race, Verdict};
use crate::screens::OnBoard;
use crate::shown::Shown;
use crate::words::{Phrase, Words, grouped};

pub struct Header<'a> {
    title: String,
    badge: Option<&'a str>,
    /// Who is playing, where there are several.
    player: Option<String>,
    /// Whether the score on show is a replay's or a lesson's, and not theirs.
    is_watching: bool,
    /// Whether storage is refusing what the page writes.
    is_unsaved: bool,
    /// The words on the button that leads back, if it shows.
    way_back: Option<Phrase>,
    /// Whether the moves are automatic, so that their speed can be chosen.
    shows_speed: bool,
    speed: Speed,
    rival: Option<(&'a Race, RaceState)>,
    shown: Shown<'a>,
    gain: u64,
}

#[derive(Clone, Copy)]
enum RaceState {
    Lead(Margin),
    Verdict(Verdict),
}

impl<'a> Header<'a> {
    pub fn of(app: &'a App) -> Self {
        let words = app.words();
        let shown = app.shown();
        let gain = app.gain;
        let speed = app.settings().speed;
        let mode = shown.game.setup().mode();
        let players = &app.cx.snapshot.players;
        let has_several = players.listed().nth(1).is_some();
        let player = has_several.then(|| words.player(&players.owner(app.session.player())));
        let is_watching = !app.screens.shows_own_game();
        let is_unsaved = app.cx.store.has_unwritten();
        match app.screens.on_board() {
            OnBoard::Game => Self {
                title: words.title(mode, app.session.saved().contest.as_ref()),
                badge: words.status(app.session.saved().status()),
                way_back: way_back(app),
                shows_speed: app.coaching.is_autoplaying(),
                rival: app.session.race().map(|race| (race, state_of(race, app))),
                player,
                is_watching,
                is_unsaved,
                speed,
                shown,
                gain,
            },
            OnBoard::Replay(replay) => Self {
                title: words.title(mode, replay.recording().contest.as_ref()),
                badge: Some(words.get(Phrase::Replay)),
                way_back: None,
                shows_speed: replay.is_running(),
                rival: replay.own_result().map(|own| (&own.race, RaceState::Verdict(own.verdict))),
                player,
                is_watching,
                is_unsaved,
                speed,
                shown,
                gain,
            },
            OnBoard::Lesson(_) => Self {
                title: words.mode(mode),
                badge: Some(words.get(Phrase::Review)),
                way_back: None,
                shows_speed: false,
                rival: None,
                player,
                is_watching,
                is_unsaved,
                speed,
                shown,
                gain,
            },
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.text(Id::Mode, &self.title);
        view.optional_text(Id::Badge, self.badge);
        view.visible(Id::Who, self.player.is_some());
        view.flag(Id::Who, "data-watching", self.is_watching);
        view.optional_text(Id::WhoName, self.player.as_deref());
        let playing =
            self.player.as_ref().map(|name| words.fill(Phrase::NowPlaying, &[("n", name)]));
        view.optional_attribute(Id::Who, "aria-label", playing.as_deref());
        view.visible(Id::NotSaved, self.is_unsaved);
        view.visible(Id::BringBack, self.way_back.is_some());
        view.optional_text(Id::BringBackText, self.way_back.map(|label| words.get(label)));
        view.visible(Id::SpeedNow, self.shows_speed);
        view.value(Id::SpeedNow, self.speed.into());
        self.write_scores(view);
        self.write_rival(view, words);
    }

    fn write_scores(&self, view: &mut View) {
        let game = self.shown.game;
        let score = game.position().score();
        for (id, number) in [(Id::Score, score.total()), (Id::Best, self.shown.best)] {
            view.number(id, number);
            let width = match number {
                ..100_000 => "short",
                100_000..10_000_000 => "long",
                _ => "longest",
            };
            view.attribute(id, "class", width);
        }
        view.number(Id::Base, score.base());
        view.number(Id::Bonus, score.bonus());
        view.number(Id::Moves, game.moves() as u64);
        view.optional_text(
            Id::MovesLeft,
            game.moves_left().map(|left| left.to_string()).as_deref(),
        );
        view.flag(Id::Breakdown, "data-limited", game.moves_left().is_some());

        let gain = (self.gain > 0).then(|| format!("+{}", grouped(self.gain)));
        view.optional_text(Id::Gain, gain.as_deref());
        // Swapping between two copies of an animation restarts it.
        view.attribute(Id::Gain, "class", ["even", "odd"][game.moves() % 2]);
    }

    fn write_rival(&self, view: &mut View, words: &Words) {
        let race = self.rival.map(|(race, _)| race);
        view.flag(Id::Breakdown, "data-rival", race.is_some());
        view.optional_text(
            Id::RivalName,
            race.map(|race| words.friend(race.rival.as_deref())).as_deref(),
        );
        let score = race.map(|race| {
            let mut parts = vec![words.count(Phrase::RivalScore, race.rival_total())];
            parts.extend(words.marks(race.rival_status, race.is_rival_finished));
            parts.join(words.get(Phrase::Comma))
        });
        view.optional_text(Id::RivalScore, score.as_deref());

        let (lead, verdict) = match self.rival {
            Some((_, RaceState::Lead(margin))) => (Some(margin), None),
            Some((_, RaceState::Verdict(verdict))) => (None, Some(verdict)),
            None => (None, None),
        };
        view.optional_text(Id::Lead, lead.map(|margin| words.lead(margin)).as_deref());
        let side = lead.map(|margin| margin.choose("ahead", "even", "behind"));
        view.optional_attribute(Id::Lead, "class", side);
        view.optional_text(Id::Verdict, verdict.map(|verdict| words.verdict(verdict)).as_deref());
        let outcome = verdict.map(|verdict| verdict.margin.choose("won", "tied", "lost"));
        view.optional_attribute(Id::Verdict, "data-outcome", outcome);
    }
}

/// During autoplay the choice of speed has the button's place.
fn way_back(app: &App) -> Option<Phrase> {
    match app.screens.taken_over_from() {
        _ if app.coaching.is_autoplaying() => None,
        Some(OnBoard::Lesson(_)) => Some(Phrase::BackToLesson),
        Some(_) => Some(Phrase::BackToReplay),
        None => app.session.saved().ui.previous.map(|_| Phrase::BackToLastGame),
    }
}

fn state_of(race: &Race, App { session, .. }: &App) -> RaceState {
    match session.verdict() {
        Some(verdict) => RaceState::Verdict(verdict),
        None => RaceState::Lead(race.lead(session.game().moves(), session.total())),
    }
}
