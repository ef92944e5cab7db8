//! The rules about results, judged from storage and from what the tabs show. `ledger` has the one
//! that nothing is lost.
//!
//! 1. A player has one attempt at a contest, and it has had no help.
//! 2. A game that is begun on tiles that its player has played is practice.
//! 3. A result says what it is, and a challenge has one verdict.
//! 4. The figures agree with one another.
//! 5. What the page says of the server is true now, or says when it was.
//! 6. A result has one filled button, and More is open only over a finished game.
//! 7. How to play changes neither the player's game nor storage.

use std::collections::BTreeSet;

use dial2048_app::{Button, Page, Timer};
use dial2048_core::status::Status;
use dial2048_store::{Delivery, ListedGame, PlayerId};

use crate::device::Device;
use crate::seeing::number;
use crate::server::Server;
use crate::tab::Tab;

#[derive(Default)]
pub struct Rules {
    /// Once storage has refused a write, tabs cannot know what each other has done.
    pub has_lost_writes: bool,
    pub judged: Judged,
}

/// How often each check had something to judge.
#[derive(Debug, Default)]
pub struct Judged {
    pub attempts_of_later_players: usize,
    pub repeats: usize,
    pub marked_results: usize,
    pub verdicts: usize,
    pub figures: usize,
    pub ranks: usize,
    pub results_under_more: usize,
    pub mornings: usize,
    pub tutorials: usize,
    pub writes_to_one_key: usize,
}

impl Rules {
    /// Rule 1.
    pub fn check_attempts(&mut self, device: &Device) {
        let store = device.store();
        let mut attempts = BTreeSet::new();
        for game in store.games().iter().filter(|game| game.has_own_moves()) {
            if game.label.is_attempt() {
                assert!(!game.summary.assisted, "an attempt has had help");
            }
            if game.status() == Status::Attempt && !self.has_lost_writes {
                let player = &game.label.player;
                let is_first = attempts.insert((game.summary.seed, format!("{player:?}")));
                assert!(is_first, "a second attempt counts");
                let attempt = store.results().attempt(game.summary.seed, player);
                assert_eq!(attempt.map(|it| it.id), Some(game.id), "a game counts with no attempt");
                self.judged.attempts_of_later_players += usize::from(*player != PlayerId::FIRST);
            }
        }
    }

    /// Rule 2, for a tab that has just caught up, before its first move.
    pub fn check_repeat(&mut self, tab: &Tab) {
        let own = tab.app.own_game();
        if self.has_lost_writes || !own.game.turns().is_empty() || own.label.origin.is_midway {
            return;
        }
        let store = tab.device.store();
        let is_played = |game: &ListedGame| {
            (game.summary.seed, &game.label.player) == (own.game.setup().seed(), &own.label.player)
                && game.has_own_moves()
                && game.status().counts()
        };
        if store.games().iter().any(is_played) {
            assert_eq!(own.status(), Status::Practice, "the same tiles count twice");
            self.judged.repeats += 1;
        } else if !store.results().has_played(own.game.setup().seed(), &own.label.player) {
            assert_ne!(own.status(), Status::Practice, "new tiles are practice");
        }
    }

    /// Rule 3: the screen, the line and the link agree with the game.
    pub fn check_sharing(&mut self, tab: &mut Tab) {
        let own = tab.app.own_game().clone();
        let badge = tab.text("badge");
        assert_eq!(badge.is_empty(), own.status().counts());
        assert!(!own.game.is_assisted() || !badge.is_empty());
        tab.press(Button::Share);
        let line = tab.text("share-line");
        let caption = Tab::fresh(&tab.shared_link()).caption();
        for mark in ["Assisted", "Practice", "Unfinished"] {
            let applies = mark == badge || mark == "Unfinished" && !own.game.state().is_finished();
            let says = [&line, &caption].map(|text| text.contains(&mark.to_lowercase()));
            assert_eq!(says, [applies; 2], "{line}");
            self.judged.marked_results += usize::from(applies);
        }
    }

    /// Rule 3: a finished challenge has a verdict, and the friend who sent it reads the same.
    pub fn check_verdict(&mut self, tab: &mut Tab, friend: &mut Tab) {
        let verdict = tab.text("verdict");
        assert!(!verdict.is_empty(), "a challenge has ended in no verdict");
        friend.follow(&tab.share());
        let reversed = verdict.replace("won", "_").replace("lost", "won").replace('_', "lost");
        assert_eq!(friend.text("verdict"), reversed);
        self.judged.verdicts += 1;
    }

    /// Rule 4.
    pub fn check_figures(&mut self, tab: &mut Tab) {
        tab.show(Page::Games);
        let figures =
            Vec::from_iter(tab.column("figure-rows", "total").iter().map(|it| number(it)));
        let (best, played) = (figures[0], figures[1]);
        let records = tab.column("record-rows", "total");
        assert!(records.iter().all(|total| number(total) <= best));
        assert!(records.is_empty() || played > 0);
        let own_best = tab.column("band-rows", "total")[0].replace(',', "").parse().unwrap_or(0);
        let is_alone = tab.device.keys_with(":player:").iter().all(|key| key.ends_with(':'));
        assert!(own_best == best || own_best < best && !is_alone, "{own_best} of {best}");
        assert!(figures.get(2).is_none_or(|&won| won <= played));
        self.judged.figures += records.len();
    }

    /// Rule 5, once the tab has asked and the server has had its say.
    pub fn check_rank(&mut self, tab: &mut Tab, server: &mut Server) {
        server.serve(tab);
        tab.hear_of_storage();
        tab.tick(Timer::Rank);
        server.serve(tab);
        let text = tab.text("standing-text");
        if self.has_lost_writes || !text.starts_with("Rank") || text.contains("when posted") {
            return;
        }
        assert!(!server.is_down, "{text}");
        let store = tab.device.store();
        let row = store.post_of(tab.app.own_game().id).unwrap().row.as_ref().unwrap();
        let table = row.address.strip_prefix("standings?").unwrap().split("&name").next().unwrap();
        let (rank, of) = server.rank(table, &row.name).expect("a rank shows for no row");
        assert!(text.starts_with(&format!("Rank {rank} of {of}")), "{text}");
        assert_eq!(tab.value("player") == row.name, !text.contains("Posted as"), "{text}");
        self.judged.ranks += 1;
    }

    /// Rule 6.
    pub fn check_result(&mut self, tab: &Tab) {
        if tab.page() == Some(Page::More) {
            assert!(tab.is_visible("result") && tab.game().state().is_finished());
            self.judged.results_under_more += 1;
        } else {
            let filled = tab.filled();
            assert_eq!(filled.len(), usize::from(tab.is_visible("result")), "{filled:?}");
        }
        self.judged.mornings += usize::from(tab.attribute("status", "data-morning").is_some());
    }

    /// Rule 7. The digits of `n` say what is pressed.
    pub fn check_tutorial(&mut self, tab: &mut Tab, n: usize) {
        use Button::{EndGame, Hint, MoveDown, MoveLeft, MoveRight, Redo, Undo};
        tab.press(Button::Help);
        let state = |tab: &Tab| {
            let own = tab.app.own_game();
            (own.game.clone(), own.level, tab.device.dump())
        };
        let before = state(tab);
        (0..n % 4).for_each(|_| _ = tab.press(Redo));
        tab.fill("difficulty", "90");
        for digit in 1..6 {
            tab.press(
                [MoveLeft, MoveDown, MoveRight, Undo, Hint, EndGame][n / 6_usize.pow(digit) % 6],
            );
            tab.check_view();
        }
        assert!(state(tab) == before);
        self.judged.tutorials += 1;
    }

    /// Rule 5: no post is left waiting once the server is back.
    pub fn check_delivery(&self, tab: &mut Tab, server: &mut Server) {
        server.is_down = false;
        server.serve(tab);
        tab.hide();
        server.serve(tab);
        let store = tab.device.store();
        let mut deliveries = store.posts().iter().map(|post| &post.delivery);
        let is_answered = |it: &Delivery| matches!(it, Delivery::Accepted | Delivery::Refused(_));
        assert!(self.has_lost_writes || deliveries.all(is_answered));
    }
}
