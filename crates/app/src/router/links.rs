//! Following a link, playing on from a replay, and sharing.

use super::App;
use crate::parts::announcer::Change;
use crate::parts::replay::{Authored, Replay, has_no_move, next_level};
use crate::parts::session::{self, unsaved_game};
use crate::parts::sheet::Sheet;
use crate::parts::stage::Stage;
use crate::parts::{contests, preferences};
use crate::words::{Phrase, grouped};
use dial2048_core::ext::GameExt;
use dial2048_core::game::{CodeError, Game, Setup};
use dial2048_core::link::{Link, LinkError};
use dial2048_core::rules::{Level, RuleSet};
use dial2048_store::{Log, Rival, SavedGame};

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) -> Option<Change> {
        let mut link = match Link::parse(fragment, &self.world.host.languages()) {
            Ok(link) => link,
            Err(error) => {
                let (phrase, detail) = explain(error, &self.world.host.languages());
                self.announcer.warn_of_link(phrase, &detail);
                return None;
            }
        };
        if self.announcer.is_warning_of_link() && !fragment.is_empty() {
            self.announcer.dismiss();
        }
        if let Some(language) = link.language.take() {
            let msg = preferences::Msg::Set("language".to_owned(), language);
            self.preferences.update(msg, &mut self.world, &mut self.announcer);
        }
        let contest = link.contest.take().map(|contest| contest.resolved(self.world.today()));
        let start = link.start(self.world.host.entropy());
        if let Some(game) = link.replay {
            let is_true = contest.as_ref().is_none_or(|contest| contest.setup() == *game.setup());
            let shared = Authored {
                game,
                player: link.by.unwrap_or_default(),
                contest: contest.filter(|_| is_true),
            };
            self.session.save_with_record(&mut self.world);
            let replay = Replay::of_link(shared, fragment, &mut self.world);
            let change = self.watch(replay);
            if !is_true {
                self.announcer.warn_of_link(Phrase::NotThatContest, "");
            }
            Some(change)
        } else if let Some(contest) = contest {
            self.show_sheet(None);
            contests::open(contest, "", &mut self.session, &mut self.world, &mut self.announcer)
        } else if let Some((setup, level)) = start {
            self.show_sheet(None);
            self.resume_embedded(&setup, link.seed.is_some())
                .or_else(|| Some(self.start(Game::new(setup), level)))
        } else {
            self.session.set_level(link.level?);
            None
        }
    }

    /// The link of an embedded game is followed at every visit, and must not restart it each time.
    fn resume_embedded(&mut self, setup: &Setup, has_seed: bool) -> Option<Change> {
        let entries = self.world.host.is_framed().then(|| self.world.store.entries())?;
        let entry = entries.iter().find(|entry| {
            let game = &entry.summary;
            game.has_turns
                && game.mode == setup.mode()
                && game.practice == setup.is_practice()
                && (!has_seed || game.seed == setup.seed())
        })?;
        self.session.resume(entry.id, &mut self.world, &mut self.announcer)
    }

    fn start(&mut self, game: Game, level: Level) -> Change {
        let saved = unsaved_game(game, level, &mut self.world);
        self.session.switch_to(saved, &mut self.world)
    }

    /// A replay without a dial says nothing of the level, which then stays where the player had it.
    fn start_replayed(&mut self, game: Game, level: Level) -> Change {
        let has_dial = game.position().rules().has_dial();
        self.start(game, if has_dial { level } else { self.session.saved().level })
    }

    pub(super) fn watch(&mut self, replay: Replay) -> Change {
        self.show_sheet(None);
        self.announcer.clear_confirmation();
        self.show_stage(Stage::Watching(Box::new(replay)));
        Change::Jump(Phrase::ReplayAt)
    }

    /// Plays on from the position on show, in a copy. Returns whether that could be done.
    pub(super) fn take_over(&mut self) -> bool {
        let shown = self.shown();
        let level = match &self.stage {
            _ if has_no_move(shown.game) => return false,
            Stage::Watching(replay) if replay.allows_help() => next_level(shown.game),
            Stage::Learning(..) => shown.level,
            _ => return false,
        };
        let change = self.start_replayed(shown.game.taken_over(), level);
        let stage = std::mem::take(&mut self.stage);
        self.present(change);
        self.taken_from = Some(stage);
        true
    }

    pub(super) fn bring_back(&mut self) -> Option<Change> {
        let Some(stage) = self.taken_from.take() else {
            return self.tell_session(session::Msg::BringBack);
        };
        self.tell_session(session::Msg::BringBack);
        self.show_stage(stage);
        Some(Change::Jump(Phrase::ReplayAt))
    }

    /// The same seed and rules from move 0, with the replay as the rival.
    pub(super) fn challenge(&mut self) -> Option<Change> {
        let Authored { mut game, player, contest } = self.stage.replay()?.whole();
        let rival = Rival { name: player, log: Log::of(&game) };
        game.seek(0);
        let change = match contest {
            Some(contest) => contests::open(
                contest,
                "",
                &mut self.session,
                &mut self.world,
                &mut self.announcer,
            )?,
            None => self.start_replayed(Game::new(*game.setup()), next_level(&game)),
        };
        self.session.set_rival(rival);
        Some(change)
    }

    pub(super) fn share_shown(&mut self) {
        match self.stage.replay().map(Replay::whole) {
            Some(shared) => self.share(&shared, false),
            None => self.share_own(self.session.saved().clone()),
        }
    }

    pub(super) fn send_back(&mut self) {
        if let Some(saved) =
            self.stage.replay().and_then(Replay::answer).and_then(|id| self.world.store.load(id))
        {
            self.share_own(saved);
        }
    }

    fn share_own(&mut self, SavedGame { game, player, contest, is_extra_attempt, .. }: SavedGame) {
        self.share(&Authored { game: game.into_played(), player, contest }, is_extra_attempt);
    }

    fn share(&mut self, shared: &Authored, is_practice: bool) {
        self.show_sheet(self.sheet.or(Some(Sheet::Share)));
        self.sharing.share_game(
            shared,
            is_practice,
            &self.world.host.address(),
            &mut self.announcer,
        );
    }
}

/// The notice for a bad value, and what fills its blank.
fn explain(error: LinkError, languages: &[String]) -> (Phrase, String) {
    let phrase = match error {
        LinkError::Rules => {
            let names: Vec<&str> = RuleSet::ALL.iter().map(|rules| rules.name()).collect();
            return (Phrase::BadRules, names.join(", "));
        }
        LinkError::Language => return (Phrase::BadLanguage, languages.join(", ")),
        LinkError::Contest => {
            return (Phrase::BadContest, dial2048_core::contest::MAX_LENGTH.to_string());
        }
        LinkError::Size => Phrase::BadSize,
        LinkError::Level => Phrase::BadLevel,
        LinkError::Seed => Phrase::BadSeed,
        LinkError::Board => Phrase::BadBoard,
        LinkError::BoardIsNotSize => Phrase::BoardIsNotSize,
        LinkError::Replay(CodeError::CutShort) => Phrase::ReplayCutShort,
        LinkError::Replay(CodeError::Newer) => Phrase::ReplayNewer,
        LinkError::Replay(CodeError::TooLong) => Phrase::ReplayTooLong,
        LinkError::Replay(_) => Phrase::ReplayDamaged,
    };
    (phrase, grouped(Game::MAX_MOVES as u64))
}
