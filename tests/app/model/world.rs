//! The steps that bring in other people: siblings, friends' links, the coach, and a server and its host.

use dial2048::rules::Direction;
use dial2048_app::{Button, Page, Timer};

use super::ledger::Wishes;
use super::{Model, Player, play};
use crate::counting::seed_link;
use crate::device::Device;
use crate::progress::findings_of_a_puzzle;
use crate::tab::Tab;

const NAMES: [&str; 5] = ["Ada", "Bo", "ada", "Cy", ""];
const CONTESTS: [&str; 4] = ["today", "office", "2027-01-16", "2027-01-18"];

impl Model {
    pub(super) fn meet_others(
        &mut self,
        who: usize,
        choice: usize,
        n: usize,
        wishes: &mut Wishes,
    ) -> &'static str {
        let tab = &mut self.players[who].tab;
        let contest = CONTESTS[n % CONTESTS.len()];
        let name = NAMES[n % NAMES.len()];
        match choice {
            0..12 => tab.follow(&format!("#contest={contest}")),
            12..15 => tab.follow(&seed_link(&contest.replace("today", "2027-01-15"))),
            15..18 => _ = tab.press(Button::PractiseContest),
            18..24 => tab.become_player(name),
            24..26 => {
                tab.show(Page::Players);
                tab.press_row(Button::RenamePlayer, n / 5 % 3);
                tab.fill("new-player", name);
                tab.press(Button::AddPlayer);
            }
            26..27 => {
                tab.show(Page::Players);
                tab.press_row(Button::RemovePlayer, n % 3);
            }
            27..34 => {
                tab.end_game();
                self.judge_storage(who, wishes);
                let tab = &mut self.players[who].tab;
                wishes.gives_away = true;
                if n.is_multiple_of(2) {
                    tab.give_to(name);
                } else {
                    tab.name(name);
                    tab.press([Button::NotARename, Button::Dismiss][n / 2 % 2]);
                }
            }
            34..38 => self.review(who, n),
            38..40 => self.follow_coach(who, n),
            40..52 => self.follow_friend(who, n, wishes),
            52..56 => self.rules.check_sharing(tab),
            56..66 => {
                tab.end_game();
                if tab.value("player").is_empty() {
                    tab.name(name);
                    tab.press(Button::Close);
                }
                wishes.gives_away = n % 3 == 2;
                if n % 5 < 2 {
                    tab.show(Page::More);
                }
                tab.press([Button::Post, Button::Post, Button::NewAttempt][n % 3]);
                if n.is_multiple_of(2) {
                    self.rules.check_rank(tab, &mut self.server);
                }
            }
            66..78 => {
                tab.tick([Timer::Repost, Timer::Rank][n % 2]);
                self.rules.check_rank(tab, &mut self.server);
            }
            _ => self.edit_server(n),
        }
        match choice {
            0..18 => "contest",
            18..27 => "players",
            27..34 => "end and name",
            34..38 => "review",
            38..40 => "the coach's game",
            40..52 => "a friend's link",
            52..56 => "share",
            56..66 => "post",
            66..78 => "the server answers",
            _ => "the host acts",
        }
    }

    /// Of the game on the board, or of one in the list. And then perhaps a puzzle.
    fn review(&mut self, who: usize, n: usize) {
        let tab = &mut self.players[who].tab;
        if n.is_multiple_of(2) {
            tab.games();
            tab.press_row(Button::Watch, n / 2 % 3);
        }
        tab.press(Button::Review);
        if tab.review.is_some() && n % 5 < 3 {
            tab.find(findings_of_a_puzzle());
            tab.swipe(Direction::ALL[n / 3 % 4]);
            tab.press([Button::Explore, Button::Hint, Button::Redo][n % 5]);
        }
        if n.is_multiple_of(3) {
            tab.press(Button::Puzzles);
            tab.swipe(Direction::ALL[n / 3 % 4]);
        }
    }

    fn follow_coach(&mut self, who: usize, n: usize) {
        let tab = &mut self.players[who].tab;
        tab.wait_for_coach();
        tab.show(Page::More);
        tab.press([Button::RaceCoach, Button::WatchCoach][n % 2]);
    }

    fn follow_friend(&mut self, who: usize, n: usize, wishes: &Wishes) {
        let mut friend = self.friend(n);
        let tab = &mut self.players[who].tab;
        tab.follow(&friend.share());
        if (n / 7).is_multiple_of(4) {
            tab.insist(Button::Unveil);
        }
        let button = [Button::Challenge, Button::TakeOver, Button::Challenge][n / 3 % 3];
        tab.press(button);
        self.judge_storage(who, wishes);
        let Player { tab, shown, .. } = &mut self.players[who];
        // A challenge may have resumed a stored game.
        shown.push(tab.game().clone());
        if button == Button::Challenge
            && (n / 9).is_multiple_of(2)
            && !tab.text("rival-name").is_empty()
        {
            play(tab, shown, n / 18);
            tab.end_game();
            // Another tab may have played this attempt on, without the rival.
            if tab.game().state().is_finished() && !tab.text("rival-name").is_empty() {
                self.rules.check_verdict(tab, &mut friend);
            }
        }
    }

    fn friend(&self, n: usize) -> Tab {
        let device = Device::numbered(3 + n as u64 % 4);
        device.clock.set(self.device.clock.get());
        let mut friend =
            device.visit(["#contest=today", "#contest=office", "#size=3&seed=1"][n % 3]);
        friend.fill("difficulty", "63");
        friend.swipe(Direction::Down);
        play(&mut friend, &mut Vec::new(), 3);
        if !n.is_multiple_of(5) {
            friend.end_game();
        }
        friend
    }

    /// Says yes to a question, as often as not.
    pub(super) fn agree(&mut self, who: usize, n: usize) {
        let tab = &mut self.players[who].tab;
        if tab.asks().is_some() {
            tab.press([Button::Confirm, Button::Close][n / 11 % 2]);
        }
    }

    fn edit_server(&mut self, n: usize) {
        let server = &mut self.server;
        match n % 8 {
            0 | 1 => server.is_down = !server.is_down,
            2 => server.is_down = false,
            3 if !server.rows.is_empty() => server.remove_result(n / 8 % server.rows.len()),
            4 => self.server_backup = server.clone(),
            5 => *server = self.server_backup.clone(),
            6 if (n / 8).is_multiple_of(4) => server.closed.push("contest=office".into()),
            _ => {
                let device = Device::numbered(10 + n as u64 % 1000);
                device.has_server.set(true);
                let mut stranger = device.visit("#contest=office");
                stranger.fill("difficulty", &(n % 19).to_string());
                stranger.finish_after(1 + n % 30);
                stranger.name(&format!("Stranger {n}"));
                stranger.press(Button::Post);
                server.serve(&mut stranger);
            }
        }
    }
}
