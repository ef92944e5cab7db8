//! A browser tab, imitated. Tests press its buttons, fill in its fields and read its view.

use std::{fs, rc::Rc, sync::LazyLock};

use dial2048::game::{Game, State};
use dial2048::rules::Direction;
use dial2048_app::parts::{backups, naming, preferences};
use dial2048_app::view::{Property, Row};
use dial2048_app::{App, Button, Effect, Msg, Page, Timer, words::Words};
use dial2048_board::Key;
use dial2048_coach::Coach;
use dial2048_coach::protocol::{Advice, Answer, FULL_OUTLOOK, Query, Question, SPRINT_BUDGET};

use crate::bot::best_turn;
use crate::device::{ADDRESS, Device, Window};

pub fn words(language: &str) -> Words {
    Words::parse(language, &fs::read_to_string(format!("words/{language}.txt")).unwrap())
}

static ENGLISH: LazyLock<Words> = LazyLock::new(|| words("en"));

pub struct Tab {
    pub app: App,
    pub device: Device,
    window: Window,
    /// The question that the coach has yet to answer.
    pub question: Option<(u32, Question)>,
    /// The same for the coach's own game, which gets one careless move on with each message.
    pub question_of_coach_game: Option<(u32, Question)>,
    /// The same for what follows two moves.
    pub query_for_lines: Option<(u32, Query)>,
    /// The forms that have been sent to the server.
    pub posts: Vec<Vec<(&'static str, String)>>,
    /// The last of them, until it is answered.
    pub unanswered_post: Option<Vec<(&'static str, String)>>,
    /// The address of a table that the server has yet to read out.
    pub reading: Option<String>,
}

impl Device {
    pub fn open(&self) -> Tab {
        Tab::open(Window { device: self.clone(), tab_game: Rc::default() })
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
        let app = App::new(Box::new(window.clone()), Box::new(device.clone()), ENGLISH.clone());
        let mut tab = Self {
            app,
            device,
            window,
            question: None,
            question_of_coach_game: None,
            query_for_lines: None,
            posts: Vec::new(),
            unanswered_post: None,
            reading: None,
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
                Effect::DropCoach => self.question_of_coach_game = None,
                Effect::Ask(id, Query::Advice(question)) => self.question = Some((*id, *question)),
                Effect::Ask(id, query) => self.query_for_lines = Some((*id, *query)),
                Effect::Post { address, form } => {
                    assert_eq!(*address, format!("{ADDRESS}api/results"));
                    self.posts.push(form.clone());
                    self.unanswered_post = Some(form.clone());
                }
                Effect::ReadTable(address) => self.reading = Some(address.clone()),
                Effect::LoadWords(language) => {
                    let loaded = preferences::Msg::WordsLoaded(Some(words(language)));
                    self.send(Msg::Preferences(loaded));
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
        self.send(Msg::from_button(button, row))
    }

    /// Presses the button that opens a page of the dialog.
    pub fn show(&mut self, page: Page) {
        self.send(Msg::from_click(page.into(), 0).unwrap());
    }

    pub fn fill(&mut self, field: &str, value: &str) {
        self.send(Msg::from_field(field, value.into()).unwrap());
    }

    /// Types a name on the result, and leaves the field.
    pub fn name(&mut self, name: &str) {
        self.fill("player", name);
        self.send(Msg::Naming(naming::Msg::Done));
    }

    /// Makes it this player's turn, and adds them if they are new.
    pub fn become_player(&mut self, name: &str) {
        self.show(Page::Players);
        self.fill("new-player", name);
        self.press(Button::AddPlayer);
    }

    /// The text of the warning on show, if there is one.
    pub fn warning(&self) -> Option<String> {
        let mut bindings = self.app.view().bindings.into_iter();
        bindings.find(|binding| binding.target == "warning-text")?.value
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

    /// Plays a Sprint well to its last move, past the win that it may come to.
    pub fn go_the_distance(&mut self) {
        while !self.game().state().is_finished() {
            self.play_well_until(|_| false);
            self.press(Button::KeepGoing);
        }
    }

    pub fn finish_after(&mut self, moves: usize) {
        self.play(moves);
        self.press(Button::EndGame);
    }

    /// Asks for a hint, and has the coach give one.
    pub fn take_hint(&mut self) {
        self.press(Button::Hint);
        self.advise(Direction::Up);
    }

    pub fn export(&mut self) -> String {
        match self.press(Button::Export).pop() {
            Some(Effect::Download(file)) => file,
            other => panic!("no download, but {other:?}"),
        }
    }

    /// Picks a file, which the browser reads as UTF-8. Returns the notice.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> String {
        let text = String::from_utf8_lossy(file.as_ref()).into_owned();
        self.send(Msg::Backups(backups::Msg::Import(Ok(text))));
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
        self.send(Msg::StorageChanged);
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
        self.send(Msg::Answer(id, Answer::Advice(advice)));
    }

    /// Has the real coach answer until nothing more is asked. Returns how many answers that took.
    pub fn consult(&mut self, coach: &mut Coach) -> usize {
        let mut answers = 0;
        loop {
            let question = self.question.take().or_else(|| self.question_of_coach_game.take());
            let asked = question.map(|(id, question)| (id, Query::Advice(question)));
            let Some((id, query)) = asked.or_else(|| self.query_for_lines.take()) else {
                return answers;
            };
            self.deliver(Msg::Answer(id, coach.answer(&query)));
            answers += 1;
        }
    }

    // What the player sees

    pub fn game(&self) -> &Game {
        self.app.shown().game
    }

    /// If Back has a screen to close, the fragment in the address bar.
    pub fn open_screen(&self) -> Option<&str> {
        (self.app.open_screens() > 0).then(|| self.app.replay_link().unwrap_or_default())
    }

    pub fn moves(&self) -> usize {
        self.game().moves()
    }

    pub fn total(&self) -> u64 {
        self.game().position().score().total()
    }

    pub fn text(&self, id: &str) -> String {
        self.bound(id, Property::Text).unwrap()
    }

    pub fn notice(&self) -> String {
        self.text("notice")
    }

    pub fn value(&self, id: &str) -> String {
        self.bound(id, Property::Value).unwrap()
    }

    pub fn attribute(&self, id: &str, name: &'static str) -> Option<String> {
        self.bound(id, Property::Attribute(name))
    }

    pub fn is_visible(&self, id: &str) -> bool {
        self.attribute(id, "hidden").is_none()
    }

    pub fn is_enabled(&self, id: &str) -> bool {
        self.attribute(id, "disabled").is_none()
    }

    pub fn cells(&self) -> Vec<Vec<String>> {
        self.app.view().cells
    }

    /// The words of each row of a list.
    pub fn rows(&self, id: &str) -> Vec<String> {
        let words = |row: Row| {
            let texts = row.0.into_iter().filter(|binding| binding.property == Property::Text);
            let texts = texts.filter_map(|binding| binding.value).filter(|text| !text.is_empty());
            texts.collect::<Vec<_>>().join(" ")
        };
        self.list(id).into_iter().map(words).collect()
    }

    /// The text in one slot of each row of a list.
    pub fn column(&self, id: &str, slot: &str) -> Vec<String> {
        let text = |row: Row| row.0.into_iter().find(|binding| binding.target == slot)?.value;
        self.list(id).into_iter().map(|row| text(row).unwrap()).collect()
    }

    /// An attribute of each row of a list.
    pub fn marks(&self, id: &str, name: &'static str) -> Vec<Option<String>> {
        self.of_each_row(id, "row", Property::Attribute(name))
    }

    /// Whether one slot of each row of a list is on show.
    pub fn shows(&self, id: &str, slot: &str) -> Vec<bool> {
        let marks = self.of_each_row(id, slot, Property::Attribute("hidden"));
        marks.iter().map(Option::is_none).collect()
    }

    /// The cells of the picture in each row of a list that has one.
    pub fn pictures(&self, id: &str) -> Vec<String> {
        self.of_each_row(id, "picture", Property::Tiles).into_iter().flatten().collect()
    }

    fn of_each_row(&self, id: &str, slot: &str, property: Property) -> Vec<Option<String>> {
        let value = |row: Row| {
            row.0.into_iter().find(|it| (it.target, it.property) == (slot, property))?.value
        };
        self.list(id).into_iter().map(value).collect()
    }

    /// Opens the list of games afresh, and returns each row's words.
    pub fn games(&mut self) -> Vec<String> {
        self.press(Button::Close);
        self.show(Page::Games);
        self.rows("game-rows")
    }

    /// Opens the list afresh, and returns how many moves each game has.
    pub fn lengths(&mut self) -> Vec<usize> {
        let moves = |row: &String| row.rsplit(' ').nth(1).unwrap().replace(',', "").parse();
        self.games().iter().map(|row| moves(row).unwrap()).collect()
    }

    /// Opens the top ten afresh, and returns each record as "name: moves".
    pub fn records(&mut self) -> Vec<String> {
        self.games();
        let [names, moves] = ["player", "moves"].map(|slot| self.column("record-rows", slot));
        let record = |(name, moves): (String, String)| match name.as_str() {
            "Add a name" => moves,
            _ => format!("{name}: {moves}"),
        };
        names.into_iter().zip(moves).map(record).collect()
    }

    fn list(&self, id: &str) -> Vec<Row> {
        let list = self.app.view().lists.into_iter().find(|list| <&str>::from(list.id) == id);
        list.unwrap_or_else(|| panic!("#{id} is not on show")).rows
    }

    fn bound(&self, id: &str, property: Property) -> Option<String> {
        let mut bindings = self.app.view().bindings.into_iter();
        let binding = bindings.find(|binding| (binding.target, binding.property) == (id, property));
        binding.unwrap_or_else(|| panic!("#{id} has no {property:?}")).value
    }
}

/// Fails, and shows the whole text, unless it holds these words.
#[track_caller]
pub fn assert_says(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "{:?} does not say {words:?}", text.as_ref());
}
