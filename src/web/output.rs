//! Everything that the page does in answer to the app.

use strum::VariantArray;

use super::{
    address, browser::element, dom, dom::Dom, files, network, sharing, sound, sound::Sound,
};
use super::{shield, timers::Timers, worker::Coach};
use dial2048_app::view::{Binding, Id, List};
use dial2048_app::{App, Effect, Msg, Timer, words::Words};
use dial2048_board::Canvas;
use dial2048_store::Theme;

/// What the app wants of the page, taken from it in one go so that it is not borrowed while the
/// browser is called.
pub struct Description {
    bindings: Vec<Binding>,
    lists: Vec<List>,
    cells: Vec<Vec<String>>,
    /// Only when they are not the ones that the page has.
    words: Option<Words>,
    theme: Theme,
    has_sound: bool,
    open_screen: Option<String>,
    delays: Vec<Option<u32>>,
}

pub struct Output {
    dom: Dom,
    canvas: Canvas,
    pub coach: Coach,
    pub sound: Sound,
    timers: Timers,
    language: String,
    theme: Option<Theme>,
}

impl Output {
    pub fn new() -> Self {
        Self {
            dom: Dom::default(),
            canvas: Canvas::new(element(Id::Board)),
            coach: Coach::default(),
            sound: Sound::default(),
            timers: Timers::default(),
            language: String::new(),
            theme: None,
        }
    }

    pub fn before(&mut self, msg: &Msg) {
        if let Msg::Tick(timer) = msg {
            self.timers.follow(*timer, None);
        }
    }

    pub fn describe(&self, app: &App) -> Description {
        let view = app.view();
        Description {
            words: (view.words.language() != self.language).then(|| view.words.clone()),
            bindings: view.bindings,
            lists: view.lists,
            cells: view.cells,
            theme: app.settings().theme,
            has_sound: app.settings().sound,
            open_screen: app.open_screen().map(str::to_owned),
            delays: Timer::VARIANTS.iter().map(|&timer| app.delay(timer)).collect(),
        }
    }

    pub fn show(&mut self, page: Description, effects: Vec<Effect>) {
        for (&timer, delay) in Timer::VARIANTS.iter().zip(page.delays) {
            self.timers.follow(timer, delay);
        }
        if let Some(words) = page.words {
            self.dom.translate(&words);
            self.language = words.language().to_owned();
        }
        // Before the effects: an element cannot take the focus until it is shown.
        self.dom.show(page.bindings, page.lists, page.cells);
        address::show(page.open_screen);
        self.sound.turn(page.has_sound);
        if self.theme.replace(page.theme) != Some(page.theme) {
            self.canvas.redraw();
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        shield::cover_what_appeared();
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Draw(scene) => self.canvas.show(scene),
            Effect::Tone(merged) => self.sound.play(merged),
            Effect::Vibrate => sound::vibrate(),
            Effect::Focus(id) => dom::focus(id),
            Effect::Share { line, link } => sharing::share(&line, &link),
            Effect::Copy(text) => sharing::copy(&text),
            Effect::Download(backup) => files::download(&backup),
            Effect::Ask(id, question) => self.coach.ask(&question.encode(id)),
            Effect::DropCoach => self.coach = Coach::default(),
            Effect::LoadWords(language) => network::load_words(language),
            Effect::Post { address, form } => network::post(&address, &form),
        }
    }
}
