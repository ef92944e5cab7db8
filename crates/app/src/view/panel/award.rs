//! How a result is judged: the medal or the highest tile, the verdict, the best, and the coach's score.

use dial2048_core::medal::Medal;
use dial2048_core::rules::Tile;
use dial2048_kit::View;

use crate::app::App;
use crate::ids::Id;
use crate::parts::coach_game::CoachScore;
use crate::race::Verdict;
use crate::session::Session;
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct Award {
    is_finished_sprint: bool,
    medal: Option<Medal>,
    /// "1,951 to gold"
    next_medal: Option<String>,
    /// Any other game is known by its highest tile.
    tile: Option<(u64, String)>,
    verdict: Option<Verdict>,
    against_best: Option<String>,
    /// Why the score is no record.
    no_record: Option<String>,
    coach: Option<CoachScore>,
}

impl Award {
    pub fn of(app: &App) -> Self {
        let (session, words) = (&app.session, app.words());
        let game = session.game();
        let is_finished = game.state().is_finished();
        let is_sprint = game.moves_left().is_some() && is_finished;
        let is_shared = session.store.players().are_several();
        Self {
            is_finished_sprint: is_sprint,
            next_medal: next_medal(session, words),
            medal: session.shown().medal,
            tile: (!is_sprint).then(|| highest_tile(session, words)),
            verdict: session.verdict().filter(|_| is_finished),
            against_best: against_best(session, is_shared, words),
            no_record: no_record(session, words),
            coach: app.coach_game.score(game),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.visible(Id::Medal, self.is_finished_sprint);
        view.text(
            Id::MedalText,
            self.medal.map_or(words.get(Phrase::NoMedalYet), |it| words.medal(it)),
        );
        view.optional_text(Id::MedalNext, self.next_medal.as_deref());
        let medal = self.is_finished_sprint.then(|| self.medal.map_or("none", Medal::name));
        view.optional_attribute(Id::Medal, "data-medal", medal);

        view.visible(Id::Summit, self.tile.is_some());
        let tile = self.tile.as_ref().map(|(tile, _)| tile.to_string());
        view.optional_attribute(Id::Summit, "data-tile", tile.as_deref());
        view.optional_text(Id::SummitTile, tile.as_deref());
        view.optional_text(Id::SummitText, self.tile.as_ref().map(|(_, text)| text.as_str()));

        view.optional_text(Id::ResultVerdict, self.verdict.map(|it| words.verdict(it)).as_deref());
        view.optional_attribute(Id::ResultVerdict, "class", self.verdict.map(Verdict::outcome));
        view.optional_text(Id::ResultBest, self.against_best.as_deref());
        view.optional_text(Id::NoRecord, self.no_record.as_deref());

        let (phrase, score) = match self.coach {
            Some(CoachScore::Known(total)) => (Some(Phrase::CoachScores), Some(grouped(total))),
            Some(CoachScore::Playing) => (Some(Phrase::CoachIsPlaying), None),
            None => (None, None),
        };
        view.visible(Id::CoachLine, self.coach.is_some());
        view.optional_text(Id::CoachWords, phrase.map(|phrase| words.get(phrase)));
        view.optional_text(Id::CoachScore, score.as_deref());
        view.visible(Id::WatchCoach, score.is_some());
    }
}

fn next_medal(session: &Session, words: &Words) -> Option<String> {
    let next = Medal::above(session.total()).filter(|_| session.can_earn_medal())?;
    let missing = grouped(next.score() - session.total());
    Some(words.fill(
        Phrase::ShortOfMedal,
        &[("n", &missing), ("medal", words.named("metal", next.name()))],
    ))
}

fn highest_tile(session: &Session, words: &Words) -> (u64, String) {
    let tile = session.game().position().board().highest().map_or(0, Tile::value);
    let text = match session.lowest_band().and(session.band_of_highest_tile()) {
        Some(band) => words.fill(Phrase::OnBand, &[("band", words.band(band))]),
        None => words.get(Phrase::HighestTile).to_owned(),
    };
    (tile, text)
}

fn no_record(session: &Session, words: &Words) -> Option<String> {
    let reason = words.status(session.saved().status())?;
    Some(match session.standing_score() {
        Some(total) => {
            words.fill(Phrase::EarlierScore, &[("reason", reason), ("n", &grouped(total))])
        }
        None => words.fill(Phrase::NoRecord, &[("reason", reason)]),
    })
}

/// Best is the device's, so with several players it may be another's.
fn against_best(session: &Session, is_shared: bool, words: &Words) -> Option<String> {
    if !session.counts() {
        return None;
    }
    let (first_best, share_of_best) = if is_shared {
        (Phrase::FirstBestHere, Phrase::ShareOfBestHere)
    } else {
        (Phrase::FirstBest, Phrase::ShareOfBest)
    };
    match (session.is_new_best(), session.best_of_other_games()) {
        (true, 0) => Some(words.get(first_best).to_owned()),
        (true, best) => Some(words.count(Phrase::NewBest, session.total() - best)),
        (false, 0) => None,
        (false, best) => {
            let share = (session.total().saturating_mul(100) / best).to_string();
            Some(words.fill(share_of_best, &[("percent", &share), ("best", &grouped(best))]))
        }
    }
}
