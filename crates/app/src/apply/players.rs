//! The requests that change whose a game is, or who is playing.

use dial2048_store::{GameId, Owner, PlayerId};

use crate::app::App;
use crate::context::Notice;
use crate::parts::{links, players};
use crate::words::Phrase;

impl App {
    pub(super) fn sign(&mut self, id: GameId, owner: Owner) {
        let Self { session, cx, .. } = self;
        let playing = session.player().clone();
        let name = owner.name.clone();
        cx.store.set_player_removed(&owner.player, false);
        let counts = if id == session.saved().id {
            session.sign(owner, cx);
            session.earns_record()
        } else {
            let Some(mut saved) = cx.store.load(id) else { return };
            cx.store.sign(&mut saved, owner);
            saved.status().earns_record()
        };
        if !counts {
            cx.store.edit_outbox(&mut |outbox| outbox.cancel(id));
        }
        self.follow_name(id, name.filter(|_| counts));
        self.announce_player(&playing);
    }

    /// A game's post and the open lists take on its new name.
    pub(super) fn follow_name(&mut self, id: GameId, name: Option<String>) {
        if let Some(name) = &name {
            self.posting.rename(id, name, &mut self.cx);
        }
        if let Some(open) = self.screens.library_mut().and_then(|it| it.open_record.as_mut()) {
            let records = self.cx.store.table(open.summary.mode).records;
            if let Some(stored) = records.into_iter().find(|it| it.game_id == open.game_id) {
                open.player = stored.player;
            }
        }
        self.cx.snapshot.forget_lists();
    }

    /// A link that is open is followed again, since its verdict is each player's own.
    pub(super) fn switch_player(&mut self, player: &PlayerId) {
        if player != self.session.player() {
            let link = self.replay_link().map(str::to_owned);
            self.session.save(&mut self.cx);
            let request = players::first_game(player, &self.session, &mut self.cx);
            self.apply(request);
            if let Some(link) = link {
                let requests = links::open(&link, player, &mut self.cx);
                self.apply_all(requests);
            }
        }
        // The player has just chosen this, and the header shows it.
        self.cx.notices.withdraw(Phrase::NowPlaying);
        let announcement = self.now_playing().text(&self.cx.words);
        self.cx.speech.say(announcement);
    }

    pub(super) fn announce_player(&mut self, before: &PlayerId) {
        if before != self.session.player() {
            self.cx.store.set_player_removed(self.session.player(), false);
            let notice = self.now_playing();
            self.cx.notices.inform(notice);
        }
    }

    fn now_playing(&mut self) -> Notice {
        let owner = self.cx.store.players().owner(self.session.player());
        Notice::with_text(Phrase::NowPlaying, self.cx.words.player(&owner))
    }
}
