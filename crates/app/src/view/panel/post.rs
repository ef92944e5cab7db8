//! The part of a result that is about the standings server.

use dial2048_store::{Answer, Post};

use crate::app::App;
use crate::ids::Id;
use crate::parts::posting::has_new_attempt;
use crate::view::bindings::View;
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
        let words = app.words();
        let saved = app.session.saved();
        let outbox = &app.cx.snapshot.outbox;
        let can_post = app.posting.can_post(saved);
        let say = |phrase| Some(words.get(phrase).to_owned());
        let (button, mut text) = match outbox.post_of(saved.id).map(|post| &post.answer) {
            None if can_post && app.standings.is_closed() => (None, say(Phrase::ResultTooLate)),
            None if can_post => (Some(Phrase::Post), None),
            None if app.posting.is_answer_to_challenge(saved) => {
                (None, say(Phrase::NotPostedChallenge))
            }
            None => (None, None),
            Some(Answer::Waiting) if app.posting.has_failed() => {
                (Some(Phrase::PostAgain), say(Phrase::PostWaits))
            }
            Some(Answer::Waiting) => (None, say(Phrase::Posting)),
            Some(Answer::Refused(cause)) => {
                (Some(Phrase::Post), Some(words.refusal(cause).to_owned()))
            }
            Some(&Answer::Accepted { rank, of, .. }) => (None, Some(rank_text(rank, of, app))),
        };
        let mut link = None;
        if let Some(Post { name, answer: Answer::Accepted { table, .. }, .. }) =
            outbox.accepted(saved.id)
        {
            link = app.standings.page(table, &app.cx);
            if let Some(text) = text.as_mut().filter(|_| saved.owner().name.as_ref() != Some(name))
            {
                *text += &words.fill(Phrase::ListedAs, &[("name", &isolated(name))]);
            }
        }
        let offers_new_attempt = has_new_attempt(saved, &app.cx.snapshot);
        let button = button.filter(|_| can_post && !offers_new_attempt);
        Self { button, text, link }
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
fn rank_text(rank: u64, of: u64, app: &App) -> String {
    let (phrase, (rank, of)) = match app.standings.rank() {
        Some(now) => (Phrase::RankOf, now),
        None => (Phrase::RankWhenPosted, (rank, of)),
    };
    app.words().fill(phrase, &[("rank", &grouped(rank)), ("of", &grouped(of))])
}
