//! The browser, and only the browser. Listeners turn events into messages for the [`App`], and
//! what it answers is carried out here.

mod browser;
mod canvas;
mod dom;
mod files;
mod host;
mod input;
mod painter;
mod palette;
mod queue;
mod sound;
mod timers;
mod worker;

use crate::app::{App, Effect, Msg, Timer};
use {canvas::Canvas, dom::Dom, queue::Event, sound::Sound, timers::Timers, worker::Coach};

/// Starts the game in a document that holds the elements of index.html.
pub fn mount() {
    queue::start(Page {
        app: App::new(Box::new(host::Browser), Box::new(host::LocalStorage::open())),
        dom: Dom::default(),
        canvas: Canvas::new(),
        timers: Timers::default(),
        coach: Coach::default(),
        sound: Sound::default(),
    });
    input::listen();
    queue::send(Msg::OpenLink(host::take_fragment()));
}

struct Page {
    app: App,
    dom: Dom,
    canvas: Canvas,
    timers: Timers,
    coach: Coach,
    sound: Sound,
}

impl Page {
    fn handle(&mut self, event: Event) {
        match event {
            Event::App(msg) => self.update(msg),
            Event::Frame(time) => self.canvas.frame(time),
            Event::CanvasStale => self.canvas.refresh(),
            Event::PointerLifted => self.sound.wake(),
            Event::CoachReady => self.coach.ready(),
        }
    }

    fn update(&mut self, msg: Msg) {
        if let Msg::Tick(timer) = msg {
            self.timers.stop(timer);
        }
        let theme = self.app.theme();
        let effects = self.app.update(msg);
        // The view first: an element cannot take the focus until it is shown.
        self.dom.show(self.app.view(), self.app.language());
        if theme != self.app.theme() {
            self.canvas.refresh();
        }
        for effect in effects {
            self.carry_out(effect);
        }
        self.timers.follow(&self.app);
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Draw(scene) => self.canvas.show(scene),
            Effect::Tone(merged) => self.sound.play(merged),
            Effect::Vibrate => sound::vibrate(),
            Effect::Focus(id) => dom::focus(id),
            Effect::Share(link) => files::share(&link),
            Effect::Download(backup) => files::download(&backup),
            Effect::Ask(id, question) => {
                // Each question gets the full time to be answered.
                self.timers.stop(Timer::CoachSilent);
                self.coach.ask(&question.encode(id));
            }
            Effect::DropCoach => self.coach = Coach::default(),
        }
    }
}
