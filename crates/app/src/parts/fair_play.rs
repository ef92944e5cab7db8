//! Stands between a player and whatever would spoil an attempt at a contest. It goes by the tiles, so
//! it makes no difference how a game was started or what it is called.

use dial2048_core::contest::Contest;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Board, Direction, Tile};
use dial2048_store::{Attempt, PlayerId, SavedGame, Sight};

use super::warning::{Warning, Wish};
use crate::context::{Context, Notice};
use crate::session::Session;
use crate::words::Phrase;

/// What comes of a wish.
pub enum Permission {
    Granted,
    /// The player has been told why.
    Refused,
    /// It is granted once the player agrees to the warning.
    After(Warning),
}

/// The contest that has this seed, if the page can tell: one that is attempted here, or a Daily.
pub fn contest_with_seed(seed: u64, cx: &mut Context) -> Option<Contest> {
    let attempted = cx.store.attempts().on_seed(seed).next().map(|it| it.contest.clone());
    attempted.or_else(|| Contest::daily_with_seed(seed, cx.today()))
}

/// Whether `player` has an attempt on this seed that is unfinished.
pub fn is_under_way(seed: u64, player: &PlayerId, cx: &mut Context) -> bool {
    under_way(cx).iter().any(|it| it.contest.seed() == seed && it.player == *player)
}

/// Whether `player` has an attempt on the tiles of `saved` that is unfinished, or still to come.
pub fn has_attempt_to_lose(saved: &SavedGame, player: &PlayerId, cx: &mut Context) -> bool {
    let seed = saved.game.setup().seed();
    is_under_way(seed, player, cx)
        || attempt_at_stake(seed, saved.contest.as_ref(), player, cx).is_some()
}

/// Whether `player` may do this with `game`. `contest` is the one that the game names.
pub fn ask(
    wish: Wish,
    game: &Game,
    contest: Option<&Contest>,
    player: &PlayerId,
    cx: &mut Context,
) -> Permission {
    if let Some(attempt) = attempt_in_the_way(wish, game, player, cx) {
        let notice = if attempt.player == *player {
            Notice::with_text(Phrase::FinishAttemptFirst, cx.words.contest(&attempt.contest))
        } else {
            let owner = cx.store.players().owner(&attempt.player);
            Notice::with_text(Phrase::OthersAttemptUnfinished, cx.words.player(&owner))
        };
        cx.notices.inform(notice);
        return Permission::Refused;
    }
    match attempt_at_stake(game.setup().seed(), contest, player, cx) {
        Some(contest) => Permission::After(Warning::GivesUpAttempt(contest, wish)),
        None => {
            note_help_with_ended_attempts(wish, game, cx);
            Permission::Granted
        }
    }
}

/// Advice on the board of an attempt is help with it, so End game can then no longer be taken back.
fn note_help_with_ended_attempts(wish: Wish, game: &Game, cx: &mut Context) {
    if !wish.asks_coach() || !game.setup().is_practice() {
        return;
    }
    let seen = cx.store.seen();
    for attempt in cx.store.attempts().finished() {
        let seed = attempt.contest.seed();
        if seen.get(seed, &attempt.player).is_none()
            && let Some(saved) = cx.store.load(attempt.game_id)
            && saved.game.state() == State::Ended
            && has_been_near(game, saved.game.position().board())
        {
            cx.store.note_sight(seed, Sight::Help, &saved);
        }
    }
}

/// Whether to [`ask`] before a move in the player's own game. Most moves need no read of storage.
pub fn must_ask_to_move(session: &Session, cx: &Context) -> bool {
    let saved = session.saved();
    let is_on_its_tiles = |attempt: &Attempt| {
        attempt.player == *session.player() && attempt.contest.seed() == saved.game.setup().seed()
    };
    let is_first_move = saved.is_blank() && !session.earns_record();
    !saved.is_attempt() && (is_first_move || cx.snapshot.attempts.unfinished().any(is_on_its_tiles))
}

/// The coach waits for every player on the device, except to review for one whose own attempt is over.
fn attempt_in_the_way(
    wish: Wish,
    game: &Game,
    player: &PlayerId,
    cx: &mut Context,
) -> Option<Attempt> {
    let seed = game.setup().seed();
    let has_attempt = cx.store.attempts().on_seed(seed).any(|attempt| attempt.player == *player);
    let asks_coach = wish.asks_coach();
    let minds_others = asks_coach && !(wish == Wish::Review && has_attempt);
    under_way(cx).into_iter().find(|attempt| {
        if attempt.contest.seed() == seed {
            return minds_others || attempt.player == *player;
        }
        asks_coach
            && game.setup().is_practice()
            && cx
                .store
                .load(attempt.game_id)
                .is_some_and(|it| has_been_near(game, it.game.position().board()))
    })
}

/// The contest on this seed at which `player` could still have an attempt, now or on a later day.
fn attempt_at_stake(
    seed: u64,
    named: Option<&Contest>,
    player: &PlayerId,
    cx: &mut Context,
) -> Option<Contest> {
    if cx.store.seen().get(seed, player).is_some() {
        return None;
    }
    let contest = named.cloned().or_else(|| contest_with_seed(seed, cx))?;
    let is_past = contest.date().is_some_and(|date| date < cx.today().plus(-1));
    (!is_past && cx.store.attempts().get(&contest, player).is_none()).then_some(contest)
}

/// An earlier release may have dropped an attempt's game, which then can never be finished.
fn under_way(cx: &mut Context) -> Vec<Attempt> {
    let attempts = cx.store.attempts();
    attempts.unfinished().filter(|attempt| cx.store.has_game(attempt.game_id)).cloned().collect()
}

/// Whether any position of `game` is much like `board`, or like what a move makes of it.
fn has_been_near(game: &Game, board: &Board) -> bool {
    let slid = Direction::ALL.map(|direction| *board.slide(direction).board());
    let mut game = game.clone();
    game.seek(0);
    loop {
        if slid.iter().chain([board]).any(|near| is_much_like(game.position().board(), near)) {
            return true;
        }
        if game.redo().is_none() {
            return false;
        }
    }
}

/// A board has much the same best move if it is turned or mirrored, has every tile doubled, or has a
/// few tiles changed.
fn is_much_like(one: &Board, other: &Board) -> bool {
    let side = one.size().side();
    let [ours, theirs] = [one, other].map(|board| {
        let highest = board.highest().map_or(0, Tile::rank);
        Vec::from_iter(board.cells().iter().map(|tile| tile.map(|tile| highest - tile.rank())))
    });
    let changes = |symmetry: u8| {
        let flipped = |index, bit: u8| if symmetry & bit == 0 { index } else { side - 1 - index };
        let differs = |&cell: &usize| {
            let (row, column) = (flipped(cell / side, 1), flipped(cell % side, 2));
            let image = if symmetry & 4 == 0 { row * side + column } else { column * side + row };
            ours[cell] != theirs[image]
        };
        (0..side * side).filter(differs).count()
    };
    let few = theirs.iter().flatten().count() / 4;
    one.size() == other.size() && (0..8).any(|symmetry| changes(symmetry) <= few)
}
