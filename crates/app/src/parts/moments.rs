//! What a move is celebrated for. Its words stay for a few moves.

use dial2048_core::medal::Medal;
use dial2048_core::rules::{Band, Step, Tile};

use crate::context::Context;
use crate::effect::Effect;
use crate::session::Session;
use crate::words::{Phrase, Words};

/// Smaller tiles come too quickly to be records.
const FIRST_NOTABLE_TILE: u64 = 128;
const LINGER_MOVES: usize = 8;
/// The celebration of a larger tile stops growing here.
const GREATEST_SPLENDOUR: u8 = 5;

#[derive(Clone, Copy)]
pub enum Moment {
    /// The tile that wins, or a larger one, for the first time in its game.
    Summit { tile: Tile, beyond_goal: u8 },
    /// The score has just become enough for it.
    Medal(Medal),
    /// No game had made this tile on this band.
    Record(Tile, Band),
}

#[derive(Default)]
pub struct Moments {
    /// With the move that brought it.
    pub current: Option<(Moment, usize)>,
}

impl Moments {
    pub const fn end(&mut self) {
        self.current = None;
    }

    /// Takes in the move that the player's game has just made.
    pub fn follow(&mut self, step: &Step, session: &Session, cx: &mut Context) {
        let moves = session.game().moves();
        self.current.take_if(|(_, at_move)| at_move.abs_diff(moves) >= LINGER_MOVES);
        let Some(moment) = Moment::of(step, session) else { return };
        if session.settings().sound {
            cx.effect(Effect::Fanfare(3 + moment.splendour() * 2));
        }
        self.current = Some((moment, moves));
    }
}

impl Moment {
    /// Of several things at once, the greatest.
    fn of(step: &Step, session: &Session) -> Option<Self> {
        let (tile, total) = (new_highest(step), session.total());
        let beyond_goal =
            tile.and_then(|it| it.rank().checked_sub(session.mode().size.goal().rank()));
        let medal = Medal::for_score(total)
            .filter(|medal| medal.score() > total - step.gain() && session.can_earn_medal());
        let band = session.lowest_band().filter(|_| session.has_just_climbed());
        match (tile, beyond_goal, medal) {
            (Some(tile), Some(beyond_goal), _) => Some(Self::Summit { tile, beyond_goal }),
            (_, _, Some(medal)) => Some(Self::Medal(medal)),
            _ => Some(Self::Record(tile.filter(|it| it.value() >= FIRST_NOTABLE_TILE)?, band?)),
        }
    }

    /// How much confetti it gets, and how long a fanfare.
    pub fn splendour(self) -> u8 {
        match self {
            Self::Record(..) => 0,
            Self::Medal(_) => 1,
            Self::Summit { beyond_goal, .. } => (2 + beyond_goal).min(GREATEST_SPLENDOUR),
        }
    }

    pub fn text(self, words: &Words) -> String {
        match self {
            Self::Summit { tile, .. } => {
                words.fill(Phrase::NewHighest, &[("tile", &tile.value().to_string())])
            }
            Self::Medal(medal) => words.fill(Phrase::MedalPassed, &[("medal", words.medal(medal))]),
            Self::Record(tile, band) => {
                words.fill(Phrase::NewRung, &[("rung", &words.rung(tile.value(), band))])
            }
        }
    }
}

/// A tile that the move has made, and that is higher than any before it.
fn new_highest(step: &Step) -> Option<Tile> {
    let movements = step.slide().movements();
    let highest = movements.iter().map(|movement| movement.tile).max()?;
    movements.iter().any(|it| it.merged && it.tile == highest).then(|| highest.doubled())
}
