//! The requests that write to storage, or take in what has been written there.

use dial2048_core::contest::Contest;
use dial2048_store::{BackupError, PlayerId};

use crate::app::App;
use crate::context::Notice;
use crate::effect::Effect;
use crate::ids::Id;
use crate::parts::library::Lists;
use crate::parts::{backups, contests, posting};
use crate::request::{Request, Write};
use crate::screens::OnBoard;
use crate::words::Phrase;

impl App {
    pub(super) fn write(&mut self, write: Write) {
        let (player, own) = (self.session.player().clone(), self.session.saved().id);
        let store = &mut self.session.store;
        match write {
            Write::Setting(name, text) => store.change_setting(&name, &text, self.cx.host.now()),
            Write::Player(player) => store.put_player(player),
            Write::Milestone(topic, player) => store.pass_milestone(&topic, &player, own),
            Write::Review(review) => {
                store.merge_review(review);
                // Reading all the lists again could cost a frame, and nobody has asked for this.
                if let Some(library) = self.screens.library_mut() {
                    library.lists.reviews = store.reviews(&player);
                }
                return;
            }
            Write::Puzzle(date, band, is_right) => store.try_puzzle(&player, date, band, is_right),
            Write::Moment(it, is_right) => {
                store.try_moment(&player, &it, is_right, self.cx.today())
            }
            Write::Run(solved) => store.extend_run(&player, solved),
            Write::Record(result, moves) => store.set_record(&result, moves),
            Write::RestoreGame(mut saved) => _ = store.merge_game(&mut saved),
            Write::DeleteGame(id) => {
                store.delete_game(id);
                if self.session.saved().previous.is_some_and(|previous| previous.id == id) {
                    self.session.forget_way_back();
                }
            }
            Write::Post(post) => {
                store.put_post(post);
                self.send_posts();
            }
            Write::DeletePost(post) => {
                store.delete_post(&post);
                self.send_posts();
            }
        }
        self.read_lists();
    }

    /// A post may have come from the server's copy, which has no token.
    pub(super) fn send_posts(&mut self) {
        let store = &mut self.session.store;
        if !store.posts().is_empty() && store.tokens().is_empty() {
            let [high, low] = [(); 2].map(|()| self.cx.host.entropy());
            store.add_token(&format!("{high:016x}{low:016x}"));
        }
        self.posting.send_next(store, &mut self.cx);
    }

    pub(super) fn catch_up(&mut self, key: Option<&str>) {
        if let Some(change) = self.session.catch_up(key, &mut self.cx)
            && self.screens.shows_own_game()
        {
            self.present(change);
        }
        if self.cx.host.is_visible() {
            self.read_lists();
        }
    }

    pub(super) fn post(&mut self) {
        // Another tab may have taken the ending back, or given the game away.
        self.make_current();
        if !self.posting.can_post(&self.session) {
            return;
        }
        if let Some(post) = posting::waiting_post(&self.session) {
            self.cx.notices.withdraw(Phrase::NameNeeded);
            self.write(Write::Post(post));
        } else {
            self.cx.notices.inform(Phrase::NameNeeded);
            self.cx.focus(Id::Player);
        }
    }

    pub(super) fn take_new_attempt(&mut self) {
        self.make_current();
        if posting::has_new_attempt(&self.session) {
            self.session.return_attempt();
            self.apply(Request::Start(contests::again(&self.session, &self.cx)));
        }
    }

    /// The player's game goes to `player`, under the name that they have now, and its row follows.
    pub(super) fn give_game(&mut self, player: PlayerId) {
        self.make_current();
        self.session.give_to(player);
        if let Some(post) = posting::corrected_post(&self.session) {
            self.write(Write::Post(post));
        }
    }

    /// Spends the player's attempt, unless another tab has begun it meanwhile.
    pub(super) fn unveil(&mut self, contest: Contest) {
        self.catch_up(None);
        let (player, seed) = (self.session.player().clone(), contest.seed());
        if !self.session.store.results().has_played(seed, &player) {
            let (id, now) = (self.cx.host.entropy(), self.cx.host.now());
            self.session.store.spend_attempt(contest, player, id, now);
            self.catch_up(None);
        }
        if let OnBoard::Replay(replay) = self.screens.on_board_mut() {
            let requests = replay.unveil(&self.session);
            self.apply_all(requests);
        }
    }

    pub(super) fn export(&mut self) {
        self.session.save(&mut self.cx);
        self.cx.notices.withdraw(Phrase::BackupCopied);
        self.cx.effect(Effect::Download(self.session.store.export()));
    }

    pub(super) fn copy_backup(&mut self) {
        self.session.save(&mut self.cx);
        let backup = self.session.store.export();
        if let Some(library) = self.screens.library_mut() {
            library.backup_text.clone_from(&backup);
            self.cx.focus(Id::BackupText);
        }
        self.cx.effect(Effect::Copy(backup));
    }

    pub(super) fn import(&mut self, file: Result<String, BackupError>) {
        self.session.save(&mut self.cx);
        self.catch_up(None);
        let imported = file.as_ref().map_err(|error| *error);
        let imported = match (imported.and_then(|text| self.session.store.import(text)), file) {
            (Ok(imported), _) => imported,
            (Err(BackupError::NoReader), Ok(text)) => {
                return self.cx.effect(Effect::ImportEarlier(text));
            }
            (Err(error), _) => return self.cx.notices.warn(backups::explain(error)),
        };
        let mode = self.session.mode();
        self.reviews.mark_stale();
        self.catch_up(None);
        self.apply_all(backups::adopt(&imported, &self.session, &self.cx));
        if let Some(library) = self.screens.library_mut().filter(|_| self.session.mode() != mode) {
            library.lists = Lists::read(self.session.mode(), &self.session);
        }
        if self.session.store.has_unwritten() {
            // This says more than the store's own report would.
            self.session.store.take_problem();
            self.cx.notices.warn(Phrase::ImportNotStored);
        } else {
            self.cx.notices.inform(Notice::with_number(Phrase::Imported, imported.games as u64));
        }
        self.send_posts();
    }

    pub(super) fn read_lists(&mut self) {
        if let Some(library) = self.screens.library_mut() {
            library.lists = Lists::read(library.lists.mode, &self.session);
        }
    }

    /// Afterwards the player's game is the one that storage holds.
    pub(super) fn make_current(&mut self) {
        if self.session.is_behind() {
            self.catch_up(None);
        }
        self.session.save(&mut self.cx);
    }
}
