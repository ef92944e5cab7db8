//! The notice, and what a screen reader is given to say.

use super::bindings::View;
use crate::app::App;
use crate::context::Kind;
use crate::ids::Id;
use crate::words::Phrase;

pub struct MessageLine<'a> {
    notice: Option<String>,
    kind: Option<Kind>,
    offers_undelete: bool,
    offers_hand_over: bool,
    speech: &'a str,
}

impl<'a> MessageLine<'a> {
    pub fn of(app: &'a App) -> Self {
        let current = app.cx.notices.current();
        Self {
            notice: current.map(|(notice, _)| notice.text(app.words())),
            kind: current.map(|(_, kind)| *kind),
            offers_undelete: app.cx.notices.shows(Phrase::Deleted),
            offers_hand_over: [Phrase::NowCalled, Phrase::PlayedAs]
                .into_iter()
                .any(|it| app.cx.notices.shows(it)),
            speech: app.cx.speech.spoken(),
        }
    }

    pub fn write(&self, view: &mut View) {
        view.text(Id::Speech, self.speech);
        view.optional_text(Id::Notice, self.notice.as_deref());
        view.flag(Id::Status, "data-notice", self.notice.is_some());
        let style = self.kind.map(|kind| match kind {
            Kind::Information | Kind::Offer => "confirmation",
            Kind::Warning | Kind::BadLink => "problem",
        });
        view.optional_attribute(Id::NoticeBar, "data-kind", style);
        view.visible(Id::Undelete, self.offers_undelete);
        view.visible(Id::SomebodyElse, self.offers_hand_over);
    }
}
