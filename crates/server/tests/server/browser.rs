//! A browser that keeps the server's cookie, and asks about its history.

use dial2048_core::game::Game;
use dial2048_core::history::{Answer, HEADER, Question, ROUTE, Status, Wish};

use crate::harness::{Server, form, token};

#[derive(Clone, Default)]
pub struct Browser {
    /// The last `Set-Cookie`.
    pub set_cookie: String,
    /// The version that it knows.
    pub since: u64,
    pub device: &'static str,
}

impl Browser {
    /// One with a history, and the token of `device`.
    pub fn begin(server: &Server, device: &'static str) -> Self {
        let mut browser = Self { device, ..Self::default() };
        let question = Question { may_begin: true, ..Question::default() };
        assert_eq!(browser.ask(server, question).status, Status::Welcomed);
        browser.wish(server, Wish::Exchange, "");
        browser
    }

    pub fn cookie(&self) -> &str {
        self.set_cookie.split(';').next().unwrap()
    }

    pub fn try_ask(&mut self, server: &Server, question: Question) -> Option<Answer> {
        let question = Question { since: self.since, tokens: vec![token(self.device)], ..question };
        let headers = [(HEADER, "1"), ("cookie", self.cookie())];
        let response = server.client.try_send("POST", ROUTE, &headers, &question.encode()).ok()?;
        let answer = Answer::decode(&response.bytes).unwrap_or_else(|_| panic!("{response:?}"));
        if !response.header("set-cookie").is_empty() {
            self.set_cookie = response.header("set-cookie").into();
        }
        if answer.version > 0 {
            self.since = answer.version;
        }
        Some(answer)
    }

    pub fn ask(&mut self, server: &Server, question: Question) -> Answer {
        self.try_ask(server, question).unwrap()
    }

    pub fn wish(&mut self, server: &Server, wish: Wish, detail: &str) -> Answer {
        self.ask(server, Question { wish, detail: detail.into(), ..Question::default() })
    }

    pub fn send(&mut self, server: &Server, entries: &[(&str, &str)]) -> Answer {
        let entries = entries.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        self.ask(server, Question { entries, ..Question::default() })
    }

    /// As `key=value`, in order, as a page with empty storage would get it.
    pub fn whole_copy(&mut self, server: &Server) -> Vec<String> {
        self.since = 0;
        let mut entries = Vec::new();
        loop {
            let answer = self.send(server, &[]);
            entries.extend(answer.entries.iter().map(|(key, value)| format!("{key}={value}")));
            if !answer.has_more {
                entries.sort();
                return entries;
            }
        }
    }

    pub fn code(&mut self, server: &Server) -> String {
        self.wish(server, Wish::Invite, "https://example.org/").invitation.unwrap().code
    }

    /// A new browser that has joined this one's history.
    pub fn invite(&mut self, server: &Server, device: &'static str) -> Self {
        let mut other = Self { device, ..Self::default() };
        assert_eq!(other.wish(server, Wish::Join, &self.code(server)).status, Status::Welcomed);
        other.send(server, &[]);
        other
    }

    pub fn post(&self, server: &Server, name: &str, game: &Game) -> String {
        let headers = [(HEADER, "1"), ("cookie", self.cookie())];
        server.post_body(&headers, form(&token(self.device), name, "", &game.encode())).gist()
    }
}
