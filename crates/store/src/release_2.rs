//! Releases 1 and 2 kept no list of players. This works one out from the names on their games.

use crate::attempts::Attempts;
use crate::players::{Owner, PlayerId, Players};
use crate::saved_game::GameId;

/// Fills an empty list. `games` come the latest first, and `last_name` is the one last typed.
///
/// Every attempt that was no guest's stays with the first player, whatever name it bore, so that the
/// streak is whole. Each guest is a player, and so is each other name on a game.
pub fn find_players(
    players: &mut Players,
    games: &[(GameId, &Owner)],
    attempts: &Attempts,
    last_name: Option<&str>,
) {
    let is_first_players = |id: GameId| {
        attempts.0.iter().any(|attempt| attempt.game_id == id && attempt.player == PlayerId::FIRST)
    };
    let names_on_attempts: Vec<&str> = games
        .iter()
        .filter(|(id, _)| is_first_players(*id))
        .filter_map(|(_, owner)| owner.name.as_deref())
        .collect();
    let first_name = names_on_attempts.first().copied().or(last_name);
    players.edit(&PlayerId::FIRST, &|first| first.name = first_name.map(str::to_owned));

    attempts.0.iter().for_each(|attempt| players.admit(&attempt.player));
    for (_, owner) in games {
        players.admit(&owner.player);
        if let (&PlayerId::FIRST, Some(name)) = (&owner.player, &owner.name)
            && !names_on_attempts.iter().any(|own| players.is_same_name(Some(own), name))
        {
            players.add(name);
        }
    }
}
