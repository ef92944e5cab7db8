//! Two tabs and one storage, driven at random. After every step: no record is gone unless better ones
//! pushed it out or the player deleted it, no finished game has changed, and no game is gone except by
//! the rule for a full list, by the player's wish, or after a notice that storage is full.
//!
//! For a long run: `MODEL_SECONDS=600 cargo test --test app model -- --nocapture`

use std::time::{Duration, Instant};

use dial2048::game::{Game, State};
use dial2048::rules::Direction;
use dial2048_app::{Button, Timer};
use dial2048_core::ext::GameExt;
use dial2048_store::MAX_GAMES;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::device::{DAY, Device, HOUR};
use crate::ledger::{Ledger, Wishes};
use crate::tab::Tab;

const QUICK_EPISODES: u64 = 60;
const STEPS_IN_AN_EPISODE: usize = 150;

struct Player {
    tab: Tab,
    /// Games as this tab has shown them. Only those may it carry on or take back.
    shown: Vec<Game>,
    /// From the notice that storage is full until the one that saving works again.
    is_warned: bool,
}

struct Model {
    random: Xoshiro256PlusPlus,
    device: Device,
    players: [Player; 2],
    /// Another device, whose backups come in and which takes ours.
    elsewhere: Tab,
    backups: Vec<String>,
    ledger: Ledger,
    /// The steps so far, to show with a failure.
    story: Vec<String>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let device = Device::default();
        let mut first = device.open();
        if seed % 30 == 29 {
            for _ in 0..MAX_GAMES - 2 {
                first.play(1);
                first.press(Button::NewGame);
            }
        }
        first.fill("size", "3");
        first.hide();
        let player = |tab: Tab| Player { shown: vec![tab.game().clone()], tab, is_warned: false };
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            players: [first, device.open()].map(player),
            elsewhere: Device::another().open(),
            backups: Vec::new(),
            ledger: Ledger::of(&device),
            story: vec![format!("seed {seed}")],
            device,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn step(&mut self) {
        let (who, choice, detail) = (self.below(2), self.below(100), self.below(1 << 20));
        self.device.wait(1000);
        let before = self.players[who].tab.game().clone();
        let was_warned = self.players[who].is_warned;
        let could_set_record = self.players[who].tab.text("badge").is_empty();
        let mut wishes = Wishes::default();
        let action = self.act(who, choice, detail, &mut wishes);
        let player = &mut self.players[who];
        self.story.push(format!("tab {who}: {action} ({detail}), at move {}", player.tab.moves()));
        let notice = player.tab.notice();
        assert!(!notice.contains("damaged") && !notice.contains("newer"), "{notice}");
        player.is_warned |= notice.contains("Storage is full");
        player.is_warned &= !notice.contains("Saving works again");

        self.ledger.advance(&self.device, &player.shown, &wishes);
        let left_it = matches!(action, "new game" | "reload" | "hide")
            || action == "link" && !player.tab.game().contains(&before);
        let took_help = matches!(action, "undo" | "hint") && player.tab.game().is_assisted();
        if !was_warned && !player.is_warned && self.device.quota.get().is_none() {
            if left_it {
                self.ledger.assert_keeps(&before);
            } else if took_help && could_set_record {
                // A record that has been waiting for room is written by the next save.
                player.tab.tick(Timer::Save);
                player.shown.push(player.tab.game().clone());
                self.ledger.advance(&self.device, &player.shown, &Wishes::default());
                self.ledger.assert_has_record(&before);
            }
        }
        player.tab.press(Button::Close);
        if !player.shown.contains(player.tab.game()) {
            player.shown.push(player.tab.game().clone());
        }
    }

    fn act(&mut self, who: usize, choice: usize, n: usize, wishes: &mut Wishes) -> &'static str {
        let Player { tab, shown, .. } = &mut self.players[who];
        let (action, button) = match choice {
            0..6 => ("undo", Button::Undo),
            6..8 => ("redo", Button::Redo),
            8..12 => ("end game", Button::EndGame),
            12..14 => ("keep going", Button::KeepGoing),
            14..17 => ("new game", Button::NewGame),
            17..20 => ("back to last game", Button::BringBack),
            20..23 => ("take back the ending", Button::Reopen),
            23..48 => return play(tab, shown, n),
            48..80 => return use_page(tab, choice, n),
            80..84 => {
                // Opening the list saves, which is judged apart from what is then deleted.
                let rows = tab.games().len();
                self.ledger.advance(&self.device, shown, wishes);
                return use_lists(tab, n / 8 % rows.clamp(1, 4), n, wishes);
            }
            _ => return self.change_the_world(who, choice, n),
        };
        if button == Button::Reopen && tab.game().state() == State::Ended {
            wishes.reopened.push(tab.game().clone());
        }
        tab.press(button);
        action
    }

    fn change_the_world(&mut self, who: usize, choice: usize, n: usize) -> &'static str {
        let Player { tab, is_warned, .. } = &mut self.players[who];
        match choice {
            84..88 => {
                // Whatever waits for room is lost here, as the notice said.
                tab.reload();
                *is_warned = false;
                "reload"
            }
            88..90 => {
                self.device.wait([-DAY, -HOUR, HOUR, DAY][n % 4]);
                "clock change"
            }
            90 => {
                self.device.fill_up(n % 300);
                "storage fills up"
            }
            91..94 => {
                self.device.quota.set(None);
                "storage has room"
            }
            94..97 => {
                let backup = tab.export();
                self.elsewhere.import(&backup);
                self.elsewhere.games();
                self.elsewhere.press(Button::Resume);
                self.elsewhere.press([Button::Undo, Button::Reopen, Button::Close][n % 3]);
                play(&mut self.elsewhere, &mut Vec::new(), n / 3);
                self.backups.extend([backup, self.elsewhere.export()]);
                "export"
            }
            _ if self.backups.is_empty() => "nothing",
            _ => {
                tab.import(&self.backups[n % self.backups.len()]);
                "import"
            }
        }
    }
}

/// Often the same moves as the other tab makes, so that the two meet as well as part.
fn play(tab: &mut Tab, shown: &mut Vec<Game>, n: usize) -> &'static str {
    for _ in 0..[1, 2, 5, 9, 25][n % 5] {
        let first = tab.moves() + n / 5 % 2;
        let moves = tab.moves();
        for direction in Direction::ALL.into_iter().cycle().skip(first % 4).take(4) {
            if tab.moves() == moves {
                tab.swipe(direction);
            }
        }
    }
    shown.push(tab.game().clone());
    "moves"
}

fn use_page(tab: &mut Tab, choice: usize, n: usize) -> &'static str {
    let (action, act): (_, fn(&mut Tab, usize)) = match choice {
        48..58 => ("save", |tab, _| tab.tick(Timer::Save)),
        58..66 => ("storage event", |tab, _| tab.hear_of_storage()),
        66..70 => ("hide", |tab, _| tab.hide()),
        70..72 => ("dial", |tab, n| tab.fill("difficulty", ["20", "100"][n % 2])),
        72..75 => ("name", |tab, n| tab.fill("player", ["Ada", "Bo", ""][n % 3])),
        75..77 => ("link", |tab, n| tab.follow(["#contest=today", "#size=3&seed=1"][n % 2])),
        _ => ("hint", |tab, _| {
            tab.press(Button::Hint);
            if tab.question.is_some() {
                tab.advise(Direction::Up);
            }
        }),
    };
    act(tab, n);
    action
}

fn use_lists(tab: &mut Tab, row: usize, n: usize, wishes: &mut Wishes) -> &'static str {
    match n % 8 {
        0 => {
            tab.press_row(Button::Delete, row);
            wishes.deletes_a_game = true;
            "delete a game"
        }
        1 if tab.is_visible("records") => {
            tab.press(Button::Record);
            tab.press(Button::WatchRecord);
            tab.fill("scrub", &Game::MAX_MOVES.to_string());
            wishes.deleted_records.push(tab.game().clone());
            tab.press(Button::CloseReplay);
            tab.games();
            tab.press(Button::Record);
            tab.press(Button::DeleteRecord);
            "delete a record"
        }
        _ => {
            tab.press_row(Button::Resume, row);
            "resume"
        }
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.story.join("\n"));
        }
    }
}

#[test]
fn whatever_two_tabs_do_nothing_earned_is_lost() {
    let seconds = std::env::var("MODEL_SECONDS").ok();
    let end = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds.parse().unwrap()));
    let goes_on = |&seed: &u64| end.map_or(seed < QUICK_EPISODES, |end| Instant::now() < end);
    let mut steps = 0;
    for seed in (0..).take_while(goes_on) {
        let mut model = Model::new(seed);
        (0..STEPS_IN_AN_EPISODE).for_each(|_| model.step());
        steps += STEPS_IN_AN_EPISODE;
    }
    println!("{steps} steps");
}
