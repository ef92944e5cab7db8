//! Above the board: which game this is, the way back from it, and its scores.

use dial2048_core::contest::Contest;
use dial2048_kit::{View, game};
use dial2048_store::Speed;

use crate::app::{App, WayBack};
use crate::ids::Id;
use crate::screens::OnBoard;
use crate::shown::Shown;
use crate::words::{Phrase, Words, grouped};

pub struct Header<'a> {
    title: String,
    badge: Option<&'a str>,
    /// Who is playing, where there are several.
    player: Option<String>,
    /// Whether the score on show is a replay's or a review's, and not theirs.
    is_watching: bool,
    /// Whether storage is refusing what the page writes.
    is_unsaved: bool,
    /// The words on the button that leads back, if it shows.
    way_back: Option<Phrase>,
    /// Whether the moves are automatic, so that their speed can be chosen.
    shows_speed: bool,
    speed: Speed,
    shown: Shown<'a>,
    gain: u64,
}

impl<'a> Header<'a> {
    pub fn of(app: &'a App) -> Self {
        let words = app.words();
        let shown = app.shown();
        let mode = shown.game.setup().mode();
        let (title, badge) = match app.screens.on_board() {
            OnBoard::Game => {
                let saved = app.session.saved();
                (words.title(mode, saved.label.contest.as_ref()), words.status(saved.status()))
            }
            OnBoard::Replay(replay) => (
                words.title(mode, replay.recording().contest.as_ref()),
                Some(words.get(Phrase::Replay)),
            ),
            OnBoard::Study(study) if study.reviewed().is_none() => {
                (words.mode(mode), Some(words.get(Phrase::Position)))
            }
            _ => (words.mode(mode), Some(words.get(Phrase::Review))),
        };
        let players = app.session.store.players();
        let shows_speed = app.coaching.is_autoplaying() || app.screens.is_replay_running();
        Self {
            title,
            badge,
            player: players.are_several().then(|| words.player(&players.get(app.session.player()))),
            is_watching: !app.screens.shows_own_game(),
            is_unsaved: app.session.store.has_unwritten(),
            // The choice of speed has the button's place.
            way_back: app.way_back().filter(|_| !shows_speed).map(words_for),
            shows_speed,
            speed: app.settings().speed,
            shown,
            gain: app.last_step.map_or(0, |step| step.gain()),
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
        view.visible(Id::SpeedLabel, self.shows_speed);
        view.value(Id::SpeedNow, self.speed.into());
        self.write_scores(view);
    }

    fn write_scores(&self, view: &mut View) {
        let game = self.shown.game;
        game::show_scores(view, game);
        view.number(Id::Best, self.shown.best);
        for (id, number) in
            [(Id::Score, game.position().score().total()), (Id::Best, self.shown.best)]
        {
            let width = match number {
                ..100_000 => "short",
                100_000..10_000_000 => "long",
                _ => "longest",
            };
            view.attribute(id, "class", width);
        }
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
}

fn words_for(way_back: WayBack) -> Phrase {
    match way_back {
        WayBack::Lesson => Phrase::BackToLesson,
        WayBack::Study => Phrase::BackToPosition,
        WayBack::Replay => Phrase::BackToReplay,
        WayBack::LastGame => Phrase::BackToLastGame,
        WayBack::Attempt(it) if it.label.contest.as_ref().and_then(Contest::date).is_some() => {
            Phrase::BackToDaily
        }
        WayBack::Attempt(_) => Phrase::BackToContest,
    }
}
