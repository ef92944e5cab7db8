//! Reads the kinds of code that only releases 1 to 3 wrote.

use dial2048_core::code::{CodeError, Kind, Opened, Reader};
use dial2048_core::contest::Contest;
use dial2048_core::game::Mode;
use dial2048_core::rules::Band;
use dial2048_core::status::Origin;
use strum::VariantArray;

use crate::figures::Floor;
use crate::label::{GameId, Label};
use crate::notes::{self, Notes};
use crate::players::{Player, PlayerId};
use crate::post::{Delivery, Post, TableRow};
use crate::result::GameResult;
use crate::saved_game::{Previous, Rival, SavedGame};
use crate::settings::{Settings, Speed, Theme};
use crate::summary::{Peaks, Summary};
use crate::value::{Log, read_name};

/// The name that was last typed, among the settings.
pub const PLAYER_NOTE: &str = "player";
/// Of games played and won under one rule set and size. More would not fit in one code.
const MAX_IDS: usize = 200_000;

type Read = fn(&mut Earlier, &mut Reader) -> Result<(), CodeError>;

/// Each kind, its last version, and its reader.
const KINDS: [(u8, u8, Read); 11] = [
    (1, 1, Earlier::read_first_game),
    (2, 1, Earlier::read_tally),
    (3, 1, Earlier::read_settings),
    (4, 3, Earlier::read_game),
    (5, 2, Earlier::read_bests),
    (6, 2, Earlier::read_records),
    (7, 2, Earlier::read_attempts),
    (8, 2, Earlier::read_outbox),
    (10, 2, Earlier::read_players),
    // The seeds that each player had seen. No rule asks for them any more.
    (11, 2, |_, reader| reader.bytes(reader.0.len()).map(drop)),
    (12, 2, Earlier::read_ladder),
];

/// Everything that has been read so far.
#[derive(Default)]
pub struct Earlier {
    pub(super) games: Vec<OldGame>,
    pub(super) records: Vec<GameResult>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) floors: Vec<Floor>,
    pub(super) players: Vec<Player>,
    /// Another id of a player, and their own.
    pub(super) aliases: Vec<(PlayerId, PlayerId)>,
    pub(super) posts: Vec<Post>,
    pub(super) notes: Notes,
}

pub struct OldGame {
    pub saved: SavedGame,
    /// A rematch now reads as practice, but keeps what it has earned.
    pub has_counted: bool,
    /// Whether the top ten had seen its last move.
    pub was_offered: bool,
}

pub struct Attempt {
    pub id: GameId,
    pub label: Label,
    pub mode: Mode,
    pub seed: u64,
    pub begun_at: u64,
    pub total: Option<u64>,
}

impl Attempt {
    /// All that is known of it if its game is gone.
    pub fn result(&self) -> GameResult {
        let Self { id, mode, seed, begun_at, total, .. } = *self;
        let mut result = GameResult::empty(id, self.label.clone(), mode, seed, begun_at);
        result.summary.total = total.unwrap_or(0);
        result.summary.finished = total.is_some();
        result.peaks.scores[Band::Easy as usize] = result.summary.total;
        result
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let contest = Contest::new(&reader.text()?).map_err(|_| CodeError::Damaged)?;
        let (setup, player) = (contest.setup(), PlayerId::read(reader)?);
        let [id, begun_at, total] = reader.numbers()?;
        let total = (reader.flags()? == [true]).then_some(total);
        let origin = Origin { is_in_open_contest: true, ..Origin::default() };
        let label =
            Label { first_id: id, player, contest: Some(contest), origin, ..Label::default() };
        Ok(Self { id, label, mode: setup.mode(), seed: setup.seed(), begun_at, total })
    }
}

impl Earlier {
    pub fn add(&mut self, code: &Opened) -> Result<(), CodeError> {
        // The first reader also says why a code of an unknown kind is refused.
        let (id, version, read) =
            KINDS.into_iter().find(|it| it.0 == code.kind.id).unwrap_or(KINDS[0]);
        let mut reader = code.reader(Kind { id, version })?;
        read(self, &mut reader)?;
        reader.end()
    }

    fn read_first_game(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let [id, _revision, played_at] = reader.numbers()?;
        let name = read_name(reader)?;
        let _summary =
            (reader.mode()?, reader.numbers::<3>()?, reader.bytes(2)?, reader.flags::<5>()?);
        let game = Reader(reader.bytes(reader.0.len())?).game()?;
        let level = game.last_level().filter(|_| game.position().rules().has_dial());
        let origin = Origin { is_midway: game.setup().is_practice(), ..Origin::default() };
        let saved = SavedGame {
            label: Label { first_id: id, name, origin, ..Label::default() },
            played_at,
            order: played_at,
            is_bare_copy: false,
            level: level.unwrap_or_default(),
            ..SavedGame::new(id, game, PlayerId::FIRST)
        };
        self.games.push(OldGame {
            has_counted: saved.status().counts(),
            was_offered: false,
            saved,
        });
        Ok(())
    }

    /// Its best score has no moves to prove a band by, so it counts overall only.
    fn read_tally(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let mut floor = Floor::new(reader.mode()?);
        floor.peaks.scores[Band::Easy as usize] = reader.number()?;
        self.add_floor(Floor {
            played: reader.list(Reader::number)?,
            won: reader.list(Reader::number)?,
            ..floor
        })
    }

    /// Release 1 stored every setting. Only those that are not the default were chosen.
    fn read_settings(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let level = reader.level()?.get().to_string();
        let theme = reader.choice(Theme::VARIANTS)?;
        let language = reader.choice(&["system", "en", "zh"])?.to_owned();
        let speed = reader.choice(Speed::VARIANTS)?;
        let [sound, vibration, shortcuts] = reader.flags()?;
        let player = read_name(reader)?.unwrap_or_default();
        let current = reader.number()?.to_string();
        let defaults = Settings::default();
        let settings =
            Settings { theme, language, speed, sound, vibration, shortcuts, ..defaults.clone() };
        let mut texts = settings.texts();
        texts.retain(|setting| !defaults.texts().contains(setting));
        texts.extend([(PLAYER_NOTE, player), (notes::CURRENT, current), (notes::LEVEL, level)]);
        self.notes.extend(texts.into_iter().map(|(name, text)| (name.into(), text)));
        Ok(())
    }

    fn read_game(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let [id, order, played_at] = reader.numbers()?;
        let name = read_name(reader)?;
        let contest = Contest::new(&reader.text()?).ok();
        let [is_practice, is_bare_copy, is_rematch, is_taken_over] = reader.flags()?;
        Summary::read(reader)?;
        let [first_id, revision, _best_before, offered_at] = reader.numbers()?;
        let (level, player) = (reader.level()?, PlayerId::read(reader)?);
        let [_is_posted, has_previous, has_rival, is_rival_marked, has_undone, is_coach] =
            reader.flags()?;
        let (mut previous, mut rival) = (None, None);
        if has_previous {
            previous = Some(Previous { id: reader.number()?, replaced_at: reader.count()? });
        }
        if has_rival {
            let (name, log) = (read_name(reader)?, Log::read(reader)?);
            let is_practice = is_rival_marked && reader.byte()? > 0;
            rival = Some(Rival { name, log, is_practice, link_id: None, is_coach });
        }
        let before_end = if has_undone { Some(Log::read(reader)?) } else { None };
        let game = Log::read(reader)?.game()?;

        let contest = contest.filter(|contest| contest.setup() == *game.setup());
        let origin = Origin {
            is_midway: is_taken_over || game.setup().is_practice(),
            is_repeat: is_practice || is_rematch,
            is_in_open_contest: contest.is_some(),
        };
        let has_counted = !origin.is_midway && !is_practice && !game.is_assisted();
        let was_offered = offered_at >= game.moves() as u64;
        let label = Label { first_id, player, name, contest, origin, changes: 0 };
        let new = SavedGame::new(id, game, PlayerId::FIRST);
        let new = SavedGame { label, played_at, order, is_bare_copy, revision, ..new };
        let saved = SavedGame { level, previous, rival, before_end, ..new };
        self.games.push(OldGame { saved, has_counted, was_offered });
        Ok(())
    }

    fn read_bests(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let floor = Floor::new(reader.mode()?);
        self.add_floor(Floor { peaks: Peaks { scores: reader.numbers()?, ..floor.peaks }, ..floor })
    }

    fn read_ladder(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let floor = Floor::new(reader.mode()?);
        self.add_floor(Floor { peaks: Peaks { tiles: reader.numbers()?, ..floor.peaks }, ..floor })
    }

    fn read_records(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        let floor = Floor::new(reader.mode()?);
        self.add_floor(Floor {
            played: reader.list(Reader::number)?,
            won: reader.list(Reader::number)?,
            ..floor
        })?;
        self.records.append(&mut reader.list(|reader| {
            let [id, played_at] = reader.numbers()?;
            let label = Label { first_id: id, name: read_name(reader)?, ..Label::default() };
            let Summary { mode, seed, .. } = Summary::read(reader)?;
            let record = Some(Log::read(reader)?);
            GameResult { record, ..GameResult::empty(id, label, mode, seed, played_at) }.verified()
        })?);
        Ok(())
    }

    fn read_attempts(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        self.attempts.append(&mut reader.list(Attempt::read)?);
        Ok(())
    }

    /// A game that was being renamed has two posts: first the accepted one, then the new one.
    fn read_outbox(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        for secret in reader.list(Reader::text)? {
            self.notes.push((format!("{}{secret}", notes::TOKEN), String::new()));
        }
        for order in 0..reader.number()? {
            let (game_id, code) = (reader.number()?, reader.text()?);
            let name = read_name(reader)?.unwrap_or_default();
            let contest = Some(reader.text()?).filter(|name| !name.is_empty());
            let earlier = self.posts.iter().position(|post| post.game_id == game_id);
            let mut row = earlier.and_then(|index| self.posts.remove(index).row);
            let delivery = match reader.byte()? {
                0 => Delivery::Waiting(code),
                1 => Delivery::Refused(reader.text()?),
                2 => {
                    let [rank, of] = reader.numbers()?;
                    row = Some(TableRow { name: name.clone(), rank, of, address: reader.text()? });
                    Delivery::Accepted
                }
                _ => return Err(CodeError::Newer),
            };
            self.posts.push(Post { game_id, order, name, contest, delivery, row });
        }
        Ok(())
    }

    fn read_players(&mut self, reader: &mut Reader) -> Result<(), CodeError> {
        for place in 0..reader.number()? {
            let (id, name) = (PlayerId::read(reader)?, read_name(reader)?);
            let [is_removed] = reader.flags()?;
            let aliases = reader.list(PlayerId::read)?;
            self.aliases.extend(aliases.into_iter().map(|alias| (alias, id.clone())));
            self.players.push(Player { id, name, is_removed, place });
        }
        Ok(())
    }

    fn add_floor(&mut self, floor: Floor) -> Result<(), CodeError> {
        let known = self.floors.iter().position(|known| known.mode == floor.mode);
        let mut merged = known.map_or(Floor::new(floor.mode), |index| self.floors.remove(index));
        merged.merge(&floor);
        if merged.played.len() + merged.won.len() > MAX_IDS {
            return Err(CodeError::TooLong);
        }
        self.floors.push(merged);
        Ok(())
    }
}
