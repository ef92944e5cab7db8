//! A browser tab, imitated. Tests press its buttons, fill in its fields. `seeing` reads its view.

use std::collections::{BTreeSet, VecDeque};
use std::{fs, rc::Rc, sync::LazyLock};

use dial2048::game::State;
use dial2048::rules::Direction;
use dial2048_app::{App, Button, Effect, Msg, Page, Timer, words::Words};
use dial2048_board::Key;
use dial2048_coach::Coach;
use dial2048_coach::protocol::{
    Advice, Answer, FULL_OUTLOOK, Findings, Query, Question, SPRINT_BUDGET, Verdict,
};

use crate::bot::best_turn;
use crate::device::{ADDRESS, Device, Window};

pub fn words(language: &str) -> Words {
    Words::parse(language, &fs::read_to_string(format!("words/{language}.txt")).unwrap())
}

static ENGLISH: LazyLock<Words> = LazyLock::new(|| words("en"));

pub type Form = Vec<(&'static str, String)>;

pub struct Tab {
    pub app: App,
    pub device: Device,
    window: Window,
    /// The question that the coach has yet to answer.
    pub question: Option<(u32, Question)>,
    /// The same for the coach's own game, which gets one careless move on with each message.
    pub question_of_coach_game: Option<(u32, Question)>,
    /// Whether that question is Explore's.
    is_study: bool,
    /// The same for a game's review.
    pub review: Option<(u32, Query)>,
    /// The forms that have been sent to the server.
    pub posts: Vec<Form>,
    /// The last of them with its route, until it is answered.
    pub unanswered_post: Option<(String, Form)>,
    /// The address of a table that the server has yet to read out.
    pub reading: Option<String>,
    pub history_questions: VecDeque<dial2048_core::history::Question>,
}

impl Device {
    pub fn open(&self) -> Tab {
        Tab::open(Window {
            device: self.clone(),
            tab_game: Rc::default(),
            has_solver: Rc::default(),
        })
    }

    pub fn visit(&self, link: &str) -> Tab {
        let mut tab = self.open();
        tab.follow(link);
        tab
    }
}

impl Tab {
    pub fn fresh(link: &str) -> Self {
        Device::default().visit(link)
    }

    fn open(window: Window) -> Self {
        let device = window.device.clone();
        window.has_solver.set(false);
        let app = App::new(Box::new(window.clone()), Box::new(device.clone()), ENGLISH.clone());
        let mut tab = Self {
            app,
            device,
            window,
            question: None,
            question_of_coach_game: None,
            is_study: false,
            review: None,
            posts: Vec::new(),
            unanswered_post: None,
            reading: None,
            history_questions: VecDeque::new(),
        };
        tab.follow("");
        tab
    }

    pub fn send(&mut self, msg: Msg) -> Vec<Effect> {
        let effects = self.deliver(msg);
        if let Some((id, question)) = self.question_of_coach_game.take() {
            let outlooks =
                Direction::ALL.map(|way| (!question.board.slide(way).is_blocked()).then_some(1));
            self.deliver(Msg::Answer(id, Answer::Advice(Advice { outlooks, ..Advice::default() })));
        }
        effects
    }

    pub fn deliver(&mut self, msg: Msg) -> Vec<Effect> {
        let effects = self.app.update(msg);
        for effect in &effects {
            match effect {
                Effect::Ask(id, Query::Advice(question)) if question.budget == SPRINT_BUDGET => {
                    self.question_of_coach_game = Some((*id, *question));
                }
                Effect::DropCoach => (self.question_of_coach_game, self.review) = (None, None),
                Effect::Ask(id, query @ (Query::Advice(question) | Query::Study(question))) => {
                    self.question = Some((*id, *question));
                    self.is_study = matches!(query, Query::Study(_));
                }
                Effect::Ask(id, query) => self.review = Some((*id, query.clone())),
                Effect::LoadSolver => {
                    self.window.has_solver.set(!self.device.is_offline.get());
                    self.deliver(Msg::SolverLoaded(self.window.has_solver.get()));
                }
                Effect::Post(address, form) => {
                    let route = address.strip_prefix(ADDRESS).unwrap().to_owned();
                    self.posts.push(form.clone());
                    self.unanswered_post = Some((route, form.clone()));
                }
                Effect::AskServer(_, question) => {
                    self.history_questions.push_back(*question.clone())
                }
                Effect::Copy(text) => _ = self.device.clipboard.replace(Some(text.clone())),
                Effect::Paste => {
                    let text = self.device.clipboard.borrow().clone();
                    self.deliver(Msg::Pasted(text));
                }
                Effect::ReadTable(address) => self.reading = Some(address.clone()),
                Effect::LoadWords(language) => {
                    self.send(Msg::WordsLoaded(Some(words(language))));
                }
                _ => {}
            }
        }
        effects
    }

    // What the player does

    pub fn follow(&mut self, link: &str) {
        self.send(Msg::OpenLink(link.into()));
    }

    pub fn press(&mut self, button: Button) -> Vec<Effect> {
        self.press_row(button, 0)
    }

    pub fn press_row(&mut self, button: Button, row: usize) -> Vec<Effect> {
        self.send(Msg::Click(button, row))
    }

    /// Presses the button that opens a page of the dialog.
    pub fn show(&mut self, page: Page) {
        self.send(Msg::from_click(page.into(), 0).unwrap());
    }

    pub fn fill(&mut self, field: &str, value: &str) {
        self.send(Msg::from_field(field, value.into()));
    }

    /// Types a name on the result, and leaves the field.
    pub fn name(&mut self, name: &str) {
        self.fill("player", name);
        self.send(Msg::LeaveName);
    }

    /// Makes it this player's turn, and adds them if they are new.
    pub fn become_player(&mut self, name: &str) {
        self.show(Page::Players);
        self.fill("new-player", name);
        self.press(Button::AddPlayer);
    }

    /// The question on show, if there is one.
    pub fn asks(&self) -> Option<String> {
        let mut bindings = self.app.view().bindings.into_iter();
        bindings.find(|binding| binding.target == "question")?.value
    }

    /// Presses a button, and says yes if it asks.
    pub fn insist(&mut self, button: Button) {
        self.press(button);
        self.press(Button::Confirm);
    }

    pub fn end_game(&mut self) {
        self.insist(Button::EndGame);
    }

    /// Says that the game on the board was played by somebody of this name.
    pub fn give_to(&mut self, name: &str) {
        self.show(Page::Players);
        self.show(Page::SomeoneElse);
        self.fill("new-player", name);
        self.press(Button::AddPlayer);
    }

    pub fn swipe(&mut self, direction: Direction) {
        self.send(Msg::Key(Key::Move(direction)));
    }

    /// Makes exactly `moves` moves, and lets the save timer run out.
    pub fn play(&mut self, moves: usize) {
        let goal = self.moves() + moves;
        for direction in Direction::ALL.into_iter().cycle().take(4 * moves) {
            if self.moves() < goal {
                self.swipe(direction);
            }
        }
        assert_eq!(self.moves(), goal, "the game ended early");
        self.tick(Timer::Save);
    }

    /// Plays carelessly until no move is left.
    pub fn play_out(&mut self) {
        while !self.game().state().is_finished() {
            Direction::ALL.into_iter().for_each(|direction| self.swipe(direction));
            self.press(Button::KeepGoing);
        }
    }

    /// Plays with foresight, at the dial's level, until `is_done` or play stops.
    pub fn play_well_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) && self.game().state() == State::Playing {
            let turn = best_turn(self.game().position(), self.app.shown().level);
            self.swipe(turn.unwrap().direction);
        }
    }

    pub fn finish_after(&mut self, moves: usize) {
        self.play(moves);
        self.end_game();
    }

    /// Asks for a hint, and has the coach give one.
    pub fn take_hint(&mut self) {
        self.insist(Button::Hint);
        self.advise(Direction::Up);
    }

    pub fn export(&mut self) -> String {
        let download = self.press(Button::Export).into_iter().find_map(|effect| match effect {
            Effect::Download(file) => Some(file),
            _ => None,
        });
        download.expect("Export has downloaded nothing")
    }

    /// Picks a file, which the browser reads as UTF-8. Returns the notice.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> String {
        let text = String::from_utf8_lossy(file.as_ref()).into_owned();
        self.send(Msg::Import(Ok(text)));
        self.hide();
        self.notice()
    }

    /// The fragment of the link that Share writes.
    pub fn share(&mut self) -> String {
        self.press(Button::Share);
        self.shared_link()
    }

    pub fn shared_link(&mut self) -> String {
        let link = self.value("share-link");
        self.press(Button::Close);
        link.strip_prefix(ADDRESS).unwrap().into()
    }

    // What the browser does

    pub fn tick(&mut self, timer: Timer) {
        self.send(Msg::Tick(timer));
    }

    pub fn hide(&mut self) {
        self.send(Msg::VisibilityChanged);
    }

    pub fn hear_of_storage(&mut self) {
        self.send(Msg::StorageChanged(None));
    }

    pub fn reload(&mut self) {
        self.hide();
        *self = Self::open(self.window.clone());
    }

    /// Answers the open question: `best` is safe, and every other move all but loses.
    pub fn advise(&mut self, best: Direction) {
        let outlook = |direction| if direction == best { FULL_OUTLOOK } else { FULL_OUTLOOK / 100 };
        self.answer(Advice {
            outlooks: Direction::ALL.map(|d| Some(outlook(d))),
            ..Advice::default()
        });
    }

    /// Lets the imitated coach finish its own game.
    pub fn wait_for_coach(&mut self) {
        while self.question_of_coach_game.is_some() {
            self.tick(Timer::Speech);
        }
    }

    pub fn answer(&mut self, advice: Advice) {
        let (id, _) = self.question.take().expect("the coach was asked nothing");
        let verdict = Verdict { advice, ..Verdict::default() };
        let answer = if self.is_study { Answer::Study(verdict) } else { Answer::Advice(advice) };
        self.send(Msg::Answer(id, answer));
    }

    /// Ends the review that is under way with these findings.
    pub fn find(&mut self, findings: Findings) {
        let (id, _) = self.review.take().expect("the coach is reviewing nothing");
        self.send(Msg::Answer(id, Answer::Review(findings)));
    }

    /// Has the real coach answer until nothing more is asked. Returns how many answers that took.
    pub fn consult(&mut self, coach: &mut Coach) -> usize {
        let mut answers = 0;
        loop {
            let kind = if self.is_study { Query::Study } else { Query::Advice };
            let own = self.question.take().map(|(id, question)| (id, kind(question)));
            let coachs =
                || self.question_of_coach_game.take().map(|(id, it)| (id, Query::Advice(it)));
            let Some((id, query)) = own.or_else(coachs).or_else(|| self.review.take()) else {
                return answers;
            };
            self.deliver(Msg::Answer(id, coach.answer(&query).unwrap()));
            answers += 1;
        }
    }
}

/// Runs `act` in two tabs at the same instant: neither sees what the other writes, and where both
/// write one key, the second's value stays. Returns the keys that each has changed.
pub fn at_the_same_instant(tabs: [&mut Tab; 2], mut act: impl FnMut(&mut Tab)) -> [Vec<String>; 2] {
    let device = tabs[0].device.clone();
    let (before, mut after) = (device.dump(), device.dump());
    let changed = tabs.map(|tab| {
        device.values.replace(before.clone());
        act(tab);
        let own = device.dump();
        let keys = BTreeSet::from_iter(before.keys().chain(own.keys()).cloned());
        let changed =
            Vec::from_iter(keys.into_iter().filter(|key| before.get(key) != own.get(key)));
        for key in &changed {
            after.remove(key);
            after.extend(own.get(key).map(|value| (key.clone(), value.clone())));
        }
        changed
    });
    device.values.replace(after);
    changed
}

/// Fails, and shows the whole text, unless it holds these words.
#[track_caller]
pub fn assert_says(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "{:?} does not say {words:?}", text.as_ref());
}
