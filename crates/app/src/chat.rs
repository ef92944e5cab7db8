//! A game, or the day's puzzles, in a few lines for a chat.
//!
//! ```text
//! 2048 Dial · Daily 2027-01-31
//! 🥈 13,049 · streak 4
//! 🟨🟧🟥🟪🟪🟥🟩🟧💥
//! ```

use dial2048_core::date::Date;
use dial2048_core::game::Game;
use dial2048_core::rules::{Band, Turn};
use dial2048_store::{Five, Peaks, Summary};

use crate::recording::Recording;
use crate::shown::{has_ladder, medal_of};
use crate::words::{Phrase, Words, grouped};

const SQUARE_MOVES: usize = 50;
/// A longer game has more moves to a square.
const MOST_SQUARES: usize = 30;
const SQUARES: [char; Band::ALL.len()] = ['🟩', '🟨', '🟧', '🟥', '🟪'];
const MEDALS: [&str; 4] = ["🥉 ", "🥈 ", "🥇 ", "💎 "];

pub fn lines(recording: &Recording, words: &Words) -> String {
    let &Recording { ref game, ref contest, streak, .. } = recording;
    let summary = Summary::of(game);
    let title = match contest {
        Some(contest) => words.contest_in_chat(contest),
        None => words.mode(summary.mode),
    };
    let sign = match medal_of(game, recording.status()) {
        Some(medal) => MEDALS[medal as usize],
        None if summary.won => "🏆 ",
        None => "",
    };
    let mut facts = vec![format!("{sign}{}", grouped(summary.total))];
    if has_ladder(summary.mode) {
        let band = Peaks::of(game).band_of_highest_tile().unwrap_or(summary.lowest_level.band());
        facts.push(words.rung(summary.highest, band));
    } else if game.moves_left().is_none() {
        facts.push(words.fill(Phrase::TopTile, &[("tile", &summary.highest.to_string())]));
    }
    if streak > 0 {
        facts.push(words.count(Phrase::StreakInChat, streak as u64));
    }
    facts.extend(words.marks(recording.status(), summary.finished));

    let mut lines = vec![format!("2048 Dial · {title}"), facts.join(" · ")];
    if summary.mode.rules.has_dial() && summary.moves > 0 {
        lines.push(strip(game));
    }
    lines.join("\n")
}

/// Green for a puzzle that was solved at the first try, and yellow for one that took more.
pub fn five(date: Date, five: Five, words: &Words) -> String {
    let square = |band: Band| match (five.is_first_try(band), five.is_solved(band)) {
        (true, _) => '🟩',
        (_, true) => '🟨',
        _ => '⬜',
    };
    let squares: String = Band::ALL.map(square).iter().collect();
    format!("2048 Dial · {} {date}\n{squares}", words.get(Phrase::Puzzles))
}

fn strip(game: &Game) -> String {
    let turns = &game.turns()[..game.moves()];
    let per_square = SQUARE_MOVES * turns.len().div_ceil(SQUARE_MOVES * MOST_SQUARES);
    let mut strip: String = turns.chunks(per_square).map(square).collect();
    if game.position().board().is_locked() {
        strip.pop();
        strip.push('💥');
    }
    strip
}

/// The colour of the band on which most of `turns` were played. A tie goes to the lower band.
fn square(turns: &[Turn]) -> char {
    let moves_on = |&band: &Band| turns.iter().filter(|turn| turn.level.band() == band).count();
    Band::ALL.into_iter().rev().max_by_key(moves_on).map_or(' ', |band| SQUARES[band as usize])
}
