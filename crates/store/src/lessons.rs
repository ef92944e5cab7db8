//! Which mistakes have been worked through in lessons. It is kept among the settings.

use dial2048_core::code::checksum;
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::Board;

use crate::disk::Store;
use crate::players::PlayerId;
use crate::settings::Texts;

const KEY: &str = "lessons";
/// So many mistakes are remembered, of all players together.
const KEPT: usize = 300;

/// Names a mistake by its position, so a game and a copy of it share what is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeId(u32);

impl MistakeId {
    /// The mistake that `player` studies, made after so many `moves` on the tiles of `seed`, on `board`.
    pub fn new(player: &PlayerId, seed: u64, moves: usize, board: &Board) -> Self {
        let mut bytes = format!("{} {seed} {moves} ", player.text()).into_bytes();
        bytes.extend(board.ranks());
        Self(checksum(&bytes))
    }
}

/// For each mistake that is done, whether the player found a good move at the first try. The latest is last.
#[derive(Clone, Debug, Default)]
pub struct Lessons(Vec<(MistakeId, bool)>);

impl Lessons {
    /// `None` if it is still to do.
    pub fn was_found(&self, mistake: MistakeId) -> Option<bool> {
        self.0.iter().find(|(id, _)| *id == mistake).map(|&(_, found)| found)
    }

    fn of(texts: &Texts) -> Self {
        let entry = |word: &str| {
            let (id, found) = word.split_once('=')?;
            Some((MistakeId(id.parse().ok()?), found == "1"))
        };
        Self(texts.0.get(KEY).iter().flat_map(|text| text.split(' ')).filter_map(entry).collect())
    }

    /// Adds those of these that `texts` lacks. A later try changes nothing, as the answer is then known.
    fn add_to(mut self, texts: &mut Texts) {
        let mut all = Self::of(texts);
        self.0.retain(|&(id, _)| all.was_found(id).is_none());
        if self.0.is_empty() {
            return;
        }
        all.0.append(&mut self.0);
        let latest = all.0[all.0.len().saturating_sub(KEPT)..].iter();
        let words: Vec<_> =
            latest.map(|(id, found)| format!("{}={}", id.0, u8::from(*found))).collect();
        texts.set(KEY, &words.join(" "));
    }
}

impl Store {
    /// What has been done in lessons.
    pub fn lessons(&mut self) -> Lessons {
        Lessons::of(&self.texts())
    }

    /// Notes how a try at a mistake went, if it is the first.
    pub fn note_try(&mut self, mistake: MistakeId, found: bool) {
        self.edit_texts(&mut |texts| Lessons(vec![(mistake, found)]).add_to(texts));
    }

    /// Takes in the lessons of another device's settings.
    pub(crate) fn merge_lessons(&mut self, other: &Texts) {
        self.edit_texts(&mut |texts| Lessons::of(other).add_to(texts));
    }
}
