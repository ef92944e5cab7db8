//! What the message line shows while it has no message: the rival's lead, the next medal, or the next tile.

use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_core::rules::Band;
use dial2048_kit::View;

use crate::app::App;
use crate::ids::Id;
use crate::parts::moments::FIRST_NOTABLE_TILE;
use crate::race::{Margin, Race, Verdict};
use crate::screens::OnBoard;
use crate::session::Session;
use crate::shown::countdown;
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct TargetLine<'a> {
    text: Option<String>,
    /// The next medal, and how far the score has come from the one before, in percent.
    medal: Option<(Medal, u64)>,
    /// The band that the game counts for.
    band: Option<Band>,
    race: Option<&'a Race>,
    lead: Option<Margin>,
    verdict: Option<Verdict>,
    countdown: Option<usize>,
}

impl<'a> TargetLine<'a> {
    pub fn of(app: &'a App) -> Self {
        match app.screens.on_board() {
            OnBoard::Game => Self::of_own_game(&app.session, app.words()),
            OnBoard::Replay(replay) => Self {
                race: replay.verdict().map(|(race, _)| race),
                verdict: replay.verdict().map(|&(_, verdict)| verdict),
                ..Self::default()
            },
            _ => Self::default(),
        }
    }

    fn of_own_game(session: &'a Session, words: &Words) -> Self {
        let game = session.game();
        let is_playing = game.state() == State::Playing;
        let line = match (session.race(), session.next_band()) {
            (Some(race), _) => {
                let verdict = session.verdict();
                let lead = verdict.is_none().then(|| race.lead(game.moves(), session.total()));
                Self { race: Some(race), lead, verdict, ..Self::default() }
            }
            _ if !is_playing => Self::default(),
            (_, Some(band)) => Self {
                text: Some(climb(band, session, words)),
                band: Some(band),
                ..Self::default()
            },
            _ if session.can_earn_medal() => Self::of_medal(session.total(), words),
            _ => Self { text: Some(plain_goal(session, words)), ..Self::default() },
        };
        Self { countdown: countdown(game).filter(|_| is_playing), ..line }
    }

    fn of_medal(total: u64, words: &Words) -> Self {
        let Some(medal) = Medal::above(total) else {
            let text = Some(words.get(Phrase::AllMedalsPassed).to_owned());
            return Self { text, medal: Some((Medal::Diamond, 100)), ..Self::default() };
        };
        let blanks = [
            ("n", &*grouped(medal.score() - total)),
            ("medal", words.named("metal", medal.name())),
        ];
        Self {
            text: Some(words.fill(Phrase::ToMedal, &blanks)),
            medal: Some((medal, total % Medal::STEP * 100 / Medal::STEP)),
            ..Self::default()
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.visible(Id::Target, self.text.is_some() || self.race.is_some());
        view.optional_text(Id::TargetText, self.text.as_deref());
        view.optional_attribute(
            Id::Target,
            "data-medal",
            self.medal.map(|(medal, _)| medal.name()),
        );
        view.optional_attribute(Id::Target, "data-band", self.band.map(Band::name));
        view.style(
            Id::TargetBar,
            "--percent",
            self.medal.map_or(0, |(_, percent)| percent as usize),
        );
        let countdown = self.countdown.map(|left| words.count(Phrase::Countdown, left as u64));
        view.optional_text(Id::Countdown, countdown.as_deref());

        view.visible(Id::Rival, self.race.is_some());
        let name = self.race.map(|race| {
            if race.is_coach {
                words.get(Phrase::Coach).to_owned()
            } else {
                words.friend(race.name.as_deref())
            }
        });
        view.optional_text(Id::RivalName, name.as_deref());
        let score = self.race.map(|race| {
            let mut parts = vec![words.count(Phrase::RivalScore, race.rival.total)];
            parts.extend(words.marks(race.rival.status, race.rival.is_finished));
            parts.join(words.get(Phrase::Comma))
        });
        view.optional_text(Id::RivalScore, score.as_deref());
        view.visible(Id::AtTheEnd, self.race.is_some_and(|race| race.rival.is_finished));
        view.visible(Id::Race, self.lead.is_some());
        view.optional_text(Id::Lead, self.lead.map(|margin| words.lead(margin)).as_deref());
        let side = self.lead.map(|margin| margin.choose("ahead", "even", "behind"));
        view.optional_attribute(Id::Lead, "class", side);
        view.optional_text(
            Id::Verdict,
            self.verdict.map(|verdict| words.verdict(verdict)).as_deref(),
        );
        view.optional_attribute(Id::Verdict, "data-outcome", self.verdict.map(Verdict::outcome));
    }
}

/// What there is to beat on `band`, and what the dial's present place does to the climb.
fn climb(band: Band, session: &Session, words: &Words) -> String {
    let best = session.peaks().tile(band);
    let phrase = if band < session.level().band() {
        Phrase::ClimbCountsLower
    } else if best < FIRST_NOTABLE_TILE {
        Phrase::ClimbBegins
    } else {
        Phrase::ClimbToBeat
    };
    let [best, next] = [best, best.saturating_mul(2)].map(|tile| tile.to_string());
    words.fill(
        phrase,
        &[
            ("band", words.band(band)),
            ("now", words.band(session.level().band())),
            ("best", &best),
            ("next", &next),
        ],
    )
}

/// For a game with no ladder and no medal.
fn plain_goal(session: &Session, words: &Words) -> String {
    if let Some(reason) = words.status(session.saved().status()) {
        let phrase =
            if Medal::is_offered_in(session.mode()) { Phrase::NoMedal } else { Phrase::NoRecord };
        return words.fill(phrase, &[("reason", reason)]);
    }
    if session.game().moves_left().is_some() {
        return words.get(Phrase::MedalsAreElsewhere).to_owned();
    }
    let goal = session.mode().size.goal();
    let next =
        session.game().position().board().highest().map_or(goal, |tile| tile.doubled().max(goal));
    words.fill(Phrase::MakeTile, &[("tile", &next.value().to_string())])
}
