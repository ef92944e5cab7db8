//! The first four rules, judged from what the tabs have shown. `ledger` has the fifth.
//!
//! 1. A game has one player, and a player one attempt at a contest.
//! 2. A game that counts never sees help.
//! 3. A result says what it is.
//! 4. What the page says of the server is true now, or says when it was.

use std::collections::BTreeSet;

use dial2048::game::Game;
use dial2048_app::{Button, Timer};
use dial2048_core::{date::Date, ext::GameExt, status::Status};
use dial2048_store::{Answer, GameId, Owner, PlayerId, SavedGame, Store};

use super::ledger::Ledger;
use crate::device::{Device, name_key};
use crate::server::Server;
use crate::tab::Tab;

/// A player has had help on a seed, when their games on it stood like this.
struct Help {
    player: PlayerId,
    name: Option<String>,
    seed: u64,
    games_before: Vec<Game>,
}

#[derive(Default)]
pub struct Rules {
    /// Once storage has refused a write, tabs cannot know what each other has seen.
    pub has_lost_writes: bool,
    /// Played on another device, where this one's rules cannot reach.
    pub imported: Vec<Game>,
    /// Attempts that began on their day. A backup may bring one back after the clock has been set back.
    begun: BTreeSet<GameId>,
    /// Every game that has rightly counted, as it then was.
    counted: Vec<(Owner, Game)>,
    helps: Vec<Help>,
    /// As the last check found them.
    games: Vec<SavedGame>,
    /// How often each check had something to judge.
    pub judged: Judged,
}

#[derive(Debug, Default)]
pub struct Judged {
    pub attempts_of_later_players: usize,
    pub games_after_help: usize,
    pub marked_results: usize,
    pub verdicts: usize,
    pub ranks: usize,
}

/// A store on a copy of the device, so that reading changes nothing.
fn store_of(device: &Device) -> Store {
    let copy = Device::default();
    copy.values.replace(device.dump());
    Store::open(Box::new(copy), name_key)
}

fn games_of(store: &mut Store) -> Vec<SavedGame> {
    store.entries().iter().filter_map(|entry| store.load(entry.id)).collect()
}

impl Rules {
    pub fn note_help(&mut self, helped: &Tab, seed: u64, tabs: [&Tab; 2]) {
        if self.has_lost_writes {
            return;
        }
        let player = helped.app.own_game().owner().player.clone();
        let mut games = games_of(&mut store_of(&helped.device));
        games.retain(|saved| saved.owner().player == player && saved.game.setup().seed() == seed);
        let is_under_way = |saved: &SavedGame| {
            saved.is_attempt() && saved.game.moves() > 0 && !saved.game.state().is_finished()
        };
        assert!(!games.iter().any(is_under_way), "help came during an attempt");
        let open = tabs.map(|tab| tab.app.own_game().game.clone());
        let games_before = games.into_iter().map(|saved| saved.game).chain(open).collect();
        let name = store_of(&helped.device).players().owner(&player).name;
        self.helps.push(Help { player, name, seed, games_before });
    }

    /// Whether there has been help on the tiles of this tab's game, which it may not have heard of.
    pub fn has_had_help(tab: &Tab) -> bool {
        let own = tab.app.own_game();
        store_of(&tab.device).seen().bars(own)
    }

    /// Rules 1 and 2, for what storage holds.
    pub fn check_storage(&mut self, device: &Device, ledger: &Ledger) {
        if self.has_lost_writes || ledger.is_crowded() {
            return;
        }
        let mut store = store_of(device);
        let players = store.players();
        let mut names: Vec<String> =
            players.listed().filter_map(|it| it.name.as_deref()).map(name_key).collect();
        let count = names.len();
        names.sort();
        names.dedup();
        assert_eq!(names.len(), count, "two players have one name");

        // Help goes with the name that it was had under, if that has passed to another player.
        let games = games_of(&mut store);
        for help in &mut self.helps {
            help.name = help.name.take().or(players.owner(&help.player).name);
            if let Some(heir) = help.name.as_deref().and_then(|name| players.named(name)) {
                help.player.clone_from(&heir.id);
            }
        }
        let attempts = store.attempts();
        for saved in games.iter().filter(|saved| saved.game.moves() > 0) {
            let player = &saved.owner().player;
            if let Some(contest) = saved.contest.as_ref().filter(|_| saved.is_attempt()) {
                let attempt = attempts.get(contest, player).expect("a game counts with no attempt");
                assert_eq!(attempt.game_id, saved.id, "a second attempt counts");
                let total =
                    saved.game.state().is_finished().then(|| saved.game.position().score().total());
                assert_eq!(attempt.total, total, "the attempt and its game disagree");
                let is_new = !self
                    .games
                    .iter()
                    .map(|it| &it.game)
                    .chain(&self.imported)
                    .any(|it| it.moves() > 0 && it.setup() == saved.game.setup());
                let latest = Date::latest_on_earth(device.clock.get() as u64);
                assert!(
                    !is_new || self.begun.contains(&saved.id) || contest.date() <= Some(latest),
                    "an attempt began before its day"
                );
                self.begun.insert(saved.id);
                self.judged.attempts_of_later_players += usize::from(*player != PlayerId::FIRST);
            }
            // It may since have been deleted and imported, or given any name but the one that had help.
            let is_as_it_was = |help: &Help| {
                let name = &saved.owner().name;
                self.counted.iter().any(|(owner, game)| {
                    game.contains(&saved.game)
                        && (owner.name == *name || owner.player == *player && *name != help.name)
                })
            };
            let is_its_help =
                |help: &&Help| (&help.player, help.seed) == (player, saved.game.setup().seed());
            for help in self.helps.iter().filter(is_its_help) {
                let mut known = help.games_before.iter().chain(&self.imported);
                let has_moved =
                    !is_as_it_was(help) && !known.any(|game| game.contains(&saved.game));
                assert!(
                    !(has_moved && saved.status().earns_record()),
                    "{} counts after help as {:?}",
                    saved.id % 9973,
                    help.name
                );
                self.judged.games_after_help += usize::from(has_moved);
            }
            let entry = (saved.owner().clone(), saved.game.clone());
            if saved.status().earns_record() && !self.counted.contains(&entry) {
                self.counted.push(entry);
            }
        }
        self.games = games;
    }

    /// Rule 3: the screen, the line and the link agree with the game.
    pub fn check_sharing(&mut self, tab: &mut Tab) {
        let own = tab.app.own_game().clone();
        let badge = tab.text("badge");
        assert_eq!(badge.is_empty(), own.status() == Status::Counts);
        assert_eq!(own.game.is_assisted(), badge == "Assisted" || badge == "Taken over");
        tab.press(Button::Share);
        let line = tab.text("share-line");
        let caption = Tab::fresh(&tab.shared_link()).text("replay-caption");
        for mark in ["Assisted", "Practice", "Taken over", "Rematch", "Unfinished"] {
            let applies = mark == badge || mark == "Unfinished" && !own.game.state().is_finished();
            assert_eq!(
                [line.contains(&mark.to_lowercase()), caption.contains(mark)],
                [applies; 2],
                "{line}"
            );
            self.judged.marked_results += usize::from(applies);
        }
    }

    /// Rule 3: a verdict on a friend's link is earned by an unassisted game of the player's own.
    pub fn check_verdict(&mut self, tab: &Tab) {
        if self.has_lost_writes || tab.text("verdict").is_empty() {
            return;
        }
        let player = &tab.app.own_game().owner().player;
        let earns_it = |saved: &SavedGame| {
            saved.owner().player == *player
                && saved.game.setup().seed() == tab.game().setup().seed()
                && !saved.game.is_assisted()
        };
        assert!(games_of(&mut store_of(&tab.device)).iter().any(earns_it), "a verdict is unearned");
        self.judged.verdicts += 1;
    }

    /// Rule 4, once the tab has asked and the server has had its say.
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
        let post = store_of(&tab.device).outbox().accepted(tab.app.own_game().id).unwrap().clone();
        let Answer::Accepted { table, .. } = &post.answer else { unreachable!() };
        let table = table.strip_prefix("standings?").unwrap().split("&name").next().unwrap();
        let (rank, of) = server.rank(table, &post.name).expect("a rank shows for no row");
        assert!(text.starts_with(&format!("Rank {rank} of {of}")), "{text}");
        let has_own_name = tab.app.own_game().owner().name.as_ref() == Some(&post.name);
        assert_eq!(has_own_name, !text.contains("Posted as"), "{text}");
        self.judged.ranks += 1;
    }

    /// Rule 4: no post is left waiting once the server is back.
    pub fn check_delivery(&self, tab: &mut Tab, server: &mut Server) {
        server.is_down = false;
        server.serve(tab);
        tab.hide();
        server.serve(tab);
        let posts = store_of(&tab.device).outbox().posts;
        assert!(self.has_lost_writes || posts.iter().all(|post| post.answer != Answer::Waiting));
    }
}
