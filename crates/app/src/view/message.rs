//! The message line, and what a screen reader is given to say. With no message, the line shows the `target`.
//!
//! A notice and a hint's note always show. Then comes the warning that a game is about to drop a band,
//! the tip to turn the dial down, a moment, and any other tip. No tip shows beside a warning.

use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::context::Kind;
use crate::ids::{Id, Slot};
use crate::parts::tips::{Tip, Way};
use crate::words::Phrase;

pub struct MessageLine<'a> {
    notice: Option<String>,
    kind: Option<Kind>,
    offers_undelete: bool,
    offers_hand_over: bool,
    hint_note: Option<String>,
    moment: Option<Row>,
    moment_count: usize,
    tip: Option<String>,
    /// The warning then has the place of the tip.
    warns_of_drop: bool,
    /// The rival stays in view under any message, and so needs room too.
    is_racing: bool,
    speech: &'a str,
}

impl<'a> MessageLine<'a> {
    pub fn of(app: &'a App) -> Self {
        let words = app.words();
        let notices = &app.cx.notices;
        let current = notices.current();
        let hint_note = match app.coaching.hint() {
            Some(hint) => hint.remark(words),
            None => app
                .coaching
                .keeps_autoplay_waiting()
                .then(|| words.get(Phrase::Thinking).to_owned()),
        };
        let is_playing =
            app.own_game_on_board().is_some_and(|own| own.game.state() == State::Playing);
        let has_room = is_playing && hint_note.is_none();
        let bands = app.session.lowest_band().zip(app.session.next_band());
        let drop = bands.filter(|(from, to)| has_room && to < from).map(|(from, to)| {
            words.fill(Phrase::ClimbDrops, &[("had", words.band(from)), ("band", words.band(to))])
        });
        let tip = app.tips.showing().filter(|_| has_room && !notices.has_warning());
        let is_urgent = drop.is_some() || tip.and_then(Tip::way) == Some(Way::Down);
        let moment = app.moments.current().filter(|_| has_room && current.is_none() && !is_urgent);
        let tip = tip.filter(|_| moment.is_none()).map(|tip| tip.text(&app.session, &app.cx));
        Self {
            notice: current.map(|(notice, _)| notice.text(words)),
            kind: current.map(|(_, kind)| *kind),
            offers_undelete: notices.shows(Phrase::Deleted),
            offers_hand_over: notices.shows(Phrase::NowCalled),
            hint_note,
            moment: moment.map(|moment| {
                Row::default()
                    .text(Slot::Title, &moment.text(words))
                    .attribute(Slot::Row, "data-moment", moment.kind())
                    .with(
                        Slot::Row,
                        Property::Attribute("data-medal"),
                        moment.medal.map(Medal::name),
                    )
            }),
            moment_count: app.moments.count(),
            warns_of_drop: drop.is_some(),
            tip: drop.or(tip),
            is_racing: is_playing && app.session.race().is_some(),
            speech: app.cx.speech.spoken(),
        }
    }

    pub fn write(self, view: &mut View) {
        view.text(Id::Speech, self.speech);
        view.optional_text(Id::Notice, self.notice.as_deref());
        let style = self.kind.map(|kind| match kind {
            Kind::Information | Kind::Offer => "confirmation",
            Kind::Warning | Kind::BadLink => "problem",
        });
        view.optional_attribute(Id::NoticeBar, "data-kind", style);
        view.visible(Id::Undelete, self.offers_undelete);
        view.visible(Id::NotARename, self.offers_hand_over);
        view.optional_text(Id::HintNote, self.hint_note.as_deref());
        view.optional_text(Id::Tip, self.tip.as_deref());
        view.flag(Id::Tip, "data-warning", self.warns_of_drop);
        view.fresh_list(Id::Moment, self.moment_count, Vec::from_iter(self.moment));

        // The styles could count them with `:has()`, but that would restyle the page at every move.
        let needs_room = self.is_racing && (self.notice.is_some() || self.hint_note.is_some());
        let count = [self.notice, self.hint_note, self.tip].iter().flatten().count();
        let crowding = (count + usize::from(needs_room)).min(2);
        view.attribute(Id::Status, "data-messages", &crowding.to_string());
        view.flag(Id::Message, "data-racing", self.is_racing);
    }
}
