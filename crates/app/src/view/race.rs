//! The lead over a rival, and at last the verdict.

use dial2048_kit::View;

use crate::app::App;
use crate::ids::Id;
use crate::race::{Margin, Race, Verdict};
use crate::screens::OnBoard;
use crate::words::{Phrase, Words};

#[derive(Default)]
pub struct RaceLine<'a> {
    race: Option<&'a Race>,
    lead: Option<Margin>,
    verdict: Option<Verdict>,
}

impl<'a> RaceLine<'a> {
    pub fn of(app: &'a App) -> Self {
        let session = &app.session;
        match app.screens.on_board() {
            OnBoard::Game => {
                let (race, verdict) = (session.race(), session.verdict());
                let lead = race.map(|race| race.lead(session.game().moves(), session.total()));
                Self { race, lead: lead.filter(|_| verdict.is_none()), verdict }
            }
            OnBoard::Replay(replay) => Self {
                race: replay.verdict().map(|(race, _)| race),
                lead: None,
                verdict: replay.verdict().map(|&(_, verdict)| verdict),
            },
            _ => Self::default(),
        }
    }

    pub const fn shows(&self) -> bool {
        self.race.is_some()
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.visible(Id::Race, self.shows());
        view.flag(Id::Status, "data-racing", self.shows());
        let name = self.race.map(|race| {
            if race.is_coach {
                words.get(Phrase::Coach).to_owned()
            } else {
                words.friend(race.name.as_deref())
            }
        });
        view.optional_text(Id::RivalName, name.as_deref());
        let score = self
            .race
            .map(|Race { rival, .. }| words.scored(rival.total, rival.status, rival.is_finished));
        view.optional_text(Id::RivalScore, score.as_deref());

        view.optional_text(Id::Lead, self.lead.map(|margin| words.lead(margin)).as_deref());
        let side = self.lead.map(|margin| margin.choose("ahead", "even", "behind"));
        view.optional_attribute(Id::Lead, "class", side);
        view.visible(Id::AtThisMove, self.lead.is_some());
        view.optional_text(Id::Verdict, self.verdict.map(|it| words.verdict(it)).as_deref());
        view.optional_attribute(Id::Verdict, "data-outcome", self.verdict.map(Verdict::outcome));
    }
}
