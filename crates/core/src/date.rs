//! Days of the Gregorian calendar, for the Daily.

use std::fmt;

/// A day, counted from 1970-01-01. It has no time zone: it is whatever day the player's wall says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(i32);

impl Date {
    /// Days in the years 0000 to 9999, which `YYYY-MM-DD` can write.
    const FIRST: i32 = datealgo::date_to_rd((0, 1, 1));
    const LAST: i32 = datealgo::date_to_rd((9999, 12, 31));

    /// The date so many days after 1970-01-01, kept within the years 0000 to 9999.
    pub fn from_days(days: i64) -> Self {
        Self(days.clamp(Self::FIRST.into(), Self::LAST.into()) as i32)
    }

    /// The date in the first time zone to reach it, at so many milliseconds since 1970.
    pub fn latest_on_earth(time: u64) -> Self {
        const HOUR_MS: u64 = 3_600_000;
        Self::from_days(((time / HOUR_MS + 14) / 24) as i64)
    }

    /// Reads exactly `YYYY-MM-DD`, in ASCII digits.
    pub fn parse(text: &str) -> Option<Self> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else { return None };
        let number = |digits: &[u8]| {
            let add = |sum: u32, &digit: &u8| Some(sum * 10 + char::from(digit).to_digit(10)?);
            digits.iter().try_fold(0, add)
        };
        let year = number(&[y1, y2, y3, y4])? as i32;
        let month = number(&[m1, m2])? as u8;
        let day = number(&[d1, d2])? as u8;
        let exists =
            (1..=12).contains(&month) && (1..=datealgo::days_in_month(year, month)).contains(&day);
        exists.then(|| Self(datealgo::date_to_rd((year, month, day))))
    }

    /// Days since 1970-01-01.
    pub fn days(self) -> i64 {
        self.0.into()
    }

    /// The date this many days later, by the calendar.
    #[must_use]
    pub fn plus(self, days: i64) -> Self {
        Self::from_days(self.days() + days)
    }

    /// The year.
    pub const fn year(self) -> i32 {
        datealgo::rd_to_date(self.0).0
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        datealgo::rd_to_date(self.0).1
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        datealgo::rd_to_date(self.0).2
    }

    /// 1 for Monday to 7 for Sunday.
    pub const fn weekday(self) -> u8 {
        datealgo::rd_to_weekday(self.0)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = datealgo::rd_to_date(self.0);
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_before_is_found_by_the_calendar() {
        let before = |date| Date::parse(date).unwrap().plus(-1).to_string();
        let dates = ["2028-03-01", "2027-03-01", "2100-03-01", "2027-01-01"];
        assert_eq!(dates.map(before), ["2028-02-29", "2027-02-28", "2100-02-28", "2026-12-31"]);
    }

    #[test]
    fn only_a_real_date_in_ascii_digits_is_read() {
        for text in
            ["2027-02-29", "2027-13-01", "2027-00-10", "2027-1-31", "+027-01-31", "٢٠٢٧-01-31"]
        {
            assert_eq!(Date::parse(text), None, "{text}");
        }
        assert_eq!(Date::parse("1970-01-02").map(Date::days), Some(1));
    }
}
