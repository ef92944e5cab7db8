//! Two tabs and one storage, driven at random, with several players, contests, the coach, links,
//! imports, a moving clock and a server that comes and goes. Now and then both tabs write at the same
//! instant. After every step, the `rules` about results hold, and the `ledger` finds nothing lost.
//!
//! For a long run: `MODEL_SECONDS=600 cargo test --test app model -- --nocapture`. `MODEL_SEED` starts
//! it at the seed that a failure names.

mod devices;
mod ledger;
mod rules;
mod world;

use std::time::{Duration, Instant};

use dial2048::game::{Game, State};
use dial2048::rules::Direction;
use dial2048_app::{Button, Msg, Page, Timer};
use dial2048_coach::protocol::Findings;
use dial2048_core::ext::GameExt;
use dial2048_store::MAX_GAMES;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::device::{DAY, Device, HOUR};
use crate::seeing::number;
use crate::server::Server;
use crate::tab::{Tab, at_the_same_instant};
use ledger::{Ledger, Wishes};
use rules::Rules;

const QUICK_EPISODES: u64 = 60;
/// Of the choices for a step, so many keep to one player, and so many bring in others.
const CHOICES: [usize; 2] = [100, 86];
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
    server: Server,
    server_backup: Server,
    /// A third of the episodes are one player's, whose storage may fill up.
    is_alone: bool,
    ledger: Ledger,
    rules: Rules,
    /// The steps so far, to show with a failure.
    story: Vec<String>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let device = Device::default();
        let is_alone = seed % 3 == 2;
        device.has_server.set(true);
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
            server: Server::default(),
            server_backup: Server::default(),
            is_alone,
            rules: Rules::default(),
            ledger: Ledger::of(&device),
            story: vec![format!("seed {seed}")],
            device,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn step(&mut self) {
        let choices = CHOICES[0] + if self.is_alone { 0 } else { CHOICES[1] };
        let (who, choice, detail) = (self.below(2), self.below(choices), self.below(1 << 20));
        self.device.wait(1000);
        let before = self.players[who].tab.game().clone();
        let has_own_moves = !self.players[who].tab.app.own_game().is_blank();
        let was_warned = self.players[who].is_warned;
        let has_counted = self.players[who].tab.app.own_game().status().counts();
        let mut wishes = Wishes::default();
        self.story.push(format!("tab {who}: choice {choice} ({detail})"));
        let action = match choice.checked_sub(CHOICES[0]) {
            None => self.act(who, choice, detail, &mut wishes),
            Some(choice) => self.meet_others(who, choice, detail, &mut wishes),
        };
        self.agree(who, detail);
        self.answer_hint(who);
        let player = &mut self.players[who];
        let own = player.tab.app.own_game();
        *self.story.last_mut().unwrap() += &format!(
            ": {action}, at move {} of {} {:?} {:?}",
            player.tab.moves(),
            own.id % 9973,
            own.status(),
            own.label.player
        );
        player.tab.check_view();
        self.rules.check_result(&player.tab);
        let notice = player.tab.notice();
        assert!(!notice.contains("damaged") && !notice.contains("newer"), "{notice}");
        player.is_warned |= notice.contains("Storage is full");
        player.is_warned &= !notice.contains("Saving works again");

        self.judge_storage(who, &wishes);
        let player = &mut self.players[who];
        let left_it = matches!(action, "new game" | "reload" | "hide")
            || action == "link" && !player.tab.game().contains(&before);
        let took_help = matches!(action, "undo" | "hint") && player.tab.game().is_assisted();
        let could_write = !was_warned && !player.is_warned && self.device.quota.get().is_none();
        if could_write && has_own_moves && (left_it || took_help && has_counted) {
            self.ledger.assert_keeps(&before);
        }
        player.tab.press(Button::Close);
        while is_covered(&player.tab) {
            player.tab.press(Button::CloseReplay);
        }
        if !player.shown.contains(player.tab.game()) {
            player.shown.push(player.tab.game().clone());
        }
    }

    fn judge_storage(&mut self, who: usize, wishes: &Wishes) {
        if self.ledger.advance(&self.device, &self.players[who].shown, wishes)
            && !self.ledger.is_crowded()
        {
            self.rules.check_attempts(&self.device);
        }
    }

    /// Both tabs play and save unseen by each other, and then hear of each key that the other wrote.
    fn collide(&mut self, n: usize) -> &'static str {
        for who in 0..2 {
            self.players[who].tab.hide();
            self.judge_storage(who, &Wishes::default());
            self.players[who].shown.push(self.players[who].tab.game().clone());
        }
        let [one, other] = self.players.each_mut();
        let mut turn = n;
        let mut played = Vec::new();
        let [first, second] = at_the_same_instant([&mut one.tab, &mut other.tab], |tab| {
            turn /= 20;
            play(tab, &mut played, turn);
            if turn % 20 >= 10 {
                tab.end_game();
            }
            tab.tick(Timer::Save);
            played.push(tab.game().clone());
        });
        self.rules.judged.writes_to_one_key +=
            first.iter().filter(|key| key.contains(":game:") && second.contains(key)).count();
        for (player, keys) in [(&mut *one, second), (&mut *other, first)] {
            keys.into_iter().for_each(|key| _ = player.tab.send(Msg::StorageChanged(Some(key))));
            player.tab.tick(Timer::Save);
            player.shown.extend_from_slice(&played);
        }
        let shown = [one.shown.clone(), other.shown.clone()].concat();
        self.ledger.advance(&self.device, &shown, &Wishes::default());
        if !self.rules.has_lost_writes {
            played.iter().for_each(|game| self.ledger.assert_keeps(game));
        }
        other.shown.push(other.tab.game().clone());
        one.shown.push(one.tab.game().clone());
        "both at once"
    }

    fn answer_hint(&mut self, who: usize) {
        let tab = &mut self.players[who].tab;
        if tab.review.is_some() {
            tab.find(Findings { accuracy: Some(70), ..Findings::default() });
        }
        if tab.question.is_some() {
            tab.advise(Direction::Up);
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
            23..42 => return play(tab, shown, n),
            42..46 => return self.collide(n),
            46..48 => {
                self.rules.check_figures(tab);
                return "figures";
            }
            56..58 => {
                self.rules.check_tutorial(tab, n);
                return "how to play";
            }
            58..66 => {
                tab.hear_of_storage();
                self.rules.check_repeat(tab);
                return "storage event";
            }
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
        if n.is_multiple_of(3) {
            tab.show([Page::More, Page::RulesAndSize][n / 3 % 2]);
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
            90 if self.is_alone => {
                self.rules.has_lost_writes = true;
                self.device.fill_up(n % 300);
                "storage fills up"
            }
            90..94 => {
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
                // Saving may make room for a new game, which is judged apart from the import.
                tab.hide();
                self.judge_storage(who, &Wishes::default());
                let count = self.ledger.count();
                self.players[who].tab.import(&self.backups[n % self.backups.len()]);
                self.judge_storage(who, &Wishes { imports: true, ..Wishes::default() });
                assert!(self.ledger.count() >= count, "an import has dropped a game");
                "import"
            }
        }
    }
}

fn is_covered(tab: &Tab) -> bool {
    tab.text("mode") == "How to play"
        || ["replay", "review", "study", "puzzle-set"].iter().any(|id| tab.is_visible(id))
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
        ..56 => ("timers", |tab, _| {
            [Timer::Save, Timer::Review].into_iter().for_each(|it| tab.tick(it))
        }),

        66..70 => ("hide", |tab, _| tab.hide()),
        70..72 => ("dial", |tab, n| tab.fill("difficulty", ["20", "100"][n % 2])),
        72..75 => ("name", |tab, n| {
            tab.show(Page::More);
            tab.name(["Ada", "Bo", ""][n % 3]);
            tab.press(Button::Close);
        }),
        75..77 => ("link", |tab, n| tab.follow(["#contest=today", "#size=3&seed=1"][n % 2])),
        _ => ("hint", |tab, _| _ = tab.press(Button::Hint)),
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
            tab.hear_of_storage();
            let totals = tab.column("record-rows", "total");
            wishes.deleted_records.extend(totals.first().map(|total| number(total)));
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

fn seeds() -> impl Iterator<Item = u64> {
    let seconds = std::env::var("MODEL_SECONDS").ok();
    let end = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds.parse().unwrap()));
    let goes_on = move |&seed: &u64| end.map_or(seed < QUICK_EPISODES, |end| Instant::now() < end);
    let first_seed = std::env::var("MODEL_SEED").map_or(0, |seed| seed.parse().unwrap());
    (first_seed..).take_while(goes_on)
}

#[test]
fn whatever_players_tabs_and_hosts_do_every_result_is_true_and_none_is_lost() {
    let mut steps = 0;
    let mut judged = rules::Judged::default();
    for seed in seeds() {
        let mut model = Model::new(seed);
        model.rules.judged = judged;
        (0..STEPS_IN_AN_EPISODE).for_each(|_| model.step());
        model.rules.check_delivery(&mut model.players[0].tab, &mut model.server);
        judged = std::mem::take(&mut model.rules.judged);
        steps += STEPS_IN_AN_EPISODE;
    }
    println!("{steps} steps: {judged:?}");
    assert!(!format!("{judged:?}").contains(": 0"), "a check has judged nothing: {judged:?}");
}
