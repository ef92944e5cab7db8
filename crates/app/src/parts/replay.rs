//! Watching a game, a friend's or the player's own.

use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;

use super::announcer::Change;
use super::rival::Rival;
use crate::view::{Id, View, board, board::Shown};
use crate::words::{Phrase, grouped};
use crate::world::World;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::Level;
use dial2048_store::{Entry, GameId, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// To the position after this many moves.
    Seek(usize),
    StepBack,
    StepOn,
    TogglePlayback,
    Tick,
    /// Shows the moves of a contest that the player has yet to play.
    Unveil,
}

/// A game with its player's name, and the contest that it was played in.
#[derive(Clone, Debug)]
pub struct Authored {
    pub game: Game,
    pub player: String,
    pub contest: Option<Contest>,
}

/// The player's own finished game from the same start.
struct Answer {
    id: GameId,
    total: u64,
    rival: Rival,
}

pub struct Replay {
    shown: Authored,
    /// Of the whole game, wherever the viewer is in it.
    summary: Summary,
    /// The link that opened it, which stays in the address bar. Empty for a stored game.
    link: String,
    is_playing: bool,
    is_veiled: bool,
    answer: Option<Answer>,
    /// Taking over or reviewing would be help with a first attempt that is under way.
    allows_help: bool,
    best: u64,
}

impl Replay {
    /// A stored game, from its start.
    pub fn of_own(game: Authored, world: &mut World) -> Self {
        let mut replay = Self::at_end(game, world);
        replay.shown.game.seek(0);
        replay
    }

    /// A game from a link, at its last position.
    pub fn of_link(game: Authored, link: &str, world: &mut World) -> Self {
        let mut replay = Self { link: link.to_owned(), ..Self::at_end(game, world) };
        let Authored { game, player, contest } = &replay.shown;
        let same_start = games_from_same_start(&replay.summary, world);
        let is_own = same_start.iter().any(|entry| {
            entry.player == *player
                && entry.summary.total == replay.summary.total
                && entry.summary.moves == replay.summary.moves
        });
        if is_own {
            return replay;
        }
        replay.answer = same_start.iter().find(|entry| entry.summary.finished).map(|entry| {
            Answer { id: entry.id, total: entry.summary.total, rival: Rival::new(player, game) }
        });
        if contest.is_some() && replay.answer.is_none() {
            replay.is_veiled = true;
            replay.shown.game.seek(0);
        }
        replay
    }

    fn at_end(Authored { game, player, contest }: Authored, world: &mut World) -> Self {
        let game = game.into_played();
        let summary = Summary::of(&game);
        Self {
            shown: Authored { game, player, contest },
            summary,
            link: String::new(),
            is_playing: false,
            is_veiled: false,
            answer: None,
            allows_help: !world.store.attempts().is_under_way(summary.seed),
            best: world.store.bests(summary.mode).overall(),
        }
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub const fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub const fn pause(&mut self) {
        self.is_playing = false;
    }

    pub const fn allows_help(&self) -> bool {
        self.allows_help && !self.is_veiled
    }

    /// The player's own game to send back.
    pub fn answer(&self) -> Option<GameId> {
        self.answer.as_ref().map(|answer| answer.id)
    }

    /// All of the game, wherever the viewer is in it.
    pub fn whole(&self) -> Authored {
        let mut whole = self.shown.clone();
        whole.game.seek(usize::MAX);
        whole
    }

    pub fn shown(&self) -> Shown<'_> {
        let game = &self.shown.game;
        // A viewer never gets the win prompt, and the game is over only at its last position.
        let state = match game.state() {
            State::Ended if !game.can_redo() => State::Ended,
            _ if has_no_move(game) => State::Over,
            _ => State::Playing,
        };
        let level = game.last_level().unwrap_or(next_level(game));
        Shown { game, state, level, best: self.best }
    }

    pub fn update(&mut self, msg: Msg) -> Option<Change> {
        if self.is_veiled && msg != Msg::Unveil {
            return None;
        }
        let game = &mut self.shown.game;
        let was_playing = std::mem::take(&mut self.is_playing);
        let moves = match msg {
            Msg::Seek(moves) => moves,
            Msg::StepBack => game.moves().saturating_sub(1),
            Msg::Unveil => {
                self.is_veiled = false;
                usize::MAX
            }
            Msg::StepOn | Msg::Tick => {
                let step = game.redo();
                self.is_playing = msg == Msg::Tick && was_playing && game.can_redo();
                return step.map(Change::Step);
            }
            Msg::TogglePlayback => {
                self.is_playing = !was_playing && !game.turns().is_empty();
                if game.can_redo() {
                    return None;
                }
                0
            }
        };
        game.seek(moves);
        Some(Change::Jump(Phrase::ReplayAt))
    }

    pub fn view(&self, view: &mut View) {
        let (Authored { game, player, contest }, words) = (&self.shown, view.words);
        let title = words.title(self.summary.mode, contest.as_ref());
        view.phrase(Id::Badge, Phrase::Replay);
        view.text(Id::Mode, &title);
        view.visible(Id::Replay, true);
        view.visible(Id::SpeedNow, self.is_playing);
        view.attribute(Id::Replay, "data-kind", if self.is_veiled { "veiled" } else { "replay" });

        let mut caption = vec![title];
        if !player.is_empty() {
            caption.insert(0, words.fill(Phrase::GameOf, &[("name", player)]));
        }
        caption.extend(words.levels(&self.summary));
        caption.extend(self.summary.assisted.then(|| words.get(Phrase::Assisted).to_owned()));
        caption.extend(self.summary.practice.then(|| words.get(Phrase::Practice).to_owned()));
        view.text(Id::ReplayCaption, &caption.join(" · "));
        let blanks = [("name", words.friend(player)), ("score", &grouped(self.summary.total))];
        view.text(
            Id::ReplayNote,
            &if self.is_veiled { words.fill(Phrase::PlayItFirst, &blanks) } else { String::new() },
        );
        if let Some(answer) = &self.answer {
            let verdict = answer.rival.view_verdict(view, answer.total);
            let blanks = [("verdict", &*verdict), ("score", &grouped(answer.total))];
            view.text(Id::ReplayVerdict, &words.fill(Phrase::VerdictWith, &blanks));
        }
        self.view_scrubber(view);

        view.phrase(Id::TakeOver, Phrase::TakeOver);
        view.visible(Id::TakeOver, self.allows_help());
        view.enabled(Id::TakeOver, !has_no_move(game));
        view.visible(Id::Unveil, self.is_veiled);
        view.visible(Id::Challenge, self.answer.is_none());
        view.phrase(
            Id::Challenge,
            if self.is_veiled { Phrase::PlayContest } else { Phrase::Challenge },
        );
        view.visible(Id::SendBack, self.answer.is_some());
        view.visible(Id::ReplayReview, self.allows_help() && self.summary.has_turns);
    }

    fn view_scrubber(&self, view: &mut View) {
        let game = &self.shown.game;
        let (moves, length) = (game.moves() as u64, game.turns().len() as u64);
        let position = view
            .words
            .fill(Phrase::MoveOf, &[("move", &grouped(moves)), ("length", &grouped(length))]);
        view.attribute(Id::Scrub, "max", &length.to_string());
        view.value(Id::Scrub, &moves.to_string());
        view.attribute(Id::Scrub, "aria-valuetext", &position);
        view.number(Id::ReplayLength, length);
        view.number(Id::ReplayMoves, moves);

        let (play, icon) =
            if self.is_playing { (Phrase::Pause, "#pause") } else { (Phrase::Play, "#play") };
        board::label_buttons(view, [Phrase::StepBack, Phrase::StepOn, play], icon);
        view.enabled(Id::Undo, moves > 0);
        view.enabled(Id::Redo, game.can_redo() && !self.is_veiled);
        view.enabled(Id::Hint, length > 0 && !self.is_veiled);
    }
}

/// The level of the move to come, or else of the last one.
pub fn next_level(game: &Game) -> Level {
    let next = game.turns().get(game.moves()).map(|turn| turn.level);
    next.or(game.last_level()).unwrap_or_default()
}

pub fn has_no_move(game: &Game) -> bool {
    game.position().board().is_locked() || game.moves_left() == Some(0)
}

/// The player's games with these tiles, the one that stands for them first: in a contest the first
/// attempt, and otherwise the best without help.
fn games_from_same_start(game: &Summary, world: &mut World) -> Vec<Entry> {
    let attempts = world.store.attempts();
    let is_first_attempt = |entry: &Entry| {
        let attempt = entry.contest.as_ref().and_then(|contest| attempts.get(contest, ""));
        attempt.is_some_and(|attempt| attempt.game_id == entry.id)
    };
    let merit =
        |entry: &Entry| (is_first_attempt(entry), !entry.summary.assisted, entry.summary.total);
    let mut games: Vec<Entry> = Vec::new();
    for entry in world.store.entries() {
        let own = &entry.summary;
        let has_same_start =
            (own.mode, own.seed) == (game.mode, game.seed) && !own.practice && !game.practice;
        let is_a_guests =
            entry.contest.is_some() && !entry.is_extra_attempt && !is_first_attempt(&entry);
        if has_same_start && entry.has_own_moves() && !is_a_guests {
            games.insert(games.partition_point(|other| merit(other) >= merit(&entry)), entry);
        }
    }
    games
}
