//! Reads the three kinds of value that release 1 stored.

use dial2048_core::code::{CodeError, Kind, Reader};
use strum::VariantArray;

use crate::bests::Bests;
use crate::players::Owner;
use crate::records::{Record, Table, read_ids};
use crate::saved_game::SavedGame;
use crate::settings::{CURRENT, LEVEL, PLAYER, Settings, Speed, Texts, Theme};
use crate::value::read_name;
use dial2048_core::rules::Band;
use dial2048_core::status::Origin;

pub const GAME: Kind = Kind { id: 1, version: 1 };
pub const TALLY: Kind = Kind { id: 2, version: 1 };
pub const SETTINGS: Kind = Kind { id: 3, version: 1 };

pub const SETTINGS_KEY: &str = "settings";
/// For each of release 1's keys, what it held when it was last copied in.
pub const COPIED_KEY: &str = "v2:copied";

pub fn is_key(key: &str) -> bool {
    key.starts_with("game:") || key.starts_with("tally:") || key == SETTINGS_KEY
}

/// A game, with the bests and the record that release 1 showed for it.
pub fn read_game(mut reader: Reader) -> Result<(SavedGame, Bests, Table), CodeError> {
    let [id, _revision, played_at] = reader.numbers()?;
    let owner = Owner { name: read_name(&mut reader)?, ..Owner::default() };
    // Its summary is worked out again from the moves.
    let _summary = (reader.mode()?, reader.numbers::<3>()?, reader.bytes(2)?, reader.flags::<5>()?);
    let game = reader.game()?;
    let mode = game.setup().mode();
    let level = game.last_level().filter(|_| mode.rules.has_dial()).unwrap_or_default();
    let recorded_at = game.moves();
    let mut saved = SavedGame::new(id, game, owner, Origin::FirstTry);
    saved.ui.level = level;
    saved.labels.played_at = played_at;
    saved.labels.order = played_at;
    saved.sync.recorded_at = recorded_at;

    let mut bests = Bests::new(mode);
    let mut table = Table::new(mode);
    if saved.status().earns_record() && recorded_at > 0 {
        let record = Record::of(&saved);
        bests.raise(record.summary.lowest_level.band(), record.summary.total);
        table.records.push(record);
    }
    Ok((saved, bests, table))
}

/// Its best score has no moves to prove a band by, so it counts overall only.
pub fn read_tally(mut reader: Reader) -> Result<(Bests, Table), CodeError> {
    let mut bests = Bests::new(reader.mode()?);
    bests.raise(Band::Easy, reader.number()?);
    let played = read_ids(&mut reader)?;
    let won = read_ids(&mut reader)?;
    reader.end()?;
    Ok((bests, Table { played, won, ..Table::new(bests.mode) }))
}

/// Every setting that release 1 had, whether or not the player changed it.
pub fn read_settings(mut reader: Reader) -> Result<Texts, CodeError> {
    let level = reader.level()?;
    let theme = reader.choice(Theme::VARIANTS)?;
    let language = reader.choice(&["system", "en", "zh"])?.to_owned();
    let speed = reader.choice(Speed::VARIANTS)?;
    let [sound, vibration, shortcuts] = reader.flags()?;
    let player = read_name(&mut reader)?;
    let current = reader.number()?;
    reader.end()?;

    let settings =
        Settings { theme, language, speed, sound, vibration, shortcuts, ..Settings::default() };
    let mut texts = Texts::default();
    for (name, text) in settings.texts() {
        texts.set(name, text);
    }
    texts.set(PLAYER, &player.unwrap_or_default());
    texts.set(CURRENT, &current.to_string());
    texts.set(LEVEL, &level.get().to_string());
    Ok(texts)
}

/// The settings in `after` that differ from those in `before`, or else from the defaults.
pub fn changed_settings(before: Option<&Texts>, after: &Texts) -> Texts {
    let mut defaults = Texts::default();
    for (name, text) in Settings::default().texts() {
        defaults.set(name, text);
    }
    defaults.set(PLAYER, "");
    let before = before.unwrap_or(&defaults);
    let mut changed = Texts::default();
    for (name, text) in after.0.iter().filter(|&(name, text)| before.0.get(name) != Some(text)) {
        changed.set(name, text);
    }
    changed
}
