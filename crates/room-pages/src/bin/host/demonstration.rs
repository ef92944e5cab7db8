//! The lobby's board, which plays itself while its dial turns.

use dial2048_board::Scene;
use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_kit::browser::by_id;
use dial2048_kit::{Dom, View, game};
use dial2048_room::round::{self, RULES};
use dial2048_room_pages::{connection::random, words::WORDS};

use crate::{CANVAS, html};

pub const MOVE_MS: u32 = 700;
/// The dial goes up by so much at each move, and then down again.
const NOTCH: usize = 5;

pub struct Demonstration {
    game: Game,
    moves: usize,
    dom: Dom,
}

impl Demonstration {
    pub fn new() -> Self {
        Self { game: round::new_game(random(), 0), moves: 0, dom: Dom::default() }
    }

    pub fn step(&mut self) {
        use Direction::{Down, Left, Right, Up};
        let level = (self.moves * NOTCH % 200).abs_diff(100);
        let level = Level::new(100 - level as u8).unwrap_or_default();
        self.moves += 1;
        // It keeps its large tiles in one corner, as a good player does.
        let ways = if self.moves.is_multiple_of(2) {
            [Left, Down, Right, Up]
        } else {
            [Down, Left, Right, Up]
        };
        let step =
            ways.into_iter().find_map(|way| round::play(&mut self.game, Turn::new(way, level)));
        if step.is_none() {
            self.game = round::new_game(random(), 0);
        }
        let scene =
            step.map_or_else(|| Scene::dealt(&self.game), |step| Scene::moved(&self.game, step));
        html::on_change(&by_id("board"), &self.moves.to_string(), || {
            CANVAS.with(|it| it.show(scene))
        });
        let mut view = View::default();
        game::show_dial(&mut view, &WORDS, RULES, level);
        self.dom.show(view);
    }
}
