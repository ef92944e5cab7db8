//! The [`Store`]: what it holds in memory, the questions that it answers, and its small changes.
//! `saving` writes games and their results, `merging` takes in values from elsewhere, `migrating` moves
//! in an earlier release's, `syncing` follows the server's copy, and `learning` has puzzles and reviews.

mod learning;
mod merging;
mod migrating;
mod saving;
mod syncing;

pub use merging::{Imported, Merged};
pub use saving::{MAX_GAMES, RECENT_GAMES};

use dial2048_core::code;
use dial2048_core::game::Mode;
use dial2048_core::rules::Level;

use crate::disk::{self, Disk, Problem, Storage};
use crate::earlier::protocol::Upgrader;
use crate::figures::{Figures, Floor};
use crate::label::{GameId, Label};
use crate::players::{NameKey, Player, PlayerId, Players};
use crate::post::Post;
use crate::result::GameResult;
use crate::results::Results;
use crate::review::GameReview;
use crate::saved_game::{ListedGame, SavedGame, fingerprint};
use crate::settings::Settings;
use crate::shadow::Shadow;
use crate::summary::{Peaks, Summary};
use crate::value::Value;
use crate::{backup, notes};

/// So many games are checked for damage at the start. The rest are when their list is opened.
const GAMES_CHECKED: usize = 20;

/// The game's part of a [`Storage`]. What the page needs after every key is also held in memory,
/// and [`Store::refresh`] keeps that in step with other tabs.
pub struct Store {
    disk: Disk,
    settings: Settings,
    players: Players,
    results: Results,
    posts: Vec<Post>,
    floors: Vec<Floor>,
    upgrader: Upgrader,
    /// An earlier release's keys, which stay until there is room for their new form.
    old_keys: Vec<String>,
    unwritten_shadow: Option<Shadow>,
}

/// Questions.
impl Store {
    /// The player's choices, and the defaults for the rest.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The device's players.
    pub const fn players(&self) -> &Players {
        &self.players
    }

    /// The name that a game or a result is shown under.
    pub fn name_on(&self, label: &Label) -> Option<String> {
        label.name.clone().or_else(|| self.players.get(&label.player).name)
    }

    /// Every result.
    pub const fn results(&self) -> &Results {
        &self.results
    }

    /// The device's best scores and highest tiles, leaving out the game that began with the id `except`.
    pub fn peaks(&self, mode: Mode, except: Option<GameId>) -> Peaks {
        let results = self.results.counted().filter(|result| result.summary.mode == mode);
        let others = results.filter(|result| Some(result.label.first_id) != except);
        let floor = self.floor(mode).map(|floor| floor.peaks).unwrap_or_default();
        others.fold(floor, |peaks, result| peaks.max(result.peaks))
    }

    /// The same for one player. The totals of earlier releases are the first player's.
    pub fn peaks_of(&self, player: &PlayerId, mode: Mode) -> Peaks {
        let is_theirs = |it: &&GameResult| it.summary.mode == mode && it.label.player == *player;
        let floor = self.floor(mode).filter(|_| *player == PlayerId::FIRST).map(|it| it.peaks);
        let results = self.results.counted().filter(is_theirs);
        results.fold(floor.unwrap_or_default(), |peaks, result| peaks.max(result.peaks))
    }

    /// The games played under this rule set and size.
    pub fn figures(&self, mode: Mode) -> Figures {
        Figures::of(&self.results, self.floor(mode).unwrap_or(&Floor::new(mode)))
    }

    /// Every stored game, the latest played first.
    pub fn games(&self) -> Vec<ListedGame> {
        let mut games: Vec<ListedGame> = Vec::new();
        for game in self.keys(SavedGame::PREFIX).iter().filter_map(|key| self.listed_at(key)) {
            let is_later = |other: &ListedGame| (other.order, other.id) > (game.order, game.id);
            games.insert(games.partition_point(is_later), game);
        }
        games
    }

    /// The game with this id, without its moves.
    pub fn listed(&self, id: GameId) -> Option<ListedGame> {
        self.listed_at(&game_key(id))
    }

    /// The game with this id, replayed in full.
    pub fn load(&self, id: GameId) -> Option<SavedGame> {
        let code = self.disk.get(&game_key(id))?;
        let mut saved = SavedGame::decode(&code).ok().filter(|saved| saved.id == id)?;
        saved.seen = Some(fingerprint(&code));
        saved.was_listed = !saved.is_blank();
        saved.label = self.results.label_now(id, &saved.label, &Summary::of(&saved.game));
        Some(saved)
    }

    /// Whether there is a game with this id.
    pub fn has_game(&self, id: GameId) -> bool {
        self.disk.get(&game_key(id)).is_some()
    }

    /// Whether storage no longer holds the game as this tab last saw it.
    pub fn has_changed(&self, saved: &SavedGame) -> bool {
        self.disk.get(&saved.key()).map(|code| fingerprint(&code)) != saved.seen
    }

    /// The game that a new tab opens, and the level for a new game if that one is gone.
    pub fn current(&self) -> (Option<GameId>, Level) {
        let level = self.note(notes::LEVEL).and_then(|text| Level::new(text.parse().ok()?));
        (self.number(notes::CURRENT), level.unwrap_or_default())
    }

    /// How many games have been dropped to make room.
    pub fn dropped_games(&self) -> u64 {
        self.number(notes::DROPPED).unwrap_or(0)
    }

    /// Every post, in no order.
    pub fn posts(&self) -> &[Post] {
        &self.posts
    }

    /// The post of this game, if it has one.
    pub fn post_of(&self, game_id: GameId) -> Option<&Post> {
        self.posts.iter().find(|post| post.game_id == game_id)
    }

    /// The secrets by which standings servers know this device's names, and a backup's.
    pub fn tokens(&self) -> Vec<String> {
        let prefix = notes::key(notes::TOKEN);
        self.keys(&prefix).iter().map(|key| key[prefix.len()..].to_owned()).collect()
    }

    /// The game in which `player` first met something that happens only once, such as a tip.
    pub fn milestone(&self, topic: &str, player: &PlayerId) -> Option<GameId> {
        self.number(&notes::milestone(topic, player))
    }

    /// Whether something lives only in memory because storage refused it.
    pub fn has_unwritten(&self) -> bool {
        self.disk.unwritten() > 0
    }

    /// Everything that is stored, as one text.
    pub fn export(&self) -> String {
        let keys = self.disk.keys();
        let note = |key: &String| Some((notes::name(key)?.to_owned(), self.disk.get(key)?));
        let notes = notes::encode(&keys.iter().filter_map(note).collect());
        // The first player goes along even with no name, to say that the device had one.
        let players = self.players.all().map(Player::encode);
        let kinds = [Floor::PREFIX, Post::PREFIX, GameResult::PREFIX, GameReview::PREFIX];
        let values = keys.iter().filter(|key| kinds.iter().any(|kind| key.starts_with(kind)));
        // The open game goes along even with no move, for its rules and its player.
        let (current, _) = self.current();
        let games = self.games().into_iter();
        let games = games.filter(|game| game.summary.has_turns || Some(game.id) == current);
        let keys = values.cloned().chain(games.map(|game| game_key(game.id)));
        // One value that is damaged or newer would make the whole backup unreadable.
        let codes = keys.filter_map(|key| self.disk.get(&key)).filter(|code| {
            code::open(code).is_ok_and(|opened| opened.kind.version == SavedGame::KIND.version)
        });
        backup::write([notes].into_iter().chain(players).chain(codes))
    }

    fn listed_at(&self, key: &str) -> Option<ListedGame> {
        let mut game = ListedGame::decode(&self.disk.get(key)?).ok()?;
        game.label = self.results.label_now(game.id, &game.label, &game.summary);
        Some(game)
    }

    fn floor(&self, mode: Mode) -> Option<&Floor> {
        self.floors.iter().find(|floor| floor.mode == mode)
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.disk.keys().into_iter().filter(|key| key.starts_with(prefix)).collect()
    }

    fn note(&self, name: &str) -> Option<String> {
        self.disk.get(&notes::key(name))
    }

    fn number(&self, name: &str) -> Option<u64> {
        self.note(name)?.parse().ok()
    }
}

/// Reading storage into memory.
impl Store {
    /// Opens storage. What it finds amiss is told by [`Store::take_problem`].
    pub fn open(storage: Box<dyn Storage>, name_key: NameKey, upgrader: Upgrader) -> Self {
        let mut store = Self {
            disk: Disk::new(storage),
            settings: Settings::default(),
            players: Players::new(name_key),
            results: Results::default(),
            posts: Vec::new(),
            floors: Vec::new(),
            upgrader,
            old_keys: Vec::new(),
            unwritten_shadow: None,
        };
        let keys = store.disk.keys();
        store.read_all(&keys);
        let games =
            keys.iter().filter(|key| key.starts_with(SavedGame::PREFIX)).take(GAMES_CHECKED);
        for key in games.chain(&store.current().0.map(game_key)) {
            store.disk.check(key, ListedGame::decode);
        }
        store.migrate(&keys);
        store
    }

    /// Takes in what another tab has written at `key`, or with no key, anywhere.
    pub fn refresh(&mut self, key: Option<&str>) {
        match key.map(|key| key.strip_prefix(disk::PREFIX)) {
            Some(None) => {}
            // Another tab writes these while it plays, so they cost one read each at most.
            Some(Some(key)) if key.starts_with(SavedGame::PREFIX) => {}
            Some(Some(key)) if key.starts_with(GameReview::PREFIX) || key == Shadow::PREFIX => {}
            Some(Some(key)) if notes::name(key).is_some() => self.read_settings(),
            Some(Some(key)) if key.starts_with(GameResult::PREFIX) => {
                if let Some(result) = self.disk.check(key, GameResult::decode) {
                    self.results.insert(result);
                }
            }
            _ => self.read_all(&self.disk.keys()),
        }
        self.retry();
    }

    /// Offers storage again whatever it refused.
    pub fn retry(&mut self) {
        self.write_again();
        self.remove_old_keys();
    }

    /// Sets aside any game that is damaged.
    pub fn check_games(&mut self) {
        for key in self.keys(SavedGame::PREFIX) {
            self.disk.check(&key, ListedGame::decode);
        }
    }

    /// What the player should be told about storage, if anything has come up since the last call.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.disk.take_problem()
    }

    fn read_all(&mut self, keys: &[String]) {
        self.read_settings();
        self.players = Players::new(self.players.name_key());
        self.read_kind(keys).into_iter().for_each(|player| self.players.insert(player));
        self.results = Results::default();
        self.read_kind(keys).into_iter().for_each(|result| self.results.insert(result));
        self.posts = self.read_kind(keys);
        self.floors = self.read_kind(keys);
    }

    fn read_kind<T: Value>(&mut self, keys: &[String]) -> Vec<T> {
        let keys = keys.iter().filter(|key| key.starts_with(T::PREFIX));
        keys.filter_map(|key| self.disk.check(key, T::decode)).collect()
    }

    fn read_settings(&mut self) {
        self.settings = Settings::default();
        for (name, _) in Settings::default().texts() {
            self.note(name).map(|text| self.settings.set(name, &text));
        }
    }
}

/// Changes to one small value.
impl Store {
    /// Stores a choice, if `text` is a value of the setting of this name.
    pub fn change_setting(&mut self, name: &str, text: &str, now: u64) {
        if self.settings.set(name, text) {
            self.disk.put_entry(&(notes::key(name), format!("{now} {text}")));
        }
    }

    /// Adds a player, or changes one.
    pub fn put_player(&mut self, player: Player) {
        if self.players.find(&player.id) != Some(&player) {
            self.disk.put(&player);
            self.players.insert(player);
        }
    }

    /// Adds a post, in the place of any other of its game.
    pub fn put_post(&mut self, post: Post) {
        self.disk.put(&post);
        self.posts.retain(|other| other.game_id != post.game_id);
        self.posts.push(post);
    }

    /// Forgets a post.
    pub fn delete_post(&mut self, post: &Post) {
        self.disk.delete(&post.key(), 0);
        self.posts.retain(|other| other.game_id != post.game_id);
    }

    /// Adds to the [tokens](Store::tokens).
    pub fn add_token(&mut self, secret: &str) {
        self.set_note(&format!("{}{secret}", notes::TOKEN), "");
    }

    /// Notes a [milestone](Store::milestone).
    pub fn pass_milestone(&mut self, topic: &str, player: &PlayerId, game: GameId) {
        self.set_note(&notes::milestone(topic, player), &game.to_string());
    }

    fn set_note(&mut self, name: &str, text: &str) {
        if self.note(name).as_deref() != Some(text) {
            self.disk.write(&notes::key(name), text.to_owned());
        }
    }
}

fn game_key(id: GameId) -> String {
    format!("{}{id}", SavedGame::PREFIX)
}

fn result_key(id: GameId) -> String {
    format!("{}{id}", GameResult::PREFIX)
}
