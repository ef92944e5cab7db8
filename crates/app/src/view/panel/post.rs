//! The part of a result that is about the standings server.

use dial2048_kit::View;
use dial2048_store::{Delivery, TableRow};

use crate::app::App;
use crate::ids::Id;

use crate::parts::posting::has_new_attempt;
use crate::words::{Phrase, Words, grouped, isolated};

#[derive(Default)]
pub struct PostState {
    /// The words on the button that posts, if it shows.
    button: Option<Phrase>,
    /// What has become of the post, or why there can be none.
    text: Option<String>,
    /// The address of the player's row.
    link: Option<String>,
}

impl PostState {
    pub fn of(app: &App) -> Self {
        if !app.posting.has_server() {
            return Self::default();
        }
        let (session, words) = (&app.session, app.words());
        let post = session.store.post_of(session.saved().id);
        let row = post.and_then(|post| post.row.as_ref());
        let can_post = app.posting.can_post(session);
        let is_answer =
            session.counts() && !session.saved().is_attempt() && session.race().is_some();
        let say = |phrase| Some(words.get(phrase).to_owned());
        let (button, mut text) = match post.map(|post| &post.delivery) {
            None if can_post && app.standings.is_closed() => (None, say(Phrase::ResultTooLate)),
            None if can_post => (Some(Phrase::Post), None),
            None if is_answer => (None, say(Phrase::NotPostedChallenge)),
            None => (None, None),
            Some(Delivery::Withdrawing(_)) => return Self::default(),
            Some(Delivery::Waiting(_)) if app.posting.has_failed() => {
                (Some(Phrase::PostAgain), say(Phrase::PostWaits))
            }
            Some(Delivery::Waiting(_)) => (None, say(Phrase::Posting)),
            Some(Delivery::Refused(cause)) => {
                (Some(Phrase::Post), Some(words.refusal(cause).to_owned()))
            }
            Some(Delivery::Accepted) => (None, row.map(|row| rank_text(row, app))),
        };
        let listed_as =
            row.map(|row| &row.name).filter(|&name| Some(name) != session.name().as_ref());
        if let (Some(text), Some(name)) = (&mut text, listed_as) {
            *text += &words.fill(Phrase::ListedAs, &[("name", &isolated(name))]);
        }
        let link = row.and_then(|row| app.standings.page(&row.address, app.settings(), &app.cx));
        Self { button: button.filter(|_| can_post && !has_new_attempt(session)), text, link }
    }

    pub fn write(&self, is_main: bool, view: &mut View, words: &Words) {
        view.visible(Id::Post, self.button.is_some());
        view.text(Id::Post, words.get(self.button.unwrap_or(Phrase::Post)));
        view.optional_attribute(Id::Post, "class", is_main.then_some("primary"));
        view.visible(Id::Standing, self.text.is_some());
        view.optional_text(Id::StandingText, self.text.as_deref());
        view.visible(Id::StandingLink, self.link.is_some());
        view.optional_attribute(Id::StandingLink, "href", self.link.as_deref());
    }
}

/// The rank now if the server has said it, and otherwise the one that the post was answered with.
fn rank_text(row: &TableRow, app: &App) -> String {
    let (phrase, (rank, of)) = match app.standings.rank() {
        Some(now) => (Phrase::RankOf, now),
        None => (Phrase::RankWhenPosted, (row.rank, row.of)),
    };
    app.words().fill(phrase, &[("rank", &grouped(rank)), ("of", &grouped(of))])
}
