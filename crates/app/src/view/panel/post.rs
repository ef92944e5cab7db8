//! The player's name, Post, and the standings server's answer. They are under More, and in an attempt's
//! result too while they are needed.

use dial2048_kit::View;
use dial2048_store::{Delivery, TableRow};

use super::MainButton;
use crate::app::App;
use crate::page::Page;
use crate::parts::posting::has_new_attempt;
use crate::words::{Phrase, grouped, isolated};

/// Whether the result itself asks for the name, and whether it tells what has become of the post.
pub fn on_result(app: &App) -> (bool, bool) {
    let (saved, post) = (app.session.saved(), PostState::of(app));
    // By morning only a post that is waiting or was refused still needs the player.
    let is_pending = post.text.is_some() && post.button.is_some();
    let comes_first =
        saved.is_attempt() && app.session.is_finished() && (is_pending || !app.shows_morning());
    // With no server, a named contest's results go round as links, which need a name.
    let is_by_link = !app.posting.has_server()
        && saved.label.contest.as_ref().is_some_and(|contest| contest.date().is_none());
    (comes_first && (post.button.is_some() || is_by_link), comes_first && post.text.is_some())
}

pub fn write(is_shown: bool, app: &App, view: &mut View) {
    let (PostState { button, text, link }, (asks_for_name, tells_place)) =
        if is_shown { (PostState::of(app), on_result(app)) } else { Default::default() };
    let is_under_more = is_shown && app.screens.page() == Some(Page::More);
    let shows_form = is_under_more || asks_for_name;
    let shows_answer = is_under_more && text.is_some() || tells_place;
    view.place("posting", if is_under_more { "more-posting" } else { "result" });
    view.visible("posting", shows_form || shows_answer);
    let in_result = asks_for_name.then_some("form").or(tells_place.then_some("answer"));
    view.optional_attribute("status", "data-posting", in_result.filter(|_| !is_under_more));
    view.visible("post-form", shows_form);
    let name = app.players.draft.clone().or(app.session.name()).filter(|_| is_shown);
    view.value("player", &name.unwrap_or_default());
    view.visible("post", button.is_some());
    view.text("post", app.words().get(button.unwrap_or(Phrase::Post)));
    let is_filled = is_under_more || is_shown && MainButton::of(app) == MainButton::Post;
    view.optional_attribute("post", "class", is_filled.then_some("primary"));
    view.visible("standing", shows_answer);
    view.optional_text("standing-text", text.as_deref());
    view.visible("standing-link", link.is_some());
    view.optional_attribute("standing-link", "href", link.as_deref());
}

#[derive(Default)]
struct PostState {
    /// The words on the button that posts, if it shows.
    button: Option<Phrase>,
    /// What has become of the post, or why there can be none.
    text: Option<String>,
    /// The address of the player's row.
    link: Option<String>,
}

impl PostState {
    fn of(app: &App) -> Self {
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
}

/// The rank now if the server has said it, and otherwise the one that the post was answered with.
fn rank_text(row: &TableRow, app: &App) -> String {
    let (phrase, (rank, of)) = match app.standings.rank() {
        Some(now) => (Phrase::RankOf, now),
        None => (Phrase::RankWhenPosted, (row.rank, row.of)),
    };
    app.words().fill(phrase, &[("rank", &grouped(rank)), ("of", &grouped(of))])
}
