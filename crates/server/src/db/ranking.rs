//! Keeps each table in order, and finds a rank without counting the rows above it.
//!
//! `tallies` counts places by score at four scales, each with buckets 64 times as wide as the next.
//! The scores above any one score are then a few buckets of each scale, however many places they
//! hold. Only equal scores are counted one by one.

use dial2048_core::rules::Band;
use rusqlite::{Connection, Result};

use super::{column, execute, first, value};

/// The view `shifts`, widest first.
const SHIFTS: [u8; 4] = [18, 12, 6, 0];
/// Of the 64 buckets that make up one of the next wider scale.
const LAST_BUCKET: i64 = 63;

/// One band of one table.
#[derive(Clone, Copy)]
pub struct Ranking<'a> {
    db: &'a Connection,
    table_id: i64,
    band: u8,
}

impl<'a> Ranking<'a> {
    pub const fn new(db: &'a Connection, table_id: i64, band: Band) -> Self {
        Self { db, table_id, band: band as u8 }
    }

    pub fn total(self) -> Result<u64> {
        self.places_in(SHIFTS[0], 0, i64::MAX)
    }

    /// Counted from 1.
    pub fn rank_of(self, name_id: i64) -> Result<Option<u64>> {
        let Some((score, result_id)) = self.place_of(name_id)? else { return Ok(None) };
        let sql = "SELECT count(*) FROM places
                   WHERE table_id = ? AND band = ? AND score = ? AND result_id < ?";
        let mut ahead: u64 = value(self.db, sql, (self.table_id, self.band, score, result_id))?;
        for shift in SHIFTS {
            let own = score >> shift;
            let last = if shift == SHIFTS[0] { i64::MAX } else { own | LAST_BUCKET };
            ahead += self.places_in(shift, own + 1, last)?;
        }
        Ok(Some(ahead + 1))
    }

    /// The ids of up to `limit` results, after skipping the best `offset`.
    pub fn result_ids(self, offset: u64, limit: u64) -> Result<Vec<i64>> {
        let Some((score, equals_to_skip)) = self.seek(offset)? else { return Ok(Vec::new()) };
        let sql = "SELECT result_id FROM places WHERE table_id = ? AND band = ? AND score <= ?
                   ORDER BY score DESC, result_id LIMIT ? OFFSET ?";
        column(self.db, sql, (self.table_id, self.band, score, limit, equals_to_skip))
    }

    /// The score at `offset`, and how many equal scores come before it.
    fn seek(self, mut offset: u64) -> Result<Option<(i64, u64)>> {
        let sql = "SELECT bucket, places FROM tallies
                   WHERE table_id = ? AND band = ? AND shift = ? AND bucket <= ?
                   ORDER BY bucket DESC";
        let mut statement = self.db.prepare_cached(sql)?;
        let mut ceiling = i64::MAX;
        for shift in SHIFTS {
            let mut buckets =
                statement.query((self.table_id, self.band, shift, ceiling >> shift))?;
            loop {
                let Some(row) = buckets.next()? else { return Ok(None) };
                let (bucket, places): (i64, u64) = row.try_into()?;
                if offset < places {
                    ceiling = ((bucket + 1) << shift) - 1;
                    break;
                }
                offset -= places;
            }
        }
        Ok(Some((ceiling, offset)))
    }

    /// Makes a result the name's place, unless its place already scores as much.
    fn offer(self, name_id: i64, result_id: i64, score: i64) -> Result<()> {
        if let Some((best, _)) = self.place_of(name_id)? {
            if best >= score {
                return Ok(());
            }
            let sql = "DELETE FROM places WHERE name_id = ? AND table_id = ? AND band = ?";
            execute(self.db, sql, (name_id, self.table_id, self.band))?;
        }
        let sql = "INSERT INTO places (name_id, table_id, band, score, result_id)
                   VALUES (?, ?, ?, ?, ?)";
        execute(self.db, sql, (name_id, self.table_id, self.band, score, result_id)).map(drop)
    }

    fn place_of(self, name_id: i64) -> Result<Option<(i64, i64)>> {
        let sql = "SELECT score, result_id FROM places
                   WHERE name_id = ? AND table_id = ? AND band = ?";
        first(self.db, sql, (name_id, self.table_id, self.band))
    }

    fn places_in(self, shift: u8, first_bucket: i64, last_bucket: i64) -> Result<u64> {
        let sql = "SELECT coalesce(sum(places), 0) FROM tallies
                   WHERE table_id = ? AND band = ? AND shift = ? AND bucket BETWEEN ? AND ?";
        value(self.db, sql, (self.table_id, self.band, shift, first_bucket, last_bucket))
    }
}

/// Enters the newest result in every band that it counts for.
pub fn enter(db: &Connection, result_id: i64) -> Result<()> {
    let sql = "SELECT table_id, name_id, band, score FROM results WHERE id = ?";
    let (table_id, name_id, highest_band, score) =
        db.prepare_cached(sql)?.query_row([result_id], |row| row.try_into())?;
    for band in 0..=highest_band {
        Ranking { db, table_id, band }.offer(name_id, result_id, score)?;
    }
    Ok(())
}

/// Works out a name's places in a table again, after it lost a result or gained an old one.
pub fn reenter(db: &Connection, table_id: i64, name_id: i64) -> Result<()> {
    execute(db, "DELETE FROM places WHERE name_id = ? AND table_id = ?", (name_id, table_id))?;
    let sql = "INSERT INTO places (name_id, table_id, band, score, result_id)
               SELECT name_id, table_id, ?3, score, id FROM results
               WHERE name_id = ?1 AND table_id = ?2 AND band >= ?3
               ORDER BY score DESC, id LIMIT 1";
    for band in Band::ALL {
        execute(db, sql, (name_id, table_id, band as u8))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_and_pages_agree_with_sorting_on_both_sides_of_every_bucket_edge() {
        let folder = tempfile::tempdir().unwrap();
        let mut db = crate::db::open(folder.path()).unwrap();
        let db = db.transaction().unwrap();
        let ranking = Ranking::new(&db, 1, Band::Easy);
        let scores: Vec<i64> =
            (0..34).flat_map(|bits| [-1, 0, 0, 1].map(|step| (1 << bits) + step)).collect();
        for (id, &score) in (0..).zip(&scores) {
            ranking.offer(id, id, score / 2).unwrap();
            ranking.offer(id, id, score).unwrap();
        }

        let mut sorted: Vec<i64> = (0..scores.len() as i64).collect();
        sorted.sort_by_key(|&id| -scores[id as usize]);
        assert_eq!(ranking.total(), Ok(sorted.len() as u64));
        for (offset, &id) in sorted.iter().enumerate() {
            let page: Vec<i64> = sorted[offset..].iter().copied().take(3).collect();
            assert_eq!(ranking.rank_of(id), Ok(Some(offset as u64 + 1)));
            assert_eq!(ranking.result_ids(offset as u64, 3), Ok(page));
        }
        assert_eq!(ranking.result_ids(sorted.len() as u64, 3), Ok(vec![]));
    }
}
