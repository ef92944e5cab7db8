//! A line that stands on its own in a chat, and the link that goes with it.

use dial2048_core::contest::Contest;
use dial2048_core::date::Date;
use dial2048_core::game::Game;
use dial2048_core::link;
use dial2048_core::puzzle::Puzzle;
use dial2048_core::rules::Level;
use dial2048_store::Five;

use crate::chat;
use crate::context::{Context, Notice};
use crate::effect::Effect;
use crate::ids::Id;
use crate::recording::Recording;
use crate::words::Phrase;

/// Share sheets and clipboards refuse more characters than this.
const LONGEST_LINK: usize = 16_384;

pub struct Offer {
    pub line: String,
    pub link: String,
    /// Whether the game has more moves than its link holds.
    is_cut_short: bool,
}

impl Offer {
    pub fn of_contest(contest: &Contest, cx: &Context) -> Self {
        let title = cx.words.contest_in_chat(contest);
        let line = cx.words.fill(Phrase::Invitation, &[("title", &title)]);
        Self::new(line, &link::to_contest(contest), cx)
    }

    /// A link that starts a practice game from the board at `game`'s cursor.
    pub fn of_position(game: &Game, level: Level, cx: &Context) -> Self {
        let (position, title) = (game.position(), cx.words.mode(game.setup().mode()));
        let line = cx.words.fill(Phrase::PositionToTry, &[("title", &title)]);
        Self::new(line, &link::to_position(position.rules(), level, position.board()), cx)
    }

    pub fn of_puzzle(puzzle: &Puzzle, cx: &Context) -> Self {
        Self::new(format!("2048 Dial · {}", cx.words.goal(puzzle)), &link::to_puzzle(puzzle), cx)
    }

    pub fn of_five(date: Date, five: Five, cx: &Context) -> Self {
        Self::new(chat::five(date, five, &cx.words), link::TO_PUZZLES, cx)
    }

    pub fn of_game(recording: &Recording, cx: &Context) -> Self {
        let Recording { game, player, contest, notes, .. } = recording;
        let rules = game.position().rules();
        let fragment = link::to_replay_with(
            &game.encode(),
            rules,
            player.as_deref(),
            contest.as_ref(),
            *notes,
        );
        let offer = Self::new(chat::lines(recording, &cx.words), &fragment, cx);
        Self { is_cut_short: game.moves() > Game::MAX_MOVES, ..offer }
    }

    /// Hands it to the share sheet or the clipboard, and selects it for copying by hand.
    pub fn send(&self, cx: &mut Context) {
        cx.focus(Id::ShareLink);
        if self.link.len() > LONGEST_LINK {
            cx.notices.inform(Phrase::LinkTooLong);
        } else {
            cx.effect(Effect::Share(self.line.clone(), self.link.clone()));
        }
        if self.is_cut_short {
            cx.notices.warn(Notice::with_number(Phrase::GameOutgrewLimit, Game::MAX_MOVES as u64));
        }
    }

    fn new(line: String, fragment: &str, cx: &Context) -> Self {
        Self { line, link: format!("{}#{fragment}", cx.host.address()), is_cut_short: false }
    }
}
