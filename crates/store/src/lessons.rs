//! Which mistakes each player has worked through in lessons. It is kept among the settings.

use dial2048_core::code::checksum;
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::Board;

use crate::disk::Store;
use crate::players::PlayerId;
use crate::settings::Texts;

const PREFIX: &str = "lessons:";
/// So many of a player's mistakes are remembered.
const KEPT: usize = 300;

/// Names a mistake by its position, so a game and a copy of it share what is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeId(u32);

impl MistakeId {
    /// The mistake made on `board`, after so many `moves` on the tiles of `seed`.
    pub fn new(seed: u64, moves: usize, board: &Board) -> Self {
        let mut bytes = format!("{seed} {moves} ").into_bytes();
        bytes.extend(board.ranks());
        Self(checksum(&bytes))
    }
}

/// A mistake, and whether the player found a good move at the first try.
type FirstTry = (MistakeId, bool);

/// Each player's first tries, the latest last, under the player's key.
#[derive(Clone, Debug, Default)]
pub struct Lessons(Vec<(String, Vec<FirstTry>)>);

impl Lessons {
    /// Whether `player` found a good move at the first try. `None` if that is still to come.
    pub fn was_found(&self, player: &PlayerId, mistake: MistakeId) -> Option<bool> {
        let (_, tries) = self.0.iter().find(|(key, _)| key[PREFIX.len()..] == *player.text())?;
        tries.iter().find(|(id, _)| *id == mistake).map(|&(_, found)| found)
    }

    fn of(texts: &Texts) -> Self {
        let players = texts.0.iter().filter(|(key, _)| key.starts_with(PREFIX));
        Self(players.map(|(key, text)| (key.clone(), parse(text))).collect())
    }
}

impl Store {
    /// What has been done in lessons.
    pub fn lessons(&mut self) -> Lessons {
        Lessons::of(&self.texts())
    }

    /// Notes how a try at a mistake went, if it is the player's first.
    pub fn note_try(&mut self, player: &PlayerId, mistake: MistakeId, found: bool) {
        self.add_tries(&[(mistake, found)], &key(player));
    }

    /// Takes in the lessons among other settings.
    pub(crate) fn merge_lessons(&mut self, other: &Texts) {
        for (key, tries) in Lessons::of(other).0 {
            self.add_tries(&tries, &key);
        }
    }

    fn add_tries(&mut self, tries: &[FirstTry], key: &str) {
        self.is_snapshot_stale = true;
        self.edit_texts(&mut |texts| add(tries, key, texts));
    }
}

/// Gives the lessons of the first player in each pair to the second.
pub(crate) fn reassign(texts: &mut Texts, pairs: &[(&PlayerId, PlayerId)]) {
    let taken: Vec<_> =
        pairs.iter().map(|(old, new)| (texts.0.remove(&key(old)), key(new))).collect();
    for (text, key) in taken {
        add(&parse(&text.unwrap_or_default()), &key, texts);
    }
}

fn key(player: &PlayerId) -> String {
    format!("{PREFIX}{}", player.text())
}

fn parse(text: &str) -> Vec<FirstTry> {
    let entry = |word: &str| {
        let (id, found) = word.split_once('=')?;
        Some((MistakeId(id.parse().ok()?), found == "1"))
    };
    text.split(' ').filter_map(entry).collect()
}

/// A later try at the same mistake changes nothing, as the answer is then known.
fn add(tries: &[FirstTry], key: &str, texts: &mut Texts) {
    let known = texts.0.get(key).map(|text| parse(text)).unwrap_or_default();
    let new = tries.iter().filter(|(id, _)| known.iter().all(|(old, _)| old != id));
    let words: Vec<String> = known
        .iter()
        .chain(new)
        .map(|(id, found)| format!("{}={}", id.0, u8::from(*found)))
        .collect();
    if words.len() > known.len() {
        texts.set(key, &words[words.len().saturating_sub(KEPT)..].join(" "));
    }
}
